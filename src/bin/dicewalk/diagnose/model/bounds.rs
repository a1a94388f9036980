//! A move is legal if it stays on the map. This also says what a die finds once it has left it.

use dicewalk::Direction;

use super::{Group, Halt, Held, Machine, Model, Point, Slots, Spot, direction};

points! {
    from direction::END;
    /// The west wall, then the north one.
    NEAR_WALL[2]: Wall = [Wall::TooFar, Wall::TooNear, Wall::Missing];
    /// The east wall, then the south one.
    FAR_WALL[2]: Wall = {
        use Wall::*;
        let usual = [TooFar, TooNear, Missing, OtherSide(0), OtherSide(1), OtherSide(-1)];
        let (mut walls, mut i) = ([Missing; 26], 0);
        while i < walls.len() {
            walls[i] = if i < usual.len() { usual[i] } else { After((i + 2 - usual.len()) as i32) };
            i += 1;
        }
        walls
    };
    TEST[1]: Test = [Test::AheadOnly, Test::Inverted, Test::OldPosition, Test::WrapsAround];
    /// Once off the map it crashes, or prints one line and then anything at all, as C does.
    UNPREDICTABLE[1]: () = [()];
    /// What lies off the map, if not a padding of zeros.
    OUTSIDE[1]: Outside = [Outside::Crash, Outside::NegativeWraps, Outside::AlwaysZero];
}

pub(super) const GROUPS: &[Group] = &[
    Group::of_movement(NEAR_WALL.slots().and(FAR_WALL.slots()).and(TEST.slots())),
    UNPREDICTABLE_OFF_THE_MAP,
];
/// Dearer than two mistakes, so that an exact explanation wins where there is one.
pub const UNPREDICTABLE_OFF_THE_MAP: Group =
    Group::of_movement(Slots::NONE).switched_by(UNPREDICTABLE).costing(5);
