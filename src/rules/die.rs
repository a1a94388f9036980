//! Method 1, moving the values: six values are kept by position, and a roll permutes them.

use std::ops::{Index, IndexMut};

use super::{Direction, Face};

/// `SOURCES[direction][face]` is the face whose value arrives at `face`.
const SOURCES: [[usize; 6]; 4] = {
    let mut table = [[0; 6]; 4];
    let mut i = 0;
    while i < 4 * 6 {
        let (direction, from) = (i / 6, i % 6);
        table[direction][Face::ALL[from].after(Direction::ALL[direction]) as usize] = from;
        i += 1;
    }
    table
};

/// Six values, indexed by the [`Face`] that shows each. The default is all zeros.
///
/// ```
/// use dicewalk::{Die, Direction, Face};
///
/// let mut die = Die::default();
/// die[Face::Top] = 9;
/// assert_eq!(die.rolled(Direction::South)[Face::South], 9);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Die([u8; 6]);

impl Die {
    /// A die with these values, in the order of [`Face::ALL`].
    pub const fn new(values: [u8; 6]) -> Self {
        Self(values)
    }

    /// The values in the order of [`Face::ALL`].
    pub const fn values(self) -> [u8; 6] {
        self.0
    }

    /// This die after one roll.
    #[must_use]
    #[inline]
    pub const fn rolled(self, direction: Direction) -> Self {
        let (old, from) = (self.0, SOURCES[direction as usize]);
        Self([old[from[0]], old[from[1]], old[from[2]], old[from[3]], old[from[4]], old[from[5]]])
    }
}

impl Index<Face> for Die {
    type Output = u8;

    fn index(&self, face: Face) -> &u8 {
        &self.0[face as usize]
    }
}

impl IndexMut<Face> for Die {
    fn index_mut(&mut self, face: Face) -> &mut u8 {
        &mut self.0[face as usize]
    }
}
