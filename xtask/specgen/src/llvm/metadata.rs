//! `node` rows: the fields, layouts and text of each debug-info node.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::Result;

use super::words::{dated, from_name, option, release, rows_of, variant};
use crate::rows::Row;

/// The slots of one kind of node.
#[derive(Default)]
struct Node {
    references: Vec<String>,
    /// Each with its default.
    numbers: Vec<(String, String)>,
    layouts: Vec<Layout>,
    /// The release that added each operand of the newest layout.
    dates: Vec<(String, String)>,
    /// The words of the `needs` and `widths` rows.
    needs: Vec<String>,
    widths: Vec<String>,
    text: String,
}

/// One record of a node.
struct Layout {
    /// The fields of its `NodeLayout`, but for the lists of absent slots.
    code: String,
    slots: Vec<String>,
    header_bit: Option<usize>,
}

impl Layout {
    /// Only the finished node knows which slots other layouts have.
    fn code(&self, node: &Node) -> String {
        let has = |kinds: [&str; 2], slot: usize| {
            let names = |own: &String| {
                kinds.iter().any(|kind| own.split([',', ')']).next() == Some(&format!("Slot::{kind}({slot}")))
            };
            self.slots.iter().any(names)
        };
        let references =
            Vec::from_iter((0..node.references.len()).filter(|&slot| !has(["Reference", "Required"], slot)));
        let is_absent = |&slot: &usize| !has(["Number", "Bits"], slot) && self.header_bit != Some(slot);
        let numbers = Vec::from_iter((0..node.numbers.len()).filter(is_absent));
        format!(
            "            NodeLayout {{ {}, absent_references: &{references:?}, absent_numbers: &{numbers:?} }},\n",
            self.code
        )
    }
}

pub fn generate(rows: &[Row]) -> Result<String> {
    let nodes = rows_of(rows, "node").map(|row| Ok((row, Node::parse(row)?))).collect::<Result<Vec<_>>>()?;
    let references: BTreeSet<_> = nodes.iter().flat_map(|(_, node)| &node.references).collect();
    let numbers: BTreeSet<_> = nodes.iter().flat_map(|(_, node)| &node.numbers).map(|(name, _)| name).collect();
    let mut code = String::from("use super::node::*;\nuse super::*;\n\n");
    let derive = "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]";
    for (kind, doc, names) in [("Reference", "names other metadata", &references), ("Number", "is a number", &numbers)]
    {
        writeln!(code, "/// A field of a debug-info node that {doc}.\n{derive}\npub enum {kind} {{")?;
        names.iter().try_for_each(|name| writeln!(code, "    /// `{name}`\n    {},", variant(name)))?;
        writeln!(code, "}}\n\npub(super) const {}S: usize = {};\n", kind.to_uppercase(), names.len())?;
    }
    let (mut variants, mut all, mut codes, mut definitions) = <(String, String, String, String)>::default();
    for (row, node) in &nodes {
        let (name, record) = (row.word(1)?, row.word(2)?);
        let kind = kind_of(name);
        writeln!(variants, "    /// `!{name}`\n    {kind},")?;
        write!(all, "Self::{kind}, ")?;
        writeln!(codes, "            {record} => Self::{kind},")?;
        let slot = |position: Option<usize>| position.unwrap_or(255);
        let reference_slots: Vec<_> = references.iter().map(|name| slot(node.reference(name))).collect();
        let number_slots: Vec<_> = numbers.iter().map(|name| slot(node.number(name))).collect();
        let list = |items: Vec<String>| items.join(", ");
        writeln!(definitions, "    NodeDef {{\n        name: {name:?},\n        code: {record},")?;
        let own = list(node.references.iter().map(|name| format!("Reference::{}", variant(name))).collect());
        writeln!(definitions, "        references: &[{own}],")?;
        let own = list(node.numbers.iter().map(|(name, _)| format!("Number::{}", variant(name))).collect());
        writeln!(definitions, "        numbers: &[{own}],")?;
        writeln!(
            definitions,
            "        defaults: &[{}],",
            list(node.numbers.iter().map(|(_, value)| value.clone()).collect())
        )?;
        writeln!(
            definitions,
            "        reference_slots: {reference_slots:?},\n        number_slots: {number_slots:?},"
        )?;
        writeln!(
            definitions,
            "        layouts: &[\n{}        ],\n        text: &[\n{}        ],\n    }},",
            String::from_iter(node.layouts.iter().map(|layout| layout.code(node))),
            node.text
        )?;
    }
    writeln!(code, "/// The kind of a metadata node.\n{derive}\npub enum NodeKind {{\n    /// `!{{...}}`\n    Tuple,")?;
    writeln!(code, "    /// `!DIArgList`, whose operands are values.\n    ArgList,\n{variants}}}\n\nimpl NodeKind {{")?;
    writeln!(code, "    /// Every kind of debug-info node.\n    pub const DEBUG_INFO: &[Self] = &[{all}];\n")?;
    let kind = |name: &str| kind_of(name).to_owned();
    writeln!(code, "{}", from_name(nodes.iter().map(|(row, _)| (row.words[1].to_string(), kind(&row.words[1]))))?)?;
    writeln!(
        code,
        "    /// The kind of debug-info node that a record holds.\n    #[inline]\n    pub fn of_record(code: u32) -> Option<Self> {{"
    )?;
    writeln!(code, "        Some(match code {{\n{codes}            _ => return None,\n        }})\n    }}\n}}\n")?;
    writeln!(code, "pub(super) static NODES: [NodeDef; {}] = [", nodes.len() + 2)?;
    writeln!(code, "    NodeDef::list(\"\"),\n    NodeDef::list(\"DIArgList\"),\n{definitions}];")?;
    Ok(code)
}

