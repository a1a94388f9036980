//! A statement deleted, moved, or indented differently.

use tree_sitter::Node;

use super::Draft;
use super::lines::{Gap, body_of, lifted, removal};
use crate::source::syntax::{self, ancestors, descendants, is_block, is_statement, statements};

/// Past this many neighbours, a statement moves only inside a loop.
const FARTHEST: usize = 3;

pub fn offer(draft: &mut Draft, node: Node) {
    if syntax::is_declaration(node) {
        declared_too_soon(draft, node);
    }
    if !is_statement(node) || syntax::is_declaration(node) || node.parent().is_none() {
        return;
    }
    let is_compound = descendants(node).into_iter().skip(1).any(is_statement);
    draft.take_away(if is_compound { 15 } else { 12 }, removal(draft.source, &[node]));

    let all = node.parent().map(statements).unwrap_or_default();
    let Some(index) = all.iter().position(|&one| one == node) else { return };
    let extra = if is_compound { 2 } else { 0 };
    for (position, &other) in all.iter().enumerate().filter(|&(position, _)| position != index) {
        let distance = position.abs_diff(index);
        if distance <= FARTHEST || all.len() < 16 && ancestors(node).any(syntax::is_loop) {
            let gap = if position < index { Gap::Before(other) } else { Gap::After(other) };
            shift(draft, 10 + distance.min(4) as i32 + extra, &[node], gap);
        }
        if distance == 1 {
            // Into a neighbour, at the end that is nearer.
            for (depth, inner) in open_ends(other, position < index).into_iter().enumerate().take(4)
            {
                shift(draft, 11 + depth as i32 + extra, &[node], inner);
                if position < index && index + 1 < all.len() {
                    shift(draft, 12 + depth as i32, &all[index..], inner);
                }
            }
        }
    }
    let holders = ancestors(node).take_while(|&outer| !syntax::is_function(outer));
    let holders = holders.filter(|&outer| {
        is_statement(outer) && outer.parent().is_some_and(|block| !statements(block).is_empty())
    });
    for (depth, holder) in (0..2).zip(holders) {
        let is_last = index + 1 == all.len();
        shift(
            draft,
            if is_last { 10 } else { 14 } + 2 * depth + extra,
            &[node],
            Gap::After(holder),
        );
        shift(
            draft,
            if index == 0 { 13 } else { 15 } + 2 * depth + extra,
            &[node],
            Gap::Before(holder),
        );
        if !is_last && index > 0 {
            shift(draft, 12 + 2 * depth, &all[index..], Gap::After(holder));
        }
    }
}

/// Its value may have been taken before it was there.
fn declared_too_soon(draft: &mut Draft, declaration: Node) {
    let names = syntax::parts(declaration).into_iter().filter_map(syntax::assignment_parts);
    let names = Vec::from_iter(names.map(|(name, _)| draft.text(name)));
    let uses_it =
        |one: &Node| descendants(*one).into_iter().any(|part| names.contains(&draft.text(part)));
    let all = declaration.parent().map(statements).unwrap_or_default();
    let mut later = all.into_iter().skip_while(|&one| one != declaration).skip(1).enumerate();
    if let Some((1.., first_use)) = later.find(|(_, one)| uses_it(one)) {
        let (source, moved) = (draft.source, [declaration]);
        draft.offer(
            13,
            [removal(source, &moved), Gap::Before(first_use).fill(source, &lifted(source, &moved))],
        );
    }
}

/// The last gap of each block in a statement, or the first; the outermost and nearest first.
fn open_ends(statement: Node, is_the_last: bool) -> Vec<Gap> {
    let is_a_body = |&node: &Node| {
        is_block(node) || syntax::is_field(node, &["consequence", "body"]) && is_statement(node)
    };
    let mut bodies = Vec::from_iter(descendants(statement).into_iter().filter(is_a_body));
    bodies.sort_by_key(|body| {
        (
            ancestors(*body).filter(|&outer| is_block(outer)).count(),
            std::cmp::Reverse(body.start_byte()),
        )
    });
    let end = |body| {
        let all = body_of(body);
        if is_the_last {
            all.last().copied().map(Gap::After)
        } else {
            all.first().copied().map(Gap::Before)
        }
    };
    bodies.into_iter().filter_map(end).collect()
}

fn shift(draft: &mut Draft, cost: i32, run: &[Node], gap: Gap) {
    let source = draft.source;
    let edits = [removal(source, run), gap.fill(source, &lifted(source, run))];
    if !edits[0].overlaps(&edits[1]) && !run.iter().any(|&one| syntax::is_declaration(one)) {
        draft.offer(cost, edits);
    }
}
