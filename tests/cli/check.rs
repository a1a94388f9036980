//! `check` on source files: what it refuses, and a tutor's class.

use std::fs;

use crate::support::{Run, assert_has, dicewalk};

const RIGHT: &str = "tests/programs/right/plain.c";

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let ran =
        dicewalk(&["check", "tests/programs/right/plain.java"]).env("JAVAC", "no-such-javac").run();
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    assert_has(&ran.stderr, "JAVAC=no-such-javac");
    assert_has(&ran.stderr, "install JDK");
}

#[test]
fn an_unknown_language_points_to_the_command_form() {
    let ran = dicewalk(&["check", "README.md"]).run();
    assert_eq!(ran.status, 2);
    assert_has(&ran.stderr, "check -- COMMAND");
}

#[test]
fn a_source_file_is_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "print(1)").unwrap();
    let ran = dicewalk(&["check", "a.py", "--save", "./a.py"]).current_dir(&folder).run();
    assert_eq!(ran.status, 2);
    assert_eq!(fs::read_to_string(folder.path().join("a.py")).unwrap(), "print(1)");
}

#[test]
#[ignore = "needs gcc"]
fn a_class_gets_a_summary_even_if_one_file_is_missing() {
    let ran = dicewalk(&[
        "check",
        "--fix-time",
        "0",
        RIGHT,
        "absent.c",
        "tests/programs/wrong/row-width-hard-coded.c",
    ])
    .run();
    assert_eq!(ran.status, 2);
    assert_has(&ran.stderr, "absent.c");
    let table: Vec<_> =
        ran.stdout.lines().skip_while(|line| !line.starts_with("Program")).collect();
    assert_has(table[1], "Accepted      40/40");
    assert_has(table[2], "Not judged");
    assert_has(table[3], "Wrong answer");
}

#[test]
#[ignore = "needs gcc"]
fn wildcards_that_the_shell_left_are_expanded() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("[백준]")).unwrap();
    for name in ["[백준]/a.c", "[백준]/b.c"] {
        fs::copy(RIGHT, folder.path().join(name)).unwrap();
    }
    let ran = dicewalk(&["check", "--json", "[백준]/*.c"]).current_dir(&folder).run();
    assert_eq!((ran.status, ran.stdout.lines().count()), (0, 2), "{ran:?}");
}

#[test]
#[ignore = "needs gcc"]
fn no_explain_only_judges() {
    let wrong = "tests/programs/wrong/roll-without-temporary.c";
    let report = dicewalk(&["check", wrong, "--json", "--no-explain"]).run().json();
    assert_eq!((&report["runs"], report["mistakes"].as_array()), (&40.into(), Some(&vec![])));
}
