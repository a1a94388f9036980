use dicewalk::{Board, Exchange, Step};
use serde::Serialize;

use crate::dice::cases::replay::{Frame, direction_id, label_array};

#[derive(Serialize)]
struct Line {
    step: usize,
    command: &'static str,
    moved: bool,
    row: usize,
    col: usize,
    faces: Faces,
    output: Option<u8>,
    cell: u8,
    copied: Option<&'static str>,
    labels: [u8; 5],
}

#[derive(Serialize)]
struct Faces {
    top: u8,
    bottom: u8,
    north: u8,
    south: u8,
    east: u8,
    west: u8,
}

pub fn json_line(frame: &Frame, board: &Board) -> String {
    let after = frame.after;
    let [top, bottom, north, south, east, west] = after.die.values();
    crate::show::json_line(&Line {
        step: frame.number,
        command: direction_id(frame.command),
        moved: frame.step != Step::Ignored,
        row: after.position.row,
        col: after.position.col,
        faces: Faces { top, bottom, north, south, east, west },
        output: frame.step.output(),
        cell: board[after.position],
        copied: match frame.step {
            Step::Ignored => None,
            Step::Moved { exchange: Exchange::ToCell(_), .. } => Some("to-cell"),
            Step::Moved { exchange: Exchange::ToDie(_), .. } => Some("to-die"),
        },
        labels: label_array(after.orientation),
    })
}
