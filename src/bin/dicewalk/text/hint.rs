//! Where in their code a learner should look for each mistake.

use super::Locale;
use crate::diagnose::model::Reading;
use crate::diagnose::{Mistake, Size};

impl Locale {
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
}
