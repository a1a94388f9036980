//! The program that is diagnosed: the learner's own, less whatever was in the way.
//!
//! A debug print or a local path hides every mistake behind it. Each method here looks for one
//! kind of obstacle, and takes it out only if a run shows that it matters.

use dicewalk::Case;

use super::reading::Reading;
use super::session::{Session, gentle_case};
use super::{Notice, Warning};
use crate::cases::suite;
use crate::judge::{Trial, Verdict, output_lines};
use crate::process::{Cancel, Ending, MEGABYTE, Outcome, Program, RunError};
use crate::source::{self, Crash, Edit, Obstacle, Place, Purpose, Quirk, Source, SourceError};

/// Each costs a build.
const MOST_SUSPECTS: usize = 6;

pub struct Subject<'a> {
    session: &'a Session<'a>,
    source: Option<&'a Source>,
    own: &'a Program,
    /// The edits made so far, and the copy that has them.
    edits: Vec<Edit>,
    copy: Option<Program>,
    gets_a_test_count: bool,
    reading: Option<Reading>,
    /// The suite, and any other case that failed.
    cases: Vec<Case>,
    /// Its runs on those, up to the first that breaks a limit.
    pub trials: Vec<Trial>,
    /// What was in the way.
    pub warnings: Vec<Warning>,
}

impl<'a> Subject<'a> {
    pub fn new(
        session: &'a Session,
        source: Option<&'a Source>,
        own: &'a Program,
        trials: Vec<Trial>,
    ) -> Self {
        let judged = trials.iter().map(|trial| trial.case.clone());
        let cases =
            judged.chain(suite().into_iter().skip(trials.len()).map(|named| named.case)).collect();
        Self {
            session,
            cases,
            source,
            own,
            edits: Vec::new(),
            copy: None,
            gets_a_test_count: false,
            reading: None,
            trials,
            warnings: Vec::new(),
        }
    }

    pub fn is_cleaned(&self) -> bool {
        self.copy.is_some() || self.gets_a_test_count || self.reading.is_some()
    }

    /// Those made for a path or a pasted sample.
    pub fn edits_for_input_and_output(&self) -> Vec<Edit> {
        let all = self.source.into_iter().flat_map(source::obstacles);
        let edits =
            all.filter(|found| found.quirk != Quirk::Breakpoint).flat_map(|found| found.edits);
        edits.filter(|edit| self.edits.contains(edit)).collect()
    }

    pub fn run(&self, input: &str, cancel: Cancel) -> Result<Outcome, RunError> {
        let outcome = self.session.run(self.program(), &self.input(input), cancel)?;
        Ok(self.read(outcome))
    }

    /// Runs a copy that checks each step as it goes, to learn the line of a crash that names none.
    pub fn find_a_crash(&self, case: &Case) -> Result<Option<Crash>, SourceError> {
        let Some(source) = self.source.filter(|source| source.language.has_undefined_behaviour)
        else {
            return Ok(None);
        };
        Ok(source.crash_in(&self.errors_of_a_copy(source, Purpose::FindingACrash, case)?))
    }

    pub fn find_a_loop(&self, case: &Case) -> Result<Option<Place>, SourceError> {
        let Some(source) = self.source.filter(|source| source.language.can_show_a_loop) else {
            return Ok(None);
        };
        Ok(source.loop_in(&self.errors_of_a_copy(source, Purpose::FindingALoop, case)?))
    }

    fn errors_of_a_copy(
        &self,
        source: &Source,
        purpose: Purpose,
        case: &Case,
    ) -> Result<String, SourceError> {
        let copy = source.edited(self.edits.clone());
        let Some(copy) = self.session.build_copy(&copy, self.own, purpose)? else {
            return Ok(String::new());
        };
        Ok(self.session.run_each(&copy, &[self.input(&case.to_string())])?.remove(0).stderr)
    }

    /// A path that leads elsewhere, a pasted sample, a breakpoint, an answer sent to a file.
    pub fn look_past_the_source(&mut self) -> Result<(), SourceError> {
        let Some(source) = self.source else { return Ok(()) };
        for Obstacle { quirk, span, edits } in
            source::obstacles(source).into_iter().take(MOST_SUSPECTS)
        {
            let warning =
                Warning { notice: Notice::Source(quirk.clone()), places: vec![source.place(span)] };
            if matches!(quirk, Quirk::WritesFile(_)) && !edits.is_empty() {
                // With anything on standard output, a file that is written is only a log.
                let is_silent = self.trials.iter().all(|trial| trial.outcome.stdout.is_empty());
                // Windows has no path for standard output, to put in the file's place.
                if !is_silent || cfg!(windows) {
                    if is_silent {
                        self.warn_once(warning);
                    }
                    continue;
                }
            }
            let edits = [self.edits.clone(), edits].concat();
            let Some(copy) = self.session.build_copy(
                &source.edited(edits.clone()),
                self.own,
                Purpose::Judging,
            )?
            else {
                continue;
            };
            if self.is_helped_by(&copy, source)? {
                (self.edits, self.copy) = (edits, Some(copy));
                self.warn_once(warning);
                self.judge_again(self.run_judged_cases(self.program())?);
            }
        }
        Ok(())
    }

