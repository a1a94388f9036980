//! Java as Eclipse leaves it: in a package, under any class name, in a file of any name.

use std::path::Path;

use tree_sitter::Node;

use super::{Language, Mending};
use crate::process::MEGABYTE;
use crate::source::build::{Build, BuildError, Launch};
use crate::source::bulk::Bulk;
use crate::source::bulk::host::Launcher;
use crate::source::bulk::switched::Switching;
use crate::source::obstacles::pasted_samples;
use crate::source::syntax::{ancestors, is_block};
use crate::source::tool::with;
use crate::source::{Edit, Phrasebook, Print, Quirk, Source, SourceError, Tool};

pub static JAVA: Language = Language {
    extensions: &["java"],
    allowance: |limits| limits.time_times(2, 1).memory_times(2, 16),
    grammar: || tree_sitter_java::LANGUAGE.into(),
    file_openers: &["File", "FileReader", "FileInputStream", "Path", "Paths"],
    file_writers: &["FileWriter", "PrintWriter", "FileOutputStream", "PrintStream"],
    left_out: |_| Vec::new(),
    as_print,
    obstacles: |source| {
        pasted_samples(
            source,
            r#"new java.util.Scanner(System.in).useDelimiter("\\A").next().trim()"#,
        )
    },
    needs_main: true,
    has_a_checked_build: false,
    build,
    mending: Some(&MENDING),
};

static MENDING: Mending = Mending {
    phrasebook: Phrasebook {
        has_braces: true,
        declare: "int ",
        wrappers: &[],
        copies: &["{}.clone()"],
        lookalikes: &[
            &["print", "println"],
            &["pollFirst", "pollLast"],
            &["addFirst", "addLast"],
            &["split", "trim().split"],
        ],
        reaching_out: "ProcessBuilder exec Socket URL HttpClient deleteIfExists deleteOnExit renameTo \
            File&delete Files&delete Files&move Files&write Files&writeString",
    },
    bulk: Bulk {
        launcher: host,
        switching: Some(Switching { on: "Dw.on", truth: "", groundwork, most_builds: 30 }),
    },
};

const JDK: &str = "JDK (adoptium.net)";
static COMPILER: Tool = Tool { variable: "JAVAC", commands: &["javac"], package: JDK };
static RUNTIME: Tool = Tool { variable: "JAVA", commands: &["java"], package: JDK };

fn build(build: &mut Build, source: &Source) -> Result<Launch, BuildError> {
    let (javac, java) = (COMPILER.find()?, RUNTIME.find()?);
    let source = adapt(source, &mut build.quirks);
    let file = format!("{}.java", public_class(&source).unwrap_or("Main"));
    // Without this flag the JVM leaves a folder in the system's temporary one.
    let flags = ["-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn"];
    build.compile(&source, &file, &with(with(javac, &flags), &["-cp", ".", &file]))?;

    let heap = format!("-Xmx{}m", (build.limits.memory / MEGABYTE).clamp(16, 8192));
    let flags =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss256m", &heap, "-Dfile.encoding=UTF-8"];
    let mut words = with(with(java, &flags), &["-DONLINE_JUDGE=1", "-DBOJ=1", "-cp"]);
    let main = main_class(&source).unwrap_or("Main".into());
    words.extend([build.scratch.path().into(), main.into()]);
    Ok(Launch { words, script: None })
}

fn host(source: &Source) -> Result<Launcher, SourceError> {
    // Each copy runs once or twice, so a quick start is worth more than fast code.
    const FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData \
        -XX:TieredStopAtLevel=1 -XX:-OmitStackTraceInFastThrow -XX:+UnlockDiagnosticVMOptions \
        -XX:-BytecodeVerificationRemote -Xmx512m -Xss16m -DONLINE_JUDGE=1 -DBOJ=1 Host.java";
    let words = with(RUNTIME.find()?, &Vec::from_iter(FLAGS.split(' ')));
    Ok(Launcher::Sent {
        words,
        script: ["Host.java", include_str!("hosts/Host.java")],
        main_class: main_class(source).unwrap_or("Main".into()),
        // The host files no class by its name, so only the package has to go.
        adaptation: without_package(source),
    })
}

