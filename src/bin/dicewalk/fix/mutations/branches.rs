//! A missing `else`, or one too many.

use tree_sitter::Node;

use super::layout::{Gap, body_of, indent_step, indented, lifted, terminated};
use super::{Kind, Mutator, costs};
use crate::source::Edit;
use crate::source::syntax::{self, assignment_in, descendants, parts, statements};

kinds! {
    /// Python: `if x:\n  a = 1\nif y:\n  a = 2` → `if x:\n  a = 1\nelif y:\n  a = 2`
    ADD_ELSE_IF = "add-else-if", cost 7,
        "This runs the second part only if the first did not run.",
        "앞부분을 실행하지 않았을 때만 뒷부분을 실행합니다.";
    /// Python: `if x:\n  a = 1\na = 2` → `if x:\n  a = 1\nelse:\n  a = 2`
    ADD_ELSE = "add-else", cost 13,
        "This runs the second part only if the first did not run.",
        "앞부분을 실행하지 않았을 때만 뒷부분을 실행합니다.";
    /// A value goes one way in the `if`, and has to go back in an `else`.
    /// Python: `if x:\n  d[x] = y` → `if x:\n  d[x] = y\nelse:\n  y = d[x]`
    ADD_ELSE_REVERSE_COPY = "add-else-reverse-copy", cost 12,
        "This copies the value back in the other case.",
        "그렇지 않은 경우에는 반대 방향으로 복사합니다.";
    /// Python: `while x:\n  if y:\n    f()` → `while x:\n  if y:\n    f()\n  else:\n    continue`
    ADD_ELSE_JUMP = "add-else-jump", cost 17,
        "This skips what follows in this case.", "이 경우에는 뒤에 오는 부분을 건너뜁니다.";
    /// Python: `if x:\n  a = 1\nelif y:\n  a = 2` → `if x:\n  a = 1\nif y:\n  a = 2`
    DROP_ELSE = "drop-else", cost 10,
        "This runs the second part even after the first.",
        "앞부분을 실행했더라도 뒷부분을 실행합니다.";
}

/// An `else` takes up to this many of the statements that follow, or else all of them.
const LONGEST_ELSE: usize = 3;
/// In nodes. A larger `if` is the frame of the program, and not a slip.
const LARGEST_IF: usize = 400;

pub fn offer(mutator: &mut Mutator, node: Node) {
    if node.kind() != "if_statement" {
        return;
    }
    let block = node.parent().map(statements).unwrap_or_default();
    if let Some(index) = block.iter().position(|&one| one == node)
        && has_no_else(node)
    {
        with_else(mutator, node, &block[index + 1..]);
    }
    if let Some(other) = alternative(node) {
        without_else(mutator, node, other);
    }
}

/// `rest` are the statements after the `if`.
fn with_else(mutator: &mut Mutator, branch: Node, rest: &[Node]) {
    let source = mutator.source;
    if let Some(&next) = rest.first().filter(|next| next.kind() == "if_statement") {
        // The edit begins inside this `if`, so that the two are built as one statement.
        let from = source.text().floor_char_boundary(branch.end_byte() - 1);
        let between = &source.text()[from..next.start_byte()];
        let keyword = if mutator.templates.has_braces { "else if" } else { "elif" };
        let span = from..next.start_byte() + "if".len();
        mutator.offer(ADD_ELSE_IF, [Edit::replace(span, format!("{between}{keyword}"))]);
    }
    for count in (1..=rest.len()).filter(|&count| count <= LONGEST_ELSE || count == rest.len()) {
        let kind = ADD_ELSE.plus_if(count > LONGEST_ELSE, costs::LOOSE_FIT);
        add_else(
            mutator,
            kind,
            branch,
            rest[count - 1].end_byte(),
            &lifted(source, &rest[..count]),
        );
    }
    the_other_way(mutator, branch);
    let is_in_a_loop = syntax::ancestors(branch).any(syntax::is_loop);
    for jump in if is_in_a_loop { &["continue"][..] } else { &["return", "return 0"] } {
        add_else(mutator, ADD_ELSE_JUMP, branch, branch.end_byte(), &terminated(source, jump));
    }
}

