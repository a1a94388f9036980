//! The library, through its public surface.

mod fast_path;
mod reading;
mod rules;
mod support;
