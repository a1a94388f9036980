//! Method 2, moving the labels: the faces carry the labels 1 to 6, values stay with their label,
//! and a roll only changes which of the 24 orientations the die is in.

use super::{Die, Direction, Face};

struct Tables {
    labels: [Die; Orientation::COUNT],
    next: [[u8; 4]; Orientation::COUNT],
}

/// These are built at compile time, by rolling a labelled die until no new orientation appears.
const TABLES: Tables = {
    let mut labels = [Die::new([1, 6, 2, 5, 3, 4]); Orientation::COUNT];
    let mut next = [[0; 4]; Orientation::COUNT];
    let (mut found, mut i) = (1, 0);
    while i < found * 4 {
        let (from, direction) = (i / 4, i % 4);
        let rolled = labels[from].rolled(Direction::ALL[direction]);
        let mut to = 0;
        while to < found && !same_way_up(labels[to], rolled) {
            to += 1;
        }
        if to == found {
            labels[to] = rolled;
            found += 1;
        }
        next[from][direction] = to as u8;
        i += 1;
    }
    assert!(found == Orientation::COUNT);
    Tables { labels, next }
};

/// Two neighbouring faces fix the other four.
const fn same_way_up(a: Die, b: Die) -> bool {
    let (a, b) = (a.values(), b.values());
    let (top, north) = (Face::Top as usize, Face::North as usize);
    a[top] == b[top] && a[north] == b[north]
}

/// One of the 24 ways a die can lie. Its faces are labelled so that opposite ones add up to 7.
///
/// ```
/// use dicewalk::{Direction, Face, Orientation};
///
/// let rolled = Orientation::START.rolled(Direction::East);
/// assert_eq!(rolled.label(Face::Top), 4);
/// assert_eq!(rolled.label(Face::Bottom), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Orientation(u8);

impl Orientation {
    pub(crate) const COUNT: usize = 24;

    /// Top 1, north 2, east 3, west 4, south 5, bottom 6.
    pub const START: Self = Self(0);

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The orientation after one roll.
    #[must_use]
    #[inline]
    pub const fn rolled(self, direction: Direction) -> Self {
        Self(TABLES.next[self.0 as usize][direction as usize])
    }

    /// The label, 1 to 6, that now points at `face`.
    #[inline]
    pub const fn label(self, face: Face) -> u8 {
        TABLES.labels[self.0 as usize].values()[face as usize]
    }
}
