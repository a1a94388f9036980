//! Whether a program may touch anything outside its own folder.
//!
//! An edited copy does what nobody has read, so none is run of a program that might. This goes by
//! words: it keeps an honest program from an accident, and is no sandbox.

use super::file_paths::{named_files, stays_inside, unquoted};
use super::parsed::is_string;
use super::{Place, Quirk, Source};

impl Source {
    /// The first word or path that might.
    pub fn reaches_out(&self) -> Option<Place> {
        let listed = self.language.mending?.phrasebook.reaching_out.split_whitespace();
        // `a&b` is a danger only if the program has both words.
        let found = |entry: &str| {
            let mut spans = entry.split('&').map(|wanted| self.mention_of(wanted));
            spans.try_fold(0..0, |_, span| span)
        };
        let written_elsewhere = named_files(self).into_iter().filter_map(|(quirk, string)| {
            matches!(quirk, Quirk::WritesFile(path) if !stays_inside(&path))
                .then(|| string.byte_range())
        });
        let spans = listed.filter_map(found).chain(written_elsewhere);
        spans.min_by_key(|span| span.start).map(|span| self.place(span))
    }

    /// As a word of the code, or as a module's name in a string.
    fn mention_of(&self, wanted: &str) -> Option<std::ops::Range<usize>> {
        if let Some(module) = wanted.strip_prefix('\'') {
            let mut strings = self.nodes().filter(|&node| is_string(node));
            let names = |text| unquoted(text).trim_start_matches("node:") == module;
            return strings.find(|&node| names(self.text_of(node))).map(|node| node.byte_range());
        }
        // Half of all Visual Studio programs end so.
        let is_a_pause = |end: usize| {
            let rest = self.text()[end..].trim_start_matches([' ', '(']).to_ascii_lowercase();
            rest.starts_with("\"pause\"")
        };
        let mut words = self.words();
        words.find(|(span, word)| *word == wanted && !is_a_pause(span.end)).map(|(span, _)| span)
    }
}

#[test]
fn deleting_starting_and_connecting_are_found_but_not_their_lookalikes() {
    for (name, text, marked) in [
        ("a.py", "import os\nos.remove('a')", Some("remove")),
        ("a.py", "import subprocess", Some("subprocess")),
        ("a.py", "open('/home/log', 'w')", Some("'/home/log'")),
        ("a.py", "a.remove(1)  # os\nopen('log', 'w')", None),
        ("a.cpp", r#"int main() { system("rm a"); }"#, Some("system")),
        ("a.cpp", r#"int main() { system("PAUSE"); }"#, None),
        ("A.java", "class A { void f() { new File(a).delete(); } }", Some("delete")),
        ("A.java", "class A { void f() { text.delete(0, 1); } }", None),
        ("a.js", "require('node:child_process')", Some("'node:child_process'")),
        ("a.js", "require('fs').readFileSync(0)", None),
    ] {
        let found = Source::new(name.as_ref(), text).unwrap().reaches_out();
        assert_eq!(found.map(|place| place.marked).as_deref(), marked, "{text}");
    }
}
