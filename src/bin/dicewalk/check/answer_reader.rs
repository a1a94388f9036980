//! Finds the answer in an output that has more in it, such as debug prints, prompts and labels.
//!
//! The reader tries leaving out each set of prints, and each way to clean up what is left, and
//! keeps the result that is nearest to the answers. A program's own mistakes must not be explained
//! away, so text is left out only if that clearly helps, or if no answer could be so long.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use regex_lite::Regex;
use strum::VariantArray;

use super::shape::{Shape, word_count};
use crate::judge::{Test, TestRun, Verdict};
use crate::process::{Ending, Outcome};
use crate::source::{Chunk, chunks};

/// With more prints than this, only the sets that drop one, or keep one or two, are tried.
const MOST_PRINTS: usize = 8;
/// An output of more bytes than this is skipped, since it is slow to read in every way.
const LONGEST_OUTPUT: usize = 32 * 1024;
/// A reader must find as many words as the answer has in this percentage of the runs.
const PERCENT_AS_LONG: usize = 80;
/// An answer of fewer words than this can be matched by chance.
const FEWEST_TELLING_WORDS: usize = 5;

/// A print's index, or `None` for text that bears no mark.
pub type PrintId = Option<usize>;

/// One run's output, cut up by the print that wrote each piece.
pub struct Output<'a> {
    test: &'a Test,
    most_lines: Option<usize>,
    pub chunks: Vec<Chunk<'a>>,
}

/// The ways to clean a line, mildest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Cleaning {
    None,
    /// The lines that are unlike any of an answer are dropped.
    OtherLines,
    /// `7.0`
    Decimals,
    /// `0 0 7` and `[0, 0, 7]`, where an answer has one number on each line.
    Spaced,
    /// `007`, where an answer has one number on each line.
    RunTogether,
    /// `#1 7` and `answer: 7`
    Labels,
}

#[derive(Clone)]
pub struct Reader {
    pub dropped: Vec<PrintId>,
    pub cleaning: Cleaning,
    pub shape: Arc<Shape>,
    /// These prints are dropped, but the runs do not rule them out as the answer.
    pub rivals: Vec<PrintId>,
}

/// How near a reader's results come to the answers.
#[derive(Default)]
struct Score {
    /// The indices of the runs that are right.
    right: BTreeSet<usize>,
    /// How many runs have as many words as their answer.
    as_long: usize,
    /// How many words other than 0 are in their place.
    in_place: usize,
    /// Whether some run has more lines than any answer can, or a line that no answer has.
    has_extra: bool,
}

/// Whether it is worth building a copy with marked prints, to read its outputs.
pub fn may_have_extra_output(runs: &[TestRun], shape: &Shape) -> bool {
    runs.iter().filter(|run| run.has_failed() && run.verdict != Verdict::TimeLimit).any(|run| {
        let output = String::from_utf8_lossy(&run.outcome.stdout);
        let most = shape.most_lines.map(|most_lines| most_lines(&run.test));
        let has_run_together = most.is_some() && output.lines().any(|line| line.trim().len() > 2);
        word_count(&output) > most.unwrap_or_else(|| word_count(run.test.answer.loaded()))
            || output.lines().any(|line| !shape.fits(line))
            || has_run_together
            || run.verdict == Verdict::PresentationError
    })
}

