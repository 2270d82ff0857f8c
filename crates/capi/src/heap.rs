//! Texts, binaries and diagnostics live on C's heap.
//!
//! When this library is preloaded, SPIRV-Tools' optimizer makes such objects too and hands them to our functions to be
//! destroyed. `free` is the one call that takes them without knowing their size.

use std::io;
use std::mem::ManuallyDrop;
use std::ptr::null_mut;

use crate::boundary::{Failure, Outcome};
use crate::result::Code;

/// Bytes on C's heap, aligned for any type.
pub struct Block {
    start: *mut u8,
    length: usize,
    capacity: usize,
}

impl Block {
    pub fn new() -> Self {
        Self { start: null_mut(), length: 0, capacity: 0 }
    }

    pub fn of(bytes: &[u8]) -> Outcome<Self> {
        let mut block = Self::new();
        block.append(bytes)?;
        Ok(block)
    }

    pub fn length(&self) -> usize {
        self.length
    }

    fn reserve(&mut self, more: usize) -> Outcome {
        let needed = self.length.saturating_add(more).max(1);
        if needed > self.capacity {
            let capacity = needed.max(self.capacity.saturating_mul(2));
            // SAFETY: `start` is null or came from `realloc`, and stays valid if this fails.
            let start = unsafe { libc::realloc(self.start.cast(), capacity) };
            if start.is_null() {
                return Err(Failure::new(Code::OUT_OF_MEMORY, "out of memory"));
            }
            (self.start, self.capacity) = (start.cast(), capacity);
        }
        Ok(())
    }

    pub fn append(&mut self, bytes: &[u8]) -> Outcome {
        self.reserve(bytes.len())?;
        // SAFETY: there is room for the bytes, and nothing else can point into the block.
        unsafe { self.start.add(self.length).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        self.length += bytes.len();
        Ok(())
    }

    /// Gives the block away, for C's `free` to take.
    pub fn release<T>(self) -> *mut T {
        ManuallyDrop::new(self).start.cast()
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: `start` is null or came from `realloc`, and has not been given away.
        unsafe { libc::free(self.start.cast()) }
    }
}

impl io::Write for Block {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(bytes).map(|()| bytes.len()).map_err(|_| io::ErrorKind::OutOfMemory.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A structure that owns one further block.
pub trait Holder: Sized {
    fn content(&self) -> *mut u8;

    /// Moves the structure that `make` builds around `content` to C's heap.
    fn allocate(content: Block, make: impl FnOnce(*mut u8) -> Self) -> Outcome<*mut Self> {
        let mut block = Block::new();
        block.reserve(size_of::<Self>())?;
        let holder = block.release::<Self>();
        // SAFETY: the block is large enough, and `realloc` aligns it for any structure of C's.
        unsafe { holder.write(make(content.release())) };
        Ok(holder)
    }
}

/// A parameter that hands back a [`Holder`] to be freed.
#[repr(transparent)]
pub struct Returned<T: Holder>(*mut T);

impl<T: Holder> Drop for Returned<T> {
    fn drop(&mut self) {
        if !self.0.is_null() && self.0.is_aligned() {
            // SAFETY: only C makes a `Returned`, and promises that it gives each object back once. Both blocks are on C's heap.
            unsafe {
                libc::free((*self.0).content().cast());
                libc::free(self.0.cast());
            }
        }
    }
}
