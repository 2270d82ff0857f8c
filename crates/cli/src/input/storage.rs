//! The bytes of a file, of which no more are read than are needed.
//!
//! A file is never mapped: another program could cut it short, and the next access would end the process.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::buffer::{Buffer, read_exactly};

/// How much is read on opening. Most modules are smaller, and so take one read.
const HEAD_BYTES: u64 = 32 << 10;

#[derive(Debug)]
pub enum Storage<'a> {
    Memory(Cow<'a, [u8]>),
    Disk(Disk),
}

#[derive(Debug)]
pub struct Disk {
    path: PathBuf,
    /// Reading moves its position.
    file: Mutex<File>,
    size: u64,
    head: Vec<u8>,
    whole: OnceLock<Buffer>,
}

impl Storage<'_> {
    pub fn open(path: &Path) -> io::Result<Self> {
        Self::read_head(path).map_err(|error| unreadable(error, path))
    }

    fn read_head(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        let size = metadata.len();
        // A pipe cannot be read twice, and some files of the system claim to be empty.
        if !metadata.is_file() || size == 0 {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            return Ok(Self::Memory(bytes.into()));
        }
        let head = read_exactly(&mut file, size.min(HEAD_BYTES))?;
        if size <= HEAD_BYTES {
            return Ok(Self::Memory(head.into()));
        }
        Ok(Self::Disk(Disk { path: path.into(), file: Mutex::new(file), size, head, whole: OnceLock::new() }))
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Memory(bytes) => bytes.len() as u64,
            Self::Disk(disk) => disk.size,
        }
    }

    /// The start of the file, or all of it.
    pub fn head(&self) -> &[u8] {
        match self {
            Self::Memory(bytes) => bytes,
            Self::Disk(disk) => &disk.head,
        }
    }

    pub fn whole(&self) -> io::Result<&[u8]> {
        match self {
            Self::Memory(bytes) => Ok(bytes),
            Self::Disk(disk) if let Some(bytes) = disk.whole.get() => Ok(bytes),
            Self::Disk(disk) => {
                let bytes = disk.read_at(0, |file| Buffer::read(file, disk.size))?;
                Ok(disk.whole.get_or_init(|| bytes))
            }
        }
    }

    #[cfg(feature = "llvm")]
    pub fn range(&self, offset: u64, size: u64) -> io::Result<Cow<'_, [u8]>> {
        if let Self::Disk(disk) = self
            && size < disk.size
            && disk.whole.get().is_none()
        {
            return disk.read_at(offset, |file| read_exactly(file, size)).map(Cow::Owned);
        }
        let range = self.whole()?.get(offset as usize..(offset + size) as usize);
        range.map(Cow::Borrowed).ok_or_else(super::buffer::changed)
    }

    /// Finds the modules of a container.
    #[cfg(feature = "llvm")]
    pub fn search(&self, limits: &irkit_model::Limits) -> Vec<irkit_reader::llvm::Part> {
        match self {
            Self::Memory(bytes) => irkit_reader::llvm::search(io::Cursor::new(bytes), limits),
            Self::Disk(disk) => irkit_reader::llvm::search(&*disk.lock(), limits),
        }
    }
}

impl Disk {
    fn lock(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read_at<T>(&self, offset: u64, read: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        let mut file = self.lock();
        let bytes = file.seek(SeekFrom::Start(offset)).and_then(|_| read(&mut file));
        bytes.map_err(|error| unreadable(error, &self.path))
    }
}

fn unreadable(error: io::Error, path: &Path) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
}
