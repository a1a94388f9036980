use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use super::which_problem::Collection;
use crate::show::failure::Failure;
use crate::show::terminal;
use crate::show::text::Locale;
use crate::source::{Language, starters};

/// Write a program to start from, which reads the input and leaves the rest to you
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  dicewalk new dice.py\n  dicewalk new Main.java\n  dicewalk new robot.py --problem 14503"
)]
pub struct Options {
    /// A new .py, .java, .cpp, .c, .js or .rs file
    file: PathBuf,

    /// Another problem: its number in the collection, or a folder with its tests [default: 14499]
    #[arg(long, value_name = "NUMBER|DIR")]
    problem: Option<PathBuf>,

    #[command(flatten)]
    collection: Collection,
}

pub fn run(Options { file, problem, collection }: &Options, locale: Locale) -> Result<(), Failure> {
    let language = Language::of(file).ok_or_else(|| Failure::NoStarter(file.clone()))?;
    let starters = starters::of(language).ok_or_else(|| Failure::NoStarter(file.clone()))?;
    let layout = collection.layout(problem.as_deref(), std::slice::from_ref(file))?;
    let (starter, comments) = match &layout {
        None => (starters.for_the_dice, locale.starter_comments().to_vec()),
        Some(layout) => (starters.for_any_problem, locale.comments_for(&layout.about()).to_vec()),
    };
    let mut text = starter.to_owned();
    for (slot, comment) in comments {
        text = text.replace(slot, &comment);
    }
    // Without a BOM, Visual Studio reads Korean comments as CP949, and may lose a line of code.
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
    let name = terminal::escape_path(file);
    terminal::tell(match problem.as_ref().filter(|_| layout.is_some()) {
        Some(problem) => {
            locale.started_for(&name, &(terminal::escape_path(problem) + &collection.as_a_flag()))
        }
        None => locale.started(&name),
    });
    Ok(())
}
