//! Two things in each other's place.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::Draft;
use super::insertions::assignment_in;
use crate::source::Edit;
use crate::source::syntax::{self, descendants, is_name, parts, subscript_parts};

/// The pairs of a longer list are too many.
const LONGEST_LIST: usize = 8;

pub fn offer(draft: &mut Draft, node: Node) {
    reordered(draft, node);
    if (syntax::is_list(node) || syntax::is_arguments(node))
        && !is_a_side_of_an_exchange(draft, node)
    {
        let items = parts(node);
        for (index, &one) in items.iter().enumerate().filter(|_| items.len() <= LONGEST_LIST) {
            for (distance, &other) in items[index + 1..].iter().enumerate() {
                let is_mixed = syntax::is_arguments(node) && one.kind() != other.kind();
                swap(draft, 10 + i32::from(distance > 0) + 5 * i32::from(is_mixed), one, other);
            }
        }
    }
    if let Some((row, column)) =
        subscript_parts(node).and_then(|(base, index)| Some((subscript_parts(base)?.1, index)))
    {
        swap(draft, 10, row, column);
    }
    if let Some((target, value)) = syntax::assignment_parts(node)
        && !syntax::is_declarator(node)
        && (syntax::is_place(value) || syntax::is_list(value) && syntax::is_list(target))
    {
        swap(draft, 11, target, value);
    }
    if let Some([left, _, right]) =
        syntax::operands(node).filter(|[_, operator, _]| operator.kind() == "-")
    {
        swap(draft, 15, left, right);
    }
    if let Some(test) = syntax::test_of(node) {
        names_within(draft, 11, &[test]);
    }
    let all = syntax::statements(node);
    let is_simple =
        |statement: &Node| !descendants(*statement).into_iter().skip(1).any(syntax::is_statement);
    for (index, statement) in all.iter().enumerate().filter(|(_, one)| is_simple(one)) {
        names_within(draft, 11, &[*statement]);
        if let Some(&next) = all.get(index + 1).filter(|next| is_simple(next)) {
            across_two(draft, *statement, next);
        }
    }
    for one in &all {
        if let Some((then, otherwise)) = super::branches::both_bodies(*one) {
            swap(draft, 14, then, otherwise);
        }
    }
}

/// To swap within `a, b = b, a` only disguises a deletion.
fn is_a_side_of_an_exchange(draft: &Draft, list: Node) -> bool {
    let texts = |side| Vec::from_iter(parts(side).into_iter().map(|item| draft.text(item)));
    let sides = list.parent().and_then(syntax::assignment_parts);
    sides.is_some_and(|(targets, values)| matches!((&texts(targets)[..], &texts(values)[..]), ([a, b], [c, d]) if (a, b) == (d, c)))
}

/// A table that moves four things, and moves them wrongly: every other order of those four.
fn reordered(draft: &mut Draft, node: Node) {
    let Some((targets, values)) =
        syntax::assignment_parts(node).filter(|&(_, values)| syntax::is_list(values))
    else {
        return;
    };
    let stays = |&(index, item): &(usize, Node)| {
        let own = parts(targets)
            .get(index)
            .filter(|_| syntax::is_list(targets))
            .map(|&target| draft.text(target));
        own == Some(draft.text(item)) || draft.text(item).ends_with(&format!("[{index}]"))
    };
    let moved = Vec::from_iter(
        parts(values).into_iter().enumerate().filter(|item| !stays(item)).map(|(_, item)| item),
    );
    if moved.len() != 4 || !moved.iter().all(|&item| syntax::is_place(item)) {
        return;
    }
    let orders = (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
    for order in orders.filter(|order| (0..4).all(|index| order.contains(&index))) {
        let changed = moved.iter().zip(order).filter(|&(&item, from)| item != moved[from]);
        let edits =
            changed.map(|(item, from)| Edit::replace(item.byte_range(), draft.text(moved[from])));
        draft.offer(15, Vec::from_iter(edits));
    }
}

fn swap(draft: &mut Draft, cost: i32, one: Node, other: Node) {
    let edits = [(one, other), (other, one)];
    draft.offer(cost, edits.map(|(old, new)| Edit::replace(old.byte_range(), draft.text(new))));
}

/// Neighbouring statements are often twins, such as one for the row and one for the column.
fn across_two(draft: &mut Draft, first: Node, second: Node) {
    // `a = b; b = 0`, the wrong way round.
    if let [Some((to, from)), Some((emptied, _))] = [first, second].map(assignment_in)
        && draft.text(from) == draft.text(emptied)
    {
        let edits = [(to, from), (from, to), (emptied, to)];
        draft.offer(13, edits.map(|(old, new)| Edit::replace(old.byte_range(), draft.text(new))));
    }
    let [ours, theirs] = [first, second].map(descendants);
    if ours.len() != theirs.len() {
        return;
    }
    for (one, other) in ours.into_iter().zip(theirs) {
        let [a, b] = [one, other].map(|node| draft.text(node));
        if is_name(one) && is_name(other) && draft.names.are_alike(a, b) {
            swap(draft, 11, one, other);
        } else if syntax::is_number(one) && syntax::is_number(other) {
            swap(draft, 14, one, other);
        }
    }
}

fn names_within(draft: &mut Draft, cost: i32, scope: &[Node]) {
    let uses = Vec::from_iter(
        scope.iter().flat_map(|&node| descendants(node)).filter(|&node| is_name(node)),
    );
    let names = BTreeSet::from_iter(uses.iter().map(|&name| draft.text(name)));
    for (one, other) in
        names.iter().flat_map(|one| names.range(*one..).skip(1).map(move |other| (*one, *other)))
    {
        if draft.names.are_alike(one, other) && names.len() <= 2 * LONGEST_LIST {
            let swapped = |&name: &Node| {
                let new = [(one, other), (other, one)]
                    .into_iter()
                    .find(|(old, _)| *old == draft.text(name));
                new.map(|(_, new)| Edit::replace(name.byte_range(), new))
            };
            let extra = if draft.names.kin_of(one).contains(other) { 0 } else { 4 };
            draft.offer(cost + extra, Vec::from_iter(uses.iter().filter_map(swapped)));
        }
    }
}

/// The row and the column taken for each other wherever the map is indexed, or a bound is tested.
pub fn offer_everywhere(draft: &mut Draft) {
    let cells = draft.nodes.iter().filter_map(|&node| {
        let (base, column) = subscript_parts(node)?;
        let (map, row) = subscript_parts(base)?;
        Some((draft.text(map), [row, column]))
    });
    let cells = Vec::from_iter(
        cells.filter(|(_, indices)| !indices.iter().any(|&index| syntax::is_number(index))),
    );
    for wanted in BTreeSet::from_iter(cells.iter().map(|&(_, [row, _])| draft.text(row))) {
        let alike = cells.iter().filter(|&&(_, [row, _])| draft.text(row) == wanted);
        let edits = alike.flat_map(|&(_, [row, column])| [(row, column), (column, row)]);
        let edits = Vec::from_iter(
            edits.map(|(old, new)| Edit::replace(old.byte_range(), draft.text(new))),
        );
        draft.offer(11, edits);
    }
    let bounds = draft.nodes.iter().filter(|node| {
        node.children(&mut node.walk()).any(|token| syntax::is_ordering(token.kind()))
    });
    let bounds = bounds.filter(|bound| !bound.parent().is_some_and(syntax::is_loop));
    names_within(draft, 13, &Vec::from_iter(bounds.copied()));
}
