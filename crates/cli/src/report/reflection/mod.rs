//! A reflection for people and for scripts.

mod json;
mod text;
mod writer;

pub use json::reflection_json;
pub use text::reflection_text;
