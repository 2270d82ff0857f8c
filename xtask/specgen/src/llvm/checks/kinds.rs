//! The kinds of metadata, and the `kinds` rows that name sets of them.

use anyhow::Result;

use super::code::{Generator, union};
use crate::llvm::words::{constant, rows_of};
use crate::rows::Row;

/// The kinds of metadata that are no nodes.
const LEAVES: [&str; 4] = ["null", "string", "constant", "value"];

/// A set of kinds, and how a message describes it.
pub struct Kinds {
    pub code: String,
    pub text: String,
}

fn kinds(generator: &Generator, row: &Row, name: &str) -> Result<Kinds> {
    let (code, text) = match generator.find("kinds", name) {
        Some(row) => (format!("KINDS_{}", constant(name)), row.words[2].clone()),
        None if name == "Tuple" => ("Kinds::node(NodeKind::Tuple)".to_owned(), "a tuple".to_owned()),
        None if name.starts_with(char::is_uppercase) => {
            (format!("Kinds::node(NodeKind::{name})"), format!("a DI{name}"))
        }
        None if name == "null" => ("Kinds::NULL".to_owned(), "null".to_owned()),
        None => (format!("Kinds::{}", constant(row.one_of(name, &LEAVES)?)), format!("a {name}")),
    };
    Ok(Kinds { code, text })
}

/// The union of the kinds with these names. Its description leaves null unsaid beside other kinds.
pub fn any_of(generator: &Generator, row: &Row, names: &[String]) -> Result<Kinds> {
    let all = names.iter().map(|name| kinds(generator, row, name)).collect::<Result<Vec<_>>>()?;
    let texts = all.iter().map(|it| it.text.as_str()).filter(|&text| text != "null" || all.len() == 1);
    let text = Vec::from_iter(texts).join(" or ");
    Ok(Kinds { code: union("Kinds", all.into_iter().map(|it| it.code)), text })
}

pub fn generate(generator: &mut Generator) -> Result<()> {
    for row in rows_of(generator.rows, "kinds") {
        let (name, _text) = (row.word(1)?, row.word(2)?);
        let members = row.rest(3).into_iter().map(|word| Ok(kinds(generator, row, word)?.code));
        let set = union("Kinds", members.collect::<Result<Vec<_>>>()?);
        generator.item(&format!("kinds {name}"), &format!("pub const KINDS_{}: Kinds = {set};", constant(name)))?;
    }
    Ok(())
}
