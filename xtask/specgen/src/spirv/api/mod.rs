//! The typed interface of `irkit-model`: a view and a builder method for each instruction.

mod methods;
mod operands;
mod typed;
mod views;

use anyhow::Result;

use super::grammar::{Entry, Grammar, Set};
use crate::File;
use crate::naming::snake;

pub fn generate(grammar: &Grammar) -> Result<[File; 3]> {
    Ok([
        ("crates/model/src/spirv/generated/view.rs", views::generate(grammar)?),
        ("crates/model/src/spirv/generated/typed.rs", typed::generate(grammar)?),
        ("crates/model/src/spirv/generated/methods.rs", methods::generate(grammar)?),
    ])
}

/// The extended sets that have a grammar, each with the name of its module of views and of its builder method.
fn sets(grammar: &Grammar) -> impl Iterator<Item = (&Set, String)> {
    grammar.sets.iter().filter(|set| !set.instructions.is_empty()).map(|set| {
        let given = set.row.value("module").or(set.row.value("view"));
        (set, given.map_or_else(|| snake(&set.name), str::to_owned))
    })
}

fn has(entry: &Entry, kind: &str) -> bool {
    entry.operands.iter().any(|operand| operand.kind == kind)
}

/// A sentence on what a module needs to use an instruction or an enumerant, if it needs anything.
fn needs(entry: &Entry) -> String {
    let either = |key| Vec::from_iter(entry.row.list(key).map(|name| format!("`{name}`")));
    let mut origins = either("extensions");
    let since = entry.row.value("since").filter(|since| !["1.0", "never"].contains(since));
    origins.extend(since.map(|version| format!("SPIR-V {version}")));
    let mut parts = Vec::from([either("capabilities").join(" or "), origins.join(" or ")]);
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() { String::new() } else { format!(" It needs {}.", parts.join(", and ")) }
}
