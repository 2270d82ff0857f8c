//! The bitstream on its own: blocks, abbreviations and records, with no meaning attached.
//!
//! [`Stream`] reads one entry at a time. It serves any format in this container, whatever its magic number.

mod cursor;
mod stream;

pub use cursor::Cursor;
pub(super) use stream::BlockInfo;
pub use stream::{Entry, Record, Stream};
