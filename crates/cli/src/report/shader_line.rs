//! A line of a shader, in the form of SPIRV-Tools' messages.

use std::fmt::Write;

use irkit_model::SourceLocation;

use super::names::printable;

/// The place in a shader and the text of its line, as `spirv-val` shows them after an error.
pub fn shader_line(source: &SourceLocation) -> String {
    let line = source.line.to_string();
    let margin = " ".repeat(line.len());
    let column = source.column.map_or(0, |column| column.get());
    let mut text = format!("  --> {}:{line}:{column}\n", printable(&source.file));
    if let Some(code) = &source.text {
        _ = write!(text, "{margin} |\n{line} | {}\n{margin} |\n", printable(code));
    }
    text
}
