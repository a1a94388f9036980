//! The ways in which judges compare an output with the answer, when there is no checker.

use itertools::Itertools;

use crate::judge::{Compared, Difference, Excerpt, Verdict, output_lines, same_lines};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Comparison {
    /// Blanks at the ends of lines and of the output do not count.
    #[default]
    Lines,
    /// Competitive Programming Helper also ignores blanks at the starts of lines.
    TrimmedLines,
    /// testcase.ac compares like `Lines`, but also treats a space and a line end as equal.
    TestcaseAc,
    /// Only the words count, and with `minds_spaces` also the blanks between them.
    Words { ignores_case: bool, minds_spaces: bool, tolerance: Option<Tolerance> },
}

/// A number is right if its error is within either tolerance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Tolerance {
    /// A tolerance of 1 or more would accept almost anything, and is likely a typo, as in `1e6`.
    pub fn error_in(text: &str) -> Option<f64> {
        text.parse().ok().filter(|error| (0.0..1.0).contains(error))
    }
}

impl Comparison {
    pub const WORDS: Self =
        Self::Words { ignores_case: false, minds_spaces: false, tolerance: None };

    pub fn with_tolerance(self, error: f64) -> Self {
        let ignores_case = matches!(self, Self::Words { ignores_case: true, .. });
        let tolerance = Some(Tolerance { absolute: error, relative: error });
        Self::Words { ignores_case, minds_spaces: false, tolerance }
    }

    pub fn accepts(self, output: &[u8], answer: &[u8]) -> bool {
        fn trimmed(text: &[u8]) -> impl Iterator<Item = &[u8]> {
            output_lines(text.trim_ascii()).map(<[u8]>::trim_ascii)
        }
        fn on_one_line(text: &[u8]) -> impl Iterator<Item = u8> {
            let bytes = text.trim_ascii_end().iter().filter(|&&byte| byte != b'\r');
            bytes.map(|&byte| if byte == b'\n' { b' ' } else { byte })
        }
        match self {
            Self::Lines => same_lines(output, answer),
            Self::TrimmedLines => trimmed(output).eq(trimmed(answer)),
            Self::TestcaseAc => {
                same_lines(output, answer) || on_one_line(output).eq(on_one_line(answer))
            }
            Self::Words { minds_spaces, .. } => {
                self.first_wrong_word(output, answer).is_none()
                    && (!minds_spaces || blanks(output).eq(blanks(answer)))
            }
        }
    }

    pub fn compare(self, output: &[u8], answer: &[u8]) -> Compared {
        if self.accepts(output, answer) {
            return Verdict::Accepted.into();
        }
        let by_lines = || Difference::of_lines(output, answer);
        let Some([printed, expected]) = self.first_wrong_word(output, answer) else {
            return Compared { verdict: Verdict::PresentationError, difference: by_lines() };
        };
        // A word can be longer than the excerpt, so find the first byte that differs.
        let alike = printed.zip(expected).map_or(0, |(printed, expected)| {
            let pairs = output[printed..].iter().zip(&answer[expected..]);
            pairs.take_while(|(left, right)| left == right && !is_blank(left)).count()
        });
        let around = |text, start: Option<usize>| Excerpt::around(text, start.map(|at| at + alike));
        let (printed, expected) = (around(output, printed), around(answer, expected));
        // A missing or extra word shifts all later words, so comparing lines locates it better.
        let is_shifted = printed.marked != expected.marked
            && output_lines(output).count() == output_lines(answer).count();
        let difference =
            if is_shifted { by_lines() } else { Some(Difference::Text { expected, printed }) };
        Compared { verdict: Verdict::WrongAnswer, difference }
    }

    /// Returns the word's offset in the output and in the answer, or `None` where a text has ended.
    pub fn first_wrong_word(self, output: &[u8], answer: &[u8]) -> Option<[Option<usize>; 2]> {
        let mut pairs = words(output).zip_longest(words(answer)).map(|pair| pair.left_and_right());
        let (printed, expected) = pairs.find(|&pair| match pair {
            (Some(printed), Some(expected)) => !self.same_word(printed, expected),
            _ => true,
        })?;
        let start = |text: &[u8], word: Option<&[u8]>| text.element_offset(word?.first()?);
        Some([start(output, printed), start(answer, expected)])
    }

