//! The rules, with a choice at each point where a learner may go wrong.
//!
//! Take a program that forgets `cell = 0`. The copy rule has a [`Point`] for what becomes of a
//! cell that is not 0, and one of its wrong options is `Clear::Never`. A [`Model`] picks that
//! option and is right everywhere else. The [`Machine`] plays it:
//!
//! ```text
//! map 0 7, commands east, west, east       cell (0, 1) after each step
//!                             right die    0  0  7
//!                             the model    7  7  7
//! ```
//!
//! If it prints what the program prints on every case, [`mistakes`] names the pick:
//! `cell-not-cleared`.
//!
//! Each rule has one file, with its options, their effect on the machine, and their ids. No match
//! on an option has a catch-all arm, so a new one does not compile until it has an id and words.
#![deny(clippy::wildcard_enum_match_arm)]

#[macro_use]
mod point;

pub mod blocked;
pub mod bounds;
pub mod copy;
pub mod direction;
pub mod limits;
mod machine;
mod mistake;
pub mod output;
pub mod roll;
pub mod start;

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;

pub use machine::{Halt, Held, Machine, Printed, Spot};
#[cfg(test)]
pub use mistake::every_mistake;
pub use mistake::{Mistake, Rule, mistakes, say_the_same};
pub use point::{Group, Point, Slot, Slots};

pub const SLOT_COUNT: usize = limits::END;

/// How many options each slot has, the right one included.
static OPTION_COUNTS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let rules = [
        start::LAYOUT,
        direction::LAYOUT,
        bounds::LAYOUT,
        blocked::LAYOUT,
        roll::LAYOUT,
        copy::LAYOUT,
        output::LAYOUT,
        limits::LAYOUT,
    ];
    rules.concat().into_iter().flat_map(|(slots, wrong)| vec![wrong as u8 + 1; slots]).collect()
});

/// These groups may be suspected in any combination, along with at most one of [`roll::suspects`].
/// Where two explanations tie, the one from the earlier group is given.
pub fn groups() -> Vec<Group> {
    [
        bounds::GROUPS,
        output::GROUPS,
        copy::GROUPS,
        blocked::GROUPS,
        start::GROUPS,
        direction::GROUPS,
        limits::GROUPS,
    ]
    .concat()
}

/// A pick in one of these slots is not a mistake by itself.
const NOT_MISTAKES: Slots =
    bounds::HARMLESS_CHOICES.slots.and(roll::ONE_FACE_DIE.slots).and(roll::COPIES_FIRST.slots());

/// A model holds one pick for each slot. A pick is 0 for the right rule, `n` for the point's `n`th
/// wrong option, or `UNDECIDED`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Model([u8; SLOT_COUNT]);

const UNDECIDED: u8 = u8::MAX;

impl Model {
    pub const RIGHT: Self = Self([0; SLOT_COUNT]);

    /// Returns the wrong option picked at `point`, if any. An undecided slot is the error.
    #[inline]
    fn ask<T: Copy>(&self, point: Point<T>) -> Result<Option<T>, Slot> {
        match self.0[point.slot] {
            0 => Ok(None),
            UNDECIDED => Err(point.slot),
            pick => Ok(Some(point.wrong[usize::from(pick) - 1])),
        }
    }

    /// Like [`Self::ask`], but treats an undecided slot as right.
    fn get<T: Copy>(&self, point: Point<T>) -> Option<T> {
        self.ask(point).ok().flatten()
    }

    fn with(mut self, slot: Slot, pick: u8) -> Self {
        self.0[slot] = pick;
        self
    }

    /// Makes every point of `group` undecided, and turns its switch on.
    pub fn opened(self, group: Group) -> Self {
        let pick = |slot| if group.switch.contains(slot) { 1 } else { UNDECIDED };
        group.slots.iter().fold(self, |model, slot| model.with(slot, pick(slot)))
    }

    /// Makes every point of `rule` right.
    pub fn mended(mut self, rule: Rule) -> Self {
        self.0[slots_of(rule)].fill(0);
        self
    }

