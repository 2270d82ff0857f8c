//! An operation with its fields. No accessor panics: what the body lacks reads as absent.

use irkit_spec::tile::{Field, FieldKind, FieldSpec, OpSpec, Opcode, Slot, Version};

use super::{Arg, Attribute, AttributeId, Block, Body, ConstantId, ListId, OpId, RegionId, StringId, ValueId};

/// See [`OpRef::signature`].
pub type Signature = [u32; OpSpec::MAX_FIELDS + 1];

/// A [view](super::view) of an operation.
pub trait View<'a> {
    /// The opcode that it is for.
    const OPCODE: Opcode;

    /// Reads any operation as this one. [`OpRef::view`] checks the opcode first.
    fn of(op: OpRef<'a>) -> Self;
}

impl Body {
    /// An operation with its fields, if the body has it.
    #[inline(always)]
    pub fn get(&self, id: OpId) -> Option<OpRef<'_>> {
        let op = self.ops.get(id)?;
        let (spec, start) = (op.opcode.spec(), op.fields as usize);
        let words = self.fields.get(start..start + spec.fields.len())?;
        Some(OpRef { body: self, id, opcode: op.opcode, spec, present: op.present, words })
    }

    /// Few fields are lists, so this stays out of the loops over all fields.
    #[inline(never)]
    fn list_values(&self, id: ListId) -> &[ValueId] {
        self.lists.get(id).map_or(&[], |&list| self.values.list(list))
    }

    /// Like [`Self::get`], for an id that is known to be right. Any other gives a `return` without operands.
    #[inline(always)]
    pub fn op(&self, id: OpId) -> OpRef<'_> {
        let opcode = Opcode::Return;
        self.get(id).unwrap_or_else(|| OpRef { body: self, id, opcode, spec: opcode.spec(), present: 0, words: &[] })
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
    /// The operation with named fields, if it has the opcode of that view.
    #[inline]
    pub fn view<V: View<'a>>(self) -> Option<V> {
        (self.opcode == V::OPCODE).then(|| V::of(self))
    }

    /// The content of a field. One that the operation does not have is absent.
    #[inline]
    pub fn arg(&self, field: Field) -> Arg {
        self.spec.slot(field).map_or(Arg::Absent, |slot| self.arg_at(slot))
    }

    /// The content of a slot.
    #[inline]
    pub fn arg_at(&self, slot: Slot) -> Arg {
        let (Some(row), Some(&ValueId(word))) = (self.spec.fields.get(slot), self.words.get(slot)) else {
            return Arg::Absent;
        };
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
        slot < self.words.len() && self.present >> slot & 1 != 0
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
    #[inline(always)]
    pub fn end(&self) -> OpId {
        let next = OpId(self.id.0.wrapping_add(1));
        if self.spec.regions().is_empty() {
            return next;
        }
        self.spec
            .regions()
            .rev()
            .find_map(|slot| self.blocks_at(slot).last())
            .map_or(next, |block| block.ops.end.max(next))
    }

    /// The results or operands in a slot.
    #[inline(always)]
    pub fn values_at(&self, slot: Slot) -> &'a [ValueId] {
        let is_among = |slots: u16| slots.wrapping_shr(slot as u32) & 1 != 0;
        if !is_among(self.present & self.spec.value_slots) {
            return &[];
        }
        match self.words.get(slot) {
            Some(word) if !is_among(self.spec.list_slots) => std::slice::from_ref(word),
            list => list.map_or(&[], |&ValueId(id)| self.body.list_values(ListId(id))),
        }
    }

    /// The results or operands of a field.
    #[inline]
    pub fn values(&self, field: Field) -> &'a [ValueId] {
        self.spec.slot(field).map_or(&[], |slot| self.values_at(slot))
    }

    /// The first result or operand in a slot.
    #[inline]
    pub(super) fn value_at(&self, slot: Slot) -> Option<ValueId> {
        self.values_at(slot).first().copied()
    }

    /// The string or symbol in a slot.
    #[inline]
    pub fn string_at(&self, slot: Slot) -> Option<StringId> {
        if let Arg::String(id) = self.arg_at(slot) { Some(id) } else { None }
    }

    /// The constant in a slot.
    #[inline]
    pub fn constant_at(&self, slot: Slot) -> Option<ConstantId> {
        if let Arg::Constant(id) = self.arg_at(slot) { Some(id) } else { None }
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
        if let Arg::Attribute(id) = self.arg_at(slot) { self.body.attributes.get(id) } else { None }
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
        match (self.arg_at(slot), self.spec.fields.get(slot)?.kind) {
            (Arg::Enum(value), _) => Some(value),
            (_, FieldKind::Enum(_, default)) => default,
            _ => None,
        }
    }

    /// The blocks of the region in a slot.
    #[inline]
    pub fn blocks_at(&self, slot: Slot) -> &'a [Block] {
        if let Arg::Region(id) = self.arg_at(slot) { self.body.regions.get(id).map_or(&[], Vec::as_slice) } else { &[] }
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
                matches!(self.body.attributes.get(id), Some(Attribute::Numbers(flags)) if flags.iter().all(|&flag| flag == 0))
            }
            _ => false,
        }
    }
}
