//! Each mistake in plain words, and where to look for it.
//!
//! A behaviour completes "Your program behaves as if ..." in English, and is a sentence in Korean.

use dicewalk::{Direction, Face};

use super::Lang;
use crate::diagnose::model::{BlockedDie, BlockedPrint, Branch, Clear, Coordinate, Copying, Flow};
use crate::diagnose::model::{Put, Reading, Shown, Silence, Wall, WallTest, When};
use crate::diagnose::{Mistake, Size};
use crate::replay::sources;

impl Lang {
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

    pub fn where_to_look(self, mistake: &Mistake) -> String {
        match mistake {
            Mistake::StartsAt(..) => say!(
                self,
                "where x and y are read, and any loop that reuses those names. x is the row and y the column, both from 0",
                "x, y를 읽는 곳, 그리고 x, y를 변수로 다시 쓰는 반복문. x는 행, y는 열이고 0부터 셉니다"
            ),
            Mistake::StartFaces(_) => say!(
                self,
                "where the die is created. The 1 to 6 in the statement name the faces; they are not values",
                "주사위를 초기화하는 곳. 문제 그림의 1~6은 면의 번호이지 값이 아닙니다"
            ),
            Mistake::Moves(_) => say!(
                self,
                "the dx and dy tables. 1 is column + 1, 2 is column - 1, 3 is row - 1 and 4 is row + 1",
                "dx, dy 배열. 1은 열 + 1, 2는 열 - 1, 3은 행 - 1, 4는 행 + 1입니다"
            ),
            Mistake::CrashesOn(_) | Mistake::CommandOffByOne => say!(
                self,
                "the tables indexed by the command. Commands are 1 to 4, but a table of four is indexed 0 to 3",
                "명령을 인덱스로 쓰는 배열. 명령은 1~4인데 길이가 4인 배열의 인덱스는 0~3입니다"
            ),
            Mistake::Reading(Reading::CrashesOnSeveral) => say!(
                self,
                "where the commands are read. All K come on one line",
                "명령을 읽는 곳. 명령 K개는 한 줄에 모두 들어옵니다"
            ),
            Mistake::Reading(_) => {
                say!(self, "the bounds of the loop over the commands", "명령을 도는 반복문의 범위")
            }
            Mistake::Walls(..) | Mistake::WallTest(_) => say!(
                self,
                "the bounds test. The next cell needs 0 <= row < N and 0 <= column < M",
                "범위 검사. 다음 칸은 0 <= 행 < N, 0 <= 열 < M이어야 합니다"
            ),
            Mistake::BlockedFlow(_) | Mistake::BlockedPrint(_) | Mistake::BlockedDie(_) => say!(
                self,
                "what runs when the bounds test fails. Test first, then go on to the next command with nothing changed or printed",
                "범위를 벗어났을 때 실행되는 코드. 검사를 가장 먼저 하고, 아무것도 바꾸거나 출력하지 말고 다음 명령으로 넘어가세요"
            ),
            Mistake::Roll(direction, ..) | Mistake::NoRoll(direction, _) => {
                let (code, way) = (direction.code(), self.direction(*direction));
                say!(
                    self,
                    "the roll for command {code} ({way}). Read every old value before you overwrite it",
                    "{code}번 명령({way})에서 주사위를 굴리는 코드. 값을 덮어쓰기 전에 기존 값을 모두 따로 담아 두세요"
                )
            }
            Mistake::RollsAlike(one, other) => {
                let (one, other) = (one.code().min(other.code()), one.code().max(other.code()));
                say!(
                    self,
                    "the rolls for commands {one} and {other}. Either of them may be the wrong one",
                    "{one}번과 {other}번 명령에서 주사위를 굴리는 코드. 둘 중 어느 쪽이든 틀렸을 수 있습니다"
                )
            }
            Mistake::OneFace => say!(
                self,
                "how the die is stored. With the same face on top it can lie four ways, so keep the sides too",
                "주사위를 저장하는 방식. 윗면이 같아도 놓인 방향은 네 가지이므로 옆면도 함께 기억해야 합니다"
            ),
            Mistake::ForgetsMove => say!(
                self,
                "the end of a move, where the new row and column must be stored",
                "이동을 마친 뒤 새 행과 열을 저장하는 곳"
            ),
            Mistake::RollsMixedUp(_) => say!(
                self,
                "how the command picks its roll: an index off by one, a number compared with a string, = for ==, or a missing else",
                "명령에 따라 굴리는 방향을 고르는 곳. 인덱스가 하나 밀렸거나, 수와 문자열을 비교했거나, == 대신 =를 썼거나, else가 빠졌을 수 있습니다"
            ),
            Mistake::OnlyZeros => say!(
                self,
                "the copy and the roll, since these all print the same: the bottom never takes the value, the cell is cleared before it is read, the two branches are swapped, the roll's result is thrown away, the die is reset for each command",
                "복사와 굴리기 모두. 밑면에 값을 넣지 않거나, 칸을 읽기 전에 지우거나, 두 분기가 바뀌었거나, 굴린 결과를 버리거나, 명령마다 주사위를 초기화하면 모두 같은 출력이 나옵니다"
            ),
            Mistake::PrintsLabel => say!(
                self,
                "the print, and where the die is created. The 1 to 6 name the faces; the values start at 0 and come from the cells",
                "출력하는 곳과 주사위를 초기화하는 곳. 1~6은 면의 번호이고, 값은 0에서 시작해 칸에서 가져옵니다"
            ),
            Mistake::Put(_) => say!(
                self,
                "the branch for a cell that is 0. Only one of the two branches may run",
                "칸이 0일 때의 분기. 두 분기가 if와 else로 묶여 있는지도 보세요"
            ),
            Mistake::Take(_) | Mistake::Clear(_) => say!(
                self,
                "the branch for a cell that is not 0. Only one of the two branches may run",
                "칸이 0이 아닐 때의 분기. 두 분기가 if와 else로 묶여 있는지도 보세요"
            ),
            Mistake::Copy(_) | Mistake::Transposed => say!(
                self,
                "the copy. It comes after the move and the roll, between the bottom face and map[row][column]",
                "값을 복사하는 곳. 이동하고 굴린 다음, 밑면과 지도[행][열] 사이에서 복사합니다"
            ),
            Mistake::Shown(_) | Mistake::When(_) | Mistake::Silence(_) => say!(
                self,
                "the print. It comes last in every move, and shows the face opposite the one that copies",
                "출력하는 곳. 이동할 때마다 맨 마지막에, 값을 복사하는 면의 반대쪽 면을 출력합니다"
            ),
            Mistake::FailsFrom(Size::Commands, _) => say!(
                self,
                "the array or the counter for the commands. K goes up to 1,000",
                "명령을 담는 배열과 개수를 세는 변수. K는 최대 1,000입니다"
            ),
            Mistake::FailsFrom(..) => say!(
                self,
                "the size of the map's array. N and M go up to 20",
                "지도 배열의 크기. N과 M은 최대 20입니다"
            ),
        }
    }

