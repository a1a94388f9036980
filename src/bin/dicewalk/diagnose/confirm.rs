//! Fits a model, and tries to refute it on fresh cases that would expose it if it were not the truth.

use dicewalk::Case;

use super::Lab;
use super::evidence::{Behaviour, Evidence};
use super::fit::fit;
use super::model::bounds::UNPREDICTABLE_OFF_THE_MAP;
use super::model::{Machine, Model, groups};
use super::shortest::shortest;
use crate::cases::Recipe;
use crate::judge::{Trial, Verdict};
use crate::process::RunError;

/// How often a model may be refuted, or its rivals tested, before the search gives up.
const MOST_ROUNDS: usize = 10;
/// Cases that are tried on models alone, where runs are free.
const POOL: u64 = 400;
/// Wrong movement can leave a rule to be met once in a thousand cases, so it gets more of them.
const POOL_FOR_MOVEMENT: u64 = 3000;
/// How many cases the model must predict on which it fails, and as many of any kind.
const FRESH: usize = 4;
const MOST_DUELS: usize = 6;

/// Models that all behave as the program does, simplest first, and its run on their shortest case.
type Confirmed = (Vec<Model>, Option<Trial>);

pub fn confirm(lab: &mut Lab, verdict: Verdict) -> Result<Option<Confirmed>, RunError> {
    let mut models: Vec<Model> = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let Some(evidence) = lab.evidence() else { break };
        models.retain(|model| evidence.iter().all(|run| run.agrees_with(model)));
        if models.is_empty() {
            models = fit(&evidence, lab.cancel);
        }
        let Some(&model) = models.first() else { break };
        // A line for every command, with no crash or rubbish, is as likely a slip in what an
        // ignored command does as a walk off the map.
        if model.is_wrong_in(UNPREDICTABLE_OFF_THE_MAP.slots)
            && evidence.iter().all(Evidence::is_tidy)
        {
            break;
        }
        let pool = Pool::new(model);
        let duels = pool.duels(&models, &evidence);
        if !duels.is_empty() {
            duels.iter().try_for_each(|case| lab.run(case).map(drop))?;
            continue;
        }
        pool.fresh(verdict, &evidence).iter().try_for_each(|case| lab.run(case).map(drop))?;
        if !lab.bears_out(model, &mut models) {
            continue;
        }
        let known =
            lab.trials.iter().filter(|trial| trial.verdict == verdict).map(|trial| &trial.case);
        let shortest =
            shortest(&model, verdict, known.take(4).chain(pool.earning(verdict).take(8)));
        let smallest = shortest.map(|case| lab.run(&case).cloned()).transpose()?;
        if lab.bears_out(model, &mut models) {
            return Ok(Some((models, smallest.filter(|trial| trial.verdict == verdict))));
        }
    }
    Ok(None)
}

struct Pool {
    model: Model,
    cases: Vec<(Case, Behaviour)>,
}

impl Pool {
    fn new(model: Model) -> Self {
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
            let behaviour = Behaviour::predicted(&model, &case);
            (case, behaviour)
        };
        let strays =
            groups().iter().any(|group| group.shows_in_counts && model.is_wrong_in(group.slots));
        let size = if strays { POOL_FOR_MOVEMENT } else { POOL };
        Self { model, cases: (0..size).map(case).collect() }
    }

    /// The cases on which the model earns `verdict`.
    fn earning(&self, verdict: Verdict) -> impl Iterator<Item = &Case> {
        let earns = move |(case, behaviour): &&(Case, Behaviour)| {
            behaviour.verdict(case.answer()) == verdict
        };
        self.cases.iter().filter(earns).map(|(case, _)| case)
    }

    /// Unseen cases: some that the model gets wrong, and some with the most output to predict.
    fn fresh(&self, verdict: Verdict, evidence: &[Evidence]) -> Vec<Case> {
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

    /// Cases that tell the model from its rivals: the other fits, and every model one pick away
    /// that agrees with the evidence too. Empty if they all behave alike.
    fn duels(&self, fits: &[Model], evidence: &[Evidence]) -> Vec<Case> {
        let mut duels: Vec<&(Case, Behaviour)> = Vec::new();
        for rival in
            fits.iter().copied().chain(self.model.neighbours()).filter(|&rival| rival != self.model)
        {
            let separates = |(case, ours): &&(Case, Behaviour)| {
                Behaviour::predicted(&rival, case).differs_from(ours)
            };
            if duels.len() < MOST_DUELS
                && evidence.iter().all(|run| run.agrees_with(&rival))
                && !duels.iter().any(separates)
            {
                let unseen =
                    |(case, _): &&(Case, Behaviour)| evidence.iter().all(|run| run.case != *case);
                duels.extend(self.cases.iter().filter(separates).find(unseen));
            }
        }
        duels.into_iter().map(|(case, _)| case.clone()).collect()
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
        case = Case::new(case.board().clone(), case.start(), commands)
            .expect("the start is unchanged");
    }
}
