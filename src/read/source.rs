//! A window on the input's bytes, with UTF-16 already turned into UTF-8.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::Error;

/// How many bytes behind the cursor stay available, to be quoted in an error.
pub(super) const HISTORY: usize = 4096;
const CAPACITY: usize = HISTORY + 64 * 1024;

/// The input with its first bytes, which were taken to tell the encoding, put back.
type Sniffed<R> = Chain<Cursor<Vec<u8>>, R>;

enum Input<R> {
    Bytes(Sniffed<R>),
    Utf16(DecodeReaderBytes<Sniffed<R>, Vec<u8>>),
}

pub(super) struct Source<R> {
    input: Input<R>,
    buffer: Vec<u8>,
    cursor: usize,
    filled: usize,
    /// How many bytes came before `buffer[0]`.
    dropped: u64,
    /// A terminal can be read again after Ctrl-D, so the end is remembered.
    ended: bool,
}

impl<R: Read> Source<R> {
    pub fn new(mut input: R) -> Result<Self, Error> {
        let mut first = Vec::new();
        input.by_ref().take(2).read_to_end(&mut first).map_err(Error::Read)?;
        let utf16 = match first[..] {
            [0xFF, 0xFE] | [1..=255, 0] => Some(UTF_16LE),
            [0xFE, 0xFF] | [0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let (buffer, ended) = (vec![0; CAPACITY], first.is_empty());
        let input = Cursor::new(first).chain(input);
        let input = match utf16 {
            None => Input::Bytes(input),
            Some(_) => Input::Utf16(DecodeReaderBytesBuilder::new().encoding(utf16).build(input)),
        };
        Ok(Self { input, buffer, cursor: 0, filled: 0, dropped: 0, ended })
    }

    /// The bytes from the cursor on: at least `wanted` of them, unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> Result<&[u8], Error> {
        while self.filled - self.cursor < wanted && !self.ended {
            self.refill().map_err(Error::Read)?;
        }
        Ok(self.buffered())
    }

    /// The bytes from the cursor on that have been read already.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.cursor..self.filled]
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        let stale = self.cursor.saturating_sub(HISTORY);
        self.buffer.copy_within(stale..self.filled, 0);
        self.cursor -= stale;
        self.filled -= stale;
        self.dropped += stale as u64;
        let space = &mut self.buffer[self.filled..];
        let result = match &mut self.input {
            Input::Bytes(input) => input.read(space),
            Input::Utf16(input) => input.read(space),
        };
        match result {
            Ok(0) => self.ended = true,
            Ok(count) => self.filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub fn advance(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    /// How many bytes came before the cursor.
    pub fn offset(&self) -> u64 {
        self.dropped + self.cursor as u64
    }

    /// What has been read from `offset` on, if that is within [`HISTORY`] of the cursor.
    pub fn since(&self, offset: u64) -> Option<&[u8]> {
        let recent = self.offset() - offset <= HISTORY as u64;
        recent.then(|| &self.buffer[(offset - self.dropped) as usize..self.filled])
    }
}
