//! Keeps a process from writing outside one folder, where the system can enforce that.
//!
//! Linux enforces this with Landlock. On other systems the only guard is the check of the source in
//! `source/side_effects.rs`, which runs on every system.

use std::io;
use std::path::Path;
use std::process::Command;

use super::system::Process;

/// With a `writable` folder, the process and its children can change no file outside it.
#[cfg(target_os = "linux")]
pub fn spawn(command: &mut Command, writable: Option<&Path>) -> io::Result<Process> {
    let is_turned_off = std::env::var_os("DICEWALK_LANDLOCK").is_some_and(|value| value == "off");
    let Some(folder) = writable.filter(|_| !is_turned_off) else {
        return Process::spawn(command);
    };
    // Landlock restricts a thread for good, so a throwaway thread starts the process.
    std::thread::scope(|scope| {
        let confined = scope.spawn(|| {
            restrict_this_thread(folder).map_err(io::Error::other)?;
            Process::spawn(command)
        });
        confined.join().expect("starting a process does not panic")
    })
}

#[cfg(not(target_os = "linux"))]
pub fn spawn(command: &mut Command, _writable: Option<&Path>) -> io::Result<Process> {
    Process::spawn(command)
}

/// An older kernel enforces only the rules that it knows, which may be none.
#[cfg(target_os = "linux")]
fn restrict_this_thread(folder: &Path) -> Result<(), landlock::RulesetError> {
    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    // Version 3 is the first that can forbid truncating a file.
    let writing = AccessFs::from_write(ABI::V3);
    Ruleset::default()
        .handle_access(writing)?
        .create()?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))?
        .restrict_self()
        .map(drop)
}
