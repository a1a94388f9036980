//! A fix as it is shown: whole lines, what each edit does, and what is proven of it.

use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use crate::fix::{self, Hunk, Kind, Mistakes, PatchPart};
use crate::slow::Cure;
use crate::source::{Edit, Source};

/// A fix that passed fewer new cases is only a suggestion. A nonsense edit has survived 100.
const FEWEST_FRESH_TESTS: usize = 200;

pub struct Fix {
    pub hunks: Vec<FixHunk>,
    pub edited: Source,
    pub reach: Reach,
    /// The fix was proven only in a copy from which a path or a pasted sample was also removed.
    pub is_behind_an_obstacle: bool,
    /// If the fix is for a slow program, this is its cure, and the time of the slowest large test.
    pub cured: Option<(Cure, Duration)>,
}

pub struct FixHunk {
    pub lines: Hunk,
    /// The ids of the kinds of mutation in this hunk.
    pub kinds: Vec<&'static str>,
    /// The known mistakes that this hunk removes, where that can be told.
    pub mends: Mistakes,
    /// The mutations whose first place ends in this hunk.
    pub notes: Vec<EditNote>,
    /// This hunk only repeats an edit that an earlier hunk has shown.
    pub is_a_repeat: bool,
}

/// One mutation of a fix, as it is explained.
pub struct EditNote {
    pub kind: Kind,
    pub subject: String,
    /// The first line of each later hunk that only repeats this mutation.
    pub repeated_at: Vec<usize>,
}

/// What has been proven of a fix.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The fix passes the tests that the program was judged on, and hundreds of fresh ones.
    Complete(Proven),
    /// The fix passes every test that it was tried on, but those are too few to be sure.
    Suggestion(Proven),
    /// The fix fails a large test, which the program itself never got to.
    PassesSmallTests,
    RemovesAMistake,
    /// The fix passes the stage of this index in the problem's hints, and those before it.
    PassesStage(usize),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Proven {
    pub given: usize,
    pub fresh: usize,
}

/// The part of a patch, and the place within that part, that an edit belongs to.
#[derive(Clone, Copy, PartialEq)]
struct Origin {
    part: usize,
    place: usize,
}

impl Reach {
    pub(super) fn of(proven: Proven) -> Self {
        if proven.fresh < FEWEST_FRESH_TESTS {
            Self::Suggestion(proven)
        } else {
            Self::Complete(proven)
        }
    }
}

impl Fix {
    /// Returns `None` if there is no edit to show.
    pub(super) fn new(
        source: &Source,
        parts: &[PatchPart],
        reach: Reach,
        is_behind_an_obstacle: bool,
    ) -> Option<Self> {
        let (mut edits, mut origins) = (Vec::<Edit>::new(), Vec::new());
        for (part, PatchPart { places, .. }) in parts.iter().enumerate() {
            let start = |edits: &&Vec<Edit>| edits.iter().map(|edit| edit.span.start).min();
            for (place, own) in places.iter().sorted_by_key(start).enumerate() {
                edits.extend(own.iter().cloned());
                origins.extend(own.iter().map(|_| Origin { part, place }));
            }
        }
        let all = fix::hunks(source, &edits);
        let origins = Vec::from_iter(
            all.iter().map(|hunk| Vec::from_iter(hunk.edits.iter().map(|&edit| origins[edit]))),
        );
        let mut hunks = Vec::new();
        for (lines, own) in all.into_iter().zip(&origins) {
            let own_parts = || own.iter().map(|origin| &parts[origin.part]);
            hunks.push(FixHunk {
                lines,
                kinds: own_parts().map(|part| part.kind.id).unique().collect(),
                mends: own_parts().flat_map(|part| &part.mends).copied().collect(),
                notes: Vec::new(),
                is_a_repeat: own.iter().map(|origin| origin.part).all_equal()
                    && own.iter().all(|origin| origin.place > 0),
            });
        }
        for (index, part) in parts.iter().enumerate() {
            add_the_note(index, part, &origins, &mut hunks);
        }
        let edited = source.edited(edits);
        (!hunks.is_empty()).then_some(Self {
            hunks,
            edited,
            reach,
            is_behind_an_obstacle,
            cured: None,
        })
    }

    /// Returns `None` if the fix is only a first step.
    pub fn proven(&self) -> Option<Proven> {
        match self.reach {
            Reach::Complete(proven) | Reach::Suggestion(proven) => Some(proven),
            Reach::PassesSmallTests | Reach::RemovesAMistake | Reach::PassesStage(_) => None,
        }
    }

    pub fn is_complete(&self) -> bool {
        matches!(self.reach, Reach::Complete(_)) && !self.is_behind_an_obstacle
    }
}

/// Adds a part's note to its hunk. `origins` has the origins of each hunk's edits.
fn add_the_note(index: usize, part: &PatchPart, origins: &[Vec<Origin>], hunks: &mut [FixHunk]) {
    let hunks_of = |place: usize| {
        origins.iter().positions(move |own| own.contains(&Origin { part: index, place }))
    };
    let repeats = (1..part.places.len())
        .filter_map(|place| hunks_of(place).find(|&at| hunks[at].is_a_repeat));
    let repeated_at = repeats.map(|at| hunks[at].lines.line).dedup().collect();
    if let Some(last) = hunks_of(0).next_back() {
        let (kind, subject) = (part.kind, part.subject.clone());
        hunks[last].notes.push(EditNote { kind, subject, repeated_at });
    }
}
