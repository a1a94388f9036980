//! A program in a folder of its own, as a learner would check it.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, Run, assert_has, dicewalk};

/// A loaded machine may need far longer than a learner's does.
pub const PATIENT: [&str; 2] = ["--fix-time", "200"];

pub struct Submitted {
    pub folder: TempDir,
    name: String,
}

impl Submitted {
    pub fn new(name: &str, source: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), source).unwrap();
        Self { folder, name: name.into() }
    }

    pub fn command(&self, flags: &[&str]) -> Command {
        let patience = if flags.contains(&PATIENT[0]) { &[][..] } else { &PATIENT };
        let mut check = dicewalk(&["check", &self.name]);
        check.args(flags).args(patience).current_dir(&self.folder);
        check
    }

    pub fn check(&self, flags: &[&str]) -> Ran {
        self.command(flags).run()
    }

    pub fn json(&self) -> Value {
        self.check(&["--json"]).json()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join(name)).unwrap()
    }
}

#[track_caller]
pub fn slipped(right: &str, slips: &[(&str, &str)]) -> String {
    slips.iter().fold(right.to_owned(), |text, (old, new)| {
        assert_has(&text, old);
        text.replace(old, new)
    })
}

/// Puts `statement` first in `main`.
pub fn opening_with(source: &str, statement: &str) -> String {
    let main = source.find(" main(").unwrap();
    let (head, body) = source.split_at(main + source[main..].find('{').unwrap() + 1);
    format!("{head}{statement}{body}")
}
