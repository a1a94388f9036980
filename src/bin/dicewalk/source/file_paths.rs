//! What a source's strings say about the files that it opens.

use std::ops::Range;

use tree_sitter::Node;

use super::parsed::words_in;
use super::syntax::{ancestors, is_import, is_string};
use super::{Edit, Quirk, Source};
use crate::process::STDIN_FILE;

const DATA_EXTENSIONS: [&str; 4] = [".txt", ".in", ".inp", ".dat"];

/// Each file that the program names, as [`Quirk::ReadsFile`], [`Quirk::ReadsFileElsewhere`] or
/// [`Quirk::WritesFile`], with the string that names it.
pub fn named_files(source: &Source) -> Vec<(Quirk, Node<'_>)> {
    let language = source.language;
    let opens_something = source.words().any(|(_, word)| language.file_openers.contains(&word));
    let targets = source.output_targets();
    let written = Vec::from_iter(targets.iter().flat_map(|&target| source.strings_behind(target)));
    let mut files = Vec::new();
    for string in source.nodes().filter(|&node| is_string(node)) {
        let path = path_in(source, string);
        let is_data = DATA_EXTENSIONS.iter().any(|end| path.to_lowercase().ends_with(end));
        let is_opened = is_first_argument(string)
            && string.parent().is_some_and(|list| calls(source, list, language.file_openers));
        // Python's `path.open("r")` has its mode where the path would be.
        let is_path = !matches!(&*path, "" | "r" | "rt" | "rb")
            && !path.starts_with("/dev/")
            && !path.contains('\n');
        let is_named = is_opened
            || is_data && (opens_something || !targets.is_empty())
            || targets.contains(&string);
        if !is_path || !is_named {
            continue;
        }
        let file = if written.contains(&string) {
            Quirk::WritesFile(path)
        } else if stays_inside(&path) {
            Quirk::ReadsFile(path)
        } else {
            Quirk::ReadsFileElsewhere(path)
        };
        files.push((file, string));
    }
    files
}

impl Source {
    /// What no fix may edit: the paths of files with the calls that open them, and imports.
    pub fn untouchable(&self) -> Vec<Range<usize>> {
        let language = self.language;
        let names = [language.file_openers, language.file_writers, language.openers_with_a_mode];
        let opens = |&list: &Node| names.iter().any(|names| calls(self, list, names));
        let is_an_import = |node: &Node| {
            is_import(*node)
                || node.kind() == "call_expression" && self.field(*node, "function") == "require"
        };
        let paths = named_files(self).into_iter().map(|(_, string)| string);
        let others = self.nodes().filter(|node| opens(node) || is_an_import(node));
        paths.chain(others).map(|node| node.byte_range()).collect()
    }
}

/// Edits that make a program choose the file that it would on a judge, as in `linux ? "/dev/stdin"
/// : "../input.txt"`. They keep every line's number.
pub fn as_on_a_judge(source: &Source) -> Vec<Edit> {
    let devices = source.text().match_indices("/dev/stdin").filter(|_| cfg!(windows));
    let mut edits =
        Vec::from_iter(devices.map(|(at, path)| Edit::replace(at..at + path.len(), STDIN_FILE)));
    if !named_files(source).is_empty() {
        edits.extend(source.nodes().filter_map(|node| {
            let answer = (source.language.on_linux)(source, node)?;
            Some(source.replace_in_place(node.byte_range(), answer))
        }));
    }
    edits
}

/// What stands between a string's quotes.
pub(super) fn unquoted(string: &str) -> &str {
    string.trim_start_matches(char::is_alphabetic).trim_matches(['"', '\'', '`'])
}

