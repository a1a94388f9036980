//! What can be wrong with a problem. None of it is ever the learner's fault.

use std::io;
use std::path::PathBuf;

use crate::process::{Outcome, RunError};
use crate::source::SourceError;

/// The file or folder at fault, and the fault.
#[derive(Debug)]
pub struct ProblemError(pub PathBuf, pub Fault);

#[derive(Debug)]
pub enum Fault {
    /// A number was given, and no collection to look it up in.
    NoCollection,
    NotInTheCollection(String),
    SeveralProblems,
    Unreadable(io::Error),
    /// With the parser's words.
    Malformed(String),
    TooLarge,
    TooManyFiles,
    Unsupported(Unsupported),
    NoTests,
    /// There are inputs, and nothing to give their answers.
    NoAnswers,
    /// Not one answer has anything in it.
    EmptyAnswers,
    /// It includes `testlib.h`, which is nowhere near.
    NoTestlib,
    /// With the compiler's complaint.
    DoesNotBuild(String),
    /// A reference does not give the answer of this test.
    FailsATest(String, Box<Outcome>),
    /// The validator refuses this sample.
    RefusesASample(String, Box<Outcome>),
    /// The checker refuses the very answer of this test.
    RefusesAnAnswer(String),
    /// Not one of a generator's cases could be used. With the program that stopped the first.
    NoUsableCase(PathBuf),
    Source(SourceError),
}

#[derive(Clone, Copy, Debug)]
pub enum Unsupported {
    Interactive,
    /// Several answers are right, and there is no checker that can be run.
    SpecialJudge,
    /// Every reference is in a language that is not built here.
    Language,
}

/// What is worth knowing of a problem that can still be used.
#[derive(Debug)]
pub enum Caveat {
    /// This many inputs have no answer, and there is no reference to give one.
    InputsWithoutAnswers(usize),
    /// On this many cases, which were left out.
    ReferencesDisagree(usize, [String; 2]),
    /// The fixed inputs of these names were refused by the validator, or got no answer from the reference.
    FixedInputsDropped(Vec<String>),
    /// The cases that were asked for are only this many different ones.
    FewDifferentCases(usize),
    /// The program that is judged is also the reference.
    JudgedAgainstItself(PathBuf),
    /// The tests of this file were saved for a source of another name.
    TestsOfAnotherSource(PathBuf),
    GeneratorWithoutAReference,
}

impl From<RunError> for ProblemError {
    fn from(error: RunError) -> Self {
        Self(PathBuf::new(), Fault::Source(error.into()))
    }
}

/// For `map_err`.
pub fn unreadable(path: &std::path::Path) -> impl FnOnce(io::Error) -> ProblemError {
    move |error| ProblemError(path.into(), Fault::Unreadable(error))
}
