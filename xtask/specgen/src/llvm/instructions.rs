//! The rows of `instructions.spec`.

use std::fmt::Write;

use anyhow::Result;

use super::words::{constant, dated, era, from_name, option, rows_of, variant};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("use super::layout::*;\nuse super::{Era, FunctionCode};\n\n");
    flags(rows, &mut code)?;
    opcodes(rows, &mut code)?;
    layouts(rows, &mut code)?;
    Ok(code)
}

/// The row of the opcode that `row` spells `name`.
pub fn find<'a>(instructions: &'a [Row], row: &Row, name: &str) -> Result<&'a Row> {
    let known = rows_of(instructions, "instruction").find(|known| known.words[1] == name);
    known.ok_or_else(|| row.error(format!("`{name}` is no opcode")))
}

/// The variant of the opcode that is spelled `name`.
pub fn opcode(instructions: &[Row], row: &Row, name: &str) -> Result<String> {
    Ok(format!("Opcode::{}", find(instructions, row, name)?.word(2)?))
}

/// How often a named operand or target stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    One,
    Optional,
    Any,
}

/// A named operand or target.
pub struct Part<'a> {
    pub name: &'a str,
    pub count: Count,
}

impl Part<'_> {
    fn code(&self) -> String {
        format!("Part {{ name: {:?}, count: Count::{:?} }}", self.name, self.count)
    }

    fn documented(&self) -> String {
        match self.count {
            Count::One => format!("`{}`", self.name),
            Count::Optional => format!("perhaps `{}`", self.name),
            Count::Any => format!("any `{}`", self.name),
        }
    }
}

/// The list `key=a,b?,c*` of a row.
pub fn parts<'a>(row: &'a Row, key: &str) -> Vec<Part<'a>> {
    let part = |word: &'a str| match (word.strip_suffix('?'), word.strip_suffix('*')) {
        (Some(name), _) => Part { name, count: Count::Optional },
        (_, Some(name)) => Part { name, count: Count::Any },
        _ => Part { name: word, count: Count::One },
    };
    row.value(key).into_iter().flat_map(|list| list.split(',')).map(part).collect()
}

fn flags(rows: &[Row], code: &mut String) -> Result<()> {
    let names = Vec::from_iter(rows_of(rows, "flags").flat_map(|row| row.rest(1)));
    writeln!(code, "impl Flags {{")?;
    for (bit, name) in names.iter().enumerate() {
        writeln!(code, "    /// `{name}`\n    pub const {}: Self = Self(1 << {bit});", constant(name))?;
    }
    writeln!(code, "    /// The name of each bit, from the lowest up.")?;
    writeln!(code, "    pub const NAMES: &[&str] = &{names:?};\n")?;
    writeln!(code, "{}}}\n", from_name(names.iter().chain(&["fast"]).map(|&name| (name.into(), constant(name))))?)?;
    for row in rows_of(rows, "bits") {
        let bit = |(name, since): &(&str, String)| format!("(Flags::{}, {since})", constant(name));
        let bits = Vec::from_iter(dated(row, &row.rest(2), "Era::OLDEST")?.iter().map(bit)).join(", ");
        writeln!(code, "const {}: &[(Flags, Era)] = &[{bits}];", constant(row.word(1)?))?;
    }
    Ok(())
}

