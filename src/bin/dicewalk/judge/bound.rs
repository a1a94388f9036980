//! How near some tests come to the bounds of a problem's numbers.

use serde::{Deserialize, Serialize};

/// A number that a validator names, with its allowed range and the range seen in the tests.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bound {
    pub name: String,
    pub low: i64,
    pub high: i64,
    pub lowest: i64,
    pub highest: i64,
}

impl Bound {
    pub fn has_reached_low(&self) -> bool {
        self.lowest == self.low
    }

    pub fn has_reached_high(&self) -> bool {
        self.highest == self.high
    }

    /// A bound may depend on an earlier number, so the widest one that was seen is kept.
    pub fn widen(&mut self, other: &Self) {
        (self.low, self.high) = (self.low.min(other.low), self.high.max(other.high));
        (self.lowest, self.highest) =
            (self.lowest.min(other.lowest), self.highest.max(other.highest));
    }

    pub fn merge_into(&self, all: &mut Vec<Self>) {
        match all.iter_mut().find(|known| known.name == self.name) {
            Some(known) => known.widen(self),
            None => all.push(self.clone()),
        }
    }
}
