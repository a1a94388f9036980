//! The corner cases and large cases that a validator writes.

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::submitted::slipped;
use crate::support::assert_has;

const LIST: &str = r#"int n = inf.readInt(1, 50000, "N"); inf.readEoln();
    inf.readInts(n, -100000, 100000, "A"); inf.readEoln();"#;
const SUM: &str = r#"#include <stdio.h>
int main(void) {
    int n, value;
    long long sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &value);
        sum += value;
    }
    printf("%lld\n", sum);
}
"#;
/// It suits any validator.
const COUNT_BYTES: &str = r#"#include <stdio.h>
int main(void) { int count = 0; while (getchar() != EOF) count++; printf("%d\n", count); }"#;

/// The problem has no generator.
fn desk(reads: &str, reference: &str) -> Desk {
    let validator = format!(
        "#include \"testlib.h\"\nusing namespace std;\nint main(int argc, char **argv) {{\n\
         registerValidation(argc, argv);\n{reads}\ninf.readEof();\n}}\n"
    );
    let desk = Desk::new().with("p/testlib.h", include_str!("../problems/testlib.h"));
    desk.with("p/validator.cpp", validator).with("p/correct.c", reference)
}

fn missed_upper_bounds(report: &Value) -> Vec<&str> {
    let missed =
        report["bounds"].as_array().unwrap().iter().filter(|one| one["reached_high"] == false);
    missed.map(|bound| bound["name"].as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs g++"]
fn a_pass_says_which_bounds_were_reached() {
    let desk = desk(LIST, SUM);
    let said = desk.check("a.c", SUM, "").stdout;
    assert_has(&said, "large ones passed)");
    assert_has(&said, "Tested at both bounds of N, A.");
    let report = desk.json("a.c", SUM);
    assert_eq!(
        report["bounds"][0],
        json!({"name": "N", "low": 1, "high": 50000, "reached_low": true, "reached_high": true})
    );
    assert!(report["tests"]["corner"]["cases"].as_u64() > Some(200), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_failure_on_a_large_case_shrinks_to_the_size_at_which_it_begins() {
    let desk = desk(LIST, SUM);
    let too_short = slipped(SUM, &[("sum += value;", "if (i == 30000) return 1;\nsum += value;")]);
    let ran = desk.check("a.c", &too_short, "--save a.txt");
    assert_has(&ran.stdout, "a.c: Runtime error");
    assert_has(&ran.stdout, "It fails from about N = 30,001. The problem allows 50,000.");
    let wrong_sooner = slipped(&too_short, &[("sum += value;", "sum += value + (i == 20000);")]);
    assert_has(&desk.check("a.c", &wrong_sooner, "").stdout, "It fails from about N = 20,001.");
    let hangs_sooner = slipped(
        SUM,
        &[(
            "    printf",
            "    if (n > 30000) return 1;\n    while (n > 20000) getchar();\n    printf",
        )],
    );
    assert_has(
        &desk.check("a.c", &hangs_sooner, "--time-limit 0.5").stdout,
        "It fails from about N = 20,",
    );
    assert!(desk.read("a.txt").starts_with("30001\n") && ran.stdout.lines().count() < 30);
}

#[test]
#[ignore = "needs g++"]
fn a_large_fixed_test_is_shrunk_in_the_same_way() {
    let input = format!("50000\n{}7777\n", "7777 ".repeat(49_999));
    let desk = desk(LIST, SUM).with("p/big.in", input);
    let wrong = slipped(SUM, &[("sum += value;", "sum += value + (value == 7777 && i > 4000);")]);
    assert_has(&desk.check("a.c", &wrong, "").stdout, "It fails from about N = 4,002.");
}

#[test]
#[ignore = "needs g++"]
fn an_overflow_gets_a_fix_that_is_proven_with_no_generator() {
    let desk =
        desk(LIST, SUM).with("a.c", slipped(SUM, &[("long long sum", "int sum"), ("%lld", "%d")]));
    let report = desk.run("check a.c --problem p --json --fix-time 200").json();
    assert_eq!(
        [&report["verdict"], &report["fix"]["complete"]],
        [&json!("wrong-answer"), &json!(true)],
        "{report}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_fix_that_fails_a_large_case_is_not_complete() {
    let twice_wrong = slipped(
        SUM,
        &[("i = 0", "i = 1"), ("    printf", "    if (n > 30000) return 1;\n    printf")],
    );
    let desk = desk(LIST, SUM).with("a.c", twice_wrong);
    let said = desk.run("check a.c --problem p --fix-time 200").stdout.replace('\n', " ");
    assert_has(&said, "passes the small cases, but fails a large one");
}

#[test]
#[ignore = "needs g++"]
fn a_reference_with_undefined_behaviour_blames_nobody() {
    let overflows = slipped(SUM, &[("long long sum", "int sum"), ("%lld", "%d")]);
    assert_eq!(desk(LIST, &overflows).json("a.c", SUM)["verdict"], "accepted");
}

#[test]
#[ignore = "needs g++"]
fn an_input_that_is_too_hard_for_a_reference_that_baekjoon_accepted_blames_nobody() {
    let hangs = slipped(SUM, &[("sum += value;", "sum += value;\nwhile (i == 40000) getchar();")]);
    let desk = desk(LIST, SUM).with("p/correct2.c", &hangs).with("a.c", &hangs);
    let desk = desk.with("p/metadata.yaml", "timeLimitMs: 1000\n").with("testcase/FORMAT.md", "");
    let verdict_for = |problem: &str| {
        desk.run(&format!("check a.c --problem {problem} --json --no-explain")).json()["verdict"]
            .clone()
    };
    // A tutor's second reference may be a brute force.
    assert_eq!(verdict_for("p"), "time-limit");
    std::fs::rename(desk.path("p"), desk.path("testcase/p")).unwrap();
    assert_eq!(verdict_for("testcase/p"), "accepted");
}

#[test]
#[ignore = "needs g++"]
fn the_validators_own_conditions_are_met_at_the_bounds() {
    let tree = r#"int n = inf.readInt(2, 5000, "N"); inf.readEoln();
        vector<int> parent(n + 1);
        for (int i = 1; i < n; i++) {
            int u = inf.readInt(1, n, "u"); inf.readSpace();
            int v = inf.readInt(1, n, "v"); inf.readEoln();
            while (parent[u]) u = parent[u];
            while (parent[v]) v = parent[v];
            ensuref(u != v, "a cycle"); parent[v] = u;
        }"#;
    let simple_graph = r#"int v = inf.readInt(3, 4000, "V"); inf.readSpace();
        int n = inf.readInt(1, min(v * (v - 1) / 2, 30000), "N"); inf.readEoln();
        set<pair<int, int>> edges;
        while (n--) {
            int a = inf.readInt(1, v, "a"); inf.readSpace();
            int b = inf.readInt(1, v, "b"); inf.readEoln();
            ensuref(a != b && edges.insert(minmax(a, b)).second, "a loop or a repeat");
        }"#;
    let permutation = r#"int n = inf.readInt(1, 5000, "N"); inf.readEoln();
        vector<int> all = inf.readInts(n, 1, n, "P"); inf.readEoln();
        ensuref(set<int>(all.begin(), all.end()).size() == n, "a repeat");"#;
    let walled = r#"int n = inf.readInt(3, 90, "N"); inf.readEoln(); int starts = 0;
        for (int y = 0; y < n; y++) {
            string row = inf.readLine("[^]+", "row"); ensuref(row.size() == n, "its length");
            for (int x = 0; x < n; x++) {
                ensuref(row[x] == '#' || x % (n - 1) && y % (n - 1), "a gap");
                starts += row[x] == 'S';
            }
        }
        ensuref(starts == 1, "the start");"#;
    let until_zero = r#"while (int n = inf.readInt(0, 5000, "N")) {
            inf.readEoln(); inf.readInts(n, 1, 9, "A"); inf.readEoln();
        }
        inf.readEoln();"#;
    for (reads, sample) in [
        (tree, "4\n1 2\n2 3\n2 4\n"),
        (simple_graph, "4 3\n1 2\n2 3\n2 4\n"),
        (permutation, "3\n2 1 3\n"),
        (walled, "5\n#####\n#S..#\n#.#.#\n#...#\n#####\n"),
        (until_zero, "2\n1 2\n3\n4 5 6\n0\n"),
    ] {
        let report = desk(reads, COUNT_BYTES).with("p/1.in", sample).json("a.c", COUNT_BYTES);
        assert!(!missed_upper_bounds(&report).contains(&"N"), "{report}");
        assert!(report["tests"]["large"]["cases"].as_u64() > Some(0), "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_generator_reaches_a_size_that_the_validator_cannot_write() {
    let squares = r#"int n = inf.readInt(1, 30000, "N"); inf.readEoln(); int place = 0;
        for (int value : inf.readInts(n, 1, 1000000000, "A")) place++, ensuref(value == place * place, "");
        inf.readEoln();"#;
    let generator = r#"#include "testlib.h"
        int main(int argc, char **argv) {
            registerGen(argc, argv, 1);
            int unused = rnd.next(1, 9), n = rnd.next(1, 9);
            printf("%d\n", n);
            for (int i = 1; i <= n; i++) printf("%d%c", i * i, i < n ? ' ' : '\n');
        }"#;
    let desk = desk(squares, SUM).with("p/1.in", "3\n1 4 9\n");
    assert_has(&desk.check("a.c", SUM, "").stdout, "speed was not tested");
    let desk = desk.with("p/generator.cpp", generator);
    assert_eq!(missed_upper_bounds(&desk.json("a.c", SUM)), ["A"]);
    let too_short = slipped(SUM, &[("sum += value;", "if (i == 20000) return 1;\nsum += value;")]);
    assert_has(&desk.check("a.c", &too_short, "").stdout, "It fails from about N = 20,001.");
}

#[test]
#[ignore = "needs g++"]
fn a_bound_that_was_made_up_is_not_raised() {
    let cases =
        format!(r#"int t = inf.readInt(1, 100000, "T"); inf.readEoln(); while (t--) {{ {LIST} }}"#);
    let report = desk(&cases, COUNT_BYTES).json("a.c", COUNT_BYTES);
    assert_eq!(missed_upper_bounds(&report), ["T"]);

    let admitted = format!("// The statement gives no upper bound for N.\n{LIST}");
    let said = desk(&admitted, SUM).check("a.c", SUM, "").stdout;
    assert_has(said.lines().next().unwrap(), "speed was not tested");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and Python"]
fn a_python_program_that_is_too_slow_is_tried_under_pypy() {
    use crate::support::Run;

    let slow = "import os, time\nif int(input()) > 9999 and 'JIT' not in os.environ: time.sleep(60)\n\
        print(sum(map(int, input().split())))";
    let desk = desk(LIST, SUM).with("a.py", slow);
    let with_pypy = |command| {
        let mut check = desk.command("check a.py --problem p --time-limit 2 --no-explain");
        check.env("PYPY", command).run()
    };
    let passed = with_pypy("env JIT=1 python3");
    assert_eq!(passed.status, 0, "{passed:?}");
    assert_has(passed.stdout.lines().next().unwrap(), "passes under PyPy3");
    assert_has(&passed.stdout, "(limit 1152 MB)");
    let failed = with_pypy("no-such-pypy");
    assert_has(&failed.stdout, "Time limit exceeded");
    assert_has(&failed.stderr, "may pass under PyPy3");
}

#[test]
#[ignore = "needs Python"]
fn python_reads_and_prints_a_number_of_any_length() {
    let digits = "7".repeat(10_000) + "\n";
    let desk = Desk::new().with("p/1.in", &digits).with("p/1.out", &digits);
    assert_eq!(desk.json("a.py", "print(int(input()))")["verdict"], "accepted");
}
