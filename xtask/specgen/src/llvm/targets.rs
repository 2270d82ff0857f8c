//! The rows of `imported/targets.spec`.

use std::fmt::Write;

use anyhow::Result;

use super::words::{option, rows_of};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("use super::target::*;\n\npub(super) static PROCESSORS: &[Processor] = &[\n");
    for row in rows_of(rows, "processor") {
        let (name, layout) = (row.word(1)?, row.word(2)?);
        writeln!(code, "    Processor {{ name: {name:?}, layout: {layout:?}, platforms: &[")?;
        for platform in &row.children {
            let part = match platform.one_of(platform.head(), &["system", "environment"])? {
                "system" => "System",
                _ => "Environment",
            };
            let (name, is_coff) = (platform.word(1)?, platform.has("coff"));
            let layout = option(platform.texts().first().map(|layout| format!("{layout:?}")));
            let fields = format!("part: TriplePart::{part}, name: {name:?}, layout: {layout}, is_coff: {is_coff}");
            writeln!(code, "        Platform {{ {fields} }},")?;
        }
        writeln!(code, "    ] }},")?;
    }
    Ok(code + "];\n")
}
