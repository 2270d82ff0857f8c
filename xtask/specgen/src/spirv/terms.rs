//! Compiles the terms that `spec/spirv/terms.spec` describes.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use super::grammar::{Entry, Grammar};
use super::wording;
use crate::rows::{self, Row};

const STEPS: [&str; 5] = ["component", "element", "pointee", "first", "second"];

const HEADER: &str = "//! The regular rules: what each instruction, decoration, execution mode and built-in demands.
#![allow(missing_docs)]

use super::stages::{BuiltInExtra, BuiltInRules, Choice, Limit, Models};
use super::terms::{Atom, Clause, Constraint, Content, Measure, Path, Setting, Step, Subject, Test, Traits};
use super::{BuiltIn, Capability, Decoration, ExecutionMode, ExtOp, ExtSet, Extension, Op, StorageClass, Version, VuidNumber, rules};
";

/// Where a test looks: `$r`, `$0` or nothing for the operand itself, then steps.
#[derive(Clone, Default, PartialEq)]
pub struct Place<'a> {
    pub subject: &'a str,
    pub steps: Vec<&'a str>,
}

/// One test, split up but not yet compiled.
pub struct Atom<'a> {
    pub expected: bool,
    pub place: Place<'a>,
    pub test: &'a str,
    /// The names that the test lists, with patterns expanded.
    pub names: Vec<String>,
}

pub struct Terms<'a> {
    pub grammar: &'a Grammar,
    aliases: HashMap<String, String>,
    /// The code of each static, in order. Equal ones are stored once.
    statics: Vec<(&'static str, String)>,
}

/// Splits off the leading subject and steps of `text`.
pub fn place(mut text: &str) -> (Place<'_>, &str) {
    let mut place = Place::default();
    loop {
        let (head, rest) = text.split_at(text.find(['.', '=']).unwrap_or(text.len()));
        match head.strip_prefix('$') {
            Some(subject) => place.subject = subject,
            None if STEPS.contains(&head) => place.steps.push(head),
            None => return (place, text),
        }
        text = rest.strip_prefix('.').unwrap_or(rest);
    }
}

/// `word` without its `#VUID`, and the code of that number.
pub fn split_vuid<'a>(grammar: &Grammar, row: &Row, word: &'a str) -> Result<(&'a str, String)> {
    let (rest, number) = word.split_once('#').unwrap_or((word, "0"));
    let known = number.parse().is_ok_and(|number| number == 0 || grammar.vuids.contains_key(&number));
    known.then(|| (rest, format!("VuidNumber({number})"))).ok_or_else(|| row.error(format!("unknown VUID {number}")))
}

fn camel(name: &str) -> String {
    name.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

impl<'a> Terms<'a> {
    pub fn read(grammar: &'a Grammar, spec: &Path) -> Result<Self> {
        let rows = rows::read(&spec.join("terms.spec"))?;
        let aliases =
            rows.iter().map(|row| Ok((row.head().to_owned(), row.word(1)?.to_owned()))).collect::<Result<_>>()?;
        Ok(Self { grammar, aliases, statics: Vec::new() })
    }

    /// The name of a static with this type and value.
    pub fn intern(&mut self, ty: &'static str, value: String) -> String {
        let position = self.statics.iter().position(|(_, known)| *known == value).unwrap_or_else(|| {
            self.statics.push((ty, value));
            self.statics.len() - 1
        });
        format!("S{position}")
    }

    pub fn finish(self, code: &str) -> String {
        let statics =
            self.statics.iter().enumerate().map(|(index, (ty, value))| format!("static S{index}: {ty} = {value};\n"));
        format!("{HEADER}{code}\n{}", statics.collect::<String>())
    }

    /// The code of a reference to each clause of `term`. `calls:` looks its names up in `set`.
    pub fn compile(&mut self, row: &Row, term: &str, set: &[Entry]) -> Result<Vec<String>> {
        let mut clauses = Vec::new();
        for clause in term.split('&').filter(|clause| *clause != "_") {
            let (clause, vuid) = split_vuid(self.grammar, row, clause)?;
            for clause in self.expand(clause).split('&') {
                let atoms = clause.split('|').map(|atom| self.parse(row, atom, set)).collect::<Result<Vec<_>>>()?;
                let code = atoms.iter().map(|atom| self.atom(row, atom, set)).collect::<Result<Vec<_>>>()?.join(", ");
                let text = wording::clause(&atoms);
                clauses.push(format!(
                    "&{}",
                    self.intern("Clause", format!("Clause {{ any: &[{code}], text: {text:?}, vuid: {vuid} }}"))
                ));
            }
        }
        Ok(clauses)
    }

    fn expand(&self, clause: &str) -> String {
        let atom = |atom: &str| {
            let (prefix, name) = atom.split_at(atom.rfind(['.', '!']).map_or(0, |end| end + 1));
            format!("{prefix}{}", self.aliases.get(name).map_or(name, String::as_str))
        };
        clause.split('|').map(atom).collect::<Vec<_>>().join("|")
    }

    fn parse<'b>(&self, row: &Row, text: &'b str, set: &[Entry]) -> Result<Atom<'b>> {
        let (place, test) = place(text.trim_start_matches('!'));
        let (entries, list) = match test.split_once(':') {
            Some(("is", list)) => (&self.grammar.instructions[..], list),
            Some(("in", list)) => (self.grammar.enumerants("StorageClass"), list),
            Some(("calls", list)) => (set, list),
            None if test.starts_with("Type") => (&self.grammar.instructions[..], test),
            _ => (set, ""),
        };
        let patterns: Vec<_> = list.split_terminator('/').collect();
        let names = self.grammar.select(entries, row, &patterns)?.map(|entry| entry.name.clone()).collect();
        Ok(Atom { expected: !text.starts_with('!'), place, test, names })
    }

    fn atom(&self, row: &Row, atom: &Atom, set: &[Entry]) -> Result<String> {
        let list = |ty: &str| atom.names.iter().map(|name| format!("{ty}::{name}")).collect::<Vec<_>>().join(", ");
        let measure =
            |name: &str| format!("Measure::{}", if name.is_empty() { "Type".to_owned() } else { camel(name) });
        let test = match (atom.test.split_once(':'), atom.test.split_once('=')) {
            (Some(("is", _)), _) => format!("DefinedBy(&[{}])", list("Op")),
            (Some(("in", _)), _) => format!("PointsInto(&[{}])", list("StorageClass")),
            (Some(("calls", _)), _) => {
                let called = set.iter().filter(|entry| atom.names.contains(&entry.name));
                format!(
                    "Calls(&[{}])",
                    called.map(|entry| format!("ExtOp({})", entry.number)).collect::<Vec<_>>().join(", ")
                )
            }
            (Some(("holds", name)), _) => format!("Holds(Content::{})", crate::catalog::constant(name)),
            (Some(("decorated", name)), _) => format!("Decorated(Decoration::{name})"),
            (Some(("cap", name)), _) => format!("Capability(Capability::{name})"),
            (Some(("ext", name)), _) => format!("Extension(Extension::{name})"),
            (Some(("since", version)), _) => format!("Since(Version::new({}))", version.replace('.', ", ")),
            (Some(("revision", number)), _) => format!("Revision({number})"),
            (Some(("value", range)), _) => {
                format!("Within({}{})", range.replace("..", ", "), if range.ends_with('.') { "u32::MAX" } else { "" })
            }
            (Some((other, _)), _) => return Err(row.error(format!("`{other}:` is not a test"))),
            (_, Some((left, right))) if right.starts_with('$') => {
                let (other, name) = place(right);
                format!(
                    "Matches({}, {}, {})",
                    measure(left),
                    path(&other),
                    measure(if name.is_empty() { left } else { name })
                )
            }
            (_, Some((left, number))) => format!("Measures({}, {number})", measure(left)),
            _ if atom.test.starts_with("Type") => format!("DeclaredBy(&[{}])", list("Op")),
            _ if matches!(atom.test, "constant" | "type") => camel(atom.test),
            _ => Pattern::parse(atom.test)
                .map_or_else(|| format!("Setting(Setting::{})", camel(atom.test)), |pattern| pattern.code()),
        };
        Ok(format!("Atom {{ path: {}, test: Test::{test}, expected: {} }}", path(&atom.place), atom.expected))
    }
}

