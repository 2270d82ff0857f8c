//! Building and editing. Each layer uses those before it:
//!
//! ```text
//! order, uses <- draft <- cursor <- builder | making <- editor <- decorate, split
//! ```

mod builder;
mod cursor;
#[cfg(feature = "edit")]
mod decorate;
mod draft;
#[cfg(feature = "edit")]
mod editor;
#[cfg(feature = "edit")]
mod making;
mod order;
#[cfg(feature = "edit")]
mod split;
#[cfg(feature = "edit")]
mod uses;

pub use builder::Builder;
pub use cursor::Cursor;
#[cfg(feature = "edit")]
pub use editor::Editor;
#[cfg(feature = "edit")]
pub(super) use making::SetImport;

type Result<T> = std::result::Result<T, crate::EditError>;
