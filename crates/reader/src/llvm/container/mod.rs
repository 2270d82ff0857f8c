//! Modules inside other files.
//!
//! Each kind of container only lists its pieces. One search opens them in turn, however they nest.

#[cfg(feature = "object")]
mod archive;
mod bitcode;
mod dxbc;
mod kind;
mod metallib;
mod offload;
mod piece;
mod search;
#[cfg(feature = "object")]
mod sections;
mod unpack;
mod window;

use std::io::Cursor;

use irkit_model::{Format, Limits, Severity, excerpt};

use super::error::{Error, Result};
use kind::Kind;
use piece::damaged;
pub use search::{Content, Part, search};

/// A bitcode file inside a container.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Embedded<'a> {
    /// The member, the section or the part that holds it. A file that is bitcode itself has none.
    pub name: Option<String>,
    /// Its bytes.
    pub bytes: &'a [u8],
    /// Where they start in the container.
    pub offset: u64,
}

/// Whether a file that starts like this is bitcode, or of a kind that may hold some.
pub fn may_hold_bitcode(start: &[u8]) -> bool {
    matches!(Kind::of(start), Some(Kind::Module(Format::Llvm) | Kind::Container(_)))
}

/// Borrows the bitcode in a file, which may be the file itself. A container need not have any.
///
/// Any damage is an error, and so is compressed bitcode, which cannot be borrowed. [`search`] takes both.
pub fn embedded<'a>(file: &'a [u8], limits: &Limits) -> Result<Vec<Embedded<'a>>> {
    let mut found = Vec::new();
    for Part { name, offset, content } in search(Cursor::new(file), limits) {
        let mut error = match content {
            Content::Stored { format: Format::Llvm, size } => {
                found.push(Embedded { name, bytes: &file[offset as usize..][..size as usize], offset });
                continue;
            }
            Content::Unpacked { format: Format::Llvm, .. } => damaged("the bitcode is compressed; `search` unpacks it"),
            Content::Unopened(fault) if fault.severity == Severity::Error => Error(fault),
            _ => continue,
        };
        if let Some(name) = name {
            let name = excerpt(name.as_bytes(), Limits::QUOTED_NAME);
            error.0.message = format!("in member {name}: {}", error.0.message);
        }
        return Err(error.at(offset));
    }
    Ok(found)
}
