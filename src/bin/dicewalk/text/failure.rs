//! Prompts, and why a command could not be done.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::Lang;
use crate::failure::Failure;
use crate::terminal::{escape, escape_path};

messages! {
    error() => "error", "오류";
    waiting_for_a_case() =>
        "Paste a case and press Enter: N M x y K, then the map, then the commands.\n\
         (Ctrl-C quits; `dicewalk --help` shows what else it does.)",
        "입력을 붙여 넣고 Enter를 누르세요. N M x y K, 지도, 명령 순서입니다.\n\
         (끝내려면 Ctrl-C, 다른 기능은 `dicewalk --help`)";
    waiting_for_the_end() =>
        "Paste a case, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
        "입력을 붙여 넣은 뒤 Ctrl-D를 누르세요(Windows에서는 Ctrl-Z 다음 Enter).";
}

impl Lang {
    pub fn input_name(self, path: Option<&Path>) -> String {
        path.map_or_else(|| say!(self, "standard input", "표준 입력"), escape_path)
    }

    pub fn failure(self, failure: &Failure) -> String {
        match failure {
            Failure::Refused(path, error) => self.refusal(&self.input_name(path.as_deref()), error),
            Failure::Read(path, error) => {
                let (name, cause) = (self.input_name(path.as_deref()), self.cause(error));
                say!(self, "cannot read {name}: {cause}", "읽을 수 없습니다: {name}: {cause}")
            }
            Failure::Write(path, error) => {
                let stdout = || say!(self, "standard output", "표준 출력");
                let (name, cause) =
                    (path.as_deref().map_or_else(stdout, escape_path), self.cause(error));
                say!(self, "cannot write {name}: {cause}", "쓸 수 없습니다: {name}: {cause}")
            }
        }
    }

    fn cause(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => {
                say!(self, "no such file or folder", "그런 파일이나 폴더가 없습니다")
            }
            ErrorKind::PermissionDenied => say!(self, "permission denied", "권한이 없습니다"),
            ErrorKind::IsADirectory => say!(self, "it is a folder", "파일이 아니라 폴더입니다"),
            ErrorKind::NotADirectory => say!(self, "it is not a folder", "폴더가 아닙니다"),
            ErrorKind::StorageFull => {
                say!(self, "no space left on the disk", "디스크에 남은 공간이 없습니다")
            }
            _ => escape(error.to_string()),
        }
    }
}