    fn same_word(self, printed: &[u8], expected: &[u8]) -> bool {
        let Self::Words { ignores_case, tolerance, .. } = self else { return printed == expected };
        if printed == expected || ignores_case && printed.eq_ignore_ascii_case(expected) {
            return true;
        }
        let number =
            |word| str::from_utf8(word).ok()?.parse().ok().filter(|value: &f64| value.is_finite());
        let (Some(tolerance), Some(printed), Some(expected)) =
            (tolerance, number(printed), number(expected))
        else {
            return false;
        };
        // An error of exactly the tolerance must not fail because the subtraction rounds.
        let rounding = 4.0 * f64::EPSILON * expected.abs();
        (printed - expected).abs()
            <= tolerance.absolute.max(tolerance.relative * expected.abs()) + rounding
    }
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

fn is_blank(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || *byte == b'\x0B'
}

/// Replaces each word with one `x`. CR is dropped on Windows, where programs cannot avoid it.
fn blanks(text: &[u8]) -> impl Iterator<Item = u8> {
    let bytes = text.iter().filter(|&&byte| !(cfg!(windows) && byte == b'\r'));
    let masked = bytes.map(|byte| if is_blank(byte) { *byte } else { b'x' });
    masked.dedup_by(|left, right| *left == b'x' && *right == b'x')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_judge_forgives_what_it_does() {
        let kattis = Comparison::Words { ignores_case: true, minds_spaces: false, tolerance: None };
        let all = [
            Comparison::Lines,
            Comparison::TrimmedLines,
            Comparison::TestcaseAc,
            Comparison::WORDS,
            kattis,
        ];
        for (output, accepted) in [
            ("a b \r\nc\r\n\r\n", [true, true, true, true, true]),
            ("a b\n c", [false, true, false, true, true]),
            ("a\nb c", [false, false, true, true, true]),
            ("a \nb c", [false, false, false, true, true]),
            ("A b\nc", [false, false, false, false, true]),
            ("ab\nc", [false; 5]),
        ] {
            assert_eq!(
                all.map(|one| one.accepts(output.as_bytes(), b"a b\nc\n")),
                accepted,
                "{output:?}"
            );
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative() {
        let accepts = |output: &str, answer: &str| {
            Comparison::Lines.with_tolerance(0.01).accepts(output.as_bytes(), answer.as_bytes())
        };
        assert!(accepts("0.11", "0.1") && accepts("1009", "1e3") && accepts("-0.00 x", "0 x"));
        assert!(
            !accepts("0.12", "0.1")
                && !accepts("1011", "1e3")
                && !accepts("nan", "1")
                && !accepts("inf", "1")
        );
    }

    #[test]
    fn the_difference_is_the_first_line_that_is_really_wrong() {
        let told = |comparison: Comparison, output: &str, answer: &str| {
            let found =
                comparison.compare(output.as_bytes(), answer.as_bytes()).difference.unwrap();
            let Difference::Text { expected, printed } = &found else { panic!("{found:?}") };
            let [expected, printed] =
                [expected, printed].map(|side| side.marked_line().unwrap_or("-"));
            format!("{}: {printed} for {expected}", found.line().unwrap())
        };
        let near = Comparison::Lines.with_tolerance(0.1);
        assert_eq!(told(near, "1.01\n3 4\n", "1\n3 5\n"), "2: 3 4 for 3 5");
        assert_eq!(told(near, "1\n", "1\n2\n"), "2: - for 2");
        assert_eq!(told(Comparison::Lines, "1 2\n", "1\n2\n"), "1: 1 2 for 1");
        assert_eq!(told(Comparison::Lines, "1\n3\n", "1 2\n3\n"), "1: 1 for 1 2");
    }
}
