//! Many copies of a program in one text, with switches that choose among them at run time.
//!
//! Each edit is widened to a *unit*: the smallest statement, test or initial value around it, or
//! the gap between two statements. The unit's edited texts are its *variants*:
//!
//! ```text
//! y += dx;    becomes    { if (dw_on(7) != 0) { if (dw_on(7) == 1) { y += dy; }
//!                                               if (dw_on(7) == 2) { y -= dx; } } else y += dx; }
//! ```
//!
//! A copy is then a few numbers, such as `7,1`, and copies share their variants. Asking for a
//! switch also burns fuel, which ends a copy that loops for ever. An edit that no switch can make,
//! such as an array's size, takes a build of its own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;
use tree_sitter::Node;

use crate::source::syntax::{self, ancestors, covers, function_of};
use crate::source::{Edit, Source};

/// Each variant has lines of its own, between these, so that an error's line tells whose it is.
const OPENS: &str = "/*dw ";
const CLOSES: &str = "/*dw*/";
/// A smaller batch that does not build is not worth splitting.
const FEWEST_TO_HALVE: usize = 250;
/// A build for fewer copies than this counts as one of a batch's `most_builds`.
const FEWEST_TO_SHARE: usize = 20;

/// The start of a loop's test. A variant is not parsed, but its loops have to burn fuel too.
static LOOP_TEST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b(while\s*\(|for\s*\([^;:{]*;)\s*([^;\s])").expect("the pattern is a constant")
});

pub struct Switching {
    /// The function that gives a unit's switch.
    pub on: &'static str,
    /// What makes a truth value of a test.
    pub truth: &'static str,
    /// Edits that let the program build whichever way its switches go.
    pub groundwork: fn(&Source) -> Vec<Edit>,
    /// In one batch, for copies that need a build nearly to themselves.
    pub most_builds: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Gap,
    Statement,
    Test,
    Value,
}

/// Ordered as they open in the text: a gap first, and then from the outside in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Unit {
    start: usize,
    is_wide: bool,
    end: Reverse<usize>,
    kind: Kind,
}

impl Unit {
    fn new(span: Range<usize>, kind: Kind) -> Self {
        Self { start: span.start, is_wide: !span.is_empty(), end: Reverse(span.end), kind }
    }

    fn span(&self) -> Range<usize> {
        self.start..self.end.0
    }

    fn holds(&self, inner: &Self) -> bool {
        let is_inside = self.start < inner.start && inner.start < self.end.0;
        self == inner || covers(&self.span(), &inner.span()) && (inner.is_wide || is_inside)
    }
}

type Variant = (Unit, String);

/// Copies that can share one build.
pub struct Switchboard<'a> {
    source: &'a Source,
    switching: &'static Switching,
    /// The edits that they all have, and that no switch can make.
    common: Vec<&'a Edit>,
    members: Vec<(usize, Vec<Variant>)>,
    /// As last rendered: each variant's unit and number, and whose each line is.
    numbers: BTreeMap<Variant, (usize, usize)>,
    lines: Vec<(Option<(usize, usize)>, usize)>,
}

