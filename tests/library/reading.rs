use std::io::{self, Read};

use dicewalk::{Case, Error, Problem};
use proptest::prelude::*;

use crate::support::{Trickle, case, lines, seeded, solved};

const CLEAN: &str = "2 3 0 1 5\n8 0 12\n4 5 0\n2 4 1 1 3\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// The same case as people save, paste and type it.
fn forms(clean: &str) -> Vec<Vec<u8>> {
    let wide = |c: char| c.to_digit(10).map_or(c, |d| char::from_u32(0xFF10 + d).unwrap());
    let full_width = clean.replace(' ', "\u{3000}").chars().map(wide).collect::<String>();
    let (above, commands) = clean.strip_suffix('\n').unwrap().rsplit_once('\n').unwrap();
    let mut texts = vec![
        clean.trim_end().to_owned(),
        clean.replace('\n', " "),
        format!("{above}\n{}", commands.replace(' ', "\n")),
        format!("{clean}\x1A"),
        format!("```\n{clean}```\n"),
        format!("예제\n~~~text\n{clean}~~~"),
        full_width.clone(),
    ];
    let ends = ["\r\n", "\r", "\u{2028}", "\n\n", " \n\t", ",,\n", "\u{200B}\n"];
    texts.extend(ends.map(|end| clean.replace('\n', end)));
    let gaps = ["\t", ", ", ";", "\u{A0}", "\u{202F}", "，", "\u{200B} \u{2060}"];
    texts.extend(gaps.map(|gap| clean.replace(' ', gap)));
    let titles = ["\u{FEFF}", "예제 입력 2\n", "14499 주사위\n\nN M x y K\n", "# 1 1 0 0 1\n"];
    texts.extend(titles.map(|title| format!("{title}{clean}")));

    let mut forms: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        forms.extend([utf16(clean, bytes), utf16(&format!("\u{FEFF}제목\r\n{clean}"), bytes)]);
    }
    forms.push(encoding_rs::EUC_KR.encode(&format!("예제 입력\n{full_width}")).0.into_owned());
    forms.push(clean.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect());
    forms
}

