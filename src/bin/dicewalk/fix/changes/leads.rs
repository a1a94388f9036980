//! Makes the changes in the likely places cheaper.

use std::collections::HashMap;

use tree_sitter::Node;

use super::Change;
use crate::source::syntax::{self, ancestors, descendants};
use crate::source::{Edit, Source};

/// What is known of where the slip is.
#[derive(Default)]
pub struct Leads {
    /// Those of a crash or a warning.
    pub lines: Vec<usize>,
    pub parts: Vec<Part>,
    /// How long the side of a grid, and how long a list, may have to be.
    pub sizes: [i64; 2],
}

/// A kind of code.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Reading,
    /// Tables of steps, and sums.
    Steps,
    Comparisons,
    Jumps,
    /// Assignments among the elements of one array, or among plain variables, and tables of them.
    Shuffles,
    /// Whatever uses a cell of a grid.
    Cells,
    Printing,
    Sizes,
}

impl Part {
    fn has(self, source: &Source, node: Node) -> bool {
        let text = source.text_of(node);
        let mut tokens = (0..node.child_count())
            .filter_map(|index| node.child(index as _))
            .map(|token| token.kind());
        match self {
            Self::Reading => {
                syntax::is_name(node)
                    && ["input", "read", "cin", "scanf", "next"]
                        .iter()
                        .any(|word| text.starts_with(word))
            }
            Self::Steps => {
                syntax::is_list(node) && text.contains('-')
                    || tokens.any(|token| token.starts_with(['+', '-']))
            }
            Self::Comparisons => {
                tokens.any(syntax::is_ordering) && !node.parent().is_some_and(syntax::is_loop)
            }
            Self::Jumps => {
                ["break", "continue", "return"].iter().any(|word| node.kind().starts_with(word))
            }
            Self::Shuffles => {
                let value = syntax::assignment_parts(node).map(|(_, value)| value);
                value.is_some_and(|value| syntax::is_place(value) || syntax::is_list(value))
                    && !descendants(node).into_iter().any(syntax::is_cell)
            }
            Self::Cells => syntax::is_cell(node),
            Self::Printing => {
                source.is_a_print(node) || matches!(text, "append" | "push" | "push_back")
            }
            Self::Sizes => syntax::is_number(node) && text.len() > 1,
        }
    }
}

pub fn follow(source: &Source, nodes: &[Node], leads: &Leads, changes: &mut [Change]) {
    let in_a_part = |node: &&Node| leads.parts.iter().any(|part| part.has(source, **node));
    let suspect =
        Vec::from_iter(nodes.iter().filter(in_a_part).map(|node| node.start_position().row + 1));
    let mut lines = HashMap::<&str, usize>::new();
    source.text().lines().for_each(|line| *lines.entry(line.trim()).or_default() += 1);
    for change in changes {
        let is_on = |lines: &[usize]| change.lines.iter().any(|line| lines.contains(line));
        let lead = if is_on(&leads.lines) {
            3
        } else if is_on(&suspect) {
            2
        } else {
            0
        };
        let regularity = match &change.edits[..] {
            [edit] if !edit.span.is_empty() => {
                evens_out(source, edit) + matches_a_sibling(source, &lines, edit)
            }
            _ => 0,
        };
        change.cost -= lead + regularity;
    }
}

/// A line that becomes the same as another is probably a paste that went wrong; one that is the
/// same already is probably right.
fn matches_a_sibling(source: &Source, lines: &HashMap<&str, usize>, edit: &Edit) -> i32 {
    let whole = source.line_start(edit.span.start)..source.line_end(edit.span.end);
    let count = |line: &str| lines.get(line.trim()).filter(|_| line.trim().len() > 12).copied();
    match (count(&source.text()[whole.clone()]), count(&Edit::apply([edit], source.text(), whole)))
    {
        (Some(1), Some(2..)) => 2,
        (Some(3..), _) => -1,
        _ => 0,
    }
}

/// Right code tends to use each face, and each of `dx` and `dy`, equally often.
fn evens_out(source: &Source, edit: &Edit) -> i32 {
    let Some(node) =
        source.node_at(edit.span.clone()).filter(|node| node.child_count() == 0 && node.is_named())
    else {
        return 0;
    };
    let indexed = ancestors(node).take(2).find(|&outer| {
        syntax::subscript_parts(outer)
            .is_some_and(|(_, index)| index == node && !syntax::is_name(index))
    });
    let item = indexed.or(node.parent().filter(|&outer| syntax::is_member(outer))).unwrap_or(node);
    let is_a_table = |outer: &Node| syntax::is_list(*outer) && syntax::is_number(item);
    let is_a_scope = |outer: &Node| {
        is_a_table(outer)
            || syntax::is_block(*outer)
            || syntax::is_case(*outer)
            || outer.kind() == "if_statement"
    };
    let Some(scope) = ancestors(item).find(is_a_scope) else { return 0 };
    let scope = if scope.kind() == "if_statement" {
        syntax::test_of(scope).unwrap_or(scope)
    } else {
        scope
    };
    let new = Edit::apply([edit], source.text(), item.byte_range());
    let alike =
        Vec::from_iter(descendants(scope).into_iter().filter(|other| other.kind() == item.kind()));
    let count = |text: &str| alike.iter().filter(|&&other| source.text_of(other) == text).count();
    let (before, after) = (count(source.text_of(item)), count(&new));
    let is_a_face = syntax::is_subscript(item) || syntax::is_member(item) || is_a_table(&scope);
    match before.checked_sub(after) {
        Some(2) if before <= 3 && (is_a_face || syntax::is_name(item)) => 2,
        None | Some(0) if is_a_face => -3,
        _ => 0,
    }
}
