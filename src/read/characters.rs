//! Decodes one character at a time, and says what it means in a case.

use encoding_rs::EUC_KR;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Digit(u8),
    Separator,
    LineEnd,
    /// Has no width, so it is read as the user sees it: as nothing.
    Invisible,
    Other,
}

#[inline]
pub(super) fn classify(character: char) -> Class {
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

/// How many bytes [`decode`] must see when the first is `lead`.
pub(super) fn bytes_needed(lead: u8) -> usize {
    (lead.leading_ones() as usize).clamp(2, 4)
}

/// The first character of `bytes` and its length. What is not UTF-8 is tried as CP949, which
/// Korean Windows saves, and then as Latin-1, whose no-break space is a single byte.
pub(super) fn decode(bytes: &[u8]) -> Option<(char, usize)> {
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

/// The characters of `bytes`, up to the end of the line.
pub(super) fn line_of(mut bytes: &[u8]) -> Vec<char> {
    let mut line = Vec::new();
    while let Some((character, length)) = decode(bytes)
        && classify(character) != Class::LineEnd
    {
        line.push(character);
        bytes = &bytes[length..];
    }
    line
}
