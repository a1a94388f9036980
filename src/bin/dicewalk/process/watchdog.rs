//! Ends our programs if we are killed before we can.
//!
//! The watchdog is a shell that reads a pipe from us. Each line lists the process groups that are
//! running. However we end, the pipe closes, and it kills those of the last line. Windows needs
//! none, since a job object dies with its owner.

use std::collections::BTreeSet;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::time::SystemTime;

/// On Linux it also finds, by their mark, the processes that have left their group.
const SCRIPT: &str = r#"
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
for round in 1 2 3; do
  found=$(grep -lsxz "$1" /proc/[0-9]*/environ) || [ -n "$found" ] || break
  for path in $found; do path=${path#/proc/}; kill -s KILL "${path%/environ}"; done
done
"#;

const MARK_VARIABLE: &str = "DICEWALK_STARTED_BY";
/// No other run of the tool has it, not even one that gets this process id later.
static MARK: LazyLock<String> = LazyLock::new(|| {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    format!("{}-{}", std::process::id(), now.as_nanos())
});

struct Watchdog {
    pipe: Option<ChildStdin>,
    groups: BTreeSet<u32>,
}

static WATCHDOG: Mutex<Watchdog> = Mutex::new(Watchdog { pipe: None, groups: BTreeSet::new() });

/// Without a shell, everything still works; only this last resort is lost.
pub fn start() {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT, "watchdog", &format!("{MARK_VARIABLE}={}", *MARK)]);
    shell.env_clear().env("PATH", "/usr/bin:/bin").current_dir("/").process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    watchdog().pipe = shell.spawn().ok().and_then(|child| child.stdin);
}

pub fn mark(command: &mut Command) {
    command.env(MARK_VARIABLE, &*MARK);
}

pub fn watch(group: u32) {
    let mut watchdog = watchdog();
    watchdog.groups.insert(group);
    watchdog.tell();
}

pub fn forget(group: u32) {
    let mut watchdog = watchdog();
    watchdog.groups.remove(&group);
    watchdog.tell();
}

fn watchdog() -> MutexGuard<'static, Watchdog> {
    WATCHDOG.lock().expect("no thread panics with the lock")
}

impl Watchdog {
    fn tell(&mut self) {
        let line = Vec::from_iter(self.groups.iter().map(u32::to_string)).join(" ") + "\n";
        if let Some(pipe) = &mut self.pipe {
            // It fails only if someone has killed the watchdog.
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}
