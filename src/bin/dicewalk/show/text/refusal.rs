//! Why the reader refused an input: the cause, the line with its place marked, the likely fix.

use dicewalk::{InputError, Problem};

use super::{Locale, plural};
use crate::show::terminal::{escape, quote};

impl Locale {
    pub(super) fn refusal(self, name: &str, error: &InputError) -> String {
        let (line, column) = (error.line, error.column);
        let token =
            error.excerpt.as_ref().map(|excerpt| escape(&excerpt.marked)).unwrap_or_default();
        let (cause, fix) = self.cause_and_fix(error.problem, line, &token);
        let place = say!(
            self,
            "{name}, line {line}, column {column}",
            "{name}, {line}번 줄 {column}번째 글자"
        );
        let gutter = " ".repeat(line.to_string().len());
        let mut text = format!("{cause}\n{gutter}--> {place}\n");
        if let Some(excerpt) = error.excerpt.as_ref().filter(|_| error.problem != Problem::Empty) {
            let [before, after] =
                [&excerpt.before, &excerpt.after].map(|part| part.replace('\u{FEFF}', ""));
            text += &quote(line as usize, [&before, &excerpt.marked, &after], "");
        }
        text + &say!(self, "help: {fix}", "도움말: {fix}")
    }

    // The lint turns a new `Problem` without its wording into an error.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn cause_and_fix(self, problem: Problem, line: u64, token: &str) -> (String, String) {
        let layout = || {
            say!(
                self,
                "a case is the line N M x y K, then N rows of M cells, then K commands",
                "입력은 N M x y K 한 줄, M칸짜리 지도 N줄, 명령 K개 순서입니다"
            )
        };
        let run_together = token.len() > 2 && token.bytes().all(|byte| byte.is_ascii_digit());
        let add_spaces = || {
            say!(
                self,
                "if these are several numbers, put spaces between them",
                "여러 수를 붙여 썼다면 사이에 공백을 넣으세요"
            )
        };
        match problem {
            Problem::Empty => (say!(self, "there is no input", "입력이 비어 있습니다"), layout()),
            Problem::NotText => (
                say!(self, "this is not a text file", "텍스트 파일이 아닙니다"),
                say!(
                    self,
                    "save the case as plain text (UTF-8)",
                    "입력을 일반 텍스트(UTF-8)로 저장하세요"
                ),
            ),
            Problem::NoHeader => (
                say!(
                    self,
                    "no line holds the five numbers N M x y K",
                    "N M x y K 다섯 수가 적힌 줄이 없습니다"
                ),
                layout(),
            ),
            Problem::HeaderLength { found } => {
                let s = plural(found);
                let cause = say!(
                    self,
                    "line {line} has {found} number{s}; the five N M x y K are needed",
                    "{line}번 줄에 수가 {found}개 있습니다. N M x y K 다섯 개가 필요합니다"
                );
                (cause, layout())
            }
            Problem::NotANumber => (
                say!(self, "`{token}` is not a whole number", "정수가 아닙니다: `{token}`"),
                say!(
                    self,
                    "use digits only; look for a letter o or l typed for 0 or 1",
                    "숫자만 쓰세요. 0이나 1 대신 알파벳 o, l을 치지 않았는지 확인하세요"
                ),
            ),
            Problem::HeaderOutOfRange => (
                say!(
                    self,
                    "`{token}` is negative or too large",
                    "음수이거나 너무 큰 수입니다: `{token}`"
                ),
                say!(
                    self,
                    "N, M, x, y and K are 0 or more, and fit in 64 bits",
                    "N, M, x, y, K는 64비트에 들어가는 0 이상의 정수입니다"
                ),
            ),
            Problem::EmptyMap => (
                say!(self, "the map has no cells", "지도에 칸이 하나도 없습니다"),
                say!(self, "N and M must be at least 1", "N과 M은 1 이상이어야 합니다"),
            ),
            Problem::MapTooLarge { rows, cols, limit } => (
                self.map_too_large(rows, cols, limit),
                say!(
                    self,
                    "check N and M, the first two numbers",
                    "맨 앞의 두 수 N과 M을 확인하세요"
                ),
            ),
            Problem::StartOffMap { row, col, rows, cols } => {
                let (last_row, last_col) = (rows - 1, cols - 1);
                let cause = if row >= rows {
                    say!(
                        self,
                        "start row {row} is outside 0 to {last_row}",
                        "시작 행({row})이 0~{last_row} 범위를 벗어납니다"
                    )
                } else {
                    say!(
                        self,
                        "start column {col} is outside 0 to {last_col}",
                        "시작 열({col})이 0~{last_col} 범위를 벗어납니다"
                    )
                };
                let fix = say!(
                    self,
                    "x is the row and y is the column, both counted from 0",
                    "x는 행, y는 열이고 둘 다 0부터 셉니다"
                );
                (cause, fix)
            }
            Problem::SidesSwapped { rows, cols } => {
                let s = plural(rows);
                (
                    say!(
                        self,
                        "the map has {rows} row{s} of {cols}, but the header says {cols} of {rows}",
                        "지도는 {rows}행 {cols}열인데 첫 줄에는 {cols}행 {rows}열이라고 되어 있습니다"
                    ),
                    say!(
                        self,
                        "were N and M swapped? N is the number of rows, M of columns",
                        "N과 M을 바꿔 쓰지 않았나요? N은 행의 수, M은 열의 수입니다"
                    ),
                )
            }
            Problem::RowLength { expected, found } => {
                let s = plural(found);
                (
                    say!(
                        self,
                        "line {line} has {found} value{s}, not {expected}",
                        "{line}번 줄에 값이 {expected}개가 아니라 {found}개 있습니다"
                    ),
                    say!(
                        self,
                        "write each row on its own line, as M numbers with spaces between",
                        "지도는 한 줄에 한 행씩, 수 M개를 공백으로 띄어 쓰세요"
                    ),
                )
            }
            Problem::MissingRows { expected, found } => (
                say!(
                    self,
                    "rows of the map: {expected} promised, {found} found",
                    "지도가 {expected}행이어야 하는데 {found}행뿐입니다"
                ),
                say!(self, "add the missing rows, or lower N", "빠진 행을 채우거나 N을 줄이세요"),
            ),
            Problem::ExtraRow { expected } => (
                say!(
                    self,
                    "`{token}` is not a command (1 to 4); this line looks like a row of the map",
                    "명령(1~4)이 아닌 값입니다: `{token}`. 이 줄은 지도의 한 행처럼 보입니다"
                ),
                say!(
                    self,
                    "N is {expected}: raise it, or remove the extra row",
                    "N이 {expected}입니다. N을 늘리거나 남는 행을 지우세요"
                ),
            ),
            Problem::CellOutOfRange => (
                say!(
                    self,
                    "a cell is {token}; cells are 0 to 255",
                    "칸의 값이 {token}입니다. 칸에는 0~255만 쓸 수 있습니다"
                ),
                if run_together {
                    add_spaces()
                } else {
                    say!(self, "the official problem uses 0 to 9", "원래 문제에서는 0~9만 나옵니다")
                },
            ),
            Problem::BadCommand { number } => (
                say!(
                    self,
                    "command {number} is {token}; commands are 1 to 4",
                    "{number}번째 명령이 {token}입니다. 명령은 1~4만 쓸 수 있습니다"
                ),
                if run_together {
                    add_spaces()
                } else {
                    say!(
                        self,
                        "1 is east, 2 west, 3 north and 4 south",
                        "1은 동쪽, 2는 서쪽, 3은 북쪽, 4는 남쪽입니다"
                    )
                },
            ),
            Problem::MissingCommands { expected, found } => {
                let s = plural(expected);
                (
                    say!(
                        self,
                        "{expected} command{s} promised, {found} found",
                        "명령이 {expected}개여야 하는데 {found}개뿐입니다"
                    ),
                    say!(
                        self,
                        "add the missing commands, or lower K",
                        "빠진 명령을 채우거나 K를 줄이세요"
                    ),
                )
            }
            Problem::ExtraCommands { expected } => {
                let s = plural(expected);
                (
                    say!(
                        self,
                        "{expected} command{s} promised, more found",
                        "명령이 {expected}개여야 하는데 더 많습니다"
                    ),
                    say!(
                        self,
                        "remove the extra numbers or raise K; also check that the map has N rows",
                        "남는 수를 지우거나 K를 늘리세요. 지도가 N행인지도 확인하세요"
                    ),
                )
            }
            Problem::TrailingText => (
                say!(
                    self,
                    "there is text after the last command",
                    "마지막 명령 뒤에 다른 글자가 있습니다"
                ),
                say!(
                    self,
                    "remove it; a file holds one case and nothing below it",
                    "파일 하나에는 입력 하나만 담고 나머지는 지우세요"
                ),
            ),
            Problem::BrokenOneLine => (
                say!(
                    self,
                    "the header's line has more than five numbers, but not the whole case",
                    "첫 줄에 수가 너무 많습니다. N M x y K만 쓰거나 입력 전체를 한 줄에 쓰세요"
                ),
                layout(),
            ),
            _ => (problem.to_string(), layout()),
        }
    }
}
