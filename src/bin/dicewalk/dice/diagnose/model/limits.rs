//! A map has up to 20 rows and 20 columns, and up to 1,000 commands stand on one line.

use dicewalk::Case;

use super::{Group, Halt, Machine, Model, Slots, output};

points! {
    from output::END;
    /// The program crashes if there is more than one command.
    ONE_COMMAND_A_LINE[1]: () = [()];
}

pub(super) const GROUPS: &[Group] =
    &[Group::of_movement(Slots::NONE).switched_by(ONE_COMMAND_A_LINE)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Rows,
    Cols,
    Commands,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Cols, Self::Commands];

    pub fn of(self, case: &Case) -> usize {
        [case.board().rows(), case.board().cols(), case.commands().len()][self as usize]
    }
}

impl Machine<'_> {
    pub(super) fn read_commands(&self) -> Result<(), Halt> {
        let crashes =
            self.model.ask(ONE_COMMAND_A_LINE)?.is_some() && self.case.commands().len() > 1;
        if crashes { Err(Halt::Crash) } else { Ok(()) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    OneCommandALine,
    /// The program fails from this size on. No model covers that, so probing finds it.
    FailsFrom(Size, usize),
}

impl Mistake {
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::OneCommandALine => "commands-share-a-line",
            Self::FailsFrom(Size::Rows, _) => "many-rows",
            Self::FailsFrom(Size::Cols, _) => "many-columns",
            Self::FailsFrom(Size::Commands, _) => "many-commands",
        }
    }
}

pub(super) fn mistakes(model: &Model) -> impl Iterator<Item = Mistake> {
    model.get(ONE_COMMAND_A_LINE).map(|()| Mistake::OneCommandALine).into_iter()
}
