//! Values and constants, and the store that holds them.

use std::fmt;

use super::{BlockId, Flags, GlobalId, InstructionId, Metadata, MetadataId, Opcode, Predicate, Str, Type, TypeId};
use crate::{Pool, Span, Table, index_type};

/// An operand: a value of the module or of the body, or a block or metadata that is passed to a call.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ValueId(u32);

/// What a [`ValueId`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueHome {
    /// This entry of the `values` of the module's store.
    Module(usize),
    /// This entry of the `values` of the body's store.
    Local(usize),
    /// A block, as a value of type `label`.
    Block(BlockId),
    /// Metadata, as a value of type `metadata`.
    Metadata(MetadataId),
}

impl ValueId {
    /// The bound on an index.
    pub const LIMIT: usize = 1 << 30;
    /// What a builder gives for a value that it could not make.
    pub(super) const MISSING: Self = Self(Self::LIMIT as u32 - 1);

    /// An entry of the module's store.
    #[inline]
    pub fn module(index: usize) -> Self {
        Self(index as u32)
    }

    /// An entry of the body's store.
    #[inline]
    pub fn local(index: usize) -> Self {
        Self(1 << 30 | index as u32)
    }

    /// Its position among the values of its store, unless it is a block or metadata.
    #[inline]
    pub fn index(self) -> Option<usize> {
        match self.home() {
            ValueHome::Module(index) | ValueHome::Local(index) => Some(index),
            ValueHome::Block(_) | ValueHome::Metadata(_) => None,
        }
    }

    /// Its entry in one of two lists, which go with the values of the module and with those of the body.
    ///
    /// A block or metadata has none. Which list it is cannot be predicted, and so no branch depends on that.
    #[inline(always)]
    pub fn entry<'a, T>(self, module: &'a [T], local: &'a [T]) -> Option<&'a T> {
        const LOCAL: u32 = 1 << 30;
        std::hint::select_unpredictable(self.0 & LOCAL != 0, local, module).get((self.0 & !LOCAL) as usize)
    }

    /// What it stands for.
    #[inline]
    pub fn home(self) -> ValueHome {
        let index = self.0 & (Self::LIMIT as u32 - 1);
        match self.0 >> 30 {
            0 => ValueHome::Module(index as usize),
            1 => ValueHome::Local(index as usize),
            2 => ValueHome::Block(BlockId(index)),
            _ => ValueHome::Metadata(MetadataId::from_bits(index)),
        }
    }
}

impl From<BlockId> for ValueId {
    fn from(block: BlockId) -> Self {
        Self(2 << 30 | block.0)
    }
}

impl From<MetadataId> for ValueId {
    fn from(metadata: MetadataId) -> Self {
        Self(3 << 30 | metadata.bits())
    }
}

impl fmt::Debug for ValueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.home().fmt(f)
    }
}

/// A value and its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    /// Its type. That of a global is a pointer.
    pub ty: TypeId,
    /// What it is.
    pub kind: ValueKind,
}

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueKind {
    /// The address of a global.
    Global(GlobalId),
    /// An argument, counted from 0.
    Argument(u32),
    /// The result of an instruction.
    Instruction(InstructionId),
    /// A constant, or inline assembly.
    Constant(Constant),
    /// A block. No store holds this.
    Block(BlockId),
    /// Metadata. No store holds this.
    Metadata(MetadataId),
    /// A result without its instruction, an address without its global, or nothing at all. No module may use one.
    Detached,
}

index_type! {
    /// A constant expression in a [`Store`].
    pub ExpressionId
}

index_type! {
    /// Inline assembly in a [`Store`].
    pub InlineAsmId
}

/// A constant. Its lists are in the same store as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// Zero, `null`, `zeroinitializer` or `none`.
    Null,
    /// `undef`
    Undef,
    /// `poison`
    Poison,
    /// An integer or a byte, extended by its sign. With a vector type, every element has it.
    Integer(i64),
    /// A wider integer, lowest word first. Words that are left out are zero.
    WideInteger(Span<u64>),
    /// The bits of a float, in the format of its type. With a vector type, every element has them.
    Float(u64),
    /// The two words of a wider float, as stored.
    WideFloat(Span<u64>),
    /// The members of a structure, an array or a vector.
    Aggregate(Span<ValueId>),
    /// An array of `i8` or `b8`, with any final zero.
    Bytes(Str),
    /// The bits of each element of an array or a vector of numbers.
    Data(Span<u64>),
    /// An expression.
    Expression(ExpressionId),
    /// The address of a block.
    BlockAddress {
        /// The function.
        function: ValueId,
        /// The block in its body. The reader cannot check that it exists.
        block: BlockId,
    },
    /// `dso_local_equivalent` of a global.
    DsoLocalEquivalent(ValueId),
    /// `no_cfi` of a global.
    NoCfi(ValueId),
    /// The pointer, key, discriminator, address discriminator and, since LLVM 22, deactivation symbol of `ptrauth`.
    PtrAuth(Span<ValueId>),
    /// Inline assembly.
    InlineAsm(InlineAsmId),
}

