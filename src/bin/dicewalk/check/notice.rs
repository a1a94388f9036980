//! Warnings that go with a verdict.

use super::Extra;
use crate::judge::{Trial, is_number, output_lines};
use crate::process::Ending;
use crate::source::{self, CompilerWarning, Hazard, Place, Quirk, Source};

const MOST_COMPILER_WARNINGS: usize = 4;

/// A notice, with the lines that it is about.
#[derive(PartialEq)]
pub struct Warning {
    pub notice: Notice,
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Notice {
    Source(Quirk),
    /// With the compiler's own words.
    CompilerWarning(Hazard, String),
    IgnoresInput,
    NoOutput,
    /// It prints, but never a line that is just a number.
    NoAnswer,
    /// With the first such line.
    ExtraOutput(Extra, String),
    Layout,
    #[strum(serialize = "expects-test-count")]
    ExpectsATestCount,
}

impl From<Notice> for Warning {
    fn from(notice: Notice) -> Self {
        Self { notice, places: Vec::new() }
    }
}

impl Warning {
    pub fn lines(&self) -> Vec<usize> {
        let mut lines = Vec::from_iter(self.places.iter().map(|place| place.line));
        lines.dedup();
        lines
    }
}

impl Notice {
    /// The name that programs match on.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Source(quirk) => quirk.into(),
            other => other.into(),
        }
    }

    /// Whether it is part of why the program was rejected, and not just advice.
    pub fn bears_on_the_verdict(&self) -> bool {
        use Quirk::*;
        match self {
            Self::Source(quirk) => matches!(
                quirk,
                ReadsFileElsewhere(_)
                    | WritesFile(_)
                    | Breakpoint
                    | PastedSample
                    | NoMain
                    | NeedsCpp20
                    | NeedsNewerToolchain { .. }
            ),
            _ => true,
        }
    }
}

/// One warning for each hazard, with all its lines.
pub fn of_compiler(source: &Source, found: &[CompilerWarning]) -> Vec<Warning> {
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|warning| warning.hazard);
    let gather = |alike: &[&CompilerWarning]| Warning {
        notice: Notice::CompilerWarning(alike[0].hazard, alike[0].text.clone()),
        places: alike.iter().filter_map(|warning| source.place_of_line(warning.line)).collect(),
    };
    found.chunk_by(|a, b| a.hazard == b.hazard).map(gather).take(MOST_COMPILER_WARNINGS).collect()
}

/// The obstacles that the judged runs bear out, for when no copy is run to make sure.
pub fn suspected(source: &Source, trials: &[Trial]) -> Vec<Warning> {
    let is_silent = trials.iter().all(|trial| trial.outcome.stdout.is_empty());
    let in_the_debugger =
        |trial: &Trial| String::from_utf8_lossy(&trial.outcome.stdout).contains("(Pdb)");
    let is_borne_out = |quirk: &Quirk| match quirk {
        Quirk::ReadsFileElsewhere(_) | Quirk::WritesFile(_) => is_silent,
        Quirk::Breakpoint => trials.iter().any(in_the_debugger),
        _ => false,
    };
    let obstacles =
        source::obstacles(source).into_iter().filter(|found| is_borne_out(&found.quirk));
    obstacles
        .map(|found| Warning {
            notice: Notice::Source(found.quirk),
            places: vec![source.place(found.span)],
        })
        .collect()
}

pub fn ignores_input(trials: &[Trial]) -> bool {
    let same = |trial: &Trial| {
        trial.outcome.ending == Ending::Exited(0)
            && trial.outcome.stdout == trials[0].outcome.stdout
    };
    trials.len() > 1 && trials.iter().all(same)
}

/// What a rejected program's runs show of its output as a whole.
pub fn about_all_runs(trials: &[Trial]) -> Option<Notice> {
    let mut lines = trials.iter().flat_map(|trial| output_lines(&trial.outcome.stdout)).peekable();
    match (ignores_input(trials), lines.peek().is_some()) {
        (true, true) => Some(Notice::IgnoresInput),
        (true, false) => Some(Notice::NoOutput),
        (false, prints) => (prints && !lines.any(is_number)).then_some(Notice::NoAnswer),
    }
}
