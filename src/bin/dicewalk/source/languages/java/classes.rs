//! The classes of a Java file, and the files beside it that hold the others that it uses.

use std::collections::BTreeSet;
use std::fs;

use tree_sitter::Node;

use crate::source::Source;
use crate::source::syntax::ancestors;

/// These names mean the JDK's classes, even if a file from another problem declares them too.
const OF_THE_JDK: &str = "ArrayDeque ArrayList Arrays BufferedReader BufferedWriter Deque Exception \
    HashMap IO IOException InputStreamReader Integer LinkedList List Map Math OutputStreamWriter Queue \
    Scanner Set Stack String StringBuffer StringBuilder StringTokenizer System";
const MOST_SIBLINGS: usize = 2000;

pub fn is_class(node: &Node) -> bool {
    matches!(
        node.kind(),
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration"
    )
}

pub fn top_level(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source.nodes().filter(|node| is_class(node) && !ancestors(*node).any(|node| is_class(&node)))
}

pub fn declared(source: &Source) -> impl Iterator<Item = &str> {
    source.nodes().filter(is_class).map(|class| source.field(class, "name"))
}

/// Whether `main` stands outside any class, as JDK 25 allows. The whole file is then one class,
/// which is named after it.
pub fn is_compact(source: &Source) -> bool {
    let is_outside =
        |method: Node| method.parent().is_some_and(|parent| parent.kind() == "program");
    source
        .nodes_of("method_declaration")
        .any(|method| source.field(method, "name") == "main" && is_outside(method))
}

/// The public top-level class, which the file must be named after.
pub fn public_class(source: &Source) -> Option<&str> {
    if is_compact(source) {
        return None;
    }
    let is_public = |class: &Node| {
        let modifiers = class.child(0).filter(|first| first.kind() == "modifiers");
        modifiers.is_some_and(|all| all.children(&mut all.walk()).any(|one| one.kind() == "public"))
    };
    top_level(source).find(is_public).map(|class| source.field(class, "name"))
}

/// The class that holds `main`, as `Outer$Inner` if nested. `Main` is preferred, then the first.
pub fn main_class(source: &Source) -> Option<String> {
    if is_compact(source) {
        return None;
    }
    let holder = |method| {
        let classes = ancestors(method).filter(is_class).map(|class| source.field(class, "name"));
        classes.map(String::from).reduce(|inner, outer| format!("{outer}${inner}"))
    };
    let methods = source.nodes_of("method_declaration");
    let mains = methods.filter(|&method| source.field(method, "name") == "main");
    mains.filter_map(holder).min_by_key(|class| class != "Main")
}

/// In one package, any file may hold a class that is not public.
pub fn helpers(source: &Source, known: &[Source]) -> Vec<String> {
    let folder = source.path.with_file_name(".");
    let is_a_type = |node: &Node| {
        node.kind() == "type_identifier"
            || node.kind() == "identifier"
                && !source.text_of(*node).starts_with(char::is_lowercase)
                && node.parent().and_then(|user| user.child_by_field_name("object")) == Some(*node)
    };
    let mut wanted =
        BTreeSet::from_iter(source.nodes().filter(is_a_type).map(|node| source.text_of(node)));
    let imports = source.nodes_of("import_declaration").map(|import| source.text_of(import));
    let imported = imports.filter_map(|text| text.trim_end_matches(';').rsplit('.').next());
    for had in known.iter().flat_map(declared).chain(imported).chain(OF_THE_JDK.split(' ')) {
        wanted.remove(had);
    }
    let (filed, mut wanted): (BTreeSet<_>, _) =
        wanted.into_iter().partition(|class| folder.join(format!("{class}.java")).is_file());
    let mut found = Vec::from_iter(filed.iter().map(|class| format!("{class}.java")));
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let siblings =
        BTreeSet::from_iter(names.filter(|name| name.ends_with(".java")).take(MOST_SIBLINGS));
    for name in siblings {
        if wanted.is_empty() {
            break;
        }
        let Ok(sibling) = Source::read(&folder.join(&name)) else { continue };
        // A `public class Main` in `lee.java` is a whole submission, and no part of a package.
        let is_misfiled =
            public_class(&sibling).is_some_and(|class| name != format!("{class}.java"));
        if is_misfiled && sibling.has_an_entry_point() {
            continue;
        }
        let holds =
            top_level(&sibling).filter(|&class| wanted.remove(sibling.field(class, "name")));
        found.extend((holds.count() > 0).then_some(name));
    }
    found
}
