//! Finds out which statement printed what.
//!
//! In a copy, each print is put between two marks that go to the same stream. The output then
//! falls into [`Chunk`]s, so debug prints can be told from the answer without building again.

use std::ops::Range;

use tree_sitter::Node;

use super::{Edit, Source};

/// An opening mark is this prefix, the print's index and `~`. A closing mark has no index.
const MARK: &str = "~dw";

/// A piece of code that writes to standard output.
pub struct Print {
    pub span: Range<usize>,
    /// Whether it asks for input, as `input("N: ")` does.
    pub is_prompt: bool,
    /// The code to put before and after it, with `MARK` for the mark's text.
    pub(super) wrapper: [String; 2],
}

impl Print {
    pub(super) fn new(span: Range<usize>, before: String, after: String) -> Self {
        Self { span, is_prompt: false, wrapper: [before, after] }
    }
}

/// What one print wrote at one time. `print` is `None` for text that no known print wrote.
#[derive(Debug, PartialEq)]
pub struct Chunk<'a> {
    pub print: Option<usize>,
    pub text: &'a str,
}

impl Source {
    pub fn is_a_print(&self, node: Node) -> bool {
        (self.language.as_print)(self, node).is_some()
    }

    pub fn prints(&self) -> Vec<Print> {
        self.nodes().filter_map(|node| (self.language.as_print)(self, node)).collect()
    }
}

pub fn marks(prints: &[Print]) -> impl Iterator<Item = Edit> {
    prints.iter().enumerate().flat_map(|(index, Print { span, wrapper: [before, after], .. })| {
        [
            Edit::insert(span.start, before.replace("\"MARK\"", &format!("\"{MARK}{index}~\""))),
            Edit::insert(span.end, after.replace("\"MARK\"", &format!("\"{MARK}~\""))),
        ]
    })
}

pub fn chunks(output: &str) -> Vec<Chunk<'_>> {
    let mut parts = output.split(MARK);
    let mut chunks = Vec::from_iter(parts.next().map(|text| Chunk { print: None, text }));
    // A print's argument may call a function that prints too.
    let mut open = Vec::new();
    for (index, text) in parts.filter_map(|part| part.split_once('~')) {
        match index.parse() {
            Ok(index) => open.push(index),
            Err(_) => drop(open.pop()),
        }
        chunks.push(Chunk { print: open.last().copied(), text });
    }
    chunks.retain(|chunk| !chunk.text.is_empty());
    chunks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_belongs_to_the_innermost_print_that_is_open() {
        let found = chunks("a~dw0~~dw1~b\n~dw~c~dw~d");
        let found = Vec::from_iter(found.iter().map(|chunk| (chunk.print, chunk.text)));
        assert_eq!(found, [(None, "a"), (Some(1), "b\n"), (Some(0), "c"), (None, "d")]);
    }

    #[test]
    fn the_prints_of_each_language_are_found() {
        for (name, text, prints) in [
            ("a.py", "a = input()\nb = input('?')\nprint(a)", &["input('?')", "print(a)"][..]),
            (
                "a.cpp",
                "int main() { a << 1; std::cout << a << b; puts(c); }",
                &["std::cout << a << b", "puts(c)"],
            ),
            ("a.js", "console.error(a)\nconsole.log(a)", &["console.log(a)"]),
            ("a.rs", "fn main() { eprintln!(); println!(); }", &["println!()"]),
            (
                "A.java",
                "class A { BufferedWriter w; void f() { s.append(1); w.write(a); System.out.print(s); } }",
                &["w.write(a);", "System.out.print(s);"],
            ),
        ] {
            let source = Source::new(name.as_ref(), text).unwrap();
            let found = Vec::from_iter(source.prints().into_iter().map(|print| &text[print.span]));
            assert_eq!(found, prints);
        }
    }
}
