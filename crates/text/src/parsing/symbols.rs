//! The names and numbers of one namespace, which may be used before they are defined.

use std::borrow::Cow;

use foldhash::HashMap;

/// What follows a sigil such as `%`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Name<'t> {
    Number(u32),
    Text(Cow<'t, [u8]>),
}

/// What a name stands for.
#[derive(Clone, Copy)]
pub struct Entry<T> {
    pub value: T,
    /// The offset of its definition, and until then that of its first use.
    pub offset: u32,
    pub is_defined: bool,
}

pub struct Symbols<'t, T> {
    named: HashMap<Cow<'t, [u8]>, Entry<T>>,
    dense: Vec<Option<Entry<T>>>,
    /// How much `dense` may still grow, over all its uses. A number that would need more goes to `sparse`.
    room: usize,
    sparse: HashMap<u32, Entry<T>>,
    undefined: usize,
}

impl<T> Default for Symbols<'_, T> {
    fn default() -> Self {
        Self { named: HashMap::default(), dense: Vec::new(), room: 1024, sparse: HashMap::default(), undefined: 0 }
    }
}

impl<'t, T: Copy> Symbols<'t, T> {
    pub fn for_text(text: &[u8]) -> Self {
        let mut symbols = Self::default();
        symbols.room += text.len() / 4;
        symbols
    }

    #[inline(always)]
    pub fn get_mut(&mut self, name: &Name) -> Option<&mut Entry<T>> {
        match name {
            Name::Text(text) => self.named.get_mut(&**text),
            Name::Number(number) => match self.dense.get_mut(*number as usize) {
                Some(Some(entry)) => Some(entry),
                _ if self.sparse.is_empty() => None,
                _ => self.sparse.get_mut(number),
            },
        }
    }

    #[inline(always)]
    fn insert(&mut self, name: Name<'t>, entry: Entry<T>) {
        match name {
            Name::Text(text) => _ = self.named.insert(text, entry),
            Name::Number(number) => {
                let growth = (number as usize + 1).saturating_sub(self.dense.len());
                if growth > self.room {
                    self.sparse.insert(number, entry);
                    return;
                }
                self.room -= growth;
                for _ in 0..growth {
                    self.dense.push(None);
                }
                self.dense[number as usize] = Some(entry);
            }
        }
    }

    /// What a name that is used at `offset` stands for. If it is new, `create` gives a value to be defined later.
    #[inline(always)]
    pub fn mention(&mut self, name: Name<'t>, offset: usize, create: impl FnOnce() -> T) -> T {
        if let Some(entry) = self.get_mut(&name) {
            return entry.value;
        }
        let value = create();
        self.insert(name, Entry { value, offset: offset as u32, is_defined: false });
        self.undefined += 1;
        value
    }

    /// Defines a name, with the value that an earlier use gave it or else that of `create`. If it is defined already,
    /// the error is the offset of that definition.
    #[inline(always)]
    pub fn define(&mut self, name: Name<'t>, offset: usize, create: impl FnOnce() -> T) -> Result<T, u32> {
        match self.get_mut(&name) {
            Some(entry) if entry.is_defined => Err(entry.offset),
            Some(entry) => {
                (entry.offset, entry.is_defined) = (offset as u32, true);
                let value = entry.value;
                self.undefined -= 1;
                Ok(value)
            }
            None => {
                let value = create();
                self.insert(name, Entry { value, offset: offset as u32, is_defined: true });
                Ok(value)
            }
        }
    }

    /// What is used and not defined, in the order of the text.
    pub fn undefined(&self) -> Vec<Entry<T>> {
        let all = self.named.values().chain(self.dense.iter().flatten()).chain(self.sparse.values());
        let mut entries = Vec::from_iter(all.filter(|entry| !entry.is_defined).take(self.undefined).copied());
        entries.sort_by_key(|entry| entry.offset);
        entries
    }

    pub fn clear(&mut self) {
        // Clearing a map takes as long as it has ever been large.
        let (named, sparse) = (self.named.len(), self.sparse.len());
        self.named.clear();
        self.named.shrink_to(4 * named + 256);
        self.sparse.clear();
        self.sparse.shrink_to(sparse);
        self.dense.clear();
        self.undefined = 0;
    }
}