/// What follows `else`: a body, or the next `if` of a chain.
pub fn alternative(branch: Node) -> Option<Node> {
    let next = match branch.kind() {
        "elif_clause" => branch.next_named_sibling()?,
        "if_statement" => branch.child_by_field_name("alternative")?,
        _ => return None,
    };
    if next.kind() == "else_clause" { parts(next).pop() } else { Some(next) }
}

pub fn has_no_else(branch: Node) -> bool {
    let last = std::iter::successors(Some(branch), |&one| alternative(one)).last();
    last.is_some_and(|last| syntax::test_of(last).is_some())
}

pub fn both_bodies(statement: Node) -> Option<(Node, Node)> {
    let other = alternative(statement).filter(|&other| syntax::is_block(other))?;
    Some((statement.child_by_field_name("consequence")?, other))
}

/// Puts `body` under a new `else`, in place of everything from the `if`'s end up to `end`.
pub fn add_else(mutator: &mut Mutator, kind: Kind, branch: Node, end: usize, body: &str) {
    let source = mutator.source;
    let (indent, line_break) = (source.indent_at(branch.start_byte()), source.line_break());
    let body = indented(source, body, &format!("{indent}{}", indent_step(source, branch)));
    let own = mutator.text(branch);
    let text = match mutator.templates.has_braces {
        true if own.ends_with('}') => format!("{own} else {{{line_break}{body}{indent}}}"),
        true => format!("{own}{line_break}{indent}else {{{line_break}{body}{indent}}}"),
        false => format!("{own}{line_break}{indent}else:{line_break}{}", body.trim_end()),
    };
    mutator.offer(kind, [Edit::replace(branch.start_byte()..end, text)]);
}

fn the_other_way(mutator: &mut Mutator, branch: Node) {
    let body = branch.child_by_field_name("consequence").map(body_of).unwrap_or_default();
    let Some((target, value)) = body.first().and_then(|&first| assignment_in(first)) else {
        return;
    };
    if syntax::is_place(value) && body.len() <= 2 {
        let (target, value) = (mutator.text(target), mutator.text(value));
        let back = terminated(mutator.source, &format!("{value} = {target}"));
        add_else(mutator, ADD_ELSE_REVERSE_COPY, branch, branch.end_byte(), &back);
        let emptied = terminated(mutator.source, &format!("{target} = 0"));
        add_else(
            mutator,
            ADD_ELSE_REVERSE_COPY.plus(costs::SECOND_CHOICE),
            branch,
            branch.end_byte(),
            &format!("{back}\n{emptied}"),
        );
    }
}

fn without_else(mutator: &mut Mutator, branch: Node, other: Node) {
    let source = mutator.source;
    let Some(then) = branch.child_by_field_name("consequence") else { return };
    if other.kind() == "elif_clause" {
        mutator.offer(
            DROP_ELSE,
            [Edit::replace(other.start_byte()..other.start_byte() + "elif".len(), "if")],
        );
    } else if other.kind() == "if_statement" {
        let between = source.text()[then.end_byte()..other.start_byte()].replacen("else ", "", 1);
        let kept = &source.text()[branch.start_byte()..then.end_byte()];
        mutator.offer(
            DROP_ELSE,
            [Edit::replace(branch.start_byte()..other.start_byte(), format!("{kept}{between}"))],
        );
    } else if let body @ [_, ..] = &body_of(other)[..]
        && !body.iter().any(|&one| syntax::is_declaration(one))
        && descendants(branch).len() < LARGEST_IF
    {
        let dropped = Edit::replace(then.end_byte()..branch.end_byte(), "");
        mutator.offer(DROP_ELSE, [dropped, Gap::After(branch).fill(source, &lifted(source, body))]);
    }
}
