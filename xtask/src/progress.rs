//! Showing how far a task has come.

use indicatif::{ProgressBar, ProgressFinish};

/// A bar on standard error, if that is a terminal.
pub fn progress(total: usize) -> ProgressBar {
    ProgressBar::new(total as u64).with_finish(ProgressFinish::AndClear)
}
