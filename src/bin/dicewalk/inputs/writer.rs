//! Runs a validator that was built with the hooks, and reads what it reports.

use std::collections::BTreeMap;

use super::recipe::{Recipe, SiteId};
use crate::judge::{self, Bound, Runner};
use crate::process::{Cancel, Content, Ending, RunError};

/// This code is appended to `testlib.h` in a validator's build.
pub const HOOKS: &str = include_str!("hooks.h");
const WRITE: char = '\x01';
const TRACE: &str = "\x02";

#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub validator: Runner<'a>,
    pub jobs: usize,
    pub cancel: Cancel<'a>,
}

/// The result of running the validator on one recipe.
pub(super) struct Attempt {
    /// The input is `None` if the validator refused what was written.
    pub input: Option<Content>,
    /// How many reads and conditions were passed. It is negative if the input grew too large.
    pub progress: i64,
    pub last_site: SiteId,
}

/// How the validator read one legal input.
pub(super) struct Trace {
    pub reads: Vec<Read>,
    pub sites: BTreeMap<SiteId, Reported>,
}

pub(super) struct Read {
    pub site: SiteId,
    /// The line of the input.
    pub row: usize,
    pub token: String,
}

#[derive(Clone)]
pub(super) struct Reported {
    /// The line of the validator's source.
    pub line: usize,
    pub is_text: bool,
    /// For a text, the bound is on its length.
    pub bound: Bound,
}

impl Writer<'_> {
    pub fn write(&self, recipe: &Recipe) -> Result<Option<Content>, RunError> {
        Ok(self.attempt(recipe)?.input)
    }

    pub(super) fn attempt(&self, recipe: &Recipe) -> Result<Attempt, RunError> {
        let outcome =
            (self.validator)(&format!("{WRITE}{}", recipe.encoded()).into(), self.cancel)?;
        let printed = String::from_utf8_lossy(&outcome.stdout);
        let (first_line, input) = printed.split_once('\n').unwrap_or_default();
        let (progress, last_site) = first_line.trim().split_once(' ').unwrap_or_default();
        let is_legal = outcome.ending == Ending::Exited(0) && !input.is_empty();
        Ok(Attempt {
            input: is_legal.then(|| Content::of_lines(input)),
            progress: progress.parse().unwrap_or(0),
            last_site: last_site.parse().unwrap_or(SiteId::MAX),
        })
    }

    /// Returns the attempts in order, up to and including the first legal one.
    pub(super) fn attempt_until_legal(&self, recipes: &[Recipe]) -> Result<Vec<Attempt>, RunError> {
        let attempt = |recipe: &Recipe, cancel: Cancel| Writer { cancel, ..*self }.attempt(recipe);
        judge::map_until(recipes, self.jobs, self.cancel, attempt, |one| one.input.is_some())
    }

    /// The recipes that the validator refuses are left out.
    pub(super) fn write_each(&self, recipes: &[Recipe]) -> Result<Vec<Content>, RunError> {
        let write = |recipe: &Recipe, cancel: Cancel| Writer { cancel, ..*self }.write(recipe);
        let inputs = judge::map_until(recipes, self.jobs, self.cancel, write, |_| false)?;
        Ok(inputs.into_iter().flatten().collect())
    }

    /// The inputs that are not legal are left out.
    pub(super) fn trace_each(&self, inputs: &[Content]) -> Result<Vec<Trace>, RunError> {
        let trace = |input: &Content, cancel: Cancel| {
            let outcome = (self.validator)(&input.after(TRACE), cancel)?;
            let report = String::from_utf8_lossy(&outcome.stdout);
            let reads = Vec::from_iter(report.lines().filter_map(read_in));
            let sites = report.lines().filter_map(site_in).collect();
            let is_legal = outcome.ending == Ending::Exited(0) && !reads.is_empty();
            Ok(is_legal.then_some(Trace { reads, sites }))
        };
        let traces = judge::map_until(inputs, self.jobs, self.cancel, trace, |_| false);
        traces.map(|traces| traces.into_iter().flatten().collect())
    }
}

/// Reads the named bounds from what a validator printed. `source` is the validator's code.
pub fn bounds_in(stdout: &[u8], source: &str) -> Vec<Bound> {
    let mut bounds = Vec::new();
    for (_, site) in String::from_utf8_lossy(stdout).lines().filter_map(site_in) {
        let Bound { low, high, .. } = site.bound;
        let is_a_length = low < high && high < i64::from(i32::MAX);
        if !site.bound.name.is_empty() && low <= high && (!site.is_text || is_a_length) {
            Bound { name: site.plain_name(source), ..site.bound }.merge_into(&mut bounds);
        }
    }
    bounds
}

impl Reported {
    /// Removes the index from a name that the validator builds at run time, such as `u_17`.
    pub fn plain_name(&self, source: &str) -> String {
        let mut name = self.bound.name.as_str();
        if !source.contains(&format!("\"{name}\"")) {
            let stem = name.split(|c: char| c.is_ascii_digit()).next().unwrap_or(name);
            name = stem.trim_end_matches(|c: char| !c.is_alphabetic());
        }
        if self.is_text { format!("|{name}|") } else { name.into() }
    }
}

fn read_in(line: &str) -> Option<Read> {
    let mut fields = line.strip_prefix("read ")?.splitn(3, ' ');
    let (site, row) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Some(Read { site, row, token: fields.next()?.into() })
}

fn site_in(line: &str) -> Option<(SiteId, Reported)> {
    let fields = Vec::from_iter(line.strip_prefix("dicewalk-site ")?.splitn(8, ' '));
    let [site, line, is_text, low, high, lowest, highest, name] = fields[..] else { return None };
    let [low, high, lowest, highest] = [low, high, lowest, highest].map(|field| field.parse().ok());
    let bound =
        Bound { name: name.into(), low: low?, high: high?, lowest: lowest?, highest: highest? };
    let reported = Reported { line: line.parse().ok()?, is_text: is_text == "1", bound };
    Some((site.parse().ok()?, reported))
}
