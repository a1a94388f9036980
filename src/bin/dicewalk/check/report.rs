use super::Notice;
use crate::diagnose::{Comparison, Diagnosis, Mistake, Observation};
use crate::judge::{Judgement, Trial, Verdict};
use crate::process::Limits;

/// All that is known of one submission.
pub struct Report {
    pub name: String,
    pub limits: Limits,
    pub notices: Vec<Notice>,
    /// The judgement, or the compiler's complaint.
    pub judgement: Result<Judgement, String>,
    pub diagnosis: Option<Diagnosis>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.judgement.as_ref().map_or(Verdict::CompileError, |judgement| judgement.verdict)
    }

    /// The failing run to show: the smallest, if one was looked for.
    pub fn counterexample(&self) -> Option<&Trial> {
        let (_, first) = self.judgement.as_ref().ok()?.failure.as_ref()?;
        Some(self.diagnosis.as_ref().map_or(first, |diagnosis| &diagnosis.smallest))
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    pub fn observations(&self) -> &[Observation] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.observations)
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.diagnosis.as_ref()?.comparison.as_ref()
    }
}
