//! What was found, as blocks that the terminal and the page each lay out in their own way.

use serde::Serialize;

use crate::check::{Report, Warning};
use crate::diagnose::{Observation, Staged};
use crate::judge::Trial;
use crate::show::terminal::{clip, escape};
use crate::show::text::Locale;
use crate::source::{Crash, Place};

/// Debug prints come by the dozen. The rest are listed by number.
const MOST_QUOTES: usize = 4;

/// `data.js` has the same types.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Block {
    Sentence {
        text: String,
    },
    /// A line of the source, as `before`, `marked` and `after`.
    Quote {
        file: String,
        line: usize,
        parts: [String; 3],
    },
    Checklist {
        items: Vec<Item>,
    },
}

#[derive(Serialize)]
pub struct Item {
    pub id: &'static str,
    pub state: &'static str,
    pub state_text: String,
    pub text: String,
}

/// Paragraphs, each of blocks that belong together.
pub fn findings(report: &Report, locale: Locale) -> Vec<Vec<Block>> {
    let causes = report.warnings.iter().filter(|warning| warning.notice.bears_on_the_verdict());
    let mut all =
        Vec::from_iter(causes.map(|Warning { notice, places }| {
            located(report, locale.notice(notice), places, locale)
        }));
    let mut diagnosis = Vec::from_iter(report.own_run().map(|_| locale.the_rest_is_of_a_copy()));
    diagnosis.extend(mistakes(report, locale));
    // A line to look at is a better start than a stage.
    let has_a_lead = !report.crashes.is_empty() || !all.is_empty() && report.own_run().is_none();
    let observations = report
        .observations()
        .iter()
        .filter(|seen| !(has_a_lead && **seen == Observation::Unexplained));
    diagnosis.extend(observations.map(|observation| locale.observation(observation)));
    all.push(diagnosis.into_iter().map(sentence).collect());
    // With the whole cause told, the stage at which it shows would only mislead.
    if !report.observations().contains(&Observation::RightBesidesExtraOutput) {
        all.extend(report.staged().map(|staged| checklist(staged, locale)));
    }
    for Crash { place, error, is_of_a_checked_build } in &report.crashes {
        let error = clip(&escape(error), 160);
        let text = if *is_of_a_checked_build {
            locale.first_invalid_step(&error)
        } else {
            locale.crashed_here(&error)
        };
        all.push(located(report, text, std::slice::from_ref(place), locale));
    }
    all.retain(|paragraph| !paragraph.is_empty());
    all
}

/// What the failing run shows, in a sentence.
pub fn sighting(report: &Report, trial: &Trial, locale: Locale) -> Option<String> {
    let slip = report.comparison().map(|comparison| locale.slip(comparison, &trial.case));
    slip.or_else(|| {
        report.staged().map(|staged| locale.sighting(trial, staged.shows_at_the_last_command))
    })
}

pub fn sentence(text: String) -> Block {
    Block::Sentence { text }
}

fn located(report: &Report, text: String, places: &[Place], locale: Locale) -> Vec<Block> {
    let mut places = Vec::from_iter(places);
    places.dedup_by_key(|place| place.line);
    let (quoted, listed) = places.split_at(places.len().min(MOST_QUOTES));
    let quote = |place: &&Place| Block::Quote {
        file: escape(&report.name),
        line: place.line,
        parts: [&place.before, &place.marked, &place.after].map(|part| clip(part, 100)),
    };
    let lines = Vec::from_iter(listed.iter().map(|place| place.line.to_string())).join(", ");
    let more = (!listed.is_empty()).then(|| sentence(locale.more_lines(&lines)));
    std::iter::once(sentence(text)).chain(quoted.iter().map(quote)).chain(more).collect()
}

/// The mistakes, each with where to look.
fn mistakes(report: &Report, locale: Locale) -> Vec<String> {
    match report.mistakes() {
        [] => Vec::new(),
        [mistake] => vec![locale.mistake(mistake), locale.look_at(mistake)],
        mistakes => {
            let numbered = (1..).zip(mistakes).map(|(number, mistake)| {
                format!("{} {}", locale.numbered_mistake(number, mistake), locale.look_at(mistake))
            });
            std::iter::once(locale.several_mistakes(mistakes.len())).chain(numbered).collect()
        }
    }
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
