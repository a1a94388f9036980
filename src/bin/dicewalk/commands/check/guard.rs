//! Refuses, before anything runs, any flags that would overwrite a file of the user's.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{Options, pages};
use crate::commands::outputs::Outputs;
use crate::commands::replacing::OutputKind;
use crate::show::failure::Failure;
use crate::source::{Language, files_of};

pub fn refuse_unsafe_outputs<'a>(
    options: &Options,
    programs: &[PathBuf],
    tests: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let Options { save, report, save_fix, fix_log, csv, reports, .. } = options;
    let for_one_program = [
        ("--save", save.is_some()),
        ("--report", report.is_some()),
        ("--save-fix", save_fix.is_some()),
        ("--fix-log", fix_log.is_some()),
        ("--watch", options.watch),
        ("--open", options.open && reports.is_none()),
    ];
    if let Some((flag, _)) =
        for_one_program.iter().find(|(_, is_given)| *is_given && options.is_for_a_class())
    {
        return Err(Failure::OneProgramOnly(flag));
    }
    // `--save a.py b.py`, with the file name forgotten, must not overwrite `a.py`.
    let is_a_source =
        |path: &&PathBuf| fs::canonicalize(path).is_ok_and(|real| Language::of(&real).is_some());
    if let Some(path) = save.iter().chain(report).chain(fix_log).chain(csv).find(is_a_source) {
        return Err(Failure::WouldReplace(path.clone()));
    }
    let index = reports.as_ref().map(|folder| folder.join(pages::INDEX));
    let written = [
        (save, OutputKind::Case),
        (report, OutputKind::Page),
        (save_fix, OutputKind::Fix),
        (fix_log, OutputKind::Log),
        (csv, OutputKind::Table),
        (&index, OutputKind::Page),
    ];
    let paths = Vec::from_iter(written.iter().filter_map(|(path, _)| path.as_ref()));
    if paths.is_empty() {
        return Ok(());
    }
    // Excel locks a table that it has open, and that should not come out only after a long run.
    csv.iter().try_for_each(|path| can_be_written(path, reports.as_deref()))?;
    let outputs = Outputs::new(paths)?;
    outputs.protect_streams()?;
    let inputs = programs.iter().flat_map(|path| files_of(path)).chain(tests.cloned());
    inputs.chain(paths_in(&options.command)).try_for_each(|input| outputs.protect(Some(&input)))?;
    written
        .iter()
        .try_for_each(|(path, kind)| path.iter().try_for_each(|path| kind.may_replace(path)))
}

fn can_be_written(path: &Path, new_folder: Option<&Path>) -> Result<(), Failure> {
    let tried = match path.metadata() {
        Ok(found) if found.is_file() || found.is_dir() => {
            File::options().append(true).open(path).map(drop)
        }
        Err(_) if path.parent() != new_folder => fs::read_dir(path.with_file_name(".")).map(drop),
        _ => Ok(()),
    };
    tried.map_err(|error| Failure::Write(Some(path.to_owned()), error))
}

/// Every part of a command that may name a file, as in `sh -c "ruby dice.rb"` or `--file=dice.rb`.
fn paths_in(command: &[OsString]) -> Vec<PathBuf> {
    let is_a_gap = |c: char| c.is_whitespace() || "=;&|<>()'\"".contains(c);
    let texts = command.iter().filter_map(|word| word.to_str());
    let parts = texts.flat_map(|text| text.split(is_a_gap).chain(text.split(['=', '\'', '"'])));
    let program = command.first().and_then(|name| which::which(name).ok());
    command.iter().map(PathBuf::from).chain(parts.map(PathBuf::from)).chain(program).collect()
}
