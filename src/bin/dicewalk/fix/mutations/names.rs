//! The names that a program defines: where each can be used, and which are used alike.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

use crate::source::syntax::{self, ancestors, function_of, is_field, is_name};
use crate::source::{Edit, Source};

/// What the program defines, and how it uses it.
pub struct Names<'a> {
    definitions: Vec<Definition<'a>>,
    shapes: BTreeMap<&'a str, Shape>,
    pub fields: BTreeSet<&'a str>,
    mentions: BTreeMap<&'a str, usize>,
}

pub struct Definition<'a> {
    name: &'a str,
    scope: Range<usize>,
    /// The type is as declared, and is empty in a language without declarations.
    pub type_name: &'a str,
    line: usize,
    is_global: bool,
    is_a_function: bool,
}

/// One name can stand for another only if they are used alike.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shape {
    pub indices: usize,
    pub is_called: bool,
    pub has_members: bool,
}

impl<'a> Names<'a> {
    pub fn new(source: &'a Source, nodes: &[Node]) -> Self {
        let (mut definitions, mut fields) = (Vec::new(), BTreeSet::new());
        let (mut shapes, mut mentions) = (BTreeMap::<&str, Shape>::new(), BTreeMap::new());
        for &node in nodes {
            let name = source.text_of(node);
            if is_a_field(node) {
                fields.insert(name);
            } else if is_name(node) {
                *mentions.entry(name).or_default() += 1;
                let shape = shapes.entry(name).or_default();
                shape.indices = shape.indices.max(indices_after(node));
                shape.is_called |= is_called(node);
                let is_an_owner = |outer: Node| syntax::is_member(outer) || syntax::is_call(outer);
                shape.has_members |= is_field(node, &["object", "argument"])
                    && node.parent().is_some_and(is_an_owner);
                definitions.extend(scope_of(source, node).map(|scope| {
                    let typed =
                        ancestors(node).find(|outer| outer.child_by_field_name("type").is_some());
                    let typed = typed.filter(|&outer| !syntax::is_function(outer));
                    let type_name = typed.map_or("", |outer| source.field(outer, "type"));
                    Definition {
                        name,
                        scope,
                        type_name,
                        line: node.start_position().row,
                        is_global: function_of(node).is_none(),
                        is_a_function: node.parent().is_some_and(|parent| {
                            syntax::is_function(parent)
                                || parent.kind() == "function_declarator"
                                || parent.kind() == "class_declaration"
                        }),
                    }
                }));
            }
        }
        // An array's methods do not tell it from another array.
        shapes.values_mut().for_each(|shape| shape.has_members &= shape.indices == 0);
        Self { definitions, shapes, fields, mentions }
    }

    pub fn shape(&self, name: &str) -> Shape {
        self.shapes.get(name).copied().unwrap_or_default()
    }

    pub fn definition(&self, name: &str, at: usize) -> Option<&Definition<'a>> {
        self.definitions.iter().rfind(|one| one.name == name && one.scope.contains(&at))
    }

    pub fn visible_at(&self, at: usize) -> BTreeMap<&'a str, &Definition<'a>> {
        let visible = self.definitions.iter().filter(|one| one.scope.contains(&at));
        visible.map(|one| (one.name, one)).collect()
    }

    /// Whether a name is defined and never used, which is seldom meant.
    pub fn is_unused(&self, name: &str) -> bool {
        let defined = self.definitions.iter().filter(|one| one.name == name).count();
        self.mentions.get(name) == Some(&defined)
    }

    /// Whether each of the program's own names in a new text can be used where it goes.
    pub fn are_in_scope(&self, edit: &Edit) -> bool {
        let words = edit.text.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == '.'));
        let is_known = |word: &&str| self.definitions.iter().any(|one| one.name == *word);
        // A declaration that is rewritten or moved brings its own names.
        let is_declared_there = |word: &str| {
            let is_in_the_span =
                |one: &Definition| one.name == word && edit.span.contains(&one.scope.start);
            self.definitions.iter().any(is_in_the_span)
                || edit.text.contains(&format!("int {word}"))
        };
        let mut names = words.filter_map(|word| word.split('.').next()).filter(is_known);
        names
            .all(|name| self.definition(name, edit.span.start).is_some() || is_declared_there(name))
    }

    pub fn is_global(&self, name: &str) -> bool {
        self.definitions.iter().any(|one| one.name == name && one.is_global)
    }

    pub fn is_an_array(&self, name: &str) -> bool {
        self.shape(name).indices > 0
    }

    pub fn are_alike(&self, one: &str, other: &str) -> bool {
        let type_of =
            |name| self.definitions.iter().find(|one| one.name == name).map(|one| one.type_name);
        self.shape(one) == self.shape(other)
            && type_of(one).is_some()
            && type_of(one) == type_of(other)
    }

    /// Whether an expression may be a plain number, as far as its form tells.
    pub fn is_a_number(&self, source: &Source, node: Node) -> bool {
        if syntax::is_call(node) {
            const GIVE_NUMBERS: [&str; 11] = [
                "len", "size", "length", "strlen", "count", "sum", "min", "max", "abs", "pow",
                "sqrt",
            ];
            return reads_a_number(source, node)
                || GIVE_NUMBERS.contains(&syntax::callee(source, node));
        }
        let bases =
            std::iter::successors(Some(node), |&node| Some(syntax::subscript_parts(node)?.0));
        let (depth, base) = bases.enumerate().last().unwrap_or((0, node));
        let name = source.text_of(base);
        let is_whole = indices_after(node) == 0 && !is_called(node);
        is_whole
            && (syntax::is_member(base)
                || (depth > 0 && self.shape(name).indices == depth
                    || self.shape(name) == Shape::default())
                    && self.definition(name, node.start_byte()).is_some_and(Definition::is_numeric))
    }

    /// The variables that hold one number, ordered by how near to the node they are used.
    pub fn numbers_near(&self, source: &'a Source, nodes: &[Node], node: Node) -> Vec<&'a str> {
        let at = node.start_byte();
        let mut uses = Vec::from_iter(nodes.iter().filter(|&&other| is_name(other)));
        uses.sort_by_key(|other| other.start_byte().abs_diff(at));
        let is_a_number = |name: &&str| {
            self.shape(name) == Shape::default()
                && self.definition(name, at).is_some_and(Definition::is_numeric)
        };
        uses.into_iter().map(|&other| source.text_of(other)).unique().filter(is_a_number).collect()
    }

    /// The declared type of a variable or of its elements; empty if it is not known.
    pub fn type_of(&self, source: &Source, place: Node) -> &'a str {
        let name = source.text_of(place).trim_start_matches('&').split('[').next().unwrap_or("");
        self.definition(name.trim(), place.end_byte() - 1).map_or("", |one| one.type_name)
    }

    /// The names that are easily typed in this one's place: `ny` for `nx`, `m` for `n`.
    pub fn related_to(&self, name: &str) -> BTreeSet<&'a str> {
        let own = Vec::from_iter(self.definitions.iter().filter(|one| one.name == name));
        let is_related = |other: &&Definition| {
            let is_near = own.iter().any(|own| own.line.abs_diff(other.line) <= 1);
            other.name != name
                && self.are_alike(name, other.name)
                && (is_near || is_spelt_alike(name, other.name))
        };
        self.definitions.iter().filter(is_related).map(|other| other.name).collect()
    }
}

