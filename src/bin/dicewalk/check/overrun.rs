//! Measures a program that broke the time or the memory limit: how its cost grows, and where it goes.

use std::time::Duration;

use super::Progress;
use super::ladder::{Ladder, cost_of};
use super::session::Session;
use crate::inputs::Size;
use crate::judge::{TestRun, Verdict};
use crate::process::{Content, Limits, Program};
use crate::slow::{self, Cures, Growth, Hotspot, Rung, StuckLoop, Trend, Work};
use crate::source::{Gauge, Profile, Purpose, Source, SourceError};

/// A copy with probes is stopped after this long. A large input takes longer just to be read.
const TIME_ON_A_SMALL_INPUT: Duration = Duration::from_millis(1500);
const TIME_ON_A_LARGE_INPUT: Duration = Duration::from_secs(4);
/// Probes slow a program down, so a rung that took longer than this would not be finished with them.
const SLOWEST_RUNG_TO_PROFILE: f64 = 0.6;
/// A curve that stays below this share of the limit on the failing input does not explain the verdict.
const LEAST_SHARE_OF_THE_LIMIT: f64 = 0.7;
/// A profile that accounts for less than this share of the expected cost has missed the cause.
const LEAST_SHARE_MEASURED: f64 = 0.25;
const PYTHONS_USUAL_DEPTH: u64 = 990;
/// The report of the probes has to arrive whole.
const BYTES_OF_A_REPORT: usize = 256 << 10;

/// What was measured of a program that took too much time or memory.
#[derive(Clone)]
pub struct Overrun {
    pub gauge: Gauge,
    /// The limit that was broken, in seconds or in bytes.
    pub limit: f64,
    /// The sizes of the failing input, and those that the ladder changes.
    pub sizes: Vec<Size>,
    pub scaled: Vec<Size>,
    pub growth: Option<Growth>,
    pub hotspot: Option<Hotspot>,
    pub steps: Option<Steps>,
    /// The loop that the program never left, if no smaller input has shown that it would.
    pub stuck_loop: Option<StuckLoop>,
    pub cures: Cures,
}

/// How often the hotspot runs.
#[derive(Clone, Copy)]
pub enum Steps {
    /// The steps at the ladder's top, and those that fit in the time limit.
    Estimated { needed: f64, fitting: f64 },
    /// The statement runs once for each item, and this is their number at the ladder's top.
    Runs(i64),
    /// The run on the failing input was stopped after this many.
    MoreThan(u64),
}

/// The program that is measured, which may be a cleaned copy of the learner's.
#[derive(Clone, Copy)]
pub struct Measured<'a> {
    pub session: &'a Session<'a>,
    pub source: Option<&'a Source>,
    pub program: &'a Program,
}

impl Overrun {
    /// The top of the ladder is where a size reaches its bound, as a multiple of the failing input.
    pub fn largest_fraction(&self) -> f64 {
        let room = self.scaled.iter().map(|size| size.high as f64 / size.value as f64);
        room.reduce(f64::min).unwrap_or(1.0)
    }

    /// What the ladder's top would cost. It is known to be no less than the limit.
    pub fn estimate(&self) -> Option<f64> {
        Some(self.growth.as_ref()?.cost_at(self.largest_fraction()).max(self.limit))
    }

    /// Whether the real cost is probably well above the estimate.
    pub fn is_underestimated(&self) -> bool {
        self.estimate() == Some(self.limit)
            || self.growth.as_ref().is_some_and(|one| one.is_steepening)
    }

    /// `rung` is the one that the hotspot was measured on, if its run was finished.
    fn count_the_steps(&self, rung: Option<Rung>, is_finished: bool) -> Option<Steps> {
        let hotspot = self.hotspot.as_ref().filter(|_| self.gauge == Gauge::Seconds)?;
        let count = hotspot.count?;
        let is_a_repeat = hotspot.work == Work::Repeat;
        let Some((rung, growth)) = rung.zip(self.growth.as_ref()).filter(|_| is_finished) else {
            return (is_a_repeat && !is_finished).then_some(Steps::MoreThan(count));
        };
        if is_a_repeat {
            let per_second = count as f64 / (rung.cost - growth.base);
            let [needed, fitting] =
                [self.estimate()?, self.limit].map(|time| (time - growth.base) * per_second);
            return (needed > fitting).then_some(Steps::Estimated { needed, fitting });
        }
        let size = self.scaled.iter().find(|size| size.at(rung.fraction) as u64 == count)?;
        Some(Steps::Runs(size.at(self.largest_fraction())))
    }
}

