use super::{Fix, Repair, Warning};
use crate::diagnose::{Comparison, Diagnosis, Mistake, Observation, Staged};
use crate::judge::{Judgement, Trial, Verdict};
use crate::process::Limits;
use crate::source::{Crash, Language, Place};

/// All that is known of one submission.
pub struct Report {
    pub name: String,
    /// `None` for a command.
    pub language: Option<&'static Language>,
    pub limits: Limits,
    /// Judging ends early after a broken limit, or a failure beyond the suite.
    pub planned_cases: usize,
    pub warnings: Vec<Warning>,
    /// The judgement, or the compiler's complaint.
    pub judgement: Result<Judgement, String>,
    pub crashes: Vec<CrashSite>,
    /// The loop that it was running in, on the input that is shown, when its time was up.
    pub endless_loop: Option<Place>,
    pub explanation: Option<Explanation>,
    pub repair: Option<Repair>,
}

/// A line at which the program crashes.
pub struct CrashSite {
    pub crash: Crash,
    /// The input on which it does, if that is not the one that is shown.
    pub other_input: Option<String>,
}

pub struct Explanation {
    pub diagnosis: Diagnosis,
    /// If the diagnosis is of a cleaned copy: what the learner's own program does on its input.
    pub own_run: Option<Trial>,
    /// How many runs it took, beyond the judging.
    pub runs: usize,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.judgement.as_ref().map_or(Verdict::CompileError, |judgement| judgement.verdict)
    }

    /// The warnings that have no part in the verdict.
    pub fn advice(&self) -> impl Iterator<Item = &Warning> {
        self.warnings.iter().filter(|warning| !warning.notice.bears_on_the_verdict())
    }

    pub fn cases_not_run(&self) -> usize {
        self.judgement
            .as_ref()
            .map_or(self.planned_cases, |judgement| self.planned_cases - judgement.cases)
    }

    /// The failing run to show: the smallest, if one was looked for. It may be a cleaned copy's.
    pub fn counterexample(&self) -> Option<&Trial> {
        let (_, first) = self.judgement.as_ref().ok()?.failure.as_ref()?;
        Some(self.diagnosis().map_or(first, |diagnosis| &diagnosis.smallest))
    }

    pub fn own_run(&self) -> Option<&Trial> {
        self.explanation.as_ref()?.own_run.as_ref()
    }

    pub fn mistakes(&self) -> &[Mistake] {
        self.diagnosis().map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    pub fn observations(&self) -> &[Observation] {
        self.diagnosis().map_or(&[], |diagnosis| &diagnosis.observations)
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.diagnosis()?.comparison.as_ref()
    }

    pub fn staged(&self) -> Option<&Staged> {
        self.diagnosis()?.staged.as_ref()
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.repair.as_ref()?.fix.as_ref().ok()
    }

    pub(super) fn diagnosis(&self) -> Option<&Diagnosis> {
        self.explanation.as_ref().map(|explanation| &explanation.diagnosis)
    }
}
