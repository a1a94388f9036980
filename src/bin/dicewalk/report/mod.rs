//! What `check` says of a program, for people and for programs.

mod human;
mod json;
mod outputs;
mod page;
mod steps;

pub use human::{describe, summary};
pub use json::json_line;
pub use page::page;

use crate::diagnose::{Comparison, Diagnosis, Mistake, Observation};
use crate::judge::{Judgement, Notice, Trial, Verdict};
use crate::text::Locale;

pub struct Report {
    pub name: String,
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

    fn mistakes(&self) -> &[Mistake] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    fn observations(&self) -> &[Observation] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.observations)
    }

    fn comparison(&self) -> Option<&Comparison> {
        self.diagnosis.as_ref()?.comparison.as_ref()
    }
}

/// The mistakes, each with where to look, and then the observations.
fn explanation(report: &Report, locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    match report.mistakes() {
        [] => {}
        [mistake] => lines.extend([locale.mistake(mistake), locale.look_at(mistake)]),
        mistakes => {
            lines.push(locale.several_mistakes(mistakes.len()));
            for (number, mistake) in (1..).zip(mistakes) {
                lines.push(format!(
                    "{} {}",
                    locale.numbered_mistake(number, mistake),
                    locale.look_at(mistake)
                ));
            }
        }
    }
    lines.extend(report.observations().iter().map(|observation| locale.observation(observation)));
    lines
}
