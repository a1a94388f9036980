//! Source files on Windows, with its own toolchains, from a folder with a Korean name.
#![cfg(windows)]

#[allow(dead_code, reason = "shared with the cli tests, which use the rest")]
#[path = "cli/support.rs"]
mod support;

use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use support::{Run, assert_has, dicewalk};
use tempfile::TempDir;

const CPP: &str = include_str!("programs/right/unfolded-net.cpp");
const JAVA: &str = include_str!("programs/right/plain.java");
const JS: &str = include_str!("programs/right/plain.js");
const PYTHON: &str = include_str!("programs/right/plain.py");

struct Study(TempDir);

impl Study {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("[백준] 알고리즘 공부").tempdir().unwrap())
    }

    /// The source is saved as a Korean Windows saves it. Wine is slow, and gives no CPU time.
    fn check(&self, name: &str, source: &str) -> Command {
        let text = source.replace('\n', "\r\n");
        fs::write(self.0.path().join(name), encoding_rs::EUC_KR.encode(&text).0).unwrap();
        let mut check =
            dicewalk(&["check", "--json", "--time-limit", "30", "--compile-limit", "120"]);
        check.arg(name).current_dir(&self.0).env("TMP", self.0.path());
        check
    }
}

#[track_caller]
fn warnings_if_accepted(check: &mut Command) -> Value {
    let mut report = check.run().json();
    assert_eq!(report["verdict"], "accepted", "{report}");
    report["warning_ids"].take()
}

/// A complete fix is proven by judging it, so this judges a right program too.
#[track_caller]
fn assert_named_and_fixed(check: &mut Command, id: &str, right: &str) {
    let report = check.args(["--fix-time", "300"]).run().json();
    assert_eq!(
        (&report["mistakes"][0]["id"], &report["fix"]["complete"]),
        (&id.into(), &true.into()),
        "{report}"
    );
    assert!(report["fix"]["source"].as_str().unwrap().lines().eq(right.lines()), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn python_takes_a_judges_path_and_is_fixed() {
    let guard =
        "import os, sys\nif os.name == 'nt':\n    sys.stdin = open(r'C:\\공부\\input.txt')\n";
    warnings_if_accepted(&mut Study::new().check("주사위.py", &format!("{guard}{PYTHON}")));
    let wrong = PYTHON.replace("continue", "break");
    assert_named_and_fixed(&mut Study::new().check("주사위.py", &wrong), "blocked-stops", PYTHON);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_judged_and_fixed() {
    let right = format!("package 백준;\n{}", JAVA.replace("Main", "주사위"));
    let study = Study::new();
    warnings_if_accepted(&mut study.check("주사위.java", &right));
    assert_named_and_fixed(
        &mut study.check("주사위.java", &right.replace("continue", "break")),
        "blocked-stops",
        &right,
    );
}

#[test]
#[ignore = "needs Node"]
fn javascript_takes_a_judges_path_and_is_fixed() {
    let study = Study::new();
    let path = "process.platform === 'linux' ? '/dev/stdin' : `${__dirname}/../input.txt`";
    let warnings =
        warnings_if_accepted(&mut study.check("주사위.js", &JS.replace("\"/dev/stdin\"", path)));
    assert_eq!(warnings, Value::Array(Vec::new()));
    assert_named_and_fixed(
        &mut study.check("주사위.js", &JS.replace("continue", "break")),
        "blocked-stops",
        JS,
    );
}

#[test]
#[ignore = "needs MinGW"]
fn mingw_does_not_pause_or_meet_another_library_and_is_fixed() {
    let study = Study::new();
    fs::write(study.0.path().join("libstdc++-6.dll"), "of another program").unwrap();
    let rest = env::var_os("PATH").unwrap();
    let path = env::join_paths([study.0.path().into()].into_iter().chain(env::split_paths(&rest)));
    let habits =
        "#ifdef _WIN32\nfreopen(\"C:/input.txt\", \"r\", stdin);\n#endif\nsystem(\"pause\");";
    let source = CPP.replace("int main()\n{", &format!("int main()\n{{\n{habits}"));
    let warnings =
        warnings_if_accepted(study.check("주사위.cpp", &source).env("PATH", path.unwrap()));
    assert_eq!(warnings[0], "visual-studio");
    assert_named_and_fixed(
        &mut study.check("주사위.cpp", &CPP.replace("continue", "break")),
        "blocked-stops",
        CPP,
    );
}

#[test]
#[ignore = "needs Visual Studio, or the stand-in that .ci/install puts into Wine"]
fn visual_studio_is_found_outside_its_own_prompt() {
    let system = format!(r"{}\system32", env::var("SystemRoot").unwrap());
    assert_has(&dicewalk(&["doctor"]).env("PATH", &system).run().stdout, "C/C++");
    let study = Study::new();
    let mut check = study.check("주사위.cpp", &CPP.replace("continue", "break"));
    assert_named_and_fixed(check.env("PATH", &system), "blocked-stops", CPP);
}

#[test]
#[ignore = "needs Python and MinGW"]
fn another_problem_is_judged_and_shrunk_and_again_from_the_cache() {
    let study = Study::new();
    let problem = env::current_dir().unwrap().join("tests/problems/largest");
    for _ in 0..2 {
        let mut check =
            study.check("최댓값.py", "input()\nprint(max(0, *map(int, input().split())))\n");
        check.args(["--random", "8", "--fix-time", "0", "--problem"]).arg(&problem);
        let report = check.env("DICEWALK_CACHE", study.0.path().join("캐시")).run().json();
        assert_eq!(
            (&report["verdict"], &report["cases"]),
            (&"wrong-answer".into(), &9.into()),
            "{report}"
        );
        assert_eq!(report["counterexample"]["name"], "smallest", "{report}");
    }
}
