/// A command: the way the die is asked to roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Command 1: the column grows.
    East,
    /// Command 2: the column shrinks.
    West,
    /// Command 3: the row shrinks.
    North,
    /// Command 4: the row grows.
    South,
}

impl Direction {
    /// The directions in command order; `direction as usize` is an index into it.
    pub const ALL: [Self; 4] = [Self::East, Self::West, Self::North, Self::South];

    /// The direction that an input file writes as `code`, 1 to 4.
    ///
    /// ```
    /// use dicewalk::Direction;
    ///
    /// assert_eq!(Direction::from_code(3), Some(Direction::North));
    /// assert_eq!(Direction::from_code(5), None);
    /// ```
    pub const fn from_code(code: u8) -> Option<Self> {
        match code {
            1..=4 => Some(Self::ALL[code as usize - 1]),
            _ => None,
        }
    }

    /// The number that stands for this direction in an input file.
    pub const fn code(self) -> u8 {
        self as u8 + 1
    }

    /// The direction that undoes this one.
    pub const fn opposite(self) -> Self {
        match self {
            Self::East => Self::West,
            Self::West => Self::East,
            Self::North => Self::South,
            Self::South => Self::North,
        }
    }

    /// What one move adds to the row and to the column.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::East => (0, 1),
            Self::West => (0, -1),
            Self::North => (-1, 0),
            Self::South => (1, 0),
        }
    }
}
