//! Refuses an output that would overwrite a file that the command reads, or another output.

use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::files::is_a_stream;
use crate::show::failure::Failure;

/// The files that a command is to write.
pub struct Outputs(Vec<(PathBuf, Identity)>);

#[derive(PartialEq)]
enum Identity {
    /// A handle identifies the file under any of its names and links.
    Existing(Handle),
    Future(PathBuf),
}

impl Outputs {
    pub fn new<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<Self, Failure> {
        let mut all = Self(Vec::new());
        for path in paths.into_iter().filter(|path| !is_a_stream(path)) {
            let identity = Identity::of(path);
            all.refuse(identity.as_ref(), Failure::WrittenTwice)?;
            all.0.extend(identity.map(|identity| (path.clone(), identity)));
        }
        Ok(all)
    }

    /// An input of `None` is standard input.
    pub fn protect(&self, input: Option<&Path>) -> Result<(), Failure> {
        if self.0.is_empty() {
            return Ok(());
        }
        let identity = match input {
            Some(path) => Identity::of(path).filter(|_| path.exists()),
            None => Handle::stdin().ok().map(Identity::Existing),
        };
        self.refuse(identity.as_ref(), Failure::WouldReplace)
    }

    /// Refuses an output that standard output or standard error is redirected to.
    pub fn protect_streams(&self) -> Result<(), Failure> {
        let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
        streams
            .try_for_each(|one| self.refuse(Some(&Identity::Existing(one)), Failure::WrittenTwice))
    }

    fn refuse(&self, other: Option<&Identity>, why: fn(PathBuf) -> Failure) -> Result<(), Failure> {
        let clash = self.0.iter().find(|(_, own)| Some(own) == other);
        clash.map_or(Ok(()), |(path, _)| Err(why(path.clone())))
    }
}

impl Identity {
    /// Only a regular file can be lost, and opening a pipe to compare it would wait.
    fn of(path: &Path) -> Option<Self> {
        if path.exists() {
            return path.is_file().then(|| Handle::from_path(path).ok())?.map(Self::Existing);
        }
        let path = std::path::absolute(path).ok()?;
        let (folder, name) = (path.parent()?, path.file_name()?);
        let folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        Some(Self::Future(folder.join(if ignores_case {
            name.to_ascii_lowercase()
        } else {
            name.into()
        })))
    }
}
