//! The cures for Java.

use itertools::Itertools;
use tree_sitter::Node;

use super::counting_memo::{self, Template};
use super::{FASTER_INPUT, FASTER_OUTPUT, Recipes, USE_A_DEQUE, USE_A_SET};
use super::{
    costly_returns, first_statement, line_after, lines_before, main_function, part, retyped,
};
use crate::fix::{Kind, PatchPart};
use crate::slow::causes::{Cause, Suspect, growing_string};
use crate::slow::variables::definitions;
use crate::source::syntax::{self, callee};
use crate::source::{Edit, Source};

pub const RECIPES: Recipes = Recipes { for_suspects, memo };

const USE_AN_ARRAY_LIST: Kind = Kind::of_a_cure(
    "use-an-array-list",
    "An `ArrayList` goes to any index at once.",
    "`ArrayList`는 어떤 인덱스든 한 번에 찾아갑니다.",
);
const USE_A_STRING_BUILDER: Kind = Kind::of_a_cure(
    "use-a-string-builder",
    "A `StringBuilder` grows without being copied each time.",
    "`StringBuilder`는 매번 복사하지 않고 뒤에 이어 붙입니다.",
);

/// The lines of a class that stands in for `Scanner`, each with the word that makes it needed.
const FAST_SCANNER: [(&str, &str); 11] = [
    ("Scanner", "class FastScanner {"),
    (
        "Scanner",
        "    Iterator<String> lines = new BufferedReader(new InputStreamReader(System.in)).lines().iterator();",
    ),
    ("Scanner", "    StringTokenizer words = new StringTokenizer(\"\");"),
    ("Scanner", "    String next() {"),
    (
        "Scanner",
        "        while (!words.hasMoreTokens()) words = new StringTokenizer(lines.next());",
    ),
    ("Scanner", "        return words.nextToken();"),
    ("Scanner", "    }"),
    ("nextInt", "    int nextInt() { return Integer.parseInt(next()); }"),
    ("nextLong", "    long nextLong() { return Long.parseLong(next()); }"),
    ("close", "    void close() {}"),
    ("Scanner", "}"),
];

const COUNTING_MEMO: Template = Template {
    table: "static Map<Object, Long> memo = new HashMap<>();",
    lookup: &[
        "Object key = Arrays.asList(KEY);",
        "if (memo.containsKey(key)) { COUNT += memo.get(key); return; }",
        "long before = COUNT;",
    ],
    store: "memo.put(key, COUNT - before);",
};

fn for_suspects(source: &Source, suspects: &[&Suspect]) -> Option<Vec<PatchPart>> {
    let worst = suspects[0];
    let as_another_type = |kind, old: &[&str], new: &str| {
        let edits = suspects.iter().flat_map(|one| retyped(source, one.subject, old, new));
        part(kind, edits.chain(imports(source, &["util"])))
    };
    Some(vec![match worst.cause {
        Cause::ListSearch => {
            as_another_type(USE_A_SET, &["List", "ArrayList", "LinkedList"], "HashSet")
        }
        Cause::FrontOfList => as_another_type(USE_A_DEQUE, &["ArrayList"], "LinkedList"),
        Cause::LinkedListIndex => as_another_type(USE_AN_ARRAY_LIST, &["LinkedList"], "ArrayList"),
        Cause::GrowingString => part(USE_A_STRING_BUILDER, as_a_builder(source, worst.subject)),
        Cause::SlowInput => part(FASTER_INPUT, faster_input(source)),
        Cause::SlowOutput => part(FASTER_OUTPUT, faster_output(source)?),
        _ => return None,
    }])
}