    /// Lists this model, and each partial or full correction of `rule`.
    pub fn partial_corrections(self, rule: Rule) -> Vec<Self> {
        const MOST_PICKS: usize = 3;
        let weighted = self.wrong_among(Slots::first(SLOT_COUNT).without(NOT_MISTAKES));
        let wrong = Vec::from_iter(weighted.filter(|slot| slots_of(rule).contains(slot)));
        if !(2..=MOST_PICKS).contains(&wrong.len()) {
            return vec![self, self.mended(rule)];
        }
        let some = wrong.iter().powerset().filter(|slots| slots.len() < wrong.len());
        let partly = some.map(|slots| slots.iter().fold(self, |model, &&slot| model.with(slot, 0)));
        partly.chain([self.mended(rule)]).collect()
    }

    /// Makes every undecided point right.
    pub fn settled(self) -> Self {
        Self(self.0.map(|pick| if pick == UNDECIDED { 0 } else { pick }))
    }

    fn wrong_among(&self, slots: Slots) -> impl Iterator<Item = Slot> {
        slots.iter().filter(|&slot| !matches!(self.0[slot], 0 | UNDECIDED))
    }

    pub fn is_wrong_in(&self, slots: Slots) -> bool {
        self.wrong_among(slots).next().is_some()
    }

    /// Whether anything may happen once its die has left the map.
    pub fn is_unpredictable(&self) -> bool {
        self.get(bounds::UNPREDICTABLE).is_some()
    }

    /// Counts the wrong picks. A lower weight means a simpler explanation.
    pub fn weight(&self) -> usize {
        self.wrong_among(Slots::first(SLOT_COUNT).without(NOT_MISTAKES)).count()
    }

    /// Whether the `count` slots from `point` on are all decided, and right.
    #[inline]
    fn is_right_from<T>(&self, point: Point<T>, count: usize) -> bool {
        self.0[point.slot..][..count].iter().fold(0, |any, pick| any | pick) == 0
    }

    /// The ways to decide `slot` that are worth trying.
    pub fn decisions(self, slot: Slot) -> impl Iterator<Item = Self> {
        self.variants(slot).take(roll::options_worth_trying(&self, slot))
    }

    /// Lists the predictable models that are one pick away and could behave differently.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let unused = bounds::UNPREDICTABLE_OFF_THE_MAP
            .slots
            .and(roll::unused_slots(&self))
            .and(copy::unused_slots(&self));
        Slots::first(SLOT_COUNT).without(unused).iter().flat_map(move |slot| self.variants(slot))
    }

    /// Lists the model with each possible pick at `slot`, including the current one.
    pub fn variants(self, slot: Slot) -> impl Iterator<Item = Self> {
        (0..OPTION_COUNTS[slot]).map(move |pick| self.with(slot, pick))
    }
}

fn slots_of(rule: Rule) -> Range<Slot> {
    match rule {
        Rule::Start => 0..start::END,
        Rule::Direction => start::END..direction::END,
        Rule::Bounds => direction::END..bounds::END,
        Rule::Blocked => bounds::END..blocked::END,
        Rule::Roll => blocked::END..roll::END,
        Rule::Copy => roll::END..copy::END,
        Rule::Output => copy::END..output::END,
        Rule::Limits => output::END..limits::END,
    }
}

#[test]
fn every_slot_is_in_a_group_that_the_fit_tries() {
    let tried = [groups(), roll::suspects(), vec![bounds::HARMLESS_CHOICES]].concat();
    let slots = tried.into_iter().fold(Slots::NONE, |all, group| all.and(group.slots));
    assert_eq!((slots, OPTION_COUNTS.len()), (Slots::first(SLOT_COUNT), SLOT_COUNT));
}

#[test]
fn mending_a_rule_removes_its_mistakes() {
    for model in Model::RIGHT.neighbours() {
        if let Some(mistake) = mistakes(&model).first() {
            assert_eq!(mistakes(&model.mended(mistake.rule())), [], "{mistake:?}");
        }
    }
}
