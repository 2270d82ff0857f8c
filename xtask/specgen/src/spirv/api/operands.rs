//! The name and the Rust types of each operand.

use crate::naming::snake;
use crate::spirv::grammar::{Entry, Grammar, Kind, Operand};

/// An operand other than the result and its type.
pub struct Field<'a> {
    pub operand: &'a Operand,
    pub name: String,
    /// The type that a view gives.
    pub read: String,
    /// The type that a builder takes.
    pub written: String,
    /// The type that a decoded enumerant holds.
    pub owned: String,
    /// Whether it is always exactly one word.
    pub is_one_word: bool,
}

/// Whether some enumerant of a kind is followed by operands of its own.
pub fn has_parameters(kind: &Kind) -> bool {
    kind.enumerants.iter().any(|entry| !entry.operands.is_empty())
}

/// Whether the encoding of an operand depends on a type or an opcode, so that its methods are written by hand.
pub fn is_irregular(operand: &Operand) -> bool {
    matches!(&operand.kind[..], "LiteralContextDependentNumber" | "PairLiteralIntegerIdRef")
}

pub fn fields<'a>(grammar: &Grammar, entry: &'a Entry) -> Vec<Field<'a>> {
    let mut taken = Vec::from(["result", "result_type"].map(str::to_owned));
    let mut fields = Vec::new();
    for operand in entry.operands.iter().filter(|operand| !operand.kind.starts_with("IdResult")) {
        let plain = name(entry, operand);
        let mut candidates = [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}_{number}")));
        let name = candidates.find(|name| !taken.contains(name)).unwrap_or_default();
        taken.push(name.clone());
        fields.push(field(grammar, operand, name));
    }
    fields
}

fn name(entry: &Entry, operand: &Operand) -> String {
    let name = match (&entry.name[..], &operand.name[..]) {
        ("Phi", _) => return "incoming".into(),
        ("TypeOpaque", _) => "name".into(),
        (_, "") if operand.kind == "IdRef" => "argument".into(),
        (_, "") => snake(&operand.kind),
        (_, name) => snake(name),
    };
    // The grammar names a list by its first item.
    let is_singular = !name.ends_with('s') && name != "interface" && name != "capability";
    if operand.quantifier == "Any" && is_singular { name + "s" } else { name }
}

fn field<'a>(grammar: &Grammar, operand: &'a Operand, name: String) -> Field<'a> {
    let enumeration = grammar.kinds.iter().find(|kind| kind.name == operand.kind && kind.core);
    let (item, is_one_word) = match (&operand.kind[..], enumeration) {
        ("IdRef" | "IdScope" | "IdMemorySemantics", _) => ("Id".into(), true),
        ("LiteralString", _) => ("String".into(), false),
        ("LiteralFloat", _) => ("f32".into(), true),
        ("LiteralExtInstInteger", _) => ("spec::ExtOp".into(), true),
        ("LiteralSpecConstantOpInteger", _) => ("Op".into(), true),
        ("PairIdRefIdRef", _) => ("(Id, Id)".into(), false),
        ("PairIdRefLiteralInteger", _) => ("(Id, u32)".into(), false),
        (_, Some(kind)) if has_parameters(kind) => (format!("typed::{}", kind.name), false),
        (_, Some(kind)) if !kind.enumerants.is_empty() => (format!("spec::{}", kind.name), true),
        _ => ("u32".to_owned(), true),
    };
    let (read, written) = if item == "String" { ("LiteralString<'a>", "&str") } else { (&item[..], &item[..]) };
    let [read, written, owned] = match operand.quantifier {
        "One" => [read, written, &item].map(str::to_owned),
        "Optional" => [read, written, &item].map(|ty| format!("Option<{ty}>")),
        _ => [format!("List<'a, {read}>"), format!("&[{written}]"), format!("Vec<{item}>")],
    };
    Field { operand, name, read, written, owned, is_one_word: is_one_word && operand.quantifier == "One" }
}
