//! Changing a module.

mod attributes;
mod builder;
mod debug;
mod draft;
mod editor;
mod uses;
mod values;

pub use self::attributes::AttributeHolder;
pub use self::builder::BodyBuilder;
pub use self::editor::{Editor, Position};
pub use self::uses::{User, ValueKey};
