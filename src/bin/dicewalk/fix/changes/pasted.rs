//! A slip that was pasted is one slip. Changes that do the same thing in places that look alike are
//! offered together too.

use std::collections::BTreeMap;

use super::Change;
use crate::source::{Edit, Source};

/// How alike the places of a group are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// The same column of lines with the same text.
    Text,
    /// The same token of lines that differ only in names, numbers and signs.
    Outline,
    /// Anywhere on one line.
    Line,
    Anywhere,
}

pub fn groups(source: &Source, changes: &[Change]) -> Vec<Change> {
    use Likeness::*;
    let mut groups = BTreeMap::<_, Vec<&Change>>::new();
    for change in changes.iter().filter(|change| change.cost <= 16) {
        for likeness in [Text, Outline, Line, Anywhere] {
            let key = Vec::from_iter(change.edits.iter().map(|edit| key(source, edit, likeness)));
            let members = groups.entry((likeness, key)).or_default();
            if !members.iter().any(|member| member.overlaps(&Vec::from_iter(&change.edits))) {
                members.push(change);
            }
        }
    }
    let together = |((likeness, _), members): ((Likeness, _), Vec<&Change>)| {
        let cheapest = members.iter().map(|member| member.cost).min()?;
        let extra = match likeness {
            Text => 1,
            Outline | Line => 2,
            Anywhere => 3 + members.len() as i32 / 3,
        };
        let edits = members.iter().flat_map(|member| member.edits.clone());
        (members.len() > 1)
            .then(|| Change::new(source, edits.collect(), cheapest + extra, members[0].takes_away))
    };
    groups.into_iter().filter_map(together).collect()
}

fn key(source: &Source, edit: &Edit, likeness: Likeness) -> [String; 3] {
    let text = source.text();
    let (old, new) = (&text[edit.span.clone()], &edit.text);
    // An inserted line is placed by the line before it.
    let at =
        if old.is_empty() { text[..edit.span.start].trim_end().len() } else { edit.span.start };
    let [before, after] = [&text[source.line_start(at)..at], &text[at..source.line_end(at)]];
    let place = match likeness {
        Likeness::Text => [before.trim_start(), "\n", after.trim_end()].concat(),
        Likeness::Outline => [outline(before), outline(after)].join("\n"),
        Likeness::Line => source.line_start(at).to_string(),
        Likeness::Anywhere => String::new(),
    };
    // What is added to each of several terms counts as the same: `x` to `x - 1`, `y` to `y - 1`.
    let is_loose = matches!(likeness, Likeness::Outline | Likeness::Line) && !old.is_empty();
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    match (
        old.len() < new.len() && new.contains(old),
        new.len() < old.len() && !new.is_empty() && old.contains(&**new),
    ) {
        (true, _) if is_loose => [place, String::new(), new.replace(old, "_")],
        (_, true) if is_loose => [place, old.replacen(&**new, "_", 1), String::new()],
        _ if likeness == Likeness::Outline && (old.is_empty() || old.contains('\n')) => {
            [place, outline(old), outline(new)]
        }
        _ => [place, words(old), words(new)],
    }
}

fn outline(text: &str) -> String {
    text.replace(|c: char| c.is_alphanumeric() || c.is_whitespace() || "_+-".contains(c), "")
}
