//! The tables of `spec/spirv/`.

mod grammar;
mod import;
mod newtypes;
mod signatures;
mod stages;
mod tables;
mod terms;
mod wording;

use std::path::Path;

use anyhow::Result;

use crate::File;
pub use import::import;

pub fn generate(spec: &Path) -> Result<Vec<File>> {
    let grammar = grammar::Grammar::read(spec)?;
    let mut terms = terms::Terms::read(&grammar, spec)?;
    let constraints = signatures::generate(&mut terms, spec)? + &stages::generate(&mut terms, spec)?;
    Ok(vec![
        ("constraints.rs", terms.finish(&constraints)),
        ("names.rs", newtypes::generate(&grammar)?),
        ("tables.rs", tables::generate(&grammar)?),
    ])
}
