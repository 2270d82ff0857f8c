//! The tables of `spec/llvm/`.

mod attributes;
mod checks;
mod enums;
mod globals;
mod history;
mod import;
mod instructions;
mod intrinsics;
mod metadata;
mod older;
mod releases;
mod retired;
mod targets;
mod words;

use anyhow::Result;

pub use self::import::import;
use crate::File;
use crate::catalog::Catalog;
use crate::rows::Folder;

pub fn generate(spec: &Folder, catalog: &Catalog) -> Result<Vec<File>> {
    let checks = ["globals", "operations", "intrinsics", "attributes", "metadata", "debug-info"]
        .map(|it| format!("checks/{it}"));
    let instructions = spec.read("instructions")?;
    let enums = spec.read_all(&["records", "enums", "imported/enums"])?;
    let globals = globals::Globals::read(&spec.read("globals")?, &enums)?;
    let mut files = vec![
        ("releases.rs", releases::generate(&spec.read("releases")?)?),
        ("enums.rs", enums::generate(&enums)?),
        ("attributes.rs", attributes::generate(&spec.read("attributes")?)?),
        ("globals.rs", globals.tables()?),
        ("../../../../model/src/llvm/generated/global.rs", globals.model()?),
        ("instructions.rs", instructions::generate(&instructions)?),
        ("metadata.rs", metadata::generate(&spec.read("metadata")?)?),
        ("intrinsics.rs", intrinsics::generate(spec, &enums)?),
        ("retired.rs", retired::generate(&spec.read("retired")?)?),
        ("older.rs", older::generate(&spec.read("older")?, &instructions)?),
        ("targets.rs", targets::generate(&spec.read("imported/targets")?)?),
    ];
    files.extend(checks::generate(&spec.read_all(&checks)?, &instructions, catalog)?);
    Ok(files)
}
