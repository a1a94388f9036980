//! Learners' machines, played by shell scripts that stand in for their toolchains.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Run, assert_has, dicewalk};

const CPP: &str = include_str!("../programs/right/plain.cpp");
const JAVA: &str = include_str!("../programs/right/plain.java");
const JS: &str = include_str!("../programs/right/plain.js");
const PYTHON: &str = include_str!("../programs/right/plain.py");

const STORE_STUB: &str =
    "echo 'Python was not found; run without arguments to install' >&2; exit 49";
const PYTHON_2: &str =
    r#"case "$*" in *version*) echo "Python 2.7.18 $0" ;; *) echo SyntaxError >&2; exit 1 ;; esac"#;
const APPLES_STUB: &str = "echo 'Unable to locate a Java Runtime.' >&2; exit 1";
const OLD_JAVA: &str = "echo java.lang.UnsupportedClassVersionError >&2; exit 1";

/// A folder to work in, whose `first` and `second` are all of PATH.
struct Machine(TempDir);

impl Machine {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// In `script`, the real tools are on PATH.
    fn has(self, name: &str, script: &str) -> Self {
        let text =
            format!("#!/bin/sh\nexport PATH='{}'\n{script}\n", std::env::var("PATH").unwrap());
        // A file that this process had open for writing may be busy in another thread's child.
        let mut copy = Command::new("sh");
        copy.args(["-c", r#"cat > "$0""#]).arg(self.path(name)).given(text).run();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    fn run(&self, arguments: &[&str]) -> Command {
        let mut command = dicewalk(arguments);
        let path = std::env::join_paths(["first", "second"].map(|name| self.path(name))).unwrap();
        command.current_dir(&self.0).env("PATH", path);
        for name in ["CC", "CXX", "JAVAC", "JAVA", "JAVA_HOME", "PYTHON", "NODE", "RUSTC"] {
            command.env_remove(name);
        }
        command
    }

    fn check(&self, name: &str, source: &str) -> Command {
        fs::write(self.path(name), source).unwrap();
        self.run(&["check", "--json", "--no-explain", name])
    }
}

#[track_caller]
fn assert_accepted(check: &mut Command) {
    let report = check.run().json();
    assert_eq!(report["verdict"], "accepted", "{report}");
}

fn complaint(check: &mut Command) -> String {
    check.run().json()["compiler_output"].as_str().unwrap().into()
}

#[test]
fn a_stub_or_a_python_2_gets_no_verdict_but_what_to_install() {
    for (tool, script, name, source, said) in [
        ("python3", STORE_STUB, "a.py", PYTHON, ["Python was not found", "install Python 3"]),
        ("python", PYTHON_2, "a.py", PYTHON, ["Python 2.7.18 is too old", "install Python 3"]),
        ("javac", APPLES_STUB, "Main.java", JAVA, ["Unable to locate", "install JDK"]),
        ("g++", "exit 0", "a.cpp", CPP, ["first/g++", "set CXX"]),
        ("node", "exit 1", "a.js", JS, ["first/node", "install Node.js"]),
    ] {
        let machine =
            Machine::new().has(&format!("first/{tool}"), script).has("first/java", APPLES_STUB);
        let ran = machine.check(name, source).run();
        assert_eq!((ran.status, &*ran.stdout), (2, ""), "{ran:?}");
        said.iter().for_each(|part| assert_has(&ran.stderr, part));
    }
}

#[test]
#[ignore = "needs Python"]
fn the_next_python_is_tried_down_to_the_launcher() {
    let duds = || Machine::new().has("first/python3", STORE_STUB).has("first/python", PYTHON_2);
    for real in ["second/python3", "second/py", "second/pypy3"] {
        let machine = duds().has(real, r#"exec python3 "$@""#);
        assert_accepted(&mut machine.check("a.py", PYTHON));

        let ran = machine.run(&["doctor"]).run();
        assert_eq!(ran.status, 0);
        let parts =
            ["Python      Python 3.", "passed over", "Java        not found", "install JDK"];
        parts.iter().for_each(|part| assert_has(&ran.stdout, part));
    }
}

#[test]
#[ignore = "needs a JDK"]
fn both_of_javas_tools_come_from_one_jdk() {
    let machine = Machine::new()
        .has("jdk/bin/javac", r#"exec javac "$@""#)
        .has("jdk/bin/java", r#"exec java "$@""#)
        .has("first/java", OLD_JAVA);
    let check = || machine.check("Main.java", JAVA);
    assert_accepted(check().env("JAVA_HOME", machine.path("jdk")));

    symlink(machine.path("jdk/bin/javac"), machine.path("second/javac")).unwrap();
    assert_accepted(&mut check());

    let ran = check().env("JAVA", "java").run();
    assert_eq!(ran.status, 2);
    assert_has(&ran.stderr, "must be of one JDK");
}

#[test]
#[ignore = "needs a JDK"]
fn a_newer_jdk_is_asked_to_complain_in_utf8() {
    let javac = r#"case "$*" in *-J-Dstderr.encoding=UTF-8*) exec javac "$@" ;; esac
        javac "$@" 2>said; status=$?; iconv -f UTF-8 -t CP949 said >&2; exit $status"#;
    let machine = Machine::new().has("first/javac", javac).has("first/java", r#"exec java "$@""#);
    assert_has(
        &complaint(&mut machine.check("Main.java", "class Main { int a = 주사위; }")),
        "주사위",
    );
}

#[test]
#[ignore = "needs g++"]
fn visual_studios_compiler_builds_and_its_korean_can_be_read() {
    let machine = Machine::new().has("first/cl", r#"exec "$0.real" "$@""#);
    let mut gcc = Command::new("gcc");
    gcc.args([".ci/visual-studio.c", "-DCOMPILER=\"g++\"", "-o"])
        .arg(machine.path("first/cl.real"));
    assert_eq!(gcc.run().status, 0);
    let check = |source: &str| {
        let mut check = machine.check("a.cpp", source);
        check.envs([("CXX", "cl"), ("INCLUDE", "set"), ("LIB", "set"), ("_CL_", "/nonsense")]);
        check
    };
    assert_accepted(&mut check(&format!("#include <bits/stdc++.h>\n{CPP}")));
    assert_has(
        &complaint(&mut check("int main() { return a; }")),
        "a.cpp(1): error C2065: 선언되지 않은",
    );
    assert_eq!(check(CPP).env_remove("INCLUDE").run().status, 2);
}

#[test]
#[ignore = "needs g++"]
fn a_broken_everything_header_is_done_without() {
    let machine = Machine::new().has("first/g++", r#"exec g++ -isystem "${0%/*}/include" "$@""#);
    fs::write(machine.path("first/include/bits/stdc++.h"), "#include <bits/fs_path.h>\n").unwrap();
    fs::write(machine.path("first/include/bits/fs_path.h"), "#error no match for operator!=\n")
        .unwrap();
    let source = format!("#include <bits/stdc++.h>\nauto [p, q] = std::pair(1, 2);\n{CPP}");
    assert_accepted(&mut machine.check("a.cpp", &source));
}

#[test]
#[ignore = "needs g++"]
fn the_users_own_standard_wins_and_the_need_for_one_is_told() {
    let machine = Machine::new().has("first/g++", r#"exec g++ "$@""#);
    let source = format!("#include <set>\nbool has = std::set<int>().contains(1);\n{CPP}");
    let report = machine.check("a.cpp", &source).run().json();
    assert_eq!(
        (&report["verdict"], &report["warning_ids"][0]),
        (&"compile-error".into(), &"needs-cpp20".into())
    );
    assert_accepted(machine.check("a.cpp", &source).env("CXX", "g++ -std=gnu++20"));
}

#[test]
#[ignore = "needs g++"]
fn an_old_gcc_gets_only_the_flags_that_it_knows() {
    let old = r#"case "$*" in *gnu++17* | *-Wimplicit-fall*) exit 1 ;; esac; exec g++ "$@""#;
    assert_accepted(&mut Machine::new().has("first/g++", old).check("a.cpp", CPP));
}

#[test]
#[ignore = "needs g++"]
fn a_clang_that_targets_msvc_gets_that_linkers_stack_flag() {
    let clang = r#"for word; do shift; case $word in
            -dumpmachine) echo x86_64-pc-windows-msvc; exit ;;
            -lm | -Wl,--stack*) echo "LINK : fatal error LNK1181: $word"; exit 1 ;;
            -Wl,/STACK:*) ;;
            *) set -- "$@" "$word" ;;
        esac; done; exec g++ "$@""#;
    assert_accepted(&mut Machine::new().has("first/clang++", clang).check("a.cpp", CPP));
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_is_held_up_once_gets_a_second_try_and_one_that_hangs_is_stopped() {
    let waiting = |how_often: &str| {
        let script = format!(
            r#"if grep -qs scanf main.cpp && {how_often}; then sleep 100; fi; exec g++ "$@""#
        );
        let machine = Machine::new().has("first/g++", &script);
        machine.check("a.cpp", CPP).args(["--compile-limit", "2"]).run().json()
    };
    assert_eq!(waiting(r#"mkdir "$0.scanned" 2>/dev/null"#)["verdict"], "accepted");
    let report = waiting("true");
    assert_eq!(
        (&report["verdict"], &report["warning_ids"][0]),
        (&"compile-error".into(), &"compiler-stopped".into())
    );
}

#[test]
#[ignore = "needs Node, Python and a JDK"]
fn the_users_variables_do_not_reach_a_runtime() {
    let folder = tempfile::tempdir().unwrap();
    let logs_numbers = format!(
        "const log = console.log;\nconsole.log = (text) => \
        String(text).split('\\n').filter(Boolean).forEach((top) => log(Number(top)));\n{JS}"
    );
    for (name, source, variable, value) in [
        ("a.js", &*logs_numbers, "FORCE_COLOR", "1"),
        ("a.js", JS, "NODE_OPTIONS", "--require ./absent.js"),
        ("a.py", PYTHON, "PYTHONIOENCODING", "utf-16"),
        ("Main.java", JAVA, "JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        ("Main.java", JAVA, "_JAVA_OPTIONS", "-verbose:gc"),
    ] {
        fs::write(folder.path().join(name), source).unwrap();
        let check = |words: &[&str]| {
            let mut check = dicewalk(&["check", "--json", "--no-explain"]);
            assert_accepted(check.args(words).current_dir(&folder).env(variable, value));
        };
        check(&[name]);
        if variable == "FORCE_COLOR" {
            check(&["--", "node", name]);
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_traceback_names_the_users_file_though_the_temporary_folder_is_a_link() {
    let machine = Machine::new().has("first/python3", r#"exec python3 "$@""#);
    // As on macOS, the real path ends with the link's.
    let link = machine.path("var");
    let real = machine.path("private").join(link.strip_prefix("/").unwrap());
    fs::create_dir_all(&real).unwrap();
    symlink(real, &link).unwrap();
    let report: Value =
        machine.check("dice.py", "1 // 0").env("TMPDIR", Path::new(&link)).run().json();
    assert_has(report["counterexample"]["stderr"].as_str().unwrap(), "File \"dice.py\", line 1");
}
