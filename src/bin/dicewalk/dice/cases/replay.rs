//! Plays a case one command at a time, and records the state that each solving method would hold.

use dicewalk::{Case, Die, Direction, Face, Game, Orientation, Position, Step};

/// One command, with the die before and after it.
#[derive(Clone, Copy)]
pub struct Frame {
    /// Commands are numbered from 1.
    pub number: usize,
    pub command: Direction,
    pub step: Step,
    pub before: Pose,
    pub after: Pose,
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Position,
    pub die: Die,
    pub orientation: Orientation,
}

/// Iterates over a case's frames. `game` holds the state after the frame last returned.
pub struct Replay<'a> {
    pub game: Game,
    commands: &'a [Direction],
    done: usize,
    orientation: Orientation,
}

impl<'a> Replay<'a> {
    pub fn new(case: &'a Case) -> Self {
        Self {
            game: case.game(),
            commands: case.commands(),
            done: 0,
            orientation: Orientation::START,
        }
    }

    fn pose(&self) -> Pose {
        Pose { position: self.game.position(), die: self.game.die(), orientation: self.orientation }
    }
}

impl Iterator for Replay<'_> {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        let (command, before) = (*self.commands.get(self.done)?, self.pose());
        let step = self.game.step(command);
        if step != Step::Ignored {
            self.orientation = self.orientation.rolled(command);
        }
        self.done += 1;
        Some(Frame { number: self.done, command, step, before, after: self.pose() })
    }
}

/// This id appears in the JSON output, so it must not change.
pub fn direction_id(direction: Direction) -> &'static str {
    ["east", "west", "north", "south"][direction as usize]
}

/// This id appears in the JSON output, so it must not change.
pub fn face_id(face: Face) -> &'static str {
    ["top", "bottom", "north", "south", "east", "west"][face as usize]
}

/// Gives, for each face, the face whose value a roll moves there.
pub fn sources(direction: Direction) -> [Face; 6] {
    Face::ALL.map(|face| face.after(direction.opposite()))
}

/// Method 2's array: the top's label, and then the label that each command would bring to the top.
pub fn label_array(orientation: Orientation) -> [u8; 5] {
    let [east, west, north, south] =
        Direction::ALL.map(|way| orientation.rolled(way).label(Face::Top));
    [orientation.label(Face::Top), east, west, north, south]
}
