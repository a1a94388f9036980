//! Edits as whole lines, before and after.

use std::ops::Range;

use crate::source::{Edit, Place, Source};

#[derive(Clone, Debug, PartialEq)]
pub struct Hunk {
    /// The number of the first line of `before`, counted from 1.
    pub line: usize,
    /// This is never empty: lines that are only added come with the line before them.
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// If only a short part of one line changes, this is that part and its replacement.
    pub spot: Option<(Place, String)>,
    /// The indices of the edits in this hunk.
    pub edits: Vec<usize>,
}

impl Hunk {
    pub fn only_adds(&self) -> bool {
        self.after.len() > 1 && self.before[..] == self.after[..1]
    }
}

/// The hunks are in the order of the file. Edits that share a line share a hunk.
pub fn hunks(source: &Source, edits: &[Edit]) -> Vec<Hunk> {
    let mut spans = Vec::from_iter(edits.iter().map(|edit| lines_around(source, edit)).zip(0..));
    spans.sort_by_key(|(span, _)| (span.start, span.end));
    let mut groups: Vec<(Range<usize>, Vec<usize>)> = Vec::new();
    for (span, index) in spans {
        match groups.last_mut() {
            Some((last, members)) if span.start < last.end => {
                last.end = last.end.max(span.end);
                members.push(index);
            }
            _ => groups.push((span, vec![index])),
        }
    }
    groups.into_iter().filter_map(|(span, members)| hunk(source, span, edits, members)).collect()
}

/// The whole lines that an edit touches, with their line ends.
fn lines_around(source: &Source, Edit { span, text }: &Edit) -> Range<usize> {
    let whole = source.text();
    let is_added_below =
        span.is_empty() && text.ends_with('\n') && span.start == source.line_start(span.start);
    let first = if is_added_below { span.start.saturating_sub(1) } else { span.start };
    let takes_whole_lines = text.is_empty() && whole[span.clone()].ends_with('\n');
    let last = if is_added_below { first } else { span.end - usize::from(takes_whole_lines) };
    source.line_start(first)..whole[last..].find('\n').map_or(whole.len(), |end| last + end + 1)
}

fn hunk(source: &Source, span: Range<usize>, edits: &[Edit], members: Vec<usize>) -> Option<Hunk> {
    let lines = |text: &str| Vec::from_iter(text.lines().map(String::from));
    let mut before = lines(&source.text()[span.clone()]);
    let mut after = lines(&Edit::apply(
        members.iter().map(|&index| &edits[index]),
        source.text(),
        span.clone(),
    ));
    let mut line = source.line_at(span.start);
    while before.len() > 1 && before.last() == after.last() {
        before.pop();
        after.pop();
    }
    while before.len() > 1 && before.first() == after.first() {
        before.remove(0);
        after.remove(0);
        line += 1;
    }
    let spot = match members[..] {
        [only] if before.len() == 1 && after.len() == 1 => Some(&edits[only]),
        _ => None,
    };
    let is_short = |edit: &&Edit| {
        let old = &source.text()[edit.span.clone()];
        [old, &edit.text].iter().all(|text| (1..=32).contains(&text.len()) && !text.contains('\n'))
    };
    let spot =
        spot.filter(is_short).map(|edit| (source.place(edit.span.clone()), edit.text.clone()));
    (before != after).then_some(Hunk { line, before, after, spot, edits: members })
}

#[test]
fn a_hunk_has_whole_lines_and_an_added_line_has_the_one_above() {
    let source = Source::new("a.py".as_ref(), "a = 1\r\nb = 2\r\nc = 3\r\nd = 4").unwrap();
    let edits = [
        Edit::replace(25..26, "5"),
        Edit::replace(0..1, "x"),
        Edit::replace(4..5, "0"),
        Edit::insert(14, "e\r\n"),
        Edit::replace(14..21, ""),
    ];
    let found = hunks(&source, &edits);
    let found = found
        .iter()
        .map(|hunk| (hunk.line, hunk.before.join("|"), hunk.after.join("|"), hunk.spot.is_some()));
    let wanted = [
        (1, "a = 1", "x = 0", false),
        (2, "b = 2", "b = 2|e", false),
        (3, "c = 3", "", false),
        (4, "d = 4", "d = 5", true),
    ];
    assert!(found.eq(wanted.map(|(line, before, after, spot)| (
        line,
        before.into(),
        after.into(),
        spot
    ))));
}
