//! The page: its HTML, CSS and JavaScript in one file, with the case and the library's tables.

use dicewalk::{Case, Direction, Face, Orientation};
use regex_lite::Regex;
use serde_json::{Value, json};

use super::{direction_id, face_id, sources};
use crate::failure::Failure;
use crate::text::Locale;

/// The page replays from the start on every jump, and the whole case must fit in a link.
pub const MOST_CELLS: usize = 40_000;
pub const MOST_COMMANDS: usize = 10_000;

const STYLES: [&str; 3] =
    [include_str!("page.css"), include_str!("die.css"), include_str!("finding.css")];

/// Each module comes after those that it imports.
const MODULES: [&str; 12] = [
    include_str!("data.js"),
    include_str!("dom.js"),
    include_str!("rules.js"),
    include_str!("format.js"),
    include_str!("board.js"),
    include_str!("net.js"),
    include_str!("finding.js"),
    include_str!("method.js"),
    include_str!("timeline.js"),
    include_str!("motion.js"),
    include_str!("playground.js"),
    include_str!("main.js"),
];

/// `finding` is what `check` found on this case, or null.
pub fn page(case: &Case, finding: Value, locale: Locale) -> Result<String, Failure> {
    let board = case.board();
    if board.cells().len() > MOST_CELLS || case.commands().len() > MOST_COMMANDS {
        return Err(Failure::TooLargeToView);
    }
    let direction = |direction: Direction| {
        let sources = sources(direction).map(|face| face as usize);
        json!({"id": direction_id(direction), "offset": direction.offset(), "sources": sources})
    };
    let data = json!({
        "lang": locale.id(),
        "words": {"en": Locale::En.page_words(), "ko": Locale::Ko.page_words()},
        "limits": {"cells": MOST_CELLS, "commands": MOST_COMMANDS},
        "faces": Face::ALL.map(face_id),
        "startLabels": Face::ALL.map(|face| Orientation::START.label(face)),
        "directions": Direction::ALL.map(direction),
        "finding": finding,
        "puzzle": {
            "rows": board.rows(),
            "cols": board.cols(),
            "row": case.start().row,
            "col": case.start().col,
            "cells": board.cells(),
            "commands": Value::from_iter(case.commands().iter().map(|command| command.code())),
        },
    });
    // The data goes in last, so that nothing in it is taken for a slot. With no `<` left in it,
    // it cannot end its element.
    Ok(include_str!("page.html")
        .replace("<!-- styles -->", &format!("<style>\n{}</style>", STYLES.concat()))
        .replace("<!-- script -->", &format!("<script type=\"module\">\n{}</script>", script()))
        .replace("\"data goes here\"", &data.to_string().replace('<', "\\u003c")))
}

/// The modules as one. They share a scope there, so their top-level names must differ.
fn script() -> String {
    let links = Regex::new(r"(?m)^import [^;]*;\n|^export ").expect("the pattern is a constant");
    links.replace_all(&MODULES.concat(), "").into_owned()
}
