//! A program that is ready to run, with the scratch folder that lives as long as it does.

use std::ffi::OsString;
use std::fs::File;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;

use super::scratch::write_below;
use super::{
    Cancel, Content, Ending, Limits, MEGABYTE, Outcome, OwnNames, Room, RunError, Scratch,
    environment, execute,
};

/// Each run's folder has a file of this name, which is the program's standard input.
pub const STDIN_FILE: &str = "dicewalk-stdin";

pub struct Program {
    pub limits: Limits,
    pub scratch: Scratch,
    pub words: Vec<OsString>,
    pub folder: WorkingFolder,
    /// These relative paths in a fresh folder each get a copy of the input.
    pub input_files: Vec<String>,
    /// How many bytes a program may print, on top of four for each byte of its input.
    pub most_output: u64,
    /// This many bytes are kept from each end of standard error.
    pub kept_stderr: usize,
    pub own_names: OwnNames,
    /// Nobody has reviewed an edited copy, so it may write only in its scratch folder.
    pub is_confined: bool,
}

pub enum WorkingFolder {
    /// A command that the user gave runs in the user's current folder.
    Current,
    /// Each run gets a new folder.
    Fresh {
        /// The name and text of each file of an interpreted program. They are copied into the
        /// folder, because a script may look for its input beside itself.
        scripts: Vec<(String, String)>,
    },
}

impl Program {
    pub fn new(
        words: Vec<OsString>,
        folder: WorkingFolder,
        scratch: Scratch,
        limits: Limits,
    ) -> Self {
        Self {
            limits,
            scratch,
            words,
            folder,
            input_files: Vec::new(),
            most_output: 4 * MEGABYTE,
            kept_stderr: Room::USUAL_STDERR,
            own_names: OwnNames::default(),
            is_confined: false,
        }
    }

    pub fn from_command(words: &[OsString], limits: Limits) -> Result<Self, RunError> {
        let mut words = words.to_vec();
        // Windows does not look for `.cmd` and `.bat` files by itself.
        if cfg!(windows)
            && let Ok(path) = which::which(&words[0])
        {
            words[0] = path.into();
        }
        Ok(Self::new(words, WorkingFolder::Current, Scratch::new()?, limits))
    }

    /// Runs once on `input`. Several runs may go on at the same time.
    pub fn run(&self, input: &Content, cancel: Cancel) -> Result<Outcome, RunError> {
        self.run_with(&[], self.limits, input, cancel)
    }

    pub fn run_with(
        &self,
        arguments: &[OsString],
        limits: Limits,
        input: &Content,
        cancel: Cancel,
    ) -> Result<Outcome, RunError> {
        let folder = tempfile::tempdir_in(self.scratch.path()).map_err(RunError::Scratch)?;
        let stdin = self.write_files(folder.path(), input)?;
        let mut command = match self.folder {
            WorkingFolder::Fresh { .. } => self.scratch.command(&self.words, folder.path()),
            WorkingFolder::Current => {
                let mut command = Command::new(&self.words[0]);
                environment::remove_variables(command.args(&self.words[1..]), true);
                command
            }
        };
        // A file, unlike a pipe, cannot deadlock, and can be opened again as /dev/stdin.
        command.args(arguments).stdin(stdin);
        let room =
            Room { stdout: self.most_output as usize + 4 * input.len(), stderr: self.kept_stderr };
        let writable = self.is_confined.then(|| self.scratch.path());
        let mut outcome = execute(command, writable, limits, room, cancel)?;
        if outcome.ending == Ending::Exited(0) && reports_a_thread_crash(&outcome.stderr) {
            outcome.ending = Ending::ThreadCrashed;
        }
        // A traceback would otherwise name a temporary folder that no longer exists.
        for folder in [folder.path(), self.scratch.path()] {
            outcome.stderr =
                outcome.stderr.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        outcome.stderr = self.own_names.restore(&outcome.stderr);
        Ok(outcome)
    }

    /// Writes a run's files, and opens its standard input.
    fn write_files(&self, folder: &Path, input: &Content) -> Result<File, RunError> {
        if let WorkingFolder::Fresh { scripts } = &self.folder {
            for name in &self.input_files {
                // The name comes from the source. If the path is unusable, the program will fail.
                if write_below(folder, name, "").is_ok() {
                    input.save_as(&folder.join(name))?;
                }
            }
            for (name, text) in scripts {
                write_below(folder, name, text).map_err(RunError::Scratch)?;
            }
        }
        input.save_as(&folder.join(STDIN_FILE))?;
        File::open(folder.join(STDIN_FILE)).map_err(RunError::Scratch)
    }
}

/// Python, Java and Rust report a thread's crash and go on. In other languages the process dies.
fn reports_a_thread_crash(stderr: &str) -> bool {
    stderr.lines().any(|line| {
        line.starts_with("Exception in thread ")
            || line.starts_with("thread '") && line.contains(" panicked at ")
    })
}

#[cfg(unix)]
#[test]
fn dropping_one_program_leaves_the_processes_of_another_alone() {
    use std::time::Duration;

    super::prepare();
    let limits = Limits { time: Duration::from_secs(20), memory: 512 * MEGABYTE };
    let folder = tempfile::tempdir().unwrap();
    let [started, go] = ["started", "go"].map(|name| folder.path().join(name));
    let shell = |script: &str| {
        let words = ["sh".as_ref(), "-c".as_ref(), script.as_ref(), started.as_path(), &go];
        Program::from_command(&words.map(OsString::from), limits).unwrap()
    };
    let waiting = shell(r#"touch "$0"; until [ -e "$1" ]; do sleep 0.01; done; echo alive"#);
    std::thread::scope(|scope| {
        let run = scope.spawn(|| waiting.run(&"".into(), Cancel::NEVER).unwrap());
        shell(r#"until [ -e "$0" ]; do sleep 0.01; done"#).run(&"".into(), Cancel::NEVER).unwrap();
        std::fs::write(&go, "").unwrap();
        assert_eq!(run.join().unwrap().stdout, b"alive\n");
    });
}
