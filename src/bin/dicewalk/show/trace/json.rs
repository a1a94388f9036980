use dicewalk::{Board, Die, Exchange, Face, Step};
use serde::{Serialize, Serializer};

use crate::dice::cases::replay::{Frame, direction_id, face_id, label_array};

#[derive(Serialize)]
struct Line {
    step: usize,
    command: &'static str,
    moved: bool,
    row: usize,
    col: usize,
    #[serde(serialize_with = "by_face")]
    faces: Die,
    output: Option<u8>,
    cell: u8,
    copied: Option<&'static str>,
    labels: [u8; 5],
}

fn by_face<S: Serializer>(die: &Die, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(Face::ALL.map(|face| (face_id(face), die[face])))
}

pub fn json_line(frame: &Frame, board: &Board) -> String {
    let after = frame.after;
    crate::show::json_line(&Line {
        step: frame.number,
        command: direction_id(frame.command),
        moved: frame.step != Step::Ignored,
        row: after.position.row,
        col: after.position.col,
        faces: after.die,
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
