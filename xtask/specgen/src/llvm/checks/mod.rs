//! The rows of `spec/llvm/checks/`, which its README explains.

mod attributes;
mod code;
mod items;
mod metadata;
mod nodes;
mod operations;
mod terms;

use anyhow::Result;

use self::code::Generator;
use crate::catalog::Catalog;
use crate::rows::Row;

/// `rows` are those of every file in the folder, and `instructions` those of `instructions.spec`.
pub fn generate(rows: &[Row], instructions: &[Row], catalog: &Catalog) -> Result<String> {
    let code = "//! The verifier's regular rules.\n\nuse super::*;\nuse crate::Rule;\nuse crate::llvm::*;\n\n";
    let mut generator = Generator { rows, instructions, code: code.to_owned() };
    operations::types(&mut generator)?;
    operations::opcodes(&mut generator, catalog)?;
    operations::calls(&mut generator)?;
    operations::intrinsics(&mut generator)?;
    attributes::generate(&mut generator)?;
    items::generate(&mut generator)?;
    metadata::generate(&mut generator)?;
    nodes::generate(&mut generator)?;
    Ok(generator.code)
}
