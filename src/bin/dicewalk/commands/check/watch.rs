//! Judges again on each save.
//!
//! It looks at the files by name, ten times a second. That sees an editor that saves by renaming,
//! and works on the shared folders of WSL and of virtual machines, which send no events.

use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, SystemTime};

use super::{Checker, status_of};
use crate::check::Submission;
use crate::commands::UNABLE;
use crate::process::{Cancel, RunError};
use crate::show::failure::Failure;
use crate::show::text::Locale;
use crate::show::{self, terminal};
use crate::source::{Source, SourceError, files_of};

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// The exit status is that of the last run that was finished.
pub fn run(checker: &Checker, path: &Path, interrupt: Cancel) -> Result<u8, Failure> {
    let (locale, mut status) = (checker.reader.locale, None);
    let mut last_score = None;
    while !interrupt.is_requested() {
        let files = files_of(path);
        let seen = look_at(&files);
        // An editor may take several steps to save.
        thread::sleep(BETWEEN_LOOKS);
        let is_over = AtomicBool::new(look_at(&files) != seen);
        if is_over.load(Relaxed) {
            continue;
        }
        thread::scope(|scope| {
            scope.spawn(|| {
                while !is_over.load(Relaxed) {
                    thread::sleep(BETWEEN_LOOKS);
                    is_over.fetch_or(interrupt.is_requested() || look_at(&files) != seen, Relaxed);
                }
            });
            let is_out_of_date = || is_over.load(Relaxed);
            let judged = Source::read(path).map_err(Failure::from).and_then(|source| {
                checker.one(
                    &Submission::Source(source),
                    status.is_none(),
                    Cancel::when(&is_out_of_date),
                )
            });
            let mut change = None;
            match judged {
                Ok(report) => {
                    status = Some(status_of(&report));
                    // A compile error has no score, and the next is compared with the one before it.
                    if let Ok(judgement) = &report.judgement {
                        let before = last_score.replace(judgement.passed);
                        change =
                            before.map(|before| score_change(locale, before, judgement.passed));
                    }
                }
                Err(Failure::Check(SourceError::Run(RunError::Cancelled))) => return Ok(()),
                Err(
                    failure @ (Failure::Check(
                        SourceError::Unreadable(..) | SourceError::TooLarge(_),
                    )
                    | Failure::Write(Some(_), _)),
                ) => {
                    show::complain(locale, &failure);
                }
                Err(failure) => {
                    is_over.store(true, Relaxed);
                    return Err(failure);
                }
            }
            // In one row, so that it does not push the verdict off the screen.
            let change = change.map_or(String::new(), |sentence| sentence + " ");
            terminal::tell(terminal::ruled(&(change + &locale.watching())));
            Ok(())
        })?;
        if !interrupt.is_requested() && (checker.options.json || !terminal::clear_the_screen()) {
            terminal::tell(format_args!("\n{}", terminal::ruled(&locale.judging_again())));
        }
    }
    Ok(status.unwrap_or(UNABLE))
}

fn score_change(locale: Locale, before: usize, now: usize) -> String {
    match now.cmp(&before) {
        Ordering::Greater => locale.score_rose(before, now),
        Ordering::Less => locale.score_fell(before, now),
        Ordering::Equal => locale.score_stayed(),
    }
}

/// Two saves can share one time, on a file system that counts whole seconds.
fn look_at(files: &[PathBuf]) -> Vec<Option<(SystemTime, Vec<u8>)>> {
    let look =
        |path: &PathBuf| Some((path.metadata().ok()?.modified().ok()?, fs::read(path).ok()?));
    files.iter().map(look).collect()
}
