//! Detects a program written for another problem, without flagging a poor attempt at this one.

use regex_lite::Regex;

use crate::check::Notice;
use crate::dice::NUMBER;
use crate::judge::{TestRun, Verdict, output_lines};
use crate::source::Source;

/// A source with fewer syntax nodes is a stub, which belongs to no problem yet.
const FEWEST_NODES: usize = 150;

const NUMBER_IN_A_LINK: &str = r"acmicpc\.net/problem/(\d{4,5})\b";
const NUMBER_IN_A_COMMENT: &str = r"(?i)(?:boj\W?_?|백준\s*|baekjoon\W?_?)(\d{4,5})\b";
const NUMBER_IN_A_NAME: &str = r"(?:^|\D)([1-3]\d{4}|[1-9]\d{3})(?:\D|$)";
const WORDS_OF_THE_DICE: &str = r"(?i)주사위|dice|\bdie\b|cube|\broll|bottom";
const FIVE_NUMBERS_READ: &str = r"(\w+ *, *){4}\w+ *\]? *=[^=]|(>> *\w+ *){5}|(%d *){5}";
const SIX_FACES: &str = r"\[[67]\]|\* *[67]\b";

pub fn notice(source: &Source, runs: &[TestRun]) -> Option<Notice> {
    let pattern = |text| Regex::new(text).expect("the pattern is a constant");
    let number_in = |text: &str, form| Some(pattern(form).captures(text)?[1].to_owned());
    let file = source.path.file_name().unwrap_or_default().to_string_lossy();
    let text = format!("{file}\n{}", source.text());
    let is_a_long_pass = |run: &TestRun| {
        run.verdict <= Verdict::PresentationError && run.test.answer.loaded().lines().count() > 1
    };
    if text.contains(NUMBER) || runs.iter().any(is_a_long_pass) {
        return None;
    }
    // A link is pasted, and so is seldom wrong. Any other number may be a year, or mistyped.
    let linked = number_in(source.text(), NUMBER_IN_A_LINK);
    if linked.is_some() && !pattern(FIVE_NUMBERS_READ).is_match(&text) {
        return Some(Notice::OtherProblem(linked));
    }

    let has_its_names = ["n", "m", "x", "y", "k"]
        .iter()
        .all(|name| source.has_word(name) || source.has_word(&name.to_uppercase()));
    let has_six_faces = pattern(SIX_FACES).is_match(&text);
    if pattern(WORDS_OF_THE_DICE).is_match(&text)
        || pattern(FIVE_NUMBERS_READ).is_match(&text)
        || has_its_names && has_six_faces
    {
        return None;
    }
    let number =
        number_in(source.text(), NUMBER_IN_A_COMMENT).or(number_in(&file, NUMBER_IN_A_NAME));
    let is_more_than_a_stub = number.is_some() || source.nodes().nth(FEWEST_NODES).is_some();
    let never_prints_a_list = runs.iter().all(|run| output_lines(&run.outcome.stdout).count() <= 1);
    (is_more_than_a_stub && (never_prints_a_list || !has_its_names && !has_six_faces))
        .then_some(Notice::OtherProblem(number))
}
