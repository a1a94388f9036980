//! What `check` says of a program, for people and for programs.

mod findings;
mod human;
mod json;
mod meter;
mod outputs;
mod page;
mod steps;

pub use human::{details, headline, summary};
pub use json::json_line;
pub use meter::Meter;
pub use page::page;
