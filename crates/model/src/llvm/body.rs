//! The body of a function.

use std::ops::{Deref, Range};

use super::bitstream::RawBlock;
use super::*;
use crate::graph::{self, Graph};
use crate::{Idx, Pool, Span, Table, index_type};

index_type! {
    /// An instruction of a [`Body`]. Ids follow the order of the instructions.
    pub InstructionId
}

index_type! {
    /// A basic block of a [`Body`]. The entry is block 0.
    pub BlockId
}

index_type! {
    /// A source location of a [`Body`].
    pub LocationId
}

/// The order in which LLVM is to keep the uses of a value or a block.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UseListOrder {
    /// The value or the block.
    pub value: ValueId,
    /// The position of each use, taken in the order that reading leaves them in.
    pub positions: Vec<u32>,
}

/// The instructions of a [`Body`], in order. The body changes them, since it numbers their results and finds the blocks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Instructions {
    pub(super) list: Table<InstructionId, Instruction>,
    /// For each block, the id after its last instruction.
    pub(super) block_ends: Table<BlockId, InstructionId>,
}

impl Deref for Instructions {
    type Target = Table<InstructionId, Instruction>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.list
    }
}

/// The body of a function. Reading another body into it reuses its memory.
#[derive(Clone, Debug, Default, Hash)]
pub struct Body {
    /// Its values, the arguments first, and its metadata.
    pub store: Store,
    /// Its instructions, in order.
    pub instructions: Instructions,
    /// The targets of instructions.
    pub targets: Pool<BlockId>,
    /// The indices of instructions.
    pub indices: Pool<u32>,
    /// The bundles of calls.
    pub bundles: Pool<Bundle>,
    /// The locations of instructions.
    pub locations: Table<LocationId, Location>,
    /// The attachments of instructions, and of the function.
    pub attachments: Pool<Attachment>,
    /// The attachments of the function, which a definition stores in its body.
    pub function_attachments: Span<Attachment>,
    /// The debug records of instructions.
    pub debug_records: Pool<DebugRecord>,
    /// The names, in the body's store, of arguments, results and blocks.
    pub names: Vec<(ValueId, Str)>,
    /// The functions that take the address of one of its blocks.
    pub block_address_users: Vec<ValueId>,
    /// The orders of use lists.
    pub use_list_orders: Vec<UseListOrder>,
    /// Blocks of unknown meaning.
    pub kept: Vec<RawBlock>,
    /// Like [`Module::unknown_record`].
    pub unknown_record: Option<UnknownRecord>,
    /// The module's era, or a later one if the body has records that only a later release wrote.
    pub era: Era,
}

impl Body {
    /// Removes everything and keeps the memory.
    pub fn clear(&mut self) {
        self.store.clear();
        self.instructions.list.values_mut().clear();
        self.instructions.block_ends.values_mut().clear();
        self.targets.values_mut().clear();
        self.indices.values_mut().clear();
        self.bundles.values_mut().clear();
        self.locations.values_mut().clear();
        self.attachments.values_mut().clear();
        self.function_attachments = Span::EMPTY;
        self.debug_records.values_mut().clear();
        self.names.clear();
        self.block_address_users.clear();
        self.use_list_orders.clear();
        self.kept.clear();
        self.unknown_record = None;
    }

    /// Its blocks, in order.
    #[inline]
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> + ExactSizeIterator + use<> {
        self.instructions.block_ends.ids()
    }

    /// The positions of a block's instructions.
    #[inline]
    pub fn block_range(&self, block: BlockId) -> Range<usize> {
        let ends = self.instructions.block_ends.values();
        let Some(end) = ends.get(block.index()) else { return 0..0 };
        let start = block.index().checked_sub(1).map_or(0, |previous| ends[previous].index());
        start..end.index()
    }

    /// The instructions of a block.
    #[inline]
    pub fn block(&self, block: BlockId) -> &[Instruction] {
        self.instructions.values().get(self.block_range(block)).unwrap_or_default()
    }

    /// The block that an instruction is in.
    pub fn block_of(&self, instruction: InstructionId) -> BlockId {
        BlockId::from_index(self.instructions.block_ends.values().partition_point(|&end| end <= instruction))
    }

