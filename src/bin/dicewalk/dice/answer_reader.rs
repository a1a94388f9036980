//! Finds the answer in an output that has more in it, or is not one number to a line.
//!
//! ```text
//! line 24   print(order)       1                a number for each move
//! line 25   print(*die)        0 0 0 0 0 7      more numbers than there are commands
//! line 31   print(die[0])      0                a number for each move, and the right ones
//! ```
//!
//! An answer has at most one number for each command. So line 25 is no part of it, and of lines
//! 24 and 31 only one is: the one that comes nearer to the right answer.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::cases::case_of;
use crate::check::{Extra, Notice, Outputs, Reading, Warning};
use crate::judge::output_lines;
use crate::source::{Chunk, chunks};

/// The sets of more prints than this are not all tried.
const MOST_PRINTS: usize = 8;
/// A shorter answer can be matched by chance.
pub const FEWEST_TELLING_LINES: usize = 5;
/// With no right run, a form is believed if it gives the right count in more than this share of them.
const PERCENT_AS_LONG: usize = 90;

/// A print's index, or `None` for text that bears no mark.
type PrintId = Option<usize>;

/// Which prints give the answer, and in what form.
struct AnswerReader {
    prints: Vec<PrintId>,
    /// Other prints, which the runs do not rule out as the answer.
    rivals: Vec<PrintId>,
    form: Form,
}

/// The plainest first.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// The lines that are one number.
    Lines,
    /// `0 0 7` and `[0, 0, 7]`
    Spaced,
    /// `007`
    RunTogether,
    /// `7.0`
    Decimal,
    /// `top: 7`
    Labelled,
}

impl Form {
    const ALL: [Self; 5] =
        [Self::Lines, Self::Spaced, Self::RunTogether, Self::Decimal, Self::Labelled];

    /// A line's numbers; none if it has not this form.
    fn numbers(self, line: &str) -> Vec<i64> {
        let line = line.trim();
        let all = |words: &mut dyn Iterator<Item = &str>| {
            words.map(|word| word.parse().ok()).collect::<Option<_>>().unwrap_or_default()
        };
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            // Digits that have run together may be too many to parse.
            Self::Lines if is_number(line.as_bytes()) => vec![line.parse().unwrap_or(i64::MAX)],
            Self::Lines => Vec::new(),
            Self::Spaced => {
                all(&mut line.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty()))
            }
            Self::RunTogether => all(&mut line.split_inclusive(|_| true)),
            Self::Decimal => {
                let (whole, fraction) = line.split_once('.').unwrap_or((line, ""));
                Vec::from_iter(
                    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0')),
                )
            }
            Self::Labelled if ends_in_a_list(line) => Vec::new(),
            Self::Labelled => {
                Vec::from_iter(line.rsplit(|c| !is_digit(c)).find_map(|word| word.parse().ok()))
            }
        }
    }
}

/// The last number of a whole die or row is no labelled answer.
fn ends_in_a_list(line: &str) -> bool {
    let digits = line.trim_end_matches(|c: char| !c.is_ascii_digit());
    let tail = digits.rsplit(|c: char| !c.is_ascii_digit() && !" \t,".contains(c)).next();
    Form::Spaced.numbers(tail.unwrap_or("")).len() > 2
}

/// One run's numbers in one form, each with the print that it came from.
struct Numbers {
    found: Vec<(PrintId, i64)>,
    answer: Vec<i64>,
    commands: usize,
}

impl Numbers {
    fn from<'a>(&'a self, prints: &'a [PrintId]) -> impl Iterator<Item = i64> {
        self.found.iter().filter(|(print, _)| prints.contains(print)).map(|&(_, number)| number)
    }
}

/// How near a reader comes to the answers.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The runs that it gives as many numbers as the answer has. A right one counts twice.
    runs: usize,
    /// The values other than 0 that are in place.
    values: usize,
}

