//! Code that may keep a program from its input, or its answer from the judge.
//!
//! These are only suspects: running the edited copy shows whether one really causes the failure.

use std::ops::Range;

use tree_sitter::Node;

use super::file_paths::{named_files, unquoted};
use super::syntax::{ancestors, is_string};
use super::{Edit, Quirk, Source};
use crate::process::STDIN_FILE;

pub struct Obstacle {
    pub quirk: Quirk,
    pub span: Range<usize>,
    /// These edits remove the obstacle, and keep every line's number.
    pub edits: Vec<Edit>,
}

impl Obstacle {
    pub(super) fn replacing(source: &Source, quirk: Quirk, node: Node, text: &str) -> Self {
        let edits = vec![source.replace_in_place(node.byte_range(), text)];
        Self { quirk, span: node.byte_range(), edits }
    }
}

/// Lists obstacles in the order in which a run meets them. `samples` are those the problem found.
pub fn obstacles(
    source: &Source,
    samples: Vec<Obstacle>,
    inputs_of_tests: &[&str],
) -> Vec<Obstacle> {
    let (mut logs, mut inputs, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
    for (quirk, string) in named_files(source) {
        let leads_here = |&target: &Node| source.strings_behind(target).contains(&string);
        let span = string.byte_range();
        match quirk {
            Quirk::ReadsFileElsewhere(_) => {
                inputs.push(Obstacle::replacing(
                    source,
                    quirk,
                    string,
                    &format!("\"{STDIN_FILE}\""),
                ));
            }
            Quirk::WritesFile(_) => {
                // The open may fail. No edit is needed, since every copy writes inside its folder.
                if source.targets_outside().any(|target| leads_here(&target)) {
                    logs.push(Obstacle {
                        quirk: quirk.clone(),
                        span: span.clone(),
                        edits: Vec::new(),
                    });
                }
                let targets = source.output_targets().into_iter().filter(leads_here);
                let edits = targets
                    .map(|target| source.replace_in_place(target.byte_range(), "\"/dev/stdout\""));
                outputs.push(Obstacle { quirk, span, edits: edits.collect() });
            }
            _ => {}
        }
    }
    logs.into_iter()
        .chain(inputs)
        .chain(samples)
        .chain((source.language.obstacles)(source, inputs_of_tests))
        .chain(outputs)
        .collect()
}

/// Finds strings that hold one of `inputs` or many numbers, to be replaced by `whole_input`.
pub(super) fn pasted_samples(source: &Source, inputs: &[&str], whole_input: &str) -> Vec<Obstacle> {
    let is_sum = |node: &Node| {
        matches!(node.kind(), "binary_expression" | "binary_operator" | "concatenated_string")
    };
    let mut samples: Vec<Node> = Vec::new();
    for string in source.nodes().filter(|&node| is_string(node)) {
        // An IDE turns a paste into one string for each line, joined by `+`.
        let whole = ancestors(string).take_while(is_sum).last().unwrap_or(string);
        let is_a_comment =
            whole.parent().is_some_and(|parent| parent.kind() == "expression_statement");
        if !is_a_comment && samples.last() != Some(&whole) && is_sample(source, whole, inputs) {
            samples.push(whole);
        }
    }
    samples
        .into_iter()
        .map(|sample| Obstacle::replacing(source, Quirk::PastedSample, sample, whole_input))
        .collect()
}

fn is_sample(source: &Source, sum: Node, inputs: &[&str]) -> bool {
    let strings = source
        .nodes()
        .filter(|&node| is_string(node) && sum.byte_range().contains(&node.start_byte()));
    let text = String::from_iter(strings.map(|string| unquoted(source.text_of(string))));
    let text = text.replace(r"\n", "\n").replace(r"\r", "").replace('\\', "");
    let numbers: Result<Vec<u32>, _> = text.split_whitespace().map(str::parse).collect();
    let is_an_input =
        inputs.iter().any(|input| input.split_whitespace().eq(text.split_whitespace()));
    text.contains('\n')
        && !text.trim().is_empty()
        && (is_an_input || numbers.is_ok_and(|numbers| numbers.len() >= 7))
}
