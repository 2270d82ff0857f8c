//! The tables of `spec/llvm/`.

use std::path::Path;

use anyhow::Result;

use crate::File;

pub fn generate(_spec: &Path) -> Result<Vec<File>> {
    Ok(Vec::new())
}

pub fn import(_source: &Path) -> Result<Vec<File>> {
    Ok(Vec::new())
}
