//! The rows of `older.spec`.

use std::fmt::Write;

use anyhow::Result;

use super::words::{constant, era, option, release, rows_of, variant};
use crate::rows::Row;

pub fn generate(rows: &[Row], instructions: &[Row]) -> Result<String> {
    let mut code = String::from("use super::check::Names;\nuse super::*;\n");
    let mut table = |head, declaration: &str, meaning: &str, entry: &dyn Fn(&Row) -> Result<String>| -> Result<()> {
        writeln!(code, "\n/// {meaning}\npub static {declaration} = &[")?;
        for row in rows_of(rows, head) {
            writeln!(code, "    {},", entry(row)?)?;
        }
        Ok(writeln!(code, "];")?)
    };
    let introduced =
        |row: &Row, what: String| Ok(format!("Introduced {{ what: {what}, since: {} }}", era(row, "since")?));
    let constants =
        |row: &Row, ty: &str| Vec::from_iter(row.rest(1).iter().map(|it| format!("{ty}::{}", constant(it)))).join(", ");

    table("meaningful", "MEANINGFUL_ATTRIBUTES: &[AttributeKind]", "The attributes that cannot be dropped.", &|row| {
        Ok(constants(row, "AttributeKind"))
    })?;
    table("string", "NEWER_STRINGS: &[Introduced<Respelling>]", "String attributes, the newest first.", &|row| {
        let new = [row.word(1)?, row.word(2)?];
        let old = row.value("value").map(|value| [row.value("key").unwrap_or(new[0]), value]);
        introduced(row, format!("Respelling {{ new: {new:?}, old: {old:?} }}"))
    })?;
    let named = |row: &Row| introduced(row, format!("{:?}", row.word(1)?));
    table(
        "bundle",
        "NEWER_BUNDLES: &[Introduced<&str>]",
        "The tags of bundles that change what a call means.",
        &named,
    )?;
    table(
        "attachment",
        "NEWER_ATTACHMENTS: &[Introduced<&str>]",
        "The kinds of attachments whose rules changed.",
        &named,
    )?;
    table(
        "layout",
        "NEWER_LAYOUT_ENTRIES: &[Introduced<LayoutEntry>]",
        "What targets added to their layouts.",
        &|row| {
            introduced(
                row,
                format!("LayoutEntry {{ processors: {}, entry: {} }}", names(row.word(1)?), names(row.word(2)?)),
            )
        },
    )?;
    table("tag", "NEWER_TAGS: &[Introduced<TypeTag>]", "The tags of derived and composite types.", &|row| {
        let tag = |name| format!("DwarfTag::{}", constant(name));
        introduced(row, format!("TypeTag {{ new: {}, old: {} }}", tag(row.word(1)?), option(row.value("as").map(tag))))
    })?;
    table(
        "operations",
        "NEWER_OPERATIONS: &[Introduced<&[DwarfOperation]>]",
        "The operations of expressions.",
        &|row| introduced(row, format!("&[{}]", constants(row, "DwarfOperation"))),
    )?;
    table(
        "intrinsic",
        "OLDER_INTRINSICS: &[OlderIntrinsic]",
        "What stands for intrinsics in older releases.",
        &|row| {
            let before = option(row.value("before").map(|word| release(row, word)).transpose()?);
            let (names, form) = (names(row.word(1)?), form(row, instructions)?);
            Ok(format!("OlderIntrinsic {{ names: {names}, before: {before}, form: OlderForm::{form} }}"))
        },
    )?;
    Ok(code)
}

fn names(list: &str) -> String {
    format!("Names(&{:?})", Vec::from_iter(list.split(',')))
}

fn form(row: &Row, instructions: &[Row]) -> Result<String> {
    Ok(match row.rest(2)[..] {
        ["call", name, ref words @ ..] => {
            let arguments = Vec::from_iter(words.iter().filter(|&&word| word != "none").map(|word| argument(word)));
            let arguments = option((!words.is_empty()).then(|| format!("&[{}]", arguments.join(", "))));
            format!("Call {{ name: {:?}, arguments: {arguments} }}", Some(name).filter(|&name| name != "same"))
        }
        [kind @ ("formula" | "reduce"), ref words @ ..] => {
            let steps = words.iter().map(|word| Ok(format!("Step::{}", step(row, word, instructions)?)));
            format!("{}(&[{}])", variant(kind), steps.collect::<Result<Vec<_>>>()?.join(", "))
        }
        [kind] => variant(row.one_of(kind, &["dropped", "library", "classes"])?),
        _ => return Err(row.error("no known form")),
    })
}

fn argument(word: &str) -> String {
    match word.split_once(':') {
        Some(("align", positions)) => format!("OlderArgument::Alignment(&[{positions}])"),
        Some((ty, value)) => format!("OlderArgument::Integer({}, {value})", ty.trim_start_matches('i')),
        None => format!("OlderArgument::Kept({word})"),
    }
}

fn step(row: &Row, word: &str, instructions: &[Row]) -> Result<String> {
    let instruction = rows_of(instructions, "instruction").find(|it| it.word(1).is_ok_and(|name| name == word));
    Ok(match (word.split_once('-'), instruction) {
        _ if word.parse::<i64>().is_ok() => format!("Number({word})"),
        _ if word == "bits" => "Bits".into(),
        _ if let Some(position) = ["a", "b", "c"].iter().position(|&name| name == word) => {
            format!("Argument({position})")
        }
        (Some(("call", name)), _) => format!("Call({name:?}, 2)"),
        (Some(("of", name)), _) => format!("Call({name:?}, 1)"),
        (Some(("if", predicate)), _) => {
            let opcode = if predicate.starts_with("float-") { "FCmp" } else { "ICmp" };
            format!("Compare(Opcode::{opcode}, Predicate::{})", constant(predicate))
        }
        (_, Some(instruction)) => format!("Operation(Opcode::{})", instruction.word(2)?),
        _ => return Err(row.error(format!("`{word}` is no step"))),
    })
}
