use std::ops::Range;

/// New text for a span of bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }

    /// Whether the edits conflict. Two different insertions at one place do not.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end || self == other
    }

    /// Edits that `part` of `text`. Where two edits overlap, only the earlier one is applied.
    pub fn apply<'a>(
        edits: impl IntoIterator<Item = &'a Self>,
        text: &str,
        part: Range<usize>,
    ) -> String {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let (mut edited, mut done) = (String::new(), part.start);
        for edit in edits {
            if let Some(kept) = text.get(done..edit.span.start) {
                edited.extend([kept, &edit.text]);
                done = edit.span.end;
            }
        }
        edited + &text[done..part.end]
    }
}
