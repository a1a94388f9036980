//! The one place where bytes become text, and the one list of what each character means.
//!
//! The `dicewalk` command shares this with the reader. It is no part of the library's API.

use std::io::{self, Cursor, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// What a character means in a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Digit(u8),
    Separator,
    LineEnd,
    /// The character has no width, so it is skipped, as the user cannot see it.
    Invisible,
    Other,
}

#[inline]
pub fn classify(character: char) -> Class {
    match character {
        '0'..='9' => Class::Digit(character as u8 - b'0'),
        ' ' | ',' | ';' => Class::Separator,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\x0B' | '\x0C' => Class::LineEnd,
        '０'..='９' => Class::Digit((character as u32 - '０' as u32) as u8),
        // Full-width punctuation, the Hangul filler, and the Ctrl-Z that ends a DOS file.
        '，' | '；' | '、' | '\u{3164}' | '\x1A' => Class::Separator,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => Class::Invisible,
        '\u{2060}'..='\u{2069}' | '\u{FEFF}' => Class::Invisible,
        _ if character.is_whitespace() => Class::Separator,
        _ => Class::Other,
    }
}

pub fn is_invisible(character: char) -> bool {
    classify(character) == Class::Invisible
}

/// Detects UTF-16 by its byte order mark, or by the zero byte of an ASCII first character.
pub fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Decodes a whole case or answer as the reader would, without its byte order mark.
#[cfg(feature = "cli")]
pub fn decode_case(bytes: &[u8]) -> String {
    let transcoded = utf16(bytes).map(|encoding| encoding.decode(bytes).0);
    let bytes = transcoded.as_ref().map_or(bytes, |text| text.as_bytes());
    characters(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)).collect()
}

/// Decodes a source file, without its byte order mark. A tenth of CP949's syllables are also valid
/// UTF-8, so the encoding is guessed from the whole file, to keep Korean text intact.
#[cfg(feature = "cli")]
pub fn decode_source(bytes: &[u8]) -> (String, &'static Encoding) {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    let encoding = utf16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"kr"), Utf8Detection::Allow)
    });
    let (text, encoding, _) = encoding.decode(bytes);
    (text.into_owned(), encoding)
}

/// Turns UTF-16 input into UTF-8. A stream cannot be read ahead to guess any other encoding, so
/// other bytes pass through to [`first_character`].
pub(crate) fn transcoded<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut first = Vec::new();
    if input.by_ref().take(2).read_to_end(&mut first)? == 0 {
        // A terminal would wait for more if it were read again after Ctrl-D.
        return Ok(Box::new(io::empty()));
    }
    let (encoding, input) = (utf16(&first), Cursor::new(first).chain(input));
    Ok(match encoding {
        None => Box::new(input),
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(input)),
    })
}

/// How many bytes [`first_character`] must see when the first is `lead`.
pub(crate) fn bytes_needed(lead: u8) -> usize {
    (lead.leading_ones() as usize).clamp(2, 4)
}

/// Returns the first character of `bytes` and its length. Invalid UTF-8 is tried as CP949, which
/// Korean Windows saves, and then as Latin-1, whose no-break space is a single byte.
pub(crate) fn first_character(bytes: &[u8]) -> Option<(char, usize)> {
    let lead = *bytes.first()?;
    let head = &bytes[..bytes.len().min(bytes_needed(lead))];
    if let Some(character) = head.utf8_chunks().next()?.valid().chars().next() {
        return Some((character, character.len_utf8()));
    }
    let cp949 = head
        .get(..2)
        .and_then(|pair| EUC_KR.decode_without_bom_handling_and_without_replacement(pair))
        .and_then(|text| text.chars().next());
    Some(match cp949 {
        Some(character) if head[..2] != [0xA0, 0xA0] => (character, 2),
        _ if lead == 0xA0 => ('\u{A0}', 1),
        _ => (char::REPLACEMENT_CHARACTER, 1),
    })
}

fn characters(mut bytes: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (character, length) = first_character(bytes)?;
        bytes = &bytes[length..];
        Some(character)
    })
}

/// The characters of `bytes`, up to the end of the line.
pub(crate) fn line_of(bytes: &[u8]) -> Vec<char> {
    characters(bytes).take_while(|&character| classify(character) != Class::LineEnd).collect()
}
