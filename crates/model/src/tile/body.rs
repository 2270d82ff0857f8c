//! The operations of a function.

use std::ops::Range;

use irkit_spec::tile::{Field, FieldKind, OpSpec, Opcode, Slot};

use super::encoding::Spelling;
use super::{Attribute, ConstantId, StringId, TypeId};
use crate::{Pool, Span, Table, index_type};

index_type! {
    /// An operation of a function. An operation comes before those in its regions.
    pub OpId
}
index_type! {
    /// A parameter, block argument or result. The parameters of a function come first.
    pub ValueId
}
index_type! {
    /// A position in [`Body::attributes`].
    pub AttributeId
}
index_type! {
    /// A position in [`Body::lists`].
    pub ListId
}
index_type! {
    /// A position in [`Body::regions`].
    pub RegionId
}

impl ValueId {
    const UNDEFINED: u32 = 1 << 31;

    /// An operand whose number in the file names no value, if the number is small enough to be kept.
    pub fn undefined(number: u64) -> Option<Self> {
        (number < Self::UNDEFINED.into()).then_some(Self(number as u32 | Self::UNDEFINED))
    }

    /// The number in the file, if this operand names no value.
    pub fn undefined_number(self) -> Option<u32> {
        self.0.checked_sub(Self::UNDEFINED)
    }
}

/// The content of one field of an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arg {
    /// Nothing: a flag that is not set, an empty list or region, or a field at its default.
    Absent,
    /// A flag that is set.
    Set,
    /// A value of an enumeration.
    Enum(u32),
    /// A string or a symbol.
    String(StringId),
    /// The elements of a constant.
    Constant(ConstantId),
    /// Any other attribute.
    Attribute(AttributeId),
    /// One result or operand.
    Value(ValueId),
    /// A list of results or operands.
    Values(ListId),
    /// A region.
    Region(RegionId),
}

/// An operation. [`Body::op`] gives access to its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Op {
    /// What it does.
    pub opcode: Opcode,
    /// One for each field of its row.
    pub args: Span<Arg>,
    /// The first operation that is neither this one nor in its regions.
    pub end: OpId,
    /// Where it stood in the file.
    pub offset: u32,
}

/// A block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// Its arguments.
    pub arguments: Span<ValueId>,
    /// Its operations, with those in their regions.
    pub ops: Range<OpId>,
}

/// The operations and values of a function, in flat tables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    /// How many of the values are parameters.
    pub parameters: u32,
    /// The type of each value.
    pub types: Table<ValueId, TypeId>,
    /// The operations.
    pub ops: Table<OpId, Op>,
    /// The fields of the operations.
    pub args: Pool<Arg>,
    /// The attributes that fields refer to.
    pub attributes: Table<AttributeId, Attribute>,
    /// The lists that fields refer to.
    pub lists: Table<ListId, Span<ValueId>>,
    /// The items of the lists, and the arguments of blocks.
    pub values: Pool<ValueId>,
    /// The blocks of each region.
    pub regions: Table<RegionId, Vec<Block>>,
    /// The unusual spellings in the file, sorted.
    pub spellings: Vec<Spelling>,
}

impl Body {
    /// An operation with its fields.
    #[inline]
    pub fn op(&self, id: OpId) -> OpRef<'_> {
        let op = &self.ops[id];
        OpRef { body: self, id, opcode: op.opcode, spec: op.opcode.spec(), args: &self.args[op.args] }
    }

    /// Every operation, each before those in its regions.
    pub fn all_ops(&self) -> impl Iterator<Item = OpRef<'_>> {
        self.ops.ids().map(|id| self.op(id))
    }

    /// The function's own block. Its arguments, the parameters, are not listed in it.
    pub fn top(&self) -> Block {
        Block { arguments: Span::EMPTY, ops: OpId(0)..self.ops.next_id() }
    }

    /// The operations that stand in a block itself.
    #[inline]
    pub fn ops_of(&self, block: &Block) -> impl Iterator<Item = OpRef<'_>> + use<'_> {
        let Range { start: mut next, end } = block.ops;
        std::iter::from_fn(move || {
            let id = (next < end).then_some(next)?;
            next = self.ops[id].end;
            Some(self.op(id))
        })
    }

    /// The type of a value, unless it is undefined.
    #[inline]
    pub fn type_of(&self, value: ValueId) -> Option<TypeId> {
        self.types.get(value).copied()
    }

    /// Stores a list of values.
    pub fn list(&mut self, values: impl IntoIterator<Item = ValueId>) -> Arg {
        Arg::Values(self.lists.push(self.values.add(values)))
    }
}

/// An operation with its fields, which are found by name or by their slot in its row.
#[derive(Clone, Copy, Debug)]
pub struct OpRef<'a> {
    /// The body that it is in.
    pub body: &'a Body,
    /// Its id.
    pub id: OpId,
    /// What it does.
    pub opcode: Opcode,
    /// Its row.
    pub spec: &'static OpSpec,
    /// One for each field of its row.
    pub args: &'a [Arg],
}

