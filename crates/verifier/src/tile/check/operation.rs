//! An operation apart from its surroundings, and the cache that this allows.

use irkit_model::tile::{Arg, Attribute, ConstantId, Field, OpRef, Opcode, Signature, StringId};
use irkit_spec::tile::{EnumSpec, FieldKind, OpSpec, Slot};

use super::{Context, Reporter};
use crate::Settings;
use crate::fault::Judge;
use crate::tile::facts::TypeInfo;

/// Shows the attributes of an operation and the types of its values, but not which values they are or where it stands.
///
/// Of an operation that has a [`Signature`], it therefore shows nothing else.
pub struct Operation<'a> {
    pub context: &'a Context<'a>,
    pub opcode: Opcode,
    pub spec: &'static OpSpec,
    op: OpRef<'a>,
}

/// An attribute of an operation, of the kinds that have rules of their own.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Choice(&'static EnumSpec, u32),
    String(StringId),
    Symbol(StringId),
    Constant(ConstantId),
    Predicate(&'a Attribute),
    /// An array, or hints.
    Nested(&'a Attribute),
}

impl<'a> Operation<'a> {
    #[inline(always)]
    pub fn content_at(&self, slot: Slot) -> Option<Content<'a>> {
        Some(match (self.op.arg_at(slot), self.spec.fields[slot].kind) {
            (Arg::Enum(value), FieldKind::Enum(values, _)) => Content::Choice(values, value),
            (Arg::String(id), FieldKind::Symbol) => Content::Symbol(id),
            (Arg::String(id), _) => Content::String(id),
            (Arg::Constant(id), _) => Content::Constant(id),
            (_, FieldKind::Predicate) => Content::Predicate(self.op.attribute_at(slot)?),
            (_, FieldKind::Array | FieldKind::Hints) => Content::Nested(self.op.attribute_at(slot)?),
            _ => return None,
        })
    }

    /// The types of the values in a slot. An undefined value, or one whose type has an error, has none.
    #[inline(always)]
    pub fn types_at(&self, slot: Slot) -> impl DoubleEndedIterator<Item = Option<&'a TypeInfo<'a>>> {
        self.op.values_at(slot).iter().map(|&value| self.context.ty(self.op.body.type_of(value)?))
    }

    /// The sound types of the values of a field.
    pub fn types(&self, field: Field) -> impl Iterator<Item = &'a TypeInfo<'a>> {
        self.spec.slot(field).into_iter().flat_map(|slot| self.types_at(slot)).flatten()
    }

    /// The length of a list of values, or of one in an attribute that is there.
    pub fn length_at(&self, slot: Slot) -> Option<usize> {
        match self.op.attribute_at(slot) {
            Some(Attribute::Numbers(numbers)) => Some(numbers.len()),
            Some(array) => Some(array.items().len()),
            None => self.spec.fields[slot].list.then(|| self.op.values_at(slot).len()),
        }
    }

    #[inline]
    pub fn has(&self, slot: Slot) -> bool {
        self.op.has(slot)
    }

    pub fn attribute(&self, field: Field) -> Option<&'a Attribute> {
        self.op.attribute(field)
    }

    /// The number of a field, or 0.
    pub fn number(&self, field: Field) -> i64 {
        self.op.number(field).unwrap_or_default()
    }
}

impl Judge for Operation<'_> {
    fn settings(&self) -> &Settings {
        self.context.settings
    }
}

/// The signatures of some operations that had no fault. A kernel has few distinct ones.
pub struct Cache(Vec<Signature>);

impl Default for Cache {
    fn default() -> Self {
        Self(vec![[u32::MAX; _]; 1 << u8::BITS])
    }
}

impl Cache {
    /// Runs `check`, unless an operation that looks the same to it has passed. It is no closure, so it sees no more.
    #[inline(always)]
    pub fn check(
        &mut self,
        context: &Context,
        op: OpRef,
        reporter: &mut Reporter,
        check: fn(&Operation, &mut Reporter),
    ) {
        let signature = op.signature();
        if signature.as_ref().is_some_and(|signature| self.has(signature)) {
            return;
        }
        let faults = reporter.faults;
        check(&Operation { context, opcode: op.opcode, spec: op.spec, op }, reporter);
        if let Some(signature) = signature.filter(|_| reporter.faults == faults) {
            self.0[Self::position(&signature)] = signature;
        }
    }

    #[inline]
    fn position(signature: &Signature) -> usize {
        let hash = signature[..4].iter().fold(0, |hash: u32, &word| (hash ^ word).wrapping_mul(0x9E37_79B1));
        hash.to_be_bytes()[0].into()
    }

    /// Compares without a branch or a call.
    #[inline]
    fn has(&self, signature: &Signature) -> bool {
        self.0[Self::position(signature)].iter().zip(signature).fold(0, |difference, (a, b)| difference | (a ^ b)) == 0
    }
}
