//! The problem's statement, and its forms: for the terminal, the page and the exports.

use dicewalk::Case;

use super::terminal::{indent, wrap};
use super::text::Locale;
use crate::cases::answer_text;
use crate::cases::replay::Replay;

/// It has a wall, both kinds of copy, x unlike y, and a value that comes to the top.
const EXAMPLE: &str = "2 4 1 0 6\n0 0 3 0\n0 7 0 0\n4 1 1 1 2 2\n";

pub struct Statement {
    title: String,
    parts: Vec<Part>,
}

/// No part has a character that LaTeX or HTML would take for markup.
enum Part {
    Heading(String),
    Paragraph(String),
    Steps(Vec<String>),
    Numbers(String),
}

impl Statement {
    pub fn new(locale: Locale) -> Self {
        let example: Case = EXAMPLE.parse().expect("the example is a case");
        let parts = vec![
            Part::Paragraph(locale.problem_setting()),
            Part::Paragraph(locale.problem_commands()),
            Part::Steps(vec![locale.problem_roll(), locale.problem_copy(), locale.problem_print()]),
            Part::Heading(locale.input_heading()),
            Part::Paragraph(locale.problem_input()),
            Part::Heading(locale.output_heading()),
            Part::Paragraph(locale.problem_output()),
            Part::Heading(locale.limits_heading()),
            Part::Paragraph(locale.problem_limits()),
            Part::Heading(locale.example_heading()),
            Part::Numbers(example.to_string()),
            Part::Paragraph(locale.example_prints()),
            Part::Numbers(answer_text(&example.answer())),
            Part::Paragraph(locale.starts_at(example.start().row, example.start().col)),
            Part::Steps(Replay::new(&example).map(|frame| locale.step_in_words(&frame)).collect()),
        ];
        Self { title: locale.problem_title(), parts }
    }

    pub fn as_text(&self) -> String {
        let part = |part: &Part| match part {
            Part::Heading(text) => format!("## {text}\n"),
            Part::Paragraph(text) => wrap(text),
            Part::Steps(all) => {
                (1..).zip(all).map(|(number, text)| wrap(&format!("{number}. {text}"))).collect()
            }
            Part::Numbers(lines) => indent(lines),
        };
        self.joined(format!("# {}\n", self.title), part)
    }

    pub fn as_html(&self) -> String {
        let part = |part: &Part| match part {
            Part::Heading(text) => format!("<h3>{text}</h3>"),
            Part::Paragraph(text) => format!("<p>{text}</p>"),
            Part::Steps(all) => format!("<ol><li>{}</li></ol>", all.join("</li><li>")),
            Part::Numbers(lines) => format!("<pre>{lines}</pre>"),
        };
        self.joined(format!("<h2>{}</h2>", self.title), part)
    }

    pub fn as_latex(&self) -> String {
        let part = |part: &Part| match part {
            Part::Heading(text) => format!("\\section*{{{text}}}\n"),
            Part::Paragraph(text) => format!("{text}\n"),
            Part::Steps(all) => {
                format!(
                    "\\begin{{enumerate}}\n\\item {}\n\\end{{enumerate}}\n",
                    all.join("\n\\item ")
                )
            }
            Part::Numbers(lines) => format!("\\begin{{verbatim}}\n{lines}\\end{{verbatim}}\n"),
        };
        self.joined(format!("\\problemname{{{}}}\n", self.title), part)
    }

    fn joined(&self, title: String, part: impl Fn(&Part) -> String) -> String {
        Vec::from_iter([title].into_iter().chain(self.parts.iter().map(part))).join("\n")
    }
}

/// Each file's path in an ICPC package, and its text. DOMjudge reads the HTML.
pub fn icpc_files() -> [(String, String); 3] {
    let [en, ko] = [Locale::En, Locale::Ko].map(Statement::new);
    let head = format!("<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>", en.title);
    [
        ("problem_statement/problem.en.tex".into(), en.as_latex()),
        ("problem_statement/problem.ko.tex".into(), ko.as_latex()),
        ("problem.html".into(), [head, ko.as_html(), en.as_html()].join("\n")),
    ]
}

#[test]
fn no_text_can_be_taken_for_markup() {
    for locale in [Locale::En, Locale::Ko] {
        let text = Statement::new(locale).as_text().replace("## ", "").replacen("# ", "", 1);
        assert_eq!(text.find(|c| "<>&\\{}$%#_^~".contains(c)), None);
    }
}