    pub(super) fn size(self, size: Size, count: usize) -> String {
        match size {
            Size::Rows => say!(self, "{count} rows", "{count}행"),
            Size::Cols => say!(self, "{count} columns", "{count}열"),
            Size::Commands => say!(self, "{count} commands", "명령 {count}개"),
        }
    }

    fn which_zero(self, coordinate: Coordinate) -> String {
        match coordinate {
            Coordinate::FirstZero => say!(self, "first", "첫"),
            _ => say!(self, "last", "마지막"),
        }
    }

    fn coordinate(self, coordinate: Coordinate, [own, other, length]: [&str; 3]) -> String {
        match coordinate {
            Coordinate::Given => own.to_owned(),
            Coordinate::Other => other.to_owned(),
            Coordinate::Zero => "0".to_owned(),
            Coordinate::One => "1".to_owned(),
            Coordinate::Last => format!("{length} - 1"),
            Coordinate::PastLast => length.to_owned(),
            Coordinate::Middle => format!("{length} / 2"),
            Coordinate::OneLess => format!("{own} - 1"),
            Coordinate::OneMore => format!("{own} + 1"),
            Coordinate::Mirrored => format!("{length} - 1 - {own}"),
            Coordinate::FirstZero | Coordinate::LastZero => {
                let which = self.which_zero(coordinate);
                say!(self, "that of the {which} cell that is 0", "값이 0인 {which} 칸의 좌표")
            }
        }
    }

