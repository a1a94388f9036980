use dicewalk::Direction;
use itertools::Itertools;

use super::{Locale, Words};
use crate::dice::diagnose::model::Spot;
use crate::dice::diagnose::model::direction::{Mistake, Skipped, way_of};

pub fn words(locale: Locale, mistake: &Mistake) -> Words {
    let behaviour = match mistake {
        Mistake::Skips(Skipped::First) => {
            say!(locale, "it skips the first command", "첫 명령을 건너뜁니다")
        }
        Mistake::Skips(Skipped::Last) => {
            say!(locale, "it skips the last command", "마지막 명령을 처리하지 않습니다")
        }
        Mistake::WrongWay(moves) => {
            let separator = say!(locale, "; ", ". ");
            moves.iter().map(|&(command, step)| wrong_way(locale, command, step)).join(&separator)
        }
        Mistake::OffByOne => say!(
            locale,
            "each command moves as the next one should: 1 goes west, 2 north and 3 south",
            "명령이 하나씩 밀려서 1번은 서쪽, 2번은 북쪽, 3번은 남쪽으로 이동합니다"
        ),
        Mistake::CrashesOn(command) => {
            let (code, way) = (command.code(), locale.direction(*command));
            say!(
                locale,
                "it crashes on command {code} ({way})",
                "{code}번 명령({way})에서 비정상 종료합니다"
            )
        }
        Mistake::ForgetsMove => say!(
            locale,
            "it never updates the die's position",
            "이동한 뒤 주사위의 위치를 갱신하지 않습니다"
        ),
    };
    let hint = match mistake {
        Mistake::Skips(_) => {
            say!(
                locale,
                "the bounds of the loop over the commands",
                "명령을 처리하는 반복문의 범위"
            )
        }
        Mistake::WrongWay(_) => say!(
            locale,
            "where a command changes the position. 1 is column + 1, 2 is column - 1, 3 is row - 1 and 4 is row + 1",
            "명령에 따라 위치를 바꾸는 곳. 1은 열 + 1, 2는 열 - 1, 3은 행 - 1, 4는 행 + 1입니다"
        ),
        Mistake::CrashesOn(Direction::East | Direction::West | Direction::North) => {
            say!(locale, "the code that runs for that command", "그 명령에서 실행되는 코드")
        }
        Mistake::CrashesOn(Direction::South) => say!(
            locale,
            "the code that runs for that command, and the length of any table indexed by it",
            "그 명령에서 실행되는 코드, 그리고 명령을 인덱스로 쓰는 배열의 길이"
        ),
        Mistake::OffByOne => say!(
            locale,
            "the tables indexed by the command. Commands are 1 to 4, but a table of four is indexed 0 to 3",
            "명령을 인덱스로 쓰는 배열. 명령은 1~4인데 길이가 4인 배열의 인덱스는 0~3입니다"
        ),
        Mistake::ForgetsMove => say!(
            locale,
            "the end of a move, where the new row and column must be stored",
            "이동을 마친 뒤 새 행과 열을 저장하는 곳"
        ),
    };
    Words { behaviour, hint }
}

fn wrong_way(locale: Locale, command: Direction, (down, right): Spot) -> String {
    let (code, meant) = (command.code(), locale.direction(command));
    match way_of((down, right)).map(|way| locale.direction(way)) {
        Some(way) => say!(
            locale,
            "command {code} moves {way}, not {meant}",
            "{code}번 명령에서 {meant}이 아니라 {way}으로 이동합니다"
        ),
        None if (down, right) == (0, 0) => say!(
            locale,
            "command {code} ({meant}) does not move the die",
            "{code}번 명령({meant})에서 위치가 바뀌지 않습니다"
        ),
        None => say!(
            locale,
            "command {code} ({meant}) changes the row by {down} and the column by {right}",
            "{code}번 명령({meant})에서 행은 {down}만큼, 열은 {right}만큼 바뀝니다"
        ),
    }
}
