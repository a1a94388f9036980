//! A value is worked out in a new variable, and the code after it goes on with the old one.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::functions::targets_in;
use super::{Mutator, costs, makes_it_pointless};
use crate::source::Edit;
use crate::source::syntax::{self, descendants, is_name};

kinds! {
    /// The name is replaced wherever the rest of the block reads it.
    /// Python: `y += 1\nprint(n, d[n])` → `y += 1\nprint(y, d[y])`
    STALE_NAME = "stale-name", cost 14,
        "This uses another value in place of `{name}`.", "`{name}` 자리에 다른 값을 씁니다.";
}

/// A single use is covered by the kinds that change one name.
const FEWEST_USES: usize = 2;
/// A name that is read more often than this is no slip.
const MOST_USES: usize = 6;

pub fn offer(mutator: &mut Mutator, node: Node) {
    let statements = syntax::statements(node);
    let mut changed_later = BTreeSet::new();
    for (index, &statement) in statements.iter().enumerate().rev() {
        let rest = &statements[index + 1..];
        let targets = targets_in(statement).into_iter().filter(|&target| is_name(target));
        for new in Vec::from_iter(targets.map(|target| mutator.text(target))) {
            if changed_later.insert(new) && !syntax::is_function(statement) {
                offer_renames(mutator, new, rest);
            }
        }
    }
}

/// The places at which the statements read each name.
fn reads<'a, 'b>(
    mutator: &Mutator<'a>,
    statements: &[Node<'b>],
) -> BTreeMap<&'a str, Vec<Node<'b>>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for &statement in statements {
        let targets = targets_in(statement);
        for node in descendants(statement) {
            if is_name(node) && !targets.contains(&node) {
                all.entry(mutator.text(node)).or_default().push(node);
            }
        }
    }
    all
}

fn offer_renames(mutator: &mut Mutator, new: &str, rest: &[Node]) {
    for (old, uses) in reads(mutator, rest) {
        let edits = Vec::from_iter(uses.iter().map(|name| Edit::replace(name.byte_range(), new)));
        let makes_sense = |edit: &Edit| {
            mutator.names.are_in_scope(edit) && !makes_it_pointless(mutator.source, edit)
        };
        if old != new
            && (FEWEST_USES..=MOST_USES).contains(&uses.len())
            && mutator.names.are_alike(old, new)
            && edits.iter().all(makes_sense)
        {
            let is_unrelated = !mutator.names.related_to(old).contains(new);
            let kind = STALE_NAME.plus_if(is_unrelated, costs::LOOSE_FIT);
            mutator.offer_at_each_about(kind, old, edits);
        }
    }
}
