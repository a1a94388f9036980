use itertools::Itertools;

use super::{Row, broken_rules, counts};
use crate::judge::Verdict;
use crate::process::MEGABYTE;
use crate::show::report::{Reader, Reveal};
use crate::show::terminal::{self, BAD, GOOD, NOTABLE, STRONG, pad, paint, wrap};

/// A longer name overflows its own line, and does not widen the column.
const WIDEST_NAME: usize = 40;
const VERDICT_COLUMNS: usize = 14;

/// The line that is printed for a program as soon as it is finished.
pub fn line(row: &Row, widest_name: usize, reader: Reader) -> String {
    let name = pad(&row.program, widest_name.min(WIDEST_NAME));
    let rest = match row.verdict {
        Some(_) => format!("{}  {}", pad(&row.score(), 6), rules(row, reader)),
        None => row.message.clone(),
    };
    format!(
        "{}\n",
        format!("{name}  {}  {rest}", pad(&painted(row, reader), VERDICT_COLUMNS)).trim_end()
    )
}

/// The summary that follows the full reports of several programs.
pub fn table(rows: &[Row], reader: Reader) -> String {
    let cells = |row: &Row| {
        let mut cells = vec![row.program.clone(), painted(row, reader)];
        cells.extend(row.judgement.iter().flat_map(|judgement| {
            let megabytes = judgement.peak_memory.div_ceil(MEGABYTE);
            let time = format!("{} ms", judgement.slowest.as_millis());
            [row.score(), time, format!("{megabytes} MB"), rules(row, reader)]
        }));
        cells
    };
    let headings = reader.locale.summary_headings().map(|heading| paint(STRONG, heading)).to_vec();
    terminal::table(&Vec::from_iter([headings].into_iter().chain(rows.iter().map(cells))))
}

pub fn totals(rows: &[Row], left: usize, Reader { locale, reveal }: Reader) -> String {
    let mut text = wrap(&counts(rows, left, locale));
    let mistakes = broken_rules(rows);
    if !mistakes.is_empty() && reveal >= Reveal::Cause {
        text += &format!("\n{}\n", paint(STRONG, locale.commonest_mistakes()));
        for (rank, broken) in (1..).zip(mistakes) {
            text += &wrap(&format!("{rank}. {}", locale.broken_by(broken.students, broken.rule)));
            for (what, count) in broken.behaviours {
                text += &wrap(&format!("   - {}", locale.made_by(count, what)));
            }
        }
    }
    text
}

fn painted(row: &Row, reader: Reader) -> String {
    let style = match row.verdict {
        Some(Verdict::Accepted) => GOOD,
        Some(_) => BAD,
        None => NOTABLE,
    };
    paint(style, row.verdict_in_words(reader.locale))
}

fn rules(row: &Row, reader: Reader) -> String {
    let told = row.mistakes.iter().filter(|_| reader.reveal >= Reveal::Cause);
    told.map(|mistake| &mistake.rule).dedup().join(", ")
}
