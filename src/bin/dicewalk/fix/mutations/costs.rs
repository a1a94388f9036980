//! What each mutation costs: how unlikely it is as the slip. 10 is an everyday slip, and 20 is
//! far-fetched. The search tries the cheap ones first, and of two fixes it gives the cheaper.
//!
//! `frequencies.rs` gives the cost of each kind that was the author's own fix five times, or was
//! offered 4,000 times, in 4,673 real programs. The rarer kinds' costs are judged.

/// For a kind that has no row yet: tried on the first pass, but after the everyday slips.
const UNLISTED: i32 = 13;

const BY_KIND: &[(&str, i32)] = &[
    // literals.rs
    ("next-number", 10),
    ("other-step", 16),
    ("small-number", 16),
    ("largest-size", 15),
    ("other-number", 12),
    ("larger-number", 11),
    ("extreme-start", 12),
    ("other-key", 12),
    ("string-to-number", 11),
    ("number-to-string", 17),
    ("lookalike-word", 11),
    ("pop-the-first", 11),
    ("trim-before-split", 8),
    ("to-continue", 7),
    ("to-break", 10),
    ("to-return", 12),
    ("return-to-continue", 12),
    // operators.rs
    ("compare-to-assign", 4),
    ("assign-to-compare", 9),
    ("dot-to-comma", 8),
    ("boundary", 5),
    ("negate-equality", 10),
    ("loose-equality", 10),
    ("and-or", 9),
    ("plus-minus", 12),
    ("drop-one", 7),
    ("plain-assignment", 13),
    ("reverse-comparison", 11),
    ("bitwise", 12),
    ("index-off-by-one", 14),
    ("bound-off-by-one", 16),
    ("argument-off-by-one", 10),
    ("drop-term", 10),
    ("other-arithmetic", 15),
    ("other-comparison", 13),
    ("add-assignment", 14),
    ("operand-off-by-one", 13),
    ("value-off-by-one", 10),
    // conditions.rs
    ("unchain-comparison", 7),
    ("drop-not", 9),
    ("add-not", 10),
    ("negate-test", 16),
    ("add-bound", 16),
    ("add-lower-bound", 15),
    ("add-special-value", 14),
    ("add-known-test", 16),
    ("add-unseen-test", 14),
    ("comma-to-and", 7),
    ("repeat-the-subject", 7),
    // variables.rs
    ("misspelt-name", 16),
    ("missing-split", 17),
    ("related-name", 14),
    ("other-field", 11),
    ("shallower-array", 11),
    ("unused-value", 14),
    ("assign-undefined-name", 23),
    ("undefined-name", 19),
    ("other-name", 17),
    ("assign-zero", 11),
    ("conversion", 20),
    ("other-value", 16),
    ("words-to-numbers", 9),
    ("number-to-name", 14),
    ("drop-a-read", 17),
    ("name-to-number", 19),
    ("other-argument", 17),
    // stale_names.rs
    ("stale-name", 14),
    ("stale-position", 12),
    // swaps.rs
    ("swap-items", 12),
    ("swap-indices", 12),
    ("swap-sides", 11),
    ("swap-names", 16),
    ("swap-between-twins", 13),
    ("swap-indices-everywhere", 11),
    ("reverse-transfer", 13),
    ("swap-bounds-everywhere", 16),
    ("swap-numbers-between-twins", 14),
    ("swap-branches", 14),
    ("swap-operands", 12),
    ("reorder-cycle", 15),
    // moves.rs
    ("move-statement", 15),
    ("move-out-after", 13),
    ("move-into-block", 15),
    ("move-rest-into-block", 18),
    ("move-rest-out", 18),
    ("delete-print", 6),
    ("delete-statement", 11),
    ("move-out-before", 16),
    ("declare-later", 13),
    ("delete-block", 10),
    // insertions.rs
    ("add-case-break", 8),
    ("clear-cell", 9),
    ("add-reverse-copy", 10),
    ("add-pasted-line", 13),
    ("add-other-axis", 11),
    ("add-missing-link", 18),
    ("store-next-value", 18),
    ("add-step", 16),
    ("add-continue", 16),
    ("add-return", 13),
    ("clear-variable", 13),
    ("add-break", 14),
    // branches.rs
    ("add-else-if", 7),
    ("add-else", 13),
    ("add-else-reverse-copy", 12),
    ("add-else-jump", 17),
    ("drop-else", 10),
    // prints.rs
    ("drop-print-argument", 9),
    ("separator-to-line-end", 10),
    ("plain-format", 11),
    ("add-flush", 11),
    ("add-line-end", 11),
    ("empty-to-space", 5),
    ("print-one-element", 12),
    ("print-each-on-a-line", 13),
    ("print-as-integer", 11),
    ("line-end-to-space", 15),
    // structures.rs
    ("separate-rows", 8),
    ("copy-array", 9),
    ("initialise", 10),
    ("fill-with-zeros", 11),
    ("add-temporary", 12),
    ("pad-table", 15),
    ("enlarge-arrays", 9),
    // arithmetic.rs
    ("add-brackets", 10),
    ("whole-division", 4),
    ("real-division", 11),
    ("round-up", 15),
    ("add-modulus", 9),
    ("wrap-around", 11),
    ("add-absolute", 13),
    ("at-least-zero", 13),
    ("keep-the-best", 11),
    ("add-term", 19),
    ("halve-or-double", 15),
    // types.rs
    ("int-to-long", 7),
    ("float-to-double", 12),
    ("widen-product", 4),
    ("match-the-format", 8),
    ("add-address", 4),
    ("skip-blanks", 12),
    // texts.rs
    ("respell", 4),
    ("other-message", 12),
    ("add-blank", 10),
    ("drop-blank", 11),
    ("decimal-places", 9),
    ("other-character", 10),
    ("unquote-name", 11),
    // functions.rs
    ("pass-by-reference", 9),
    ("fill-the-parameter", 10),
    ("return-the-value", 10),
    ("return-the-call", 9),
    ("add-final-return", 12),
    ("keep-the-result", 9),
    ("call-the-function", 7),
    ("add-global", 11),
    ("use-the-global", 9),
    ("raise-recursion-limit", 9),
    // guards.rs
    ("add-base-case", 14),
    ("add-else-print", 12),
    ("remainder-from-one", 13),
    ("drop-if", 12),
    ("drop-choice", 14),
    ("if-to-while", 8),
    ("stray-semicolon", 6),
    ("add-braces", 9),
    // resets.rs
    ("reset-each-time", 16),
    ("repeat-after-the-loop", 13),
    ("undo-after-the-call", 10),
    ("mark-the-start", 11),
    ("end-the-string", 12),
    ("start-as-read", 10),
    // sorting.rs
    ("reverse-the-sort", 12),
    ("break-ties", 12),
    ("flip-the-sign", 13),
    ("add-sort", 13),
    // leftovers.rs
    ("delete-import", 8),
    ("delete-first-try", 10),
];

