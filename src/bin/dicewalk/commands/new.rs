use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::dice;
use crate::show::failure::Failure;
use crate::show::terminal;
use crate::show::text::Locale;
use crate::source::Language;

/// Write a program to start from, which reads the input and leaves the rest to you
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  dicewalk new dice.py\n  dicewalk new Main.java")]
pub struct Options {
    /// A new .py, .java, .cpp, .c, .js or .rs file
    file: PathBuf,
}

pub fn run(Options { file }: &Options, locale: Locale) -> Result<ExitCode, Failure> {
    let language = Language::of(file).ok_or_else(|| Failure::NoStarter(file.clone()))?;
    let mut text =
        dice::starter(language).ok_or_else(|| Failure::NoStarter(file.clone()))?.to_owned();
    for (slot, comment) in locale.starter_comments() {
        text = text.replace(slot, &comment);
    }
    // Without the mark, Visual Studio reads Korean comments as CP949, and may lose a line of code.
    if language.name.starts_with('C') && !text.is_ascii() {
        text.insert(0, '\u{FEFF}');
    }
    if file.extension().is_some_and(|extension| extension == "mjs") {
        text = text.replace("const fs = require(\"fs\");", "import fs from \"fs\";");
    }
    let written = File::create_new(file).and_then(|mut new| new.write_all(text.as_bytes()));
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::Exists(file.clone()),
        _ => Failure::Write(Some(file.clone()), error),
    })?;
    terminal::tell(locale.started(&terminal::escape_path(file)));
    Ok(ExitCode::SUCCESS)
}
