//! The right die and a model's die, step by step on one case.

use dicewalk::{Case, Face};

use super::machine::{ANY, Halt, Machine, Spot, Value};
use super::model::{self, Model};

/// The state after a step; step 0 is the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub spot: Spot,
    /// [`ANY`] for a face that the model does not follow.
    pub faces: [Value; 6],
    pub cells: Vec<Value>,
    /// The cell under the die, or [`ANY`] off the map.
    pub cell: Value,
    pub printed: Vec<Value>,
    pub crashed: bool,
}

/// What is the first thing to go wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Position,
    /// The cell of this index.
    Cell(usize),
    Face(Face),
    /// The state is right, and yet the output is not.
    Output,
}

pub struct Comparison {
    pub right: Vec<Snapshot>,
    /// Ends early at a crash, or where the model no longer says.
    pub yours: Vec<Snapshot>,
    pub wrong_step: usize,
    pub slip: Slip,
    /// The step at which the output gives the slip away.
    pub shown_step: usize,
}

impl Comparison {
    /// `None` if the model is not certain to print anything wrong.
    pub fn new(model: &Model, case: &Case) -> Option<Self> {
        let (right, yours) = (snapshots(&Model::RIGHT, case), snapshots(model, case));
        let pairs = || right.iter().zip(&yours);
        let (wrong_step, slip) = pairs()
            .enumerate()
            .find_map(|(step, (right, yours))| Some((step, slip(right, yours)?)))?;
        let shown_step = pairs().position(|(right, yours)| prints_differently(right, yours))?;
        Some(Self { right, yours, wrong_step, slip, shown_step })
    }
}

fn differs(right: Value, yours: Value) -> bool {
    right != yours && yours != ANY
}

fn prints_differently(right: &Snapshot, yours: &Snapshot) -> bool {
    let clash =
        right.printed.iter().zip(&yours.printed).any(|(&right, &yours)| differs(right, yours));
    yours.crashed || right.printed.len() != yours.printed.len() || clash
}

fn slip(right: &Snapshot, yours: &Snapshot) -> Option<Slip> {
    let face = Face::ALL
        .into_iter()
        .find(|&face| differs(right.faces[face as usize], yours.faces[face as usize]));
    let cell =
        right.cells.iter().zip(&yours.cells).position(|(&right, &yours)| differs(right, yours));
    match (face, cell) {
        _ if yours.crashed => Some(Slip::Output),
        _ if right.spot != yours.spot => Some(Slip::Position),
        (Some(face), _) => Some(Slip::Face(face)),
        (_, Some(cell)) => Some(Slip::Cell(cell)),
        _ => prints_differently(right, yours).then_some(Slip::Output),
    }
}

fn snapshots(model: &Model, case: &Case) -> Vec<Snapshot> {
    let (rows, cols) = (case.board().rows() as i32, case.board().cols() as i32);
    let mut machine = Machine::new(model, case, false);
    let mut all: Vec<Snapshot> = Vec::new();
    let mut ending = Ok(());
    while all.len() <= case.commands().len() && ending.is_ok() {
        let mut printed = Vec::new();
        let mut print = |value| {
            printed.push(value);
            Ok(())
        };
        ending = if all.is_empty() { machine.begin(&mut print) } else { machine.step(&mut print) };
        let lost = ending == Err(Halt::Lost);
        printed.extend(lost.then_some(ANY));
        let state = &machine.state;
        let follows = |face| {
            !lost && (!model.get(model::ONE_FACE) || matches!(face, Face::Top | Face::Bottom))
        };
        let (row, col) = state.spot;
        let on_map = (0..rows).contains(&row) && (0..cols).contains(&col);
        all.push(Snapshot {
            spot: state.spot,
            faces: Face::ALL.map(|face| if follows(face) { machine.face(face) } else { ANY }),
            cells: state.cells[..(rows * cols) as usize].to_vec(),
            cell: if on_map { state.cells[(row * cols + col) as usize] } else { ANY },
            printed,
            crashed: ending == Err(Halt::Crash),
        });
    }
    all
}
