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

/// `fails` gives the run on an input, if the program still fails on it. Sizes are tried from the
/// bottom up, so the work is in proportion to the smallest input that fails.
pub fn shrink(
    writer: Writer,
    survey: &Survey,
    (mut recipe, mut smallest): (Recipe, TestRun),
    fails: impl Fn(&Content) -> Result<Option<TestRun>, RunError>,
) -> Result<(TestRun, Option<Threshold>), RunError> {
    let sizes = survey.with_role(&[Role::Size]);
    let value_of = |run: &TestRun, id| {
        let bound = run.test.bounds.iter().find(|bound| bound.name == survey.sites[id].name);
        bound.map_or(0, |bound| bound.highest)
    };
    // All the sizes are lowered together first, and then each alone.
    for alone in [None].into_iter().chain(sizes.iter().map(Some)) {
        let lowered = |cap: i64| match alone {
            Some(&id) => recipe.with(id, |choice| choice.most = Some(cap)),
            None => survey.capped(&recipe, cap, None),
        };
        let values = sizes.iter().filter(|&id| alone.is_none_or(|alone| alone == id));
        let (mut passing, mut failing) =
            (0, values.map(|id| value_of(&smallest, id)).max().unwrap_or(0));
        let mut best = None;
        loop {
            // An exact size is not worth many runs on megabytes.
            let is_large = smallest.test.input.len() as u64 > MEGABYTE;
            let precision = if alone.is_none() {
                failing / 2
            } else if is_large {
                failing / 50
            } else {
                1
            };
            if failing - passing <= precision.max(1) {
                break;
            }
            let cap = (4 * passing + 1).min(passing.midpoint(failing));
            match writer.write(&lowered(cap))?.map(|input| fails(&input)).transpose()?.flatten() {
                Some(run) => (failing, smallest, best) = (cap, run, Some(lowered(cap))),
                None => passing = cap,
            }
        }
        recipe = best.unwrap_or(recipe);
    }
    let largest = sizes.iter().max_by_key(|id| value_of(&smallest, id)).map(|id| {
        let site = &survey.sites[id];
        Threshold {
            name: site.name.clone(),
            value: value_of(&smallest, id),
            high: site.reported.bound.high,
        }
    });
    let threshold = largest.filter(|size| {
        !smallest.test.input.is_small() && size.value > 0 && size.value <= size.high
    });
    Ok((smallest, threshold))
}
