//! Finds the answer in an output that has more in it. What an answer looks like is learnt from the tests.
//!
//! It tries leaving out each set of prints, and each way to clean up what is left, and keeps the
//! reading that is right most often. A program's own mistakes must not be explained away, so no
//! reading is believed unless it clearly beats the output as it stands.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use regex_lite::Regex;

use super::comparison::{Comparison, words};
use crate::check::{Extra, Notice, Outputs, Reading, Warning};
use crate::judge::{Test, output_lines};
use crate::process::Ending;
use crate::source::{Chunk, chunks};

/// With more prints than this, only the sets that keep or drop one or two are tried.
const MOST_PRINTS: usize = 6;
/// In bytes. Longer outputs are slow to try in every way, and tell no more.
const LONGEST_OUTPUT: usize = 32 * 1024;
/// With fewer answers than this, a kind of character may be missing from them by chance.
const FEWEST_TELLING_ANSWERS: usize = 10;
/// A reading has to give as many words as the answer has in this share of the runs.
const PERCENT_AS_LONG: usize = 80;

/// A print's index, or `None` for text that bears no mark.
type PrintId = Option<usize>;

/// What the lines of the answers have in common.
#[derive(Default)]
pub struct Shape {
    /// With `0` for every digit and `a` for every letter.
    characters: BTreeSet<char>,
    most_words: usize,
    answers: usize,
}

/// The gentlest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cleaning {
    None,
    /// `7.0`
    Decimals,
    /// `#1 7` and `answer: 7`
    Labels,
    /// The lines that are unlike any of an answer.
    OtherLines,
}

#[derive(Clone)]
struct Reader {
    dropped: Vec<PrintId>,
    cleaning: Cleaning,
    shape: Arc<Shape>,
}

/// The runs that are right, and the number that are as long as their answer.
#[derive(Default)]
struct Score {
    right: BTreeSet<usize>,
    as_long: usize,
}

fn kind_of(character: char) -> char {
    match character {
        '0'..='9' | '-' => '0',
        _ if character.is_alphabetic() => 'a',
        _ if character.is_whitespace() => ' ',
        other => other,
    }
}

impl Shape {
    pub fn of(tests: &[Test]) -> Self {
        let mut shape = Self { characters: [' '].into(), answers: tests.len(), ..Self::default() };
        for test in tests {
            let text = test.answer.text();
            for line in text[..text.floor_char_boundary(LONGEST_OUTPUT)].lines() {
                shape.characters.extend(line.chars().map(kind_of));
                shape.most_words = shape.most_words.max(words(line.as_bytes()).count());
            }
        }
        shape
    }

    pub fn fits(&self, line: &str) -> bool {
        line.chars().all(|character| self.characters.contains(&kind_of(character)))
            && words(line.as_bytes()).count() <= self.most_words
    }

    pub fn is_one_number_a_line(&self) -> bool {
        self.answers >= FEWEST_TELLING_ANSWERS
            && self.most_words == 1
            && self.characters == [' ', '0'].into()
    }
}

impl Reader {
    fn answer_in(&self, chunks: &[Chunk]) -> String {
        self.kept(chunks)
            .lines()
            .filter_map(|line| self.cleaned(line))
            .map(|line| line + "\n")
            .collect()
    }

    fn kept(&self, chunks: &[Chunk]) -> String {
        chunks
            .iter()
            .filter(|chunk| !self.dropped.contains(&chunk.print))
            .map(|chunk| chunk.text)
            .collect()
    }

    fn cleaned(&self, line: &str) -> Option<String> {
        static LABEL: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"^\s*(#\d+:?|[^:=]*[^\d\s:=][^:=]*[:=]|[^\d\s-]+\s)\s*")
                .expect("the pattern is a constant")
        });
        static ZEROS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(\d)\.0+\b").expect("the pattern is a constant"));
        match self.cleaning {
            Cleaning::None => Some(line.into()),
            Cleaning::Decimals => Some(ZEROS.replace_all(line, "$1").into()),
            Cleaning::Labels if self.shape.fits(line) => Some(line.into()),
            Cleaning::Labels => {
                Some(LABEL.replace(line, "").into_owned()).filter(|rest| !rest.is_empty())
            }
            Cleaning::OtherLines => {
                (self.shape.fits(line) && !line.trim().is_empty()).then(|| line.into())
            }
        }
    }

    fn score(&self, runs: &[(&Test, Vec<Chunk>)], comparison: Comparison) -> Score {
        let mut score = Score::default();
        for (index, (test, chunks)) in runs.iter().enumerate() {
            let (found, answer) = (self.answer_in(chunks), test.answer.text().as_bytes());
            score.right.extend(comparison.accepts(found.as_bytes(), answer).then_some(index));
            score.as_long += usize::from(words(found.as_bytes()).count() == words(answer).count());
        }
        score
    }
}

