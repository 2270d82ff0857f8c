//! `attribute` and `mask` rows.

use std::fmt::Write;

use anyhow::Result;

use super::{constant, rows_of};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("use super::attribute::*;\n\nimpl AttributeKind {\n");
    let mut table = Vec::new();
    for (order, row) in rows_of(rows, "attribute").enumerate() {
        let (name, number, shape) = (row.word(1)?, row.word(2)?.parse::<usize>()?, row.word(3)?);
        writeln!(code, "    /// `{name}`\n    pub const {}: Self = Self({number});", constant(name))?;
        let [function, parameter, result] =
            ["function", "parameter", "result"].map(|on| row.list("on").any(|item| item == on));
        let needs = rows_of(rows, "needs").find(|needs| needs.has(name)).map_or("Any", |needs| &needs.words[1]);
        table.resize(table.len().max(number + 1), "None".to_owned());
        table[number] = format!(
            "Some(AttributeDef {{ name: {name:?}, shape: AttributeShape::{shape}, order: {order}, \
             needs: TypeClass::{needs}, \
             on_function: {function}, on_parameter: {parameter}, on_result: {result} }})"
        );
    }
    writeln!(
        code,
        "}}\n\npub(super) static ATTRIBUTES: &[Option<AttributeDef>] = &[\n    {},\n];",
        table.join(",\n    ")
    )?;
    writeln!(code, "\n/// The bit of each attribute in the masks of files before 3.3.")?;
    writeln!(code, "pub static ATTRIBUTE_MASK_BITS: &[(u8, AttributeKind)] = &[")?;
    for (bit, name) in
        rows_of(rows, "mask").flat_map(|row| &row.words[1..]).enumerate().filter(|(_, name)| *name != "-")
    {
        writeln!(code, "    ({bit}, AttributeKind::{}),", constant(name))?;
    }
    let booleans: Vec<_> = rows_of(rows, "boolean").map(|row| row.word(1)).collect::<Result<_>>()?;
    writeln!(code, "];\n\n/// The string attributes whose value is `true`, `false` or empty.")?;
    writeln!(code, "pub static BOOLEAN_ATTRIBUTES: &[&str] = &{booleans:?};")?;
    Ok(code)
}
