//! Turning a panic on one file into a result, so that the run goes on.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    /// Set while this thread is guarded; a panic leaves its message here.
    static MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn install() {
    let default = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        MESSAGE.with_borrow_mut(|message| match message {
            Some(message) => *message = info.to_string().replace('\n', " "),
            None => default(info),
        })
    }));
}

/// Runs `work`. The error says where and why it panicked.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    MESSAGE.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = MESSAGE.take().unwrap_or_default();
    result.map_err(|_| message)
}
