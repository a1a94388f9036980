/// A token that every wait and every long search polls, to learn that it should stop.
#[derive(Clone, Copy)]
pub struct Cancel<'a>(&'a (dyn Fn() -> bool + Sync));

impl<'a> Cancel<'a> {
    #[cfg(test)]
    pub const NEVER: Self = Self(&|| false);

    pub fn when(is_requested: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self(is_requested)
    }

    pub fn is_requested(self) -> bool {
        (self.0)()
    }
}
