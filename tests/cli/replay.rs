//! `trace` and `view`. What the page shows is tested in a browser, in `tests/page`.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::{Run, WALK, WALK_ANSWER, assert_has, dicewalk};

fn json_trace(flags: &[&str]) -> Vec<Value> {
    let ran = dicewalk(&["trace", "--json"]).args(flags).given(WALK).run();
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_a_line_for_every_command() {
    let steps = json_trace(&[]);
    let outputs = steps.iter().filter_map(|step| step["output"].as_u64());
    assert_eq!(String::from_iter(outputs.map(|top| format!("{top}\n"))), WALK_ANSWER);
    let ignored = json!({
        "step": 3, "command": "east", "moved": false, "row": 1, "col": 3,
        "faces": {"top": 0, "bottom": 5, "north": 0, "south": 0, "east": 0, "west": 9},
        "output": null, "cell": 0, "copied": null, "labels": [6, 3, 4, 5, 2],
    });
    assert_eq!((steps.len(), &steps[2]), (10, &ignored));
}

#[test]
fn a_range_of_steps_includes_both_ends() {
    let all = json_trace(&[]);
    for (range, expected) in
        [("3..5", 2..5), ("9..", 8..10), ("..2", 0..2), ("4", 3..4), ("10..99", 9..10)]
    {
        assert_eq!(json_trace(&["--steps", range]), all[expected]);
    }
    for range in ["0..2", "5..3", "11..", "x"] {
        assert_eq!(dicewalk(&["trace", "--steps", range]).given(WALK).run().status, 2);
    }
}

#[test]
fn a_piped_trace_is_plain_and_fits_80_columns() {
    let big =
        format!("150 150 120 120 4\n{}1 2 3 4\n", format!("{}\n", "255 ".repeat(150)).repeat(150));
    let row = format!("1 10 0 5 1\n{}\n1\n", "9 ".repeat(10));
    for input in [&big, &row, WALK] {
        for flags in [["en", "values"], ["en", "labels"], ["ko", "values"], ["ko", "labels"]] {
            let ran =
                dicewalk(&["trace", "--lang", flags[0], "--method", flags[1]]).given(input).run();
            assert_eq!(ran.status, 0);
            for line in ran.stdout.lines() {
                assert!(line.width() <= 80 && !line.contains('\x1b'), "{line}");
            }
        }
    }
}

#[test]
fn the_largest_official_page_is_small_and_an_oversized_case_is_refused() {
    let view = |flags: &[&str]| {
        dicewalk(&["view"]).given(dicewalk(&["gen"]).args(flags).run().stdout).run()
    };
    assert!((1..150_000).contains(&view(&["--shape", "largest"]).stdout.len()));
    let refused = view(&["--commands", "10001"]);
    assert_eq!((refused.status, &*refused.stdout), (2, ""));
    assert_has(&refused.stderr, "dicewalk trace");
}
