use super::Language;
use crate::source::build::{Build, BuildError, Launch};
use crate::source::tool::with;
use crate::source::{Source, Tool};

pub static JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs", "mjs"],
    allowance: |limits| limits.time_times(3, 2).memory_times(2, 32),
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    file_openers: &["readFileSync", "createReadStream", "open"],
    file_writers: &["writeFileSync", "createWriteStream"],
    left_out: |_| Vec::new(),
    build,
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
