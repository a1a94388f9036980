//! The forgiving reader: bytes, then characters, then tokens, then a header, a map and commands.
//!
//! It forgives how a file was saved or pasted, and never guesses at what the numbers mean.
//! It keeps one fixed buffer of text, so the commands can be a stream of any length.

mod commands;
mod digits;
mod header;
mod lexer;
mod map;
mod window;

use std::io::Read;

pub(crate) use commands::{Commands, Until};

use crate::{Board, Error, Position};

/// Reads the header and the map, and leaves the commands to be streamed.
pub(crate) fn open<'a>(input: impl Read + 'a) -> Result<(Board, Position, Commands<'a>), Error> {
    let mut lexer = lexer::Lexer::new(input)?;
    let header = header::read(&mut lexer)?;
    let board = map::read(&mut lexer, &header)?;
    Ok((board, header.start, Commands::new(lexer, header)))
}
