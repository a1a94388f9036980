//! `gen` and `export`.

use std::fs;
use std::process::Command;

use sha2::{Digest, Sha256};

use crate::support::{Run, assert_has, dicewalk};

const SHAPES: &str = "random single-cell single-row single-column tall wide wall-bumps revisits sparse dense largest";

fn generated(arguments: &[&str]) -> String {
    dicewalk(&["gen"]).args(arguments).run().stdout
}

#[test]
fn a_seed_gives_the_same_official_case_for_ever() {
    let mut hash = Sha256::new();
    for shape in SHAPES.split(' ') {
        for seed in ["0", "7", "18446744073709551615"] {
            let case = generated(&["--shape", shape, "--seed", seed]);
            assert_eq!(dicewalk(&["validate"]).given(&case).run().status, 0, "{case}");
            hash.update(case);
        }
    }
    hash.update(generated(&[]));
    hash.update(generated(&["--rows", "300", "--cols", "70", "--commands", "5000"]));
    let hex = String::from_iter(hash.finalize().iter().map(|byte| format!("{byte:02x}")));
    assert_eq!(hex, "807009b06647adb9f5dfe4f95ee6350e831174dfbb9d909e2e8b9f54dfad67aa");
}

#[test]
fn a_given_size_takes_the_place_of_the_shapes_own() {
    let text = generated(&["--shape", "tall", "--cols", "30", "--rows", "2", "--commands", "2000"]);
    let case: dicewalk::Case = text.parse().unwrap();
    assert_eq!((case.board().rows(), case.board().cols(), case.commands().len()), (2, 30, 2000));
    assert_eq!(dicewalk(&["gen", "--rows", "100000", "--cols", "100000"]).run().status, 2);
}

#[test]
fn export_writes_answers_and_refuses_a_used_folder() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(dicewalk(&["export"]).arg(folder.path()).run().status, 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 80);
    let input = folder.path().join("40-longest-answer.in");
    let answer = fs::read_to_string(input.with_extension("out")).unwrap();
    assert_eq!(dicewalk(&[]).arg(input).run().stdout, answer);

    let again = dicewalk(&["export"]).arg(folder.path()).run();
    assert_eq!(again.status, 2);
    assert_has(&again.stderr, "is not empty");
}

#[test]
fn the_icpc_export_has_what_domjudge_reads() {
    let folder = tempfile::tempdir().unwrap();
    dicewalk(&["export", "--format", "icpc"]).arg(folder.path()).run();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read(".timelimit"), "2\n");
    assert_has(&read("problem.html"), "<h3>입력</h3>");
}

#[test]
#[ignore = "needs online-judge-tools"]
fn oj_passes_a_right_solution_on_the_export() {
    let folder = tempfile::tempdir().unwrap();
    dicewalk(&["export", "test"]).current_dir(&folder).run();
    // A fresh note of the latest versions keeps `oj` from asking the network for them.
    let cache = folder.path().join("online-judge-tools");
    let fresh = serde_json::json!({"time": i32::MAX, "version": "0.0.0"});
    let versions =
        serde_json::json!({"online-judge-tools": fresh, "online-judge-api-client": fresh});
    fs::create_dir(&cache).unwrap();
    fs::write(cache.join("pypi.json"), versions.to_string()).unwrap();

    let solution = format!("python3 {}/tests/programs/right/plain.py", env!("CARGO_MANIFEST_DIR"));
    let mut oj = Command::new("oj");
    let ran = oj
        .args(["test", "-c", &solution])
        .env("XDG_CACHE_HOME", folder.path())
        .current_dir(&folder)
        .run();
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_has(&ran.stdout, "test success: 40 cases");
}

#[test]
#[ignore = "needs problemtools and g++"]
fn verifyproblem_finds_no_error_in_the_icpc_export() {
    let folder = tempfile::tempdir().unwrap();
    dicewalk(&["export", "--format", "icpc", "dice"]).current_dir(&folder).run();
    let parts = ["dice", "-p", "config", "data", "submissions", "validators"];
    let ran = Command::new("verifyproblem").args(parts).current_dir(&folder).run();
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_has(&ran.stdout, "0 errors");
}
