//! A body while it is edited.

use foldhash::HashMap;

use crate::llvm::*;
use crate::{EditError, EditErrorKind, Idx, Span, Table};

/// A body whose instructions keep their ids, and are ordered by links.
///
/// New instructions go to the end of the body's table, and erased ones stay in it. [`Self::close`] sorts them out.
#[derive(Debug, Default)]
pub struct Draft {
    pub body: Body,
    links: Table<InstructionId, Link>,
    chains: Table<BlockId, Chain>,
    /// The entries that phis have gained. They join the operands later, so that no phi is copied for each.
    incoming: HashMap<InstructionId, Vec<(ValueId, BlockId)>>,
    /// The instructions that have gained operands since this was last emptied.
    pub grown: Vec<InstructionId>,
    /// The first mistake of a builder that has not been reported.
    pub error: Option<EditError>,
    /// How many instructions the body had before.
    inherited: usize,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    block: BlockId,
    previous: Option<InstructionId>,
    next: Option<InstructionId>,
    /// Such an entry is no instruction. It only keeps the place of its debug records.
    is_vacant: bool,
}

/// The ends of a block's list.
#[derive(Clone, Copy, Debug, Default)]
struct Chain {
    first: Option<InstructionId>,
    last: Option<InstructionId>,
}

/// A place between two instructions.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub block: BlockId,
    /// There is none at the end of the block.
    pub next: Option<InstructionId>,
}

impl Draft {
    pub fn open(mut body: Body) -> Self {
        // LLVM would take these for the order of other uses.
        body.use_list_orders.clear();
        let mut draft = Self { inherited: body.instructions.len(), body, ..Self::default() };
        let closed = draft.body.blocks().next_back().map_or(0, |last| draft.body.block_range(last).end);
        let count = draft.body.blocks().len() + usize::from(closed < draft.inherited);
        draft.body.end_blocks(count.max(1) as u32);
        for block in draft.body.blocks() {
            draft.add_block();
            draft.body.block_range(block).for_each(|_| draft.link(Cursor { block, next: None }));
        }
        draft
    }

    pub fn block_count(&self) -> usize {
        self.chains.len()
    }

    pub fn add_block(&mut self) -> BlockId {
        self.chains.push(Chain::default())
    }

    /// An instruction that has not been erased.
    pub fn get(&self, id: InstructionId) -> Option<&Instruction> {
        self.links.get(id).filter(|link| !link.is_vacant).and(self.body.instructions.get(id))
    }

    pub fn get_mut(&mut self, id: InstructionId) -> Option<&mut Instruction> {
        self.links.get(id).filter(|link| !link.is_vacant).and(self.body.instructions.list.get_mut(id))
    }

    pub fn before(&self, id: InstructionId) -> Option<Cursor> {
        self.get(id).map(|_| Cursor { block: self.links[id].block, next: Some(id) })
    }

    pub fn after(&self, id: InstructionId) -> Option<Cursor> {
        self.get(id).map(|_| Cursor { block: self.links[id].block, next: self.links[id].next })
    }

    /// Whether it is a phi or a pad, before which nothing else may stand.
    pub fn comes_first(instruction: &Instruction) -> bool {
        matches!(instruction.opcode, Opcode::Phi | Opcode::LandingPad | Opcode::CatchPad | Opcode::CleanupPad)
    }

    /// The place after the phis and the pad of a block.
    pub fn start(&self, block: BlockId) -> Option<Cursor> {
        let mut entries = self.onward(self.chains.get(block)?.first);
        let next = entries.find(|&id| self.get(id).is_some_and(|it| !Self::comes_first(it)));
        Some(Cursor { block, next })
    }

    /// The place before the terminator of a block, or else at its end.
    pub fn end(&self, block: BlockId) -> Option<Cursor> {
        self.chains.get(block)?;
        let last = self.preceding(Cursor { block, next: None });
        Some(Cursor { block, next: last.filter(|&id| self.body.instructions[id].opcode.is_terminator()) })
    }

    /// The instruction before a place.
    pub fn preceding(&self, cursor: Cursor) -> Option<InstructionId> {
        let backward = |&id: &InstructionId| self.links[id].previous;
        std::iter::successors(self.entry_before(cursor), backward).find(|&id| !self.links[id].is_vacant)
    }

    fn entry_before(&self, cursor: Cursor) -> Option<InstructionId> {
        cursor.next.map_or_else(|| self.chains.get(cursor.block)?.last, |next| self.links[next].previous)
    }

    fn onward(&self, first: Option<InstructionId>) -> impl Iterator<Item = InstructionId> {
        std::iter::successors(first, |&id| self.links[id].next)
    }

    /// Links the next entry of the table in.
    fn link(&mut self, cursor: Cursor) {
        let (Cursor { block, next }, previous) = (cursor, self.entry_before(cursor));
        let id = Some(self.links.push(Link { block, previous, next, is_vacant: false }));
        *previous.map_or(&mut self.chains[block].first, |previous| &mut self.links[previous].next) = id;
        *next.map_or(&mut self.chains[block].last, |next| &mut self.links[next].previous) = id;
    }

    /// Inserts an instruction, and gives its result.
    pub fn insert(&mut self, cursor: Cursor, mut instruction: Instruction) -> Option<ValueId> {
        let kind = ValueKind::Instruction(self.links.next_id());
        instruction.result = (instruction.ty != TypeId::VOID).then(|| self.body.add_value(instruction.ty, kind));
        self.body.instructions.list.push(instruction);
        self.link(cursor);
        instruction.result
    }

