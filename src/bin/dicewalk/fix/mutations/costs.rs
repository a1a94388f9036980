//! What each mutation costs: how unlikely it is as the slip. 10 is an everyday slip, and 20 is
//! far-fetched. The search tries the cheap ones first, and of two fixes it gives the cheaper.

/// For a kind that has no row yet: tried on the first pass, but after the everyday slips.
const UNLISTED: i32 = 13;

const BY_KIND: &[(&str, i32)] = &[
    // literals.rs
    ("next-number", 10),
    ("other-step", 10),
    ("small-number", 11),
    ("small-number-in-a-test", 15),
    ("largest-size", 15),
    ("other-key", 11),
    ("string-to-number", 11),
    ("number-to-string", 16),
    ("lookalike-word", 11),
    ("trim-before-split", 8),
    ("to-continue", 9),
    ("to-break", 10),
    ("to-return", 12),
    ("return-to-continue", 12),
    // operators.rs
    ("compare-to-assign", 7),
    ("assign-to-compare", 8),
    ("dot-to-comma", 8),
    ("boundary", 9),
    ("negate-equality", 9),
    ("loose-equality", 10),
    ("and-or", 10),
    ("plus-minus", 10),
    ("drop-one", 10),
    ("plain-assignment", 11),
    ("reverse-comparison", 12),
    ("bitwise", 12),
    ("index-off-by-one", 12),
    ("bound-off-by-one", 13),
    ("argument-off-by-one", 14),
    ("drop-term", 14),
    ("other-arithmetic", 15),
    ("other-comparison", 15),
    ("add-assignment", 16),
    ("operand-off-by-one", 16),
    ("value-off-by-one", 18),
    // conditions.rs
    ("unchain-comparison", 7),
    ("drop-not", 9),
    ("add-not", 10),
    ("negate-test", 13),
    ("add-bound", 13),
    // variables.rs
    ("misspelt-name", 8),
    ("missing-split", 9),
    ("related-name", 10),
    ("other-field", 11),
    ("shallower-array", 11),
    ("unused-value", 11),
    ("assign-undefined-name", 12),
    ("undefined-name", 13),
    ("other-name", 14),
    ("assign-zero", 14),
    ("conversion", 14),
    ("other-value", 16),
    ("drop-a-read", 17),
    ("name-to-number", 18),
    ("other-argument", 19),
    // swaps.rs
    ("swap-items", 10),
    ("swap-indices", 10),
    ("swap-sides", 11),
    ("swap-names", 11),
    ("swap-between-twins", 11),
    ("swap-indices-everywhere", 11),
    ("reverse-transfer", 13),
    ("swap-bounds-everywhere", 13),
    ("swap-numbers-between-twins", 14),
    ("swap-branches", 14),
    ("swap-operands", 15),
    ("reorder-cycle", 15),
    // moves.rs
    ("move-statement", 10),
    ("move-out-after", 10),
    ("move-into-block", 11),
    ("move-rest-into-block", 12),
    ("move-rest-out", 12),
    ("delete-statement", 12),
    ("move-out-before", 13),
    ("declare-later", 13),
    ("delete-block", 15),
    // insertions.rs
    ("add-case-break", 8),
    ("clear-cell", 9),
    ("add-reverse-copy", 10),
    ("add-pasted-line", 10),
    ("add-other-axis", 11),
    ("add-missing-link", 11),
    ("add-global", 11),
    ("store-next-value", 12),
    ("add-step", 12),
    ("add-continue", 12),
    ("add-final-return", 12),
    ("add-return", 13),
    ("clear-variable", 14),
    ("add-break", 16),
    // branches.rs
    ("add-else-if", 9),
    ("add-else", 12),
    ("add-else-reverse-copy", 12),
    ("add-else-jump", 13),
    ("drop-else", 15),
    // prints.rs
    ("drop-print-argument", 9),
    ("separator-to-line-end", 10),
    ("plain-format", 11),
    ("add-flush", 11),
    ("add-line-end", 11),
    ("empty-to-space", 12),
    ("print-one-element", 12),
    ("print-each-on-a-line", 12),
    ("print-as-integer", 14),
    ("line-end-to-space", 15),
    // structures.rs
    ("separate-rows", 8),
    ("copy-array", 9),
    ("initialise", 10),
    ("fill-with-zeros", 11),
    ("add-temporary", 12),
    ("pad-table", 15),
    ("enlarge-arrays", 15),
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
/// It takes about a thousand times as long to try.
pub const NEEDS_ITS_OWN_BUILD: i32 = 9;

// What it adds to make the same mutation in several places.

pub const PASTED_EXACTLY: i32 = 1;
pub const PASTED_WITH_CHANGES: i32 = 2;
/// In places that have nothing else in common, and one more for every [`PLACES_PER_POINT`].
pub const SCATTERED: i32 = 3;
pub const PLACES_PER_POINT: usize = 3;

// What the hints and the code around a mutation take off its cost, or add to it.

/// On the line of a crash or a warning.
pub const ON_A_SUSPECT_LINE: i32 = -3;
pub const IN_SUSPECT_CODE: i32 = -2;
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
