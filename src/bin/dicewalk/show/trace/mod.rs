//! Every roll, as text and as JSON Lines.

mod json;
mod method;
mod picture;

pub use json::json_line;
pub use picture::{describe, describe_start, net};
