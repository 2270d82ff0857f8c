//! A bound on the work that long lists and chains cause by being used many times.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use irkit_model::Limits;
use irkit_model::llvm::Module;

/// Once it is spent, checks skip long lists, and the module is refused whatever they find.
pub struct Budget {
    spent: AtomicU64,
    total: u64,
    /// How many entries may be looked at for each that may be created. A walk that is no longer is not counted.
    looks: usize,
}

impl Budget {
    pub fn new(module: &Module, limits: &Limits) -> Self {
        // A module that was built has no input to be measured against.
        let items = if module.input_size == 0 { u64::MAX } else { limits.item_budget(module.input_size) };
        let looks = limits.items_per_byte.max(1);
        Self { spent: AtomicU64::new(0), total: items.saturating_mul(looks.into()), looks: looks as usize }
    }

    /// Whether `steps` may be taken.
    #[inline]
    pub fn spend(&self, steps: usize) -> bool {
        steps <= self.looks || self.charge(steps)
    }

    fn charge(&self, steps: usize) -> bool {
        self.spent.fetch_add(steps as u64, Relaxed) < self.total
    }

    /// The items, if they may be looked at.
    #[inline]
    pub fn list<'a, T>(&self, items: &'a [T]) -> &'a [T] {
        if self.spend(items.len()) { items } else { &[] }
    }

    /// `start` and all that follows it, as far as a [`Trail`] goes.
    pub fn chain<T: Copy + PartialEq>(&self, start: T, next: impl Fn(T) -> Option<T>) -> impl Iterator<Item = T> {
        let mut trail = self.trail(start);
        std::iter::successors(Some(start), move |&link| next(link).filter(|&link| trail.goes_on(link)))
    }

    pub fn trail<T>(&self, start: T) -> Trail<'_, T> {
        Trail { budget: self, anchor: start, steps: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.load(Relaxed) >= self.total
    }
}

/// A walk along a chain, which ends once the budget is spent, or within three rounds of a cycle.
pub struct Trail<'a, T> {
    budget: &'a Budget,
    /// The link at the last power of two, by which Brent's method notices a cycle.
    anchor: T,
    steps: usize,
}

impl<T: PartialEq> Trail<'_, T> {
    /// Takes the step to `link`, if the walk may go on.
    #[inline]
    pub fn goes_on(&mut self, link: T) -> bool {
        let is_new = link != self.anchor;
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.anchor = link;
        }
        is_new && (self.steps <= self.budget.looks || self.budget.charge(1))
    }
}
