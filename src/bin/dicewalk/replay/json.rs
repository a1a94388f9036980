use dicewalk::{Board, Exchange, Face, Step};
use serde_json::{Value, json};

use super::{Frame, direction_id, face_id, label_array};

pub fn json_line(frame: &Frame, board: &Board) -> String {
    let after = frame.after;
    let copied = match frame.step {
        Step::Ignored => None,
        Step::Moved { exchange: Exchange::ToCell(_), .. } => Some("to-cell"),
        Step::Moved { exchange: Exchange::ToDie(_), .. } => Some("to-die"),
    };
    let line = json!({
        "step": frame.number,
        "command": direction_id(frame.command),
        "moved": frame.step != Step::Ignored,
        "row": after.position.row,
        "col": after.position.col,
        "faces": Value::from_iter(Face::ALL.map(|face| (face_id(face), after.die[face]))),
        "output": frame.step.output(),
        "cell": board[after.position],
        "copied": copied,
        "labels": label_array(after.orientation),
    });
    format!("{line}\n")
}
