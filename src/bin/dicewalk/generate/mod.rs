//! Cases made from a seed, and the built-in suite.

mod random;
mod shape;
mod suite;
mod walk;

pub use random::Random;
pub use shape::{Recipe, Shape};
pub use suite::suite;
pub use walk::Walk;

use dicewalk::Case;

/// A case with the name that reports and exports give it.
#[derive(Clone)]
pub struct Named {
    pub name: String,
    pub case: Case,
}
