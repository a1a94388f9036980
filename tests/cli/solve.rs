use std::fs;
use std::process::Stdio;

use crate::support::{Run, WALK, WALK_ANSWER, assert_has, dicewalk};

#[test]
fn every_way_of_naming_the_input_gives_the_answer() {
    let ways: [&[&str]; 5] = [
        &[],
        &["-"],
        &["solve"],
        &["examples/walk.in"],
        &["--lang", "ko", "solve", "-", "-o", "-"],
    ];
    for arguments in ways {
        let ran = dicewalk(arguments).given(WALK).run();
        assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (0, WALK_ANSWER, ""));
    }
}

#[test]
fn no_legal_move_means_no_output() {
    let ran = dicewalk(&[]).given("1 1 0 0 2\n0\n1 4\n").run();
    assert_eq!((ran.status, &*ran.stdout), (0, ""));
}

#[test]
fn a_refusal_marks_the_place_and_lets_no_control_character_through() {
    let ran = dicewalk(&[]).given("1 2 0 0 1\n０ \x1b[2J\n1\n").run();
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    assert_has(&ran.stderr, "line 2, column 3\n2 | ０ \\x1b[2J\n  |    ^^^^^^^\n");
}

#[test]
fn the_language_comes_from_the_flag_and_then_the_locale() {
    let message = |flags, locale| dicewalk(flags).env("LC_ALL", locale).given("").run().stderr;
    assert_has(&message(&[], "ko_KR.UTF-8"), "입력이 비어 있습니다");
    assert_has(&message(&["--lang", "en"], "ko_KR.UTF-8"), "there is no input");
    assert_has(&message(&[], "kok_IN"), "there is no input");
}

#[test]
fn an_output_file_is_replaced_only_by_a_finished_answer() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("case.out");
    fs::write(&out, "7\n").unwrap();
    let solve = |input: &str| dicewalk(&["solve", "-o"]).arg(&out).given(input).run().status;
    assert_eq!(solve(&format!("1 2 0 0 400001\n0 1\n{}", "1 2 ".repeat(200_000))), 2);
    assert_eq!(fs::read_to_string(&out).unwrap(), "7\n");
    assert_eq!(solve(WALK), 0);
    assert_eq!(fs::read_to_string(&out).unwrap(), WALK_ANSWER);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let long = format!("1 2 0 0 400000\n0 1\n{}", "1 2 ".repeat(200_000));
    let mut command = dicewalk(&[]);
    let mut child =
        command.given(long).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    let ran = dicewalk(&[]).given(WALK).stdout(fs::File::create("/dev/full").unwrap()).run();
    assert_eq!(ran.status, 2);
    assert_has(&ran.stderr, "cannot write standard output: no space left");
}

#[test]
fn validate_exits_by_what_it_finds() {
    assert_eq!(dicewalk(&["validate"]).given(WALK).run().status, 0);
    let ran = dicewalk(&["validate"]).given(WALK.replace('\n', "\r\n")).run();
    assert_eq!((ran.status, ran.stdout.lines().count()), (1, 6));
    assert_eq!(dicewalk(&["validate", "no-such-file"]).run().status, 2);
}

#[test]
fn an_input_is_never_its_own_output() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), WALK).unwrap();
    for command in ["solve", "view"] {
        assert_eq!(
            dicewalk(&[command, "a.in", "-o", "./a.in"]).current_dir(&folder).run().status,
            2
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.in")).unwrap(), WALK);
}

#[test]
fn a_forgotten_or_misspelt_check_is_suggested() {
    let source = "examples/forgets-to-clear.py";
    assert_has(&dicewalk(&[source]).run().stderr, "dicewalk check examples/");
    assert_has(&dicewalk(&["chek", source]).run().stderr, "'check'");
}
