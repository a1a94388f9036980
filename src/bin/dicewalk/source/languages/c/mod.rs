//! C and C++, with shims for what Visual Studio and GCC each let a learner rely on.

mod bulk;
mod preprocessor;
mod warnings;

use std::path::Path;

use preprocessor::{headers, macros};
use tree_sitter::Node;

use super::{Language, Mending};
use crate::process::{RunError, STACK_BYTES};
use crate::source::build::{Build, BuildError, EXECUTABLE, Launch};
use crate::source::tool::with;
use crate::source::{Edit, Phrasebook, Print, Purpose, Quirk, Source, SourceError, Tool};

/// A `.c` file often holds C++, so both are parsed as that.
pub static C: Language = Language { extensions: &["c"], build: build_c, ..CPP };

pub static CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    allowance: |limits| limits,
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    file_openers: &["open", "fopen", "fopen_s", "freopen", "freopen_s", "ifstream", "fstream"],
    file_writers: &["ofstream"],
    left_out: preprocessor::left_out,
    as_print,
    obstacles: |_| Vec::new(),
    needs_main: true,
    has_a_checked_build: true,
    build: |build, source| {
        let source = adapt(build, source)?;
        compile(build, &source, &AS_CPP)
    },
    mending: Some(&MENDING),
};

static MENDING: Mending = Mending {
    phrasebook: Phrasebook {
        has_braces: true,
        declare: "int ",
        wrappers: &[],
        copies: &[],
        lookalikes: &[&["front", "back"], &["push_front", "push_back"], &["pop_front", "pop_back"]],
        reaching_out: "system popen _popen fork execl execlp execv execvp unlink _unlink rmdir rename \
            remove_all socket filesystem CreateProcess ShellExecute DeleteFile fopen&remove ofstream&remove",
    },
    bulk: bulk::BULK,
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

const SANITIZER_FLAGS: &[&str] =
    &["-w", "-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// An uncaught exception gets a stack trace too, and a leak is no crash.
const SANITIZER_OPTIONS: &str = "\n#ifdef __cplusplus\nextern \"C\"\n#endif\n\
    const char *__asan_default_options(void) { return \"handle_abort=1:detect_leaks=0\"; }\n";

fn build_c(build: &mut Build, source: &Source) -> Result<Launch, BuildError> {
    let source = adapt(build, source)?;
    let is_cpp_header = |name: &str| !name.contains('.') || name == "bits/stdc++.h";
    // A switch cannot stand in one of C's initial values.
    let launch = if build.purpose == Purpose::Bulk
        || source.has_word("std")
        || headers(&source).any(is_cpp_header)
    {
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
            _ => BuildError::Complaint(complaint.replace(AS_C.file, &build.file)),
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
    let words = with(compiler, &["-O2", "-DONLINE_JUDGE", "-DBOJ"]);
    let is_bulk = build.purpose == Purpose::Bulk;
    if is_bulk {
        bulk::write_the_host(&build.scratch)?;
    }
    if is_msvc {
        let words = with(words, if is_bulk { bulk::MSVC_FLAGS } else { &[] });
        let (output, stack) = (format!("-Fe{EXECUTABLE}"), format!("-F{STACK_BYTES}"));
        let flags =
            ["-w", "-nologo", "-utf-8", "-EHsc", "-std:c++17", "-Ishims", &output, &stack, file];
        build.compile(source, file, &with(words, &flags))?;
        return Ok(build.executable());
    }
    // On Windows the stack's size is part of the executable.
    let stack = format!("-Wl,--stack,{STACK_BYTES}");
    let last = if cfg!(windows) { &stack } else { "-lm" };
    let words =
        with(words, &[dialect.standard, "-idirafter", "shims", "-o", EXECUTABLE, file, last]);
    if is_bulk {
        let words = with(words, bulk::FLAGS);
        match build.compile(source, file, &with(words.clone(), bulk::STATIC)) {
            // Some systems have no static libraries.
            Err(BuildError::Complaint(text)) if text.contains("cannot find -l") => {
                build.compile(source, file, &words)?
            }
            other => other?,
        };
        return Ok(build.executable());
    }
    if build.purpose == Purpose::FindingACrash {
        let source = source.edited([Edit::insert(source.text().len(), SANITIZER_OPTIONS)]);
        build.compile(&source, file, &with(words, SANITIZER_FLAGS))?;
        return Ok(build.executable());
    }
    match build.compile(source, file, &with(words.clone(), warnings::FLAGS)) {
        Ok(outcome) => build.warnings = warnings::parse(&outcome.stderr, file),
        // Warnings would bury the errors.
        Err(BuildError::Complaint(text))
            if text.contains("warning:") && !build.quirks.contains(&Quirk::CompilerStopped) =>
        {
            build.compile(source, file, &with(words, &["-w"]))?;
        }
        Err(error) => return Err(error),
    }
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

fn as_print(source: &Source, node: Node) -> Option<Print> {
    let is_shift =
        |node: &Node| node.kind() == "binary_expression" && source.field(*node, "operator") == "<<";
    let mark = if is_shift(&node) && !node.parent().is_some_and(|parent| is_shift(&parent)) {
        let operands = std::iter::successors(Some(node), |node| node.child_by_field_name("left"));
        let stream = operands.last().map(|first| source.text_of(first));
        format!(r#"{} << "MARK""#, stream.filter(|stream| matches!(*stream, "cout" | "std::cout"))?)
    } else if node.kind() == "call_expression"
        && matches!(source.field(node, "function"), "printf" | "printf_s" | "puts" | "putchar")
    {
        r#"printf("MARK")"#.into()
    } else {
        return None;
    };
    Some(Print::new(node.byte_range(), format!("({mark}, "), format!(", {mark})")))
}
