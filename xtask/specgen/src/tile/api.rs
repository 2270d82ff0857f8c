//! The typed interface of `irkit-model`: a view and builder methods for each operation.

use std::fmt::Write;

use anyhow::Result;

use super::ops::{Field, fields};
use super::outcomes::outcome;
use super::types::Definitions;
use crate::File;
use crate::naming::{camel, snake};
use crate::rows::Row;

const VIEWS: &str = "//! A view of each operation, with a method for each field. [`OpRef::view`] gives one.
//!
//! No method panics: a field that is missing reads as 0, as empty, or as [`ValueId::MISSING`].

use super::*;
";

const OPTIONS: &str =
    "//! The fields that may be left out, for the methods of a [`BlockBuilder`] whose names end in `_with`.
#![allow(clippy::too_many_arguments)]

use super::edit::{Element, Outcome, Result, Shape};
use super::*;
";

/// One operation of a family.
struct Operation<'a> {
    row: &'a Row,
    name: &'a str,
    since: Option<&'a str>,
    fields: &'a [Field<'a>],
}

pub fn generate(ops: &[Row], definitions: &Definitions) -> Result<[File; 2]> {
    let (mut views, mut options, mut methods) = (VIEWS.to_owned(), OPTIONS.to_owned(), String::new());
    for row in definitions.0.iter().filter(|row| row.is("enum")) {
        let name = camel(row.word(1)?);
        writeln!(
            options,
            "impl From<{name}> for Content<'_> {{ fn from(value: {name}) -> Self {{ Self::Choice(value.0) }} }}"
        )?;
    }
    for row in ops.iter().filter(|row| row.is("op")) {
        let fields = &fields(row)?;
        for (name, number) in row.settings() {
            let op = Operation { row, name, since: number.split_once('@').map(|(_, since)| since), fields };
            op.view(&mut views)?;
            // The encoding of a constant depends on its type, so its method is written by hand.
            if !fields.iter().any(|field| field.is("constant")) {
                op.options(&mut options)?;
                op.methods(&mut methods, definitions)?;
            }
        }
    }
    debug_views(&mut views, definitions)?;
    let options = format!("{options}\nimpl BlockBuilder<'_> {{\n{methods}}}\n");
    Ok([("crates/model/src/tile/generated/view.rs", views), ("crates/model/src/tile/generated/options.rs", options)])
}

fn debug_views(code: &mut String, definitions: &Definitions) -> Result<()> {
    writeln!(
        code,
        "\n/// A view of each kind of debug node. [`DebugInfo::view`] gives one.\npub mod debug {{\nuse super::*;"
    )?;
    for row in definitions.0.iter().filter(|row| row.is("debug") && !row.children.is_empty()) {
        let (name, mut members, mut values) = (camel(row.word(1)?), String::new(), Vec::new());
        for (slot, field) in row.children.iter().enumerate() {
            let (ty, value) = match field.value("to") {
                Some(_) => ("DebugId", format!("DebugId(fields[{slot}])")),
                None if field.has("string") => ("StringId", format!("StringId(fields[{slot}])")),
                None => ("u32", format!("fields[{slot}]")),
            };
            writeln!(members, "    /// `{0}`.{1}\n    pub {0}: {ty},", field.head(), needs(field.value("since")))?;
            values.push(format!("{}: {value}", field.head()));
        }
        writeln!(code, "\n/// `{}`.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]", row.word(1)?)?;
        writeln!(code, "pub struct {name} {{\n{members}}}\nimpl DebugView for {name} {{")?;
        writeln!(code, "    const KIND: DebugKind = DebugKind::{name};")?;
        writeln!(
            code,
            "    #[inline] fn of(DebugNode {{ fields, .. }}: DebugNode) -> Self {{ Self {{ {} }} }}\n}}",
            values.join(", ")
        )?;
    }
    Ok(writeln!(code, "}}")?)
}

fn needs(since: Option<&str>) -> String {
    since.map_or(String::new(), |since| format!(" It needs version {since}."))
}

