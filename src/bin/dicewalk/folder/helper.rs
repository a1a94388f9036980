//! One of a problem's own programs. It is built when it is first needed, or taken from the cache.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use dicewalk::text::decode_source;

use super::cache::{self, Key};
use super::error::{Fault, ProblemError};
use super::layout::Layout;
use super::test_files::MOST_MEGABYTES;
use crate::process::{Cancel, Ending, Limits, MEGABYTE, Outcome, Program};
use crate::source::{self, Purpose, Source};

const TESTLIB: &str = "testlib.h";
/// A problem's programs are there to give answers, not to race. They get this many times the
/// limit, and some seconds more.
const TIME_FACTOR: u32 = 3;
const SPARE_SECONDS: u64 = 8;
const SPARE_MEGABYTES: u64 = 2048;
/// `testlib.h` takes seconds to compile, and far longer on an old laptop.
const COMPILE_TIME: Duration = Duration::from_secs(180);

pub struct Helper {
    pub path: PathBuf,
    pub source: Source,
    /// Of its text, its headers and its toolchain.
    pub key: Key,
    limits: Limits,
    program: OnceLock<Program>,
}

impl Helper {
    /// A cached executable is written out here and not later: while one thread writes a program,
    /// another must not start one, or Linux may find it busy.
    pub fn read(path: &Path, layout: &Layout) -> Result<Self, ProblemError> {
        let at_fault = |fault| ProblemError(path.into(), fault);
        let mut source = Source::read(path).map_err(|error| at_fault(Fault::Source(error)))?;
        if !source.language.is_native() {
            source = source.with_helpers().unwrap_or(source);
        }
        let names = Vec::from_iter(source.included_headers().map(String::from));
        for name in names.into_iter().filter(|name| source::stays_inside(name)) {
            match find_header(&name, path, layout) {
                Some(text) => source.cpp.headers.push((name, text.into())),
                None if name == TESTLIB => return Err(at_fault(Fault::NoTestlib)),
                None => {}
            }
        }
        let headers = source.cpp.headers.iter().map(|(_, text)| &**text);
        let texts = source.helpers().iter().chain([&source]).map(Source::text).chain(headers);
        let key = texts
            .fold(Key::new(source.language.name).and(source.language.tool.fingerprint()), Key::and);

        let limits =
            layout.limits().time_times(TIME_FACTOR, SPARE_SECONDS).memory_times(1, SPARE_MEGABYTES);
        let limits = (source.language.allowance)(limits);
        let helper = Self { path: path.into(), source, key, limits, program: OnceLock::new() };
        if let Some(bytes) = cache::load(&helper.key) {
            helper.keep(source::restore(&helper.source, &bytes, limits)?);
        }
        Ok(helper)
    }

    pub fn program(&self, cancel: Cancel) -> Result<&Program, ProblemError> {
        if let Some(program) = self.program.get() {
            return Ok(program);
        }
        let program = self.build(cancel)?;
        if let Some(bytes) = source::executable_of(&program) {
            cache::store(&self.key, &bytes);
        }
        Ok(self.keep(program))
    }

    fn keep(&self, program: Program) -> &Program {
        self.program.get_or_init(|| Program { most_output: MOST_MEGABYTES * MEGABYTE, ..program })
    }

    /// The collection's C++ is of the newest standard, but for a few programs that need an older one.
    fn build(&self, cancel: Cancel) -> Result<Program, ProblemError> {
        let at_fault = |fault| ProblemError(self.path.clone(), fault);
        let purpose = if self.uses_testlib() { Purpose::Helping } else { Purpose::Judging };
        let mut complaint = String::new();
        for source in self.source.in_other_standards().iter().chain([&self.source]) {
            let built = source::build(source, self.limits, COMPILE_TIME, purpose, cancel);
            match built.map_err(|error| at_fault(Fault::Source(error)))?.program {
                Ok(program) => return Ok(program),
                Err(text) => complaint = text,
            }
        }
        Err(at_fault(Fault::DoesNotBuild(complaint)))
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn uses_testlib(&self) -> bool {
        self.source.cpp.headers.iter().any(|(name, _)| name == TESTLIB)
    }

    /// A script that dies of an exception ends with status 1, just as one that says "no" does.
    pub fn crashed_in(&self, outcome: &Outcome) -> bool {
        match outcome.ending {
            Ending::Exited(0) => false,
            Ending::Exited(_) => self.source.crash_in(&outcome.stderr).is_some(),
            _ => true,
        }
    }
}

/// Beside the program or the problem. `testlib.h` may also be in a collection around either.
fn find_header(name: &str, program: &Path, layout: &Layout) -> Option<String> {
    let beside = [program.parent()?, &layout.folder];
    let mut places = Vec::from_iter(beside.map(|folder| folder.join(name)));
    if name == TESTLIB {
        let starts = beside.into_iter().chain(layout.collection.as_deref());
        for start in starts.filter_map(|folder| Path::new(".").join(folder).canonicalize().ok()) {
            places.extend(start.parent().map(|outer| outer.join(name)));
            places.extend(
                start.ancestors().map(|folder| folder.join("third_party/testlib").join(name)),
            );
        }
    }
    let bytes = fs::read(places.iter().find(|place| place.is_file())?).ok()?;
    Some(decode_source(&bytes).0)
}
