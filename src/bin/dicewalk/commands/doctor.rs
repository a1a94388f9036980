use std::process::ExitCode;

use super::interrupt;
use crate::process;
use crate::show::failure::Failure;
use crate::show::text::Locale;
use crate::show::{self, toolchains};
use crate::source::{Language, SourceError};

/// List the toolchain found for each language, and what to do where there is none
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicewalk doctor")]
pub struct Options {}

pub fn run(locale: Locale) -> Result<ExitCode, Failure> {
    let cancel = interrupt::cancel();
    process::prepare();
    for language in Language::all() {
        let search = language.tool.search(cancel).map_err(SourceError::Run)?;
        show::print_verdict(&toolchains::describe(language, search, locale))?;
    }
    Ok(ExitCode::SUCCESS)
}
