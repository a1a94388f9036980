//! Picks fresh cases that would expose a fitted model if it were not the truth.

use std::collections::HashSet;

use dicewalk::{Case, Step};

use super::evidence::{Behaviour, Evidence};
use super::model::{Halt, Machine, Model, groups};
use crate::dice::cases::{Recipe, with_commands};
use crate::judge::Verdict;

/// Cases that are tried on models alone, where runs are free.
const POOL: u64 = 400;
/// Wrong movement can leave a rule to be met once in a thousand cases, so it gets more of them.
const POOL_FOR_MOVEMENT: u64 = 3000;
/// How many cases the model must predict on which it fails, and as many of any kind.
const FRESH: usize = 4;
const MOST_DISTINGUISHING: usize = 6;

pub struct Pool {
    pub model: Model,
    /// The rivals that no case tells from it.
    alike: HashSet<Model>,
    cases: Vec<(Case, Behaviour)>,
}

impl Pool {
    pub fn new(model: Model) -> Self {
        let case = |index: u64| {
            // Far from the seeds that `--random` is likely to be given.
            let recipe = Recipe::mixed(0xD1CE_0000_0000 + index);
            let case = match index / 10 % 4 {
                _ if index >= POOL => Recipe { commands: Some(40), ..recipe }.case(),
                0 => recipe.case(),
                1 => Recipe { commands: Some(1 + index % 7), ..recipe }.case(),
                2 => Recipe { commands: Some(120), ..recipe }.case(),
                _ => survivable(&model, Recipe { commands: Some(80), ..recipe }.case()),
            };
            let behaviour = Behaviour::predicted(&model, &case);
            (case, behaviour)
        };
        let strays =
            groups().iter().any(|group| group.shows_in_counts && model.is_wrong_in(group.slots));
        let size = if strays { POOL_FOR_MOVEMENT } else { POOL };
        Self { model, alike: HashSet::from([model]), cases: (0..size).map(case).collect() }
    }

    /// The cases on which the model earns `verdict`.
    pub fn earning(&self, verdict: Verdict) -> impl Iterator<Item = &Case> {
        let earns = move |(case, behaviour): &&(Case, Behaviour)| {
            behaviour.verdict(case.answer()) == verdict
        };
        self.cases.iter().filter(earns).map(|(case, _)| case)
    }

    /// Unseen cases: some that the model gets wrong, and some with the most output to predict.
    pub fn fresh(&self, verdict: Verdict, evidence: &[Evidence]) -> Vec<Case> {
        let unseen = |case: &&Case| evidence.iter().all(|run| run.case != **case);
        let mut cases = Vec::from_iter(self.earning(verdict).filter(unseen).take(FRESH).cloned());
        let mut richest =
            Vec::from_iter(self.cases.iter().filter(|(case, _)| !cases.contains(case)));
        let changes = |behaviour: &Behaviour| {
            behaviour.printed.windows(2).filter(|pair| pair[0] != pair[1]).count()
        };
        richest.sort_by_cached_key(|(_, behaviour)| {
            (behaviour.crashed, std::cmp::Reverse(changes(behaviour)))
        });
        cases.extend(richest.into_iter().map(|(case, _)| case).filter(unseen).take(FRESH).cloned());
        cases
    }

    /// For each direction, a case of legal moves whose last command takes the model's die off the
    /// map, where the right die stays put.
    pub fn ending_at_the_edge(&self) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for (case, _) in &self.cases {
            let mut machine = Machine::new(&self.model, case);
            let is_lost = machine.run(&mut |_| Ok(())) == Err(Halt::Lost);
            let (mut game, commands) = (case.game(), &case.commands()[..machine.done]);
            let first_ignored =
                commands.iter().position(|&command| game.step(command) == Step::Ignored);
            let is_new = cases.iter().all(|known| known.commands().last() != commands.last());
            if is_lost && is_new && commands.len() > 2 && first_ignored == Some(commands.len() - 1)
            {
                cases.push(with_commands(case, commands.to_vec()));
            }
        }
        cases
    }

    /// Cases that tell the model from its rivals: the other fits, and every model one pick away
    /// that agrees with the evidence too. Empty if they all behave alike.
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

/// The case without the commands at which the model crashes, to see what the crashes hide.
fn survivable(model: &Model, mut case: Case) -> Case {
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
