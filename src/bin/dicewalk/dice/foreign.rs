//! Tells a program that was written for another problem. A poor attempt at this one must never pass for that.

use regex_lite::Regex;

use crate::check::Notice;
use crate::judge::{TestRun, Verdict};
use crate::source::Source;

/// A shorter source is a stub, and is for no problem yet.
const FEWEST_NODES: usize = 150;

pub fn notice(source: &Source, runs: &[TestRun]) -> Option<Notice> {
    let pattern = |text| Regex::new(text).expect("the pattern is a constant");
    let file = source.path.file_name().unwrap_or_default().to_string_lossy();
    let text = format!("{file}\n{}", source.text());
    // Its own words, or a first line of five numbers.
    let of_the_dice = pattern(
        r"(?i)14499|주사위|dice|\bdie\b|cube|\broll|bottom|(\w+ *, *){4}\w+ *\]? *=[^=]|(>> *\w+ *){5}|(%d *){5}",
    );
    let has_its_names = ["n", "m", "x", "y", "k"]
        .iter()
        .all(|name| source.has_word(name) || source.has_word(&name.to_uppercase()));
    let is_a_long_pass = |run: &TestRun| {
        run.verdict <= Verdict::PresentationError && run.test.answer.text().lines().count() > 1
    };
    if of_the_dice.is_match(&text) || runs.iter().any(is_a_long_pass) {
        return None;
    }

    let in_its_name = pattern(r"(?:^|\D)([1-3]\d{4}|[1-9]\d{3})(?:\D|$)").captures(&file);
    let in_its_text = pattern(r"(?i)(?:problem/|boj\W?_?|백준\s*|baekjoon\W?_?)(\d{4,5})\b")
        .captures(source.text());
    // A number in a file's name may be a student's, or a year.
    let number =
        in_its_text.or(in_its_name.filter(|_| !has_its_names)).map(|found| found[1].to_owned());
    let is_a_whole_program = source.nodes().nth(FEWEST_NODES).is_some() && !has_its_names;
    (number.is_some() || is_a_whole_program).then_some(Notice::OtherProblem(number))
}
