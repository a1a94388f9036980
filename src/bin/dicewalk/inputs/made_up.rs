//! Finds the bounds that a validator's author made up, because the statement has none. Baekjoon's
//! tests never came near those, so a right program may be too slow for them.

use std::sync::LazyLock;

use regex_lite::Regex;

/// testcase.ac tells its authors to allow this many test cases where the statement is silent.
pub const USUAL_MADE_UP_COUNT: i64 = 100_000;

static ADMISSION: LazyLock<Regex> = LazyLock::new(|| {
    let words = r"(?i)assum|practical|reasonabl|unspecified|\bcap(ped)?\b|generous|arbitrar";
    let silence = r"not (\w+ )?(specif|given|stated|bound)|no (\w+ ){0,2}(bound|limit|maximum)";
    Regex::new(&format!("//.*({words}|{silence})")).expect("the pattern is a constant")
});

/// Whether a comment admits it for the read of `name` on this line. Such a comment names the value,
/// or stands just above the read, or above a constant that the read uses.
pub fn is_admitted(source: &str, line: usize, name: &str) -> bool {
    let lines = Vec::from_iter(source.lines());
    let read = lines.get(line.wrapping_sub(1)).copied().unwrap_or_default();
    let has_word = |text: &str, word: &str| words_of(text).any(|other| other == word);
    let is_a_comment = |text: &str| text.trim_start().starts_with("//");
    let mut admissions = (0..lines.len()).filter(|&index| ADMISSION.is_match(lines[index]));
    admissions.any(|index| {
        let code = lines[index..].iter().find(|text| !is_a_comment(text)).unwrap_or(&"");
        let defined = code.split_once('=').and_then(|(left, _)| words_of(left).last());
        let comment = lines[index].split_once("//").unwrap_or_default().1;
        *code == read
            || name != "a" && has_word(comment, name)
            || code.contains("const") && defined.is_some_and(|constant| has_word(read, constant))
    })
}

/// Whether the size that is read on this line counts independent test cases.
pub fn counts_test_cases(source: &str, line: usize, name: &str) -> bool {
    let name = name.to_lowercase();
    let mut next_lines = source.lines().skip(line).take_while(|text| !text.contains(".readInt"));
    ["t", "tc"].contains(&&*name)
        || ["test", "case", "scenario", "sets"].iter().any(|word| name.contains(word))
        || next_lines.any(|text| text.contains("setTestCase"))
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[test]
fn a_comment_marks_only_the_bound_that_it_is_about() {
    let source = "// The statement gives no upper bound here.\nconst int MOST = 9;\n\
        int n = inf.readInt(1, MOST);\nint m = inf.readInt(1, 5);\n\
        // Assume a thousand.\nint k = inf.readInt(1, 1000);\n";
    let admitted =
        [(3, "n"), (4, "m"), (6, "k")].map(|(line, name)| is_admitted(source, line, name));
    assert_eq!(admitted, [true, false, true]);
}
