//! The small mutations that a source allows, each built from its own names and expressions.
//!
//! Each file of [`FAMILIES`] declares some kinds of mutation, with an example of each, and has a
//! function that offers them for one node of the syntax tree. `docs/code.md` shows how to add one.

#[macro_use]
mod kind;

mod branches;
mod conditions;
mod costs;
mod debug_prints;
mod hints;
mod insertions;
mod layout;
mod literals;
mod moves;
mod mutator;
mod names;
mod operators;
mod pasted;
mod prints;
mod structures;
mod swaps;
#[cfg(test)]
pub mod tests;
mod variables;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use tree_sitter::Node;

pub use debug_prints::{DELETE_DEBUG_PRINT, without_the_calls_at};
pub use hints::{CodeKind, SourceHints};
use kind::Kind;
pub use mutator::Mutation;
use mutator::Mutator;
use names::Names;

use crate::source::syntax::{ancestors, covers, is_loop};
use crate::source::{Edit, Source, Templates};

/// A solution has under a thousand. Mutations grow faster than the nodes do.
pub const MOST_NODES: usize = 8000;

type Family = (fn(&mut Mutator, Node), &'static [Kind]);

const FAMILIES: [Family; 10] = [
    (literals::offer, literals::KINDS),
    (operators::offer, operators::KINDS),
    (conditions::offer, conditions::KINDS),
    (variables::offer, variables::KINDS),
    (swaps::offer, swaps::KINDS),
    (moves::offer, moves::KINDS),
    (insertions::offer, insertions::KINDS),
    (branches::offer, branches::KINDS),
    (prints::offer, prints::KINDS),
    (structures::offer, structures::KINDS),
];

/// The cheapest first. No two give the same text, and none touches a path or an import.
pub fn mutations(
    source: &Source,
    templates: &'static Templates,
    hints: &SourceHints,
) -> Vec<Mutation> {
    let mut all = offered(source, templates, hints);
    all.sort_by_key(|mutation| (mutation.cost, mutation.edits.len()));
    // The texts themselves would take tens of megabytes.
    let (hasher, text) = (RandomState::new(), source.text());
    let mut seen = HashSet::from([hasher.hash_one(text)]);
    all.retain(|mutation| {
        seen.insert(hasher.hash_one(Edit::apply(&mutation.edits, text, 0..text.len()).as_str()))
    });
    all
}

fn offered(source: &Source, templates: &'static Templates, hints: &SourceHints) -> Vec<Mutation> {
    let untouchable = source.untouchable();
    let is_free = |node: &Node| !untouchable.iter().any(|span| covers(span, &node.byte_range()));
    let nodes = Vec::from_iter(source.nodes().filter(|node| node.is_named() && is_free(node)));
    let names = Names::new(source, &nodes);
    let mut mutator =
        Mutator { source, templates, hints, names: &names, nodes: &nodes, offered: Vec::new() };
    for &node in &nodes {
        FAMILIES.iter().for_each(|(offer, _)| offer(&mut mutator, node));
    }

    let mut all = mutator.offered;
    if source.language.is_compiled() {
        // Every error costs the whole batch another build.
        all.retain(|mutation| {
            mutation.is_of_the_whole_file()
                || mutation.edits.iter().all(|edit| may_compile(source, &names, edit))
        });
    }
    all.extend(pasted::groups(source, &all));
    let kept_whole = Vec::from_iter(untouchable.into_iter().map(|span| Edit::replace(span, "")));
    all.retain(|mutation| !mutation.overlaps(&Vec::from_iter(&kept_whole)));
    for mutation in &mut all {
        mutation.needs_its_own_build =
            mutation.edits.iter().any(|edit| source.needs_its_own_build(edit));
        if mutation.needs_its_own_build && !mutation.is_of_the_whole_file() {
            mutation.cost += costs::NEEDS_ITS_OWN_BUILD;
        }
    }
    hints::apply(source, &nodes, hints, &mut all);
    all
}

fn may_compile(source: &Source, names: &Names, edit: &Edit) -> bool {
    let node = source.node_at(edit.span.clone());
    let is_in_a_loop = node.into_iter().chain(node.into_iter().flat_map(ancestors)).any(is_loop);
    let has = |word| edit.text.contains(word);
    let continues_no_loop = has("continue") && !(is_in_a_loop || has("for") || has("while"));
    names.are_in_scope(edit) && !continues_no_loop
}
