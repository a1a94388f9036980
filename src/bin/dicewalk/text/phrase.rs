//! The parts of a mistake's wording that depend on its details: which wall, which faces.

use dicewalk::{Direction, Face};

use super::Locale;
use crate::diagnose::Size;
use crate::diagnose::model::{Branch, Coordinate, Copying, Put, Wall};
use crate::replay::sources;

impl Locale {
    pub(super) fn size(self, size: Size, count: usize) -> String {
        match size {
            Size::Rows => say!(self, "{count} rows", "{count}행"),
            Size::Cols => say!(self, "{count} columns", "{count}열"),
            Size::Commands => say!(self, "{count} commands", "명령 {count}개"),
        }
    }

    pub(super) fn which_zero(self, coordinate: Coordinate) -> String {
        match coordinate {
            Coordinate::FirstZero => say!(self, "first", "첫"),
            _ => say!(self, "last", "마지막"),
        }
    }

    pub(super) fn coordinate(
        self,
        coordinate: Coordinate,
        [own, other, length]: [&str; 3],
    ) -> String {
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

    pub(super) fn wrong_move(self, command: Direction, (down, right): (i8, i8)) -> String {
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

    pub(super) fn wrong_walls(self, sides: &[Direction], wall: Wall) -> String {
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
    pub(super) fn mixed_up_rolls(self, given: &[Direction; 4]) -> String {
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

    pub(super) fn rolling(self, direction: Direction, branch: Branch) -> String {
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

    pub(super) fn wrong_roll(
        self,
        direction: Direction,
        branch: Branch,
        table: &[Option<Face>; 6],
    ) -> String {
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

    pub(super) fn wrong_put(self, put: Put) -> String {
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

    pub(super) fn wrong_copy(self, copying: Copying) -> String {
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

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}
