//! What `doctor` says of each language.

use super::terminal::{BAD, COLUMNS, GOOD, escape, pad, paint};
use super::text::Locale;
use crate::source::{Discovery, Language};

const NAME_COLUMNS: usize = 12;

pub fn describe(language: &Language, search: &Discovery, locale: Locale) -> String {
    let mut lines = match &search.found {
        Some(found) => {
            let runtime = (!found.runtime.is_empty()).then(|| found.runtime.join(" ".as_ref()));
            let commands = [found.words.join(" ".as_ref())].into_iter().chain(runtime);
            let mut lines = vec![paint(GOOD, escape(&found.version))];
            lines.extend(commands.map(|command| escape(command.as_encoded_bytes())));
            lines
        }
        None => vec![paint(BAD, locale.no_toolchain_found())],
    };
    lines.extend(search.passed_over.iter().map(|toolchain| locale.passed_over(toolchain)));
    if search.found.is_none() {
        let help = locale.how_to_get(language.tool);
        lines.extend(textwrap::wrap(&help, COLUMNS - NAME_COLUMNS).into_iter().map(String::from));
    }
    let names = std::iter::once(language.name).chain(std::iter::repeat(""));
    names.zip(lines).map(|(name, line)| format!("{}{line}\n", pad(name, NAME_COLUMNS))).collect()
}
