//! Works out the plain form of each instruction from the grammar. `irkit_spec::spirv::PlainForm` says what that is.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;

use super::grammar::{Entry, Grammar};

pub fn generate(grammar: &Grammar) -> Result<String> {
    let mut opcodes = BTreeMap::<_, Vec<_>>::new();
    for entry in &grammar.instructions {
        opcodes.entry(form(grammar, entry)).or_default().push(entry.number.to_string());
    }
    let mut code = String::from(
        "use super::form::{Detail, PlainForm, form};\n\nimpl super::Op {\n/// The form in which it needs no decoding.\n\
         pub const fn plain_form(self) -> PlainForm {\nmatch self.0 {\n",
    );
    for (form, numbers) in opcodes {
        writeln!(code, "{} => {form},", numbers.join(" | "))?;
    }
    Ok(code + "_ => form(1, 0, 0, 0, Detail::None),\n}\n}\n}\n")
}

/// The form takes in the operands from the first on, as long as the ids stay together and there is one detail at most.
fn form(grammar: &Grammar, entry: &Entry) -> String {
    let fewest = entry.operands.iter().filter(|operand| operand.quantifier == "One").count();
    let (mut most, mut ids, mut detail) = (0, 0..0, None);
    for (operand, at) in entry.operands.iter().zip(0..) {
        let end = if operand.quantifier == "Any" { u16::MAX } else { at + 1 };
        let is_last = usize::from(at) + 1 == entry.operands.len();
        match operand.kind.as_str() {
            "IdResultType" | "IdResult" | "LiteralInteger" => {}
            "IdRef" | "IdScope" | "IdMemorySemantics" if ids.is_empty() => ids = at..end,
            "IdRef" | "IdScope" | "IdMemorySemantics" if ids.end == at => ids.end = end,
            _ if detail.is_some() => break,
            "PairIdRefIdRef" if ids.is_empty() => (ids, detail) = (at..end, Some("Pairs".to_owned())),
            "LiteralContextDependentNumber" => detail = Some("Number".to_owned()),
            "LiteralExtInstInteger" => {
                (most, detail) = (u16::MAX, Some("Call".to_owned()));
                break;
            }
            "LiteralString" if is_last && operand.quantifier == "One" => {
                (most, detail) = (u16::MAX, Some(format!("String({at})")));
                break;
            }
            kind if !grammar.enumerants(kind).is_empty() && operand.quantifier != "Any" => {
                let with_literal = if is_last { enumerants(grammar, kind, &["LiteralInteger"]) } else { 0 };
                let bare = enumerants(grammar, kind, &[]);
                detail = Some(format!("Enumerant {{ at: {at}, bare: {bare:#x}, with_literal: {with_literal:#x} }}"));
            }
            _ => break,
        }
        most = end;
    }
    format!("form({fewest}, {most}, {}, {}, Detail::{})", ids.start, ids.end, detail.as_deref().unwrap_or("None"))
}

/// As bits, the enumerants that every shader may use and that have exactly these operands.
fn enumerants(grammar: &Grammar, kind: &str, operands: &[&str]) -> u64 {
    let is_plain = |entry: &&Entry| {
        let is_enabled = entry.row.list("capabilities").next().is_none_or(|first| matches!(first, "Shader" | "Matrix"));
        let has_operands = entry.operands.iter().map(|operand| &operand.kind).eq(operands)
            && entry.operands.iter().all(|operand| operand.quantifier == "One");
        entry.number < 64 && entry.is_in_every_version() && is_enabled && has_operands
    };
    grammar.enumerants(kind).iter().filter(is_plain).fold(0, |bits, entry| bits | 1 << entry.number)
}