impl Definition<'_> {
    fn is_numeric(&self) -> bool {
        const TYPES: [&str; 7] = ["int", "long", "short", "unsigned", "float", "double", "ll"];
        let has_a_numeric_type = TYPES.iter().any(|word| self.type_name.contains(word));
        !self.is_a_function && (self.type_name.is_empty() || has_a_numeric_type)
    }
}

/// Whether a call reads a number, as `int(input())` and `in.nextInt()` do.
fn reads_a_number(source: &Source, call: Node) -> bool {
    let name = syntax::callee(source, call);
    name == "int" || name.ends_with("Int")
}

pub fn is_spelt_alike(one: &str, other: &str) -> bool {
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let front = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let back = one.chars().rev().zip(other.chars().rev()).take_while(|(a, b)| a == b).count();
    let longest = one.chars().count().max(other.chars().count());
    front + back > 0 && front + back + 1 + longest / 5 >= longest
}

pub fn is_a_field(node: Node) -> bool {
    let is_of_a_member =
        node.parent().is_some_and(|member| syntax::is_member(member) && !is_called(member));
    is_of_a_member && is_field(node, &["attribute", "field", "property"])
}

pub fn is_called(node: Node) -> bool {
    is_field(node, &["function"])
        || is_field(node, &["name"]) && node.parent().is_some_and(syntax::is_call)
}

fn indices_after(node: Node) -> usize {
    // The base is taken as the first child, since Python's `cells[x, y]` has no single index.
    let indexed = |&inner: &Node<'_>| {
        let is_base = |outer| syntax::is_subscript(outer) && outer.named_child(0) == Some(inner);
        inner.parent().is_some_and(is_base)
    };
    std::iter::once(node).chain(ancestors(node)).take_while(indexed).count()
}

/// Where a name can be used, if this is where it is defined.
pub fn scope_of(source: &Source, name: Node) -> Option<Range<usize>> {
    let whole = ancestors(name).take_while(|&outer| syntax::is_list(outer)).last().unwrap_or(name);
    let (parent, everywhere) = (whole.parent()?, 0..source.text().len());
    let is_a_parameter = matches!(
        parent.kind(),
        "parameters" | "formal_parameters" | "lambda_parameters" | "inferred_parameters"
    ) || is_field(whole, &["parameter"]);
    let is_declared = is_field(whole, &["declarator", "name"])
        && !syntax::is_call(parent)
        && parent.kind() != "keyword_argument"
        && parent.kind() != "qualified_identifier"
        || parent.kind() == "reference_declarator";
    let is_assigned = is_field(whole, &["left"])
        && (parent.kind() == "assignment"
            || matches!(parent.kind(), "for_statement" | "for_in_statement" | "for_in_clause"));
    let names_a_function = syntax::is_function(parent) || parent.kind() == "function_declarator";
    if !(is_a_parameter || is_declared || is_assigned) {
        return None;
    }
    let Some(function) = function_of(name).filter(|_| !names_a_function) else {
        // In C a global can be used only below its declaration.
        let in_c = ancestors(name).any(|outer| outer.kind() == "declaration") && !names_a_function;
        return Some(if in_c { name.start_byte()..everywhere.end } else { everywhere });
    };
    let is_by_block = source.language.has_braces();
    let holds =
        |outer: &Node| syntax::is_block(*outer) || syntax::is_loop(*outer) || *outer == function;
    let holder = ancestors(name).find(holds).filter(|_| is_by_block);
    Some(holder.map_or(function.byte_range(), |holder| name.start_byte()..holder.end_byte()))
}
