//! The stages, and what was seen on the failing case.

use dicewalk::Position;

use super::Locale;
use crate::dice::Trial;
use crate::dice::cases::answer_text;
use crate::dice::cases::replay::Replay;
use crate::dice::diagnose::{Stage, StageState};
use crate::judge::{first_difference, output_lines};
use crate::process::Ending;
use crate::show::terminal::{clip, escape};

messages! {
    stages_heading() =>
        "Tiny cases, each kind asking one thing more. They show where the fault first appears, not what it is:",
        "작은 입력부터 조건을 하나씩 더해 가며 확인했습니다. 원인이 아니라, 문제가 처음 드러나는 곳을 보여 줍니다.";
}

impl Locale {
    pub fn stage(self, stage: Stage) -> String {
        match stage {
            Stage::OneMove => say!(
                self,
                "one move from the middle of a square map of zeros",
                "모든 칸이 0인 정사각형 지도 가운데에서 한 번 이동"
            ),
            Stage::Walls => {
                say!(self, "into each wall, and on from there", "벽에 막힌 뒤 계속 이동")
            }
            Stage::Start => say!(self, "a start with x unlike y", "x와 y가 다른 시작 위치"),
            Stage::Shape => say!(self, "a map with N unlike M", "N과 M이 다른 지도"),
            Stage::Roll => say!(
                self,
                "values on the die, never visiting a cell twice",
                "주사위에 값이 있을 때 굴리기(새 칸으로만)"
            ),
            Stage::Revisit => say!(self, "coming back to cells", "지나간 칸 다시 밟기"),
            Stage::Ignored => say!(
                self,
                "ignored commands while the die holds values",
                "주사위에 값이 있을 때 지도 밖으로 가는 명령"
            ),
            Stage::Full => say!(
                self,
                "everything else, up to the largest case",
                "가장 큰 입력까지 나머지 전부"
            ),
        }
    }

    pub fn stage_state(self, state: StageState) -> String {
        match state {
            StageState::Passed => say!(self, "passed", "통과"),
            StageState::Failed => say!(self, "FAILED", "실패"),
            StageState::NotReached => say!(self, "not reached", "건너뜀"),
        }
    }

    /// Describes a failing run. The last command is blamed only if the run passes without it.
    pub fn what_the_run_shows(self, trial: &Trial, shows_at_the_last_command: bool) -> String {
        let (answer, lines) =
            (trial.case.answer(), Vec::from_iter(output_lines(&trial.outcome.stdout)));
        let last = Replay::new(&trial.case).last().filter(|_| shows_at_the_last_command);
        let earlier =
            answer.len() - usize::from(last.is_some_and(|last| last.step.output().is_some()));
        let right_lines = first_difference(&trial.outcome.stdout, answer_text(&answer).as_bytes())
            .unwrap_or(answer.len());
        let has_ended_well = trial.outcome.ending == Ending::Exited(0);
        let Some(last) = last.filter(|_| right_lines >= earlier || !has_ended_well) else {
            let line = right_lines + 1;
            return if has_ended_well {
                say!(
                    self,
                    "The output first differs from the answer at line {line}.",
                    "출력이 {line}번 줄에서 정답과 처음 달라집니다."
                )
            } else {
                say!(
                    self,
                    "On this input, the program does not end normally.",
                    "이 입력에서 프로그램이 정상적으로 끝나지 않습니다."
                )
            };
        };

        let (Position { row, col }, way) = (last.before.position, self.direction(last.command));
        let printed = lines.get(earlier..).unwrap_or_default().iter().map(escape);
        let printed = clip(&Vec::from_iter(printed).join(" / "), 40);
        let expected = match last.step.output() {
            None => say!(
                self,
                "From ({row}, {col}), {way} leads off the map and is to be ignored",
                "({row}, {col})에서 {way}은 지도 밖이라 무시해야 하는데"
            ),
            Some(top) if has_ended_well && !printed.is_empty() => say!(
                self,
                "From ({row}, {col}), {way} is a legal move that leaves {top} on top",
                "({row}, {col})에서 {way}으로 구르면 윗면이 {top}인데"
            ),
            Some(_) => say!(
                self,
                "From ({row}, {col}), {way} is a legal move",
                "({row}, {col})에서 {way}으로는 이동할 수 있는데"
            ),
        };
        let is_alone = last.number == 1;
        let observed = match trial.outcome.ending {
            Ending::Exited(0) if printed.is_empty() => {
                say!(self, "nothing was printed for it", "아무것도 출력하지 않았습니다")
            }
            Ending::Exited(0) => {
                say!(self, "the program printed `{printed}`", "출력은 `{printed}`입니다")
            }
            Ending::Exited(_) | Ending::Killed(_) | Ending::ThreadCrashed if is_alone => {
                say!(self, "the program crashed", "프로그램이 비정상 종료했습니다")
            }
            _ if is_alone => say!(
                self,
                "the program had to be stopped",
                "프로그램이 끝나지 않아 강제로 멈췄습니다"
            ),
            Ending::Exited(_) | Ending::Killed(_) | Ending::ThreadCrashed => say!(
                self,
                "with that command in the input, the program crashed",
                "이 명령이 입력에 있으면 프로그램이 비정상 종료합니다"
            ),
            Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit => say!(
                self,
                "with that command in the input, the program had to be stopped",
                "이 명령이 입력에 있으면 프로그램이 끝나지 않아 강제로 멈췄습니다"
            ),
        };
        say!(self, "{expected}, but {observed}.", "{expected}, {observed}.")
    }
}

#[test]
fn a_sighting_blames_the_last_command_only_when_the_rest_is_known_to_pass() {
    let symptom = |commands: &str, stdout: &str, is_known| {
        let case =
            format!("2 1 1 0 {} 0 0 {commands}", commands.len().div_ceil(2)).parse().unwrap();
        Locale::En.what_the_run_shows(
            &Trial::new(&case, crate::process::Outcome::printing(stdout)),
            is_known,
        )
    };
    assert_eq!(
        symptom("3", "", true),
        "From (1, 0), north is a legal move, but nothing was printed for it."
    );
    assert_eq!(
        symptom("3 3", "0\n0\n", true),
        "From (0, 0), north leads off the map and is to be ignored, but the program printed `0`."
    );
    assert_eq!(
        symptom("3 4", "0\n7\n", true),
        "From (0, 0), south is a legal move that leaves 0 on top, but the program printed `7`."
    );
    assert_eq!(symptom("3 4", "0\n", false), "The output first differs from the answer at line 2.");
    assert_eq!(symptom("3 4", "00\n", true), "The output first differs from the answer at line 1.");
}