fn damaged_text() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), proptest::sample::select(&b"0159 \n\r,-."[..])];
    let edits = proptest::collection::vec((any::<prop::sample::Index>(), byte), 0..4);
    (case(), any::<prop::sample::Index>(), edits).prop_map(|(case, form, edits)| {
        let mut bytes = form.get(&forms(&case.to_string())).clone();
        edits.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn write_then_read_is_the_identity(case in case()) {
        prop_assert_eq!(case.to_string().parse::<Case>().unwrap(), case);
    }

    #[test]
    fn every_form_of_a_case_gives_its_answer(case in case()) {
        for form in forms(&case.to_string()) {
            prop_assert_eq!(solved(&form[..]), Ok(lines(&case.answer())), "{}", form.escape_ascii());
        }
    }

    #[test]
    fn chunking_changes_neither_answer_nor_error(bytes in damaged_text(), size in 1..9usize) {
        prop_assert_eq!(solved(Trickle(&bytes, size)), solved(&bytes[..]));
    }

    #[test]
    fn arbitrary_bytes_get_an_error_with_a_place(bytes: Vec<u8>) {
        let error = solved(&bytes[..]).unwrap_err();
        prop_assert!(error.line >= 1 && error.column >= 1);
    }
}

#[test]
fn each_refusal_names_its_cause_and_place() {
    use Problem::*;
    let edit = |from, to| CLEAN.replacen(from, to, 1);
    let refusals = [
        (" \n".into(), (2, 1), Empty),
        ("PK\x03\x04\0\0".into(), (1, 5), NotText),
        ("print(1)\n".into(), (1, 1), NoHeader),
        (edit("1 5\n", "1\n"), (1, 8), HeaderLength { found: 4 }),
        (edit("1 5\n", "1 1,000\n"), (1, 14), HeaderLength { found: 6 }),
        (edit("0 1 5", "O 1 5"), (1, 5), NotANumber),
        (edit("0 1 5", "-1 1 5"), (1, 5), HeaderOutOfRange),
        (edit("1 5", "1 18446744073709551616"), (1, 9), HeaderOutOfRange),
        (edit("2 3", "2 0"), (1, 3), EmptyMap),
        (
            edit("2 3", "10001 10000"),
            (1, 1),
            MapTooLarge { rows: 10001, cols: 10000, limit: 100_000_000 },
        ),
        (edit("0 1 5", "0 3 5"), (1, 7), StartOffMap { row: 0, col: 3, rows: 2, cols: 3 }),
        (edit("2 3", "3 2"), (2, 5), SidesSwapped { rows: 2, cols: 3 }),
        (edit("4 5 0", "4 5"), (3, 4), RowLength { expected: 3, found: 2 }),
        (edit("4 5 0", "4 5 0 1"), (3, 7), RowLength { expected: 3, found: 4 }),
        (edit("4 5 0\n", ""), (3, 7), MissingRows { expected: 2, found: 1 }),
        ("10000 10000 0 0 1\n".into(), (1, 18), MissingRows { expected: 10000, found: 0 }),
        (edit("4 5 0\n", "4 5 0\n1 9 9\n"), (4, 3), ExtraRow { expected: 2 }),
        (edit("12", "256"), (2, 5), CellOutOfRange),
        (edit("12", "-2"), (2, 5), CellOutOfRange),
        (edit("12", "1.0"), (2, 5), NotANumber),
        (edit("1 1 3", "1 0 3"), (4, 7), BadCommand { number: 4 }),
        (edit("1 1 3", "1 1"), (4, 8), MissingCommands { expected: 5, found: 4 }),
        (
            edit("1 5", "1 18446744073709551615"),
            (4, 10),
            MissingCommands { expected: u64::MAX, found: 5 },
        ),
        (edit("1 1 3", "1 1 3\n4"), (5, 1), ExtraCommands { expected: 5 }),
        (edit("1 1 3", "1 1 3 end"), (4, 11), TrailingText),
        (CLEAN.replacen('\n', " ", 2), (2, 1), BrokenOneLine),
    ];
    for (text, place, problem) in refusals {
        let error = solved(text.as_bytes()).unwrap_err();
        assert_eq!(((error.line, error.column), error.problem), (place, problem), "{text:?}");
    }
}

#[test]
fn an_error_deep_in_a_long_line_quotes_its_surroundings() {
    let text = format!("1 1 0 0 100001\n0\n{}7{}\n", "1 ".repeat(70_000), " 2".repeat(30_000));
    let error = solved(text.as_bytes()).unwrap_err();
    let excerpt = error.excerpt.unwrap();
    assert_eq!((error.line, error.column, &*excerpt.marked), (3, 140_001, "7"));
    assert_eq!(excerpt.before, format!("…{}", "1 ".repeat(15)));
    assert_eq!(excerpt.after, format!("{}…", " 2".repeat(15)));
}

#[test]
fn endless_rubbish_is_refused() {
    assert_eq!(solved(io::repeat(0)).unwrap_err().problem, Problem::NotText);
    assert_eq!(solved(io::repeat(b'y')).unwrap_err().problem, Problem::NoHeader);
    assert_eq!(solved(io::repeat(b'7')).unwrap_err().problem, Problem::HeaderOutOfRange);
}

#[test]
fn ten_thousand_commands_write_nothing_before_a_refusal() {
    let text = format!("1 3 0 0 10000\n255 255 255\n{}1\n", "1 1 2 2 ".repeat(2500));
    let mut output = Vec::new();
    assert!(matches!(dicewalk::solve(text.as_bytes(), &mut output), Err(Error::Input(_))));
    assert_eq!(output, b"");
}

#[test]
fn an_interactive_read_asks_for_nothing_after_the_last_line() {
    struct Blocked;
    impl Read for Blocked {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("a terminal would block here")
        }
    }
    let typed = |text: &str| Case::read_interactive(text.as_bytes().chain(Blocked));
    assert_eq!(typed(CLEAN).unwrap().to_string(), CLEAN);
    assert!(matches!(typed(&CLEAN.replace("1 3\n", "1 3 3\n")), Err(Error::Input(_))));
    assert!(matches!(typed("2 3 0\n"), Err(Error::Input(_))));
}
