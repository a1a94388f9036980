//! Adjusts the mutations' costs by what the problem, the diagnosis and the nearby code suggest.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::{Mutation, costs};
use crate::source::syntax::{self, ancestors, descendants};
use crate::source::{Edit, Source};

/// Shorter lines, such as `else:`, are the same as others by chance.
const SHORTEST_LINE_TO_COMPARE: usize = 13;
/// An item that one block uses more often than this is probably meant to be used so often.
const MOST_USES_OF_A_SLIP: usize = 3;

#[derive(Clone)]
pub struct SourceHints {
    /// The lines of a crash or a warning.
    pub suspect_lines: Vec<usize>,
    /// The ids of the kinds of mutation that this problem often needs.
    pub usual_kinds: &'static [&'static str],
    /// The numbers that are likely to be taken for one another, such as the indices of a fixed table.
    pub small_numbers: RangeInclusive<i64>,
    /// How long the side of a grid, and how long a list, may have to be.
    pub longest_side: Option<i64>,
    pub longest_list: Option<i64>,
    /// Some distinct lines of the tests' answers, from which a message's wording is taken.
    pub answer_lines: Vec<String>,
}

impl SourceHints {
    pub fn of_any_problem() -> Self {
        Self {
            suspect_lines: Vec::new(),
            usual_kinds: &[],
            // The indices of a table of four directions.
            small_numbers: 0..=4,
            longest_side: None,
            longest_list: None,
            answer_lines: Vec::new(),
        }
    }
}

pub fn apply(source: &Source, hints: &SourceHints, mutations: &mut [Mutation]) {
    let mut line_counts = HashMap::<&str, usize>::new();
    for line in
        source.text().lines().map(str::trim).filter(|line| line.len() >= SHORTEST_LINE_TO_COMPARE)
    {
        *line_counts.entry(line).or_default() += 1;
    }
    for mutation in mutations {
        if mutation.lines.iter().any(|line| hints.suspect_lines.contains(line)) {
            mutation.cost += costs::ON_A_SUSPECT_LINE;
        }
        if hints.usual_kinds.contains(&mutation.kind.id) {
            mutation.cost += costs::USUAL_IN_THIS_PROBLEM;
        }
        if let [edit] = &mutation.edits[..]
            && !edit.span.is_empty()
        {
            mutation.cost += for_balance_of_uses(source, edit)
                + for_likeness_of_lines(source, &line_counts, edit);
        }
    }
}

fn for_likeness_of_lines(source: &Source, line_counts: &HashMap<&str, usize>, edit: &Edit) -> i32 {
    let line = source.line_start(edit.span.start)..source.line_end(edit.span.end);
    let count = |line: &str| line_counts.get(line.trim()).copied().unwrap_or(0);
    let before = count(&source.text()[line.clone()]);
    let after = count(&Edit::apply([edit], source.text(), line));
    if before == 1 && after > 1 {
        costs::MATCHES_OTHER_LINES
    } else if before > 2 {
        costs::DEPARTS_FROM_OTHER_LINES
    } else {
        0
    }
}

/// In `a[1] = a[2]; a[2] = a[2]`, `a[2]` is used too often and `a[1]` too seldom, so the edit that
/// turns one into the other is likely.
fn for_balance_of_uses(source: &Source, edit: &Edit) -> i32 {
    let Some(token) = source.node_at(edit.span.clone()) else { return 0 };
    if token.child_count() > 0 || !token.is_named() {
        return 0;
    }
    let item = item_around(token);
    let Some(scope) = scope_around(item) else { return 0 };
    let alike = Vec::from_iter(
        descendants(scope).into_iter().filter(|other| other.kind_id() == item.kind_id()),
    );
    let uses_of = |text: &str| alike.iter().filter(|&&other| source.text_of(other) == text).count();
    let old_uses = uses_of(source.text_of(item));
    let new_uses = uses_of(&Edit::apply([edit], source.text(), item.byte_range()));

    let is_an_element = syntax::is_subscript(item)
        || syntax::is_member(item)
        || syntax::is_list(scope) && syntax::is_number(item);
    let leaves_them_equal = old_uses == new_uses + 2 && old_uses <= MOST_USES_OF_A_SLIP;
    if leaves_them_equal && (is_an_element || syntax::is_name(item)) {
        costs::EVENS_OUT_USES
    } else if is_an_element && old_uses <= new_uses {
        costs::UNBALANCES_USES
    } else {
        0
    }
}

/// Gives all of `a[2]` for its `2`, all of `a.top` for its `top`, and otherwise the token.
fn item_around(token: Node) -> Node {
    let is_its_fixed_index = |&outer: &Node| {
        syntax::subscript_parts(outer)
            .is_some_and(|(_, index)| index == token && !syntax::is_name(index))
    };
    let element = ancestors(token).take(2).find(is_its_fixed_index);
    let member = token.parent().filter(|&outer| syntax::is_member(outer));
    element.or(member).unwrap_or(token)
}

/// The table, test or block within which an item's uses are counted.
fn scope_around(item: Node) -> Option<Node> {
    for outer in ancestors(item) {
        if outer.kind() == "if_statement" {
            return syntax::test_of(outer).or(Some(outer));
        }
        if syntax::is_block(outer)
            || syntax::is_case(outer)
            || syntax::is_list(outer) && syntax::is_number(item)
        {
            return Some(outer);
        }
    }
    None
}
