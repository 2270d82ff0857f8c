//! The walk through containers within containers.

use std::io::{Cursor, Read, Seek};

use irkit_model::{Diagnostic, Format, Limits, excerpt};

use super::bitcode;
use super::kind::{Kind, Lister};
use super::piece::{Piece, Role, damaged};
use super::unpack::Packing;
use super::window::Window;
use crate::llvm::error::{Error, Result};

/// A module that a file holds, or a place that might hold one and cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// The names of the members and sections that lead to it, joined by colons. The file itself has none.
    pub name: Option<String>,
    /// Where it starts in the file. If it is compressed, that is where the compressed data starts.
    pub offset: u64,
    /// What is there.
    pub content: Content,
}

/// What a [`Part`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A module that stands in the file as it is. It has not been read.
    Stored {
        /// Its format.
        format: Format,
        /// Its size in bytes.
        size: u64,
    },
    /// A module that was compressed.
    Unpacked {
        /// Its format.
        format: Format,
        /// The module.
        bytes: Vec<u8>,
    },
    /// Something that is damaged, past the limits, or of a kind that cannot be opened.
    Unopened(Box<Diagnostic>),
}

/// Finds the modules of every format in a file, which may be one itself, in the order of its tables.
///
/// It reads only headers and what is compressed, so a large file need not be in memory. Damage becomes a part of its
/// own, and the search goes on.
pub fn search(file: impl Read + Seek, limits: &Limits) -> Vec<Part> {
    let mut search = Search { limits, pending: Vec::new(), parts: Vec::new(), unpack_budget: Limits::FREE_UNPACKED };
    match Window::whole(file) {
        Ok(window) => {
            search.pending.push(Task {
                name: None,
                window,
                role: Role::File,
                packing: None,
                packed_at: None,
                depth: 0,
            });
        }
        Err(error) => return vec![Part { name: None, offset: 0, content: Content::Unopened(error.into()) }],
    }
    while let Some(task) = search.pending.pop() {
        if let Err(error) = search.open(&task) {
            search.add(&task, Content::Unopened(error.into()));
        }
    }
    search.parts
}

/// A range that is still to be looked into.
#[derive(Clone)]
struct Task<'a> {
    name: Option<String>,
    window: Window<'a>,
    role: Role,
    /// Set if the window has to be unpacked first.
    packing: Option<Packing>,
    /// Set if the window lies in unpacked data: where that starts in the file.
    packed_at: Option<u64>,
    /// How many containers lie around it.
    depth: u32,
}

struct Search<'a> {
    limits: &'a Limits,
    /// A stack, so that nesting needs no recursion.
    pending: Vec<Task<'a>>,
    parts: Vec<Part>,
    /// How many more bytes may be unpacked.
    unpack_budget: u64,
}

impl<'a> Search<'a> {
    fn add(&mut self, task: &Task, content: Content) {
        let offset = task.packed_at.unwrap_or(task.window.start());
        self.parts.push(Part { name: task.name.clone(), offset, content });
    }

    fn open(&mut self, task: &Task<'a>) -> Result<()> {
        if let Some(packing) = task.packing {
            return self.unpack(task, packing);
        }
        match Kind::at(&task.window)? {
            Some(Kind::Module(format)) => self.take_module(task, format),
            Some(Kind::Container(lister)) => self.list(task, lister),
            None => match task.role {
                Role::File => Ok(()),
                Role::Module => Err(unknown(&task.window)),
                Role::Section => self.skip_padding(task),
            },
        }
    }

    fn unpack(&mut self, task: &Task<'a>, packing: Packing) -> Result<()> {
        // Only bytes of the file itself earn a share, or each level of compression would multiply it.
        if task.packed_at.is_none() {
            let share = task.window.size().saturating_mul(self.limits.unpacked_per_byte.into());
            self.unpack_budget = self.unpack_budget.saturating_add(share);
        }
        self.unpack_budget = self.unpack_budget.checked_sub(packing.size).ok_or_else(|| {
            let (packed, unpacked) = (task.window.size(), packing.size);
            Error::limit(format!(
                "{packed} bytes of compressed data would unpack to {unpacked}, which is past the limit"
            ))
        })?;
        let bytes = packing.unpack(&task.window.read(0, task.window.size())?).map_err(damaged)?;
        let packed_at = task.packed_at.or(Some(task.window.start()));
        self.pending.push(Task {
            window: Window::whole(Cursor::new(bytes))?,
            packing: None,
            packed_at,
            ..task.clone()
        });
        Ok(())
    }

