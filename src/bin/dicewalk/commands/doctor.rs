use super::interrupt;
use crate::folder::cache;
use crate::process::{self, MEGABYTE};
use crate::show::failure::Failure;
use crate::show::text::Locale;
use crate::show::{self, terminal, toolchains};
use crate::source::{Language, SourceError};

/// List the toolchain found for each language, and what to do where there is none
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicewalk doctor")]
pub struct Options {}

pub fn run(locale: Locale) -> Result<(), Failure> {
    let cancel = interrupt::cancel();
    process::prepare();
    for language in Language::all() {
        let search = language.tool.search(cancel).map_err(SourceError::Run)?;
        show::print_verdict(&toolchains::describe(language, search, locale))?;
    }
    if let Some(folder) = cache::folder() {
        let megabytes = cache::bytes_in(&folder).div_ceil(MEGABYTE);
        let sentence =
            locale.cache_is_at(&terminal::escape_path(&folder), megabytes, cache::MOST_MEGABYTES);
        show::print_verdict(&format!("\n{sentence}\n"))?;
    }
    Ok(())
}
