//! One file for each subcommand: its options, and a `run` that gives the exit status.

pub mod check;
pub mod export;
pub mod generate;
pub mod manual;
pub mod solve;
pub mod trace;
pub mod validate;
pub mod view;
