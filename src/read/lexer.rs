//! Splits the text into tokens with positions, and quotes the text around a position in an error.

use std::io::Read;
use std::ops::RangeInclusive;

use super::digits;
use super::window::Window;
use crate::text::{self, Class, classify};
use crate::{Error, Excerpt, InputError, Problem};

/// A longer token is cut here, so that an endless one still gets its error.
const LONGEST_TOKEN: u64 = 64;
/// An excerpt shows `CONTEXT` characters on each side. `CONTEXT_BYTES` always holds more than that.
const CONTEXT: usize = 30;
const CONTEXT_BYTES: usize = 4 * (CONTEXT + 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(u64),
    /// A whole number that is negative or needs more than 64 bits.
    OutOfRange,
    /// A number with a decimal point.
    Fraction,
    Word,
    /// Three or more backquotes or tildes, which end a block of code in Markdown.
    Fence,
    LineEnd,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub line: u64,
    column: u64,
    line_start: u64,
    start: u64,
    end: u64,
}

pub(super) struct Lexer<'a> {
    window: Window<'a>,
    line: u64,
    column: u64,
    line_start: u64,
}

impl<'a> Lexer<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, Error> {
        Ok(Self { window: Window::new(input)?, line: 1, column: 1, line_start: 0 })
    }

    /// How many bytes have been consumed.
    pub fn offset(&self) -> u64 {
        self.window.offset()
    }

    /// Returns an empty token at the cursor, for pointing at something that is missing.
    pub fn here(&self) -> Token {
        let (line, column, line_start) = (self.line, self.column, self.line_start);
        let start = self.offset();
        Token { kind: Kind::End, line, column, line_start, start, end: start }
    }

    pub fn next(&mut self) -> Result<Token, Error> {
        let first = self.skip_separators()?;
        let mut token = self.here();
        match first {
            None => {}
            Some((character, length)) if classify(character) == Class::LineEnd => {
                token.kind = Kind::LineEnd;
                self.window.advance(length);
                if character == '\r' && self.window.ahead(1)?.first() == Some(&b'\n') {
                    self.window.advance(1);
                }
                (self.line, self.column, self.line_start) = (self.line + 1, 1, self.offset());
            }
            Some(_) => {
                token.kind = self.scan_token()?;
                token.end = self.offset();
            }
        }
        Ok(token)
    }

    /// Call this straight after a token. It takes up to `most` plain digits at once with
    /// [`digits::take`], returns their count, and leaves the rest for [`Self::next`].
    pub fn take_digits(
        &mut self,
        range: RangeInclusive<u8>,
        most: u64,
        values: &mut Vec<u8>,
    ) -> u64 {
        let count = digits::take(self.window.buffered(), range, most, values);
        self.window.advance(2 * count);
        self.column += 2 * count as u64;
        count as u64
    }

    /// The next token that is not a line end.
    pub fn next_on_any_line(&mut self) -> Result<Token, Error> {
        loop {
            let token = self.next()?;
            if token.kind != Kind::LineEnd {
                return Ok(token);
            }
        }
    }

    /// Consumes the rest of the line, and counts its tokens.
    pub fn count_rest_of_line(&mut self) -> Result<u64, Error> {
        let mut count = 0;
        while !matches!(self.next()?.kind, Kind::LineEnd | Kind::End) {
            count += 1;
        }
        Ok(count)
    }

    /// Skips separators and invisible characters, and returns the next one without consuming it.
    pub fn skip_separators(&mut self) -> Result<Option<(char, usize)>, Error> {
        loop {
            match self.peek()? {
                Some((character, length))
                    if matches!(classify(character), Class::Separator | Class::Invisible) =>
                {
                    self.consume(length);
                }
                other => return Ok(other),
            }
        }
    }

    /// Whether nothing but separators is left on this line.
    pub fn at_line_end(&mut self) -> Result<bool, Error> {
        let next = self.skip_separators()?;
        Ok(next.is_none_or(|(character, _)| classify(character) == Class::LineEnd))
    }

    fn scan_token(&mut self) -> Result<Kind, Error> {
        let last_column = self.column + LONGEST_TOKEN;
        let mut number = Numeral::default();
        while let Some((character, length)) = self.peek()? {
            match classify(character) {
                Class::Separator | Class::LineEnd => break,
                _ if self.column == last_column => return Ok(number.cut_short()),
                Class::Digit(digit) => number.push_digit(digit),
                Class::Invisible => {}
                Class::Other if character == '\0' => {
                    return Err(self.refuse(self.here(), Problem::NotText));
                }
                Class::Other => number.push_other(character),
            }
            self.consume(length);
        }
        Ok(number.kind())
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<(char, usize)>, Error> {
        Ok(match self.window.ahead(1)?.first() {
            None => None,
            Some(&byte) if byte.is_ascii() => Some((byte.into(), 1)),
            Some(&lead) => text::first_character(self.window.ahead(text::bytes_needed(lead))?),
        })
    }

    fn consume(&mut self, length: usize) {
        self.window.advance(length);
        self.column += 1;
    }

    #[cold]
    pub fn refuse(&mut self, at: Token, problem: Problem) -> Error {
        Error::Input(self.locate(at, problem))
    }

    /// Builds an error whose cause the caller may still refine by reading on.
    pub fn locate(&mut self, at: Token, problem: Problem) -> Box<InputError> {
        Box::new(InputError { line: at.line, column: at.column, problem, excerpt: self.quote(at) })
    }

    fn quote(&mut self, at: Token) -> Option<Excerpt> {
        // The text is read byte by byte, because reading past the line would block at a terminal.
        for wanted in 1..=CONTEXT_BYTES {
            let ahead = self.window.ahead(wanted).ok()?;
            if at.line != self.line || ahead.get(wanted - 1).is_none_or(|&byte| byte == b'\n') {
                break;
            }
        }
        let from = at.line_start.max(at.start.saturating_sub(CONTEXT_BYTES as u64));
        let (before, rest) = self.window.since(from)?.split_at((at.start - from) as usize);
        let (marked, after) = rest.split_at((at.end - at.start) as usize);
        let mut before = text::line_of(before);
        if before.len() > CONTEXT {
            before.splice(..before.len() - CONTEXT, ['…']);
        }
        let mut after = text::line_of(&after[..after.len().min(CONTEXT_BYTES)]);
        if after.len() > CONTEXT {
            after.splice(CONTEXT.., ['…']);
        }
        let [before, marked, after] = [before, text::line_of(marked), after].map(String::from_iter);
        Some(Excerpt { before, marked, after })
    }
}

