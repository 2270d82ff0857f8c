//! The one shape that instructions, extended instructions and enumerants share.

use super::tables::{CAPABILITIES, ENTRIES, EXTENSIONS, NAMES, OPERANDS, TEXT};
use super::{Capability, Extension, Kind, Version};

/// A start and a length in [`TEXT`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Text(pub u32, pub u8);

impl Text {
    #[inline]
    pub(crate) fn get(self) -> &'static str {
        &TEXT[self.0 as usize..self.0 as usize + self.1 as usize]
    }
}

/// A start and a length in one of the static arrays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct List(pub u16, pub u16);

impl List {
    #[inline]
    pub(crate) fn of<T>(self, pool: &[T]) -> &[T] {
        &pool[self.0 as usize..self.0 as usize + self.1 as usize]
    }
}

/// How often an operand stands in an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    /// Exactly once.
    One,
    /// Once, unless the instruction ends first.
    Optional,
    /// Again and again, to the end of the instruction.
    Any,
}

/// One operand of an [`Entry`].
#[derive(Clone, Copy, Debug)]
pub struct OperandDef {
    /// What the operand's words mean.
    pub kind: Kind,
    /// How often it stands.
    pub quantifier: Quantifier,
    name: Text,
}

impl OperandDef {
    /// The specification's name for the operand, or else the name of its kind.
    pub fn name(&self) -> &'static str {
        if self.name.1 == 0 { self.kind.name() } else { self.name.get() }
    }
}

/// An instruction or an enumerant: its number, its operands, and what makes it available.
#[derive(Debug)]
pub struct Entry {
    /// The opcode, value or bit.
    pub number: u32,
    name: Text,
    operands: List,
    since: Version,
    until: Version,
    capabilities: List,
    extensions: List,
}

impl Entry {
    /// The specification's name. That of an instruction lacks its `Op`.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name.get()
    }

    /// An instruction's operands, result type and result included, or those that follow an enumerant.
    #[inline]
    pub fn operands(&self) -> &'static [OperandDef] {
        self.operands.of(&OPERANDS)
    }

    /// The first version that has it without an extension.
    pub fn since(&self) -> Option<Version> {
        (self.since != NEVER).then_some(self.since)
    }

    /// The last version that has it, if a later one dropped it.
    pub fn until(&self) -> Option<Version> {
        (self.until != NEVER).then_some(self.until)
    }

    /// Whether every version has it without an extension.
    #[inline]
    pub fn is_in_every_version(&self) -> bool {
        self.since == Version::new(1, 0) && self.until == NEVER
    }

    /// A module that uses it must declare one of these, if there are any. A capability implies all of its own.
    #[inline]
    pub fn capabilities(&self) -> &'static [Capability] {
        self.capabilities.of(&CAPABILITIES)
    }

    /// The extensions that add it to earlier versions.
    pub fn extensions(&self) -> &'static [Extension] {
        self.extensions.of(&EXTENSIONS)
    }
}

/// Entries in order of number, and their names and aliases in order of length and spelling.
#[derive(Clone, Copy)]
pub(crate) struct Entries(pub List, pub List);

impl Entries {
    #[inline]
    pub(crate) fn all(self) -> &'static [Entry] {
        self.0.of(&ENTRIES)
    }

    #[inline]
    pub(crate) fn by_number(self, number: u32) -> Option<&'static Entry> {
        let all = self.all();
        // Most enumerations count up from 0 or 1, with a few gaps, before the vendors' ranges start.
        match all.get(..=number.wrapping_sub(all.first()?.number) as usize).filter(|_| number < 128) {
            Some(start) => start.iter().rfind(|entry| entry.number <= number).filter(|entry| entry.number == number),
            None => all.get(all.binary_search_by_key(&number, |entry| entry.number).ok()?),
        }
    }

    pub(crate) fn by_name(self, name: &[u8]) -> Option<&'static Entry> {
        let names = self.1.of(&NAMES);
        let order = |(text, _): &(Text, u16)| {
            usize::from(text.1).cmp(&name.len()).then_with(|| text.get().as_bytes().cmp(name))
        };
        self.all().get(usize::from(names[names.binary_search_by(order).ok()?].1))
    }
}

pub(crate) const NEVER: Version = Version(u32::MAX);

pub(crate) const fn operand(kind: Kind, quantifier: Quantifier, name: Text) -> OperandDef {
    OperandDef { kind, quantifier, name }
}

pub(crate) const fn entry(
    number: u32,
    name: Text,
    operands: List,
    since: Version,
    until: Version,
    capabilities: List,
    extensions: List,
) -> Entry {
    Entry { number, name, operands, since, until, capabilities, extensions }
}