fn doc(field: &Field) -> Result<String> {
    let part = match field.row.head() {
        part @ ("result" | "operand") => format!("{part} `{}`, of the class `{}`", field.name, field.row.word(2)?),
        part @ ("region" | "flag") => format!("{part} `{}`", field.name),
        _ => format!("attribute `{}`", field.name),
    };
    let default = field.row.value("default").map_or(String::new(), |value| format!(" Its default is `{value}`."));
    Ok(format!("    /// The {part}.{default}{}", needs(field.row.value("since"))))
}

/// Whether a field is in the struct of options, and is no parameter.
fn is_option(field: &Field) -> bool {
    !(field.is_required() || field.list || field.is("result") || field.is("region"))
}

/// The type that a builder takes for a field that is there.
fn written(field: &Field, lifetime: &str) -> Result<String> {
    Ok(match field.row.head() {
        "operand" if field.list => format!("&{lifetime}[ValueId]"),
        "operand" => "ValueId".into(),
        "enum" => format!("super::{}", camel(field.row.word(2)?)),
        "flag" | "bool" => "bool".into(),
        "i32" | "i64" => "i64".into(),
        "string" | "symbol" => format!("&{lifetime}str"),
        "array" => format!("&{lifetime}[Attribute]"),
        "i32s" => format!("&{lifetime}[i64]"),
        "bools" => format!("&{lifetime}[bool]"),
        "region" => "impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>".into(),
        _ => "Attribute".into(),
    })
}

/// The type that a view gives for a field, and the code that reads it.
fn read(field: &Field, slot: usize) -> Result<(String, String)> {
    let named = format!("Field::{}", camel(field.name));
    let may_be_absent = field.optional || field.row.value("since").is_some() && field.row.value("default").is_none();
    let (ty, code) = match field.row.head() {
        "result" | "operand" if field.list => ("&'a [ValueId]", format!("values_at({slot})")),
        "result" | "operand" if may_be_absent => ("Option<ValueId>", format!("value_at({slot})")),
        "result" | "operand" => ("ValueId", format!("value_at({slot}).unwrap_or(ValueId::MISSING)")),
        "enum" => {
            let ty = written(field, "")?;
            return Ok(match may_be_absent {
                true => (format!("Option<{ty}>"), format!("self.0.choice_at({slot}).map({ty})")),
                false => (ty.clone(), format!("{ty}(self.0.choice_at({slot}).unwrap_or_default())")),
            });
        }
        "flag" => ("bool", format!("has({slot})")),
        "bool" => ("bool", format!("attribute_at({slot}) == Some(&Attribute::Bool(true))")),
        "i32" | "i64" => ("i64", format!("number({named}).unwrap_or_default()")),
        "i32s" | "bools" => ("&'a [i64]", format!("numbers({named}).unwrap_or_default()")),
        "string" | "symbol" => ("Option<StringId>", format!("string_at({slot})")),
        "constant" => ("Option<ConstantId>", format!("constant_at({slot})")),
        "array" => ("&'a [Attribute]", format!("attribute_at({slot}).map_or(&[], Attribute::items)")),
        "region" => ("Option<&'a Block>", format!("blocks_at({slot}).first()")),
        _ => ("Option<&'a Attribute>", format!("attribute_at({slot})")),
    };
    Ok((ty.into(), format!("self.0.{code}")))
}

