//! The library, through its public surface.

mod reading;
mod rules;
mod support;
