//! Whether a program may touch anything outside its own folder.
//!
//! Nobody has reviewed what an edited copy does, so no copy of such a program is run. The check
//! reads only the source's text: it prevents accidents, and is not a sandbox.

use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

use super::file_paths::unquoted;
use super::parsed::words_in;
use super::syntax::{self, ancestors, is_string};
use super::{Place, Source};

/// In a copy, this file in the scratch folder takes the place of any that lies outside.
const STAND_IN_FILE: &str = "\"dicewalk-written\"";

impl Source {
    /// The first word or path through which the program may reach outside its folder.
    pub fn side_effect(&self) -> Option<Place> {
        let listed = self.language.side_effects.split_whitespace();
        let mut spans = Vec::from_iter(listed.filter_map(|entry| self.mention_of_all(entry)));
        spans.extend(self.targets_outside().map(|target| target.byte_range()));
        spans.extend(self.hidden_writers());
        if !self.write_targets().is_empty() {
            // After a change of folder, even a relative path may lead outside.
            spans.extend(
                ["chdir", "_chdir", "set_current_dir"]
                    .iter()
                    .filter_map(|word| self.mention_of(word)),
            );
        }
        spans.into_iter().min_by_key(|span| span.start).map(|span| self.place(span))
    }

    /// A copy whose writers all write in its own folder; `None` if that does not make it harmless.
    pub fn made_harmless(&self) -> Option<Self> {
        let redirected = |file: &Self| {
            let redirect = |target: Node| file.replace_in_place(target.byte_range(), STAND_IN_FILE);
            let edits = file.targets_outside().map(redirect);
            Some(file.edited(edits)).filter(|copy| copy.side_effect().is_none())
        };
        let helpers = self.helpers().iter().map(redirected).collect::<Option<_>>()?;
        Some(redirected(self)?.helped_by(helpers))
    }

