//! The bytes of a file in memory.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;

use memmap2::MmapMut;

/// The size of a huge page. Faulting in small ones takes longer than indexing the module that they hold.
const HUGE_PAGE: usize = 2 << 20;

/// A file's bytes, aligned so that a model can borrow them as words.
pub struct Contents(Buffer);

enum Buffer {
    Heap(Vec<u8>),
    Pages(MmapMut, usize),
}

impl Contents {
    pub(crate) fn of(mut file: File) -> io::Result<Self> {
        let length = usize::try_from(file.metadata()?.len()).map_err(|_| io::ErrorKind::FileTooLarge)?;
        // The last page is huge only if it will be mostly full.
        let huge = length.saturating_add(HUGE_PAGE / 4) / HUGE_PAGE * HUGE_PAGE;
        if huge == 0 {
            let mut bytes = Vec::with_capacity(length);
            // `take` keeps the file from being asked for its size again.
            return file.take(u64::MAX).read_to_end(&mut bytes).map(|_| bytes.into());
        }
        let mut pages = MmapMut::map_anon(length.next_multiple_of(HUGE_PAGE))?;
        #[cfg(target_os = "linux")]
        let _only_a_hint = pages.advise_range(memmap2::Advice::HugePage, 0, huge);
        file.read_exact(&mut pages[..length])?;
        Ok(Self(Buffer::Pages(pages, length)))
    }
}

impl From<Vec<u8>> for Contents {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Buffer::Heap(bytes))
    }
}

impl Deref for Contents {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.0 {
            Buffer::Heap(bytes) => bytes,
            Buffer::Pages(pages, length) => &pages[..*length],
        }
    }
}
