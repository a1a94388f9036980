//! From a reader to a writer, in memory that depends on the map alone.

use std::io::{Read, Write};

use crate::read::{self, Ending};
use crate::{Error, Game};

/// Answers are held back until there are this many bytes, far more than an official case prints.
const HELD_BYTES: usize = 64 * 1024;

/// Reads one case and writes its answer: the top face after each move, one per line.
///
/// The input is read as [`Case::read`](crate::Case::read) reads it. Cells may be 0 to 255, the
/// map may have up to 100 million cells, and K may be any 64-bit number. It takes time in
/// proportion to the input, and one byte of memory a cell. Both ends are buffered here.
///
/// # Errors
/// [`Error::Input`] for text that is not exactly one case, and [`Error::Read`] or
/// [`Error::Write`] if an end fails. With up to 10,000 commands, a refused input writes nothing;
/// a longer stream may have written answers before its error.
pub fn solve(input: impl Read, mut output: impl Write) -> Result<(), Error> {
    let (board, start, mut commands) = read::open(input)?;
    let mut game = Game::new(board, start).expect("the reader checked the start");
    let mut held = Vec::new();
    while let Some(command) = commands.next()? {
        if let Some(top) = game.step(command).output() {
            writeln!(held, "{top}").map_err(Error::Write)?;
        }
        if held.len() >= HELD_BYTES {
            output.write_all(&held).map_err(Error::Write)?;
            held.clear();
        }
    }
    commands.finish(Ending::EndOfInput)?;
    output.write_all(&held).and_then(|()| output.flush()).map_err(Error::Write)
}
