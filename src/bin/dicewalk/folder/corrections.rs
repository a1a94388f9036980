//! Our own corrections to testcase.ac's collection, where it differs from Baekjoon's statement.

use std::time::Duration;

use super::Layout;
use crate::process::{Limits, MEGABYTE};
use crate::source::{Edit, Language, Source};

/// Baekjoon's machines start a runtime faster than a laptop does.
const TIME_TO_START: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
pub enum Correction {
    None,
    /// The validator allows an empty first line, which the reference misreads.
    NoEmptyFirstLine,
    /// The statement does not bound the number of test cases, one to a line, and a fixed test has far
    /// more of them than Baekjoon's did.
    MostLines(usize),
    /// The reference keeps its answers in an `int`, which they overflow.
    WiderAnswers,
    NoExtraTime,
    MegabytesForJava(u64),
}

impl Correction {
    pub fn for_a_folder(layout: &Layout) -> Self {
        if layout.is_in_the_collection() { Self::of(&layout.id) } else { Self::None }
    }

    fn of(number: &str) -> Self {
        match number {
            "1406" => Self::NoEmptyFirstLine,
            "2748" => Self::WiderAnswers,
            "4948" => Self::MostLines(50),
            "10158" => Self::NoExtraTime,
            "10989" => Self::MegabytesForJava(512),
            _ => Self::None,
        }
    }

    /// Corrects one of the problem's programs. Once the collection has mended it, nothing changes.
    pub fn applied_to(self, source: Source) -> Source {
        let table = source.text().find("int dp[").filter(|_| self == Self::WiderAnswers);
        source.edited(table.map(|at| Edit::replace(at..at + "int".len(), "long long")))
    }

    pub fn refuses(self, input: &str) -> bool {
        self == Self::NoEmptyFirstLine && input.starts_with('\n')
    }

    pub fn leaves_out_the_fixed_test(self, input: &str) -> bool {
        matches!(self, Self::MostLines(most) if input.lines().count() > most)
    }

    /// `usual` holds the limits that the language would get without the correction.
    pub fn limits(self, stated: Limits, usual: Limits, language: &Language) -> Limits {
        match self {
            Self::NoExtraTime if !language.is_native() => {
                Limits { time: stated.time + TIME_TO_START, ..usual }
            }
            Self::MegabytesForJava(megabytes) if language.name == "Java" => {
                Limits { memory: megabytes * MEGABYTE, ..usual }
            }
            _ => usual,
        }
    }
}

#[test]
fn a_correction_refuses_only_the_inputs_that_it_is_about() {
    assert!(Correction::of("1406").refuses("\n1\nL\n") && !Correction::of("1406").refuses("a\n"));
    let leaves_out =
        |number, lines| Correction::of(number).leaves_out_the_fixed_test(&"9\n".repeat(lines));
    assert!(leaves_out("4948", 300) && !leaves_out("4948", 8) && !leaves_out("1406", 300));
}

#[test]
fn only_the_reference_that_overflows_is_widened() {
    let corrected = |number| {
        let source = Source::new("a.cpp".as_ref(), "int main() { int dp[91]; }").unwrap();
        Correction::of(number).applied_to(source).text().to_owned()
    };
    assert_eq!(corrected("2748"), "int main() { long long dp[91]; }");
    assert_eq!(corrected("2747"), "int main() { int dp[91]; }");
}
