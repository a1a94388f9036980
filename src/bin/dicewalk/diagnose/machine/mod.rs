//! Runs a [`Model`] on a case, as the learner's program would.
//!
//! The model may be undecided in places. A value that depends on such a place is carried along as
//! a note of that slot, and stops the run only when it is printed or tested. So a search decides
//! just what the evidence can tell it about.

mod faces;
mod movement;

use std::collections::BTreeMap;

use dicewalk::{Case, Direction, Face};

use super::model::{self, BlockedDie, BlockedPrint, Flow, Model, Reading, Silence, Slot, When};

/// A value on a face, in a cell or in the output: a number up to [`HIGHEST`], or one of the rest.
pub type Value = u8;
pub const HIGHEST: Value = 99;
pub const MINUS_ONE: Value = 125;
/// Any other word in a program's output.
pub const TEXT: Value = 126;
/// Something is printed, but the model does not say what.
pub const ANY: Value = 127;
/// From here up: depends on the slot `value - WAITING`.
const WAITING: Value = 128;

pub const MOST_CELLS: usize = 400;

/// A row and a column, which may be off the map.
pub type Spot = (i32, i32);

/// Why a run ends early.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Undecided(Slot),
    Crash,
    /// The die has left the map, and the model does not say what follows.
    Lost,
    /// Whoever receives the output has seen enough.
    Refuted,
}

impl From<Slot> for Halt {
    fn from(slot: Slot) -> Self {
        Self::Undecided(slot)
    }
}

fn known(value: Value) -> Result<Value, Halt> {
    value.checked_sub(WAITING).map_or(Ok(value), |slot| Err(Halt::Undecided(slot.into())))
}

fn waiting_for(slot: Slot) -> Value {
    const { assert!(model::SLOT_COUNT <= 128) };
    WAITING + slot as Value
}

#[derive(Clone, PartialEq, Eq)]
pub struct State {
    pub spot: Spot,
    pub cells: [Value; MOST_CELLS],
    pub outside: BTreeMap<Spot, Value>,
    /// By position. For a die that remembers one face, `bottom` is an index into it instead.
    faces: [Value; 6],
    bottom: usize,
    stopped: bool,
}

pub struct Machine<'a> {
    model: &'a Model,
    case: &'a Case,
    /// Values are not followed: only the movement is.
    blind: bool,
    rows: i32,
    cols: i32,
    pub state: State,
    /// How many commands have been begun.
    pub done: usize,
}

/// Receives each printed value.
pub trait Print: FnMut(Value) -> Result<(), Halt> {}
impl<F: FnMut(Value) -> Result<(), Halt>> Print for F {}

impl<'a> Machine<'a> {
    /// `case` has at most [`MOST_CELLS`] cells, none above [`HIGHEST`].
    pub fn new(model: &'a Model, case: &'a Case, blind: bool) -> Self {
        let board = case.board();
        let mut cells = [0; MOST_CELLS];
        cells[..board.cells().len()].copy_from_slice(board.cells());
        let faces =
            std::array::from_fn(|i| model.ask(model::START_FACE.at(i)).unwrap_or_else(waiting_for));
        let outside = BTreeMap::new();
        let bottom = Face::Bottom as usize;
        let state = State { spot: (0, 0), cells, outside, faces, bottom, stopped: false };
        Self {
            model,
            case,
            blind,
            rows: board.rows() as i32,
            cols: board.cols() as i32,
            state,
            done: 0,
        }
    }

    pub fn run(&mut self, print: &mut impl Print) -> Result<(), Halt> {
        self.begin(print)?;
        while self.done < self.case.commands().len() {
            self.step(print)?;
        }
        Ok(())
    }

    pub fn begin(&mut self, print: &mut impl Print) -> Result<(), Halt> {
        self.state.spot = self.start()?;
        if self.model.ask(model::READING)? == Reading::CrashesOnSeveral
            && self.case.commands().len() > 1
        {
            return Err(Halt::Crash);
        }
        if self.model.ask(model::WHEN)? == When::AlsoAtStart {
            print(self.shown()?)?;
        }
        Ok(())
    }

    /// Carries out the next command, and after the last one, the end of the program.
    #[inline]
    pub fn step(&mut self, print: &mut impl Print) -> Result<(), Halt> {
        let commands = self.case.commands();
        let command = commands[self.done];
        self.done += 1;
        let is_last = self.done == commands.len();
        let skipped = match self.model.ask(model::READING)? {
            Reading::SkipsFirst => self.done == 1,
            Reading::SkipsLast => is_last,
            _ => false,
        };
        if !skipped && !self.state.stopped {
            match self.aim(command)? {
                (to, true) => self.moved(command, to, print)?,
                (to, false) => self.blocked(command, to, print)?,
            }
        }
        if is_last && matches!(self.model.ask(model::WHEN)?, When::OnlyAtEnd | When::AlsoAtEnd) {
            print(self.shown()?)?;
        }
        Ok(())
    }

    #[inline]
    fn moved(&mut self, command: Direction, to: Spot, print: &mut impl Print) -> Result<(), Halt> {
        let from = std::mem::replace(&mut self.state.spot, to);
        let place = self.locate(to)?;
        let (found, shown) = if self.blind { (ANY, ANY) } else { self.land(command, from, place)? };
        if self.model.ask(model::FORGETS_MOVE)? {
            self.state.spot = from;
        }
        let silent = match self.model.ask(model::SILENCE)? {
            _ if self.blind => false,
            Silence::Never => false,
            Silence::OnZeroCell => known(found)? == 0,
            Silence::OnOtherCell => known(found)? != 0,
            Silence::OnZeroTop => known(shown)? == 0,
        };
        match self.model.ask(model::WHEN)? {
            When::OnlyAtEnd => Ok(()),
            _ if silent => Ok(()),
            When::Twice => print(known(shown)?).and_then(|()| print(shown)),
            _ => print(known(shown)?),
        }
    }

    fn blocked(
        &mut self,
        command: Direction,
        to: Spot,
        print: &mut impl Print,
    ) -> Result<(), Halt> {
        if !self.blind {
            let effect = self.model.ask(model::BLOCKED_DIE)?;
            if effect == BlockedDie::Wiped {
                self.state.faces = [0; 6];
            }
            if matches!(effect, BlockedDie::Rolls | BlockedDie::RollsAndCopies) {
                self.roll(command, 0)?;
            }
            if matches!(effect, BlockedDie::Copies | BlockedDie::RollsAndCopies) {
                let place = self.locate(self.state.spot)?;
                self.exchange(place, self.state.spot)?;
            }
        }
        match self.model.ask(model::BLOCKED_FLOW)? {
            Flow::Stays => {}
            Flow::MovesAnyway => self.state.spot = to,
            Flow::Stops => self.state.stopped = true,
        }
        match self.model.ask(model::BLOCKED_PRINT)? {
            BlockedPrint::Nothing => Ok(()),
            BlockedPrint::AsUsual => print(self.shown()?),
            BlockedPrint::Zero => print(0),
            BlockedPrint::MinusOne => print(MINUS_ONE),
            BlockedPrint::Text => print(TEXT),
        }
    }
}

impl State {
    /// Hashes all that decides the future, given the case's number of cells.
    pub fn hash_into(&self, cells: usize, hasher: &mut impl std::hash::Hasher) {
        use std::hash::Hash;
        (self.spot, &self.outside, self.bottom as u8, self.stopped).hash(hasher);
        hasher.write(&self.faces);
        hasher.write(&self.cells[..cells]);
    }
}
