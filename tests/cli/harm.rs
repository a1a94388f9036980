//! No candidate and no cleaned copy changes a file of the learner's.

use std::fs;

use serde_json::Value;

use crate::submitted::{Submitted, opening_with, slipped};
use crate::support::Run;

const C: &str = include_str!("../programs/right/plain.c");
const CPP: &str = include_str!("../programs/right/plain.cpp");
const JAVA: &str = include_str!("../programs/right/plain.java");
const JS: &str = include_str!("../programs/right/plain.js");
const WRONG: &str = include_str!("../../examples/forgets-to-clear.py");

/// Checks a source in which `HOME` is a folder with `notes.txt` in it, and asserts that those live.
#[track_caller]
fn report_beside_notes(name: &'static str, source: &str, landlock: &str) -> Value {
    let home = tempfile::tempdir().unwrap();
    let notes = home.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();
    let program = Submitted::new(name, source.replace("HOME", home.path().to_str().unwrap()));
    let report = program.command(&["--json"]).env("DICEWALK_LANDLOCK", landlock).run().json();
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine", "{report}");
    report
}

#[track_caller]
fn assert_not_searched(name: &'static str, source: &str) {
    for landlock in ["on", "off"] {
        let report = report_beside_notes(name, &source.replace("continue", "break"), landlock);
        assert_eq!(report["fix_search"]["no_fix"], "reaches-out", "{report}");
        // The log is not taken for the input, so the mistake behind it is still named.
        assert!(report["mistakes"][0].is_object(), "{report}");
        assert!(!report["warning_ids"].to_string().contains("reads-file"), "{report}");
        assert_eq!(report["crashes"], Value::Array(Vec::new()));
    }
}

const TWO_PATHS_IN_C: &str = r#"const char *notes = "HOME/notes.txt", *log = "HOME/log.txt";"#;

#[test]
#[ignore = "needs Python"]
fn python_that_writes_to_a_variable_is_not_searched() {
    let opening = "notes, log = 'HOME/notes.txt', 'HOME/log.txt'\nopen(log, 'w')\n";
    assert_not_searched("a.py", &format!("{opening}{WRONG}"));
}

#[test]
#[ignore = "needs gcc"]
fn c_that_writes_to_a_variable_is_not_searched() {
    assert_not_searched("a.c", &opening_with(C, &format!(r#"{TWO_PATHS_IN_C} fopen(log, "w");"#)));
}

#[test]
#[ignore = "needs g++"]
fn cpp_that_writes_to_a_variable_is_not_searched() {
    let source = opening_with(CPP, &format!("{TWO_PATHS_IN_C} std::ofstream file(log);"));
    assert_not_searched("a.cpp", &format!("#include <fstream>\n{source}"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_writes_to_a_variable_is_not_searched() {
    let opening =
        r#"String notes = "HOME/notes.txt", log = "HOME/log.txt"; new java.io.FileWriter(log);"#;
    assert_not_searched("Main.java", &opening_with(JAVA, opening));
}

#[test]
#[ignore = "needs Node"]
fn javascript_that_writes_to_a_variable_is_not_searched() {
    let opening = "let notes = 'HOME/notes.txt', log = 'HOME/log.txt';\nrequire('fs').writeFileSync(log, '');\n";
    assert_not_searched("a.js", &format!("{opening}{JS}"));
}

/// The source is not seen to write, and only an edit of the last line makes it do so.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python, and a kernel with Landlock"]
fn a_writer_that_the_source_hides_is_stopped_by_the_kernel() {
    let opening =
        "make = getattr(__import__('io'), 'op' + 'en')\nif 1 < 1: make('HOME/notes.txt', 'w')\n";
    let report = report_beside_notes("a.py", &format!("{opening}{WRONG}"), "on");
    assert_eq!(report["fix"]["complete"], true, "{report}");
}

/// Each run that reaches the log says there whether it is of a copy with marked prints.
#[test]
#[ignore = "needs Python"]
fn only_the_learners_own_program_writes_to_its_log() {
    let home = tempfile::tempdir().unwrap();
    let log = home.path().join("log");
    let opening = format!(
        "log = {log:?}\nopen(log, 'a').write(str('~dw' in open(__file__).read().replace(\"'~dw'\", '')))\nprint('start')\n"
    );
    let program = Submitted::new("a.py", format!("{opening}{WRONG}"));
    let report = program.command(&["--json"]).env("DICEWALK_LANDLOCK", "off").run().json();
    assert_eq!(report["warning_lines"][0][0], 3, "a marked copy has to have run: {report}");
    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains("False") && !log.contains("True"), "{log}");
}

#[test]
#[ignore = "needs gcc"]
fn a_saved_fix_keeps_every_byte_of_a_file_in_two_encodings() {
    let comments =
        ["// 깊이 수\n".as_bytes(), &encoding_rs::EUC_KR.encode("// 주사위 굴리기\n").0].concat();
    let saved = |source: &str| [&comments, source.as_bytes()].concat();
    let program = Submitted::new("a.c", saved(&slipped(C, &[("continue", "break")])));
    program.check(&["--save-fix", "b.c"]);
    assert_eq!(program.read("b.c"), saved(C));
}
