use html_escape::encode_safe;

use super::{Row, commonest_mistakes, counts};
use crate::judge::Verdict;
use crate::show::document::{document, element};
use crate::show::text::Locale;

pub fn index(rows: &[Row], left: usize, locale: Locale) -> String {
    let (title, style, counts) =
        (locale.class_title(), include_str!("index.css"), counts(rows, left, locale));
    let mistakes = commonest_mistakes(rows)
        .into_iter()
        .map(|(what, count)| element("li", &locale.made_by(count, what)));
    let mistakes = match String::from_iter(mistakes) {
        items if items.is_empty() => items,
        items => format!("{}<ol>{items}</ol>", element("h2", &locale.commonest_mistakes())),
    };
    let headings = locale.class_headings().map(|heading| element("th", &heading)).concat();
    let rows = String::from_iter(rows.iter().map(|row| table_row(row, locale)));
    let body = format!(
        "<h1>{title}</h1>
<p>{counts}</p>
{mistakes}
<div><table>
<thead><tr>{headings}</tr></thead>
<tbody>
{rows}</tbody>
</table></div>
"
    );
    document(&title, style, &body, locale)
}

fn table_row(row: &Row, locale: Locale) -> String {
    let name = encode_safe(&row.program);
    // A page's name has nothing but letters, digits, dots and dashes.
    let name = row
        .page
        .as_ref()
        .map_or(name.to_string(), |page| format!(r#"<a href="./{page}">{name}</a>"#));
    let kind = match row.verdict {
        Some(Verdict::Accepted) => "accepted",
        Some(_) => "rejected",
        None => "not-judged",
    };
    let cells =
        [&row.verdict_in_words(locale), &row.score(), &row.lines_joined(", "), &row.message];
    format!(
        "<tr class=\"{kind}\"><td>{name}</td>{}</tr>\n",
        cells.map(|text| element("td", text)).concat()
    )
}
