//! A failing run of a problem that has no replay: the input, and the two outputs.

use super::blocks::{Block, sentence};
use crate::check::Report;
use crate::folder::SHRUNK;
use crate::judge::{Difference, Origin, TestRun, Verdict, output_lines};
use crate::process::Ending;
use crate::show::terminal::{escape, window};
use crate::show::text::Locale;

const MOST_INPUT_LINES: usize = 30;
const MOST_OUTPUT_LINES: usize = 8;
/// In bytes. Two lines that are this short are told in a sentence.
const SHORT_LINE: usize = 24;

pub struct Section {
    pub heading: Option<String>,
    pub blocks: Vec<Block>,
}

pub fn failure(report: &Report, run: &TestRun, locale: Locale) -> Vec<Section> {
    let mut sections = vec![input(report, run, locale)];
    let Some(difference) = &run.difference else { return sections };
    let remarks =
        (run.verdict == Verdict::PresentationError).then(|| locale.only_the_layout_differs());
    let hint = is_a_near_miss(difference).then(|| locale.may_need_a_tolerance());
    let blocks =
        remarks.into_iter().chain(mismatch(run, locale)).chain(hint).map(sentence).collect();
    sections.push(Section { heading: None, blocks });

    let (heading, wrong_line) = match difference {
        Difference::Line { number, .. } => (locale.expected_output(), *number),
        Difference::Checker(_) => (locale.one_right_answer(), 1),
    };
    let (answer, output) = (run.test.answer.text(), String::from_utf8_lossy(&run.outcome.stdout));
    // Of a large test only the start is at hand, and the sentence has the line itself.
    if in_a_sentence(run, locale).is_none() && run.test.is_in_memory() {
        for (heading, text) in [(heading, answer), (locale.your_output(), &output)] {
            let skipped = wrong_line.saturating_sub(MOST_OUTPUT_LINES - 2);
            let text = if text.trim().is_empty() {
                locale.no_line() + "\n"
            } else {
                window(text, skipped, MOST_OUTPUT_LINES).0
            };
            sections.push(Section { heading: Some(heading), blocks: vec![Block::Input { text }] });
        }
    }
    sections
}

/// Whether the two lines are decimals that differ only far behind the point.
fn is_a_near_miss(difference: &Difference) -> bool {
    const NEAR: f64 = 1e-6;
    let Difference::Line { expected: Some(expected), printed: Some(printed), .. } = difference
    else {
        return false;
    };
    let (Ok(answer), Ok(output)) = (expected.parse::<f64>(), printed.parse::<f64>()) else {
        return false;
    };
    expected.contains('.')
        && expected != printed
        && (answer - output).abs() <= NEAR * answer.abs().max(1.0)
}

pub fn input_heading(report: &Report, run: &TestRun, locale: Locale) -> String {
    let was_looked_for = report.diagnosis.explanation.is_some() && !run.verdict.breaks_a_limit();
    if run.test.name == SHRUNK || was_looked_for && run.test.origin == Origin::Generated {
        locale.smallest_input()
    } else {
        locale.failing_input(&escape(&run.test.name))
    }
}

fn input(report: &Report, run: &TestRun, locale: Locale) -> Section {
    let input = &run.test.input;
    let (text, is_cut) = window(input.text(), 0, MOST_INPUT_LINES);
    let mut blocks = vec![if text.is_empty() {
        sentence(locale.input_is_empty())
    } else {
        Block::Input { text }
    }];
    blocks.extend((is_cut || !input.is_in_memory()).then(|| sentence(locale.input_is_cut())));
    Section { heading: Some(input_heading(report, run, locale)), blocks }
}

/// How the output differs from the answer, if the run ended well.
pub fn mismatch(run: &TestRun, locale: Locale) -> Option<String> {
    in_a_sentence(run, locale).or_else(|| Some(locale.difference(run.difference.as_ref()?)))
}

fn in_a_sentence(run: &TestRun, locale: Locale) -> Option<String> {
    let is_plain = matches!(run.difference, Some(Difference::Line { .. }))
        && run.verdict == Verdict::WrongAnswer;
    if !is_plain || run.outcome.ending != Ending::Exited(0) {
        return None;
    }
    let lines = |text| Vec::from_iter(output_lines(text).take(2));
    match (&lines(run.test.answer.text().as_bytes())[..], &lines(&run.outcome.stdout)[..]) {
        ([expected], []) if expected.len() <= SHORT_LINE => {
            Some(locale.expected_but_nothing(&escape(expected)))
        }
        ([expected], [printed]) if expected.len().max(printed.len()) <= SHORT_LINE => {
            Some(locale.expected_but(&escape(expected), &escape(printed)))
        }
        _ => None,
    }
}
