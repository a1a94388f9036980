//! Which lines each test runs. A slip lies where the failing tests go, and likeliest where the
//! passing ones do not.
//!
//! A copy of the program prints a mark at the start of each basic block, so no host has to know of this.

use std::collections::BTreeSet;
use std::ops::Range;

use super::fitness::Fitness;
use super::mutations::layout::Gap;
use super::workers::Workers;
use super::{Mutation, Task};
use crate::process::{Cancel, MEGABYTE};
use crate::source::syntax::{self, statements};
use crate::source::{Budget, Edit, Exit, Source, SourceError};

const MARK: &str = "<dw ";
/// A request to a host has room for about twice as many switches.
const MOST_BLOCKS: usize = 250;
/// A program that hangs or floods on this many tests is not waited for again.
const MOST_STOPS: usize = 2;

/// What a mutation costs more if some failing test never gets to it, so that it cannot be the only slip.
const MISSED_BY_A_FAILURE: i32 = 3;
/// What it costs less if every failing test gets to it and no passing one does.
const ONLY_IN_FAILURES: f64 = 3.0;

/// The basic blocks of a source: each from a statement to the end of the block that holds it.
pub struct Blocks {
    spans: Vec<Range<usize>>,
    pub marks: Vec<Edit>,
}

#[derive(Default)]
pub struct Coverage {
    /// For each mutation, the block of each edit; `None` for code that is in none.
    blocks_of_mutations: Vec<Vec<Option<usize>>>,
    /// For each of the first tests, the blocks that it runs, if that is known.
    blocks_of_tests: Vec<Option<BTreeSet<usize>>>,
}

impl Blocks {
    pub fn of(source: &Source, print: &str, given: &[Edit]) -> Self {
        let mut blocks = Self { spans: Vec::new(), marks: Vec::new() };
        // After a `goto`, a statement can run without those above it.
        if source.has_word("goto") {
            return blocks;
        }
        for node in source.nodes().filter(|&node| syntax::is_statement(node)) {
            let Some(parent) = node.parent() else { continue };
            let siblings = statements(parent);
            let (starts_a_block, end) = match siblings.iter().position(|&one| one == node) {
                Some(0) => (parent.parent().is_some(), parent.end_byte()),
                Some(index) => (syntax::is_compound(siblings[index - 1]), parent.end_byte()),
                None => {
                    let is_a_body = node.end_byte() == parent.end_byte()
                        || syntax::is_field(node, &["consequence"]);
                    (is_a_body && !syntax::is_compound(node), node.end_byte())
                }
            };
            if !starts_a_block || blocks.spans.len() == MOST_BLOCKS {
                continue;
            }
            let text = print.replace("TEXT", &format!("{MARK}{}>", blocks.spans.len()));
            let mark = Gap::Before(node).fill(source, &text);
            if !source.needs_its_own_build(&mark) && !given.iter().any(|one| one.overlaps(&mark)) {
                blocks.spans.push(node.start_byte()..end);
                blocks.marks.push(mark);
            }
        }
        blocks
    }

    /// The innermost that holds the whole edit. Its mark is printed before anything in it runs.
    fn around(&self, source: &Source, edit: &Edit) -> Option<usize> {
        let Range { start, end } = source.trimmed(&edit.span);
        // A function is defined in one block, and called from another.
        let function = source.node_at(start..start).and_then(syntax::function_of);
        let holds = |span: &Range<usize>| {
            span.contains(&start)
                && end <= span.end
                && function.is_none_or(|one| one.start_byte() < span.start)
        };
        self.spans.iter().rposition(holds)
    }
}