pub fn read(outputs: &Outputs, shape: &Arc<Shape>, comparison: Comparison) -> Reading {
    let usable = outputs.runs.iter().filter(|(test, outcome)| {
        outcome.ending == Ending::Exited(0)
            && outcome.stdout.len() <= LONGEST_OUTPUT
            && test.answer.is_in_memory()
    });
    let texts = Vec::from_iter(
        usable.map(|(test, outcome)| (*test, String::from_utf8_lossy(&outcome.stdout))),
    );
    let runs = Vec::from_iter(texts.iter().map(|(test, text)| (*test, chunks(text))));
    let Some(reader) = best_reader(&runs, shape, comparison) else {
        return Reading { extractor: None, warnings: Vec::new() };
    };
    let warnings = warnings(&reader, &runs, outputs);
    let extract = move |stdout: &[u8]| {
        reader.answer_in(&chunks(&String::from_utf8_lossy(stdout))).into_bytes()
    };
    Reading { extractor: Some(Box::new(extract)), warnings }
}

fn best_reader(
    runs: &[(&Test, Vec<Chunk>)],
    shape: &Arc<Shape>,
    comparison: Comparison,
) -> Option<Reader> {
    let all_chunks = || runs.iter().flat_map(|(_, chunks)| chunks);
    let prints = Vec::from_iter(BTreeSet::from_iter(all_chunks().map(|chunk| chunk.print)));
    let reader = |dropped, cleaning| Reader { dropped, cleaning, shape: shape.clone() };
    let as_it_stands = reader(Vec::new(), Cleaning::None).score(runs, comparison);
    let is_foreign = |print: &PrintId| {
        let mut lines =
            all_chunks().filter(|chunk| chunk.print == *print).flat_map(|chunk| chunk.text.lines());
        shape.answers >= FEWEST_TELLING_ANSWERS && lines.any(|line| !shape.fits(line))
    };

    let is_a_foreign_sign =
        |c: char| c.is_ascii_punctuation() && !shape.characters.contains(&kind_of(c));
    let has_foreign_signs = all_chunks().any(|chunk| chunk.text.contains(is_a_foreign_sign));

    let count = prints.len();
    let sizes = (0..count).filter(|&size| count <= MOST_PRINTS || size <= 1 || count - size <= 2);
    let mut best = None;
    for dropped in sizes.flat_map(|size| prints.iter().copied().combinations(size)) {
        for cleaning in [Cleaning::None, Cleaning::Decimals, Cleaning::Labels, Cleaning::OtherLines]
        {
            let reader = reader(dropped.clone(), cleaning);
            let Score { right, as_long } = reader.score(runs, comparison);
            // With one answer to go by, `NO` and then `YES` may be a missing `else`.
            let answers =
                BTreeSet::from_iter(right.iter().map(|&run| runs[run].0.answer.text().trim()));
            let is_telling = answers.len() > 1 || has_foreign_signs && !answers.contains("");
            let gains = right.len() > as_it_stands.right.len() && is_telling;
            let is_as_long =
                as_long * 100 >= runs.len() * PERCENT_AS_LONG && as_long > as_it_stands.as_long;
            // A program that is also wrong may gain nothing, but text that no answer has is still in the way.
            let drops_only_foreign_text =
                cleaning == Cleaning::None && dropped.iter().all(is_foreign);
            let is_credible = right.is_superset(&as_it_stands.right)
                && (gains && (is_as_long || 2 * right.len() > runs.len())
                    || is_as_long && drops_only_foreign_text);
            let rank = (right.len(), as_long, Reverse(cleaning), Reverse(dropped.len()));
            if is_credible && best.as_ref().is_none_or(|(highest, _)| rank > *highest) {
                best = Some((rank, reader));
            }
        }
    }
    best.map(|(_, reader)| reader)
}