impl Constant {
    /// The global that it holds in itself, and not in a list.
    pub(super) fn global_mut(&mut self) -> Option<&mut ValueId> {
        match self {
            Self::BlockAddress { function: global, .. } | Self::DsoLocalEquivalent(global) | Self::NoCfi(global) => {
                Some(global)
            }
            _ => None,
        }
    }

    /// The same constant, without the bits for which a type has no room.
    #[inline]
    #[must_use]
    pub fn fitted(self, scalar: &Type) -> Self {
        match (self, scalar) {
            // A number that fits without a sign may stand for the negative one with the same bits.
            (Self::Integer(value), &(Type::Integer(bits @ 1..64) | Type::Byte(bits @ 1..64))) if value >> bits != 0 => {
                Self::Integer(value << (64 - bits) >> (64 - bits))
            }
            (Self::Float(bits), &Type::Float(kind)) if kind.bits() < 64 => Self::Float(kind.bits_of([bits, 0]) as u64),
            _ => self,
        }
    }
}

/// A constant expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression {
    /// What it computes.
    pub opcode: Opcode,
    /// Its flags.
    pub flags: Flags,
    /// The operands, in the order that an instruction with this opcode has.
    pub operands: Span<ValueId>,
    /// For `getelementptr`, the type that it indexes.
    pub source: TypeId,
    /// For a comparison, what it tests.
    pub predicate: Predicate,
    /// For `getelementptr`, what may be reached from it.
    pub in_range: Option<InRange>,
}

/// What may be reached from a constant `getelementptr`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum InRange {
    /// These offsets.
    Offsets(Box<IntegerRange>),
    /// Before LLVM 19: the element that the index at this position selects. Later releases ignore it.
    Index(u32),
}

impl Expression {
    /// An expression that has only operands.
    pub fn new(opcode: Opcode, operands: Span<ValueId>) -> Self {
        Self {
            opcode,
            flags: Flags::NONE,
            operands,
            source: TypeId::VOID,
            predicate: Predicate::default(),
            in_range: None,
        }
    }
}

/// Inline assembly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct InlineAsm {
    /// Its function type.
    pub ty: TypeId,
    /// The assembly.
    pub text: Str,
    /// The constraints.
    pub constraints: Str,
    /// `sideeffect`
    pub has_side_effects: bool,
    /// `alignstack`
    pub aligns_stack: bool,
    /// `inteldialect`
    pub is_intel: bool,
    /// `unwind`
    pub can_unwind: bool,
}

/// The integers from `lower` up to but without `upper`, perhaps wrapping around.
///
/// Bounds of up to 64 bits are one word, extended by its sign. Wider ones are like [`Constant::WideInteger`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IntegerRange {
    /// The width of the integers.
    pub bits: u32,
    /// The first one.
    pub lower: Box<[u64]>,
    /// The one after the last.
    pub upper: Box<[u64]>,
}

/// The values and the metadata of a module or of one body, with their lists.
#[derive(Clone, Debug, Default, Hash)]
pub struct Store {
    /// Globals and constants in a module; arguments, constants and results in a body.
    pub values: Vec<Value>,
    /// Constant expressions.
    pub expressions: Table<ExpressionId, Expression>,
    /// Inline assembly.
    pub inline_asm: Table<InlineAsmId, InlineAsm>,
    /// Strings, values and nodes.
    pub metadata: Vec<Metadata>,
    /// The operands of constants and instructions.
    pub operands: Pool<ValueId>,
    /// The references of nodes.
    pub references: Pool<Option<MetadataId>>,
    /// The numbers of constants and nodes.
    pub numbers: Pool<u64>,
    /// Names and strings.
    pub bytes: Pool<u8>,
}

impl Store {
    /// Removes everything and keeps the memory.
    pub fn clear(&mut self) {
        self.values.clear();
        self.expressions.values_mut().clear();
        self.inline_asm.values_mut().clear();
        self.metadata.clear();
        self.operands.values_mut().clear();
        self.references.values_mut().clear();
        self.numbers.values_mut().clear();
        self.bytes.values_mut().clear();
    }

    /// Stores a name or a string.
    #[inline]
    pub fn add_str(&mut self, text: impl AsRef<[u8]>) -> Str {
        let start = self.bytes.len();
        self.bytes.values_mut().extend_from_slice(text.as_ref());
        self.bytes.since(start)
    }

    /// The values that a constant of this store is made of.
    #[inline]
    pub fn operands_of<'a>(&'a self, constant: &'a Constant) -> &'a [ValueId] {
        match constant {
            Constant::BlockAddress { function: value, .. }
            | Constant::DsoLocalEquivalent(value)
            | Constant::NoCfi(value) => std::slice::from_ref(value),
            _ => self.operands.list(self.listed_parts(constant)),
        }
    }

    /// Those of them that are in the pool of operands.
    #[inline]
    pub(super) fn listed_parts(&self, constant: &Constant) -> Span<ValueId> {
        match *constant {
            Constant::Aggregate(operands) | Constant::PtrAuth(operands) => operands,
            Constant::Expression(id) => self.expressions.get(id).map_or(Span::EMPTY, |it| it.operands),
            _ => Span::EMPTY,
        }
    }
}
