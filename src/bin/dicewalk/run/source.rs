//! A clean UTF-8 copy of a source file, and what its text says about the files that it opens.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use regex_lite::Regex;

use super::{Language, MEGABYTE, Quirk, RunError};

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is a constant")
}

pub struct Source {
    pub language: Language,
    pub text: String,
    pub quirks: Vec<Quirk>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, RunError> {
        let unreadable = |error| RunError::Source(path.to_owned(), error);
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(unreadable)?;
        file.take(16 * MEGABYTE).read_to_end(&mut bytes).map_err(unreadable)?;
        let language =
            Language::of(path).ok_or_else(|| RunError::UnknownLanguage(path.to_owned()))?;
        Ok(Self::decode(language, &bytes))
    }

    fn decode(language: Language, bytes: &[u8]) -> Self {
        let text = dicewalk::text::decode_source(bytes);
        let mut source = Self { language, text, quirks: Vec::new() };
        let wide = |c| matches!(c, '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}');
        let hidden = dicewalk::text::is_invisible;
        if source.code().contains(|c| wide(c) || hidden(c)) {
            source.quirks.push(Quirk::PastedSpaces);
        }
        source.text = source.text.replace(wide, " ").replace(hidden, "");
        source
    }

    /// The byte ranges of the comments and literals, each with whether it is a one-line string.
    fn asides(&self) -> Vec<(Range<usize>, bool)> {
        let (comments, single_quoted) = match self.language {
            Language::Python => (r#"#.*|(?s:""".*?"""|'''.*?''')"#, r"'(?:\\.|[^'\\\n])*'"),
            Language::JavaScript => (r"//.*|(?s:/\*.*?\*/)", r"'(?:\\.|[^'\\\n])*'|`[^`]*`"),
            // The judge defines ONLINE_JUDGE, so what this guard hides never runs.
            _ => (
                r"//.*|(?s:/\*.*?\*/|#\s*ifndef\s+(?:ONLINE_JUDGE|BOJ)\b.*?#\s*e(?:ndif|lse))",
                r"'(?:\\.|[^'\\\n])'",
            ),
        };
        pattern(&format!(r#"{comments}|("(?:\\.|[^"\\\n])*"|{single_quoted})"#))
            .captures_iter(&self.text)
            .filter_map(|found| Some((found.get(0)?.range(), found.get(1).is_some())))
            .collect()
    }

    /// The text with comments and literals blanked out, byte for byte.
    pub fn code(&self) -> String {
        let mut code = self.text.clone();
        for (range, _) in self.asides() {
            code.replace_range(range.clone(), &" ".repeat(range.len()));
        }
        code
    }

    /// Replaces each match in the code, leaving comments and literals alone.
    pub fn replace(&mut self, regex: &str, with: &str) -> bool {
        let found: Vec<_> = pattern(regex).find_iter(&self.code()).map(|m| m.range()).collect();
        found.iter().rev().for_each(|range| self.text.replace_range(range.clone(), with));
        !found.is_empty()
    }

    /// The relative paths at which the program looks for its input. Each gets a [`Quirk`], as do
    /// paths that cannot be supplied.
    pub fn input_files(&mut self) -> Vec<String> {
        const OPENER: &str = r"(?:\b(?:open|fopen|fopen_s|freopen|freopen_s|readFileSync|createReadStream|read_to_string|File|FileReader|FileInputStream|Path|Paths\.get|Path\.of)|\bi?fstream(?:\s+\w+)?)\s*\(";
        let code = self.code();
        let opened = pattern(&format!(r"{OPENER}\s*(?:&\w+\s*,\s*)?[rR]?$"));
        let writer = pattern(
            r"(?:Writer|OutputStream|PrintStream|ofstream|writeFileSync|File::create)[^;\n]*$",
        );
        let write_mode = pattern(r#"^\s*,\s*(?:mode\s*=\s*)?["'][wa]"#);
        let data_file = pattern(r"(?i)\.(?:txt|in|inp|dat)$");
        let beside_script = pattern(r"(?:__dirname|__file__\)*)\s*\+\s*$");
        let opens_something = pattern(OPENER).is_match(&code);
        // `linux ? "/dev/stdin" : "input.txt"` is fine on a judge, so it needs no warning.
        let knows_stdin = self.text.contains("/dev/stdin") && code.contains("platform");

        let mut files = Vec::new();
        for (range, _) in self.asides().into_iter().filter(|(_, is_string)| *is_string) {
            let line_start = self.text[..range.start].rfind('\n').map_or(0, |end| end + 1);
            let before = &code[line_start..range.start];
            let mut name = self.text[range.start + 1..range.end - 1].replace(r"\\", r"\");
            if beside_script.is_match(before) {
                name = name.trim_start_matches('/').to_owned();
            }
            let names_a_file =
                opened.is_match(before) || opens_something && data_file.is_match(&name);
            if !names_a_file || name.is_empty() || name.starts_with("/dev/") {
                continue;
            }
            let quirk = if writer.is_match(before) || write_mode.is_match(&self.text[range.end..]) {
                Quirk::WritesFile(name)
            } else if stays_inside(&name) {
                files.push(name.clone());
                Quirk::ReadsFile(name)
            } else {
                Quirk::ReadsFileElsewhere(name)
            };
            if !knows_stdin && !self.quirks.contains(&quirk) {
                self.quirks.push(quirk);
            }
        }
        files
    }
}

/// Whether `path` names a file below the working folder, on any system.
fn stays_inside(path: &str) -> bool {
    let parts: Vec<_> = path.split(['/', '\\']).collect();
    let odd = |part: &&str| part.contains([':', '\0']) || part.trim_end() == "..";
    !matches!(parts[0], "" | "~")
        && !matches!(parts[parts.len() - 1], "" | ".")
        && !parts.iter().any(odd)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quirks(language: Language, text: &str) -> Vec<Quirk> {
        let mut source = Source::decode(language, text.as_bytes());
        source.input_files();
        source.quirks
    }

    #[test]
    fn the_usual_ways_to_read_a_local_file_are_found() {
        for (language, text) in [
            (Language::Python, "sys.stdin = open('a/in.txt', 'r')"),
            (Language::Python, "NAME = 'a/in.txt'\nsys.stdin = open(NAME)"),
            (Language::Cpp, r#"freopen("a/in.txt", "r", stdin);"#),
            (Language::Cpp, r#"ifstream fin("a/in.txt");"#),
            (Language::Java, r#"System.setIn(new FileInputStream("a/in.txt"));"#),
            (Language::JavaScript, "fs.readFileSync(__dirname + '/a/in.txt')"),
        ] {
            assert_eq!(quirks(language, text), [Quirk::ReadsFile("a/in.txt".into())], "{text}");
        }
    }

    #[test]
    fn a_read_that_a_judge_never_reaches_gets_no_warning() {
        for (language, text) in [
            (Language::Python, "# sys.stdin = open('in.txt')\u{A0}"),
            (Language::Cpp, "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif"),
            (Language::JavaScript, "readFileSync(process.platform ? '/dev/stdin' : 'in.txt')"),
        ] {
            assert_eq!(quirks(language, text), [], "{text}");
        }
    }

    #[test]
    fn a_path_that_leaves_the_folder_is_never_supplied() {
        for path in ["../in.txt", "a/../../in.txt", "/home/in.txt", r"C:\in.txt", r"..\in.txt"] {
            let mut source =
                Source::decode(Language::Python, format!("open(r'{path}')").as_bytes());
            assert_eq!(source.input_files(), Vec::<String>::new());
            assert_eq!(source.quirks, [Quirk::ReadsFileElsewhere(path.into())]);
        }
    }

    #[test]
    fn a_file_opened_for_writing_is_not_an_input() {
        let text = r#"freopen("out.txt", "w", stdout);"#;
        assert_eq!(quirks(Language::C, text), [Quirk::WritesFile("out.txt".into())]);
    }
}
