use super::{Board, Die, Direction, Face, Orientation, Position, SetupError};

/// How a [`Game`] keeps its die. Both ways give the same steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Method {
    /// Six values by position, permuted on each roll: see [`Die`].
    #[default]
    Values,
    /// Six values by label, which never move: see [`Orientation`].
    Labels,
}

/// Which way a value was copied when the die landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exchange {
    /// The cell was 0 and took this value from the bottom face, which keeps it.
    ToCell(u8),
    /// The bottom face took this value from the cell, which is now 0.
    ToDie(u8),
}

/// What one command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The die would have left the map: no roll, no copy, no output.
    Ignored,
    /// The die rolled into the next cell.
    Moved {
        /// The cell it landed on.
        to: Position,
        /// The copy between that cell and the bottom face.
        exchange: Exchange,
        /// The value now on top.
        top: u8,
    },
}

impl Step {
    /// The number that this step prints, if it prints one.
    pub const fn output(self) -> Option<u8> {
        match self {
            Self::Ignored => None,
            Self::Moved { top, .. } => Some(top),
        }
    }
}

/// A die on a board.
///
/// ```
/// use dicewalk::{Board, Direction, Exchange, Game, Position, Step};
///
/// let mut game = Game::new(Board::new(1, 2, vec![0, 7])?, Position::default())?;
/// let to = Position { row: 0, col: 1 };
/// let step = game.step(Direction::East);
/// assert_eq!(step, Step::Moved { to, exchange: Exchange::ToDie(7), top: 0 });
/// assert_eq!(game.board()[to], 0);
/// # Ok::<(), dicewalk::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    position: Position,
    cube: Cube,
}

impl Game {
    /// A blank die at `start`. The start cell is left as it is until the die comes back to it.
    ///
    /// # Errors
    /// [`SetupError::StartOffMap`] if `start` is not on the board.
    pub fn new(board: Board, start: Position) -> Result<Self, SetupError> {
        Self::with_method(board, start, Method::default())
    }

    /// Like [`Game::new`], with a choice of how the die is kept.
    ///
    /// # Errors
    /// [`SetupError::StartOffMap`] if `start` is not on the board.
    pub fn with_method(board: Board, start: Position, method: Method) -> Result<Self, SetupError> {
        if !board.contains(start) {
            return Err(SetupError::StartOffMap);
        }
        let cube = match method {
            Method::Values => Cube::Values(Die::default()),
            Method::Labels => Cube::Labels(Orientation::START, [0; 7]),
        };
        Ok(Self { board, position: start, cube })
    }

    /// Carries out one command, in constant time.
    #[inline]
    pub fn step(&mut self, direction: Direction) -> Step {
        let Some(to) = self.board.neighbour(self.position, direction) else {
            return Step::Ignored;
        };
        self.position = to;
        self.cube.roll(direction);
        let (cell, bottom) = (&mut self.board[to], self.cube.bottom_mut());
        let exchange = if *cell == 0 {
            *cell = *bottom;
            Exchange::ToCell(*bottom)
        } else {
            *bottom = std::mem::take(cell);
            Exchange::ToDie(*bottom)
        };
        Step::Moved { to, exchange, top: self.cube.value(Face::Top) }
    }

    /// The map as it is now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the die is now.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The values that the faces show now.
    pub fn die(&self) -> Die {
        Die::new(Face::ALL.map(|face| self.cube.value(face)))
    }
}

#[derive(Clone, Debug)]
enum Cube {
    Values(Die),
    /// The values are indexed by label, so slot 0 is unused.
    Labels(Orientation, [u8; 7]),
}

impl Cube {
    fn roll(&mut self, direction: Direction) {
        match self {
            Self::Values(die) => *die = die.rolled(direction),
            Self::Labels(orientation, _) => *orientation = orientation.rolled(direction),
        }
    }

    fn value(&self, face: Face) -> u8 {
        match self {
            Self::Values(die) => die[face],
            Self::Labels(orientation, values) => values[usize::from(orientation.label(face))],
        }
    }

    fn bottom_mut(&mut self) -> &mut u8 {
        match self {
            Self::Values(die) => &mut die[Face::Bottom],
            Self::Labels(orientation, values) => {
                &mut values[usize::from(7 - orientation.label(Face::Top))]
            }
        }
    }
}