fn opcodes(rows: &[Row], code: &mut String) -> Result<()> {
    let (mut variants, mut all, mut definitions, mut families) = <(String, String, String, String)>::default();
    for row in rows_of(rows, "instruction") {
        let (name, opcode, result) = (row.word(1)?, row.word(2)?, variant(row.word(3)?));
        let [operands, targets] = ["operands", "targets"].map(|key| parts(row, key));
        let summary = [("Operands", &operands), ("Targets", &targets)].map(|(label, parts)| match parts.is_empty() {
            true => String::new(),
            false => format!(" {label}: {}.", Vec::from_iter(parts.iter().map(Part::documented)).join(", ")),
        });
        let note = String::from_iter(row.texts().iter().map(|text| format!(" {text}")));
        writeln!(variants, "    /// `{name}`.{}{note}\n    {opcode},", summary.concat())?;
        let [operands, targets] =
            [operands, targets].map(|parts| Vec::from_iter(parts.iter().map(Part::code)).join(", "));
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
        let flags = String::from_iter(row.list("flags").map(|flag| format!("Flags::{}.0 | ", constant(flag))));
        let flags = format!("Flags::all_of({bits}, {})", flags.strip_suffix(" | ").unwrap_or("0"));
        let detail = variant(row.value("detail").map_or("none", |it| if it == "atomic" { "access" } else { it }));
        let is_retired = row.has("retired");
        let (terminator, is_constant, since) = (row.has("terminator"), row.has("constant"), era(row, "since")?);
        writeln!(
            definitions,
            "    OpcodeDef {{ name: {name:?}, result: ResultRule::{result}, is_terminator: {terminator}, \
             is_constant: {is_constant}, is_retired: {is_retired}, since: {since}, family: Family::{family}, number: {number}, \
             flag_bits: {bits}, flags: {flags}, detail: DetailKind::{detail}, \
             operands: &[{operands}], targets: &[{targets}] }},"
        )?;
    }
    writeln!(code, "\n/// What an instruction or a constant expression does.")?;
    writeln!(code, "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]")?;
    writeln!(code, "pub enum Opcode {{\n{variants}}}\n")?;
    writeln!(code, "impl Opcode {{\n    /// Every opcode.\n    pub const ALL: &[Self] = &[{all}];\n")?;
    let names = rows_of(rows, "instruction").map(|row| (row.words[1].to_string(), row.words[2].to_string()));
    writeln!(code, "{}", from_name(names)?)?;
    writeln!(code, "    /// The member of a family that has this number, for operands that are floats or are not.")?;
    writeln!(code, "    #[inline]\n    pub fn of_family(family: Family, number: u64, float: bool) -> Option<Self> {{")?;
    writeln!(code, "        Some(match (family, number, float) {{\n{families}            _ => return None,")?;
    writeln!(code, "        }})\n    }}\n}}\n")?;
    Ok(writeln!(code, "pub(super) static OPCODES: [OpcodeDef; Opcode::ALL.len()] = [\n{definitions}];\n")?)
}

fn layouts(rows: &[Row], code: &mut String) -> Result<()> {
    let (mut of_length, mut of_any_length) = (String::new(), String::new());
    writeln!(code, "/// The records that hold instructions, the newest of each opcode first.")?;
    writeln!(code, "pub static INSTRUCTION_LAYOUTS: &[InstructionLayout] = &[")?;
    for (index, row) in rows_of(rows, "record").enumerate() {
        let (record, name, since) = (constant(row.word(1)?), row.word(2)?, era(row, "since")?);
        let opcode = option((name != "-").then(|| opcode(rows, row, name)).transpose()?);
        let marks = ["atomic", "open", "unwritten"];
        let [atomic, open, unwritten] = marks.map(|mark| row.has(mark));
        let words = Vec::from_iter(row.rest(3).into_iter().filter(|word| !marks.contains(word)));
        let required = words.iter().take_while(|word| !word.ends_with('?')).count();
        let field = |word: &&str| format!("Field::{}", variant(word.trim_end_matches('?')));
        let fields = Vec::from_iter(words.iter().map(field)).join(", ");
        writeln!(
            code,
            "    InstructionLayout {{ code: FunctionCode::{record}, opcode: {opcode}, fields: &[{fields}], \
             required: {required}, since: {since}, is_atomic: {atomic}, is_open: {open}, is_written: {}, \
             row: {index} }},",
            !unwritten
        )?;
        match row.value("length") {
            Some(length) => writeln!(of_length, "            (FunctionCode::{record}, {length}) => {index},")?,
            None => writeln!(of_any_length, "            (FunctionCode::{record}, _) => {index},")?,
        }
    }
    writeln!(code, "];\n\nimpl InstructionLayout {{")?;
    writeln!(code, "    /// The layout of a record with this code and this many operands.\n    #[inline]")?;
    writeln!(code, "    pub fn of_record(code: FunctionCode, length: usize) -> Option<&'static Self> {{")?;
    writeln!(code, "        Some(&INSTRUCTION_LAYOUTS[match (code, length) {{\n{of_length}{of_any_length}")?;
    writeln!(code, "            _ => return None,\n        }}])\n    }}\n")?;
    writeln!(code, "    /// Runs a task with this layout's row of [`INSTRUCTION_LAYOUTS`] as a constant.")?;
    writeln!(code, "    #[inline(always)]\n    pub fn run<T: LayoutTask>(&self, task: T) -> T::Output {{")?;
    writeln!(code, "        match self.row {{")?;
    let count = rows_of(rows, "record").count();
    for row in 0..count {
        let pattern = if row + 1 < count { row.to_string() } else { "_".to_owned() };
        writeln!(code, "            {pattern} => task.run::<{row}>(),")?;
    }
    Ok(writeln!(code, "        }}\n    }}\n}}")?)
}
