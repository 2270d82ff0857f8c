//! The pieces of code that all kinds of rule are written with.

use std::fmt::Write;

use anyhow::Result;

use crate::llvm::words::{constant, release, rows_of};
use crate::rows::Row;

pub struct Generator<'a> {
    pub rows: &'a [Row],
    pub instructions: &'a [Row],
    pub code: String,
}

impl<'a> Generator<'a> {
    /// The row that starts with `head` and `name`.
    pub fn find(&self, head: &str, name: &str) -> Option<&'a Row> {
        self.rows.iter().find(|row| row.words[0] == head && row.words.get(1).is_some_and(|own| own == name))
    }

    /// The constant that such a row is generated as, for the `row` that cites it.
    pub fn cite(&self, row: &Row, head: &str, name: &str) -> Result<String> {
        self.find(head, name).ok_or_else(|| row.error(format!("there is no `{head} {name}`")))?;
        Ok(format!("{}_{}", constant(head), constant(name)))
    }

    /// Writes a public item, which the rows that start with `source` give.
    pub fn item(&mut self, source: &str, item: &str) -> Result<()> {
        Ok(writeln!(self.code, "/// See `{source}` in `spec/llvm/checks/`.\n{item}")?)
    }

    /// Writes `static NAME: &[TYPE]`, with the entries that each row with this head gives.
    pub fn table(
        &mut self,
        declaration: &str,
        head: &'static str,
        entries: impl Fn(&Self, &Row) -> Result<Vec<String>>,
    ) -> Result<()> {
        let mut lines = String::new();
        for row in rows_of(self.rows, head) {
            lines.extend(entries(self, row)?.iter().map(|entry| format!("    {entry},\n")));
        }
        self.item(head, &format!("{declaration} = &[\n{lines}];"))
    }
}

/// The `Row` that says where a rule stands, and which releases it holds for.
pub fn citation(row: &Row) -> Result<String> {
    let mut settings = String::new();
    for key in ["since", "from"] {
        if let Some(word) = row.value(key) {
            write!(settings, "{key}: {}, ", release(row, word)?)?;
        }
    }
    if let Some(word) = row.value("before") {
        write!(settings, "before: Some({}), ", release(row, word)?)?;
    }
    let place = format!("Row::at({:?}, {})", row.file, row.line);
    Ok(if settings.is_empty() { place } else { format!("Row {{ {settings}..{place} }}") })
}

/// The words after the head of a row, be they quoted or not, each after the prefix that `under` gives.
pub fn names(row: &Row) -> String {
    let prefix = row.value("under").unwrap_or("");
    let words = row.rest(1).into_iter().chain(row.texts());
    format!("Names(&{:?})", Vec::from_iter(words.map(|name| format!("{prefix}{name}"))))
}

/// The union of some members of a set, as a constant.
pub fn union(set: &str, members: impl IntoIterator<Item = String>) -> String {
    members.into_iter().reduce(|all, member| format!("{all}.or({member})")).unwrap_or_else(|| format!("{set}::NONE"))
}

/// A list of the constants of a type.
pub fn constants(ty: &str, names: &[impl AsRef<str>]) -> String {
    Vec::from_iter(names.iter().map(|name| format!("{ty}::{}", constant(name.as_ref())))).join(", ")
}
