use tree_sitter::Node;

use super::Language;
use crate::source::build::{Build, BuildError, EXECUTABLE, Launch};
use crate::source::tool::with;
use crate::source::{Print, Source, Tool};

pub static RUST: Language = Language {
    extensions: &["rs"],
    allowance: |limits| limits,
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    file_openers: &["open", "read_to_string"],
    file_writers: &["create"],
    left_out: |_| Vec::new(),
    as_print,
    obstacles: |_| Vec::new(),
    needs_main: true,
    has_a_checked_build: false,
    build,
    mending: None,
};

static RUSTC: Tool = Tool { variable: "RUSTC", commands: &["rustc"], package: "Rust (rustup.rs)" };

fn build(build: &mut Build, source: &Source) -> Result<Launch, BuildError> {
    let flags = ["-O", "--edition=2021", "-Awarnings", "-o", EXECUTABLE, "main.rs"];
    build.compile(source, "main.rs", &with(RUSTC.find()?, &flags))?;
    Ok(build.executable())
}

fn as_print(source: &Source, node: Node) -> Option<Print> {
    let prints = node.kind() == "macro_invocation"
        && matches!(source.field(node, "macro"), "print" | "println");
    prints.then(|| {
        Print::new(
            node.byte_range(),
            r#"{ print!("MARK"); "#.into(),
            r#"; print!("MARK") }"#.into(),
        )
    })
}
