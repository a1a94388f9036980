//! The small changes that a source allows, each built from its own names and expressions.
//!
//! A change's cost says how unlikely it is as the slip: 10 is an everyday one, and 20 is far-fetched.
//! The search tries the cheap ones first, and of two fixes that work it gives the cheaper.

mod branches;
mod insertions;
mod layout;
mod leads;
mod lines;
mod moves;
mod names;
mod pasted;
mod stand_ins;
mod structures;
mod swaps;
mod tokens;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use tree_sitter::Node;

pub use layout::without_the_calls_at;
pub use leads::{Leads, Part};
use names::Names;

use crate::source::syntax::{ancestors, covers, is_loop};
use crate::source::{Edit, Phrasebook, Source};

/// A solution has under a thousand. Changes grow faster than the nodes do.
pub const MOST_NODES: usize = 8000;

#[derive(Clone, Debug)]
pub struct Change {
    pub edits: Vec<Edit>,
    /// The line of each edit.
    pub lines: Vec<usize>,
    pub cost: i32,
    /// It removes code, which often hides a fault instead of mending it.
    pub takes_away: bool,
}

impl Change {
    fn new(source: &Source, edits: Vec<Edit>, cost: i32, takes_away: bool) -> Self {
        // An inserted line counts as of the line before it.
        let line_of = |edit: &Edit| {
            let is_a_new_line = edit.span.is_empty() && edit.text.ends_with('\n');
            source.line_at(edit.span.start) - usize::from(is_a_new_line)
        };
        Self { lines: edits.iter().map(line_of).collect(), edits, cost, takes_away }
    }

    pub fn overlaps(&self, edits: &[&Edit]) -> bool {
        self.edits.iter().any(|own| edits.iter().any(|other| own.overlaps(other)))
    }
}

/// The cheapest first. No two give the same text, and none touches a path.
pub fn changes(source: &Source, phrases: &'static Phrasebook, leads: &Leads) -> Vec<Change> {
    let untouchable = source.untouchable();
    let is_free = |node: &Node| !untouchable.iter().any(|span| covers(span, &node.byte_range()));
    let nodes = Vec::from_iter(source.nodes().filter(|node| node.is_named() && is_free(node)));
    let names = Names::new(source, &nodes);
    let mut draft = Draft { source, phrases, names: &names, nodes: &nodes, changes: Vec::new() };
    for &node in &nodes {
        tokens::offer(&mut draft, node, leads);
        stand_ins::offer(&mut draft, node);
        swaps::offer(&mut draft, node);
        moves::offer(&mut draft, node);
        insertions::offer(&mut draft, node);
        branches::offer(&mut draft, node);
        layout::offer(&mut draft, node);
    }
    if source.language.is_switched() {
        // Every error costs the whole batch another build.
        let can_build = |edit: &Edit| names.allow(edit) && !continues_no_loop(source, edit);
        draft.changes.retain(|change| change.edits.iter().all(can_build));
    }
    let groups = pasted::groups(source, &draft.changes);
    draft.changes.extend(groups);
    for change in &mut draft.changes {
        change.cost +=
            if change.edits.iter().any(|edit| source.takes_a_build(edit)) { 9 } else { 0 };
    }
    structures::offer(&mut draft, leads);
    swaps::offer_everywhere(&mut draft);
    stand_ins::offer_everywhere(&mut draft);

    let mut changes = draft.changes;
    let kept_whole = Vec::from_iter(untouchable.into_iter().map(|span| Edit::replace(span, "")));
    changes.retain(|change| !change.overlaps(&Vec::from_iter(&kept_whole)));
    leads::follow(source, &nodes, leads, &mut changes);
    changes.sort_by_key(|change| (change.cost, change.edits.len()));
    let (hasher, text) = (RandomState::new(), source.text());
    let mut seen = HashSet::from([hasher.hash_one(text)]);
    changes.retain(|change| {
        seen.insert(hasher.hash_one(Edit::apply(&change.edits, text, 0..text.len()).as_str()))
    });
    changes
}

fn continues_no_loop(source: &Source, edit: &Edit) -> bool {
    let node = source.node_at(edit.span.clone());
    let is_in_a_loop = node.into_iter().chain(node.into_iter().flat_map(ancestors)).any(is_loop);
    let has = |word| edit.text.contains(word);
    has("continue") && !(is_in_a_loop || has("for") || has("while"))
}

/// The changes so far, and what they are made from.
struct Draft<'a> {
    source: &'a Source,
    phrases: &'static Phrasebook,
    names: &'a Names<'a>,
    nodes: &'a [Node<'a>],
    changes: Vec<Change>,
}

impl<'a> Draft<'a> {
    fn text(&self, node: Node) -> &'a str {
        self.source.text_of(node)
    }

    fn offer(&mut self, cost: i32, edits: impl IntoIterator<Item = Edit>) {
        let edits = Vec::from_iter(edits);
        if !edits.is_empty() {
            self.changes.push(Change::new(self.source, edits, cost, false));
        }
    }

    fn replace(&mut self, cost: i32, node: Node, text: impl Into<String>) {
        self.offer(cost, [Edit::replace(node.byte_range(), text)]);
    }

    fn take_away(&mut self, cost: i32, edit: Edit) {
        self.changes.push(Change::new(self.source, vec![edit], cost, true));
    }

    /// One slip, which may have been made in any of several places or in all of them.
    fn offer_each_and_all(&mut self, cost: i32, each: Vec<Vec<Edit>>) {
        self.offer(cost + 1, each.concat());
        each.into_iter().for_each(|edits| self.offer(cost, edits));
    }
}

#[cfg(test)]
mod tests;
