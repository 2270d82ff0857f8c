//! The imported rows, joined with the hand-written ones that complete them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::rows::{self, Row};

pub struct Grammar {
    pub instructions: Vec<Entry>,
    pub kinds: Vec<Kind>,
    pub sets: Vec<Set>,
    pub groups: Vec<Group>,
    /// Each name, with the oldest version that may declare it if that is not 1.0.
    pub extensions: BTreeMap<String, Option<String>>,
    pub vuids: BTreeMap<u16, String>,
    pub generators: Vec<Row>,
}

/// An instruction or an enumerant.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub number: u32,
    pub operands: Vec<Operand>,
    pub row: Row,
}

#[derive(Clone)]
pub struct Operand {
    pub kind: String,
    pub quantifier: &'static str,
    pub name: String,
}

pub struct Kind {
    pub name: String,
    pub category: String,
    /// Whether it belongs to the core grammar rather than to an extended set.
    pub core: bool,
    pub enumerants: Vec<Entry>,
}

pub struct Set {
    pub name: String,
    pub row: Row,
    pub revision: String,
    pub instructions: Vec<Entry>,
}

pub struct Group {
    pub name: String,
    pub meaning: String,
    /// The kind of its members, unless they are opcodes.
    pub kind: Option<String>,
    pub members: BTreeSet<String>,
}

impl Grammar {
    pub fn read(spec: &Path) -> Result<Self> {
        let imported = |name: &str| rows::read(&spec.join("imported").join(name));
        let core = |name: &str| name.to_owned();
        let instructions = entries(&imported("instructions.spec")?, &core)?;
        let mut kinds = imported("kinds.spec")?.iter().map(|row| kind(row, true, &core)).collect::<Result<Vec<_>>>()?;
        let (extended, mut sets, mut extensions) = (imported("extended.spec")?, Vec::new(), BTreeMap::new());
        for row in rows::read(&spec.join("extensions.spec"))? {
            let name = row.word(1)?.to_owned();
            if row.head() == "extension" {
                extensions.insert(name, row.value("since").map(str::to_owned));
                continue;
            }
            let source = extended.iter().find(|set| set.word(1).ok() == row.value("grammar"));
            let children = source.map_or(&[][..], |source| &source.children);
            let (own_kinds, own): (Vec<_>, Vec<_>) = children.iter().cloned().partition(|row| row.head() == "kind");
            let qualify = |kind: &str| {
                if own_kinds.iter().any(|own| own.words[1] == kind) { format!("{name}{kind}") } else { kind.to_owned() }
            };
            for own in &own_kinds {
                kinds.push(kind(own, false, &qualify)?);
            }
            let revision = source.and_then(|source| source.value("revision")).unwrap_or("0").to_owned();
            sets.push(Set { revision, instructions: entries(&own, &qualify)?, name, row });
        }
        let all = (instructions.iter())
            .chain(kinds.iter().flat_map(|kind| &kind.enumerants))
            .chain(sets.iter().flat_map(|set| &set.instructions));
        for name in all.flat_map(|entry| entry.row.list("extensions")) {
            extensions.entry(name.to_owned()).or_default();
        }
        let mut vuids = BTreeMap::new();
        for row in rows::read(&spec.join("vuids.spec"))? {
            for number in &row.words[1..] {
                vuids.insert(number.parse()?, format!("VUID-{}-{number:0>5}", row.head()));
            }
        }
        let generators = imported("generators.spec")?;
        let mut grammar = Self { instructions, kinds, sets, groups: Vec::new(), extensions, vuids, generators };
        for row in rows::read(&spec.join("groups.spec"))? {
            let (mut members, kind) = (BTreeSet::new(), row.value("of").map(str::to_owned));
            let entries = kind.as_ref().map_or(&grammar.instructions[..], |kind| grammar.enumerants(kind));
            for line in &row.children {
                members.extend(grammar.select(entries, line, &line.words)?.map(|entry| entry.name.clone()));
            }
            grammar.groups.push(Group { name: row.head().to_owned(), meaning: row.word(1)?.to_owned(), kind, members });
        }
        Ok(grammar)
    }

    pub fn enumerants(&self, kind: &str) -> &[Entry] {
        self.kinds.iter().find(|candidate| candidate.name == kind).map_or(&[], |kind| &kind.enumerants)
    }

    pub fn opcode_groups(&self) -> impl DoubleEndedIterator<Item = &Group> {
        self.groups.iter().filter(|group| group.kind.is_none())
    }

    /// The entries that `patterns` name: `Name`, `Start*End`, `@group`, or `-pattern` to take some away again.
    pub fn select<'a>(
        &self,
        entries: &'a [Entry],
        row: &Row,
        patterns: &[impl AsRef<str>],
    ) -> Result<std::vec::IntoIter<&'a Entry>> {
        let mut selected: Vec<&Entry> = Vec::new();
        for word in patterns.iter().map(AsRef::as_ref) {
            let pattern = word.trim_start_matches('-');
            let matches = |entry: &Entry| match (pattern.strip_prefix('@'), pattern.split_once('*')) {
                (Some(name), _) => {
                    self.groups.iter().any(|group| group.name == name && group.members.contains(&entry.name))
                }
                (_, Some((start, end))) => entry.name.starts_with(start) && entry.name.ends_with(end),
                _ => entry.names().any(|name| name == pattern),
            };
            if !entries.iter().any(matches) {
                return Err(row.error(format!("`{pattern}` names nothing")));
            }
            selected.retain(|entry| !matches(entry));
            selected.extend(entries.iter().filter(|entry| word == pattern && matches(entry)));
        }
        Ok(selected.into_iter())
    }
}

impl Entry {
    /// The name, then the aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str()].into_iter().chain(self.row.list("aliases"))
    }
}

/// `1D` is a name in SPIR-V but not in Rust.
pub fn identifier(kind: &str, name: &str) -> String {
    if name.starts_with(|first: char| first.is_ascii_digit()) { format!("{kind}{name}") } else { name.to_owned() }
}

fn kind(row: &Row, core: bool, qualify: &dyn Fn(&str) -> String) -> Result<Kind> {
    let enumerants = entries(&row.children, qualify)?;
    Ok(Kind { name: qualify(row.word(1)?), category: row.word(2)?.to_owned(), core, enumerants })
}

fn entries(rows: &[Row], qualify: &dyn Fn(&str) -> String) -> Result<Vec<Entry>> {
    let operand = |word: &String| {
        let (shape, name) = word.split_once(':').unwrap_or((word, ""));
        let quantifier = match shape.chars().last() {
            Some('?') => "Optional",
            Some('*') => "Any",
            _ => "One",
        };
        Operand { kind: qualify(shape.trim_end_matches(['?', '*'])), quantifier, name: name.to_owned() }
    };
    let mut entries = Vec::new();
    for row in rows {
        let text = row.word(1)?;
        let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| u32::from_str_radix(hex, 16));
        entries.push(Entry {
            name: row.head().to_owned(),
            number: number.map_err(|error| row.error(error))?,
            operands: row.children.iter().flat_map(|line| &line.words).map(operand).collect(),
            row: row.clone(),
        });
    }
    entries.sort_by_key(|entry| entry.number);
    Ok(entries)
}
