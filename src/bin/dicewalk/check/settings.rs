use std::time::Duration;

use super::Submission;
use crate::cases::{Named, Recipe, official};
use crate::process::{Limits, MEGABYTE};

pub struct Settings {
    /// These run once the suite has passed, and then `random` cases from `seed` on.
    pub own_cases: Vec<Named>,
    pub random: u32,
    pub seed: u64,
    /// A limit that is given is taken as it is, with no allowance for the language.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub compile_limit: Duration,
    pub jobs: usize,
    pub explain: bool,
    /// For the search for a fix; with none, there is no search.
    pub fix_time: Duration,
}

impl Settings {
    pub(super) fn limits(&self, submission: &Submission) -> Limits {
        let base =
            Limits { time: official::TIME_LIMIT, memory: official::MEMORY_LIMIT_MB * MEGABYTE };
        let usual = match submission {
            Submission::Source(source) => (source.language.allowance)(base),
            Submission::Command(_) => base,
        };
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.unwrap_or(usual.memory),
        }
    }

    pub(super) fn more_cases(&self) -> impl Iterator<Item = Named> {
        let random = (0..self.random).map(|index| {
            let seed = self.seed.wrapping_add(index.into());
            Named { name: format!("random-{seed}"), case: Recipe::mixed(seed).case() }
        });
        self.own_cases.iter().cloned().chain(random)
    }
}
