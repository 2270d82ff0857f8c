//! Dense storage: typed 32-bit ids, the tables that they index, and pools of lists.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut, Range};

/// A typed 32-bit index. Declare one with [`index_type!`](crate::index_type).
pub trait Idx: Copy {
    /// The id of the entry at `index`.
    fn from_index(index: usize) -> Self;
    /// The position of the entry.
    fn index(self) -> usize;
}

/// Declares a newtype over `u32` that implements [`Idx`].
#[macro_export]
macro_rules! index_type {
    ($(#[$attribute:meta])* $visibility:vis $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(pub u32);

        impl $crate::Idx for $name {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

/// A vector that is indexed by one kind of id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table<I, T> {
    entries: Vec<T>,
    id: PhantomData<fn(I)>,
}

impl<I: Idx, T> Table<I, T> {
    /// Appends an entry and returns its id.
    #[inline]
    pub fn push(&mut self, entry: T) -> I {
        let id = self.next_id();
        self.entries.push(entry);
        id
    }

    /// The id that the next entry will get.
    #[inline]
    pub fn next_id(&self) -> I {
        I::from_index(self.entries.len())
    }

    /// The entry, if the id is in range.
    #[inline]
    pub fn get(&self, id: I) -> Option<&T> {
        self.entries.get(id.index())
    }

    /// The entry, if the id is in range.
    #[inline]
    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        self.entries.get_mut(id.index())
    }

    /// The number of entries.
    #[inline]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no entry.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Every id, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + use<I, T> {
        (0..self.entries.len()).map(I::from_index)
    }

    /// Every entry with its id, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + ExactSizeIterator {
        self.ids().zip(&self.entries)
    }

    /// The entries, in order.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.entries
    }

    /// The vector itself, to reserve, truncate or edit.
    #[inline]
    pub fn values_mut(&mut self) -> &mut Vec<T> {
        &mut self.entries
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<I, T> From<Vec<T>> for Table<I, T> {
    fn from(entries: Vec<T>) -> Self {
        Self { entries, id: PhantomData }
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<E: IntoIterator<Item = T>>(entries: E) -> Self {
        Vec::from_iter(entries).into()
    }
}

impl<I: Idx, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.entries[id.index()]
    }
}

impl<I: Idx, T> IndexMut<I> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.entries[id.index()]
    }
}

/// A list inside a [`Pool`].
pub struct Span<T> {
    start: u32,
    len: u32,
    item: PhantomData<fn() -> T>,
}

impl<T> Span<T> {
    /// The list of no items, in any pool.
    pub const EMPTY: Self = Self { start: 0, len: 0, item: PhantomData };

    /// The number of items.
    #[inline]
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// Whether there is no item.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The `len` items from position `start` of this list, if it has them.
    #[inline]
    pub fn slice(self, start: usize, len: usize) -> Option<Self> {
        let fits = start.checked_add(len)? <= self.len();
        fits.then(|| Self { start: self.start + start as u32, len: len as u32, item: PhantomData })
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

// Derived impls would demand each trait of `T` too.
impl<T> Copy for Span<T> {}

impl<T> Clone for Span<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Default for Span<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T> Eq for Span<T> {}

impl<T> PartialEq for Span<T> {
    fn eq(&self, other: &Self) -> bool {
        self.range() == other.range()
    }
}

impl<T> std::hash::Hash for Span<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.range().hash(state);
    }
}

impl<T> fmt::Debug for Span<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.range().fmt(f)
    }
}

/// Many short lists in one allocation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pool<T>(Vec<T>);

impl<T> Pool<T> {
    /// Stores a list.
    #[inline]
    pub fn add(&mut self, items: impl IntoIterator<Item = T>) -> Span<T> {
        let start = self.len();
        self.0.extend(items);
        self.since(start)
    }

    /// The items of a list, unless it is not one of this pool.
    #[inline]
    pub fn get(&self, span: Span<T>) -> Option<&[T]> {
        self.0.get(span.range())
    }

    /// The items of a list, or none if it is not one of this pool.
    #[inline]
    pub fn list(&self, span: Span<T>) -> &[T] {
        self.get(span).unwrap_or_default()
    }

    /// The same items, to be changed.
    #[inline]
    pub fn list_mut(&mut self, span: Span<T>) -> &mut [T] {
        self.0.get_mut(span.range()).unwrap_or_default()
    }

    /// Appends one item to a list that [`Self::since`] will close.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.0.push(item);
    }

    /// The list of everything that was pushed since the pool had the length `start`.
    #[inline]
    pub fn since(&self, start: usize) -> Span<T> {
        Span { start: start as u32, len: self.len().saturating_sub(start) as u32, item: PhantomData }
    }

    /// The number of items in all lists.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The items of all lists.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.0
    }

    /// The vector itself, to reserve, clear or edit every item.
    #[inline]
    pub fn values_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<Span<T>> for Pool<T> {
    type Output = [T];

    #[inline]
    fn index(&self, span: Span<T>) -> &[T] {
        &self.0[span.range()]
    }
}

impl<T> IndexMut<Span<T>> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, span: Span<T>) -> &mut [T] {
        &mut self.0[span.range()]
    }
}
