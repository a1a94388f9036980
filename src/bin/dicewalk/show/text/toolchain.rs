//! Toolchains that are missing, or do not work.

use super::Locale;
use crate::show::terminal::{clip, escape};
use crate::source::{Discovery, Flaw, RejectedToolchain, Tool};

messages! {
    no_toolchain_found() => "not found", "찾지 못했습니다";
}

impl Locale {
    pub(super) fn missing_tool(self, tool: &Tool, search: &Discovery) -> String {
        let wanted = tool.overridden().map_or_else(
            || tool.commands.join(", "),
            |value| format!("{}={}", tool.variable, escape(value)),
        );
        let rejected = search
            .passed_over
            .iter()
            .map(|toolchain| format!("  {}\n", self.passed_over(toolchain)));
        let (rejected, help) = (String::from_iter(rejected), self.how_to_get(tool));
        say!(
            self,
            "cannot find a toolchain that works ({wanted}), so nothing was judged\n{rejected}{help}",
            "제대로 동작하는 도구가 없어 채점하지 못했습니다({wanted})\n{rejected}{help}"
        )
    }

    pub fn how_to_get(self, tool: &Tool) -> String {
        let Tool { variable, package, .. } = tool;
        match tool.overridden() {
            Some(_) => say!(
                self,
                "help: correct or unset {variable}, or install {package}",
                "도움말: {variable} 환경 변수를 고치거나 지우세요. 설치가 필요하면: {package}"
            ),
            None => say!(
                self,
                "help: install {package} and open a new terminal, or set {variable} to its path",
                "도움말: {package} 설치 후 터미널을 새로 열거나, {variable} 환경 변수에 경로를 지정하세요"
            ),
        }
    }

    pub fn passed_over(self, RejectedToolchain { command, flaw }: &RejectedToolchain) -> String {
        let command = escape(command.as_encoded_bytes());
        let why = match flaw {
            Flaw::Fails(words) if words.is_empty() => {
                say!(
                    self,
                    "it fails on a tiny test program",
                    "간단한 시험 프로그램도 실행하지 못합니다"
                )
            }
            Flaw::Fails(words) => {
                let words = clip(&escape(words), 160);
                say!(
                    self,
                    "it fails on a tiny test program: {words}",
                    "간단한 시험 프로그램도 실행하지 못합니다: {words}"
                )
            }
            Flaw::TooOld(version) => {
                let version = clip(&escape(version), 40);
                say!(self, "{version} is too old", "너무 오래된 버전입니다({version})")
            }
            Flaw::NoRuntime => say!(
                self,
                "no `java` runs what it compiles; the two must be of one JDK (see JAVA and JAVA_HOME)",
                "컴파일한 결과를 실행할 `java`가 없습니다. 둘은 같은 JDK의 것이어야 합니다(JAVA, JAVA_HOME 확인)"
            ),
        };
        say!(self, "passed over {command}: {why}", "건너뜀 {command}: {why}")
    }
}
