//! What a problem's folder holds. Nothing is built or run here.

use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::comparison::Comparison;
use super::error::{Caveat, Fault, ProblemError, Unsupported};
use super::metadata::{Metadata, OF_A_PACKAGE, OF_TESTCASE_AC};
use super::test_files::{FixedTest, files_below, lowercase_name, tests_among};
use crate::check::About;
use crate::judge::Origin;
use crate::process::{Content, Limits, MEGABYTE};
use crate::source::Language;

/// For a problem that states none: the commonest on Baekjoon.
const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEGABYTES: u64 = 512;
/// More is a slip of the pen, and could overflow.
const MOST_MEGABYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Layout {
    pub folder: PathBuf,
    /// Its number, or else its folder's name.
    pub id: String,
    pub metadata: Metadata,
    pub tests: Vec<FixedTest>,
    /// The quickest first.
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    /// Each prints one fixed case.
    pub single_generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// Where else to look for `testlib.h`.
    pub collection: Option<PathBuf>,
    pub caveats: Vec<Caveat>,
    /// Every file below the folder.
    pub files: Vec<PathBuf>,
}

/// The folder of a problem in a clone of testcase.ac's collection, or in a part of one.
pub fn folder_in(collection: Option<&Path>, number: &str) -> Result<PathBuf, ProblemError> {
    let Some(collection) = collection else {
        return Err(ProblemError(number.into(), Fault::NoCollection));
    };
    std::fs::read_dir(collection).map_err(super::error::unreadable(collection))?;
    let mut places =
        ["testcase/boj", "boj", ""].iter().map(|below| collection.join(below).join(number));
    places
        .find(|place| place.is_dir())
        .ok_or_else(|| ProblemError(collection.into(), Fault::NotInTheCollection(number.into())))
}

impl Layout {
    /// Competitive Programming Helper keeps the tests of many `source` files in one folder.
    pub fn read(folder: &Path, source: Option<&Path>) -> Result<Self, ProblemError> {
        let mut files = files_below(folder)?;
        let named =
            |path: &&PathBuf| [OF_TESTCASE_AC, OF_A_PACKAGE].contains(&&*lowercase_name(path));
        let descriptions = Vec::from_iter(files.iter().filter(named).cloned());
        let description = match descriptions.iter().find(|path| path.parent() == Some(folder)) {
            None if descriptions.len() > 1 => {
                return Err(ProblemError(folder.into(), Fault::SeveralProblems));
            }
            own => own.or(descriptions.first()),
        };
        let folder = description.and_then(|path| path.parent()).unwrap_or(folder);
        files.retain(|path| path.starts_with(folder));

        let id = folder
            .canonicalize()
            .unwrap_or(folder.into())
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        let mut layout = Self { folder: folder.into(), id, files, ..Self::default() };
        layout.find_programs();
        match description {
            Some(path) if lowercase_name(path) == OF_A_PACKAGE => layout.read_a_package(path)?,
            Some(path) => {
                layout.metadata = Metadata::of_testcase_ac(path)?;
                layout.tests = tests_among(&layout.files, folder)?;
            }
            None => layout.read_loose_tests(source)?,
        }
        if layout.metadata.takes_no_input && layout.tests.is_empty() {
            layout.tests.push(FixedTest {
                name: "empty".into(),
                origin: Origin::Fixed,
                input: "".into(),
                answer: None,
                files: Vec::new(),
            });
        }
        layout.metadata.is_interactive |=
            !layout.sources_in("", |name| name.starts_with("interactor.")).is_empty();
        layout.references.sort_by_key(|path| !Language::of(path).is_some_and(Language::is_native));
        Ok(layout)
    }

    fn find_programs(&mut self) {
        // `corrected.py` is a learner's own second try.
        self.references = self
            .sources_in("", |name| name.starts_with("correct") && !name.starts_with("corrected"));
        self.generators = self.sources_in("", |name| name.starts_with("generator"));
        self.single_generators = self.sources_in("", |name| name.starts_with("singlegen"));
        self.validator = self.sources_in("", |name| name.starts_with("validator.")).pop();
        self.checker = self.sources_in("", |name| name.starts_with("checker.")).pop();
    }

    fn sources_in(&self, subfolder: &str, is_named: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let folder = self.folder.join(subfolder);
        let is_it = |path: &&PathBuf| {
            path.parent() == Some(&folder)
                && is_named(&lowercase_name(path))
                && Language::of(path).is_some()
        };
        self.files.iter().filter(is_it).cloned().collect()
    }

    fn read_a_package(&mut self, description: &Path) -> Result<(), ProblemError> {
        self.metadata = Metadata::of_a_package(description)?;
        // Its other folders of data hold inputs that are illegal on purpose.
        let judged = ["data/sample", "data/secret"].map(|part| self.folder.join(part));
        let data =
            self.files.iter().filter(|path| judged.iter().any(|part| path.starts_with(part)));
        self.tests = tests_among(&Vec::from_iter(data.cloned()), &self.folder)?;
        self.references.extend(self.sources_in("submissions/accepted", |_| true));
        // With any other file beside it, one validator alone may let an illegal input through.
        let validators = self.folder.join("input_validators");
        let has_one = self
            .files
            .iter()
            .filter(|path| path.starts_with(&validators) && !lowercase_name(path).ends_with(".h"))
            .count()
            == 1;
        if has_one && self.validator.is_none() {
            self.validator = self.sources_in("input_validators", |_| true).pop();
        }
        Ok(())
    }