impl<'a> OpRef<'a> {
    /// The content of a field. One that the operation does not have is absent.
    #[inline]
    pub fn arg(&self, field: Field) -> Arg {
        self.spec.slot(field).map_or(Arg::Absent, |slot| self.args[slot])
    }

    /// The results or operands in a slot.
    #[inline]
    pub fn values_at(&self, slot: Slot) -> &'a [ValueId] {
        match &self.args[slot] {
            Arg::Value(value) => std::slice::from_ref(value),
            Arg::Values(list) => &self.body.values[self.body.lists[*list]],
            _ => &[],
        }
    }

    /// The results or operands of a field.
    #[inline]
    pub fn values(&self, field: Field) -> &'a [ValueId] {
        self.spec.slot(field).map_or(&[], |slot| self.values_at(slot))
    }

    /// Every result.
    #[inline]
    pub fn results(self) -> impl Iterator<Item = ValueId> {
        self.spec.results().flat_map(move |slot| self.values_at(slot)).copied()
    }

    /// Every operand.
    #[inline]
    pub fn operands(self) -> impl Iterator<Item = ValueId> {
        self.spec.operands().flat_map(move |slot| self.values_at(slot)).copied()
    }

    /// The attribute in a slot.
    #[inline]
    pub fn attribute_at(&self, slot: Slot) -> Option<&'a Attribute> {
        if let Arg::Attribute(id) = self.args[slot] { Some(&self.body.attributes[id]) } else { None }
    }

    /// The attribute of a field.
    pub fn attribute(&self, field: Field) -> Option<&'a Attribute> {
        self.attribute_at(self.spec.slot(field)?)
    }

    /// The number of a field.
    pub fn number(&self, field: Field) -> Option<i64> {
        if let Attribute::Number(number) = self.attribute(field)? { Some(*number) } else { None }
    }

    /// The numbers of a field.
    pub fn numbers(&self, field: Field) -> Option<&'a [i64]> {
        if let Attribute::Numbers(numbers) = self.attribute(field)? { Some(numbers) } else { None }
    }

    /// The value of the enumeration in a slot, or else its default.
    #[inline]
    pub fn choice_at(&self, slot: Slot) -> Option<u32> {
        match (self.args[slot], self.spec.fields[slot].kind) {
            (Arg::Enum(value), _) => Some(value),
            (_, FieldKind::Enum(_, default)) => default,
            _ => None,
        }
    }

    /// The blocks of the region in a slot.
    #[inline]
    pub fn blocks_at(&self, slot: Slot) -> &'a [Block] {
        if let Arg::Region(id) = self.args[slot] { &self.body.regions[id] } else { &[] }
    }

    /// The blocks of every region.
    #[inline]
    pub fn blocks(self) -> impl Iterator<Item = &'a Block> {
        self.spec.regions().flat_map(move |slot| self.blocks_at(slot))
    }

    /// Whether a slot holds the kind of thing that its row calls for, or is absent and may be.
    #[inline]
    pub fn is_well_formed(&self, slot: Slot) -> bool {
        use FieldKind as Kind;
        let row = &self.spec.fields[slot];
        match (self.args[slot], row.kind) {
            (Arg::Value(_), Kind::Result(..) | Kind::Operand(_)) => !row.list,
            (Arg::Values(_), _) => row.list,
            (Arg::Absent, Kind::Enum(_, Some(_)) | Kind::Bools | Kind::Region(..)) => true,
            (Arg::Absent, _) => row.optional || row.list,
            (Arg::Set, Kind::Flag) | (Arg::Enum(_), Kind::Enum(..)) | (Arg::Region(_), Kind::Region(..)) => true,
            (Arg::String(_), Kind::String | Kind::Symbol) | (Arg::Constant(_), Kind::Constant) => true,
            (Arg::Attribute(id), kind) => matches!(
                (&self.body.attributes[id], kind),
                (Attribute::Number(_), Kind::I32 | Kind::I64)
                    | (Attribute::Numbers(_), Kind::I32s | Kind::Bools)
                    | (Attribute::Bool(_), Kind::Bool)
                    | (Attribute::Array(_), Kind::Array)
                    | (Attribute::Hints(_), Kind::Hints)
                    | (_, Kind::Predicate)
            ),
            _ => false,
        }
    }

    /// Whether a slot is absent, empty or at its default, so that text and older versions can do without it.
    #[inline]
    pub fn is_default(&self, slot: Slot) -> bool {
        match (self.args[slot], self.spec.fields[slot].kind) {
            (Arg::Absent, _) => true,
            (Arg::Enum(value), FieldKind::Enum(_, default)) => Some(value) == default,
            (Arg::Values(_), _) => self.values_at(slot).is_empty(),
            (Arg::Region(_), _) => self.blocks_at(slot).is_empty(),
            (Arg::Attribute(id), FieldKind::Bools) => {
                matches!(&self.body.attributes[id], Attribute::Numbers(flags) if flags.iter().all(|&flag| flag == 0))
            }
            _ => false,
        }
    }
}
