//! The one definition of a roll. Four faces go round a ring and two stay put:
//!
//! ```text
//!              top
//!            ↗     ↘
//!      behind       ahead        rolling →
//!            ↖     ↙
//!             bottom
//! ```

use super::Direction;

/// A side of the die, named by where it points now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// The face that is printed.
    Top,
    /// The face that trades values with the map.
    Bottom,
    /// Towards row 0.
    North,
    /// Away from row 0.
    South,
    /// Away from column 0.
    East,
    /// Towards column 0.
    West,
}

impl Face {
    /// The six faces; `face as usize` is an index into it.
    pub const ALL: [Self; 6] =
        [Self::Top, Self::Bottom, Self::North, Self::South, Self::East, Self::West];

    /// Where this face points after the die rolls once.
    ///
    /// ```
    /// use dicewalk::{Direction, Face};
    ///
    /// assert_eq!(Face::Top.after(Direction::East), Face::East);
    /// assert_eq!(Face::North.after(Direction::East), Face::North);
    /// ```
    pub const fn after(self, roll: Direction) -> Self {
        let ring = [Self::Top, Self::towards(roll), Self::Bottom, Self::towards(roll.opposite())];
        let mut i = 0;
        while i < ring.len() {
            if ring[i] as u8 == self as u8 {
                return ring[(i + 1) % ring.len()];
            }
            i += 1;
        }
        self
    }

    const fn towards(direction: Direction) -> Self {
        match direction {
            Direction::East => Self::East,
            Direction::West => Self::West,
            Direction::North => Self::North,
            Direction::South => Self::South,
        }
    }
}
