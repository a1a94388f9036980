//! Makes a problem's tests, and checks its own programs on the way. The result is cached.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::cache::{self, Key};
use super::error::{Caveat, Fault, ProblemError};
use super::helper::Helper;
use super::layout::Layout;
use super::oracle::{Made, Oracle};
use super::test_files::FixedTest;
use crate::judge::{self, Origin, Test};
use crate::process::{Cancel, Content, Limits, MEGABYTE, Outcome};

/// Unless a number is asked for. Nearly every slip that small cases can show is seen by then.
const USUAL_COUNT: u32 = 300;
/// Then no more are made, unless a number was asked for.
const TIME_TO_GENERATE: Duration = Duration::from_secs(15);
/// They are all held in memory, so no more are made after this in any case.
const MOST_GENERATED_BYTES: usize = 64 * MEGABYTE as usize;
const BATCH: usize = 20;
/// This machine may be slower than the judge's. A limit is raised until it is this many times what
/// a reference needs here.
const TIME_MARGIN: f64 = 2.0;
const MEMORY_MARGIN: f64 = 1.25;

#[derive(Clone, Copy)]
pub struct Generation {
    /// `None` for a few hundred, or fewer if that takes long.
    pub count: Option<u32>,
    pub first_seed: u64,
    pub jobs: usize,
}

pub struct Suite {
    /// The samples, the other fixed tests, and then the generated ones.
    pub tests: Vec<Test>,
    pub limits: Limits,
    pub caveats: Vec<Caveat>,
}

/// All that it takes the problem's programs to know.
#[derive(Default, Serialize, Deserialize)]
struct Known {
    /// One for each fixed test; `None` if it is left out.
    fixed: Vec<Option<Completed>>,
    /// The name, input and answer of each.
    single: Vec<[String; 3]>,
    generated: Vec<[String; 3]>,
    /// The names of the fixed ones that are left out.
    dropped: Vec<String>,
    disputed: usize,
    /// The largest share of its limits that a reference has used.
    share_of_time: f64,
    share_of_memory: f64,
}

/// What is to be used in place of a fixed test's own input and answer.
#[derive(Serialize, Deserialize)]
struct Completed {
    input: Option<String>,
    answer: Option<String>,
}

struct Maker<'a> {
    layout: &'a Layout,
    oracle: &'a Oracle,
    generation: Generation,
    cancel: Cancel<'a>,
    known: Known,
}

pub fn make(
    layout: &Layout,
    oracle: &Oracle,
    generation: Generation,
    cancel: Cancel,
) -> Result<Suite, ProblemError> {
    let mut maker = Maker { layout, oracle, generation, cancel, known: Known::default() };
    if oracle.helpers().next().is_none() {
        maker.complete_the_fixed_tests()?;
        return Ok(maker.into_suite());
    }
    let key = maker.key()?;
    if let Some(known) = cache::load(&key).and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
        maker.known = known;
        return Ok(maker.into_suite());
    }
    oracle.build(generation.jobs, cancel)?;
    maker.complete_the_fixed_tests()?;
    if !oracle.references.is_empty() {
        maker.run_the_single_generators()?;
        maker.generate()?;
    }
    cache::store(&key, &serde_json::to_vec(&maker.known).expect("every key is a string"));
    Ok(maker.into_suite())
}

