//! Kills the programs that we started, if we are killed before we can do so.
//!
//! The watchdog is a shell that reads a pipe from us. Each line lists the running process groups.
//! When we end for any reason, the pipe closes and the shell kills the groups on the last line.
//! Windows needs no watchdog, since a job object dies with its owner.

use std::collections::BTreeSet;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::time::SystemTime;

use itertools::Itertools;

/// On Linux the script also finds the processes that have left their group, by their [`MARK`].
const SCRIPT: &str = r#"
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
for round in 1 2 3; do
  found=$(grep -lsxz "$1" /proc/[0-9]*/environ) || [ -n "$found" ] || break
  for path in $found; do path=${path#/proc/}; kill -s KILL "${path%/environ}"; done
done
"#;

const MARK_VARIABLE: &str = "DICEWALK_STARTED_BY";
/// The mark is unique to this run of the tool, even if its process id is reused later.
static MARK: LazyLock<String> = LazyLock::new(|| {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    format!("{}-{}", std::process::id(), now.as_nanos())
});

static PIPE: OnceLock<Option<ChildStdin>> = OnceLock::new();
static GROUPS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// Without a shell, everything still works; only this last resort is lost.
pub fn start() {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT, "watchdog", &format!("{MARK_VARIABLE}={}", *MARK)]);
    shell.env_clear().env("PATH", "/usr/bin:/bin").current_dir("/").process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    PIPE.get_or_init(|| shell.spawn().ok()?.stdin);
}

pub fn mark(command: &mut Command) {
    command.env(MARK_VARIABLE, &*MARK);
}

pub fn watch(group: u32) {
    update_groups(|groups| groups.insert(group));
}

pub fn forget(group: u32) {
    update_groups(|groups| groups.remove(&group));
}

fn update_groups(change: impl FnOnce(&mut BTreeSet<u32>) -> bool) {
    let mut groups = GROUPS.lock().expect("no thread panics with the lock");
    change(&mut groups);
    if let Some(mut pipe) = PIPE.get().and_then(Option::as_ref) {
        // The write fails only if someone has killed the watchdog.
        let _ = pipe.write_all((groups.iter().join(" ") + "\n").as_bytes());
    }
}
