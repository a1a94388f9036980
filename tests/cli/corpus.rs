//! The model-written programs in `tests/programs`. Each declares, in its opening comments, what
//! `check` must say of it, and marks with `<- here` the lines that it must point at. Most are a
//! patch on a right program.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::submitted::{PATIENT, Submitted};
use crate::support::{Run, dicewalk};

struct Checked {
    path: PathBuf,
    /// The fixture, with its declarations.
    fixture: String,
    source: String,
    report: Value,
}

impl Checked {
    fn all(&self, list: &str, key: &str) -> BTreeSet<&str> {
        self.report[list]
            .as_array()
            .unwrap()
            .iter()
            .map(|item| item[key].as_str().unwrap())
            .collect()
    }

    /// The smallest input, which must be official and come with its true answer.
    fn counterexample(&self) -> dicewalk::Case {
        let found = &self.report["counterexample"];
        let input = found["input"].as_str().unwrap();
        assert_eq!(dicewalk(&["validate"]).given(input).run().status, 0, "{input}");
        assert_eq!(found["expected"], dicewalk(&[]).given(input).run().stdout);
        input.parse().unwrap()
    }

    /// The warnings, the lines pointed at and the failed stage are just those declared.
    fn assert_findings(&self) {
        let list = |key: &str| self.report[key].as_array().unwrap().iter();
        // The files are named for their fault, not for their class.
        let ids =
            list("warning_ids").map(|id| id.as_str().unwrap()).filter(|&id| id != "java-file-name");
        assert_eq!(
            Vec::from_iter(ids).join(", "),
            self.declared("warnings").unwrap_or(""),
            "{}",
            self.report
        );

        let warned = list("warning_lines").flat_map(|lines| lines.as_array().unwrap());
        let lines = warned.chain(list("crashes").map(|crash| &crash["line"]));
        let lines = BTreeSet::from_iter(lines.map(|line| line.as_u64().unwrap()));
        let marked = (1..).zip(self.source.lines()).filter(|(_, line)| line.ends_with("<- here"));
        if self.declared("lines") == Some("any") {
            assert!(!lines.is_empty(), "{}", self.report);
        } else {
            assert_eq!(lines, marked.map(|(number, _)| number).collect(), "{}", self.report);
        }

        let failed = list("stages").find(|stage| stage["state"] == "failed");
        assert_eq!(
            failed.and_then(|stage| stage["id"].as_str()),
            self.declared("stage"),
            "{}",
            self.report
        );
    }

    fn assert_fix(&self) {
        let Some(declared) = self.declared("fix") else { return };
        assert_eq!(self.report["fix"]["complete"], true, "{}", self.report);
        let edits = self.report["fix"]["edits"].as_array().unwrap().iter();
        let kinds = edits.flat_map(|edit| edit["kinds"].as_array().unwrap());
        let kinds = BTreeSet::from_iter(kinds.map(|kind| kind.as_str().unwrap()));
        assert_eq!(kinds, declared.split(", ").collect(), "{}", self.report);
    }

    fn declared(&self, key: &str) -> Option<&str> {
        declared(&self.fixture, key)
    }
}

fn declared<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    let mut comments = source.lines().map(|line| line.trim_start_matches(['/', '#', ' ']));
    comments.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
}

/// The name and text of a fixture's program.
fn program(path: &Path, fixture: &str) -> (String, String) {
    let name = path.file_name().unwrap().to_str().unwrap();
    let Some(name) = name.strip_suffix(".patch") else { return (name.into(), fixture.into()) };
    let patch = diffy::Patch::from_str(fixture).unwrap();
    let base = fs::read_to_string(Path::new("tests/programs").join(patch.original().unwrap()));
    (name.into(), diffy::apply(&base.unwrap(), &patch).expect(name))
}

/// Checks every program in a folder, and asserts that each gets its declared verdict, and a fix if
/// it declares the kinds of one.
fn check_all(folder: &str, at_least: usize) -> Vec<Checked> {
    let check = |path: PathBuf| {
        let fixture = fs::read_to_string(&path).unwrap();
        let (name, source) = program(&path, &fixture);
        let fix_time = if declared(&fixture, "fix").is_some() { PATIENT[1] } else { "0" };
        let report =
            Submitted::new(&name, &source).check(&["--json", "--fix-time", fix_time]).json();
        let checked = Checked { path, fixture, source, report };
        checked.assert_fix();
        let mut verdicts = checked.declared("verdict").unwrap().split(" or ");
        assert!(verdicts.any(|verdict| checked.report["verdict"] == verdict), "{}", checked.report);
        checked.assert_findings();
        checked
    };
    let entries = fs::read_dir(format!("tests/programs/{folder}")).unwrap();
    let paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    let check_some = |paths: &[PathBuf]| Vec::from_iter(paths.iter().cloned().map(check));
    let cores = std::thread::available_parallelism().unwrap().get();
    let all = std::thread::scope(|scope| {
        let shares = paths.chunks(paths.len().div_ceil(cores));
        let threads = Vec::from_iter(shares.map(|share| scope.spawn(|| check_some(share))));
        Vec::from_iter(threads.into_iter().flat_map(|thread| thread.join().unwrap()))
    });
    assert!(all.len() >= at_least);
    all
}

#[test]
#[ignore = "needs all six toolchains"]
fn right_programs_are_accepted() {
    for Checked { path, report, .. } in check_all("right", 6) {
        assert!(report["counterexample"].is_null(), "{path:?}");
        assert_eq!(report["mistakes"], Value::Array(Vec::new()));
    }
}

#[test]
#[ignore = "needs all six toolchains"]
fn wrong_programs_have_their_mistakes_named_and_shrunk() {
    for checked in check_all("wrong", 25) {
        let declared = BTreeSet::from_iter(checked.declared("rules").unwrap().split(", "));
        assert_eq!(checked.all("mistakes", "rule"), declared, "{}", checked.report);
        let ids = checked.report["mistakes"].as_array().unwrap().iter();
        let ids = Vec::from_iter(ids.map(|mistake| mistake["id"].as_str().unwrap())).join(", ");
        assert_eq!(Some(&*ids), checked.declared("ids"), "{}", checked.report);
        let most = checked.declared("commands").unwrap().parse().unwrap();
        assert!(checked.counterexample().commands().len() <= most, "{}", checked.report);
    }
}

#[test]
#[ignore = "needs all six toolchains"]
fn programs_outside_the_model_get_a_stage_and_no_mistake() {
    for checked in check_all("unusual", 5) {
        assert_eq!(checked.all("mistakes", "id"), BTreeSet::new(), "{}", checked.report);
        let declared = BTreeSet::from_iter(
            checked.declared("observations").into_iter().flat_map(|ids| ids.split(", ")),
        );
        assert!(checked.all("observations", "id").is_superset(&declared), "{}", checked.report);
        let shrunk = checked.counterexample().commands().len() <= 12;
        assert!(shrunk || declared.contains("varies-between-runs"), "{}", checked.report);
    }
}

#[test]
fn every_mistake_id_is_declared_by_a_wrong_program() {
    let entries = fs::read_dir("tests/programs/wrong").unwrap();
    let sources = Vec::from_iter(entries.map(|entry| fs::read_to_string(entry.unwrap().path())));
    let ids =
        sources.iter().flatten().flat_map(|source| declared(source, "ids").unwrap().split(", "));
    let worded = include_str!("../snapshots/mistakes.txt").lines();
    let worded = BTreeSet::from_iter(worded.filter_map(|line| line.strip_prefix("## ")));
    assert_eq!(BTreeSet::from_iter(ids), worded);
}
