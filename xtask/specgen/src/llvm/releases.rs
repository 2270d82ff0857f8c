//! The rows of `releases.spec`.

use std::fmt::Write;

use anyhow::{Context, Result};

use super::words::{constant, release, rows_of};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("//! The release since which each thing is so.\n\nuse super::Era;\n\n");
    for name in ["newest", "baseline"] {
        let row = rows_of(rows, name).next().with_context(|| format!("releases.spec lacks `{name}`"))?;
        writeln!(code, "pub(super) const {}: Era = {};", constant(name), release(row, row.word(1)?)?)?;
    }
    for row in rows_of(rows, "change") {
        let (name, since, meaning) = (constant(row.word(1)?), release(row, row.word(2)?)?, row.word(3)?);
        writeln!(code, "/// {meaning}\npub const {name}: Era = {since};")?;
    }
    Ok(code)
}
