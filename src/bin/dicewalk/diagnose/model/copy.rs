//! After a roll, a cell that is 0 takes the bottom face's value. Any other cell gives its value to
//! the bottom face, and becomes 0.

use dicewalk::{Direction, Face};

use super::bounds::Place;
use super::{Group, Halt, Held, Machine, Model, Slots, Spot, output, roll};

points! {
    from roll::END;
    PUT[1]: Put = {
        use {Face::*, Put::*};
        [Nothing, Overwrites, AlsoClears, IntoOldCell, From(Top), From(North), From(South), From(East), From(West)]
    };
    TAKE[1]: Take = {
        use {Face::*, Take::*};
        [Nothing, Onto(Top), Onto(North), Onto(South), Onto(East), Onto(West)]
    };
    CLEAR[1]: Clear = [Clear::Never, Clear::Swaps, Clear::OldCell];
    BOTH[1]: Both = {
        use {Both::*, Face::*};
        [BeforeRoll, OldCell, BeforeMove, Inverted, TestsBottom, TestsBottomInverted, With(Top), With(North), With(South), With(East), With(West)]
    };
    /// Cells are looked up as `map[column][row]`.
    TRANSPOSED[1]: () = [()];
}

pub(super) const GROUPS: &[Group] = &[
    Group::of_values(TAKE.slots().and(CLEAR.slots())),
    Group::of_values(PUT.slots()),
    Group::of_values(BOTH.slots()),
    Group::of_movement(Slots::NONE).switched_by(TRANSPOSED),
];

/// What happens on a cell that is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Put {
    Nothing,
    Overwrites,
    AlsoClears,
    IntoOldCell,
    From(Face),
}

/// Where the value of any other cell goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Take {
    /// No value ever reaches the top. Many slips do that; this is the simplest.
    Nothing,
    Onto(Face),
}

/// What becomes of that cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clear {
    Never,
    Swaps,
    OldCell,
}

/// What is wrong in both branches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Both {
    BeforeRoll,
    OldCell,
    /// Both of those.
    BeforeMove,
    Inverted,
    TestsBottom,
    TestsBottomInverted,
    With(Face),
}

/// What a move met on its way, any of which a wrong program may print.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub place: Place,
    pub found: Held,
    pub old_top: Held,
    pub bottom_before_copy: Held,
}

impl Machine<'_> {
    #[inline]
    pub(super) fn subscripts(&self, (row, col): Spot) -> Result<Spot, Halt> {
        Ok(if self.model.ask(TRANSPOSED)?.is_some() { (col, row) } else { (row, col) })
    }

    /// Rolls onto `place` and copies.
    #[inline]
    pub(super) fn land(
        &mut self,
        command: Direction,
        from: Spot,
        place: Place,
    ) -> Result<Landing, Halt> {
        let (found, old_top) = (self.read(place), self.face(Face::Top));
        let both = self.model.ask(BOTH)?;
        let with_old_cell = matches!(both, Some(Both::OldCell | Both::BeforeMove));
        let traded = if with_old_cell { self.locate(from)? } else { place };
        let is_early = matches!(both, Some(Both::BeforeRoll | Both::BeforeMove));
        if is_early {
            self.exchange(traded, from)?;
        }
        self.roll(command, found)?;
        let bottom_before_copy = self.face(Face::Bottom);
        if !is_early {
            self.exchange(traded, from)?;
        }
        Ok(Landing { place, found, old_top, bottom_before_copy })
    }

    /// The copy rule, at `place`, for a die that came from `from`.
    #[inline]
    pub(super) fn exchange(&mut self, place: Place, from: Spot) -> Result<(), Halt> {
        let (cell, both) = (self.read(place), self.model.ask(BOTH)?);
        let face =
            self.index_of(if let Some(Both::With(face)) = both { face } else { Face::Bottom });
        let held = self.faces[face];
        let cell_takes = match both {
            Some(Both::Inverted) => cell.number()? != 0,
            Some(Both::TestsBottom) => held.number()? != 0,
            Some(Both::TestsBottomInverted) => held.number()? == 0,
            Some(Both::BeforeRoll | Both::OldCell | Both::BeforeMove | Both::With(_)) | None => {
                cell.number()? == 0
            }
        };
        if cell_takes {
            match self.model.ask(PUT)? {
                None => self.write(place, held),
                Some(Put::Nothing) => {}
                Some(Put::Overwrites) => self.faces[face] = Held::ZERO,
                Some(Put::AlsoClears) => {
                    self.write(place, held);
                    self.faces[face] = Held::ZERO;
                }
                Some(Put::IntoOldCell) => self.write(self.locate(from)?, held),
                Some(Put::From(other)) => self.write(place, self.face(other)),
            }
            return Ok(());
        }
        match self.model.ask(TAKE)? {
            None => self.faces[face] = cell,
            Some(Take::Onto(other)) => self.faces[self.index_of(other)] = cell,
            Some(Take::Nothing) => {}
        }
        match self.model.ask(CLEAR)? {
            None => self.write(place, Held::ZERO),
            Some(Clear::Never) => {}
            Some(Clear::Swaps) => self.write(place, held),
            Some(Clear::OldCell) => self.write(self.locate(from)?, Held::ZERO),
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    Transposed,
    Both(Both),
    Put(Put),
    Take(Take),
    Clear(Clear),
}

impl Mistake {
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Put(Put::Nothing) => "zero-cell-not-written",
            Self::Put(Put::Overwrites | Put::AlsoClears) => "zero-cell-clears-bottom",
            Self::Take(Take::Nothing) => "only-zeros",
            Self::Clear(Clear::Never) => "cell-not-cleared",
            Self::Clear(Clear::Swaps) => "cell-swapped",
            Self::Put(Put::From(_)) | Self::Take(Take::Onto(_)) | Self::Both(Both::With(_)) => {
                "copy-wrong-face"
            }
            Self::Put(Put::IntoOldCell)
            | Self::Clear(Clear::OldCell)
            | Self::Both(Both::OldCell)
            | Self::Transposed => "copy-wrong-cell",
            Self::Both(Both::BeforeRoll | Both::BeforeMove) => "copy-too-early",
            Self::Both(Both::Inverted | Both::TestsBottom | Both::TestsBottomInverted) => {
                "copy-wrong-test"
            }
        }
    }
}

pub(super) fn mistakes(model: &Model) -> impl Iterator<Item = Mistake> {
    [
        model.get(TRANSPOSED).map(|()| Mistake::Transposed),
        model.get(BOTH).map(Mistake::Both),
        model.get(PUT).map(Mistake::Put),
        model.get(TAKE).filter(|_| !output::prints_label(model)).map(Mistake::Take),
        model.get(CLEAR).map(Mistake::Clear),
    ]
    .into_iter()
    .flatten()
}
