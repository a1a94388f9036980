//! The page for a problem that has no replay: what was found, the input, both outputs and the source.

use html_escape::encode_safe;

use super::any_problem::{input_heading, mismatch};
use super::blocks::{Block, Reader, Reveal};
use super::findings::{error_text, findings, shown_run};
use super::human::score;
use super::remedies::remedies;
use crate::check::{Report, Warning};
use crate::judge::{Difference, TestRun, Verdict};
use crate::show::document::{document, element};
use crate::show::terminal::{escape, excerpt, window};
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
    match &report.judgement {
        Ok(judgement) => {
            body += &element("p", &score(report, judgement, locale));
            body.extend(is_accepted.then(|| element("p", &locale.basis(judgement).join(" "))));
        }
        Err(complaint) => body += &element("pre", &excerpt(complaint, 20, 0)),
    }
    body.extend(findings(report, reader, Vec::new()).into_iter().flatten().map(draw));
    body.extend(report.advice().map(|warning| element("p", &locale.notice(&warning.notice))));
    body.extend(shown_run(report, reader).map(|run| failure(report, run, reader)));
    body.extend(remedies(report, reader, true).into_iter().flatten().map(draw));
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
            .map(|text| element("p", &text)),
    );
    html += &format!(
        "<div class=\"columns\">\n{}{}{}</div>\n",
        panel(&input_heading(report, run, locale), run.test.input.text(), None, locale),
        panel(&expected, run.test.answer.text(), None, locale),
        panel(&locale.your_output(), &output, wrong_line, locale),
    );
    if window(run.test.input.text(), 0, MOST_LINES).1 || !run.test.input.is_in_memory() {
        html += &element("p", &locale.input_is_cut());
    }
    if run.outcome.ending.is_a_crash() {
        html += &element("pre", &excerpt(error_text(run, reader), 6, 6));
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
    let named = edited
        .chain(report.diagnosis.lines())
        .chain(report.warnings.iter().flat_map(Warning::lines));
    let marked = Vec::from_iter(named.filter(|_| reader.reveal >= Reveal::Line));
    let item = |(number, line)| format!("<li>{}</li>\n", marked_if(marked.contains(&number), line));
    let items = String::from_iter((1..).zip(source.text().lines()).map(item));
    format!("{}<ol>\n{items}</ol>\n", element("h2", &reader.locale.your_source()))
}

fn draw(block: Block) -> String {
    match block {
        Block::Sentence { text } => element("p", &text),
        Block::Input { text } => element("pre", &text),
        Block::Quote { file, line, parts: [before, marked, after], label } => {
            let [file, before, after, label] = [&file, &before, &after, &label].map(encode_safe);
            format!(
                "<pre>{file}:{line}\n{before}{}{after}  <em>{label}</em></pre>\n",
                marked_if(true, &marked)
            )
        }
        Block::Diff { file, line, before, after } => {
            let signed = |sign, lines: Vec<String>| {
                String::from_iter(lines.iter().map(|line| format!("\n{sign} {line}")))
            };
            element("pre", &format!("{file}:{line}{}{}", signed('-', before), signed('+', after)))
        }
        Block::Checklist { items } => items
            .iter()
            .map(|item| element("p", &format!("{}: {}", item.state_text, item.text)))
            .collect(),
    }
}

fn marked_if(is_marked: bool, text: &str) -> String {
    if is_marked { format!("<mark>{}</mark>", encode_safe(text)) } else { encode_safe(text).into() }
}
