//! Refuses, before anything runs, the flags that would cost the user a file.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::Options;
use crate::commands::outputs::Outputs;
use crate::commands::own_cases::OwnCase;
use crate::show::failure::Failure;
use crate::source::{Language, Source};

pub fn refuse_to_lose_a_file(options: &Options, own_cases: &[OwnCase]) -> Result<(), Failure> {
    let Options { save, report, save_fix, sources, .. } = options;
    let for_one_program = [
        ("--save", save.is_some()),
        ("--report", report.is_some()),
        ("--save-fix", save_fix.is_some()),
        ("--watch", options.watch),
        ("--open", options.open),
    ];
    let Some((flag, _)) = for_one_program.iter().find(|(_, is_given)| *is_given) else {
        return Ok(());
    };
    if sources.len() > 1 {
        return Err(Failure::OneProgramOnly(flag));
    }
    // `--save a.py b.py`, with the file name forgotten, must not cost anyone `a.py`.
    let is_a_source =
        |path: &&PathBuf| fs::canonicalize(path).is_ok_and(|real| Language::of(&real).is_some());
    if let Some(path) = save.iter().chain(report).find(is_a_source) {
        return Err(Failure::WouldReplace(path.clone()));
    }
    let outputs = Outputs::new(save.iter().chain(report).chain(save_fix))?;
    outputs.spare_what_is_printed()?;
    let cases = own_cases.iter().flat_map(OwnCase::files).cloned();
    let inputs = sources.iter().flat_map(|path| with_its_helpers(path)).chain(cases);
    inputs.chain(paths_in(&options.command)).try_for_each(|input| outputs.spare(Some(&input)))
}

pub fn with_its_helpers(path: &Path) -> Vec<PathBuf> {
    let helped = Source::read(path).ok().and_then(|source| source.with_helpers());
    let helpers = helped.iter().flat_map(Source::helpers).map(|helper| helper.path.clone());
    helpers.chain([path.to_owned()]).collect()
}

/// Whatever in a command may name a file, as in `sh -c "ruby dice.rb"` and `--file=dice.rb`.
fn paths_in(command: &[OsString]) -> Vec<PathBuf> {
    let is_a_gap = |c: char| c.is_whitespace() || "=;&|<>()'\"".contains(c);
    let texts = command.iter().filter_map(|word| word.to_str());
    let parts = texts.flat_map(|text| text.split(is_a_gap).chain(text.split(['=', '\'', '"'])));
    let program = command.first().and_then(|name| which::which(name).ok());
    command.iter().map(PathBuf::from).chain(parts.map(PathBuf::from)).chain(program).collect()
}
