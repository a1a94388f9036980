//! The page for a check that could not be done.

use html_escape::encode_safe;

use crate::show::failure::Failure;
use crate::show::page::MAKERS_MARK;
use crate::show::text::Locale;

pub fn unjudged_page(why: &Failure, locale: Locale) -> String {
    let (lang, title, why) = (locale.code(), locale.not_judged(), locale.failure(why));
    format!(
        "<!doctype html>\n<html lang=\"{lang}\">\n<meta charset=\"utf-8\">\n{MAKERS_MARK}\n\
         <title>{title}</title>\n<h1>{title}</h1>\n<pre>{}</pre>\n</html>\n",
        encode_safe(&why)
    )
}
