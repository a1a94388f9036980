//! The replay page on the failing input, with what was found.

use serde_json::{Value, json};

use super::{Report, explanation, json::counterexample, outputs};
use crate::diagnose::{ANY, Snapshot};
use crate::failure::Failure;
use crate::judge::Trial;
use crate::replay;
use crate::text::Locale;

pub fn page(report: &Report, failure: &Trial, locale: Locale) -> Result<String, Failure> {
    let comparison = report.comparison();
    let words = |locale: Locale| {
        let mut paragraphs = explanation(report, locale);
        paragraphs.extend(report.notices.iter().map(|notice| locale.notice(notice)));
        paragraphs.extend(comparison.map(|comparison| locale.slip(comparison, &failure.case)));
        paragraphs.extend(locale.ending(&failure.outcome.ending));
        json!({"title": format!("{}: {}", report.name, locale.verdict(report.verdict())), "paragraphs": paragraphs})
    };
    let finding = json!({
        "words": {"en": words(Locale::En), "ko": words(Locale::Ko)},
        "step": comparison.map_or_else(|| outputs::first_wrong_step(failure).unwrap_or(0), |comparison| comparison.wrong_step),
        "run": counterexample(failure),
        "yours": comparison.map(|comparison| Value::from_iter(comparison.yours.iter().map(snapshot))),
    });
    replay::page::page(&failure.case, finding, locale)
}

fn snapshot(snapshot: &Snapshot) -> Value {
    let known = |value| Some(value).filter(|&value| value != ANY);
    json!({
        "row": snapshot.spot.0,
        "col": snapshot.spot.1,
        "faces": snapshot.faces.map(known),
        "cell": known(snapshot.cell),
        "crashed": snapshot.crashed,
    })
}
