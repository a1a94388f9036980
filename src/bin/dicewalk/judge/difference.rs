//! Where an output first differs from the answer, with the lines around that place.

use super::{first_difference, output_lines};

const LINES_BEFORE: usize = 5;
const MOST_LINES: usize = 20;
/// An excerpt cuts lines to this many bytes. The marked line is cut around the difference.
const LONGEST_LINE: usize = 200;
const LONGEST_MARKED_LINE: usize = 60;

/// Why an output was not accepted.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    Text {
        expected: Excerpt,
        printed: Excerpt,
    },
    /// What the checker said.
    Checker(String),
}

/// Some lines of an output or an answer. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub first_line: usize,
    /// A line that was cut has `…` in place of what is missing.
    pub lines: Vec<String>,
    /// The line of the difference, or `None` if the text has ended before it.
    pub marked: Option<usize>,
    pub has_more_lines: bool,
}

impl Difference {
    /// Marks the first byte that differs. Returns `None` if the lines are the same.
    pub fn of_lines(output: &[u8], answer: &[u8]) -> Option<Self> {
        let index = first_difference(output, answer)?;
        let [printed, expected] = [output, answer].map(|text| output_lines(text).nth(index));
        let pairs = printed.unwrap_or_default().iter().zip(expected.unwrap_or_default());
        let column = pairs.take_while(|(left, right)| left == right).count();
        let start = |text: &[u8], line: &[u8]| line.as_ptr().addr() - text.as_ptr().addr();
        Some(Self::Text {
            expected: Excerpt::around(answer, expected.map(|line| start(answer, line) + column)),
            printed: Excerpt::around(output, printed.map(|line| start(output, line) + column)),
        })
    }

    /// The number of the first wrong line. For a missing line, it is the number in the answer.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Text { expected, printed } => printed.marked.or(expected.marked),
            Self::Checker(_) => None,
        }
    }
}

impl Excerpt {
    /// The lines around byte `at`, or the last lines if there is no such byte.
    pub fn around(text: &[u8], at: Option<usize>) -> Self {
        let before = &text[..at.unwrap_or(text.trim_ascii_end().len())];
        let index = before.iter().filter(|&&byte| byte == b'\n').count();
        let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count();
        let skipped = index.saturating_sub(LINES_BEFORE);
        let mut rest = output_lines(text).enumerate().skip(skipped);
        let shown = |(own_index, line): (usize, &[u8])| {
            if at.is_none() || own_index != index {
                part_of(line, 0, LONGEST_LINE)
            } else if line.len() <= LONGEST_MARKED_LINE {
                part_of(line, 0, LONGEST_MARKED_LINE)
            } else {
                let from = column.min(line.len()).saturating_sub(LONGEST_MARKED_LINE / 2);
                part_of(line, from, LONGEST_MARKED_LINE)
            }
        };
        let lines = rest.by_ref().take(MOST_LINES).map(shown).collect();
        let has_more_lines = rest.next().is_some();
        Self { first_line: skipped + 1, lines, marked: at.map(|_| index + 1), has_more_lines }
    }

    /// The first lines of a text, with none marked.
    pub fn start_of(text: &[u8]) -> Self {
        let mut rest = output_lines(text);
        let lines = rest.by_ref().take(MOST_LINES).map(|line| part_of(line, 0, LONGEST_LINE));
        let lines = lines.collect();
        Self { first_line: 1, lines, marked: None, has_more_lines: rest.next().is_some() }
    }

    pub fn marked_line(&self) -> Option<&str> {
        self.lines.get(self.marked? - self.first_line).map(String::as_str)
    }
}

fn part_of(line: &[u8], from: usize, length: usize) -> String {
    let to = line.len().min(from + length);
    let kept = String::from_utf8_lossy(&line[from..to]);
    let dots = |is_cut| if is_cut { "…" } else { "" };
    // A character may have been cut in two.
    let kept = if to - from < line.len() { kept.trim_matches('\u{FFFD}') } else { &kept };
    format!("{}{kept}{}", dots(from > 0), dots(to < line.len()))
}

#[test]
fn both_excerpts_hold_the_difference_however_far_in_it_lies() {
    let text = |last| format!("{}{}{last}\n", "1\n".repeat(999), "0 ".repeat(500));
    let found = Difference::of_lines(text(7).as_bytes(), text(8).as_bytes());
    let Some(Difference::Text { expected, printed }) = found else { panic!("{found:?}") };
    assert_eq!((printed.first_line, printed.marked), (995, Some(1000)));
    assert_eq!(printed.marked_line(), Some(&*format!("…{}7", "0 ".repeat(15))));
    assert_eq!(expected.marked_line(), Some(&*format!("…{}8", "0 ".repeat(15))));
}
