//! The same check, for many programs.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::pages::Pages;
use super::{Checker, status_of};
use crate::check::{self, Report, Submission};
use crate::commands::{UNABLE, files};
use crate::judge;
use crate::process::{Cancel, RunError};
use crate::show::class::{self, Row};
use crate::show::failure::Failure;
use crate::show::{self, report, terminal};
use crate::source::{self, Source, SourceError};

pub struct Class {
    pub programs: Vec<PathBuf>,
    unreadable_folders: Vec<SourceError>,
    /// A folder's programs get a line each. Those that were named one by one get a whole report.
    is_brief: bool,
}

impl Class {
    pub fn of(arguments: &[PathBuf]) -> Result<Self, Failure> {
        let mut class =
            Self { programs: Vec::new(), unreadable_folders: Vec::new(), is_brief: false };
        for path in arguments {
            let found =
                if path.is_dir() { source::programs_below(path) } else { vec![Ok(path.clone())] };
            class.is_brief |= path.is_dir();
            for entry in found {
                match entry {
                    Ok(program) => class.programs.push(program),
                    Err(error) => class.unreadable_folders.push(error),
                }
            }
        }
        match arguments.first() {
            Some(folder) if class.programs.is_empty() && class.unreadable_folders.is_empty() => {
                Err(Failure::NoPrograms(folder.clone()))
            }
            _ => Ok(class),
        }
    }

    /// How many programs are checked side by side. A compiler keeps only one core busy.
    pub fn at_once(&self, jobs: usize) -> usize {
        if self.is_brief { jobs.min(self.programs.len()).max(1) } else { 1 }
    }
}

impl Checker {
    /// After Ctrl-C, the rows that are finished are still shown and saved.
    pub(super) fn class(&self, class: Class, jobs: usize, cancel: Cancel) -> Result<u8, Failure> {
        let (options, locale) = (&self.options, self.reader.locale);
        let pages = options
            .reports
            .as_deref()
            .map(|folder| Pages::new(folder, &class.programs))
            .transpose()?;
        let bar = class
            .is_brief
            .then(|| terminal::progress_bar(class.programs.len() as u64, "{bar:30} {pos}/{len}"));
        let widest =
            class.programs.iter().map(|path| terminal::width(&terminal::escape_path(path))).max();
        let finished = Mutex::new(Vec::new());

        let check_one = |&index: &usize, cancel: Cancel| -> Result<(), Failure> {
            let path = &class.programs[index];
            let checked = self.check_file(path, class.is_brief, cancel);
            if cancel.is_requested() {
                return Err(SourceError::Run(RunError::Cancelled).into());
            }
            let (row, status) = match &checked {
                Ok((report, submission)) => {
                    let page = pages
                        .as_ref()
                        .map(|pages| pages.write(index, report, submission.source(), self.reader));
                    (Row::new(report, page.transpose()?.flatten(), locale), status_of(report))
                }
                Err(failure @ Failure::Check(_)) => {
                    (Row::not_judged(path, failure, locale), UNABLE)
                }
                Err(_) => return checked.map(drop),
            };
            let tell = || {
                self.tell_of(
                    &row,
                    checked.as_ref().map(|(report, _)| report),
                    widest.filter(|_| class.is_brief),
                )
            };
            bar.as_ref().inspect(|bar| bar.inc(1)).map_or_else(tell, |bar| bar.suspend(tell))?;
            finished.lock().expect("no thread panics with the lock").push((index, row, status));
            Ok(())
        };
        let indices = Vec::from_iter(0..class.programs.len());
        let outcome =
            judge::map_until(&indices, class.at_once(jobs), cancel, check_one, |()| false);
        drop(bar);

        let mut finished = finished.into_inner().expect("no thread panics with the lock");
        finished.sort_by_key(|(index, ..)| *index);
        let mut status = finished.iter().map(|&(.., status)| status).max().unwrap_or(0);
        let rows = Vec::from_iter(finished.into_iter().map(|(_, row, _)| row));
        for error in class.unreadable_folders {
            show::complain(locale, &error.into());
            status = UNABLE;
        }
        if !class.is_brief && !options.json {
            show::print_verdict(&class::table(&rows, self.reader))?;
        }
        self.sum_up(&rows, indices.len() - rows.len(), pages)?;
        outcome.map(|_| status)
    }

    /// `left` programs were not reached. With no row, an earlier run's files are left as they are.
    fn sum_up(&self, rows: &[Row], left: usize, pages: Option<Pages>) -> Result<(), Failure> {
        let (options, locale) = (&self.options, self.reader.locale);
        if rows.is_empty() {
            return Ok(());
        }
        if !options.json {
            show::print_verdict(&format!("\n{}", class::totals(rows, left, self.reader)))?;
        }
        if let Some(path) = &options.csv {
            files::save(Some(path), class::csv(rows))?;
            terminal::tell(locale.saved_table(&terminal::escape_path(path)));
        }
        if let Some(pages) = pages {
            let path = pages.write_index(&class::index(rows, left, locale))?;
            files::announce_page(&path, options.open, locale);
        }
        Ok(())
    }

    fn check_file(
        &self,
        path: &Path,
        is_brief: bool,
        cancel: Cancel,
    ) -> Result<(Report, Submission), Failure> {
        let submission = Submission::Source(Source::read(path)?);
        let report = match is_brief {
            true => check::check(&submission, &self.settings, &|_| {}, cancel)?,
            false => self.check_aloud(&submission, cancel)?,
        };
        Ok((report, submission))
    }

    /// With the `widest` name, nothing has been printed of this program yet.
    fn tell_of(
        &self,
        row: &Row,
        report: Result<&Report, &Failure>,
        widest: Option<usize>,
    ) -> Result<(), Failure> {
        let (locale, is_json) = (self.reader.locale, self.options.json);
        match (widest, report) {
            (Some(_), Ok(report)) if is_json => {
                show::print_verdict(&report::json_line(report, locale))
            }
            (Some(widest), _) if !is_json => {
                show::print_verdict(&class::line(row, widest, self.reader))?;
                report.iter().for_each(|report| report::warn_of(report, locale));
                Ok(())
            }
            (_, Ok(_)) => show::print_verdict(if is_json { "" } else { "\n" }),
            (_, Err(_)) => {
                show::warn(locale, &format!("{}: {}", terminal::escape(&row.program), row.message));
                Ok(())
            }
        }
    }
}
