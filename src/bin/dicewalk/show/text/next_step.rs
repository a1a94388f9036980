//! The next step for the learner, which is the first line of a report.

use itertools::Itertools;

use super::{Locale, plural};

messages! {
    next_fix_error_at(line: usize) => "Next: correct the error at line {line}.", "다음 할 일: {line}번 줄의 오류를 고치세요.";
    next_fix_error() => "Next: correct the first error below.", "다음 할 일: 아래의 첫 번째 오류를 고치세요.";
    next_remove_what_is_in_the_way() => "Next: deal with the first point below, and check again.", "다음 할 일: 아래의 첫 번째 항목을 해결한 뒤 다시 채점하세요.";
    next_explain_the_crash_at(line: usize) => "Next: find out why it crashes at line {line}.", "다음 할 일: {line}번 줄에서 오류가 나는 이유를 찾아보세요.";
    next_end_the_loop_at(line: usize) => "Next: find out why the loop at line {line} does not end.", "다음 할 일: {line}번 줄의 반복문이 끝나지 않는 이유를 찾아보세요.";
    next_add_after(line: usize) => "Next: add what is missing after line {line}.", "다음 할 일: {line}번 줄 아래에 빠진 코드를 넣으세요.";
    next_find_the_mistake() => "Next: find the mistake below in your code.", "다음 할 일: 아래의 실수를 내 코드에서 찾아보세요.";
    next_follow_the_input() => "Next: follow your program by hand on the failing input below.", "다음 할 일: 아래의 반례로 내 코드를 한 줄씩 따라가 보세요.";
}

impl Locale {
    pub fn next_change(self, lines: &[usize]) -> String {
        let (s, lines) = (plural(lines.len()), lines.iter().join(", "));
        say!(self, "Next: change line{s} {lines}.", "다음 할 일: {lines}번 줄을 고치세요.")
    }

    pub fn next_review_suggestion(self, lines: &[usize]) -> String {
        let (s, lines) = (plural(lines.len()), lines.iter().join(", "));
        say!(
            self,
            "Next: see whether the suggestion for line{s} {lines} makes sense.",
            "다음 할 일: {lines}번 줄에 대한 아래의 제안이 맞는지 따져 보세요."
        )
    }
}
