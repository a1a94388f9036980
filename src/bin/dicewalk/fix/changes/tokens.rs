//! Another number, string or operator; off by one; a term too many or too few.

use tree_sitter::Node;

use super::{Draft, Leads};
use crate::source::syntax::{self, ancestors, descendants, is_ordering, operands, parts};
use crate::source::{Edit, is_string};

/// Each operator, and what it may stand for.
const OPERATORS: &[(&str, &[(&str, i32)])] = &[
    ("<", &[("<=", 9), (">", 12), (">=", 12), ("==", 15), ("!=", 16)]),
    ("<=", &[("<", 9), (">=", 12), (">", 12), ("==", 15)]),
    (">", &[(">=", 9), ("<", 12), ("<=", 12), ("==", 15), ("!=", 14)]),
    (">=", &[(">", 9), ("<=", 12), ("<", 12), ("==", 15)]),
    ("==", &[("!=", 9), ("<", 16), (">", 15), ("<=", 16), (">=", 16)]),
    ("!=", &[("==", 9), ("<", 16), (">", 16)]),
    ("===", &[("!==", 9), ("==", 10)]),
    ("!==", &[("===", 9), ("!=", 10)]),
    ("&&", &[("||", 10)]),
    ("||", &[("&&", 10)]),
    ("and", &[("or", 10)]),
    ("or", &[("and", 10)]),
    ("&", &[("|", 12), ("and", 12)]),
    ("|", &[("&", 12), ("or", 12)]),
    ("+", &[("-", 10)]),
    ("-", &[("+", 10)]),
    ("*", &[("+", 15)]),
    ("/", &[("%", 14)]),
    ("//", &[("%", 14)]),
    ("%", &[("/", 15)]),
    ("+=", &[("-=", 10), ("=", 11)]),
    ("-=", &[("+=", 10), ("=", 12)]),
    ("++", &[("--", 10)]),
    ("--", &[("++", 10)]),
];

pub fn offer(draft: &mut Draft, node: Node, leads: &Leads) {
    another_number(draft, node, leads);
    another_string(draft, node);
    another_operator(draft, node);
    off_by_one(draft, node);
    another_word(draft, node);
    if let Some([left, operator, right]) = operands(node) {
        fewer_terms(draft, node, [left, operator, right]);
        unchained(draft, [left, operator, right]);
    }
    if let Some(test) = syntax::test_of(node).filter(|_| !syntax::is_loop(node)) {
        negated(draft, test);
        one_more_bound(draft, test);
    }
    wrapped(draft, node);
}

/// A conversion that was left off what a call gives, or off what it is given.
fn wrapped(draft: &mut Draft, node: Node) {
    let Some(parent) = node.parent() else { return };
    let is_a_result = syntax::is_call(node) && !syntax::is_statement(parent);
    let is_the_argument =
        syntax::is_place(node) && syntax::is_arguments(parent) && parent.named_child_count() == 1;
    for (rank, wrapper) in
        (0..).zip(draft.phrases.wrappers).filter(|_| is_a_result || is_the_argument)
    {
        let cost = if is_a_result && rank == 0 { 9 } else { 14 };
        draft.replace(cost, node, wrapper.replace("{}", draft.text(node)));
    }
    // A number that is read, though the input has none.
    if is_a_result && draft.names.is_a_number(draft.source, node) {
        draft.take_away(17, Edit::replace(node.byte_range(), "1"));
    }
}

/// `-1` is one number, though most grammars make two nodes of it.
pub fn value_of(draft: &Draft, node: Node) -> Option<i64> {
    let is_a_part = node.parent().is_some_and(|parent| value_of_text(draft, parent).is_some());
    value_of_text(draft, node).filter(|_| !is_a_part)
}

fn value_of_text(draft: &Draft, node: Node) -> Option<i64> {
    let is_numeric = syntax::is_number(node) || node.kind().starts_with("unary_");
    draft.text(node).parse().ok().filter(|value: &i64| is_numeric && value.abs() < 1 << 30)
}

