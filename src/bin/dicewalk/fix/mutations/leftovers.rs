//! What an editor or an earlier try has left in the file.

use tree_sitter::Node;

use super::Mutator;
use super::layout::removal;
use super::names::scope_of;
use crate::source::syntax::{self, descendants, is_name};

kinds! {
    /// Python: `import numpy\na = 1` → `a = 1`
    DELETE_IMPORT = "delete-import", cost 8,
        "This deletes an import that nothing uses.", "쓰지 않는 import를 지웁니다.";
    /// Some lines use up the input, and nothing else uses their results.
    /// Python: `def h(): pass\na = input()\nb = input(a)\nprint(input())` → `def h(): pass\nprint(input())`
    DELETE_FIRST_TRY = "delete-first-try", cost 10,
        "This deletes lines that read the input before the rest can.",
        "입력을 먼저 읽어 버리는 부분을 지웁니다.";
}

const LONGEST_TRY: usize = 12;

pub fn offer(mutator: &mut Mutator, root: Node) {
    if root.parent().is_some() || mutator.templates.has_braces {
        return;
    }
    let top = syntax::parts(root);
    for &import in top.iter().filter(|&&one| syntax::is_import(one)) {
        if !mutator.text(import).contains('*')
            && !is_used_elsewhere(mutator, &[import], descendants(import))
        {
            mutator.remove(DELETE_IMPORT, removal(mutator.source, &[import]));
        }
    }
    let source = mutator.source;
    let reads =
        |node: Node| ["input(", "readline("].iter().any(|call| source.text_of(node).contains(call));
    let Some(first) = top.iter().position(|&one| syntax::is_statement(one) && reads(one)) else {
        return;
    };
    for last in (first..top.len()).take(LONGEST_TRY).take_while(|&at| syntax::is_statement(top[at]))
    {
        let run = &top[first..=last];
        let names = run.iter().flat_map(|&one| descendants(one));
        let defined = names.filter(|&name| scope_of(mutator.source, name).is_some()).collect();
        if top[last + 1..].iter().any(|&later| reads(later))
            && !is_used_elsewhere(mutator, run, defined)
        {
            mutator.remove(DELETE_FIRST_TRY, removal(mutator.source, run));
        }
    }
}

/// Whether the rest of the file uses any of these names before it has given it a value of its own.
fn is_used_elsewhere(mutator: &Mutator, run: &[Node], names: Vec<Node>) -> bool {
    let span = run[0].start_byte()..run[run.len() - 1].end_byte();
    let outside = || {
        mutator.nodes.iter().filter(|node| is_name(**node) && !span.contains(&node.start_byte()))
    };
    names.into_iter().filter(|&name| is_name(name) && mutator.text(name) != "_").any(|name| {
        let first = outside().find(|other| mutator.text(**other) == mutator.text(name));
        first.is_some_and(|&first| scope_of(mutator.source, first).is_none())
    })
}
