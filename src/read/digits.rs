//! The reader's fast path: a run of single digits, each after one space, as in ` 3 1 4 1`.
//!
//! It never reports an error. It stops before any other text and leaves that to the lexer, so every
//! error and its position come from the lexer.

use std::ops::RangeInclusive;

/// Digits are checked this many at a time, in a loop that the compiler vectorises.
const CHUNK: usize = 32;

/// Appends up to `most` digits in `range`, each minus the range's start, and returns their count.
#[inline]
pub fn take(text: &[u8], range: RangeInclusive<u8>, most: u64, values: &mut Vec<u8>) -> usize {
    let (lowest, span) = (b'0' + range.start(), u16::from(range.end() - range.start()));
    // With the space in the high byte, any other byte there puts the pair far out of range.
    let offset =
        |pair: &[u8; 2]| u16::from_be_bytes(*pair).wrapping_sub(u16::from_be_bytes([b' ', lowest]));
    let (pairs, _) = text.as_chunks::<2>();
    let pairs = &pairs[..most.saturating_add(1).min(pairs.len() as u64) as usize];
    let all_plain = |chunk: &&[[u8; 2]; CHUNK]| {
        chunk.iter().fold(true, |all, pair| all & (offset(pair) <= span))
    };
    let plain = CHUNK * pairs.as_chunks().0.iter().take_while(all_plain).count();
    // The last digit might be the start of a longer token. The others have a space after them.
    let count = plain.saturating_sub(1);
    values.extend(pairs[..count].iter().map(|pair| offset(pair) as u8));
    count
}
