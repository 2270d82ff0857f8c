//! Diagnostics as people, scripts and code review tools read them.

pub mod json;
pub mod sarif;
pub mod terminal;

use std::path::Path;

use crate::formats::Member;

/// What to call a module: its file, and its name within a container.
pub fn title(path: &Path, member: &Member) -> String {
    match &member.name {
        Some(name) => format!("{}({name})", path.display()),
        None => path.display().to_string(),
    }
}

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
