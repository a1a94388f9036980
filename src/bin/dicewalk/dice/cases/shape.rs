//! Generates the cases that `gen` prints. A seed must always give the same bytes, so the order of
//! the random draws is fixed: add a new shape, and leave the old ones as they are.

use std::io::{self, BufWriter, Write};

use clap::ValueEnum;
use dicewalk::{Case, Direction};

use super::Random;
use crate::dice::cases::official::{LONGEST_SIDE, MOST_COMMANDS};

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Shape {
    /// Any official size
    #[default]
    Random,
    /// Every command is ignored
    SingleCell,
    /// Only east and west can move
    SingleRow,
    /// Only north and south can move
    SingleColumn,
    /// Many more rows than columns
    Tall,
    /// Many more columns than rows
    Wide,
    /// Long runs one way, into the walls
    WallBumps,
    /// A small map and much turning back, so values are dropped and picked up again
    Revisits,
    /// Most cells are 0
    Sparse,
    /// Only the start cell is 0
    Dense,
    /// 20 by 20, with 1,000 commands
    Largest,
}

/// Describes a case to generate. A size that is given overrides the shape's own.
#[derive(Clone, Copy, Default)]
pub struct Recipe {
    pub shape: Shape,
    pub seed: u64,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub commands: Option<u64>,
}

impl Recipe {
    /// Picks a shape by `seed`, from those on which the die can move.
    pub fn mixed(seed: u64) -> Self {
        use Shape::*;
        const MIX: [Shape; 10] = [
            Random,
            Revisits,
            Tall,
            Wide,
            WallBumps,
            Sparse,
            Dense,
            SingleRow,
            SingleColumn,
            Largest,
        ];
        Self { shape: MIX[(seed % MIX.len() as u64) as usize], seed, ..Self::default() }
    }

    pub fn sides(&self) -> (usize, usize) {
        self.draw_sides(&mut Random::new(self.seed))
    }

    fn draw_sides(&self, random: &mut Random) -> (usize, usize) {
        const MAX: usize = LONGEST_SIDE;
        let [rows, cols] = match self.shape {
            Shape::SingleCell => [(1, 1), (1, 1)],
            Shape::SingleRow => [(1, 1), (2, MAX)],
            Shape::SingleColumn => [(2, MAX), (1, 1)],
            Shape::Tall => [(10, MAX), (2, 4)],
            Shape::Wide => [(2, 4), (10, MAX)],
            Shape::Revisits => [(2, 4), (2, 4)],
            Shape::Largest => [(MAX, MAX), (MAX, MAX)],
            Shape::Random => [(1, MAX), (1, MAX)],
            Shape::WallBumps | Shape::Sparse | Shape::Dense => [(2, MAX), (2, MAX)],
        }
        .map(|(low, high)| random.between(low, high));
        (self.rows.unwrap_or(rows), self.cols.unwrap_or(cols))
    }

    /// Writes the case while generating it, so that memory use stays constant.
    pub fn write(&self, output: impl Write) -> io::Result<()> {
        let mut output = BufWriter::with_capacity(1 << 16, output);
        let mut random = Random::new(self.seed);
        let (rows, cols) = self.draw_sides(&mut random);
        let fewest = if self.shape == Shape::Largest { MOST_COMMANDS } else { 1 };
        let commands = self.commands.unwrap_or(random.between(fewest, MOST_COMMANDS) as u64);
        let start = (random.below(rows), random.below(cols));
        writeln!(output, "{rows} {cols} {} {} {commands}", start.0, start.1)?;

        let mut put =
            |digit: u8, last| output.write_all(&[b'0' + digit, if last { b'\n' } else { b' ' }]);
        let zeros = match self.shape {
            Shape::Sparse => 85,
            Shape::Dense => 0,
            _ => 25,
        };
        for row in 0..rows {
            for col in 0..cols {
                put(if (row, col) == start { 0 } else { random.cell(zeros) }, col + 1 == cols)?;
            }
        }
        let mut command = random.pick(&Direction::ALL);
        for number in 1..=commands {
            put(command.code(), number == commands)?;
            command = match self.shape {
                Shape::WallBumps if random.percent(85) => command,
                Shape::Revisits if random.percent(30) => command.opposite(),
                _ => random.pick(&Direction::ALL),
            };
        }
        output.flush()
    }

    pub fn case(&self) -> Case {
        let mut text = Vec::new();
        self.write(&mut text).expect("writing to memory cannot fail");
        Case::read(&text[..]).expect("a recipe writes a case")
    }
}
