//! Where a model's die starts and goes, and which cell it finds there.

use dicewalk::Direction;

use super::{Halt, Machine, Spot, Value};
use crate::diagnose::model::{self, Coordinate, Move, Outside, Wall, WallTest};

/// Where a cell's value is kept.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Map(usize),
    Outside(Spot),
    Nowhere,
}

impl Machine<'_> {
    pub(super) fn start(&self) -> Result<Spot, Halt> {
        let (cells, start) = (self.case.board().cells(), self.case.start());
        let given = [start.row as i32, start.col as i32];
        let coordinate = |axis: usize| -> Result<i32, Halt> {
            let length = [self.rows, self.cols][axis];
            let of_cell = |index: Option<usize>| {
                let index = index.unwrap_or(0) as i32;
                [index / self.cols, index % self.cols][axis]
            };
            Ok(match self.model.ask(model::START.at(axis))? {
                Coordinate::Given => given[axis],
                Coordinate::Other => given[1 - axis],
                Coordinate::Zero => 0,
                Coordinate::One => 1,
                Coordinate::Last => length - 1,
                Coordinate::PastLast => length,
                Coordinate::Middle => length / 2,
                Coordinate::OneLess => given[axis] - 1,
                Coordinate::OneMore => given[axis] + 1,
                Coordinate::Mirrored => length - 1 - given[axis],
                Coordinate::FirstZero => of_cell(cells.iter().position(|&cell| cell == 0)),
                Coordinate::LastZero => of_cell(cells.iter().rposition(|&cell| cell == 0)),
            })
        };
        Ok((coordinate(0)?, coordinate(1)?))
    }

    /// Where `command` leads, and whether the walls allow it.
    #[inline]
    pub(super) fn aim(&self, command: Direction) -> Result<(Spot, bool), Halt> {
        let (from, kind) = (self.state.spot, self.model.ask(model::MOVE.of(command))?);
        let (down, right) = match kind {
            Move::Crash => return Err(Halt::Crash),
            Move::By(down, right) => (down.into(), right.into()),
            Move::Right | Move::CrashIfLegal => {
                (command.offset().0 as i32, command.offset().1 as i32)
            }
        };
        let mut to = (from.0 + down, from.1 + right);
        let allowed = match self.model.ask(model::WALL_TEST)? {
            WallTest::Right => self.within_walls(to, [true; 4])?,
            WallTest::AheadOnly => {
                self.within_walls(to, [right > 0, right < 0, down < 0, down > 0])?
            }
            WallTest::Inverted => !self.within_walls(to, [true; 4])?,
            WallTest::OldPosition => self.within_walls(from, [true; 4])?,
            WallTest::WrapsAround => {
                to = (to.0.rem_euclid(self.rows), to.1.rem_euclid(self.cols));
                true
            }
        };
        if allowed && kind == Move::CrashIfLegal { Err(Halt::Crash) } else { Ok((to, allowed)) }
    }

    /// `tested` says which walls count, in the order of the directions.
    #[inline]
    fn within_walls(
        &self,
        (row, col): Spot,
        [east, west, north, south]: [bool; 4],
    ) -> Result<bool, Halt> {
        let near = |axis, at: i32| -> Result<bool, Halt> {
            Ok(at > 0
                || match self.model.ask(model::NEAR_WALL.at(axis))? {
                    Wall::Own(slack) => at + i32::from(slack) >= 0,
                    _ => true,
                })
        };
        let far = |axis, at: i32, own: i32, other: i32| -> Result<bool, Halt> {
            Ok(match self.model.ask(model::FAR_WALL.at(axis))? {
                Wall::Own(slack) => at < own + i32::from(slack),
                Wall::OtherSide(slack) => at < other + i32::from(slack),
                Wall::After(cells) => at < cells.into(),
                Wall::Missing => true,
            })
        };
        Ok((!west || near(0, col)?)
            && (!north || near(1, row)?)
            && (!east || far(0, col, self.cols, self.rows)?)
            && (!south || far(1, row, self.rows, self.cols)?))
    }

    #[inline]
    pub(super) fn locate(&self, spot: Spot) -> Result<Place, Halt> {
        let (row, col) = if self.model.ask(model::TRANSPOSED)? { (spot.1, spot.0) } else { spot };
        let (rows, cols) = (self.rows, self.cols);
        if (0..rows).contains(&row) && (0..cols).contains(&col) {
            return Ok(Place::Map((row * cols + col) as usize));
        }
        if self.model.ask(model::UNPREDICTABLE)? {
            return Err(Halt::Lost);
        }
        match self.model.ask(model::OUTSIDE)? {
            Outside::Zeros => Ok(Place::Outside((row, col))),
            Outside::AlwaysZero => Ok(Place::Nowhere),
            Outside::NegativeWraps
                if (-rows..rows).contains(&row) && (-cols..cols).contains(&col) =>
            {
                Ok(Place::Map((row.rem_euclid(rows) * cols + col.rem_euclid(cols)) as usize))
            }
            _ => Err(Halt::Crash),
        }
    }

    #[inline]
    pub(super) fn read(&self, place: Place) -> Value {
        match place {
            Place::Map(index) => self.state.cells[index],
            Place::Outside(spot) => self.state.outside.get(&spot).copied().unwrap_or(0),
            Place::Nowhere => 0,
        }
    }

    #[inline]
    pub(super) fn write(&mut self, place: Place, value: Value) {
        match place {
            Place::Map(index) => self.state.cells[index] = value,
            Place::Outside(spot) if value == 0 => drop(self.state.outside.remove(&spot)),
            Place::Outside(spot) => drop(self.state.outside.insert(spot, value)),
            Place::Nowhere => {}
        }
    }
}
