//! A statement that was left out.

use std::collections::BTreeSet;

use itertools::Itertools;
use tree_sitter::Node;

use super::layout::{Gap, gaps, lifted, terminated};
use super::names::is_spelt_alike;
use super::{Mutator, costs};
use crate::source::Edit;
use crate::source::syntax::{
    self, ancestors, assignment_in, descendants, is_name, is_statement, parts, statements,
};

kinds! {
    /// What was taken from a grid may have to be cleared there.
    /// Python: `a = g[x][y]` → `a = g[x][y]\ng[x][y] = 0`
    CLEAR_CELL = "clear-cell", cost 9,
        "This clears the place that the value was copied from.",
        "값을 복사한 뒤 원래 자리를 비웁니다.";
    /// Python: `a = x` → `a = x\nx = 0`
    CLEAR_VARIABLE = "clear-variable", cost 13,
        "This clears the place that the value was copied from.",
        "값을 복사한 뒤 원래 자리를 비웁니다.";
    /// A next value is worked out, but never stored as the present one.
    /// Python: `nx = x + 1` → `nx = x + 1\nx = nx`
    STORE_NEXT_VALUE = "store-next-value", cost 18,
        "This makes the next value the present one.", "구해 놓은 다음 값을 현재 값에 반영합니다.";
    /// One branch copies to a cell, and the other has lost the copy back.
    /// Python: `if x:\n  g[x][y] = n\nelse:\n  a = 0` → `if x:\n  g[x][y] = n\nelse:\n  n = g[x][y]\n  a = 0`
    ADD_REVERSE_COPY = "add-reverse-copy", cost 10,
        "This copies the value back in the other case.",
        "그렇지 않은 경우에는 반대 방향으로 복사합니다.";
    /// Python: `dx, dy = d\ny += dy` → `dx, dy = d\nx += dx\ny += dy`
    ADD_OTHER_AXIS = "add-other-axis", cost 11,
        "This updates the other coordinate too.", "나머지 좌표도 갱신합니다.";
    /// Assignments rotate some values, and one of the assignments is missing.
    /// Python: `if x:\n  d[1] = d[2]\n  d[2] = d[3]` → `if x:\n  d[1] = d[2]\n  d[2] = d[3]\n  d[3] = d[1]`
    ADD_MISSING_LINK = "add-missing-link", cost 18,
        "This stores one more of the values that move round.",
        "차례로 옮기는 값을 하나 더 저장합니다.";
    /// One branch updates no variable, though the branches beside it do.
    /// Python: `if n:\n  x += 1\nelse:\n  a = 0` → `if n:\n  x += 1\nelse:\n  x -= 1\n  a = 0`
    ADD_STEP = "add-step", cost 16,
        "This adds a step that a similar block has.",
        "비슷한 블록에 있는 처리를 여기에도 넣습니다.";
    /// A pasted block has lost a line that its twin has.
    /// Python: `if x:\n  f(x)\n  y += 1\nif n:\n  f(x)` → `if x:\n  f(x)\n  y += 1\nif n:\n  f(x)\n  y += 1`
    ADD_PASTED_LINE = "add-pasted-line", cost 13,
        "This adds a step that a similar block has.",
        "비슷한 블록에 있는 처리를 여기에도 넣습니다.";
    /// C++: `switch (x) { case 1: y++; case 2: y--; }` → `switch (x) { case 1: y++; break; case 2: y--; }`
    ADD_CASE_BREAK = "add-case-break", cost 8,
        "This adds a `break`, without which the next case runs too.",
        "`break`를 넣습니다. 없으면 다음 case까지 실행됩니다.";
    /// Python: `while x:\n  if y:\n    f()` → `while x:\n  if y:\n    f()\n    continue`
    ADD_CONTINUE = "add-continue", cost 16,
        "This skips what follows in this case.", "이 경우에는 뒤에 오는 부분을 건너뜁니다.";
    /// Python: `while x:\n  if y:\n    f()` → `while x:\n  if y:\n    f()\n    break`
    ADD_BREAK = "add-break", cost 14,
        "This ends the loop here.", "여기서 반복을 끝냅니다.";
    /// Python: `def h():\n  if y:\n    f()` → `def h():\n  if y:\n    f()\n    return`
    ADD_RETURN = "add-return", cost 13,
        "This ends the function here.", "여기서 함수를 끝냅니다.";
}

