//! How a kind of mutation is declared.

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// It is a promise: programs match on it in the JSON and in the log.
    pub id: &'static str,
    /// How unlikely it is as the slip: see [`costs`](super::costs).
    pub(super) cost: i32,
    /// The lines of its comment. The last is an example, which a test holds it to.
    #[cfg(test)]
    pub(super) comment: &'static [&'static str],
}

impl Kind {
    pub(super) fn plus(self, surcharge: i32) -> Self {
        Self { cost: self.cost + surcharge, ..self }
    }

    pub(super) fn plus_if(self, holds: bool, surcharge: i32) -> Self {
        if holds { self.plus(surcharge) } else { self }
    }
}

/// Declares a constant for each kind, and `KINDS`, which lists them.
macro_rules! kinds {
    ($($(#[doc = $comment:literal])+ $name:ident = $id:literal, cost $cost:literal;)+) => {
        $(
            $(#[doc = $comment])+
            const $name: super::Kind = super::Kind {
                id: $id,
                cost: $cost,
                #[cfg(test)]
                comment: &[$($comment),+],
            };
        )+
        pub const KINDS: &[super::Kind] = &[$($name),+];
    };
}
