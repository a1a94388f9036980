use dicewalk::{
    Board, Case, Die, Direction, Face, Game, Method, Orientation, Position, SetupError,
};
use proptest::prelude::*;

use crate::support::{case, direction, lines, oracle, seeded, solved};

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn both_methods_take_the_same_steps(case in case()) {
        let game = |method| Game::with_method(case.board().clone(), case.start(), method).unwrap();
        let (mut values, mut labels) = (game(Method::Values), game(Method::Labels));
        for &command in case.commands() {
            prop_assert_eq!(values.step(command), labels.step(command));
            prop_assert_eq!(values.die(), labels.die());
            prop_assert_eq!(values.board(), labels.board());
        }
    }

    #[test]
    fn the_game_and_the_solver_agree_with_the_oracle(case in case()) {
        prop_assert_eq!(case.answer(), oracle(&case));
        prop_assert_eq!(solved(case.to_string().as_bytes()), Ok(lines(&oracle(&case))));
    }

    #[test]
    fn a_roll_and_its_opposite_cancel(values: [u8; 6], way in direction()) {
        prop_assert_eq!(Die::new(values).rolled(way).rolled(way.opposite()), Die::new(values));
    }

    #[test]
    fn four_rolls_one_way_cancel(values: [u8; 6], way in direction()) {
        let die = Die::new(values);
        prop_assert_eq!(die.rolled(way).rolled(way).rolled(way).rolled(way), die);
    }

    #[test]
    fn opposite_labels_add_up_to_seven(path in proptest::collection::vec(direction(), 0..12)) {
        let orientation = path.into_iter().fold(Orientation::START, Orientation::rolled);
        for pair in Face::ALL.chunks(2) {
            prop_assert_eq!(orientation.label(pair[0]) + orientation.label(pair[1]), 7);
        }
    }
}

#[test]
fn the_labels_that_can_come_to_the_top_start_as_4_3_5_2() {
    let next_top = Direction::ALL.map(|way| Orientation::START.rolled(way).label(Face::Top));
    assert_eq!(next_top, [4, 3, 5, 2]);
}

#[test]
fn a_start_cell_that_is_not_zero_waits_for_the_die_to_come_back() {
    let case: Case = "1 3 0 0 4\n5 0 0\n1 2 1 1\n".parse().unwrap();
    assert_eq!(case.answer(), [0, 0, 0, 5]);
}

#[test]
fn parts_that_do_not_fit_are_refused() {
    assert_eq!(Board::new(0, 0, vec![]), Err(SetupError::Shape));
    assert_eq!(Board::new(usize::MAX, 2, vec![0]), Err(SetupError::Shape));
    let (board, off) = (Board::new(1, 2, vec![0, 0]).unwrap(), Position { row: 1, col: 0 });
    assert_eq!(Game::new(board.clone(), off).err(), Some(SetupError::StartOffMap));
    assert_eq!(Case::new(board, off, vec![]), Err(SetupError::StartOffMap));
}
