//! The bitstream on its own: blocks, abbreviations and records, with no meaning attached.
//!
//! [`Stream`] reads one entry at a time, and [`read_tree`] all of them with their encoding.
//! Both serve any format in this container, whatever its magic number.

mod cursor;
mod plan;
mod stream;
mod tree;

pub use cursor::Cursor;
pub use plan::OperandBuffer;
pub(super) use stream::BlockInfo;
pub use stream::{Entry, Record, Stream};
pub use tree::read_tree;
