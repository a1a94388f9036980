//! Searches for the smallest edit that makes a source right. It is given inputs with their
//! answers, and knows nothing of dice.
//!
//! ```text
//! changes ──→ sieve, in bulk ──→ passes everything ──→ trim ──→ prove, on an ordinary build
//!                ↑      │
//!                └──────┴─ does better: try the changes again on top of it
//! ```
//!
//! A false fix is worse than none, so nothing is claimed on the strength of the bulk runs alone.

mod changes;
mod first_step;
mod frontier;
mod hunks;
mod search;
mod sieve;
mod standing;
mod trim;

use std::time::Duration;

pub use changes::{Leads, MOST_NODES, Part, without_the_calls_at};
pub use hunks::{Hunk, hunks};
pub use search::search;

use crate::process::Cancel;
use crate::source::{Edit, Setup, SourceError};

/// An input, and the lines that are its answer.
pub struct Probe {
    pub input: String,
    pub answer: String,
    /// To pass all the probes of a stage, and of those before it, is progress worth telling.
    pub stage: Option<usize>,
}

/// What the program would print for each probe with some of its known mistakes put right.
pub struct Milestone {
    /// A bit for each.
    pub mended: u32,
    /// `None` where it cannot be foretold.
    pub outputs: Vec<Option<String>>,
}

/// What a set of edits is said to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    PassesEverything,
    /// It removes just these known mistakes.
    Mends(u32),
    /// It passes this stage and those before it, which the program did not.
    PassesStage(usize),
}

/// Says whether a claim is true of the source with these edits.
pub type Prover<'a> = &'a dyn Fn(&[Edit], Claim) -> Result<bool, SourceError>;

pub struct Task<'a> {
    pub setup: Setup,
    /// Small cases, the simplest first, on which candidates are compared.
    pub probes: Vec<Probe>,
    /// Further cases, for a candidate that passes every probe.
    pub exam: Vec<Probe>,
    pub milestones: Vec<Milestone>,
    /// Edits that every candidate has.
    pub given: Vec<Edit>,
    pub leads: Leads,
    pub jobs: usize,
    pub time: Duration,
    /// Is told of each candidate that has been tried.
    pub progress: &'a (dyn Fn() + Sync),
    pub cancel: Cancel<'a>,
}

/// Edits beside the given ones, and their proven claim.
pub struct Found {
    pub steps: Vec<Step>,
    pub claim: Claim,
}

/// The edits for one slip.
pub struct Step {
    pub edits: Vec<Edit>,
    /// The known mistakes that it removes, or 0 if that cannot be told.
    pub mends: u32,
}

impl Step {
    fn all_edits(steps: &[Self]) -> Vec<Edit> {
        steps.iter().flat_map(|step| step.edits.clone()).collect()
    }
}

/// Why a search found nothing.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Miss {
    OutOfTime,
    OutOfChanges,
    CannotRunInBulk,
}
