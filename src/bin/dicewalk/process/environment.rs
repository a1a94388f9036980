//! The user's variables that a program does not inherit, since a judge would not have them.

use std::process::Command;

/// These change what a compiler or a runtime prints, or how it starts. A `*` is any ending.
const DISTURBING: &str = "FORCE_COLOR CLICOLOR_FORCE PYTHON* NODE_* JAVA_TOOL_OPTIONS \
    _JAVA_OPTIONS _JAVA_LAUNCHER_DEBUG JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS CLASSPATH PYLAUNCHER_* \
    CL _CL_ LINK _LINK_ CCC_OVERRIDE_OPTIONS ASAN_OPTIONS UBSAN_OPTIONS";
/// A user's own command may need these to find its code.
const SEARCH_PATHS: [&str; 4] = ["CLASSPATH", "PYTHONPATH", "PYTHONHOME", "NODE_PATH"];

pub fn calm(command: &mut Command, keeps_search_paths: bool) {
    for (name, _) in std::env::vars_os() {
        let upper = name.to_string_lossy().to_ascii_uppercase();
        let is_it = |listed: &str| {
            listed.strip_suffix('*').map_or(upper == listed, |start| upper.starts_with(start))
        };
        if DISTURBING.split(' ').any(is_it)
            && !(keeps_search_paths && SEARCH_PATHS.contains(&&*upper))
        {
            command.env_remove(name);
        }
    }
}
