//! Each command moves the die one cell: 1 east, 2 west, 3 north, 4 south.

use dicewalk::Direction;

use super::{Group, Halt, Machine, Model, Spot, start};

points! {
    from start::END;
    MOVE[4]: Move = {
        use Move::*;
        [As(1), As(2), As(3), Crash, CrashIfLegal, By(0, 0), By(1, 1), By(1, -1), By(-1, 1), By(-1, -1)]
    };
    /// A command that moves the wrong way also rolls that way.
    ROLL_FOLLOWS_MOVE[1]: () = [()];
    /// The new position is used for this step, and never stored.
    FORGETS_MOVE[1]: () = [()];
    SKIPPED[1]: Skipped = [Skipped::Last, Skipped::First];
}

pub(super) const GROUPS: &[Group] = &[
    Group::of_movement(MOVE.slots().and(ROLL_FOLLOWS_MOVE.slots()).and(FORGETS_MOVE.slots())),
    Group::of_movement(SKIPPED.slots()),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// The die moves as it should for the command this much further along [`Direction::ALL`].
    As(usize),
    /// These are added to the row and to the column.
    By(i32, i32),
    Crash,
    CrashIfLegal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skipped {
    First,
    Last,
}

fn offset(way: Direction) -> Spot {
    (way.offset().0 as i32, way.offset().1 as i32)
}

pub(super) fn further_on(command: Direction, by: usize) -> Direction {
    Direction::ALL[(command as usize + by) % 4]
}

/// Returns `None` for a step that is diagonal or zero.
pub fn way_of(step: Spot) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| offset(way) == step)
}

impl Machine<'_> {
    #[inline]
    pub(super) fn skips_this_command(&self) -> Result<bool, Halt> {
        Ok(self.model.ask(SKIPPED)?.is_some_and(|skipped| match skipped {
            Skipped::First => self.done == 1,
            Skipped::Last => self.done == self.case.commands().len(),
        }))
    }

    /// Where `command` leads, and whether the walls allow it.
    #[inline]
    pub(super) fn destination(&self, command: Direction) -> Result<(Spot, bool), Halt> {
        let wrong_move = self.model.ask(MOVE.of(command))?;
        let (to, allowed) = self.test_walls(match wrong_move {
            Some(Move::Crash) => return Err(Halt::Crash),
            Some(Move::As(by)) => offset(further_on(command, by)),
            Some(Move::By(down, right)) => (down, right),
            Some(Move::CrashIfLegal) | None => offset(command),
        })?;
        if allowed && wrong_move == Some(Move::CrashIfLegal) {
            Err(Halt::Crash)
        } else {
            Ok((to, allowed))
        }
    }

    /// The way that `command` turns the die.
    #[inline]
    pub(super) fn way_rolled(&self, command: Direction) -> Result<Direction, Halt> {
        let Some(Move::As(by)) = self.model.ask(MOVE.of(command))? else {
            return Ok(command);
        };
        Ok(self.model.ask(ROLL_FOLLOWS_MOVE)?.map_or(command, |()| further_on(command, by)))
    }

    #[inline]
    pub(super) fn store_position(&mut self, old: Spot) -> Result<(), Halt> {
        if self.model.ask(FORGETS_MOVE)?.is_some() {
            self.spot = old;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    Skips(Skipped),
    /// These commands move the wrong way, each by the step given.
    WrongWay(Vec<(Direction, Spot)>),
    /// Each command moves as the next one should.
    OffByOne,
    CrashesOn(Direction),
    ForgetsMove,
}

impl Mistake {
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Skips(Skipped::First | Skipped::Last) => "command-skipped",
            Self::WrongWay(_) => "wrong-move",
            Self::OffByOne => "command-off-by-one",
            Self::CrashesOn(_) => "crash-on-command",
            Self::ForgetsMove => "position-not-updated",
        }
    }
}

pub(super) fn mistakes(model: &Model) -> impl Iterator<Item = Mistake> {
    let skips = model.get(SKIPPED).map(Mistake::Skips);
    let forgets = model.get(FORGETS_MOVE).map(|()| Mistake::ForgetsMove);
    skips.into_iter().chain(wrong_moves(model)).chain(forgets)
}

fn wrong_moves(model: &Model) -> Vec<Mistake> {
    let (mut wrong_way, mut crashes) = (Vec::new(), Vec::new());
    for command in Direction::ALL {
        match model.get(MOVE.of(command)) {
            Some(Move::As(by)) => wrong_way.push((command, offset(further_on(command, by)))),
            Some(Move::By(down, right)) => wrong_way.push((command, (down, right))),
            Some(Move::Crash | Move::CrashIfLegal) => crashes.push(Mistake::CrashesOn(command)),
            None => {}
        }
    }
    if Direction::ALL
        .array_windows()
        .all(|&[command, next]| wrong_way.contains(&(command, offset(next))))
    {
        return vec![Mistake::OffByOne];
    }
    (!wrong_way.is_empty())
        .then_some(Mistake::WrongWay(wrong_way))
        .into_iter()
        .chain(crashes)
        .collect()
}
