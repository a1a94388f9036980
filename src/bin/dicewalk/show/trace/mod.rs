//! Shows every step of a case, as text or as JSON Lines.

mod json;
mod method;
mod picture;

pub use json::json_line;
pub use picture::{describe, describe_start, net};
