//! Slips in how data is kept: an alias, no temporary, a table that should hold zeros, an array
//! that is too small.

use tree_sitter::Node;

use super::layout::{Gap, terminated};
use super::literals::value_of;
use super::{Mutator, costs};
use crate::source::Edit;
use crate::source::syntax::{
    self, assignment_in, descendants, is_field, is_name, parts, statements,
};

kinds! {
    /// Python: `old = d` → `old = d.copy()`
    COPY_ARRAY = "copy-array";
    /// A value is overwritten before it is read.
    /// Python: `x = y\ny = n\nn = x` → `temp = x\nx = y\ny = n\nn = temp`
    ADD_TEMPORARY = "add-temporary";
    /// Python: `d = [1, 2, 3, 4, 5, 6]` → `d = [0, 0, 0, 0, 0, 0]`
    FILL_WITH_ZEROS = "fill-with-zeros";
    /// A table that is indexed from 1.
    /// Python: `a = [0, 0, -1, 1]` → `a = [0, 0, 0, -1, 1]`
    PAD_TABLE = "pad-table";
    /// That is one row, n times over.
    /// Python: `a = [[0] * m] * n` → `a = [[0] * m for _ in range(n)]`
    SEPARATE_ROWS = "separate-rows";
    /// C++: `int e[6];` → `int e[6] = {0};`
    INITIALISE = "initialise";
    /// Each try takes a build, so all grow at once, and those that need not are put back afterwards.
    /// C++: `int e[100];` → `int e[1001];`
    ENLARGE_ARRAYS = "enlarge-arrays";
}

/// These look at the whole file at once.
pub fn offer(mutator: &mut Mutator, root: Node) {
    if root.parent().is_some() {
        return;
    }
    let nodes = mutator.nodes;
    for copy in mutator.templates.copies {
        let aliases = nodes.iter().filter_map(|&node| alias(mutator, node));
        let copied = |name: Node| {
            vec![Edit::replace(name.byte_range(), copy.replace("{}", mutator.text(name)))]
        };
        mutator.offer_each_and_all(COPY_ARRAY, Vec::from_iter(aliases.map(copied)));
    }
    let temporaries = Vec::from_iter(nodes.iter().filter_map(|&block| temporaries(mutator, block)));
    mutator.offer_each_and_all(ADD_TEMPORARY, temporaries);

    let is_a_table = |&node: &Node| syntax::is_list(node) && is_field(node, &["right", "value"]);
    let tables = Vec::from_iter(nodes.iter().copied().filter(is_a_table));
    let dictionaries = nodes.iter().filter(|node| node.kind() == "dictionary");
    tables.iter().chain(dictionaries).for_each(|&table| zeros(mutator, table));
    padded(mutator, &tables);
    nodes.iter().for_each(|&node| rows_that_are_one(mutator, node));

    let unset = nodes.iter().filter(|&&node| is_left_unset(mutator, node));
    let zeroed = |&node: &Node| {
        vec![Edit::replace(node.byte_range(), format!("{} = {{0}}", mutator.text(node)))]
    };
    mutator.offer_each_and_all(INITIALISE, Vec::from_iter(unset.map(zeroed)));
    larger_arrays(mutator);
}

/// A local array or struct of C's, which starts as rubbish.
fn is_left_unset(mutator: &Mutator, declarator: Node) -> bool {
    let Some(declaration) = declarator.parent().filter(|parent| parent.kind() == "declaration")
    else {
        return false;
    };
    let has_an_own_type = declaration
        .child_by_field_name("type")
        .is_some_and(|own| matches!(own.kind(), "type_identifier" | "struct_specifier"));
    let is_a_struct = has_an_own_type
        && is_name(declarator)
        && mutator.names.shape(mutator.text(declarator)).has_members;
    (declarator.kind() == "array_declarator" || is_a_struct)
        && syntax::function_of(declarator).is_some()
}

/// The tables with an entry for each direction are padded together, since they go in pairs.
fn padded(mutator: &mut Mutator, tables: &[Node]) {
    let Some(directions) = mutator.hints.directions else { return };
    let mut together = Vec::new();
    for &table in tables {
        let items = parts(table);
        let Some(&first) = items.first() else { continue };
        let blank = mutator.text(first).replace('-', "").replace(|c: char| c.is_ascii_digit(), "0");
        // The whole table is the edit, so that it is one table that is built with another length.
        let (opening, rest) = mutator.text(table).split_at(first.start_byte() - table.start_byte());
        let edit = Edit::replace(table.byte_range(), format!("{opening}{blank}, {rest}"));
        if items.len() == directions {
            together.push(edit);
        } else if items.len() > directions && !mutator.source.language.is_compiled() {
            mutator.offer_for_the_file(PAD_TABLE, [edit]);
        }
    }
    mutator.offer_for_the_file(PAD_TABLE.plus(costs::SECOND_CHOICE), together);
}

/// The `faces` of `old = faces`.
fn alias<'a>(mutator: &Mutator, node: Node<'a>) -> Option<Node<'a>> {
    let (target, value) = syntax::assignment_parts(node)?;
    let is_an_array = |name| is_name(name) && mutator.names.is_an_array(mutator.text(name));
    (is_name(value) && (is_an_array(value) || is_an_array(target)) && is_name(target))
        .then_some(value)
}

