//! A source file's bytes, as they were saved.
//!
//! A file may mix encodings, and then decoding loses some of it. So an edited copy is not encoded
//! afresh: the characters that changed are spliced into the bytes that were there.

use dicewalk::text::{decode_source, is_invisible};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// What the parser is given for a character: a space for a no-break space, and nothing for an
/// invisible one.
pub fn cleaned(character: char) -> Option<char> {
    if character.is_whitespace() && !character.is_ascii() {
        return Some(' ');
    }
    (!is_invisible(character)).then_some(character)
}

/// The `saved` file, with the fewest bytes changed that make it decode to `text`.
pub fn with_text(saved: &[u8], text: &str) -> Vec<u8> {
    let (_, encoding) = decode_source(saved);
    let (old, mut starts): (Vec<char>, Vec<usize>) =
        characters(saved, encoding).into_iter().unzip();
    starts.push(saved.len());
    let new = Vec::from_iter(text.chars());

    let mut bytes = saved[..starts[0]].to_vec();
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, was, is) = change.as_tag_tuple();
        if tag == DiffTag::Equal {
            bytes.extend(&saved[starts[was.start]..starts[was.end]]);
        } else {
            bytes.extend(encode(&String::from_iter(&new[is]), encoding));
        }
    }
    bytes
}

/// Each character of the cleaned text, with the byte at which it starts.
fn characters(saved: &[u8], encoding: &'static Encoding) -> Vec<(char, usize)> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut all, mut start) = (Vec::new(), 0);
    for (at, &byte) in saved.iter().enumerate() {
        let mut decoded = String::with_capacity(16);
        let _ = decoder.decode_to_string(&[byte], &mut decoded, at + 1 == saved.len());
        for (index, character) in decoded.chars().enumerate() {
            // The decoder reports an invalid sequence only at the character after it.
            let own_start = if index == 0 { start } else { at };
            all.extend(cleaned(character).map(|clean| (clean, own_start)));
        }
        match decoded.chars().next_back() {
            None => {}
            Some(char::REPLACEMENT_CHARACTER) if start < at && !byte.is_ascii() => start = at,
            Some(_) => start = at + 1,
        }
    }
    all
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // encoding_rs writes no UTF-16.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

#[test]
fn every_byte_outside_an_edit_is_kept() {
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    type Form<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let forms: [Form; 6] = [
        &|code| {
            [&cp949("// 주사위 굴리기\r\n"), "// 깊이 수\n".as_bytes(), code.as_bytes()].concat()
        },
        &|code| ["\u{FEFF}// 깊이\n".as_bytes(), code.as_bytes(), &cp949(" // 주사위")].concat(),
        &|code| [b"\xEF\xBB\xBF/* \xE3\x81 */", code.as_bytes(), b"\xFF\xE3"].concat(),
        &|code| format!("int\u{A0}b;\u{200B}\n{code}").into(),
        &|code| encode(&format!("\u{FEFF}// 주사위 🎲\n{code}"), UTF_16LE),
        &|code| cp949(&format!("// 주사위 굴리기, 바닥면\n{}", code.replace('a', "바닥"))),
    ];
    for form in forms {
        let [before, after] = ["a = 1;", "a = a + 2;\nreturn;"].map(form);
        let text = String::from_iter(decode_source(&after).0.chars().filter_map(cleaned));
        assert_eq!(with_text(&before, &text), after, "{text}");
    }
}
