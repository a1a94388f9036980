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

use dicewalk::Case;

use super::{Notice, Warning};
use crate::judge::{Trial, is_number, output_lines};
use crate::process::Outcome;
use crate::source::{Chunk, Print, Source, chunks};

/// The sets of more prints than this are not all tried.
const MOST_PRINTS: usize = 8;

/// Which prints give the answer, and in what form.
pub struct Reading {
    prints: Vec<Option<usize>>,
    /// Other prints, which the runs do not rule out as the answer.
    rivals: Vec<Option<usize>>,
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

/// What kind of text is in the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Debug,
    /// Something other than a number, from a print that gives numbers too.
    Stray,
    /// More numbers than there are commands, from prints of which none stands out as the answer.
    TooMany,
    Prompt,
    Label,
    Decimal,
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
    found: Vec<(Option<usize>, i64)>,
    answer: Vec<i64>,
    commands: usize,
}

impl Numbers {
    fn from<'a>(&'a self, prints: &'a [Option<usize>]) -> impl Iterator<Item = i64> {
        self.found.iter().filter(|(print, _)| prints.contains(print)).map(|&(_, number)| number)
    }
}

/// How near a reading comes to the answers: the runs that are right or at least as long, and then
/// the values other than 0 that are in place.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score(usize, usize);

/// Whether the output is numbers alone, one to a line, and no more of them than commands.
pub fn is_plain(trials: &[Trial]) -> bool {
    let runs = Vec::from_iter(trials.iter().map(|trial| (&trial.case, &trial.outcome)));
    Reading::choose(&runs, None, &[], false).1.is_empty()
}

impl Reading {
    /// The best reading, if any finds an answer, and what it leaves out. `prints` are those of
    /// `source` that were marked. Text that bears no mark is of one print if it `has_one_print`.
    pub fn choose(
        runs: &[(&Case, &Outcome)],
        source: Option<&Source>,
        prints: &[Print],
        has_one_print: bool,
    ) -> (Option<Self>, Vec<Warning>) {
        let texts = Vec::from_iter(
            runs.iter().map(|(_, outcome)| String::from_utf8_lossy(&outcome.stdout)),
        );
        let outputs = Vec::from_iter(texts.iter().map(|text| chunks(text)));
        // A flood says nothing about which print is the answer.
        let finished =
            || runs.iter().zip(&outputs).filter(|((_, outcome), _)| !outcome.ending.is_a_stop());
        let candidates = Form::ALL.into_iter().flat_map(|form| {
            let runs = finished().map(|((case, _), chunks)| Numbers {
                found: numbers(chunks, form).collect(),
                answer: case.answer().into_iter().map(i64::from).collect(),
                commands: case.commands().len(),
            });
            Self::candidates(form, &Vec::from_iter(runs))
        });
        // Of equals, the first.
        let best = candidates.rev().max_by(|(_, a), (_, b)| a.cmp(b)).map(|(reading, _)| reading);
        let warnings = warnings(
            best.as_ref(),
            &Vec::from_iter(finished().map(|(_, chunks)| &chunks[..])),
            source,
            prints,
            has_one_print,
        );
        (best, warnings)
    }

    /// The sets of prints that never give too many numbers, and to which no other can be added.
    fn candidates(form: Form, runs: &[Numbers]) -> Vec<(Self, Score)> {
        let fits = |prints: &[Option<usize>]| {
            runs.iter().all(|run| run.from(prints).count() <= run.commands)
        };
        let active =
            BTreeSet::from_iter(runs.iter().flat_map(|run| &run.found).map(|&(print, _)| print));
        let usable =
            Vec::from_iter(active.into_iter().filter(|&print| fits(&[print])).take(MOST_PRINTS));
        let subset = |bits: usize| {
            Vec::from_iter((0..usable.len()).filter(|i| bits >> i & 1 == 1).map(|i| usable[i]))
        };
        let mut largest: Vec<usize> = Vec::new();
        // A set comes before its own subsets.
        for bits in (1..1 << usable.len()).rev() {
            if largest.iter().all(|larger| bits & !larger != 0) && fits(&subset(bits)) {
                largest.push(bits);
            }
        }
        let scored = |prints: Vec<_>| Some((score(form, &prints, runs)?, prints));
        largest
            .into_iter()
            .filter_map(|bits| scored(subset(bits)))
            .map(|(score, prints)| {
                let rivals = if stands_out(&prints, runs) { Vec::new() } else { usable.clone() };
                (Self { prints, rivals, form }, score)
            })
            .collect()
    }

    /// The answer in `stdout`, one number to a line.
    pub fn answer_in(&self, stdout: &[u8]) -> Vec<u8> {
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

fn numbers(output: &[Chunk], form: Form) -> impl Iterator<Item = (Option<usize>, i64)> {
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
fn stands_out(prints: &[Option<usize>], runs: &[Numbers]) -> bool {
    runs.iter().any(|run| {
        run.answer.len() > 4
            && run.answer.iter().any(|&top| top != 0)
            && run.from(prints).eq(run.answer.iter().copied())
    })
}

/// `None` if these numbers could as well be anything else: any text has some in it.
fn score(form: Form, prints: &[Option<usize>], runs: &[Numbers]) -> Option<Score> {
    let long = Vec::from_iter(runs.iter().filter(|run| run.answer.len() > 4));
    let right = long.iter().filter(|run| run.from(prints).eq(run.answer.iter().copied())).count();
    let as_long = long.iter().filter(|run| run.from(prints).count() == run.answer.len()).count();
    let in_place = |run: &Numbers| {
        run.from(prints)
            .zip(&run.answer)
            .filter(|&(number, &top)| number == top && top != 0)
            .count()
    };
    let is_credible = form == Form::Lines || right > 0 || as_long * 10 > long.len() * 9;
    is_credible.then(|| Score(right + as_long, runs.iter().map(in_place).sum()))
}

fn warnings(
    reading: Option<&Reading>,
    outputs: &[&[Chunk]],
    source: Option<&Source>,
    prints: &[Print],
    has_one_print: bool,
) -> Vec<Warning> {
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
    use crate::cases::suite;

    /// Whether the answer is found in the output of a right die that prints each top as `line` says,
    /// and the warnings.
    fn read(line: impl Fn(u8) -> String) -> (bool, Vec<Notice>) {
        let cases = Vec::from_iter(suite().into_iter().take(26).map(|named| named.case));
        let print = |case: &Case| {
            Outcome::printing(String::from_iter(case.answer().into_iter().map(&line)))
        };
        let outcomes = Vec::from_iter(cases.iter().map(print));
        let (reading, warnings) =
            Reading::choose(&Vec::from_iter(cases.iter().zip(&outcomes)), None, &[], false);
        let is_right = |reading: Reading| {
            let mut runs = cases.iter().zip(&outcomes);
            runs.all(|(case, run)| {
                reading.answer_in(&run.stdout)
                    == crate::cases::answer_text(&case.answer()).as_bytes()
            })
        };
        (
            reading.is_some_and(is_right),
            warnings.into_iter().map(|warning| warning.notice).collect(),
        )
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
