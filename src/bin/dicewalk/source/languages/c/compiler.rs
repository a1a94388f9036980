//! Finding a C or C++ compiler, and the flags that it needs.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;

use crate::process::STACK_BYTES;
use crate::source::tool::{self, EXECUTABLE, SmokeTest, SmokeTestError, Tool, Toolchain, with};

pub static FOR_C: Tool = Tool {
    variable: "CC",
    commands: &["gcc", "clang", if cfg!(windows) { "cl" } else { "cc" }],
    package: PACKAGE,
    elsewhere: || elsewhere("gcc.exe"),
    verify: |smoke_test, compiler| verify(smoke_test, compiler, "main.c", &["-std=gnu11"]),
    search: OnceLock::new(),
};

pub static FOR_CPP: Tool = Tool {
    variable: "CXX",
    commands: &["g++", "clang++", if cfg!(windows) { "cl" } else { "c++" }],
    package: PACKAGE,
    elsewhere: || elsewhere("g++.exe"),
    // Dev-C++ still comes with GCC 4.9.
    verify: |smoke_test, compiler| {
        verify(smoke_test, compiler, "main.cpp", &["-std=gnu++17", "-std=gnu++14", "-std=gnu++11"])
    },
    search: OnceLock::new(),
};

const PACKAGE: &str = if cfg!(windows) {
    "MinGW-w64 (msys2.org) / Visual Studio C++"
} else if cfg!(target_os = "macos") {
    "Clang (xcode-select --install)"
} else {
    "GCC (apt install g++)"
};

fn elsewhere(file: &str) -> Vec<Toolchain> {
    const MINGW: [&str; 5] = [
        "SystemDrive/msys64/*64/bin",
        "SystemDrive/mingw64/bin",
        "SystemDrive/MinGW/bin",
        "ProgramFiles/CodeBlocks/MinGW/bin",
        "ProgramFiles(x86)/Dev-Cpp/MinGW64/bin",
    ];
    let visual_studio =
        find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe").map(|cl| Toolchain {
            variables: cl.env().into_iter().cloned().collect(),
            ..Toolchain::at(cl.path().into())
        });
    let patterns = MINGW.map(|folder| format!("{folder}/{file}"));
    visual_studio.into_iter().chain(tool::installed(&patterns)).collect()
}

pub fn is_msvc(compiler: &Toolchain) -> bool {
    let stem = Path::new(&compiler.words[0]).file_stem().unwrap_or_default();
    stem.eq_ignore_ascii_case("cl") || stem.eq_ignore_ascii_case("clang-cl")
}

/// Whether the user's `CC` or `CXX` names a standard, which then overrides ours.
pub fn has_own_standard(compiler: &Toolchain) -> bool {
    let mut arguments = compiler.words[1..].iter().map(|word| word.to_string_lossy());
    arguments.any(|word| {
        word.trim_start_matches(['-', '/']).starts_with("std") && !word.contains("stdlib")
    })
}

/// The command that builds `files` into the [`EXECUTABLE`]. Later flags overrule earlier ones.
pub fn building(compiler: &Toolchain, files: &[&str], last: &[&str]) -> Vec<OsString> {
    let mut words = with(compiler.with(&["-O2", "-DONLINE_JUDGE", "-DBOJ"]), files);
    words.extend(compiler.flags.iter().map(Into::into));
    with(words, last)
}

fn verify(
    smoke_test: &SmokeTest,
    compiler: &mut Toolchain,
    file: &str,
    standards: &[&str],
) -> Result<(), SmokeTestError> {
    // As C++, the program also tests for the library and its headers, which may be missing.
    const PROGRAM: &str = "#include <stdio.h>\n#ifdef __cplusplus\n#include <new>\n\
        void *kept = operator new(1);\n#endif\nint main(void) { puts(\"works\"); return 0; }\n";
    smoke_test.scratch.write(file, PROGRAM)?;
    let (usual, standards) = if is_msvc(compiler) {
        // With no arguments, it prints its version and its usage.
        let banner = smoke_test.run(compiler, &compiler.words).unwrap_or_default();
        compiler.version =
            banner.lines().find(|line| line.contains("C/C++")).unwrap_or("cl").into();
        (msvc_flags(), &["-std:c++17"][..])
    } else {
        put_its_folder_first(compiler);
        let banner = smoke_test.run(compiler, &compiler.with(&["--version"])).unwrap_or_default();
        compiler.version = banner.lines().next().unwrap_or_default().into();
        let target =
            smoke_test.run(compiler, &compiler.with(&["-dumpmachine"])).unwrap_or_default();
        (gnu_flags(file, &target), standards)
    };
    let standards = standards.iter().filter(|_| !has_own_standard(compiler));
    // GCC knows this warning from version 7 on, and refuses any that it does not know.
    let warning = Some("-Wimplicit-fallthrough").filter(|_| !is_msvc(compiler));
    let mut choices = Vec::from_iter(standards.map(|&standard| vec![standard]));
    choices.extend(choices.is_empty().then(Vec::new));
    choices.insert(0, choices[0].iter().copied().chain(warning).collect());
    choices.dedup();

    let mut result = Ok(String::new());
    for choice in choices {
        compiler.flags =
            usual.iter().cloned().chain(choice.into_iter().map(String::from)).collect();
        result = smoke_test.run(compiler, &building(compiler, &[file], &[]));
        if !matches!(result, Err(SmokeTestError::Flawed(_))) {
            break;
        }
    }
    result.and_then(|_| smoke_test.run_what_was_built())
}

