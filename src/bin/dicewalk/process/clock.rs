//! The time that a program is charged: what it spends computing, and what it spends asleep.
//!
//! Neither clock will do alone. The wall's blames a program for a busy machine, and the CPU's never
//! stops one that waits for input. So a stretch counts as sleep only if the program made no
//! progress in it, and only as far as we were there to see it.

use std::time::Duration;

/// The coarsest step in which a system counts CPU time.
const PROGRESS: Duration = Duration::from_millis(10);
/// Even on a crowded machine, a program that wants to run gets its turn within this.
const LONGEST_QUEUE: Duration = Duration::from_millis(250);
/// A longer gap between two looks means that we were stopped too, as by Ctrl-Z.
const LONGEST_LOOK: Duration = Duration::from_millis(100);

/// One look at a process tree.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub cpu: Duration,
    /// Whether it is known to be waiting for its turn on a core.
    pub is_runnable: bool,
}

#[derive(Default)]
pub struct Clock {
    last_look: Duration,
    /// As of the last progress.
    cpu: Duration,
    slept: Duration,
    since_progress: Duration,
}

impl Clock {
    /// `now` is by the wall, from the program's start.
    pub fn look(&mut self, now: Duration, usage: Usage) {
        self.since_progress += (now - self.last_look).min(LONGEST_LOOK);
        self.last_look = now;
        if usage.is_runnable || usage.cpu >= self.cpu + PROGRESS {
            (self.slept, self.since_progress) = (self.asleep(), Duration::ZERO);
            self.cpu = self.cpu.max(usage.cpu);
        }
    }

    pub fn asleep(&self) -> Duration {
        let is_a_sleep = self.since_progress > LONGEST_QUEUE;
        self.slept + if is_a_sleep { self.since_progress } else { Duration::ZERO }
    }

    /// Never more than the wall's, so that a runtime's own threads cost the program nothing.
    pub fn charged(&self) -> Duration {
        (self.cpu + self.asleep()).min(self.last_look)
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
            clock.look(Duration::from_millis(now), Usage { cpu, ..Usage::default() });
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
