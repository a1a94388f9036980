//! Buffers the input's bytes, with UTF-16 already turned into UTF-8.

use std::io::{self, Read};

use crate::{Error, text};

/// How many bytes behind the cursor stay available, to be quoted in an error.
const HISTORY: usize = 4096;
const CAPACITY: usize = HISTORY + 64 * 1024;

pub(super) struct Window<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    cursor: usize,
    filled: usize,
    /// How many bytes came before `buffer[0]`.
    dropped: u64,
    /// A terminal can be read again after Ctrl-D, so the end is remembered.
    ended: bool,
}

impl<'a> Window<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, Error> {
        let (input, buffer) = (text::transcoded(input).map_err(Error::Read)?, vec![0; CAPACITY]);
        Ok(Self { input, buffer, cursor: 0, filled: 0, dropped: 0, ended: false })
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
        match self.input.read(&mut self.buffer[self.filled..]) {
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
