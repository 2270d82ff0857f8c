//! The operations of a function.

use std::num::NonZeroU32;
use std::ops::Range;

use irkit_spec::tile::{FieldKind, FieldSpec, Opcode, Slot};

use super::encoding::Spelling;
use super::{Attribute, ConstantId, FunctionId, OpRef, StringId, TypeId};
use crate::{EditError, EditErrorKind, Place, Pool, Span, Table, index_type};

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
    /// What a view gives for a value that its operation lacks.
    pub const MISSING: Self = Self(u32::MAX);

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

/// An operation. [`Body::op`] gives access to its fields, and [`Body::set`] changes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Op {
    /// What it does.
    pub opcode: Opcode,
    /// One bit for each field of its row that is not absent.
    pub present: u16,
    /// Where its fields start in [`Body::fields`].
    pub fields: u32,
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
///
/// An [`Editor`](super::Editor) keeps them consistent. If they were changed by hand, [`Self::check`] says whether they
/// still are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Body {
    /// How many of the values are parameters.
    pub parameters: u32,
    /// The type of each value.
    pub types: Table<ValueId, TypeId>,
    /// The operations.
    pub ops: Table<OpId, Op>,
    /// One word for each field of each operation: a value, or else the number of the [`Arg`] that its row calls for.
    pub fields: Vec<ValueId>,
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
    /// The first change that was refused by a call that cannot say so. The body is then refused as a whole.
    pub(super) refusal: Option<Box<EditError>>,
}

impl Body {
    /// Appends an operation whose fields are all absent.
    pub fn push(&mut self, opcode: Opcode) -> OpId {
        let id = self.ops.push(Op { opcode, present: 0, fields: 0, offset: 0 });
        self.replace(id, opcode);
        id
    }

    /// Puts an operation whose fields are all absent in the place of another.
    pub fn replace(&mut self, id: OpId, opcode: Opcode) {
        let Some(op) = self.ops.get_mut(id) else { return self.refuse(no_such_op(id)) };
        *op = Op { opcode, present: 0, fields: self.fields.len() as u32, ..*op };
        self.fields.resize(self.fields.len() + opcode.spec().fields.len(), ValueId(0));
    }

    /// Whether a field with this row can hold `arg`.
    pub fn accepts(&self, row: &FieldSpec, arg: Arg) -> bool {
        use FieldKind as Kind;
        match (arg, row.kind) {
            (Arg::Value(_), Kind::Result(..) | Kind::Operand(_)) => !row.list,
            (Arg::Values(_), _) => row.list,
            (Arg::Absent, _) | (Arg::Set, Kind::Flag) | (Arg::Enum(_), Kind::Enum(..)) => true,
            (Arg::String(_), Kind::String | Kind::Symbol) | (Arg::Constant(_), Kind::Constant) => true,
            (Arg::Region(_), Kind::Region(..)) => true,
            (Arg::Attribute(id), kind) => self.attributes.get(id).is_some_and(|attribute| attribute.suits(kind)),
            _ => false,
        }
    }

    /// Changes a field. If it does not [accept](Self::accepts) `arg`, verifying, printing and writing the body fail.
    #[inline]
    pub fn set(&mut self, id: OpId, slot: Slot, arg: Arg) {
        if let Err(error) = self.try_set(id, slot, arg) {
            self.refuse(error);
        }
    }

    /// Changes a field, if it [accepts](Self::accepts) `arg`.
    #[inline]
    pub fn try_set(&mut self, id: OpId, slot: Slot, arg: Arg) -> Result<(), EditError> {
        let op = self.get(id).ok_or_else(|| no_such_op(id))?;
        if !op.spec.fields.get(slot).is_some_and(|row| self.accepts(row, arg)) {
            return Err(misfit(op.opcode, slot, arg));
        }
        let op = &mut self.ops[id];
        self.fields[op.fields as usize + slot] = ValueId(match arg {
            Arg::Absent | Arg::Set => 0,
            Arg::Enum(word) | Arg::String(StringId(word)) | Arg::Constant(ConstantId(word)) => word,
            Arg::Attribute(AttributeId(word)) | Arg::Region(RegionId(word)) => word,
            Arg::Value(ValueId(word)) | Arg::Values(ListId(word)) => word,
        });
        op.present = op.present & !(1 << slot) | u16::from(arg != Arg::Absent) << slot;
        Ok(())
    }

    #[cold]
    pub(super) fn refuse(&mut self, error: EditError) {
        self.refusal.get_or_insert(Box::new(error));
    }

    /// Empties the body, and keeps its memory for another.
    pub fn clear(&mut self) {
        let Self { parameters, types, ops, fields, attributes, lists, values, regions, spellings, refusal } = self;
        *refusal = None;
        *parameters = 0;
        types.values_mut().clear();
        ops.values_mut().clear();
        fields.clear();
        attributes.values_mut().clear();
        lists.values_mut().clear();
        values.values_mut().clear();
        regions.values_mut().clear();
        spellings.clear();
    }

    /// The place of an operation, if this is the body of `function`.
    pub fn place(&self, function: FunctionId, op: OpId) -> Place {
        let offset = self.ops.get(op).map_or(0, |op| op.offset.into());
        Place { offset, function: Some(function.0), instruction: NonZeroU32::new(op.0.wrapping_add(1)) }
    }

    /// Every operation, each before those in its regions.
    pub fn all_ops(&self) -> impl Iterator<Item = OpRef<'_>> {
        self.ops.ids().filter_map(|id| self.get(id))
    }

    /// The function's own block. Its arguments, the parameters, are not listed in it.
    pub fn top(&self) -> Block {
        Block { arguments: Span::EMPTY, ops: OpId(0)..self.ops.next_id() }
    }

    /// The operations that stand in a block itself.
    #[inline]
    pub fn ops_of(&self, block: &Block) -> impl Iterator<Item = OpRef<'_>> + use<'_> {
        Siblings { body: self, rest: block.ops.clone() }
    }

    /// The arguments of a block.
    #[inline]
    pub fn arguments(&self, block: &Block) -> &[ValueId] {
        self.values.list(block.arguments)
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

#[cold]
pub(super) fn no_such_op(id: OpId) -> EditError {
    EditError::new(EditErrorKind::NotFound, format!("there is no operation {}", id.0))
}

#[cold]
fn misfit(opcode: Opcode, slot: Slot, arg: Arg) -> EditError {
    let message = match opcode.spec().fields.get(slot) {
        Some(row) => format!("`{}` of `{opcode}` cannot be {arg:?}", row.name),
        None => format!("`{opcode}` has no field {slot}"),
    };
    EditError::new(EditErrorKind::Operands, message)
}

struct Siblings<'a> {
    body: &'a Body,
    rest: Range<OpId>,
}

impl<'a> Iterator for Siblings<'a> {
    type Item = OpRef<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<OpRef<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let op = self.body.get(self.rest.start)?;
        self.rest.start = op.end();
        Some(op)
    }
}
