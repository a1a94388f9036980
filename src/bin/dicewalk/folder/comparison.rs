//! The ways in which judges compare an output with the answer, when there is no checker.

use crate::judge::{Compared, Difference, Verdict, first_difference, output_lines, same_lines};

/// Around the first wrong word, this many bytes of a long line are kept on each side.
const CONTEXT: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Comparison {
    /// Blanks at the ends of lines and of the output do not count.
    #[default]
    Lines,
    /// Nor do blanks at the starts of lines, in Competitive Programming Helper.
    TrimmedLines,
    /// As `Lines`, but at testcase.ac a space and a line end can also stand for each other.
    TestcaseAc,
    /// Only the words count.
    Words { ignores_case: bool, tolerance: Option<Tolerance> },
}

/// A number is right if it is within either of these.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Comparison {
    pub const WORDS: Self = Self::Words { ignores_case: false, tolerance: None };

    pub fn with_tolerance(self, error: f64) -> Self {
        let ignores_case = matches!(self, Self::Words { ignores_case: true, .. });
        Self::Words {
            ignores_case,
            tolerance: Some(Tolerance { absolute: error, relative: error }),
        }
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
            Self::Words { .. } => self.first_wrong_word(output, answer).is_none(),
        }
    }

    pub fn compare(self, output: &[u8], answer: &[u8]) -> Compared {
        if self.accepts(output, answer) {
            return Verdict::Accepted.into();
        }
        if let Some([printed, expected]) = self.first_wrong_word(output, answer) {
            // A line that is missing is counted in the answer.
            let (text, word) =
                if printed.is_some() { (output, printed) } else { (answer, expected) };
            let number =
                word.map_or(0, |at| text[..at].iter().filter(|&&byte| byte == b'\n').count());
            let difference = Difference::Line {
                number: number + 1,
                expected: expected.map(|at| line_around(answer, at)),
                printed: printed.map(|at| line_around(output, at)),
            };
            return Compared { verdict: Verdict::WrongAnswer, difference: Some(difference) };
        }
        let index = first_difference(output, answer).unwrap_or(0);
        let line = |text| output_lines(text).nth(index).map(|line| line_around(line, 0));
        let difference =
            Difference::Line { number: index + 1, expected: line(answer), printed: line(output) };
        Compared { verdict: Verdict::PresentationError, difference: Some(difference) }
    }

    /// Where it starts in the output and in the answer; `None` for one that has run out of words.
    pub fn first_wrong_word(self, output: &[u8], answer: &[u8]) -> Option<[Option<usize>; 2]> {
        let (mut printed, mut expected) = (words(output), words(answer));
        loop {
            match (printed.next(), expected.next()) {
                (None, None) => return None,
                (Some(printed), Some(expected)) if self.same_word(printed, expected) => {}
                (printed, expected) => {
                    let start =
                        |text: &[u8], word: &[u8]| word.as_ptr().addr() - text.as_ptr().addr();
                    return Some([
                        printed.map(|word| start(output, word)),
                        expected.map(|word| start(answer, word)),
                    ]);
                }
            }
        }
    }

    fn same_word(self, printed: &[u8], expected: &[u8]) -> bool {
        let Self::Words { ignores_case, tolerance } = self else { return printed == expected };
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
        // An error of just the tolerance must not fail by the rounding of the subtraction.
        let rounding = 4.0 * f64::EPSILON * expected.abs();
        (printed - expected).abs()
            <= tolerance.absolute.max(tolerance.relative * expected.abs()) + rounding
    }
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The line that holds byte `at`, with `…` for what is far from it.
fn line_around(text: &[u8], at: usize) -> String {
    let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line =
        text[start..].split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii_end();
    let from = (at - start).saturating_sub(CONTEXT);
    let to = line.len().min(from + 2 * CONTEXT);
    let kept = String::from_utf8_lossy(&line[from..to]);
    let dots = |is_cut| if is_cut { "…" } else { "" };
    // A character may have been cut in two.
    let kept = if to - from < line.len() { kept.trim_matches('\u{FFFD}') } else { &kept };
    format!("{}{kept}{}", dots(from > 0), dots(to < line.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_judge_forgives_what_it_does() {
        let kattis = Comparison::Words { ignores_case: true, tolerance: None };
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
        let line = |number, expected: Option<&str>, printed: Option<&str>| {
            Some(Difference::Line {
                number,
                expected: expected.map(Into::into),
                printed: printed.map(Into::into),
            })
        };
        let near = Comparison::Lines.with_tolerance(0.1);
        assert_eq!(
            near.compare(b"1.01\n3 4\n", b"1\n3 5\n").difference,
            line(2, Some("3 5"), Some("3 4"))
        );
        assert_eq!(near.compare(b"1\n", b"1\n2\n").difference, line(2, Some("2"), None));
        let spaced = Comparison::Lines.compare(b"1 2\n", b"1\n2\n");
        assert_eq!(
            (spaced.verdict, spaced.difference),
            (Verdict::PresentationError, line(1, Some("1"), Some("1 2")))
        );
        let long = |last| format!("{}{last}", "0 ".repeat(99));
        let shown = |last| format!("…{}{last}", "0 ".repeat(15));
        assert_eq!(
            Comparison::Lines.compare(long(1).as_bytes(), long(2).as_bytes()).difference,
            line(1, Some(&shown(2)), Some(&shown(1)))
        );
    }
}
