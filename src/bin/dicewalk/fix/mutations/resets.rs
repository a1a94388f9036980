//! State that is left over from a loop's last turn, or is never brought up to date.

use itertools::Itertools;
use tree_sitter::Node;

use super::layout::{Gap, body_of, lifted, terminated};
use super::names::scope_of;
use super::{Mutator, costs};
use crate::source::Edit;
use crate::source::syntax::{self, ancestors, descendants, is_name, statements};

kinds! {
    /// Python: `a = 0\nwhile x:\n  a += 1` → `a = 0\nwhile x:\n  a = 0\n  a += 1`
    RESET_EACH_TIME = "reset-each-time", cost 16,
        "This resets `{name}` at each turn of the loop.",
        "반복할 때마다 `{name}`의 값을 초기화합니다.";
    /// A loop handles each group when the next one begins, and so misses the last.
    /// Python: `while x:\n  if y:\n    n = max(n, x)` → `while x:\n  if y:\n    n = max(n, x)\nn = max(n, x)`
    REPEAT_AFTER_THE_LOOP = "repeat-after-the-loop", cost 13,
        "This does the step once more after the loop.", "반복이 끝난 뒤에 한 번 더 처리합니다.";
    /// C++: `char s[9]; for (x = 0; x < n; x++) s[x] = y;` → `char s[9]; for (x = 0; x < n; x++) s[x] = y; s[x] = '\\0';`
    END_THE_STRING = "end-the-string", cost 12,
        "This ends the string with `'\\0'`.", "문자열 끝에 `'\\0'`을 넣습니다.";
    /// Python: `a = 0, 0` → `a = x, y`
    START_AS_READ = "start-as-read", cost 10,
        "This takes the start from the input.", "입력으로 받은 위치에서 시작합니다.";
}

/// How many of a loop's statements are tried again after it.
const MOST_STATEMENTS: usize = 4;

pub fn offer(mutator: &mut Mutator, node: Node) {
    if let Some(body) = node.child_by_field_name("body").filter(|_| syntax::is_loop(node)) {
        reset(mutator, node, body);
        if node.parent().is_some_and(|block| !statements(block).is_empty()) {
            repeat_after(mutator, node, body);
            end_the_string(mutator, node, body);
        }
    }
    start_as_read(mutator, node);
}

/// Offers to reset each variable that has a value before the loop, and that the loop may change.
fn reset(mutator: &mut Mutator, repeat: Node, body: Node) {
    let Some(&first) = body_of(body).first() else { return };
    let source = mutator.source;
    let is_visible =
        |name: &Node| mutator.names.definition(mutator.text(*name), first.start_byte()).is_some();
    let defines = |node: &&Node| is_name(**node) || syntax::assignment_parts(**node).is_some();
    let before = mutator.nodes.iter().take_while(|node| **node != repeat).filter(defines);
    let own_function = syntax::function_of(repeat);
    let is_of_the_loop = |node: &&Node| {
        let name = syntax::assignment_parts(**node).map_or(**node, |(target, _)| target);
        mutator.text(body).contains(mutator.text(name))
            || mutator.names.is_global(mutator.text(name))
    };
    let before = before.filter(is_of_the_loop).filter(|&&node| {
        let function = syntax::function_of(node);
        let is_a_counter = syntax::statement_of(node).is_some_and(syntax::is_loop)
            || ancestors(node).nth(1).is_some_and(|outer| outer.kind() == "for_statement");
        (function.is_none() || function == own_function) && !is_a_counter
    });
    let mut resets = Vec::new();
    for &node in before {
        if let Some((target, value)) = syntax::assignment_parts(node)
            .filter(|(target, _)| is_name(*target) && is_visible(target))
        {
            let reads =
                ["input", "read", "next"].iter().any(|word| mutator.text(value).contains(word));
            if !reads && !mutator.text(value).starts_with('{') {
                resets.push((
                    mutator.text(target),
                    mutator.joined(mutator.text(target), "=", mutator.text(value)),
                ));
            }
        } else if is_name(node) && scope_of(source, node).is_some() && is_visible(&node) {
            resets.extend(reset_of(mutator, node).map(|text| (mutator.text(node), text)));
        }
    }
    for (name, text) in resets.into_iter().rev().unique_by(|&(name, _)| name) {
        if may_change(mutator, body, name) {
            let statement = terminated(source, &text);
            mutator.offer_about(
                RESET_EACH_TIME,
                name,
                [Gap::Before(first).fill(source, &statement)],
            );
        }
    }
}