    fn read_loose_tests(&mut self, source: Option<&Path>) -> Result<(), ProblemError> {
        self.tests = tests_among(&self.files, &self.folder)?;
        let subfolders = self.tests.iter().flat_map(|test| test.name.rsplit('/').skip(1));
        let has_a_problems_number = |name: &&str| {
            name.split(|c: char| !c.is_ascii_digit()).any(|digits| matches!(digits.len(), 4 | 5))
        };
        if !subfolders.filter(has_a_problems_number).all_equal() {
            return Err(ProblemError(self.folder.clone(), Fault::SeveralProblems));
        }
        if self.files.iter().any(|path| {
            path.extension().is_some_and(|end| end == "a") && path.with_extension("").is_file()
        }) {
            // Polygon's usual checker compares words, and its own is called `check`.
            self.metadata.comparison = Comparison::WORDS;
            self.checker = self
                .checker
                .take()
                .or(self.sources_in("", |name| name.starts_with("check.")).pop());
        } else if !self.references.is_empty() {
            self.metadata.comparison = Comparison::TestcaseAc;
        }

        let mut probs = Vec::from_iter(
            self.files.iter().filter(|path| lowercase_name(path).ends_with(".prob")),
        );
        let start = format!(".{}_", source.map(lowercase_name).unwrap_or_default());
        let is_the_sources = |path: &Path| lowercase_name(path).starts_with(&start);
        if probs.len() > 1 {
            probs.retain(|path| is_the_sources(path));
            if probs.len() != 1 {
                return Err(ProblemError(self.folder.clone(), Fault::SeveralProblems));
            }
        }
        let Some(&prob) = probs.first() else { return Ok(()) };
        if source.is_some() && !is_the_sources(prob) {
            self.caveats.push(Caveat::TestsOfAnotherSource(prob.clone()));
        }
        let (metadata, tests) = Metadata::of_a_prob_file(prob)?;
        self.metadata = metadata;
        for (number, test) in (1..).zip(tests) {
            // A test that is added in the editor starts with no answer.
            let answer = (!test.output.trim().is_empty()).then(|| Content::typed(&test.output));
            let input = Content::typed(&test.input);
            self.tests.push(FixedTest {
                name: format!("TC {number}"),
                origin: Origin::Sample,
                input,
                answer,
                files: Vec::new(),
            });
        }
        Ok(())
    }

    /// Adds the tests below another folder.
    pub fn add_tests(&mut self, folder: &Path) -> Result<(), ProblemError> {
        let files = files_below(folder)?;
        let tests = tests_among(&files, Path::new(""))?;
        if tests.is_empty() {
            return Err(ProblemError(folder.into(), Fault::NoTests));
        }
        self.tests.extend(tests);
        Ok(())
    }

    /// Why no program can be judged with what is here.
    pub fn obstacle(&self) -> Option<ProblemError> {
        let has_answers =
            !self.references.is_empty() || self.tests.iter().any(|test| test.answer.is_some());
        let has_inputs = !(self.tests.is_empty()
            && self.generators.is_empty()
            && self.single_generators.is_empty());
        let has_a_tolerance =
            matches!(self.metadata.comparison, Comparison::Words { tolerance: Some(_), .. });
        let foreign = |stem| {
            let is_foreign = |path: &&PathBuf| {
                let name = lowercase_name(path);
                name.starts_with(stem)
                    && [".cs", ".go", ".kt", ".rb", ".pas"].iter().any(|end| name.ends_with(end))
            };
            Some(ProblemError(
                self.files.iter().find(is_foreign)?.clone(),
                Fault::Unsupported(Unsupported::Language),
            ))
        };
        let fault = if self.metadata.is_interactive {
            Fault::Unsupported(Unsupported::Interactive)
        } else if self.checker.is_none() && foreign("checker.").is_some() {
            return foreign("checker.");
        } else if self.metadata.needs_a_checker && self.checker.is_none() && !has_a_tolerance {
            Fault::Unsupported(Unsupported::SpecialJudge)
        } else if !has_inputs {
            Fault::NoTests
        } else if !has_answers && foreign("correct").is_some() {
            return foreign("correct");
        } else if !has_answers {
            Fault::NoAnswers
        } else {
            return None;
        };
        Some(ProblemError(self.folder.clone(), fault))
    }

    /// Those that are read, and so must not be written over.
    pub fn files_in_use(&self) -> impl Iterator<Item = &PathBuf> {
        let described = |path: &&PathBuf| {
            [".yaml", ".prob", ".h"].iter().any(|end| lowercase_name(path).ends_with(end))
        };
        let programs = self
            .references
            .iter()
            .chain(&self.generators)
            .chain(&self.single_generators)
            .chain(&self.validator)
            .chain(&self.checker);
        self.tests
            .iter()
            .flat_map(|test| &test.files)
            .chain(programs)
            .chain(self.files.iter().filter(described))
    }

    pub fn about(&self) -> About {
        About {
            id: self.id.clone(),
            title: self.metadata.title.clone(),
            link: self.metadata.link.clone(),
            is_built_in: false,
        }
    }

    pub fn limits(&self) -> Limits {
        let megabytes = self.metadata.megabytes.filter(|limit| (1..MOST_MEGABYTES).contains(limit));
        Limits {
            time: self.metadata.time.unwrap_or(USUAL_TIME),
            memory: megabytes.unwrap_or(USUAL_MEGABYTES) * MEGABYTE,
        }
    }
}
