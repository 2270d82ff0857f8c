//! The tables of `spec/llvm/`.

mod attributes;
mod checks;
mod enums;
mod import;
mod intrinsics;
mod metadata;
mod records;
mod retired;
mod signatures;

use std::path::Path;

use anyhow::Result;

use crate::File;
use crate::rows::{self, Row};

pub fn generate(spec: &Path) -> Result<Vec<File>> {
    let read = |names: &[&str]| -> Result<Vec<Row>> {
        let files = names.iter().map(|name| rows::read(&spec.join(name).with_extension("spec")));
        Ok(files.collect::<Result<Vec<_>>>()?.concat())
    };
    let checks =
        ["checks/operations", "checks/intrinsics", "checks/attributes", "checks/metadata", "checks/debug-info"];
    Ok(vec![
        ("checks.rs", checks::generate(&read(&checks)?, &read(&["instructions"])?)?),
        ("signatures.rs", signatures::generate(&read(&["imported/signatures"])?)?),
        ("enums.rs", enums::generate(&read(&["records", "enums", "imported/enums"])?)?),
        ("attributes.rs", attributes::generate(&read(&["imported/attributes", "attributes"])?)?),
        ("intrinsics.rs", intrinsics::generate(&read(&["imported/intrinsics"])?)?),
        ("retired.rs", retired::generate(&read(&["retired"])?)?),
        ("records.rs", records::generate(&read(&["records", "instructions"])?)?),
        ("metadata.rs", metadata::generate(&read(&["metadata"])?)?),
    ])
}

/// `source` is the folder of LLVM's headers that holds `IR/` and `Bitcode/`.
pub fn import(source: &Path) -> Result<Vec<File>> {
    let (attributes, spellings) = import::attributes(source)?;
    let tables = import::read(source, "IR/IntrinsicImpl.inc")?;
    let intrinsics = intrinsics::import(&tables, &spellings)?;
    let signatures = signatures::import(&tables, &import::read(source, "IR/Intrinsics.td")?)?;
    let files = [
        ("attributes.spec", attributes),
        ("enums.spec", import::enums(source)?),
        ("intrinsics.spec", intrinsics),
        ("signatures.spec", signatures),
    ];
    Ok(files.map(|(name, text)| (name, import::NOTICE.to_owned() + &text)).into())
}

fn rows_of<'a>(rows: &'a [Row], head: &'a str) -> impl Iterator<Item = &'a Row> + Clone {
    rows.iter().filter(move |row| row.head() == head)
}

/// `old-weak` as `OLD_WEAK`, and `FwdDecl` as `FWD_DECL`.
fn constant(name: &str) -> String {
    let mut text = String::new();
    let mut after_lowercase = false;
    for letter in name.chars() {
        if after_lowercase && letter.is_ascii_uppercase() {
            text.push('_');
        }
        after_lowercase = letter.is_ascii_lowercase();
        text.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_uppercase() } else { '_' });
    }
    text
}

/// `typed-value` as `TypedValue`.
fn variant(name: &str) -> String {
    name.split('-').filter(|word| !word.is_empty()).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
