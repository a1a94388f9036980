//! Reads those warnings of GCC and Clang that may explain a wrong result.

use regex_lite::Regex;

use crate::source::{CompilerWarning, Hazard};

pub const FLAGS: &[&str] = &[
    "-Wreturn-type",
    "-Wparentheses",
    "-Wuninitialized",
    "-Warray-bounds",
    "-Wunused-value",
    "-Wno-unused-result",
];

/// Returns the warnings about `file`, one for each line and hazard.
pub fn parse(stderr: &str, file: &str) -> Vec<CompilerWarning> {
    let file = regex_lite::escape(file);
    let warning = Regex::new(&format!(r"(?m)^{file}:(\d+):\d+: warning: (.*) \[-W([a-z-]+)"))
        .expect("the file's name is escaped");
    let mut all = Vec::from_iter(warning.captures_iter(stderr).filter_map(|found| {
        let hazard = match &found[3] {
            "return-type" => Hazard::NoReturn,
            "parentheses" if found[2].contains("assignment") => Hazard::AssignmentAsTest,
            "parentheses"
                if ["X<=Y<=Z", "chained comparison"].iter().any(|sign| found[2].contains(sign)) =>
            {
                Hazard::ChainedComparison
            }
            "uninitialized" | "maybe-uninitialized" | "sometimes-uninitialized" => {
                Hazard::Uninitialised
            }
            "implicit-fallthrough" => Hazard::FallThrough,
            "array-bounds" | "aggressive-loop-optimizations" => Hazard::OutOfBounds,
            "unused-value" | "unused-comparison" => Hazard::NoEffect,
            _ => return None,
        };
        Some(CompilerWarning { line: found[1].parse().ok()?, hazard, text: found[2].into() })
    }));
    all.sort_by_key(|warning| (warning.line, warning.hazard));
    all.dedup_by_key(|warning| (warning.line, warning.hazard));
    all
}
