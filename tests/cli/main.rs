//! The `dicewalk` command, run as a user runs it.

mod cases;
mod check;
mod corpus;
mod learner_files;
mod outside_cases;
mod replay;
mod solve;
mod support;

#[test]
fn the_examples_in_the_docs_are_true() {
    trycmd::TestCases::new().env("LC_ALL", "C").case("README*.md").case("docs/*.md");
}
