//! Cases that are not ours to distribute. `DICEWALK_CASES` names a folder that holds
//! `samples/NAME.{in,out}`, `inputs/answer.out`, `inputs/ok/*` and `inputs/bad/*`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Run, assert_has, dicewalk};

fn inputs_in(folder: &str) -> Vec<PathBuf> {
    let root = std::env::var_os("DICEWALK_CASES").expect("DICEWALK_CASES names the folder");
    let entries = fs::read_dir(Path::new(&root).join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    assert!(!paths.is_empty());
    paths
}

fn assert_answer(input: &Path, answer: &Path) {
    let ran = dicewalk(&[]).arg(input).run();
    assert_eq!((ran.status, ran.stdout), (0, fs::read_to_string(answer).unwrap()), "{input:?}");
}

#[test]
#[ignore = "needs the folder named by DICEWALK_CASES"]
fn the_official_samples_are_valid_and_solved() {
    for input in inputs_in("samples") {
        assert_answer(&input, &input.with_extension("out"));
        assert_eq!(dicewalk(&["validate"]).arg(&input).run().status, 0);
    }
}

#[test]
#[ignore = "needs the folder named by DICEWALK_CASES"]
fn every_saved_form_gives_the_same_answer() {
    for input in inputs_in("inputs/ok") {
        assert_answer(&input, &input.parent().unwrap().with_file_name("answer.out"));
    }
}

#[test]
#[ignore = "needs the folder named by DICEWALK_CASES"]
fn every_bad_input_is_refused_with_its_cause() {
    for input in inputs_in("inputs/bad") {
        let cause = match input.file_stem().unwrap().to_str().unwrap() {
            "empty" => "there is no input",
            "short-header" => "line 1 has 4 numbers",
            "n-and-m-swapped" => "3 rows of 4",
            "start-off-map" => "row 3 is outside 0 to 2",
            "short-row" => "line 3 has 3 values, not 4",
            "letter-in-map" => "line 3, column 5",
            "negative-cell" => "0 to 255",
            "command-five" => "command 14 is 5",
            "too-few-commands" => "14 commands promised, 12 found",
            "too-many-commands" => "14 commands promised, more found",
            "huge-header" => "over the size limit",
            other => panic!("no cause is listed for {other}"),
        };
        let ran = dicewalk(&[]).arg(&input).run();
        assert_eq!((ran.status, &*ran.stdout), (2, ""), "{input:?}");
        assert_has(&ran.stderr, cause);
    }
}
