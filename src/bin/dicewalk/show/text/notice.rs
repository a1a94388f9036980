//! Warnings about a source file, or about its output as a whole.

use super::Locale;
use crate::check::Notice;
use crate::show::terminal::{clip, escape};
use crate::source::Quirk;

impl Locale {
    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::Source(quirk) => self.quirk(quirk),
            Notice::IgnoresInput => say!(
                self,
                "The output does not depend on the input. If a sample is pasted into the source, read standard input instead.",
                "입력이 달라도 출력이 항상 같습니다. 소스에 예제를 직접 적어 두었다면 표준 입력을 읽도록 바꾸세요."
            ),
            Notice::NoOutput => say!(
                self,
                "It never prints anything. Check that the file is saved, and that the code that prints is reached.",
                "아무것도 출력하지 않습니다. 파일을 저장했는지, 출력하는 코드가 실제로 실행되는지 확인하세요."
            ),
            Notice::ExtraOutput(line) => {
                let line = clip(&escape(line), 60);
                say!(
                    self,
                    "There is extra output, such as `{line}`. Print one number a line, and send debug prints to standard error.",
                    "답이 아닌 출력이 섞여 있습니다: `{line}`. 한 줄에 수 하나만 출력하고, 디버그 출력은 지우거나 표준 에러로 보내세요."
                )
            }
            Notice::Layout => say!(
                self,
                "The numbers are right, but each must stand alone on its own line.",
                "수는 모두 맞지만, 한 줄에 하나씩만 출력해야 합니다."
            ),
        }
    }

    fn quirk(self, quirk: &Quirk) -> String {
        let shown = |text: &String| escape(text);
        match quirk {
            Quirk::PastedSpaces => say!(
                self,
                "The source has no-break or invisible spaces, as code pasted from a blog does. A cleaned copy was judged; an online judge would not compile it.",
                "블로그에서 복사한 코드처럼 특수 공백 문자가 들어 있습니다. 보통 공백으로 바꾼 사본을 채점했지만, 온라인 저지에서는 컴파일 에러가 납니다."
            ),
            Quirk::JavaPackage => say!(
                self,
                "An online judge would refuse the `package` line. Remove it before you submit.",
                "`package` 줄이 있으면 온라인 저지에서 통과하지 못합니다. 제출하기 전에 지우세요."
            ),
            Quirk::JavaClassName(name) => {
                let name = shown(name);
                say!(
                    self,
                    "An online judge would refuse the class `{name}`. Call it `Main` before you submit.",
                    "온라인 저지에서는 클래스 이름이 `Main`이어야 합니다. 제출하기 전에 바꾸세요(지금은 `{name}`)."
                )
            }
            Quirk::JavaFileName(name) => {
                let name = shown(name);
                say!(
                    self,
                    "The file is not named after its public class `{name}`. javac, and an online judge that keeps file names, would refuse it.",
                    "파일 이름이 public 클래스 이름(`{name}`)과 다릅니다. javac나 파일 이름을 그대로 쓰는 온라인 저지에서는 컴파일되지 않습니다."
                )
            }
            Quirk::ReadsFile(path) => {
                let path = shown(path);
                say!(
                    self,
                    "The program reads `{path}`, so each case was put there, in a scratch folder. An online judge gives standard input only: remove that before you submit.",
                    "`{path}` 파일을 읽는 코드가 있어 임시 폴더의 같은 경로에 입력을 넣어 주었습니다. 온라인 저지는 표준 입력만 주므로 제출하기 전에 지우세요."
                )
            }
            Quirk::ReadsFileElsewhere(path) => {
                let path = shown(path);
                say!(
                    self,
                    "The program reads `{path}`, which is outside its scratch folder, so no case was written there. Read standard input instead.",
                    "`{path}` 파일은 임시 폴더 밖에 있어 입력을 넣어 줄 수 없습니다. 표준 입력을 읽도록 바꾸세요."
                )
            }
            Quirk::WritesFile(path) => {
                let path = shown(path);
                say!(
                    self,
                    "The program writes to `{path}`. Only standard output is judged.",
                    "`{path}` 파일에 쓰는 코드가 있습니다. 채점은 표준 출력만 봅니다."
                )
            }
            Quirk::VisualStudio(habits) => say!(
                self,
                "Only Visual Studio accepts these, so a copy was adapted: {habits}. For an online judge, use `scanf` and `int main`, and no precompiled header.",
                "Visual Studio에서만 되는 코드({habits})를 고친 사본으로 채점했습니다. 온라인 저지에는 `scanf`와 `int main`을 쓰고 미리 컴파일된 헤더는 빼고 제출하세요."
            ),
            Quirk::WindowsOnly(name) => say!(
                self,
                "`{name}` exists only on Windows or in Visual Studio. Remove it, or use standard C or C++ in its place.",
                "Windows나 Visual Studio에만 있는 기능입니다: `{name}`. 지우거나 표준 C/C++ 기능으로 바꾸세요."
            ),
            Quirk::CppInCFile => say!(
                self,
                "This .c file was built as C++. Submit it as C++.",
                ".c 파일이지만 C++ 코드여서 C++로 빌드했습니다. 제출할 때도 C++를 고르세요."
            ),
            Quirk::Breakpoint => say!(
                self,
                "A leftover `breakpoint()` starts the debugger, which prints extra output and eats the input. Remove it.",
                "`breakpoint()`가 남아 있습니다. 디버거가 실행되어 불필요한 출력이 섞이고 입력까지 읽어 버리므로 지우세요."
            ),
            Quirk::CompilerStopped => say!(
                self,
                "The compiler took too much time or memory and was stopped. On a slow machine, raise --compile-limit.",
                "컴파일에 시간이나 메모리가 너무 많이 들어 중단했습니다. 컴퓨터가 느리다면 --compile-limit 값을 늘리세요."
            ),
        }
    }
}
