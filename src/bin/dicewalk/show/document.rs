//! The frame of a page that has no script.

use html_escape::encode_safe;

use super::text::Locale;

/// Near its start, it tells a page that may be written over.
pub const MAKERS_MARK: &str = r#"<meta name="generator" content="dicewalk">"#;

pub fn document(title: &str, style: &str, body: &str, locale: Locale) -> String {
    let (lang, title, common_style) =
        (locale.code(), encode_safe(title), include_str!("document.css"));
    format!(
        r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
{MAKERS_MARK}
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{common_style}{style}</style>
{body}</html>
"#
    )
}

/// A paragraph in which `code` is set as code.
pub fn prose(tag: &str, text: &str) -> String {
    let set = |(index, part)| {
        if index % 2 == 1 { element("code", part) } else { encode_safe(part).into() }
    };
    format!("<{tag}>{}</{tag}>", String::from_iter(text.split('`').enumerate().map(set)))
}

pub fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", encode_safe(text))
}
