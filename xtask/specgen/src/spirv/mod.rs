//! The tables of `spec/spirv/`, and the checks that its rows compile to.

mod api;
mod built_ins;
mod checks;
mod demands;
mod forms;
mod grammar;
mod import;
mod newtypes;
mod paths;
mod signatures;
mod stages;
mod subjects;
mod tables;
mod type_words;
mod vocabulary;
mod wording;

use anyhow::Result;

use self::checks::Checks;
use self::stages::Stages;
use self::vocabulary::Terms;
use crate::File;
use crate::catalog::Catalog;
use crate::rows::Folder;
pub use import::import;

const CONSTRAINTS: &str = "//! What depends on the execution model, and which decorations exclude each other.
#![allow(missing_docs)]

use super::stages::{BuiltInExtra, BuiltInRules, Choice, Limit, Models};
use super::{BuiltIn, Capability, Decoration, ExecutionMode, Op, StorageClass, VuidNumber};
";

pub fn generate(spec: &Folder, catalog: &Catalog) -> Result<Vec<File>> {
    let grammar = grammar::Grammar::read(spec)?;
    let terms = Terms::read(spec)?;
    let mut checks = Checks::new(&grammar, &terms, catalog);
    let mut constraints = CONSTRAINTS.to_owned();
    let stages = Stages::generate(&grammar, spec, &mut constraints)?;
    built_ins::generate(&stages, spec, catalog, &mut checks, &mut constraints)?;
    signatures::instructions(spec, catalog, &mut checks)?;
    signatures::interfaces(spec, catalog, &mut checks)?;
    signatures::decorations(spec, catalog, &mut checks, &mut constraints)?;
    let mut files = vec![
        ("constraints.rs", constraints),
        ("forms.rs", forms::generate(&grammar)?),
        ("names.rs", newtypes::generate(&grammar)?),
        ("tables.rs", tables::generate(&grammar)?),
    ];
    files.extend(api::generate(&grammar)?);
    files.extend(checks.finish()?);
    Ok(files)
}
