//! What was found, as paragraphs of blocks.

use super::blocks::{Block, Item, Reader, Reveal, quote, sentence};
use crate::check::{CrashSite, Report, Warning};
use crate::dice::Trial;
use crate::dice::cases::case_of;
use crate::dice::diagnose::{Observation, Staged};
use crate::judge::TestRun;
use crate::show::terminal::{clip, escape};
use crate::show::text::Locale;
use crate::source::{Crash, Place, error_in};

/// Debug prints come by the dozen. The rest are listed by number.
const MOST_QUOTES: usize = 4;
/// In bytes: a few short lines. A second input that is longer would bury the first.
const LONGEST_OTHER_INPUT: usize = 160;

/// Paragraphs, each of blocks that belong together. `mistakes` are the blocks that name those.
pub fn findings(report: &Report, reader: Reader, mistakes: Vec<Block>) -> Vec<Vec<Block>> {
    let Reader { locale, reveal } = reader;
    if reveal == Reveal::Input && !report.is_for_another_problem() {
        return Vec::new();
    }
    let causes = report.warnings.iter().filter(|warning| warning.notice.bears_on_the_verdict());
    let mut all =
        Vec::from_iter(causes.map(|Warning { notice, places }| {
            located(report, locale.notice(notice), places, reader)
        }));
    // A line to look at is a better start than a stage.
    let has_a_lead = report.diagnosis.crashes.iter().any(can_be_shown)
        || report.diagnosis.endless_loop.is_some()
        || !all.is_empty() && report.own_run().is_none();
    let observations = report
        .observations()
        .iter()
        .filter(|seen| !(has_a_lead && **seen == Observation::Unexplained));
    let count = report.mistakes().len();
    let openings = report.own_run().map(|_| locale.the_rest_is_of_a_copy());
    let openings = openings.into_iter().chain((count > 1).then(|| locale.several_mistakes(count)));
    let observations =
        observations.map(|observation| sentence(locale.observation(observation, report.language)));
    all.push(openings.map(sentence).chain(mistakes).chain(observations).collect());
    // With the whole cause told, the stage at which it shows would only mislead.
    if !report.observations().contains(&Observation::RightBesidesExtraOutput) {
        all.extend(report.staged().map(|staged| checklist(staged, locale)));
    }
    if reveal >= Reveal::Line {
        let sites = report.diagnosis.crashes.iter().filter(|site| can_be_shown(site));
        all.extend(sites.map(|site| crash(report, site, reader)));
        all.extend(report.diagnosis.endless_loop.iter().map(|place| {
            located(report, locale.running_in_this_loop(), std::slice::from_ref(place), reader)
        }));
    }
    all.retain(|paragraph| !paragraph.is_empty());
    all
}

/// A crash is told of only beside an input on which it happens.
fn can_be_shown(site: &CrashSite) -> bool {
    site.other_input.as_ref().is_none_or(|input| input.len() <= LONGEST_OTHER_INPUT)
}

fn crash(report: &Report, site: &CrashSite, reader: Reader) -> Vec<Block> {
    let (Crash { place, error, is_of_a_checked_build }, locale) = (&site.crash, reader.locale);
    let error = clip(&escape(error), 160);
    let text = match is_of_a_checked_build {
        true => locale.first_invalid_step(&error),
        false if site.other_input.is_some() => locale.crashes_on_that(&error),
        false => locale.crashed_here(&error),
    };
    let mut blocks = Vec::new();
    if let Some(input) = &site.other_input {
        blocks.extend([
            sentence(locale.on_another_input()),
            Block::Input { text: input.lines().map(|line| escape(line) + "\n").collect() },
        ]);
    }
    blocks.extend(located(report, text, std::slice::from_ref(place), reader));
    blocks
}

/// What a run wrote to standard error, less any line of the source that the reader may not see.
pub fn error_text(run: &TestRun, reader: Reader) -> &str {
    if reader.reveal >= Reveal::Line { &run.outcome.stderr } else { error_in(&run.outcome.stderr) }
}

/// What the failing run shows, in a sentence.
pub fn sighting(report: &Report, run: &TestRun, locale: Locale) -> Option<String> {
    let slip = report.comparison().map(|comparison| locale.slip(comparison, &case_of(&run.test)));
    slip.or_else(|| {
        report
            .staged()
            .map(|staged| locale.sighting(&Trial::of(run), staged.shows_at_the_last_command))
    })
}

fn located(report: &Report, text: String, places: &[Place], reader: Reader) -> Vec<Block> {
    let mut places = Vec::from_iter(places.iter().filter(|_| reader.reveal >= Reveal::Line));
    places.dedup_by_key(|place| place.line);
    let (quoted, listed) = places.split_at(places.len().min(MOST_QUOTES));
    let quotes = quoted.iter().map(|place| quote(report, place, String::new()));
    let lines = Vec::from_iter(listed.iter().map(|place| place.line.to_string())).join(", ");
    let more = (!listed.is_empty()).then(|| sentence(reader.locale.more_lines(&lines)));
    std::iter::once(sentence(text)).chain(quotes).chain(more).collect()
}

/// The mistakes alone, while their edits are still looked for.
pub fn bare_mistakes(report: &Report, locale: Locale) -> Vec<Block> {
    match report.mistakes() {
        [mistake] => vec![sentence(locale.mistake(mistake))],
        all => (1..)
            .zip(all)
            .map(|(number, mistake)| sentence(locale.numbered_mistake(number, mistake)))
            .collect(),
    }
}

/// The failing run that this reader may see. A cleaned copy's would give a cause away.
pub fn shown_run(report: &Report, reader: Reader) -> Option<&TestRun> {
    let run =
        report.own_run().filter(|_| reader.reveal == Reveal::Input).or(report.counterexample());
    run.filter(|_| !report.is_for_another_problem())
}

fn checklist(staged: &Staged, locale: Locale) -> Vec<Block> {
    let items = staged.failed.checklist().map(|(stage, state)| Item {
        id: stage.into(),
        state: state.into(),
        state_text: locale.stage_state(state),
        text: locale.stage(stage),
    });
    vec![sentence(locale.stages_heading()), Block::Checklist { items: items.collect() }]
}
