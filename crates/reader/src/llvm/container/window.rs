//! A range of a file, of which only what is asked for is read.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

use nom::Parser;

use super::piece::damaged;
use crate::llvm::error::{Error, Result};

trait File: Read + Seek {}

impl<T: Read + Seek> File for T {}

/// How much is read at once while looking for the end of padding.
const PADDING_CHUNK: u64 = 4096;

/// A range of a file. Offsets count from its start, and nothing outside it can be read.
#[derive(Clone)]
pub struct Window<'a> {
    file: Rc<RefCell<dyn File + 'a>>,
    start: u64,
    size: u64,
}

impl<'a> Window<'a> {
    pub fn whole(mut file: impl Read + Seek + 'a) -> Result<Self> {
        let size = file.seek(SeekFrom::End(0)).map_err(unreadable)?;
        Ok(Self { file: Rc::new(RefCell::new(file)), start: 0, size })
    }

    /// Where the window starts in its file.
    pub fn start(&self) -> u64 {
        self.start
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn slice(&self, offset: u64, size: u64) -> Result<Self> {
        if offset.checked_add(size).is_none_or(|end| end > self.size) {
            return Err(damaged("the container is cut short or points outside itself"));
        }
        Ok(Self { file: self.file.clone(), start: self.start + offset, size })
    }

    /// All that follows `offset`, which may be nothing.
    pub fn after(&self, offset: u64) -> Self {
        let offset = offset.min(self.size);
        Self { file: self.file.clone(), start: self.start + offset, size: self.size - offset }
    }

    pub fn read(&self, offset: u64, size: u64) -> Result<Vec<u8>> {
        let range = self.slice(offset, size)?;
        let size = usize::try_from(size).map_err(|_| Error::limit("a part of the container does not fit in memory"))?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size).map_err(|error| unreadable(error.into()))?;
        bytes.resize(size, 0);
        range.fill(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    /// The first `size` bytes, or all if there are fewer.
    pub fn head(&self, size: u64) -> Result<Vec<u8>> {
        self.read(0, size.min(self.size))
    }

    /// Reads a header of at most `size` bytes.
    pub fn parse<T>(
        &self,
        offset: u64,
        size: u64,
        parser: impl for<'b> FnMut(&'b [u8]) -> nom::IResult<&'b [u8], T>,
    ) -> Result<T> {
        let bytes = self.after(offset).head(size)?;
        let parsed = { parser }.parse(&bytes).map(|(_, header)| header);
        parsed.map_err(|_| damaged("a header of the container is cut short or malformed"))
    }

    /// The window without the zeros that linkers pad with, and the line feeds of archivers.
    pub fn without_padding(&self) -> Result<Self> {
        let mut rest = self.clone();
        while rest.size > 0 {
            let chunk = rest.head(PADDING_CHUNK)?;
            match chunk.iter().position(|byte| !matches!(byte, 0 | b'\n')) {
                Some(end) => return Ok(rest.after(end as u64)),
                None => rest = rest.after(PADDING_CHUNK),
            }
        }
        Ok(rest)
    }

    /// The window as `object` reads it. The cache keeps each header that was asked for.
    #[cfg(feature = "object")]
    pub fn cache(&self) -> object::ReadCache<Reader<'a>> {
        object::ReadCache::new(Reader { window: self.clone(), position: 0 })
    }

    fn fill(&self, buffer: &mut [u8]) -> io::Result<()> {
        let mut file = self.file.borrow_mut();
        file.seek(SeekFrom::Start(self.start))?;
        file.read_exact(buffer)
    }
}

#[cold]
fn unreadable(error: io::Error) -> Error {
    damaged(format!("the container cannot be read: {error}"))
}

#[cfg(feature = "object")]
pub struct Reader<'a> {
    window: Window<'a>,
    position: u64,
}

#[cfg(feature = "object")]
impl object::ReadCacheOps for Reader<'_> {
    fn len(&mut self) -> std::result::Result<u64, ()> {
        Ok(self.window.size)
    }

    fn seek(&mut self, position: u64) -> std::result::Result<u64, ()> {
        self.position = position;
        Ok(position)
    }

    fn read(&mut self, buffer: &mut [u8]) -> std::result::Result<usize, ()> {
        let size = self.window.after(self.position).size.min(buffer.len() as u64) as usize;
        self.read_exact(&mut buffer[..size]).map(|()| size)
    }

    fn read_exact(&mut self, buffer: &mut [u8]) -> std::result::Result<(), ()> {
        let range = self.window.slice(self.position, buffer.len() as u64).map_err(drop)?;
        self.position += range.size;
        range.fill(buffer).map_err(drop)
    }
}