/// Accumulates the characters of a token, to decide its kind.
#[derive(Default)]
struct Numeral {
    value: u64,
    /// Counts the digits since the start, or since the decimal point.
    digits: u32,
    signed: bool,
    out_of_range: bool,
    point: bool,
    word: bool,
    /// These count the characters that are not digits, and the backquotes and tildes among them.
    others: u32,
    fence_marks: u32,
}

impl Numeral {
    fn push_digit(&mut self, digit: u8) {
        self.digits += 1;
        match self.value.checked_mul(10).and_then(|tens| tens.checked_add(digit.into())) {
            Some(value) => self.value = value,
            None => self.out_of_range = true,
        }
    }

    fn push_other(&mut self, character: char) {
        let at_start = self.digits == 0 && !self.signed && !self.point;
        self.others += 1;
        self.fence_marks += u32::from(matches!(character, '`' | '~'));
        match character {
            '+' if at_start => self.signed = true,
            '-' | '−' | '－' if at_start => (self.signed, self.out_of_range) = (true, true),
            '.' if !self.point => (self.point, self.digits) = (true, 0),
            _ => self.word = true,
        }
    }

    fn kind(&self) -> Kind {
        match self {
            Self { fence_marks: 3.., digits: 0, .. } if self.fence_marks == self.others => {
                Kind::Fence
            }
            Self { word: true, .. } | Self { digits: 0, .. } => Kind::Word,
            Self { point: true, .. } => Kind::Fraction,
            Self { out_of_range: true, .. } => Kind::OutOfRange,
            _ => Kind::Number(self.value),
        }
    }

    /// A number that was cut off counts as out of range, since its first digits are not its value.
    fn cut_short(mut self) -> Kind {
        self.out_of_range = true;
        self.kind()
    }
}
