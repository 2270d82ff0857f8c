//! The bytes of a file in memory.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;

use memmap2::Mmap;

/// From this size on, a file is mapped: copying it would take longer than indexing the module that it holds.
const MAPPED_BYTES: u64 = 1 << 20;

/// A file's bytes, aligned so that a model can borrow them as words.
pub struct Contents(Buffer);

enum Buffer {
    Read(Vec<u8>),
    Mapped(Mmap),
}

impl Contents {
    pub(crate) fn of(file: File) -> io::Result<Self> {
        let length = file.metadata()?.len();
        // Windows cannot replace a file while it is mapped, and some file systems cannot map at all.
        if cfg!(unix) && length >= MAPPED_BYTES {
            // SAFETY: irkit never changes a file in place: its output is a new file that is renamed. That no other
            // program changes this one meanwhile is a condition that the manual states.
            #[expect(unsafe_code)]
            if let Ok(map) = unsafe { Mmap::map(&file) } {
                return Ok(Self(Buffer::Mapped(map)));
            }
        }
        let mut bytes = Vec::with_capacity(length.min(MAPPED_BYTES) as usize);
        // `take` keeps the file from being asked for its size again.
        file.take(u64::MAX).read_to_end(&mut bytes).map(|_| bytes.into())
    }
}

impl From<Vec<u8>> for Contents {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Buffer::Read(bytes))
    }
}

impl Deref for Contents {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.0 {
            Buffer::Read(bytes) => bytes,
            Buffer::Mapped(map) => map,
        }
    }
}
