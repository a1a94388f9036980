//! Our own corrections to testcase.ac's collection, where it differs from Baekjoon's statement.

use std::time::Duration;

use crate::process::{Limits, MEGABYTE};
use crate::source::Language;

/// Baekjoon's machines start a runtime faster than a laptop does.
const TIME_TO_START: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Correction {
    #[default]
    None,
    /// The validator allows an empty first line, which the reference misreads.
    NoEmptyFirstLine,
    NoExtraTime,
    MegabytesForJava(u64),
}

impl Correction {
    pub fn of(number: &str) -> Self {
        match number {
            "1406" => Self::NoEmptyFirstLine,
            "10158" => Self::NoExtraTime,
            "10989" => Self::MegabytesForJava(512),
            _ => Self::None,
        }
    }

    pub fn refuses(self, input: &str) -> bool {
        self == Self::NoEmptyFirstLine && input.starts_with('\n')
    }

    /// `usual` are the limits that the language would get without the correction.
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
