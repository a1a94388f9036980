//! How the answer is printed.

use tree_sitter::Node;

use super::{Mutator, costs};
use crate::source::syntax::{self, descendants, parts};

kinds! {
    /// Python: `a = input().split('')` → `a = input().split(' ')`
    EMPTY_TO_SPACE = "empty-to-space", cost 5,
        "This uses a space as the separator.", "구분자를 공백으로 바꿉니다.";
    /// C++: `printf("top: %d ", x);` → `printf("%d\\n", x);`
    PLAIN_FORMAT = "plain-format", cost 11,
        "This prints the value alone on its line.", "한 줄에 값만 출력합니다.";
    /// C++: `cout << x;` → `cout << x << "\\n";`
    ADD_LINE_END = "add-line-end", cost 11,
        "This ends the line after the value.", "값 뒤에서 줄을 바꿉니다.";
    /// Python: `print('top', x)` → `print(x)`
    DROP_PRINT_ARGUMENT = "drop-print-argument", cost 9,
        "This prints one thing fewer.", "출력하는 항목을 하나 뺍니다.";
    /// Python: `print(d[n - 1])` → `print(max(d))`
    PRINT_THE_LARGEST = "print-the-largest", cost 8,
        "This prints the largest entry, wherever it stands.", "위치와 상관없이 가장 큰 값을 출력합니다.";
    /// Python: `print(d)` → `print(*d, sep="\\n")`
    PRINT_EACH_ON_A_LINE = "print-each-on-a-line", cost 13,
        "This prints each item on a line of its own.", "한 줄에 하나씩 출력합니다.";
    /// Python: `print(x)` → `print(int(x))`
    PRINT_AS_INTEGER = "print-as-integer", cost 11,
        "This prints a whole number.", "정수로 출력합니다.";
}

const LINE_END: &str = r#""\n""#;

pub fn offer(mutator: &mut Mutator, node: Node) {
    if syntax::is_text(node) {
        another_separator(mutator, node);
    }
    if mutator.source.is_a_print(node) || mutator.source.field(node, "name") == "append" {
        another_print(mutator, node);
    }
    the_largest(mutator, node);
}

fn the_largest(mutator: &mut Mutator, entry: Node) {
    let Some((list, _)) = syntax::subscript_parts(entry) else { return };
    let (source, name) = (mutator.source, mutator.text(list));
    let is_printed = syntax::ancestors(entry).take(3).any(|outer| source.is_a_print(outer));
    if !is_printed || mutator.names.shape(name).indices != 1 {
        return;
    }
    let largest = match source.language.name {
        "Python" => format!("max({name})"),
        "Java" if mutator.names.type_of(source, list).starts_with("int") => {
            format!("java.util.Arrays.stream({name}).max().getAsInt()")
        }
        "C++" if super::sorting::includes_algorithm(source) => {
            format!("*std::max_element(std::begin({name}), std::end({name}))")
        }
        _ => return,
    };
    mutator.replace(PRINT_THE_LARGEST, entry, largest);
}

fn another_separator(mutator: &mut Mutator, string: Node) {
    let own = mutator.text(string);
    let quote = if own.starts_with('\'') { '\'' } else { '"' };
    let (inner, parent) = (own.trim_matches(['"', '\'']), string.parent().unwrap_or(string));
    // A call with an `&` is taken for a `scanf`, and is left alone.
    let is_a_format_for_one_value =
        inner.matches('%').count() == 1 && !mutator.text(parent).contains('&');
    if is_a_format_for_one_value {
        mutator.replace(PLAIN_FORMAT, string, r#""%d\n""#);
    }
    if inner.is_empty() {
        mutator.replace(EMPTY_TO_SPACE, string, format!("{quote} {quote}"));
    }
}

fn another_print(mutator: &mut Mutator, print: Node) {
    if syntax::operands(print).is_some() {
        return mutator.replace(
            ADD_LINE_END,
            print,
            format!("{} << {LINE_END}", mutator.text(print)),
        );
    }
    // Java's print is a whole statement, which ends one byte later.
    let is_its_own =
        |&list: &Node| syntax::is_arguments(list) && list.end_byte() + 1 >= print.end_byte();
    let Some(list) = descendants(print).into_iter().find(is_its_own) else { return };
    let arguments = Vec::from_iter(parts(list).into_iter().map(|argument| mutator.text(argument)));
    if let [only] = arguments[..] {
        return another_argument(mutator, list, only);
    }
    for left_out in 0..arguments.len() {
        let kept = [&arguments[..left_out], &arguments[left_out + 1..]].concat();
        mutator.replace(DROP_PRINT_ARGUMENT, list, format!("({})", kept.join(", ")));
    }
}

fn another_argument(mutator: &mut Mutator, list: Node, only: &str) {
    let unpacked = only.trim_start_matches('*');
    if !mutator.templates.has_braces {
        mutator.replace(PRINT_EACH_ON_A_LINE, list, format!("(*{unpacked}, sep={LINE_END})"));
        mutator.replace(PRINT_AS_INTEGER, list, format!("(int({only}))"));
        return;
    }
    if !only.starts_with(['"', '\'']) {
        mutator.replace(
            ADD_LINE_END.plus(costs::SECOND_CHOICE),
            list,
            format!("({only} + {LINE_END})"),
        );
    }
    if !mutator.source.language.is_compiled() {
        mutator.replace(PRINT_EACH_ON_A_LINE, list, format!("({only}.join({LINE_END}))"));
    }
}
