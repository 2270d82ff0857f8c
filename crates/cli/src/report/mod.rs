//! A [`Verdict`](crate::Verdict) as people, scripts and code review tools read it.
//!
//! In each form, text from a module stays text: it cannot steer a terminal or break the syntax around it.

mod json;
mod names;
#[cfg(feature = "spirv")]
mod reflection;
mod sarif;
mod shader_line;
mod text;
mod uri;

pub use json::{json, json_line};
pub use names::{printable, title};
#[cfg(feature = "spirv")]
pub use reflection::{reflection_json, reflection_text};
pub use sarif::{SarifLog, sarif};
pub use shader_line::shader_line;
pub use text::{Style, text};
