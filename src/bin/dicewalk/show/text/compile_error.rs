//! What a common compile error means, in one sentence.

use super::Locale;
use crate::source::CompileSlip;

messages! {
    compiler_says() => "The compiler's own words:", "컴파일러 메시지:";
}

impl Locale {
    pub fn compile_slip(self, slip: CompileSlip) -> String {
        match slip {
            CompileSlip::MissingSemicolon => say!(
                self,
                "A `;` is missing, here or at the end of the line before.",
                "이 줄이나 바로 앞 줄 끝에 `;`이 빠졌습니다."
            ),
            CompileSlip::MissingColon => {
                say!(self, "This line needs a `:` at its end.", "줄 끝에 `:`이 빠졌습니다.")
            }
            CompileSlip::MissingComma => say!(
                self,
                "Two things stand side by side, with no comma or operator between them.",
                "두 값 사이에 쉼표나 연산자가 빠졌습니다."
            ),
            CompileSlip::UnclosedBracket => say!(
                self,
                "A bracket is opened and never closed, here or further up.",
                "이 줄이나 그 위에서 연 괄호를 닫지 않았습니다."
            ),
            CompileSlip::UnopenedBracket => say!(
                self,
                "A closing bracket has no opening one to match it, or something is missing just before it.",
                "닫는 괄호의 짝이 맞지 않거나, 그 바로 앞에 빠진 것이 있습니다."
            ),
            CompileSlip::UnclosedString => {
                say!(self, "A string has no closing quote.", "문자열을 닫는 따옴표가 없습니다.")
            }
            CompileSlip::StrayCharacter => say!(
                self,
                "There is a character that cannot stand in code, such as a curly quote or a full-width sign.",
                "둥근 따옴표나 전각 기호처럼 코드에 쓸 수 없는 문자가 있습니다."
            ),
            CompileSlip::EmptyBlock => say!(
                self,
                "After a line that ends in `:`, the next has to be indented; write `pass` if there is nothing to do yet.",
                "`:`으로 끝나는 줄 다음에는 들여 쓴 줄이 와야 합니다. 아직 쓸 내용이 없으면 `pass`를 넣으세요."
            ),
            CompileSlip::UnevenIndent => say!(
                self,
                "This line's indent does not match the lines around it.",
                "이 줄의 들여쓰기가 주변 줄과 맞지 않습니다."
            ),
            CompileSlip::TabsAndSpaces => say!(
                self,
                "Some lines are indented with tabs, and others with spaces.",
                "들여쓰기에 탭과 공백이 섞여 있습니다."
            ),
            CompileSlip::OldPrint => say!(
                self,
                "In Python 3, `print` needs brackets: `print(x)`.",
                "Python 3에서는 `print(x)`처럼 괄호를 써야 합니다."
            ),
            CompileSlip::NotAssignable => say!(
                self,
                "What stands left of `=` is not a variable; to compare, write `==`.",
                "`=`의 왼쪽이 변수가 아닙니다. 비교하려는 것이라면 `==`를 쓰세요."
            ),
            CompileSlip::AssignmentAsTest => say!(
                self,
                "To compare, write `==` and not `=`.",
                "비교할 때는 `=`가 아니라 `==`를 씁니다."
            ),
            CompileSlip::OutsideItsBlock => say!(
                self,
                "`break` needs a loop or a `switch` around it, `continue` a loop, and `return` a function.",
                "`break`는 반복문이나 `switch` 안에서만, `continue`는 반복문 안에서만, `return`은 함수 안에서만 쓸 수 있습니다."
            ),
            CompileSlip::GlobalTooLate => say!(
                self,
                "`global` has to come before the function's first use of that name, and cannot name a parameter.",
                "`global`은 함수에서 그 이름을 처음 쓰기 전에 와야 하고, 매개변수에는 쓸 수 없습니다."
            ),
            CompileSlip::BadNumber => say!(
                self,
                "This is not a number that the language can read.",
                "숫자의 표기가 잘못되었거나 너무 큽니다."
            ),
            CompileSlip::StrayElse => say!(
                self,
                "This `else` has no `if`: look for a stray `;` or missing braces above it.",
                "이 `else`와 짝이 되는 `if`가 없습니다. 위쪽에 잘못 찍은 `;`이나 빠진 중괄호가 있는지 보세요."
            ),
            CompileSlip::ElseWithATest => say!(
                self,
                "`else` takes no test; write `elif`.",
                "`else`에는 조건을 쓸 수 없습니다. `elif`를 쓰세요."
            ),
            CompileSlip::Incomplete => say!(
                self,
                "Something is missing or left over, here or just before.",
                "이 줄이나 바로 앞에 빠진 것이나 불필요한 것이 있습니다."
            ),
            CompileSlip::UnknownName => say!(
                self,
                "A name here is not known: it is misspelt, not declared where this line can see it, or lacks its import or header.",
                "알 수 없는 이름입니다. 철자가 틀렸는지, 이 줄에서 보이는 곳에 선언했는지, import나 헤더가 빠졌는지 확인하세요."
            ),
            CompileSlip::UnknownMember => say!(
                self,
                "This value has no member of that name.",
                "이 값에는 그런 이름의 멤버가 없습니다."
            ),
            CompileSlip::UnknownFile => say!(
                self,
                "No header or package has this name here.",
                "이런 이름의 헤더나 패키지를 찾을 수 없습니다."
            ),
            CompileSlip::DeclaredTwice => say!(
                self,
                "This name is declared already, by you or by the library.",
                "이미 선언된 이름입니다. 내 코드나 라이브러리에 같은 이름이 있습니다."
            ),
            CompileSlip::AmbiguousName => say!(
                self,
                "Two things have this name, and mostly one is the library's, so rename yours.",
                "같은 이름이 둘 있습니다. 대개 라이브러리의 이름과 겹친 것이니 변수나 함수의 이름을 바꾸세요."
            ),
            CompileSlip::WrongType => say!(
                self,
                "A value here is not of the type that is needed.",
                "값의 자료형이 맞지 않습니다."
            ),
            CompileSlip::WrongArguments => say!(
                self,
                "The arguments of this call do not match the function's, in number or in type.",
                "함수에 넘기는 인자의 개수나 자료형이 맞지 않습니다."
            ),
            CompileSlip::WrongArrows => say!(
                self,
                "The arrows point the wrong way: it is `cin >> x` and `cout << x`.",
                "화살표 방향이 반대입니다. `cin >> x`, `cout << x`로 씁니다."
            ),
            CompileSlip::NotAnArray => say!(
                self,
                "There are more `[ ]` here than the variable has, or an index is not a whole number.",
                "`[ ]`를 변수의 차원보다 많이 썼거나, 인덱스가 정수가 아닙니다."
            ),
            CompileSlip::NoReturn => say!(
                self,
                "This function has to return a value, on every path through it.",
                "이 함수는 어느 경우에나 값을 반환해야 합니다."
            ),
            CompileSlip::NotInitialised => say!(
                self,
                "This variable may be used before it has a value.",
                "변수를 초기화하기 전에 사용할 수도 있는 코드입니다. 먼저 값을 넣으세요."
            ),
            CompileSlip::NotStatic => say!(
                self,
                "A `static` method such as `main` can use only what is `static` too.",
                "`main` 같은 `static` 메서드에서는 `static`인 변수와 메서드만 바로 쓸 수 있습니다."
            ),
            CompileSlip::UncaughtException => say!(
                self,
                "This can throw an exception, so add `throws Exception` to the method.",
                "예외가 날 수 있는 코드입니다. 메서드에 `throws Exception`을 붙이세요."
            ),
            CompileSlip::Unreachable => say!(
                self,
                "This line can never run, since a jump or an endless loop comes before it.",
                "앞에 `return`, `break`, `continue`나 무한 반복이 있어 이 줄은 실행될 수 없습니다."
            ),
        }
    }
}
