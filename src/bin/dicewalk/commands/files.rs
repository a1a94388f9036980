//! Where input comes from and output goes: a named file, or the standard streams.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use dicewalk::Case;
use same_file::is_same_file;

use crate::show::failure::Failure;
use crate::show::terminal;
use crate::show::text::Locale;

/// The file that an argument names; `-` names none.
pub fn named(argument: Option<&Path>) -> Option<PathBuf> {
    argument.filter(|path| path.as_os_str() != "-").map(Path::to_owned)
}

pub struct Input {
    /// `None` is standard input.
    pub path: Option<PathBuf>,
    pub reader: Box<dyn Read>,
}

impl Input {
    pub fn open(argument: Option<&Path>) -> Result<Self, Failure> {
        let path = named(argument);
        let reader: Box<dyn Read> = match path.as_ref().map(File::open) {
            None => Box::new(io::stdin().lock()),
            Some(Ok(file)) => Box::new(file),
            Some(Err(error)) => return Err(Failure::Read(path, error)),
        };
        Ok(Self { path, reader })
    }

    pub fn is_typed(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    /// The size in bytes, if that can be known.
    pub fn length(&self) -> Option<u64> {
        let metadata =
            fs::metadata(self.path.as_deref().unwrap_or(Path::new("/dev/stdin"))).ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    pub fn read_case(self, locale: Locale) -> Result<Case, Failure> {
        let case = if self.is_typed() {
            terminal::tell(locale.waiting_for_a_case());
            let case = Case::read_interactive(self.reader);
            terminal::discard_typed_input();
            case
        } else {
            Case::read(self.reader)
        };
        case.map_err(|error| Failure::from_library(error, self.path, None))
    }
}

/// An input is never written over with what was made from it.
pub fn refuse_to_replace(input: Option<&Path>, output: Option<&Path>) -> Result<(), Failure> {
    match (input, output) {
        // Only a regular file can be lost, and opening a pipe to compare it would wait.
        (Some(input), Some(output))
            if input.is_file()
                && output.is_file()
                && is_same_file(input, output).is_ok_and(|same| same) =>
        {
            Err(Failure::WouldReplace(output.to_owned()))
        }
        _ => Ok(()),
    }
}

/// Runs `write` on standard output, or on a file that takes the place of `path` once finished.
pub fn write_to(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Some(path) = path else {
        return write(&mut io::stdout().lock());
    };
    let failed = |error| Failure::Write(Some(path.to_owned()), error);
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        // Opening proves that we may write there. A device or a pipe cannot be replaced, and
        // `/dev/stdout` may stand for a log that is being added to.
        let mut file = File::options().append(true).open(path).map_err(failed)?;
        if !existing.is_file() || path.starts_with("/dev/stdout") || path.starts_with("/dev/fd") {
            return write(&mut file);
        }
    }
    // Through a symbolic link, it is the link's target that is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(failed)?;
    let mut draft = tempfile::Builder::new()
        .prefix(".dicewalk-")
        .make_in(target.parent().unwrap_or(&target), |draft| File::create_new(draft))
        .map_err(failed)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions()).map_err(failed)?;
    }
    write(draft.as_file_mut())?;
    draft.persist(target).map(drop).map_err(|error| failed(error.error))
}

/// [`write_to`] for text that is ready.
pub fn save(path: Option<&Path>, text: impl AsRef<[u8]>) -> Result<(), Failure> {
    write_to(path, |output| {
        let written = output.write_all(text.as_ref()).and_then(|()| output.flush());
        written.map_err(|error| Failure::Write(path.map(Path::to_owned), error))
    })
}
