//! Names as a report shows them.

use std::path::Path;

use irkit_text::buffer::Text;

/// What to call a module: its file, and its name within a container. It is not escaped.
pub fn title(path: &Path, member: Option<&str>) -> String {
    let file = if path.as_os_str() == "-" { "<stdin>".into() } else { path.to_string_lossy() };
    member.map_or_else(|| file.to_string(), |member| format!("{file}({member})"))
}

/// The text on one line, with every character escaped that could steer a terminal.
pub fn printable(text: &str) -> String {
    Text::default().printable(text).to_string_lossy()
}
