//! The cases on which the search compares its candidates, and what the model foretells of them.

use dicewalk::{Case, Direction};
use strum::VariantArray;

use crate::cases::{Recipe, Walk, answer_text, suite};
use crate::check::Report;
use crate::diagnose::{Rule, Stage};
use crate::fix::{Milestone, Probe};
use crate::judge::Trial;

/// Far from any seed that a user would type, and from those of the proof.
const EXAM_SEED: u64 = 1 << 40;

/// Two slips hide each other on a long case, so these ask for as little at a time as they can.
pub fn cases(report: &Report, failures: &[Trial]) -> Vec<(Option<usize>, Case)> {
    let staged =
        |stage: Stage| stage.cases().into_iter().map(move |case| (Some(stage as usize), case));
    let (before, after) = Stage::VARIANTS.split_at(Stage::Roll as usize);
    let mut shortest = Vec::from_iter(failures.iter().map(|trial| &trial.case));
    shortest.sort_by_key(|case| case.commands().len());
    let failing = report
        .counterexample()
        .map(|trial| &trial.case)
        .into_iter()
        .chain(shortest.into_iter().take(2));
    let unstaged = few_directions().chain(failing.cloned()).map(|case| (None, case));
    let (before, after) =
        (before.iter().copied().flat_map(staged), after.iter().copied().flat_map(staged));
    before.chain(unstaged).chain(after).collect()
}

/// Legal moves in each set of directions short of all four, the smaller sets first.
fn few_directions() -> impl Iterator<Item = Case> {
    let mut sets = Vec::from_iter(1u64..15);
    sets.sort_by_key(|set| set.count_ones());
    sets.into_iter().flat_map(|set| {
        let has = move |direction: Direction| set >> direction as u64 & 1 == 1;
        // As far as can be from the walls that it moves towards.
        let start = |forwards, backwards| match (has(forwards), has(backwards)) {
            (true, false) => 0,
            (false, true) => 6,
            _ => 3,
        };
        let start =
            (start(Direction::South, Direction::North), start(Direction::East, Direction::West));
        [0, 30].map(|zeros| {
            let walk = Walk::on(set + zeros as u64, (7, 7), start, zeros);
            walk.wander(16, |direction, to| has(direction) && to.is_some()).case()
        })
    })
}

pub fn probe(case: &Case, stage: Option<usize>) -> Probe {
    Probe { input: case.to_string(), answer: answer_text(&case.answer()), stage }
}

pub fn exam() -> Vec<Probe> {
    let random = (0..160).map(|index| {
        let commands = (index % 8 != 0).then_some(60);
        Recipe { commands, ..Recipe::mixed(EXAM_SEED + index) }.case()
    });
    suite()
        .into_iter()
        .map(|named| named.case)
        .chain(random)
        .map(|case| probe(&case, None))
        .collect()
}

/// Those with a named mistake. The search knows each as a bit.
pub fn rules(report: &Report) -> Vec<Rule> {
    let mut rules = Vec::from_iter(report.mistakes().iter().map(|mistake| mistake.rule()));
    rules.dedup();
    rules
}

pub fn rules_in(rules: &[Rule], bits: u32) -> Vec<Rule> {
    (0..).zip(rules).filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &rule)| rule).collect()
}

pub fn milestones(
    report: &Report,
    rules: &[Rule],
    cases: &[(Option<usize>, Case)],
) -> Vec<Milestone> {
    let milestone = |mended| {
        let rules = rules_in(rules, mended);
        let outputs =
            cases.iter().map(|(_, case)| report.diagnosis()?.output_when_rid_of(&rules, case));
        Milestone { mended, outputs: outputs.collect() }
    };
    (1..1 << rules.len()).map(milestone).collect()
}