/// The variant of `NodeKind` for the name of a node.
pub fn kind_of(name: &str) -> &str {
    name.strip_prefix("DI").unwrap_or("Generic")
}

/// A word of a `print` row.
pub struct TextWord<'a> {
    pub label: &'a str,
    pub field: &'a str,
    pub format: &'a str,
    /// The value at which the field is left out.
    omitted: Option<&'a str>,
}

impl<'a> TextWord<'a> {
    pub fn parse(row: &Row, word: &'a str) -> Result<Self> {
        let (label, format) = word.split_once(':').ok_or_else(|| row.error(format!("`{word}` has no format")))?;
        let (label, field) = label.split_once('=').unwrap_or((label, label));
        let (format, omitted) = match (format.strip_suffix('!'), format.split_once('~')) {
            (Some(format), _) => (format, None),
            (_, Some((format, value))) => (format, Some(value)),
            _ => (format, Some("0")),
        };
        Ok(Self { label, field, format, omitted })
    }
}

impl Node {
    fn parse(row: &Row) -> Result<Self> {
        let mut node = Self::default();
        for child in &row.children {
            match child.head() {
                "references" => node.references = child.rest(1).into_iter().map(str::to_owned).collect(),
                "needs" => node.needs = child.rest(1).into_iter().map(str::to_owned).collect(),
                "widths" => node.widths = child.rest(1).into_iter().map(str::to_owned).collect(),
                "record" => node.add_layout(child)?,
                "print" => (1..child.words.len()).try_for_each(|at| node.add_text(child, child.word(at)?))?,
                other => return Err(child.error(format!("`{other}` is no part of a node"))),
            }
        }
        match node.needs.iter().chain(&node.widths).next() {
            Some(word) => Err(row.error(format!("`{word}` names no field of the text"))),
            None => Ok(node),
        }
    }

    fn reference(&self, name: &str) -> Option<usize> {
        self.references.iter().position(|other| other == name)
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.numbers.iter().position(|(other, _)| other == name)
    }

