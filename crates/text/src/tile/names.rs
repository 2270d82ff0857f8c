//! The names of values.
//!
//! A block names all its own values before any block inside it does, and blocks side by side reuse the same names.

use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;
use irkit_model::tile::{Block, Body, Field, OpId, OpRef, Opcode, ValueId};
use irkit_model::{Table, index_type};
use irkit_spec::tile::{ArgumentNames, FieldKind};

use super::output::Output;

index_type! {
    /// The text that a name starts with, such as `tview`.
    pub(super) Stem
}

const NONE: u32 = u32::MAX;
const EMPTY: Stem = Stem(0);
const ARG: Stem = Stem(1);
const ASSUME: Stem = Stem(2);

/// A stem, behind this many times `assume_`.
type Base = (u32, Stem);

#[derive(Clone, Copy)]
struct Name {
    base: Base,
    /// After the base, or `NONE`.
    number: u32,
    /// The position among results that share the name, or `NONE`.
    member: u32,
    /// Whether the base was asked for, so that the number only settles a clash.
    chosen: bool,
    /// Whether its operation is one that may choose names.
    from_chooser: bool,
}

impl Name {
    const UNSET: Self = Self { base: (0, EMPTY), number: NONE, member: NONE, chosen: false, from_chooser: false };
}

/// The next numbers for results, arguments and clashes, and how many bases are taken.
#[derive(Clone, Copy, Default)]
pub(super) struct Counters {
    result: u32,
    argument: u32,
    clash: u32,
    taken: usize,
}

pub(super) struct Names {
    stems: IndexSet<Box<str>, foldhash::fast::RandomState>,
    names: Table<ValueId, Name>,
    next: Counters,
    taken: HashSet<Base>,
    /// The members of `taken`, oldest first.
    history: Vec<Base>,
    implied: HashMap<OpId, u32>,
}

fn take(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

impl Names {
    pub(super) fn new() -> Self {
        let stems = ["", "arg", "assume"].into_iter().map(Into::into).collect();
        Self {
            stems,
            names: Table::default(),
            next: Counters::default(),
            taken: HashSet::default(),
            history: Vec::new(),
            implied: HashMap::default(),
        }
    }

    pub(super) fn stem(&mut self, text: &str) -> Stem {
        Stem(self.stems.get_index_of(text).unwrap_or_else(|| self.stems.insert_full(text.into()).0) as u32)
    }

    /// Starts a function, and names its parameters.
    pub(super) fn start(&mut self, body: &Body) {
        self.restore(Counters::default());
        self.implied = HashMap::default();
        self.names.values_mut().clear();
        self.names.values_mut().resize(body.types.len(), Name::UNSET);
        body.types.ids().take(body.parameters as usize).for_each(|parameter| self.argument(parameter));
    }

    pub(super) fn save(&self) -> Counters {
        Counters { taken: self.history.len(), ..self.next }
    }

    /// Frees the names that were given since `save`.
    pub(super) fn restore(&mut self, saved: Counters) {
        self.history.drain(saved.taken..).for_each(|base| _ = self.taken.remove(&base));
        self.next = saved;
    }

    fn argument(&mut self, value: ValueId) {
        self.names[value] = Name { base: (0, ARG), number: take(&mut self.next.argument), ..Name::UNSET };
    }

    fn choose(&mut self, base: Base) -> Name {
        let free = self.taken.insert(base);
        self.history.extend(free.then_some(base));
        Name { base, number: if free { NONE } else { take(&mut self.next.clash) }, chosen: true, ..Name::UNSET }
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
            self.names[value] = self.choose((0, stem));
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
            let base = match row.kind {
                FieldKind::Result(_, Some(stem)) => Some((0, self.stem(stem))),
                _ if op.opcode == Opcode::Assume => Some(self.assumed(op)),
                _ => constant.map(|stem| (0, stem)),
            };
            let mut name = match base {
                Some(base) => self.choose(base),
                None => Name { number: take(&mut self.next.result), ..Name::UNSET },
            };
            name.from_chooser = base.is_some() || !op.spec.regions().is_empty();
            if values.is_empty() {
                self.implied.insert(op.id, name.number);
            }
            for (&value, member) in values.iter().zip(0..) {
                self.names[value] = Name { member: if values.len() > 1 { member } else { NONE }, ..name };
            }
        }
    }

    /// The number of a result that the operation has in text, but not in the bytes of this version.
    pub(super) fn implied_result(&self, op: OpId) -> Option<u32> {
        self.implied.get(&op).copied()
    }

    /// `assume` is named after what its operand's operation would call that operand.
    fn assumed(&self, op: OpRef) -> Base {
        match op.values(Field::Value).first().and_then(|&value| self.names.get(value)) {
            Some(&Name { base: (prefixes, stem), chosen: true, from_chooser: true, member: 0 | NONE, .. }) => {
                (prefixes + 1, stem)
            }
            Some(Name { from_chooser: true, .. }) => (1, EMPTY),
            _ => (0, ASSUME),
        }
    }

    /// Writes a name without the position in its group.
    #[inline]
    pub(super) fn write_group(&self, out: &mut Output, value: ValueId) -> Option<u32> {
        let Some(name) = self.names.get(value).filter(|name| name.chosen || name.number != NONE) else {
            out.push(format!("<<value {}>>", value.undefined_number().unwrap_or(value.0)));
            return None;
        };
        out.push(b"%");
        (0..name.base.0).for_each(|_| out.push(b"assume_"));
        if name.base.1 != EMPTY {
            out.push(&*self.stems[name.base.1.0 as usize]);
        }
        if name.number != NONE {
            if name.chosen {
                out.push(b"_");
            }
            out.number(name.number);
        }
        (name.member != NONE).then_some(name.member)
    }

    #[inline]
    pub(super) fn write(&self, out: &mut Output, value: ValueId) {
        if let Some(member) = self.write_group(out, value) {
            out.push(b"#");
            out.number(member);
        }
    }
}
