//! A bound on the few checks whose work can outgrow the module.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Once it is spent, checks skip long walks, and the module is refused whatever they find.
pub struct Budget {
    spent: AtomicU64,
    total: u64,
    /// A walk of no more steps is not counted.
    pub free: usize,
}

impl Budget {
    pub fn new(total: u64, free: usize) -> Self {
        Self { spent: AtomicU64::new(0), total, free }
    }

    /// Whether a walk of `steps` may be taken.
    #[inline]
    pub fn spend(&self, steps: usize) -> bool {
        steps <= self.free || self.charge(steps)
    }

    /// Like [`Self::spend`], with nothing for free.
    #[inline]
    pub fn charge(&self, steps: usize) -> bool {
        self.spent.fetch_add(steps as u64, Relaxed) < self.total
    }
}
