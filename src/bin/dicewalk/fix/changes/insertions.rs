//! A statement that was left out.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::Draft;
use super::lines::{Gap, gaps, terminated};
use super::names::{is_spelt_alike, scope_of};
use crate::source::Edit;
use crate::source::syntax::{self, ancestors, descendants, is_name, is_statement, statements};

pub fn offer(draft: &mut Draft, node: Node) {
    if is_statement(node)
        && (syntax::function_of(node).is_some() || !draft.source.language.is_switched())
    {
        emptying(draft, node);
        arriving(draft, node);
        other_axis(draft, node);
        other_way(draft, node);
    }
    if syntax::is_function(node) {
        globals(draft, node);
        final_return(draft, node);
    }
    let all = statements(node);
    missing_link(draft, node, &all);
    if let Some(&last) = all.last() {
        jump(draft, node, last);
        missing_step(draft, node);
    }
    all.into_iter().for_each(|statement| as_elsewhere(draft, statement));
}

/// The target and the value, if the statement is one plain assignment.
pub fn assignment_in(statement: Node) -> Option<(Node, Node)> {
    let mut found = syntax::parts(statement).into_iter().filter_map(syntax::assignment_parts);
    found.next().filter(|_| found.next().is_none() && !syntax::is_loop(statement))
}

fn insert(draft: &mut Draft, cost: i32, gap: Gap, text: &str) {
    draft.offer(cost, [gap.fill(draft.source, &terminated(draft.source, text))]);
}

/// What was taken from a place may have to be emptied there.
fn emptying(draft: &mut Draft, statement: Node) {
    let Some((_, value)) = assignment_in(statement) else { return };
    let opens_a_loop =
        syntax::is_declaration(statement) && statement.parent().is_some_and(syntax::is_loop);
    if syntax::is_place(value) && draft.names.is_a_number(draft.source, value) && !opens_a_loop {
        let is_of_the_map = syntax::is_cell(value)
            && syntax::subscript_parts(value).is_some_and(|(_, index)| !syntax::is_number(index));
        let emptied = format!("{} = 0", draft.text(value));
        insert(draft, if is_of_the_map { 9 } else { 14 }, Gap::After(statement), &emptied);
    }
}

/// A next value that is worked out, as in `nx = x + dx`, and never becomes the present one.
fn arriving(draft: &mut Draft, statement: Node) {
    let steps_after = |statement: Node| {
        let assignments = syntax::parts(statement).into_iter().filter_map(syntax::assignment_parts);
        let pairs = assignments.flat_map(|(target, value)| match syntax::is_list(target) {
            true => Vec::from_iter(syntax::parts(target).into_iter().zip(syntax::parts(value))),
            false => vec![(target, value)],
        });
        let steps = pairs.filter_map(|(next, value)| {
            let present = syntax::operands(value).map_or(value, |[first, ..]| first);
            let (next, text) = (draft.text(next), draft.text(present));
            let is_its_next =
                present != value || next.to_lowercase().ends_with(&text.to_lowercase());
            (syntax::is_place(present) && is_its_next && !next.contains('['))
                .then(|| format!("{text} = {next}"))
        });
        Vec::from_iter(steps.filter(|step| !draft.source.text().contains(step)))
    };
    let mut steps = steps_after(statement);
    let Some(block) =
        statement.parent().filter(|_| !steps.is_empty() && !syntax::is_loop(statement))
    else {
        return;
    };
    let together = statement
        .prev_named_sibling()
        .map(steps_after)
        .unwrap_or_default()
        .into_iter()
        .chain(steps.clone());
    let together = Vec::from_iter(together.map(|step| terminated(draft.source, &step))).join("\n");
    steps.push(together.trim_end_matches(';').into());
    let later =
        statements(block).into_iter().filter(|one| one.start_byte() >= statement.start_byte());
    for one in later.take(8) {
        let inner = descendants(one).into_iter().filter(|&inner| syntax::is_block(inner)).take(2);
        let places =
            inner.filter_map(|inner| gaps(inner).first().copied()).chain([Gap::After(one)]);
        for gap in Vec::from_iter(places) {
            steps.iter().for_each(|step| insert(draft, 12, gap, step));
        }
    }
}

