//! What a report holds if its problem is the dice.

use crate::check::{FixHunk, Report};
use crate::dice::diagnose::{Diagnosis, Divergence, Mistake, Observation, Rule, Staged};

impl Report {
    pub(in crate::show) fn mistakes(&self) -> &[Mistake] {
        self.findings::<Diagnosis>().map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    pub(super) fn observations(&self) -> &[Observation] {
        self.findings::<Diagnosis>().map_or(&[], |diagnosis| &diagnosis.observations)
    }

    pub(super) fn comparison(&self) -> Option<&Divergence> {
        self.findings::<Diagnosis>()?.comparison.as_ref()
    }

    pub(super) fn staged(&self) -> Option<&Staged> {
        self.findings::<Diagnosis>()?.staged.as_ref()
    }

    /// The rules whose mistakes a hunk is known to remove.
    pub(super) fn rules_mended_by(&self, hunk: &FixHunk) -> Vec<Rule> {
        self.findings::<Diagnosis>().map_or(Vec::new(), |diagnosis| diagnosis.rules_of(&hunk.mends))
    }
}
