//! The rows of retired intrinsics.

use std::fmt::Write;

use anyhow::Result;

use super::words::{constant, rows_of, variant};
use crate::rows::Row;

pub fn generate(rows: &[Row]) -> Result<String> {
    let mut code = String::from("use super::*;\n\npub(super) static ROWS: &[RetiredIntrinsic] = &[\n");
    for row in rows_of(rows, "intrinsic") {
        let number = |key| row.value(key).map(str::parse::<usize>).transpose();
        let words = row.rest(2);
        let replacement = match words[..] {
            ["call", name, ref arguments @ ..] => format!(
                "Call {{ name: {name:?}, arguments: &[{}], align: {:?}, result: {:?} }}",
                arguments.iter().map(|word| argument(word)).collect::<Vec<_>>().join(", "),
                number("align")?,
                number("result")?
            ),
            ["compare", predicate] => format!("Compare(Predicate::{})", constant(predicate)),
            ["modify", operation] => format!("Modify(RmwOperation::{})", constant(operation)),
            [other] => variant(other),
            _ => return Err(row.error("no known replacement")),
        };
        writeln!(
            code,
            "    RetiredIntrinsic {{ name: {:?}, parameters: {:?}, replacement: Replacement::{replacement} }},",
            row.word(1)?,
            number("parameters")?
        )?;
    }
    writeln!(
        code,
        "];\n\n/// How an intrinsic's name starts after `llvm.`, and the position of its argument that needs `elementtype`."
    )?;
    writeln!(code, "pub static ELEMENT_TYPED: &[(&str, usize)] = &[")?;
    for row in rows_of(rows, "element-type") {
        let position = row.word(1)?;
        row.rest(2).iter().try_for_each(|start| writeln!(code, "    ({start:?}, {position}),"))?;
    }
    Ok(code + "];\n")
}

fn argument(word: &str) -> String {
    match word.trim_start_matches('i').split_once(':') {
        Some((bits, value)) => format!("Argument::Integer({bits}, {value})"),
        None => format!("Argument::Old({word})"),
    }
}
