//! A node kind or a field is compared as a string, which would fail silently if a grammar renamed
//! it. So this finds each such string in the tool's source, and looks it up in the grammars.

use tree_sitter::{Language, Node, Parser};

fn grammars_for(path: &str) -> Vec<Language> {
    let all = [
        ("languages/c/", tree_sitter_cpp::LANGUAGE),
        ("languages/java/", tree_sitter_java::LANGUAGE),
        ("languages/javascript.rs", tree_sitter_javascript::LANGUAGE),
        ("languages/python.rs", tree_sitter_python::LANGUAGE),
        ("languages/rust.rs", tree_sitter_rust::LANGUAGE),
    ];
    let own = all.iter().find(|(part, _)| path.contains(part));
    own.map_or(&all[..], std::slice::from_ref).iter().map(|&(_, grammar)| grammar.into()).collect()
}

fn nodes(root: Node) -> Vec<Node> {
    let below = Vec::from_iter(root.children(&mut root.walk()).flat_map(nodes));
    [vec![root], below].concat()
}

#[derive(Debug, PartialEq)]
enum Name {
    Kind,
    Field,
}

/// What a string names, by where it stands.
fn role(string: Node, text: &str) -> Option<Name> {
    let text_of = |node: Option<Node>| node.map_or("", |node| &text[node.byte_range()]);
    let ancestors = std::iter::successors(string.parent(), Node::parent);
    let is_a_list = |node: &Node| {
        matches!(node.kind(), "or_pattern" | "array_expression" | "reference_expression")
    };
    let holder = ancestors.clone().find(|outer| !is_a_list(outer))?;
    let subject = match holder.kind() {
        "binary_expression" => text_of(holder.child_by_field_name("left")),
        "token_tree" => text_of(Some(holder)).split(',').next()?,
        "match_pattern" => {
            text_of(holder.parent()?.parent()?.parent()?.child_by_field_name("value"))
        }
        "arguments" => {
            let callee = text_of(holder.parent()?.child_by_field_name("function"));
            return match callee.rsplit(['.', ':']).next()? {
                "nodes_of" => Some(Name::Kind),
                "field" | "is_field" | "first_field" | "child_by_field_name" => Some(Name::Field),
                _ => None,
            };
        }
        _ => return None,
    };
    subject.ends_with(".kind()").then_some(Name::Kind)
}

/// The strings that no grammar knows, and how many were looked up.
fn unknown_names(path: &str, text: &str) -> (Vec<String>, usize) {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_rust::LANGUAGE.into()).unwrap();
    let (tree, grammars) = (parser.parse(text, None).unwrap(), grammars_for(path));
    let (mut unknown, mut count) = (Vec::new(), 0);
    for string in nodes(tree.root_node()).into_iter().filter(|node| node.kind() == "string_literal")
    {
        let Some(role) = role(string, text) else { continue };
        let name = text[string.byte_range()].trim_matches('"');
        let knows = |grammar: &Language| match role {
            Name::Kind => {
                [true, false].iter().any(|&is_named| grammar.id_for_node_kind(name, is_named) != 0)
            }
            Name::Field => grammar.field_id_for_name(name).is_some(),
        };
        count += 1;
        unknown.extend((!grammars.iter().any(knows)).then(|| name.to_owned()));
    }
    (unknown, count)
}

#[test]
fn every_node_kind_and_field_is_in_a_grammar() {
    let mut total = 0;
    for (path, text) in crate::layers::modules("") {
        let (unknown, count) = unknown_names(&path, &text);
        assert_eq!(unknown, [""; 0], "{path}");
        assert!(
            !text.contains(".kind().") && !text.contains(".kind();"),
            "{path} hides a kind from this test"
        );
        total += count;
    }
    assert!(total > 300, "{total}");
}

#[test]
fn a_misspelt_name_is_found_in_each_position() {
    let text = r#"fn f() {
        a.kind() == "one" || matches!(a.kind(), "block" | "two") || is_field(a, &["body", "three"]);
        match a.kind() { "call" | "four" => "not a kind", _ => s.nodes_of("five") }
    }"#;
    assert_eq!(unknown_names("", text).0, ["one", "two", "three", "four", "five"]);
}
