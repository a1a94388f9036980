//! The fast paths against the plain ones: the same answer, or the same error at the same place.
#![no_main]

use std::io::{self, Read};

use dicewalk::{Case, Error};

/// With one byte in hand at a time, the reader's fast path never has enough to start on.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut output = Vec::new();
    match (dicewalk::solve(bytes, &mut output), Case::read(Trickle(bytes))) {
        (Ok(()), Ok(case)) => {
            let answer: String = case.answer().iter().map(|top| format!("{top}\n")).collect();
            assert_eq!(output, answer.as_bytes());
            assert_eq!(case.to_string().parse::<Case>().unwrap(), case);
        }
        (Err(Error::Input(fast)), Err(Error::Input(plain))) => assert_eq!(fast, plain),
        (fast, plain) => panic!("fast: {fast:?}, plain: {plain:?}"),
    }
});
