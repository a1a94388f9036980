//! A verdict depends on the program and the problem, and not on the state of the machine.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::support::assert_has;

const RIGHT: &str = "n = int(input())\nprint(n + 1)\n";
const GENERATOR: &str = "import sys\nprint(int(sys.argv[1]) % 100000)\n";

fn desk() -> Desk {
    Desk::new().with("p/correct.py", RIGHT).with("p/generator.py", GENERATOR)
}

#[test]
#[ignore = "needs Python"]
fn cases_that_a_stall_cost_are_made_by_the_next_check_and_the_limit_stands() {
    let desk = desk().with("p/metadata.yaml", "timeLimitMs: 300").with("stall", "");
    let stalls = format!(
        "import os, time\n{RIGHT}if n % 4 == 0 and os.path.exists({:?}):\n    time.sleep(60)\n",
        desk.path("stall")
    );
    let desk = desk.with("p/correct.py", stalls);
    let wrong = "n = int(input())\nprint(n + (n % 4 > 0))\n";
    let stalled = desk.check("a.py", wrong, "--json");
    assert_has(&stalled.stderr, "fewer cases than usual");
    assert_eq!(stalled.json()["cases"], 9);

    let later = desk.without("stall").json("a.py", wrong);
    assert_eq!([&later["verdict"], &later["cases"]], [&json!("wrong-answer"), &json!(12)]);
    assert_eq!(later["problem"]["time_limit_seconds"], 0.3);
}

#[test]
#[ignore = "needs Python"]
fn a_problem_that_is_all_in_python_gets_its_300_cases_and_a_proven_fix() {
    let desk = desk().with("p/validator.py", "assert 0 <= int(input()) < 100000");
    let desk = desk.with("a.py", RIGHT.replace('+', "-"));
    let report = desk.run("check a.py --problem p --json --fix-time 200").json();
    let planned = report["cases"].as_u64().unwrap() + report["cases_not_run"].as_u64().unwrap();
    assert_eq!((planned, &report["fix"]["complete"]), (300, &json!(true)), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn the_seed_that_is_shown_makes_the_case_again() {
    let desk = desk();
    let wrong = "n = int(input())\nprint(n + (n < 10))\n";
    let first = desk.json("a.py", wrong)["counterexample"].clone();
    let seed = first["name"].as_str().unwrap().strip_prefix("generator.py ").unwrap();
    let again =
        desk.run(&format!("check a.py --problem p --seed {seed} --random 1 --json --fix-time 0"));
    assert_eq!(again.json()["counterexample"], first);
}

#[test]
#[ignore = "needs Python"]
fn a_small_generated_case_fails_before_a_large_fixed_one() {
    let desk = desk().with("p/big.in", format!("7{}\n", " ".repeat(9000))).with("p/big.out", "8");
    let report = desk.check("a.py", "print(0)", "--json --no-explain").json();
    assert_has(report["counterexample"]["name"].as_str().unwrap(), "generator.py");
}

#[test]
#[ignore = "needs gcc"]
#[cfg(target_os = "linux")]
fn the_peak_memory_is_the_programs_own_beside_large_tests() {
    let tests = (0..60).map(|number| (number, format!("{number}{}\n", " 1".repeat(450_000))));
    let desk = tests.fold(Desk::new(), |desk, (number, input)| {
        desk.with(&format!("p/{number}.in"), input).with(&format!("p/{number}.out"), "1")
    });
    let source = "#include <stdio.h>\nint main(void) { while (getchar() != EOF) {} puts(\"1\"); }";
    let report = desk.check("a.c", source, "--json --memory-limit 20").json();
    assert_eq!(report["verdict"], "accepted");
    assert!(report["peak_memory_bytes"].as_u64().unwrap() < 20 << 20, "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_watch_sees_a_test_that_is_added() {
    let desk = Desk::new().with("p/1.in", "1").with("p/1.out", "2").with("a.py", "print(2)");
    let mut watch = desk.command("check a.py --problem p --watch --json --no-explain");
    let mut watch = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut verdicts =
        lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap()["verdict"].clone());
    let first = verdicts.next();
    fs::write(desk.path("p/2.out"), "3").unwrap();
    fs::write(desk.path("p/2.in"), "2").unwrap();
    let later = verdicts.find(|verdict| verdict != "accepted");
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert_eq!([first, later], [Some(json!("accepted")), Some(json!("wrong-answer"))]);
}
