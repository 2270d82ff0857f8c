//! `types.spec`: everything but the operations.

use std::fmt::Write;

use anyhow::Result;

use super::{Variant, camel, plain_enum, row_enum, since, slice, text, version, versioned};
use crate::rows::Row;

pub struct Definitions(pub Vec<Row>);

impl Definitions {
    fn rows(&self, head: &'static str) -> impl Iterator<Item = &Row> {
        self.0.iter().filter(move |row| row.is(head))
    }

    pub fn find(&self, head: &'static str, name: &str) -> Option<&Row> {
        self.rows(head).find(|row| row.word(1).is_ok_and(|word| word == name))
    }

    pub fn version_names(&self) -> Result<Vec<&str>> {
        self.rows("version").map(|row| row.word(1)).collect()
    }

    pub fn type_names(&self) -> Result<Vec<&str>> {
        self.rows("type").map(|row| row.word(1)).collect()
    }

    /// The values of the enumeration that `row` refers to.
    pub fn values(&self, row: &Row, name: &str) -> Result<Vec<&str>> {
        let values = self.find("enum", name).ok_or_else(|| row.error(format!("there is no enum `{name}`")))?;
        Ok(values.rest(2).into_iter().map(|word| versioned(word).0).collect())
    }

    /// One bit for each of the comma-separated `members`, by its position in `universe`. Sets are expanded.
    pub fn mask(&self, row: &Row, members: &str, universe: &[&str]) -> Result<u32> {
        members.split(',').try_fold(0, |mask, member| {
            Ok(match (universe.iter().position(|&name| name == member), self.find("set", member)) {
                (Some(position), _) => mask | 1 << position,
                (None, Some(set)) => mask | self.mask(row, &set.rest(2).join(","), universe)?,
                (None, None) => return Err(row.error(format!("`{member}` is none of {}", universe.join(", ")))),
            })
        })
    }

    fn type_set(&self, row: &Row, members: Option<&str>) -> Result<String> {
        let names = self.type_names()?;
        let mask = members.map_or(Ok((1 << names.len()) - 1), |members| self.mask(row, members, &names))?;
        Ok(format!("TypeSet({mask:#x})"))
    }

    /// The code for the class that `user` refers to.
    pub fn class(&self, user: &Row, name: &str) -> Result<String> {
        let row = self.find("class", name).ok_or_else(|| user.error(format!("there is no class `{name}`")))?;
        let (kinds, elements) = (self.type_set(row, Some(row.word(2)?))?, self.type_set(row, row.value("of"))?);
        Ok(format!("Class::new({kinds}, {elements}, {}, {})", row.has("scalar"), row.has("multicast")))
    }

