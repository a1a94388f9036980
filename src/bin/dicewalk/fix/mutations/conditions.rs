//! A test that is the wrong way round, or lacks a part.

use itertools::Itertools;
use tree_sitter::Node;

use super::Mutator;
use crate::source::syntax::{self, descendants, is_ordering, operands};

kinds! {
    /// Outside Python, a chain compares a truth value with a number.
    /// C++: `if (0 <= x < n) y++;` → `if (0 <= x && x < n) y++;`
    UNCHAIN_COMPARISON = "unchain-comparison";
    /// Python: `if not f(x): a = 1` → `if f(x): a = 1`
    DROP_NOT = "drop-not";
    /// Python: `if f(x): a = 1` → `if not f(x): a = 1`
    ADD_NOT = "add-not";
    /// Python: `if x or y: a = 1` → `if not (x or y): a = 1`
    NEGATE_TEST = "negate-test";
    /// A test of bounds that has left one out.
    /// Python: `if x < 0 or y >= m: a = 1` → `if x < 0 or y >= m or y < 0: a = 1`
    ADD_BOUND = "add-bound";
}

pub fn offer(mutator: &mut Mutator, node: Node) {
    unchained(mutator, node);
    if let Some(test) = syntax::test_of(node)
        && !syntax::is_loop(node)
    {
        negated(mutator, test);
        one_more_bound(mutator, test);
    }
}

fn unchained(mutator: &mut Mutator, node: Node) {
    if let Some([left, second, _]) = operands(node)
        && let Some([_, first, middle]) = operands(left)
        && is_ordering(first)
        && is_ordering(second)
    {
        mutator.replace(UNCHAIN_COMPARISON, middle, format!("{0} && {0}", mutator.text(middle)));
    }
}

fn negated(mutator: &mut Mutator, test: Node) {
    let (not, own) = (mutator.templates.not(), mutator.text(test));
    for term in descendants(test) {
        if let Some(rest) = mutator.text(term).strip_prefix(not)
            && term.named_child_count() == 1
        {
            mutator.replace(DROP_NOT, term, rest);
        }
    }
    if syntax::is_place(test) || syntax::is_call(test) || test.kind() == "parenthesized_expression"
    {
        mutator.replace(ADD_NOT, test, format!("{not}{own}"));
    } else {
        mutator.replace(NEGATE_TEST, test, format!("{not}({own})"));
    }
}

/// Each subject of the test is offered each of its limits, and the like of them.
fn one_more_bound(mutator: &mut Mutator, test: Node) {
    let operations = Vec::from_iter(
        descendants(test).into_iter().filter_map(|node| Some((node, operands(node)?))),
    );
    let (or, and) = (mutator.templates.or(), mutator.templates.and());
    let has_an_or = operations.iter().any(|&(_, [_, operator, _])| mutator.text(operator) == or);
    let joiner = if has_an_or { or } else { and };
    let bounds = Vec::from_iter(
        operations.into_iter().filter(|&(_, [_, operator, _])| is_ordering(operator)),
    );
    let [_, .., (last, _)] = bounds[..] else { return };

    let subjects = Vec::from_iter(bounds.iter().map(|&(_, [left, ..])| mutator.text(left)).dedup());
    for (_, [_, operator, limit]) in bounds {
        for (limit, subject) in limits_like(mutator, limit).iter().cartesian_product(&subjects) {
            let term = format!("{subject} {} {limit}", mutator.text(operator));
            if !mutator.text(test).contains(&term) {
                mutator.replace(ADD_BOUND, last, format!("{} {joiner} {term}", mutator.text(last)));
            }
        }
    }
}

/// For `n - 1`: `m - 1`, and itself.
fn limits_like(mutator: &Mutator, limit: Node) -> Vec<String> {
    let own = mutator.text(limit);
    let mut all = Vec::new();
    if let Some(name) = descendants(limit).into_iter().find(|&part| syntax::is_name(part)) {
        let name = mutator.text(name);
        all.extend(
            mutator.names.related_to(name).into_iter().map(|other| own.replacen(name, other, 1)),
        );
    }
    all.push(own.into());
    all
}
