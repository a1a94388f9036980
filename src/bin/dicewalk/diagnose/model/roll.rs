//! A move tips the die over: four faces go round a ring, and two stay put.

use dicewalk::{Die, Direction, Face};

use super::{Group, Halt, Held, Machine, Model, Point, Slot, Slots, UNDECIDED, blocked};
use crate::cases::replay::sources;

points! {
    from blocked::END;
    /// Per command: how far from it, in [`Direction::ALL`], is the roll that it is given.
    CHOICE[4]: usize = [1, 2, 3];
    /// Per direction and face: where its new value comes from.
    ORIGIN[24]: Origin = {
        use Origin::*;
        [Shifted(1), Shifted(2), Shifted(3), Shifted(4), Shifted(5), Zero]
    };
    /// Per direction: the only cells on which its roll is the wrong one.
    BRANCH[4]: Branch = [Branch::ZeroCell, Branch::OtherCell];
    /// The die remembers only which of its six values is at the bottom.
    ONE_FACE[1]: () = [()];
    /// For such a die, per bottom and direction: the next bottom, if not 0. `n` is opposite `n ^ 1`.
    NEXT_BOTTOM[24]: u8 = [1, 2, 3, 4, 5];
}

pub const ONE_FACE_DIE: Group =
    Group::of_values(NEXT_BOTTOM.slots()).switched_by(ONE_FACE).costing(4);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Origin {
    /// The face this far from the right one in [`Face::ALL`].
    Shifted(u8),
    Zero,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Branch {
    ZeroCell,
    OtherCell,
}

const fn origins(way: Direction) -> Point<Origin> {
    ORIGIN.part(way as usize * 6, 6)
}

fn slots_of(way: Direction) -> Slots {
    origins(way).slots().and(BRANCH.of(way).slots())
}

/// The ways to suspect the die. One slip of the pen often spoils several rolls, so each after the
/// first costs less.
pub fn suspects() -> Vec<Group> {
    let rolls = Direction::ALL.map(slots_of);
    let mut all = vec![Group::of_values(CHOICE.slots())];
    all.extend(rolls.map(Group::of_values));
    for (i, first) in rolls.iter().enumerate() {
        all.extend(
            rolls[i + 1..].iter().map(|&second| Group::of_values(first.and(second)).costing(3)),
        );
    }
    all.extend([ONE_FACE_DIE, Group::of_values(ORIGIN.slots().and(BRANCH.slots())).costing(5)]);
    all
}

/// The slots that make no difference to this model.
pub(super) fn idle_slots(model: &Model) -> Slots {
    if remembers_one_face(model) {
        return ORIGIN.slots().and(BRANCH.slots());
    }
    let right = Direction::ALL.into_iter().filter(|&way| !model.is_wrong_in(slots_of(way)));
    right.fold(ONE_FACE_DIE.slots, |idle, way| idle.and(BRANCH.of(way).slots()))
}

/// Leaves out the options that only rename a one-face die's values.
pub(super) fn options_worth_trying(model: &Model, slot: Slot) -> usize {
    if !NEXT_BOTTOM.slots().contains(slot) {
        return usize::MAX;
    }
    let picks = NEXT_BOTTOM.slots().iter().map(|slot| model.0[slot]);
    // Every opposite pair met so far, and one value of a new pair.
    usize::from(picks.filter(|&pick| pick != UNDECIDED).max().unwrap_or(0) | 1) + 2
}

pub fn remembers_one_face(model: &Model) -> bool {
    model.get(ONE_FACE).is_some()
}

impl Machine<'_> {
    /// Turns the die for `command`, onto a cell that holds `onto`.
    #[inline]
    pub(super) fn roll(&mut self, command: Direction, onto: Held) -> Result<(), Halt> {
        let way = self.way_rolled(command)?;
        let way = Direction::ALL[(way as usize + self.model.ask(CHOICE.of(way))?.unwrap_or(0)) % 4];
        if self.model.ask(ONE_FACE)?.is_some() {
            self.bottom =
                self.model.ask(NEXT_BOTTOM.at(self.bottom * 4).of(way))?.unwrap_or(0).into();
            return Ok(());
        }
        let is_spared = match self.model.ask(BRANCH.of(way))? {
            None => false,
            Some(Branch::ZeroCell) => onto.number()? != 0,
            Some(Branch::OtherCell) => onto.number()? == 0,
        };
        let (old, right) = (self.faces, Die::new([0, 1, 2, 3, 4, 5]).rolled(way).values());
        self.faces = right.map(|face| old[usize::from(face)]);
        if is_spared || self.model.is_right_from(origins(way), 6) {
            return Ok(());
        }
        for (face, value) in self.faces.iter_mut().enumerate() {
            match self.model.ask(origins(way).at(face)) {
                Ok(None) => {}
                Ok(Some(Origin::Shifted(by))) => *value = old[usize::from((right[face] + by) % 6)],
                Ok(Some(Origin::Zero)) => *value = Held::ZERO,
                Err(slot) => *value = Held::pending(slot),
            }
        }
        Ok(())
    }
}

