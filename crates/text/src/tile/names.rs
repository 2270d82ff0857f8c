//! The names of values.
//!
//! A block names all its own values before any block inside it does, and blocks side by side reuse the same names.

use foldhash::HashMap;
use irkit_model::tile::{Block, Body, Field, OpId, OpRef, Opcode, ValueId};
use irkit_model::{Table, index_type};
use irkit_spec::tile::{ArgumentNames, FieldKind};

use crate::buffer::{Text, decimal};

index_type! {
    /// The text that a name starts with, such as `tview`.
    pub(super) Stem
}

const NONE: u32 = u32::MAX;
/// The stems of values that are only numbered: results, results of operations with regions, and arguments.
const RESULT: Stem = Stem(0);
const REGION_RESULT: Stem = Stem(1);
const ARGUMENT: Stem = Stem(2);

struct StemEntry {
    /// The text is this many times `assume_`, and then that of `root`. A chain of them would fill memory.
    prefixes: u32,
    root: Stem,
    /// Empty, except in a root.
    text: Box<str>,
    /// The stem with one more prefix.
    assumed: Option<Stem>,
    /// Whether a value in scope has just this name.
    taken: bool,
    /// Whether it names the arguments of blocks.
    for_arguments: bool,
}

#[derive(Clone, Copy)]
struct Name {
    stem: Stem,
    /// After the stem, or `NONE`.
    number: u32,
    /// The position among results that share the name, or `NONE`.
    member: u32,
}

/// How the name of a value is kept: in eight bytes, as it is used several times on average.
#[derive(Clone, Copy)]
struct PackedName(u64);

impl PackedName {
    const UNSET: Self = Self(0);

    /// The whole text of a result that only has a number, padded with zeros.
    #[inline]
    fn numbered(number: u32) -> Option<Self> {
        decimal(number).filter(|&(_, count)| count < 8).map(|(digits, _)| Self(digits << 8 | u64::from(b'%')))
    }

    /// A position in the list of other names.
    fn listed(index: usize) -> Self {
        Self((index as u64) << 8 | 1)
    }

    #[inline]
    fn text(self) -> Option<u64> {
        (self.0 as u8 == b'%').then_some(self.0)
    }

    fn index(self) -> Option<usize> {
        (self.0 as u8 == 1).then_some((self.0 >> 8) as usize)
    }
}

/// The next numbers for results, arguments and clashes, and how many stems are taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Counters {
    result: u32,
    argument: u32,
    clash: u32,
    taken: usize,
}

#[derive(Default)]
pub(super) struct Names {
    stems: Table<Stem, StemEntry>,
    roots: HashMap<Box<str>, Stem>,
    names: Table<ValueId, PackedName>,
    listed: Vec<Name>,
    next: Counters,
    /// The stems that are taken, oldest first.
    taken: Vec<Stem>,
    implied: HashMap<OpId, u32>,
}

#[cold]
fn unnamed(out: &mut Text, value: ValueId) {
    write!(out, "<<value {}>>", value.undefined_number().unwrap_or(value.0));
}

