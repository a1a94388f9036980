//! The time that a program is charged: what it spends computing, and what it spends asleep.
//!
//! Wall time alone would blame a program for a busy machine, and CPU time alone would never stop
//! one that waits for input. So an interval counts as sleep only if the program made no progress in
//! it, and only for as long as we were running and could watch it.

use std::time::Duration;

/// Systems count CPU time in steps of up to this size.
const CPU_TIME_STEP: Duration = Duration::from_millis(10);
/// Even on a busy machine, a runnable program gets a core within this time.
const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_millis(250);
/// A longer gap between two samples means that we were stopped too, as by Ctrl-Z.
const LONGEST_SAMPLE_GAP: Duration = Duration::from_millis(100);

/// One sample of what a process tree uses.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub cpu: Duration,
    /// Whether any of the processes is known to be running or waiting for a core.
    pub is_runnable: bool,
}

#[derive(Default)]
pub struct Clock {
    last_sample: Duration,
    /// The CPU time when the program last made progress.
    cpu: Duration,
    slept: Duration,
    since_progress: Duration,
}

impl Clock {
    /// `now` is the wall time since the program started.
    pub fn record(&mut self, now: Duration, usage: Usage) {
        self.since_progress += (now - self.last_sample).min(LONGEST_SAMPLE_GAP);
        self.last_sample = now;
        if usage.is_runnable || usage.cpu >= self.cpu + CPU_TIME_STEP {
            (self.slept, self.since_progress) = (self.asleep(), Duration::ZERO);
            self.cpu = self.cpu.max(usage.cpu);
        }
    }

    pub fn asleep(&self) -> Duration {
        let is_a_sleep = self.since_progress > LONGEST_WAIT_FOR_A_CORE;
        self.slept + if is_a_sleep { self.since_progress } else { Duration::ZERO }
    }

    /// The charge is capped at the wall time, so that a runtime's own threads cost nothing.
    pub fn charged(&self) -> Duration {
        (self.cpu + self.asleep()).min(self.last_sample)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the milliseconds charged in ten seconds, given the CPU time used by each moment.
    fn charged(cpu: fn(u64) -> u64) -> u128 {
        let mut clock = Clock::default();
        for now in (0..=10_000).step_by(20) {
            let cpu = Duration::from_millis(cpu(now));
            clock.record(Duration::from_millis(now), Usage { cpu, ..Usage::default() });
        }
        clock.charged().as_millis()
    }

    #[test]
    fn computing_and_sleeping_are_charged_but_not_waiting_for_a_core() {
        assert_eq!(charged(|now| now), 10_000);
        assert_eq!(charged(|_| 0), 10_000);
        assert_eq!(charged(|now| now / 1000), 10_000);
        assert_eq!(charged(|now| now / 10), 1000);
        assert_eq!(charged(|now| 4 * now), 10_000);
    }
}
