//! What `check` says of a program, for people and for programs.

mod human;
mod json;
mod meter;
mod outputs;
mod page;
mod steps;

pub use human::{describe, summary};
pub use json::json_line;
pub use meter::Meter;
pub use page::page;

use crate::check::Report;
use crate::show::text::Locale;

/// The mistakes, each with where to look, and then the observations.
fn explanation(report: &Report, locale: Locale) -> Vec<String> {
    let mut lines = Vec::new();
    match report.mistakes() {
        [] => {}
        [mistake] => lines.extend([locale.mistake(mistake), locale.look_at(mistake)]),
        mistakes => {
            lines.push(locale.several_mistakes(mistakes.len()));
            for (number, mistake) in (1..).zip(mistakes) {
                lines.push(format!(
                    "{} {}",
                    locale.numbered_mistake(number, mistake),
                    locale.look_at(mistake)
                ));
            }
        }
    }
    lines.extend(report.observations().iter().map(|observation| locale.observation(observation)));
    lines
}
