//! The rows of `attributes.spec`.

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::Result;

use super::words::{constant, era, from_name, rows_of};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("use super::Era;\nuse super::attribute::*;\n\nimpl AttributeKind {\n");
    let mut needs = HashMap::new();
    for row in rows_of(rows, "needs") {
        let class = row.word(1)?;
        needs.extend(row.rest(2).into_iter().map(|name| (name, (class, row))));
    }
    let mut table = Vec::new();
    for (order, row) in rows.iter().enumerate().filter(|(_, row)| row.is("attribute")) {
        let (name, number, shape) = (row.word(1)?, row.number(2)? as usize, row.word(3)?);
        writeln!(code, "    /// `{name}`\n    pub const {}: Self = Self({number});", constant(name))?;
        let targets = ["function", "parameter", "result"];
        let on = row.list("on").map(|target| row.one_of(target, &targets)).collect::<Result<Vec<_>>>()?;
        let [function, parameter, result] = targets.map(|target| on.contains(&target));
        let class = needs.remove(name).map_or("Any", |(class, _)| class);
        let flag_order = rows.iter().position(|other| other.is("flag-place") && other.has(name)).unwrap_or(order);
        let (since, valued, zero) = (era(row, "since")?, era(row, "valued")?, row.has("zero-is-absent"));
        table.resize(table.len().max(number + 1), "None".to_owned());
        table[number] = format!(
            "Some(AttributeDef {{ name: {name:?}, shape: AttributeShape::{shape}, order: {order}, \
             flag_order: {flag_order}, needs: TypeClass::{class}, since: {since}, valued_since: {valued}, \
             zero_is_absent: {zero}, on_function: {function}, on_parameter: {parameter}, on_result: {result} }})"
        );
    }
    if let Some((name, (_, row))) = needs.into_iter().next() {
        return Err(row.error(format!("`{name}` is no attribute")));
    }
    let names = rows_of(rows, "attribute").map(|row| (row.words[1].to_string(), constant(&row.words[1])));
    write!(code, "\n{}", from_name(names)?)?;
    let table = table.join(",\n    ");
    writeln!(code, "}}\n\npub(super) static ATTRIBUTES: &[Option<AttributeDef>] = &[\n    {table},\n];")?;

    writeln!(code, "\n/// The bit of each attribute in the masks of files before 3.3.")?;
    writeln!(code, "pub static ATTRIBUTE_MASK_BITS: &[(u8, AttributeKind)] = &[")?;
    let mask = rows_of(rows, "mask").flat_map(|row| row.rest(1));
    for (bit, name) in mask.enumerate().filter(|&(_, name)| name != "-") {
        writeln!(code, "    ({bit}, AttributeKind::{}),", constant(name))?;
    }
    let booleans = Vec::from_iter(rows_of(rows, "boolean").flat_map(|row| row.rest(1)));
    writeln!(code, "];\n\n/// The string attributes whose value is `true`, `false` or empty.")?;
    writeln!(code, "pub static BOOLEAN_ATTRIBUTES: &[&str] = &{booleans:?};")?;
    Ok(code)
}
