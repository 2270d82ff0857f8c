//! The tables of `spec/llvm/`.

mod api;
mod attributes;
mod checks;
mod enums;
mod globals;
mod history;
mod import;
mod instructions;
mod intrinsics;
mod metadata;
mod node_views;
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
    let nodes = spec.read("metadata")?;
    let enums = spec.read_all(&["records", "enums", "imported/enums"])?;
    let globals = globals::Globals::read(&spec.read("globals")?, &enums)?;
    let mut files = vec![
        ("releases.rs", releases::generate(&spec.read("releases")?)?),
        ("enums.rs", enums::generate(&enums)?),
        ("attributes.rs", attributes::generate(&spec.read("attributes")?)?),
        ("globals.rs", globals.tables()?),
        ("../../../../model/src/llvm/generated/global.rs", globals.model()?),
        ("instructions.rs", instructions::generate(&instructions)?),
        ("../../../../model/src/llvm/generated/view.rs", api::views(&instructions)?),
        ("../../../../model/src/llvm/generated/builder.rs", api::builder(&instructions)?),
        ("metadata.rs", metadata::generate(&nodes)?),
        ("../../../../model/src/llvm/generated/debug.rs", node_views::generate(&nodes)?),
        ("intrinsics.rs", intrinsics::generate(spec, &enums)?),
        ("retired.rs", retired::generate(&spec.read("retired")?)?),
        ("older.rs", older::generate(&spec.read("older")?, &instructions)?),
        ("targets.rs", targets::generate(&spec.read("imported/targets")?)?),
    ];
    files.extend(checks::generate(&spec.read_all(&checks)?, &instructions, catalog)?);
    Ok(files)
}
