//! Makes large cases with a generator, for sizes that the validator cannot take to their bounds.
//!
//! A generator knows its problem's structure, but draws small sizes. Built with `draws.h`, it
//! reports its random draws and lets any of them be replaced. The draw that becomes a size is found
//! by adding one to it, and is then raised to the size's bound.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::structure::Role;
use super::survey::Survey;
use crate::judge::Bound;
use crate::process::{Content, RunError};

/// This code is appended to `testlib.h` in a generator's build.
pub const DRAWS: &str = include_str!("draws.h");
const MOST_CASES: usize = 2;
/// Small numbers are common, so several draws may equal a size by chance.
const MOST_CANDIDATE_DRAWS: usize = 4;
/// A run at full size may take a second, so no further seed is tried after this many runs.
const ENOUGH_FULL_RUNS: usize = 10;

type DrawId = u32;

/// A generator's seed, and the values that some of its draws are to give.
#[derive(Clone, Serialize, Deserialize)]
pub struct Raising {
    pub seed: u64,
    draws: BTreeMap<DrawId, i64>,
}

/// A legal input that a generator made.
pub struct Drawn {
    pub input: Content,
    pub bounds: Arc<[Bound]>,
    /// The generator's standard error, which lists its draws.
    pub report: String,
}

pub type Generate<'a> = &'a dyn Fn(&Raising) -> Result<Option<Drawn>, RunError>;

impl Raising {
    /// The generator's input, in the form that `draws.h` reads.
    pub fn encoded(&self) -> Content {
        let pairs = self.draws.iter().map(|(id, value)| format!("{id} {value}\n"));
        format!("{}\n{}", self.draws.len(), String::from_iter(pairs)).into()
    }

    fn with(&self, id: DrawId, value: i64) -> Self {
        let mut raising = self.clone();
        raising.draws.insert(id, value);
        raising
    }
}

impl Drawn {
    fn bound(&self, name: &str) -> Option<&Bound> {
        self.bounds.iter().find(|bound| bound.name == name)
    }

    fn draws(&self) -> impl Iterator<Item = (DrawId, i64)> {
        self.report.lines().filter_map(|line| {
            let (id, value) = line.split_once(' ')?;
            Some((id.parse().ok()?, value.parse().ok()?))
        })
    }
}

/// Finds raisings that each take a size to its bound, skipping the sizes already `reached`.
pub fn raisings(
    survey: &Survey,
    reached: &[&str],
    seeds: impl Iterator<Item = u64>,
    generate: Generate,
) -> Result<Vec<Raising>, RunError> {
    let names_of = |roles: &[Role]| {
        let ids = survey.with_role(roles).into_iter();
        let real = ids.filter(|id| survey.first_guess.choices[id].most.is_none());
        Vec::from_iter(real.map(|id| survey.sites[&id].name.as_str()))
    };
    let mut missed = names_of(&[Role::Size]);
    missed.retain(|name| !name.is_empty() && !reached.contains(name));
    if missed.is_empty() {
        return Ok(Vec::new());
    }

    // A single number, such as an exponent, may act as a size without the survey noticing.
    let numbers = names_of(&[Role::Size, Role::Scalar]);
    let mut starts = Vec::new();
    for seed in seeds {
        let start = Raising { seed, draws: BTreeMap::new() };
        let Some(drawn) = generate(&start)? else { continue };
        let mut sources = Vec::new();
        for &name in &numbers {
            sources.extend(draw_that_gives(name, &start, &drawn, generate)?.map(|id| (name, id)));
        }
        if sources.iter().any(|(name, _)| missed.contains(name)) {
            starts.push((start, drawn, sources));
        }
    }
    starts.sort_by_key(|(_, _, sources)| Reverse(sources.len()));

    let (mut found, mut runs) = (Vec::new(), 0);
    for (mut raising, mut drawn, sources) in starts {
        if found.len() == MOST_CASES || runs >= ENOUGH_FULL_RUNS {
            break;
        }
        // A bound may depend on an earlier number, so raise all together and then each alone.
        for group in [&sources[..]].into_iter().chain(sources.chunks(1)) {
            let mut higher = raising.clone();
            for &(name, id) in group {
                higher.draws.extend(drawn.bound(name).map(|bound| (id, bound.high)));
            }
            if higher.draws == raising.draws {
                continue;
            }
            runs += 1;
            if let Some(larger) = generate(&higher)? {
                (raising, drawn) = (higher, larger);
            }
        }
        if missed.iter().any(|name| drawn.bound(name).is_some_and(Bound::has_reached_high)) {
            found.push(raising);
        }
    }
    Ok(found)
}

/// Finds the draw that becomes the number of this name.
fn draw_that_gives(
    name: &str,
    start: &Raising,
    drawn: &Drawn,
    generate: Generate,
) -> Result<Option<DrawId>, RunError> {
    let Some(&Bound { highest, high, .. }) = drawn.bound(name) else { return Ok(None) };
    let next = if highest < high { highest + 1 } else { highest - 1 };
    for (id, _) in drawn.draws().filter(|&(_, value)| value == highest).take(MOST_CANDIDATE_DRAWS) {
        let changed = generate(&start.with(id, next))?;
        if changed.is_some_and(|changed| changed.bound(name).is_some_and(|it| it.highest == next)) {
            return Ok(Some(id));
        }
    }
    Ok(None)
}
