//! Takes the facts of one release from its headers or its library, and adds them to those of the others.

mod attributes;
mod enums;
mod signatures;
mod tables;
mod targets;

use std::path::Path;

use anyhow::Result;

use self::tables::Tables;
use super::history::{History, Release};
use crate::File;
use crate::rows::Folder;

const NOTICE: &str = "# Imported from LLVM by `cargo xtask import`. Do not edit.\n";

/// The declarations of intrinsics are printed with their attributes only in the text of this release and later ones.
const FIRST_PRINTED: Release = 22;

/// `source` is the folder of a release's headers that holds `IR/`, or the `libLLVM` of a Rust toolchain.
pub fn import(source: &Path, spec: &Folder) -> Result<Vec<File>> {
    let (tables, printer) = if source.is_dir() {
        let tables = Tables::from_headers(source)?;
        let printer = format!("opt-{} -S -disable-verify", tables.release);
        (tables, printer)
    } else {
        (Tables::from_library(source)?, "rustc-llvm print".to_owned())
    };
    let signatures = signatures::decode(&tables)?;
    let mut files = Vec::new();
    if tables.release >= FIRST_PRINTED {
        let mut history = History::read(&spec.read("imported/attributes")?, "attributes")?;
        history.set(tables.release, attributes::ask(&printer, &signatures)?);
        files.push(("attributes.spec", history.write("attributes")?));
        if source.is_dir() {
            files.push(("enums.spec", enums::import(source)?));
            files.push(("targets.spec", targets::import(source, &format!("opt-{}", tables.release))?));
        }
    }
    let mut history = History::read(&spec.read("imported/signatures")?, "signature")?;
    history.set(tables.release, signatures);
    files.push(("signatures.spec", history.write("signature")?));
    Ok(files.into_iter().map(|(name, text)| (name, NOTICE.to_owned() + &text)).collect())
}
