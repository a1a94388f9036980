//! The page for a report that has no replay: what was found, the input, both outputs and the source.

use html_escape::encode_safe;

use super::any_problem::{input_heading, mismatch};
use super::blocks::{Block, Reader, Reveal};
use super::findings::{complaint, error_text, findings, shown_run};
use super::human::score;
use super::next_step::next_step;
use crate::check::Report;
use crate::judge::{Difference, TestRun, Verdict};
use crate::show::document::{document, element, prose};
use crate::show::terminal::{escape, window};
use crate::show::text::Locale;
use crate::source::Source;

const MOST_LINES: usize = 500;

pub fn page(report: &Report, source: Option<&Source>, reader: Reader) -> String {
    let locale = reader.locale;
    let title = format!("{}: {}", escape(&report.name), locale.verdict(report.verdict()));
    let is_accepted = report.verdict() == Verdict::Accepted;
    let mut body = format!(
        "<h1 class=\"{}\">{}</h1>\n",
        if is_accepted { "right" } else { "wrong" },
        encode_safe(&title)
    );
    if let Ok(judgement) = &report.judgement {
        body += &prose("p", &score(report, judgement, locale));
        let rests_on_less = is_accepted && !report.problem.is_built_in;
        body.extend(rests_on_less.then(|| prose("p", &locale.basis(judgement).join(" "))));
    }
    body.extend(next_step(report, reader).map(|text| element("h2", &text)));
    body.extend(findings(report, reader).into_iter().flatten().map(draw));
    body.extend(
        complaint(report).map(|text| prose("p", &locale.compiler_says()) + &element("pre", &text)),
    );
    body.extend(report.advice().map(|warning| prose("p", &locale.notice(&warning.notice))));
    body.extend(shown_run(report, reader).map(|run| failure(report, run, reader)));
    body.extend(source.map(|source| listing(report, source, reader)));
    document(&title, include_str!("plain_page.css"), &body, locale)
}

fn failure(report: &Report, run: &TestRun, reader: Reader) -> String {
    let locale = reader.locale;
    let (expected, wrong_line) = match &run.difference {
        Some(Difference::Checker(_)) => (locale.one_right_answer(), None),
        Some(Difference::Line { number, .. }) => (locale.expected_output(), Some(*number)),
        None => (locale.expected_output(), None),
    };
    let output = String::from_utf8_lossy(&run.outcome.stdout);
    let mut html = String::from_iter(
        mismatch(run, locale)
            .or(locale.ending(&run.outcome, report.language))
            .map(|text| prose("p", &text)),
    );
    html += &format!(
        "<div class=\"columns\">\n{}{}{}</div>\n",
        panel(&input_heading(report, run, locale), run.test.input.text(), None, locale),
        panel(&expected, run.test.answer.text(), None, locale),
        panel(&locale.your_output(), &output, wrong_line, locale),
    );
    if window(run.test.input.text(), 0, MOST_LINES).1 || !run.test.input.is_in_memory() {
        html += &prose("p", &locale.input_is_cut());
    }
    let errors = error_text(report, run, reader);
    if !errors.is_empty() {
        html += &(prose("p", &locale.on_standard_error()) + &element("pre", &errors));
    }
    html
}

fn panel(heading: &str, text: &str, marked_line: Option<usize>, locale: Locale) -> String {
    let text =
        if text.trim().is_empty() { locale.no_line() } else { window(text, 0, MOST_LINES).0 };
    let line = |(number, line)| marked_if(Some(number) == marked_line && line != "…", line) + "\n";
    format!(
        "<section>{}<pre>\n{}</pre></section>\n",
        element("h2", heading),
        String::from_iter((1..).zip(text.lines()).map(line))
    )
}

fn listing(report: &Report, source: &Source, reader: Reader) -> String {
    let hunks = report.fix().into_iter().flat_map(|fix| &fix.hunks);
    let edited = hunks.flat_map(|hunk| hunk.lines.line..hunk.lines.line + hunk.lines.before.len());
    let named = edited.chain(report.named_lines());
    let marked = Vec::from_iter(named.filter(|_| reader.reveal >= Reveal::Line));
    let item = |(number, line)| format!("<li>{}</li>\n", marked_if(marked.contains(&number), line));
    let items = String::from_iter((1..).zip(source.text().lines()).map(item));
    format!("{}<ol tabindex=\"0\">\n{items}</ol>\n", element("h2", &reader.locale.your_source()))
}

fn draw(block: Block) -> String {
    match block {
        Block::Sentence { text } => prose("p", &text),
        Block::Input { text } => element("pre", &text),
        Block::Quote { file, line, parts: [before, marked, after], label } => {
            let [file, before, after] = [&file, &before, &after].map(encode_safe);
            let label = prose("em", &label);
            format!(
                "<pre>{file}:{line}\n{before}{}{after}  {label}</pre>\n",
                marked_if(true, &marked)
            )
        }
        Block::Diff { file, line, before, after } => {
            let kept = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
            let signed = |sign, lines: &[String]| {
                String::from_iter(lines.iter().map(|line| format!("\n{sign} {line}")))
            };
            let lines = [
                signed(' ', &before[..kept]),
                signed('-', &before[kept..]),
                signed('+', &after[kept..]),
            ];
            element("pre", &format!("{file}:{line}{}", lines.concat()))
        }
        Block::Checklist { items } => items
            .iter()
            .map(|item| prose("p", &format!("{}: {}", item.state_text, item.text)))
            .collect(),
    }
}

fn marked_if(is_marked: bool, text: &str) -> String {
    if is_marked { format!("<mark>{}</mark>", encode_safe(text)) } else { encode_safe(text).into() }
}
