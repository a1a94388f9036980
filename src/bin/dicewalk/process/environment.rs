//! Hides environment variables from a program, since a real judge would not have them.

use std::process::Command;

/// These variables change what a compiler or runtime prints, or how it starts. `*` is a wildcard.
const REMOVED: &str = "FORCE_COLOR CLICOLOR_FORCE PYTHON* NODE_* JAVA_TOOL_OPTIONS \
    _JAVA_OPTIONS _JAVA_LAUNCHER_DEBUG JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS CLASSPATH PYLAUNCHER_* \
    CL _CL_ LINK _LINK_ CCC_OVERRIDE_OPTIONS ASAN_OPTIONS UBSAN_OPTIONS";
/// A user's own command may need these to find its code.
const SEARCH_PATHS: [&str; 4] = ["CLASSPATH", "PYTHONPATH", "PYTHONHOME", "NODE_PATH"];

pub fn remove_variables(command: &mut Command, keeps_search_paths: bool) {
    for (name, _) in std::env::vars_os() {
        let upper = name.to_string_lossy().to_ascii_uppercase();
        let matches = |listed: &str| {
            listed.strip_suffix('*').map_or(upper == listed, |start| upper.starts_with(start))
        };
        if REMOVED.split(' ').any(matches)
            && !(keeps_search_paths && SEARCH_PATHS.contains(&&*upper))
        {
            command.env_remove(name);
        }
    }
}
