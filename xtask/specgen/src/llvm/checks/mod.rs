//! The rows of `spec/llvm/checks/`, which its README explains.

mod attributes;
mod code;
mod conditions;
mod functions;
mod items;
mod kinds;
mod paths;
mod statements;
mod tables;
mod vocabulary;
mod wording;

use anyhow::Result;

use self::code::Generator;
use crate::File;
use crate::catalog::Catalog;
use crate::rows::Row;

/// `rows` are those of every file in the folder, and `instructions` those of `instructions.spec`.
pub fn generate(rows: &[Row], instructions: &[Row], catalog: &Catalog) -> Result<Vec<File>> {
    let code = "//! The verifier's regular rules.\n\nuse super::*;\nuse crate::llvm::*;\n\n";
    let mut generator = Generator { rows, instructions, code: code.to_owned() };
    tables::types(&mut generator)?;
    tables::intrinsics(&mut generator)?;
    attributes::generate(&mut generator)?;
    items::generate(&mut generator)?;
    kinds::generate(&mut generator)?;
    let mut files = functions::generate(&generator, catalog)?;
    files.push(("checks.rs", generator.code));
    Ok(files)
}
