use std::path::Path;

use super::Language;
use crate::source::build::{Build, BuildError, Launch};
use crate::source::tool::with;
use crate::source::{Edit, Quirk, Source, Tool};

pub static PYTHON: Language = Language {
    extensions: &["py"],
    allowance: |limits| limits.time_times(3, 2).memory_times(2, 32),
    grammar: || tree_sitter_python::LANGUAGE.into(),
    file_openers: &["open", "Path"],
    file_writers: &[],
    left_out: |_| Vec::new(),
    build,
};

static INTERPRETER: Tool = Tool {
    variable: "PYTHON",
    // On Windows, `python3` is often a stub that opens the Microsoft Store.
    commands: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    package: "Python 3 (python.org)",
};

/// A syntax error counts as a compile error.
fn build(build: &mut Build, source: &Source) -> Result<Launch, BuildError> {
    const NAME: &str = "main.py";
    const CHECK: &str = "import py_compile, sys\n\
        print(sys.executable) if py_compile.compile('main.py') else sys.exit(1)";
    let source = source.edited(without_declared_encoding(source));
    let starts_debugger = |call| {
        let callee = source.field(call, "function");
        callee == "breakpoint" || callee.ends_with("set_trace")
    };
    build.quirks.extend(source.nodes_of("call").any(starts_debugger).then_some(Quirk::Breakpoint));

    let mut python = INTERPRETER.find()?;
    let check = with(python.clone(), &["-W", "ignore", "-c", CHECK]);
    let executable = build.compile(&source, NAME, &check)?;
    // A launcher such as pyenv's can take longer than the run itself, so it is passed only once.
    if INTERPRETER.overridden().is_none() && Path::new(executable.trim()).is_file() {
        python = vec![executable.trim().into()];
    }
    let script = Some((NAME.into(), source.text().into()));
    Ok(Launch { words: with(python, &["-W", "ignore", NAME]), script })
}

/// The copy is UTF-8, whatever the original declared.
fn without_declared_encoding(source: &Source) -> impl Iterator<Item = Edit> {
    let opening = source.nodes_of("comment").filter(|comment| comment.start_position().row < 2);
    let declarations = opening.filter(|&comment| source.text_of(comment).contains("coding"));
    declarations.map(|comment| Edit::replace(comment.byte_range(), "#"))
}
