//! Makes a problem's validator write inputs, at the bounds that it states.
//!
//! The validator is built with `hooks.h`, which intercepts its calls to testlib. Each place in its
//! source that reads a value is a *site*. A [`Recipe`] has a rule for each site, such as "the
//! highest value" or "ascending". Given a recipe, each read chooses a value within its bounds and
//! prints it, and the validator's own conditions say whether the result is legal.
//!
//! ```text
//! n = inf.readInt(1, 100000)      High         100000
//! inf.readInts(n, 1, 1000000)     Descending   1000000 999990 999980 ...
//! ```
//!
//! A [`Survey`] of some examples tells which sites are sizes. [`search`] finds a recipe that the
//! validator accepts. [`large`] cases, [`corners`] and [`shrink`]ing are all changes to a recipe.
//! Where no recipe takes a size to its bound, the problem's generator may, by [`raising`] a draw.

pub mod corners;
pub mod large;
mod made_up;
pub mod raising;
mod recipe;
mod scale;
mod search;
pub mod shrink;
mod structure;
mod survey;
mod variants;
mod writer;

pub use made_up::has_too_many_test_cases;
pub use recipe::Recipe;
pub use scale::{Scale, Size};
pub use survey::Survey;
pub use writer::{HOOKS, Writer, bounds_in};
