//! What `problem` says of a problem that is not the built-in one.

use super::terminal::{BAD, GOOD, STRONG, escape, indent, paint, table, window, wrap};
use super::text::Locale;
use crate::folder::Layout;
use crate::judge::Origin;
use crate::process::MEGABYTE;

const MOST_SAMPLES: usize = 5;
const MOST_LINES: usize = 30;

pub fn describe(layout: &Layout, locale: Locale) -> String {
    let (about, limits) = (layout.about(), layout.limits());
    let mut text = paint(STRONG, about.name()) + "\n";
    text.extend(about.link.map(|link| escape(link) + "\n"));
    let mut sentences =
        vec![locale.limits_are(limits.time.as_secs_f64(), limits.memory / MEGABYTE)];
    sentences.extend(layout.has_extra_time().then(|| locale.some_languages_get_more()));
    text += &wrap(&sentences.join(" "));
    text.extend(layout.metadata.time.is_none().then(|| wrap(&locale.limits_are_assumed())));

    // Tests that were typed in are the samples, though their names do not say so.
    let has_samples = layout.tests.iter().any(|test| test.origin == Origin::Sample);
    let samples = layout.tests.iter().filter(|test| test.origin == Origin::Sample || !has_samples);
    for (test, answer) in
        samples.filter_map(|test| Some((test, test.answer.as_ref()?))).take(MOST_SAMPLES)
    {
        let [input, answer] =
            [&test.input, answer].map(|content| indent(&window(content.loaded(), 0, MOST_LINES).0));
        text += &format!(
            "\n{}\n{input}{}\n{answer}",
            locale.sample_input(&escape(&test.name)),
            locale.sample_output()
        );
    }

    match layout.obstacle() {
        Some(error) => {
            format!("{text}\n{}\n", locale.cannot_be_judged(&locale.problem_error(&error)))
        }
        None => {
            format!("{text}\n{}\n{}", locale.what_can_be_done(), indent(&abilities(layout, locale)))
        }
    }
}

fn abilities(layout: &Layout, locale: Locale) -> String {
    let has_a_reference = !layout.references.is_empty();
    let answered =
        layout.tests.iter().filter(|test| has_a_reference || test.answer.is_some()).count();
    let fixed = answered + if has_a_reference { layout.single_generators.len() } else { 0 };
    let rows = [
        (fixed > 0, locale.can_run_fixed(fixed)),
        (has_a_reference && !layout.generators.is_empty(), locale.can_generate()),
        (has_a_reference && layout.validator.is_some(), locale.can_shrink()),
        (layout.checker.is_some(), locale.can_use_a_checker()),
    ];
    table(&rows.map(|(can, what)| {
        vec![if can { paint(GOOD, locale.yes()) } else { paint(BAD, locale.no()) }, what]
    }))
}
