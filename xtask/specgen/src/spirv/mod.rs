//! The tables of `spec/spirv/`.

mod grammar;
mod import;
mod newtypes;
mod tables;

use std::path::Path;

use anyhow::Result;

use crate::File;
pub use import::import;

pub fn generate(spec: &Path) -> Result<Vec<File>> {
    let grammar = grammar::Grammar::read(spec)?;
    Ok(vec![("names.rs", newtypes::generate(&grammar)?), ("tables.rs", tables::generate(&grammar)?)])
}
