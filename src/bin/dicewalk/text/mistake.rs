//! Each mistake in plain words.
//!
//! A behaviour completes "Your program behaves as if ..." in English, and is a sentence in Korean.

use dicewalk::Face;

use super::Locale;
use super::phrase::list;
use crate::diagnose::Mistake;
use crate::diagnose::model::{BlockedDie, BlockedPrint, Clear, Coordinate, Flow};
use crate::diagnose::model::{Reading, Shown, Silence, WallTest, When};

impl Locale {
    pub fn behaviour(self, mistake: &Mistake) -> String {
        match mistake {
            Mistake::StartsAt(Coordinate::Other, Coordinate::Other) => say!(
                self,
                "it takes x as the column and y as the row at the start",
                "시작 위치의 x를 열로, y를 행으로 읽습니다"
            ),
            Mistake::StartsAt(row, col)
                if row == col && matches!(row, Coordinate::FirstZero | Coordinate::LastZero) =>
            {
                let which = self.which_zero(*row);
                say!(
                    self,
                    "it starts on the map's {which} cell that is 0, not at x, y",
                    "x, y가 아니라 지도에서 값이 0인 {which} 칸에서 시작합니다"
                )
            }
            Mistake::StartsAt(row, col) => {
                let (row, col) = (
                    self.coordinate(*row, ["x", "y", "N"]),
                    self.coordinate(*col, ["y", "x", "M"]),
                );
                say!(
                    self,
                    "it starts at ({row}, {col}), not at (x, y)",
                    "(x, y)가 아니라 ({row}, {col})에서 시작합니다"
                )
            }
            Mistake::StartFaces(values) => {
                let faces = list(
                    Face::ALL.map(|face| format!("{} {}", self.face(face), values[face as usize])),
                );
                say!(
                    self,
                    "its faces do not all start at 0 ({faces})",
                    "처음 값이 0이 아닌 면이 있습니다({faces})"
                )
            }
            Mistake::Moves(moves) => {
                let moves = moves.iter().map(|&(command, offset)| self.wrong_move(command, offset));
                Vec::from_iter(moves).join(if self == Self::Ko { ". " } else { "; " })
            }
            Mistake::CrashesOn(command) => {
                let (code, way) = (command.code(), self.direction(*command));
                say!(
                    self,
                    "it crashes on command {code} ({way})",
                    "{code}번 명령({way})에서 비정상 종료합니다"
                )
            }
            Mistake::Reading(Reading::CrashesOnSeveral) => say!(
                self,
                "it crashes whenever more than one command stands on the line",
                "한 줄에 명령이 두 개 이상 있으면 비정상 종료합니다"
            ),
            Mistake::Reading(Reading::SkipsFirst) => {
                say!(self, "it skips the first command", "첫 명령을 건너뜁니다")
            }
            Mistake::Reading(_) => {
                say!(self, "it skips the last command", "마지막 명령을 처리하지 않습니다")
            }
            Mistake::Walls(sides, wall) => self.wrong_walls(sides, *wall),
            Mistake::WallTest(WallTest::Inverted) => say!(
                self,
                "its bounds test is inverted: it ignores the moves that stay on the map",
                "범위 검사가 반대여서, 지도 안으로 가는 명령을 무시합니다"
            ),
            Mistake::WallTest(WallTest::WrapsAround) => say!(
                self,
                "the die comes back in on the far side when it meets a wall",
                "벽을 만나면 주사위가 반대편으로 넘어갑니다"
            ),
            Mistake::WallTest(_) => say!(
                self,
                "its bounds test looks at where the die is, not at where it is going",
                "다음 칸이 아니라 지금 있는 칸으로 범위를 검사합니다"
            ),
            Mistake::BlockedFlow(Flow::Stops) => say!(
                self,
                "it stops altogether at the first ignored command",
                "지도 밖으로 나가는 명령을 만나면 남은 명령을 처리하지 않고 끝냅니다"
            ),
            Mistake::BlockedFlow(_) => say!(
                self,
                "an ignored command still changes the position",
                "지도 밖으로 나가는 명령에서도 위치가 바뀝니다"
            ),
            Mistake::BlockedPrint(BlockedPrint::Zero) => {
                say!(
                    self,
                    "it prints 0 for an ignored command",
                    "지도 밖으로 나가는 명령에서 0을 출력합니다"
                )
            }
            Mistake::BlockedPrint(BlockedPrint::MinusOne) => {
                say!(
                    self,
                    "it prints -1 for an ignored command",
                    "지도 밖으로 나가는 명령에서 -1을 출력합니다"
                )
            }
            Mistake::BlockedPrint(_) => say!(
                self,
                "it prints a line for an ignored command too",
                "지도 밖으로 나가는 명령에서도 한 줄을 출력합니다"
            ),
            Mistake::BlockedDie(BlockedDie::Wiped) => say!(
                self,
                "an ignored command sets every face to 0",
                "지도 밖으로 나가는 명령에서 주사위의 모든 면이 0이 됩니다"
            ),
            Mistake::BlockedDie(BlockedDie::Rolls) => say!(
                self,
                "an ignored command still rolls the die",
                "지도 밖으로 나가는 명령에서도 주사위를 굴립니다"
            ),
            Mistake::BlockedDie(BlockedDie::Copies) => say!(
                self,
                "an ignored command still copies between die and cell",
                "지도 밖으로 나가는 명령에서도 칸과 값을 주고받습니다"
            ),
            Mistake::BlockedDie(_) => say!(
                self,
                "an ignored command still rolls the die and copies",
                "지도 밖으로 나가는 명령에서도 주사위를 굴리고 값을 복사합니다"
            ),
            Mistake::Roll(direction, branch, table) => self.wrong_roll(*direction, *branch, table),
            Mistake::RollsAlike(one, other) => {
                let (one, other) = (self.direction(*one), self.direction(*other));
                say!(
                    self,
                    "rolling {one} turns the die just as rolling {other} does: the top face goes {other}, and should go {one}",
                    "{one}으로 굴릴 때도 {other}으로 굴릴 때처럼 돌립니다. 윗면이 {one}으로 가야 하는데 {other}으로 갑니다"
                )
            }
            Mistake::NoRoll(direction, branch) => {
                let roll = self.rolling(*direction, *branch);
                say!(
                    self,
                    "the faces stay where they are when {roll}",
                    "{roll} 면이 바뀌지 않습니다"
                )
            }
            Mistake::OneFace => say!(
                self,
                "it remembers only one face, and looks the next up from that face and the direction alone",
                "한 면만 기억해 두고, 그 면과 방향만으로 다음 면을 정합니다"
            ),
            Mistake::Put(put) => self.wrong_put(*put),
            Mistake::OnlyZeros => say!(
                self,
                "no cell's value ever reaches the top face: it prints nothing but 0",
                "칸의 값이 윗면까지 올라오지 않아 0만 출력합니다"
            ),
            Mistake::PrintsLabel => say!(
                self,
                "it prints a face's number, not the value on that face",
                "면에 적힌 값이 아니라 면의 번호를 출력합니다"
            ),
            Mistake::CommandOffByOne => say!(
                self,
                "each command moves as the next one should: 1 goes west, 2 north and 3 south",
                "명령이 하나씩 밀려서 1번은 서쪽, 2번은 북쪽, 3번은 남쪽으로 이동합니다"
            ),
            Mistake::ForgetsMove => say!(
                self,
                "it never updates the die's position",
                "이동한 뒤 주사위의 위치를 갱신하지 않습니다"
            ),
            Mistake::RollsMixedUp(given) => self.mixed_up_rolls(given),
            Mistake::Take(face) => {
                let face = self.face(*face);
                say!(
                    self,
                    "a cell's value goes to the {face} face, not the bottom",
                    "칸의 값을 밑면이 아니라 {face}에 복사합니다"
                )
            }
            Mistake::Clear(Clear::Swaps) => say!(
                self,
                "a cell gets the old bottom value where it should become 0",
                "칸을 0으로 만들지 않고 밑면의 값과 맞바꿉니다"
            ),
            Mistake::Clear(Clear::OldCell) => say!(
                self,
                "it sets the cell it left to 0, not the cell it copied",
                "값을 가져온 칸이 아니라 떠나온 칸을 0으로 만듭니다"
            ),
            Mistake::Clear(_) => say!(
                self,
                "it never sets a cell to 0 after copying it to the die",
                "칸의 값을 주사위에 복사한 뒤 칸을 0으로 만들지 않습니다"
            ),
            Mistake::Copy(copying) => self.wrong_copy(*copying),
            Mistake::Transposed => say!(
                self,
                "it looks cells up with row and column swapped",
                "지도의 칸을 찾을 때 행과 열을 바꿔 씁니다"
            ),
            Mistake::Shown(Shown::Side(face)) => {
                let face = self.face(*face);
                say!(
                    self,
                    "it prints the {face} face, not the top",
                    "윗면이 아니라 {face}을 출력합니다"
                )
            }
            Mistake::Shown(Shown::OldTop) => say!(
                self,
                "it prints the top face before the roll",
                "굴리기 전의 윗면을 출력합니다"
            ),
            Mistake::Shown(Shown::Cell) => say!(
                self,
                "it prints the cell, not the top face",
                "윗면이 아니라 칸의 값을 출력합니다"
            ),
            Mistake::Shown(Shown::BottomBeforeCopy) => say!(
                self,
                "it prints the bottom face as it was before the copy",
                "윗면이 아니라 복사하기 전의 밑면을 출력합니다"
            ),
            Mistake::When(When::OnlyAtEnd) => say!(
                self,
                "it prints once at the end, not after each move",
                "이동할 때마다 출력하지 않고 마지막에 한 번만 출력합니다"
            ),
            Mistake::When(When::AlsoAtStart) => say!(
                self,
                "it prints once before the first command",
                "첫 명령 전에 한 번 더 출력합니다"
            ),
            Mistake::When(When::AlsoAtEnd) => say!(
                self,
                "it prints once more after the last command",
                "마지막 명령 뒤에 한 번 더 출력합니다"
            ),
            Mistake::When(_) => {
                say!(self, "it prints twice for each move", "이동할 때마다 두 번 출력합니다")
            }
            Mistake::Silence(Silence::OnZeroCell) => say!(
                self,
                "it prints nothing after landing on a cell that is 0",
                "0인 칸에 도착하면 출력하지 않습니다"
            ),
            Mistake::Silence(Silence::OnOtherCell) => say!(
                self,
                "it prints only after landing on a cell that is 0",
                "0인 칸에 도착했을 때만 출력합니다"
            ),
            Mistake::Silence(_) => say!(
                self,
                "it prints nothing when the top face is 0",
                "윗면이 0이면 출력하지 않습니다"
            ),
            Mistake::FailsFrom(size, threshold) => {
                let (works, fails) =
                    (self.size(*size, threshold - 1), self.size(*size, *threshold));
                say!(
                    self,
                    "it has a size limit: it works with {works}, and fails from {fails}",
                    "{works}까지는 맞지만 {fails}부터 틀립니다"
                )
            }
        }
    }
}
