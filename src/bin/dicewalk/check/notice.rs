//! Warnings that go with a verdict.

use crate::diagnose::Known;
use crate::judge::{Trial, Verdict, is_number, output_lines};
use crate::process::Ending;
use crate::source::Quirk;

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Notice {
    Source(Quirk),
    IgnoresInput,
    NoOutput,
    /// A line of output that is no part of the answer.
    ExtraOutput(Vec<u8>),
    Layout,
}

impl Notice {
    /// Whether this alone accounts for a rejection, and hides what the dice rules would show.
    fn explains_a_failure(&self) -> bool {
        use Quirk::{Breakpoint, ReadsFileElsewhere, WritesFile};
        matches!(
            self,
            Self::IgnoresInput
                | Self::NoOutput
                | Self::Layout
                | Self::Source(Breakpoint | ReadsFileElsewhere(_) | WritesFile(_))
        )
    }

    /// The name that programs match on.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Source(quirk) => quirk.into(),
            other => other.into(),
        }
    }
}

pub fn known(notices: &[Notice]) -> Known {
    if notices.iter().any(Notice::explains_a_failure) {
        Known::Cause
    } else if notices.iter().any(|notice| matches!(notice, Notice::ExtraOutput(_))) {
        Known::ExtraOutput
    } else {
        Known::Nothing
    }
}

/// What the runs show about a rejected program's output as a whole.
pub fn about_output(failure: &Trial, trials: &[Trial]) -> Option<Notice> {
    let stdout = &failure.outcome.stdout;
    let same = |trial: &Trial| {
        trial.outcome.ending == Ending::Exited(0) && trial.outcome.stdout == *stdout
    };
    if failure.verdict == Verdict::PresentationError {
        Some(Notice::Layout)
    } else if trials.len() > 1 && trials.iter().all(same) {
        Some(if stdout.trim_ascii().is_empty() { Notice::NoOutput } else { Notice::IgnoresInput })
    } else {
        let text = output_lines(stdout).find(|line| !line.is_empty() && !is_number(line));
        text.or_else(|| trials.iter().find_map(extra_number))
            .map(|line| Notice::ExtraOutput(line.to_vec()))
    }
}

/// A line in among the right answer, where there are more lines than commands.
fn extra_number(trial: &Trial) -> Option<&[u8]> {
    let lines = || output_lines(&trial.outcome.stdout);
    let mut answer = trial.case.answer().into_iter().peekable();
    let extra = Vec::from_iter(
        lines().filter(|line| answer.next_if(|top| top.to_string().as_bytes() == *line).is_none()),
    );
    extra
        .first()
        .copied()
        .filter(|_| answer.peek().is_none() && lines().count() > trial.case.commands().len())
}
