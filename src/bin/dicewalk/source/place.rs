use std::ops::Range;

use super::Source;

/// A stretch of one line of the learner's file, with the rest of that line.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Source {
    /// Where `span` begins, up to the end of that line at most.
    pub fn place(&self, span: Range<usize>) -> Place {
        let text = self.text();
        let (start, end) = (self.line_start(span.start), self.line_end(span.start));
        Place {
            line: self.line_at(start),
            before: text[start..span.start].trim_start().into(),
            marked: text[span.start..span.end.min(end)].into(),
            after: text[span.end.min(end)..end].trim_end().into(),
        }
    }

    /// A whole line, if the file has it.
    pub fn place_of_line(&self, line: usize) -> Option<Place> {
        let marked = self.text().lines().nth(line.checked_sub(1)?)?.trim().into();
        Some(Place { line, before: String::new(), marked, after: String::new() })
    }
}