/// Picks the outputs that can show which print is the answer. `texts` has each run's output.
pub fn outputs<'a>(texts: &'a [(&'a Test, &Outcome, String)], shape: &Shape) -> Vec<Output<'a>> {
    let mut all = Vec::new();
    for (test, outcome, text) in texts {
        let most_lines = shape.most_lines.map(|most_lines| most_lines(test));
        let has_ended = outcome.ending == Ending::Exited(0)
            || most_lines.is_some() && outcome.ending.is_a_crash();
        if has_ended && text.len() <= LONGEST_OUTPUT && test.answer.is_in_memory() {
            all.push(Output { test, most_lines, chunks: chunks(text) });
        }
    }
    all
}

impl Reader {
    pub fn answer_in(&self, chunks: &[Chunk]) -> String {
        let lines = self.kept(chunks);
        lines.lines().flat_map(|line| self.cleaned(line)).map(|line| line + "\n").collect()
    }

    pub fn kept(&self, chunks: &[Chunk]) -> String {
        let kept = chunks.iter().filter(|chunk| !self.dropped.contains(&chunk.print));
        kept.map(|chunk| chunk.text).collect()
    }

    /// The lines of an answer that one line of output holds.
    pub fn cleaned(&self, line: &str) -> Vec<String> {
        static LABEL: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(
                r"^\s*(#\d+:?|[^:=]*[^\d\s:=][^:=]*[:=]|(.*\d\s+)?[^\d\s,-]+\s|[^\d\s-]+)\s*",
            )
            .expect("the pattern is a constant")
        });
        static ZEROS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(\d)\.0+\b").expect("the pattern is a constant"));
        let is_numbers = self.shape.is_one_number_a_line();
        let whole = if is_numbers { line.trim() } else { line };
        let mut lines: Vec<String> = match self.cleaning {
            Cleaning::None => return vec![line.into()],
            Cleaning::Decimals => vec![ZEROS.replace_all(whole, "$1").into()],
            Cleaning::Spaced if is_numbers => {
                whole.split([' ', '\t', ',', '[', ']']).map(String::from).collect()
            }
            Cleaning::RunTogether if is_numbers => whole.chars().map(String::from).collect(),
            Cleaning::Labels if !self.shape.fits(line) => vec![LABEL.replace(line, "").into()],
            _ => vec![whole.into()],
        };
        // Unless the answer's length is bounded, a line such as `20.5` may be a wrong answer.
        let is_strict = self.shape.most_lines.is_some() || self.cleaning == Cleaning::OtherLines;
        if is_strict && !lines.iter().all(|line| self.shape.fits(line)) {
            return Vec::new();
        }
        let may_be_blank = self.shape.has_blank_lines && line.trim().is_empty();
        lines.retain(|line| may_be_blank || !line.trim().is_empty());
        lines
    }

    fn score(&self, outputs: &[Output]) -> Score {
        let mut score = Score::default();
        for (index, output) in outputs.iter().enumerate() {
            let (found, answer) = (self.answer_in(&output.chunks), output.test.answer.loaded());
            if (self.shape.accepts)(found.as_bytes(), answer.as_bytes()) {
                score.right.insert(index);
            }
            score.as_long += usize::from(word_count(&found) == word_count(answer));
            let pairs = found.split_whitespace().zip(answer.split_whitespace());
            score.in_place += pairs.filter(|&(own, right)| own == right && right != "0").count();
            // A row that is dumped cell by cell is one line, though each cell could be an answer.
            let kept = output.chunks.iter().filter(|chunk| !self.dropped.contains(&chunk.print));
            let pieces =
                kept.flat_map(|chunk| chunk.text.lines()).flat_map(|line| self.cleaned(line));
            score.has_extra |= output.most_lines.is_some_and(|most| pieces.count() > most)
                || found.lines().any(|line| !self.shape.fits(line));
        }
        score
    }

    /// The same reader, with all but one of the prints left out.
    fn of_one_print(&self, print: PrintId, outputs: &[Output]) -> Self {
        let dropped =
            prints_in(outputs, &self.shape).into_iter().filter(|&other| other != print).collect();
        Self { dropped, ..self.clone() }
    }

    /// Whether what one print writes could be an answer, and is not too long for one.
    pub fn could_be_the_answer(&self, print: PrintId, outputs: &[Output]) -> bool {
        !self.of_one_print(print, outputs).score(outputs).has_extra
            && self.gives_lines(print, outputs)
    }

    pub fn gives_lines(&self, print: PrintId, outputs: &[Output]) -> bool {
        lines_of(print, outputs).any(|line| !self.cleaned(line).is_empty())
    }
}

/// The prints that may be left out. In a bounded answer, one that writes only blanks does no harm.
pub fn prints_in(outputs: &[Output], shape: &Shape) -> Vec<PrintId> {
    let chunks = outputs.iter().flat_map(|output| &output.chunks);
    let counts = |chunk: &&Chunk| shape.most_lines.is_none() || !chunk.text.trim().is_empty();
    let prints = chunks.filter(counts).map(|chunk| chunk.print);
    prints.sorted().dedup().collect()
}

/// The lines that one print writes, other than blank ones.
pub fn lines_of<'a>(print: PrintId, outputs: &'a [Output]) -> impl Iterator<Item = &'a str> {
    let chunks = outputs.iter().flat_map(|output| &output.chunks);
    let own = chunks.filter(move |chunk| chunk.print == print);
    own.flat_map(|chunk| chunk.text.lines()).filter(|line| !line.trim().is_empty())
}

