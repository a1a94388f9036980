use std::ops::{Index, IndexMut};

use super::Direction;

/// A cell's place on the map. The input calls the row `x` and the column `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Counted from 0 at the north edge.
    pub row: usize,
    /// Counted from 0 at the west edge.
    pub col: usize,
}

/// Why some parts do not make a board, a game or a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There is no cell, or the number of cells is not rows times columns.
    #[error("the cells do not fill a map of at least one row and one column")]
    Shape,
    /// The die would start outside the map.
    #[error("the start is off the map")]
    StartOffMap,
}

/// The map: a rectangle of cells, indexed by [`Position`]. Indexing off the map panics.
///
/// ```
/// use dicewalk::{Board, Direction, Position};
///
/// let board = Board::new(2, 3, vec![0, 1, 2, 3, 4, 5])?;
/// let corner = Position { row: 1, col: 2 };
/// assert_eq!(board[corner], 5);
/// assert_eq!(board.neighbour(corner, Direction::East), None);
/// # Ok::<(), dicewalk::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
}

impl Board {
    /// A board from its cells, row after row.
    ///
    /// # Errors
    /// [`SetupError::Shape`] unless there are `rows * cols` cells, and at least one.
    pub fn new(rows: usize, cols: usize, cells: Vec<u8>) -> Result<Self, SetupError> {
        if cells.is_empty() || rows.checked_mul(cols) != Some(cells.len()) {
            return Err(SetupError::Shape);
        }
        Ok(Self { rows, cols, cells })
    }

    /// The height, `N`.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width, `M`.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The next cell in `direction`, or `None` past the edge.
    #[inline]
    pub fn neighbour(&self, from: Position, direction: Direction) -> Option<Position> {
        let (down, right) = direction.offset();
        let to = Position {
            row: from.row.checked_add_signed(down)?,
            col: from.col.checked_add_signed(right)?,
        };
        self.contains(to).then_some(to)
    }

    pub(crate) fn into_cells(self) -> Vec<u8> {
        self.cells
    }

    pub(crate) fn contains(&self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    fn index_of(&self, at: Position) -> usize {
        assert!(self.contains(at), "{at:?} is off the map");
        at.row * self.cols + at.col
    }
}

impl Index<Position> for Board {
    type Output = u8;

    #[inline]
    fn index(&self, at: Position) -> &u8 {
        &self.cells[self.index_of(at)]
    }
}

impl IndexMut<Position> for Board {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut u8 {
        let index = self.index_of(at);
        &mut self.cells[index]
    }
}
