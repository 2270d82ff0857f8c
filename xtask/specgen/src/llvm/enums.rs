//! `enum` rows, as open newtypes.

use std::collections::HashSet;
use std::fmt::Write;

use anyhow::Result;

use super::{constant, rows_of};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::new();
    for row in rows_of(rows, "enum") {
        let (name, integer, doc) = (row.word(1)?, row.word(2)?, row.word(3)?);
        let (mut constants, mut all, mut names, mut retired, mut records) =
            <(String, String, String, String, String)>::default();
        let mut named = HashSet::new();
        for child in &row.children {
            let (item, value) = (constant(child.head()), child.word(1)?);
            let text = row.value("prefix").unwrap_or("").to_owned() + child.value("text").unwrap_or(child.head());
            writeln!(constants, "    /// `{text}`\n    pub const {item}: Self = Self({value});")?;
            if named.insert(value) {
                write!(all, "Self::{item}, ")?;
                writeln!(names, "            Self::{item} => {text:?},")?;
            }
            if let Some(now) = child.value("now") {
                writeln!(retired, "            Self::{item} => Self::{},", constant(now))?;
            }
            if let Some(codes) = child.value("records") {
                writeln!(records, "            Self::{item} => {codes}(code).name(),")?;
            }
        }
        writeln!(code, "/// {doc}\n#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]")?;
        writeln!(code, "pub struct {name}(pub {integer});\n\nimpl {name} {{\n{constants}")?;
        writeln!(code, "    /// Every known value.\n    pub const ALL: &[Self] = &[{all}];\n")?;
        writeln!(
            code,
            "    /// The spelling, if the value is known.\n    pub fn name(self) -> Option<&'static str> {{"
        )?;
        writeln!(code, "        Some(match self {{\n{names}            _ => return None,\n        }})\n    }}")?;
        if !retired.is_empty() {
            writeln!(code, "\n    /// What the value is read as today.\n    pub fn current(self) -> Self {{")?;
            writeln!(code, "        match self {{\n{retired}            _ => self,\n        }}\n    }}")?;
        }
        if !records.is_empty() {
            writeln!(code, "\n    /// The name of a record in this block.")?;
            writeln!(code, "    pub fn record_name(self, code: u32) -> Option<&'static str> {{")?;
            writeln!(code, "        match self {{\n{records}            _ => None,\n        }}\n    }}")?;
        }
        writeln!(code, "}}\n")?;
    }
    Ok(code)
}