// What makes one mutation dearer than the rest of its kind.

/// A negative number, or in a table of steps one beyond 1, is seldom what was meant.
pub const ODD_NUMBER: i32 = 5;
/// Two arguments of different forms, such as a name and a string, are seldom mixed up.
pub const UNLIKE_ARGUMENTS: i32 = 5;
/// Nor are two names that are neither spelt alike nor declared together.
pub const UNRELATED_NAMES: i32 = 4;
/// A statement that leaves its block mostly does so from the near end.
pub const FROM_THE_MIDDLE: i32 = 4;
/// A loop or a branch is misplaced less often than a simple statement.
pub const COMPOUND_STATEMENT: i32 = 2;
/// For each further block that a statement has to leave.
pub const PER_BLOCK_LEFT: i32 = 2;
/// For each further neighbour that a statement or an item passes, and each further block it enters.
pub const PER_STEP: i32 = 1;
/// For the less likely of two forms of one mutation.
pub const SECOND_CHOICE: i32 = 1;
/// For a form that changes much more code than the usual one, or matches it only in outline.
pub const LOOSE_FIT: i32 = 2;

// What it adds to make the same mutation in several places.

pub const PASTED_EXACTLY: i32 = 1;
pub const PASTED_WITH_CHANGES: i32 = 2;
/// In places that have nothing else in common, and one more for every [`PLACES_PER_POINT`].
pub const SCATTERED: i32 = 3;
pub const PLACES_PER_POINT: usize = 3;

// What the hints and the code around a mutation take off its cost, or add to it.

/// On the line of a crash or a warning.
pub const ON_A_SUSPECT_LINE: i32 = -4;
/// For a kind that learners need far more often in this problem than in most.
pub const USUAL_IN_THIS_PROBLEM: i32 = -4;
pub const IN_SUSPECT_CODE: i32 = -2;
/// A step is nearly always added, so in `x - dx[d]` the sign is likelier to be wrong than the table.
pub const STEP_IS_SUBTRACTED: i32 = -7;
/// A line that becomes the same as others was probably a paste that went wrong.
pub const MATCHES_OTHER_LINES: i32 = -2;
/// A line that is the same as others already is probably right.
pub const DEPARTS_FROM_OTHER_LINES: i32 = 1;
/// Right code tends to use each element, and each of `dx` and `dy`, equally often.
pub const EVENS_OUT_USES: i32 = -2;
pub const UNBALANCES_USES: i32 = 3;

pub fn of(kind: &str) -> i32 {
    BY_KIND.iter().find(|(id, _)| *id == kind).map_or(UNLISTED, |&(_, cost)| cost)
}

#[test]
fn every_row_is_of_a_kind() {
    let ids =
        Vec::from_iter(super::FAMILIES.iter().flat_map(|(_, kinds)| *kinds).map(|kind| kind.id));
    assert_eq!(BY_KIND.iter().find(|(id, _)| !ids.contains(id)), None);
}
