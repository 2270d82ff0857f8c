//! The grammar as static tables. They hold offsets and no pointers, so the loader has nothing to relocate.

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::Result;

use super::grammar::{Entry, Grammar};
use super::newtypes::class;

/// A static array that stores each distinct list once.
#[derive(Default)]
struct Pool {
    items: Vec<String>,
    starts: HashMap<Vec<String>, usize>,
}

impl Pool {
    /// Stores `list`, and returns the code of its `List`.
    fn add(&mut self, list: impl IntoIterator<Item = String>) -> String {
        let list: Vec<_> = list.into_iter().collect();
        let length = list.len();
        let start = *self.starts.entry(list).or_insert_with_key(|list| {
            self.items.extend_from_slice(list);
            self.items.len() - length
        });
        format!("L({start}, {length})")
    }
}

fn array(name: &str, ty: &str, items: &[String]) -> String {
    let separator = if items.iter().all(|item| item.len() < 8) { 32 } else { 1 };
    let lines: String = items.chunks(separator).map(|line| format!("    {},\n", line.join(", "))).collect();
    format!("\npub(crate) static {name}: [{ty}; {}] = [\n{lines}];\n", items.len())
}

fn version(text: Option<&str>, default: &str) -> String {
    let parts = text.unwrap_or(default).split_once('.');
    parts.map_or("NEVER".to_owned(), |(major, minor)| format!("V::new({major}, {minor})"))
}

#[derive(Default)]
struct Tables {
    text: String,
    texts: HashMap<String, usize>,
    operands: Pool,
    capabilities: Pool,
    extensions: Pool,
    enumerants: Pool,
    names: Pool,
}

impl Tables {
    fn text(&mut self, text: &str) -> String {
        let start = *self.texts.entry(text.to_owned()).or_insert_with(|| {
            self.text.push_str(text);
            self.text.len() - text.len()
        });
        format!("T({start}, {})", text.len())
    }

    fn entry(&mut self, entry: &Entry) -> String {
        let operands: Vec<_> = (entry.operands.iter())
            .map(|operand| format!("o(K::{}, {}, {})", operand.kind, operand.quantifier, self.text(&operand.name)))
            .collect();
        format!(
            "e({}, {}, {}, {}, {}, {}, {})",
            entry.number,
            self.text(&entry.name),
            self.operands.add(operands),
            version(entry.row.value("since"), "1.0"),
            version(entry.row.value("until"), "never"),
            self.capabilities.add(entry.row.list("capabilities").map(|name| format!("C::{name}"))),
            self.extensions.add(entry.row.list("extensions").map(|name| format!("X::{name}"))),
        )
    }

    /// The code of an `Entries`: the entries by number, and their names in order.
    fn entries(&mut self, entries: &[Entry]) -> String {
        let rows: Vec<_> = entries.iter().map(|entry| self.entry(entry)).collect();
        let mut names: Vec<_> = entries
            .iter()
            .enumerate()
            .flat_map(|(index, entry)| entry.names().map(move |name| (name, index)))
            .collect();
        names.sort_by_key(|&(name, _)| (name.len(), name));
        let names: Vec<_> = names.into_iter().map(|(name, index)| format!("({}, {index})", self.text(name))).collect();
        format!("Entries({}, {})", self.enumerants.add(rows), self.names.add(names))
    }
}

