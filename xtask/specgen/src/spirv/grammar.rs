//! The imported rows, joined with the hand-written ones that complete them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::rows::{Folder, Row};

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
    pub fn read(spec: &Folder) -> Result<Self> {
        let imported = |name: &str| spec.read(&format!("imported/{name}"));
        let core = |name: &str| name.to_owned();
        let instructions = entries(&imported("instructions")?, &core)?;
        let mut kinds = imported("kinds")?.iter().map(|row| kind(row, true, &core)).collect::<Result<Vec<_>>>()?;
        let (extended, mut sets, mut extensions) = (imported("extended")?, Vec::new(), BTreeMap::new());
        for row in spec.read("extensions")? {
            let name = row.word(1)?.to_owned();
            if row.one_of(row.head(), &["set", "extension"])? == "extension" {
                extensions.insert(name, row.value("since").map(str::to_owned));
                continue;
            }
            let source = extended.iter().find(|set| set.word(1).ok() == row.value("grammar"));
            if source.is_none() && row.value("grammar").is_some() {
                return Err(row.error("no such grammar has been imported"));
            }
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
        // An imported grammar need not belong to a set, but its rows are held to the same form.
        for source in &extended {
            _ = (source.head(), source.value("version"), source.value("revision"));
            let (own_kinds, own): (Vec<_>, Vec<_>) = source.children.iter().cloned().partition(|row| row.is("kind"));
            own_kinds.iter().try_for_each(|row| kind(row, false, &core).map(drop))?;
            entries(&own, &core)?;
        }
        let all = (instructions.iter())
            .chain(kinds.iter().flat_map(|kind| &kind.enumerants))
            .chain(sets.iter().flat_map(|set| &set.instructions));
        for name in all.flat_map(|entry| entry.row.list("extensions")) {
            extensions.entry(name.to_owned()).or_default();
        }
        let mut vuids = BTreeMap::new();
        for row in spec.read("vuids")? {
            for index in 1..row.words.len() {
                let number = row.number(index)?;
                vuids.insert(number.try_into()?, format!("VUID-{}-{number:05}", row.head()));
            }
        }
        let generators = imported("generators")?;
        let mut grammar = Self { instructions, kinds, sets, groups: Vec::new(), extensions, vuids, generators };
        for row in spec.read("groups")? {
            let (mut members, kind) = (BTreeSet::new(), row.value("of").map(str::to_owned));
            let entries = kind.as_ref().map_or(&grammar.instructions[..], |kind| grammar.enumerants(kind));
            for line in &row.children {
                members.extend(grammar.select(entries, line, &line.rest(0))?.map(|entry| entry.name.clone()));
            }
            grammar.groups.push(Group { name: row.head().to_owned(), meaning: row.word(1)?.to_owned(), kind, members });
        }
        Ok(grammar)
    }

    pub fn enumerants(&self, kind: &str) -> &[Entry] {
        self.kinds.iter().find(|candidate| candidate.name == kind).map_or(&[], |kind| &kind.enumerants)
    }

    pub fn is_mask(&self, kind: &str) -> bool {
        self.kinds.iter().any(|candidate| candidate.name == kind && candidate.category == "BitEnum")
    }

    /// The number of the VUID that a row cites as `key=NUMBER`, or 0.
    pub fn vuid(&self, row: &Row, key: &str) -> Result<u16> {
        let Some(text) = row.value(key) else { return Ok(0) };
        let number = text.parse().ok().filter(|number| self.vuids.contains_key(number));
        number.ok_or_else(|| row.error(format!("`{text}` is not in vuids.spec")))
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
    pub fn is_in_every_version(&self) -> bool {
        self.row.value("since").is_none_or(|since| since == "1.0") && self.row.value("until").is_none()
    }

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
    row.one_of(row.head(), &["kind"])?;
    let enumerants = entries(&row.children, qualify)?;
    Ok(Kind { name: qualify(row.word(1)?), category: row.word(2)?.to_owned(), core, enumerants })
}

fn entries(rows: &[Row], qualify: &dyn Fn(&str) -> String) -> Result<Vec<Entry>> {
    let operand = |word: &str| {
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
        entries.push(Entry {
            name: row.head().to_owned(),
            number: row.number(1)?,
            operands: row.children.iter().flat_map(|line| line.rest(0)).map(operand).collect(),
            row: row.clone(),
        });
    }
    entries.sort_by_key(|entry| entry.number);
    Ok(entries)
}
