//! Warnings that go with a verdict.

use super::{Trial, Verdict, output_lines};
use crate::run::{Ending, Quirk};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Source(Quirk),
    IgnoresInput,
    /// The first line of output that is not one number.
    ExtraOutput(Vec<u8>),
    Layout,
}

impl Notice {
    /// Whether this alone accounts for a rejection, and hides what the dice rules would show.
    pub fn explains_a_failure(&self) -> bool {
        use Quirk::{Breakpoint, ReadsFileElsewhere, WritesFile};
        matches!(
            self,
            Self::IgnoresInput
                | Self::Layout
                | Self::Source(Breakpoint | ReadsFileElsewhere(_) | WritesFile(_))
        )
    }

    /// The name that programs match on.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Source(Quirk::PastedSpaces) => "pasted-spaces",
            Self::Source(Quirk::JavaPackage) => "java-package",
            Self::Source(Quirk::JavaClassName(_)) => "java-class-name",
            Self::Source(Quirk::JavaFileName(_)) => "java-file-name",
            Self::Source(Quirk::ReadsFile(_)) => "reads-file",
            Self::Source(Quirk::ReadsFileElsewhere(_)) => "reads-file-elsewhere",
            Self::Source(Quirk::WritesFile(_)) => "writes-file",
            Self::Source(Quirk::VisualStudio(_)) => "visual-studio",
            Self::Source(Quirk::WindowsOnly(_)) => "windows-only",
            Self::Source(Quirk::CppInCFile) => "cpp-in-c-file",
            Self::Source(Quirk::Breakpoint) => "breakpoint",
            Self::Source(Quirk::CompilerStopped) => "compiler-stopped",
            Self::IgnoresInput => "ignores-input",
            Self::ExtraOutput(_) => "extra-output",
            Self::Layout => "layout",
        }
    }
}

/// What the runs show about a rejected program's output as a whole.
pub fn about_output(failure: &Trial, trials: &[Trial]) -> Vec<Notice> {
    let stdout = &failure.outcome.stdout;
    let same = |trial: &Trial| {
        trial.outcome.ending == Ending::Exited(0) && trial.outcome.stdout == *stdout
    };
    // A program that stops at once, or prints only its last 0, is wrong in another way.
    let pasted_sample =
        output_lines(stdout).count() > 1 && trials.len() > 1 && trials.iter().all(same);
    let is_number =
        |line: &[u8]| str::from_utf8(line).is_ok_and(|line| line.trim().parse::<i64>().is_ok());
    let extra = output_lines(stdout).find(|line| !line.is_empty() && !is_number(line));
    match extra {
        _ if failure.verdict == Verdict::PresentationError => vec![Notice::Layout],
        _ if pasted_sample => vec![Notice::IgnoresInput],
        Some(line) => vec![Notice::ExtraOutput(line.to_vec())],
        None => Vec::new(),
    }
}
