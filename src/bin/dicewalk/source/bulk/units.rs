//! The pieces of a program that a switch can stand around, and which of them an edit lies in.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use tree_sitter::Node;

use crate::source::syntax::{self, ancestors, covers, function_of};
use crate::source::{Edit, Source};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Gap,
    Statement,
    Test,
    Value,
}

/// Ordered as they open in the text: a gap first, and then from the outside in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit {
    pub start: usize,
    is_wide: bool,
    end: Reverse<usize>,
    pub kind: Kind,
}

impl Unit {
    pub fn new(span: Range<usize>, kind: Kind) -> Self {
        Self { start: span.start, is_wide: !span.is_empty(), end: Reverse(span.end), kind }
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end.0
    }

    fn holds(&self, inner: &Self) -> bool {
        let is_inside = self.start < inner.start && inner.start < self.end.0;
        self == inner || covers(&self.span(), &inner.span()) && (inner.is_wide || is_inside)
    }
}

pub type Variant = (Unit, String);

/// The edits that no switch can make, and the variants that make the rest.
pub fn split<'a>(source: &Source, edits: &[&'a Edit]) -> (Vec<&'a Edit>, Vec<Variant>) {
    let units = Vec::from_iter(edits.iter().map(|edit| unit_of(source, edit)));
    let outermost = |unit: &Unit| units.iter().flatten().filter(|outer| outer.holds(unit)).min();
    let (mut common, mut within) = (Vec::new(), BTreeMap::<Unit, Vec<&Edit>>::new());
    for (&edit, unit) in edits.iter().zip(&units) {
        match unit.as_ref().and_then(outermost) {
            Some(&unit) => within.entry(unit).or_default().push(edit),
            None => common.push(edit),
        }
    }
    let variant = |(unit, edits): (Unit, Vec<&Edit>)| {
        // A deleted line takes its indent and its line end with it, which lie outside the unit.
        let inside = |at: usize| at.clamp(unit.start, unit.end.0);
        let clamped = Vec::from_iter(edits.iter().map(|edit| {
            Edit::replace(inside(edit.span.start)..inside(edit.span.end), edit.text.clone())
        }));
        (unit, Edit::apply(&clamped, source.text(), unit.span()))
    };
    (common, within.into_iter().map(variant).collect())
}

fn unit_of(source: &Source, edit: &Edit) -> Option<Unit> {
    let old = &source.text()[edit.span.clone()];
    let start = edit.span.start + old.len() - old.trim_start().len();
    let span = start..start + old.trim().len();
    let new = edit.text.trim();
    // A declaration or a brace bears on the statements after it.
    let stands_alone =
        new.ends_with([';', '}']) && !new.starts_with(['{', '}']) && !new.starts_with("int ");
    let innermost = source.node_at(span.clone())?;
    if span.is_empty() && stands_alone {
        return function_of(innermost).map(|_| Unit::new(span, Kind::Gap));
    }
    let mut around = std::iter::once(innermost).chain(ancestors(innermost));
    let unit = around.find_map(|node| match kind_of(source, node) {
        Err(Fixed) => Some(None),
        Ok(kind) => kind.map(|kind| Some(Unit::new(node.byte_range(), kind))),
    });
    unit.flatten()
}

impl Source {
    /// Whether a copy with this edit cannot share its build with others.
    pub fn takes_a_build(&self, edit: &Edit) -> bool {
        self.language.is_switched() && unit_of(self, edit).is_none()
    }
}

/// The compiler has to know it.
struct Fixed;

fn kind_of(source: &Source, node: Node) -> Result<Option<Kind>, Fixed> {
    let parent = node.parent().ok_or(Fixed)?;
    if syntax::is_function(node) {
        return Err(Fixed);
    }
    if ancestors(node).take(2).any(|outer| syntax::test_of(outer) == Some(node)) {
        return Ok(Some(Kind::Test));
    }
    let is_initial = syntax::is_declarator(parent) && syntax::is_field(node, &["value"]);
    let is_plain = !syntax::is_list(node) && !syntax::is_arguments(node) && node.is_named();
    let is_an_argument =
        syntax::is_arguments(parent) && parent.parent().is_some_and(syntax::is_declarator);
    let is_a_reference = is_initial && source.field(parent, "declarator").starts_with('&');
    if is_plain && !is_a_reference && (is_initial || is_an_argument || syntax::is_list(parent)) {
        let declaration = ancestors(node).find(|&outer| syntax::is_declaration(outer));
        let is_a = |qualifier| {
            let head =
                declaration.map(|whole| &source.text()[whole.start_byte()..node.start_byte()]);
            head.is_some_and(|head| head.split_whitespace().any(|word| word == qualifier))
        };
        // A constant may be the size of an array, or the label of a `case`.
        let is_constant = is_a("constexpr") || is_initial && (is_a("const") || is_a("final"));
        return if is_constant { Err(Fixed) } else { Ok(Some(Kind::Value)) };
    }
    let is_a_switch_body =
        parent.kind().starts_with("switch_") && syntax::is_field(node, &["body"]);
    let is_switchable = syntax::is_block(node) && !is_a_switch_body
        || syntax::is_statement(node) && !syntax::is_declaration(node);
    Ok((is_switchable && parent.kind() != "labeled_statement" && function_of(node).is_some())
        .then_some(Kind::Statement))
}
