//! A model's wrong picks, gathered into mistakes that a learner would recognise.

use dicewalk::{Direction, Face};

use super::model::{self, Group, Model};
use super::model::{BlockedDie, BlockedPrint, Branch, Clear, Coordinate, Copying, Flow, Move};
use super::model::{Put, Reading, Shown, Silence, Wall, WallTest, When};
use super::narrow::Size;
use crate::replay::sources;

/// A variant that holds an option never holds the right one.
#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    StartsAt(Coordinate, Coordinate),
    StartFaces([u8; 6]),
    Moves(Vec<(Direction, (i8, i8))>),
    /// Each command moves as the next one should.
    CommandOffByOne,
    ForgetsMove,
    CrashesOn(Direction),
    Reading(Reading),
    Walls(Vec<Direction>, Wall),
    WallTest(WallTest),
    BlockedFlow(Flow),
    BlockedPrint(BlockedPrint),
    BlockedDie(BlockedDie),
    /// For each face, where its value comes from; `None` leaves it 0.
    Roll(Direction, Branch, [Option<Face>; 6]),
    RollsAlike(Direction, Direction),
    /// The roll that each command is given, up to a relabelling.
    RollsMixedUp([Direction; 4]),
    NoRoll(Direction, Branch),
    OneFace,
    Put(Put),
    Take(Face),
    /// No value ever reaches the top. Many slips do that; the simplest is in the copy.
    OnlyZeros,
    Clear(Clear),
    Copy(Copying),
    Transposed,
    Shown(Shown),
    PrintsLabel,
    When(When),
    Silence(Silence),
    FailsFrom(Size, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Start,
    Direction,
    Bounds,
    Blocked,
    Roll,
    Copy,
    Output,
    Limits,
}

impl Rule {
    /// The name that programs match on.
    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl Mistake {
    /// The name that programs match on.
    pub fn id(&self) -> &'static str {
        self.rule_and_id().1
    }

    pub fn rule(&self) -> Rule {
        self.rule_and_id().0
    }

    /// The rule that is broken, and the name of the mistake that programs match on.
    pub fn rule_and_id(&self) -> (Rule, &'static str) {
        match self {
            Self::StartsAt(Coordinate::Other, Coordinate::Other) => (Rule::Start, "start-swapped"),
            Self::StartsAt(..) => (Rule::Start, "start-elsewhere"),
            Self::StartFaces(_) => (Rule::Start, "start-faces"),
            Self::Moves(_) => (Rule::Direction, "wrong-move"),
            Self::CommandOffByOne => (Rule::Direction, "command-off-by-one"),
            Self::ForgetsMove => (Rule::Direction, "position-not-updated"),
            Self::CrashesOn(_) => (Rule::Direction, "crash-on-command"),
            Self::Reading(Reading::CrashesOnSeveral) => (Rule::Limits, "commands-share-a-line"),
            Self::Reading(_) => (Rule::Direction, "command-skipped"),
            Self::Walls(_, Wall::Own(1..)) => (Rule::Bounds, "wall-too-far"),
            Self::Walls(_, Wall::Own(_)) => (Rule::Bounds, "wall-too-near"),
            Self::Walls(_, Wall::OtherSide(_)) => (Rule::Bounds, "sides-swapped"),
            Self::Walls(_, Wall::After(_)) => (Rule::Bounds, "wall-fixed"),
            Self::Walls(_, Wall::Missing) => (Rule::Bounds, "wall-missing"),
            Self::WallTest(WallTest::Inverted) => (Rule::Bounds, "wall-test-inverted"),
            Self::WallTest(WallTest::WrapsAround) => (Rule::Bounds, "wraps-around"),
            Self::WallTest(_) => (Rule::Bounds, "wall-test-late"),
            Self::BlockedFlow(Flow::Stops) => (Rule::Blocked, "blocked-stops"),
            Self::BlockedFlow(_) => (Rule::Blocked, "blocked-moves"),
            Self::BlockedPrint(_) => (Rule::Blocked, "blocked-prints"),
            Self::BlockedDie(BlockedDie::Wiped) => (Rule::Blocked, "blocked-wipes"),
            Self::BlockedDie(BlockedDie::Copies) => (Rule::Blocked, "blocked-copies"),
            Self::BlockedDie(_) => (Rule::Blocked, "blocked-rolls"),
            Self::Roll(..) => (Rule::Roll, "wrong-roll"),
            Self::RollsAlike(..) => (Rule::Roll, "rolls-alike"),
            Self::RollsMixedUp(_) => (Rule::Roll, "rolls-mixed-up"),
            Self::NoRoll(..) => (Rule::Roll, "no-roll"),
            Self::OneFace => (Rule::Roll, "one-face"),
            Self::Put(Put::Nothing) => (Rule::Copy, "zero-cell-not-written"),
            Self::Put(Put::Overwrites | Put::AlsoClears) => (Rule::Copy, "zero-cell-clears-bottom"),
            Self::OnlyZeros => (Rule::Copy, "only-zeros"),

            Self::Clear(Clear::Never) => (Rule::Copy, "cell-not-cleared"),
            Self::Clear(Clear::Swaps) => (Rule::Copy, "cell-swapped"),
            Self::Put(Put::From(_)) | Self::Take(_) | Self::Copy(Copying::With(_)) => {
                (Rule::Copy, "copy-wrong-face")
            }
            Self::Copy(Copying::BeforeRoll | Copying::BeforeMove) => (Rule::Copy, "copy-too-early"),
            Self::Put(_) | Self::Clear(_) | Self::Copy(Copying::OldCell) | Self::Transposed => {
                (Rule::Copy, "copy-wrong-cell")
            }
            Self::Copy(_) => (Rule::Copy, "copy-wrong-test"),
            Self::Shown(Shown::OldTop) => (Rule::Output, "prints-before-roll"),
            Self::Shown(_) | Self::PrintsLabel => (Rule::Output, "prints-wrong-value"),
            Self::When(When::OnlyAtEnd) | Self::Silence(_) => (Rule::Output, "prints-too-little"),
            Self::When(_) => (Rule::Output, "prints-too-much"),
            Self::FailsFrom(Size::Rows, _) => (Rule::Limits, "many-rows"),
            Self::FailsFrom(Size::Cols, _) => (Rule::Limits, "many-columns"),
            Self::FailsFrom(Size::Commands, _) => (Rule::Limits, "many-commands"),
        }
    }
}

