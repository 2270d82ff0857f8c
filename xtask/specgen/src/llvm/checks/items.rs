//! The forms of metadata: words, ranges and shapes.

use anyhow::Result;

use super::code::Generator;
use crate::llvm::words::{constant, option, rows_of, variant};
use crate::rows::Row;
use crate::rows::condition::{Condition, Test};

/// The items that are variants of `Item` without a field.
const PLAIN: [&str; 11] =
    ["any", "null", "node", "string", "name", "int", "natural", "constant", "pointer", "function", "group"];

/// The `Item` that `row` calls `name`.
pub fn item(generator: &Generator, row: &Row, name: &str) -> Result<String> {
    Ok(match name.strip_prefix('i').map(str::parse::<u32>) {
        Some(Ok(bits)) => format!("Item::Bits({bits})"),
        _ if name == "self" => "Item::Itself".to_owned(),
        _ if PLAIN.contains(&name) => format!("Item::{}", variant(name)),
        _ if generator.find("shape", name).is_some() => format!("Item::Tuple(&SHAPE_{})", constant(name)),
        _ if generator.find("range", name).is_some() => format!("RANGE_{}", constant(name)),
        _ => format!("Item::Words({})", generator.cite(row, "words", name)?),
    })
}

/// The `Item` that is any of those with these names.
pub fn either(generator: &Generator, row: &Row, names: &[String]) -> Result<String> {
    Ok(join("Either", names.iter().map(|name| item(generator, row, name)).collect::<Result<_>>()?))
}

fn join(variant: &str, items: Vec<String>) -> String {
    items.into_iter().reduce(|all, item| format!("Item::{variant}(&{all}, &{item})")).unwrap_or_default()
}

/// The `Item` that a condition on an operand of a shape stands for.
fn operand(generator: &Generator, row: &Row, condition: &Condition) -> Result<String> {
    let all = |parts: &[Condition]| parts.iter().map(|part| operand(generator, row, part)).collect::<Result<_>>();
    match condition {
        Condition::Test(Test::Is(path, names)) if path.to_string() == "it" => either(generator, row, names),
        Condition::Or(parts) => Ok(join("Either", all(parts)?)),
        Condition::And(parts) => Ok(join("Both", all(parts)?)),
        _ => Err(row.error("an item is a name, or several joined by `and` and `or`")),
    }
}

pub fn generate(generator: &mut Generator) -> Result<()> {
    for row in rows_of(generator.rows, "words") {
        let name = row.word(1)?;
        let item = format!("pub const WORDS_{}: Names = Names(&{:?});", constant(name), row.rest(2));
        generator.item(&format!("words {name}"), &item)?;
    }
    for row in rows_of(generator.rows, "range") {
        let (name, text, low, high) = (constant(row.word(1)?), row.word(2)?, row.number(3)?, row.number(4)?);
        generator.item("range", &format!("pub const RANGE_{name}: Item = Item::Within({low}, {high}, {text:?});"))?;
    }
    for (position, row) in rows_of(generator.rows, "shape").enumerate() {
        let operands = |count| {
            let items = rows_of(&row.children, count).map(|row| operand(generator, row, &row.condition(1)?));
            items.collect::<Result<Vec<_>>>()
        };
        let (required, optional, mut repeated) = (operands("one")?, operands("optional")?, operands("repeated")?);
        let rest = option(repeated.pop());
        if !repeated.is_empty() {
            return Err(row.error("a shape has at most one `repeated`"));
        }
        let (name, text, count) = (row.word(1)?, row.word(2)?, required.len());
        let items = [required, optional].concat().join(", ");
        let fields =
            format!("position: {position}, text: {text:?}, items: &[{items}], required: {count}, rest: {rest}");
        let item = format!("pub const SHAPE_{}: Shape = Shape {{ {fields} }};", constant(name));
        generator.item(&format!("shape {name}"), &item)?;
    }
    Ok(())
}