    fn add_number(&mut self, word: &str) -> usize {
        let (name, default) = word.split_once(':').unwrap_or((word, "0"));
        self.number(name).unwrap_or_else(|| {
            self.numbers.push((name.to_owned(), default.to_owned()));
            self.numbers.len() - 1
        })
    }

    fn add_layout(&mut self, row: &Row) -> Result<()> {
        let pair = |key| row.value(key).and_then(|value| value.split_once(':'));
        let (mask, header) = pair("header").unwrap_or(("0", "0"));
        let (min, max) = pair("length").ok_or_else(|| row.error("a record needs `length=`"))?;
        let max = if max.is_empty() { "usize::MAX" } else { max };
        let bit = row.value("bit1").map(|word| self.add_number(word));
        let since = release(row, row.value("since").unwrap_or("3.7"))?;
        let is_open = row.has("open");
        let words = Vec::from_iter(row.rest(1).into_iter().filter(|&word| word != "open"));
        let (mut slots, mut dates, mut rest) = (Vec::new(), Vec::new(), None);
        for (word, since) in dated(row, &words, &since)? {
            match word.strip_prefix("..") {
                Some(kind) => rest = Some((variant(kind), slots.len())),
                None => {
                    slots.push(self.slot(word));
                    self.dates.extend(self.layouts.is_empty().then(|| (word.to_owned(), since.clone())));
                    dates.push(since);
                }
            }
        }
        let (rest, position) = rest.unwrap_or((if is_open { "Ignored" } else { "None" }.to_owned(), slots.len()));
        let (before, after) = slots.split_at(position);
        let max = if is_open { "usize::MAX" } else { max };
        let code = format!(
            "since: {since}, mask: {mask}, header: {header}, min: {min}, max: {max}, \
             header_bit: {bit:?}, slots: &[{}], rest: Rest::{rest}, last_slots: &[{}], slots_since: &[{}]",
            before.join(", "),
            after.join(", "),
            dates.join(", ")
        );
        self.layouts.push(Layout { code, slots, header_bit: bit });
        Ok(())
    }

    fn slot(&mut self, word: &str) -> String {
        if word == "-" {
            "Slot::Unused".to_owned()
        } else if let Some(slot) = self.reference(word.trim_end_matches('!')) {
            format!("Slot::{}({slot})", if word.ends_with('!') { "Required" } else { "Reference" })
        } else if let Some((name, bits)) = word.split_once('@') {
            format!("Slot::Bits({}, {})", self.add_number(name), bits.replace(':', ", "))
        } else {
            format!("Slot::Number({})", self.add_number(word.trim_start_matches('%')))
        }
    }

    fn add_text(&mut self, row: &Row, word: &str) -> Result<()> {
        let TextWord { label, field, format, omitted } = TextWord::parse(row, word)?;
        let omitted = option(omitted);
        let format = match format.starts_with(char::is_uppercase) {
            true => format!("Named(|value| {format}(value).name(), |name| Some({format}::from_name(name)?.0))"),
            false => variant(format),
        };
        let (reference, number) = (self.reference(field), self.number(field));
        if reference.or(number).is_none() {
            return Err(row.error(format!("the node has no field `{field}`")));
        }
        let need = match self.needs.extract_if(.., |word| word.trim_end_matches('!') == label).next() {
            Some(word) if word.ends_with('!') => "NonNull",
            Some(_) => "Present",
            None => "Nothing",
        };
        let width = self.widths.extract_if(.., |word| word.split(':').next() == Some(label)).next();
        let bits = width.as_ref().map_or("32", |word| &word[label.len() + 1..]);
        let since = self.dates.iter().find(|(word, _)| word == field).map_or("Era::OLDEST", |(_, since)| since);
        Ok(writeln!(
            self.text,
            "            TextField {{ label: \"{label}: \", reference: {reference:?}, number: {number:?}, \
             format: TextFormat::{format}, omitted: {omitted}, need: Need::{need}, bits: {bits}, since: {since} }},"
        )?)
    }
}
