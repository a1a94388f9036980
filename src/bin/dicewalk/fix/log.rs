//! What became of each candidate that was tried.

use super::Mutation;
use crate::source::Mode;

#[derive(Default)]
pub struct Log {
    /// `None` if no candidate could be run.
    pub mode: Option<Mode>,
    /// All that were offered, the cheapest first.
    pub mutations: Vec<Mutation>,
    /// In the order in which the candidates were scheduled.
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// Indices into the log's mutations.
    pub mutations: Vec<usize>,
    pub cost: i32,
    pub outcome: Outcome,
    /// The name of the test that settled it, if one did.
    pub test: Option<String>,
}

/// A candidate's parent is the program, or the earlier candidate that it adds a mutation to.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    DoesNotBuild,
    /// On the first test it does just what its parent does.
    NoChange,
    /// It hung or flooded.
    Stopped,
    Crashed,
    NotBetter,
    /// It gained on the first few tests, but too many others had gained more.
    Outranked,
    /// It does better than its parent, but just as a cheaper candidate does.
    Duplicate,
    /// It does better than its parent, and becomes a parent itself.
    Better,
    /// It passes the given tests and there are no others, so it is weighed against the rest that do.
    Plausible,
    /// It passed every test of the search, and then failed the proof.
    Refuted,
    Proven,
}
