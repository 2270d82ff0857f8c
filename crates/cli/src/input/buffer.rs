//! Memory to read a file into.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;

#[cfg(target_os = "linux")]
use memmap2::{Advice, MmapMut};

/// A copy of a whole file.
#[derive(Debug)]
pub enum Buffer {
    Heap(Vec<u8>),
    /// Anonymous memory, which no other program can change. Faulting in small pages takes longer than copying the file.
    #[cfg(target_os = "linux")]
    HugePages {
        pages: MmapMut,
        size: usize,
    },
}

impl Buffer {
    pub fn read(file: &mut File, size: u64) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Ok(size) = usize::try_from(size)
            && let Some(mut pages) = huge_pages(size)
        {
            let cut_short =
                |error: io::Error| if error.kind() == io::ErrorKind::UnexpectedEof { changed() } else { error };
            file.read_exact(&mut pages[..size]).map_err(cut_short)?;
            return Ok(Self::HugePages { pages, size });
        }
        read_exactly(file, size).map(Self::Heap)
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Heap(bytes) => bytes,
            #[cfg(target_os = "linux")]
            Self::HugePages { pages, size } => &pages[..*size],
        }
    }
}

/// Room for `size` bytes, if they fill most of a huge page and the system has such pages.
#[cfg(target_os = "linux")]
fn huge_pages(size: usize) -> Option<MmapMut> {
    const HUGE_PAGE: usize = 2 << 20;
    let room = size.checked_next_multiple_of(HUGE_PAGE).filter(|_| size >= HUGE_PAGE / 2)?;
    MmapMut::map_anon(room).ok().filter(|pages| pages.advise(Advice::HugePage).is_ok())
}

/// Reads `size` bytes, into memory that is not cleared first.
pub fn read_exactly(file: &mut File, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(size).unwrap_or(usize::MAX))?;
    file.take(size).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(changed()) }
}

pub fn changed() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, "the file changed while it was read")
}