/// With a switch around it, no assignment or `return` is certain to be reached.
fn groundwork(source: &Source) -> Vec<Edit> {
    let mut edits = Vec::new();
    for variable in source.nodes_of("variable_declarator") {
        let local =
            variable.parent().filter(|parent| parent.kind() == "local_variable_declaration");
        if let Some(local) = local.filter(|_| variable.child_by_field_name("value").is_none()) {
            let zero = match source.field(local, "type") {
                _ if variable.child_by_field_name("dimensions").is_some() => "null",
                "boolean" => "false",
                "int" | "long" | "short" | "byte" | "char" | "double" | "float" => "0",
                _ => "null",
            };
            edits.push(Edit::insert(variable.end_byte(), format!(" = {zero}")));
        }
    }
    for method in source
        .nodes_of("method_declaration")
        .filter(|&method| source.field(method, "type") != "void")
    {
        if let Some(body) = method.child_by_field_name("body").filter(|&body| is_block(body)) {
            edits.push(Edit::insert(body.start_byte(), "{ if (true) "));
            edits.push(Edit::insert(body.end_byte(), " throw new Error(); }"));
        }
    }
    edits
}

fn as_print(source: &Source, node: Node) -> Option<Print> {
    let call = node.child(0).filter(|_| node.kind() == "expression_statement")?;
    let stream = source.field(call, "object");
    let is_a_writer = |name: Node| {
        let declaration = name.parent().filter(|_| source.field(name, "name") == stream);
        declaration.is_some_and(|declaration| source.field(declaration, "type").ends_with("Writer"))
    };
    let prints =
        matches!(source.field(call, "name"), "print" | "println" | "printf" | "write" | "append")
            && (stream == "System.out" || source.nodes_of("variable_declarator").any(is_a_writer));
    let mark = format!(r#"{stream}.append("MARK");"#);
    prints.then(|| Print::new(node.byte_range(), format!("{{ {mark} "), format!(" {mark} }}")))
}

fn adapt(source: &Source, quirks: &mut Vec<Quirk>) -> Source {
    let mut edits = Vec::from_iter(without_package(source));
    quirks.extend((!edits.is_empty()).then_some(Quirk::JavaPackage));
    let source = source.edited(edits.drain(..));
    quirks.extend(main_class(&source).filter(|main| main != "Main").map(Quirk::JavaClassName));
    let is_misfiled = |class: &&str| Path::new(&source.name).file_stem() != Some(class.as_ref());
    let misfiled = public_class(&source).filter(is_misfiled);
    quirks.extend(misfiled.map(|class| Quirk::JavaFileName(class.into())));

    // A class becomes a file, and Java cannot name a Korean file under every locale.
    let names = source.nodes().filter(is_class).map(|class| source.field(class, "name"));
    for (number, name) in names.filter(|name| !name.is_ascii()).enumerate() {
        edits.extend(source.rename(name, &format!("Renamed{number}")));
    }
    source.edited(edits)
}

/// It goes by words, since a folder such as `14499` makes a package line that does not parse.
fn without_package(source: &Source) -> Option<Edit> {
    let (keyword, _) = source.words().next().filter(|&(_, word)| word == "package")?;
    let end = keyword.end + source.text()[keyword.end..].find(';')?;
    Some(source.replace_in_place(keyword.start..end + 1, ""))
}

fn is_class(node: &Node) -> bool {
    let kind = node.kind().strip_suffix("_declaration");
    matches!(kind, Some("class" | "interface" | "enum" | "record"))
}

/// The public top-level class, which the file must be named after.
fn public_class(source: &Source) -> Option<&str> {
    let keywords = source.nodes().filter(|node| node.kind() == "public");
    let mut declared = keywords.filter_map(|keyword| keyword.parent()?.parent());
    let class =
        declared.find(|node| is_class(node) && !ancestors(*node).any(|node| is_class(&node)));
    class.map(|class| source.field(class, "name"))
}

/// The class that holds `main`, as `Outer$Inner` if nested. Of several, it is `Main`, or the first.
fn main_class(source: &Source) -> Option<String> {
    let holder = |method| {
        let classes = ancestors(method).filter(is_class).map(|class| source.field(class, "name"));
        classes.map(String::from).reduce(|inner, outer| format!("{outer}${inner}"))
    };
    let methods = source.nodes_of("method_declaration");
    let mains = methods.filter(|&method| source.field(method, "name") == "main");
    mains.filter_map(holder).min_by_key(|class| class != "Main")
}

#[test]
fn the_classes_are_found_whatever_surrounds_them() {
    let text = "package 14499.a;\n// public class No\nclass A { public class B {} }\n\
        public final class 밖 { static class In { public static void main(String[] a) {} } }";
    let (source, mut quirks) = (Source::new("x.java".as_ref(), text).unwrap(), Vec::new());
    let adapted = adapt(&source, &mut quirks);
    let named = [Quirk::JavaClassName("밖$In".into()), Quirk::JavaFileName("밖".into())];
    assert_eq!(quirks, [&[Quirk::JavaPackage][..], &named].concat());
    assert_eq!(main_class(&adapted).unwrap(), "Renamed0$In");
    assert_eq!(adapted.text().lines().count(), 4);
}