/// The statement that resets a variable that was declared with no initial value.
fn reset_of(mutator: &Mutator, variable: Node) -> Option<String> {
    let (name, type_name) =
        (mutator.text(variable), mutator.names.type_of(mutator.source, variable));
    let is_an_array = variable.parent().is_some_and(|parent| parent.kind() == "array_declarator");
    let is_a_container =
        ["vector", "map", "set", "deque", "string"].iter().any(|word| type_name.contains(word));
    if is_an_array {
        let can_use_memset = ["string.h", "cstring", "stdc++"]
            .iter()
            .any(|word| mutator.source.text().contains(word));
        (can_use_memset && !is_a_container).then(|| format!("memset({name}, 0, sizeof({name}))"))
    } else if is_a_container {
        Some(format!("{name}.clear()"))
    } else {
        let is_a_number =
            !type_name.is_empty() && mutator.names.is_a_number(mutator.source, variable);
        is_a_number.then(|| mutator.joined(name, "=", "0"))
    }
}

/// Whether a statement in the loop, or for a global in another function, may change a variable.
fn may_change(mutator: &Mutator, body: Node, name: &str) -> bool {
    let begins_with_it = |node: Node| {
        let rest = mutator.text(node).trim_start_matches(['+', '-']).strip_prefix(name);
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    };
    let is_in_another_function = |node: Node| {
        syntax::function_of(node).is_some_and(|own| Some(own) != syntax::function_of(body))
    };
    let changes_it = |&node: &Node| {
        node.kind() == "expression_statement"
            && begins_with_it(node)
            && (syntax::covers(&body.byte_range(), &node.byte_range())
                || mutator.names.is_global(name) && is_in_another_function(node))
    };
    mutator.nodes.iter().any(changes_it)
}

fn repeat_after(mutator: &mut Mutator, repeat: Node, body: Node) {
    let source = mutator.source;
    let is_in_a_branch =
        |&one: &Node| ancestors(one).take_while(|&outer| outer != repeat).any(syntax::is_branching);
    let ends_a_group = |&one: &Node| {
        let takes_the_best = one.kind() == "if_statement"
            && descendants(one).into_iter().filter(|&part| syntax::is_statement(part)).count() == 2;
        let has_a_call = one.kind() == "expression_statement"
            && descendants(one)
                .into_iter()
                .any(|part| syntax::is_call(part) || syntax::update_parts(part).is_some());
        takes_the_best || has_a_call
    };
    for statement in descendants(body)
        .into_iter()
        .filter(is_in_a_branch)
        .filter(ends_a_group)
        .take(MOST_STATEMENTS)
    {
        mutator.offer(
            REPEAT_AFTER_THE_LOOP,
            [Gap::After(repeat).fill(source, &lifted(source, &[statement]))],
        );
    }
}

fn end_the_string(mutator: &mut Mutator, repeat: Node, body: Node) {
    for (target, _) in descendants(body).into_iter().filter_map(syntax::assignment_parts) {
        let is_a_character = mutator.source.language.has_undefined_behaviour
            && syntax::is_subscript(target)
            && mutator.names.type_of(mutator.source, target) == "char";
        if is_a_character {
            let end = mutator.text(target).replace("++", "");
            mutator.insert(END_THE_STRING, Gap::After(repeat), &mutator.joined(&end, "=", r"'\0'"));
        }
    }
}

/// Replaces `0, 0` with two variables that are read side by side, as a start position is.
fn start_as_read(mutator: &mut Mutator, pair: Node) {
    let zeros = syntax::parts(pair);
    if !syntax::is_list(pair)
        || zeros.len() != 2
        || zeros.iter().any(|&zero| mutator.text(zero) != "0")
    {
        return;
    }
    let lists = mutator
        .nodes
        .iter()
        .filter(|&&list| list.kind() == "pattern_list" && list.end_byte() < pair.start_byte());
    let neighbours = lists.flat_map(|&list| syntax::parts(list).into_iter().tuple_windows());
    for (row, column) in Vec::from_iter(neighbours) {
        let names = [row, column].map(|name| mutator.text(name));
        let is_in_use = !names.iter().all(|name| mutator.names.is_unused(name));
        let edits =
            zeros.iter().zip(names).map(|(zero, name)| Edit::replace(zero.byte_range(), name));
        mutator.offer(START_AS_READ.plus_if(is_in_use, costs::UNRELATED_NAMES), edits);
    }
}