/// In the order in which a step meets them.
pub fn mistakes(model: &Model) -> Vec<Mistake> {
    fn wrong<T: Copy>(
        model: &Model,
        point: model::Point<T>,
        name: fn(T) -> Mistake,
    ) -> Option<Mistake> {
        model.is_wrong_at(point.slot()).then(|| name(model.get(point)))
    }
    let start = || Mistake::StartsAt(model.get(model::START.at(0)), model.get(model::START.at(1)));
    let faces = || Mistake::StartFaces(std::array::from_fn(|i| model.get(model::START_FACE.at(i))));
    let mut all = Vec::new();
    all.extend(model.is_wrong_in(Group::Start).then(start));
    // Faces that start numbered and never change are the labels of method 2.
    let prints_label = model.is_wrong_in(Group::StartFaces) && model.get(model::TAKE).is_none();
    all.extend((model.is_wrong_in(Group::StartFaces) && !prints_label).then(faces));
    all.extend(wrong(model, model::READING, Mistake::Reading));
    all.extend(moves(model));
    all.extend(wrong(model, model::FORGETS_MOVE, |_| Mistake::ForgetsMove));
    all.extend(walls(model));
    all.extend(
        wrong(model, model::WALL_TEST, Mistake::WallTest)
            .filter(|test| *test != Mistake::WallTest(WallTest::AheadOnly)),
    );
    all.extend(wrong(model, model::BLOCKED_FLOW, Mistake::BlockedFlow));
    all.extend(wrong(model, model::BLOCKED_DIE, Mistake::BlockedDie));
    all.extend(wrong(model, model::BLOCKED_PRINT, Mistake::BlockedPrint));
    all.extend(Direction::ALL.into_iter().filter_map(|direction| roll(model, direction)));
    all.extend(roll_choice(model));
    all.extend(wrong(model, model::ONE_FACE, |_| Mistake::OneFace));
    all.extend(wrong(model, model::TRANSPOSED, |_| Mistake::Transposed));
    all.extend(wrong(model, model::COPY, Mistake::Copy));
    all.extend(wrong(model, model::PUT, Mistake::Put));
    all.extend(
        wrong(model, model::TAKE, |face| face.map_or(Mistake::OnlyZeros, Mistake::Take))
            .filter(|_| !prints_label),
    );
    all.extend(wrong(model, model::CLEAR, Mistake::Clear));
    all.extend(wrong(model, model::SHOWN, Mistake::Shown));
    all.extend(prints_label.then_some(Mistake::PrintsLabel));
    all.extend(wrong(model, model::WHEN, Mistake::When));
    all.extend(wrong(model, model::SILENCE, Mistake::Silence));
    all
}

