use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

pub const WALK: &str = include_str!("../../examples/walk.in");
pub const WALK_ANSWER: &str = "0\n0\n0\n0\n2\n0\n0\n6\n0\n";

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}

pub fn dicewalk(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dicewalk"));
    command.args(arguments).env("LC_ALL", "C");
    // The records of written files must not pile up in the developer's own data folder.
    command.env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub trait Run {
    fn run(&mut self) -> Ran;
    fn given(&mut self, input: impl AsRef<[u8]>) -> &mut Self;
}

impl Run for Command {
    fn run(&mut self) -> Ran {
        let output = self.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Ran { status: output.status.code().unwrap(), stdout, stderr }
    }

    fn given(&mut self, input: impl AsRef<[u8]>) -> &mut Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        self.stdin(file)
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} in:\n{text}");
}
