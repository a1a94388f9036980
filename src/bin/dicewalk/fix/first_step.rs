//! With no whole fix, an edit that provably helps.

use std::cmp::Reverse;

use super::frontier::{Attempt, Frontier};
use super::{Claim, Found, Prover, Step};
use crate::source::SourceError;

/// A first step has to be an ordinary slip: a strange edit can pass a stage by luck.
const DEAREST_FIRST_STEP: i32 = 12;

impl Frontier<'_> {
    /// The best attempt of which something can be proven, and which breaks nothing that worked.
    pub fn first_step(&self, prove: Prover) -> Result<Option<Found>, SourceError> {
        let program = &self.attempts[0].standing;
        let is_ordinary = |&index: &usize| {
            self.changes[index].cost <= DEAREST_FIRST_STEP && !self.changes[index].takes_away
        };
        let claim_of = |attempt: &Attempt| {
            let stages = attempt.standing.stages_passed(self.task);
            let keeps_all = attempt
                .standing
                .failures()
                .all(|index| program.failures().any(|known| known == index));
            // The first stages have maps of zeros, and any edit that prints only zeros passes them.
            let mut printed = attempt.standing.runs.iter().flat_map(|run| &run.stdout);
            let prints_values = printed.any(|byte| matches!(byte, b'1'..=b'9'));
            match attempt.standing.mended & !program.mended {
                0 if stages > program.stages_passed(self.task)
                    && keeps_all
                    && prints_values
                    && self.task.milestones.is_empty() =>
                {
                    Some(Claim::PassesStage(stages - 1))
                }
                // With every known mistake gone it would be a whole fix, and it is not.
                mended if mended == 0 || mended == self.task.all_mistakes() => None,
                mended => Some(Claim::Mends(mended)),
            }
        };
        let singles = self.attempts.iter().filter(|attempt| {
            attempt.changes.len() == 1 && attempt.changes.iter().all(is_ordinary)
        });
        let mut claims =
            Vec::from_iter(singles.filter_map(|attempt| Some((attempt, claim_of(attempt)?))));
        claims.sort_by_key(|(attempt, _)| (Reverse(attempt.standing.score), attempt.cost));
        for (attempt, claim) in claims.into_iter().take(2) {
            let mut steps = self.steps_of(attempt);
            if prove(&Step::all_edits(&steps), claim)? {
                steps[0].mends = attempt.standing.mended;
                return Ok(Some(Found { steps, claim }));
            }
        }
        Ok(None)
    }
}
