//! The rows of `operations.spec` and `intrinsics.spec` that become tables.

use anyhow::Result;

use super::code::{Generator, names, union};
use crate::llvm::words::{constant, option, pattern, release, rows_of};

fn traits(words: Vec<&str>) -> String {
    union("Traits", words.into_iter().map(|name| format!("traits::{}", constant(name))))
}

/// The sets of types, and the target types.
pub fn types(generator: &mut Generator) -> Result<()> {
    for row in rows_of(generator.rows, "set") {
        let (name, _text, set) = (row.word(1)?, row.word(2)?, traits(row.rest(3)));
        generator.item(&format!("set {name}"), &format!("pub const SET_{}: Traits = {set};", constant(name)))?;
    }
    generator.table("pub(super) static TARGET_TYPES: &[TargetType]", "target", |_, row| {
        let parameters = option(row.value("parameters").map(|counts| format!("({counts})")));
        let (names, traits) = (Vec::from_iter(row.word(1)?.split(',')), traits(row.rest(2)));
        Ok(vec![format!("TargetType {{ names: Names(&{names:?}), traits: {traits}, parameters: {parameters} }}")])
    })
}

pub fn intrinsics(generator: &mut Generator) -> Result<()> {
    generator.table("pub static INTRINSICS: &[Names]", "intrinsic", |_, row| Ok(vec![names(row)]))?;
    for row in rows_of(generator.rows, "names") {
        let (list, names) = (row.word(1)?, row.rest(2));
        let item = format!("pub const {}_INTRINSICS: Names = Names(&{names:?});", constant(list));
        generator.item(&format!("names {list}"), &item)?;
    }
    generator.table("pub static RENAMED_INTRINSICS: &[(&str, &str)]", "renamed", |_, row| {
        Ok(vec![format!("{:?}", (row.word(1)?, row.word(2)?))])
    })?;
    generator.table("pub static FORMER_INTRINSICS: &[FormerRule]", "former", |_, row| {
        let prefix = row.value("under").unwrap_or("");
        let names = Vec::from_iter(row.word(1)?.split(',').map(|name| format!("{prefix}{name}")));
        let signature = String::from_iter(row.rest(2).into_iter().map(|word| format!("Pattern::{}, ", pattern(word))));
        let constants = row.value("constants").unwrap_or("");
        let before = option(row.value("before").map(|word| release(row, word)).transpose()?);
        Ok(vec![format!(
            "FormerRule {{ names: Names(&{names:?}), signature: &[{signature}Pattern::End], constants: &[{constants}], \
             before: {before} }}"
        )])
    })
}
