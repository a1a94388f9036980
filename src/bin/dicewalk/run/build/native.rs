//! C, C++ and Rust, with shims for what Visual Studio and GCC each let a learner rely on.

use std::ffi::OsString;
use std::path::Path;

use super::{Halt, Site, with};
use crate::run::process::STACK_BYTES;
use crate::run::source::{Source, pattern};
use crate::run::{Language, Quirk, Tool};

const EXECUTABLE: &str = "main.exe";

/// What `bits/stdc++.h` brings in, for compilers that lack it.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint \
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list \
    map memory numeric queue random set sstream stack string tuple unordered_map unordered_set \
    utility vector";

pub fn c_or_cpp(site: &mut Site) -> Result<Vec<OsString>, Halt> {
    let everything = STANDARD_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
    site.write("shims/bits/stdc++.h", &String::from_iter(everything))?;
    for header in ["shims/pch.h", "shims/stdafx.h"] {
        site.write(header, "#include <stdio.h>\n")?;
    }
    adapt_visual_studio(&mut site.source);
    let cpp_only = pattern(r"using\s+namespace|std::|#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>");
    let named_c = site.source.language == Language::C;
    if named_c && !cpp_only.is_match(&site.source.code()) {
        match compile(site, Language::C) {
            // References, or `bool` with no header, are C++ too. If that fails, C's complaint stands.
            Err(Halt::Complaint(text)) if !site.source.quirks.contains(&Quirk::CompilerStopped) => {
                compile(site, Language::Cpp).map_err(|halt| match halt {
                    Halt::Error(crate::run::RunError::Stopped) => halt,
                    _ => Halt::Complaint(text),
                })?;
            }
            other => return other.map(|()| executable(site)),
        }
    } else {
        compile(site, Language::Cpp)?;
    }
    site.source.quirks.extend(named_c.then_some(Quirk::CppInCFile));
    Ok(executable(site))
}

fn compile(site: &mut Site, language: Language) -> Result<(), Halt> {
    let (tool, name, standard) = match language {
        Language::C => (Tool::Cc, "main.c", "-std=gnu11"),
        _ => (Tool::Cxx, "main.cpp", "-std=gnu++17"),
    };
    let compiler = tool.find()?;
    let is_msvc =
        Path::new(&compiler[0]).file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("cl"));
    let mut words = with(compiler, &["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"]);
    if is_msvc {
        let (output, stack) = (format!("-Fe{EXECUTABLE}"), format!("-F{STACK_BYTES}"));
        words = with(
            words,
            &["-nologo", "-utf-8", "-EHsc", "-std:c++17", "-Ishims", &output, &stack, name],
        );
    } else {
        words = with(words, &[standard, "-idirafter", "shims", "-o", EXECUTABLE, name]);
        // On Windows the stack's size is part of the executable.
        let stack = format!("-Wl,--stack,{STACK_BYTES}");
        words = with(words, &[if cfg!(windows) { &stack } else { "-lm" }]);
    }
    site.compile(name, &words).map(drop)
}

fn adapt_visual_studio(source: &mut Source) {
    let mut habits = Vec::new();
    for header in ["pch.h", "stdafx.h"] {
        if pattern(&format!(r#"(?m)^\s*#\s*include\s*["<]{header}"#)).is_match(&source.text) {
            habits.push(header);
        }
    }
    for (habit, standard) in [("scanf_s", "scanf"), ("printf_s", "printf")] {
        // A program that defines the name itself already runs anywhere.
        let defined = pattern(&format!(r"#\s*define\s+{habit}\b")).is_match(&source.code());
        if !defined && source.replace(&format!(r"\b{habit}\b"), standard) {
            habits.push(habit);
        }
    }
    let takes_arguments = pattern(r"\bvoid\s+main\s*\(\s*int\b").is_match(&source.code());
    if source.replace(r"\bvoid[ \t]+main\b", "void void_main") {
        let arguments = if takes_arguments { "argc, argv" } else { "" };
        source.text +=
            &format!("\nint main(int argc, char **argv) {{ void_main({arguments}); return 0; }}\n");
        habits.push("void main");
    }
    if !habits.is_empty() {
        source.quirks.push(Quirk::VisualStudio(habits.join(", ")));
    }
    let no_shim = pattern(
        r"(?i)\b(?:conio\.h|windows\.h|tchar\.h|_tmain|__int64|(?:freopen|fopen|strcpy|sprintf|gets)_s)\b",
    );
    if let Some(found) = no_shim.find(&source.code()) {
        source.quirks.push(Quirk::WindowsOnly(found.as_str().to_owned()));
    }
}

pub fn rust(site: &mut Site) -> Result<Vec<OsString>, Halt> {
    let flags = ["-O", "--edition=2021", "-Awarnings", "-o", EXECUTABLE, "main.rs"];
    site.compile("main.rs", &with(Tool::Rustc.find()?, &flags))?;
    Ok(executable(site))
}

fn executable(site: &Site) -> Vec<OsString> {
    vec![site.scratch.path().join(EXECUTABLE).into()]
}