fn take(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

impl Names {
    pub(super) fn new() -> Self {
        let mut names = Self::default();
        ["", "", "arg"].into_iter().for_each(|text| _ = names.root(text));
        names
    }

    fn root(&mut self, text: &str) -> Stem {
        let root = self.stems.next_id();
        self.stems.push(StemEntry {
            prefixes: 0,
            root,
            text: text.into(),
            assumed: None,
            taken: false,
            for_arguments: false,
        })
    }

    pub(super) fn stem(&mut self, text: &str) -> Stem {
        self.roots.get(text).copied().unwrap_or_else(|| {
            let stem = self.root(text);
            self.roots.insert(text.into(), stem);
            stem
        })
    }

    /// Starts a function, and names its parameters.
    pub(super) fn start(&mut self, body: &Body) {
        self.restore(Counters::default());
        self.implied = HashMap::default();
        self.names.values_mut().clear();
        self.names.values_mut().resize(body.types.len(), PackedName::UNSET);
        self.listed.clear();
        body.types.ids().take(body.parameters as usize).for_each(|parameter| self.argument(parameter));
    }

    pub(super) fn save(&self) -> Counters {
        Counters { taken: self.taken.len(), ..self.next }
    }

    /// Frees the names that were given since `save`.
    pub(super) fn restore(&mut self, saved: Counters) {
        self.taken.drain(saved.taken..).for_each(|stem| self.stems[stem].taken = false);
        self.next = saved;
    }

    fn argument(&mut self, value: ValueId) {
        let number = take(&mut self.next.argument);
        self.give(value, Name { stem: ARGUMENT, number, member: NONE });
    }

    #[inline]
    fn give(&mut self, value: ValueId, name: Name) {
        let numbered = PackedName::numbered(name.number).filter(|_| name.stem == RESULT && name.member == NONE);
        self.names[value] = numbered.unwrap_or_else(|| {
            self.listed.push(name);
            PackedName::listed(self.listed.len() - 1)
        });
    }

    fn listed(&self, value: ValueId) -> Option<Name> {
        Some(self.listed[self.names.get(value)?.index()?])
    }

    fn choose(&mut self, stem: Stem) -> Name {
        let free = !std::mem::replace(&mut self.stems[stem].taken, true);
        self.taken.extend(free.then_some(stem));
        Name { stem, number: if free { NONE } else { take(&mut self.next.clash) }, member: NONE }
    }

    /// Names the arguments of a block. The text shows them with the operation, so this comes before the block itself.
    pub(super) fn arguments(&mut self, body: &Body, block: &Block, style: ArgumentNames) {
        let arguments = &body.values[block.arguments];
        for (index, &value) in arguments.iter().enumerate() {
            let side = ["reduce_lhs", "reduce_rhs"][index % 2];
            let stem = match style {
                ArgumentNames::Plain => {
                    self.argument(value);
                    continue;
                }
                ArgumentNames::Loop if index == 0 => self.stem("loopIdx"),
                ArgumentNames::Loop => self.stem(&format!("iterArg{}", index - 1)),
                ArgumentNames::Pairs if arguments.len() <= 2 => self.stem(side),
                ArgumentNames::Pairs => self.stem(&format!("{side}{}", index / 2)),
            };
            self.stems[stem].for_arguments = true;
            let name = self.choose(stem);
            self.give(value, name);
        }
    }

    /// Names the results of an operation. A constant brings its own stem.
    #[inline]
    pub(super) fn results(&mut self, op: OpRef, constant: Option<Stem>) {
        for slot in op.spec.results() {
            let (row, values) = (&op.spec.fields[slot], op.values_at(slot));
            if row.list && values.is_empty() {
                continue;
            }
            let chosen = match row.kind {
                FieldKind::Result(_, Some(stem)) => Some(self.stem(stem)),
                _ if op.opcode == Opcode::Assume => Some(self.assumed(op)),
                _ => constant,
            };
            let stem = if op.spec.regions().is_empty() { RESULT } else { REGION_RESULT };
            let name = match chosen {
                Some(stem) => self.choose(stem),
                None => Name { stem, number: take(&mut self.next.result), member: NONE },
            };
            match *values {
                [] => _ = self.implied.insert(op.id, name.number),
                [value] => self.give(value, name),
                _ => values.iter().zip(0..).for_each(|(&value, member)| self.give(value, Name { member, ..name })),
            }
        }
    }

    /// The number of a result that the operation has in text, but not in the bytes of this version.
    pub(super) fn implied_result(&self, op: OpId) -> Option<u32> {
        self.implied.get(&op).copied()
    }

    /// `assume` is named after what its operand's operation would call that operand, if it is one that names any.
    fn assumed(&mut self, op: OpRef) -> Stem {
        let operand = op.values(Field::Value).first().and_then(|&value| self.listed(value));
        let is_chosen = |name: &Name| !matches!(name.stem, RESULT | ARGUMENT) && !self.stems[name.stem].for_arguments;
        let inner = match operand.filter(is_chosen) {
            None => return self.stem("assume"),
            Some(Name { stem, member: 0 | NONE, .. }) => stem,
            Some(_) => REGION_RESULT,
        };
        self.stems[inner].assumed.unwrap_or_else(|| {
            let StemEntry { prefixes, root, .. } = self.stems[inner];
            let entry = StemEntry {
                prefixes: prefixes + 1,
                root,
                text: "".into(),
                assumed: None,
                taken: false,
                for_arguments: false,
            };
            let stem = self.stems.push(entry);
            *self.stems[inner].assumed.insert(stem)
        })
    }

    /// Writes a name without the position in its group, and gives that position.
    #[inline(always)]
    pub(super) fn write_group(&self, out: &mut Text, value: ValueId) -> Option<u32> {
        let Some(text) = self.names.get(value).and_then(|name| name.text()) else {
            return self.write_listed(out, value);
        };
        out.put_first(8 - text.leading_zeros() as usize / 8, &text.to_le_bytes());
        None
    }

    fn write_listed(&self, out: &mut Text, value: ValueId) -> Option<u32> {
        let Some(name) = self.listed(value) else {
            unnamed(out, value);
            return None;
        };
        let stem = &self.stems[name.stem];
        out.put("%");
        (0..stem.prefixes).for_each(|_| _ = out.put("assume_"));
        out.put(&*self.stems[stem.root].text);
        if name.number != NONE {
            if name.stem > ARGUMENT {
                out.put("_");
            }
            out.number(name.number);
        }
        (name.member != NONE).then_some(name.member)
    }

    #[inline(always)]
    pub(super) fn write(&self, out: &mut Text, value: ValueId) {
        if let Some(member) = self.write_group(out, value) {
            out.put("#").number(member);
        }
    }
}
