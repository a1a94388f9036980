//! Where a run's error text says that the program crashed.

use regex_lite::{Captures, Regex};

use super::{Place, Source};
use crate::process::starts_a_name;

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub place: Place,
    /// The line of the error text that names the error.
    pub error: String,
    /// A checked build stops at the first invalid operation, which may precede the real crash.
    pub is_of_a_checked_build: bool,
}

impl Source {
    /// The file must have the user's name for it in `stderr`.
    pub fn crash_in(&self, stderr: &str) -> Option<Crash> {
        let place = self.place_of_line(*self.frames_in(stderr).first()?)?;
        Some(Crash { place, error: error_in(stderr).into(), is_of_a_checked_build: false })
    }

    /// The lines of this file that the text names, the innermost call first.
    fn frames_in(&self, stderr: &str) -> Vec<usize> {
        let name = regex_lite::escape(&self.name);
        let Ok(frame) = Regex::new(&format!(r#"{name}(?:", line |:)(\d+)"#)) else {
            return Vec::new();
        };
        let is_own = |found: &Captures| {
            found.get(0).is_some_and(|whole| starts_a_name(stderr, whole.start()))
        };
        let own = frame.captures_iter(stderr).filter(is_own);
        let mut lines = Vec::from_iter(own.filter_map(|found| found[1].parse().ok()));
        // A traceback ends at the crash; a stack trace begins there.
        if stderr.contains("\", line ") {
            lines.reverse();
        }
        lines
    }
}

/// The words that name the error, without its place; empty if there are none.
pub fn error_in(stderr: &str) -> &str {
    let error = Regex::new(
        r#"(?m)^(?:Exception in thread "[^"]*" )?([\w.$]*(?:Error|Exception)(?:[:\r].*| \[.*)?)$|runtime error: (.*)|Sanitizer: (\S+)|panicked at .*\n(.*)"#,
    )
    .expect("the pattern is a constant");
    // An error that is raised while another is handled comes last in a traceback.
    let mut all = error.captures_iter(stderr);
    let found = if stderr.contains("most recent call last") { all.last() } else { all.next() };
    let named = found.and_then(|found| found.iter().skip(1).flatten().next());
    named.map_or("", |found| found.as_str().trim_end())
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
        (
            "a.py",
            "Exception in thread Thread-1 (f):\n  File \"a.py\", line 2\nIndexError: x",
            "IndexError: x",
        ),
        ("a.java", "Exception in thread \"\" java.lang.Error\n\tat f(a.java:2)", "java.lang.Error"),
        ("a.js", "a.js:2\n  throw new Error();\n\nTypeError: x\n    at (a.js:3:1)", "TypeError: x"),
        ("a.c", "a.c:2:5: runtime error: index 5 out of bounds", "index 5 out of bounds"),
        ("a.rs", "thread 'main' panicked at a.rs:2:5:\noverflow\n", "overflow"),
    ] {
        let crash = Source::new(name.as_ref(), "a\n  b\nc").unwrap().crash_in(stderr).unwrap();
        assert_eq!((crash.place.line, &*crash.place.marked, &*crash.error), (2, "b", error));
    }
}
