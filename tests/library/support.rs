use std::io::{self, Read};

use dicewalk::{Board, Case, Direction, Error, InputError, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(14499);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn direction() -> impl Strategy<Value = Direction> {
    proptest::sample::select(&Direction::ALL[..])
}

pub fn case() -> impl Strategy<Value = Case> {
    (1..7usize, 1..7usize).prop_flat_map(|(rows, cols)| {
        let cell = prop_oneof![Just(0), 0..10u8, any::<u8>()];
        let cells = proptest::collection::vec(cell, rows * cols);
        let commands = proptest::collection::vec(direction(), 0..120);
        (cells, 0..rows, 0..cols, commands).prop_map(move |(cells, row, col, commands)| {
            let board = Board::new(rows, cols, cells).unwrap();
            Case::new(board, Position { row, col }, commands).unwrap()
        })
    })
}

/// Shares nothing with the library: each face is a vector in space, turned a quarter at a time.
pub fn oracle(case: &Case) -> Vec<u8> {
    let mut map: Vec<_> = case.board().cells().chunks(case.board().cols()).map(Vec::from).collect();
    let (mut row, mut col) = (case.start().row as i64, case.start().col as i64);
    // (east, south, up)
    let mut faces = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)];
    let mut values = [0; 6];
    let mut printed = Vec::new();
    for command in case.commands() {
        let (east, south) = [(1, 0), (-1, 0), (0, -1), (0, 1)][command.code() as usize - 1];
        let next_row = map.get_mut((row + south) as usize);
        let Some(cell) = next_row.and_then(|cells| cells.get_mut((col + east) as usize)) else {
            continue;
        };
        (row, col) = (row + south, col + east);
        faces = faces.map(|(e, s, up)| match east {
            0 => (e, up * south, -s * south),
            _ => (up * east, s, -e * east),
        });
        let pointing = |up| faces.iter().position(|face| face.2 == up).unwrap();
        if *cell == 0 {
            *cell = values[pointing(-1)];
        } else {
            values[pointing(-1)] = *cell;
            *cell = 0;
        }
        printed.push(values[pointing(1)]);
    }
    printed
}

/// Hands out its bytes at most `.1` at a time.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

pub fn solved(input: impl Read) -> Result<String, Box<InputError>> {
    let mut output = Vec::new();
    match dicewalk::solve(input, &mut output) {
        Ok(()) => Ok(String::from_utf8(output).unwrap()),
        Err(Error::Input(error)) => Err(error),
        Err(other) => panic!("{other:?}"),
    }
}

pub fn lines(answer: &[u8]) -> String {
    answer.iter().map(|top| format!("{top}\n")).collect()
}
