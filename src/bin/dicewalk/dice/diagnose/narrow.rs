//! When no model fits, this reports what the runs do show, and checks each finding with more runs.

use dicewalk::{Case, Direction, Exchange, Step};

use super::evidence::Behaviour;
use super::model::limits::{self, Size};
use super::{History, Mistake, Observation, Stage};
use crate::dice::Trial;
use crate::dice::cases::official::{LONGEST_SIDE, MOST_COMMANDS};
use crate::dice::cases::{Random, Walk, with_commands};
use crate::judge::Verdict;
use crate::process::RunError;

/// How many fresh cases a finding must survive.
const PROBES: usize = 4;

/// Ordinary mistakes also need a case of some size, so only a size this large is worth reporting.
fn least_notable(size: Size) -> usize {
    if size == Size::Commands { 30 } else { 6 }
}

/// A feature is a property of a case that no stage tests. Directions are not features, because a
/// right roll is often needed to bring the effect of a wrong roll to the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    ZeroCell,
    RepeatedCommand,
    BothAxes,
    Value(u8),
}

impl Feature {
    fn all() -> impl Iterator<Item = Self> {
        [Self::ZeroCell, Self::RepeatedCommand, Self::BothAxes]
            .into_iter()
            .chain((2..=9).map(Self::Value))
    }

    fn is_in(self, case: &Case) -> bool {
        let (mut game, mut last_roll) = (case.game(), None::<Direction>);
        case.commands().iter().any(|&command| {
            let Step::Moved { exchange, .. } = game.step(command) else { return false };
            let previous = last_roll.replace(command);
            match self {
                Self::ZeroCell => matches!(exchange, Exchange::ToCell(_)),
                Self::RepeatedCommand => previous == Some(command),
                Self::BothAxes => {
                    previous.is_some_and(|way| way != command && way != command.opposite())
                }
                Self::Value(value) => exchange == Exchange::ToDie(value),
            }
        })
    }

    /// Builds a long random case that lacks the feature.
    fn probe_without(self, seed: u64) -> Case {
        let mut random = Random::new(seed);
        let sides = [(5, 4), (8, 9), (3, 6), (10, 7)][seed as usize % 4];
        let mut case =
            Walk::on(seed, sides, (random.below(sides.0), random.below(sides.1)), 10).case();
        for _ in 0..150 {
            let commands = [case.commands(), &[random.pick(&Direction::ALL)]].concat();
            let longer = with_commands(&case, commands);
            if !self.is_in(&longer) {
                case = longer;
            }
        }
        case
    }
}

/// Whether the program prints something else when it is run again.
pub fn varies(history: &mut History, failure: &Trial) -> Result<bool, RunError> {
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(false);
    }
    // A short case has few outputs to choose from, and may repeat one by chance.
    let mut longest =
        Vec::from_iter(history.failures().filter(|trial| trial.verdict == failure.verdict));
    longest.sort_by_key(|trial| std::cmp::Reverse(trial.case.commands().len()));
    let earlier =
        Vec::from_iter([failure, failure].into_iter().chain(longest.into_iter().take(4)).cloned());
    let again = history.run_all(&Vec::from_iter(earlier.iter().map(|trial| trial.case.clone())))?;
    Ok(again
        .iter()
        .zip(&earlier)
        .any(|(new, old)| Behaviour::of(new).differs_from(&Behaviour::of(old))))
}

