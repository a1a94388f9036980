//! Things in the wrong order.

use itertools::Itertools;
use tree_sitter::Node;

use super::Mutator;
use super::layout::{Gap, indent_step, terminated};
use crate::source::syntax::{self, arguments_of};
use crate::source::{Edit, Source};

kinds! {
    /// Python: `d.sort()` → `d.sort(reverse=True)`
    REVERSE_THE_SORT = "reverse-the-sort", cost 12,
        "This sorts in the other direction.", "정렬 순서를 반대로 바꿉니다.";
    /// A sort key is negated, or a minus sign is dropped.
    /// Python: `d.sort(key=lambda p: p[1])` → `d.sort(key=lambda p: -p[1])`
    FLIP_THE_SIGN = "flip-the-sign", cost 13,
        "This changes the sign.", "부호를 바꿉니다.";
    /// Python: `e = list(f())\nprint(e[0])` → `e = list(f())\ne.sort()\nprint(e[0])`
    ADD_SORT = "add-sort", cost 13,
        "This sorts the items.", "값을 정렬합니다.";
    /// The neighbours of each vertex have to be visited in order.
    /// Python: `while x: g[x].append(y)` → `while x: g[x].append(y)\nfor row in g:\n    row.sort()`
    SORT_EACH_LIST = "sort-each-list", cost 9,
        "This sorts each of the lists in `{name}`.", "`{name}` 안의 리스트를 각각 정렬합니다.";
}

pub fn offer(mutator: &mut Mutator, node: Node) {
    if matches!(syntax::callee(mutator.source, node), "sort" | "sorted") {
        reversed(mutator, node);
    }
    if syntax::is_loop(node) && !syntax::ancestors(node).skip(2).any(syntax::is_loop) {
        sorted_beside(mutator, node);
    }
    if let Some(key) = node.child_by_field_name("body").filter(|_| node.kind() == "lambda") {
        for term in if syntax::is_list(key) { syntax::parts(key) } else { vec![key] } {
            mutator.replace(FLIP_THE_SIGN, term, format!("-{}", mutator.text(term)));
        }
    }
    if let Some(operand) = node.named_child(0).filter(|&operand| !syntax::is_number(operand))
        && matches!(node.kind(), "unary_operator" | "unary_expression")
        && mutator.text(node).starts_with('-')
    {
        mutator.replace(FLIP_THE_SIGN, node, mutator.text(operand));
    }
    if let Some((target, value)) = syntax::assignment_in(node)
        && syntax::is_name(target)
        && (syntax::callee(mutator.source, value) == "list" || value.kind() == "list_comprehension")
    {
        mutator.insert(ADD_SORT, Gap::After(node), &format!("{}.sort()", mutator.text(target)));
    }
}

/// Adds a sort just after a loop that fills a list, or just before one that prints it.
fn sorted_beside(mutator: &mut Mutator, repeat: Node) {
    let source = mutator.source;
    let mut sorts = Vec::new();
    for node in syntax::descendants(repeat) {
        let is_an_element = syntax::is_subscript(node) && !syntax::is_cell(node);
        let is_read_into =
            node.parent().is_some_and(|outer| mutator.text(outer).starts_with("cin"));
        let is_filled = matches!(syntax::callee(source, node), "append" | "add" | "push_back")
            || is_an_element && (is_read_into || syntax::is_field(node, &["left"]));
        let is_printed =
            is_an_element && syntax::ancestors(node).take(4).any(|outer| source.is_a_print(outer));
        if !is_filled && !is_printed {
            continue;
        }
        let name = mutator.text(node).split(['.', '[']).next().unwrap_or("");
        let Some(list) = mutator.names.definition(name, repeat.end_byte()) else { continue };
        let own = &mutator.text(node)[name.len()..];
        let is_nested = syntax::is_call(node) && (own.starts_with('[') || own.starts_with(".get("));
        let row = if source.has_word("row") { "neighbours" } else { "row" };
        let sort = match source.language.name {
            "Python" if is_nested => {
                format!("for {row} in {name}:\n{}{row}.sort()", indent_step(source, repeat))
            }
            "Java" if is_nested => format!(
                "for (java.util.List<Integer> {row} : {name}) if ({row} != null) {row}.sort(null)"
            ),
            "C++" if is_nested => {
                format!("for (auto &{row} : {name}) sort({row}.begin(), {row}.end())")
            }
            "Python" => format!("{name}.sort()"),
            "Java" if is_an_element => format!("java.util.Arrays.sort({name})"),
            "Java" => format!("java.util.Collections.sort({name})"),
            "C++" if list.type_name.contains("vector") => {
                format!("sort({name}.begin(), {name}.end())")
            }
            _ => continue,
        };
        sorts.push((sort, name, is_nested, is_printed));
    }
    let lacks_the_header = source.language.name == "C++" && !includes_algorithm(source);
    let header = lacks_the_header
        .then(|| Edit::insert(0, format!("#include <algorithm>{}", source.line_break())));
    for (sort, name, is_nested, is_printed) in sorts.into_iter().unique() {
        let sort = if source.text().contains("java.util.*") {
            sort.replace("java.util.", "")
        } else {
            sort
        };
        let gap = if is_printed { Gap::Before(repeat) } else { Gap::After(repeat) };
        let statement = gap.fill(source, &terminated(source, &sort));
        let kind = if is_nested { SORT_EACH_LIST } else { ADD_SORT };
        mutator.offer_about(kind, name, header.clone().into_iter().chain([statement]));
    }
}

pub fn includes_algorithm(source: &Source) -> bool {
    source.included_headers().any(|name| matches!(name, "algorithm" | "bits/stdc++.h"))
}

fn reversed(mutator: &mut Mutator, call: Node) {
    let (own, closing) = (mutator.text(call), call.end_byte() - 1..call.end_byte());
    if own.contains("reverse") || !own.ends_with(')') {
        return;
    }
    if !mutator.templates.has_braces {
        let comma = if arguments_of(call).is_empty() { "" } else { ", " };
        mutator.offer(REVERSE_THE_SORT, [Edit::replace(closing, format!("{comma}reverse=True)"))]);
    } else if own.contains(".begin()") {
        mutator.replace(
            REVERSE_THE_SORT,
            call,
            own.replace(".begin()", ".rbegin()").replace(".end()", ".rend()"),
        );
    }
}
