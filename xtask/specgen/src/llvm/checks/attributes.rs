//! The rows of `attributes.spec`.

use anyhow::Result;

use super::code::{Generator, citation, constants, names};
use crate::llvm::words::{constant, rows_of, variant};
use crate::rows::Row;
use crate::rows::condition::{Condition, Test};

/// The forms of a string's value that are no list of words.
const FORMS: [&str; 4] = ["decimal", "filled", "features", "denormal"];

fn set(names: &[&str]) -> String {
    format!("AttributeSet::of(&[{}])", constants("AttributeKind", names))
}

pub fn generate(generator: &mut Generator) -> Result<()> {
    generator.table("pub static EXCLUSIVE: &[Exclusive<AttributeSet>]", "exclusive", |_, row| {
        Ok(vec![format!("Exclusive {{ row: {}, members: {} }}", citation(row)?, set(&row.rest(1)))])
    })?;
    generator.table("pub static EXCLUSIVE_STRINGS: &[Exclusive<Names>]", "exclusive-strings", |_, row| {
        Ok(vec![format!("Exclusive {{ row: {}, members: {} }}", citation(row)?, names(row))])
    })?;
    for row in rows_of(generator.rows, "mask") {
        let name = row.word(1)?;
        let item = format!("pub const {}_ATTRIBUTES: AttributeSet = {};", constant(name), set(&row.rest(2)));
        generator.item(&format!("mask {name}"), &item)?;
    }
    generator.table("pub static STRING_ATTRIBUTES: &[StringRule]", "string", |_, owner| {
        let keys = names(owner);
        let rule = |row| Ok(format!("StringRule {{ row: {}, keys: {keys}, form: {} }}", citation(row)?, form(row)?));
        rows_of(&owner.children, "require").map(rule).collect()
    })
}

fn form(row: &Row) -> Result<String> {
    match row.condition(1)? {
        Condition::Test(Test::Is(path, names)) if path.to_string() == "value" => Ok(match &names[..] {
            [form] => format!("StringForm::{}", variant(row.one_of(form, &FORMS)?)),
            words => {
                let words = Vec::from_iter(words.iter().map(|word| if word == "empty" { "" } else { word }));
                format!("StringForm::OneOf(&{words:?})")
            }
        }),
        _ => Err(row.error("the rule of a string is `value is ...`")),
    }
}
