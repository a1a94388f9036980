//! Solves a case from a reader to a writer, fast, in memory that depends on the map alone.
//!
//! The obvious loop, [`Game::step`](crate::Game::step) for each command, spends most of its time
//! on branches that random commands make unguessable: which way, is it a wall, is the cell 0.
//! Here a block of commands goes through passes that have no such branch:
//!
//! ```text
//!         decode               walk              roll              print
//! text ──────────→ commands ─────────→ moves ──────────→ tops ──────────→ text
//!      32 at a time        4 a look-up;     4 orientations       vectorised
//!                          drops those      a look-up, then
//!                          at a wall        the exchange
//! ```
//!
//! Only the exchange is serial by nature, since a cell may hold what the last step left there. For
//! a long input, `roll` gets a thread of its own and the other passes overlap with it.

mod passes;
mod quads;

use std::io::{Read, Write};
use std::sync::mpsc;
use std::thread;

use crate::Error;
use crate::read::{self, Commands, Until};
use passes::{Roller, Walker};

/// A block of commands is large enough to be worth waking a thread for, and small enough to stay in
/// the cache.
const BLOCK: usize = 128 * 1024;
/// How many blocks the second thread may lag behind.
const LAG: usize = 4;

/// Reads one case and writes its answer: the top face after each move, one per line.
///
/// The input is read as [`Case::read`](crate::Case::read) reads it. Cells may be 0 to 255, the
/// map may have up to 100 million cells, and K may be any 64-bit number. It takes time in
/// proportion to the input, and one byte of memory a cell. Both ends are buffered here, and are
/// used only on the calling thread; a long input may start one more.
///
/// # Errors
/// [`Error::Input`] for text that is not exactly one case, and [`Error::Read`] or
/// [`Error::Write`] if an end fails. With up to 10,000 commands, a refused input writes nothing;
/// a longer stream may have written answers before its error.
pub fn solve(input: impl Read, output: impl Write) -> Result<(), Error> {
    let (board, start, commands) = read::open(input)?;
    let is_long = commands.remaining() > (LAG * BLOCK) as u64;
    let mut stream = Stream { commands, walker: Walker::new(&board, start), output };
    let mut roller = Roller::new(board, start);
    if is_long && let Some(result) = stream.run_on_two_threads(&mut roller) {
        return result;
    }
    stream.run(0, |mut moves| {
        roller.roll(&mut moves);
        moves
    })
}

/// Runs every pass except `roll`.
struct Stream<'a, W> {
    commands: Commands<'a>,
    walker: Walker,
    output: W,
}

impl<W: Write> Stream<'_, W> {
    /// `roll` takes a block of moves, and gives the tops for the block it took `lag` calls earlier.
    fn run(&mut self, lag: usize, mut roll: impl FnMut(Vec<u8>) -> Vec<u8>) -> Result<(), Error> {
        let (mut block, mut moves, mut text) = (Vec::new(), Vec::new(), Vec::new());
        let blocks = self.commands.remaining().div_ceil(BLOCK as u64).max(1);
        for number in 1..=blocks + lag as u64 {
            self.commands.read_block(&mut block, BLOCK)?;
            // The end is checked before the last answers, so a short, bad input prints nothing.
            if number == blocks {
                self.commands.finish(Until::EndOfInput)?;
            }
            self.walker.walk(&block, &mut moves);
            moves = roll(moves);
            passes::print(&moves, &mut text);
            self.output.write_all(&text).map_err(Error::Write)?;
        }
        self.output.flush().map_err(Error::Write)
    }

    /// Returns `None`, with nothing read, if no thread can be started.
    fn run_on_two_threads(&mut self, roller: &mut Roller) -> Option<Result<(), Error>> {
        thread::scope(|scope| {
            let (send_moves, moves) = mpsc::channel::<Vec<u8>>();
            let (send_tops, tops) = mpsc::channel();
            (0..LAG).try_for_each(|_| send_tops.send(Vec::new())).ok()?;
            let roll_each = move || {
                moves.into_iter().try_for_each(|mut block| {
                    roller.roll(&mut block);
                    send_tops.send(block)
                })
            };
            thread::Builder::new().spawn_scoped(scope, roll_each).ok()?;
            Some(self.run(LAG, |block| {
                let _ = send_moves.send(block);
                tops.recv().expect("the roller answers every block")
            }))
        })
    }
}