pub fn is_number(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let digits = line.strip_prefix(b"-").unwrap_or(line);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

pub fn read(outputs: &Outputs) -> Reading {
    // A flood says nothing about which print is the answer.
    let finished = outputs.runs.iter().filter(|(_, outcome)| !outcome.ending.is_a_stop());
    let (cases, texts): (Vec<_>, Vec<_>) = finished
        .map(|(test, outcome)| (case_of(test), String::from_utf8_lossy(&outcome.stdout)))
        .unzip();
    let chunked = Vec::from_iter(texts.iter().map(|text| chunks(text)));

    let mut best: Option<(AnswerReader, Score)> = None;
    for form in Form::ALL {
        let runs = cases.iter().zip(&chunked).map(|(case, chunks)| Numbers {
            found: numbers(chunks, form).collect(),
            answer: case.answer().into_iter().map(i64::from).collect(),
            commands: case.commands().len(),
        });
        for (reader, score) in AnswerReader::candidates(form, &Vec::from_iter(runs)) {
            if best.as_ref().is_none_or(|(_, highest)| score > *highest) {
                best = Some((reader, score));
            }
        }
    }
    let reader = best.map(|(reader, _)| reader);
    let warnings =
        warnings(reader.as_ref(), &Vec::from_iter(chunked.iter().map(Vec::as_slice)), outputs);
    Reading {
        extractor: reader
            .map(|reader| Box::new(move |stdout: &[u8]| reader.answer_in(stdout)) as _),
        warnings,
    }
}

impl AnswerReader {
    /// One for each set of prints that never gives too many numbers, and to which no other print
    /// can be added.
    fn candidates(form: Form, runs: &[Numbers]) -> Vec<(Self, Score)> {
        let fits =
            |prints: &[PrintId]| runs.iter().all(|run| run.from(prints).count() <= run.commands);
        let active =
            BTreeSet::from_iter(runs.iter().flat_map(|run| &run.found).map(|&(print, _)| print));
        let usable =
            Vec::from_iter(active.into_iter().filter(|&print| fits(&[print])).take(MOST_PRINTS));

        // Of two sets that do equally well, the one with the later prints wins: a debug print
        // mostly comes before the answer.
        let mut largest_sets: Vec<Vec<PrintId>> = Vec::new();
        for size in (1..=usable.len()).rev() {
            for set in usable.iter().copied().rev().combinations(size) {
                let is_part_of =
                    |larger: &Vec<PrintId>| set.iter().all(|print| larger.contains(print));
                if !largest_sets.iter().any(is_part_of) && fits(&set) {
                    largest_sets.push(set);
                }
            }
        }

        let mut candidates = Vec::new();
        for prints in largest_sets {
            if let Some(score) = score(form, &prints, runs) {
                let rivals = if stands_out(&prints, runs) { Vec::new() } else { usable.clone() };
                candidates.push((Self { prints, rivals, form }, score));
            }
        }
        candidates
    }

    /// The answer in `stdout`, one number to a line.
    fn answer_in(&self, stdout: &[u8]) -> Vec<u8> {
        let text = String::from_utf8_lossy(stdout);
        let chunks = chunks(&text);
        let kept = numbers(&chunks, self.form).filter(|(print, _)| self.prints.contains(print));
        String::from_iter(kept.map(|(_, number)| format!("{number}\n"))).into_bytes()
    }

    /// What is wrong with a line of `chunk`, if anything.
    fn fault_in(&self, chunk: &Chunk, line: &str) -> Option<Extra> {
        if !self.prints.contains(&chunk.print) || self.form.numbers(line).is_empty() {
            return Some(Extra::Debug);
        }
        match self.form {
            Form::Decimal if Form::Lines.numbers(line).is_empty() => Some(Extra::Decimal),
            Form::Labelled if Form::Lines.numbers(line).is_empty() => Some(Extra::Label),
            _ => None,
        }
    }

    /// Whether the answer's numbers would share a line even with the other prints gone.
    fn shares_lines(&self, output: &[Chunk]) -> bool {
        let is_kept =
            |chunk: &&Chunk| self.prints.contains(&chunk.print) || chunk.text.trim().is_empty();
        let text = String::from_iter(output.iter().filter(is_kept).map(|chunk| chunk.text));
        let count =
            numbers(output, self.form).filter(|(print, _)| self.prints.contains(print)).count();
        text.lines().filter(|line| !line.trim().is_empty()).count() < count
    }
}

fn numbers(output: &[Chunk], form: Form) -> impl Iterator<Item = (PrintId, i64)> {
    output.iter().flat_map(move |chunk| {
        chunk
            .text
            .lines()
            .flat_map(move |line| form.numbers(line))
            .map(|number| (chunk.print, number))
    })
}

/// Whether these prints come too near to the answers for chance: in some long run, every number is
/// right and not all are 0.
fn stands_out(prints: &[PrintId], runs: &[Numbers]) -> bool {
    runs.iter().any(|run| {
        run.answer.len() >= FEWEST_TELLING_LINES
            && run.answer.iter().any(|&top| top != 0)
            && run.from(prints).eq(run.answer.iter().copied())
    })
}

/// `None` if these numbers could as well be anything else: any text has some in it.
fn score(form: Form, prints: &[PrintId], runs: &[Numbers]) -> Option<Score> {
    let long = Vec::from_iter(runs.iter().filter(|run| run.answer.len() >= FEWEST_TELLING_LINES));
    let right = long.iter().filter(|run| run.from(prints).eq(run.answer.iter().copied())).count();
    let as_long = long.iter().filter(|run| run.from(prints).count() == run.answer.len()).count();
    let in_place = |run: &Numbers| {
        run.from(prints)
            .zip(&run.answer)
            .filter(|&(number, &top)| number == top && top != 0)
            .count()
    };
    let is_credible =
        form == Form::Lines || right > 0 || as_long * 100 > long.len() * PERCENT_AS_LONG;
    is_credible.then(|| Score { runs: right + as_long, values: runs.iter().map(in_place).sum() })
}

fn warnings(reading: Option<&AnswerReader>, outputs: &[&[Chunk]], whole: &Outputs) -> Vec<Warning> {
    let (source, prints) = (
        whole.marked.map(|(source, _)| source),
        whole.marked.map_or(&[][..], |(_, prints)| prints),
    );
    let has_one_print = whole.has_one_print;
    let all_chunks = || outputs.iter().copied().flatten();
    let has_a_number = |chunk: &&Chunk| chunk.text.lines().any(|line| is_number(line.as_bytes()));
    let giving_numbers =
        BTreeSet::from_iter(all_chunks().filter(has_a_number).map(|chunk| chunk.print));
    // The print that gives the answer is never called a debug print, and nor is one that may.
    let instead_of_debug = |chunk: &Chunk, line: &str| {
        let is_one_print = chunk.print.is_some() || has_one_print;
        let may_be_the_answer = match reading {
            Some(reading) => {
                reading.prints.contains(&chunk.print) || reading.rivals.contains(&chunk.print)
            }
            None => giving_numbers.contains(&chunk.print),
        };
        if is_one_print && may_be_the_answer {
            if is_number(line.as_bytes()) { Extra::TooMany } else { Extra::Stray }
        } else if !is_one_print && line.contains(|c: char| c.is_control() && c != '\t') {
            Extra::Stray
        } else {
            Extra::Debug
        }
    };
    let places = |indices: &BTreeSet<Option<usize>>| {
        let spans = indices.iter().flatten().filter_map(|&index| prints.get(index));
        Vec::from_iter(spans.filter_map(|print| Some(source?.place(print.span.clone()))))
    };
    // For each kind, its first line and its prints.
    let mut kinds: Vec<(Extra, &str, BTreeSet<_>)> = Vec::new();
    for chunk in outputs.iter().copied().flatten() {
        let is_prompt =
            chunk.print.and_then(|index| prints.get(index)).is_some_and(|print| print.is_prompt);
        for line in chunk.text.lines().filter(|line| !line.trim().is_empty()) {
            let fault = match reading {
                Some(reading) => reading.fault_in(chunk, line),
                None => {
                    Some(if is_number(line.as_bytes()) { Extra::TooMany } else { Extra::Debug })
                }
            };
            let kind = match fault {
                None => continue,
                Some(_) if is_prompt => Extra::Prompt,
                Some(Extra::Debug) => instead_of_debug(chunk, line),
                Some(kind) => kind,
            };
            match kinds.iter_mut().find(|(known, ..)| *known == kind) {
                Some((.., prints)) => drop(prints.insert(chunk.print)),
                None => kinds.push((kind, line, BTreeSet::from([chunk.print]))),
            }
        }
    }
    let mut all = Vec::from_iter(kinds.iter().map(|(kind, line, prints)| Warning {
        notice: Notice::ExtraOutput(*kind, (*line).into()),
        places: places(prints),
    }));
    // Debug prints bring blank lines of their own, so those count only where there are none.
    let has_a_gap = |output: &[Chunk]| {
        let text = String::from_iter(output.iter().map(|chunk| chunk.text));
        all.is_empty()
            && output_lines(text.as_bytes())
                .any(|line| !is_number(line) || line[0].is_ascii_whitespace())
    };
    if let Some(reading) = reading
        && outputs.iter().any(|output| reading.shares_lines(output) || has_a_gap(output))
    {
        let chunks = outputs.iter().copied().flatten();
        let to_blame = chunks
            .map(|chunk| chunk.print)
            .filter(|print| all.is_empty() || reading.prints.contains(print));
        let places = places(&to_blame.collect());
        all.push(Warning { notice: Notice::Layout, places });
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Problem;
    use crate::dice::Dice;
    use crate::judge::Test;
    use crate::process::Outcome;

    /// Whether the answer is found in the output of a right die that prints each top as `line` says,
    /// and the warnings.
    fn read(line: impl Fn(u8) -> String) -> (bool, Vec<Notice>) {
        let tests = Dice::new().tests()[..26].to_vec();
        let print = |test: &Test| {
            Outcome::printing(String::from_iter(case_of(test).answer().into_iter().map(&line)))
        };
        let outcomes = Vec::from_iter(tests.iter().map(print));
        let runs = Vec::from_iter(tests.iter().zip(&outcomes));
        let reading =
            super::read(&Outputs { runs: runs.clone(), marked: None, has_one_print: false });
        let is_right = reading.extractor.is_some_and(|extract| {
            runs.iter().all(|(test, run)| extract(&run.stdout) == test.answer.text().as_bytes())
        });
        (is_right, reading.warnings.into_iter().map(|warning| warning.notice).collect())
    }

    #[test]
    fn the_answer_is_found_in_each_form() {
        let extra = |kind, line: &str| (true, vec![Notice::ExtraOutput(kind, line.into())]);
        assert_eq!(read(|top| format!("{top}\n")), (true, vec![]));
        assert_eq!(read(|top| format!("{top} ")), (true, vec![Notice::Layout]));
        assert_eq!(read(|top| format!("{top}")), (true, vec![Notice::Layout]));
        assert_eq!(read(|top| format!("{top}\n\n")), (true, vec![Notice::Layout]));
        assert_eq!(read(|top| format!(" {top}\n")), (true, vec![Notice::Layout]));
        assert_eq!(read(|top| format!("{top}.0\n")), extra(Extra::Decimal, "0.0"));
        assert_eq!(read(|top| format!("#1 {top}\n")), extra(Extra::Label, "#1 0"));
        assert_eq!(read(|top| format!("dice 1 2\n{top}\n")), extra(Extra::Debug, "dice 1 2"));
    }

    #[test]
    fn of_two_prints_of_bare_numbers_the_nearer_one_is_the_answer() {
        let found = read(|top| format!("~dw0~3\n~dw~~dw1~{top}\n~dw~~dw2~0\n~dw~"));
        assert_eq!(found, (true, vec![Notice::ExtraOutput(Extra::Debug, "3".into())]));
    }

    #[test]
    fn a_print_that_is_or_may_be_the_answer_is_not_called_a_debug_print() {
        let found = read(|top| format!("~dw0~{top}\n?\n~dw~"));
        assert_eq!(found.1, [Notice::ExtraOutput(Extra::Stray, "?".into())]);
        let found = read(|_| "~dw0~3\n~dw~~dw1~0\n~dw~".into());
        assert!(matches!(found.1[..], [Notice::ExtraOutput(Extra::TooMany, _)]), "{found:?}");
    }

    #[test]
    fn pasted_prints_that_take_turns_are_all_the_answer() {
        assert_eq!(read(|top| format!("~dw{}~{top}\n~dw~", top % 4)), (true, vec![]));
    }
}
