//! The small edits that cure the usual causes. They are only guesses until a run has proven them.

mod counting_memo;
mod cpp;
mod java;
mod late_visit;
mod python;

use itertools::Itertools;
use tree_sitter::Node;

use super::causes::{self, Cause, Suspect};
use super::{hottest, repeats};
use crate::fix::{Kind, Mistakes, PatchPart};
use crate::source::{Edit, Profile, Source, syntax};

const USE_A_SET: Kind = Kind::of_a_cure(
    "use-a-set",
    "A set finds an item at once.",
    "집합(set)은 값이 있는지 한 번에 찾습니다.",
);
const USE_A_DEQUE: Kind = Kind::of_a_cure(
    "use-a-deque",
    "This kind of list changes its front without moving the other items.",
    "이 자료 구조는 나머지 원소를 옮기지 않고 맨 앞에서 넣고 뺍니다.",
);
const ADD_A_MEMO: Kind = Kind::of_a_cure(
    "add-a-memo",
    "This remembers each result, so that it is worked out only once.",
    "한 번 구한 결과를 기억해 두고 다시 씁니다(메모이제이션).",
);
const FASTER_INPUT: Kind =
    Kind::of_a_cure("faster-input", "This reads the input faster.", "입력을 더 빠르게 읽습니다.");
const FASTER_OUTPUT: Kind = Kind::of_a_cure(
    "faster-output",
    "This collects the output, and writes it in large pieces.",
    "출력을 모았다가 한꺼번에 내보냅니다.",
);

#[derive(Clone)]
pub struct Cure {
    pub cause: Cause,
    /// The operation that shows the cause, if one does.
    pub word: String,
    pub parts: Vec<PatchPart>,
}

#[derive(Clone, Default)]
pub struct Cures {
    /// The cures to try, each by itself and in this order.
    pub main: Vec<Cure>,
    /// A cure that is not quite enough may be, with these edits for input and output.
    pub faster_io: Vec<PatchPart>,
}

/// The cures of one language. Of the variants for a cause, the first is the plainest and the last the safest.
struct Recipes {
    /// The suspects that this is given all have one cause, and there is at least one.
    for_suspects: fn(&Source, &[&Suspect]) -> Option<Vec<PatchPart>>,
    /// The memo is for a recursive function, whether or not that returns a result.
    memo: fn(&Source, Node) -> Option<Vec<Edit>>,
}

impl Cures {
    pub fn of(profile: &Profile, cause: Option<Cause>) -> Self {
        let (source, mut cures) = (profile.source, Self::default());
        let recipes = match source.language.name {
            "Python" => python::RECIPES,
            "Java" => java::RECIPES,
            "C++" => cpp::RECIPES,
            _ => Recipes { for_suspects: |_, _| None, memo: |_, _| None },
        };
        let suspects = causes::suspects(profile);
        let variants_for = |cause: Cause| {
            let mut own = Vec::from_iter(suspects.iter().filter(|one| one.cause == cause));
            own.sort_by(|one, other| other.probe.cost.total_cmp(&one.probe.cost));
            own.first().and_then(|_| (recipes.for_suspects)(source, &own)).unwrap_or_default()
        };
        let mut add = |cause, word: &str, part| {
            cures.main.push(Cure { cause, word: word.into(), parts: vec![part] })
        };
        // Where one statement has several suspects, a cure that works tells which it was.
        let hottest = hottest(profile);
        let is_worth_a_try = |one: &&Suspect| match cause {
            Some(cause) => one.cause == cause,
            None => hottest.is_some_and(|hottest| hottest.node == one.probe.node),
        };
        for Suspect { cause, word, .. } in
            suspects.iter().filter(is_worth_a_try).unique_by(|one| one.cause)
        {
            variants_for(*cause).into_iter().for_each(|part| add(*cause, word, part));
        }
        let around = hottest.map(|probe| repeats::around(profile, probe.node));
        for repeat in around.into_iter().flatten() {
            if let Some(part) = late_visit::cure(source, repeat.node) {
                add(Cause::LateVisit, "", part);
            } else if repeat.is_a_recursion()
                && let Some(edits) = (recipes.memo)(source, repeat.node)
            {
                add(Cause::RepeatedCall, "", part(ADD_A_MEMO, edits));
            }
        }
        let safest = [Cause::SlowInput, Cause::SlowOutput].map(|cause| variants_for(cause).pop());
        cures.faster_io = safest.into_iter().flatten().unique_by(|part| part.kind.id).collect();
        cures
    }
}

