//! The cures for C++.

use itertools::Itertools;
use tree_sitter::Node;

use super::counting_memo::{self, Template};
use super::{Recipes, USE_A_DEQUE};
use super::{costly_returns, first_statement, lines_before, main_function, part, retyped};
use crate::fix::{Kind, PatchPart};
use crate::slow::causes::{Cause, Suspect, copied_parameters};
use crate::source::{Edit, Source};

pub const RECIPES: Recipes = Recipes { for_suspects, memo };

const PASS_BY_REFERENCE: Kind = Kind::of_a_cure(
    "avoid-the-copy",
    "A reference passes the container without copying it.",
    "참조로 넘기면 컨테이너를 복사하지 않습니다.",
);
const APPEND_IN_PLACE: Kind = Kind::of_a_cure(
    "append-in-place",
    "`+=` adds to the string without copying it.",
    "`+=` 연산은 문자열을 복사하지 않고 뒤에 이어 붙입니다.",
);
const FASTER_STREAMS: Kind = Kind::of_a_cure(
    "faster-streams",
    "This lets `cin` and `cout` read and write in large pieces.",
    "`cin`과 `cout`이 한꺼번에 읽고 쓰게 합니다.",
);

const COUNTING_MEMO: Template = Template {
    table: "std::map<std::vector<int>, long long> memo;",
    lookup: &[
        "if (memo.count({KEY})) { COUNT += memo[{KEY}]; return; }",
        "long long before = COUNT;",
    ],
    store: "memo[{KEY}] = COUNT - before;",
};

fn for_suspects(source: &Source, suspects: &[&Suspect]) -> Option<Vec<PatchPart>> {
    Some(match suspects[0].cause {
        // A function that changes its parameter takes only the second form, and a temporary the first.
        Cause::PassedByValue => {
            ["const ", ""].map(|prefix| references(source, suspects, prefix)).into()
        }
        Cause::FrontOfList => {
            let edits =
                suspects.iter().flat_map(|one| retyped(source, one.subject, &["vector"], "deque"));
            vec![part(USE_A_DEQUE, edits.chain(including(source, "deque")))]
        }
        Cause::GrowingString => {
            let appending = |suspect: &&Suspect| {
                let name = source.text_of(suspect.subject);
                let added = source.field(suspect.node, "right").strip_prefix(name)?.trim_start();
                let text = format!("{name} += {}", added.strip_prefix('+')?.trim_start());
                Some(Edit::replace(suspect.node.byte_range(), text))
            };
            vec![part(APPEND_IN_PLACE, suspects.iter().map(appending).collect::<Option<Vec<_>>>()?)]
        }
        Cause::SlowInput | Cause::SlowOutput => vec![part(FASTER_STREAMS, faster_streams(source)?)],
        _ => return None,
    })
}

fn references(source: &Source, suspects: &[&Suspect], prefix: &str) -> PatchPart {
    let parameters = suspects.iter().flat_map(|one| copied_parameters(source, one.subject));
    let by_reference = |parameter: Node| {
        let [kind, name] = ["type", "declarator"].map(|field| source.field(parameter, field));
        Edit::replace(parameter.byte_range(), format!("{prefix}{kind}& {name}"))
    };
    part(PASS_BY_REFERENCE, parameters.map(by_reference))
}

fn faster_streams(source: &Source) -> Option<Vec<Edit>> {
    let (std, mut lines) = (namespace(source), Vec::new());
    // Streams that are out of sync with C's functions would mix up the order of the text.
    let needs_sync = ["scanf", "printf", "puts", "getchar", "sync_with_stdio"];
    if !needs_sync.iter().any(|word| source.has_word(word)) {
        lines.push(format!("{std}ios::sync_with_stdio(false);"));
    }
    if !source.text().contains("cin.tie") {
        lines.push(format!("{std}cin.tie(nullptr);"));
    }
    let mut edits = lines_before(source, first_statement(main_function(source)?)?, &lines);
    let is_a_flush = |node: &Node| {
        matches!(source.text_of(*node), "endl" | "std::endl")
            && node.parent().is_some_and(|parent| parent.kind() == "binary_expression")
    };
    edits.extend(
        source.nodes().filter(is_a_flush).map(|one| Edit::replace(one.byte_range(), r"'\n'")),
    );
    Some(edits)
}

fn memo(source: &Source, function: Node) -> Option<Vec<Edit>> {
    if source.field(function, "type") == "void" {
        let headers = [including(source, "map"), including(source, "vector")].concat();
        return Some([headers, counting_memo::edits(source, function, &COUNTING_MEMO)?].concat());
    }
    let (parameters, std) = (super::whole_number_parameters(source, function)?, namespace(source));
    let [kinds, names] = [0, 1].map(|index| parameters.iter().map(|one| one[index]).join(", "));
    let (key_type, key) = match parameters.len() {
        1 => (kinds, names),
        _ => (format!("{std}tuple<{kinds}>"), format!("{{{names}}}")),
    };
    let lookup = [
        format!("static {std}map<{key_type}, {}> memo;", source.field(function, "type")),
        format!("if (memo.count({key})) return memo[{key}];"),
    ];
    let mut edits =
        [including(source, "map"), lines_before(source, first_statement(function)?, &lookup)]
            .concat();
    let kept = |value: Node| Edit::insert(value.start_byte(), format!("memo[{key}] = "));
    edits.extend(costly_returns(source, function).into_iter().map(kept));
    Some(edits)
}

fn including(source: &Source, header: &str) -> Vec<Edit> {
    let has_it = source.included_headers().any(|one| one == header || one == "bits/stdc++.h");
    let last = source.nodes_of("preproc_include").last().filter(|_| !has_it);
    last.map(|last| lines_before(source, last, &[format!("#include <{header}>")]))
        .unwrap_or_default()
}

fn namespace(source: &Source) -> &'static str {
    if source.text().contains("using namespace std") { "" } else { "std::" }
}
