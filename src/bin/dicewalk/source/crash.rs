//! Where a run's error text says that the program crashed.

use regex_lite::{Captures, Regex};

use super::{Place, Source};
use crate::process::starts_a_name;

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub place: Place,
    /// The line of the error text that names the error.
    pub error: String,
    /// Such a build stops at the first invalid step, which may come before the one that crashes.
    pub is_of_a_checked_build: bool,
}

impl Source {
    /// `stderr` names the file as the user does.
    pub fn crash_in(&self, stderr: &str) -> Option<Crash> {
        let name = regex_lite::escape(&self.name);
        let frame = Regex::new(&format!(r#"{name}(?:(", line )|:)(\d+)"#)).ok()?;
        let is_own = |found: &Captures| {
            found.get(0).is_some_and(|whole| starts_a_name(stderr, whole.start()))
        };
        let mut frames = frame.captures_iter(stderr).filter(is_own).peekable();
        // A traceback ends at the crash; a stack trace begins there.
        let is_traceback = frames.peek()?.get(1).is_some();
        let innermost = if is_traceback { frames.last() } else { frames.next() }?;
        let place = self.place_of_line(innermost[2].parse().ok()?)?;

        let error = Regex::new(
            r#"(?m)^(?:Exception in thread "\w+" )?([\w.$]*(?:Error|Exception)\b.*)|runtime error: (.*)|Sanitizer: (\S+)|panicked at .*\n(.*)"#,
        )
        .expect("the pattern is a constant");
        let named = error.captures(stderr).and_then(|found| found.iter().skip(1).flatten().next());
        Some(Crash {
            place,
            error: named.map_or("", |found| found.as_str().trim_end()).into(),
            is_of_a_checked_build: false,
        })
    }
}

#[test]
fn each_runtime_gives_the_innermost_line_of_the_learners_own_file() {
    for (name, stderr, error) in [
        (
            "a+.py",
            "Traceback:\n  File \"a+.py\", line 3\n  File \"a+.py\", line 2\n  File \"data+.py\", line 1\nKeyError: 4\r\n",
            "KeyError: 4",
        ),
        (
            "풀이.java",
            "Exception in thread \"main\" java.lang.Error: x\n\tat a(String.java:1)\n\tat f(풀이.java:2)\n\tat g(풀이.java:3)",
            "java.lang.Error: x",
        ),
        ("a.js", "a.js:2\n  throw new Error();\n\nTypeError: x\n    at (a.js:3:1)", "TypeError: x"),
        ("a.c", "a.c:2:5: runtime error: index 5 out of bounds", "index 5 out of bounds"),
        ("a.rs", "thread 'main' panicked at a.rs:2:5:\noverflow\n", "overflow"),
    ] {
        let crash = Source::new(name.as_ref(), "a\n  b\nc").unwrap().crash_in(stderr).unwrap();
        assert_eq!((crash.place.line, &*crash.place.marked, &*crash.error), (2, "b", error));
    }
}
