//! The tables of `spec/tile/`.

use std::path::Path;

use anyhow::Result;

use crate::File;

pub fn generate(_spec: &Path) -> Result<Vec<File>> {
    Ok(Vec::new())
}
