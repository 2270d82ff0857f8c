//! Finding things by their contents, which stay where the model keeps them.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;

/// The hash of some contents.
#[derive(Clone, Copy)]
pub struct Digest(u32);

impl Digest {
    /// The table takes its bucket from the low bits and its tag from the high ones.
    #[inline]
    fn spread(self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.0)
    }
}

/// The ids of things that are stored once each.
pub struct Unique<Id> {
    ids: HashTable<(Digest, Id)>,
    hasher: foldhash::fast::RandomState,
}

impl<Id> Default for Unique<Id> {
    fn default() -> Self {
        Self { ids: HashTable::new(), hasher: Default::default() }
    }
}

impl<Id: Copy> Unique<Id> {
    /// The id of the thing with these contents, or else the digest under which to [insert](Self::insert) it.
    #[inline(always)]
    pub fn find<K: Hash + PartialEq>(&self, contents: K, contents_of: impl Fn(Id) -> K) -> Result<Id, Digest> {
        let digest = Digest(self.hasher.hash_one(&contents) as u32);
        let found = self.ids.find(digest.spread(), |&(other, id)| other.0 == digest.0 && contents_of(id) == contents);
        found.map(|&(_, id)| id).ok_or(digest)
    }

    #[inline]
    pub fn insert(&mut self, digest: Digest, id: Id) -> Id {
        self.ids.insert_unique(digest.spread(), (digest, id), |(digest, _)| digest.spread());
        id
    }

    pub fn clear(&mut self) {
        // Clearing takes as long as the table has ever been large.
        let length = self.ids.len();
        self.ids.clear();
        self.ids.shrink_to(4 * length + 256, |(digest, _)| digest.spread());
    }
}
