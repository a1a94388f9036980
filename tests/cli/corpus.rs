//! The model-written programs in `tests/programs`. Each declares, in its opening comments, what
//! `check` must say of it.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Run, dicewalk};

struct Checked {
    path: PathBuf,
    source: String,
    report: Value,
}

impl Checked {
    fn declared(&self, key: &str) -> Option<&str> {
        let mut comments = self.source.lines().map(|line| line.trim_start_matches(['/', '#', ' ']));
        comments.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
    }
}

/// Checks every program in a folder, and asserts that each gets its declared verdict.
fn check_all(folder: &str, at_least: usize) -> Vec<Checked> {
    let check = |path: PathBuf| {
        let report = dicewalk(&["check", "--json"]).arg(&path).run().json();
        let checked = Checked { source: fs::read_to_string(&path).unwrap(), path, report };
        let mut verdicts = checked.declared("verdict").unwrap().split(" or ");
        assert!(verdicts.any(|verdict| checked.report["verdict"] == verdict), "{}", checked.report);
        checked
    };
    let entries = fs::read_dir(format!("tests/programs/{folder}")).unwrap();
    let all: Vec<_> = entries.map(|entry| check(entry.unwrap().path())).collect();
    assert!(all.len() >= at_least);
    all
}

#[test]
#[ignore = "needs all six toolchains"]
fn right_programs_are_accepted() {
    for Checked { path, report, .. } in check_all("right", 6) {
        assert!(report["counterexample"].is_null(), "{path:?}");
    }
}

#[test]
#[ignore = "needs all six toolchains"]
fn wrong_programs_are_rejected() {
    check_all("wrong", 25);
    check_all("unusual", 5);
}
