//! The frame of a page that has no script, and the signature that every page gets.

use html_escape::encode_safe;
use sha2::{Digest, Sha256};

use super::code_spans::{self, Span};
use super::text::Locale;

/// Every page has this near its start.
pub const GENERATOR_TAG: &str = r#"<meta name="generator" content="dicewalk">"#;
/// The mark is within this many bytes of a page's start.
pub const HEAD_BYTES: usize = 512;
const BEFORE_THE_CHECKSUM: &str = r#"<meta name="checksum" content=""#;
const AFTER_THE_CHECKSUM: &str = r#"">"#;

/// What a file's text shows of who wrote it.
#[derive(Clone, Copy, PartialEq)]
pub enum Signature {
    Foreign,
    /// It is ours, but has no checksum to show whether it was edited.
    Missing,
    Intact,
    /// It is ours, and has been edited.
    Broken,
}

/// The page, with a checksum of itself after the maker's mark.
pub fn signed(page: &str) -> String {
    let tag = format!("{BEFORE_THE_CHECKSUM}{}{AFTER_THE_CHECKSUM}", checksum(page));
    page.replacen(GENERATOR_TAG, &format!("{GENERATOR_TAG}{tag}"), 1)
}

pub fn signature_of(page: &str) -> Signature {
    let head = &page[..page.floor_char_boundary(HEAD_BYTES)];
    if !head.contains(GENERATOR_TAG) {
        return Signature::Foreign;
    }
    let Some((before, rest)) = page.split_once(BEFORE_THE_CHECKSUM) else {
        return Signature::Missing;
    };
    match rest.split_once(AFTER_THE_CHECKSUM) {
        Some((stated, after)) if stated == checksum(&[before, after].concat()) => Signature::Intact,
        _ => Signature::Broken,
    }
}

/// Git on Windows changes line ends, and that is no edit.
fn checksum(page: &str) -> String {
    hex::encode(&Sha256::digest(page.replace('\r', ""))[..8])
}

pub fn document(title: &str, style: &str, body: &str, locale: Locale) -> String {
    let (lang, title, common_style) =
        (locale.code(), encode_safe(title), include_str!("document.css"));
    format!(
        r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
{GENERATOR_TAG}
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
    let set = |span| match span {
        Span::Text(text) => encode_safe(text).into(),
        Span::Code { code, .. } => element("code", code),
    };
    format!("<{tag}>{}</{tag}>", String::from_iter(code_spans::split(text).into_iter().map(set)))
}

pub fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", encode_safe(text))
}
