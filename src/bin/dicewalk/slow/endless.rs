//! Finds the loop that a stopped run was stuck in, and what its code says of whether it can end.

use regex_lite::Regex;
use tree_sitter::Node;

use super::repeats::{self, Repeat};
use super::variables::definitions;
use super::{first_line_of, hottest};
use crate::source::syntax::{self, callee, descendants};
use crate::source::{Place, Profile, Source};

/// A loop that has gone round this often since it was entered may be stuck.
const MANY_ROUNDS: u64 = 10_000;

#[derive(Clone)]
pub struct StuckLoop {
    pub place: Place,
    /// A large number in the source can keep the loop busy, however small the input is.
    pub has_a_large_constant: bool,
}

/// Returns `None` unless the loop is of a kind that can go on for ever.
pub fn stuck_loop(profile: &Profile) -> Option<StuckLoop> {
    let (source, around) = (profile.source, repeats::around(profile, hottest(profile)?.node));
    let busiest = around.into_iter().max_by_key(Repeat::rounds_per_entry)?;
    let is_stuck = !profile.is_finished
        && busiest.rounds_per_entry() >= MANY_ROUNDS
        && may_be_endless(source, busiest.node);
    is_stuck.then(|| StuckLoop {
        place: first_line_of(source, busiest.node),
        has_a_large_constant: has_a_large_constant(source, busiest.node),
    })
}

/// A loop over a collection ends, and so does one that counts to a bound, unless its body interferes.
pub fn may_be_endless(source: &Source, node: Node) -> bool {
    let collection = syntax::first_field(node, &["right", "value"]);
    let Some(limit) = collection.or(syntax::test_of(node)) else { return syntax::is_loop(node) };
    let names = names_in(source, limit);
    let interferes = |inner: Node| {
        let grows = matches!(callee(source, inner), "append" | "add" | "push" | "push_back");
        let changed = match inner.kind() {
            "update_expression" | "assignment_expression" => inner.named_child(0),
            _ => syntax::receiver(inner).filter(|_| grows),
        };
        changed.is_some_and(|changed| names.contains(&source.text_of(changed)))
    };
    let body = node.child_by_field_name("body").map(descendants).unwrap_or_default();
    body.into_iter().any(interferes)
        || collection.is_none() && !counts_to_its_bound(source, node, limit)
}

fn counts_to_its_bound(source: &Source, node: Node, test: Node) -> bool {
    let update = syntax::first_field(node, &["update", "increment"]);
    let Some(([counter, comparison, _], update)) = syntax::operands(test).zip(update) else {
        return false;
    };
    let sign = if matches!(comparison.kind(), "<" | "<=") { '+' } else { '-' };
    // A counter with no sign never gets below 0.
    let start = source.field(node, "initializer");
    let wraps_round = sign == '-' && (start.contains("size_t") || start.contains("unsigned"));
    syntax::is_ordering(comparison)
        && source.text_of(update).contains(sign)
        && names_in(source, update).contains(&source.text_of(counter))
        && !wraps_round
}

/// Looks in the loop, and in what its variables are set to. The length of an array does not count.
pub fn has_a_large_constant(source: &Source, node: Node) -> bool {
    let large = Regex::new(r"\d{5}|\d_\d|\de\d|\d *(\*\*|<<)|MAX|maxsize|pow\(")
        .expect("the pattern is a constant");
    let values = names_in(source, node).into_iter().flat_map(|name| definitions(source, name));
    let macros = source
        .nodes_of("preproc_def")
        .filter(|&one| source.text_of(node).contains(source.field(one, "name")));
    let mut texts = values.chain(macros).map(|value| source.text_of(value));
    large.is_match(source.text_of(node))
        || texts.any(|text| !text.contains('[') && large.is_match(text))
}

fn names_in<'a>(source: &'a Source, node: Node) -> Vec<&'a str> {
    let names = descendants(node).into_iter().filter(|&part| syntax::is_name(part));
    names.map(|name| source.text_of(name)).collect()
}
