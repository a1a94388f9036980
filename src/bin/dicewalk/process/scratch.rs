//! Temporary folders that their owner removes. If the owner is killed, the next run removes them.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::{RunError, environment};

const PREFIX: &str = "dicewalk-";
/// This file marks a folder as ours. It is locked for as long as the owner lives.
const LOCK_FILE: &str = ".dicewalk-scratch";

/// A temporary folder for one program's build and runs.
pub struct Scratch {
    /// The lock is dropped first, since Windows cannot remove a folder that holds an open file.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self, RunError> {
        let [preferred, usual] = parents();
        Self::new_in(&preferred).or_else(|_| Self::new_in(&usual)).map_err(RunError::Scratch)
    }

    fn new_in(parent: &Path) -> io::Result<Self> {
        // A runtime names its files by their real paths, and on macOS /var is a link.
        let parent =
            if cfg!(windows) { std::path::absolute(parent)? } else { parent.canonicalize()? };
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        // The file is renamed only once it is locked, or another run might take it for abandoned.
        let unnamed = folder.path().join(".lock");
        let lock = File::create(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK_FILE))?;
        }
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), RunError> {
        write_below(self.path(), name, text).map_err(RunError::Scratch)
    }

    /// Makes a command that keeps its temporary files in this folder, so that a kill leaves none.
    pub fn command(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(&words[0]);
        environment::remove_variables(&mut command, false);
        command.args(&words[1..]).current_dir(folder).env("PYTHONUTF8", "1");
        // Baekjoon accepted numbers of any length, where newer Pythons stop at 4,300 digits.
        command.env("PYTHONINTMAXSTRDIGITS", "0");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.path())));
        command
    }
}

pub(super) fn write_below(folder: &Path, name: &str, text: &str) -> std::io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(path, text)
}

/// Returns the preferred parent folder and the system's usual one. An ASCII path is preferred,
/// because a Korean user name in a path breaks several toolchains.
fn parents() -> [PathBuf; 2] {
    let usual = std::env::temp_dir();
    let shared = std::env::var_os("PUBLIC").filter(|_| cfg!(windows)).unwrap_or("/tmp".into());
    let is_ascii = std::path::absolute(&usual).is_ok_and(|path| path.as_os_str().is_ascii());
    [if is_ascii { usual.clone() } else { shared.into() }, usual]
}

/// Removes the folders of runs that were killed.
pub(super) fn clear_abandoned() {
    for entry in parents().iter().flat_map(fs::read_dir).flatten().flatten() {
        let may_be_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        let lock = entry.path().join(LOCK_FILE);
        if may_be_ours
            && lock.is_file()
            && File::open(lock).is_ok_and(|file| file.try_lock().is_ok())
        {
            // Another run may be removing it too. If this fails, the next run tries again.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
