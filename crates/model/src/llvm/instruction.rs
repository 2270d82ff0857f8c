//! An instruction, and what it has besides its operands.

use irkit_spec::llvm::DetailKind;

use super::*;
use crate::{Span, index_type};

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

/// An instruction. Its [`view`] names the operands and targets that each kind has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    /// What it does.
    pub opcode: Opcode,
    /// Its flags.
    pub flags: Flags,
    /// The type of its result, or `void`.
    pub ty: TypeId,
    pub(super) result: Option<ValueId>,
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

    /// The result that its body has given it, unless its type is `void`.
    #[inline]
    pub fn result(&self) -> Option<ValueId> {
        self.result
    }
}

/// What an instruction has besides values, blocks and flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Detail {
    /// Its kind, which has to be that of the opcode.
    #[inline]
    pub fn kind(&self) -> DetailKind {
        match self {
            Self::None => DetailKind::None,
            Self::Compare(_) => DetailKind::Compare,
            Self::Access(_) => DetailKind::Access,
            Self::Allocation(_) => DetailKind::Allocation,
            Self::Source(_) => DetailKind::Source,
            Self::Call(_) => DetailKind::Call,
            Self::Indices(_) => DetailKind::Indices,
            Self::Personality(_) => DetailKind::Personality,
        }
    }
}

/// How memory is accessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Allocation {
    /// The type of each element.
    pub ty: TypeId,
    /// The alignment.
    pub align: Align,
    /// The address space.
    pub space: AddressSpace,
}

/// How a function is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DebugOperand {
    /// A [`Metadata::Value`], an argument list or an empty tuple.
    pub value: MetadataId,
    /// The `DIExpression`.
    pub expression: MetadataId,
}
