use std::fmt::{self, Display};
use std::io::Read;
use std::str::FromStr;

use crate::read::{self, Until};
use crate::{Board, Direction, Error, Game, Position, SetupError};

/// One input: a map, a start and the commands.
///
/// Reading forgives how a file was saved or pasted. [`Display`] writes the strict official format.
///
/// ```
/// let case: dicewalk::Case = "Example 1\r\n1, 2, 0, 0, 2\r\n0, 7\r\n1\r\n2".parse()?;
/// assert_eq!(case.to_string(), "1 2 0 0 2\n0 7\n1 2\n");
/// assert_eq!(case.answer(), [0, 0]);
/// # Ok::<(), dicewalk::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    board: Board,
    start: Position,
    commands: Vec<Direction>,
}

impl Case {
    /// A case from its parts.
    ///
    /// # Errors
    /// [`SetupError::StartOffMap`] if `start` is not on the board.
    pub fn new(
        board: Board,
        start: Position,
        commands: Vec<Direction>,
    ) -> Result<Self, SetupError> {
        if !board.contains(start) {
            return Err(SetupError::StartOffMap);
        }
        Ok(Self { board, start, commands })
    }

    /// Reads `input` to its end. The commands are kept in memory; [`solve`](crate::solve) streams.
    ///
    /// # Errors
    /// [`Error::Input`] for text that is not exactly one case, [`Error::Read`] if `input` fails.
    pub fn read(input: impl Read) -> Result<Self, Error> {
        Self::read_until(input, Until::EndOfInput)
    }

    /// Like [`Case::read`], but returns at the end of the line that holds the last command, so
    /// that a person at a terminal need not close the input.
    ///
    /// # Errors
    /// As [`Case::read`].
    pub fn read_interactive(input: impl Read) -> Result<Self, Error> {
        Self::read_until(input, Until::EndOfLine)
    }

    fn read_until(input: impl Read, until: Until) -> Result<Self, Error> {
        let (board, start, mut stream) = read::open(input)?;
        let (mut commands, mut block) = (Vec::new(), Vec::new());
        while stream.remaining() > 0 {
            stream.read_block(&mut block, 4096)?;
            commands.extend(block.iter().map(|&index| Direction::ALL[usize::from(index)]));
        }
        stream.finish(until)?;
        Ok(Self { board, start, commands })
    }

    /// The map before the first command.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the die starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The commands, in order.
    pub fn commands(&self) -> &[Direction] {
        &self.commands
    }

    /// A game on a copy of the map, before the first command.
    pub fn game(&self) -> Game {
        Game::new(self.board.clone(), self.start).expect("a case starts on its map")
    }

    /// The top face after each command that is not ignored.
    pub fn answer(&self) -> Vec<u8> {
        let mut game = self.game();
        self.commands.iter().filter_map(|&command| game.step(command).output()).collect()
    }
}

impl FromStr for Case {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text.as_bytes())
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, Position { row, col }) = (&self.board, self.start);
        writeln!(f, "{} {} {row} {col} {}", board.rows(), board.cols(), self.commands.len())?;
        for cells in board.cells().chunks(board.cols()) {
            write_line(f, cells.iter().copied())?;
        }
        write_line(f, self.commands.iter().map(|command| command.code()))
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, numbers: impl Iterator<Item = u8>) -> fmt::Result {
    let mut separator = "";
    for number in numbers {
        write!(f, "{separator}{number}")?;
        separator = " ";
    }
    writeln!(f)
}
