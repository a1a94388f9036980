//! When no model fits: what the runs do establish, backed by a few more aimed at each finding.

use std::collections::HashSet;

use dicewalk::{Case, Direction, Exchange, Step};

use super::evidence::Behaviour;
use super::model::limits::{self, Size};
use super::{Lab, Mistake, Observation};
use crate::cases::official::{LONGEST_SIDE, MOST_COMMANDS};
use crate::cases::{Random, Walk};
use crate::judge::{Trial, Verdict};
use crate::process::RunError;

/// How many fresh cases a finding must survive.
const PROBES: usize = 4;

/// Ordinary mistakes need a little room too. From here on, it is the size that stands out.
fn notable(size: Size) -> usize {
    if size == Size::Commands { 30 } else { 6 }
}

/// Something that a case may have or lack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Rolls(Direction),
    Ignored,
    Revisit,
    ZeroCell,
    RepeatedCommand,
    BothAxes,
    NotSquare,
    Value(u8),
}

impl Feature {
    fn all() -> impl Iterator<Item = Self> {
        let plain = [
            Self::Ignored,
            Self::Revisit,
            Self::ZeroCell,
            Self::RepeatedCommand,
            Self::BothAxes,
            Self::NotSquare,
        ];
        Direction::ALL.map(Self::Rolls).into_iter().chain(plain).chain((2..=9).map(Self::Value))
    }

    fn is_in(self, case: &Case) -> bool {
        if self == Self::NotSquare {
            return case.board().rows() != case.board().cols();
        }
        let (mut game, mut visited) = (case.game(), HashSet::from([case.start()]));
        let mut last_roll: Option<Direction> = None;
        case.commands().iter().any(|&command| {
            let Step::Moved { to, exchange, .. } = game.step(command) else {
                return self == Self::Ignored;
            };
            let previous = last_roll.replace(command);
            match self {
                Self::Rolls(direction) => command == direction,
                Self::Ignored | Self::NotSquare => false,
                Self::Revisit => !visited.insert(to),
                Self::ZeroCell => matches!(exchange, Exchange::ToCell(_)),
                Self::RepeatedCommand => previous == Some(command),
                Self::BothAxes => {
                    previous.is_some_and(|way| way != command && way != command.opposite())
                }
                Self::Value(value) => exchange == Exchange::ToDie(value),
            }
        })
    }

    /// A case that is as busy as it can be without the feature.
    fn probe_without(self, seed: u64) -> Case {
        let mut random = Random::new(seed);
        let sides = [(5, 4), (8, 9), (3, 6), (10, 7)][seed as usize % 4];
        let sides = if self == Self::NotSquare { (sides.0, sides.0) } else { sides };
        let mut case =
            Walk::on(seed, sides, (random.below(sides.0), random.below(sides.1)), 10).case();
        for _ in 0..150 {
            let commands = [case.commands(), &[random.pick(&Direction::ALL)]].concat();
            let longer = Case::new(case.board().clone(), case.start(), commands)
                .expect("the start is unchanged");
            if !self.is_in(&longer) {
                case = longer;
            }
        }
        case
    }
}

fn failed(trial: &Trial) -> bool {
    trial.verdict != Verdict::Accepted
}

/// A size limit, if the program works just below the shrunk case's size and fails from there on.
pub fn size_limit(lab: &mut Lab, shrunk: &Case) -> Result<Option<Mistake>, RunError> {
    for size in Size::ALL.into_iter().filter(|size| size.of(shrunk) >= notable(*size)) {
        let threshold = size.of(shrunk);
        // An array that is too small both ways fails on tall maps and on wide ones.
        let is_large = |case: &Case| match size {
            Size::Commands => size.of(case) >= threshold,
            _ => Size::Rows.of(case).max(Size::Cols.of(case)) >= threshold,
        };
        if threshold > 100 * MOST_COMMANDS
            || lab.trials.iter().any(|trial| failed(trial) && !is_large(&trial.case))
        {
            continue;
        }
        let mut failures_at = |length: usize| -> Result<usize, RunError> {
            let mut failures = 0;
            for seed in 0..PROBES {
                failures += usize::from(failed(lab.run(&probe_of_size(size, length, seed))?));
            }
            Ok(failures)
        };
        if failures_at(threshold - 1)? == 0 && failures_at(threshold)? >= PROBES - 1 {
            return Ok(Some(Mistake::Limits(limits::Mistake::FailsFrom(size, threshold))));
        }
    }
    Ok(None)
}

/// Small but for `size`, and busiest at the far end of it.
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

pub fn observations(lab: &mut Lab, shrunk: &Case) -> Result<Vec<Observation>, RunError> {
    let mut features = Vec::from_iter(Feature::all().filter(|feature| feature.is_in(shrunk)));
    let holds = |lab: &Lab, feature: Feature| {
        lab.trials.iter().all(|trial| !failed(trial) || feature.is_in(&trial.case))
    };
    let sizes = Size::ALL.map(|size| {
        (
            size,
            lab.trials.iter().filter(|trial| failed(trial)).map(|trial| size.of(&trial.case)).min(),
        )
    });
    let needs = |(size, least): (Size, Option<usize>)| {
        Some((size, least.filter(|&least| least >= notable(size))?))
    };
    let sizes = Vec::from_iter(sizes.into_iter().filter_map(needs));
    // A failure that needs a large case passes small probes whatever they lack.
    if sizes.iter().any(|&(size, least)| size == Size::Commands || least > LONGEST_SIDE / 2) {
        features.clear();
    }
    for &feature in &features {
        for probe in (0..PROBES as u64).map(|seed| feature.probe_without(seed)) {
            if holds(lab, feature) && !probe.commands().is_empty() {
                lab.run(&probe)?;
            }
        }
    }
    features.retain(|&feature| holds(lab, feature));
    // Coming back to a cell mostly finds it 0, so that would only say the same again.
    if features.contains(&Feature::Revisit) {
        features.retain(|feature| *feature != Feature::ZeroCell);
    }

    let mut found = Vec::new();
    let counts_right = |trial: &Trial| {
        let behaviour = Behaviour::of(trial);
        !behaviour.crashed && behaviour.printed.len() == trial.case.answer().len()
    };
    if lab.trials.iter().all(counts_right) {
        found.push(Observation::MovementRight { runs: lab.trials.len() });
    }
    if lab.trials.iter().all(failed) {
        return Ok(vec![Observation::AlwaysFails]);
    }
    found.extend(sizes.into_iter().map(|(size, least)| Observation::OnlyFrom(size, least)));
    found.extend((!features.is_empty()).then_some(Observation::OnlyWith(features)));
    Ok(found)
}