    fn take_module(&mut self, task: &Task<'a>, format: Format) -> Result<()> {
        let size =
            if format == Format::Llvm { bitcode::size(&task.window, task.role)? } else { unpadded_size(task, format)? };
        let content = match task.packed_at {
            None => Content::Stored { format, size },
            Some(_) => Content::Unpacked { format, bytes: task.window.read(0, size)? },
        };
        self.add(task, content);
        self.continue_after(task, size);
        Ok(())
    }

    fn list(&mut self, task: &Task<'a>, lister: Lister) -> Result<()> {
        let mut pieces = Vec::new();
        let listed = lister(&task.window, &mut pieces);
        if task.depth >= self.limits.nesting_depth && !pieces.is_empty() {
            return Err(Error::limit("containers nest deeper than the limit"));
        }
        // Tables that name the same bytes again and again would multiply the work.
        let size = listed.as_ref().map_or(task.window.size(), |&size| size.min(task.window.size()));
        let container = task.window.slice(0, size)?;
        let sizes = pieces.iter().filter_map(|piece| container.slice(piece.offset, piece.size).ok());
        if sizes.fold(0, |total: u64, piece| total.saturating_add(piece.size())) > size {
            return Err(damaged("the parts of the container overlap"));
        }
        self.continue_after(task, size);

        let mut inner = Vec::new();
        for Piece { name, offset, size, role, packing } in pieces {
            let name = join(task.name.as_deref(), name);
            match container.slice(offset, size) {
                Ok(window) => inner.push(Task { name, window, role, packing, depth: task.depth + 1, ..*task }),
                Err(error) => self.add(&Task { name, ..task.clone() }, Content::Unopened(error.into())),
            }
        }
        self.pending.extend(inner.into_iter().rev());
        listed.map(drop)
    }

    /// Whatever follows a module or a container has to be padding or another of them.
    fn continue_after(&mut self, task: &Task<'a>, size: u64) {
        if size < task.window.size() {
            self.pending.push(Task { window: task.window.after(size), role: Role::Section, ..task.clone() });
        }
    }

    fn skip_padding(&mut self, task: &Task<'a>) -> Result<()> {
        let window = task.window.without_padding()?;
        if window.size() == 0 {
            Ok(())
        } else if window.size() == task.window.size() {
            Err(unknown(&window))
        } else {
            self.pending.push(Task { window, ..task.clone() });
            Ok(())
        }
    }
}

/// Apple's archives pad a member to eight bytes with line feeds, and count those in its size.
fn unpadded_size(task: &Task, format: Format) -> Result<u64> {
    let size = task.window.size();
    if task.depth == 0 || !size.is_multiple_of(8) {
        return Ok(size);
    }
    let end = task.window.after(size.saturating_sub(7)).head(7)?;
    let unpadded = size - end.iter().rev().take_while(|&&byte| byte == b'\n').count() as u64;
    // The last word of SPIR-V may itself end in such a byte.
    Ok(if format == Format::Spirv { unpadded.next_multiple_of(4) } else { unpadded })
}

fn join(outer: Option<&str>, inner: Option<String>) -> Option<String> {
    match (outer, inner) {
        (Some(outer), Some(inner)) => Some(excerpt(format!("{outer}:{inner}").as_bytes(), Limits::QUOTED_LINE).into()),
        (outer, inner) => inner.or(outer.map(String::from)),
    }
}

/// The error for a place where a module should be.
fn unknown(window: &Window) -> Error {
    match window.head(4).as_deref() {
        Ok([]) => damaged("this part is empty, where a module should be"),
        Ok(b"xar!") => damaged("the bitcode is in a xar archive, which cannot be opened; unpack it with `xar -x`"),
        Ok(start) => damaged(format!("a module should start here, but the bytes are {start:02x?}")),
        Err(error) => error.clone(),
    }
}
