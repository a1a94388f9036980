//! Detects a sample input that is typed into a Python source as lists.

use tree_sitter::Node;

use crate::process::STDIN_FILE;
use crate::source::{Obstacle, Quirk, Source};

/// Finds five literal numbers, followed by two lists of the sizes that those numbers give.
pub fn sample_in_lists(source: &Source) -> Option<Obstacle> {
    let whole_input = format!("open({STDIN_FILE:?}).read().strip()");
    let numbers = |node: Node| -> Option<Vec<usize>> {
        let words = source.text_of(node).split(|c: char| c.is_whitespace() || "[](),".contains(c));
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
    };
    let values = source.nodes_of("assignment").filter_map(|node| node.child_by_field_name("right"));
    let literals = Vec::from_iter(values.filter_map(|value| Some((value, numbers(value)?))));
    literals.iter().enumerate().find_map(|(index, (header, found))| {
        let [rows, cols, _, _, commands] = found[..] else { return None };
        let mut later = literals[index + 1..].iter();
        let mut next = |count| later.find(|(_, found)| found.len() == count).map(|&(list, _)| list);
        let parts =
            [(*header, "0"), (next(rows.checked_mul(cols)?)?, "1:-1"), (next(commands)?, "-1")];
        let edits = parts.map(|(node, lines)| {
            let read = format!(
                "[list(map(int, line.split())) for line in {whole_input}.splitlines()][{lines}]"
            );
            source.replace_in_place(node.byte_range(), &read)
        });
        Some(Obstacle {
            quirk: Quirk::PastedSample,
            span: header.byte_range(),
            edits: edits.into(),
        })
    })
}
