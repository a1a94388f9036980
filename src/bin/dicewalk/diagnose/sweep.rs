//! Samples wrong models, plays each as if it were a program, and checks what is said of it.
//! `DICEWALK_SWEEP` sets how many; run with `--nocapture` for the figures.

use std::time::{Duration, Instant};

use dicewalk::{Case, Direction};

use super::evidence::Conduct;
use super::model::{self, Group, Model};
use super::{Lab, MINUS_ONE, TEXT, confirm, fit, mistake};
use crate::generate::{Random, Recipe, suite};
use crate::judge::{Trial, Verdict};
use crate::run::{Ending, Outcome};

fn trial(model: &Model, case: &Case) -> Trial {
    let Conduct { printed, crashed, .. } = Conduct::predicted(model, case);
    let line = |&value: &u8| match value {
        MINUS_ONE => "-1\n".to_owned(),
        TEXT => "wall\n".to_owned(),
        value => format!("{value}\n"),
    };
    // Half of the crashes lose their buffered output.
    let kept = if crashed && case.commands().len().is_multiple_of(2) { &[] } else { &printed[..] };
    let (ending, stdout) =
        (Ending::Exited(crashed.into()), String::from_iter(kept.iter().map(line)).into_bytes());
    let outcome =
        Outcome { ending, stdout, stderr: String::new(), time: Duration::ZERO, peak_memory: 0 };
    Trial { case: case.clone(), verdict: Verdict::of(&outcome, &case.answer()), outcome }
}

fn sample(random: &mut Random, mistakes: usize) -> Model {
    use Group::*;
    let mut groups = vec![Start, Moves, Reading, Walls, BlockedFlow, Transposed, When, Silence];
    groups.extend([StartFaces, BlockedDie, Put, Take, Copy, Shown, RollChoice, OneFace]);
    groups.extend(Direction::ALL.map(Roll));
    let redraw = |model: Model, slot, random: &mut Random| {
        random.pick(&Vec::from_iter(model.variants(slot)))
    };
    let mut model = redraw(Model::RIGHT, model::OUTSIDE.slot(), random);
    for _ in 0..mistakes {
        let group = groups.swap_remove(random.below(groups.len()));
        let slots = Vec::from_iter(group.slots());
        // A slip in one place, or the whole group drawn afresh.
        let whole = group == OneFace || random.percent(40);
        let before = mistake::mistakes(&model).len();
        for _ in 0..100 {
            let changed = if whole { slots.clone() } else { vec![random.pick(&slots)] };
            model = changed.into_iter().fold(model, |model, slot| redraw(model, slot, random));
            if mistake::mistakes(&model).len() > before {
                break;
            }
        }
    }
    model
}

#[test]
fn sampled_mistakes_are_explained_and_none_wrongly() {
    let wanted = std::env::var("DICEWALK_SWEEP").map_or(15, |count| count.parse().unwrap());
    let further: Vec<_> = (0..1000).map(|seed| Recipe::mixed(77_000_000 + seed).case()).collect();
    let behave_alike = |a: &Model, b: &Model| {
        further
            .iter()
            .all(|case| !Conduct::predicted(a, case).differs_from(&Conduct::predicted(b, case)))
    };
    let (suite, mut random) = (suite(), Random::new(2026));
    // For single mistakes, and for several.
    let (mut tried, mut explained) = ([0usize; 2], [0; 2]);
    let (mut misdiagnosed, mut missed_by_the_suite) = (0, 0);
    while tried[0] + tried[1] < wanted {
        let mistakes = 1 + (tried[0] + tried[1]) % 3;
        let truth = sample(&mut random, mistakes);
        let trials: Vec<_> = suite.iter().map(|named| trial(&truth, &named.case)).collect();
        let Some(verdict) =
            trials.iter().map(|trial| trial.verdict).find(|&verdict| verdict != Verdict::Accepted)
        else {
            missed_by_the_suite += usize::from(!behave_alike(&truth, &Model::RIGHT));
            continue;
        };
        let (kind, started) = (usize::from(mistakes > 1), Instant::now());
        tried[kind] += 1;
        let program = |case: &Case| Ok(trial(&truth, case));
        let mut lab = Lab::new(&program, trials);
        match confirm(&mut lab, verdict).unwrap() {
            Some((models, _)) if behave_alike(&models[0], &truth) => explained[kind] += 1,
            Some((models, _)) => {
                misdiagnosed += 1;
                println!(
                    "wrong: {:?} for {:?}",
                    mistake::mistakes(&models[0]),
                    mistake::mistakes(&truth)
                );
            }
            None => println!(
                "unexplained after {:.1?}: {:?}",
                started.elapsed(),
                mistake::mistakes(&truth)
            ),
        }
    }
    println!("explained {explained:?} of {tried:?} (single, several); {misdiagnosed} wrongly");
    assert_eq!((misdiagnosed, missed_by_the_suite), (0, 0));
    assert!(explained[0] * 100 >= tried[0] * 98 && explained[1] * 100 >= tried[1] * 90);
}

#[test]
fn the_right_model_is_the_rules_and_a_relabelled_die_has_no_mistake() {
    let mut mirrored = Model::RIGHT;
    for way in [Direction::East, Direction::West] {
        let [own, other] = [way, way.opposite()].map(crate::replay::sources);
        for face in 0..6 {
            let shift = (6 + other[face] as u8 - own[face] as u8) % 6;
            mirrored = mirrored.with(model::SOURCE.at(way as usize * 6 + face).slot(), shift);
        }
    }
    assert_eq!(mistake::mistakes(&mirrored).len(), 2);
    for model in [Model::RIGHT, mirrored] {
        let trials: Vec<_> = suite().iter().map(|named| trial(&model, &named.case)).collect();
        assert!(trials.iter().all(|trial| trial.verdict == Verdict::Accepted));
        let evidence = Lab::new(&|_| unreachable!(), trials).evidence().unwrap();
        assert_eq!(fit::fit(&evidence), [Model::RIGHT]);
    }
}
