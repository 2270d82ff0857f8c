//! `catalog.spec`: the id, meaning and clause of every rule of a format.
//!
//! ```text
//! GROUP "clause of the whole group"
//!   NAME "meaning" ["clause of this rule"]
//! ```

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;

use crate::{File, rows};

/// The name of the static for the rule `group/name`.
pub fn constant(id: &str) -> String {
    id.replace(['/', '-'], "_").to_uppercase()
}

pub fn generate(format: &str, spec: &Path) -> Result<File> {
    let mut code = String::from("//! Every rule that a module can break.\n\nuse crate::Rule;\n\n");
    let mut all = String::new();
    for group in rows::read(&spec.join("catalog.spec"))? {
        for rule in &group.children {
            let id = format!("{}/{}", group.head(), rule.head());
            let (name, meaning, clause) = (constant(&id), rule.word(1)?, rule.word(2).or(group.word(1))?);
            writeln!(code, "/// `{format}/{id}`")?;
            writeln!(
                code,
                "pub static {name}: Rule = Rule {{ id: \"{format}/{id}\", meaning: {meaning:?}, clause: {clause:?} }};"
            )?;
            writeln!(all, "    &{name},")?;
        }
    }
    writeln!(code, "\n/// Every rule, by group.\npub static ALL: &[&Rule] = &[\n{all}];")?;
    Ok(("rules.rs", code))
}
