//! What a container says about one of its pieces.

use irkit_model::{Limits, excerpt};
use irkit_spec::llvm::rules;

use super::unpack::Packing;
use crate::llvm::error::Error;

/// What a piece has to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Anything at all, as a member of an archive may.
    File,
    /// A module or a container, because the table says so.
    Module,
    /// Any number of modules or containers. A linker joins the sections of its inputs, with padding between them.
    Section,
}

/// An entry of a container's table. Nothing in it has been checked yet.
#[derive(Clone, Debug)]
pub struct Piece {
    pub name: Option<String>,
    /// Bytes from the start of the container.
    pub offset: u64,
    pub size: u64,
    pub role: Role,
    pub packing: Option<Packing>,
}

impl Piece {
    /// A piece that is not compressed.
    pub fn new(name: &[u8], offset: u64, size: u64, role: Role) -> Self {
        let name = (!name.is_empty()).then(|| excerpt(name, Limits::QUOTED_LINE).into_owned());
        Self { name, offset, size, role, packing: None }
    }
}

#[cold]
pub fn damaged(message: impl ToString) -> Error {
    Error::of(&rules::READ_CONTAINER, message.to_string())
}