impl Maker<'_> {
    fn key(&self) -> Result<Key, ProblemError> {
        let Generation { count, first_seed, .. } = self.generation;
        let Oracle { references, generators, validator, referee, .. } = self.oracle;
        let roles =
            (references.len(), generators.len(), validator.is_some(), referee.checker.is_some());
        let settings =
            format!("{:?}", (count, first_seed, roles, referee.comparison, self.layout.limits()));
        let mut key = Key::new("suite").and(settings);
        for helper in self.oracle.helpers() {
            key = key.and(helper.key.hex()).and(helper.name());
        }
        for FixedTest { name, input, answer, .. } in &self.layout.tests {
            key = key.and(name).and(input.bytes()?);
            key = answer
                .iter()
                .try_fold(key, |key, answer| answer.bytes().map(|bytes| key.and(bytes)))?;
        }
        Ok(key)
    }

    fn complete_the_fixed_tests(&mut self) -> Result<(), ProblemError> {
        let oracle = self.oracle;
        let complete = |fixed: &FixedTest, cancel: Cancel| match &fixed.answer {
            Some(answer) => verify(oracle, fixed, answer, cancel).map(Some),
            None if oracle.references.is_empty() => Ok(None),
            None => {
                oracle.test_of(fixed.name.clone(), fixed.origin, &fixed.input, cancel).map(Some)
            }
        };
        let all = judge::map_until(
            &self.layout.tests,
            self.generation.jobs,
            self.cancel,
            complete,
            |_| false,
        )?;
        for (fixed, made) in self.layout.tests.iter().zip(all) {
            self.known
                .dropped
                .extend(matches!(made, Some(Made::Dropped(_))).then(|| fixed.name.clone()));
            let completed = made.and_then(|made| self.take_note_of(made)).map(|test| Completed {
                input: (test.input != fixed.input).then(|| test.input.text().into()),
                answer: fixed.answer.is_none().then(|| test.answer.text().into()),
            });
            self.known.fixed.push(completed);
        }
        Ok(())
    }

    fn run_the_single_generators(&mut self) -> Result<(), ProblemError> {
        let oracle = self.oracle;
        let make =
            |generator: &Helper, cancel: Cancel| match oracle.printed_by(generator, &[], cancel)? {
                Some(input) => oracle.test_of(generator.name(), Origin::Fixed, &input, cancel),
                None => Ok(Made::Dropped(generator.path.clone())),
            };
        let all = judge::map_until(
            &oracle.single_generators,
            self.generation.jobs,
            self.cancel,
            make,
            |_| false,
        )?;
        for (generator, made) in oracle.single_generators.iter().zip(all) {
            self.known.dropped.extend(matches!(made, Made::Dropped(_)).then(|| generator.name()));
            let test = self.take_note_of(made);
            self.known.single.extend(test.as_ref().map(texts_of));
        }
        Ok(())
    }

    fn generate(&mut self) -> Result<(), ProblemError> {
        let (oracle, Generation { count, first_seed, jobs }) = (self.oracle, self.generation);
        let Some(generator) = oracle.generators.first() else { return Ok(()) };
        let (started, wanted) = (Instant::now(), u64::from(count.unwrap_or(USUAL_COUNT)));
        let (mut seen, mut bytes, mut culprit) = (HashSet::new(), 0, None);
        for first in (0..wanted).step_by(BATCH) {
            let seeds = Vec::from_iter(
                (first..wanted).take(BATCH).map(|index| first_seed.wrapping_add(index)),
            );
            let generate = |&seed: &u64, cancel: Cancel| oracle.generate(seed, cancel);
            // Even with a number asked for, programs that hang on every seed are not waited for.
            let is_late = |has_a_case: bool| {
                (count.is_none() || !has_a_case) && started.elapsed() > TIME_TO_GENERATE
            };
            let had_a_case = !self.known.generated.is_empty();
            for made in
                judge::map_until(&seeds, jobs, self.cancel, generate, |_| is_late(had_a_case))?
            {
                if let Made::Dropped(path) = &made {
                    culprit.get_or_insert(path.clone());
                }
                let Some(test) = self.take_note_of(made) else { continue };
                // A pass must not seem to rest on more than it does.
                if count.is_some() || seen.insert(test.input.clone()) {
                    bytes += test.size();
                    self.known.generated.push(texts_of(&test));
                }
            }
            if is_late(!self.known.generated.is_empty()) || bytes > MOST_GENERATED_BYTES {
                break;
            }
        }
        if self.known.generated.is_empty() && wanted > 0 {
            let culprit = culprit.or(oracle.references.last().map(|second| second.path.clone()));
            return Err(ProblemError(
                generator.path.clone(),
                Fault::NoUsableCase(culprit.unwrap_or_default()),
            ));
        }
        Ok(())
    }

    fn take_note_of(&mut self, made: Made) -> Option<Test> {
        self.known.disputed += usize::from(matches!(made, Made::Disputed));
        let Made::Test(test, runs) = made else { return None };
        for (index, Outcome { time, peak_memory, .. }) in runs {
            let limits =
                (self.oracle.references[index].source.language.allowance)(self.layout.limits());
            self.known.share_of_time =
                self.known.share_of_time.max(time.div_duration_f64(limits.time));
            self.known.share_of_memory =
                self.known.share_of_memory.max(peak_memory as f64 / limits.memory as f64);
        }
        Some(test)
    }

    fn into_suite(self) -> Suite {
        let Self { layout, oracle, known, .. } = self;
        let mut tests = Vec::new();
        for (fixed, completed) in layout.tests.iter().zip(known.fixed) {
            let Some(Completed { input, answer }) = completed else { continue };
            let Some(answer) = answer.map(Content::from).or(fixed.answer.clone()) else { continue };
            let input = input.map_or_else(|| fixed.input.clone(), Content::from);
            tests.push(Test { name: fixed.name.clone(), origin: fixed.origin, input, answer });
        }
        for (origin, made) in [(Origin::Fixed, known.single), (Origin::Generated, known.generated)]
        {
            tests.extend(
                made.into_iter()
                    .map(|[name, input, answer]| Test { origin, ..Test::new(name, input, answer) }),
            );
        }
        tests.sort_by_key(|test| test.origin);

        let stated = layout.limits();
        let needed_seconds = stated.time.as_secs_f64() * known.share_of_time * TIME_MARGIN;
        let needed_bytes = stated.memory as f64 * known.share_of_memory * MEMORY_MARGIN;
        let in_tenths = Duration::from_millis(100) * (needed_seconds * 10.0).ceil() as u32;
        let limits = Limits {
            time: stated.time.max(in_tenths),
            memory: stated.memory.max(needed_bytes as u64),
        };
        let mut caveats = caveats(layout, oracle, known.dropped, known.disputed);
        let generated = tests.iter().filter(|test| test.origin == Origin::Generated);
        let different = HashSet::<_>::from_iter(generated.clone().map(|test| &test.input)).len();
        caveats.extend(
            (2 * different < generated.count()).then_some(Caveat::FewDifferentCases(different)),
        );
        Suite { tests, limits, caveats }
    }
}