fn as_a_builder(source: &Source, string: Node) -> Vec<Edit> {
    let name = source.text_of(string);
    let types =
        definitions(source, name).into_iter().filter(|&one| source.text_of(one) == "String");
    let mut edits =
        Vec::from_iter(types.map(|one| Edit::replace(one.byte_range(), "StringBuilder")));
    for mention in source.nodes_of("identifier").filter(|&one| source.text_of(one) == name) {
        let Some(user) = mention.parent() else { continue };
        let value = syntax::first_field(user, &["right", "value"]).map(|one| source.text_of(one));
        let added = value.map(|value| value.strip_prefix(&format!("{name} + ")).unwrap_or(value));
        // A mention inside an assignment that is replaced whole needs no edit of its own.
        let is_replaced = edits.iter().any(|edit| edit.span.contains(&mention.start_byte()));
        if is_replaced || source.field(user, "object") == "System" {
            continue;
        } else if growing_string(source, user) == Some(mention) {
            let appending = format!("{name}.append({})", added.unwrap_or_default());
            edits.push(Edit::replace(user.byte_range(), appending));
        } else if let Some((_, value)) =
            syntax::assignment_parts(user).filter(|(target, _)| *target == mention)
        {
            let builder = format!("new StringBuilder({})", source.text_of(value));
            edits.push(Edit::replace(value.byte_range(), builder));
        } else if !syntax::is_declarator(user)
            && !matches!(callee(source, user), "length" | "charAt")
        {
            edits.push(Edit::replace(mention.byte_range(), format!("{name}.toString()")));
        }
    }
    edits
}

fn faster_input(source: &Source) -> Vec<Edit> {
    let mut edits = imports(source, &["io", "util"]);
    let needed = FAST_SCANNER.iter().filter(|(word, _)| source.has_word(word));
    let class = String::from_iter(needed.flat_map(|(_, line)| [source.line_break(), line]));
    // `java Main.java` starts the first class of a file, so this one goes last.
    edits.push(Edit::insert(source.text().trim_end().len(), class));
    for name in source.nodes_of("type_identifier").filter(|&name| source.text_of(name) == "Scanner")
    {
        edits.push(
            match name.parent().filter(|user| user.kind() == "object_creation_expression") {
                Some(creation) => Edit::replace(creation.byte_range(), "new FastScanner()"),
                None => Edit::replace(name.byte_range(), "FastScanner"),
            },
        );
    }
    edits
}

fn faster_output(source: &Source) -> Option<Vec<Edit>> {
    const BUFFER: &str = "System.setOut(new PrintStream(new BufferedOutputStream(System.out)));";
    const FLUSH: &str = "System.out.flush();";
    let main = main_function(source)?;
    let mut edits = imports(source, &["io"]);
    edits.extend(lines_before(source, first_statement(main)?, &[BUFFER]));
    let is_an_exit =
        |node: &Node| node.kind() == "return_statement" && syntax::function_of(*node) == Some(main);
    edits.extend(
        source.nodes().filter(is_an_exit).flat_map(|exit| lines_before(source, exit, &[FLUSH])),
    );
    let last = syntax::statements(main.child_by_field_name("body")?).pop()?;
    edits.extend((!is_an_exit(&last)).then(|| line_after(source, last, FLUSH)));
    Some(edits)
}

fn memo(source: &Source, function: Node) -> Option<Vec<Edit>> {
    if source.field(function, "type") == "void" {
        return Some(
            [imports(source, &["util"]), counting_memo::edits(source, function, &COUNTING_MEMO)?]
                .concat(),
        );
    }
    let names =
        super::whole_number_parameters(source, function)?.iter().map(|[_, name]| name).join(", ");
    let result = source.field(function, "type");
    let boxed = match result {
        "int" => "Integer",
        "long" => "Long",
        "boolean" => "Boolean",
        other => other,
    };
    let members = [
        format!("static Map<Object, {boxed}> memo = new HashMap<>();"),
        format!(
            "static {result} remember(Object key, {result} value) {{ memo.put(key, value); return value; }}"
        ),
    ];
    let lookup = [
        format!("Object key = Arrays.asList({names});"),
        "if (memo.containsKey(key)) return memo.get(key);".into(),
    ];
    let mut edits = [imports(source, &["util"]), lines_before(source, function, &members)].concat();
    edits.extend(lines_before(source, first_statement(function)?, &lookup));
    let remembered = |value: Node| {
        Edit::replace(value.byte_range(), format!("remember(key, {})", source.text_of(value)))
    };
    edits.extend(costly_returns(source, function).into_iter().map(remembered));
    Some(edits)
}

/// Imports the whole of each package that the source does not import yet.
fn imports(source: &Source, packages: &[&str]) -> Vec<Edit> {
    let lines = packages.iter().map(|package| format!("import java.{package}.*;"));
    let missing = lines.filter(|line| !source.text().contains(line));
    let first = source
        .nodes()
        .find(|node| matches!(node.kind(), "import_declaration" | "class_declaration"));
    missing
        .cartesian_product(first)
        .flat_map(|(line, first)| lines_before(source, first, &[line]))
        .collect()
}
