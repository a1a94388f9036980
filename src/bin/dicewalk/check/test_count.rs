//! Detects a program that first reads a number of test cases, as Samsung's own test requires.

use super::Tests;
use super::answer_reader::is_long;
use crate::judge::{Test, TestRun, output_lines};
use crate::process::{Content, Ending, Outcome, RunError};

/// Whether the program does better with a first line `1`. `run_each` runs it on some inputs.
pub fn is_expected(
    tests: &Tests,
    runs: &[TestRun],
    run_each: impl Fn(&[Content]) -> Result<Vec<Outcome>, RunError>,
) -> Result<bool, RunError> {
    // A bounded answer that is long only has to have the right length, since the program may be
    // wrong as well. Such a program often heads its answer with a line `#1`.
    let goes_by_length = |test: &Test| tests.shape.most_lines.is_some() && is_long(test);
    let has_answer = |test: &Test, outcome: &Outcome, times: usize| {
        let lines = output_lines(&outcome.stdout).count();
        let spare = lines.checked_sub(test.answer.loaded().lines().count());
        let is_as_long = goes_by_length(test) && matches!(spare, Some(0 | 1));
        outcome.ending == Ending::Exited(0) && (is_as_long || repeats_answer(test, outcome, times))
    };
    if 4 * runs.iter().filter(|run| has_answer(&run.test, &run.outcome, 1)).count() > runs.len() {
        return Ok(false);
    }
    let easy = &tests.easy;
    let answered = |times: usize, input: fn(&Content) -> Content| -> Result<usize, RunError> {
        let outcomes = run_each(&Vec::from_iter(easy.iter().map(|test| input(&test.input))))?;
        Ok(easy.iter().zip(&outcomes).filter(|(test, run)| has_answer(test, run, times)).count())
    };
    let with_a_count = answered(1, |input| input.after("1\n"))?;
    if with_a_count < easy.len().min(2) || with_a_count <= answered(1, Content::clone)? {
        return Ok(false);
    }
    // A line `1` shifts what any program reads, and a short answer can then be right by chance.
    Ok(easy.iter().all(goes_by_length)
        || answered(2, |input| format!("2\n{0}{0}", input.loaded()).into())? >= with_a_count)
}

/// Whether the output is the answer once or twice, each time perhaps after a label such as `#1`.
fn repeats_answer(test: &Test, outcome: &Outcome, times: usize) -> bool {
    let output = String::from_utf8_lossy(&outcome.stdout);
    let [printed, answer] =
        [&output, test.answer.loaded()].map(|text| Vec::from_iter(text.split_whitespace()));
    let (first, last) = printed.split_at(printed.len() - printed.len() / times);
    last.ends_with(&answer) && (times == 1 || first.len() == last.len() && first.ends_with(&answer))
}
