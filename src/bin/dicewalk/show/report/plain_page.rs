//! The page for a report that has no replay: what was found, the input, both outputs and the source.

use html_escape::encode_safe;

use super::any_problem::{input_heading, outputs, remarks, threshold};
use super::blocks::{Block, Reader, Reveal};
use super::findings::{complaint, error_text, findings, lines_told, shown_run};
use super::human::{measurements, score};
use super::next_step::next_step;
use crate::check::Report;
use crate::judge::{Excerpt, TestRun, Verdict};
use crate::show::document::{document, element, prose};
use crate::show::terminal::{escape, window};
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
        body.extend(measurements(report, judgement, locale).map(|text| prose("p", &text)));
        let rests_on_less = is_accepted && report.problem.describes_its_tests;
        body.extend(rests_on_less.then(|| prose("p", &locale.basis(judgement).join(" "))));
    }
    body.extend(next_step(report, reader).map(|text| element("h2", &text)));
    body.extend(findings(report, reader).into_iter().flatten().map(draw));
    body.extend(
        complaint(report).map(|text| prose("p", &locale.compiler_says()) + &element("pre", &text)),
    );
    body.extend(report.advice().map(|warning| prose("p", &locale.notice(&warning.notice))));
    body.extend(shown_run(report, reader).map(|run| failure(report, &run, reader)));
    body.extend(source.map(|source| listing(report, source, reader)));
    document(&title, include_str!("plain_page.css"), &body, locale)
}

fn failure(report: &Report, run: &TestRun, reader: Reader) -> String {
    let locale = reader.locale;
    let ending = locale.ending(&run.outcome, report.language);
    let mut html =
        String::from_iter(remarks(run, locale).iter().chain(&ending).map(|text| prose("p", text)));
    html.extend(threshold(report, locale).map(|text| prose("p", &text)));
    let (input, is_cut) = window(run.test.input.text(), 0, MOST_LINES);
    let input = if input.is_empty() { locale.input_is_empty() } else { input };
    let [(expected_heading, expected), (printed_heading, printed)] = outputs(run, locale);
    let if_none_was_seen =
        if ending.is_some() { locale.output_was_not_seen() } else { locale.no_line() };
    html += &format!(
        "<div class=\"columns\">\n{}{}{}</div>\n",
        panel(&input_heading(report, run, locale), &encode_safe(&input)),
        panel(&expected_heading, &numbered(&expected, &locale.no_line())),
        panel(&printed_heading, &numbered(&printed, &if_none_was_seen)),
    );
    if is_cut || !run.test.input.is_in_memory() {
        html += &prose("p", &locale.input_is_cut());
    }
    let errors = error_text(report, run, reader);
    if !errors.is_empty() {
        html += &(prose("p", &locale.on_standard_error()) + &element("pre", &errors));
    }
    html
}

fn panel(heading: &str, html: &str) -> String {
    format!("<section>{}<pre>\n{html}</pre></section>\n", element("h2", heading))
}

fn numbered(excerpt: &Excerpt, if_empty: &str) -> String {
    if excerpt.lines.is_empty() {
        return format!("<span>{}</span>", encode_safe(if_empty));
    }
    let row = |(number, line): (usize, &String)| {
        let line = marked_if(Some(number) == excerpt.marked, &escape(line));
        format!("<span><small>{number}</small> <samp>{line}</samp></span>\n")
    };
    let rows = String::from_iter((excerpt.first_line..).zip(&excerpt.lines).map(row));
    let gap = |is_cut| if is_cut { "…\n" } else { "" };
    [gap(excerpt.first_line > 1), &rows, gap(excerpt.has_more_lines)].concat()
}

fn listing(report: &Report, source: &Source, reader: Reader) -> String {
    let hunks = report.fix().into_iter().flat_map(|fix| &fix.hunks);
    let edited = hunks.flat_map(|hunk| hunk.lines.line..hunk.lines.line + hunk.lines.before.len());
    let named = edited.chain(lines_told(report));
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
