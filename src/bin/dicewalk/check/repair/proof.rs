//! Tests what the search claims of an edited source, built and run as any submission is.

use dicewalk::Case;
use strum::VariantArray;

use super::probes::rules_in;
use crate::cases::{Named, Recipe, suite};
use crate::check::Report;
use crate::check::session::{Author, Session};
use crate::diagnose::{Rule, Stage};
use crate::fix::Claim;
use crate::judge::{self, Verdict, output_lines};
use crate::process::{Cancel, Ending};
use crate::source::{Source, SourceError};

/// A complete fix passes this many random cases that the search never saw.
pub const FRESH_CASES: usize = 50;
const FRESH_SEED: u64 = 1 << 41;

pub fn holds(
    session: &Session,
    copy: &Source,
    report: &Report,
    rules: &[Rule],
    claim: Claim,
) -> Result<bool, SourceError> {
    let Ok(program) = session.build_and_probe(copy, report.limits, Author::Tool)?.program else {
        return Ok(false);
    };
    let runner = |input: &str, cancel: Cancel| program.run(input, cancel);
    let run = |cases: &[Case], stops| {
        judge::run_all(
            &runner,
            &Vec::from_iter(cases),
            session.settings.jobs,
            session.cancel,
            stops,
        )
    };
    let passes = |cases: &[Case]| {
        let trials = run(cases, |verdict| verdict != Verdict::Accepted)?;
        Ok::<_, SourceError>(trials.iter().all(|trial| trial.verdict == Verdict::Accepted))
    };
    let case_of = |named: Named| named.case;
    match claim {
        Claim::PassesEverything => {
            let fresh =
                (0..FRESH_CASES as u64).map(|index| Recipe::mixed(FRESH_SEED + index).case());
            let mut all = suite()
                .into_iter()
                .chain(session.settings.more_cases())
                .map(case_of)
                .chain(fresh)
                .peekable();
            while all.peek().is_some() {
                if !passes(&Vec::from_iter(all.by_ref().take(judge::BATCH)))? {
                    return Ok(false);
                }
            }
            Ok(true)
        }
        Claim::PassesStage(last) => {
            passes(&Vec::from_iter(Stage::VARIANTS[..=last].iter().flat_map(|stage| stage.cases())))
        }
        Claim::Mends(mended) => {
            let (rules, cases) =
                (rules_in(rules, mended), Vec::from_iter(suite().into_iter().map(case_of)));
            let trials = run(&cases, Verdict::breaks_a_limit)?;
            let foretold = trials.iter().filter_map(|trial| {
                Some((trial, report.diagnosis()?.output_when_rid_of(&rules, &trial.case)?))
            });
            let agrees = Vec::from_iter(foretold.map(|(trial, output)| {
                trial.outcome.ending == Ending::Exited(0)
                    && output_lines(&trial.outcome.stdout).eq(output_lines(output.as_bytes()))
            }));
            Ok(2 * agrees.len() > cases.len() && !agrees.contains(&false))
        }
    }
}
