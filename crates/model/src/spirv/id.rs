//! Result ids, and tables keyed by them.

use std::fmt;
use std::ops::Index;

use foldhash::HashMap;
use irkit_spec::spirv::FromWord;

use super::Module;

/// The id of a type, a value, a label or anything else that an instruction defines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

impl Id {
    /// 0, which no valid module defines. It stands for an absent operand.
    pub const NONE: Self = Self(0);
}

impl FromWord for Id {
    #[inline]
    fn from_word(word: u32) -> Self {
        Self(word)
    }
}

impl From<Id> for u32 {
    #[inline]
    fn from(id: Id) -> u32 {
        id.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "%{}", self.0)
    }
}

/// A value for every id, which is the default until it is set.
///
/// Ids index a vector, whose length depends on the module's size and not on the bound that it claims. The few ids of
/// a module that lie beyond are hashed.
#[derive(Clone, Debug)]
pub struct IdMap<T> {
    dense: Vec<T>,
    /// The length that `dense` may grow to.
    limit: usize,
    sparse: HashMap<Id, T>,
    absent: T,
}

impl<T: Clone + Default> IdMap<T> {
    /// An empty table for the ids of `module`.
    pub fn for_module(module: &Module) -> Self {
        let limit = (module.header.bound as usize).min(module.len() * 4 + 1024);
        Self { dense: Vec::with_capacity(limit), limit, sparse: HashMap::default(), absent: T::default() }
    }

    /// An empty table for a module that may grow to the bound that every consumer accepts.
    pub(super) fn growing() -> Self {
        Self { dense: Vec::new(), limit: 1 << 22, sparse: HashMap::default(), absent: T::default() }
    }

    /// The value of `id`, to change it.
    #[inline]
    pub fn entry(&mut self, id: Id) -> &mut T {
        if (id.0 as usize) < self.dense.len() { &mut self.dense[id.0 as usize] } else { self.add(id) }
    }

    /// The vector is filled piece by piece, so that each is still in the cache when its ids are set.
    #[cold]
    fn add(&mut self, id: Id) -> &mut T {
        let index = id.0 as usize;
        if index >= self.limit {
            return self.sparse.entry(id).or_default();
        }
        self.dense.resize(self.limit.min(index + 256), T::default());
        &mut self.dense[index]
    }
}

impl<T> IdMap<T> {
    /// The values of the lowest ids, which in nearly every module are all that have one.
    #[inline]
    pub fn lowest(&self) -> &[T] {
        &self.dense
    }

    #[cold]
    fn sparse(&self, id: Id) -> &T {
        self.sparse.get(&id).unwrap_or(&self.absent)
    }
}

impl<T> Index<Id> for IdMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        self.dense.get(id.0 as usize).unwrap_or_else(|| self.sparse(id))
    }
}