    fn warn_once(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn is_helped_by(&self, copy: &Program, source: &Source) -> Result<bool, RunError> {
        let failures =
            Vec::from_iter(self.trials.iter().filter(|trial| trial.verdict != Verdict::Accepted));
        let probes = Vec::from_iter([failures.first(), failures.last()].into_iter().flatten());
        let inputs = Vec::from_iter(probes.iter().map(|trial| trial.case.to_string()));
        let error = |outcome: &Outcome| source.crash_in(&outcome.stderr).map(|crash| crash.error);
        let is_helped = |(new, old): (&Outcome, &Outcome)| {
            let differs = (&new.ending, error(new)) != (&old.ending, error(old))
                || !new.stdout.starts_with(&old.stdout)
                || old.stdout.is_empty() != new.stdout.is_empty();
            differs && (new.has_output() || !old.has_output() || new.ending != Ending::Exited(0))
        };
        let outcomes = self.session.run_each(copy, &inputs)?;
        Ok(outcomes.iter().zip(probes.iter().map(|trial| &trial.outcome)).any(is_helped))
    }

    /// Samsung's own test has a first line with the number of cases. This problem has none.
    pub fn look_past_a_test_count(&mut self) -> Result<(), RunError> {
        // Such a program often heads its answer with a line `#1`.
        let has_every_line = |case: &Case, outcome: &Outcome| {
            let spare = output_lines(&outcome.stdout).count().checked_sub(case.answer().len());
            outcome.ending == Ending::Exited(0) && matches!(spare, Some(0 | 1))
        };
        let mut long = self.trials.iter().filter(|trial| trial.case.answer().len() > 4);
        if long.any(|trial| has_every_line(&trial.case, &trial.outcome)) {
            return Ok(());
        }
        let probes = [gentle_case(9), gentle_case(14)];
        let fits = |prefix: &str| -> Result<usize, RunError> {
            let inputs = probes.each_ref().map(|case| format!("{prefix}{case}"));
            let outcomes = self.session.run_each(self.program(), &inputs)?;
            Ok(probes
                .iter()
                .zip(&outcomes)
                .filter(|(case, outcome)| has_every_line(case, outcome))
                .count())
        };
        if fits("1\n")? == probes.len() && fits("")? == 0 {
            self.gets_a_test_count = true;
            self.warnings.push(Notice::ExpectsATestCount.into());
            self.judge_again(self.run_judged_cases(self.program())?);
        }
        Ok(())
    }

    /// Debug prints, prompts, labels and missing line ends. Unless it `may_run` a marked copy, it
    /// goes by the text alone, and names no line.
    pub fn look_past_the_output(&mut self, may_run: bool) -> Result<(), SourceError> {
        let source = self.source.filter(|_| may_run);
        let has_one_print = self.source.is_some_and(|source| source.prints().len() == 1);
        let mut prints = source.map(Source::prints).unwrap_or_default();
        let marked = source.filter(|_| !prints.is_empty()).map(|source| {
            let edits = self.edits.iter().cloned().chain(source::marks(&prints));
            self.session.build_copy(&source.edited(edits), self.own, Purpose::Judging)
        });
        // A map dumped at every step is long, and longer with a mark around each cell.
        let marked = marked
            .transpose()?
            .flatten()
            .map(|copy| Program { most_output: 64 * MEGABYTE, ..copy });
        let outcomes = marked.as_ref().map(|copy| self.run_judged_cases(copy)).transpose()?;
        // Marks can move a fault of memory, and then the copy is no longer the same program.
        let ends_alike = |(outcome, trial): (&Outcome, &Trial)| {
            outcome.ending == trial.outcome.ending || trial.verdict.breaks_a_limit()
        };
        let (marked, outcomes) = match outcomes {
            Some(outcomes) if outcomes.iter().zip(&self.trials).all(ends_alike) => {
                (marked, outcomes)
            }
            _ => {
                prints.clear();
                (None, self.trials.iter().map(|trial| trial.outcome.clone()).collect())
            }
        };
        let runs = Vec::from_iter(self.cases.iter().zip(&outcomes));
        let (reading, warnings) = Reading::choose(&runs, source, &prints, has_one_print);
        // With nothing to tell of, there is nothing to take out.
        if reading.is_some() && !warnings.is_empty() {
            (self.reading, self.copy) = (reading, marked.or(self.copy.take()));
            self.judge_again(outcomes);
        }
        self.warnings.extend(warnings);
        Ok(())
    }

    fn program(&self) -> &Program {
        self.copy.as_ref().unwrap_or(self.own)
    }

    fn input(&self, case: &str) -> String {
        format!("{}{case}", if self.gets_a_test_count { "1\n" } else { "" })
    }

    fn read(&self, outcome: Outcome) -> Outcome {
        match &self.reading {
            Some(reading) => Outcome { stdout: reading.answer_in(&outcome.stdout), ..outcome },
            None => outcome,
        }
    }

    fn run_judged_cases(&self, program: &Program) -> Result<Vec<Outcome>, RunError> {
        let inputs = self.cases.iter().map(|case| self.input(&case.to_string()));
        self.session.run_each(program, &Vec::from_iter(inputs))
    }

    fn judge_again(&mut self, outcomes: Vec<Outcome>) {
        let runs = self.cases.iter().zip(outcomes);
        self.trials = runs.map(|(case, outcome)| Trial::new(case, self.read(outcome))).collect();
    }
}
