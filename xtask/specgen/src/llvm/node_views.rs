//! The view of each kind of debug-info node, with a method for each field of its text.

use std::fmt::Write;

use anyhow::Result;

use super::metadata::{TextWord, kind_of};
use super::words::{constant, rows_of, variant};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code =
        String::from("use std::borrow::Cow;\n\nuse super::*;\nuse crate::llvm::{NodeKind, Number, Reference};\n");
    for row in rows_of(rows, "node") {
        let (name, kind) = (row.word(1)?, kind_of(row.word(1)?));
        writeln!(code, "\n/// `!{name}`\n#[derive(Clone, Copy, Debug)]\npub struct {kind}<'a>(DebugNode<'a>);\n")?;
        writeln!(code, "impl<'a> NodeView<'a> for {kind}<'a> {{\n    fn of(node: DebugNode<'a>) -> Option<Self> {{")?;
        writeln!(code, "        (node.stored.kind == NodeKind::{kind}).then_some(Self(node))\n    }}\n}}\n")?;
        writeln!(
            code,
            "impl<'a> {kind}<'a> {{\n    /// The node itself.\n    pub fn node(self) -> DebugNode<'a> {{ self.0 }}"
        )?;
        for print in rows_of(&row.children, "print") {
            for position in 1..print.words.len() {
                method(row, &TextWord::parse(print, print.word(position)?)?, &mut code)?;
            }
        }
        writeln!(code, "}}")?;
    }
    Ok(code)
}

fn method(node: &Row, &TextWord { label, field, format, .. }: &TextWord, code: &mut String) -> Result<()> {
    let (reference, number) = (format!("Reference::{}", variant(field)), format!("Number::{}", variant(field)));
    let stored = format!("self.0.stored.number({number})");
    let was_number = node.children.iter().any(|record| record.words.contains(&format!("%{field}")));
    let (ty, value, note) = match format {
        "node" | "generic-bound" => ("Option<DebugNode<'a>>", format!("self.0.child({reference})"), ""),
        "string" | "present-string" => ("Cow<'a, str>", format!("self.0.text({reference})"), ", or empty"),
        "number" | "virtual-index" => ("u64", stored, ""),
        "signed" => ("i32", format!("{stored} as i32"), ""),
        "less-one" => ("Option<u64>", format!("{stored}.checked_sub(1)"), ""),
        "bool" => ("bool", format!("{stored} != 0"), ""),
        "size" => ("Option<u64>", format!("self.0.size({reference}, {number})"), " in bits, if that is a constant"),
        "bound" => {
            let number = if was_number { format!("Some({number})") } else { "None".to_owned() };
            ("Option<i64>", format!("self.0.bound({reference}, {number})"), ", if that is a constant")
        }
        "enumerator" => ("Option<i64>", "self.0.enumerator()".to_owned(), ", if that has at most 64 bits"),
        "flags" => ("DebugFlag", format!("DebugFlag({stored} as u32)"), ", as one set of bits"),
        "subprogram-flags" => ("SubprogramFlag", format!("SubprogramFlag({stored} as u32)"), ", as one set of bits"),
        "language" => {
            let value = format!("{stored}.try_into().ok().map(DwarfLanguage)");
            ("Option<DwarfLanguage>", value, ", unless it is a name with a version")
        }
        named if named.starts_with(char::is_uppercase) => (named, format!("{named}({stored} as u32)"), ""),
        // These are several fields in one, which are read as they are stored.
        _ => return Ok(()),
    };
    let name = if label == "type" { "ty".to_owned() } else { constant(label).to_lowercase() };
    Ok(writeln!(code, "    /// Its `{label}`{note}.\n    pub fn {name}(self) -> {ty} {{ {value} }}")?)
}
