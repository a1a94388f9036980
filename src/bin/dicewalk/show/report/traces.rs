//! Hides the stack traces that a program prints itself, from a reader who is not to be told lines.

use regex_lite::Regex;

use crate::check::Notice;
use crate::judge::{Difference, TestRun};

/// Each line of a trace's frames becomes `…`, so that the other lines keep their numbers.
pub fn hide_in(run: &mut TestRun) {
    let hidden = |text: &str| hide(text.split('\n')).join("\n");
    let stdout = String::from_utf8_lossy(&run.outcome.stdout);
    let without_traces = hidden(&stdout);
    if without_traces != stdout {
        run.outcome.stdout = without_traces.into();
    }
    run.outcome.stderr = hidden(&run.outcome.stderr);
    if let Some(Difference::Text { printed, .. }) = &mut run.difference {
        printed.lines = hide(printed.lines.iter().map(String::as_str));
    }
}

/// A notice may quote the first line of a trace as extra output.
pub fn hidden_in(notice: &Notice) -> Notice {
    let mut notice = notice.clone();
    if let Notice::ExtraOutput(_, line) = &mut notice {
        *line = hide([format!("  {}", line.trim()).as_str()].into_iter()).concat();
    }
    notice
}

fn hide<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let frame =
        Regex::new(r#"^\s+File "|^\s+at .*(:\d+\)?|…)\s*$"#).expect("the pattern is a constant");
    let (mut kept, mut is_in_a_frame) = (Vec::new(), false);
    for line in lines {
        // Python quotes the source below each frame, further indented.
        is_in_a_frame = frame.is_match(line) || is_in_a_frame && line.starts_with("    ");
        kept.push(if is_in_a_frame { "…" } else { line }.into());
    }
    kept
}

#[test]
fn frames_and_their_source_go_and_the_error_stays() {
    let python = "Traceback:\n  File \"a.py\", line 3, in f\n    a[9]\n    ~^^^\nIndexError: x";
    assert_eq!(hide(python.lines()), ["Traceback:", "…", "…", "…", "IndexError: x"]);
    let java = "java.lang.Error\n\tat Main.main(Main.java:3)\n at home";
    assert_eq!(hide(java.lines()), ["java.lang.Error", "…", " at home"]);
}
