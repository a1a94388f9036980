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

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::units::{Kind, Unit, Variant, split};
use crate::source::syntax::{self, function_of};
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
    /// In the order of their first copies, less those with a `refused` variant.
    pub fn for_all(
        source: &'a Source,
        switching: &'static Switching,
        copies: &[Vec<&'a Edit>],
        refused: &BTreeSet<Variant>,
    ) -> Vec<Self> {
        let mut boards: Vec<Self> = Vec::new();
        for (index, edits) in copies.iter().enumerate() {
            let (common, variants) = split(source, edits);
            if common.is_empty() && variants.iter().any(|variant| refused.contains(variant)) {
                continue;
            }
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
            closings.push(Edit::insert(unit.span().end, after));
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

    /// A common edit, such as a declaration, may bear on whether a variant builds.
    pub fn is_of_the_plain_source(&self) -> bool {
        self.common.is_empty()
    }

    /// The variants that the compiler's complaint points to.
    pub fn drop_those_blamed(&mut self, complaint: &str) -> BTreeSet<Variant> {
        // A template's error is told in a header, with the line that it was required from.
        let line = Regex::new(r"(?m)^\w+\.\w+[:(](\d+)").expect("the pattern is a constant");
        let owner = |line: usize| self.lines.get(line.checked_sub(1)?)?.0;
        let blamed = BTreeSet::from_iter(
            line.captures_iter(complaint).filter_map(|found| owner(found[1].parse().ok()?)),
        );
        let found = self.numbers.iter().filter(|&(_, &(unit, number))| {
            blamed.contains(&(unit, number)) || blamed.contains(&(unit, 0))
        });
        let found = BTreeSet::from_iter(found.map(|(variant, _)| variant.clone()));
        self.members.retain(|(_, variants)| !variants.iter().any(|one| found.contains(one)));
        found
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
            None if line.starts_with(CLOSES) => {
                // An error in a unit's own text is the fault of its having a switch at all.
                return (owner.take().map(|(unit, _)| (unit, 0)), own_line);
            }
            None => own_line += usize::from(owner.is_none()),
        }
        (owner, own_line)
    };
    text.lines().map(of_line).collect()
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
        let mut boards = Switchboard::for_all(&source, &PLAIN, &copies, &BTreeSet::new());
        assert_eq!(boards.len(), 2);
        assert_eq!(boards[1].render(), TEXT.replace('3', "9"));

        let text = boards[0].render();
        let switches = Vec::from_iter(boards[0].copies().map(|(_, switches)| switches));
        assert_eq!(switches, ["0,1", "1,1,2,1", "2,1"]);
        let line = 1 + text.lines().position(|line| line.contains("c = 7;")).unwrap();
        assert_eq!(boards[0].own_line(line), 3);

        let refused = boards[0].drop_those_blamed(&format!("main.cpp:{line}:9: error: no"));
        let again = Switchboard::for_all(&source, &PLAIN, &copies, &refused);
        for board in [&boards[0], &again[0]] {
            assert_eq!(Vec::from_iter(board.copies().map(|(index, _)| index)), [0]);
        }
    }
}
