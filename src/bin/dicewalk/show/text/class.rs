//! A class's results.

use super::{Locale, plural};

messages! {
    class_title() => "Results of the class", "전체 채점 결과";
    not_judged() => "Not judged", "채점 못 함";
    not_reached(left: usize) => "It was stopped with {left} still to do.", "{left}개는 채점하기 전에 중단했습니다.";
    commonest_mistakes() => "The most common mistakes", "많이 한 실수";
    saved_table(path: &str) => "Saved the table as {path}", "결과 표를 저장했습니다: {path}";
}

impl Locale {
    pub fn class_totals(
        self,
        all: usize,
        accepted: usize,
        rejected: usize,
        unjudged: usize,
    ) -> String {
        let s = plural(all);
        say!(
            self,
            "{all} program{s}: {accepted} accepted, {rejected} rejected, {unjudged} not judged.",
            "프로그램 {all}개 중 정답 {accepted}개, 오답 {rejected}개, 채점하지 못한 것 {unjudged}개입니다."
        )
    }

    pub fn made_by(self, count: usize, behaviour: &str) -> String {
        let s = plural(count);
        say!(self, "As if {behaviour} ({count} program{s})", "{behaviour}({count}개)")
    }

    pub fn class_headings(self) -> [String; 5] {
        let [program, verdict, passed, ..] = self.summary_headings();
        [program, verdict, passed, say!(self, "Lines", "줄"), say!(self, "What was found", "진단")]
    }
}
