//! Nobody is judged by someone else's file, or by a problem that is broken.

use std::fs;

use crate::desk::Desk;
use crate::support::assert_has;

const RIGHT: &str = "n = int(input())\nprint(n + 1)\n";
const GENERATOR: &str = "import sys\nprint(int(sys.argv[1]) % 1000)\n";

fn desk() -> Desk {
    Desk::new().with("p/1.in", "1\n").with("p/1.out", "2\n")
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_student_is_not_built_with_a_classmates_class() {
    let main = "public class Main { public static void main(String[] a) { System.out.println(Sum.of()); } }\n";
    let sum = "class Sum { static int of() { return 2; } }\n";
    let desk = desk().with("class/han.java", format!("{main}{sum}")).with("class/oh.java", main);
    let desk = desk.with("class/yu.java", "class Solution { int answer = Sum.of(); }");
    let desk = desk
        .with("class/lee.py", "def main():\n    print(2)\nmain()")
        .with("class/ko.py", "import lee");
    desk.run("check class --problem p --fix-time 0 --csv t.csv --reports pages");
    for row in [
        "han.java,accepted",
        "oh.java,compile-error",
        "yu.java,compile-error",
        "lee.py,accepted",
        "ko.py,runtime-error",
    ] {
        assert_has(&desk.read("t.csv"), row);
    }
    assert!(!desk.read("pages/oh.java.feedback.txt").contains("han"));
}

#[test]
#[ignore = "needs Python"]
fn a_students_scratch_files_are_no_test() {
    for (folder, class) in [("p/class/casey", "p/class"), ("p", "p")] {
        let desk = desk().with("p/class/han/a.py", RIGHT).with(&format!("{folder}/a.py"), RIGHT);
        let desk = desk
            .with(&format!("{folder}/input.txt"), "5")
            .with(&format!("{folder}/output.txt"), "0");
        let ran = desk.run(&format!("check {class} --problem p --fix-time 0"));
        assert_eq!(ran.status, 0, "{ran:?}");
        assert_has(&ran.stderr, "output.txt");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_learners_file_is_no_reference() {
    let desk = desk().with("p/correction.py", "print(0)");
    assert_eq!(desk.check("a.py", RIGHT, "").status, 0);
    let desk = desk.with("p/correct.py", RIGHT).with("p/generator.py", GENERATOR);
    let ran = desk.check("p/correct_2.py", "print(2)", "");
    assert_eq!(ran.status, 1, "{ran:?}");
    assert_has(&ran.stderr, "is the program that is judged");
}

#[test]
#[ignore = "needs Python"]
fn an_unsound_reference_or_checker_makes_the_problem_broken() {
    for (name, text, cause) in [
        ("correct.py", "n = int(input())\nassert n % 2\nprint(n + 1)", "crashes on 6 of 12"),
        ("correct.py", "print(2)", "ignores its input"),
        (
            "correct.py",
            "import os\nprint(2 if input() == '1' else os.urandom(8).hex())",
            "two different answers",
        ),
        ("checker.py", "print('WA')", "accepts rubbish"),
    ] {
        let desk = desk().with("p/correct.py", RIGHT).with("p/generator.py", GENERATOR);
        let ran = desk.with(&format!("p/{name}"), text).check("a.py", RIGHT, "");
        assert_eq!((ran.status, &*ran.stdout), (2, ""), "{ran:?}");
        assert_has(&ran.stderr, cause);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_checker_that_stops_on_a_malformed_output_means_a_wrong_answer() {
    let checker = "import sys\nexit(int(open(sys.argv[2]).read()) != 2)";
    let desk = desk().with("p/checker.py", checker);
    assert_eq!(desk.json("a.py", "print('two')")["verdict"], "wrong-answer");
    assert_eq!(desk.json("a.py", RIGHT)["verdict"], "accepted");
    let desk = desk.with("p/correct.py", "print(2)").with("p/generator.py", GENERATOR);
    assert_has(&desk.check("a.py", RIGHT, "").stderr, "ignores its input");
}

#[test]
#[ignore = "needs gcc"]
fn a_header_may_include_another() {
    let desk =
        desk().with("p/outer.h", "#include \"inner.h\"\n").with("p/inner.h", "#define TWO 2\n");
    let reference =
        "#include <stdio.h>\n#include \"outer.h\"\nint main(void) { printf(\"%d\", TWO); }";
    fs::write(desk.path("p/correct.c"), reference).unwrap();
    let ran = desk.check("a.c", "#include <stdio.h>\nint main(void) { puts(\"2\"); }", "");
    assert_eq!(ran.status, 0, "{ran:?}");
}
