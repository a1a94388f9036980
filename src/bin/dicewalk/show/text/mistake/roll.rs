use dicewalk::{Direction, Face};

use super::{Locale, Words, clauses, list};
use crate::cases::replay::sources;
use crate::diagnose::model::roll::{Branch, Mistake, Table};

pub fn words(locale: Locale, mistake: &Mistake) -> Words {
    let behaviour = match *mistake {
        Mistake::Wrong(way, branch, table) => {
            let (roll, slips) = (rolling(locale, way, branch), wrong_faces(locale, way, table));
            say!(
                locale,
                "the faces move wrongly when {roll}: {slips}",
                "{roll} 면이 잘못 바뀝니다. {slips}"
            )
        }
        Mistake::Alike(one, other) => {
            let (one, other) = (locale.direction(one), locale.direction(other));
            say!(
                locale,
                "rolling {one} turns the die just as rolling {other} does: the top face goes {other}, and should go {one}",
                "{one}으로 굴릴 때도 {other}으로 굴릴 때처럼 돌립니다. 윗면이 {one}으로 가야 하는데 {other}으로 갑니다"
            )
        }
        Mistake::MixedUp(given) => mixed_up(locale, given),
        Mistake::Still(way, branch) => {
            let roll = rolling(locale, way, branch);
            say!(locale, "the faces stay where they are when {roll}", "{roll} 면이 바뀌지 않습니다")
        }
        Mistake::OneFace => say!(
            locale,
            "it remembers only one face, and looks the next up from that face and the direction alone",
            "한 면만 기억해 두고, 그 면과 방향만으로 다음 면을 정합니다"
        ),
    };
    let hint = match *mistake {
        Mistake::Wrong(way, ..) | Mistake::Still(way, _) => {
            let (code, way) = (way.code(), locale.direction(way));
            say!(
                locale,
                "the roll for command {code} ({way}). Read every old value before you overwrite it",
                "{code}번 명령({way})에서 주사위를 굴리는 코드. 값을 덮어쓰기 전에 기존 값을 모두 따로 담아 두세요"
            )
        }
        Mistake::Alike(one, other) => {
            let (one, other) = (one.min(other).code(), one.max(other).code());
            say!(
                locale,
                "the rolls for commands {one} and {other}. Either of them may be the wrong one",
                "{one}번과 {other}번 명령에서 주사위를 굴리는 코드. 둘 중 어느 쪽이든 틀렸을 수 있습니다"
            )
        }
        Mistake::MixedUp(_) => say!(
            locale,
            "how the command picks its roll: an index off by one, a number compared with a string, = for ==, or a missing else",
            "명령에 따라 굴리는 방향을 고르는 곳. 인덱스가 하나 밀렸거나, 수와 문자열을 비교했거나, == 대신 =를 썼거나, else가 빠졌을 수 있습니다"
        ),
        Mistake::OneFace => say!(
            locale,
            "how the die is stored. With the same face on top it can lie four ways, so keep the sides too",
            "주사위를 저장하는 방식. 윗면이 같아도 놓인 방향은 네 가지이므로 옆면도 함께 기억해야 합니다"
        ),
    };
    Words { behaviour, hint }
}

fn rolling(locale: Locale, way: Direction, branch: Option<Branch>) -> String {
    let way = locale.direction(way);
    match branch {
        None => say!(locale, "rolling {way}", "{way}으로 굴릴 때"),
        Some(Branch::ZeroCell) => {
            say!(locale, "rolling {way} onto a cell that is 0", "{way}의 0인 칸으로 굴릴 때")
        }
        Some(Branch::OtherCell) => say!(
            locale,
            "rolling {way} onto a cell that is not 0",
            "{way}의 0이 아닌 칸으로 굴릴 때"
        ),
    }
}

fn wrong_faces(locale: Locale, way: Direction, table: Table) -> String {
    let faces = Face::ALL.into_iter().zip(table).zip(sources(way));
    let slips = faces.filter(|&((_, yours), right)| yours != Some(right));
    clauses(
        locale,
        slips.map(|((face, yours), right)| {
            let (face, right) = (locale.face(face), locale.face(right));
            match yours.map(|yours| locale.face(yours)) {
                Some(yours) => say!(
                    locale,
                    "{face} gets the old {yours}, and should get the old {right}",
                    "{face}에 {right}의 값이 와야 하는데 {yours}의 값이 옵니다"
                ),
                None => say!(
                    locale,
                    "{face} becomes 0, and should get the old {right}",
                    "{face}에 {right}의 값이 와야 하는데 0이 됩니다"
                ),
            }
        }),
    )
}

/// Says only what holds however the learner has named the sides.
fn mixed_up(locale: Locale, given: [Direction; 4]) -> String {
    if given.iter().all(|&way| way == given[0]) {
        return say!(
            locale,
            "every command turns the die the same way",
            "모든 명령에서 주사위를 같은 방향으로 돌립니다"
        );
    }
    let pairs = (0..4).flat_map(|i| (i + 1..4).map(move |j| (i, j)));
    let slips = list(pairs.filter_map(|(i, j)| {
        let (one, other) = (i + 1, j + 1);
        let should_undo = Direction::ALL[i] == Direction::ALL[j].opposite();
        if given[i] == given[j] {
            Some(say!(
                locale,
                "{one} and {other} turn it the same way",
                "{one}번과 {other}번이 같은 방향"
            ))
        } else if given[i] == given[j].opposite() && !should_undo {
            Some(say!(
                locale,
                "{one} and {other} undo each other",
                "{one}번과 {other}번이 서로 반대 방향"
            ))
        } else {
            None
        }
    }));
    say!(
        locale,
        "its rolls belong to the wrong commands ({slips})",
        "명령과 굴리는 방향이 잘못 짝지어져 있습니다({slips})"
    )
}
