use super::{Locale, Words};
use crate::dice::diagnose::model::limits::{Mistake, Size};

pub fn words(locale: Locale, mistake: &Mistake) -> Words {
    let behaviour = match *mistake {
        Mistake::OneCommandALine => say!(
            locale,
            "it crashes whenever more than one command stands on the line",
            "한 줄에 명령이 두 개 이상 있으면 비정상 종료합니다"
        ),
        Mistake::FailsFrom(size, threshold) => {
            let (works, fails) = (locale.size(size, threshold - 1), locale.size(size, threshold));
            say!(
                locale,
                "it has a size limit: it works with {works}, and fails from {fails}",
                "{works}까지는 맞지만 {fails}부터 틀립니다"
            )
        }
    };
    let hint = match mistake {
        Mistake::OneCommandALine => say!(
            locale,
            "where the commands are read. All K come on one line",
            "명령을 읽는 곳. 명령 K개는 한 줄에 모두 들어옵니다"
        ),
        Mistake::FailsFrom(Size::Commands, _) => say!(
            locale,
            "the array or the counter for the commands. K goes up to 1,000",
            "명령을 담는 배열과 개수를 세는 변수. K는 최대 1,000입니다"
        ),
        Mistake::FailsFrom(Size::Rows | Size::Cols, _) => say!(
            locale,
            "the size of the map's array. N and M go up to 20",
            "지도 배열의 크기. N과 M은 최대 20입니다"
        ),
    };
    Words { behaviour, hint }
}