    pub(super) fn targets_outside(&self) -> impl Iterator<Item = Node<'_>> {
        self.write_targets().into_iter().filter(|&target| !self.is_plainly_local(target))
    }

    /// Finds writers that are aliased or used in a macro, so that their targets cannot be seen.
    fn hidden_writers(&self) -> Vec<Range<usize>> {
        let language = self.language;
        let is_a_writer = |word| {
            language.file_writers.contains(&word) || language.openers_with_a_mode.contains(&word)
        };
        let mut mentions = Vec::from_iter(self.words().filter(|&(_, word)| is_a_writer(word)));
        // A graph search may well call its queue `open`.
        mentions.retain(|(span, word)| {
            let is_a_variable = *word == "open" && !self.values_given_to(word).is_empty();
            !is_a_variable
                && !self.node_at(span.clone()).is_some_and(|name| self.is_used_directly(name))
        });
        mentions.into_iter().map(|(span, _)| span).collect()
    }

    fn is_used_directly(&self, name: Node) -> bool {
        let is_a_part = |outer: &Node| {
            syntax::is_member(*outer)
                || matches!(
                    outer.kind(),
                    "qualified_identifier" | "scoped_identifier" | "scoped_type_identifier"
                )
        };
        let whole = ancestors(name).take_while(is_a_part).last().unwrap_or(name);
        let Some(user) = whole.parent() else { return false };
        match user.kind() {
            "import_declaration" | "using_declaration" | "preproc_include" => true,
            "object_pattern" | "superclass" => true,
            "type_definition" | "type_descriptor" => false,
            // Python's `path.open("w")` has its target before it, and not among its arguments.
            "call" if whole != name => {
                syntax::arguments_of(user).iter().all(|&mode| self.is_a_read_mode(mode))
                    || matches!(self.field(whole, "object"), "io" | "os" | "codecs")
            }
            // A constructor can open a member, as in `Log(path) : file(path)`.
            "field_declaration" if self.text_of(name).ends_with("fstream") => false,
            // A stream may be opened with braces, as in `ofstream file{path}`.
            "declaration" | "compound_literal_expression"
                if self.text_of(name).ends_with("fstream") =>
            {
                !self.text_of(user).contains('{')
            }
            _ => syntax::is_field(whole, &["function", "type"]),
        }
    }

    /// An entry `a&b` matches only if the program has both words. Returns the place of the last.
    fn mention_of_all(&self, entry: &str) -> Option<Range<usize>> {
        entry.split('&').map(|wanted| self.mention_of(wanted)).try_fold(0..0, |_, span| span)
    }

    /// In `wanted`, `'a` is a string such as a module's name, `a(` is a call with one argument,
    /// `a.b` is two words in a row, and anything else is one word of the code.
    fn mention_of(&self, wanted: &str) -> Option<Range<usize>> {
        if let Some(module) = wanted.strip_prefix('\'') {
            let mut strings = self.nodes().filter(|&node| is_string(node));
            let names = |text| unquoted(text).trim_start_matches("node:") == module;
            return strings.find(|&node| names(self.text_of(node))).map(|node| node.byte_range());
        }
        if let Some(function) = wanted.strip_suffix('(') {
            let is_it = |&call: &Node| {
                let callee = self.field(call, "function");
                words_in(callee).filter(|&word| word != "std").eq([function])
                    && syntax::arguments_of(call).len() == 1
            };
            return self.nodes().find(is_it).map(|call| call.byte_range());
        }
        if let Some((first, second)) = wanted.split_once('.') {
            let mut pairs = self.words().tuple_windows();
            return pairs
                .find(|((_, a), (_, b))| (*a, *b) == (first, second))
                .map(|(_, (span, _))| span);
        }
        // Half of all Visual Studio programs pause or clear the screen.
        let is_for_the_console = |end: usize| {
            let rest = self.text()[end..].trim_start_matches([' ', '(']).to_ascii_lowercase();
            rest.starts_with("\"pause\"") || rest.starts_with("\"cls\"")
        };
        let mut words = self.words();
        words
            .find(|(span, word)| *word == wanted && !is_for_the_console(span.end))
            .map(|(span, _)| span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `code` is the body of a `main`, where the language needs one.
    fn source(extension: &str, code: &str) -> Source {
        let text = match extension {
            "cpp" => format!("#include <fstream>\nint main() {{\n{code}\n}}"),
            "java" => format!("import java.io.PrintWriter;\nclass A {{ void f() {{ {code} }} }}"),
            "rs" => format!("fn main() {{ {code} }}"),
            _ => code.into(),
        };
        Source::new(format!("a.{extension}").as_ref(), &text).unwrap()
    }

    #[test]
    fn what_may_reach_outside_is_found_however_it_is_spelt() {
        for (extension, code, marked) in [
            ("py", "import os\nos.remove('a')", "remove"),
            ("py", "import subprocess", "subprocess"),
            ("py", "import os\nos.chdir(a)\nopen('log', 'w')", "chdir"),
            ("py", "open('/home/log', 'w')", "'/home/log'"),
            ("py", "log = 'log'\nopen(log, 'a')", "log"),
            ("py", "open(mode='r+', file=a)", "a"),
            ("py", "open('/home/notes', mode)", "'/home/notes'"),
            ("py", "open(f'{home}/log', 'w')", "f'{home}/log'"),
            ("py", r"open('\x2ftmp', 'w')", r"'\x2ftmp'"),
            ("py", "open('a' + b, 'w')", "'a' + b"),
            ("py", "open(*both)", "*both"),
            ("py", "path.open('w')", "open"),
            ("py", "make = open", "open"),
            ("py", "from io import open as make", "open"),
            ("cpp", r#"system("rm a");"#, "system"),
            ("cpp", "remove(path);", "remove(path)"),
            ("cpp", r#"fopen_s(&file, path, "w");"#, "path"),
            ("cpp", r#"freopen("../out", "w", stdout);"#, r#""../out""#),
            ("cpp", r#"std::ofstream out("/log");"#, r#""/log""#),
            ("cpp", "ofstream out(path);", "path"),
            ("cpp", "ofstream out{path};", "ofstream"),
            ("cpp", "fstream out; out.open(path);", "path"),
            ("cpp", "typedef ofstream Out;", "ofstream"),
            ("cpp", "#define LOG fopen(path, mode)", "fopen"),
            ("java", "new File(a).delete();", "delete"),
            ("java", "new PrintWriter(new BufferedWriter(new FileWriter(path)));", "path"),
            ("java", r#"String log = "a"; new java.io.PrintWriter(log);"#, "log"),
            ("java", r#"new PrintStream(new File("a", b));"#, r#"new File("a", b)"#),
            ("java", "class B extends FileWriter { B() { super(path); } }", "path"),
            ("cpp", "struct Log { ofstream file; Log(char *path) : file(path) {} };", "ofstream"),
            ("py", "from logging.handlers import RotatingFileHandler", "handlers"),
            ("js", "require('node:child_process')", "'node:child_process'"),
            ("js", "fs.appendFileSync(log, 1)", "log"),
            ("js", "fs.openSync(log, 'w')", "log"),
            ("js", "const save = fs.writeFileSync", "writeFileSync"),
            ("rs", "File::create(path);", "path"),
        ] {
            let found = source(extension, code).side_effect().map(|place| place.marked);
            assert_eq!(found.as_deref(), Some(marked), "{code}");
        }
    }

    #[test]
    fn reading_printing_and_local_files_are_harmless() {
        for (extension, code) in [
            (
                "py",
                "a.remove(1)  # os\nopen('log', 'w')\nopen(path)\nopen(path, 'rb')\nopen(1, 'w')",
            ),
            ("py", "open = []\nprint(open)"),
            ("py", "import os\nos.chdir(here)\ninput().replace(a, b)\npath.open('r')"),
            ("java", "class B extends PrintWriter { B() { super(System.out); } }"),
            ("py", "open(path, encoding='utf8')"),
            (
                "cpp",
                r#"system("PAUSE"); list.remove(1); remove(a, b, 0); freopen(path, "r", stdin);"#,
            ),
            ("cpp", r#"ifstream in; ofstream out("out.txt"); in.open(path);"#),
            ("java", "text.delete(0, 1); PrintWriter out = new PrintWriter(System.out, true);"),
            (
                "java",
                "BufferedWriter w = new BufferedWriter(new OutputStreamWriter(System.out)); new PrintWriter(w);",
            ),
            (
                "java",
                r#"new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out))); new FileWriter(new File("a"));"#,
            ),
            (
                "js",
                "const {writeFileSync} = require('fs'); writeFileSync('/dev/stdout', 1); fs.readFileSync(0)",
            ),
        ] {
            assert_eq!(source(extension, code).side_effect(), None, "{code}");
        }
    }

    #[test]
    fn a_copy_writes_in_its_own_folder_or_is_not_made() {
        let copy = source("py", "open(log, 'w')").made_harmless().unwrap();
        assert_eq!(copy.text(), "open(\"dicewalk-written\", 'w')");
        assert!(source("py", "import shutil").made_harmless().is_none());
    }
}