impl Coverage {
    pub fn measure(
        task: &Task,
        workers: &mut Workers,
        blocks: &Blocks,
        mutations: &[Mutation],
        cancel: Cancel,
    ) -> Result<Self, SourceError> {
        let (mut blocks_of_tests, mut stops) = (Vec::new(), 0);
        let budgets = workers.budgets.clone();
        workers.visit_each(task, std::slice::from_ref(&blocks.marks), |_, tester| {
            for (test, budget) in task.hints.tests.iter().zip(&budgets) {
                if stops == MOST_STOPS || cancel.is_requested() {
                    break;
                }
                let run =
                    tester.run(test, Budget { output_bytes: MEGABYTE as usize, ..*budget })?;
                stops += usize::from(run.exit == Exit::Stopped);
                // A crash loses what was still in a buffer.
                blocks_of_tests.push((run.exit == Exit::Normal).then(|| marks_in(&run.stdout)));
            }
            Ok(usize::MAX)
        })?;
        // Its output may go somewhere else.
        if blocks_of_tests.iter().flatten().all(BTreeSet::is_empty) {
            return Ok(Self::default());
        }
        let blocks_of = |mutation: &Mutation| {
            mutation.edits.iter().map(|edit| blocks.around(task.source, edit)).collect()
        };
        Ok(Self { blocks_of_mutations: mutations.iter().map(blocks_of).collect(), blocks_of_tests })
    }

    /// Whether the unchanged program may get to any edit of a mutation on this test.
    pub fn reaches(&self, test: usize, mutation: usize) -> bool {
        let Some(Some(run)) = self.blocks_of_tests.get(test) else { return true };
        let blocks = &self.blocks_of_mutations[mutation];
        blocks.iter().any(|block| block.is_none_or(|block| run.contains(&block)))
    }

    pub fn adjust_costs(&self, program: &Fitness, mutations: &mut [Mutation]) {
        let tests = 0..self.blocks_of_tests.len();
        let (passing, failing): (Vec<_>, Vec<_>) =
            tests.partition(|&test| program.results[test].is_right());
        for (index, mutation) in mutations.iter_mut().enumerate() {
            let misses = |tests: &[usize]| {
                tests.iter().filter(|&&test| !self.reaches(test, index)).count() as f64
            };
            if misses(&failing) > 0.0 {
                mutation.cost += MISSED_BY_A_FAILURE;
            } else if !passing.is_empty() {
                let share = misses(&passing) / passing.len() as f64;
                mutation.cost -= (ONLY_IN_FAILURES * share).round() as i32;
            }
        }
    }
}

fn marks_in(output: &[u8]) -> BTreeSet<usize> {
    let output = String::from_utf8_lossy(output);
    let marks = output.split(MARK).skip(1);
    marks.filter_map(|rest| rest.split_once('>')?.0.parse().ok()).collect()
}

#[test]
fn each_edit_is_in_the_block_whose_mark_comes_last_before_it() {
    const TEXT: &str = "a = 1\nif a:\n  b = 2\n  c = 3\nd = 4\ndef f(e=5):\n  return 6\n";
    let source = Source::new("a.py".as_ref(), TEXT).unwrap();
    let blocks = Blocks::of(&source, "p('TEXT')", &[]);
    let marked = source.edited(blocks.marks.clone());
    assert_eq!(marks_in(marked.text().as_bytes()), [0, 1, 2].into());
    let block_of = |digit| {
        let at = TEXT.find(digit).unwrap();
        blocks.around(&source, &Edit::replace(at..at + 1, "0"))
    };
    let found = ['1', '2', '3', '4', '5', '6'].map(block_of);
    assert_eq!(found, [None, Some(0), Some(0), Some(1), None, Some(2)]);
}

#[test]
fn what_only_failures_reach_is_cheaper_and_what_a_failure_misses_is_dearer() {
    use super::fitness::{RIGHT, TestResult};
    use crate::source::Run;

    let source = Source::new("a.py".as_ref(), "a = 1\n").unwrap();
    let mut mutations =
        vec![Mutation::new(&source, crate::fix::DELETE_DEBUG_PRINT, 10, Vec::new()); 3];
    // The first test fails and the second passes. Both run block 0, and each one block of its own.
    let coverage = Coverage {
        blocks_of_mutations: (0..3).map(|block| vec![Some(block)]).collect(),
        blocks_of_tests: vec![Some([0, 1].into()), Some([0, 2].into())],
    };
    let results = [0, RIGHT].map(|score| TestResult { run: Run::STOPPED, score }).into();
    let program = Fitness { results, mended: BTreeSet::new(), slips_undone: 0, score: RIGHT };
    coverage.adjust_costs(&program, &mut mutations);
    assert_eq!(Vec::from_iter(mutations.iter().map(|one| one.cost)), [10, 7, 13]);
    assert!(coverage.reaches(0, 1) && !coverage.reaches(0, 2));
}
