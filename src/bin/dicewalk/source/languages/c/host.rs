//! The flags and files that build a schema with its host linked in.

use super::needed_headers;
use crate::process::{RunError, Scratch};
use crate::source::execute::host::{Hosting, Launcher};
use crate::source::execute::schema::Switching;

pub const HOSTING: Hosting = Hosting {
    launcher: |_, _, _| Ok(Launcher::Built),
    switching: Some(Switching {
        on: "dw_on",
        truth: "!!",
        preparation: super::msvc::wrap_void_main,
        shortcut: needed_headers::replace_the_include,
    }),
};

pub const FLAGS: &[&str] = &["-w", "-O0", "-pipe", "-include", "switches.h"];
pub const FLAGS_FOR_C: &[&str] = &["-xc", "host.cpp"];
/// In C++ a missing `return` does harm only when optimised, so here it is made a trap.
pub const FLAGS_FOR_CPP: &[&str] = &[
    "-fpermissive",
    "-Wno-narrowing",
    "-fsanitize=return",
    "-fsanitize-undefined-trap-on-error",
    "host.cpp",
];

pub const MSVC_FLAGS: &[&str] = &["-Od", "-TP", "-FIswitches.h", "host.cpp"];

/// Without static linking, most of a run is spent loading the C++ library.
pub const STATIC: &[&str] = if cfg!(target_os = "macos") { &[] } else { &["-static"] };

/// The host is a separate file, so that its headers' names cannot clash with the learner's.
pub fn write_the_host(scratch: &Scratch, schema: &str) -> Result<(), RunError> {
    const HEADER: &str = "#ifndef _WIN32\n#define scanf_s scanf\n#define printf_s printf\n#endif\n\
        int dw_on(int);\n#ifdef __cplusplus\nstatic int dw_first = dw_on(0);\n#endif\n";
    scratch.write("switches.h", HEADER)?;
    scratch.write(needed_headers::FILE, &needed_headers::of(schema))?;
    scratch.write("host.cpp", include_str!("../hosts/host.cpp"))
}
