use std::path::Path;

use tree_sitter::Node;

use super::{Language, Mending};
use crate::process::STDIN_FILE;
use crate::source::build::{Build, BuildError, Launch};
use crate::source::bulk::Bulk;
use crate::source::bulk::host::Launcher;
use crate::source::obstacles::pasted_samples;
use crate::source::tool::with;
use crate::source::{Edit, Obstacle, Phrasebook, Print, Quirk, Source, SourceError, Tool};

pub static PYTHON: Language = Language {
    extensions: &["py"],
    allowance: |limits| limits.time_times(3, 2).memory_times(2, 32),
    grammar: || tree_sitter_python::LANGUAGE.into(),
    file_openers: &["open", "Path"],
    file_writers: &[],
    left_out: |_| Vec::new(),
    as_print,
    obstacles,
    needs_main: false,
    has_a_checked_build: false,
    build,
    mending: Some(&MENDING),
};

static MENDING: Mending = Mending {
    phrasebook: Phrasebook {
        has_braces: false,
        declare: "",
        wrappers: &[
            "{}.split()",
            "int({})",
            "list({})",
            "{}.strip()",
            "str({})",
            "map(str, {})",
            "list(map(int, {}))",
        ],
        copies: &["{}.copy()"],
        lookalikes: &[
            &["read", "readline", "readlines"],
            &["pop", "popleft"],
            &["append", "appendleft", "extend"],
            &["int", "str"],
        ],
        reaching_out: "subprocess multiprocessing socket urllib requests http shutil ctypes webbrowser \
            os&remove os&rename os&replace os&system os&popen os&fork os&kill os&startfile os&execv \
            unlink rmdir removedirs write_text write_bytes",
    },
    bulk: Bulk { launcher: host, switching: None },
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
    let mut python = INTERPRETER.find()?;
    let check = with(python.clone(), &["-W", "ignore", "-c", CHECK]);
    let executable =
        String::from_utf8_lossy(&build.compile(&source, NAME, &check)?.stdout).into_owned();
    // A launcher such as pyenv's can take longer than the run itself, so it is passed only once.
    if INTERPRETER.overridden().is_none() && Path::new(executable.trim()).is_file() {
        python = vec![executable.trim().into()];
    }
    let script = Some((NAME.into(), source.text().into()));
    Ok(Launch { words: with(python, &["-W", "ignore", NAME]), script })
}

fn host(_: &Source) -> Result<Launcher, SourceError> {
    let script = ["host.py", include_str!("hosts/host.py")];
    let words = with(INTERPRETER.find()?, &["-W", "ignore", script[0]]);
    Ok(Launcher::of_a_script(words, script))
}

/// The copy is UTF-8, whatever the original declared.
fn without_declared_encoding(source: &Source) -> impl Iterator<Item = Edit> {
    let opening = source.nodes_of("comment").filter(|comment| comment.start_position().row < 2);
    let declarations = opening.filter(|&comment| source.text_of(comment).contains("coding"));
    declarations.map(|comment| Edit::replace(comment.byte_range(), "#"))
}

fn as_print(source: &Source, node: Node) -> Option<Print> {
    const MARK: &str = r#"__import__("sys").stdout.write("MARK")"#;
    let callee = (node.kind() == "call").then(|| source.field(node, "function"))?;
    let is_prompt =
        callee == "input" && node.child_by_field_name("arguments")?.named_child_count() > 0;
    let prints =
        matches!(callee, "print" | "pprint" | "pprint.pprint") || callee.ends_with("stdout.write");
    (is_prompt || prints).then(|| Print {
        is_prompt,
        ..Print::new(node.byte_range(), format!("({MARK}, "), format!(", {MARK})[1]"))
    })
}

fn obstacles(source: &Source) -> Vec<Obstacle> {
    let whole_input = format!("open({STDIN_FILE:?}).read().strip()");
    let debuggers = source.nodes_of("call").filter(|&call| {
        let callee = source.field(call, "function");
        callee == "breakpoint" || callee.ends_with("set_trace")
    });
    let mut all = pasted_samples(source, &whole_input);
    all.extend(sample_in_lists(source, &whole_input));
    all.extend(debuggers.map(|call| Obstacle::replacing(source, Quirk::Breakpoint, call, "None")));
    all
}

/// A sample typed in as five numbers, and two lists of the sizes that those give.
fn sample_in_lists(source: &Source, whole_input: &str) -> Option<Obstacle> {
    let numbers = |node: Node| -> Option<Vec<usize>> {
        let words = source.text_of(node).split(|c: char| c.is_whitespace() || "[](),".contains(c));
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
    };
    let values = source.nodes_of("assignment").filter_map(|node| node.child_by_field_name("right"));
    let literals = Vec::from_iter(values.filter_map(|value| Some((value, numbers(value)?))));
    literals.iter().enumerate().find_map(|(index, (header, found))| {
        let [rows, cols, _, _, commands] = found[..] else { return None };
        let mut later = literals[index + 1..].iter();
        let mut next = |count| later.find(|(_, found)| found.len() == count).map(|&(list, _)| list);
        let parts =
            [(*header, "0"), (next(rows.checked_mul(cols)?)?, "1:-1"), (next(commands)?, "-1")];
        let edits = parts.map(|(node, lines)| {
            let read = format!(
                "[list(map(int, line.split())) for line in {whole_input}.splitlines()][{lines}]"
            );
            source.replace_in_place(node.byte_range(), &read)
        });
        Some(Obstacle {
            quirk: Quirk::PastedSample,
            span: header.byte_range(),
            edits: edits.into(),
        })
    })
}