/// One for each kind of extra text, with its first line and its prints.
fn warnings(reader: &Reader, runs: &[(&Test, Vec<Chunk>)], outputs: &Outputs) -> Vec<Warning> {
    let print_of = |chunk: &Chunk| Some((outputs.marked?.0, outputs.marked?.1.get(chunk.print?)?));
    let mut found: Vec<(Extra, String, BTreeSet<PrintId>)> = Vec::new();
    for chunk in runs.iter().flat_map(|(_, chunks)| chunks) {
        let is_dropped = reader.dropped.contains(&chunk.print);
        for line in output_lines(chunk.text.as_bytes())
            .map(String::from_utf8_lossy)
            .filter(|line| !line.is_empty())
        {
            let kind = match reader.cleaning {
                _ if is_dropped && print_of(chunk).is_some_and(|(_, print)| print.is_prompt) => {
                    Extra::Prompt
                }
                _ if is_dropped => Extra::Debug,
                _ if reader.cleaned(&line).as_deref() == Some(&line) => continue,
                Cleaning::Decimals => Extra::Decimal,
                Cleaning::Labels => Extra::Label,
                // The print may give the answer too, so it is not to be deleted.
                Cleaning::None | Cleaning::OtherLines => Extra::Stray,
            };
            match found.iter_mut().find(|(known, ..)| *known == kind) {
                Some((.., prints)) => drop(prints.insert(chunk.print)),
                None => found.push((kind, line.into(), [chunk.print].into())),
            }
        }
    }
    // The bare `print()` that ends a dumped row goes with the dump.
    let named = BTreeSet::from_iter(found.iter().flat_map(|(.., prints)| prints.clone()));
    if let Some((.., prints)) = found.iter_mut().find(|(kind, ..)| *kind == Extra::Debug) {
        prints.extend(reader.dropped.iter().filter(|print| !named.contains(print)));
    }
    let warning = |(kind, line, prints): (Extra, String, BTreeSet<PrintId>)| {
        let marked = prints.into_iter().filter_map(|print| print_of(&Chunk { print, text: "" }));
        Warning {
            notice: Notice::ExtraText(kind, line),
            places: marked.map(|(source, print)| source.place(print.span.clone())).collect(),
        }
    };
    found.into_iter().map(warning).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Outcome;

    /// The notices for a program that prints `output` for each of the answers 1 to 12.
    fn notices(output: impl Fn(i32) -> String) -> Vec<Notice> {
        let tests = Vec::from_iter((1..=12).map(|answer| Test::new("", "", format!("{answer}\n"))));
        let outcomes = Vec::from_iter((1..=12).map(|answer| Outcome::printing(output(answer))));
        let outputs = Outputs {
            runs: tests.iter().zip(&outcomes).collect(),
            marked: None,
            has_one_print: false,
        };
        let reading = read(&outputs, &Arc::new(Shape::of(&tests)), Comparison::Lines);
        reading.warnings.into_iter().map(|warning| warning.notice).collect()
    }

    #[test]
    fn what_is_around_the_answer_is_named() {
        let extra = |kind, line: &str| [Notice::ExtraText(kind, line.into())];
        assert_eq!(
            notices(|answer| format!("~dw0~7\n~dw~~dw1~{answer}\n~dw~")),
            extra(Extra::Debug, "7")
        );
        assert_eq!(
            notices(|_| "~dw0~[1, 2]\n~dw~~dw1~0\n~dw~".into()),
            extra(Extra::Debug, "[1, 2]")
        );
        assert_eq!(notices(|answer| format!("#1 {answer}\n")), extra(Extra::Label, "#1 1"));
        assert_eq!(notices(|answer| format!("답: {answer}\n")), extra(Extra::Label, "답: 1"));
        assert_eq!(notices(|answer| format!("{answer}.0\n")), extra(Extra::Decimal, "1.0"));
        assert_eq!(notices(|answer| format!("0 0 1\n{answer}\n")), extra(Extra::Stray, "0 0 1"));
    }

    #[test]
    fn a_mistake_is_not_taken_for_a_debug_print() {
        assert_eq!(notices(|answer| format!("{}\n", answer + 1)), []);
        // It prints a special answer, and forgets to stop there.
        let goes_on = |answer| {
            if answer < 4 {
                format!("~dw0~{answer}\n~dw~~dw1~0\n~dw~")
            } else {
                format!("~dw1~{answer}\n~dw~")
            }
        };
        assert_eq!(notices(goes_on), []);
        let (test, both) =
            (Test::new("", "", "NO\n"), Outcome::printing("~dw0~NO\n~dw~~dw1~YES\n~dw~"));
        let outputs = Outputs { runs: vec![(&test, &both)], marked: None, has_one_print: false };
        let shape = Arc::new(Shape::of(std::slice::from_ref(&test)));
        assert!(read(&outputs, &shape, Comparison::Lines).warnings.is_empty());
        assert_eq!(notices(|_| "~dw0~77\n~dw~~dw1~88\n~dw~".into()), []);
    }
}
