//! Why each kind of edit is needed, in one sentence.

use super::Locale;
use crate::check::Reason;
use crate::show::terminal::{clip, escape};

/// In columns. A name is seldom longer, but an element with its indices can be.
const LONGEST_NAME: usize = 40;

impl Locale {
    pub fn reason(self, reason: &Reason) -> String {
        let name = clip(&escape(&reason.subject), LONGEST_NAME);
        match reason.kind {
            "next-number" => {
                say!(self, "This number is off by one.", "이 숫자가 1만큼 어긋나 있습니다.")
            }
            "other-step" | "small-number" | "other-number" => say!(
                self,
                "This is not the number that is needed here.",
                "여기에 필요한 숫자가 아닙니다."
            ),
            "largest-size" | "enlarge-arrays" => say!(
                self,
                "This size is too small for some inputs.",
                "입력에 따라서는 이 크기가 모자랍니다."
            ),
            "larger-number" => {
                say!(self, "This number is too close to 0.", "이 숫자는 절댓값이 너무 작습니다.")
            }
            "extreme-start" => say!(
                self,
                "A running minimum or maximum has to start beyond every value that it can meet.",
                "최솟값은 어떤 값보다도 큰 수에서, 최댓값은 어떤 값보다도 작은 수에서 시작해 구해야 합니다."
            ),
            "other-key" | "other-character" => say!(
                self,
                "This is not the text that is needed here.",
                "여기에는 다른 문자나 문자열이 와야 합니다."
            ),
            "string-to-number" | "number-to-string" => say!(
                self,
                "Text is never equal to a number: `\"0\"` is not `0`.",
                "문자열은 숫자와 같지 않습니다. `\"0\"`과 `0`은 다릅니다."
            ),
            "words-to-numbers" => say!(
                self,
                "What is read stays text until it is converted, and `\"0\"` is not `0`.",
                "읽은 값은 변환하기 전까지 문자열이고, `\"0\"`과 `0`은 다릅니다."
            ),
            "lookalike-word" => say!(
                self,
                "`{name}` is easily taken for the word that is needed here.",
                "여기에는 `{name}` 말고 다른 것을 써야 합니다. 서로 헷갈리기 쉽습니다."
            ),
            "pop-the-first" => say!(
                self,
                "`pop()` takes the last item, and the first is needed.",
                "`pop()`은 마지막 항목을 꺼내는데, 여기서는 첫 항목이 필요합니다."
            ),
            "trim-before-split" => say!(
                self,
                "A blank or a line end at the edge would become an item of its own.",
                "양 끝의 공백이나 줄바꿈이 별도의 항목이 되어 버립니다."
            ),
            "to-continue" | "return-to-continue" => say!(
                self,
                "Only this turn of the loop should be skipped, and the rest should still run.",
                "이번 반복만 건너뛰고 나머지 반복은 계속해야 합니다."
            ),
            "to-break" | "add-break" => {
                say!(self, "The loop has to end here.", "여기서 반복을 끝내야 합니다.")
            }
            "to-return" | "add-return" => {
                say!(self, "The function has to end here.", "여기서 함수를 끝내야 합니다.")
            }
            "compare-to-assign" => say!(
                self,
                "`==` only compares, and stores nothing.",
                "`==`는 비교만 할 뿐 값을 저장하지 않습니다."
            ),
            "assign-to-compare" => say!(
                self,
                "`=` stores a value, and it takes `==` to compare.",
                "`=`는 대입입니다. 비교하려면 `==`를 써야 합니다."
            ),
            "dot-to-comma" => {
                say!(self, "A dot stands where a comma should.", "쉼표 자리에 마침표가 있습니다.")
            }
            "boundary" => say!(
                self,
                "When both sides are equal, this test goes the wrong way.",
                "양쪽 값이 같을 때 이 조건이 반대로 판정됩니다."
            ),
            "negate-equality" | "reverse-comparison" | "drop-not" | "add-not" | "negate-test" => {
                say!(self, "This test is the wrong way round.", "조건이 반대로 되어 있습니다.")
            }
            "loose-equality" => say!(
                self,
                "The two sides are of different types, so `===` never finds them equal.",
                "양쪽의 자료형이 달라서 `===`로는 같다고 나오지 않습니다."
            ),
            "and-or" => say!(
                self,
                "\"And\" needs both parts to hold, while \"or\" needs only one.",
                "`and`(`&&`)는 두 조건이 모두 참이어야 하고, `or`(`||`)는 하나만 참이면 됩니다."
            ),
            "plus-minus" | "flip-the-sign" => {
                say!(self, "The sign is the wrong way round.", "부호가 반대로 되어 있습니다.")
            }
            "plain-assignment" => say!(
                self,
                "The new value should replace the old one, and not raise or lower it.",
                "새 값은 이전 값에 누적하지 말고 그대로 대입해야 합니다."
            ),
            "add-assignment" => say!(
                self,
                "The value should be added on, and not replace what is there.",
                "값을 덮어쓰지 말고 누적해야 합니다."
            ),
            "bitwise" | "other-arithmetic" => say!(
                self,
                "This is not the operator that is needed here.",
                "여기에 필요한 연산자가 아닙니다."
            ),
            "other-comparison" => say!(
                self,
                "This comparison does not pick out the right cases.",
                "이 비교로는 원하는 경우를 가려내지 못합니다."
            ),
            "index-off-by-one" => {
                say!(self, "This index is off by one.", "인덱스가 1만큼 어긋나 있습니다.")
            }
            "bound-off-by-one" => {
                say!(self, "This limit is off by one.", "범위가 1만큼 어긋나 있습니다.")
            }
            "argument-off-by-one" | "operand-off-by-one" | "value-off-by-one" | "drop-one" => {
                say!(self, "This value is off by one.", "이 값이 1만큼 어긋나 있습니다.")
            }
            "drop-term" => say!(
                self,
                "One part of this does not belong.",
                "이 식에는 없어야 할 부분이 있습니다."
            ),
            "unchain-comparison" => say!(
                self,
                "In this language `a < b < c` compares the truth of `a < b` with `c`.",
                "이 언어에서 `a < b < c`는 `a < b`의 참·거짓을 `c`와 비교합니다."
            ),
            "add-bound" | "add-lower-bound" => say!(
                self,
                "One side of the range is never tested.",
                "범위의 한쪽을 검사하지 않고 있습니다."
            ),
            "add-special-value" | "add-known-test" => say!(
                self,
                "This test lacks a part, so it goes the wrong way in some cases.",
                "조건 하나가 빠져 있어서 일부 경우에 잘못 판정됩니다."
            ),
            "add-unseen-test" => say!(
                self,
                "Without this test, the same place is handled again.",
                "이 조건이 없으면 이미 처리한 곳을 또 처리합니다."
            ),
            "comma-to-and" => say!(
                self,
                "After a comma, only the last test counts.",
                "쉼표로 이으면 마지막 조건만 적용됩니다."
            ),
            "repeat-the-subject" => say!(
                self,
                "A value by itself is a test of its own, and is not compared with anything.",
                "값만 적으면 그 자체가 조건이 될 뿐, 아무것과도 비교하지 않습니다."
            ),
            "misspelt-name" | "undefined-name" => {
                say!(self, "`{name}` has no value here.", "`{name}`: 정의되지 않은 이름입니다.")
            }
            "assign-undefined-name" => say!(
                self,
                "The value is stored under one name, and looked for under another.",
                "값을 저장하는 이름과 꺼내 쓰는 이름이 다릅니다."
            ),
            "related-name" | "other-name" | "stale-name" | "other-field" | "shallower-array"
            | "unused-value" | "other-value" | "other-argument" | "name-to-number"
            | "assign-zero" => say!(
                self,
                "`{name}` is not the value that is needed here.",
                "`{name}` 자리에는 다른 값이 와야 합니다."
            ),
            "number-to-name" => say!(
                self,
                "This has to follow a variable, and cannot be a fixed number.",
                "고정된 숫자 대신 변수를 써야 합니다."
            ),
            "missing-split" | "conversion" => say!(
                self,
                "The value has to be converted before it is used.",
                "값을 쓰기 전에 변환해야 합니다."
            ),
            "drop-a-read" => {
                say!(self, "The input has no such number.", "입력에 없는 값을 읽으려고 합니다.")
            }
            "swap-items"
            | "swap-names"
            | "swap-between-twins"
            | "swap-numbers-between-twins"
            | "swap-operands"
            | "swap-bounds-everywhere" => say!(
                self,
                "These two are in each other's place.",
                "두 값의 자리가 서로 바뀌어 있습니다."
            ),
            "swap-indices" | "swap-indices-everywhere" => say!(
                self,
                "The row and the column are in each other's place.",
                "행과 열이 서로 바뀌어 있습니다."
            ),
            "swap-sides" | "reverse-transfer" => say!(
                self,
                "The value is copied in the wrong direction.",
                "값을 복사하는 방향이 반대입니다."
            ),
            "swap-branches" => say!(
                self,
                "Each branch does what the other should.",
                "두 분기의 내용이 서로 바뀌어 있습니다."
            ),
            "reorder-cycle" => say!(
                self,
                "The values move round in the wrong order.",
                "값을 옮기는 순서가 잘못되었습니다."
            ),
            "delete-statement" | "delete-block" => say!(
                self,
                "The program is right only without this.",
                "이 부분이 없어야 올바르게 동작합니다."
            ),
            "delete-debug-print" => say!(
                self,
                "The judge reads all that is printed as the answer.",
                "채점기는 출력한 내용을 모두 답으로 봅니다."
            ),
            "move-statement" | "declare-later" => say!(
                self,
                "These statements run in the wrong order.",
                "문장의 실행 순서가 잘못되었습니다."
            ),
            "move-into-block" | "move-rest-into-block" => {
                say!(self, "This belongs inside the block.", "이 부분은 블록 안에 있어야 합니다.")
            }
            "move-out-after" | "move-out-before" | "move-rest-out" => {
                say!(self, "This belongs outside the block.", "이 부분은 블록 밖에 있어야 합니다.")
            }
            "clear-cell" | "clear-variable" => say!(
                self,
                "The value is copied, but never cleared where it came from.",
                "값을 복사만 하고 원래 자리를 비우지 않았습니다."
            ),
            "stale-position" => say!(
                self,
                "`{name}` still hold the old values.",
                "`{name}`에는 아직 이전 값이 들어 있습니다."
            ),
            "store-next-value" => say!(
                self,
                "The next value is worked out, but never becomes the present one.",
                "다음 값을 구해 놓고 현재 값에 반영하지 않았습니다."
            ),
            "add-reverse-copy" | "add-else-reverse-copy" => say!(
                self,
                "In the other case, the value has to be copied back.",
                "그렇지 않은 경우에는 반대 방향으로 복사해야 합니다."
            ),
            "add-other-axis" => say!(
                self,
                "Only one of the two coordinates is brought up to date.",
                "두 좌표 중 하나만 갱신하고 있습니다."
            ),
            "add-missing-link" => say!(
                self,
                "One of the values that move round is never stored.",
                "차례로 옮기는 값 중 하나를 저장하지 않았습니다."
            ),
            "add-step" | "add-pasted-line" => say!(
                self,
                "A similar block has this step, and this one lacks it.",
                "비슷한 블록에는 있는 처리가 여기에는 빠져 있습니다."
            ),
            "add-case-break" => say!(
                self,
                "Without a `break`, the next case runs too.",
                "`break`가 없으면 다음 case까지 실행됩니다."
            ),
            "add-continue" | "add-else-jump" => say!(
                self,
                "In this case, what follows has to be skipped.",
                "이 경우에는 뒤에 오는 부분을 건너뛰어야 합니다."
            ),
            "add-else-if" | "add-else" => say!(
                self,
                "Without an `else`, the second part runs even after the first has.",
                "`else`가 없으면 앞부분을 실행한 뒤에도 뒷부분이 실행됩니다."
            ),
            "drop-else" => say!(
                self,
                "The second part has to run even after the first has.",
                "앞부분을 실행했더라도 뒷부분을 실행해야 합니다."
            ),
            "separator-to-line-end" | "add-line-end" | "print-each-on-a-line" => say!(
                self,
                "Each answer needs a line of its own.",
                "답을 한 줄에 하나씩 출력해야 합니다."
            ),
            "line-end-to-space" | "empty-to-space" => say!(
                self,
                "These items are separated by spaces.",
                "항목 사이의 구분자는 공백입니다."
            ),
            "delete-print" | "plain-format" | "drop-print-argument" | "print-one-element" => {
                say!(self, "Only the answer should be printed.", "답만 출력해야 합니다.")
            }
            "print-as-integer" => say!(
                self,
                "The answer has to be printed as a whole number.",
                "답을 정수로 출력해야 합니다."
            ),
            "add-flush" => say!(
                self,
                "What a writer holds is lost unless it is flushed.",
                "`flush`하지 않으면 버퍼에 쌓인 내용이 출력되지 않습니다."
            ),
            "copy-array" => say!(
                self,
                "Without a copy, both names mean the same array.",
                "복사하지 않으면 두 이름이 같은 배열을 가리킵니다."
            ),
            "add-temporary" => say!(
                self,
                "A value is overwritten before it is read, so it has to be kept first.",
                "값을 읽기 전에 덮어쓰고 있으므로 먼저 임시 변수에 보관해야 합니다."
            ),
            "fill-with-zeros" => {
                say!(self, "These have to start at 0.", "처음 값은 0이어야 합니다.")
            }
            "pad-table" => say!(
                self,
                "The table counts from 0, and its index from 1.",
                "배열은 0번부터 시작하는데 쓰는 번호는 1부터 시작합니다."
            ),
            "separate-rows" => say!(
                self,
                "`*` repeats one and the same row.",
                "`*`로 만들면 모든 행이 같은 리스트가 됩니다."
            ),
            "initialise" => say!(
                self,
                "A local variable holds rubbish until it is given a value.",
                "지역 변수는 초기화하지 않으면 쓰레기 값이 들어 있습니다."
            ),
            "add-brackets" => say!(
                self,
                "The operations are done in the wrong order.",
                "연산 순서가 잘못되었습니다."
            ),
            "whole-division" => say!(
                self,
                "`/` keeps the fraction, and a whole number is needed.",
                "`/`는 소수 부분을 남기는데, 여기에는 정수가 필요합니다."
            ),
            "real-division" => say!(
                self,
                "A division of whole numbers drops the fraction.",
                "정수 나눗셈은 소수 부분을 버립니다."
            ),
            "round-up" => {
                say!(self, "This division has to round up.", "이 나눗셈은 올림을 해야 합니다.")
            }
            "add-modulus" => {
                say!(self, "The remainder has to be taken here.", "여기서 나머지를 구해야 합니다.")
            }
            "wrap-around" => say!(
                self,
                "The remainder of a negative number can be negative.",
                "음수를 나눈 나머지는 음수가 될 수 있습니다."
            ),
            "add-absolute" | "at-least-zero" => {
                say!(self, "This value can come out negative.", "이 값은 음수가 될 수 있습니다.")
            }
            "keep-the-best" => say!(
                self,
                "Each value replaces the last, though only the best should be kept.",
                "최댓값이나 최솟값만 남겨야 하는데 매번 덮어쓰고 있습니다."
            ),
            "add-term" | "halve-or-double" => {
                say!(self, "This formula lacks a part.", "식에 빠진 부분이 있습니다.")
            }
            "int-to-long" | "widen-product" => say!(
                self,
                "The value can outgrow an `int`, which ends at about 2.1 billion.",
                "값이 `int`의 범위(약 21억)를 넘을 수 있습니다."
            ),
            "float-to-double" => say!(
                self,
                "A `float` keeps only about seven digits.",
                "`float`는 유효 숫자가 7자리 정도밖에 되지 않습니다."
            ),
            "match-the-format" => say!(
                self,
                "The format does not match the variable's type.",
                "서식 지정자가 변수의 자료형과 맞지 않습니다."
            ),
            "add-address" => say!(
                self,
                "`scanf` needs the variable's address.",
                "`scanf`에는 변수의 주소를 넘겨야 합니다."
            ),
            "skip-blanks" => say!(
                self,
                "`%c` reads a blank or a line end too, unless a space comes before it.",
                "`%c` 앞에 공백을 두지 않으면 공백이나 줄바꿈도 읽어 버립니다."
            ),
            "respell" => say!(
                self,
                "The text has to match the answer letter for letter.",
                "출력 문구는 정답과 한 글자도 다르면 안 됩니다."
            ),
            "other-message" => say!(
                self,
                "This case needs another message.",
                "이 경우에는 다른 문구를 출력해야 합니다."
            ),
            "add-blank" | "drop-blank" => say!(
                self,
                "Spaces and line ends have to stand as they do in the answer.",
                "공백과 줄바꿈도 정답과 같아야 합니다."
            ),
            "decimal-places" => say!(
                self,
                "The answer has another number of decimal places.",
                "소수점 아래 자릿수가 정답과 다릅니다."
            ),
            "unquote-name" => say!(
                self,
                "In quotes it is a letter, and not the variable.",
                "따옴표로 감싸면 변수가 아니라 문자가 됩니다."
            ),
            "pass-by-reference" => say!(
                self,
                "`{name}` is a copy, so the caller's value never changes.",
                "매개변수 `{name}`에는 복사본이 들어오므로 호출한 쪽의 값은 바뀌지 않습니다."
            ),
            "fill-the-parameter" => say!(
                self,
                "To assign to `{name}` only gives that name a new list, so the caller's list never changes.",
                "`{name}`에 대입하면 이름이 새 리스트를 가리킬 뿐, 호출한 쪽의 리스트는 바뀌지 않습니다."
            ),
            "return-the-value" | "add-final-return" => say!(
                self,
                "`{name}` can reach its end without returning a value.",
                "`{name}` 함수가 값을 반환하지 않고 끝나는 경우가 있습니다."
            ),
            "return-the-call" | "keep-the-result" => say!(
                self,
                "What `{name}` returns is thrown away.",
                "`{name}` 함수의 반환값을 버리고 있습니다."
            ),
            "call-the-function" => say!(
                self,
                "`{name}` is defined, but never called.",
                "`{name}` 함수를 정의만 하고 호출하지 않았습니다."
            ),
            "add-global" => say!(
                self,
                "Without `global`, to assign to `{name}` makes a new local variable.",
                "`global` 없이 `{name}`에 대입하면 새 지역 변수가 만들어집니다."
            ),
            "use-the-global" => say!(
                self,
                "This declares a second `{name}`, which hides the one that the rest of the program uses.",
                "같은 이름의 지역 변수 `{name}` 때문에 바깥의 변수가 가려집니다."
            ),
            "raise-recursion-limit" => say!(
                self,
                "`{name}` can go deeper than Python's usual limit of 1,000 calls.",
                "`{name}` 함수의 재귀가 Python의 기본 한도(깊이 1,000)보다 깊어질 수 있습니다."
            ),
            "add-base-case" => {
                say!(self, "This value needs a case of its own.", "이 값은 따로 처리해야 합니다.")
            }
            "add-else-print" => say!(
                self,
                "In the remaining case, nothing is printed.",
                "나머지 경우에는 아무것도 출력하지 않고 있습니다."
            ),
            "remainder-from-one" => say!(
                self,
                "A remainder can be 0, but these count from 1.",
                "나머지는 0이 될 수 있는데, 번호는 1부터 시작합니다."
            ),
            "drop-if" | "drop-choice" => say!(
                self,
                "This case is no different from the others.",
                "이 경우를 따로 나눌 필요가 없습니다."
            ),
            "if-to-while" => say!(
                self,
                "Once is not always enough.",
                "한 번으로는 모자랄 수 있으므로 반복해야 합니다."
            ),
            "stray-semicolon" => say!(
                self,
                "The semicolon is the whole body, so what follows is not part of it.",
                "세미콜론에서 본문이 끝나 버려서, 뒤의 문장은 본문에 들어가지 않습니다."
            ),
            "add-braces" => say!(
                self,
                "Without braces, only the first statement is in the body.",
                "중괄호가 없으면 첫 문장만 본문에 들어갑니다."
            ),
            "reset-each-time" => say!(
                self,
                "`{name}` still holds what the last turn of the loop left in it.",
                "`{name}`에 이전 반복의 값이 남아 있습니다."
            ),
            "repeat-after-the-loop" => say!(
                self,
                "When the loop ends, the last piece has not been counted yet.",
                "반복이 끝난 시점에 마지막 부분이 아직 반영되지 않았습니다."
            ),
            "undo-after-the-call" => say!(
                self,
                "What was done before the call has to be undone when it comes back.",
                "재귀 호출 전에 바꾼 값은 돌아온 뒤에 되돌려야 합니다."
            ),
            "mark-the-start" => say!(
                self,
                "The starting point is never marked, so it can be visited again.",
                "시작점을 방문 처리하지 않아서 다시 방문할 수 있습니다."
            ),
            "end-the-string" => say!(
                self,
                "A string of C's ends only at a `'\\0'`.",
                "C 문자열은 끝에 `'\\0'`이 있어야 합니다."
            ),
            "start-as-read" => {
                say!(self, "The start comes from the input.", "시작 위치는 입력으로 주어집니다.")
            }
            "reverse-the-sort" => say!(
                self,
                "The order of the sort is the wrong way round.",
                "정렬 순서가 반대입니다."
            ),
            "break-ties" => say!(
                self,
                "Items with the same key need an order too.",
                "기준이 같은 항목끼리의 순서도 정해야 합니다."
            ),
            "add-sort" => say!(
                self,
                "The items do not come in order.",
                "값이 정렬된 순서로 주어지지 않습니다."
            ),
            "delete-import" => say!(
                self,
                "Nothing uses this import, and it fails where the package is not installed.",
                "쓰지 않는 import인데, 패키지가 없는 곳에서는 오류가 납니다."
            ),
            "delete-first-try" => say!(
                self,
                "The input is read twice: these lines use it up, and nothing is left for the rest.",
                "입력을 두 번 읽고 있습니다. 이 부분이 먼저 읽어 버려서 뒤에서는 읽을 것이 없습니다."
            ),
            _ => say!(self, "The slip is here.", "이 부분이 잘못되었습니다."),
        }
    }
}

#[test]
fn every_id_here_is_of_a_kind() {
    let kinds = include_str!("../../../../../tests/snapshots/mutations.txt");
    let arms = include_str!("reasons.rs").split_once("match reason.kind").unwrap().1;
    let patterns = arms.lines().map(str::trim).take_while(|line| !line.starts_with("_ =>"));
    let is_an_id = |word: &&str| word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let ids = Vec::from_iter(
        patterns.flat_map(|line| line.split('"').skip(1).step_by(2)).filter(is_an_id),
    );
    let is_known =
        |id: &&str| kinds.contains(&format!("## {id}\n")) || *id == crate::fix::DELETE_DEBUG_PRINT;
    assert!(ids.len() > 100);
    assert_eq!(ids.into_iter().find(|id| !id.is_empty() && !is_known(id)), None);
}
