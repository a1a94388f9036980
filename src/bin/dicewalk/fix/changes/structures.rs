//! Slips in how data is kept: an alias, no temporary, a table that should hold zeros, an array
//! that is too small.

use tree_sitter::Node;

use super::insertions::assignment_in;
use super::lines::{Gap, terminated};
use super::tokens::value_of;
use super::{Draft, Leads};
use crate::source::Edit;
use crate::source::syntax::{self, descendants, is_field, is_name, parts, statements};

pub fn offer(draft: &mut Draft, leads: &Leads) {
    let nodes = draft.nodes;
    for copy in draft.phrases.copies {
        let aliases = nodes.iter().filter_map(|&node| alias(draft, node));
        let copied = |name: Node| {
            vec![Edit::replace(name.byte_range(), copy.replace("{}", draft.text(name)))]
        };
        draft.offer_each_and_all(9, Vec::from_iter(aliases.map(copied)));
    }
    let temporaries = Vec::from_iter(nodes.iter().filter_map(|&block| temporaries(draft, block)));
    draft.offer_each_and_all(12, temporaries);

    let tables = Vec::from_iter(
        nodes
            .iter()
            .copied()
            .filter(|&node| syntax::is_list(node) && is_field(node, &["right", "value"])),
    );
    tables.iter().for_each(|&table| zeros(draft, table));
    nodes.iter().filter(|node| node.kind() == "dictionary").for_each(|&table| zeros(draft, table));
    let shifted = tables.iter().filter_map(|&table| {
        let first = parts(table).into_iter().next().filter(|_| parts(table).len() >= 4)?;
        let blank = draft.text(first).replace('-', "").replace(|c: char| c.is_ascii_digit(), "0");
        // The whole table is the edit, so that it is one table that is built with another length.
        let rest = &draft.source.text()[first.start_byte()..table.end_byte()];
        let opening = &draft.source.text()[table.start_byte()..first.start_byte()];
        Some((
            parts(table).len(),
            Edit::replace(table.byte_range(), format!("{opening}{blank}, {rest}")),
        ))
    });
    let (of_four, others): (Vec<_>, Vec<_>) = shifted.partition(|&(length, _)| length == 4);
    draft.offer(16, of_four.into_iter().map(|(_, edit)| edit));
    if !draft.source.language.is_switched() {
        others.into_iter().for_each(|(_, edit)| draft.offer(15, [edit]));
    }

    nodes.iter().for_each(|&node| rows_that_are_one(draft, node));
    let unset = nodes.iter().filter(|&&node| {
        let is_bare = node.parent().is_some_and(|parent| parent.kind() == "declaration");
        let is_a_struct = is_field(node, &["declarator"])
            && is_name(node)
            && node
                .parent()
                .and_then(|parent| parent.child_by_field_name("type"))
                .is_some_and(|kind| matches!(kind.kind(), "type_identifier" | "struct_specifier"))
            && draft.names.shape(draft.text(node)).has_members;
        is_bare
            && (node.kind() == "array_declarator" || is_a_struct)
            && syntax::function_of(node).is_some()
    });
    let zeroed = |&node: &Node| {
        vec![Edit::replace(node.byte_range(), format!("{} = {{0}}", draft.text(node)))]
    };
    draft.offer_each_and_all(10, Vec::from_iter(unset.map(zeroed)));
    larger_arrays(draft, leads);
}

/// The `die` of `old = die`.
fn alias<'a>(draft: &Draft, node: Node<'a>) -> Option<Node<'a>> {
    let (target, value) = syntax::assignment_parts(node)?;
    let is_an_array = |name| is_name(name) && draft.names.is_an_array(draft.text(name));
    (is_name(value) && (is_an_array(value) || is_an_array(target)) && is_name(target))
        .then_some(value)
}

