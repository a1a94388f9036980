//! How a kind of mutation is declared.

use super::costs;

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// It is a promise: programs match on it in the JSON and in the log.
    pub id: &'static str,
    /// What one mutation costs beyond its kind's price.
    pub(super) surcharge: i32,
    /// The lines of its comment. The last is an example, which a test holds it to.
    #[cfg(test)]
    pub(super) comment: &'static [&'static str],
}

impl Kind {
    pub(super) fn plus(self, surcharge: i32) -> Self {
        Self { surcharge: self.surcharge + surcharge, ..self }
    }

    pub(super) fn plus_if(self, holds: bool, surcharge: i32) -> Self {
        if holds { self.plus(surcharge) } else { self }
    }

    pub(super) fn cost(self) -> i32 {
        costs::of(self.id) + self.surcharge
    }
}

/// Declares a constant for each kind, and `KINDS`, which lists them.
macro_rules! kinds {
    ($($(#[doc = $comment:literal])+ $name:ident = $id:literal;)+) => {
        $(
            $(#[doc = $comment])+
            const $name: super::Kind = super::Kind {
                id: $id,
                surcharge: 0,
                #[cfg(test)]
                comment: &[$($comment),+],
            };
        )+
        pub const KINDS: &[super::Kind] = &[$($name),+];
    };
}
