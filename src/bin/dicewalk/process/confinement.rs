//! Keeps a process from writing outside one folder, where the system can enforce that.
//!
//! Linux can, with Landlock. Elsewhere the only guard is the reading of the source, which is made
//! everywhere: see `source/side_effects.rs`.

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
    // Landlock binds a thread and all that it starts, for good. So a spare thread does the starting.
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

/// An older kernel enforces the part that it knows, which may be nothing.
#[cfg(target_os = "linux")]
fn restrict_this_thread(folder: &Path) -> Result<(), landlock::RulesetError> {
    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    // The third version is the first that covers emptying a file.
    let writing = AccessFs::from_write(ABI::V3);
    Ruleset::default()
        .handle_access(writing)?
        .create()?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writing))?
        .restrict_self()
        .map(drop)
}
