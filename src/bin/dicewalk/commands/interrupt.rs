//! Handles Ctrl-C, a closed terminal and `kill`.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::NamedTempFile;

use crate::process::{self, Cancel};

static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static LAST_DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// After this call an interrupt only sets a flag, so that programs are killed and scratch folders
/// are removed by the same code as after any other run.
pub fn cancel() -> Cancel<'static> {
    IS_DEFERRED.store(true, Relaxed);
    listen();
    Cancel::when(&|| IS_INTERRUPTED.load(Relaxed))
}

/// Makes a file that an interrupt does not leave behind.
pub fn draft(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<NamedTempFile> {
    listen();
    let mut last = last_draft();
    create().inspect(|draft| *last = Some(draft.path().to_owned()))
}

fn last_draft() -> MutexGuard<'static, Option<PathBuf>> {
    LAST_DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn listen() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        process::on_interrupt(|end| {
            IS_INTERRUPTED.store(true, Relaxed);
            if !IS_DEFERRED.load(Relaxed) {
                let last = last_draft();
                // A draft that was finished has another name by now.
                let _ = last.as_ref().map(fs::remove_file);
                end();
            }
        });
    });
}