fn msvc_flags() -> Vec<String> {
    let plain = ["-w", "-nologo", "-utf-8", "-EHsc", "-Ishims"].map(String::from);
    [&plain[..], &[format!("-Fe{EXECUTABLE}"), format!("-F{STACK_BYTES}")]].concat()
}

/// The judge's GCC at most warned of code that GCC 14 or Clang refuses. A compiler ignores a
/// `-Wno-` flag that it does not know, but GCC complains of one that is for the other language.
const LENIENT_FLAGS_FOR_C: &[&str] = &[
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-declaration-missing-parameter-type",
    "-Wno-return-mismatch",
];
const LENIENT_FLAGS_FOR_CPP: &[&str] = &[
    "-Wno-template-body",
    "-Wno-register",
    "-Wno-c++11-narrowing",
    "-Wno-non-pod-varargs",
    "-Wno-reserved-user-defined-literal",
];
const LENIENT_FLAGS: &[&str] =
    &["-Wno-unknown-warning-option", "-Wno-error=return-type", "-Wno-error=parentheses"];

/// After an error, GCC also lists each of those flags that it does not know.
pub fn without_remarks_on_our_flags(complaint: &str) -> String {
    let is_a_remark = |line: &str| line.starts_with("cc1") && line.contains("-Wno-");
    let mut lines = Vec::from_iter(complaint.lines().filter(|line| !is_a_remark(line)));
    lines.pop_if(|last| last.ends_with("At top level:") || last.ends_with("At global scope:"));
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}

/// On Windows the stack's size is part of the executable, and each linker has its own flag for it.
/// Static linking keeps the executable from loading another program's `libstdc++-6.dll`.
fn gnu_flags(file: &str, target: &str) -> Vec<String> {
    let mut flags = Vec::from(["-idirafter", "shims", "-o", EXECUTABLE].map(String::from));
    let own = if file.ends_with(".c") { LENIENT_FLAGS_FOR_C } else { LENIENT_FLAGS_FOR_CPP };
    flags.extend([LENIENT_FLAGS, own].concat().into_iter().map(String::from));
    if target.contains("msvc") {
        flags.push(format!("-Wl,/STACK:{STACK_BYTES}"));
    } else if ["mingw", "windows", "cygwin", "msys"].iter().any(|sign| target.contains(sign)) {
        flags.extend([format!("-Wl,--stack,{STACK_BYTES}"), "-static".into()]);
    } else {
        flags.push("-lm".into());
    }
    flags
}

/// MinGW's own programs find their libraries only through PATH.
fn put_its_folder_first(compiler: &mut Toolchain) {
    let folder = Path::new(&compiler.words[0]).parent().filter(|_| cfg!(windows));
    if let Some(folder) = folder.map(Path::to_owned) {
        let rest = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(std::iter::once(folder).chain(env::split_paths(&rest)));
        compiler.variables.extend(path.map(|path| ("PATH".into(), path)));
    }
}

#[test]
fn each_linker_gets_its_own_flags() {
    let last = |target, count| gnu_flags("main.c", target).rchunks(count).next().unwrap().join(" ");
    assert_eq!(last("x86_64-pc-windows-msvc", 1), "-Wl,/STACK:469762048");
    assert_eq!(last("x86_64-w64-mingw32", 2), "-Wl,--stack,469762048 -static");
    assert_eq!(last("arm64-apple-darwin23", 1), "-lm");
}
