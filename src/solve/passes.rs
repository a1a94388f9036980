//! The three passes over a block of commands. None has a branch that depends on a command.

use std::hint::select_unpredictable;
use std::io::Write;

use super::quads::{COL_SLIDES, KEPT, QUAD_ROLLS, REACH, ROW_SLIDES, Slide, Slides, pack};
use crate::{Board, Direction, Orientation, Position};

/// Follows the position alone, to drop the commands that are ignored.
pub struct Walker {
    at: Position,
    last: Position,
}

impl Walker {
    pub fn new(board: &Board, start: Position) -> Self {
        Self { at: start, last: Position { row: board.rows() - 1, col: board.cols() - 1 } }
    }

    /// Sets `moves` to the `commands` that move the die. Both hold direction indices.
    pub fn walk(&mut self, commands: &[u8], moves: &mut Vec<u8>) {
        moves.resize(commands.len() + 4, 0);
        let (Position { mut row, mut col }, last, mut count) = (self.at, self.last, 0);
        let slide = |table: &Slides, at: usize, last: usize, quad: usize| -> Slide {
            table[at.min(REACH) * (REACH + 1) + (last - at).min(REACH)][quad]
        };
        let (quads, rest) = commands.as_chunks();
        for &quad in quads {
            let quad = pack(quad);
            let (down, right) =
                (slide(&ROW_SLIDES, row, last.row, quad), slide(&COL_SLIDES, col, last.col, quad));
            row = row.wrapping_add_signed(down.shift.into());
            col = col.wrapping_add_signed(right.shift.into());
            let moved = usize::from((down.moved | right.moved) & 15);
            // All four bytes are stored, and the next quad overwrites those that do not count.
            moves[count..count + 4].copy_from_slice(&KEPT[moved][quad]);
            count += const { [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4] }[moved];
        }
        for &command in rest {
            let (down, right) = Direction::ALL[usize::from(command)].offset();
            let to = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if to.0 <= last.row && to.1 <= last.col {
                (row, col, moves[count]) = (to.0, to.1, command);
                count += 1;
            }
        }
        self.at = Position { row, col };
        moves.truncate(count);
    }
}

/// Carries out moves that are known to stay on the map, by the method of labels.
pub struct Roller {
    cells: Vec<u8>,
    at: usize,
    /// What each direction adds to `at`.
    strides: [isize; 256],
    orientation: Orientation,
    /// Values are indexed by label. With 256 entries, no bounds check is needed.
    values: [u8; 256],
}

impl Roller {
    pub fn new(board: Board, start: Position) -> Self {
        let (cols, mut strides) = (board.cols(), [0; 256]);
        for direction in Direction::ALL {
            let (down, right) = direction.offset();
            strides[direction as usize] = down * cols as isize + right;
        }
        let at = start.row * cols + start.col;
        Self {
            cells: board.into_cells(),
            at,
            strides,
            orientation: Orientation::START,
            values: [0; 256],
        }
    }

    /// Replaces each move with the top face after it.
    pub fn roll(&mut self, moves: &mut [u8]) {
        let (cells, values, strides) = (&mut self.cells[..], &mut self.values, &self.strides);
        let (mut at, mut orientation) = (self.at, self.orientation);
        let mut exchange = |way: u8, bottom: u8| {
            at = at.wrapping_add_signed(strides[usize::from(way)]);
            let (cell, held) = (cells[at], values[usize::from(bottom)]);
            cells[at] = select_unpredictable(cell == 0, held, 0);
            values[usize::from(bottom)] = select_unpredictable(cell == 0, held, cell);
            // For labels 1 to 6, this is 7 minus the bottom.
            values[usize::from(bottom ^ 7)]
        };
        let (quads, rest) = moves.as_chunks_mut();
        for quad in quads {
            let roll = &QUAD_ROLLS[orientation.index()][pack(*quad)];
            for (way, bottom) in quad.iter_mut().zip(roll.bottoms) {
                *way = exchange(*way, bottom);
            }
            orientation = roll.after[3];
        }
        for way in rest {
            let roll = &QUAD_ROLLS[orientation.index()][usize::from(*way)];
            (*way, orientation) = (exchange(*way, roll.bottoms[0]), roll.after[0]);
        }
        (self.at, self.orientation) = (at, orientation);
    }
}

/// Sets `text` to a line for each top face.
pub fn print(tops: &[u8], text: &mut Vec<u8>) {
    text.clear();
    if tops.iter().fold(0, |highest, &top| top.max(highest)) <= 9 {
        text.extend(tops.iter().flat_map(|top| [b'0' + top, b'\n']));
    } else {
        tops.iter().for_each(|top| writeln!(text, "{top}").expect("writing to memory cannot fail"));
    }
}
