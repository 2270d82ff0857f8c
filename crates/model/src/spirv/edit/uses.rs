//! Where each id is used, as lists that take and drop a use in one step.

use std::ops::Range;

use crate::spirv::{Id, IdMap, Instruction, InstructionId, Lookup, Op, Operand};
use crate::{Idx, Table, index_type};

index_type! {
    /// A position in [`Uses::entries`].
    UseId
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The instruction needs the id.
    Operand,
    /// The grammar does not explain the word, which may or may not be an id.
    Unexplained,
    /// The instruction names or decorates the id, and goes when that goes.
    Target,
}

#[derive(Clone, Copy, Debug)]
pub struct Use {
    pub id: Id,
    pub user: InstructionId,
    /// The index into the words of the user.
    pub word: u16,
    pub role: Role,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    item: Use,
    previous: Option<UseId>,
    next: Option<UseId>,
}

#[derive(Clone, Debug)]
pub struct Uses {
    entries: Table<UseId, Entry>,
    /// The entries of each instruction.
    spans: Vec<Range<u32>>,
    /// The entries that were removed last. An instruction that is rewritten takes its own again.
    vacant: Range<u32>,
    operands: IdMap<Option<UseId>>,
    /// Targets have lists of their own, so that decorating an id does not walk its users.
    targets: IdMap<Option<UseId>>,
    found: Vec<Use>,
}

impl Default for Uses {
    fn default() -> Self {
        let (entries, spans, vacant, found) = Default::default();
        Self { entries, spans, vacant, operands: IdMap::growing(), targets: IdMap::growing(), found }
    }
}

impl Uses {
    pub fn operands(&self, id: Id) -> impl Iterator<Item = Use> {
        self.list(self.operands[id])
    }

    pub fn targets(&self, id: Id) -> impl Iterator<Item = Use> {
        self.list(self.targets[id])
    }

    pub fn add(&mut self, user: InstructionId, instruction: Instruction, lookup: &impl Lookup) {
        let mut found = std::mem::take(&mut self.found);
        find(user, instruction, lookup, &mut found);
        let vacant = std::mem::take(&mut self.vacant);
        let start = if found.len() <= vacant.len() { vacant.start } else { self.entries.len() as u32 };
        let span = start..start + found.len() as u32;
        for (item, id) in found.drain(..).zip(span.clone().map(UseId)) {
            let next = self.first_mut(item).replace(id);
            match self.entries.get_mut(id) {
                Some(entry) => *entry = Entry { item, previous: None, next },
                None => _ = self.entries.push(Entry { item, previous: None, next }),
            }
            if let Some(next) = next {
                self.entries[next].previous = Some(id);
            }
        }
        self.found = found;
        self.spans.resize(self.spans.len().max(user.index() + 1), 0..0);
        self.spans[user.index()] = span;
    }

    pub fn remove(&mut self, user: InstructionId) {
        self.vacant = self.spans.get_mut(user.index()).map(std::mem::take).unwrap_or_default();
        for id in self.vacant.clone() {
            let Entry { item, previous, next } = self.entries[UseId(id)];
            match previous {
                Some(previous) => self.entries[previous].next = next,
                None => *self.first_mut(item) = next,
            }
            if let Some(next) = next {
                self.entries[next].previous = previous;
            }
        }
    }

    fn first_mut(&mut self, item: Use) -> &mut Option<UseId> {
        if item.role == Role::Target { self.targets.entry(item.id) } else { self.operands.entry(item.id) }
    }

    fn list(&self, first: Option<UseId>) -> impl Iterator<Item = Use> {
        std::iter::successors(first, |&id| self.entries[id].next).map(|id| self.entries[id].item)
    }
}

/// Appends the uses that an instruction makes.
pub fn find(user: InstructionId, instruction: Instruction, lookup: &impl Lookup, found: &mut Vec<Use>) {
    let is_group = matches!(instruction.op, Op::GroupDecorate | Op::GroupMemberDecorate);
    let decoded = instruction.visit_operands(lookup, |word, operand| {
        if let Operand::ResultType(id) | Operand::Id(id) = operand {
            let is_target = if word == 0 { instruction.target().is_some() } else { is_group };
            found.push(Use { id, user, word: word as u16, role: if is_target { Role::Target } else { Role::Operand } });
        }
    });
    let unexplained = instruction.words.iter().zip(0..).skip(decoded.err().map_or(usize::MAX, |error| error.word));
    found.extend(unexplained.map(|(&id, word)| Use { id: Id(id), user, word, role: Role::Unexplained }));
}
