//! C and C++, with shims for what Visual Studio and GCC each let a learner rely on.

use std::ops::Range;
use std::path::Path;

use super::Language;
use crate::process::{RunError, STACK_BYTES};
use crate::source::build::{Build, BuildError, EXECUTABLE, Launch};
use crate::source::tool::with;
use crate::source::{Edit, Quirk, Source, SourceError, Tool};

/// A `.c` file often holds C++, so both are parsed as that.
pub static C: Language = Language { extensions: &["c"], build: build_c, ..CPP };

pub static CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    allowance: |limits| limits,
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    file_openers: &["open", "fopen", "fopen_s", "freopen", "freopen_s", "ifstream", "fstream"],
    file_writers: &["ofstream"],
    left_out,
    build: |build, source| {
        let source = adapt(build, source)?;
        compile(build, &source, &AS_CPP)
    },
};

struct Dialect {
    compiler: Tool,
    file: &'static str,
    standard: &'static str,
}

static AS_C: Dialect = Dialect {
    compiler: Tool {
        variable: "CC",
        commands: &["gcc", "clang", if cfg!(windows) { "cl" } else { "cc" }],
        package: PACKAGE,
    },
    file: "main.c",
    standard: "-std=gnu11",
};

static AS_CPP: Dialect = Dialect {
    compiler: Tool {
        variable: "CXX",
        commands: &["g++", "clang++", if cfg!(windows) { "cl" } else { "c++" }],
        package: PACKAGE,
    },
    file: "main.cpp",
    standard: "-std=gnu++17",
};

const PACKAGE: &str = if cfg!(windows) {
    "MinGW-w64 / Visual Studio (Developer Command Prompt)"
} else if cfg!(target_os = "macos") {
    "Clang (xcode-select --install)"
} else {
    "GCC (apt install g++)"
};

/// What `bits/stdc++.h` brings in, for compilers that lack it.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint \
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list \
    map memory numeric queue random set sstream stack string tuple unordered_map unordered_set \
    utility vector";
const PRECOMPILED_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];
/// The headers and names that get no shim.
const WINDOWS_ONLY: &str =
    "conio.h windows.h tchar.h _tmain __int64 freopen_s fopen_s strcpy_s sprintf_s gets_s";

fn build_c(build: &mut Build, source: &Source) -> Result<Launch, BuildError> {
    let source = adapt(build, source)?;
    let is_cpp_header = |name: &str| !name.contains('.') || name == "bits/stdc++.h";
    let launch = if source.has_word("std") || headers(&source).any(is_cpp_header) {
        compile(build, &source, &AS_CPP)?
    } else {
        let complaint = match compile(build, &source, &AS_C) {
            Err(BuildError::Complaint(text)) if !build.quirks.contains(&Quirk::CompilerStopped) => {
                text
            }
            other => return other,
        };
        // References, or `bool` with no header, are C++ too. If that fails, C's complaint stands.
        compile(build, &source, &AS_CPP).map_err(|error| match error {
            BuildError::Unable(SourceError::Run(RunError::Cancelled)) => error,
            _ => BuildError::Complaint(complaint),
        })?
    };
    build.quirks.push(Quirk::CppInCFile);
    Ok(launch)
}

fn compile(
    build: &mut Build,
    source: &Source,
    dialect: &'static Dialect,
) -> Result<Launch, BuildError> {
    let (compiler, file) = (dialect.compiler.find()?, dialect.file);
    let is_msvc =
        Path::new(&compiler[0]).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"));
    let mut words = with(compiler, &["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"]);
    if is_msvc {
        let (output, stack) = (format!("-Fe{EXECUTABLE}"), format!("-F{STACK_BYTES}"));
        words = with(
            words,
            &["-nologo", "-utf-8", "-EHsc", "-std:c++17", "-Ishims", &output, &stack, file],
        );
    } else {
        words = with(words, &[dialect.standard, "-idirafter", "shims", "-o", EXECUTABLE, file]);
        // On Windows the stack's size is part of the executable.
        let stack = format!("-Wl,--stack,{STACK_BYTES}");
        words = with(words, &[if cfg!(windows) { &stack } else { "-lm" }]);
    }
    build.compile(source, file, &words)?;
    Ok(build.executable())
}

/// Writes the headers that may be missing, and takes Visual Studio's habits out of a copy.
fn adapt(build: &mut Build, source: &Source) -> Result<Source, BuildError> {
    let everything = STANDARD_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
    build.scratch.write("shims/bits/stdc++.h", &String::from_iter(everything))?;
    let (mut habits, mut edits) = (Vec::new(), Vec::new());
    for header in PRECOMPILED_HEADERS {
        build.scratch.write(&format!("shims/{header}"), "#include <stdio.h>\n")?;
        habits.extend(headers(source).find(|&name| name == header));
    }
    for (habit, standard) in [("scanf_s", "scanf"), ("printf_s", "printf")] {
        // A program that defines the name itself already runs anywhere.
        if source.has_word(habit) && !macros(source).any(|name| name == habit) {
            habits.push(habit);
            edits.extend(source.rename(habit, standard));
        }
    }
    if let Some(wrapped) = wrap_void_main(source) {
        habits.push("void main");
        edits.extend(wrapped);
    }
    build.quirks.extend((!habits.is_empty()).then(|| Quirk::VisualStudio(habits.join(", "))));

    let is_windows_only =
        |name: &&str| WINDOWS_ONLY.split(' ').any(|only| only.eq_ignore_ascii_case(name));
    let found = headers(source).chain(source.words().map(|(_, word)| word)).find(is_windows_only);
    build.quirks.extend(found.map(|name| Quirk::WindowsOnly(name.into())));
    Ok(source.edited(edits))
}

fn wrap_void_main(source: &Source) -> Option<[Edit; 2]> {
    let words = Vec::from_iter(source.words());
    let [_, (name, _)] =
        words.array_windows().find(|[(_, a), (_, b)]| (*a, *b) == ("void", "main"))?;
    let parameters = source.text()[name.end..].trim_start_matches([' ', '\t', '(']);
    let arguments = if parameters.starts_with("int") { "argc, argv" } else { "" };
    let main =
        format!("\nint main(int argc, char **argv) {{ void_main({arguments}); return 0; }}\n");
    Some([Edit::replace(name.clone(), "void_main"), Edit::insert(source.text().len(), main)])
}

fn headers(source: &Source) -> impl Iterator<Item = &str> {
    let includes = source.nodes_of("preproc_include");
    includes.map(|include| source.field(include, "path").trim_matches(['<', '>', '"']))
}

fn macros(source: &Source) -> impl Iterator<Item = &str> {
    let definitions = source.nodes_of("preproc_def").chain(source.nodes_of("preproc_function_def"));
    definitions.map(|definition| source.field(definition, "name"))
}

/// The judge defines these macros, so what `#ifndef` hides behind them never runs.
fn left_out(source: &Source) -> Vec<Range<usize>> {
    let guards = source.nodes_of("preproc_ifdef").filter(|&guard| {
        matches!(source.field(guard, "name"), "ONLINE_JUDGE" | "BOJ")
            && guard.child(0).is_some_and(|keyword| keyword.kind() == "#ifndef")
    });
    let hidden = |guard: tree_sitter::Node| {
        let otherwise = guard.child_by_field_name("alternative");
        guard.start_byte()..otherwise.map_or(guard.end_byte(), |branch| branch.start_byte())
    };
    guards.map(hidden).collect()
}
