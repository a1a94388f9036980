//! Programs that only read the input, with slots for their comments.

use crate::source::Language;

pub struct Starters {
    pub for_the_dice: &'static str,
    pub for_any_problem: &'static str,
}

macro_rules! starters {
    ($extension:literal) => {
        Starters {
            for_the_dice: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/examples/starters/starter.",
                $extension
            )),
            for_any_problem: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/examples/starters/any/starter.",
                $extension
            )),
        }
    };
}

pub fn of(language: &Language) -> Option<Starters> {
    Some(match language.name {
        "C" => starters!("c"),
        "C++" => starters!("cpp"),
        "Java" => starters!("java"),
        "Python" => starters!("py"),
        "JavaScript" => starters!("js"),
        "Rust" => starters!("rs"),
        _ => return None,
    })
}
