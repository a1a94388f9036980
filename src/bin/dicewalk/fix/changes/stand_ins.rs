//! Another name, field or place, from among those that the program has.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::Draft;
use super::names::{indices_after, is_a_field, is_called, is_spelt_alike, scope_of};
use super::tokens::value_of;
use crate::source::syntax::{self, ancestors, descendants, is_field, is_name};

/// Fields that are the standard library's.
const FOREIGN_FIELDS: [&str; 5] = ["in", "out", "stdin", "stdout", "length"];

pub fn offer(draft: &mut Draft, node: Node) {
    if draft.source.language.is_switched() && syntax::function_of(node).is_none() {
        return;
    }
    if is_a_field(node) && !FOREIGN_FIELDS.contains(&draft.text(node)) {
        let fields = draft.names.fields.iter().filter(|field| !FOREIGN_FIELDS.contains(field));
        fields.for_each(|&field| draft.replace(11, node, field));
    } else if is_name(node) {
        another_name(draft, node);
    }
    if value_of(draft, node).is_some()
        || syntax::is_place(node)
            && !is_a_field(node)
            && draft.names.is_a_number(draft.source, node)
    {
        another_value(draft, node);
    }
    in_another_programs_names(draft, node);
}

fn another_name(draft: &mut Draft, node: Node) {
    let (names, own, at) = (draft.names, draft.text(node), node.start_byte());
    let is_declared = draft.phrases.has_braces && scope_of(draft.source, node).is_some();
    let has_an_owner =
        node.parent().is_some_and(|call| call.child_by_field_name("object").is_some());
    let is_a_label = is_field(node, &["attribute", "field"])
        || is_field(node, &["name"]) && (has_an_owner || !is_called(node));
    if is_declared || is_a_label {
        return;
    }
    if scope_of(draft.source, node).is_some() {
        names.undefined().for_each(|wanted| draft.replace(12, node, wanted));
    }
    let (definition, kin, shape) = (names.definition(own, at), names.kin_of(own), names.shape(own));
    for (other, theirs) in names.visible_at(at) {
        let is_alike = shape == names.shape(other);
        // In a script, `grid[0]` runs where `die[0]` was meant.
        let fits_better = !draft.source.language.is_switched()
            && (1..shape.indices).contains(&names.shape(other).indices)
            && indices_after(node) == names.shape(other).indices;
        let cost = match definition {
            Some(_) if fits_better => 11,
            Some(ours) if ours.type_name != theirs.type_name || !is_alike => continue,
            Some(_) if kin.contains(other) || names.is_unused(other) || shape.is_called => 10,
            Some(_) => 14,
            // Not the program's own: the standard library's, or in a script a slip of the finger.
            None if draft.source.language.is_switched() => continue,
            None if is_spelt_alike(own, other) || kin.contains(other) => 8,
            None if is_alike && !is_called(node) => 13,
            None => continue,
        };
        draft.replace(cost, node, other);
    }
}

/// A wholly different one: `cell` for `0`, `die[5]` for `cell`.
fn another_value(draft: &mut Draft, node: Node) {
    let Some(parent) = node.parent() else { return };
    let operator = syntax::operands(parent).map_or("", |[_, operator, _]| operator.kind());
    let is_compared = syntax::is_ordering(operator) || operator.contains('=');
    let is_assigned = syntax::assignment_parts(parent).is_some_and(|(_, value)| value == node);
    let numbers = match () {
        () if !syntax::is_place(node) => 0,
        () if syntax::is_an_index(node) => 7,
        () if is_compared && is_name(node) => 2,
        () => usize::from(is_assigned),
    };
    (0..numbers).for_each(|number| {
        draft.replace(if is_assigned { 14 } else { 18 }, node, number.to_string())
    });
    if is_assigned || is_compared || operator == "<<" || syntax::is_arguments(parent) {
        for other in places_near(draft, node).into_iter().take(12) {
            let cost = if is_assigned || is_compared { 16 } else { 19 };
            draft.replace(if draft.names.is_unused(other) { 11 } else { cost }, node, other);
        }
    }
}

/// Those in the statements around it that no smaller change would make of it.
fn places_near<'a>(draft: &Draft<'a>, node: Node) -> BTreeSet<&'a str> {
    let holders = ancestors(node).filter(|&outer| syntax::is_statement(outer)).skip(1).take(2);
    let holder =
        holders.last().or_else(|| syntax::function_of(node)).or_else(|| syntax::statement_of(node));
    let base = |node: Node| draft.text(node).split(['[', '.']).next();
    let is_new = |&other: &Node| {
        let is_a_number = syntax::is_place(other)
            && !is_a_field(other)
            && draft.names.is_a_number(draft.source, other);
        is_a_number && base(other) != base(node) && !(is_name(node) && is_name(other))
    };
    holder.into_iter().flat_map(descendants).filter(is_new).map(|other| draft.text(other)).collect()
}

/// `area[r][c]`, pasted into a program that has only `x` and `y`.
fn in_another_programs_names(draft: &mut Draft, node: Node) {
    let is_undefined = |&name: &Node| {
        is_name(name)
            && !is_a_field(name)
            && draft.names.definition(draft.text(name), name.start_byte()).is_none()
    };
    if syntax::is_subscript(node) && descendants(node).into_iter().filter(is_undefined).count() > 1
    {
        let depth = |node: Node| draft.text(node).matches('[').count();
        let others = draft
            .nodes
            .iter()
            .filter(|&&other| syntax::is_subscript(other) && depth(other) == depth(node));
        for other in BTreeSet::from_iter(others.map(|&other| draft.text(other))) {
            draft.replace(9, node, other);
        }
    }
}

/// Code that was pasted in uses `x` and `y` throughout, where this program has `r` and `c`.
pub fn offer_everywhere(draft: &mut Draft) {
    let is_an_index = |name: &&str| {
        draft.nodes.iter().any(|&node| draft.text(node) == *name && syntax::is_an_index(node))
    };
    let [row, column] = Vec::from_iter(draft.names.undefined().filter(is_an_index))[..] else {
        return;
    };
    let definitions =
        draft.nodes.iter().filter(|&&node| is_name(node) && scope_of(draft.source, node).is_some());
    let defined = Vec::from_iter(definitions.map(|&name| draft.text(name)));
    for pair in BTreeSet::from_iter(defined.array_windows().flat_map(|&[a, b]| [[a, b], [b, a]])) {
        let renamed = [row, column]
            .into_iter()
            .zip(pair)
            .flat_map(|(old, new)| draft.source.rename(old, new));
        draft.offer(11, Vec::from_iter(renamed));
    }
}
