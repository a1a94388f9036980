//! Picks fresh cases that would expose a fitted model if it were not the truth.

use dicewalk::Case;

use super::evidence::{Conduct, Evidence};
use super::machine::Machine;
use super::model::{Group, Model};
use crate::generate::Recipe;
use crate::judge::Verdict;

/// Cases that are tried on models alone, where runs are free.
const POOL: u64 = 400;
/// Wrong movement can leave a rule to be met once in a thousand cases, so it gets more of them.
const POOL_FOR_MOVEMENT: u64 = 3000;
/// How many cases the model must predict on which it fails, and as many of any kind.
const FRESH: usize = 4;
const MOST_DUELS: usize = 6;

pub struct Pool {
    model: Model,
    cases: Vec<(Case, Conduct)>,
}

impl Pool {
    pub fn new(model: Model) -> Self {
        let case = |index: u64| {
            // Far from the seeds that `--random` is likely to be given.
            let recipe = Recipe::mixed(0xD1CE_0000_0000 + index);
            let case = match index / 10 % 4 {
                _ if index >= POOL => recipe.case(),
                0 => recipe.case(),
                1 => Recipe { commands: Some(1 + index % 7), ..recipe }.case(),
                2 => Recipe { commands: Some(120), ..recipe }.case(),
                _ => survivable(&model, Recipe { commands: Some(80), ..recipe }.case()),
            };
            let conduct = Conduct::predicted(&model, &case);
            (case, conduct)
        };
        let strays =
            [Group::Start, Group::Moves, Group::Walls, Group::BlockedFlow, Group::Transposed];
        let size = if strays.into_iter().any(|group| model.is_wrong_in(group)) {
            POOL_FOR_MOVEMENT
        } else {
            POOL
        };
        Self { model, cases: (0..size).map(case).collect() }
    }

    /// The cases on which the model earns `verdict`.
    pub fn earning(&self, verdict: Verdict) -> impl Iterator<Item = &Case> {
        let earns =
            move |(case, conduct): &&(Case, Conduct)| conduct.verdict(case.answer()) == verdict;
        self.cases.iter().filter(earns).map(|(case, _)| case)
    }

    /// Unseen cases: some that the model gets wrong, and some with the most output to predict.
    pub fn fresh(&self, verdict: Verdict, evidence: &[Evidence]) -> Vec<Case> {
        let unseen = |case: &&Case| evidence.iter().all(|run| run.case != **case);
        let mut cases = Vec::from_iter(self.earning(verdict).filter(unseen).take(FRESH).cloned());
        let mut richest =
            Vec::from_iter(self.cases.iter().filter(|(case, _)| !cases.contains(case)));
        let changes = |conduct: &Conduct| {
            conduct.printed.windows(2).filter(|pair| pair[0] != pair[1]).count()
        };
        richest.sort_by_cached_key(|(_, conduct)| {
            (conduct.crashed, std::cmp::Reverse(changes(conduct)))
        });
        cases.extend(richest.into_iter().map(|(case, _)| case).filter(unseen).take(FRESH).cloned());
        cases
    }

    /// Cases that tell the model from its rivals: the other fits, and every model one pick away
    /// that agrees with the evidence too. Empty if they all behave alike.
    pub fn duels(&self, fits: &[Model], evidence: &[Evidence]) -> Vec<Case> {
        let mut duels: Vec<&(Case, Conduct)> = Vec::new();
        for rival in
            fits.iter().copied().chain(self.model.neighbours()).filter(|&rival| rival != self.model)
        {
            let separates = |(case, ours): &&(Case, Conduct)| {
                Conduct::predicted(&rival, case).differs_from(ours)
            };
            if duels.len() < MOST_DUELS
                && evidence.iter().all(|run| run.agrees_with(&rival))
                && !duels.iter().any(separates)
            {
                let unseen =
                    |(case, _): &&(Case, Conduct)| evidence.iter().all(|run| run.case != *case);
                duels.extend(self.cases.iter().filter(separates).find(unseen));
            }
        }
        duels.into_iter().map(|(case, _)| case.clone()).collect()
    }
}

/// The case without the commands at which the model crashes, to see what the crashes hide.
fn survivable(model: &Model, mut case: Case) -> Case {
    loop {
        let mut machine = Machine::new(model, &case, false);
        if !Conduct::of_machine(&mut machine).crashed || case.commands().len() == 1 {
            return case;
        }
        let mut commands = case.commands().to_vec();
        commands.remove(machine.done.saturating_sub(1));
        case = Case::new(case.board().clone(), case.start(), commands)
            .expect("the start is unchanged");
    }
}
