//! The string table of a file.

use std::hash::BuildHasher;

use foldhash::HashMap;

/// The names of globals and comdats, each once.
#[derive(Default)]
pub struct StringTable {
    pub bytes: Vec<u8>,
    /// By the hash of the name. One that shares its hash with another is stored at each use.
    offsets: HashMap<u64, usize>,
}

impl StringTable {
    /// The offset and the size of a name.
    pub fn add(&mut self, text: &[u8]) -> [u64; 2] {
        let (hash, end) = (self.offsets.hasher().hash_one(text), self.bytes.len());
        let mut offset = *self.offsets.entry(hash).or_insert(end);
        if !self.bytes[offset..].starts_with(text) {
            self.bytes.extend_from_slice(text);
            offset = end;
        }
        [offset as u64, text.len() as u64]
    }
}
