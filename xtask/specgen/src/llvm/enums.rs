//! `enum` rows, as open newtypes.

use std::collections::HashSet;
use std::fmt::Write;

use anyhow::Result;

use super::words::{constant, from_name, release, rows_of};
use crate::rows::Row;

/// The row of an enum, if there is one of this name.
pub fn find<'a>(rows: &'a [Row], name: &str) -> Option<&'a Row> {
    rows_of(rows, "enum").find(|row| row.words[1] == name)
}

/// The number of a child of an enum.
pub fn number(rows: &[Row], name: &str, child: &str) -> Option<u32> {
    find(rows, name)?.children.iter().find(|row| row.words[0] == child)?.number(1).ok()
}

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("use super::Era;\n\n");
    for row in rows_of(rows, "enum") {
        let name = row.word(1)?;
        let extensions = rows_of(rows, "extend").filter(|extension| extension.has(name));
        let mut parts = Parts::default();
        for child in row.children.iter().chain(extensions.flat_map(|extension| &extension.children)) {
            parts.add(child, row.value("prefix").unwrap_or(""))?;
        }
        parts.write(row, &mut code)?;
    }
    Ok(code)
}

/// The lines that the children of an enum add to each of its items.
#[derive(Default)]
struct Parts {
    constants: String,
    all: String,
    names: String,
    current: String,
    since: String,
    records: String,
    values: HashSet<u32>,
    spellings: Vec<(String, String)>,
}

impl Parts {
    fn add(&mut self, child: &Row, prefix: &str) -> Result<()> {
        let (item, value) = (constant(child.head()), child.word(1)?);
        let text = prefix.to_owned() + child.value("text").unwrap_or(child.head());
        writeln!(self.constants, "    /// `{text}`\n    pub const {item}: Self = Self({value});")?;
        // A number that had another meaning once keeps the name of its first row.
        if self.values.insert(child.number(1)?) {
            write!(self.all, "Self::{item}, ")?;
            writeln!(self.names, "            Self::{item} => Some({text:?}),")?;
        }
        match child.value("now") {
            Some(now) => writeln!(self.current, "            Self::{item} => Self::{},", constant(now))?,
            None => self.spellings.push((text, item.clone())),
        }
        if let Some(since) = child.value("since") {
            writeln!(self.since, "            Self::{item} => {},", release(child, since)?)?;
        }
        if let Some(codes) = child.value("records") {
            writeln!(self.records, "            Self::{item} => {codes}(code).name(),")?;
        }
        Ok(())
    }

    fn write(self, row: &Row, code: &mut String) -> Result<()> {
        let (name, integer, doc) = (row.word(1)?, row.word(2)?, row.texts().concat());
        let Self { constants, all, .. } = &self;
        let meaning = if row.has("bits") { "Every set of bits that has a name" } else { "Every known value" };
        writeln!(code, "/// {doc}\n#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]")?;
        writeln!(code, "pub struct {name}(pub {integer});\n\nimpl {name} {{\n{constants}")?;
        writeln!(code, "    /// {meaning}.\n    pub const ALL: &[Self] = &[{all}];")?;
        let methods = [
            (self.names, "The spelling, if the value is known.", "name(self) -> Option<&'static str>", "None"),
            (self.current, "What the value is read as today.", "current(self) -> Self", "self"),
            (self.since, "The first release that has the value.", "since(self) -> Era", "Era::OLDEST"),
            (
                self.records,
                "The name of a record in this block.",
                "record_name(self, code: u32) -> Option<&'static str>",
                "None",
            ),
        ];
        for (arms, doc, signature, otherwise) in methods.iter().filter(|(arms, ..)| !arms.is_empty()) {
            writeln!(code, "\n    /// {doc}\n    pub fn {signature} {{")?;
            writeln!(code, "        match self {{\n{arms}            _ => {otherwise},\n        }}\n    }}")?;
        }
        // The codes of blocks and records stand in no text.
        if !name.ends_with("Code") {
            write!(code, "\n{}", from_name(self.spellings)?)?;
        }
        Ok(writeln!(code, "}}\n")?)
    }
}
