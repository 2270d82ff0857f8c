//! Walks along lists and chains, which a module can use so often that they must be paid for.

use irkit_model::Limits;
use irkit_model::llvm::Module;

use crate::budget::Budget;

/// Following a link takes about as long as looking at this many entries of a list.
const LINK_COST: usize = 8;

impl Budget {
    /// For each entry that may be created, as many may be looked at as a walk has for free.
    pub fn for_bitcode(module: &Module, limits: &Limits) -> Self {
        // A module that was built has no input to be measured against.
        let items = if module.input_size == 0 { u64::MAX } else { limits.item_budget(module.input_size) };
        let looks = limits.items_per_byte.max(1);
        Self::new(items.saturating_mul(looks.into()), looks as usize)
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
        is_new && (self.steps <= self.budget.free || self.budget.charge(LINK_COST))
    }
}
