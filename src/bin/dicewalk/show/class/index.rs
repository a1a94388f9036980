use html_escape::encode_safe;
use itertools::Itertools;

use super::{BrokenRule, Row, broken_rules, counts};
use crate::judge::Verdict;
use crate::show::document::{document, element, prose};
use crate::show::text::Locale;

/// `earlier` names the files that other runs have left in the same folder.
pub fn index(rows: &[Row], left: usize, earlier: &[String], locale: Locale) -> String {
    let (title, style, counts) =
        (locale.class_title(), include_str!("index.css"), counts(rows, left, locale));
    let mistakes =
        broken_rules(rows).into_iter().map(|BrokenRule { rule, students, behaviours }| {
            let ways = behaviours
                .into_iter()
                .map(|(what, count)| prose("li", &locale.made_by(count, what)));
            format!(
                "<li>{}<ul>{}</ul></li>",
                element("b", &locale.broken_by(students, rule)),
                String::from_iter(ways)
            )
        });
    let mistakes = match String::from_iter(mistakes) {
        items if items.is_empty() => items,
        items => format!("{}<ol>{items}</ol>", element("h2", &locale.commonest_mistakes())),
    };
    let headings = locale.class_headings().map(|heading| element("th", &heading)).concat();
    let rows = String::from_iter(rows.iter().map(|row| table_row(row, locale)));
    let earlier = match String::from_iter(
        earlier.iter().map(|file| format!("<li>{}</li>\n", link(file, file))),
    ) {
        items if items.is_empty() => items,
        items => format!("{}<ul>\n{items}</ul>\n", element("h2", &locale.earlier_runs_heading())),
    };
    let body = format!(
        "<h1>{title}</h1>
<p>{counts}</p>
{mistakes}
<div><table>
<thead><tr>{headings}</tr></thead>
<tbody>
{rows}</tbody>
</table></div>
{earlier}"
    );
    document(&title, style, &body, locale)
}

/// `file` needs no escaping, since it has only letters, digits, dots, dashes and underscores.
fn link(file: &str, text: &str) -> String {
    format!(r#"<a href="./{file}">{}</a>"#, encode_safe(text))
}

fn table_row(row: &Row, locale: Locale) -> String {
    let name = row
        .files
        .page
        .as_ref()
        .map_or(encode_safe(&row.program).into(), |page| link(page, &row.program));
    let text = row
        .files
        .text
        .as_ref()
        .map(|file| link(file, &locale.feedback_as_text()))
        .unwrap_or_default();
    let kind = match row.verdict {
        Some(Verdict::Accepted) => "accepted",
        Some(_) => "rejected",
        None => "not-judged",
    };
    let lines = row.lines.iter().join(", ");
    let lines = if lines.is_empty() {
        "<td></td>".into()
    } else {
        format!("<td data-name=\"{}\">{lines}</td>", locale.lines_heading())
    };
    let input = if row.input.is_empty() {
        String::new()
    } else {
        format!(
            "<details>{}{}</details>",
            element("summary", &locale.failing_input_heading()),
            element("pre", &row.input)
        )
    };
    let [student, verdict, score] =
        [&row.student, &row.verdict_in_words(locale), &row.score()].map(|text| element("td", text));
    let message = prose("span", &row.message);
    format!(
        "<tr class=\"{kind}\">{student}<td>{name}</td>{verdict}{score}{lines}<td>{message}{input}</td><td>{text}</td></tr>\n"
    )
}
