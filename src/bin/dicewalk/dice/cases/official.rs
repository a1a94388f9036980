//! The problem's official limits.

use std::time::Duration;

pub const LONGEST_SIDE: usize = 20;
pub const MOST_COMMANDS: usize = 1000;
pub const HIGHEST_CELL: u8 = 9;
pub const TIME_LIMIT: Duration = Duration::from_secs(2);
pub const MEMORY_LIMIT_MB: u64 = 512;