impl<'a> Measured<'a> {
    /// Returns `None` unless `failure` broke one of the two limits. `runs` are the judged ones.
    pub fn overrun(
        self,
        failure: &TestRun,
        runs: &[TestRun],
    ) -> Result<Option<Overrun>, SourceError> {
        let Self { session, program, .. } = self;
        let (gauge, limit) = match failure.verdict {
            Verdict::TimeLimit => (Gauge::Seconds, session.limits.time.as_secs_f64()),
            Verdict::MemoryLimit => (Gauge::Bytes, session.limits.memory as f64),
            _ => return Ok(None),
        };
        (session.progress)(Progress::Measuring);
        let passed = runs.iter().filter(|run| !run.has_failed());
        let base = passed.map(|run| cost_of(&run.outcome, gauge)).reduce(f64::min).unwrap_or(0.0);
        let (mut sizes, mut scaled, mut rungs) = (Vec::new(), Vec::new(), Vec::new());
        let resizing = session.problem.resizing(&failure.test, session.cancel)?;
        if let Some((scale, resize)) = &resizing {
            rungs = Ladder { session, program, gauge, base, resize }.climb(scale)?;
            (sizes, scaled) = (scale.sizes.clone(), scale.scaled.clone());
        }
        let growth = Growth::fit(&Vec::from_iter(rungs.iter().map(|(rung, _)| *rung)), base)
            .filter(|growth| growth.cost_at(1.0) >= LEAST_SHARE_OF_THE_LIMIT * limit);
        let (hotspot, steps, stuck_loop, cures) = (None, None, None, Cures::default());
        let mut overrun =
            Overrun { gauge, limit, sizes, scaled, growth, hotspot, steps, stuck_loop, cures };

        // A run that finishes shows the shares of the whole, and one that is stopped only of its start.
        let is_quick = |rung: &Rung| gauge == Gauge::Bytes || rung.cost <= SLOWEST_RUNG_TO_PROFILE;
        let rung =
            rungs.iter().rfind(|(rung, _)| is_quick(rung)).filter(|_| overrun.growth.is_some());
        let mut inputs = vec![rung.map_or(&failure.test.input, |(_, input)| input).clone()];
        if let Some(((rung, _), (_, resize))) =
            rung.zip(resizing).filter(|_| gauge == Gauge::Seconds)
        {
            inputs.extend(resize(rung.fraction / 2.0)?);
        }
        let time =
            if rung.is_some() { TIME_ON_A_LARGE_INPUT } else { self.time_to_profile(failure) };
        let expected = match rung {
            Some((rung, _)) => rung.cost - base,
            None if gauge == Gauge::Bytes => limit - base,
            None => limit.min(time.as_secs_f64()),
        };
        if let [profile, half @ ..] = &self.profiles(gauge, &inputs, time)?[..]
            && profile.total() >= LEAST_SHARE_MEASURED * expected
        {
            let growth = overrun.growth.as_ref().filter(|_| rung.is_some());
            let trend =
                growth.map_or(Trend::default(), |growth| growth.trend(profile, half.first()));
            overrun.hotspot = slow::hotspot(profile, gauge, trend);
            overrun.steps =
                overrun.count_the_steps(rung.map(|(rung, _)| *rung), profile.is_finished);
            overrun.stuck_loop = slow::stuck_loop(profile).filter(|_| overrun.growth.is_none());
            overrun.cures = Cures::of(profile, overrun.hotspot.as_ref().and_then(Hotspot::cause));
        }
        Ok(Some(overrun))
    }

    fn time_to_profile(self, failure: &TestRun) -> Duration {
        let is_compiled = self.source.is_some_and(|source| source.language.is_compiled());
        if failure.verdict == Verdict::MemoryLimit && is_compiled {
            // The copy fills memory almost as fast as the program, and has to stop before it is full.
            TIME_ON_A_LARGE_INPUT.min(2 * failure.outcome.time)
        } else if failure.test.input.is_small() {
            TIME_ON_A_SMALL_INPUT
        } else {
            TIME_ON_A_LARGE_INPUT
        }
    }

    /// How deep the calls go on the largest input that ended in Python's `RecursionError`.
    pub fn recursion_depth(self, runs: &[TestRun]) -> Result<Option<u64>, SourceError> {
        let too_deep = runs.iter().filter(|run| run.outcome.stderr.contains("RecursionError"));
        let Some(largest) = too_deep.max_by_key(|run| run.test.input.len()) else {
            return Ok(None);
        };
        let inputs = std::slice::from_ref(&largest.test.input);
        let profile = self.profiles(Gauge::Depth, inputs, TIME_ON_A_LARGE_INPUT)?.pop();
        // A copy that was stopped early may not have come to its deep calls.
        Ok(profile.map(|one| one.total() as u64).filter(|&depth| depth >= PYTHONS_USUAL_DEPTH))
    }

    /// Runs a copy with probes on each input, up to one that it does not finish in `time`.
    fn profiles(
        self,
        gauge: Gauge,
        inputs: &[Content],
        time: Duration,
    ) -> Result<Vec<Profile<'a>>, SourceError> {
        let Self { session, source, program } = self;
        let mut profiles = Vec::<Profile>::new();
        if let Some(probed) = source.and_then(|source| source.probed(gauge, time))
            && let Some(mut copy) = session.build_copy(&probed.copy, program, Purpose::Profiling)?
        {
            // The copy stops itself in time, and needs some room to report.
            let limits = Limits { time, ..copy.limits }.time_times(1, 2).memory_times(3, 0);
            (copy.limits, copy.kept_stderr) = (limits, BYTES_OF_A_REPORT);
            for input in inputs {
                if profiles.iter().all(|profile| profile.is_finished) {
                    profiles.push(probed.profile(&session.run(&copy, input, session.cancel)?));
                }
            }
        }
        Ok(profiles)
    }
}
