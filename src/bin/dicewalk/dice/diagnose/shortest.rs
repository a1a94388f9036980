//! Finds the shortest case on which a model fails.
//!
//! Shrinking gives a short case. A breadth-first search over small maps then looks for a shorter
//! one, since the shortest is seldom part of a long one. The search skips commands that leave both
//! the model and the right game in a state that it has already seen.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};

use dicewalk::{Board, Case, Direction, Position};
use itertools::{Itertools, chain, iproduct};

use super::evidence::Behaviour;
use super::model::{Machine, Model};
use super::shrink::{complexity, shrink};
use crate::judge::Verdict;

/// How many cases the search may try.
const BUDGET: usize = 600_000;
/// The search tries maps with these sides, both ways round and fewest cells first.
const SIDES: [(usize, usize); 9] =
    [(1, 1), (1, 2), (1, 3), (2, 2), (1, 4), (2, 3), (2, 4), (3, 3), (4, 4)];

/// `failing` holds cases on which the model is known to get `verdict`.
pub fn shortest<'a>(
    model: &Model,
    verdict: Verdict,
    failing: impl Iterator<Item = &'a Case>,
) -> Option<Case> {
    let fails =
        |case: &Case| Some(Behaviour::predicted(model, case).verdict(case.answer()) == verdict);
    // At equal size, a case with a legal move is preferred, since it is easier to follow.
    let rank = |case: &Case| {
        let (commands, cells, sum, start) = complexity(case);
        (commands, cells, case.answer().is_empty(), sum, start)
    };
    let mut best = failing.map(|case| shrink(case.clone(), fails)).min_by_key(rank)?;
    let mut budget = BUDGET;
    for (board, start) in maps_and_starts() {
        // On a larger map, a case is an improvement only if it has fewer commands.
        let most =
            best.commands().len() - usize::from(board.cells().len() > best.board().cells().len());
        if let Some(found) = search(model, verdict, &board, start, most, &mut budget) {
            best = std::cmp::min_by_key(best, shrink(found, fails), rank);
        }
    }
    Some(best)
}

/// Lists each small map with each start. The cells are varied, or all 0, or all 0 but for one 1.
fn maps_and_starts() -> impl Iterator<Item = (Board, Position)> {
    let sides = SIDES.into_iter().flat_map(|(short, long)| [(short, long), (long, short)]).dedup();
    sides.flat_map(|(rows, cols)| {
        let count = rows * cols;
        let different = Vec::from_iter((0..count).map(|cell| cell as u8 % 9 + 1));
        let single_one = move |at| Vec::from_iter((0..count).map(|cell| u8::from(cell == at)));
        let fillings = chain([different, vec![0; count]], (0..count).rev().map(single_one));
        iproduct!(fillings, 0..rows, 0..cols).map(move |(cells, row, col)| {
            let mut board = Board::new(rows, cols, cells).expect("the cells fill the map");
            let start = Position { row, col };
            board[start] = 0;
            (board, start)
        })
    })
}

fn search(
    model: &Model,
    verdict: Verdict,
    board: &Board,
    start: Position,
    most: usize,
    budget: &mut usize,
) -> Option<Case> {
    let (mut frontier, mut seen) = (vec![Vec::new()], HashSet::new());
    for _ in 0..most {
        for path in std::mem::take(&mut frontier) {
            for direction in Direction::ALL {
                *budget = budget.checked_sub(1)?;
                let case =
                    Case::new(board.clone(), start, [&path[..], &[direction]].concat()).ok()?;
                let mut hasher = DefaultHasher::new();
                let [ours, right] = [model, &Model::RIGHT].map(|model| {
                    let mut machine = Machine::new(model, &case);
                    let behaviour = Behaviour::of_machine(&mut machine);
                    machine.hash_state(&mut hasher);
                    behaviour
                });
                if ours.verdict_against(&right) == verdict {
                    return Some(case);
                }
                if !ours.crashed && seen.insert(hasher.finish()) {
                    frontier.push(case.commands().to_vec());
                }
            }
        }
    }
    None
}
