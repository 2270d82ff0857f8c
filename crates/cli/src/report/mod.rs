//! Diagnostics as people, scripts and code review tools read them.

pub mod json;
pub mod sarif;
pub mod terminal;

use std::path::Path;

use crate::files;
use crate::formats::Member;

/// What to call a module: its file, and its name within a container.
pub fn title(path: &Path, member: &Member) -> String {
    let file = if files::is_standard(path) { "<stdin>".into() } else { path.to_string_lossy() };
    member.name.as_ref().map_or_else(|| file.to_string(), |name| format!("{file}({name})"))
}

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
