//! The body of a function.

use std::ops::Range;

use super::bitstream::RawBlock;
use super::*;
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

index_type! {
    /// A synchronisation scope of the module.
    pub SyncScope
}

impl SyncScope {
    /// `syncscope("singlethread")`
    pub const SINGLE_THREAD: Self = Self(0);
    /// The default scope.
    pub const SYSTEM: Self = Self(1);
}

index_type! {
    /// The tag of an operand bundle, in the module's table.
    pub BundleTag
}

/// An alignment as bitcode stores it: its logarithm plus one, or 0 if none is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(pub u8);

impl Align {
    /// No alignment is given.
    pub const NONE: Self = Self(0);
    /// The largest that can be read: 4 GiB.
    pub const MAX: Self = Self(33);

    /// The alignment that a record stores as this number, unless that is too large.
    #[inline]
    pub fn from_stored(stored: u64) -> Option<Self> {
        (stored <= Self::MAX.0.into()).then_some(Self(stored as u8))
    }

    /// The alignment to a power of two.
    pub fn of_bytes(bytes: u64) -> Self {
        Self(bytes.checked_ilog2().map_or(0, |log| log as u8 + 1))
    }

    /// The alignment in bytes, if one is given.
    #[inline]
    pub fn bytes(self) -> Option<u64> {
        1u64.checked_shl(self.0.checked_sub(1)?.into())
    }
}

/// An instruction. [`Opcode`] says which operands and targets each kind has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// What it does.
    pub opcode: Opcode,
    /// Its flags.
    pub flags: Flags,
    /// The type of its result, or `void`.
    pub ty: TypeId,
    /// Its result, unless the type is `void`.
    pub result: Option<ValueId>,
    /// Its operands, in the body's store.
    pub operands: Span<ValueId>,
    /// Its successors, or the incoming blocks of a phi.
    pub targets: Span<BlockId>,
    /// What else its kind has.
    pub detail: Detail,
    /// Its `!dbg` location.
    pub location: Option<LocationId>,
    /// Its other attachments.
    pub attachments: Span<Attachment>,
    /// The debug records that stand before it.
    pub debug_records: Span<DebugRecord>,
    /// Where its record starts, in bytes.
    pub offset: u32,
}

impl Instruction {
    /// An instruction with no result and nothing set but its operands.
    #[inline]
    pub fn new(opcode: Opcode, operands: Span<ValueId>) -> Self {
        Self {
            opcode,
            flags: Flags::NONE,
            ty: TypeId::VOID,
            result: None,
            operands,
            targets: Span::EMPTY,
            detail: Detail::None,
            location: None,
            attachments: Span::EMPTY,
            debug_records: Span::EMPTY,
            offset: 0,
        }
    }
}

/// What an instruction has besides values, blocks and flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Nothing.
    None,
    /// For `icmp` and `fcmp`.
    Compare(Predicate),
    /// For `load`, `store`, `fence`, `cmpxchg` and `atomicrmw`.
    Access(Access),
    /// For `alloca` and `malloc`.
    Allocation(Allocation),
    /// For `getelementptr`: the type that it indexes.
    Source(TypeId),
    /// For `call`, `invoke` and `callbr`.
    Call(Call),
    /// For `extractvalue`, `insertvalue` and `getresult`.
    Indices(Span<u32>),
    /// For a `landingpad` before 3.7, which names the personality itself.
    Personality(ValueId),
}

/// How memory is accessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// The alignment.
    pub align: Align,
    /// The ordering.
    pub ordering: Ordering,
    /// For `cmpxchg`, the ordering if it fails.
    pub failure_ordering: Ordering,
    /// For `atomicrmw`, what it computes.
    pub operation: RmwOperation,
    /// With whom it synchronises.
    pub scope: SyncScope,
}

impl Default for Access {
    fn default() -> Self {
        let ordering = Ordering::NOT_ATOMIC;
        Self {
            align: Align::NONE,
            ordering,
            failure_ordering: ordering,
            operation: RmwOperation::XCHG,
            scope: SyncScope::SYSTEM,
        }
    }
}

/// What is allocated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allocation {
    /// The type of each element.
    pub ty: TypeId,
    /// The alignment.
    pub align: Align,
    /// The address space.
    pub space: AddressSpace,
}

/// How a function is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Call {
    /// The function type.
    pub ty: TypeId,
    /// The calling convention.
    pub convention: Convention,
    /// The attributes.
    pub attributes: Option<AttributeListId>,
    /// The operand bundles.
    pub bundles: Span<Bundle>,
}

/// An operand bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundle {
    /// What it means.
    pub tag: BundleTag,
    /// Its operands, in the body's store.
    pub operands: Span<ValueId>,
}