/// Finds the credible reader that comes nearest to the answers.
pub fn best_reader(outputs: &[Output], shape: &Arc<Shape>) -> Option<Reader> {
    let reader =
        |dropped, cleaning| Reader { dropped, cleaning, shape: shape.clone(), rivals: Vec::new() };
    let unchanged = reader(Vec::new(), Cleaning::None).score(outputs);
    let (mut best, is_bounded) = (None, shape.most_lines.is_some());
    for &cleaning in Cleaning::VARIANTS {
        let whole = reader(Vec::new(), cleaning);
        let (prints, impossible): (Vec<_>, Vec<_>) = prints_in(outputs, shape)
            .into_iter()
            .partition(|&print| !is_bounded || whole.could_be_the_answer(print, outputs));
        let count = prints.len();
        let sizes =
            (0..count).filter(|&size| count <= MOST_PRINTS || size <= 1 || count - size <= 2);
        let mut sufficient: Vec<Vec<PrintId>> = Vec::new();
        // On a tie the earlier prints are dropped, since a debug print mostly precedes the answer.
        for dropped in sizes.flat_map(|size| prints.iter().copied().combinations(size)) {
            if sufficient.iter().any(|fewer| fewer.iter().all(|print| dropped.contains(print))) {
                continue;
            }
            let reader = reader([&dropped[..], &impossible].concat(), cleaning);
            let score = reader.score(outputs);
            let is_credible = if !is_bounded {
                is_a_clear_gain(&reader, &score, &unchanged, outputs)
            } else if score.has_extra {
                false
            } else {
                sufficient.push(dropped);
                // A run that was right before the cleaning is no evidence that it is needed.
                let mut gained = score.right.difference(&unchanged.right);
                cleaning <= Cleaning::OtherLines
                    || gained.any(|&run| is_long(outputs[run].test))
                    || is_mostly_as_long(&score, outputs)
            };
            let runs = score.right.len() + score.as_long;
            let rank = (runs, score.in_place, Reverse(cleaning), Reverse(reader.dropped.len()));
            if is_credible && best.as_ref().is_none_or(|(highest, _, _)| rank > *highest) {
                best = Some((rank, reader, score));
            }
        }
    }
    let (_, mut reader, score) = best?;
    let is_beyond_chance =
        |test: &Test| is_long(test) && test.answer.loaded().lines().any(|line| line != "0");
    if is_bounded && !score.right.iter().any(|&run| is_beyond_chance(outputs[run].test)) {
        let dropped = reader.dropped.iter().copied();
        reader.rivals =
            dropped.filter(|&print| reader.could_be_the_answer(print, outputs)).collect();
    }
    Some(reader)
}

pub fn is_long(test: &Test) -> bool {
    word_count(test.answer.loaded()) >= FEWEST_TELLING_WORDS
}

fn is_mostly_as_long(score: &Score, outputs: &[Output]) -> bool {
    score.as_long * 100 >= outputs.len() * PERCENT_AS_LONG
}

fn is_a_clear_gain(reader: &Reader, score: &Score, before: &Score, outputs: &[Output]) -> bool {
    let shape = &reader.shape;
    let is_foreign = |&print: &PrintId| lines_of(print, outputs).any(|line| !shape.fits(line));
    let is_a_foreign_sign = |sign: char| sign.is_ascii_punctuation() && !shape.has(sign);
    let mut chunks = outputs.iter().flat_map(|output| &output.chunks);
    // If all the answers are the same, `NO` and then `YES` may be a missing `else`.
    let answers = score.right.iter().map(|&run| outputs[run].test.answer.loaded().trim());
    let answers = BTreeSet::from_iter(answers);
    let is_telling = answers.len() > 1
        || !answers.contains("") && chunks.any(|chunk| chunk.text.contains(is_a_foreign_sign));
    let gains = score.right.len() > before.right.len() && is_telling;
    let is_as_long = is_mostly_as_long(score, outputs) && score.as_long > before.as_long;
    // A program that is also wrong may gain nothing, but text that no answer has is still extra.
    let drops_only_foreign_text = reader.cleaning == Cleaning::None
        && shape.is_telling
        && reader.dropped.iter().all(is_foreign);
    score.right.is_superset(&before.right)
        && (gains && (is_as_long || 2 * score.right.len() > outputs.len())
            || is_as_long && drops_only_foreign_text)
}
