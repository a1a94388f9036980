//! What `check` says of a program, for people and for programs.

mod human;
mod json;
mod outputs;

pub use human::{describe, summary};
pub use json::json_line;

use crate::judge::{Judgement, Notice, Trial, Verdict};

pub struct Report {
    pub name: String,
    pub notices: Vec<Notice>,
    /// The judgement, or the compiler's complaint.
    pub judgement: Result<Judgement, String>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.judgement.as_ref().map_or(Verdict::CompileError, |judgement| judgement.verdict)
    }

    /// The failing run to show.
    pub fn counterexample(&self) -> Option<&Trial> {
        self.judgement.as_ref().ok()?.failure.as_ref().map(|(_, trial)| trial)
    }
}