fn path_in(source: &Source, string: Node) -> String {
    let path = unquoted(source.text_of(string)).replace(r"\\", r"\");
    if let Some(beside_script) = path.strip_prefix("${__dirname}/") {
        return beside_script.into();
    }
    let joined_to = string.prev_sibling().filter(|operator| operator.kind() == "+");
    let folder = joined_to.and_then(|plus| plus.prev_sibling()).map(|left| source.text_of(left));
    let is_beside_script =
        |folder| matches!(words_in(folder).next_back(), Some("__dirname" | "__file__"));
    if folder.is_some_and(is_beside_script) { path.trim_start_matches('/').into() } else { path }
}

/// The second argument counts too if it follows the `&file` of `fopen_s`.
fn is_first_argument(string: Node) -> bool {
    string.prev_named_sibling().is_none_or(|before| before.kind() == "pointer_expression")
}

/// Whether `list` holds the arguments of one of `names`, as in `open(…)`, `Paths.get(…)` and
/// `ifstream file(…)`.
pub(super) fn calls(source: &Source, list: Node, names: &[&str]) -> bool {
    // C++ parses `ofstream file(path);` as the declaration of a function.
    if !matches!(list.kind(), "argument_list" | "arguments" | "parameter_list") {
        return false;
    }
    let is_a_declarator =
        |node: &Node| matches!(node.kind(), "init_declarator" | "function_declarator");
    let Some(call) = ancestors(list).find(|outer| !is_a_declarator(outer)) else { return false };
    if list.kind() == "parameter_list" && call.kind() != "declaration" {
        return false;
    }
    // In `ofstream a("a"), b("b")` the type is far from the second list.
    let callee = match call.kind() {
        "declaration" => source.field(call, "type"),
        _ => &source.text()[call.start_byte()..list.start_byte()],
    };
    let mut words = words_in(callee).rev();
    let name = match words.next() {
        Some("get" | "of") => words.next(),
        last => last,
    };
    name.is_some_and(|name| names.contains(&name))
}

/// Whether `path` names a file below the working folder, on any system.
pub fn stays_inside(path: &str) -> bool {
    let parts: Vec<_> = path.split(['/', '\\']).collect();
    let odd = |part: &&str| part.contains([':', '\0']) || part.trim_end() == "..";
    !matches!(parts[0], "" | "~")
        && !matches!(parts[parts.len() - 1], "" | ".")
        && !parts.iter().any(odd)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(name: &str, text: &str) -> Vec<Quirk> {
        let source = Source::new(name.as_ref(), text).unwrap();
        named_files(&source).into_iter().map(|(quirk, _)| quirk).collect()
    }

    #[test]
    fn the_usual_ways_to_read_a_local_file_are_found() {
        for (name, text, path) in [
            ("a.py", "sys.stdin = open('a/in', 'r')", "a/in"),
            ("a.py", "NAME = 'a/in.txt'\nsys.stdin = open(NAME)", "a/in.txt"),
            ("a.cpp", r#"int main() { freopen("a/in", "r", stdin); }"#, "a/in"),
            ("a.cpp", r#"int main() { std::ifstream fin("a/in"); }"#, "a/in"),
            (
                "a.cpp",
                r#"int main() { ifstream fin; fin.open("a/in", ios_base::in | ios::binary); }"#,
                "a/in",
            ),
            ("a.cpp", r#"int main() { fstream fin; fin.open("a/in"); }"#, "a/in"),
            ("a.py", "sys.stdin = open('a/in', 'r+')", "a/in"),
            ("a.py", "sys.stdin = Path('a/in').open('r')", "a/in"),
            ("a.cpp", r#"int main() { fopen_s(&file, "a/in", "r"); }"#, "a/in"),
            ("A.java", r#"class A { Object a = new FileInputStream("a/in"); }"#, "a/in"),
            ("A.java", r#"class A { Object a = Paths.get("a/in"); }"#, "a/in"),
            ("a.js", "fs.readFileSync(__dirname + '/a/in.txt').split('\\n')", "a/in.txt"),
            ("a.js", "fs.readFileSync(`${__dirname}/in.txt`)", "in.txt"),
            ("a.rs", r#"fn main() { File::open("a/in"); }"#, "a/in"),
        ] {
            assert_eq!(files(name, text), [Quirk::ReadsFile(path.into())], "{text}");
        }
    }

    #[test]
    fn a_read_that_a_judge_never_reaches_is_not_found() {
        assert_eq!(files("a.py", "# sys.stdin = open('in.txt')"), []);
        let guarded = "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n";
        assert_eq!(files("a.cpp", &format!("int main() {{\n{guarded}}}")), []);
    }

    #[test]
    fn a_path_that_leaves_the_folder_is_never_supplied() {
        for path in ["../in.txt", "a/../../in.txt", "/home/in.txt", r"C:\in.txt", r"..\in.txt"] {
            let found = files("a.py", &format!("open(r'{path}')"));
            assert_eq!(found, [Quirk::ReadsFileElsewhere(path.into())]);
        }
    }

    #[test]
    fn a_file_opened_for_writing_is_not_an_input() {
        for (name, text) in [
            ("a.c", r#"int main() { freopen("out.txt", "w", stdout); }"#),
            ("a.py", "open('out.txt', mode='a')"),
            ("a.py", "LOG = 'out.txt'\nopen(LOG, 'w')"),
            ("a.c", r#"int main() { char *log = "out.txt"; fopen(log, "w"); }"#),
            ("a.js", "const log = 'out.txt'; fs.appendFileSync(log, 1)"),
            (
                "A.java",
                r#"class A { File f = new File("out.txt"); Object a = new FileWriter(f); }"#,
            ),
            ("A.java", r#"class A { Object a = new PrintStream(new File("out.txt")); }"#),
        ] {
            assert_eq!(files(name, text), [Quirk::WritesFile("out.txt".into())], "{text}");
        }
    }
}
