//! Finds the line `N M x y K` below any title, and checks it before the map is allocated.

use super::lexer::{Kind, Lexer, Token};
use crate::{Error, Position, Problem};

const MOST_CELLS: u64 = 100_000_000;
/// Text that is longer than this is not a title, so the input is some other kind of file.
const LONGEST_TITLE_BYTES: u64 = 64 * 1024;

pub(super) struct Header {
    pub rows: u64,
    pub cols: u64,
    pub start: Position,
    pub commands: u64,
    /// More follows on the header's line, so that line must hold the whole case.
    pub one_line: bool,
    pub line: u64,
}

pub(super) fn read(lexer: &mut Lexer) -> Result<Header, Error> {
    let tokens = find(lexer)?;
    let mut numbers = Vec::new();
    for &token in &tokens {
        match token.kind {
            Kind::Number(number) => numbers.push(number),
            Kind::OutOfRange => return Err(lexer.refuse(token, Problem::HeaderOutOfRange)),
            _ => return Err(lexer.refuse(token, Problem::NotANumber)),
        }
    }
    let [rows, cols, row, col, commands] = numbers[..] else {
        let found = numbers.len() as u64;
        return Err(lexer.refuse(lexer.here(), Problem::HeaderLength { found }));
    };
    let (culprit, problem) = if rows == 0 || cols == 0 {
        (usize::from(rows != 0), Problem::EmptyMap)
    } else if rows.saturating_mul(cols) > MOST_CELLS {
        (usize::from(cols > rows), Problem::MapTooLarge { rows, cols, limit: MOST_CELLS })
    } else if row >= rows || col >= cols {
        (if row >= rows { 2 } else { 3 }, Problem::StartOffMap { row, col, rows, cols })
    } else {
        let start = Position { row: row as usize, col: col as usize };
        let (one_line, line) = (!lexer.at_line_end()?, tokens[0].line);
        return Ok(Header { rows, cols, start, commands, one_line, line });
    };
    Err(lexer.refuse(tokens[culprit], problem))
}

/// Returns up to five tokens from the first line that is neither blank nor a title.
fn find(lexer: &mut Lexer) -> Result<Vec<Token>, Error> {
    let mut no_header = None;
    let mut title_bytes = 0;
    loop {
        let line_start = lexer.offset();
        let comment = matches!(lexer.skip_separators()?, Some(('#' | '/', _)));
        let mut tokens = Vec::new();
        while tokens.len() < 5 && !lexer.at_line_end()? {
            tokens.push(lexer.next()?);
        }
        if let Some(&first) = tokens.first() {
            if !comment && !is_title(&tokens) {
                return Ok(tokens);
            }
            no_header.get_or_insert_with(|| lexer.locate(first, Problem::NoHeader));
            let bytes_read = |lexer: &Lexer| title_bytes + lexer.offset() - line_start;
            while bytes_read(lexer) <= LONGEST_TITLE_BYTES && !lexer.at_line_end()? {
                lexer.next()?;
            }
            title_bytes = bytes_read(lexer);
        }
        if title_bytes > LONGEST_TITLE_BYTES || lexer.next()?.kind == Kind::End {
            let empty = || lexer.locate(lexer.here(), Problem::Empty);
            return Err(Error::Input(no_header.unwrap_or_else(empty)));
        }
    }
}

/// A title has words in it. Five tokens that are mostly numbers are a header with a typing error.
fn is_title(tokens: &[Token]) -> bool {
    let words =
        tokens.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Fence)).count();
    words >= if tokens.len() == 5 { 3 } else { 1 }
}
