use std::sync::OnceLock;

use tree_sitter::Node;

use super::Language;
use crate::source::build::{Build, BuildError, Launch};
use crate::source::tool::EXECUTABLE;
use crate::source::{Print, Source, Tool};

pub static RUST: Language = Language {
    name: "Rust",
    tool: &RUSTC,
    extensions: &["rs"],
    allowance: |limits| limits,
    least_megabytes: 8,
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    file_openers: &["open", "read_to_string"],
    file_writers: &["create"],
    openers_with_a_mode: &[],
    side_effects: "Command TcpStream OpenOptions File&options fs&write fs&copy fs&rename remove_file \
        remove_dir remove_dir_all create_dir create_dir_all",
    left_out: |_| Vec::new(),
    as_print,
    obstacles: |_, _| Vec::new(),
    on_linux: |_, _| None,
    helpers,
    needs_main: true,
    has_undefined_behaviour: false,
    profiler: None,
    build,
    repair: None,
};

static RUSTC: Tool = Tool {
    variable: "RUSTC",
    commands: &["rustc"],
    package: "Rust (rustup.rs)",
    elsewhere: Vec::new,
    verify: |smoke_test, rustc| {
        rustc.version = smoke_test.run(rustc, &rustc.with(&["--version"]))?;
        smoke_test.scratch.write("main.rs", r#"fn main() { println!("works") }"#)?;
        smoke_test.run(rustc, &rustc.with(&FLAGS))?;
        smoke_test.run_what_was_built()
    },
    search: OnceLock::new(),
};

const FLAGS: [&str; 6] = ["-O", "--edition=2021", "-Awarnings", "-o", EXECUTABLE, "main.rs"];

fn build(build: &mut Build, source: &Source) -> Result<Launch, BuildError> {
    let rustc = build.find(&RUSTC)?;
    for helper in source.helpers() {
        build.scratch.write(&helper.name, helper.text())?;
    }
    build.compile(source, "main.rs", rustc, &rustc.with(&FLAGS))?;
    Ok(build.executable())
}

fn helpers(source: &Source, _: &[Source]) -> Vec<String> {
    let names = source.nodes_of("mod_item").map(|module| source.field(module, "name"));
    names.flat_map(|name| [format!("{name}.rs"), format!("{name}/mod.rs")]).collect()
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
