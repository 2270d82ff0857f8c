//! `instruction`, `record` and `global` rows.

use std::fmt::Write;

use anyhow::Result;

use super::{constant, rows_of, variant};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("use super::layout::*;\nuse super::{Era, FunctionCode, ModuleCode};\n\n");
    flags(rows, &mut code)?;
    opcodes(rows, &mut code)?;
    instruction_layouts(rows, &mut code)?;
    writeln!(code, "/// The records that declare globals. The first of each kind is the one to write.")?;
    writeln!(code, "pub static GLOBAL_LAYOUTS: &[GlobalLayout] = &[")?;
    for row in rows_of(rows, "global") {
        let (record, kind, fields) = (constant(row.word(1)?), row.word(2)?, fields(row, "GlobalField"));
        writeln!(code, "    GlobalLayout {{ code: ModuleCode::{record}, kind: GlobalKind::{kind}, {fields} }},")?;
    }
    Ok(code + "];\n")
}

/// The `fields` and `required` of a layout.
fn fields(row: &Row, kind: &str) -> String {
    let words = row.words[3..].iter().filter(|word| !word.contains('=') && !matches!(word.as_str(), "old" | "atomic"));
    let required = words.clone().take_while(|word| !word.ends_with('?')).count();
    let fields: Vec<_> = words.map(|word| format!("{kind}::{}", variant(word.trim_end_matches('?')))).collect();
    format!("fields: &[{}], required: {required}", fields.join(", "))
}

fn flags(rows: &[Row], code: &mut String) -> Result<()> {
    let names: Vec<_> = rows_of(rows, "flags").flat_map(|row| &row.words[1..]).collect();
    writeln!(code, "impl Flags {{")?;
    for (bit, name) in names.iter().enumerate() {
        writeln!(code, "    /// `{name}`\n    pub const {}: Self = Self(1 << {bit});", constant(name))?;
    }
    writeln!(
        code,
        "    /// The name of each bit, from the lowest up.\n    pub const NAMES: &[&str] = &{names:?};\n}}\n"
    )?;
    for row in rows_of(rows, "bits") {
        let bits: Vec<_> = row.words[2..].iter().map(|name| format!("Flags::{}", constant(name))).collect();
        writeln!(code, "const {}: &[Flags] = &[{}];", constant(row.word(1)?), bits.join(", "))?;
    }
    Ok(())
}

fn opcodes(rows: &[Row], code: &mut String) -> Result<()> {
    let (mut variants, mut all, mut definitions, mut families) = <(String, String, String, String)>::default();
    for row in rows_of(rows, "instruction") {
        let (name, opcode, result) = (row.word(1)?, row.word(2)?, variant(row.word(3)?));
        writeln!(
            variants,
            "    /// `{name}`. Operands: {}.\n    {opcode},",
            row.word(4)?.replace("; the", ". Targets: the").replace("; each", ". Targets: each")
        )?;
        write!(all, "Self::{opcode}, ")?;
        let member =
            ["unary", "binary", "cast"].into_iter().find_map(|family| Some((variant(family), row.value(family)?)));
        let (family, number) = member.unwrap_or(("Other".to_owned(), "0"));
        if family != "Other" {
            let has_float_twin = rows_of(rows, "instruction")
                .any(|other| other.has("float") && other.value("binary") == row.value("binary"));
            let float = if has_float_twin { row.has("float").to_string() } else { "_".to_owned() };
            writeln!(families, "            (Family::{family}, {number}, {float}) => Self::{opcode},")?;
        }
        let bits = row.value("bits").map_or("&[]".to_owned(), constant);
        let (terminator, is_constant) = (row.has("terminator"), row.has("constant"));
        writeln!(
            definitions,
            "    OpcodeDef {{ name: {name:?}, result: ResultRule::{result}, is_terminator: {terminator}, \
             is_constant: {is_constant}, family: Family::{family}, number: {number}, flag_bits: {bits} }},"
        )?;
    }
    writeln!(code, "\n/// What an instruction or a constant expression does.")?;
    writeln!(
        code,
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]\npub enum Opcode {{\n{variants}}}\n"
    )?;
    writeln!(code, "impl Opcode {{\n    /// Every opcode.\n    pub const ALL: &[Self] = &[{all}];\n")?;
    writeln!(code, "    /// The member of a family that has this number, for operands that are floats or are not.")?;
    writeln!(code, "    #[inline]\n    pub fn of_family(family: Family, number: u64, float: bool) -> Option<Self> {{")?;
    writeln!(
        code,
        "        Some(match (family, number, float) {{\n{families}            _ => return None,\n        }})\n    }}\n}}\n"
    )?;
    Ok(writeln!(code, "pub(super) static OPCODES: [OpcodeDef; Opcode::ALL.len()] = [\n{definitions}];\n")?)
}

fn instruction_layouts(rows: &[Row], code: &mut String) -> Result<()> {
    let mut by_code: Vec<(String, String)> = Vec::new();
    writeln!(
        code,
        "/// The records that hold instructions.\npub static INSTRUCTION_LAYOUTS: &[InstructionLayout] = &["
    )?;
    for (index, row) in rows_of(rows, "record").enumerate() {
        let record = constant(row.word(1)?);
        let instruction = rows_of(rows, "instruction").find(|other| other.words.get(1) == row.words.get(2));
        let opcode = instruction.map_or("None".to_owned(), |found| format!("Some(Opcode::{})", found.words[2]));
        let since = row.value("since").unwrap_or("2.6").replace('.', ", ");
        let (fields, old, atomic) = (fields(row, "Field"), row.has("old"), row.has("atomic"));
        writeln!(
            code,
            "    InstructionLayout {{ code: FunctionCode::{record}, opcode: {opcode}, {fields}, \
             since: Era::new({since}), is_old: {old}, is_atomic: {atomic}, row: {index} }},"
        )?;
        by_code.push((record, format!("{}) => {index}", row.value("length").unwrap_or("_"))));
    }
    writeln!(
        code,
        "];\n\nimpl InstructionLayout {{\n    /// The layout of a record with this code and this many operands."
    )?;
    writeln!(
        code,
        "    #[inline]\n    pub fn of_record(code: FunctionCode, length: usize) -> Option<&'static Self> {{"
    )?;
    writeln!(code, "        Some(&INSTRUCTION_LAYOUTS[match (code, length) {{")?;
    for (record, arm) in &by_code {
        writeln!(code, "            (FunctionCode::{record}, {arm},")?;
    }
    writeln!(code, "            _ => return None,\n        }}])\n    }}\n")?;
    writeln!(code, "    /// Runs a task with this layout's row of [`INSTRUCTION_LAYOUTS`] as a constant.")?;
    writeln!(
        code,
        "    #[inline(always)]\n    pub fn run<T: LayoutTask>(&self, task: T) -> T::Output {{\n        match self.row {{"
    )?;
    for row in 0..by_code.len() {
        let pattern = if row + 1 < by_code.len() { row.to_string() } else { "_".to_owned() };
        writeln!(code, "            {pattern} => task.run::<{row}>(),")?;
    }
    Ok(writeln!(code, "        }}\n    }}\n}}\n")?)
}
