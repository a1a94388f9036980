//! Shrinks a large failing input by lowering its sizes, so that its structure is kept.

use std::collections::BTreeMap;

use super::recipe::{Choice, Form, Recipe, Rule};
use super::structure::Role;
use super::survey::Survey;
use super::writer::Writer;
use crate::judge::TestRun;
use crate::process::{Content, MEGABYTE, RunError};

/// The lowest size at which a program fails, for an input that is too large to show.
#[derive(Clone)]
pub struct Threshold {
    pub name: String,
    pub value: i64,
    /// The size's bound.
    pub high: i64,
}

/// Makes a recipe that writes this input again. With lower sizes it writes a prefix of each list.
pub fn replay_of(writer: Writer, survey: &Survey, input: &Content) -> Result<Recipe, RunError> {
    let mut tokens = BTreeMap::<_, Vec<_>>::new();
    let traces = writer.trace_each(std::slice::from_ref(input))?;
    for read in traces.into_iter().flat_map(|trace| trace.reads) {
        tokens.entry(read.site).or_default().push(read.token);
    }
    let mut recipe = survey.first_guess.clone();
    for (id, options) in tokens {
        let choice = recipe.choices.entry(id).or_default();
        let is_a_size = survey.sites.get(&id).is_some_and(|site| site.role == Role::Size);
        match options[0].parse() {
            Ok(size) if is_a_size && choice.rule == Rule::High => choice.most = Some(size),
            _ => {
                let (height, width) = (choice.height, choice.width);
                let same_shape = Choice { height, width, ..Choice::default() };
                *choice = Choice { rule: Rule::Cycle, form: Form::Words, options, ..same_shape };
            }
        }
    }
    Ok(recipe)
}

/// `run_on` runs the program on an input, or gives `None` if the input makes no test. Sizes are
/// tried from the bottom up, so the work is in proportion to the smallest input that fails.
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
        let start = values.map(|id| value_of(&smallest, id)).max().unwrap_or(0);
        let run_at =
            |cap| Ok(writer.write(&lowered(cap))?.as_ref().map(&run_on).transpose()?.flatten());
        let is_rough = alone.is_none();
        let alike = bisect(start, is_rough, run_at, |run| run.verdict == verdict)?;
        if let Some(site) = alone.map(|id| &survey.sites[id]) {
            let (mut value, mut passes_just_below) = (alike.size, alike.passes_just_below);
            // An array that is too short often gives wrong answers or hangs long before a crash.
            if !passes_just_below && !smallest.test.input.is_small() {
                Found { size: value, passes_just_below, .. } =
                    bisect(value, false, run_at, TestRun::has_failed)?;
            }
            let (name, high) = (site.name.clone(), site.reported.bound.high);
            thresholds.extend(passes_just_below.then_some(Threshold { name, value, high }));
        }
        if let Some(run) = alike.run {
            (recipe, smallest) = (lowered(alike.size), run);
        }
    }
    thresholds.retain(|size| size.value <= size.high && !smallest.test.input.is_small());
    Ok((smallest, thresholds.into_iter().max_by_key(|size| size.value)))
}

/// The lowest size at which a program was seen to fail, with that run if it is a new one.
struct Found {
    size: i64,
    run: Option<TestRun>,
    passes_just_below: bool,
}

/// Finds the lowest failing size up to `size`. With `is_rough`, a factor of two is close enough.
fn bisect(
    size: i64,
    is_rough: bool,
    run_at: impl Fn(i64) -> Result<Option<TestRun>, RunError>,
    fails: impl Fn(&TestRun) -> bool,
) -> Result<Found, RunError> {
    let (mut found, mut too_low) = (Found { size, run: None, passes_just_below: false }, 0);
    loop {
        // An exact size is not worth many runs on megabytes, or many waits for a time-out.
        let is_costly = found.run.as_ref().is_some_and(|run| {
            run.test.input.len() as u64 > MEGABYTE || run.verdict.breaks_a_limit()
        });
        let precision = if is_rough {
            found.size / 2
        } else if is_costly {
            found.size / 50
        } else {
            1
        };
        if found.size - too_low <= precision.max(1) {
            return Ok(found);
        }
        let cap = (4 * too_low + 1).min(too_low.midpoint(found.size));
        match run_at(cap)? {
            Some(run) if fails(&run) => (found.size, found.run) = (cap, Some(run)),
            other => {
                (too_low, found.passes_just_below) =
                    (cap, other.is_some_and(|run| !run.has_failed()))
            }
        }
    }
}
