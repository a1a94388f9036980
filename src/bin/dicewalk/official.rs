//! The problem's official limits.

pub const LONGEST_SIDE: usize = 20;
pub const MOST_COMMANDS: usize = 1000;
pub const HIGHEST_CELL: u8 = 9;
