//! Source files as learners really save them: right programs, each given one model-written habit.

use std::fs;

use serde_json::Value;

use crate::submitted::opening_with;
use crate::support::{Run, assert_has, dicewalk};

const C: &str = include_str!("../programs/right/plain.c");
const CPP: &str = include_str!("../programs/right/plain.cpp");
const JAVA: &str = include_str!("../programs/right/plain.java");
const JS: &str = include_str!("../programs/right/plain.js");
const PYTHON: &str = include_str!("../programs/right/plain.py");

/// Asserts the verdict and the warnings, and that the user's folder is left as it was.
#[track_caller]
fn check(name: &str, source: impl AsRef<[u8]>, verdict: &str, warnings: &[&str]) -> Value {
    let folder = tempfile::Builder::new().prefix("알고리즘 공부 ").tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &source).unwrap();
    let report = dicewalk(&["check", "--json", "--fix-time", "0", name])
        .current_dir(&folder)
        .env("TMPDIR", folder.path())
        .run()
        .json();
    assert_eq!(
        (&report["verdict"], &report["warning_ids"]),
        (&verdict.into(), &warnings.into()),
        "{report}"
    );
    assert_eq!(fs::read(path).unwrap(), source.as_ref());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    report
}

#[track_caller]
fn edit(source: &str, from: &str, to: &str) -> String {
    assert_has(source, from);
    source.replace(from, to)
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
#[ignore = "needs a JDK"]
fn java_from_an_ide_is_judged_with_warnings() {
    let source =
        format!("package 백준.삼성;\n// class Other\n{}", edit(JAVA, "Main", "주사위굴리기"));
    check(
        "14499.java",
        cp949(&source),
        "accepted",
        &["java-package", "java-class-name", "java-file-name"],
    );
    let source = edit(JAVA, "public class Main", "class Helper {}\nclass Solution");
    let source =
        opening_with(&source, r#"System.setIn(new java.io.FileInputStream("src/input.txt"));"#);
    check("풀이 1.java", source, "accepted", &["reads-file", "java-class-name"]);
}

#[test]
#[ignore = "needs Python and g++"]
fn any_encoding_and_pasted_spaces_are_judged_as_a_clean_copy() {
    check(
        "주사위 $(x).py",
        cp949(&format!("# -*- coding: cp949 -*-\n# 굴리기\n{PYTHON}")),
        "accepted",
        &[],
    );
    check("bom.py", format!("\u{FEFF}{PYTHON}"), "accepted", &[]);
    let utf16 = Vec::from_iter(format!("\u{FEFF}{CPP}").encode_utf16().flat_map(u16::to_le_bytes));
    check("wide.cpp", utf16, "accepted", &[]);
    check("blog.py", edit(PYTHON, " ", "\u{A0}"), "accepted", &["pasted-spaces"]);
    check("mark.py", edit(PYTHON, "dx", "dx\u{200E}"), "accepted", &["pasted-spaces"]);
    let unmarked = Vec::from_iter(PYTHON.encode_utf16().flat_map(u16::to_be_bytes));
    check("wide.py", unmarked, "accepted", &[]);
    check("blog.cpp", edit(CPP, " ", "\u{A0}"), "accepted", &["pasted-spaces"]);
}

#[test]
#[ignore = "needs Python, gcc and Node"]
fn a_local_input_file_is_supplied_inside_the_scratch_folder_only() {
    let reading = |path| format!("import sys\nsys.stdin = open('{path}')\n{PYTHON}");
    check("a.py", reading("input.txt"), "accepted", &["reads-file"]);
    check(
        "a.c",
        opening_with(C, r#"freopen("입력.txt", "r", stdin);"#),
        "accepted",
        &["reads-file"],
    );
    check("a.js", edit(JS, "/dev/stdin", "a/b/input.txt"), "accepted", &["reads-file"]);
    check("a.js", JS, "accepted", &[]);
    let beside = edit(JS, "\"/dev/stdin\"", "`${__dirname}/input.txt`");
    check("a.js", beside, "accepted", &["reads-file"]);
    check("a.py", reading("../input.txt"), "runtime-error", &["reads-file-elsewhere"]);
}

#[test]
#[ignore = "needs Python"]
fn trouble_with_the_output_as_a_whole_is_named() {
    let pasted =
        format!("import io, sys\nsys.stdin = io.StringIO('1 3 0 0 2\\n0 1 2\\n1 1\\n')\n{PYTHON}");
    check("a.py", pasted, "wrong-answer", &["ignores-input"]);
    let report = check(
        "a.py",
        format!("print('dice', [0, 0])\n{PYTHON}"),
        "wrong-answer",
        &["extra-output"],
    );
    assert_has(text(&report["warnings"][0]), "dice [0, 0]");
    check("a.py", format!("{PYTHON}\nbreakpoint()\npass\n"), "runtime-error", &["breakpoint"]);
    check("a.py", "print(0)", "wrong-answer", &["ignores-input"]);
    check("a.py", "", "wrong-answer", &["no-output"]);
    let twice = format!("show = print\ndef print(top): show(77); show(top)\n{PYTHON}");
    check("a.py", twice, "wrong-answer", &["extra-output"]);
    for end in [" ", ""] {
        let source =
            format!("import functools\nprint = functools.partial(print, end='{end}')\n{PYTHON}");
        check("a.py", source, "presentation-error", &["layout"]);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn visual_studio_habits_are_built_or_explained() {
    let source = edit(&edit(CPP, "scanf", "scanf_s"), "int main", "void main")
        .replace("return 0;", "return;");
    check(
        "a.cpp",
        format!("#include \"pch.h\"\n#include \"stdafx.h\"\n{source}"),
        "accepted",
        &["visual-studio"],
    );
    check("a.cpp", opening_with(CPP, r#"system("pause");"#), "accepted", &["visual-studio"]);
    let report =
        check("a.c", format!("#include <conio.h>\n{C}"), "compile-error", &["windows-only"]);
    assert_has(text(&report["compiler_output"]), "conio.h");
    check("a.c", CPP, "accepted", &["cpp-in-c-file"]);
    check("a.c", opening_with(C, "int a0 = 0; int &b0 = a0;"), "accepted", &["cpp-in-c-file"]);
}

#[test]
#[ignore = "needs clang++ with libc++, which has no bits/stdc++.h"]
fn the_everything_header_is_supplied_where_it_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("a.cpp"),
        format!("#include <bits/stdc++.h>\nstd::deque<int> q;\n{CPP}"),
    )
    .unwrap();
    let ran = dicewalk(&["check", "--fix-time", "0", "a.cpp"])
        .current_dir(&folder)
        .env("CXX", "clang++ -stdlib=libc++")
        .run();
    assert_eq!(ran.status, 0, "{ran:?}");
}

#[test]
#[ignore = "needs Python, gcc and Node"]
fn a_program_that_does_not_compile_or_crashes_shows_its_own_error() {
    for (name, error) in [("a.py", "SyntaxError"), ("a.js", "SyntaxError"), ("a.c", "a.c:1")] {
        let report = check(name, "int main( {", "compile-error", &[]);
        assert_has(text(&report["compiler_output"]), error);
    }
    let one_per_line = include_str!("../programs/wrong/expects-one-command-per-line.py");
    let report = check("a.py", one_per_line, "runtime-error", &[]);
    assert_has(text(&report["counterexample"]["stderr"]), "ValueError");
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_is_used_only_if_it_exists_draws_no_warning() {
    let guard = "import os, sys\nif os.path.isfile('in.txt'):\n    sys.stdin = open('in.txt')\n";
    check("a.py", format!("{guard}{PYTHON}"), "accepted", &[]);
    check(
        "a.py",
        format!("{guard}    sys.stdout = open('out.txt', 'w')\n{PYTHON}"),
        "accepted",
        &[],
    );
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_file_with_no_main_is_told_so() {
    check("a.cpp", format!("/*\n{CPP}*/\n"), "compile-error", &["no-main"]);
    check("Main.java", edit(JAVA, " main(", " solve("), "runtime-error", &["no-main"]);

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.cpp"), "int x;\n").unwrap();
    let said = dicewalk(&["check", "--fix-time", "0", "a.cpp"]).current_dir(&folder).run().stdout;
    assert_has(&said, "There is no `main`");
    assert!(!said.contains("undefined"), "{said}");
}

#[test]
#[ignore = "needs g++"]
fn the_compilers_warnings_are_shown_only_with_a_rejection() {
    check("a.cpp", opening_with(CPP, "if (k = 0) return 1;"), "accepted", &[]);
    let report = check(
        "a.cpp",
        edit(CPP, "if (d == 3)", "if (d = 3)"),
        "wrong-answer",
        &["compiler-warning"],
    );
    assert_eq!(report["warning_lines"][0][0], 15);
    assert_has(text(&report["warnings"][0]), "a.cpp:15: ");
}

#[test]
#[ignore = "needs Python"]
fn behind_an_obstacle_the_counterexample_is_still_the_programs_own_run() {
    let source =
        edit(&edit(PYTHON, "x, y, k =", "y, x, k ="), "for c in", "print(board)\nfor c in");
    let report = check("풀이.py", source, "wrong-answer", &["extra-output"]);
    let [own, cleaned] = ["counterexample", "cleaned_counterexample"].map(|key| &report[key]);
    assert_eq!((text(&own["input"]), text(&own["actual"])), ("1 2 0 1 1\n0 0\n2\n", "[[0, 0]]\n"));
    assert_eq!((&cleaned["input"], text(&cleaned["actual"])), (&own["input"], ""));
}