fn part(kind: Kind, edits: impl IntoIterator<Item = Edit>) -> PatchPart {
    let places = vec![edits.into_iter().unique().collect()];
    PatchPart { kind, subject: String::new(), places, mends: Mistakes::new() }
}

/// Puts some lines before a statement or a definition, in the same block.
fn lines_before(source: &Source, node: Node, lines: &[impl AsRef<str>]) -> Vec<Edit> {
    let (start, mut lines) = (node.start_byte(), lines.iter().map(AsRef::as_ref));
    if !source.language.has_braces() && !source.begins_its_line(node) {
        return vec![Edit::insert(start, lines.join("; ") + "; ")];
    }
    let is_a_bare_body =
        node.parent().is_some_and(|parent| syntax::is_branching(parent) || syntax::is_loop(parent));
    if is_a_bare_body {
        let whole = format!("{{ {} {} }}", lines.join(" "), source.text_of(node));
        return vec![Edit::replace(node.byte_range(), whole)];
    } else if !source.begins_its_line(node) {
        return vec![Edit::insert(start, lines.join(" ") + " ")];
    }
    let (indent, line_break) = (source.indent_at(start), source.line_break());
    let text = String::from_iter(lines.map(|line| format!("{indent}{line}{line_break}")));
    Vec::from_iter((!text.is_empty()).then(|| Edit::insert(source.line_start(start), text)))
}

fn line_after(source: &Source, statement: Node, line: &str) -> Edit {
    let (indent, line_break) = (source.indent_at(statement.start_byte()), source.line_break());
    let end = if source.ends_its_line(statement) {
        source.line_end(statement.end_byte())
    } else {
        statement.end_byte()
    };
    Edit::insert(end, format!("{line_break}{indent}{line}"))
}

fn first_statement(function: Node) -> Option<Node> {
    syntax::statements(function.child_by_field_name("body")?).first().copied()
}

fn main_function(source: &Source) -> Option<Node<'_>> {
    source.nodes().find(|&node| syntax::function_name(source, node) == "main")
}

/// The values that a function returns after its first recursive call, which a memo has to keep.
fn costly_returns<'a>(source: &'a Source, function: Node<'a>) -> Vec<Node<'a>> {
    let first_call = repeats::first_recursive_call(source, function);
    let is_costly = |node: &Node| {
        node.kind() == "return_statement"
            && first_call.is_some_and(|call| call.end_byte() <= node.end_byte())
    };
    let returns = syntax::descendants(function).into_iter().filter(is_costly);
    returns.filter_map(|statement| statement.named_child(0)).collect()
}

/// The type and the name of each parameter, if all are whole numbers and so can be a memo's key.
fn whole_number_parameters<'a>(source: &'a Source, function: Node) -> Option<Vec<[&'a str; 2]>> {
    let typed = |parameter: Node| {
        let name = syntax::first_field(parameter, &["declarator", "name"])?;
        let kind = source.field(parameter, "type");
        let is_a_number = matches!(kind, "int" | "long" | "long long" | "ll");
        (is_a_number && syntax::is_name(name)).then(|| [kind, source.text_of(name)])
    };
    syntax::parts(syntax::signature(function)?.1).into_iter().map(typed).collect()
}

/// Replaces each of the `old` types in the definitions of a variable.
fn retyped(source: &Source, variable: Node, old: &[&str], new: &str) -> Vec<Edit> {
    let name = super::variables::root_of(source, variable);
    let definitions = super::variables::definitions(source, name).into_iter();
    let outermost = definitions.filter_map(|definition| {
        let mut all = syntax::descendants(definition).into_iter();
        all.find(|&node| node.kind() == "type_identifier" && old.contains(&source.text_of(node)))
    });
    outermost.map(|node| Edit::replace(node.byte_range(), new)).collect()
}
