//! Picks fresh cases that would refute a fitted model if the program differed from it.

use std::collections::HashSet;

use dicewalk::{Case, Step};

use super::evidence::{Behaviour, Evidence};
use super::model::{Halt, Machine, Model, groups};
use crate::dice::cases::{Recipe, with_commands};
use crate::judge::Verdict;

/// This many cases are tried on the models alone, which is far cheaper than running the program.
const POOL: u64 = 400;
/// A model that moves wrongly may reach some rule only once in a thousand cases, so it needs more.
const POOL_FOR_MOVEMENT: u64 = 3000;
/// The model must predict this many new cases that it fails, and as many again of any kind.
const FRESH: usize = 4;
const MOST_DISTINGUISHING: usize = 6;

pub struct Pool {
    pub model: Model,
    /// These rival models behave like `model` on every unseen case in the pool.
    alike: HashSet<Model>,
    cases: Vec<(Case, Behaviour)>,
}

impl Pool {
    pub fn new(model: Model) -> Self {
        let case = |index: u64| {
            // These seeds are far from those that `--random` is likely to be given.
            let recipe = Recipe::mixed(0xD1CE_0000_0000 + index);
            let case = match index / 10 % 4 {
                _ if index >= POOL => Recipe { commands: Some(40), ..recipe }.case(),
                0 => recipe.case(),
                1 => Recipe { commands: Some(1 + index % 7), ..recipe }.case(),
                2 => Recipe { commands: Some(120), ..recipe }.case(),
                _ => without_crashes(&model, Recipe { commands: Some(80), ..recipe }.case()),
            };
            let behaviour = Behaviour::predicted(&model, &case);
            (case, behaviour)
        };
        let moves_wrongly =
            groups().iter().any(|group| group.shows_in_counts && model.is_wrong_in(group.slots));
        let size = if moves_wrongly { POOL_FOR_MOVEMENT } else { POOL };
        Self { model, alike: HashSet::from([model]), cases: (0..size).map(case).collect() }
    }

    pub fn cases_with(&self, verdict: Verdict) -> impl Iterator<Item = &Case> {
        let has_the_verdict = move |(case, behaviour): &&(Case, Behaviour)| {
            behaviour.verdict(case.answer()) == verdict
        };
        self.cases.iter().filter(has_the_verdict).map(|(case, _)| case)
    }

    /// Picks unseen cases: some that the model fails, and some whose output varies the most.
    pub fn fresh(&self, verdict: Verdict, evidence: &[Evidence]) -> Vec<Case> {
        let unseen = |case: &&Case| evidence.iter().all(|run| run.case != **case);
        let mut cases =
            Vec::from_iter(self.cases_with(verdict).filter(unseen).take(FRESH).cloned());
        let mut most_varied =
            Vec::from_iter(self.cases.iter().filter(|(case, _)| !cases.contains(case)));
        let changes = |behaviour: &Behaviour| {
            behaviour.printed.windows(2).filter(|pair| pair[0] != pair[1]).count()
        };
        most_varied.sort_by_cached_key(|(_, behaviour)| {
            (behaviour.crashed, std::cmp::Reverse(changes(behaviour)))
        });
        cases.extend(
            most_varied.into_iter().map(|(case, _)| case).filter(unseen).take(FRESH).cloned(),
        );
        cases
    }

    /// Finds a case for each direction in which every move is legal until the last, which takes the
    /// model's die off the map.
    pub fn ending_at_the_edge(&self) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for (case, _) in &self.cases {
            let mut machine = Machine::new(&self.model, case);
            let leaves_the_map = machine.run(&mut |_| Ok(())) == Err(Halt::Unpredictable);
            let (mut game, commands) = (case.game(), &case.commands()[..machine.done]);
            let first_ignored =
                commands.iter().position(|&command| game.step(command) == Step::Ignored);
            let is_new = cases.iter().all(|known| known.commands().last() != commands.last());
            if leaves_the_map
                && is_new
                && commands.len() > 2
                && first_ignored == Some(commands.len() - 1)
            {
                cases.push(with_commands(case, commands.to_vec()));
            }
        }
        cases
    }

    /// Picks cases that tell the model from its rivals, which are the other fits and each model one
    /// pick away that also agrees with the evidence. There are none if they all behave alike.
    pub fn distinguishing_cases(&mut self, fits: &[Model], evidence: &[Evidence]) -> Vec<Case> {
        let mut cases: Vec<&(Case, Behaviour)> = Vec::new();
        for rival in fits.iter().copied().chain(self.model.neighbours()) {
            let separates = |(case, ours): &&(Case, Behaviour)| {
                Behaviour::predicted(&rival, case).differs_from(ours)
            };
            if cases.len() < MOST_DISTINGUISHING
                && !self.alike.contains(&rival)
                && evidence.iter().all(|run| run.agrees_with(&rival))
                && !cases.iter().any(separates)
            {
                let unseen =
                    |(case, _): &&(Case, Behaviour)| evidence.iter().all(|run| run.case != *case);
                match self.cases.iter().filter(separates).find(unseen) {
                    Some(case) => cases.push(case),
                    None => drop(self.alike.insert(rival)),
                }
            }
        }
        cases.into_iter().map(|(case, _)| case.clone()).collect()
    }
}

/// Removes the commands at which the model crashes, since a crash hides any later mistake.
fn without_crashes(model: &Model, mut case: Case) -> Case {
    loop {
        let mut machine = Machine::new(model, &case);
        if !Behaviour::of_machine(&mut machine).crashed || case.commands().len() == 1 {
            return case;
        }
        let mut commands = case.commands().to_vec();
        commands.remove(machine.done.saturating_sub(1));
        case = with_commands(&case, commands);
    }
}
