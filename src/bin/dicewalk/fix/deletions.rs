//! An edit can pass every test by disabling some code, as when it makes a condition constant.
//! Deleting that code is the clearer fix, so it is tried in the edit's place.

use std::cmp::Reverse;

use super::workers::Workers;
use super::{Mutation, PatchPart, Task, edits_of};
use crate::source::syntax::{self, covers, descendants};
use crate::source::{Edit, Mode, SourceError};

/// Three removals cover the expression, its statement, and the `if` around that.
const MOST_REMOVALS: usize = 3;

/// Replaces each part with a removal, where the fix still passes with that.
pub fn in_place_of(
    task: &Task,
    workers: &mut Workers,
    mutations: &[Mutation],
    parts: &[PatchPart],
) -> Result<Option<Vec<PatchPart>>, SourceError> {
    let mut plainer: Option<Vec<PatchPart>> = None;
    for part in parts {
        let present = plainer.as_deref().unwrap_or(parts);
        if !present.contains(part) {
            continue;
        }
        let with = |removal: &Mutation| {
            let is_kept = |other: &&PatchPart| {
                *other != part && !removal.overlaps(&Vec::from_iter(other.places.iter().flatten()))
            };
            Vec::from_iter(present.iter().filter(is_kept).cloned().chain([removal.as_a_part()]))
        };
        let mut patches =
            Vec::from_iter(removals_for(task, workers, mutations, part).into_iter().map(with));
        let edits = Vec::from_iter(patches.iter().map(|patch| edits_of(patch)));
        if let Some(first) = workers.first_to_pass(task, &edits)? {
            plainer = Some(patches.swap_remove(first));
        }
    }
    Ok(plainer)
}

/// Lists the removals that may have the same effect as a part. First come those of an `if` that
/// tests the variable that the part updates, and then those of the edited code, the widest first.
pub fn removals_for<'a>(
    task: &Task,
    workers: &Workers,
    mutations: &'a [Mutation],
    part: &PatchPart,
) -> Vec<&'a Mutation> {
    let (source, edits) = (task.source, part.places.concat());
    if workers.mode == Mode::Host && edits.iter().any(|edit| source.needs_its_own_build(edit)) {
        return Vec::new();
    }
    let is_a_removal = |one: &&Mutation| {
        one.removes_code && one.edits.len() == 1 && !one.needs_its_own_build && one.edits != edits
    };
    let removals = || mutations.iter().filter(is_a_removal);
    let holds_the_part =
        |one: &&Mutation| edits.iter().all(|edit| covers(&one.edits[0].span, &edit.span));
    let mut around = Vec::from_iter(removals().filter(holds_the_part));
    around.sort_by_key(|one| one.edits[0].span.len());
    around.truncate(MOST_REMOVALS);
    around.sort_by_key(|one| Reverse(one.edits[0].span.len()));

    let code_at = |edit: &Edit| source.node_at(source.trimmed(&edit.span));
    let statement = code_at(&edits[0]).and_then(syntax::statement_of);
    let update = statement.filter(|&one| one.kind() == "expression_statement").map(descendants);
    let variable = update.into_iter().flatten().find(|&node| syntax::is_name(node));
    let tests_it = |one: &&Mutation| {
        let branch = code_at(&one.edits[0]).filter(|one| one.kind() == "if_statement");
        let names = branch.and_then(syntax::test_of).map(descendants).unwrap_or_default();
        variable.is_some_and(|variable| {
            names.iter().any(|&name| source.text_of(name) == source.text_of(variable))
        })
    };
    removals().filter(tests_it).take(MOST_REMOVALS).chain(around).collect()
}