/// No mistake, so it is always open.
pub const SURROUNDINGS: Group = Group::of_movement(OUTSIDE.slots()).costing(0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wall {
    TooFar,
    TooNear,
    /// N for M or M for N, and this many cells further out.
    OtherSide(i32),
    /// After a fixed number of cells.
    After(i32),
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Test {
    /// Tests only the wall that it moves towards. With right walls, that is right too.
    AheadOnly,
    Inverted,
    OldPosition,
    WrapsAround,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outside {
    Crash,
    /// Python's lists.
    NegativeWraps,
    /// Reads 0, and forgets what is written.
    AlwaysZero,
}

/// Where a cell's value is kept.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Map(usize),
    Outside(Spot),
    Nowhere,
}

const fn wall(side: Direction) -> Point<Wall> {
    match side {
        Direction::East => FAR_WALL.at(0),
        Direction::West => NEAR_WALL.at(0),
        Direction::North => NEAR_WALL.at(1),
        Direction::South => FAR_WALL.at(1),
    }
}

impl Machine<'_> {
    /// Where a step leads, and whether the walls allow it.
    #[inline]
    pub(super) fn test_walls(&self, (down, right): Spot) -> Result<(Spot, bool), Halt> {
        let to = (self.spot.0 + down, self.spot.1 + right);
        Ok(match self.model.ask(TEST)? {
            None => (to, self.within_walls(to, [true; 4])?),
            Some(Test::AheadOnly) => {
                (to, self.within_walls(to, [right > 0, right < 0, down < 0, down > 0])?)
            }
            Some(Test::Inverted) => (to, !self.within_walls(to, [true; 4])?),
            Some(Test::OldPosition) => (to, self.within_walls(self.spot, [true; 4])?),
            Some(Test::WrapsAround) => {
                ((to.0.rem_euclid(self.rows), to.1.rem_euclid(self.cols)), true)
            }
        })
    }

    /// `tested` says which walls count, in the order of the directions.
    #[inline]
    fn within_walls(
        &self,
        (row, col): Spot,
        [east, west, north, south]: [bool; 4],
    ) -> Result<bool, Halt> {
        // `at` counts towards the wall, which should stand at `own`.
        let short_of = |side, at: i32, own: i32, other: i32| -> Result<bool, Halt> {
            Ok(match self.model.ask(wall(side))? {
                None => at < own,
                Some(Wall::TooFar) => at <= own,
                Some(Wall::TooNear) => at < own - 1,
                Some(Wall::OtherSide(slack)) => at < other + slack,
                Some(Wall::After(cells)) => at < cells,
                Some(Wall::Missing) => true,
            })
        };
        // No near wall stops a die that is well inside, so there the search need not decide it.
        Ok((!west || col > 0 || short_of(Direction::West, -col, 1, 1)?)
            && (!north || row > 0 || short_of(Direction::North, -row, 1, 1)?)
            && (!east || short_of(Direction::East, col, self.cols, self.rows)?)
            && (!south || short_of(Direction::South, row, self.rows, self.cols)?))
    }

    #[inline]
    pub(super) fn locate(&self, spot: Spot) -> Result<Place, Halt> {
        let ((row, col), rows, cols) = (self.subscripts(spot)?, self.rows, self.cols);
        if (0..rows).contains(&row) && (0..cols).contains(&col) {
            return Ok(Place::Map((row * cols + col) as usize));
        }
        if self.model.ask(UNPREDICTABLE)?.is_some() {
            return Err(Halt::Lost);
        }
        match self.model.ask(OUTSIDE)? {
            None => Ok(Place::Outside((row, col))),
            Some(Outside::AlwaysZero) => Ok(Place::Nowhere),
            Some(Outside::NegativeWraps)
                if (-rows..rows).contains(&row) && (-cols..cols).contains(&col) =>
            {
                Ok(Place::Map((row.rem_euclid(rows) * cols + col.rem_euclid(cols)) as usize))
            }
            Some(Outside::NegativeWraps | Outside::Crash) => Err(Halt::Crash),
        }
    }

    #[inline]
    pub(super) fn read(&self, place: Place) -> Held {
        match place {
            Place::Map(index) => self.cells[index],
            Place::Outside(spot) => self.outside.get(&spot).copied().unwrap_or(Held::ZERO),
            Place::Nowhere => Held::ZERO,
        }
    }

    #[inline]
    pub(super) fn write(&mut self, place: Place, value: Held) {
        match place {
            Place::Map(index) => self.cells[index] = value,
            Place::Outside(spot) if value == Held::ZERO => drop(self.outside.remove(&spot)),
            Place::Outside(spot) => drop(self.outside.insert(spot, value)),
            Place::Nowhere => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    /// Walls that are wrong in the same way are one mistake.
    Walls(Vec<Direction>, Wall),
    Inverted,
    TestsOldPosition,
    WrapsAround,
}

impl Mistake {
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Walls(_, Wall::TooFar) => "wall-too-far",
            Self::Walls(_, Wall::TooNear) => "wall-too-near",
            Self::Walls(_, Wall::OtherSide(_)) => "sides-swapped",
            Self::Walls(_, Wall::After(_)) => "wall-fixed",
            Self::Walls(_, Wall::Missing) => "wall-missing",
            Self::Inverted => "wall-test-inverted",
            Self::TestsOldPosition => "wall-test-late",
            Self::WrapsAround => "wraps-around",
        }
    }
}

pub(super) fn mistakes(model: &Model) -> impl Iterator<Item = Mistake> {
    let mut kinds: Vec<(Vec<Direction>, Wall)> = Vec::new();
    for side in Direction::ALL {
        let Some(wrong) = model.get(wall(side)) else { continue };
        match kinds.iter_mut().find(|(_, kind)| *kind == wrong) {
            Some((sides, _)) => sides.push(side),
            None => kinds.push((vec![side], wrong)),
        }
    }
    let test = model.get(TEST).and_then(|test| match test {
        Test::AheadOnly => None,
        Test::Inverted => Some(Mistake::Inverted),
        Test::OldPosition => Some(Mistake::TestsOldPosition),
        Test::WrapsAround => Some(Mistake::WrapsAround),
    });
    kinds.into_iter().map(|(sides, wall)| Mistake::Walls(sides, wall)).chain(test)
}