    pub fn insert_record(&mut self, cursor: Cursor, record: DebugRecord) {
        let (id, debug_records) = (self.links.next_id(), self.body.debug_records.add([record]));
        self.insert(cursor, Instruction { debug_records, ..Instruction::new(Opcode::Unreachable, Span::EMPTY) });
        self.links[id].is_vacant = true;
    }

    pub fn erase(&mut self, id: InstructionId) {
        let Some(&instruction) = self.get(id) else { return };
        self.body.detach(&instruction);
        self.incoming.remove(&id);
        let Link { block, previous, next, .. } = self.links[id];
        self.links[id].is_vacant = true;
        if instruction.debug_records.is_empty() {
            *previous.map_or(&mut self.chains[block].first, |previous| &mut self.links[previous].next) = next;
            *next.map_or(&mut self.chains[block].last, |next| &mut self.links[next].previous) = previous;
        }
    }

    pub fn add_incoming(&mut self, phi: InstructionId, value: ValueId, from: BlockId) {
        self.incoming.entry(phi).or_default().push((value, from));
    }

    /// Gives each phi the entries that it has gained.
    pub fn settle_phis(&mut self) {
        let mut gained = Vec::from_iter(std::mem::take(&mut self.incoming));
        gained.sort_unstable_by_key(|&(phi, _)| phi);
        for (id, entries) in gained {
            let (store, targets) = (&mut self.body.store, &mut self.body.targets);
            let phi = &mut self.body.instructions.list[id];
            let (values, sources): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
            phi.operands = store.operands.add([store.operands.list(phi.operands), &values].concat());
            phi.targets = targets.add([targets.list(phi.targets), &sources].concat());
            self.grown.push(id);
        }
    }

    /// Moves an instruction and all after it in its block to a new block, and tells the phis of their successors.
    ///
    /// Gives the old block and the new one.
    pub fn split(&mut self, at: InstructionId) -> (BlockId, BlockId) {
        self.settle_phis();
        let Link { block: old, previous, .. } = self.links[at];
        let new = self.chains.push(Chain { first: Some(at), last: self.chains[old].last });
        *previous.map_or(&mut self.chains[old].first, |previous| &mut self.links[previous].next) = None;
        self.chains[old].last = previous;
        self.links[at].previous = None;
        for id in Vec::from_iter(self.onward(Some(at))) {
            self.links[id].block = new;
        }
        let terminator = self.end(new).and_then(|end| end.next).map(|id| self.body.instructions[id].targets);
        let mut successors = self.body.targets.list(terminator.unwrap_or_default()).to_vec();
        successors.sort_unstable();
        successors.dedup();
        for first in successors.into_iter().filter_map(|successor| self.chains.get(successor)?.first) {
            let instructions = self.onward(Some(first)).filter_map(|id| self.get(id));
            let phis = instructions.take_while(|instruction| instruction.opcode == Opcode::Phi);
            for sources in Vec::from_iter(phis.map(|phi| phi.targets)) {
                let stale = self.body.targets.list_mut(sources).iter_mut().filter(|source| **source == old);
                stale.for_each(|source| *source = new);
            }
        }
        (old, new)
    }

    /// Puts the instructions in order.
    pub fn close(mut self) -> Closed {
        self.settle_phis();
        let entries = self.body.take_instructions();
        let (mut ends, mut records) = (Table::default(), Vec::new());
        for chain in self.chains.values() {
            for id in std::iter::successors(chain.first, |&id| self.links[id].next) {
                let mut instruction = entries[id.index()];
                if self.links[id].is_vacant || !records.is_empty() {
                    records.extend_from_slice(self.body.debug_records.list(instruction.debug_records));
                }
                if self.links[id].is_vacant {
                    continue;
                }
                if !records.is_empty() {
                    instruction.debug_records = self.body.debug_records.add(records.drain(..));
                }
                self.body.push(instruction);
            }
            // A record after the terminator describes no place that the program reaches.
            records.clear();
            ends.push(self.body.instructions.next_id());
        }
        // Even a block without a terminator stays a block, so that it is refused and not joined to the next.
        self.body.instructions.block_ends = ends;
        Closed { added: entries.len() - self.inherited, body: self.body }
    }
}

/// A body whose editing is done.
pub struct Closed {
    body: Body,
    /// How many instructions it has gained.
    added: usize,
}

impl Closed {
    pub fn check(&self, module: &Module, function: GlobalId) -> Result<(), EditError> {
        let is_open = |&block: &BlockId| self.body.block(block).last().is_none_or(|last| !last.opcode.is_terminator());
        if let Some(BlockId(block)) = self.body.blocks().find(is_open) {
            let message = format!("block {block} of {} does not end in a terminator", module.describe(function));
            return Err(EditError::new(EditErrorKind::Misplaced, message));
        }
        module.check_body(function, &self.body).map_err(|flaw| EditError::new(EditErrorKind::Operands, flaw.message))
    }

    /// Gives the body to its function.
    pub fn install(self, module: &mut Module, function: GlobalId) {
        module.forget_summary();
        // The limits grow with the input, which the new instructions would have made larger.
        if module.input_size > 0 {
            module.input_size = module.input_size.saturating_add(8 * self.added);
        }
        let Some(global) = module.globals.get_mut(function) else { return };
        // A definition has its attachments in its body.
        if !std::mem::replace(&mut global.has_body, true) {
            global.attachments.clear();
        }
        global.body = Some(Box::new(self.body));
    }
}
