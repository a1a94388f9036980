//! How near to right a candidate is.

use super::{Milestone, Probe, Task};
use crate::judge::output_lines;
use crate::source::Run;

/// The least nearness of a right output. A wrong one has at most 700.
pub const RIGHT: i32 = 1000;
/// To have removed a known mistake counts for more than any luck with the probes.
const FOR_A_MENDED_MISTAKE: i32 = 80 * RIGHT;

/// A candidate's runs on every probe and, if it passed those, on the exam up to a failure.
#[derive(Clone)]
pub struct Standing {
    pub runs: Vec<Run>,
    pub nearness: Vec<i32>,
    /// The known mistakes that it behaves as if rid of.
    pub mended: u32,
    pub score: i32,
}

impl Standing {
    pub fn new(task: &Task, runs: Vec<Run>) -> Self {
        let nearness =
            Vec::from_iter(runs.iter().zip(task.cases()).map(|(run, case)| case.nearness(run)));
        let reached = task.milestones.iter().filter(|milestone| milestone.is_reached_by(&runs));
        // If two print the same, only what both have mended is certain.
        let mended = reached.map(|milestone| milestone.mended).reduce(|a, b| a & b).unwrap_or(0);
        let score = nearness.iter().take(task.probes.len()).sum::<i32>()
            + FOR_A_MENDED_MISTAKE * mended.count_ones() as i32;
        Self { runs, nearness, mended, score }
    }

    pub fn failures(&self) -> impl Iterator<Item = usize> {
        (0..self.nearness.len()).filter(|&index| self.nearness[index] < RIGHT)
    }

    pub fn passes_everything(&self) -> bool {
        self.failures().next().is_none()
    }

    /// The line of its first crash, if that is known.
    pub fn crash_line(&self) -> Option<usize> {
        self.runs.iter().find_map(|run| run.crash).filter(|&line| line > 0)
    }

    /// How many stages it passes before one that it fails.
    pub fn stages_passed(&self, task: &Task) -> usize {
        let stage = |index: usize| task.probes.get(index)?.stage;
        let all =
            task.probes.iter().filter_map(|probe| probe.stage).max().map_or(0, |last| last + 1);
        self.failures().filter_map(stage).min().unwrap_or(all)
    }
}

impl Task<'_> {
    /// The probes, and then the exam.
    pub(super) fn cases(&self) -> impl Iterator<Item = &Probe> {
        self.probes.iter().chain(&self.exam)
    }

    pub(super) fn all_mistakes(&self) -> u32 {
        self.milestones.iter().fold(0, |all, milestone| all | milestone.mended)
    }

    pub(super) fn case(&self, index: usize) -> &Probe {
        self.probes.get(index).unwrap_or_else(|| &self.exam[index - self.probes.len()])
    }
}

impl Milestone {
    pub(super) fn foretells(&self, probe: usize, run: &Run) -> Option<bool> {
        self.outputs.get(probe)?.as_ref().map(|output| prints(run, output))
    }

    fn is_reached_by(&self, runs: &[Run]) -> bool {
        let mut foretold = (0..).zip(runs).filter_map(|(probe, run)| self.foretells(probe, run));
        foretold.clone().count() * 2 > self.outputs.len() && foretold.all(|agrees| agrees)
    }
}

fn prints(run: &Run, text: &str) -> bool {
    run.crash.is_none() && output_lines(&run.stdout).eq(output_lines(text.as_bytes()))
}

impl Probe {
    /// It rises as a run stops crashing, gets the number of lines right, and then their values.
    /// Almost any program prints zeros, so it is the other values that count.
    pub(super) fn nearness(&self, run: &Run) -> i32 {
        if prints(run, &self.answer) {
            return if self.answer.lines().all(|line| line == "0") { RIGHT } else { 2 * RIGHT };
        }
        let words = |text| {
            Vec::from_iter(
                <[u8]>::split(text, u8::is_ascii_whitespace).filter(|word| !word.is_empty()),
            )
        };
        let (got, wanted) = (words(&run.stdout), words(self.answer.as_bytes()));
        let share = |of: i32, part: usize, whole: usize| of * part as i32 / whole.max(1) as i32;
        let pairs = || got.iter().zip(&wanted);
        let front =
            share(150, pairs().take_while(|(got, wanted)| got == wanted).count(), wanted.len() + 1);
        if run.crash.is_some() {
            return front / 2;
        }
        if got.concat() == wanted.concat() {
            return 700;
        }
        let lines = match got.len() == wanted.len() {
            true => 200,
            false => share(100, got.len().min(wanted.len()), got.len().max(wanted.len())),
        };
        let telling = || pairs().filter(|&(&got, &wanted)| got != b"0" || wanted != b"0");
        100 + lines
            + front
            + share(200, telling().filter(|(got, wanted)| got == wanted).count(), telling().count())
    }
}

#[test]
fn nearness_rises_with_each_thing_that_is_put_right() {
    let probe = Probe { input: String::new(), answer: "0\n3\n0\n7\n".into(), stage: None };
    let run = |stdout: &str, crash| probe.nearness(&Run { stdout: stdout.into(), crash });
    let crashes = [run("", Some(1)), run("0\n3\n", Some(1))];
    let wrong = ["", "0\n", "0\n0\n0\n0\n", "0\n3\n0\n0\n", "0 3 0 7", "0\r\n3 \n0\n7"];
    let all = [&crashes[..], &wrong.map(|stdout| run(stdout, None))].concat();
    assert!(all.is_sorted_by(|a, b| a < b) && all.ends_with(&[2 * RIGHT]), "{all:?}");
}