/// Keeps each value that a block overwrites before it reads it.
fn temporaries(draft: &Draft, block: Node) -> Option<Vec<Edit>> {
    let all = statements(block);
    let moves = all.iter().filter_map(|&one| Some((one, assignment_in(one)?)));
    let moves = Vec::from_iter(
        moves.filter(|&(one, (_, value))| syntax::is_place(value) && !syntax::is_declaration(one)),
    );
    let (mut saved, mut edits) = (Vec::new(), Vec::new());
    let mut fresh = ["temp", "kept", "old", "first", "second", "third"]
        .into_iter()
        .filter(|name| !draft.source.has_word(name));
    for (index, &(_, (_, value))) in moves.iter().enumerate() {
        let is_overwritten =
            |&(_, (target, _)): &(Node, (Node, Node))| draft.text(target) == draft.text(value);
        // A name that is written first is a temporary already.
        let is_a_temporary = is_name(value)
            && moves[..index].iter().all(|&(_, (_, read))| draft.text(read) != draft.text(value))
            && !draft.names.is_global(draft.text(value));
        if moves[..index].iter().any(is_overwritten) && !is_a_temporary {
            let name = fresh.next()?;
            saved.push(terminated(
                draft.source,
                &format!("{}{name} = {}", draft.phrases.declare, draft.text(value)),
            ));
            edits.push(Edit::replace(value.byte_range(), name));
        }
    }
    let [(first, _), _, .., (last, _)] = moves[..] else { return None };
    let saved = Some(saved.join("\n")).filter(|saved| !saved.is_empty())?;
    // All the labels of a `switch` share one scope.
    if syntax::is_case(block) {
        edits.push(Gap::Before(first).fill(draft.source, &format!("{{ {saved}")));
        edits.push(Gap::After(last).fill(draft.source, "}"));
    } else {
        edits.push(Gap::Before(first).fill(draft.source, &saved));
    }
    Some(edits)
}

fn zeros(draft: &mut Draft, table: Node) {
    let items =
        parts(table).into_iter().map(|item| item.child_by_field_name("value").unwrap_or(item));
    let numbers = items
        .flat_map(descendants)
        .filter(|&item| value_of(draft, item).is_some_and(|value| value > 0));
    let numbers = Vec::from_iter(numbers);
    if (4..8).contains(&numbers.len()) {
        draft.offer(11, numbers.into_iter().map(|number| Edit::replace(number.byte_range(), "0")));
    }
}

/// Python's `[[0] * m] * n` is one row, n times over.
fn rows_that_are_one(draft: &mut Draft, node: Node) {
    if let Some([outer, operator, count]) = syntax::operands(node)
        && (outer.kind(), operator.kind()) == ("list", "*")
        && let [row] = parts(outer)[..]
        && draft.text(row).starts_with('[')
    {
        draft.replace(
            8,
            node,
            format!("[{} for _ in range({})]", draft.text(row), draft.text(count)),
        );
    }
}

/// The sizes in C's declarations. Each try takes a build, so all grow at once, and those that
/// need not are put back afterwards.
fn larger_arrays(draft: &mut Draft, leads: &Leads) {
    let (mut by_one, mut to_the_limit) = (Vec::new(), Vec::new());
    for &array in draft.nodes.iter().filter(|node| node.kind() == "array_declarator") {
        let size = array.child_by_field_name("size").and_then(|size| literal_behind(draft, size));
        let Some((size, value)) =
            size.and_then(|size| Some((size, draft.text(size).trim().parse::<i64>().ok()?)))
        else {
            continue;
        };
        let is_a_grid = array
            .parent()
            .into_iter()
            .chain(array.named_child(0))
            .any(|other| other.kind() == array.kind());
        let limit = leads.sizes[usize::from(!is_a_grid)];
        let span = size.start_byte()..size.start_byte() + draft.text(size).trim_end().len();
        let grown = |value: i64| Edit::replace(span.clone(), value.to_string());
        if !by_one.contains(&grown(value + 1)) {
            by_one.push(grown(value + 1));
            to_the_limit.extend((7 < value && value < limit).then(|| grown(limit + 1)));
        }
    }
    draft.offer(15, by_one);
    draft.offer(15, to_the_limit);
}

/// The node itself, or the value of the constant that it names.
fn literal_behind<'a>(draft: &Draft<'a>, size: Node<'a>) -> Option<Node<'a>> {
    let defines = |node: &&Node| {
        let name = syntax::first_field(**node, &["declarator", "name"]);
        name.is_some_and(|name| draft.text(name) == draft.text(size))
    };
    let value =
        || draft.nodes.iter().filter(defines).find_map(|node| node.child_by_field_name("value"));
    if is_name(size) { value() } else { Some(size) }
}
