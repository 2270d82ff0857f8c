//! An operation whose values all have sound types.

use irkit_model::tile::Field;
use irkit_spec::tile::{Class, FieldKind, OpSpec, Slot, TypeKind};

use crate::tile::check::{Check, Operation, Reporter, alternatives, fail, rules};
use crate::tile::facts::TypeInfo;

pub struct Typed<'a> {
    pub op: &'a Operation<'a>,
    /// The type of the first value in each slot.
    pub first: [Option<&'a TypeInfo<'a>>; OpSpec::MAX_FIELDS],
}

impl<'a> Typed<'a> {
    /// Checks the class of each value.
    #[inline(always)]
    pub fn new(op: &'a Operation<'a>, reporter: &mut Reporter) -> Option<Self> {
        let mut first = [None; OpSpec::MAX_FIELDS];
        let mut is_sound = true;
        for (slot, row) in op.spec.fields.iter().enumerate() {
            let (FieldKind::Result(class, _) | FieldKind::Operand(class)) = row.kind else { continue };
            for ty in op.types_at(slot).rev() {
                first[slot] = ty;
                if ty.is_some_and(|ty| class.contains(ty.class)) {
                    continue;
                }
                let check = ty.map_or(Ok(()), |ty| misfit(op, row.name, class, ty));
                if ty.is_none() || check.is_err() {
                    reporter.report(check);
                    is_sound = false;
                    break;
                }
            }
        }
        is_sound.then_some(Self { op, first })
    }

    /// The type of a field that the operation cannot be without.
    pub fn get(&self, field: Field) -> &'a TypeInfo<'a> {
        self.op.spec.slot(field).and_then(|slot| self.first[slot]).expect("the row has this required field")
    }

    pub fn name(&self, slot: Slot) -> &'static str {
        self.op.spec.fields[slot].name
    }
}

#[cold]
fn misfit(op: &Operation, field: &str, class: Class, found: &TypeInfo) -> Check {
    let mut expected = format!("a {}", alternatives(class.kinds().iter()));
    if class.elements().iter().count() < TypeKind::ALL.len() {
        expected += &format!(" of {}", alternatives(class.elements().iter()));
    }
    if class.is_scalar() {
        expected += " with rank 0";
    }
    if found.class.has_multicast() && !class.has_multicast() {
        expected += " that is not multicast";
    }
    fail!(op, OPERAND_TYPE, "`{field}` is {found}, but must be {expected}", field, found, expected)
}
