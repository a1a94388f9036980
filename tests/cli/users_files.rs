//! Nothing of the user's is lost, and no input is too large to refuse.

use std::fs::{self, File};

use tempfile::TempDir;

use crate::support::{Run, WALK, assert_has, dicewalk};

const FILES: [&str; 4] = ["dice.rb", "a.in", "t/1.in", "t/1.out"];

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("t")).unwrap();
    FILES.iter().for_each(|name| fs::write(folder.path().join(name), WALK).unwrap());
    fs::hard_link(folder.path().join("dice.rb"), folder.path().join("twin")).unwrap();
    folder
}

#[test]
fn no_output_lands_on_what_the_command_reads_or_also_writes() {
    // As a submission, the tool itself is wrong, so there is always something to save.
    const WRONG: &str = "-- TOOL validate";
    for line in [
        format!("check --save dice.rb {WRONG} dice.rb"),
        format!("check --report ./dice.rb {WRONG} dice.rb"),
        format!("check --save twin {WRONG} dice.rb"),
        format!("check --save dice.rb {WRONG} --file=dice.rb"),
        format!("check --tests t --save t/1.in {WRONG} -"),
        format!("check --tests t --report t/../t/1.out {WRONG} -"),
        format!("check --save new --report t/../new {WRONG} -"),
        "solve -o a.in".into(),
        "view -o a.in".into(),
    ] {
        let folder = folder();
        let words =
            line.split(' ').map(|word| word.replace("TOOL", env!("CARGO_BIN_EXE_dicewalk")));
        let stdin = File::open(folder.path().join("a.in")).unwrap();
        let ran = dicewalk(&[]).args(words).stdin(stdin).current_dir(&folder).run();
        assert_eq!((ran.status, &*ran.stdout), (2, ""), "{line}");
        assert_has(&ran.stderr, "would be lost");
        for name in FILES {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), WALK, "{line}");
        }
        assert!(!folder.path().join("new").exists());
    }
}

#[test]
fn no_output_takes_the_place_of_the_printed_report() {
    let folder = folder();
    let log = File::options().append(true).open(folder.path().join("a.in")).unwrap();
    let mut check =
        dicewalk(&["check", "--save", "a.in", "--", env!("CARGO_BIN_EXE_dicewalk"), "gen"]);
    assert_eq!(check.stdout(log).current_dir(&folder).run().status, 2);
    assert_eq!(fs::read_to_string(folder.path().join("a.in")).unwrap(), WALK);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_old_file_and_no_draft() {
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    for (line, signal) in [
        ("gen --commands 9000000000 -o out", Signal::INT),
        ("solve -o out", Signal::INT),
        ("solve -o out", Signal::TERM),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let earlier = if line.starts_with("gen") { "gen -o out" } else { line };
        dicewalk(&Vec::from_iter(earlier.split(' '))).given(WALK).current_dir(&folder).run();
        let old = fs::read(folder.path().join("out")).unwrap();
        let count = || fs::read_dir(&folder).unwrap().count();
        let mut command = dicewalk(&Vec::from_iter(line.split(' ')));
        let mut tool = command.stdin(Stdio::piped()).current_dir(&folder).spawn().unwrap();
        let _open = tool.stdin.take();
        while count() == 1 && tool.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        kill_process(Pid::from_child(&tool), signal).unwrap();
        assert!(!tool.wait().unwrap().success());
        assert_eq!((count(), fs::read(folder.path().join("out")).unwrap()), (1, old));
    }
}

#[test]
fn validate_lists_a_hundred_violations_and_reads_no_huge_file() {
    let ran = dicewalk(&["validate"]).given("\r\n".repeat(500)).run();
    assert_eq!((ran.status, ran.stdout.lines().count()), (1, 101));
    assert_has(&ran.stdout, "has 1001 violations. The first 100 are listed.");

    let ran = dicewalk(&["validate"]).given("1 ".repeat(70_000)).run();
    assert_eq!((ran.status, ran.stdout.lines().count()), (1, 2));
    assert_has(&ran.stdout, "over the limit of 128 KB");
}

#[test]
fn own_cases_past_their_limit_are_refused_unread() {
    let folder = folder();
    File::create(folder.path().join("t/1.out")).unwrap().set_len(33 << 20).unwrap();
    let mut check = dicewalk(&["check", "--tests", "t", "--", env!("CARGO_BIN_EXE_dicewalk")]);
    let ran = check.current_dir(&folder).run();
    assert_eq!(ran.status, 2);
    assert_has(&ran.stderr, "10000 cases, and 32 MB");
}

#[test]
fn a_source_past_its_limit_is_refused_and_not_cut() {
    let folder = folder();
    File::create(folder.path().join("a.py")).unwrap().set_len((16 << 20) + 1).unwrap();
    let ran = dicewalk(&["check", "a.py"]).current_dir(&folder).run();
    assert_eq!((ran.status, &*ran.stdout), (2, ""));
    assert_has(&ran.stderr, "a.py is over the limit of 16 MB");
}