fn moves(model: &Model) -> Vec<Mistake> {
    let (mut astray, mut crashes) = (Vec::new(), Vec::new());
    for direction in Direction::ALL {
        match model.get(model::MOVE.of(direction)) {
            Move::By(down, right) if direction.offset() != (down.into(), right.into()) => {
                astray.push((direction, (down, right)))
            }
            Move::Crash | Move::CrashIfLegal => crashes.push(Mistake::CrashesOn(direction)),
            _ => {}
        }
    }
    let moves_as_the_next = |pair: &[Direction]| {
        let (down, right) = pair[1].offset();
        astray.contains(&(pair[0], (down as i8, right as i8)))
    };
    if Direction::ALL.windows(2).all(moves_as_the_next) {
        return vec![Mistake::CommandOffByOne];
    }
    (!astray.is_empty()).then_some(Mistake::Moves(astray)).into_iter().chain(crashes).collect()
}

/// Walls that are wrong in the same way are one mistake.
fn walls(model: &Model) -> Vec<Mistake> {
    let points = [
        model::FAR_WALL.at(0),
        model::NEAR_WALL.at(0),
        model::NEAR_WALL.at(1),
        model::FAR_WALL.at(1),
    ];
    let mut kinds: Vec<(Vec<Direction>, Wall)> = Vec::new();
    for (side, point) in
        Direction::ALL.into_iter().zip(points).filter(|(_, point)| model.is_wrong_at(point.slot()))
    {
        match kinds.iter_mut().find(|(_, wall)| *wall == model.get(point)) {
            Some((sides, _)) => sides.push(side),
            None => kinds.push((vec![side], model.get(point))),
        }
    }
    kinds.into_iter().map(|(sides, wall)| Mistake::Walls(sides, wall)).collect()
}

fn roll_choice(model: &Model) -> Option<Mistake> {
    let given = Direction::ALL
        .map(|way| Direction::ALL[(way as usize + model.get(model::ROLL_CHOICE.of(way))) % 4]);
    match Vec::from_iter(Direction::ALL.into_iter().zip(given).filter(|(way, given)| way != given))
        [..]
    {
        [] => None,
        [(way, twin)] => Some(Mistake::RollsAlike(way, twin)),
        _ => Some(Mistake::RollsMixedUp(given)),
    }
}

fn table(model: &Model, direction: Direction) -> [Option<Face>; 6] {
    std::array::from_fn(|face| {
        let shift = model.get(model::SOURCE.at(direction as usize * 6 + face))?;
        Some(Face::ALL[(sources(direction)[face] as usize + usize::from(shift)) % 6])
    })
}

fn roll(model: &Model, direction: Direction) -> Option<Mistake> {
    let (ours, branch) = (table(model, direction), model.get(model::ROLL_BRANCH.of(direction)));
    let is_right_for = |way: Direction| ours == sources(way).map(Some);
    let twin =
        Direction::ALL.into_iter().find(|&way| is_right_for(way) && table(model, way) == ours);
    match twin {
        _ if is_right_for(direction) => None,
        _ if ours == Face::ALL.map(Some) => Some(Mistake::NoRoll(direction, branch)),
        Some(twin) if branch == Branch::Both => Some(Mistake::RollsAlike(direction, twin)),
        _ => Some(Mistake::Roll(direction, branch, ours)),
    }
}

/// What each single wrong pick is called, and the mistakes that take more than one pick.
#[cfg(test)]
pub fn every_mistake() -> Vec<Mistake> {
    use Direction::*;
    let mut all = Vec::from_iter(Model::RIGHT.neighbours().flat_map(|model| mistakes(&model)));
    let starts = [Coordinate::Other, Coordinate::FirstZero, Coordinate::LastZero];
    all.extend(starts.map(|both| Mistake::StartsAt(both, both)));
    all.extend([[East; 4], [West, North, South, East]].map(Mistake::RollsMixedUp));
    let branches = [Branch::Both, Branch::ZeroCell, Branch::OtherCell];
    all.extend(branches.map(|branch| Mistake::NoRoll(East, branch)));
    all.extend([Size::Rows, Size::Cols, Size::Commands].map(|size| Mistake::FailsFrom(size, 20)));
    all.extend([Mistake::CommandOffByOne, Mistake::PrintsLabel, Mistake::OneFace]);
    all
}
