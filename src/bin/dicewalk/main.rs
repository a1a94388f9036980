//! The `dicewalk` command. Each layer uses only those listed after it; `docs/code.md` has the map.
//!
//! `commands`, `show`, `check`, `fix`, `diagnose`, `judge`, `cases`, `source`, `process`

mod cases;
mod check;
mod commands;
mod diagnose;
mod fix;
mod judge;
mod process;
mod show;
mod source;

fn main() -> std::process::ExitCode {
    commands::run()
}
