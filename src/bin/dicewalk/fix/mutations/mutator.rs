//! A mutation, and what collects them.

use tree_sitter::Node;

use super::names::Names;
use super::{Kind, SourceHints, costs};
use crate::source::{Edit, Source, Templates};

/// The edits that undo one slip.
#[derive(Clone, Debug)]
pub struct Mutation {
    /// The id of its kind.
    pub kind: &'static str,
    pub edits: Vec<Edit>,
    /// The line of each edit.
    pub lines: Vec<usize>,
    /// How unlikely it is as the slip: see `costs.rs`.
    pub cost: i32,
    /// Removing code often hides a fault instead of mending it.
    pub removes_code: bool,
    /// In a compiled language, it cannot share a build with other mutations.
    pub needs_its_own_build: bool,
    scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scope {
    OnePlace,
    /// It was worked out from the whole file, so it is not repeated in places that look alike.
    WholeFile,
}

impl Mutation {
    pub fn new(source: &Source, kind: &'static str, cost: i32, edits: Vec<Edit>) -> Self {
        // An inserted line counts as of the line before it.
        let line_of = |edit: &Edit| {
            let is_a_new_line = edit.span.is_empty() && edit.text.ends_with('\n');
            source.line_at(edit.span.start) - usize::from(is_a_new_line)
        };
        let lines = edits.iter().map(line_of).collect();
        Self {
            kind,
            edits,
            lines,
            cost,
            removes_code: false,
            needs_its_own_build: false,
            scope: Scope::OnePlace,
        }
    }

    pub fn overlaps(&self, edits: &[&Edit]) -> bool {
        self.edits.iter().any(|own| edits.iter().any(|other| own.overlaps(other)))
    }

    pub(super) fn is_of_the_whole_file(&self) -> bool {
        self.scope == Scope::WholeFile
    }
}

/// The mutations so far, and what they are made from.
pub struct Mutator<'a> {
    pub source: &'a Source,
    pub templates: &'static Templates,
    pub hints: &'a SourceHints,
    pub names: &'a Names<'a>,
    /// Those that may be edited, parents first.
    pub nodes: &'a [Node<'a>],
    pub offered: Vec<Mutation>,
}

impl<'a> Mutator<'a> {
    pub fn text(&self, node: Node) -> &'a str {
        self.source.text_of(node)
    }

    pub fn offer(&mut self, kind: Kind, edits: impl IntoIterator<Item = Edit>) {
        self.add(kind, Vec::from_iter(edits), Scope::OnePlace);
    }

    pub fn replace(&mut self, kind: Kind, node: Node, text: impl Into<String>) {
        self.offer(kind, [Edit::replace(node.byte_range(), text)]);
    }

    pub fn remove(&mut self, kind: Kind, edit: Edit) {
        let mutation = Mutation::new(self.source, kind.id, kind.cost(), vec![edit]);
        self.offered.push(Mutation { removes_code: true, ..mutation });
    }

    /// For a mutation that has looked at all its places itself.
    pub fn offer_for_the_file(&mut self, kind: Kind, edits: impl IntoIterator<Item = Edit>) {
        self.add(kind, Vec::from_iter(edits), Scope::WholeFile);
    }

    /// One slip, which may have been made in any of several places or in all of them.
    pub fn offer_each_and_all(&mut self, kind: Kind, each: Vec<Vec<Edit>>) {
        self.offer_for_the_file(kind.plus(costs::PASTED_EXACTLY), each.concat());
        each.into_iter().for_each(|edits| self.offer_for_the_file(kind, edits));
    }

    fn add(&mut self, kind: Kind, edits: Vec<Edit>, scope: Scope) {
        if !edits.is_empty() {
            self.offered.push(Mutation {
                scope,
                ..Mutation::new(self.source, kind.id, kind.cost(), edits)
            });
        }
    }
}
