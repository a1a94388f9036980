//! A case that has no branch, or a branch that should not be one.

use itertools::Itertools;
use tree_sitter::Node;

use super::branches::{add_else, alternative, has_no_else};
use super::functions::parameter_names;
use super::layout::{Gap, body_of, gaps, guarded, lifted, terminated};
use super::texts::messages;
use super::{Mutator, costs};
use crate::source::Edit;
use crate::source::syntax::{self, descendants, parts};

kinds! {
    /// Python: `def h(a):\n  return False` → `def h(a):\n  if a == 1:\n    return False\n  return False`
    ADD_BASE_CASE = "add-base-case", cost 14,
        "This gives one value a case of its own.", "값 하나를 따로 처리합니다.";
    /// The program prints nothing when the test fails.
    /// Python: `if x:\n  print("Yes")` → `if x:\n  print("Yes")\nelse:\n  print("Not Found")`
    ADD_ELSE_PRINT = "add-else-print", cost 12,
        "This prints something in the remaining case.", "나머지 경우에도 출력합니다.";
    /// For a value that counts from 1, a remainder of 0 should be `n`.
    /// C++: `x = y % n;` → `x = y % n;\nif (x == 0) x = n;`
    REMAINDER_FROM_ONE = "remainder-from-one", cost 13,
        "This counts the remainder from 1, and not from 0.", "나머지를 0이 아니라 1부터 셉니다.";
    /// Python: `if x:\n  a = 1` → `a = 1`
    DROP_IF = "drop-if", cost 12,
        "This treats the case like the others.", "이 경우를 따로 나누지 않습니다.";
    /// Python: `a = x if y else 1` → `a = x`
    DROP_CHOICE = "drop-choice", cost 14,
        "This treats the case like the others.", "이 경우를 따로 나누지 않습니다.";
    /// Python: `if x > n:\n  x -= n` → `while x > n:\n  x -= n`
    IF_TO_WHILE = "if-to-while", cost 8,
        "This repeats the step for as long as the test holds.", "조건이 참인 동안 반복합니다.";
    /// C++: `if (x); y++;` → `if (x) y++;`
    STRAY_SEMICOLON = "stray-semicolon", cost 6,
        "This removes a semicolon that was the whole body.",
        "본문을 끝내 버리던 세미콜론을 지웁니다.";
    /// C++: `if (x) y++; n++;` → `if (x) { y++; n++; }`
    ADD_BRACES = "add-braces", cost 9,
        "This adds braces, without which only one statement is in the body.",
        "중괄호를 넣습니다. 없으면 첫 문장만 본문에 들어갑니다.";
}

const MOST_PARAMETERS: usize = 2;
const MOST_RESULTS: usize = 3;

pub fn offer(mutator: &mut Mutator, node: Node) {
    if syntax::is_function(node) {
        base_cases(mutator, node);
    }
    if node.kind() == "if_statement" {
        other_message(mutator, node);
        unconditional(mutator, node);
    }
    if node.kind() == "if_statement" || syntax::is_loop(node) {
        bare_body(mutator, node);
    }
    if matches!(node.kind(), "conditional_expression" | "ternary_expression") {
        for side in parts(node).into_iter().filter(|&side| !is_the_test(node, side)) {
            mutator.remove(DROP_CHOICE, Edit::replace(node.byte_range(), mutator.text(side)));
        }
    }
    if let Some((target, value)) = syntax::assignment_in(node)
        && let Some([_, operator, modulus]) = syntax::operands(value)
        && operator.kind() == "%"
        && syntax::is_statement(node)
    {
        let name = mutator.text(target);
        let (test, change) =
            (mutator.joined(name, "==", "0"), mutator.joined(name, "=", mutator.text(modulus)));
        mutator.insert(
            REMAINDER_FROM_ONE,
            Gap::After(node),
            &guarded(mutator.source, node, &test, &change),
        );
    }
}

fn is_the_test(choice: Node, part: Node) -> bool {
    syntax::test_of(choice)
        .is_some_and(|test| syntax::covers(&part.byte_range(), &test.byte_range()))
}

