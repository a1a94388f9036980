//! A missing `else`, or one too many.

use tree_sitter::Node;

use super::Draft;
use super::insertions::assignment_in;
use super::lines::{Gap, body_of, indent_step, indented, lifted, terminated};
use crate::source::Edit;
use crate::source::syntax::{self, descendants, parts, statements};

pub fn offer(draft: &mut Draft, node: Node) {
    if node.kind() != "if_statement" {
        return;
    }
    let all = node.parent().map(statements).unwrap_or_default();
    let rest = all.iter().position(|&one| one == node).map_or(&[][..], |index| &all[index + 1..]);
    // The last branch of a chain has a test too, so anything may still follow it.
    let is_open = std::iter::successors(Some(node), |&one| alternative(one))
        .last()
        .is_some_and(|last| syntax::test_of(last).is_some());
    if is_open && !all.is_empty() {
        if let Some(&next) = rest.first().filter(|next| next.kind() == "if_statement") {
            // The edit begins inside this `if`, so that the two are built as one statement.
            let from = draft.source.text().floor_char_boundary(node.end_byte() - 1);
            let between = &draft.source.text()[from..next.start_byte()];
            let keyword = if draft.phrases.has_braces { "else if" } else { "elif" };
            draft.offer(
                9,
                [Edit::replace(from..next.start_byte() + 2, format!("{between}{keyword}"))],
            );
        }
        for count in 1..=rest.len().min(3) {
            let body = lifted(draft.source, &rest[..count]);
            add_else(draft, 12, node, rest[count - 1].end_byte(), &body);
        }
        if rest.len() > 3 {
            add_else(draft, 14, node, rest[rest.len() - 1].end_byte(), &lifted(draft.source, rest));
        }
        the_other_way(draft, node);
        let is_in_a_loop = syntax::ancestors(node).any(syntax::is_loop);
        for jump in if is_in_a_loop { &["continue"][..] } else { &["return", "return 0"] } {
            add_else(draft, 13, node, node.end_byte(), &terminated(draft.source, jump));
        }
    }
    if let Some(other) = alternative(node) {
        without_else(draft, node, other);
    }
}

/// What follows `else`: a body, or the next `if` of a chain.
fn alternative(branch: Node) -> Option<Node> {
    let next = match branch.kind() {
        "elif_clause" => branch.next_named_sibling()?,
        "if_statement" => branch.child_by_field_name("alternative")?,
        _ => return None,
    };
    if next.kind() == "else_clause" { parts(next).pop() } else { Some(next) }
}

pub fn both_bodies(statement: Node) -> Option<(Node, Node)> {
    let other = alternative(statement).filter(|&other| syntax::is_block(other))?;
    Some((statement.child_by_field_name("consequence")?, other))
}

/// Puts `body` under a new `else`, in place of everything from the `if`'s end up to `end`.
fn add_else(draft: &mut Draft, cost: i32, branch: Node, end: usize, body: &str) {
    let source = draft.source;
    let (indent, line_break) = (source.indent_at(branch.start_byte()), source.line_break());
    let body = indented(source, body, &format!("{indent}{}", indent_step(source, branch)));
    let own = draft.text(branch);
    let text = match draft.phrases.has_braces {
        true if own.ends_with('}') => format!("{own} else {{{line_break}{body}{indent}}}"),
        true => format!("{own}{line_break}{indent}else {{{line_break}{body}{indent}}}"),
        false => format!("{own}{line_break}{indent}else:{line_break}{}", body.trim_end()),
    };
    draft.offer(cost, [Edit::replace(branch.start_byte()..end, text)]);
}

/// A value goes one way in the `if`, and may have to go back in an `else`.
fn the_other_way(draft: &mut Draft, branch: Node) {
    let body = branch.child_by_field_name("consequence").map(body_of).unwrap_or_default();
    let Some((target, value)) = body.first().and_then(|&first| assignment_in(first)) else {
        return;
    };
    if syntax::is_place(value) && body.len() <= 2 {
        let (target, value) = (draft.text(target), draft.text(value));
        let back = terminated(draft.source, &format!("{value} = {target}"));
        add_else(draft, 12, branch, branch.end_byte(), &back);
        let emptied = terminated(draft.source, &format!("{target} = 0"));
        add_else(draft, 13, branch, branch.end_byte(), &format!("{back}\n{emptied}"));
    }
}

fn without_else(draft: &mut Draft, branch: Node, other: Node) {
    let source = draft.source;
    let Some(then) = branch.child_by_field_name("consequence") else { return };
    if other.kind() == "elif_clause" {
        draft.offer(15, [Edit::replace(other.start_byte()..other.start_byte() + 4, "if")]);
    } else if other.kind() == "if_statement" {
        let between = source.text()[then.end_byte()..other.start_byte()].replacen("else ", "", 1);
        let kept = &source.text()[branch.start_byte()..then.end_byte()];
        draft.offer(
            15,
            [Edit::replace(branch.start_byte()..other.start_byte(), format!("{kept}{between}"))],
        );
    } else if let body @ [_, ..] = &body_of(other)[..]
        && !body.iter().any(|&one| syntax::is_declaration(one))
        && descendants(branch).len() < 400
    {
        let dropped = Edit::replace(then.end_byte()..branch.end_byte(), "");
        draft.offer(15, [dropped, Gap::After(branch).fill(source, &lifted(source, body))]);
    }
}