impl<'a> Switchboard<'a> {
    /// In the order of their first copies.
    pub fn for_all(
        source: &'a Source,
        switching: &'static Switching,
        copies: &[Vec<&'a Edit>],
    ) -> Vec<Self> {
        let mut boards: Vec<Self> = Vec::new();
        for (index, edits) in copies.iter().enumerate() {
            let (common, variants) = split(source, edits);
            match boards.iter_mut().find(|board| board.common == common) {
                Some(board) => board.members.push((index, variants)),
                None => boards.push(Self::new(source, switching, common, vec![(index, variants)])),
            }
        }
        let mut small = 0;
        boards.retain(|board| {
            small += usize::from(board.members.len() < FEWEST_TO_SHARE);
            small <= switching.most_builds || board.members.len() >= FEWEST_TO_SHARE
        });
        boards
    }

    fn new(
        source: &'a Source,
        switching: &'static Switching,
        common: Vec<&'a Edit>,
        members: Vec<(usize, Vec<Variant>)>,
    ) -> Self {
        Self { source, switching, common, members, numbers: BTreeMap::new(), lines: Vec::new() }
    }

    /// The later half first.
    pub fn halves(mut self) -> Option<[Self; 2]> {
        let later = self.members.split_off(self.members.len() / 2);
        (2 * later.len() >= FEWEST_TO_HALVE)
            .then(|| [Self::new(self.source, self.switching, self.common.clone(), later), self])
    }

    /// Each copy's index and switches: a unit and a variant, as often as needed.
    pub fn copies(&self) -> impl Iterator<Item = (usize, String)> {
        self.members.iter().map(|(index, variants)| {
            let numbers = variants.iter().filter_map(|variant| self.numbers.get(variant));
            let pairs = Vec::from_iter(numbers.map(|(unit, number)| format!("{unit},{number}")));
            (*index, pairs.join(","))
        })
    }

    pub fn render(&mut self) -> String {
        let mut units: BTreeMap<Unit, BTreeSet<&str>> = BTreeMap::new();
        // Every loop burns fuel, whether or not it has variants.
        for node in self.source.nodes().filter(|&node| syntax::is_loop(node)) {
            let body = node.child_by_field_name("body").filter(|_| function_of(node).is_some());
            units.extend(
                body.map(|body| (Unit::new(body.byte_range(), Kind::Statement), [].into())),
            );
        }
        for (unit, text) in self.members.iter().flat_map(|(_, variants)| variants) {
            units.entry(*unit).or_default().insert(text);
        }
        self.numbers.clear();
        let (mut openings, mut closings) = (Vec::new(), Vec::new());
        for (id, (unit, texts)) in units.iter().enumerate() {
            for (number, text) in (1..).zip(texts) {
                self.numbers.insert((*unit, (*text).into()), (id, number));
            }
            let [before, after] = self.wrapper(id, unit.kind, texts);
            openings.push(Edit::insert(unit.start, before));
            closings.push(Edit::insert(unit.end.0, after));
        }
        let groundwork = (self.switching.groundwork)(self.source);
        let edits = closings.iter().rev().chain(&groundwork).chain(&openings);
        let text = self.source.text();
        let text = Edit::apply(edits.chain(self.common.iter().copied()), text, 0..text.len());
        self.lines = owners(&text);
        text
    }

    /// What goes before and after a unit's own text.
    fn wrapper(&self, id: usize, kind: Kind, texts: &BTreeSet<&str>) -> [String; 2] {
        let on = format!("{}({id})", self.switching.on);
        let truth = if kind == Kind::Test { self.switching.truth } else { "" };
        let variants = String::from_iter((1..).zip(texts).map(|(number, text)| {
            let opens = format!("\n{OPENS}{id},{number}*/ ");
            match kind {
                Kind::Gap | Kind::Statement => {
                    let text = LOOP_TEST.replace_all(text, format!("${{1}}{on} >= 0 && $2"));
                    format!("{opens}if ({on} == {number}) {{ {text}\n}}\n{CLOSES}")
                }
                Kind::Test | Kind::Value => {
                    format!("{opens}{on} == {number} ? {truth}({text}) :\n{CLOSES}")
                }
            }
        }));
        match kind {
            Kind::Gap => [format!(" if ({on} != 0) {{{variants}}} "), String::new()],
            Kind::Statement => [format!("{{ if ({on} != 0) {{{variants}}} else "), " }".into()],
            Kind::Test | Kind::Value => [format!("({variants} {truth}("), "))".into()],
        }
    }

    /// Whether the compiler's complaint pointed to any variant.
    pub fn drop_those_blamed(&mut self, complaint: &str) -> bool {
        // A template's error is told in a header, with the line that it was required from.
        let line = Regex::new(r"(?m)^\w+\.\w+[:(](\d+)").expect("the pattern is a constant");
        let owner = |line: usize| self.lines.get(line.checked_sub(1)?)?.0;
        let blamed = BTreeSet::from_iter(
            line.captures_iter(complaint).filter_map(|found| owner(found[1].parse().ok()?)),
        );
        self.members.retain(|(_, variants)| {
            variants.iter().all(|variant| !blamed.contains(&self.numbers[variant]))
        });
        !blamed.is_empty() && !self.members.is_empty()
    }

    /// The line of the source for a line of the rendered text; 0 for 0.
    pub fn own_line(&self, line: usize) -> usize {
        line.checked_sub(1).and_then(|index| self.lines.get(index)).map_or(0, |&(_, own)| own)
    }
}

/// For each line of a rendered text, the variant that it is of, and the source's line.
fn owners(text: &str) -> Vec<(Option<(usize, usize)>, usize)> {
    let (mut owner, mut own_line) = (None, 0);
    let numbers = |rest: &str| {
        let (unit, number) = rest.split_once('*')?.0.split_once(',')?;
        unit.parse().ok().zip(number.parse().ok())
    };
    let of_line = |line: &str| {
        match line.strip_prefix(OPENS) {
            Some(rest) => owner = numbers(rest),
            None if line.starts_with(CLOSES) => owner = None,
            None => own_line += usize::from(owner.is_none()),
        }
        (owner, own_line)
    };
    text.lines().map(of_line).collect()
}

/// The edits that no switch can make, and the variants that make the rest.
fn split<'a>(source: &Source, edits: &[&'a Edit]) -> (Vec<&'a Edit>, Vec<Variant>) {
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
    if is_plain && (is_initial || is_an_argument || syntax::is_list(parent)) {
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

#[cfg(test)]
mod tests {
    use super::*;

    static PLAIN: Switching =
        Switching { on: "on", truth: "!!", groundwork: |_| Vec::new(), most_builds: 2 };
    const TEXT: &str = "int a[3] = {4};\nint main() {\n  if (b < 5) c = 6;\n}\n";

    fn replacing(old: &str, new: &str) -> Edit {
        let at = TEXT.find(old).unwrap();
        Edit::replace(at..at + old.len(), new)
    }

    #[test]
    fn copies_share_a_build_unless_an_edit_cannot_be_switched() {
        let source = Source::new("a.cpp".as_ref(), TEXT).unwrap();
        let [size, value, test, body] =
            [("3", "9"), ("4", "0"), ("<", "<="), ("6", "7")].map(|(old, new)| replacing(old, new));
        let copies = [vec![&value], vec![&test, &body], vec![&body], vec![&size]];
        let mut boards = Switchboard::for_all(&source, &PLAIN, &copies);
        assert_eq!(boards.len(), 2);
        assert_eq!(boards[1].render(), TEXT.replace('3', "9"));

        let text = boards[0].render();
        let switches = Vec::from_iter(boards[0].copies().map(|(_, switches)| switches));
        assert_eq!(switches, ["0,1", "1,1,2,1", "2,1"]);
        let line = 1 + text.lines().position(|line| line.contains("c = 7;")).unwrap();
        assert_eq!(boards[0].own_line(line), 3);

        assert!(boards[0].drop_those_blamed(&format!("main.cpp:{line}:9: error: no")));
        assert_eq!(Vec::from_iter(boards[0].copies().map(|(index, _)| index)), [0]);
    }
}