/// Where one branch has `cell = bottom`, the other may have lost its `bottom = cell`.
fn other_way(draft: &mut Draft, statement: Node) {
    let Some((target, value)) = assignment_in(statement) else { return };
    let choice = ancestors(statement).take(3).find(|outer| outer.kind() == "if_statement");
    let Some(choice) = choice
        .filter(|_| syntax::is_place(value) && (syntax::is_cell(target) || syntax::is_cell(value)))
    else {
        return;
    };
    let reversed = format!("{} = {}", draft.text(value), draft.text(target));
    let is_another_branch = |&block: &Node| {
        syntax::is_block(block)
            && Some(block) != statement.parent()
            && ancestors(block).take(2).any(|outer| outer == choice)
    };
    if !syntax::is_declaration(statement) && !draft.text(choice).contains(&reversed) {
        for branch in descendants(choice).into_iter().filter(is_another_branch) {
            gaps(branch).into_iter().take(1).for_each(|gap| insert(draft, 10, gap, &reversed));
        }
    }
}

/// `col += dc` may have lost its `row += dr`.
fn other_axis(draft: &mut Draft, statement: Node) {
    let names = Vec::from_iter(descendants(statement).into_iter().filter(|&part| is_name(part)));
    let ([target, value], "expression_statement") = (&names[..], statement.kind()) else { return };
    let kin = |name: &Node| draft.names.kin_of(draft.text(*name));
    let pairs = kin(target)
        .into_iter()
        .flat_map(|one| kin(value).into_iter().map(move |other| [one, other]));
    let like_pairs = pairs.filter(|[one, other]| {
        other.len() > 1 && is_spelt_alike(one, other) || other.ends_with(one)
    });
    for [one, other] in Vec::from_iter(like_pairs.filter(|[one, other]| one != other).take(3)) {
        let edits =
            [Edit::replace(target.byte_range(), one), Edit::replace(value.byte_range(), other)];
        let twin = Edit::apply(&edits, draft.source.text(), statement.byte_range());
        if !draft.source.text().contains(&twin) {
            insert(draft, 11, Gap::Before(statement), twin.trim_end_matches(';'));
        }
    }
}

/// Assignments that pass values round in a ring, which lacks a link.
fn missing_link(draft: &mut Draft, block: Node, all: &[Node]) {
    let pairs = all
        .iter()
        .filter_map(|&one| assignment_in(one))
        .filter(|&(_, value)| syntax::is_place(value));
    let (written, read): (Vec<_>, Vec<_>) =
        pairs.map(|(target, value)| (draft.text(target), draft.text(value))).unzip();
    if !(2..8).contains(&written.len()) {
        return;
    }
    // With a copy of the old values, `old[3]` is read where `die[3]` is written.
    let split = |text: &'_ str| {
        text.find(['[', '.']).map(|at| (text[..at].to_owned(), text[at..].to_owned()))
    };
    let rebased =
        |text: &str, like: &[&str]| match (split(text), like.iter().find_map(|one| split(one))) {
            (Some((_, key)), Some((base, _))) => base + &key,
            _ => text.to_owned(),
        };
    let lacking = |from: &[&str], among: &[&str]| {
        let all = from.iter().map(|text| rebased(text, among));
        BTreeSet::from_iter(all.filter(|text| !among.contains(&&**text)))
    };
    let (targets, values) = (lacking(&read, &written), lacking(&written, &read));
    if targets.len() * values.len() > 4 {
        return;
    }
    for (target, value) in
        targets.iter().flat_map(|target| values.iter().map(move |value| (target, value)))
    {
        gaps(block)
            .into_iter()
            .take(8)
            .for_each(|gap| insert(draft, 11, gap, &format!("{target} = {value}")));
    }
}

/// A branch that steps nothing, though those beside it have an `x++` or a `y -= 1`.
fn missing_step(draft: &mut Draft, block: Node) {
    let steps_in = |node: Node| {
        let all =
            descendants(node).into_iter().filter(|inner| inner.kind() == "expression_statement");
        let texts = all.map(|inner| draft.text(inner).trim_end_matches(';'));
        Vec::from_iter(
            texts.filter(|text| ["++", "--", "+=", "-="].iter().any(|sign| text.contains(sign))),
        )
    };
    let is_a_branching = |outer: &Node| {
        ["if_", "el", "switch_"].iter().any(|start| outer.kind().starts_with(start))
            || syntax::is_block(*outer) && syntax::is_case(block)
    };
    let Some(chain) =
        ancestors(block).take_while(is_a_branching).last().filter(|_| steps_in(block).is_empty())
    else {
        return;
    };
    let both_ways = |step: &str| [step.replace('-', "+"), step.replace('+', "-")];
    for step in BTreeSet::from_iter(steps_in(chain).into_iter().flat_map(both_ways)).iter().take(4)
    {
        gaps(block).into_iter().take(2).for_each(|gap| insert(draft, 12, gap, step));
    }
}

