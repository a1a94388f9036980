use std::path::PathBuf;
use std::process::ExitCode;

use crate::failure::Failure;
use crate::files::{self, Input};
use crate::text::Lang;

/// Print the answer to a case, as the judge expects it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicewalk solve case.in -o case.out")]
pub struct Options {
    /// The case; standard input if left out or `-`
    pub file: Option<PathBuf>,

    /// Write the answer to this file, which is replaced only if the input is good
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
}

pub fn run(options: &Options, lang: Lang) -> Result<ExitCode, Failure> {
    let input = Input::open(options.file.as_deref())?;
    let output = files::named(options.output.as_deref());
    if input.is_typed() {
        let answer = input.read_case(lang)?.answer();
        files::save(output.as_deref(), &files::answer_text(&answer))?;
    } else {
        files::write_to(output.as_deref(), |writer| {
            dicewalk::solve(input.reader, writer)
                .map_err(|error| Failure::from_library(error, input.path, output.clone()))
        })?;
    }
    Ok(ExitCode::SUCCESS)
}
