//! A bound on the work that long lists cause by being used many times.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use irkit_model::Limits;
use irkit_model::llvm::Module;

/// Once it is spent, checks skip long lists, and the module is refused whatever they find.
pub struct Budget {
    spent: AtomicU64,
    total: u64,
}

impl Budget {
    /// A list up to this length costs no more than the record that names it.
    const FREE: usize = 64;
    /// Looking at an entry is this much cheaper than creating one.
    const LOOKS_PER_ITEM: u64 = 16;

    pub fn new(module: &Module, limits: &Limits) -> Self {
        // A module that was built has no input to be measured against.
        let items = if module.input_size == 0 { u64::MAX } else { limits.item_budget(module.input_size) };
        Self { spent: AtomicU64::new(0), total: items.saturating_mul(Self::LOOKS_PER_ITEM) }
    }

    /// Whether `steps` may be taken.
    #[inline]
    pub fn spend(&self, steps: usize) -> bool {
        steps <= Self::FREE || self.spent.fetch_add(steps as u64, Relaxed) < self.total
    }

    /// The items, if they may be looked at.
    #[inline]
    pub fn list<'a, T>(&self, items: &'a [T]) -> &'a [T] {
        if self.spend(items.len()) { items } else { &[] }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.load(Relaxed) >= self.total
    }
}
