//! The rows of `globals.spec`: the struct of the model, and the layouts of its records and its text.

use std::fmt::Write;

use anyhow::Result;

use super::enums;
use super::words::{constant, dated, era, rows_of, variant};
use crate::rows::Row;

/// How reader, writer and printer treat a field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Flag,
    Align,
    Enum,
    Bits,
    Text,
    Constant,
    /// Each of them has code for it.
    Irregular,
}

impl Class {
    /// The enum that names the fields of this class.
    fn selector(self) -> Option<&'static str> {
        match self {
            Self::Flag | Self::Align | Self::Enum | Self::Bits => Some("GlobalNumber"),
            Self::Text => Some("GlobalText"),
            Self::Constant => Some("GlobalConstant"),
            Self::Irregular => None,
        }
    }
}

struct Field {
    name: String,
    ty: String,
    class: Class,
    row: Row,
}

impl Field {
    fn path(&self) -> String {
        format!("{}::{}", self.class.selector().unwrap_or_default(), variant(&self.name))
    }
}

pub struct Globals {
    fields: Vec<Field>,
    rows: Vec<Row>,
}

impl Globals {
    pub fn read(rows: &[Row], enums: &[Row]) -> Result<Self> {
        let records = Vec::from_iter(rows_of(rows, "global").flat_map(|row| &row.words[3..]));
        let field = |row: &Row| {
            let (name, ty) = (row.word(1)?.to_owned(), row.word(2)?.to_owned());
            let class = match (ty.as_str(), enums::find(enums, &ty)) {
                _ if !records.iter().any(|word| word.trim_end_matches('?') == name) => Class::Irregular,
                ("bool", _) => Class::Flag,
                ("Align", _) => Class::Align,
                ("Str", _) => Class::Text,
                ("Option<ValueId>", _) => Class::Constant,
                (_, Some(definition)) if definition.has("bits") => Class::Bits,
                (_, Some(_)) => Class::Enum,
                _ => Class::Irregular,
            };
            Ok(Field { name, ty, class, row: row.clone() })
        };
        Ok(Self { fields: rows_of(rows, "field").map(field).collect::<Result<_>>()?, rows: rows.to_vec() })
    }

    fn selected_by<'a>(&'a self, selector: &'a str) -> impl Iterator<Item = &'a Field> {
        self.fields.iter().filter(move |field| field.class.selector() == Some(selector))
    }

