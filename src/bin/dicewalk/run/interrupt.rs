//! Ctrl-C only raises a flag. Every wait looks at it, so programs are killed and scratch folders
//! removed by the same code as after any other run.

use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn watch_for_interrupts() {
    // Without a handler, judging still works; only the clean-up after Ctrl-C is lost.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