fn jump(draft: &mut Draft, block: Node, last: Node) {
    let ends_in_a_jump =
        ["break", "continue", "return"].iter().any(|word| last.kind().starts_with(word));
    if ends_in_a_jump {
        return;
    }
    if syntax::is_case(block) {
        insert(draft, 8, Gap::After(last), "break");
    } else if block.parent().is_some_and(|parent| parent.kind().starts_with(['i', 'e'])) {
        let mut around = ancestors(block).take_while(|&outer| !syntax::is_function(outer));
        if around.any(syntax::is_loop) {
            insert(draft, 12, Gap::After(last), "continue");
            insert(draft, 16, Gap::After(last), "break");
        } else if syntax::function_of(block).is_some() {
            insert(draft, 13, Gap::After(last), "return");
        }
    }
}

/// A pasted block that has lost a line: where a statement's twin has another neighbour, it may
/// need that one too.
fn as_elsewhere(draft: &mut Draft, statement: Node) {
    let outline = |node: Node| {
        draft.text(node).replace(|c: char| c.is_ascii_digit() || "+- ".contains(c), "")
    };
    let own = outline(statement);
    let twins = draft.nodes.iter().filter(|&&other| {
        other != statement
            && other.kind() == statement.kind()
            && other.parent() != statement.parent()
    });
    let here = BTreeSet::from_iter(
        statement.parent().map(statements).unwrap_or_default().into_iter().map(outline),
    );
    let mut wanted = Vec::new();
    for twin in twins.filter(|&&twin| outline(twin) == own) {
        let sides = [
            (twin.prev_named_sibling(), Gap::Before(statement)),
            (twin.next_named_sibling(), Gap::After(statement)),
        ];
        for (neighbour, gap) in sides {
            let is_missing = |&one: &Node| {
                is_statement(one) && !syntax::is_declaration(one) && !here.contains(&outline(one))
            };
            let cost = if draft.text(*twin) == draft.text(statement) { 10 } else { 12 };
            wanted.extend(neighbour.filter(is_missing).map(|one| (cost, gap, one)));
        }
    }
    for (cost, gap, one) in wanted {
        draft.offer(cost, [gap.fill(draft.source, &super::lines::lifted(draft.source, &[one]))]);
    }
}

/// In Python, a function that assigns to a global makes a new variable instead.
fn globals(draft: &mut Draft, function: Node) {
    let Some(body) = function.child_by_field_name("body").filter(|_| !draft.phrases.has_braces)
    else {
        return;
    };
    let is_assigned = |&name: &Node| {
        is_name(name)
            && (scope_of(draft.source, name).is_some()
                || syntax::is_field(name, &["left"])
                    && name.parent().is_some_and(|parent| parent.kind() == "augmented_assignment"))
    };
    let assigned = descendants(body).into_iter().filter(is_assigned).map(|name| draft.text(name));
    let names =
        Vec::from_iter(BTreeSet::from_iter(assigned.filter(|name| draft.names.is_global(name))));
    let Some(&gap) = gaps(body).first().filter(|_| !names.is_empty()) else { return };
    names.iter().for_each(|name| insert(draft, 11, gap, &format!("global {name}")));
    insert(draft, 12, gap, &format!("global {}", names.join(", ")));
}

fn final_return(draft: &mut Draft, function: Node) {
    let last = function.child_by_field_name("body").and_then(|body| statements(body).pop());
    let Some(last) = last.filter(|last| last.kind() != "return_statement") else { return };
    let values: &[&str] = match draft.source.field(function, "type") {
        "bool" => &["true", "false"],
        "int" if !draft.source.field(function, "declarator").starts_with("main") => &["0", "1"],
        "" if draft.phrases.has_braces => &["true", "false"],
        "" => &["True", "False"],
        _ => &[],
    };
    values.iter().for_each(|value| insert(draft, 12, Gap::After(last), &format!("return {value}")));
}
