//! Lets a rule declare where it can go wrong, and which of those places go wrong together.

use dicewalk::Direction;

/// An index into the picks of a [`Model`](super::Model).
pub type Slot = usize;

/// A point is a place where a program can go wrong, with the wrong options there. A point that
/// applies to each direction or face has one slot for each.
#[derive(Clone, Copy)]
pub struct Point<T: 'static> {
    pub(super) slot: Slot,
    pub(super) width: usize,
    pub(super) wrong: &'static [T],
}

impl<T> Point<T> {
    /// Narrows the point to the `width` slots from `index` on.
    pub const fn part(self, index: usize, width: usize) -> Self {
        Self { slot: self.slot + index, width, wrong: self.wrong }
    }

    pub const fn at(self, index: usize) -> Self {
        self.part(index, 1)
    }

    pub const fn of(self, direction: Direction) -> Self {
        self.at(direction as usize)
    }

    pub const fn slots(self) -> Slots {
        Slots(Slots::first(self.width).0 << self.slot)
    }
}

/// Declares a rule's points as `NAME[slots]: Type = [wrong options];`, in the slots from `first`.
macro_rules! points {
    (from $first:expr; $($(#[$doc:meta])* $name:ident[$width:expr]: $type:ty = $wrong:expr;)*) => {
        /// For each point, how many slots and wrong options it has.
        pub(super) const LAYOUT: &[(usize, usize)] = &[$(($width, $name.wrong.len())),*];
        points!(@place $first; $($(#[$doc])* $name[$width]: $type = $wrong;)*);
    };
    (@place $slot:expr; $(#[$doc:meta])* $name:ident[$width:expr]: $type:ty = $wrong:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: super::Point<$type> =
            super::Point { slot: $slot, width: $width, wrong: &$wrong };
        points!(@place $name.slot + $width; $($rest)*);
    };
    (@place $slot:expr;) => {
        pub(super) const END: super::Slot = $slot;
    };
}

/// A set of slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slots(u128);

impl Slots {
    pub const NONE: Self = Self(0);

    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn contains(self, slot: Slot) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Slot> {
        let without_lowest = |bits: &u128| Some(bits & bits.wrapping_sub(1));
        let rests = std::iter::successors(Some(self.0), without_lowest);
        rests.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as Slot)
    }
}

/// The points that one mistake can touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub slots: Slots,
    /// Whether it can change how many lines are printed, and not only their values.
    pub shows_in_counts: bool,
    /// A less likely suspect costs more. An ordinary mistake costs 2.
    pub cost: usize,
    /// These slots are set to their first wrong option whenever the group is suspected.
    pub(super) switch: Slots,
}

impl Group {
    pub const fn of_values(slots: Slots) -> Self {
        Self { slots, shows_in_counts: false, cost: 2, switch: Slots::NONE }
    }

    pub const fn of_movement(slots: Slots) -> Self {
        Self { shows_in_counts: true, ..Self::of_values(slots) }
    }

    pub const fn costing(self, cost: usize) -> Self {
        Self { cost, ..self }
    }

    pub const fn switched_by(self, switch: Point<()>) -> Self {
        Self { slots: self.slots.and(switch.slots()), switch: switch.slots(), ..self }
    }
}
