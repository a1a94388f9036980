//! Programs that only read the input, with slots for their comments.

use crate::source::Language;

macro_rules! starter {
    ($extension:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/starters/starter.", $extension))
    };
}

pub fn starter(language: &Language) -> Option<&'static str> {
    Some(match language.name {
        "C" => starter!("c"),
        "C++" => starter!("cpp"),
        "Java" => starter!("java"),
        "Python" => starter!("py"),
        "JavaScript" => starter!("js"),
        "Rust" => starter!("rs"),
        _ => return None,
    })
}
