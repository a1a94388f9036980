//! Reads the cells. They are stored as they come, so a huge size in the header allocates nothing.

use super::header::Header;
use super::lexer::{Kind, Lexer, Token};
use crate::{Board, Error, Problem};

pub(super) fn read(lexer: &mut Lexer, header: &Header) -> Result<Board, Error> {
    let mut cells = Vec::new();
    if header.one_line {
        let wanted = header.rows * header.cols;
        let found = read_cells(lexer, wanted, &mut cells)?;
        if found < wanted {
            return Err(lexer.refuse(lexer.here(), Problem::HeaderLength { found: 5 + found }));
        }
    } else {
        for row in 0..header.rows {
            read_row(lexer, header, row, &mut cells)?;
        }
    }
    Ok(Board::new(header.rows as usize, header.cols as usize, cells).expect("every row is full"))
}

fn read_row(
    lexer: &mut Lexer,
    header: &Header,
    row: u64,
    cells: &mut Vec<u8>,
) -> Result<(), Error> {
    let missing_rows = Problem::MissingRows { expected: header.rows, found: row };
    let previous_end = lexer.here();
    let first = lexer.next_on_any_line()?;
    if matches!(first.kind, Kind::End | Kind::Fence) {
        return Err(lexer.refuse(previous_end, missing_rows));
    }
    cells.push(cell(lexer, first)?);
    let mut found = 1 + read_cells(lexer, header.cols - 1, cells)?;
    if found == header.cols && lexer.at_line_end()? {
        return Ok(());
    }

    let surplus = !lexer.at_line_end()?;
    let place = if surplus { lexer.next()? } else { lexer.here() };
    let mut error = lexer.locate(place, missing_rows);
    found += u64::from(surplus) + lexer.count_rest_of_line()?;
    let line_of_commands = row > 0 && found == header.commands && found > header.cols + 1;
    if row == 0 && found == header.rows && has_rows(lexer, header.cols - 1, found)? {
        error.problem = Problem::SidesSwapped { rows: header.cols, cols: header.rows };
    } else if !line_of_commands {
        error.problem = Problem::RowLength { expected: header.cols, found };
    }
    Err(Error::Input(error))
}

/// Reads up to `wanted` cells from this line, and says how many there were.
fn read_cells(lexer: &mut Lexer, wanted: u64, cells: &mut Vec<u8>) -> Result<u64, Error> {
    let mut found = 0;
    while found < wanted && !lexer.at_line_end()? {
        let token = lexer.next()?;
        cells.push(cell(lexer, token)?);
        found += 1;
        found += lexer.take_digits(0..=9, wanted - found, cells);
    }
    Ok(found)
}

fn cell(lexer: &mut Lexer, token: Token) -> Result<u8, Error> {
    match token.kind {
        Kind::Number(value @ 0..=255) => Ok(value as u8),
        Kind::Number(_) | Kind::OutOfRange => Err(lexer.refuse(token, Problem::CellOutOfRange)),
        _ => Err(lexer.refuse(token, Problem::NotANumber)),
    }
}

/// Whether the next `rows` lines hold `width` tokens each.
fn has_rows(lexer: &mut Lexer, rows: u64, width: u64) -> Result<bool, Error> {
    for _ in 0..rows {
        if lexer.next_on_any_line()?.kind == Kind::End || 1 + lexer.count_rest_of_line()? != width {
            return Ok(false);
        }
    }
    Ok(true)
}