/// A statement is inserted at most this many statements further down.
const MOST_GAPS: usize = 8;
/// A block with more assignments, or more possible missing links, is not taken for a rotation.
const LONGEST_RING: usize = 7;
const MOST_LINKS: usize = 4;
const MOST_AXES: usize = 3;
const MOST_STEPS: usize = 4;

pub fn offer(mutator: &mut Mutator, node: Node) {
    let can_have_a_neighbour =
        syntax::function_of(node).is_some() || !mutator.source.language.is_compiled();
    if is_statement(node) && can_have_a_neighbour {
        missing_clear(mutator, node);
        store_next(mutator, node);
        other_axis(mutator, node);
        reverse_copy(mutator, node);
    }
    let block = statements(node);
    missing_link(mutator, node, &block);
    if let Some(&last) = block.last() {
        jump(mutator, node, last);
        missing_step(mutator, node);
    }
    block.into_iter().for_each(|statement| pasted_line(mutator, statement));
}

fn missing_clear(mutator: &mut Mutator, statement: Node) {
    let Some((_, value)) = assignment_in(statement) else { return };
    let opens_a_loop =
        syntax::is_declaration(statement) && statement.parent().is_some_and(syntax::is_loop);
    if syntax::is_place(value) && mutator.names.is_a_number(mutator.source, value) && !opens_a_loop
    {
        let is_any_cell = syntax::is_cell(value)
            && syntax::subscript_parts(value).is_some_and(|(_, index)| !syntax::is_number(index));
        let kind = if is_any_cell { CLEAR_CELL } else { CLEAR_VARIABLE };
        mutator.insert(kind, Gap::After(statement), &format!("{} = 0", mutator.text(value)));
    }
}

fn store_next(mutator: &mut Mutator, statement: Node) {
    let mut stores = missing_stores(mutator, statement);
    let Some(block) = statement.parent() else { return };
    if stores.is_empty() || syntax::is_loop(statement) {
        return;
    }
    // The row and the column are mostly worked out on two lines, and stored together.
    let above = statement
        .prev_named_sibling()
        .map(|above| missing_stores(mutator, above))
        .unwrap_or_default();
    let together =
        above.iter().chain(&stores).map(|store| terminated(mutator.source, store)).join("\n");
    stores.push(together.trim_end_matches(';').into());

    let from_here =
        statements(block).into_iter().filter(|one| one.start_byte() >= statement.start_byte());
    for later in from_here.take(MOST_GAPS) {
        let branches =
            descendants(later).into_iter().filter(|&inner| syntax::is_block(inner)).take(2);
        let openings = branches.filter_map(|branch| gaps(branch).first().copied());
        for gap in Vec::from_iter(openings.chain([Gap::After(later)])) {
            stores.iter().for_each(|store| mutator.insert(STORE_NEXT_VALUE, gap, store));
        }
    }
}

/// Gives `x = nx` for `nx = x + dx`, unless the source already has that assignment.
fn missing_stores(mutator: &Mutator, statement: Node) -> Vec<String> {
    let assignments = parts(statement).into_iter().filter_map(syntax::assignment_parts);
    let mut stores = Vec::new();
    for (next, value) in assignments.flat_map(syntax::assigned_pairs) {
        let present = syntax::operands(value).map_or(value, |[first, ..]| first);
        if let Some(whole) = moved_position(value) {
            stores.push(format!("{} = {}", mutator.text(whole), mutator.text(next)));
        }
        let (next, text) = (mutator.text(next), mutator.text(present));
        let is_its_next = present != value || next.to_lowercase().ends_with(&text.to_lowercase());
        let store = format!("{text} = {next}");
        if syntax::is_place(present)
            && is_its_next
            && !next.contains('[')
            && !mutator.source.text().contains(&store)
        {
            stores.push(store);
        }
    }
    stores
}

