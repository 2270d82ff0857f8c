//! An enum or a struct for each kind whose enumerants have operands of their own.

use std::fmt::Write;

use anyhow::Result;

use super::needs;
use super::operands::{fields, has_parameters};
use crate::naming::snake;
use crate::spirv::grammar::{Entry, Grammar, Kind};

const HEAD: &str = "//! Enumerants together with the operands that they call for, such as `Decoration::Binding(3)`.
//!
//! Views give these and builders take them. The types of the same names in [`spec`] are the numbers alone.

use super::{Encoder, Fields, Id, Operands, spec};
";

pub fn generate(grammar: &Grammar) -> Result<String> {
    let mut code = HEAD.to_owned();
    for kind in grammar.kinds.iter().filter(|kind| kind.core && !kind.enumerants.is_empty()) {
        writeln!(code, "\none_word!(spec::{});", kind.name)?;
        match &kind.category[..] {
            _ if !has_parameters(kind) => {}
            "BitEnum" => mask(&mut code, grammar, kind)?,
            _ => enumeration(&mut code, grammar, kind)?,
        }
    }
    Ok(code)
}

fn types(grammar: &Grammar, entry: &Entry) -> Vec<String> {
    fields(grammar, entry).into_iter().map(|field| field.owned).collect()
}

fn doc(grammar: &Grammar, entry: &Entry) -> String {
    let named = fields(grammar, entry).into_iter().map(|field| format!("`{}`", field.name));
    match Vec::from_iter(named).join(", ") {
        names if names.is_empty() => format!("    /// `{}`.{}", entry.name, needs(entry)),
        names => format!("    /// `{}`, with {names}.{}", entry.name, needs(entry)),
    }
}

fn enumeration(code: &mut String, grammar: &Grammar, kind: &Kind) -> Result<()> {
    let name = &kind.name;
    let [mut variants, mut numbers, mut decoding, mut encoding] = <[String; 4]>::default();
    for entry in &kind.enumerants {
        let (variant, types) = (&entry.name, types(grammar, entry));
        let parts = Vec::from_iter((0..types.len()).map(|index| format!("p{index}")));
        let list = |items: &[String]| if items.is_empty() { String::new() } else { format!("({})", items.join(", ")) };
        writeln!(variants, "{}\n    {variant}{},", doc(grammar, entry), list(&types))?;
        writeln!(numbers, "            Self::{variant} {{ .. }} => spec::{name}::{variant},")?;
        let takes = list(&vec!["Fields::take(words)".to_owned(); types.len()]);
        writeln!(decoding, "            {} => Self::{variant}{takes},", entry.number)?;
        if !parts.is_empty() {
            let calls: String = parts.iter().map(|part| format!(" {part}.encode(out);")).collect();
            writeln!(encoding, "            Self::{variant}{} => {{{calls} }}", list(&parts))?;
        }
    }
    Ok(write!(
        code,
        "/// A `{name}` with its operands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum {name} {{
{variants}    /// One that the grammar does not have, with all words that follow it.
    Unknown(spec::{name}, Vec<u32>),
}}
impl {name} {{
    /// The enumerant alone.
    pub fn kind(&self) -> spec::{name} {{
        match self {{
{numbers}            Self::Unknown(kind, _) => *kind,
        }}
    }}
}}
impl Fields<'_> for {name} {{
    fn take(words: &mut &[u32]) -> Self {{
        match u32::take(words) {{
{decoding}            other => Self::Unknown(spec::{name}(other), Fields::take(words)),
        }}
    }}
}}
impl Operands for {name} {{
    fn encode(&self, out: &mut Encoder) {{
        self.kind().encode(out);
        match self {{
{encoding}            Self::Unknown(_, words) => words.encode(out),
            _ => {{}}
        }}
    }}
}}
"
    )?)
}

fn mask(code: &mut String, grammar: &Grammar, kind: &Kind) -> Result<()> {
    let name = &kind.name;
    let [mut members, mut bits, mut decoding, mut encoding] = <[String; 4]>::default();
    let known = kind.enumerants.iter().fold(0, |known, entry| known | entry.number);
    for entry in kind.enumerants.iter().filter(|entry| entry.number != 0) {
        let (member, bit) = (snake(&entry.name), entry.number);
        let ty = match &types(grammar, entry)[..] {
            [] => "bool".to_owned(),
            [only] => format!("Option<{only}>"),
            several => format!("Option<({})>", several.join(", ")),
        };
        writeln!(members, "{}\n    pub {member}: {ty},", doc(grammar, entry))?;
        if entry.operands.is_empty() {
            writeln!(bits, "        if self.{member} {{ bits |= {bit:#x}; }}")?;
            writeln!(decoding, "            {member}: bits & {bit:#x} != 0,")?;
        } else {
            writeln!(bits, "        if self.{member}.is_some() {{ bits |= {bit:#x}; }}")?;
            writeln!(decoding, "            {member}: (bits & {bit:#x} != 0).then(|| Fields::take(words)),")?;
            writeln!(encoding, "        self.{member}.encode(out);")?;
        }
    }
    Ok(write!(
        code,
        "/// The bits of `{name}`, each with its operands. None is set by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct {name} {{
{members}    /// The bits that the grammar does not have.
    pub unknown: u32,
}}
impl {name} {{
    /// The bits alone.
    pub fn bits(&self) -> spec::{name} {{
        let mut bits = self.unknown;
{bits}        spec::{name}(bits)
    }}
}}
impl Fields<'_> for {name} {{
    fn take(words: &mut &[u32]) -> Self {{
        let bits = u32::take(words);
        Self {{
{decoding}            unknown: bits & !{known:#x},
        }}
    }}
}}
impl Operands for {name} {{
    fn encode(&self, out: &mut Encoder) {{
        self.bits().encode(out);
{encoding}    }}
}}
"
    )?)
}
