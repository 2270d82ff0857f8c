//! A builder method for each instruction.

use std::fmt::Write;

use anyhow::Result;

use super::operands::{fields, is_irregular};
use super::{has, needs, sets};
use crate::naming::snake;
use crate::spirv::grammar::{Entry, Grammar, Set};

const HEAD: &str = "//! The builders of the extended instruction sets, such as the one that [`Cursor::glsl`] gives.
#![allow(clippy::too_many_arguments, clippy::wrong_self_convention)]

use super::edit::SetImport;
use super::{Cursor, Id, InstructionId, Op, spec, typed};
use crate::EditError;

type Result<T> = std::result::Result<T, EditError>;
";

pub fn generate(grammar: &Grammar) -> Result<String> {
    let mut code = format!("{HEAD}\nimpl Cursor {{\n");
    let is_regular = |entry: &&Entry| !entry.operands.iter().any(is_irregular) && entry.name != "SpecConstantOp";
    for entry in grammar.instructions.iter().filter(is_regular) {
        let (name, (parameters, operands)) = (&entry.name, signature(grammar, entry));
        let (ty, passed_ty) =
            if has(entry, "IdResultType") { (", result_type: Id", "&result_type, ") } else { ("", "") };
        let (output, maker) = if has(entry, "IdResult") { ("Id", "make_value") } else { ("InstructionId", "make") };
        let operands = format!("{passed_ty}{operands}");
        writeln!(code, "    /// Adds `Op{name}`.{}", needs(entry))?;
        write!(code, "    #[inline] pub fn {}(&mut self{ty}{parameters}) -> Result<{output}> ", snake(name))?;
        writeln!(code, "{{ self.{maker}(Op::{name}, &[{}]) }}", operands.trim_end_matches([',', ' ']))?;
    }
    for (set, method) in sets(grammar) {
        writeln!(code, "    /// The instructions of `{}`. The first one imports the set.", set.row.word(2)?)?;
        writeln!(code, "    pub fn {method}(&mut self) -> {0}<'_> {{ {0}(self) }}", set.name)?;
    }
    writeln!(code, "}}")?;
    sets(grammar).try_for_each(|(set, _)| extended(&mut code, grammar, set))?;
    Ok(code)
}

fn extended(code: &mut String, grammar: &Grammar, set: &Set) -> Result<()> {
    let (name, pattern) = (&set.name, set.row.word(2)?);
    let import = pattern.replace('*', set.row.value("import").unwrap_or(&set.revision));
    writeln!(
        code,
        "\n/// Adds instructions of `{pattern}`.\n#[derive(Debug)]\npub struct {name}<'c>(&'c mut Cursor);"
    )?;
    writeln!(code, "impl {name}<'_> {{")?;
    writeln!(code, "    const SET: SetImport = SetImport {{ set: spec::ExtSet::{name}, name: {import:?} }};")?;
    let is_void = pattern.starts_with("NonSemantic.") || set.row.has("debug-info");
    let (ty, passed_ty) = if is_void { ("", "None") } else { (", result_type: Id", "Some(result_type)") };
    for entry in &set.instructions {
        let (parameters, operands) = signature(grammar, entry);
        writeln!(code, "    /// Adds `{}`.{}", entry.name, needs(entry))?;
        write!(code, "    #[inline] pub fn {}(self{ty}{parameters}) -> Result<Id> ", snake(&entry.name))?;
        writeln!(
            code,
            "{{ self.0.make_extended(Self::SET, spec::ExtOp({}), {passed_ty}, &[{operands}]) }}",
            entry.number
        )?;
    }
    Ok(writeln!(code, "}}")?)
}

/// The parameters of a method, each after a comma, and the list that passes them on.
fn signature(grammar: &Grammar, entry: &Entry) -> (String, String) {
    let fields = fields(grammar, entry);
    let parameters = fields.iter().map(|field| format!(", {}: {}", field.name, field.written)).collect();
    (parameters, Vec::from_iter(fields.iter().map(|field| format!("&{}", field.name))).join(", "))
}
