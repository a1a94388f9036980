//! A step in words. The page gets these sentences too, with `{slots}` for their arguments.

use std::fmt::Display;

use dicewalk::{Direction, Exchange, Face, Position, Step};

use super::Locale;
use crate::dice::cases::replay::{Frame, direction_id, face_id};

messages! {
    start_heading() => "Start", "시작";
    legend() =>
        "North is up, [ ] is the cell under the die, and * marks what the copy changed.",
        "위쪽이 북쪽이고, [ ]는 주사위가 놓인 칸, *는 복사로 바뀐 값입니다.";
    step_heading(number: usize, total: usize, code: u8, way: &str) =>
        "Step {number} of {total}: command {code} ({way})",
        "{number}/{total}단계: 명령 {code}({way})";
    starts_at(row: impl Display, col: impl Display) =>
        "The die starts at row {row}, column {col}, with 0 on every face.",
        "주사위는 {row}행 {col}열에서 시작하고, 여섯 면은 모두 0입니다.";
    ignored(way: &str) =>
        "Ignored: {way} of here is off the map. No roll, no copy, no output.",
        "{way}은 지도 밖이라 명령을 무시합니다. 굴리지도, 복사하지도, 출력하지도 않습니다.";
    rolled_and_took(way: &str, row: impl Display, col: impl Display, value: impl Display, top: impl Display) =>
        "Rolled {way} to row {row}, column {col}. The bottom face takes {value} and the cell becomes 0. Top: {top}.",
        "{way}으로 굴러 {row}행 {col}열에 왔습니다. 칸의 값({value})이 밑면으로 옮겨 가고 칸은 0이 됩니다. 윗면은 {top}입니다.";
    rolled_and_put(way: &str, row: impl Display, col: impl Display, value: impl Display, top: impl Display) =>
        "Rolled {way} to row {row}, column {col}. The cell was 0, so it gets a copy of the bottom face, {value}. Top: {top}.",
        "{way}으로 굴러 {row}행 {col}열에 왔습니다. 칸이 0이라 밑면의 값({value})이 칸에 복사됩니다. 윗면은 {top}입니다.";
    cell_at(row: impl Display, col: impl Display) => "cell ({row}, {col})", "칸 ({row}, {col})";
    before() => "before", "굴리기 전";
    comes_from() => "comes from", "가져올 면";
    after_the_roll() => "after roll", "굴린 뒤";
    after_the_copy() => "after copy", "복사한 뒤";
    values_by_label() => "values", "번호별 값";
    no_such_step(first: usize, total: usize) =>
        "there is no step {first}; this case has {total}",
        "{first}단계는 없습니다. 이 입력은 {total}단계까지입니다";
    too_large_to_view(cells: usize, commands: usize) =>
        "A page holds up to {cells} cells and {commands} commands. For more, use `dicewalk trace --steps A..B`.",
        "페이지에는 칸 {cells}개, 명령 {commands}개까지 담을 수 있습니다. 더 큰 입력은 `dicewalk trace --steps A..B`로 보세요.";
    wrote_page(path: &str) => "Wrote the page {path}", "페이지를 만들었습니다: {path}";
    cannot_open_browser() =>
        "No browser could be started. Open the page yourself.",
        "브라우저를 열지 못했습니다. 페이지를 직접 열어 주세요.";
}

impl Locale {
    pub fn step_in_words(self, frame: &Frame) -> String {
        let (way, Position { row, col }) = (self.direction(frame.command), frame.after.position);
        match frame.step {
            Step::Ignored => self.ignored(&way),
            Step::Moved { exchange: Exchange::ToCell(value), top, .. } => {
                self.rolled_and_put(&way, row, col, value, top)
            }
            Step::Moved { exchange: Exchange::ToDie(value), top, .. } => {
                self.rolled_and_took(&way, row, col, value, top)
            }
        }
    }

    pub fn direction(self, direction: Direction) -> String {
        match self {
            Self::En => direction_id(direction),
            Self::Ko => ["동쪽", "서쪽", "북쪽", "남쪽"][direction as usize],
        }
        .to_owned()
    }

    /// The code and the direction, as in `4 south`.
    pub fn command(self, command: Direction) -> String {
        format!("{} {}", command.code(), self.direction(command))
    }

    /// A learner's code may name the four sides in any way, so each of them is just called a side.
    pub fn your_face(self, face: Face) -> String {
        match face {
            Face::Top | Face::Bottom => self.face(face),
            Face::North | Face::South | Face::East | Face::West => say!(self, "side", "옆면"),
        }
    }

    /// The face with its article, as in `the top face` or `a side face`.
    pub(super) fn a_face(self, face: Face) -> String {
        let (article, name) = (if face > Face::Bottom { "a" } else { "the" }, self.your_face(face));
        match self {
            Self::En => format!("{article} {name} face"),
            Self::Ko => name,
        }
    }

    pub fn face(self, face: Face) -> String {
        match self {
            Self::En => face_id(face),
            Self::Ko => ["윗면", "밑면", "북쪽면", "남쪽면", "동쪽면", "서쪽면"][face as usize],
        }
        .to_owned()
    }
}