/// Keeps each value that a block overwrites before it reads it.
fn temporaries(mutator: &Mutator, block: Node) -> Option<Vec<Edit>> {
    let all = statements(block);
    let moves = all.iter().filter_map(|&one| Some((one, assignment_in(one)?)));
    let moves = Vec::from_iter(
        moves.filter(|&(one, (_, value))| syntax::is_place(value) && !syntax::is_declaration(one)),
    );
    let (mut saved, mut edits) = (Vec::new(), Vec::new());
    let mut fresh = ["temp", "kept", "old", "first", "second", "third"]
        .into_iter()
        .filter(|name| !mutator.source.has_word(name));
    for (index, &(_, (_, value))) in moves.iter().enumerate() {
        let is_overwritten =
            |&(_, (target, _)): &(Node, (Node, Node))| mutator.text(target) == mutator.text(value);
        // A name that is written first is a temporary already.
        let is_a_temporary = is_name(value)
            && moves[..index]
                .iter()
                .all(|&(_, (_, read))| mutator.text(read) != mutator.text(value))
            && !mutator.names.is_global(mutator.text(value));
        if moves[..index].iter().any(is_overwritten) && !is_a_temporary {
            let name = fresh.next()?;
            saved.push(terminated(
                mutator.source,
                &format!("{}{name} = {}", mutator.templates.declare, mutator.text(value)),
            ));
            edits.push(Edit::replace(value.byte_range(), name));
        }
    }
    let [(first, _), _, .., (last, _)] = moves[..] else { return None };
    let saved = Some(saved.join("\n")).filter(|saved| !saved.is_empty())?;
    // All the labels of a `switch` share one scope.
    if syntax::is_case(block) {
        edits.push(Gap::Before(first).fill(mutator.source, &format!("{{ {saved}")));
        edits.push(Gap::After(last).fill(mutator.source, "}"));
    } else {
        edits.push(Gap::Before(first).fill(mutator.source, &saved));
    }
    Some(edits)
}

fn zeros(mutator: &mut Mutator, table: Node) {
    let items =
        parts(table).into_iter().map(|item| item.child_by_field_name("value").unwrap_or(item));
    let numbers = items
        .flat_map(descendants)
        .filter(|&item| value_of(mutator, item).is_some_and(|value| value > 0));
    let numbers = Vec::from_iter(numbers);
    if mutator.hints.zeroed_table_lengths.contains(&numbers.len()) {
        let edits = numbers.into_iter().map(|number| Edit::replace(number.byte_range(), "0"));
        mutator.offer_for_the_file(FILL_WITH_ZEROS, edits);
    }
}

fn rows_that_are_one(mutator: &mut Mutator, node: Node) {
    if let Some([outer, operator, count]) = syntax::operands(node)
        && outer.kind() == "list"
        && operator.kind() == "*"
        && let [row] = parts(outer)[..]
        && mutator.text(row).starts_with('[')
    {
        mutator.replace(
            SEPARATE_ROWS,
            node,
            format!("[{} for _ in range({})]", mutator.text(row), mutator.text(count)),
        );
    }
}

/// The sizes in C's declarations: by one, and to the largest that the problem allows.
fn larger_arrays(mutator: &mut Mutator) {
    let hints = mutator.hints;
    let (mut by_one, mut to_the_limit) = (Vec::new(), Vec::new());
    for &array in mutator.nodes.iter().filter(|node| node.kind() == "array_declarator") {
        let Some(size) =
            array.child_by_field_name("size").and_then(|size| literal_behind(mutator, size))
        else {
            continue;
        };
        // A macro's value has the spaces after it.
        let text = mutator.text(size).trim_end();
        let Ok(value) = text.trim().parse::<i64>() else { continue };
        let grown_to = |value: i64| {
            Edit::replace(size.start_byte()..size.start_byte() + text.len(), value.to_string())
        };
        if by_one.contains(&grown_to(value + 1)) {
            continue;
        }
        by_one.push(grown_to(value + 1));

        let mut neighbours = array.parent().into_iter().chain(array.named_child(0));
        let is_a_grid = neighbours.any(|other| other.kind() == "array_declarator");
        let is_a_fixed_table = value <= hints.small_numbers.end() + 1;
        let limit = if is_a_grid { hints.longest_side } else { hints.longest_list };
        if let Some(limit) = limit
            && value < limit
            && !is_a_fixed_table
        {
            to_the_limit.push(grown_to(limit + 1));
        }
    }
    mutator.offer_for_the_file(ENLARGE_ARRAYS, by_one);
    mutator.offer_for_the_file(ENLARGE_ARRAYS, to_the_limit);
}

/// The node itself, or the value of the constant that it names.
fn literal_behind<'a>(mutator: &Mutator<'a>, size: Node<'a>) -> Option<Node<'a>> {
    let defines = |node: &&Node| {
        let name = syntax::first_field(**node, &["declarator", "name"]);
        name.is_some_and(|name| mutator.text(name) == mutator.text(size))
    };
    let value =
        || mutator.nodes.iter().filter(defines).find_map(|node| node.child_by_field_name("value"));
    if is_name(size) { value() } else { Some(size) }
}
