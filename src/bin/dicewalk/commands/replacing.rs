//! Decides whether an output may replace an existing file. It may only if that file is an earlier
//! output of the same kind, and nobody is known to have edited it.
//!
//! A page, a table, a log and an answer are recognised by their contents. A case and a fixed source
//! look like anyone's, so a record of each one that we write is kept in the user's data folder.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::{data_folder, files};
use crate::process::MEGABYTE;
use crate::show::class::is_a_table;
use crate::show::document::{Signature, signature_of, signed};
use crate::show::failure::Failure;
use crate::source;

/// A file is recognised by its length and by this many of its first bytes. Any source fits whole.
const BYTES_READ: u64 = source::MOST_MEGABYTES * MEGABYTE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutputKind {
    Answer,
    Case,
    Fix,
    Log,
    Page,
    Table,
}

impl OutputKind {
    /// Fails if writing to `path` would lose anything but an unedited output of this kind.
    pub fn may_replace(self, path: &Path) -> Result<(), Failure> {
        let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if !has_contents || files::is_a_stream(path) {
            return Ok(());
        }
        let start = files::read_start(path, BYTES_READ)
            .map_err(|error| Failure::Read(Some(path.into()), error))?;
        if let Some(recorded) = self.record_for(path).and_then(|record| fs::read(record).ok()) {
            let is_unedited = recorded == fingerprint(path, &start);
            return if is_unedited { Ok(()) } else { Err(Failure::Edited(path.into())) };
        }
        let text = String::from_utf8_lossy(&start[..start.len().min(4096)]);
        let is_of_this_kind = match self {
            Self::Answer => text.lines().all(|line| matches!(line.as_bytes(), [b'0'..=b'9'])),
            Self::Log => text.starts_with(r#"{"mutations":["#),
            Self::Table => is_a_table(&text),
            Self::Page => match signature_of(&String::from_utf8_lossy(&start)) {
                Signature::Broken => return Err(Failure::Edited(path.into())),
                signature => signature != Signature::Foreign,
            },
            Self::Case | Self::Fix => false,
        };
        if is_of_this_kind { Ok(()) } else { Err(Failure::NotOurs(path.into())) }
    }

    /// Runs `write` on the file, or on standard output if there is no path.
    pub fn write(
        self,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Some(path) = path else { return write(&mut io::stdout().lock()) };
        // The file may have been edited since the command began, as during `--watch`.
        self.may_replace(path)?;
        files::replace(path, write)?;
        if let Some(record) = self.record_for(path) {
            // A missing record loses no data: the file is then just never replaced.
            let _ = keep_a_record(&record, path);
        }
        Ok(())
    }

    pub fn save(self, path: Option<&Path>, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        let page = (self == Self::Page).then(|| signed(&String::from_utf8_lossy(bytes.as_ref())));
        let bytes = page.as_ref().map_or(bytes.as_ref(), String::as_bytes);
        self.write(path, |output| files::write_all(output, path, bytes))
    }

    /// The path of this file's record. A table or an answer has one too, so that edits are noticed.
    fn record_for(self, path: &Path) -> Option<PathBuf> {
        let has_records = !matches!(self, Self::Log | Self::Page);
        if !has_records || !path.is_file() || files::is_a_stream(path) {
            return None;
        }
        let identity = format!("{self:?} {:?}", path.canonicalize().ok()?);
        Some(data_folder()?.join("written").join(hex::encode(Sha256::digest(identity))))
    }
}

fn keep_a_record(record: &Path, path: &Path) -> io::Result<()> {
    fs::create_dir_all(record.with_file_name(""))?;
    fs::write(record, fingerprint(path, &files::read_start(path, BYTES_READ)?))
}

fn fingerprint(path: &Path, start: &[u8]) -> Vec<u8> {
    let length = path.metadata().map_or(0, |file| file.len());
    Sha256::new().chain_update(length.to_le_bytes()).chain_update(start).finalize().to_vec()
}
