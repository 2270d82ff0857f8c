//! Building and editing. Each layer uses those before it:
//!
//! ```text
//! draft, tables <- block <- making <- editor
//! ```

mod block;
mod draft;
mod editor;
mod literal;
mod making;
mod tables;

pub use block::{BlockBuilder, Content, OpBuilder};
pub use editor::Editor;
pub(super) use making::{Element, Outcome, Shape};
pub use tables::Builder;

pub(super) type Result<T> = std::result::Result<T, crate::EditError>;