    fn wrong_move(self, command: Direction, (down, right): (i8, i8)) -> String {
        let (code, meant) = (command.code(), self.direction(command));
        let way =
            Direction::ALL.into_iter().find(|way| way.offset() == (down.into(), right.into()));
        match way.map(|way| self.direction(way)) {
            Some(way) => say!(
                self,
                "command {code} moves {way}, not {meant}",
                "{code}번 명령에서 {meant}이 아니라 {way}으로 이동합니다"
            ),
            None if (down, right) == (0, 0) => say!(
                self,
                "command {code} ({meant}) does not move the die",
                "{code}번 명령({meant})에서 위치가 바뀌지 않습니다"
            ),
            None => say!(
                self,
                "command {code} ({meant}) changes the row by {down} and the column by {right}",
                "{code}번 명령({meant})에서 행은 {down}만큼, 열은 {right}만큼 바뀝니다"
            ),
        }
    }

    fn wrong_walls(self, sides: &[Direction], wall: Wall) -> String {
        let limits = list(sides.iter().map(|side| match side {
            Direction::East => say!(self, "the column by N", "열을 N과"),
            _ => say!(self, "the row by M", "행을 M과"),
        }));
        let sides = list(sides.iter().map(|&side| self.direction(side)));
        match wall {
            Wall::Own(1..) => say!(
                self,
                "it lets the die go one cell off the map ({sides})",
                "{sides} 끝에서 지도 밖으로 한 칸 더 나갑니다"
            ),
            Wall::Own(_) => say!(
                self,
                "it stops the die one cell short of the edge ({sides})",
                "{sides} 맨 끝 줄에는 들어가지 못합니다"
            ),
            Wall::OtherSide(0) => say!(
                self,
                "it mixes up N and M, and bounds {limits}",
                "N과 M을 혼동해 {limits} 비교합니다"
            ),
            Wall::OtherSide(_) => say!(
                self,
                "it mixes up N and M, bounds {limits}, and is off by one as well",
                "N과 M을 혼동해 {limits} 비교하고, 경계도 한 칸 어긋납니다"
            ),
            Wall::After(cells) => say!(
                self,
                "the wall ({sides}) always stands after {cells} cells, whatever the map's size",
                "지도 크기와 상관없이 항상 {cells}칸까지만 있는 것처럼 {sides} 범위를 검사합니다"
            ),
            Wall::Missing => say!(
                self,
                "nothing stops the die at the edge of the map ({sides})",
                "{sides} 끝에서 범위를 검사하지 않습니다"
            ),
        }
    }

    /// Says only what holds however the learner has named the sides.
    fn mixed_up_rolls(self, given: &[Direction; 4]) -> String {
        if given.iter().all(|&way| way == given[0]) {
            return say!(
                self,
                "every command turns the die the same way",
                "모든 명령에서 주사위를 같은 방향으로 돌립니다"
            );
        }
        let pairs = (0..4).flat_map(|i| (i + 1..4).map(move |j| (i, j)));
        let slips = list(pairs.filter_map(|(i, j)| {
            let (one, other) = (i + 1, j + 1);
            if given[i] == given[j] {
                Some(say!(
                    self,
                    "{one} and {other} turn it the same way",
                    "{one}번과 {other}번이 같은 방향"
                ))
            } else {
                let wrongly_opposite = given[i] == given[j].opposite()
                    && Direction::ALL[i] != Direction::ALL[j].opposite();
                wrongly_opposite.then(|| {
                    say!(
                        self,
                        "{one} and {other} undo each other",
                        "{one}번과 {other}번이 서로 반대 방향"
                    )
                })
            }
        }));
        say!(
            self,
            "its rolls belong to the wrong commands ({slips})",
            "명령과 굴리는 방향이 잘못 짝지어져 있습니다({slips})"
        )
    }

