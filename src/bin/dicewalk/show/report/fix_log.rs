//! The log of the search for a fix. `docs/fix.md` describes each key; they are a promise.

use serde::Serialize;

use crate::check::Report;
use crate::fix::Mutation;
use crate::source::Source;

#[derive(Serialize)]
struct Candidate<'a> {
    mutations: Vec<LoggedMutation<'a>>,
    cost: i32,
    outcome: &'static str,
    test: Option<&'a str>,
    executor: Option<&'static str>,
}

/// `first` is the mutation's first edit, and its keys stand beside `kind`.
#[derive(Serialize)]
struct LoggedMutation<'a> {
    kind: &'static str,
    #[serde(flatten)]
    first: LoggedEdit<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    more_edits: Vec<LoggedEdit<'a>>,
}

#[derive(Serialize)]
struct LoggedEdit<'a> {
    line: usize,
    before: &'a str,
    text: &'a str,
}

/// The log is empty if there was no search.
pub fn fix_log(report: &Report, source: &Source) -> String {
    let Some(log) = report.repair.as_ref().map(|repair| &repair.log) else { return String::new() };
    let mut lines = String::new();
    for entry in &log.entries {
        lines += &crate::show::json_line(&Candidate {
            mutations: entry
                .mutations
                .iter()
                .map(|&index| logged(&log.mutations[index], source))
                .collect(),
            cost: entry.cost,
            outcome: entry.outcome.into(),
            test: entry.test.as_deref(),
            executor: log.mode.map(Into::into),
        });
    }
    lines
}

fn logged<'a>(mutation: &'a Mutation, source: &'a Source) -> LoggedMutation<'a> {
    let edits = mutation.edits.iter().zip(&mutation.lines);
    let mut edits = Vec::from_iter(edits.map(|(edit, &line)| LoggedEdit {
        line,
        before: &source.text()[edit.span.clone()],
        text: &edit.text,
    }));
    LoggedMutation { kind: mutation.kind.id, first: edits.remove(0), more_edits: edits }
}