    fn variants(&self, head: &'static str, fields: impl Fn(&Row) -> Result<String>) -> Result<Vec<Variant<'_>>> {
        self.rows(head)
            .map(|row| Ok(Variant { name: row.word(1)?, number: row.word(2)?, fields: fields(row)? }))
            .collect()
    }

    fn field_names(&self, head: &'static str) -> Vec<&str> {
        self.rows(head).flat_map(|row| &row.children).map(Row::head).collect()
    }

    pub fn generate(&self) -> Result<String> {
        let mut code =
            String::from("//! Versions, sections, types and attributes.\n\nuse std::fmt;\n\nuse super::*;\n");
        self.versions(&mut code)?;
        self.rows("enum").try_for_each(|row| enumeration(&mut code, row))?;

        let sections = self.variants("section", |row| {
            Ok(format!("alignment: {}, since: {}", row.value("align").unwrap_or("1"), since(row)))
        })?;
        row_enum(&mut code, "SectionKind", "A section. They order as in a canonical file.", "SectionSpec", &sections)?;

        let types = self.variants("type", |row| self.type_fields(row))?;
        row_enum(&mut code, "TypeKind", "A kind of type.", "TypeSpec", &types)?;
        plain_enum(&mut code, "TypeField", "A field of a type.", &self.field_names("type"))?;

        let attributes = self.variants("attribute", |row| Ok(format!("since: {}", since(row))))?;
        row_enum(&mut code, "AttributeKind", "A kind of attribute.", "AttributeSpec", &attributes)?;

        let kinds = self.rows("debug").map(|row| row.word(1)).collect::<Result<Vec<_>>>()?;
        let nodes = self.variants("debug", |row| debug_fields(row, &kinds))?;
        row_enum(&mut code, "DebugKind", "A kind of debug node.", "DebugSpec", &nodes)?;
        plain_enum(&mut code, "DebugField", "A field of a debug node.", &self.field_names("debug"))?;
        Ok(code)
    }

    fn versions(&self, code: &mut String) -> Result<()> {
        let names = self.version_names()?;
        writeln!(code, "\nimpl Version {{")?;
        for name in &names {
            let (constant, numbers) = (name.replace('.', "_"), name.replace('.', ", "));
            writeln!(code, "    /// Version {name}.\n    pub const V{constant}: Self = Self::new({numbers});")?;
        }
        let all = slice(names.iter().map(|name| version(Some(name))));
        Ok(writeln!(code, "    /// Every version, oldest first.\n    pub const ALL: &[Self] = {all};\n}}")?)
    }

    fn type_fields(&self, row: &Row) -> Result<String> {
        let special = row.one_of(row.value("special").unwrap_or("ieee"), &["ieee", "all_ones", "nothing"])?;
        let float = row.value("exponent").map_or("None".into(), |exponent| {
            let (special, signed) = (camel(special), !row.has("unsigned"));
            format!("Some(FloatFormat {{ exponent: {exponent}, signed: {signed}, special: Special::{special} }})")
        });
        let fields = row.children.iter().map(|field| format!("(TypeField::{}, {})", camel(field.head()), since(field)));
        let inner = row.value("of").map_or(Ok("TypeSet(0)".into()), |members| self.type_set(row, Some(members)))?;
        let bits = row.value("bits").unwrap_or("0");
        Ok(format!("since: {}, bits: {bits}, float: {float}, inner: {inner}, fields: {}", since(row), slice(fields)))
    }
}

fn enumeration(code: &mut String, row: &Row) -> Result<()> {
    let (words, name) = (row.word(1)?.replace('_', " "), camel(row.word(1)?));
    writeln!(code, "\n/// A value of the enumeration \"{words}\", known or not.")?;
    writeln!(
        code,
        "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]\npub struct {name}(pub u32);\n\nimpl {name} {{"
    )?;
    let values = Vec::from_iter(row.rest(2).into_iter().map(versioned));
    for (number, (value, _)) in values.iter().enumerate() {
        writeln!(code, "    /// `{value}`\n    pub const {}: Self = Self({number});", value.to_uppercase())?;
    }
    let values = slice(values.iter().map(|(value, since)| format!("({value:?}, {since})")));
    writeln!(
        code,
        "    /// The known values.\n    pub const SPEC: EnumSpec = EnumSpec {{ name: {words:?}, values: {values} }};\n}}"
    )?;
    writeln!(
        code,
        "\nimpl From<{name}> for u32 {{\n    fn from(value: {name}) -> u32 {{\n        value.0\n    }}\n}}"
    )?;
    Ok(())
}

fn debug_fields(row: &Row, kinds: &[&str]) -> Result<String> {
    for field in &row.children {
        field.list("to").try_for_each(|kind| field.one_of(kind, kinds).map(drop))?;
    }
    let fields = row.children.iter().map(|field| {
        let kind = match field.value("to") {
            Some(_) => format!("Node({})", slice(field.list("to").map(|kind| format!("DebugKind::{}", camel(kind))))),
            None => (if field.has("string") { "String" } else { "Number" }).into(),
        };
        let (field, since) = (camel(field.head()), since(field));
        format!("DebugFieldSpec {{ field: DebugField::{field}, kind: DebugValue::{kind}, since: {since} }}")
    });
    let names = Vec::from_iter(row.children.iter().map(Row::head));
    let text = text::compile(row, row.word(4)?, &names)?;
    Ok(format!("alias: {:?}, fields: {}, text: {text}", row.word(3)?, slice(fields)))
}
