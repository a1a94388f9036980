//! Shrinks a large failing input by lowering its sizes, so that its structure is kept.

use std::collections::BTreeMap;

use super::recipe::{Choice, Form, Recipe, Rule};
use super::structure::Role;
use super::survey::Survey;
use super::writer::Writer;
use crate::judge::TestRun;
use crate::process::{Content, MEGABYTE, RunError};

/// The size from which a program fails, if that is too large to show.
#[derive(Clone)]
pub struct Threshold {
    pub name: String,
    pub value: i64,
    /// The size's bound.
    pub high: i64,
}

/// A recipe that writes this input again, and the start of each of its lists under lower sizes.
pub fn replay_of(writer: Writer, survey: &Survey, input: &Content) -> Result<Recipe, RunError> {
    let mut tokens = BTreeMap::<_, Vec<_>>::new();
    for read in
        writer.trace_each(std::slice::from_ref(input))?.into_iter().flat_map(|trace| trace.reads)
    {
        tokens.entry(read.site).or_default().push(read.token);
    }
    let mut recipe = survey.first_guess.clone();
    for (id, options) in tokens {
        let choice = recipe.choices.entry(id).or_default();
        let is_a_size = survey.sites.get(&id).is_some_and(|site| site.role == Role::Size);
        let (height, width) = (choice.height, choice.width);
        *choice = match options[0].parse() {
            Ok(size) if is_a_size && choice.rule == Rule::High => {
                Choice { most: Some(size), ..choice.clone() }
            }
            _ => Choice {
                rule: Rule::Cycle,
                form: Form::Words,
                options,
                height,
                width,
                ..Choice::default()
            },
        };
    }
    Ok(recipe)
}

/// `run_on` gives the program's run on an input, if that makes a test. Sizes are tried from the bottom
/// up, so the work is in proportion to the smallest input that fails.
pub fn shrink(
    writer: Writer,
    survey: &Survey,
    (mut recipe, mut smallest): (Recipe, TestRun),
    run_on: impl Fn(&Content) -> Result<Option<TestRun>, RunError>,
) -> Result<(TestRun, Option<Threshold>), RunError> {
    let (sizes, verdict) = (survey.with_role(&[Role::Size]), smallest.verdict);
    let value_of = |run: &TestRun, id| {
        let bound = run.test.bounds.iter().find(|bound| bound.name == survey.sites[id].name);
        bound.map_or(0, |bound| bound.highest)
    };
    let mut thresholds = Vec::new();
    // All the sizes are lowered together first, and then each alone.
    for alone in [None].into_iter().chain(sizes.iter().map(Some)) {
        let lowered = |cap: i64| match alone {
            Some(&id) => recipe.with(id, |choice| choice.most = Some(cap)),
            None => survey.capped(&recipe, cap, None),
        };
        let values = sizes.iter().filter(|&id| alone.is_none_or(|alone| alone == id));
        let mut failing = values.map(|id| value_of(&smallest, id)).max().unwrap_or(0);
        let (mut too_low, mut passes_just_below, mut best) = (0, false, None);
        while failing - too_low > precision(failing, alone.is_some(), &smallest) {
            let cap = (4 * too_low + 1).min(too_low.midpoint(failing));
            match writer.write(&lowered(cap))?.as_ref().map(&run_on).transpose()?.flatten() {
                Some(run) if run.verdict == verdict => {
                    (failing, smallest, best) = (cap, run, Some(lowered(cap)))
                }
                other => {
                    (too_low, passes_just_below) = (cap, other.is_some_and(|run| !run.has_failed()))
                }
            }
        }
        recipe = best.unwrap_or(recipe);
        if let Some(site) = alone.filter(|_| passes_just_below).map(|id| &survey.sites[id]) {
            thresholds.push(Threshold {
                name: site.name.clone(),
                value: failing,
                high: site.reported.bound.high,
            });
        }
    }
    thresholds.retain(|size| size.value <= size.high && !smallest.test.input.is_small());
    Ok((smallest, thresholds.into_iter().max_by_key(|size| size.value)))
}

/// How near to a size that fails the search has to come.
fn precision(failing: i64, is_one_size: bool, smallest: &TestRun) -> i64 {
    if !is_one_size {
        (failing / 2).max(1)
    } else if smallest.test.input.len() as u64 > MEGABYTE {
        // An exact size is not worth many runs on megabytes.
        (failing / 50).max(1)
    } else {
        1
    }
}