pub fn subject(name: &str) -> String {
    match name {
        "" => "Subject::Itself".to_owned(),
        "r" => "Subject::Result".to_owned(),
        index => format!("Subject::Operand({index})"),
    }
}

fn path(place: &Place) -> String {
    let step =
        |index: usize| place.steps.get(index).map_or("None".to_owned(), |step| format!("Some(Step::{})", camel(step)));
    format!("Path {{ subject: {}, steps: [{}, {}] }}", subject(place.subject), step(0), step(1))
}

/// A test such as `int+float16/32[1,v]`.
pub struct Pattern<'a> {
    pub components: Vec<&'a str>,
    pub widths: Vec<&'a str>,
    pub shapes: Vec<&'a str>,
}

impl<'a> Pattern<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (scalar, shapes) = text.trim_end_matches(']').split_once('[').unwrap_or((text, "1"));
        let (components, widths) = scalar.split_at(scalar.find(|c: char| c.is_ascii_digit()).unwrap_or(scalar.len()));
        let components: Vec<_> = components.split('+').collect();
        components.iter().all(|name| !Self::component_bits(name).is_empty()).then(|| Self {
            components,
            widths: widths.split_terminator('/').collect(),
            shapes: shapes.split(',').collect(),
        })
    }

    fn component_bits(name: &str) -> &'static [&'static str] {
        match name {
            "bool" => &["BOOL"],
            "int" => &["UNSIGNED", "SIGNED"],
            "uint" => &["UNSIGNED"],
            "float" => &["IEEE", "BFLOAT", "MINIFLOAT"],
            "ieee" => &["IEEE"],
            "bfloat" => &["BFLOAT"],
            "pointer" => &["POINTER"],
            _ => &[],
        }
    }

    fn code(&self) -> String {
        let mut bits: Vec<_> =
            self.components.iter().flat_map(|name| Self::component_bits(name)).map(|bit| bit.to_string()).collect();
        let widths = if self.widths.is_empty() { &["8", "16", "32", "64", "OTHER"][..] } else { &self.widths };
        bits.extend(widths.iter().map(|width| format!("WIDTH_{width}")));
        for shape in &self.shapes {
            match *shape {
                "1" => bits.push("SCALAR".to_owned()),
                "m" => bits.push("MATRIX".to_owned()),
                "v" => bits.extend(["2", "3", "4", "8", "16", "OTHER"].map(|length| format!("VECTOR_{length}"))),
                "nv" | "khr" => bits.push(format!("COOPERATIVE_{}", shape.to_uppercase())),
                length => bits.push(format!("VECTOR_{length}")),
            }
        }
        format!("Fits(Traits({}))", bits.iter().map(|bit| format!("Traits::{bit}.0")).collect::<Vec<_>>().join(" | "))
    }
}
