//! `solve` works on blocks and takes runs of digits at once. Its reference is the plain way:
//! a reader fed one byte at a time, and a `Game`.

use dicewalk::{Board, Case, Direction, Error, InputError, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Trickle, lines, seeded, solved};

/// The solver's block, in commands. Past four of them, it uses a second thread.
const BLOCK: usize = 128 * 1024;

fn plain(bytes: &[u8]) -> Result<String, Box<InputError>> {
    match Case::read(Trickle(bytes, 1)) {
        Ok(case) => Ok(lines(&case.answer())),
        Err(Error::Input(error)) => Err(error),
        Err(other) => panic!("{other:?}"),
    }
}

/// Strict text, with up to `most_edits` bytes changed or put in.
fn text(
    commands: impl Strategy<Value = usize>,
    most_edits: usize,
) -> impl Strategy<Value = Vec<u8>> {
    let edit = (any::<Index>(), select(&b" \n\t,0145:!\xA0"[..]), any::<bool>());
    let edits = proptest::collection::vec(edit, 0..=most_edits);
    let side = || prop_oneof![1..11usize, 30..90usize];
    (side(), side(), commands, select(&[10u32, 10, 256][..]), edits).prop_perturb(
        |(rows, cols, commands, values, edits), mut random| {
            let mut below = |bound: u32| random.next_u32() % bound;
            let board =
                Board::new(rows, cols, (0..rows * cols).map(|_| below(values) as u8).collect());
            let start =
                Position { row: below(rows as u32) as usize, col: below(cols as u32) as usize };
            let commands = (0..commands).map(|_| Direction::ALL[below(4) as usize]).collect();
            let mut text =
                Case::new(board.unwrap(), start, commands).unwrap().to_string().into_bytes();
            for (at, byte, replace) in edits {
                let at = at.index(text.len());
                text.splice(at..at + usize::from(replace), [byte]);
            }
            text
        },
    )
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn both_paths_give_the_same_answer_or_error(text in text(0..400usize, 2), size in 60..3000usize) {
        prop_assert_eq!(solved(Trickle(&text, size)), plain(&text));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn they_agree_across_blocks_and_threads(
        text in text((select(&[1, 2, 4, 6][..]), 0..5usize).prop_map(|(blocks, over)| blocks * BLOCK + over - 2), 1),
    ) {
        prop_assert!(solved(&text[..]) == plain(&text));
    }
}

#[test]
fn a_digit_at_the_end_of_a_run_may_begin_a_longer_token() {
    for before in 1..70 {
        let text =
            format!("1 1 0 0 99\n0\n{}12{}\n", "1 ".repeat(before), " 1".repeat(98 - before));
        assert_eq!(solved(text.as_bytes()).unwrap_err().column, 2 * before as u64 + 1);
    }
}

#[test]
fn a_writer_that_fails_midway_ends_both_threads() {
    let text = format!("1 2 0 0 {}\n0 1\n{}", 8 * BLOCK, "1 2 ".repeat(4 * BLOCK));
    assert!(matches!(dicewalk::solve(text.as_bytes(), &mut [0; 100][..]), Err(Error::Write(_))));
}
