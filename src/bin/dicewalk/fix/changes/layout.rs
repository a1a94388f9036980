//! How the answer is printed, and what is printed beside it.

use tree_sitter::Node;

use super::Draft;
use super::lines::{Gap, removal, terminated};
use crate::source::syntax::{self, ancestors, descendants, is_statement, parts, statements};
use crate::source::{Edit, Source, is_string};

const LINE_END: &str = r#""\n""#;

pub fn offer(draft: &mut Draft, node: Node) {
    let own = draft.text(node);
    if is_string(node) || node.kind().starts_with("char") {
        let quote = if own.starts_with('\'') { '\'' } else { '"' };
        match own.trim_matches(['"', '\'']) {
            "" | " " | "," | ", " | "/n" | "n" => {
                draft.replace(10, node, format!(r"{quote}\n{quote}"))
            }
            r"\n" | r"\r\n" if node.parent().is_some_and(syntax::is_arguments) => {
                draft.replace(15, node, format!("{quote} {quote}"))
            }
            format
                if format.matches('%').count() == 1
                    && !draft.text(node.parent().unwrap_or(node)).contains('&') =>
            {
                draft.replace(11, node, r#""%d\n""#)
            }
            _ => {}
        }
        if matches!(own, "''" | "\"\"") {
            draft.replace(12, node, format!("{quote} {quote}"));
        }
    }
    if draft.source.is_a_print(node) || draft.source.field(node, "name") == "append" {
        print(draft, node);
    }
    // What a `BufferedWriter` holds is lost unless it is flushed.
    if syntax::is_declarator(node) && draft.source.field(node, "value").contains("Writer") {
        let mains =
            draft.nodes.iter().filter(|&&method| draft.source.field(method, "name") == "main");
        let last =
            mains.filter_map(|main| statements(main.child_by_field_name("body")?).pop()).next();
        let flush =
            terminated(draft.source, &format!("{}.flush()", draft.source.field(node, "name")));
        draft.offer(11, last.map(|last| Gap::After(last).fill(draft.source, &flush)));
    }
}

fn print(draft: &mut Draft, print: Node) {
    let Some(list) = descendants(print).into_iter().find(|&list| {
        syntax::is_arguments(list)
            && list.end_byte() + 1 >= print.end_byte()
            && syntax::operands(print).is_none()
    }) else {
        return draft.replace(11, print, format!("{} << {LINE_END}", draft.text(print)));
    };
    let arguments = Vec::from_iter(parts(list).into_iter().map(|argument| draft.text(argument)));
    for left_out in (0..arguments.len()).filter(|_| arguments.len() > 1) {
        let kept = [&arguments[..left_out], &arguments[left_out + 1..]].concat();
        draft.replace(9, list, format!("({})", kept.join(", ")));
    }
    let [only] = arguments[..] else { return };
    if draft.names.is_an_array(only.trim_start_matches('*')) {
        let array = only.trim_start_matches('*');
        (0..=6).for_each(|index| draft.replace(12, list, format!("({array}[{index}])")));
    }
    if !draft.phrases.has_braces {
        draft.replace(12, list, format!("(*{}, sep={LINE_END})", only.trim_start_matches('*')));
        draft.replace(14, list, format!("(int({only}))"));
    } else if !only.starts_with(['"', '\'']) {
        draft.replace(12, list, format!("({only} + {LINE_END})"));
    }
    if !draft.source.language.is_switched() && draft.phrases.has_braces {
        draft.replace(12, list, format!("({only}.join({LINE_END}))"));
    }
}

/// Takes out the debug prints, prompts and breakpoints that begin at these lines, with any loop
/// or branch that holds nothing else.
pub fn without_the_calls_at(source: &Source, lines: &[usize], kept: &[usize]) -> Vec<Edit> {
    let is_at = |node: Node, lines: &[usize]| lines.contains(&(node.start_position().row + 1));
    let is_unwanted = |&node: &Node| {
        let is_a_stop = syntax::is_call(node)
            && node.parent().is_some_and(is_statement)
            && ["breakpoint", "set_trace"].iter().any(|word| source.text_of(node).contains(word));
        is_at(node, lines) && !is_at(node, kept) && (source.is_a_print(node) || is_a_stop)
    };
    let (mut edits, mut gone) = (Vec::new(), Vec::new());
    for call in source.nodes().filter(is_unwanted) {
        match call
            .child_by_field_name("arguments")
            .filter(|_| source.field(call, "function") == "input")
        {
            Some(prompt) => edits.push(Edit::replace(prompt.byte_range(), "()")),
            None => gone.extend(syntax::statement_of(call)),
        }
    }
    let is_emptied = |outer: &Node| {
        let mut inner = descendants(*outer).into_iter().skip(1).filter(|&one| {
            one.kind() == "expression_statement"
                || is_statement(one) && one.named_child_count() == 0
                || one.kind() == "return_statement"
                || syntax::is_declaration(one) && !one.parent().is_some_and(syntax::is_loop)
        });
        let calls_elsewhere = syntax::test_of(*outer)
            .is_some_and(|test| descendants(test).into_iter().any(syntax::is_call));
        !calls_elsewhere && inner.all(|one| gone.contains(&one))
    };
    let whole = |&one: &Node<'_>| {
        let holders = ancestors(one)
            .take_while(|&outer| !syntax::is_function(outer))
            .filter(|&outer| is_statement(outer));
        holders.take_while(is_emptied).last().unwrap_or(one).byte_range()
    };
    let spans = Vec::from_iter(gone.iter().map(whole));
    for block in source.nodes() {
        let all = if statements(block).is_empty() { parts(block) } else { statements(block) };
        let is_gone = |one: &Node| is_statement(*one) && spans.contains(&one.byte_range());
        let runs = all.chunk_by(|a, b| is_gone(a) == is_gone(b)).filter(|run| is_gone(&run[0]));
        edits.extend(runs.map(|run| removal(source, run)));
    }
    edits
}
