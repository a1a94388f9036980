//! The page for a check that could not be done.

use crate::show::document::{document, element};
use crate::show::failure::Failure;
use crate::show::text::Locale;

pub fn unjudged_page(why: &Failure, locale: Locale) -> String {
    let title = locale.not_judged();
    document(&title, "", &(element("h1", &title) + &element("pre", &locale.failure(why))), locale)
}