fn another_number(draft: &mut Draft, node: Node, leads: &Leads) {
    let Some(value) = value_of(draft, node) else { return };
    let mut others = vec![(value + 1, 10), (value - 1, 10)];
    match value {
        -1..=1 => others.extend([(-value, 10), (0, 10), (1, 11)]),
        7.. => others.extend(leads.sizes.map(|size| (size + 1, 15))),
        _ => {}
    }
    // A table of steps holds nothing but -1, 0 and 1.
    let neighbours = node.parent().filter(|&list| syntax::is_list(list)).map(parts);
    let is_a_step = neighbours
        .is_some_and(|all| all.iter().all(|&one| matches!(value_of(draft, one), Some(-1..=1))));
    if value < 7 && !is_a_step {
        let is_compared = node.parent().and_then(operands).is_some() && value < 2;
        others.extend((0..=6).map(|other| (other, if is_compared { 15 } else { 11 })));
    }
    for (other, cost) in others {
        let is_odd = if is_a_step { other.abs() > 1 } else { other < 0 };
        draft.replace(cost + if is_odd { 5 } else { 0 }, node, other.to_string());
    }
}

/// Keys, and digits that are compared as text.
fn another_string(draft: &mut Draft, node: Node) {
    let is_a_key = |draft: &Draft, node: Node| {
        (is_string(node) || node.kind().starts_with("char")) && {
            let inner = draft.text(node).trim_matches(['"', '\'']);
            (1..12).contains(&inner.len()) && inner.chars().all(char::is_alphanumeric)
        }
    };
    if let Some(value) =
        value_of(draft, node).filter(|_| node.parent().and_then(operands).is_some())
        && !draft.phrases.wrappers.is_empty()
    {
        draft.replace(16, node, format!("'{value}'"));
    }
    if !is_a_key(draft, node) {
        return;
    }
    let mut keys = Vec::from_iter(
        draft.nodes.iter().filter(|&&other| is_a_key(draft, other)).map(|&other| draft.text(other)),
    );
    keys.sort_unstable();
    keys.dedup();
    keys.into_iter().take(16).for_each(|key| draft.replace(11, node, key));
    if let Ok(number) = draft.text(node).trim_matches(['"', '\'']).parse::<u8>() {
        draft.replace(11, node, number.to_string());
    }
}

fn another_operator(draft: &mut Draft, node: Node) {
    let kind = node.kind();
    let has_an_operator = syntax::is_member(node)
        || ["_operator", "_expression", "assignment"].iter().any(|end| kind.ends_with(end));
    // The `&` of an address and the `*` of a pointer stand for no other.
    if !has_an_operator || kind == "pointer_expression" {
        return;
    }
    let stands_alone = node.parent().is_some_and(|parent| parent.kind() == "expression_statement");
    for token in node.children(&mut node.walk()).filter(|token| !token.is_named()) {
        let others = match draft.text(token) {
            "==" | "===" if stands_alone => &[("=", 7)],
            "=" if stands_alone => &[("+=", 16)][..],
            "=" => &[("==", 8)],
            "." if draft.source.text()[token.end_byte()..].starts_with(' ') => &[(",", 8)],
            "." if !draft.phrases.has_braces => &[(",", 15)],
            "&" if draft.phrases.has_braces => &[("|", 12), ("&&", 12)],
            "|" if draft.phrases.has_braces => &[("&", 12), ("||", 12)],
            own => OPERATORS.iter().find(|(one, _)| *one == own).map_or(&[][..], |(_, all)| all),
        };
        others.iter().for_each(|&(other, cost)| draft.replace(cost, token, other));
    }
}

fn off_by_one(draft: &mut Draft, node: Node) {
    let Some(parent) = node.parent() else { return };
    if !syntax::is_place(node) && !syntax::is_call(node)
        || !draft.names.is_a_number(draft.source, node)
    {
        return;
    }
    let is_a_bound = parent.children(&mut parent.walk()).any(|token| is_ordering(token.kind()));
    let is_a_value = syntax::assignment_parts(parent).is_some_and(|(_, value)| value == node);
    let cost = match () {
        () if syntax::is_an_index(node) => 12,
        () if is_a_bound || parent.kind() == "dimensions_expr" => 13,
        () if syntax::is_arguments(parent) || is_a_value && syntax::is_call(node) => 14,
        () if is_a_value => 18,
        () if operands(parent)
            .is_some_and(|[_, operator, right]| right == node && operator.kind() != ">>") =>
        {
            16
        }
        () => return,
    };
    let space = if draft.source.text().matches(" + ").count() > 1 { " " } else { "" };
    for sign in ['-', '+'] {
        draft.replace(cost, node, format!("{}{space}{sign}{space}1", draft.text(node)));
    }
}