fn reverse_copy(mutator: &mut Mutator, statement: Node) {
    let Some((target, value)) = assignment_in(statement) else { return };
    let Some(choice) = ancestors(statement).take(3).find(|outer| outer.kind() == "if_statement")
    else {
        return;
    };
    let reversed = format!("{} = {}", mutator.text(value), mutator.text(target));
    let copies_a_cell =
        syntax::is_place(value) && (syntax::is_cell(target) || syntax::is_cell(value));
    if !copies_a_cell
        || syntax::is_declaration(statement)
        || mutator.text(choice).contains(&reversed)
    {
        return;
    }
    let is_another_branch = |&block: &Node| {
        syntax::is_block(block)
            && Some(block) != statement.parent()
            && ancestors(block).take(2).any(|outer| outer == choice)
    };
    for branch in descendants(choice).into_iter().filter(is_another_branch) {
        gaps(branch)
            .into_iter()
            .take(1)
            .for_each(|gap| mutator.insert(ADD_REVERSE_COPY, gap, &reversed));
    }
}

/// The `here` of `(here[0] + dx, here[1] + dy)`.
fn moved_position(value: Node) -> Option<Node> {
    let first = parts(value).into_iter().next().filter(|_| syntax::is_list(value))?;
    let [element, ..] = syntax::operands(first)?;
    Some(syntax::subscript_parts(element)?.0)
}

fn other_axis(mutator: &mut Mutator, statement: Node) {
    let names = Vec::from_iter(descendants(statement).into_iter().filter(|&part| is_name(part)));
    let [target, value] = names[..] else { return };
    if statement.kind() != "expression_statement" {
        return;
    }
    let [targets, values] =
        [target, value].map(|name| mutator.names.related_to(mutator.text(name)));
    let go_together = |&(one, other): &(&str, &str)| {
        one != other && (other.len() > 1 && is_spelt_alike(one, other) || other.ends_with(one))
    };
    let pairs = targets.into_iter().cartesian_product(values.iter().copied());
    for (one, other) in pairs.filter(go_together).take(MOST_AXES) {
        let edits =
            [Edit::replace(target.byte_range(), one), Edit::replace(value.byte_range(), other)];
        let twin = Edit::apply(&edits, mutator.source.text(), statement.byte_range());
        if !mutator.source.text().contains(&twin) {
            mutator.insert(ADD_OTHER_AXIS, Gap::Before(statement), twin.trim_end_matches(';'));
        }
    }
}

fn missing_link(mutator: &mut Mutator, block: Node, statements: &[Node]) {
    let copies = statements
        .iter()
        .filter_map(|&one| assignment_in(one))
        .filter(|&(_, value)| syntax::is_place(value));
    let (written, read): (Vec<_>, Vec<_>) =
        copies.map(|(target, value)| (mutator.text(target), mutator.text(value))).unzip();
    let (targets, values) = (missing_among(&written, &read), missing_among(&read, &written));
    if !(2..=LONGEST_RING).contains(&written.len()) || targets.len() * values.len() > MOST_LINKS {
        return;
    }
    for (target, value) in targets.iter().cartesian_product(&values) {
        for gap in gaps(block).into_iter().take(MOST_GAPS) {
            mutator.insert(ADD_MISSING_LINK, gap, &format!("{target} = {value}"));
        }
    }
}

