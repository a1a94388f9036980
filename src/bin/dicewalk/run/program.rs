//! A program that is ready to run, with the scratch folder that lives as long as it does.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::RunError;
use super::process::{self, Limits, Outcome};

/// The file, in each run's folder, that is also the program's standard input.
pub(super) const STDIN_FILE: &str = "dicewalk-stdin";

pub struct Scratch(TempDir);

impl Scratch {
    /// Prefers an ASCII path: a Korean user name in it trips several toolchains.
    pub(super) fn new() -> Result<Self, RunError> {
        let usual = std::path::absolute(std::env::temp_dir()).map_err(RunError::Scratch)?;
        let shared = std::env::var_os("PUBLIC").filter(|_| cfg!(windows)).unwrap_or("/tmp".into());
        let create =
            |parent: &Path| tempfile::Builder::new().prefix("dicewalk-").tempdir_in(parent);
        let folder = if usual.as_os_str().is_ascii() {
            create(&usual)
        } else {
            create(shared.as_ref()).or_else(|_| create(&usual))
        };
        folder.map(Self).map_err(RunError::Scratch)
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// A command whose temporary files land in this folder, so that none outlives a kill.
    pub(super) fn command(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder).env("PYTHONUTF8", "1");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.path())));
        command
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        process::end_strays();
    }
}

pub struct Program {
    pub limits: Limits,
    pub(super) scratch: Scratch,
    pub(super) words: Vec<OsString>,
    /// `None` for the user's own command, which runs in the user's folder.
    pub(super) furnishings: Option<Furnishings>,
}

/// What each run finds in its own fresh folder.
#[derive(Default)]
pub(super) struct Furnishings {
    pub input_files: Vec<String>,
    /// The name and text of an interpreted program, which may look for its input beside itself.
    pub script: Option<(String, String)>,
}

impl Program {
    pub fn from_command(words: &[OsString], limits: Limits) -> Result<Self, RunError> {
        let mut words = words.to_vec();
        // Windows does not look for `.cmd` and `.bat` files by itself.
        if cfg!(windows)
            && let Ok(path) = which::which(&words[0])
        {
            words[0] = path.into();
        }
        Ok(Self { limits, scratch: Scratch::new()?, words, furnishings: None })
    }

    /// Runs once on `input`. Several runs may go on at the same time.
    pub fn run(&self, input: &str, unwanted: &dyn Fn() -> bool) -> Result<Outcome, RunError> {
        let folder = tempfile::tempdir_in(self.scratch.path()).map_err(RunError::Scratch)?;
        let stdin = self.furnish(folder.path(), input).map_err(RunError::Scratch)?;
        let mut command = if self.furnishings.is_some() {
            self.scratch.command(&self.words, folder.path())
        } else {
            let mut command = Command::new(&self.words[0]);
            command.args(&self.words[1..]);
            command
        };
        // A file, unlike a pipe, cannot deadlock, and can be opened again as /dev/stdin.
        command.stdin(stdin);
        // An answer is never much longer than its input.
        let most_output = 4 * super::MEGABYTE as usize + 4 * input.len();
        let mut outcome = process::execute(command, self.limits, most_output, unwanted)?;
        // A traceback would otherwise name a folder that is new each time, and gone.
        outcome.stderr =
            outcome.stderr.replace(&format!("{}{MAIN_SEPARATOR}", folder.path().display()), "");
        Ok(outcome)
    }

    fn furnish(&self, folder: &Path, input: &str) -> io::Result<File> {
        if let Some(Furnishings { input_files, script }) = &self.furnishings {
            for path in input_files.iter().map(|name| folder.join(name)) {
                // The name was read off the source. If it is no usable path, the program finds out.
                let parent = path.parent().map_or_else(PathBuf::new, Path::to_owned);
                let _ = fs::create_dir_all(parent).and_then(|()| fs::write(&path, input));
            }
            if let Some((name, text)) = script {
                fs::write(folder.join(name), text)?;
            }
        }
        fs::write(folder.join(STDIN_FILE), input)?;
        File::open(folder.join(STDIN_FILE))
    }
}
