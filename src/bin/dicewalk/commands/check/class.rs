//! Checks a whole class, or any other list of programs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::pages::Pages;
use super::submissions::{Entry, Finder, by_student, holds_a_class};
use super::{Checker, Options, helper_files, status_of};
use crate::check::{self, Report, Submission};
use crate::commands::UNABLE;
use crate::commands::files;
use crate::commands::replacing::OutputKind;
use crate::folder::Layout;
use crate::judge;
use crate::process::{Cancel, RunError};
use crate::show::class::{self, Files, Row};
use crate::show::failure::{Failure, Unjudged};
use crate::show::{self, report, terminal};
use crate::source::{Source, SourceError, real};

pub struct Class {
    entries: Vec<Entry>,
    /// A folder's programs get a line each. Those that were named one by one get a whole report.
    is_brief: bool,
    /// The finder keeps the unpacked files from being deleted.
    _finder: Finder,
}

/// A row, and the exit status that it calls for.
type Finished = (Row, u8);

impl Class {
    pub fn of(options: &Options, problem: Option<&Layout>) -> Result<Self, Failure> {
        let is_the_class =
            |folder: &&PathBuf| options.sources.iter().any(|path| real(path) == real(folder));
        let folder = problem.map(|layout| &layout.folder).filter(|folder| !is_the_class(folder));
        let programs = Vec::from_iter(problem.into_iter().flat_map(Layout::programs));
        let folders = options.tests.iter().chain(&options.reports).chain(folder);
        let mut finder = Finder::skipping(folders.chain(programs.iter().copied()));
        let is_brief = options.sources.iter().any(|path| holds_a_class(path));
        let entries = options.sources.iter().flat_map(|path| finder.entries(path)).collect();
        let mut entries = by_student(entries, !is_brief);
        if options.is_for_a_class() {
            let helpers = helper_files::classify(&mut entries);
            entries.retain(|entry| {
                !is_brief || !entry.file.as_ref().is_ok_and(|file| helpers.contains(&real(file)))
            });
        }
        // The collection's programs may be judged together, as each may be alone.
        let is_in_the_collection = problem.is_some_and(Layout::is_in_the_collection);
        let may_name_the_problems = options.sources.len() > 1 && !is_in_the_collection;
        for entry in entries.iter_mut().filter(|_| may_name_the_problems) {
            if programs.iter().any(|program| real(program) == real(&entry.name)) {
                entry.file = Err(Failure::Unjudged(Unjudged::OfTheProblem));
            }
        }
        if let Some(folder) = options.sources.first()
            && entries.is_empty()
        {
            return Err(Failure::NoPrograms(folder.clone()));
        }
        Ok(Self { entries, is_brief, _finder: finder })
    }

    /// Whether `program` no longer exists, though `sources` cover the place where it was.
    fn is_removed(&self, sources: &[PathBuf], program: &Path) -> bool {
        let covers_it = |source: &PathBuf| {
            let source = real(source);
            program.starts_with(&source) || source.is_file() && source.parent() == program.parent()
        };
        let is_here = self.entries.iter().any(|entry| real(&entry.name) == program);
        sources.iter().any(covers_it) && !program.exists() && !is_here
    }

    /// Every file that was handed in, judged or not, and each zip that one came in.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = self
            .entries
            .iter()
            .flat_map(|entry| entry.name.ancestors().filter(|path| path.is_file()));
        files.map(Path::to_owned).collect()
    }

    /// How many programs are checked side by side. A compiler keeps only one core busy.
    pub fn at_once(&self, jobs: usize) -> usize {
        let programs = self.entries.iter().filter(|entry| entry.file.is_ok()).count();
        if self.is_brief { jobs.min(programs).max(1) } else { 1 }
    }
}

