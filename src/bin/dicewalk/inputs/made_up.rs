//! Finds the bounds that a validator's author made up, because the statement has none. Baekjoon's
//! tests never came near those, so a right program may be too slow for them.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::judge::Bound;

/// testcase.ac tells its authors to allow this many test cases where the statement is silent.
pub const USUAL_MADE_UP_COUNT: i64 = 100_000;

static MADE_UP_COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let words = r"(?i)assum|practical|reasonabl|unspecified|\bcap(ped)?\b|generous|arbitrar";
    let no_bound = r"not (\w+ )?(specif|given|stated|bound)|no (\w+ ){0,2}(bound|limit|maximum)";
    Regex::new(&format!("//.*({words}|{no_bound})")).expect("the pattern is a constant")
});

static A_TOTAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)total|aggregate|\bsum|\w ?\* ?\w").expect("the pattern is a constant")
});

/// Whether a comment says that the bound of `name`, read on this line, is made up. The comment must
/// name the value, or stand just above the read or above a constant that the read uses.
pub fn is_declared(source: &str, line: usize, name: &str) -> bool {
    let lines = Vec::from_iter(source.lines());
    let read = lines.get(line.wrapping_sub(1)).copied().unwrap_or_default();
    let has_word = |text: &str, word: &str| words_of(text).any(|other| other == word);
    let is_a_comment = |text: &str| text.trim_start().starts_with("//");
    let mut comments = (0..lines.len()).filter(|&index| MADE_UP_COMMENT.is_match(lines[index]));
    comments.any(|index| {
        let code = lines[index..].iter().find(|text| !is_a_comment(text)).unwrap_or(&"");
        let defined = code.split_once('=').and_then(|(left, _)| words_of(left).last());
        let comment = lines[index].split_once("//").unwrap_or_default().1;
        // A cap on the sum of N over all the test cases says nothing of N's own bound.
        let comment = A_TOTAL.split(comment).next().unwrap_or_default();
        *code == read
            || name != "a" && has_word(comment, name)
            || code.contains("const") && defined.is_some_and(|constant| has_word(read, constant))
    })
}

/// Whether the size that is read on this line counts independent test cases.
pub fn counts_test_cases(source: &str, line: usize, name: &str) -> bool {
    let mut next_lines = source.lines().skip(line).take_while(|text| !text.contains(".readInt"));
    names_test_cases(name) || next_lines.any(|text| text.contains("setTestCase"))
}

/// Whether an input has far more test cases than a statement without that bound would intend.
pub fn has_too_many_test_cases(bounds: &[Bound]) -> bool {
    bounds.first().is_some_and(|count| {
        names_test_cases(&count.name)
            && count.high == USUAL_MADE_UP_COUNT
            && 10 * count.highest > count.high
    })
}

fn names_test_cases(name: &str) -> bool {
    let name = name.to_lowercase();
    ["t", "tc"].contains(&&*name)
        || ["test", "case", "scenario", "sets"].iter().any(|word| name.contains(word))
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[test]
fn a_comment_marks_only_the_bound_that_it_is_about() {
    let source = "// The statement gives no upper bound here.\nconst int MOST = 9;\n\
        int n = inf.readInt(1, MOST);\nint m = inf.readInt(1, 5);\n\
        // Assume a thousand.\nint k = inf.readInt(1, 1000);\n";
    let made_up =
        [(3, "n"), (4, "m"), (6, "k")].map(|(line, name)| is_declared(source, line, name));
    assert_eq!(made_up, [true, false, true]);
}

#[test]
fn a_cap_on_a_total_leaves_the_bound_of_its_terms_real() {
    let source = "int t = inf.readInt(1, 99);\nint k = inf.readInt(1, 5);\n\
        // There is no bound on t, so cap the total of k.\n// An unbounded t*k is impractical.\n";
    assert_eq!(
        [(1, "t"), (2, "k")].map(|(line, name)| is_declared(source, line, name)),
        [true, false]
    );
}

#[test]
fn only_the_usual_made_up_count_of_test_cases_can_be_too_many() {
    let is_too_many = |name: &str, high, highest| {
        let count = Bound { name: name.into(), low: 1, high, lowest: highest, highest };
        has_too_many_test_cases(&[count])
    };
    assert!(is_too_many("T", 100_000, 100_000));
    assert!(!is_too_many("T", 100_000, 50));
    assert!(!is_too_many("N", 100_000, 100_000));
    assert!(!is_too_many("T", 1_000_000, 1_000_000));
}
