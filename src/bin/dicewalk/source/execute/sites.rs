//! Mutation sites: the pieces of a program that can be wrapped in a switch.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use tree_sitter::Node;

use crate::source::syntax::{self, ancestors, covers, descendants, function_of};
use crate::source::{Edit, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SiteKind {
    /// Between two statements.
    Gap,
    Statement,
    Test,
    /// An initial value.
    Value,
}

/// Sites are ordered as they open in the text: a gap first, and then from the outside in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    start: usize,
    has_text: bool,
    end: Reverse<usize>,
    pub kind: SiteKind,
}

/// A site with some edits made.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    pub site: Site,
    pub text: String,
}

impl Site {
    fn new(span: Range<usize>, kind: SiteKind) -> Self {
        Self { start: span.start, has_text: !span.is_empty(), end: Reverse(span.end), kind }
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end.0
    }

    fn holds(&self, inner: &Self) -> bool {
        let is_inside = self.start < inner.start && inner.start < self.end.0;
        self == inner || covers(&self.span(), &inner.span()) && (inner.has_text || is_inside)
    }

    fn with(self, source: &Source, edits: &[&Edit]) -> Variant {
        // A deleted line takes its indent and its line end with it, which lie outside the site.
        let inside = |at: usize| at.clamp(self.start, self.end.0);
        let clamp = |edit: &&Edit| {
            Edit::replace(inside(edit.span.start)..inside(edit.span.end), edit.text.clone())
        };
        let clamped = Vec::from_iter(edits.iter().map(clamp));
        Variant { site: self, text: Edit::apply(&clamped, source.text(), self.span()) }
    }
}

impl Source {
    /// Whether a candidate with this edit cannot share its build with others.
    pub fn needs_its_own_build(&self, edit: &Edit) -> bool {
        self.language.is_compiled() && site_of(self, edit).is_none()
    }
}

/// The edits that no switch can make, and the variants that make the rest.
pub fn split(source: &Source, edits: &[Edit]) -> (Vec<Edit>, Vec<Variant>) {
    let sites = Vec::from_iter(edits.iter().map(|edit| site_of(source, edit)));
    let outermost = |site: &Site| sites.iter().flatten().filter(|outer| outer.holds(site)).min();
    let (mut common, mut within) = (Vec::new(), BTreeMap::<Site, Vec<&Edit>>::new());
    for (edit, site) in edits.iter().zip(&sites) {
        match site.as_ref().and_then(outermost) {
            Some(&site) => within.entry(site).or_default().push(edit),
            None => common.push(edit.clone()),
        }
    }
    (common, within.into_iter().map(|(site, edits)| site.with(source, &edits)).collect())
}

/// The bodies of loops and functions, which burn fuel whether or not they have variants.
pub fn fuel_sites(source: &Source) -> impl Iterator<Item = Site> {
    let repeated =
        source.nodes().filter(|&node| syntax::is_loop(node) || syntax::is_function(node));
    let bodies = repeated.filter_map(|node| node.child_by_field_name("body"));
    let can_burn = |&body: &Node| {
        let function = function_of(body);
        let is_run_by_the_compiler =
            function.is_some_and(|function| source.text_of(function).contains("constexpr "));
        // A constructor has to begin with its `super()`.
        function.is_some() && !is_run_by_the_compiler && body.kind() != "constructor_body"
    };
    bodies.filter(can_burn).map(|body| Site::new(body.byte_range(), SiteKind::Statement))
}

fn site_of(source: &Source, edit: &Edit) -> Option<Site> {
    let span = source.trimmed(&edit.span);
    let innermost = source.node_at(span.clone())?;
    if span.is_empty() && is_a_whole_statement(edit.text.trim()) && !must_give_a_value(innermost) {
        return function_of(innermost).map(|_| Site::new(span, SiteKind::Gap));
    }
    for node in std::iter::once(innermost).chain(ancestors(innermost)) {
        let kind = if node.parent().is_none() || syntax::is_function(node) {
            return None;
        } else if ancestors(node).take(2).any(|outer| syntax::test_of(outer) == Some(node)) {
            SiteKind::Test
        } else if is_a_starting_value(source, node) {
            if is_a_constant(source, node) {
                return None;
            }
            SiteKind::Value
        } else if can_be_put_in_a_block(node) {
            SiteKind::Statement
        } else {
            continue;
        };
        return Some(Site::new(node.byte_range(), kind));
    }
    None
}

/// A declaration or a lone brace does not count, since it affects the statements after it.
fn is_a_whole_statement(text: &str) -> bool {
    text.ends_with([';', '}']) && !text.starts_with(['{', '}']) && !text.starts_with("int ")
}

/// Whether the node is like the `1` of `int a = 1`, of `vector<int> a(1)` or of `{1, 2}`.
fn is_a_starting_value(source: &Source, node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    if !node.is_named() || syntax::is_list(node) || syntax::is_arguments(node) {
        return false;
    }
    if is_the_declared_value(node) {
        let is_a_reference = source.field(parent, "declarator").starts_with('&');
        return !is_a_reference;
    }
    syntax::is_list(parent)
        || syntax::is_arguments(parent) && parent.parent().is_some_and(syntax::is_declarator)
}

fn is_the_declared_value(node: Node) -> bool {
    node.parent().is_some_and(syntax::is_declarator) && syntax::is_field(node, &["value"])
}

/// A constant cannot be switched, since it may be an array's size or a `case` label.
fn is_a_constant(source: &Source, value: Node) -> bool {
    let Some(declaration) = ancestors(value).find(|&outer| syntax::is_declaration(outer)) else {
        return false;
    };
    let head = &source.text()[declaration.start_byte()..value.start_byte()];
    let says = |qualifier| head.split_whitespace().any(|word| word == qualifier);
    let is_fixed_in_c = source.language.name == "C" && source.is_static(value);
    says("constexpr")
        || is_the_declared_value(value) && (says("const") || says("final") || is_fixed_in_c)
}

fn can_be_put_in_a_block(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_a_plain_block = syntax::is_block(node) && !syntax::is_switch(parent);
    let is_a_plain_statement = syntax::is_statement(node) && !syntax::is_declaration(node);
    (is_a_plain_block || is_a_plain_statement)
        && parent.kind() != "labeled_statement"
        && function_of(node).is_some()
        && !must_give_a_value(node)
}

/// Inside Java's `return switch (…) {…}`, or a lambda that returns something, the compiler has to
/// see that every path gives a value. With a switch around a statement, it cannot.
fn must_give_a_value(node: Node) -> bool {
    let returns_something =
        |inner: Node| inner.kind() == "return_statement" && inner.named_child_count() > 0;
    ancestors(node).take_while(|&outer| !syntax::is_function(outer)).any(|outer| {
        match outer.kind() {
            "switch_expression" => !outer.parent().is_some_and(|user| {
                syntax::is_block(user)
                    || syntax::is_case(user)
                    || syntax::is_branching(user)
                    || syntax::is_loop(user)
            }),
            "lambda_expression" => descendants(outer).into_iter().any(returns_something),
            _ => false,
        }
    })
}