    fn regular(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name && field.class != Class::Irregular)
    }

    pub fn tables(&self) -> Result<String> {
        let mut code = String::from("use super::*;\n");
        for (selector, holds) in
            [("GlobalNumber", "a number"), ("GlobalText", "text"), ("GlobalConstant", "a constant")]
        {
            writeln!(code, "\n/// A field of a global that holds {holds}.")?;
            writeln!(code, "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum {selector} {{")?;
            for field in self.selected_by(selector) {
                writeln!(code, "    /// `{}`\n    {},", field.name, variant(&field.name))?;
            }
            let all = Vec::from_iter(self.selected_by(selector).map(Field::path)).join(", ");
            writeln!(
                code,
                "}}\n\nimpl {selector} {{\n    /// Every such field.\n    pub const ALL: &[Self] = &[{all}];\n}}"
            )?;
        }
        writeln!(code, "\n/// The records that declare globals, the newest of each kind first.")?;
        writeln!(code, "pub static GLOBAL_LAYOUTS: &[GlobalLayout] = &[")?;
        for row in rows_of(&self.rows, "global") {
            self.layout(row, &mut code)?;
        }
        writeln!(code, "];\n\nimpl GlobalKind {{\n    /// What follows the type and the value in the text.")?;
        writeln!(code, "    pub fn clauses(self) -> &'static [GlobalClause] {{\n        match self {{")?;
        for row in rows_of(&self.rows, "clauses") {
            writeln!(code, "            Self::{} => const {{ &[", row.word(1)?)?;
            for name in row.rest(2) {
                writeln!(code, "                GlobalClause::{},", self.clause(row, name)?)?;
            }
            writeln!(code, "            ] }},")?;
        }
        Ok(code + "        }\n    }\n}\n")
    }

    fn layout(&self, row: &Row, code: &mut String) -> Result<()> {
        let (record, kind, since) = (constant(row.word(1)?), row.word(2)?, era(row, "since")?);
        let operands = dated(row, &row.rest(3), "Era::OLDEST")?;
        let required = operands.iter().take_while(|(word, _)| !word.ends_with('?')).count();
        writeln!(code, "    GlobalLayout {{\n        code: ModuleCode::{record},\n        kind: GlobalKind::{kind},")?;
        writeln!(code, "        since: {since},\n        required: {required},\n        operands: &[")?;
        for (word, since) in operands {
            writeln!(code, "            (GlobalOperand::{}, {since}),", self.operand(word.trim_end_matches('?'))?)?;
        }
        Ok(writeln!(code, "        ],\n    }},")?)
    }

    fn operand(&self, name: &str) -> Result<String> {
        let Some(field) = self.regular(name) else { return Ok(variant(name)) };
        Ok(match (field.class, field.row.value("table")) {
            (Class::Text, Some(record)) => format!("Listed({}, ModuleCode::{})", field.path(), constant(record)),
            (Class::Text, None) if field.row.has("string-table") => format!("InStringTable({})", field.path()),
            (Class::Text, None) => return Err(field.row.error("the field needs `table` or `string-table`")),
            (Class::Constant, _) => format!("Constant({})", field.path()),
            _ => format!("Number({})", field.path()),
        })
    }

    fn clause(&self, row: &Row, name: &str) -> Result<String> {
        let Some(field) = self.regular(name) else { return Ok(variant(name)) };
        let template = field.row.value("text").and_then(|text| text.split_once("{}"));
        let (before, after) = template.ok_or_else(|| row.error(format!("`{name}` has no `text` with `{{}}`")))?;
        let (path, ty) = (field.path(), &field.ty);
        let names = format!("|value| {ty}(value.try_into().ok()?).name()");
        Ok(match field.class {
            Class::Align => format!("Alignment {{ before: {before:?}, field: {path}, after: {after:?} }}"),
            Class::Enum => format!("Named {{ before: {before:?}, field: {path}, names: {names}, after: {after:?} }}"),
            Class::Bits => format!("Bits {{ field: {path}, names: {names} }}"),
            Class::Text => format!("Quoted {{ before: {before:?}, field: {path} }}"),
            Class::Constant => format!("Typed {{ before: {before:?}, field: {path} }}"),
            Class::Flag | Class::Irregular => return Err(row.error(format!("`{name}` cannot be a clause"))),
        })
    }

    pub fn model(&self) -> Result<String> {
        let mut code =
            String::from("use irkit_spec::llvm::{GlobalConstant, GlobalNumber, GlobalText};\n\nuse super::*;\n\n");
        writeln!(
            code,
            "/// A variable, function, alias or ifunc. A field that its kind does not have is at its default."
        )?;
        writeln!(code, "#[derive(Clone, Debug, Default, Hash)]\npub struct Global {{")?;
        for Field { name, ty, row, .. } in &self.fields {
            writeln!(code, "    /// {}\n    pub {name}: {ty},", row.word(3)?)?;
        }
        writeln!(code, "}}\n\nimpl Global {{")?;
        let mut method = |doc: &str, signature: &str, selector: &str, arm: &dyn Fn(&Field) -> String| {
            writeln!(code, "    /// {doc}\n    #[inline]\n    pub fn {signature} {{\n        match field {{")?;
            for field in self.selected_by(selector) {
                writeln!(code, "            {} => {},", field.path(), arm(field))?;
            }
            writeln!(code, "        }}\n    }}\n")
        };
        method(
            "A field as its record stores it.",
            "number(&self, field: GlobalNumber) -> u64",
            "GlobalNumber",
            &|it| format!("self.{}{}.into()", it.name, if it.class == Class::Flag { "" } else { ".0" }),
        )?;
        method(
            "Sets a field to what a record stores, unless the field cannot hold that.",
            "set_number(&mut self, field: GlobalNumber, stored: u64) -> Option<()>",
            "GlobalNumber",
            &|Field { name, ty, class, .. }| match class {
                Class::Flag => format!("{{ self.{name} = stored != 0; Some(()) }}"),
                Class::Align => format!("Align::from_stored(stored).map(|it| self.{name} = it)"),
                _ => format!("stored.try_into().ok().map(|it| self.{name} = {ty}(it))"),
            },
        )?;
        method(
            "Whether a field is a number, or has a value that has a name.",
            "is_known(&self, field: GlobalNumber) -> bool",
            "GlobalNumber",
            &|Field { name, ty, class, .. }| match class {
                Class::Enum => format!("self.{name}.name().is_some()"),
                Class::Bits => format!("{ty}::ALL.iter().fold(self.{name}.0, |rest, bits| rest & !bits.0) == 0"),
                _ => "true".to_owned(),
            },
        )?;
        for (name, selector, ty) in [("text", "GlobalText", "Str"), ("constant", "GlobalConstant", "Option<ValueId>")] {
            let getter = format!("{name}(&self, field: {selector}) -> {ty}");
            method(&format!("A field that holds a `{ty}`."), &getter, selector, &|it| format!("self.{}", it.name))?;
            let setter = format!("{name}_mut(&mut self, field: {selector}) -> &mut {ty}");
            method("The same field, to be changed.", &setter, selector, &|it| format!("&mut self.{}", it.name))?;
        }
        self.own_fields(&mut code)?;
        Ok(code + "}\n")
    }

    fn own_fields(&self, code: &mut String) -> Result<()> {
        writeln!(code, "    /// Whether each field that its kind does not have is at its default.\n    #[inline]")?;
        writeln!(code, "    pub fn has_only_own_fields(&self) -> bool {{\n        match self.kind {{")?;
        let stored = |row: &Row| Vec::from_iter(row.words[3..].iter().map(|word| stored_field(word).to_owned()));
        let of_any = Vec::from_iter(rows_of(&self.rows, "global").flat_map(stored));
        for kind in rows_of(&self.rows, "clauses").map(|row| &row.words[1]) {
            let own =
                Vec::from_iter(rows_of(&self.rows, "global").filter(|row| row.words[2] == *kind).flat_map(stored));
            let foreign = self.fields.iter().filter(|it| of_any.contains(&it.name) && !own.contains(&it.name));
            let is_default = |Field { name, ty, .. }: &Field| match ty.as_str() {
                "bool" => format!("!self.{name}"),
                "Str" => format!("self.{name}.is_empty()"),
                _ if ty.starts_with("Option") => format!("self.{name}.is_none()"),
                _ => format!("self.{name} == {ty}::default()"),
            };
            writeln!(
                code,
                "            GlobalKind::{kind} => {},",
                Vec::from_iter(foreign.map(is_default)).join(" && ")
            )?;
        }
        Ok(writeln!(code, "        }}\n    }}")?)
    }
}

/// The field that a word of a `global` row stores.
fn stored_field(word: &str) -> &str {
    match word {
        "target" => "initializer",
        "variable-bits" => "is_constant",
        "declaration" => "has_body",
        _ => word.trim_end_matches('?'),
    }
}
