//! The headers and macros of a C or C++ file, and the branches that a judge's build leaves out.

use std::ops::Range;

use tree_sitter::Node;

use crate::source::Source;
use crate::source::parsed::words_in;
use crate::source::syntax::ancestors;

pub fn headers(source: &Source) -> impl Iterator<Item = &str> {
    let includes = source.nodes_of("preproc_include");
    includes.map(|include| source.field(include, "path").trim_matches(['<', '>', '"']))
}

pub fn macros(source: &Source) -> impl Iterator<Item = &str> {
    let definitions = source.nodes_of("preproc_def").chain(source.nodes_of("preproc_function_def"));
    definitions.map(|definition| source.field(definition, "name"))
}

pub fn left_out(source: &Source) -> Vec<Range<usize>> {
    let untaken = |guard: Node| {
        let holds = match guard.kind() {
            "preproc_if" => holds(source, guard.child_by_field_name("condition")?)?,
            "preproc_ifdef" => {
                is_defined(source, source.field(guard, "name"))?
                    == (guard.child(0)?.kind() == "#ifdef")
            }
            _ => return None,
        };
        let otherwise = guard.child_by_field_name("alternative");
        let middle = otherwise.map_or(guard.end_byte(), |branch| branch.start_byte());
        Some(if holds { middle..guard.end_byte() } else { guard.start_byte()..middle })
    };
    source.nodes().filter_map(untaken).collect()
}

/// Returns `None` if the condition depends on the compiler, or is too complex to evaluate here.
fn holds(source: &Source, condition: Node) -> Option<bool> {
    let text = source.text_of(condition);
    match condition.kind() {
        "number_literal" => Some(text != "0"),
        "identifier" => is_defined(source, text).filter(|defined| !defined),
        "preproc_defined" => is_defined(source, source.text_of(condition.named_child(0)?)),
        "unary_expression" if text.starts_with('!') => {
            Some(!holds(source, condition.named_child(0)?)?)
        }
        _ => None,
    }
}

fn is_defined(source: &Source, name: &str) -> Option<bool> {
    let may_be = name.starts_with('_') && name != "_DEBUG" || macros(source).any(|own| own == name);
    if matches!(name, "ONLINE_JUDGE" | "BOJ") { Some(true) } else { (!may_be).then_some(false) }
}

/// Only a guard around code that opens a file is changed. Others must match the real compiler.
pub fn on_linux(source: &Source, node: Node) -> Option<&'static str> {
    let answer = match source.text_of(node) {
        "_WIN32" | "_WIN64" | "WIN32" | "_MSC_VER" | "__MINGW32__" | "__APPLE__" => {
            "NOT_ON_A_JUDGE"
        }
        "__linux__" | "__linux" | "__unix__" => "ONLINE_JUDGE",
        _ => return None,
    };
    let guard =
        ancestors(node).find(|outer| matches!(outer.kind(), "preproc_if" | "preproc_ifdef"))?;
    let opens =
        words_in(source.text_of(guard)).any(|word| source.language.file_openers.contains(&word));
    (node.kind() == "identifier" && opens).then_some(answer)
}

#[test]
fn a_branch_is_left_out_only_if_a_judge_is_sure_to_skip_it() {
    for (guard, words) in [
        ("#ifdef LOCAL", "b"),
        ("#ifndef ONLINE_JUDGE", "b"),
        ("#if 0", "b"),
        ("#if !defined(BOJ)", "b"),
        ("#ifdef ONLINE_JUDGE", "a"),
        ("#ifdef _WIN32", "ab"),
        ("#define LOCAL\n#ifdef LOCAL", "ab"),
    ] {
        let text = format!("{guard}\nint a;\n#else\nint b;\n#endif\n");
        let source = Source::new("x.cpp".as_ref(), &text).unwrap();
        let names = source.words().map(|(_, word)| word).filter(|word| matches!(*word, "a" | "b"));
        assert_eq!(String::from_iter(names), words, "{guard}");
    }
}
