//! Programs of more than one file.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Run, assert_has, dicewalk};

const C: &str = include_str!("../programs/right/plain.c");
const JAVA: &str = include_str!("../programs/right/plain.java");
const JS: &str = include_str!("../programs/right/plain.js");
const PYTHON: &str = include_str!("../programs/right/plain.py");
const RUST: &str = include_str!("../programs/right/plain.rs");

/// Checks the first file.
fn check(files: &[(&str, &str)], flags: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("공부").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let first = format!("공부/{}", files[0].0);
    dicewalk(&["check", "--json", &first]).args(flags).current_dir(&folder).run().json()
}

#[track_caller]
fn assert_built_with(files: &[(&str, &str)], helpers: &str) {
    let report = check(files, &[]);
    assert_eq!(report["verdict"], "accepted", "{report}");
    let ids = report["warning_ids"].as_array().unwrap();
    let warning = ids.iter().position(|id| id == "several-files").map(|at| &report["warnings"][at]);
    let named =
        warning.and_then(|text| text.as_str()?.split_once("built with ")?.1.split_once(". An"));
    assert_eq!(named.map_or("", |(names, _)| names), helpers);
}

#[test]
#[ignore = "needs Python, Node and rustc"]
fn modules_come_along_but_no_namesake_of_a_standard_one() {
    let main = format!("import collections\nfrom lib import 값\nassert 값.ZERO == 0\n{PYTHON}");
    let others = [
        ("lib/값.py", "from . import base\nZERO = base.ZERO"),
        ("lib/base.py", "ZERO = 0"),
        ("collections.py", "1 / 0"),
    ];
    assert_built_with(&[&[("a.py", &*main)][..], &others].concat(), "lib/값.py, lib/base.py");
    assert_built_with(&[("a.py", "import main"), ("main.py", PYTHON)], "main.py");
    assert_built_with(&[("a.js", "require('./solve');"), ("solve.js", JS)], "solve.js");
    let solve = RUST.replace("fn main", "pub fn run");
    assert_built_with(
        &[("a.rs", "mod solve; fn main() { solve::run() }"), ("solve.rs", &solve)],
        "solve.rs",
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_header_brings_the_file_with_its_functions() {
    let solve = format!(
        "#include \"solve.h\"\n{}",
        C.replace("int main(", "int solve(").replace("scanf", "scanf_s")
    );
    let main = "#include \"solve.h\"\nint main(void) { return solve(); }\n";
    assert_built_with(
        &[("a.c", main), ("solve.h", "int solve(void);"), ("solve.c", &solve)],
        "solve.h, solve.c",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_class_is_found_in_any_file_of_the_package_and_only_if_it_is_needed() {
    let main = "package boj;\npublic class Main { public static void main(String[] a) throws Exception { 풀이.main(a); } }";
    let solver = JAVA.replace("public class Main", "class 풀이");
    let other = format!("package boj;\n{solver}\nclass Main {{}}\n");
    assert_built_with(
        &[("Main.java", main), ("P1000.java", &other), ("Broken.java", "class {")],
        "P1000.java",
    );

    let alone = format!("{JAVA}\nclass Other {{ java.awt.Point a; Thread b; }}");
    assert_built_with(&[("Main.java", &alone), ("Thread.java", "class {")], "");
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_one_is_diagnosed_and_its_helper_is_never_saved_over() {
    let wrong = format!("import base\n{}", PYTHON.replace("board[x][y] = 0", "base.nothing()"));
    let report = check(&[("a.py", &wrong), ("base.py", "def nothing(): pass")], &[]);
    assert_eq!(report["mistakes"][0]["id"], "cell-not-cleared");
    assert_eq!(report["fix_search"]["no_fix"], json!("several-files"));

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.c"), "#include \"die.h\"\n").unwrap();
    fs::write(folder.path().join("die.h"), "int main() {}\n").unwrap();
    let ran = dicewalk(&["check", "a.c", "--save", "die.h"]).current_dir(&folder).run();
    assert_has(&ran.stderr, "would be lost");
}

#[test]
#[ignore = "needs Python and a JDK"]
fn error_text_has_the_learners_own_names_and_a_helpers_line_stays_its_own() {
    let errors = |files: &[(&str, &str)]| check(files, &["--fix-time", "0"]).to_string();
    let python = errors(&[("a.py", "\nimport domain"), ("domain.py", "1 / 0")]);
    assert_has(&python, r#"\"domain.py\", line 1"#);

    let main = "public class 풀이 { public static void main(String[] a) { 면.roll(); } }";
    let with = |body: &str| {
        let helper = format!("class 면 {{ static void roll() {{ {body} }} }}");
        errors(&[("풀이.java", main), ("도우미.java", &helper)])
    };
    let (crash, complaint) = (with("throw new Error();"), with("면 a = 1;"));
    assert_has(&crash, "at 면.roll(도우미.java:1)");
    assert_has(&crash, "at 풀이.main(공부/풀이.java:1)");
    assert_has(
        &complaint,
        "도우미.java:1: error: incompatible types: int cannot be converted to 면",
    );
}
