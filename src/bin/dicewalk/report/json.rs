use serde_json::{Value, json};

use super::Report;
use crate::files::answer_text;
use crate::judge::{Notice, Trial};
use crate::run::Ending;
use crate::text::Locale;

pub fn json_line(report: &Report, locale: Locale) -> String {
    let judgement = report.judgement.as_ref().ok();
    let more_runs = report.diagnosis.as_ref().map_or(0, |diagnosis| diagnosis.runs);
    let mistakes = report.mistakes().iter().map(|mistake| {
        let (rule, id) = (mistake.rule(), mistake.id());
        json!({"rule": rule.id(), "id": id, "message": locale.mistake(mistake), "hint": locale.look_at(mistake)})
    });
    let observations = report.observations().iter().map(
        |observation| json!({"id": observation.id(), "message": locale.observation(observation)}),
    );
    let line = json!({
        "program": report.name,
        "verdict": report.verdict().id(),
        "runs": judgement.map_or(0, |judgement| judgement.cases + more_runs),
        "cases": judgement.map_or(0, |judgement| judgement.cases),
        "passed": judgement.map_or(0, |judgement| judgement.passed),
        "slowest_seconds": judgement.map(|judgement| judgement.slowest.as_secs_f64()),
        "peak_memory_bytes": judgement.map(|judgement| judgement.peak_memory),
        "compiler_output": report.judgement.as_ref().err(),
        "counterexample": report.counterexample().map(counterexample),
        "mistakes": Value::from_iter(mistakes),
        "observations": Value::from_iter(observations),
        "first_wrong_step": report.comparison().map(|comparison| comparison.wrong_step),
        "warnings": Vec::from_iter(report.notices.iter().map(|notice| locale.notice(notice))),
        "warning_ids": Vec::from_iter(report.notices.iter().map(Notice::id)),
    });
    format!("{line}\n")
}

pub fn counterexample(trial: &Trial) -> Value {
    let (exit_code, signal) = match &trial.outcome.ending {
        Ending::Exited(code) => (Some(code), None),
        Ending::Killed(name) => (None, Some(name)),
        _ => (None, None),
    };
    json!({
        "input": trial.case.to_string(),
        "expected": answer_text(&trial.case.answer()),
        "actual": String::from_utf8_lossy(&trial.outcome.stdout),
        "stderr": trial.outcome.stderr,
        "exit_code": exit_code,
        "signal": signal,
    })
}