/// Lists the places in `wanted` that are not in `present`. A rotation may read `old[3]` and write
/// `new[3]`, so each wanted place is first renamed to the array of `present`.
fn missing_among(present: &[&str], wanted: &[&str]) -> BTreeSet<String> {
    fn array_and_key(place: &str) -> Option<(&str, &str)> {
        place.find(['[', '.']).map(|at| place.split_at(at))
    }
    let array = present.iter().find_map(|place| array_and_key(place));
    let renamed = wanted.iter().map(|&place| match (array, array_and_key(place)) {
        (Some((array, _)), Some((_, key))) => format!("{array}{key}"),
        _ => place.to_owned(),
    });
    renamed.filter(|place| !present.contains(&&**place)).collect()
}

fn missing_step(mutator: &mut Mutator, block: Node) {
    let steps_in = |node: Node| {
        let all =
            descendants(node).into_iter().filter(|inner| inner.kind() == "expression_statement");
        let texts = all.map(|inner| mutator.text(inner).trim_end_matches(';'));
        Vec::from_iter(
            texts.filter(|text| ["++", "--", "+=", "-="].iter().any(|sign| text.contains(sign))),
        )
    };
    let is_of_the_choice = |&outer: &Node| {
        syntax::is_branching(outer)
            || syntax::is_switch(outer)
            || outer.kind() == "switch_rule"
            || syntax::is_block(outer) && syntax::is_case(block)
    };
    let Some(choice) = ancestors(block).take_while(is_of_the_choice).last() else { return };
    if !steps_in(block).is_empty() {
        return;
    }
    let both_ways = |step: &str| [step.replace('-', "+"), step.replace('+', "-")];
    for step in BTreeSet::from_iter(steps_in(choice).into_iter().flat_map(both_ways))
        .iter()
        .take(MOST_STEPS)
    {
        gaps(block).into_iter().take(2).for_each(|gap| mutator.insert(ADD_STEP, gap, step));
    }
}

fn jump(mutator: &mut Mutator, block: Node, last: Node) {
    if syntax::is_jump(last) {
        return;
    }
    let is_a_branch = block.parent().is_some_and(syntax::is_branching);
    let is_in_a_loop =
        ancestors(block).take_while(|&outer| !syntax::is_function(outer)).any(syntax::is_loop);
    if syntax::is_case(block) {
        mutator.insert(ADD_CASE_BREAK, Gap::After(last), "break");
    } else if is_a_branch && is_in_a_loop {
        mutator.insert(ADD_CONTINUE, Gap::After(last), "continue");
        mutator.insert(ADD_BREAK, Gap::After(last), "break");
    } else if is_a_branch && syntax::function_of(block).is_some() {
        mutator.insert(ADD_RETURN, Gap::After(last), "return");
    }
}

/// If a similar statement elsewhere has a neighbour that this one lacks, that line is added.
fn pasted_line(mutator: &mut Mutator, statement: Node) {
    let source = mutator.source;
    let outline = |node: Node| {
        source.text_of(node).replace(|c: char| c.is_ascii_digit() || "+- ".contains(c), "")
    };
    let own = outline(statement);
    let is_a_twin = |&other: &Node| {
        other.kind_id() == statement.kind_id()
            && other.parent() != statement.parent()
            && outline(other) == own
    };
    let here = BTreeSet::from_iter(
        statement.parent().map(statements).unwrap_or_default().into_iter().map(outline),
    );
    let is_missing = |&one: &Node| {
        is_statement(one) && !syntax::is_declaration(one) && !here.contains(&outline(one))
    };
    for twin in mutator.nodes.iter().copied().filter(is_a_twin) {
        let kind = ADD_PASTED_LINE
            .plus_if(source.text_of(twin) != source.text_of(statement), costs::LOOSE_FIT);
        let sides = [
            (twin.prev_named_sibling(), Gap::Before(statement)),
            (twin.next_named_sibling(), Gap::After(statement)),
        ];
        for (neighbour, gap) in sides {
            mutator.offer(
                kind,
                neighbour.filter(is_missing).map(|line| gap.fill(source, &lifted(source, &[line]))),
            );
        }
    }
}
