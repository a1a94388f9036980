use std::time::Duration;

use super::Problem;
use crate::judge::Test;
use crate::process::Limits;
use crate::source::Source;

pub struct Settings {
    /// These run once the fixed tests have passed, and then `random` ones from `seed` on.
    pub own_tests: Vec<Test>,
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
    pub(super) fn limits(&self, problem: &dyn Problem, source: Option<&Source>) -> Limits {
        let usual = problem.limits(source.map(|source| source.language));
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.unwrap_or(usual.memory),
        }
    }
}