fn another_word(draft: &mut Draft, node: Node) {
    const KEYWORDS: &[&[&str]] = &[&["true", "false"], &["True", "False"]];
    const JUMPS: [&str; 4] = ["continue", "break", "return", "pass"];
    let own = draft.text(node);
    if node.child_count() == 0 {
        let families = KEYWORDS.iter().chain(draft.phrases.lookalikes);
        let others = families.filter(|family| family.contains(&own)).copied().flatten();
        others.for_each(|&other| {
            draft.replace(if other.starts_with("trim") { 8 } else { 11 }, node, other)
        });
    }
    if syntax::is_statement(node)
        && node.named_child_count() == 0
        && JUMPS.contains(&own.trim_end_matches(';'))
    {
        let end = if own.ends_with(';') { ";" } else { "" };
        draft.replace(9, node, format!("continue{end}"));
        draft.replace(10, node, format!("break{end}"));
        draft.replace(12, node, format!("return{end}"));
    } else if matches!(node.kind(), "return_statement") && ancestors(node).any(syntax::is_loop) {
        draft.replace(12, node, format!("continue{}", if own.ends_with(';') { ";" } else { "" }));
    }
}

fn fewer_terms(draft: &mut Draft, whole: Node, [left, operator, right]: [Node; 3]) {
    let is_by_one = draft.text(right) == "1";
    let costs = match draft.text(operator) {
        "+" | "-" if is_by_one => [Some(10), None],
        "+" | "-" => [Some(14), Some(15)],
        "&&" | "||" | "and" | "or" => [Some(14), Some(14)],
        "<<" | "*" | "/" | "%" => [Some(15), None],
        _ => return,
    };
    for (kept, cost) in [left, right].into_iter().zip(costs) {
        let edit = Edit::replace(whole.byte_range(), draft.text(kept));
        match cost {
            Some(cost) if is_by_one => draft.offer(cost, [edit]),
            Some(cost) => draft.take_away(cost, edit),
            None => {}
        }
    }
}

/// `0 <= x < n` means something else outside Python.
fn unchained(draft: &mut Draft, [left, operator, _]: [Node; 3]) {
    if let Some([_, first, middle]) = operands(left)
        && is_ordering(first.kind())
        && is_ordering(operator.kind())
    {
        draft.replace(7, middle, format!("{0} && {0}", draft.text(middle)));
    }
}

fn negated(draft: &mut Draft, test: Node) {
    let (not, own) = (draft.phrases.not(), draft.text(test));
    let terms = descendants(test).into_iter().filter(|&term| draft.text(term).starts_with(not));
    for term in Vec::from_iter(terms.filter(|term| term.named_child_count() == 1)) {
        draft.replace(9, term, &draft.text(term)[not.len()..]);
    }
    let is_one_term =
        syntax::is_place(test) || syntax::is_call(test) || test.kind().starts_with("paren");
    match is_one_term {
        true => draft.replace(10, test, format!("{not}{own}")),
        false => draft.replace(13, test, format!("{not}({own})")),
    }
}

/// A test of bounds that has left one out.
fn one_more_bound(draft: &mut Draft, test: Node) {
    let all = descendants(test);
    let has = |operator: &str| {
        all.iter().filter_map(|&node| operands(node)).any(|[_, own, _]| own.kind() == operator)
    };
    let joiner = if has(draft.phrases.or()) { draft.phrases.or() } else { draft.phrases.and() };
    let bounds = all.iter().filter_map(|&node| Some((node, operands(node)?)));
    let bounds =
        Vec::from_iter(bounds.filter(|(_, [_, operator, _])| is_ordering(operator.kind())));
    let Some(&(last, _)) = bounds.last().filter(|_| bounds.len() > 1) else { return };
    let mut subjects = Vec::from_iter(bounds.iter().map(|(_, [left, ..])| draft.text(*left)));
    subjects.dedup();
    for (_, [_, operator, limit]) in bounds {
        let own = draft.text(limit);
        let first = descendants(limit).into_iter().find(|&part| syntax::is_name(part));
        let kin = first.into_iter().flat_map(|name| {
            let word = draft.text(name);
            draft.names.kin_of(word).into_iter().map(move |other| own.replacen(word, other, 1))
        });
        for limit in Vec::from_iter(kin.chain([own.to_owned()])) {
            for subject in &subjects {
                let term = format!("{subject} {} {limit}", operator.kind());
                if !draft.text(test).contains(&term) {
                    draft.replace(13, last, format!("{} {joiner} {term}", draft.text(last)));
                }
            }
        }
    }
}
