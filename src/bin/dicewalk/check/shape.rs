//! What the answers of a problem look like, as learnt from its tests.

use std::collections::BTreeSet;

use crate::judge::Test;

/// With fewer answers than this, a kind of character may be missing from them by chance.
const FEWEST_ANSWERS: usize = 10;
/// Only this many bytes of each answer are looked at.
const LONGEST_ANSWER: usize = 32 * 1024;

type Accepts = dyn Fn(&[u8], &[u8]) -> bool + Send + Sync;

pub struct Shape {
    /// The characters of the answers, with `0` for every digit and `a` for every letter.
    characters: BTreeSet<char>,
    most_words: usize,
    pub(super) has_blank_lines: bool,
    pub(super) is_telling: bool,
    /// Compares an output with an answer. Unlike a checker, it starts no process.
    pub(super) accepts: Box<Accepts>,
    /// Gives the most lines that even a wrong solution prints, if the problem knows. Any more are
    /// surely extra, so the answer can then be found in a program that passes no test.
    pub most_lines: Option<fn(&Test) -> usize>,
}

impl Shape {
    pub fn of(
        tests: &[Test],
        accepts: impl Fn(&[u8], &[u8]) -> bool + Send + Sync + 'static,
    ) -> Self {
        let texts = tests.iter().map(|test| test.answer.loaded());
        let lines = texts.flat_map(|text| text[..text.floor_char_boundary(LONGEST_ANSWER)].lines());
        Self {
            characters: lines.clone().flat_map(str::chars).map(kind_of).chain([' ']).collect(),
            most_words: lines.clone().map(word_count).max().unwrap_or(0),
            has_blank_lines: lines.clone().any(|line| line.trim().is_empty()),
            is_telling: tests.len() >= FEWEST_ANSWERS,
            accepts: Box::new(accepts),
            most_lines: None,
        }
    }

    pub fn fits(&self, line: &str) -> bool {
        let is_a_rule = line.contains("--") && !self.has('a');
        !is_a_rule
            && line.chars().all(|character| self.has(character))
            && word_count(line) <= self.most_words
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.characters.contains(&kind_of(character))
    }

    pub(super) fn is_one_number_a_line(&self) -> bool {
        self.is_telling && self.most_words == 1 && self.characters == [' ', '0'].into()
    }
}

fn kind_of(character: char) -> char {
    match character {
        '0'..='9' | '-' => '0',
        _ if character.is_alphabetic() => 'a',
        _ if character.is_whitespace() => ' ',
        other => other,
    }
}

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}