    /// The targets of a block's terminator, with any repeats.
    #[inline]
    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        self.block(block)
            .last()
            .filter(|last| last.opcode.is_terminator())
            .map_or(&[], |last| self.targets.list(last.targets))
    }

    /// Makes `graph` that of the control flow, in which each node has the number of its block.
    #[inline]
    pub fn fill_flow(&self, graph: &mut Graph) {
        let count = self.blocks().len();
        graph.clear();
        for block in self.blocks() {
            let targets = self.successors(block).iter().filter(|target| target.index() < count);
            graph.push(targets.map(|target| graph::Node(target.0)));
        }
    }

    /// The operands of an instruction.
    #[inline]
    pub fn operands(&self, instruction: &Instruction) -> &[ValueId] {
        self.store.operands.list(instruction.operands)
    }

    /// The operand bundles of an instruction.
    #[inline]
    pub fn bundles_of(&self, instruction: &Instruction) -> &[Bundle] {
        if let Detail::Call(call) = instruction.detail { self.bundles.list(call.bundles) } else { &[] }
    }

    /// Adds a value to the body's store.
    #[inline]
    pub fn add_value(&mut self, ty: TypeId, kind: ValueKind) -> ValueId {
        self.store.values.push(Value { ty, kind });
        ValueId::local(self.store.values.len() - 1)
    }

    /// Adds metadata to the body's store.
    #[inline]
    pub fn add_metadata(&mut self, metadata: Metadata) -> MetadataId {
        self.store.metadata.push(metadata);
        MetadataId::local(self.store.metadata.len() - 1)
    }

    /// The instructions, to be changed in place. That changes neither their results nor the blocks.
    #[inline]
    pub fn instructions_mut(&mut self) -> &mut [Instruction] {
        self.instructions.list.values_mut()
    }

    /// Appends an instruction, and gives its result. A terminator ends the block.
    ///
    /// One that was [taken out](Self::take_instructions) gets its old result back, so that its uses stay its own.
    #[inline(always)]
    pub fn push(&mut self, instruction: Instruction) -> Option<ValueId> {
        if instruction.ty == TypeId::VOID {
            self.append(Instruction { result: None, ..instruction });
            return None;
        }
        let is_detached = |&result: &ValueId| self.local(result).is_some_and(|it| it.kind == ValueKind::Detached);
        if let Some(result) = instruction.result.filter(is_detached) {
            self.push_as(instruction, result);
            return Some(result);
        }
        let result = Some(self.add_value(instruction.ty, ValueKind::Instruction(self.instructions.next_id())));
        self.append(Instruction { result, ..instruction });
        result
    }

    /// Appends an instruction that gives a value which the body has already, and so serves all its uses.
    #[inline]
    pub fn push_as(&mut self, instruction: Instruction, result: ValueId) {
        let defined = Value { ty: instruction.ty, kind: ValueKind::Instruction(self.instructions.next_id()) };
        self.set_local(result, defined);
        self.append(Instruction { result: Some(result), ..instruction });
    }

    #[inline(always)]
    fn append(&mut self, instruction: Instruction) {
        let Instructions { list, block_ends } = &mut self.instructions;
        list.push(instruction);
        if instruction.opcode.is_terminator() {
            block_ends.push(list.next_id());
        }
    }

    /// Ends blocks without a terminator until there are `count`. The first has the instructions after the last block.
    pub fn end_blocks(&mut self, count: u32) {
        let Instructions { list, block_ends } = &mut self.instructions;
        let count = block_ends.len().max(count as usize);
        block_ends.values_mut().resize(count, list.next_id());
    }

    /// Takes the last instruction out. Its result is [detached](ValueKind::Detached).
    pub fn pop(&mut self) -> Option<Instruction> {
        let Instructions { list, block_ends } = &mut self.instructions;
        let instruction = list.values_mut().pop()?;
        while block_ends.values_mut().pop_if(|end| end.index() > list.len()).is_some() {}
        self.detach(&instruction);
        Some(instruction)
    }

    /// Takes all instructions out, to be pushed again. Until then their results are [detached](ValueKind::Detached).
    pub fn take_instructions(&mut self) -> Vec<Instruction> {
        let room = Vec::with_capacity(self.instructions.len());
        let taken = std::mem::replace(self.instructions.list.values_mut(), room);
        self.instructions.block_ends.values_mut().clear();
        taken.iter().for_each(|instruction| self.detach(instruction));
        taken
    }

    /// Removes the instructions that are not to be kept, and detaches their results.
    pub fn retain(&mut self, mut is_kept: impl FnMut(&Self, &Instruction) -> bool) {
        let count = self.blocks().len() as u32;
        for instruction in self.take_instructions() {
            if is_kept(self, &instruction) {
                self.push(instruction);
            }
        }
        self.end_blocks(count);
    }

    #[inline]
    pub(super) fn detach(&mut self, instruction: &Instruction) {
        if let Some(result) = instruction.result {
            self.set_local(result, Value { ty: instruction.ty, kind: ValueKind::Detached });
        }
    }

    #[inline]
    pub(super) fn local(&self, id: ValueId) -> Option<&Value> {
        if let ValueHome::Local(index) = id.home() { self.store.values.get(index) } else { None }
    }

    #[inline]
    fn set_local(&mut self, id: ValueId, value: Value) {
        if let ValueHome::Local(index) = id.home()
            && let Some(entry) = self.store.values.get_mut(index)
        {
            *entry = value;
        }
    }
}
