//! Names each kind of text that is printed besides the answer, with the prints that write it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::answer_reader::{self, Cleaning, Output, PrintId, Reader};
use super::{Extra, Notice, Shape, Warning};
use crate::judge::{Test, output_lines};
use crate::process::Outcome;
use crate::source::{Print, Source};

/// What is known of the prints of the program that gave some outputs.
#[derive(Default)]
pub struct Prints<'a> {
    /// The source and its prints, if their output is [marked](crate::source::chunks).
    pub marked: Option<(&'a Source, &'a [Print])>,
    /// If the source has only one print, even unmarked text is known to come from it.
    pub is_only_one: bool,
}

/// Returns a reader of the answer, if one is found, and a warning for each kind of extra text.
pub fn read<'a>(
    runs: impl Iterator<Item = (&'a Test, &'a Outcome)>,
    prints: &Prints,
    shape: &Arc<Shape>,
) -> (Option<Reader>, Vec<Warning>) {
    let text_of = |outcome: &Outcome| String::from_utf8_lossy(&outcome.stdout).into_owned();
    let texts = Vec::from_iter(runs.map(|(test, outcome)| (test, outcome, text_of(outcome))));
    let outputs = answer_reader::outputs(&texts, shape);
    let found = answer_reader::best_reader(&outputs, shape);
    let reader = match &found {
        Some(reader) => reader.clone(),
        None if shape.most_lines.is_none() => return (None, Vec::new()),
        // Everything is extra, but a print that gives numbers may have been meant as the answer.
        None => {
            let (dropped, shape) = (answer_reader::prints_in(&outputs, shape), shape.clone());
            let mut reader =
                Reader { dropped, cleaning: Cleaning::OtherLines, shape, rivals: Vec::new() };
            let all = reader.dropped.iter().copied();
            reader.rivals = all.filter(|&print| reader.gives_lines(print, &outputs)).collect();
            reader
        }
    };
    let warnings = warnings(&reader, &outputs, prints);
    (found, warnings)
}

impl Prints<'_> {
    fn get(&self, print: PrintId) -> Option<&Print> {
        self.marked?.1.get(print?)
    }

    fn warning(&self, notice: Notice, prints: BTreeSet<PrintId>) -> Warning {
        let place = |print| Some(self.marked?.0.place(self.get(print)?.span.clone()));
        Warning { notice, places: prints.into_iter().filter_map(place).collect() }
    }
}

fn warnings(reader: &Reader, outputs: &[Output], prints: &Prints) -> Vec<Warning> {
    let mut found: Vec<(Extra, &str, BTreeSet<PrintId>)> = Vec::new();
    for chunk in outputs.iter().flat_map(|output| &output.chunks) {
        for line in chunk.text.lines().filter(|line| !line.trim().is_empty()) {
            let Some(kind) = kind_of(line, chunk.print, reader, prints) else { continue };
            match found.iter_mut().find(|(known, ..)| *known == kind) {
                Some((.., own)) => drop(own.insert(chunk.print)),
                None => found.push((kind, line, [chunk.print].into())),
            }
        }
    }
    // The bare `print()` that ends a dumped row goes with the dump.
    if let Some((.., own)) = found.iter_mut().find(|(kind, ..)| *kind == Extra::Debug) {
        let is_blank =
            |print: &&PrintId| answer_reader::lines_of(**print, outputs).next().is_none();
        own.extend(reader.dropped.iter().filter(is_blank));
    }
    let all_prints = outputs.iter().flat_map(|output| &output.chunks).map(|chunk| chunk.print);
    let mut kept = BTreeSet::from_iter(all_prints.filter(|print| !reader.dropped.contains(print)));
    let gives_lines = |print: &PrintId| reader.gives_lines(*print, outputs);
    let is_laid_out_wrongly = |output: &Output| {
        let (text, answer) = (reader.kept(&output.chunks), reader.answer_in(&output.chunks));
        let filled = |text: &str| text.lines().filter(|line| !line.trim().is_empty()).count();
        // Debug prints add blank lines too, so a blank line is a fault only if nothing is extra.
        filled(&text) < filled(&answer)
            || found.is_empty()
                && !output_lines(text.as_bytes()).eq(output_lines(answer.as_bytes()))
    };
    let has_a_wrong_layout =
        reader.shape.is_one_number_a_line() && outputs.iter().any(is_laid_out_wrongly);
    kept.retain(|print| found.is_empty() || gives_lines(print));
    let layout = has_a_wrong_layout.then(|| prints.warning(Notice::Layout, kept));
    let warning = |(kind, line, own): (Extra, &str, _)| {
        prints.warning(Notice::ExtraOutput(kind, line.into()), own)
    };
    found.into_iter().map(warning).chain(layout).collect()
}

