//! Searches along lists and chains. A module can share one so widely that they must be paid for.

use super::View;

/// Following a link takes about as long as looking at this many entries of a list.
const LINK_COST: usize = 8;

/// What is searched.
#[derive(Clone, Copy)]
pub enum Search {
    Attributes,
    Bundles,
    Casts,
    Constants,
    Constraints,
    Funclets,
    Instructions,
    Names,
    Nodes,
    Parameters,
    Scopes,
    Targets,
    Tokens,
}

impl Search {
    pub fn description(self) -> &'static str {
        match self {
            Self::Attributes => "long lists of attributes",
            Self::Bundles => "long lists of operand bundles",
            Self::Casts => "long chains of casts or aliases",
            Self::Constants => "the elements of large constants",
            Self::Constraints => "long constraints of inline assembly",
            Self::Funclets => "deeply nested funclets",
            Self::Instructions => "the attachments of a long function",
            Self::Names => "long names",
            Self::Nodes => "the operands of large metadata nodes",
            Self::Parameters => "long lists of parameters",
            Self::Scopes => "long chains of scopes or types in metadata",
            Self::Targets => "long lists of blocks",
            Self::Tokens => "the regions of convergence tokens",
        }
    }
}

impl View<'_> {
    /// Whether so many steps may be taken. Once they may not, the module is refused whatever the checks find.
    #[inline]
    pub fn afford(&self, search: Search, steps: usize) -> bool {
        steps <= self.budget.free || self.charge(search, steps)
    }

    fn charge(&self, search: Search, steps: usize) -> bool {
        let is_paid = self.budget.charge(steps);
        if !is_paid {
            self.unpaid.get_or_init(|| (search, self.place()));
        }
        is_paid
    }

    /// The items, if they may be looked at.
    #[inline]
    pub fn list<'t, T>(&self, search: Search, items: &'t [T]) -> &'t [T] {
        if self.afford(search, items.len()) { items } else { &[] }
    }

    /// `start` and all that follows it, as far as a [`Trail`] goes.
    pub fn chain<T: Copy + PartialEq>(
        &self,
        search: Search,
        start: T,
        next: impl Fn(T) -> Option<T>,
    ) -> impl Iterator<Item = T> {
        let mut trail = self.trail(search, start);
        std::iter::successors(Some(start), move |&link| next(link).filter(|&link| trail.goes_on(link)))
    }

    pub fn trail<T>(&self, search: Search, start: T) -> Trail<'_, T> {
        Trail { view: self, search, anchor: start, steps: 0 }
    }
}

/// A walk along a chain, which ends once the budget is spent, or within three rounds of a cycle.
pub struct Trail<'a, T> {
    view: &'a View<'a>,
    search: Search,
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
        is_new && (self.steps <= self.view.budget.free || self.view.charge(self.search, LINK_COST))
    }
}
