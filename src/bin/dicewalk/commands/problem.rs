use std::process::ExitCode;

use super::files;
use crate::show::failure::Failure;
use crate::show::statement::Statement;
use crate::show::text::Locale;

/// Print the problem: its rules, formats and limits, and a worked example
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dicewalk problem")]
pub struct Options {}

pub fn run(locale: Locale) -> Result<ExitCode, Failure> {
    files::save(None, Statement::new(locale).as_text())?;
    Ok(ExitCode::SUCCESS)
}
