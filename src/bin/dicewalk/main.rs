//! The `dicewalk` command: parses the arguments and dispatches.

mod arguments;
mod commands;
mod diagnose;
mod export;
mod failure;
mod files;
mod generate;
mod judge;
mod official;
mod replay;
mod report;
mod run;
mod terminal;
mod text;
mod validate;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use text::Locale;

fn main() -> ExitCode {
    let arguments = Arguments::from_command_line();
    let locale = arguments.locale.unwrap_or_else(Locale::from_locale);
    let result = match arguments.into_command() {
        Command::Solve(options) => commands::solve::run(&options, locale),
        Command::Check(options) => commands::check::run(&options, locale),
        Command::Trace(options) => commands::trace::run(&options, locale),
        Command::View(options) => commands::view::run(&options, locale),
        Command::Gen(options) => commands::generate::run(&options),
        Command::Export(options) => commands::export::run(&options, locale),
        Command::Validate(options) => commands::validate::run(&options, locale),
        Command::Completions(options) => commands::manual::completions(&options),
        Command::Man(_) => commands::manual::man_page(),
    };
    result.unwrap_or_else(|failure| failure.report(locale))
}