/// Reports a size limit if the program passes just below the shrunk case's size and fails at it.
pub fn size_limit(history: &mut History, shrunk: &Trial) -> Result<Option<Mistake>, RunError> {
    if shrunk.verdict.breaks_a_limit() {
        return Ok(None);
    }
    let shrunk = &shrunk.case;
    for size in Size::ALL.into_iter().filter(|size| size.of(shrunk) >= least_notable(*size)) {
        let threshold = size.of(shrunk);
        // An array that is too small both ways fails on tall maps and on wide ones.
        let is_large = |case: &Case| match size {
            Size::Commands => size.of(case) >= threshold,
            _ => Size::Rows.of(case).max(Size::Cols.of(case)) >= threshold,
        };
        if threshold > 100 * MOST_COMMANDS || history.failures().any(|trial| !is_large(&trial.case))
        {
            continue;
        }
        let mut failures_at = |length: usize| -> Result<usize, RunError> {
            let probes = Vec::from_iter((0..PROBES).map(|seed| probe_of_size(size, length, seed)));
            Ok(history.run_all(&probes)?.iter().filter(|trial| trial.has_failed()).count())
        };
        if failures_at(threshold - 1)? == 0 && failures_at(threshold)? >= PROBES - 1 {
            return Ok(Some(Mistake::Limits(limits::Mistake::FailsFrom(size, threshold))));
        }
    }
    Ok(None)
}

/// Builds a case that is large only in `size`, with the die starting at the far corner.
fn probe_of_size(size: Size, length: usize, seed: usize) -> Case {
    let other = 2 + seed % 3;
    let (sides, commands) = match size {
        Size::Rows => ((length, other), 150),
        Size::Cols => ((other, length), 150),
        Size::Commands => ((other + 1, 4), length),
    };
    let walk = Walk::on(seed as u64, sides, (sides.0 - 1, sides.1 - 1), 10);
    walk.wander(commands, |_, to| to.is_some()).case()
}

/// Returns only observations that hold for every run.
pub fn observations(
    history: &mut History,
    stage: Stage,
    shrunk: &Trial,
) -> Result<Vec<Observation>, RunError> {
    let mut found = vec![Observation::Unexplained];
    // Judging stops when a limit is broken, which leaves too few runs to generalise from.
    if history.trials.iter().any(|trial| trial.verdict.breaks_a_limit()) {
        return Ok(found);
    }
    let mut with_a_move = history.trials.iter().filter(|trial| !trial.case.answer().is_empty());
    if with_a_move.all(|trial| trial.verdict == Verdict::RuntimeError) {
        return Ok(vec![Observation::CrashesOnEveryMove]);
    }
    // A failure that needs a large case passes small probes whatever they lack.
    let mut needs_a_large_case = false;
    if stage == Stage::Full {
        for size in Size::ALL {
            let least = history.failures().map(|trial| size.of(&trial.case)).min().unwrap_or(0);
            if least >= least_notable(size) {
                found.push(Observation::OnlyFrom(size, least));
                needs_a_large_case |= size == Size::Commands || least > LONGEST_SIDE / 2;
            }
        }
    }
    if stage >= Stage::Roll && !needs_a_large_case {
        // A revisited cell is usually 0, so after the roll stage `ZeroCell` would add nothing.
        let is_informative =
            |feature: &Feature| stage == Stage::Roll || *feature != Feature::ZeroCell;
        let all_failures_have = |history: &History, feature: Feature| {
            history.failures().all(|trial| feature.is_in(&trial.case))
        };
        let mut probed = Vec::new();
        for feature in Feature::all().filter(is_informative) {
            if feature.is_in(&shrunk.case) && all_failures_have(history, feature) {
                let probes = (0..PROBES as u64).map(|seed| feature.probe_without(seed));
                let probes = Vec::from_iter(probes.filter(|probe| !probe.commands().is_empty()));
                history.run_until(&probes, |verdict| verdict != Verdict::Accepted)?;
                probed.push(feature);
            }
        }
        probed.retain(|&feature| all_failures_have(history, feature));
        found.extend(probed.into_iter().map(Observation::OnlyWith));
    }
    let counts_right = |trial: &Trial| {
        let behaviour = Behaviour::of(trial);
        !behaviour.crashed && behaviour.printed.len() == trial.case.answer().len()
    };
    let runs = history.trials.len();
    found.extend(
        history.trials.iter().all(counts_right).then_some(Observation::MovementRight { runs }),
    );
    found.extend(
        history.trials.iter().all(Trial::has_failed).then_some(Observation::AlwaysFails { runs }),
    );
    Ok(found)
}
