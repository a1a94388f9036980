//! The command line's top level. Each subcommand's options live beside its code.

use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use super::{check, doctor, export, generate, manual, solve, trace, validate, view};
use crate::show::text::Locale;

/// Solve, replay, judge and explain the dice-rolling problem (Baekjoon 14499)
#[derive(Default, Parser)]
#[command(
    name = "dicewalk",
    version,
    override_usage = "dicewalk [OPTIONS] [FILE]\n       dicewalk [OPTIONS] <COMMAND>",
    after_help = "Examples:\n  dicewalk case.in\n  dicewalk check Main.java\n  dicewalk view --open\n\n\
        Exit status: 0 success, 1 the thing judged is wrong, 2 it could not be done."
)]
pub struct Arguments {
    /// The case to solve; standard input if left out or `-`
    file: Option<PathBuf>,

    /// The language of messages [default: from the locale]
    #[arg(id = "lang", long = "lang", value_name = "LANG", global = true, display_order = 100)]
    pub locale: Option<Locale>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Options),
    Check(check::Options),
    Doctor(doctor::Options),
    Trace(trace::Options),
    View(view::Options),
    Gen(generate::Options),
    Export(export::Options),
    Validate(validate::Options),
    Completions(manual::Completions),
    Man(manual::ManPage),
}

impl Arguments {
    pub fn from_command_line() -> Self {
        // `dicewalk < case.in` is all start-up, and building the parser would be a good part of that.
        if std::env::args_os().len() == 1 {
            return Self::default();
        }
        Self::try_parse().unwrap_or_else(|error| {
            // In `dicewalk chek a.py`, the slip is the first word, not the one after it.
            let without_file = Self::command().mut_arg("file", |file| file.long("file"));
            let misspelt = without_file
                .try_get_matches()
                .err()
                .filter(|other| other.get(ContextKind::SuggestedSubcommand).is_some());
            misspelt.unwrap_or(error).exit()
        })
    }

    /// With no subcommand, the job is to solve.
    pub fn into_command(self) -> Command {
        match (self.command, self.file) {
            (None, file) => Command::Solve(solve::Options { file, output: None }),
            (Some(command), None) => command,
            (Some(_), Some(_)) => Self::command()
                .error(ErrorKind::ArgumentConflict, "FILE goes after the subcommand")
                .exit(),
        }
    }
}
