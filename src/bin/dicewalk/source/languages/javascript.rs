use tree_sitter::Node;

use super::{Language, Mending};
use crate::source::build::{Build, BuildError, Launch};
use crate::source::bulk::Bulk;
use crate::source::bulk::host::Launcher;
use crate::source::obstacles::pasted_samples;
use crate::source::tool::with;
use crate::source::{Phrasebook, Print, Source, SourceError, Tool};

pub static JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs", "mjs"],
    allowance: |limits| limits.time_times(3, 2).memory_times(2, 32),
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    file_openers: &["readFileSync", "createReadStream", "open"],
    file_writers: &["writeFileSync", "createWriteStream"],
    left_out: |_| Vec::new(),
    as_print,
    obstacles: |source| pasted_samples(source, r#"require("fs").readFileSync(0, "utf8").trim()"#),
    needs_main: false,
    has_a_checked_build: false,
    build,
    mending: Some(&MENDING),
};

static MENDING: Mending = Mending {
    phrasebook: Phrasebook {
        has_braces: true,
        declare: "const ",
        wrappers: &[
            "{}.trim()",
            "{}.map(Number)",
            "Number({})",
            "{}.split(\" \")",
            "{}.toString()",
        ],
        copies: &["[...{}]", "{ ...{} }"],
        lookalikes: &[
            &["split", "trim().split"],
            &["shift", "pop"],
            &["push", "unshift"],
            &["parseInt", "Number"],
        ],
        reaching_out: "'child_process 'net 'http 'https 'dgram 'cluster 'worker_threads fetch \
            unlink unlinkSync rm rmSync rmdir rmdirSync rename renameSync",
    },
    bulk: Bulk { launcher: host, switching: None },
};

static NODE: Tool =
    Tool { variable: "NODE", commands: &["node", "nodejs"], package: "Node.js (nodejs.org)" };

/// A syntax error counts as a compile error.
fn build(build: &mut Build, source: &Source) -> Result<Launch, BuildError> {
    let is_module =
        source.name.ends_with(".mjs") || source.nodes_of("import_statement").next().is_some();
    let name = if is_module { "main.mjs" } else { "main.cjs" };
    let node = NODE.find()?;
    build.compile(source, name, &with(node.clone(), &["--check", name]))?;
    // In kilobytes. On Windows the real stack is too small to back a larger figure.
    let stack: &[&str] = if cfg!(windows) { &[] } else { &["--stack-size=60000"] };
    let script = Some((name.into(), source.text().into()));
    Ok(Launch { words: with(with(node, stack), &[name]), script })
}

fn host(_: &Source) -> Result<Launcher, SourceError> {
    let script = ["host.cjs", include_str!("hosts/host.cjs")];
    let words = with(NODE.find()?, &[script[0]]);
    Ok(Launcher::of_a_script(words, script))
}

fn as_print(source: &Source, node: Node) -> Option<Print> {
    const MARK: &str = r#"process.stdout.write("MARK")"#;
    let callee = (node.kind() == "call_expression").then(|| source.field(node, "function"));
    // Without `void`, a line that began with a parenthesis would go on from the one before.
    matches!(callee?, "console.log" | "console.table" | "process.stdout.write")
        .then(|| Print::new(node.byte_range(), format!("void ({MARK}, "), format!(", {MARK})")))
}
