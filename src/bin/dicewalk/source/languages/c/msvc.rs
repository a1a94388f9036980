//! Lets a program that was written for Visual Studio build with GCC, and the other way round.

use tree_sitter::Node;

use super::preprocessor::{headers, macros};
use crate::source::build::{Build, BuildError};
use crate::source::{Edit, Quirk, Source};

/// What `bits/stdc++.h` brings in, for compilers that lack it.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint \
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list \
    map memory numeric queue random set sstream stack string tuple unordered_map unordered_set \
    utility vector";
pub const PRECOMPILED_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];
/// The headers and names that get no shim.
const WINDOWS_ONLY: &str =
    "conio.h windows.h tchar.h _tmain __int64 freopen_s fopen_s strcpy_s sprintf_s gets_s";

/// Writes the shim headers and the helpers, and returns the source without MSVC's idioms.
pub fn adapt(build: &mut Build, source: &Source) -> Result<Source, BuildError> {
    let everything = STANDARD_HEADERS.split(' ').map(|name| format!("#include <{name}>\n"));
    let everything = String::from_iter(everything);
    // The compiler finds the first only if it has none, and the second only with `-Iin-place`.
    build.scratch.write("shims/bits/stdc++.h", &everything)?;
    build.scratch.write("in-place/bits/stdc++.h", &everything)?;
    for header in PRECOMPILED_HEADERS {
        build.scratch.write(&format!("shims/{header}"), "#include <stdio.h>\n")?;
    }
    let mut idioms = Vec::new();
    let adapted = without_idioms(source, &mut idioms);
    for helper in source.helpers() {
        build.scratch.write(&helper.name, without_idioms(helper, &mut idioms).text())?;
    }
    build.quirks.extend((!idioms.is_empty()).then(|| Quirk::VisualStudio(idioms.join(", "))));

    let is_windows_only =
        |name: &&str| WINDOWS_ONLY.split(' ').any(|only| only.eq_ignore_ascii_case(name));
    let found = headers(source).chain(source.words().map(|(_, word)| word)).find(is_windows_only);
    build.quirks.extend(found.map(|name| Quirk::WindowsOnly(name.into())));
    Ok(adapted)
}

fn without_idioms(source: &Source, idioms: &mut Vec<&str>) -> Source {
    let mut note = |idiom, is_there: bool| {
        if is_there && !idioms.contains(&idiom) {
            idioms.push(idiom);
        }
    };
    for header in PRECOMPILED_HEADERS {
        note(header, headers(source).any(|name| name == header));
    }
    // A program that defines the name itself already runs anywhere.
    let renamed = |idiom, standard| match macros(source).any(|name| name == idiom) {
        true => Vec::new(),
        false => source.rename(idiom, standard),
    };
    let all = [
        ("scanf_s", renamed("scanf_s", "scanf")),
        ("printf_s", renamed("printf_s", "printf")),
        ("void main", wrap_void_main(source)),
        ("system(\"pause\")", without_pauses(source)),
    ];
    all.iter().for_each(|(idiom, edits)| note(idiom, !edits.is_empty()));
    source.edited(all.into_iter().flat_map(|(_, edits)| edits))
}

pub fn wrap_void_main(source: &Source) -> Vec<Edit> {
    let words = Vec::from_iter(source.words());
    let Some([_, (name, _)]) =
        words.array_windows().find(|[(_, a), (_, b)]| (*a, *b) == ("void", "main"))
    else {
        return Vec::new();
    };
    let parameters = source.text()[name.end..].trim_start_matches([' ', '\t', '(']);
    let arguments = if parameters.starts_with("int") { "argc, argv" } else { "" };
    let main =
        format!("\nint main(int argc, char **argv) {{ void_main({arguments}); return 0; }}\n");
    vec![Edit::replace(name.clone(), "void_main"), Edit::insert(source.text().len(), main)]
}

/// On Windows a pause prints "Press any key", into the answer.
fn without_pauses(source: &Source) -> Vec<Edit> {
    let pauses = source.nodes_of("call_expression").filter(|&call| {
        let command = source.field(call, "arguments").trim_start_matches(['(', ' ', '"']);
        matches!(source.field(call, "function"), "system" | "std::system")
            && command.to_ascii_lowercase().starts_with("pause")
    });
    let nothing = |call: Node| {
        let stands_alone =
            call.parent().is_some_and(|parent| parent.kind() == "expression_statement");
        source.replace_in_place(call.byte_range(), if stands_alone { "(void)0" } else { "0" })
    };
    pauses.map(nothing).collect()
}
