//! The operations of a function.

use std::num::NonZeroU32;
use std::ops::Range;

use irkit_spec::tile::{Field, FieldKind, FieldSpec, OpSpec, Opcode, Slot, Version};

use super::encoding::Spelling;
use super::{Attribute, ConstantId, FunctionId, StringId, TypeId};
use crate::{Place, Pool, Span, Table, index_type};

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

/// See [`OpRef::signature`].
pub type Signature = [u32; OpSpec::MAX_FIELDS + 1];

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
}

impl Body {
    /// An operation with its fields.
    #[inline(always)]
    pub fn op(&self, id: OpId) -> OpRef<'_> {
        let op = &self.ops[id];
        let spec = op.opcode.spec();
        let words = &self.fields[op.fields as usize..][..spec.fields.len()];
        OpRef { body: self, id, opcode: op.opcode, spec, present: op.present, words }
    }

    /// Appends an operation whose fields are all absent.
    pub fn push(&mut self, opcode: Opcode) -> OpId {
        let id = self.ops.push(Op { opcode, present: 0, fields: 0, offset: 0 });
        self.replace(id, opcode);
        id
    }

    /// Puts an operation whose fields are all absent in the place of another.
    pub fn replace(&mut self, id: OpId, opcode: Opcode) {
        self.ops[id] = Op { opcode, present: 0, fields: self.fields.len() as u32, ..self.ops[id] };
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
            (Arg::Attribute(id), kind) => matches!(
                (&self.attributes[id], kind),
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

    /// Changes a field.
    ///
    /// # Panics
    /// Unless the field [accepts](Self::accepts) `arg`.
    pub fn set(&mut self, id: OpId, slot: Slot, arg: Arg) {
        let (opcode, start) = (self.ops[id].opcode, self.ops[id].fields as usize);
        let row = &opcode.spec().fields[slot];
        assert!(self.accepts(row, arg), "`{}` of `{opcode}` cannot be {arg:?}", row.name);
        self.fields[start + slot] = ValueId(match arg {
            Arg::Absent | Arg::Set => 0,
            Arg::Enum(word) | Arg::String(StringId(word)) | Arg::Constant(ConstantId(word)) => word,
            Arg::Attribute(AttributeId(word)) | Arg::Region(RegionId(word)) => word,
            Arg::Value(ValueId(word)) | Arg::Values(ListId(word)) => word,
        });
        self.ops[id].present = self.ops[id].present & !(1 << slot) | u16::from(arg != Arg::Absent) << slot;
    }

    /// Empties the body, and keeps its memory for another.
    pub fn clear(&mut self) {
        let Self { parameters, types, ops, fields, attributes, lists, values, regions, spellings } = self;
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
        Place { offset: self.ops[op].offset.into(), function: Some(function.0), instruction: NonZeroU32::new(op.0 + 1) }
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
        Siblings { body: self, rest: block.ops.clone() }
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
        let op = self.body.op(self.rest.start);
        self.rest.start = if op.spec.regions().is_empty() { OpId(op.id.0 + 1) } else { op.end() };
        Some(op)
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
    present: u16,
    words: &'a [ValueId],
}

impl<'a> OpRef<'a> {
    /// The content of a field. One that the operation does not have is absent.
    #[inline]
    pub fn arg(&self, field: Field) -> Arg {
        self.spec.slot(field).map_or(Arg::Absent, |slot| self.arg_at(slot))
    }

    /// The content of a slot.
    #[inline]
    pub fn arg_at(&self, slot: Slot) -> Arg {
        let (row, ValueId(word)) = (&self.spec.fields[slot], self.words[slot]);
        match row.kind {
            _ if !self.has(slot) => Arg::Absent,
            FieldKind::Result(..) | FieldKind::Operand(_) if row.list => Arg::Values(ListId(word)),
            FieldKind::Result(..) | FieldKind::Operand(_) => Arg::Value(ValueId(word)),
            FieldKind::Flag => Arg::Set,
            FieldKind::Enum(..) => Arg::Enum(word),
            FieldKind::String | FieldKind::Symbol => Arg::String(StringId(word)),
            FieldKind::Constant => Arg::Constant(ConstantId(word)),
            FieldKind::Region(..) => Arg::Region(RegionId(word)),
            _ => Arg::Attribute(AttributeId(word)),
        }
    }

    /// Whether a slot is not absent.
    #[inline]
    pub fn has(&self, slot: Slot) -> bool {
        self.present >> slot & 1 != 0
    }

    /// For a flat operation, all that it is apart from which values it uses and gives: their types stand for them.
    #[inline]
    pub fn signature(&self) -> Option<Signature> {
        let mut signature = [0; OpSpec::MAX_FIELDS + 1];
        signature[0] = u32::from(self.spec.code) << 16 | u32::from(self.present);
        let mut values = self.present & self.spec.value_slots;
        for (&word, entry) in self.spec.flat.then_some(self.words)?.iter().zip(&mut signature[1..]) {
            *entry = if values & 1 == 0 { word.0 } else { self.body.type_of(word)?.0 };
            values >>= 1;
        }
        Some(signature)
    }

    /// The first operation that is neither this one nor in its regions.
    #[inline]
    pub fn end(&self) -> OpId {
        let last = self.spec.regions().rev().find_map(|slot| self.blocks_at(slot).last());
        last.map_or(OpId(self.id.0 + 1), |block| block.ops.end)
    }

    /// The results or operands in a slot.
    #[inline(always)]
    pub fn values_at(&self, slot: Slot) -> &'a [ValueId] {
        if (self.present & self.spec.value_slots) >> slot & 1 == 0 {
            &[]
        } else if self.spec.list_slots >> slot & 1 == 0 {
            std::slice::from_ref(&self.words[slot])
        } else {
            &self.body.values[self.body.lists[ListId(self.words[slot].0)]]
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
        if let Arg::Attribute(id) = self.arg_at(slot) { Some(&self.body.attributes[id]) } else { None }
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
        match (self.arg_at(slot), self.spec.fields[slot].kind) {
            (Arg::Enum(value), _) => Some(value),
            (_, FieldKind::Enum(_, default)) => default,
            _ => None,
        }
    }

    /// The blocks of the region in a slot.
    #[inline]
    pub fn blocks_at(&self, slot: Slot) -> &'a [Block] {
        if let Arg::Region(id) = self.arg_at(slot) { &self.body.regions[id] } else { &[] }
    }

    /// The blocks of every region.
    #[inline]
    pub fn blocks(self) -> impl Iterator<Item = &'a Block> {
        self.spec.regions().flat_map(move |slot| self.blocks_at(slot))
    }

    /// The first field that a version needs and that is absent, or that it lacks and that is not at its default.
    #[inline]
    pub fn misfit(&self, version: Version) -> Option<&'static FieldSpec> {
        let missing = self.spec.required_slots & !self.present;
        if missing == 0 && self.spec.complete_since <= version {
            return None;
        }
        let fits =
            |slot, row: &FieldSpec| if row.since > version { self.is_default(slot) } else { missing >> slot & 1 == 0 };
        self.spec.fields.iter().enumerate().find(|&(slot, row)| !fits(slot, row)).map(|(_, row)| row)
    }

    /// Whether a slot is absent, empty or at its default, so that text and older versions can do without it.
    #[inline]
    pub fn is_default(&self, slot: Slot) -> bool {
        if !self.has(slot) {
            return true;
        }
        match (self.arg_at(slot), self.spec.fields[slot].kind) {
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
