//! How a model's die rolls, copies, and picks the value to print.

use dicewalk::{Die, Direction, Face};

use super::movement::Place;
use super::{ANY, Halt, Machine, Spot, Value, known, waiting_for};
use crate::diagnose::model::{self, Branch, Clear, Copying, Move, Put, Shown};

impl Machine<'_> {
    /// Rolls onto `place` and copies. Gives what the cell held, and the value to print.
    #[inline]
    pub(super) fn land(
        &mut self,
        command: Direction,
        from: Spot,
        place: Place,
    ) -> Result<(Value, Value), Halt> {
        let (found, old_top) = (self.read(place), self.face(Face::Top));
        let copying = self.model.ask(model::COPY)?;
        let old_cell = matches!(copying, Copying::OldCell | Copying::BeforeMove);
        let traded = if old_cell { self.locate(from)? } else { place };
        let early = matches!(copying, Copying::BeforeRoll | Copying::BeforeMove);
        if early {
            self.exchange(traded, from)?;
        }
        self.roll(command, found)?;
        let bottom_before = self.face(Face::Bottom);
        if !early {
            self.exchange(traded, from)?;
        }
        let shown = match self.model.ask(model::SHOWN)? {
            Shown::Side(face) => self.face(face),
            Shown::OldTop => old_top,
            Shown::Cell => self.read(place),
            Shown::BottomBeforeCopy => bottom_before,
        };
        Ok((found, shown))
    }

    /// The value to print when no move has just been made.
    pub(super) fn shown(&self) -> Result<Value, Halt> {
        if self.blind {
            return Ok(ANY);
        }
        known(match self.model.ask(model::SHOWN)? {
            Shown::Side(face) => self.face(face),
            Shown::BottomBeforeCopy => self.face(Face::Bottom),
            Shown::OldTop | Shown::Cell => self.face(Face::Top),
        })
    }

    #[inline]
    pub fn face(&self, face: Face) -> Value {
        self.state.faces[self.index_of(face)]
    }

    #[inline]
    fn index_of(&self, face: Face) -> usize {
        match face {
            Face::Bottom => self.state.bottom,
            Face::Top => self.state.bottom ^ 1,
            side => side as usize,
        }
    }

    #[inline]
    pub(super) fn roll(&mut self, command: Direction, onto: Value) -> Result<(), Halt> {
        let way = self.way_of(command)?;
        let way = Direction::ALL[(way as usize + self.model.ask(model::ROLL_CHOICE.of(way))?) % 4];
        if self.model.ask(model::ONE_FACE)? {
            let next = model::NEXT_BOTTOM.at(self.state.bottom * 4).of(way);
            self.state.bottom = self.model.ask(next)?.into();
            return Ok(());
        }
        let rolls_right = match self.model.ask(model::ROLL_BRANCH.of(way))? {
            Branch::Both => false,
            Branch::ZeroCell => known(onto)? != 0,
            Branch::OtherCell => known(onto)? == 0,
        };
        let (old, table) = (self.state.faces, model::SOURCE.at(way as usize * 6));
        if rolls_right || self.model.is_right_from(table, 6) {
            self.state.faces = Die::new(old).rolled(way).values();
            return Ok(());
        }
        let sources = Die::new([0, 1, 2, 3, 4, 5]).rolled(way).values();
        for (face, right) in sources.into_iter().enumerate() {
            self.state.faces[face] = match self.model.ask(table.at(face)) {
                Ok(shift) => shift.map_or(0, |shift| old[usize::from((right + shift) % 6)]),
                Err(slot) => waiting_for(slot),
            };
        }
        Ok(())
    }

    #[inline]
    fn way_of(&self, command: Direction) -> Result<Direction, Halt> {
        let Move::By(down, right) = self.model.ask(model::MOVE.of(command))? else {
            return Ok(command);
        };
        let moved =
            Direction::ALL.into_iter().find(|way| way.offset() == (down.into(), right.into()));
        Ok(if self.model.ask(model::ROLL_FOLLOWS_MOVE)? {
            moved.unwrap_or(command)
        } else {
            command
        })
    }

    /// The copy rule, at `place`, for a die that came from `from`.
    #[inline]
    pub(super) fn exchange(&mut self, place: Place, from: Spot) -> Result<(), Halt> {
        let (cell, copying) = (self.read(place), self.model.ask(model::COPY)?);
        let bottom =
            self.index_of(if let Copying::With(face) = copying { face } else { Face::Bottom });
        let held = self.state.faces[bottom];
        let cell_takes = match copying {
            Copying::Inverted => known(cell)? != 0,
            Copying::TestsBottom => known(held)? != 0,
            Copying::TestsBottomInverted => known(held)? == 0,
            _ => known(cell)? == 0,
        };
        if cell_takes {
            let put = self.model.ask(model::PUT)?;
            match put {
                Put::Right | Put::AlsoClears => self.write(place, held),
                Put::From(face) => self.write(place, self.face(face)),
                Put::IntoOldCell => self.locate(from).map(|old| self.write(old, held))?,
                Put::Nothing | Put::Overwrites => {}
            }
            if matches!(put, Put::AlsoClears | Put::Overwrites) {
                self.state.faces[bottom] = 0;
            }
        } else {
            match self.model.ask(model::TAKE)? {
                Some(Face::Bottom) => self.state.faces[bottom] = cell,
                Some(face) => self.state.faces[self.index_of(face)] = cell,
                None => {}
            }
            match self.model.ask(model::CLEAR)? {
                Clear::Right => self.write(place, 0),
                Clear::Never => {}
                Clear::Swaps => self.write(place, held),
                Clear::OldCell => self.locate(from).map(|old| self.write(old, 0))?,
            }
        }
        Ok(())
    }
}