    fn rolling(self, direction: Direction, branch: Branch) -> String {
        let way = self.direction(direction);
        match branch {
            Branch::Both => say!(self, "rolling {way}", "{way}으로 굴릴 때"),
            Branch::ZeroCell => {
                say!(self, "rolling {way} onto a cell that is 0", "{way}의 0인 칸으로 굴릴 때")
            }
            Branch::OtherCell => say!(
                self,
                "rolling {way} onto a cell that is not 0",
                "{way}의 0이 아닌 칸으로 굴릴 때"
            ),
        }
    }

    fn wrong_roll(self, direction: Direction, branch: Branch, table: &[Option<Face>; 6]) -> String {
        let faces = Face::ALL.into_iter().zip(table).zip(sources(direction));
        let slips = faces.filter(|&((_, &yours), right)| yours != Some(right)).map(
            |((face, yours), right)| {
                let (face, right) = (self.face(face), self.face(right));
                match yours.map(|yours| self.face(yours)) {
                    Some(yours) => say!(
                        self,
                        "{face} gets the old {yours}, and should get the old {right}",
                        "{face}에 {right}의 값이 와야 하는데 {yours}의 값이 옵니다"
                    ),
                    None => say!(
                        self,
                        "{face} becomes 0, and should get the old {right}",
                        "{face}에 {right}의 값이 와야 하는데 0이 됩니다"
                    ),
                }
            },
        );
        let (roll, slips) = (
            self.rolling(direction, branch),
            Vec::from_iter(slips).join(if self == Self::Ko { ". " } else { "; " }),
        );
        say!(
            self,
            "the faces move wrongly when {roll}: {slips}",
            "{roll} 면이 잘못 바뀝니다. {slips}"
        )
    }

    fn wrong_put(self, put: Put) -> String {
        match put {
            Put::Overwrites => say!(
                self,
                "a cell that is 0 overwrites the bottom face, where it should take its value",
                "0인 칸이 밑면의 값을 받지 않고, 거꾸로 밑면을 0으로 덮어씁니다"
            ),
            Put::AlsoClears => say!(
                self,
                "the bottom face becomes 0 after it is copied to a cell; it should keep its value",
                "밑면의 값을 칸에 복사한 뒤 밑면을 0으로 만듭니다. 밑면은 그대로여야 합니다"
            ),
            Put::IntoOldCell => say!(
                self,
                "it copies the bottom face to the cell it left, not the cell it landed on",
                "밑면의 값을 도착한 칸이 아니라 떠나온 칸에 복사합니다"
            ),
            Put::From(face) => {
                let face = self.face(face);
                say!(
                    self,
                    "a cell that is 0 takes the {face} face's value, not the bottom's",
                    "0인 칸에 밑면이 아니라 {face}의 값을 복사합니다"
                )
            }
            Put::Right | Put::Nothing => say!(
                self,
                "a cell that is 0 never takes the bottom face's value",
                "0인 칸에 밑면의 값을 복사하지 않습니다"
            ),
        }
    }

    fn wrong_copy(self, copying: Copying) -> String {
        match copying {
            Copying::Right | Copying::BeforeRoll => say!(
                self,
                "it copies before the die has rolled",
                "주사위를 굴리기 전에 값을 복사합니다"
            ),
            Copying::BeforeMove => say!(
                self,
                "it copies before the die has moved and rolled",
                "이동하고 굴리기 전에 값을 복사합니다"
            ),
            Copying::OldCell => say!(
                self,
                "it copies with the cell it left, not the cell it landed on",
                "도착한 칸이 아니라 떠나온 칸과 값을 주고받습니다"
            ),
            Copying::Inverted => say!(
                self,
                "the two branches of the copy rule are swapped",
                "복사 규칙의 두 분기가 서로 바뀌어 있습니다"
            ),
            Copying::TestsBottom | Copying::TestsBottomInverted => say!(
                self,
                "it decides which way to copy by the bottom face, not by the cell",
                "칸이 아니라 밑면이 0인지를 보고 복사 방향을 정합니다"
            ),
            Copying::With(face) => {
                let face = self.face(face);
                say!(
                    self,
                    "it copies with the {face} face, not the bottom",
                    "밑면이 아니라 {face}이 칸과 값을 주고받습니다"
                )
            }
        }
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}