impl Operation<'_> {
    fn view(&self, code: &mut String) -> Result<()> {
        let (name, mut methods) = (camel(self.name), String::new());
        for (slot, field) in self.fields.iter().enumerate() {
            let (ty, body) = read(field, slot)?;
            writeln!(
                methods,
                "{}\n    #[inline] pub fn {}(self) -> {ty} {{ {body} }}",
                doc(field)?,
                snake(field.name)
            )?;
        }
        writeln!(code, "\n/// `{}`.{}\n#[derive(Clone, Copy, Debug)]", self.name, needs(self.since))?;
        writeln!(code, "pub struct {name}<'a>(pub OpRef<'a>);")?;
        writeln!(
            code,
            "impl<'a> View<'a> for {name}<'a> {{ const OPCODE: Opcode = Opcode::{name}; #[inline] fn of(op: OpRef<'a>) -> Self {{ Self(op) }} }}"
        )?;
        let head = if methods.contains("'a") { format!("<'a> {name}<'a>") } else { format!(" {name}<'_>") };
        Ok(writeln!(code, "impl{head} {{\n{methods}}}")?)
    }

    fn options(&self, code: &mut String) -> Result<()> {
        let mut members = String::new();
        for field in self.fields.iter().filter(|field| is_option(field)) {
            let ty = if field.is("flag") { "bool".into() } else { format!("Option<{}>", written(field, "'a ")?) };
            writeln!(members, "{}\n    pub {}: {ty},", doc(field)?, snake(field.name))?;
        }
        if !members.is_empty() {
            let lifetime = if members.contains("'a") { "<'a>" } else { "" };
            writeln!(code, "\n/// The options of `{}`.\n#[derive(Clone, Debug, Default)]", self.name)?;
            writeln!(code, "pub struct {}{lifetime} {{\n{members}}}", camel(self.name))?;
        }
        Ok(())
    }

    /// The plain method, one that also takes the options, and one that also takes an optional region.
    fn methods(&self, code: &mut String, definitions: &Definitions) -> Result<()> {
        self.method(code, definitions, &snake(self.name), &|field| !is_option(field) && !field.optional)?;
        if self.fields.iter().any(is_option) {
            self.method(code, definitions, &format!("{}_with", self.name), &|_| true)?;
        }
        for region in self.fields.iter().filter(|field| field.is("region") && field.optional) {
            self.method(code, definitions, &format!("{}_{}", self.name, region.name), &|field| !is_option(field))?;
        }
        Ok(())
    }

    fn method(
        &self,
        code: &mut String,
        definitions: &Definitions,
        name: &str,
        takes: &dyn Fn(&Field) -> bool,
    ) -> Result<()> {
        let [mut parameters, mut contents, mut outcomes, mut regions] = <[Vec<String>; 4]>::default();
        for field in self.fields {
            let (own, ty) = (snake(field.name), written(field, "")?);
            let value = if is_option(field) { format!("options.{own}") } else { own.clone() };
            match field.row.head() {
                "result" => {
                    let outcome = outcome(self.row, self.name, self.fields, field, definitions)?;
                    parameters.extend(outcome.parameter.map(str::to_owned));
                    outcomes.push(outcome.code);
                    continue;
                }
                "region" => regions.extend(takes(field).then(|| format!("Box::new({own})"))),
                _ if !takes(field) => contents.push("Content::Absent".into()),
                "flag" => contents.push(format!("{value}.then_some(Content::Set).into()")),
                "bool" => contents.push(format!("Attribute::Bool({value}).into()")),
                _ => contents.push(format!("{value}.into()")),
            }
            parameters.extend((takes(field) && !is_option(field)).then(|| format!("{own}: {ty}")));
        }
        if self.fields.iter().any(|field| is_option(field) && takes(field)) {
            parameters.insert(parameters.len() - regions.len(), format!("options: {}", camel(self.name)));
        }
        let (output, results) = self.output();
        let parameters: String = parameters.iter().map(|parameter| format!(", {parameter}")).collect();
        let [contents, outcomes, regions] = [contents, outcomes, regions].map(|list| list.join(", "));
        writeln!(code, "    /// Adds `{}`.{}", self.name, needs(self.since))?;
        writeln!(code, "    #[inline] pub fn {name}(&mut self{parameters}) -> Result<{output}> {{")?;
        writeln!(
            code,
            "        self.make(Opcode::{}, [{contents}], &[{outcomes}], [{regions}]){results}",
            camel(self.name)
        )?;
        Ok(writeln!(code, "    }}")?)
    }

    /// The type that a method gives, and the code that makes it from the list of results.
    fn output(&self) -> (String, String) {
        let results = Vec::from_iter(self.fields.iter().filter(|field| field.is("result")));
        let (ty, code) = match results[..] {
            [] => ("()", ".map(drop)"),
            [only] if only.list => ("Vec<ValueId>", ""),
            [only] if only.row.value("since").is_some() => {
                ("Option<ValueId>", ".map(|results| results.first().copied())")
            }
            [_] => ("ValueId", ".map(|results| results[0])"),
            _ => {
                let parts = Vec::from_iter((0..results.len()).map(|index| format!("results[{index}]"))).join(", ");
                return (
                    format!("({})", vec!["ValueId"; results.len()].join(", ")),
                    format!(".map(|results| ({parts}))"),
                );
            }
        };
        (ty.into(), code.into())
    }
}
