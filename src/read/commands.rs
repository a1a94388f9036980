//! Streams exactly K commands.

use super::header::Header;
use super::lexer::{Kind, Lexer, Token};
use crate::{Error, Problem};

/// How far to look for anything that should not follow the last command.
#[derive(Clone, Copy)]
pub(crate) enum Until {
    EndOfInput,
    EndOfLine,
}

pub(crate) struct Commands<'a> {
    lexer: Lexer<'a>,
    header: Header,
    taken: u64,
    /// The first command's line is remembered, because it may really be an extra row of the map.
    first_line: u64,
}

impl<'a> Commands<'a> {
    pub(super) fn new(lexer: Lexer<'a>, header: Header) -> Self {
        Self { lexer, header, taken: 0, first_line: 0 }
    }

    pub fn remaining(&self) -> u64 {
        self.header.commands - self.taken
    }

    /// Fills `block` with the next commands, up to `most`, as indices into
    /// [`Direction::ALL`](crate::Direction::ALL).
    pub fn read_block(&mut self, block: &mut Vec<u8>, most: usize) -> Result<(), Error> {
        block.clear();
        let end = self.taken + self.remaining().min(most as u64);
        while self.taken < end {
            block.push(self.next()?);
            self.taken += self.lexer.take_digits(1..=4, end - self.taken, block);
        }
        Ok(())
    }

    fn next(&mut self) -> Result<u8, Error> {
        let previous_end = self.lexer.here();
        let token = self.lexer.next_on_any_line()?;
        if self.taken == 0 {
            self.first_line = token.line;
        }
        let problem = match token.kind {
            Kind::End | Kind::Fence => {
                let (expected, found) = (self.header.commands, self.taken);
                let problem = Problem::MissingCommands { expected, found };
                return Err(self.lexer.refuse(previous_end, problem));
            }
            _ if self.header.one_line && token.line != self.header.line => Problem::BrokenOneLine,
            Kind::Number(code @ 1..=4) => {
                self.taken += 1;
                return Ok(code as u8 - 1);
            }
            Kind::Number(_) | Kind::OutOfRange => return Err(self.bad_command(token)),
            _ => Problem::NotANumber,
        };
        Err(self.lexer.refuse(token, problem))
    }

    #[cold]
    fn bad_command(&mut self, token: Token) -> Error {
        let Header { rows, cols, commands, one_line, .. } = self.header;
        let mut error = self.lexer.locate(token, Problem::BadCommand { number: self.taken + 1 });
        let may_be_a_row =
            !one_line && token.line == self.first_line && cols != commands && cols > 1;
        if may_be_a_row
            && self.lexer.count_rest_of_line().is_ok_and(|rest| self.taken + 1 + rest == cols)
        {
            error.problem = Problem::ExtraRow { expected: rows };
        }
        Error::Input(error)
    }

    /// Checks that nothing follows the K-th command, except a closing Markdown fence.
    pub fn finish(&mut self, until: Until) -> Result<(), Error> {
        let mut next = || match until {
            Until::EndOfInput => self.lexer.next_on_any_line(),
            Until::EndOfLine => self.lexer.next(),
        };
        let first = next()?;
        let token = if first.kind == Kind::Fence { next()? } else { first };
        let problem = match token.kind {
            Kind::End | Kind::LineEnd => return Ok(()),
            Kind::Word | Kind::Fence => Problem::TrailingText,
            _ => Problem::ExtraCommands { expected: self.header.commands },
        };
        Err(self.lexer.refuse(token, problem))
    }
}