/// The source location of an instruction: a `DILocation` that is not stored as a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location {
    /// The line.
    pub line: u32,
    /// The column.
    pub column: u32,
    /// The scope.
    pub scope: Option<MetadataId>,
    /// The location of the call that it was inlined into.
    pub inlined_at: Option<MetadataId>,
    /// The group of instructions that make up one step for a debugger.
    pub atom_group: u64,
    /// The rank within that group.
    pub atom_rank: u8,
    /// Whether the compiler added the code.
    pub is_implicit: bool,
}

/// A `#dbg_` record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DebugRecord {
    /// Its `DILocation`.
    pub location: MetadataId,
    /// Its `DILocalVariable`, or its `DILabel`.
    pub subject: MetadataId,
    /// What it says.
    pub kind: DebugRecordKind,
    /// Where its record starts, in bytes.
    pub offset: u32,
}

impl DebugRecord {
    /// All the metadata that it names, in the order of its record.
    pub fn metadata(&self) -> impl Iterator<Item = MetadataId> + use<> {
        let (value, assignment) = match self.kind {
            DebugRecordKind::Value(value) | DebugRecordKind::Declare(value) | DebugRecordKind::DeclareValue(value) => {
                (Some(value), None)
            }
            DebugRecordKind::Assign { value, id, address } => {
                (Some(value), Some([id, address.expression, address.value]))
            }
            DebugRecordKind::Label => (None, None),
        };
        let value = value.into_iter().flat_map(|value| [value.expression, value.value]);
        [self.location, self.subject].into_iter().chain(value).chain(assignment.into_iter().flatten())
    }
}

/// What a debug record says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugRecordKind {
    /// `#dbg_value`
    Value(DebugOperand),
    /// `#dbg_declare`
    Declare(DebugOperand),
    /// `#dbg_declare_value`
    DeclareValue(DebugOperand),
    /// `#dbg_assign`
    Assign {
        /// What is assigned.
        value: DebugOperand,
        /// The `DIAssignID`.
        id: MetadataId,
        /// Where it is stored.
        address: DebugOperand,
    },
    /// `#dbg_label`
    Label,
}

/// A value and the expression that applies to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DebugOperand {
    /// A [`Metadata::Value`], an argument list or an empty tuple.
    pub value: MetadataId,
    /// The `DIExpression`.
    pub expression: MetadataId,
}

/// The order in which LLVM is to keep the uses of a value or a block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UseListOrder {
    /// The value or the block.
    pub value: ValueId,
    /// The position of each use, taken in the order that reading leaves them in.
    pub positions: Vec<u32>,
}

/// The body of a function. Reading another body into it reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// Its values, the arguments first, and its metadata.
    pub store: Store,
    /// Its instructions, in order.
    pub instructions: Table<InstructionId, Instruction>,
    /// For each block, the id after its last instruction. A terminator ends a block, so only blocks at the end of a
    /// body can lack one or be empty.
    pub block_ends: Table<BlockId, InstructionId>,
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
        self.instructions.values_mut().clear();
        self.block_ends.values_mut().clear();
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

    /// The positions of a block's instructions.
    #[inline]
    pub fn block_range(&self, block: BlockId) -> Range<usize> {
        let start = block.0.checked_sub(1).map_or(0, |previous| self.block_ends[BlockId(previous)].index());
        start..self.block_ends[block].index()
    }

    /// The instructions of a block.
    #[inline]
    pub fn block(&self, block: BlockId) -> &[Instruction] {
        &self.instructions.values()[self.block_range(block)]
    }

    /// The block that an instruction is in.
    pub fn block_of(&self, instruction: InstructionId) -> BlockId {
        BlockId::from_index(self.block_ends.values().partition_point(|&end| end <= instruction))
    }

    /// The targets of a block's terminator, with any repeats.
    #[inline]
    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        self.block(block)
            .last()
            .filter(|last| last.opcode.is_terminator())
            .map_or(&[], |last| &self.targets[last.targets])
    }

    /// The operands of an instruction.
    #[inline]
    pub fn operands(&self, instruction: &Instruction) -> &[ValueId] {
        &self.store.operands[instruction.operands]
    }

    /// The operand bundles of an instruction.
    #[inline]
    pub fn bundles_of(&self, instruction: &Instruction) -> &[Bundle] {
        if let Detail::Call(call) = instruction.detail { &self.bundles[call.bundles] } else { &[] }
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

    /// After instructions were inserted, moved or removed: finds the blocks again, and tells each result its
    /// instruction. No operand may still name the result of a removed instruction.
    pub fn renumber(&mut self) {
        self.block_ends.values_mut().clear();
        for (id, instruction) in self.instructions.iter() {
            if let Some(ValueHome::Local(index)) = instruction.result.map(ValueId::home) {
                self.store.values[index] = Value { ty: instruction.ty, kind: ValueKind::Instruction(id) };
            }
            if instruction.opcode.is_terminator() || id.index() + 1 == self.instructions.len() {
                self.block_ends.push(InstructionId(id.0 + 1));
            }
        }
    }
}
