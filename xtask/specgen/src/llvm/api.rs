//! The views and the builder methods of the `instruction` rows.

use std::fmt::Write;

use anyhow::Result;

use super::instructions::{Count, Part, parts};
use super::words::rows_of;
use crate::rows::Row;

/// What an instruction has besides its operands and targets.
struct Detail {
    /// The variant of the model's `Detail`.
    variant: &'static str,
    name: &'static str,
    ty: &'static str,
    doc: &'static str,
}

fn detail(row: &Row) -> Result<Option<Detail>> {
    let (variant, name, ty, doc) = match row.value("detail") {
        None => return Ok(None),
        Some("compare") => ("Compare", "predicate", "llvm::Predicate", "What it tests."),
        Some("access" | "atomic") => ("Access", "access", "llvm::Access", "How it accesses memory."),
        Some("allocation") => ("Allocation", "allocation", "llvm::Allocation", "What it allocates."),
        Some("source") => ("Source", "source", "llvm::TypeId", "The type that it indexes."),
        Some("call") => ("Call", "call", "llvm::Call", "How it calls."),
        Some("indices") => ("Indices", "indices", "&'a [u32]", "The way to the member."),
        Some(other) => return Err(row.error(format!("`{other}` is no detail"))),
    };
    Ok(Some(Detail { variant, name, ty, doc }))
}

fn rust_type(part: &Part, item: &str) -> String {
    match part.count {
        Count::One => item.to_owned(),
        Count::Optional => format!("Option<{item}>"),
        Count::Any => format!("&'a [{item}]"),
    }
}

fn note(row: &Row) -> String {
    String::from_iter(row.texts().iter().map(|text| format!(" {text}")))
}

/// A field of a view.
struct Field {
    name: String,
    ty: String,
    doc: String,
    /// How it is made from what the pattern has bound.
    value: String,
}

fn fields_of(list: &[Part], item: &str, role: &str) -> Vec<Field> {
    let field = |part: &Part| {
        let name = part.name;
        let (doc, value) = match part.count {
            Count::One => (format!("The {role} `{name}`."), name.to_owned()),
            Count::Optional => {
                (format!("The {role} `{name}`, if it has that."), format!("{name}: {name}.first().copied()"))
            }
            Count::Any => (format!("The {role}s `{name}`."), name.to_owned()),
        };
        Field { name: name.to_owned(), ty: rust_type(part, item), doc, value }
    };
    list.iter().map(field).collect()
}

fn pattern(list: &[Part]) -> String {
    let bind =
        |part: &Part| if part.count == Count::One { part.name.to_owned() } else { format!("ref {} @ ..", part.name) };
    format!("[{}]", Vec::from_iter(list.iter().map(bind)).join(", "))
}

pub fn views(rows: &[Row]) -> Result<String> {
    let mut code = String::from(
        "use super::View;\nuse crate::llvm::{self, BlockId, Body, Detail, Instruction, Opcode, ValueId};\n",
    );
    for row in rows_of(rows, "instruction") {
        view(row, &mut code)?;
    }
    Ok(code)
}

fn view(row: &Row, code: &mut String) -> Result<()> {
    let (name, opcode) = (row.word(1)?, row.word(2)?);
    let (operands, targets) = (parts(row, "operands"), parts(row, "targets"));
    let mut fields = fields_of(&operands, "ValueId", "operand");
    fields.extend(fields_of(&targets, "BlockId", "block"));
    let mut steps = format!("        (instruction.opcode == Opcode::{opcode}).then_some(())?;\n");
    for (list, source) in
        [(&operands, "body.operands(instruction)"), (&targets, "body.targets.list(instruction.targets)")]
    {
        match list[..] {
            [] => {}
            [Part { name, count: Count::Any | Count::Optional }] => writeln!(steps, "        let {name} = {source};")?,
            _ => writeln!(steps, "        let {} = *{source} else {{ return None }};", pattern(list))?,
        }
    }
    if let Some(Detail { variant, name, ty, doc }) = detail(row)? {
        writeln!(steps, "        let Detail::{variant}({name}) = instruction.detail else {{ return None }};")?;
        let value = if variant == "Indices" { "indices: body.indices.list(indices)" } else { name };
        fields.push(Field { name: name.into(), ty: ty.into(), doc: doc.into(), value: value.into() });
    }
    let lifetime = if fields.iter().any(|field| field.ty.contains("'a")) { "<'a>" } else { "" };
    let body = if steps.contains("body.") { "body" } else { "_" };
    let listed = |show: fn(&Field) -> String| Vec::from_iter(fields.iter().map(show)).join(", ");
    writeln!(code, "\n/// `{name}`.{}\n#[derive(Clone, Copy, Debug)]\n#[non_exhaustive]", note(row))?;
    writeln!(code, "pub struct {opcode}{lifetime} {{ {} }}\n", listed(|it| format!("{}: {}", it.name, it.ty)))?;
    writeln!(code, "impl<'a> View<'a> for {opcode}{lifetime} {{\n    #[inline]")?;
    writeln!(code, "    fn of({body}: &'a Body, instruction: &Instruction) -> Option<Self> {{")?;
    writeln!(code, "{steps}        Some(Self {{ {} }})\n    }}\n}}", listed(|it| it.value.clone()))?;
    if !fields.is_empty() {
        writeln!(code, "\nimpl{lifetime} {opcode}{lifetime} {{")?;
        for Field { name, ty, doc, .. } in &fields {
            writeln!(code, "    /// {doc}\n    #[inline]\n    pub fn {name}(self) -> {ty} {{ self.{name} }}")?;
        }
        writeln!(code, "}}")?;
    }
    Ok(())
}

