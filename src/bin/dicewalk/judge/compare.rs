//! Decides whether an output is right.

use itertools::Itertools;

use super::{Difference, Test, Verdict};
use crate::process::RunError;

/// A problem's way of comparing.
pub trait Comparer: Sync {
    /// Fails only if the comparison runs a checker, and the checker is broken.
    fn compare(&self, test: &Test, output: &[u8]) -> Result<Compared, RunError>;
}

#[derive(Clone)]
pub struct Compared {
    pub verdict: Verdict,
    pub difference: Option<Difference>,
}

impl From<Verdict> for Compared {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, difference: None }
    }
}

/// Compares line by line, ignoring blanks at the ends of lines and of the output.
pub struct Lines;

impl Comparer for Lines {
    fn compare(&self, test: &Test, output: &[u8]) -> Result<Compared, RunError> {
        Ok(compare_lines(output, &test.answer.bytes()?).into())
    }
}

pub fn compare_lines(output: &[u8], answer: &[u8]) -> Verdict {
    // Brackets and commas come from printing a whole list.
    fn without_layout(text: &[u8]) -> impl Iterator<Item = &u8> {
        text.iter().filter(|byte| !b" \t\r\n[],".contains(byte))
    }
    if same_lines(output, answer) {
        Verdict::Accepted
    } else if without_layout(output).eq(without_layout(answer)) {
        Verdict::PresentationError
    } else {
        Verdict::WrongAnswer
    }
}

pub fn same_lines(output: &[u8], answer: &[u8]) -> bool {
    first_difference(output, answer).is_none()
}

/// The index of the first line that is wrong, missing or extra.
pub fn first_difference(output: &[u8], answer: &[u8]) -> Option<usize> {
    let mut pairs = output_lines(output).zip_longest(output_lines(answer));
    pairs.position(|pair| pair.both().is_none_or(|(printed, wanted)| printed != wanted))
}

/// The lines as a judge sees them: without spaces or CR at their ends, or blank lines at the end.
pub fn output_lines(stdout: &[u8]) -> impl Iterator<Item = &[u8]> {
    stdout.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

#[test]
fn only_the_ends_of_lines_and_of_the_output_are_forgiven() {
    use Verdict::*;
    assert_eq!(compare_lines(b"\n", b""), Accepted);
    let outputs: [(&[u8], Verdict); 10] = [
        (b"1\n2", Accepted),
        (b"1 \r\n2\t\r\n\r\n", Accepted),
        (b"1 2\n", PresentationError),
        (b"[1, 2]\n", PresentationError),
        (b"12", PresentationError),
        (b"1\n\n2\n", PresentationError),
        (b" 1\n2\n", PresentationError),
        (b"1\n", WrongAnswer),
        (b"1\n2\n0\n", WrongAnswer),
        (b"1\n\xff\n", WrongAnswer),
    ];
    for (output, verdict) in outputs {
        assert_eq!(compare_lines(output, b"1\n2\n"), verdict, "{}", output.escape_ascii());
    }
}
