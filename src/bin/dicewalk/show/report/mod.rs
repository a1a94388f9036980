//! What `check` says of a program, for people and for programs.

mod blocks;
mod findings;
mod human;
mod json;
mod meter;
mod outputs;
mod page;
mod remedies;
mod steps;

pub use blocks::{Reader, Reveal};
pub use human::{details, details_before_the_fix, fix, gist, headline, warn_of};
pub use json::json_line;
pub use meter::Meter;
pub use page::page;
