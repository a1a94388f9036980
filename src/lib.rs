//! The rules, input format and solver of the dice-rolling problem (Baekjoon 14499).
//!
//! A die rolls over a numbered map, trades values with the cells it lands on, and shows its top
//! face after each move. [`solve`] does the whole job, from a reader to a writer:
//!
//! ```
//! let mut answer = Vec::new();
//! dicewalk::solve("1 4 0 0 4\n0 7 8 9\n2 1 1 1\n".as_bytes(), &mut answer)?;
//! assert_eq!(answer, b"0\n0\n7\n");
//! # Ok::<(), dicewalk::Error>(())
//! ```
//!
//! To watch each step, read a [`Case`] and play its [`Game`]:
//!
//! ```
//! use dicewalk::{Case, Direction, Face, Step};
//!
//! let case: Case = "1 2 0 0 1\n0 7\n1\n".parse()?;
//! let mut game = case.game();
//! assert_eq!(game.step(Direction::North), Step::Ignored);
//! assert_eq!(game.step(Direction::East).output(), Some(0));
//! assert_eq!(game.die()[Face::Bottom], 7);
//! # Ok::<(), dicewalk::Error>(())
//! ```
//!
//! With `default-features = false`, the command-line tool's dependencies are left out.

mod case;
mod error;
mod read;
mod rules;
mod solve;
#[doc(hidden)]
#[allow(missing_docs, reason = "it is no part of the API")]
pub mod text;

pub use case::Case;
pub use error::{Error, Excerpt, InputError, Problem};
pub use rules::{
    Board, Die, Direction, Exchange, Face, Game, Method, Orientation, Position, SetupError, Step,
};
pub use solve::solve;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