pub fn builder(rows: &[Row]) -> Result<String> {
    let mut code =
        String::from("use super::BodyBuilder;\nuse crate::llvm::{self, BlockId, Detail, Opcode, TypeId, ValueId};\n");
    writeln!(code, "\nimpl BodyBuilder<'_> {{")?;
    for row in rows_of(rows, "instruction").filter(|row| row.value("method") != Some("-")) {
        method(row, &mut code)?;
    }
    Ok(code + "}\n")
}

/// The expression for all the parts as one slice.
fn joined(list: &[Part]) -> String {
    let single = Vec::from_iter(list.iter().filter(|part| part.count == Count::One).map(|part| part.name)).join(", ");
    let rest = match list.last() {
        Some(Part { name, count: Count::Optional }) => format!("{name}.as_slice()"),
        Some(Part { name, count: Count::Any }) => (*name).to_owned(),
        _ => return format!("&[{single}]"),
    };
    if single.is_empty() { rest } else { format!("&[&[{single}], {rest}].concat()") }
}

/// The parameters are the stated type, the detail, the operands, the targets and the indices, as far as it has them.
fn method(row: &Row, code: &mut String) -> Result<()> {
    let (name, opcode, result) = (row.word(1)?, row.word(2)?, row.word(3)?);
    let (operands, targets) = (parts(row, "operands"), parts(row, "targets"));
    let mut taken = parts(row, "operands");
    let order = Vec::from_iter(row.list("takes"));
    if !order.is_empty() && !operands.iter().all(|part| order.contains(&part.name)) {
        return Err(row.error("`takes=` has to list each operand"));
    }
    taken.sort_by_key(|part| order.iter().position(|&name| name == part.name));
    let is_stated = matches!(result, "stated" | "loaded");
    let mut parameters = Vec::from_iter(is_stated.then(|| "ty: TypeId".to_owned()));
    let (mut last, mut first_step) = (None, "");
    let detail = match (row.value("detail"), detail(row)?) {
        (_, None) => "Detail::None".to_owned(),
        (Some("access"), _) => "Detail::Access(Default::default())".to_owned(),
        (Some("indices"), _) => {
            last = Some("indices: &[u32]".to_owned());
            first_step = "let indices = self.draft.body.indices.add(indices.iter().copied());\n        ";
            "Detail::Indices(indices)".to_owned()
        }
        (_, Some(Detail { variant, name, ty, .. })) => {
            parameters.push(format!("{name}: {ty}"));
            format!("Detail::{variant}({name})")
        }
    };
    let declared = |item| move |part: &Part| format!("{}: {}", part.name, rust_type(part, item).replace("'a ", ""));
    parameters.extend(taken.iter().map(declared("ValueId")).chain(targets.iter().map(declared("BlockId"))).chain(last));

    let (ty, operands, targets) = (if is_stated { "ty" } else { "TypeId::VOID" }, joined(&operands), joined(&targets));
    let push = format!("self.push(Opcode::{opcode}, {ty}, {operands}, {targets}, {detail})");
    let (gives, step) = match result {
        "void" => ("", push + ";"),
        "returned" => (" -> Option<ValueId>", push),
        _ => (" -> ValueId", format!("self.value(Opcode::{opcode}, {ty}, {operands}, {detail})")),
    };
    let stated = if is_stated { ", with a result of type `ty`" } else { "" };
    let parameters = String::from_iter(parameters.iter().map(|parameter| format!(", {parameter}")));
    let method = row.value("method").unwrap_or(name);
    writeln!(code, "    /// `{name}`{stated}.{}\n    pub fn {method}(&mut self{parameters}){gives} {{", note(row))?;
    Ok(writeln!(code, "        {first_step}{step}\n    }}")?)
}
