use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::{RunError, environment};

/// A temporary folder for one program's build and runs.
pub struct Scratch(TempDir);

impl Scratch {
    /// Prefers an ASCII path: a Korean user name in it trips several toolchains.
    pub fn new() -> Result<Self, RunError> {
        let usual = std::path::absolute(std::env::temp_dir()).map_err(RunError::Scratch)?;
        let shared = std::env::var_os("PUBLIC").filter(|_| cfg!(windows)).unwrap_or("/tmp".into());
        let create = |parent: &Path| {
            // A runtime names its files by their real paths, and on macOS /var is a link.
            let parent = if cfg!(windows) { parent.to_owned() } else { parent.canonicalize()? };
            tempfile::Builder::new().prefix("dicewalk-").tempdir_in(parent)
        };
        let folder = if usual.as_os_str().is_ascii() {
            create(&usual)
        } else {
            create(shared.as_ref()).or_else(|_| create(&usual))
        };
        folder.map(Self).map_err(RunError::Scratch)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), RunError> {
        write_below(self.path(), name, text).map_err(RunError::Scratch)
    }

    /// A command whose temporary files land in this folder, so that none outlives a kill.
    pub fn command(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(&words[0]);
        environment::calm(&mut command, false);
        command.args(&words[1..]).current_dir(folder).env("PYTHONUTF8", "1");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.path())));
        command
    }
}

pub(super) fn write_below(folder: &Path, name: &str, text: &str) -> std::io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(path, text)
}