pub fn generate(grammar: &Grammar) -> Result<String> {
    let mut tables = Tables::default();
    let mut code = String::from(
        "use super::entry::{Entries, Entry, List as L, OperandDef, Quantifier::*, Text, Text as T, entry as e, operand as o, NEVER};\n\
         use super::kind::Category;\nuse super::op::{OpShape, Tail};\nuse super::set::SetDef;\n\
         use super::{Capability as C, Class, Extension as X, Kind as K, Version as V};\n",
    );
    writeln!(code, "\npub(crate) const INSTRUCTIONS: Entries = {};", tables.entries(&grammar.instructions))?;

    // The opcodes that nearly every module is made of are their own slots. The slot after them is for unknown ones.
    const OWN_SLOTS: usize = 448;
    writeln!(code, "pub(crate) const OWN_SLOTS: usize = {OWN_SLOTS};")?;
    let mut slots = vec![OWN_SLOTS.to_string(); grammar.instructions.last().map_or(0, |last| last.number as usize + 2)];
    let mut shapes = vec!["OpShape::UNKNOWN".to_owned(); OWN_SLOTS + 1];
    for (index, entry) in grammar.instructions.iter().enumerate() {
        let has = |kind| entry.operands.iter().any(|operand| operand.kind == kind);
        let (typed, result) = (has("IdResultType"), has("IdResult"));
        let rest = &entry.operands[usize::from(typed) + usize::from(result)..];
        let is_id = |kind: &str| matches!(kind, "IdRef" | "IdScope" | "IdMemorySemantics");
        let ids = rest.iter().take_while(|operand| is_id(&operand.kind) && operand.quantifier == "One").count();
        let tail = match &rest[ids..] {
            [only] if only.quantifier == "Any" && (is_id(&only.kind)) => "Ids",
            [only] if only.quantifier == "Any" && only.kind == "LiteralInteger" => "Integers",
            [only] if only.quantifier == "One" && only.kind == "LiteralString" => "String",
            tail if tail.iter().all(|operand| operand.quantifier != "One") => "Optional",
            _ => "Required",
        };
        let groups = grammar
            .opcode_groups()
            .rev()
            .fold(0u64, |bits, group| bits << 1 | u64::from(group.members.contains(&entry.name)));
        let class = class(entry);
        let is_always_there = entry.is_in_every_version() && entry.row.value("capabilities").is_none();
        let shape = format!(
            "OpShape {{ has_type: {typed}, has_result: {result}, leading_ids: {ids}, tail: Tail::{tail}, class: Class::{class}, is_always_there: {is_always_there}, groups: {groups:#x}, entry: {index} }} /* {} */",
            entry.name
        );
        match entry.number as usize {
            number @ ..OWN_SLOTS => shapes[number] = shape,
            number => {
                slots[number] = shapes.len().to_string();
                shapes.push(shape);
            }
        }
    }
    // With this length, a look-up needs no check.
    shapes.resize(shapes.len().next_power_of_two(), "OpShape::UNKNOWN".into());
    code += &array("SLOTS", "u16", &slots);
    code += &array("SHAPES", "OpShape", &shapes);

    let mut kinds = Vec::new();
    for kind in &grammar.kinds {
        kinds.push(format!(
            "({}, Category::{}, {})",
            tables.text(&kind.name),
            kind.category,
            tables.entries(&kind.enumerants)
        ));
    }
    code += &array("KINDS", "(Text, Category, Entries)", &kinds);

    let mut sets = Vec::new();
    for set in &grammar.sets {
        let (import, entries) = (set.row.word(2)?, tables.entries(&set.instructions));
        let (name, prefix) = (tables.text(import.trim_end_matches('*')), import.ends_with('*'));
        let (non_semantic, debug_info) = (import.starts_with("NonSemantic."), set.row.has("debug-info"));
        sets.push(format!(
            "SetDef {{ name: {name}, prefix: {prefix}, revision: {}, non_semantic: {non_semantic}, debug_info: {debug_info}, instructions: {entries} }}",
 set.revision
        ));
    }
    code += &array("SETS", "SetDef", &sets);

    let names: Vec<_> = grammar
        .extensions
        .iter()
        .map(|(name, since)| format!("({}, {})", tables.text(name), version(since.as_deref(), "1.0")))
        .collect();
    code += &array("EXTENSION_NAMES", "(Text, V)", &names);
    let vuids: Vec<_> = grammar.vuids.iter().map(|(number, id)| format!("({number}, {})", tables.text(id))).collect();
    code += &array("VUIDS", "(u16, Text)", &vuids);
    let generators: Vec<_> = grammar
        .generators
        .iter()
        .map(|row| format!("({}, {})", row.head(), tables.text(&row.texts().concat())))
        .collect();
    code += &array("GENERATORS", "(u16, Text)", &generators);
    code += &array("ENTRIES", "Entry", &tables.enumerants.items);
    code += &array("NAMES", "(Text, u16)", &tables.names.items);
    code += &array("OPERANDS", "OperandDef", &tables.operands.items);
    code += &array("CAPABILITIES", "C", &tables.capabilities.items);
    code += &array("EXTENSIONS", "X", &tables.extensions.items);
    writeln!(code, "\npub(crate) static TEXT: &str = concat!(")?;
    for line in tables.text.chars().collect::<Vec<_>>().chunks(120) {
        writeln!(code, "    {:?},", String::from_iter(line))?;
    }
    Ok(code + ");\n")
}