/// A print that gives the answer, or may give it, is never called a debug print.
fn kind_of(line: &str, print: PrintId, reader: &Reader, prints: &Prints) -> Option<Extra> {
    let (is_dropped, cleaned) = (reader.dropped.contains(&print), reader.cleaned(line));
    let is_of_one_print = print.is_some() || prints.is_only_one;
    let may_be_the_answer = is_of_one_print && (!is_dropped || reader.rivals.contains(&print));
    if !is_dropped && !cleaned.is_empty() {
        return match reader.cleaning {
            _ if cleaned[0].trim() == line.trim() => None,
            Cleaning::Decimals => Some(Extra::Decimal),
            Cleaning::Labels => Some(Extra::Label),
            _ => None,
        };
    }
    Some(if prints.get(print).is_some_and(|print| print.is_prompt) {
        Extra::Prompt
    } else if may_be_the_answer && reader.shape.fits(line) {
        Extra::TooMany
    } else if may_be_the_answer || print.is_none() && line.contains('\0') {
        Extra::Stray
    } else {
        Extra::Debug
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::same_lines;

    /// The notices for a program that prints each number of 12 answers as `line` says.
    fn notices(is_bounded: bool, line: impl Fn(usize) -> String) -> Vec<Notice> {
        let numbers = |test: usize| (test..test + 6).map(|number| number % 10);
        let answer = |test| String::from_iter(numbers(test).map(|number| format!("{number}\n")));
        let tests = Vec::from_iter((0..12).map(|test| Test::new("", "", answer(test))));
        let outcome = |test| Outcome::printing(String::from_iter(numbers(test).map(&line)));
        let outcomes = Vec::from_iter((0..12).map(outcome));
        let mut shape = Shape::of(&tests, same_lines);
        shape.most_lines = is_bounded.then_some(|_| 6);
        let (_, warnings) = read(tests.iter().zip(&outcomes), &Prints::default(), &Arc::new(shape));
        warnings.into_iter().map(|warning| warning.notice).collect()
    }

    fn extra(kind: Extra, line: &str) -> [Notice; 1] {
        [Notice::ExtraOutput(kind, line.into())]
    }

    #[test]
    fn what_is_around_the_answer_is_named() {
        for is_bounded in [false, true] {
            let read = |form: &str| notices(is_bounded, |top| form.replace('N', &top.to_string()));
            assert_eq!(read("N\n"), []);
            assert_eq!(read("N.0\n"), extra(Extra::Decimal, "0.0"));
            assert_eq!(read("#1 N\n"), extra(Extra::Label, "#1 0"));
            assert_eq!(read("답: N\n"), extra(Extra::Label, "답: 0"));
            assert_eq!(read("-----\nN\n"), extra(Extra::Debug, "-----"));
            assert_eq!(read("dice 1 2\nN\n"), extra(Extra::Debug, "dice 1 2"));
            assert_eq!(read("~dw0~N\n?\n~dw~"), extra(Extra::Stray, "?"));
            assert_eq!(read("~dw0~3\n~dw~~dw1~N\n~dw~~dw2~0\n~dw~"), extra(Extra::Debug, "3"));
            assert_eq!(read("~dw0~[1, 2]\n~dw~~dw1~0\n~dw~"), extra(Extra::Debug, "[1, 2]"));
            for layout in ["N ", "N", "N\n\n", " N\n"] {
                assert_eq!(read(layout), [Notice::Layout], "{layout:?}");
            }
        }
    }

    #[test]
    fn a_print_that_is_or_may_be_the_answer_is_not_called_a_debug_print() {
        assert_eq!(notices(true, |top| format!("~dw{}~{top}\n~dw~", top % 4)), []);
        assert_eq!(notices(false, |top| format!("{}\n", top + 1)), []);
        let in_four_blocks = |top| format!("~dw{0}0~3\n~dw~~dw{0}1~{top}\n~dw~", 1 + top % 4);
        assert_eq!(notices(true, in_four_blocks), extra(Extra::Debug, "3"));
        let both = |_| "~dw0~3\n~dw~~dw1~0\n~dw~".to_owned();
        assert_eq!(notices(false, both), []);
        assert!(matches!(notices(true, both)[..], [Notice::ExtraOutput(Extra::TooMany, _)]));
    }

    #[test]
    fn a_missing_else_is_not_taken_for_a_debug_print() {
        let test = [Test::new("", "", "NO\n")];
        let both = [Outcome::printing("~dw0~NO\n~dw~~dw1~YES\n~dw~")];
        let shape = Arc::new(Shape::of(&test, same_lines));
        assert!(read(test.iter().zip(&both), &Prints::default(), &shape).1.is_empty());
    }
}
