/// Tells work in progress that it is no longer wanted. Every wait and every long search asks.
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
