//! The rules, free of input and output. Every table here derives from [`Face::after`].

mod board;
mod die;
mod direction;
mod face;
mod game;
mod orientation;

pub use board::{Board, Position, SetupError};
pub use die::Die;
pub use direction::Direction;
pub use face::Face;
pub use game::{Exchange, Game, Method, Step};
pub use orientation::Orientation;