impl Checker<'_> {
    /// Every entry gets a row, after Ctrl-C too.
    pub(super) fn class(&self, cancel: Cancel) -> Result<u8, Failure> {
        let (class, jobs) = (&self.class, self.options.jobs());
        let (options, locale, entries) = (&self.options, self.reader.locale, &class.entries);
        let names = Vec::from_iter(entries.iter().map(|entry| entry.name.clone()));
        let is_gone = |program: &Path| class.is_removed(&options.sources, program);
        let pages_in = |folder| Pages::new(folder, &names, &self.problem.about().id, is_gone);
        let pages = options.reports.as_deref().map(pages_in).transpose()?;
        let bar = class
            .is_brief
            .then(|| terminal::progress_bar(entries.len() as u64, "{bar:30} {pos}/{len}"));
        let widest = names.iter().map(|path| terminal::width(&terminal::escape_path(path))).max();
        let finished = Vec::from_iter(entries.iter().map(|_| OnceLock::<Finished>::new()));

        let check_one = |&index: &usize, cancel: Cancel| -> Result<(), Failure> {
            let entry = &entries[index];
            let checked = entry
                .file
                .as_ref()
                .map(|path| catch_panic(|| self.check_entry(path, index, pages.as_ref(), cancel)));
            if cancel.is_requested() {
                return Err(SourceError::Run(RunError::Cancelled).into());
            }
            let not_judged =
                |why: &Failure| (None, (Row::not_judged(&entry.name, why, locale), UNABLE));
            let (report, row) = match checked {
                Ok(Ok((report, row))) => (Some(report), row),
                Ok(Err(why)) => not_judged(&why),
                Err(why) => not_judged(why),
            };
            let (row, _) = finished[index].get_or_init(|| row);
            let tell = || self.print_row(row, report.as_ref(), widest.filter(|_| class.is_brief));
            bar.as_ref().inspect(|bar| bar.inc(1)).map_or_else(tell, |bar| bar.suspend(tell))
        };
        let indices = Vec::from_iter(0..entries.len());
        let outcome =
            judge::map_until(&indices, class.at_once(jobs), cancel, check_one, |()| false);
        drop(bar);

        let left = finished.iter().filter(|row| row.get().is_none()).count();
        let (mut rows, mut status) = (Vec::new(), 0);
        for (index, row) in finished.into_iter().enumerate() {
            let (row, own_status) = row.into_inner().unwrap_or_else(|| {
                let older = pages.as_ref().map(|pages| pages.existing(index)).unwrap_or_default();
                (Row::not_reached(&names[index], older, locale), UNABLE)
            });
            rows.push(row.of(&entries[index].student));
            status = status.max(own_status);
        }
        let table = if class.is_brief { String::new() } else { class::table(&rows, self.reader) };
        let totals = format!("{table}\n{}", class::totals(&rows, left, self.reader));
        let printed = if options.json { Ok(()) } else { show::print_verdict(&totals) };
        // The files are wanted even if the terminal has gone.
        self.save_class(&rows, left, pages).and(printed)?;
        outcome.map(|_| status)
    }

    fn check_entry(
        &self,
        path: &Path,
        index: usize,
        pages: Option<&Pages>,
        cancel: Cancel,
    ) -> Result<(Report, Finished), Failure> {
        let (entry, locale) = (&self.class.entries[index], self.reader.locale);
        let mut source = Source::read(path)?;
        (source.name, source.is_alone) = (entry.name.display().to_string(), entry.is_alone);
        let submission = Submission::Source(source);
        let report = match self.class.is_brief {
            true => check::check(&submission, &*self.problem, &self.settings, &|_| {}, cancel)?,
            false => self.check_and_print(&submission, cancel)?,
        };
        let page = pages.map(|pages| pages.write(index, &report, submission.source(), self.reader));
        // The program keeps its row even if its page cannot be written.
        let (files, status) = match page.transpose() {
            Ok(files) => (files.unwrap_or_default(), status_of(&report)),
            Err(failure) => {
                show::complain(locale, &failure);
                (Files::default(), UNABLE)
            }
        };
        let row = Row::new(&report, files, locale);
        Ok((report, (row, status)))
    }

    /// `left` is the number of programs that were not reached.
    fn save_class(&self, rows: &[Row], left: usize, pages: Option<Pages>) -> Result<(), Failure> {
        let (options, locale) = (&self.options, self.reader.locale);
        if let Some(path) = &options.csv {
            OutputKind::Table.save(Some(path), class::csv(rows))?;
            terminal::tell(locale.saved_table(&terminal::escape_path(path)));
        }
        if let Some(pages) = pages {
            let path = pages.finish(rows, left, locale)?;
            files::announce_page(&path, options.open, locale);
        }
        Ok(())
    }

    /// Prints a finished row. `widest` is the name column's width, if each program gets one line.
    fn print_row(
        &self,
        row: &Row,
        report: Option<&Report>,
        widest: Option<usize>,
    ) -> Result<(), Failure> {
        let (locale, is_json) = (self.reader.locale, self.options.json);
        match (widest, report) {
            (Some(_), Some(report)) if is_json => {
                show::print_verdict(&report::json_line(report, locale))
            }
            (Some(widest), _) if !is_json => {
                show::print_verdict(&class::line(row, widest, self.reader))?;
                report.iter().for_each(|report| report::warn_of(report, locale));
                Ok(())
            }
            (_, Some(_)) => show::print_verdict(if is_json { "" } else { "\n" }),
            (_, None) => {
                show::warn(locale, &format!("{}: {}", row.program, row.message));
                Ok(())
            }
        }
    }
}

/// A panic on one program must not lose the other programs' rows.
fn catch_panic<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Failure::Unjudged(Unjudged::Panicked)))
}

#[test]
fn a_panic_on_any_thread_of_a_check_is_only_a_failure() {
    let on_two_threads =
        || judge::map_until(&[1, 2], 2, Cancel::NEVER, |_, _| panic!("ours"), |()| false);
    assert!(matches!(catch_panic(on_two_threads), Err(Failure::Unjudged(Unjudged::Panicked))));
}