/// For each face, where its value comes from; `None` leaves it 0.
pub type Table = [Option<Face>; 6];

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    Wrong(Direction, Option<Branch>, Table),
    /// The first turns the die as the second does.
    Alike(Direction, Direction),
    /// The roll that each command is given, up to a relabelling.
    MixedUp([Direction; 4]),
    Still(Direction, Option<Branch>),
    OneFace,
}

impl Mistake {
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Wrong(..) => "wrong-roll",
            Self::Alike(..) => "rolls-alike",
            Self::MixedUp(_) => "rolls-mixed-up",
            Self::Still(..) => "no-roll",
            Self::OneFace => "one-face",
        }
    }
}

pub(super) fn mistakes(model: &Model) -> impl Iterator<Item = Mistake> {
    let rolls = Direction::ALL.into_iter().filter_map(|way| wrong_roll(model, way));
    rolls.chain(wrong_choice(model)).chain(remembers_one_face(model).then_some(Mistake::OneFace))
}

fn wrong_choice(model: &Model) -> Option<Mistake> {
    let given = Direction::ALL
        .map(|way| Direction::ALL[(way as usize + model.get(CHOICE.of(way)).unwrap_or(0)) % 4]);
    let wrong = Direction::ALL.into_iter().zip(given).filter(|(way, given)| way != given);
    match Vec::from_iter(wrong)[..] {
        [] => None,
        [(way, twin)] => Some(Mistake::Alike(way, twin)),
        _ => Some(Mistake::MixedUp(given)),
    }
}

fn table(model: &Model, way: Direction) -> Table {
    std::array::from_fn(|face| {
        let right = sources(way)[face];
        match model.get(origins(way).at(face)) {
            None => Some(right),
            Some(Origin::Shifted(by)) => Some(Face::ALL[(right as usize + usize::from(by)) % 6]),
            Some(Origin::Zero) => None,
        }
    })
}

fn wrong_roll(model: &Model, way: Direction) -> Option<Mistake> {
    let (ours, branch) = (table(model, way), model.get(BRANCH.of(way)));
    let is_right_for = |way: Direction| ours == sources(way).map(Some);
    let twin =
        Direction::ALL.into_iter().find(|&twin| is_right_for(twin) && table(model, twin) == ours);
    match twin {
        _ if is_right_for(way) => None,
        _ if ours == Face::ALL.map(Some) => Some(Mistake::Still(way, branch)),
        Some(twin) if branch.is_none() => Some(Mistake::Alike(way, twin)),
        _ => Some(Mistake::Wrong(way, branch, ours)),
    }
}

/// East and west have each other's rolls, which is no mistake.
#[cfg(test)]
pub fn mirrored() -> Model {
    let mut model = Model::RIGHT;
    for way in [Direction::East, Direction::West] {
        let [own, other] = [way, way.opposite()].map(sources);
        for face in 0..6 {
            model = model
                .with(origins(way).at(face).slot, (6 + other[face] as u8 - own[face] as u8) % 6);
        }
    }
    model
}