fn base_cases(mutator: &mut Mutator, function: Node) {
    let Some(body) = function.child_by_field_name("body") else { return };
    let Some(&gap) = gaps(body).first() else { return };
    let returns = descendants(body).into_iter().filter(|one| one.kind() == "return_statement");
    let is_constant = |one: &Node| !descendants(*one).into_iter().any(syntax::is_name);
    let mut results = Vec::from_iter(returns.filter(is_constant).map(|one| mutator.text(one)));
    if mutator.source.field(function, "type").contains("int") {
        results.extend(["return 0;", "return 1;"]);
    }
    let is_a_number = |&name: &Node| mutator.names.is_a_number(mutator.source, name);
    let names = Vec::from_iter(parameter_names(function).into_iter().filter(is_a_number));
    for name in names.into_iter().take(MOST_PARAMETERS) {
        let cases = ["1", "0"]
            .into_iter()
            .cartesian_product(Vec::from_iter(results.iter().unique().take(MOST_RESULTS)));
        for (value, result) in cases {
            let test = mutator.joined(mutator.text(name), "==", value);
            mutator.insert(ADD_BASE_CASE, gap, &guarded(mutator.source, function, &test, result));
        }
    }
}

/// Adds an `else` that repeats the chain's last print with another message.
fn other_message(mutator: &mut Mutator, branch: Node) {
    let source = mutator.source;
    let is_inside_a_chain =
        branch.parent().is_some_and(|parent| syntax::statements(parent).is_empty());
    let print = descendants(branch).into_iter().rfind(|&one| source.is_a_print(one));
    let Some(print) =
        print.and_then(syntax::statement_of).filter(|_| has_no_else(branch) && !is_inside_a_chain)
    else {
        return;
    };
    let Ok(string) =
        descendants(print).into_iter().filter(|&one| syntax::is_string(one)).exactly_one()
    else {
        return;
    };
    let end = if mutator.text(string).contains(r"\n") { r"\n" } else { "" };
    if mutator.text(string).contains('%') {
        return;
    }
    for message in messages(mutator) {
        let edit = Edit::replace(string.byte_range(), format!("\"{message}{end}\""));
        let text = Edit::apply([&edit], source.text(), print.byte_range());
        let kind = ADD_ELSE_PRINT.plus_if(mutator.text(branch).contains(message), costs::LOOSE_FIT);
        add_else(mutator, kind, branch, branch.end_byte(), &terminated(source, &text));
    }
}

fn unconditional(mutator: &mut Mutator, branch: Node) {
    let source = mutator.source;
    let body = branch.child_by_field_name("consequence").map(body_of).unwrap_or_default();
    let is_in_a_block = branch.parent().is_some_and(|block| !syntax::statements(block).is_empty());
    if body.is_empty() || alternative(branch).is_some() || !is_in_a_block {
        return;
    }
    if !body.iter().any(|&one| syntax::is_declaration(one)) {
        let between = [source.line_break(), source.indent_at(branch.start_byte())].concat();
        mutator.remove(
            DROP_IF,
            Edit::replace(branch.byte_range(), lifted(source, &body).replace('\n', &between)),
        );
    }
    let tested = syntax::test_of(branch).map(descendants).unwrap_or_default();
    let changes_its_test = body.iter().any(|&one| {
        let first = descendants(one).into_iter().find(|&part| syntax::is_name(part));
        first
            .is_some_and(|name| tested.iter().any(|&part| mutator.text(part) == mutator.text(name)))
    });
    if changes_its_test {
        let text = mutator.text(branch).replacen("if", "while", 1);
        mutator.replace(IF_TO_WHILE, branch, text);
    }
}

/// The edit covers the body and the next statement, so that the two are built as one.
fn bare_body(mutator: &mut Mutator, head: Node) {
    let Some(body) = syntax::first_field(head, &["consequence", "body"]) else { return };
    let is_the_end = body.end_byte() == head.end_byte() && mutator.templates.has_braces;
    let next = std::iter::successors(head.next_named_sibling(), Node::next_named_sibling)
        .find(|one| !one.is_extra());
    let Some(next) = next.filter(|_| is_the_end && !syntax::is_block(body)) else { return };
    let (own, text) = (mutator.text(body), mutator.source.text());
    let rest = &text[body.end_byte()..next.end_byte()];
    let span = body.start_byte()..next.end_byte();
    if own == ";" {
        mutator.offer(STRAY_SEMICOLON, [Edit::replace(span, rest)]);
    } else if syntax::is_statement(next) && !syntax::is_declaration(next) {
        let source = mutator.source;
        let is_indented_alike = source.indent_at(body.start_byte())
            == source.indent_at(next.start_byte())
            && (source.begins_its_line(body) || !source.begins_its_line(next));
        if is_indented_alike {
            mutator.offer(ADD_BRACES, [Edit::replace(span, format!("{{ {own}{rest} }}"))]);
        }
    }
}