/// Holds the validator and the references to a test whose answer is given.
fn verify(
    oracle: &Oracle,
    fixed: &FixedTest,
    answer: &Content,
    cancel: Cancel,
) -> Result<Made, ProblemError> {
    let name = fixed.name.clone();
    let validator = || oracle.validator.iter().map(|one| &one.path).collect();
    let input = match oracle.legal_form_of(&fixed.input, cancel)? {
        Ok(input) => input,
        Err(outcome) if fixed.origin == Origin::Sample => {
            return Err(ProblemError(validator(), Fault::RefusesASample(name, Box::new(outcome))));
        }
        Err(_) => return Ok(Made::Dropped(validator())),
    };
    let test = Test { name, origin: fixed.origin, input, answer: answer.clone() };
    let mut runs = Vec::new();
    for (index, reference) in oracle.references.iter().enumerate() {
        let outcome = reference.program(cancel)?.run(&test.input, cancel)?;
        // A slow reference is still of use on small cases.
        if outcome.ending.is_a_stop() && fixed.origin != Origin::Sample {
            continue;
        }
        if !oracle.is_right(&test, &outcome)? {
            return Err(ProblemError(
                reference.path.clone(),
                Fault::FailsATest(test.name, Box::new(outcome)),
            ));
        }
        runs.push((index, Outcome { stdout: Vec::new(), ..outcome }));
    }
    Ok(Made::Test(test, runs))
}

fn texts_of(test: &Test) -> [String; 3] {
    [&test.name, test.input.text(), test.answer.text()].map(String::from)
}

fn caveats(layout: &Layout, oracle: &Oracle, dropped: Vec<String>, disputed: usize) -> Vec<Caveat> {
    let mut caveats =
        Vec::from_iter((!dropped.is_empty()).then_some(Caveat::FixedInputsDropped(dropped)));
    match &oracle.references[..] {
        [] => {
            let unanswered = layout.tests.iter().filter(|test| test.answer.is_none()).count();
            caveats.extend((unanswered > 0).then_some(Caveat::InputsWithoutAnswers(unanswered)));
            caveats.extend(
                (!layout.generators.is_empty()).then_some(Caveat::GeneratorWithoutAReference),
            );
        }
        [first, second] if disputed > 0 => {
            caveats.push(Caveat::ReferencesDisagree(
                disputed,
                [first, second].map(|one| one.path.display().to_string()),
            ));
        }
        _ => {}
    }
    caveats
}
