//! The tables of intrinsics. They hold no pointer for each intrinsic, so that they need no work at start-up.

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::{Context, Result};

use super::enums;
use super::history::{Fact, History, Run, runs};
use super::words::{constant, pattern};
use crate::rows::{Folder, Row};

pub fn generate(spec: &Folder, enums: &[Row]) -> Result<String> {
    let signatures = History::read(&spec.read("imported/signatures")?, "signature")?;
    let attributes = History::read(&spec.read("imported/attributes")?, "attributes")?;
    let first_attributed = attributes.releases.first().copied().unwrap_or_default();
    let (mut patterns, mut lists) = (Pool::default(), Pool::default());
    let (mut names, mut entries, mut definitions) = (String::new(), Vec::new(), Vec::new());
    let mut name_end = 0;
    for (name, by_release) in &signatures.facts {
        // Older releases have the attributes of the first for which those are known.
        let attributes_in = |release: u8| attributes.facts.get(name)?.get(&release.max(first_attributed));
        let facts = by_release.iter().map(|(&release, signature)| (release, (signature, attributes_in(release))));
        for Run { since, until, fact: (signature, attributes) } in runs(facts) {
            let start = patterns.place(signature, signature.len() + 1, || Ok(pattern_line(signature)))?;
            let attributes = attributes.cloned().unwrap_or_default();
            let list = lists.place(&attributes, 1, || attribute_line(&attributes, enums))?;
            definitions.push(format!("D({since}, {until}, {list}, {start}),"));
        }
        let name = name.strip_prefix("llvm.").with_context(|| format!("{name} is no name of an intrinsic"))?;
        writeln!(names, "{name}\\")?;
        name_end += name.len();
        entries.push(format!("({name_end}, {}),", definitions.len()));
    }
    let lines = |items: &[String]| String::from_iter(items.chunks(5).map(|line| format!("    {}\n", line.join(" "))));
    let oldest = signatures.releases.first().copied().unwrap_or_default();
    let mut code = String::from("use super::intrinsic::IntrinsicDef as D;\nuse super::signature::Pattern::*;\n");
    writeln!(code, "use super::*;\n\npub const OLDEST: Era = Era::new({oldest}, 0);")?;
    writeln!(code, "\npub static PATTERNS: &[Pattern] = &[\n{}];", patterns.lines)?;
    writeln!(code, "\npub static ATTRIBUTES: &[&[IntrinsicAttribute]] = &[\n{}];", lists.lines)?;
    writeln!(code, "\npub static DEFINITIONS: &[D] = &[\n{}];", lines(&definitions))?;
    writeln!(code, "\n/// Where the name and the definitions of each intrinsic end.")?;
    writeln!(code, "pub static ENDS: &[(u32, u16)] = &[\n{}];", lines(&entries))?;
    writeln!(code, "\n/// The names after `llvm.`, in order.\npub static NAMES: &str = \"\\\n{names}\";")?;
    Ok(code)
}

/// A table that has each distinct fact once.
#[derive(Default)]
struct Pool {
    lines: String,
    places: HashMap<Fact, usize>,
    length: usize,
}

impl Pool {
    /// Where a fact starts. If it is new, `line` gives its `entries` entries.
    fn place(&mut self, fact: &Fact, entries: usize, line: impl FnOnce() -> Result<String>) -> Result<usize> {
        if !self.places.contains_key(fact) {
            writeln!(self.lines, "    {}", line()?)?;
            self.places.insert(fact.clone(), self.length);
            self.length += entries;
        }
        Ok(self.places[fact])
    }
}

fn pattern_line(signature: &Fact) -> String {
    String::from_iter(signature.iter().map(|word| pattern(word) + ", ")) + "End,"
}

/// The words are attributes as LLVM prints them, each after its target: `function:`, `result:` or a position.
fn attribute_line(words: &Fact, enums: &[Row]) -> Result<String> {
    let (mut line, mut target) = (String::new(), String::new());
    for word in words {
        match word.strip_suffix(':') {
            Some("function") => target = "Function".to_owned(),
            Some("result") => target = "Result".to_owned(),
            Some(position) => target = format!("Parameter({position})"),
            None => {
                let (name, argument) = word.split_once(['(', ' ']).unwrap_or((word, ""));
                let values = values(name, argument.trim_end_matches(')'), enums);
                let values = values.with_context(|| format!("cannot read the attribute `{word}`"))?;
                let kind = constant(name);
                write!(
                    line,
                    "IntrinsicAttribute {{ target: AttributeTarget::{target}, kind: AttributeKind::{kind}, \
                     values: &{values:?} }}, "
                )?;
            }
        }
    }
    Ok(format!("&[{line}],"))
}

fn values(name: &str, argument: &str, enums: &[Row]) -> Option<Vec<i64>> {
    match (name, argument) {
        (_, "") => Some(Vec::new()),
        ("captures", "none") => Some(vec![0]),
        ("memory", _) => Some(vec![memory(argument, enums)?]),
        _ => argument.split(", ").map(|number| number.parse().ok()).collect(),
    }
}

/// The bits of `memory(...)`, without a version.
fn memory(text: &str, enums: &[Row]) -> Option<i64> {
    let locations = &enums::find(enums, "MemoryLocation")?.children;
    let mut bits = 0;
    for part in text.split(", ") {
        // A part without a location stands for all, and `target_mem` for each whose name starts so.
        let (start, access) = part.split_once(": ").unwrap_or(("", part));
        let access = i64::from(enums::number(enums, "MemoryAccess", access)?);
        for location in locations.iter().filter(|location| location.head().starts_with(start)) {
            let shift = 2 * location.number(1).ok()?;
            bits = bits & !(3 << shift) | access << shift;
        }
    }
    Some(bits)
}
