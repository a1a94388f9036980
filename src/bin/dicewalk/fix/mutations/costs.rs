//! What each mutation costs: how unlikely it is as the slip. 10 is an everyday slip, and 20 is
//! far-fetched. The search tries the cheap ones first, and of two fixes it gives the cheaper.
//!
//! Each kind is declared with its cost. `frequencies.rs` gives the cost of each kind that was the
//! author's own fix five times, or was offered 4,000 times, in 4,673 real programs. The rarer kinds'
//! costs are judged.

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
/// A step is nearly always added, so in `x - dx[d]` the sign is likelier to be wrong than the table.
pub const STEP_IS_SUBTRACTED: i32 = -7;
/// A line that becomes the same as others was probably a paste that went wrong.
pub const MATCHES_OTHER_LINES: i32 = -2;
/// A line that is the same as others already is probably right.
pub const DEPARTS_FROM_OTHER_LINES: i32 = 1;
/// Right code tends to use each element, and each of `dx` and `dy`, equally often.
pub const EVENS_OUT_USES: i32 = -2;
pub const UNBALANCES_USES: i32 = 3;
