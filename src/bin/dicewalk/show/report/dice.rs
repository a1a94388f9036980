//! What a report holds if its problem is the dice.

use crate::check::{FixHunk, Report};
use crate::dice::diagnose::{Diagnosis, Divergence, Mistake, Observation, Rule, Staged};
use crate::folder;
use crate::show::text::Locale;

impl Report {
    pub(in crate::show) fn mistakes(&self) -> &[Mistake] {
        self.findings::<Diagnosis>().map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    pub(super) fn hint_for(&self, mistake: &Mistake, locale: Locale) -> String {
        let cause = self.findings::<Diagnosis>().and_then(|diagnosis| diagnosis.why_zeros);
        match cause {
            Some(cause) if mistake.id() == "only-zeros" => locale.why_zeros(cause),
            _ => locale.look_at(mistake),
        }
    }

    /// Of another problem, there is only the one that needs no model.
    pub(super) fn observations(&self) -> &[Observation] {
        if self.findings::<folder::Findings>().is_some_and(|findings| findings.is_otherwise_right) {
            return &[Observation::RightBesidesExtraOutput];
        }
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
