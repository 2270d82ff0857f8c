//! The instruction pass: the types of operands and results, judged by the row of each operation.

mod assume;
mod memory;
mod rows;
mod shapes;

use irkit_model::tile::{Arg, Field, OpRef};
use irkit_spec::tile::{Check, Class, FieldKind, OpRule, OpSpec, Slot, TypeKind};

use super::context::Context;
use super::fault::{Fault, Outcome};
use super::types::TypeInfo;
use super::walk::Walk;
use crate::fault::alternatives;

/// An operation whose values all have sound types of the right classes.
struct Typed<'a> {
    context: &'a Context<'a>,
    op: OpRef<'a>,
    /// The type of the first value in each slot.
    first: [Option<&'a TypeInfo<'a>>; OpSpec::MAX_FIELDS],
}

impl<'a> Typed<'a> {
    /// The type of a field that the operation cannot be without.
    fn get(&self, field: Field) -> &'a TypeInfo<'a> {
        self.op.spec.slot(field).and_then(|slot| self.first[slot]).expect("the row has this required field")
    }

    /// The types of the values of a field.
    fn all(&self, field: Field) -> impl Iterator<Item = &'a TypeInfo<'a>> {
        self.op.spec.slot(field).into_iter().flat_map(|slot| self.all_at(slot))
    }

    fn all_at(&self, slot: Slot) -> impl Iterator<Item = &'a TypeInfo<'a>> {
        self.op.values_at(slot).iter().filter_map(|&value| self.context.types.get(self.op.body.type_of(value)?))
    }

    fn count(&self, field: Field) -> usize {
        self.op.values(field).len()
    }

    /// A field has one value for each dimension of a type.
    fn one_per_dimension(&self, field: Field, what: &str, of: &TypeInfo) -> Outcome {
        let (found, rank) = (self.count(field), of.rank());
        ensure!(found == rank, OPERAND_COUNT, "there are {found} {what} for {rank} dimensions");
        Ok(())
    }

    fn text(&self, info: &TypeInfo) -> String {
        self.context.module.type_excerpt(info.id)
    }

    fn name(&self, slot: Slot) -> &'static str {
        self.op.spec.fields[slot].name
    }
}

pub(super) fn op<'a>(walk: &mut Walk<'a, '_>, op: OpRef<'a>) {
    let (mut first, mut sound) = ([None; OpSpec::MAX_FIELDS], true);
    for (slot, row) in op.spec.fields.iter().enumerate() {
        let (FieldKind::Result(class, _) | FieldKind::Operand(class)) = row.kind else { continue };
        for &value in op.values_at(slot).iter().rev() {
            first[slot] = walk.info(value);
            match first[slot] {
                Some(info) if class.contains(info.class) => continue,
                Some(info) => walk.report(Some(op.id), &wrong_class(walk, row.name, class, info)),
                None => {}
            }
            sound = false;
            break;
        }
    }
    if !sound {
        return;
    }
    let typed = Typed { context: walk.context, op, first };
    for rule in op.spec.rules {
        let outcome = match *rule {
            OpRule::Check(Check::Format) => format(walk, op),
            _ => rows::check(&typed, rule),
        };
        if let Err(fault) = outcome {
            walk.report(Some(op.id), &fault);
            // The rules after one about types or shapes rely on it.
            if !matches!(rule, OpRule::Need(..)) {
                return;
            }
        }
    }
}

#[cold]
fn wrong_class(walk: &Walk, name: &str, class: Class, found: &TypeInfo) -> Box<Fault> {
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
    fault!(OPERAND_TYPE, "`{name}` is {}, but must be {expected}", walk.text(found))
}

fn irregular(op: &Typed, check: Check) -> Outcome {
    match check {
        Check::Allocation => memory::allocation(op),
        Check::Assumption => assume::check(op),
        Check::AtomicView => memory::atomic_view(op),
        Check::Broadcast => shapes::broadcast(op),
        Check::Concatenation => shapes::concatenation(op),
        Check::Extraction => shapes::slice(op, op.get(Field::Source), op.get(Field::Result)),
        Check::Format => Ok(()),
        Check::Insertion => shapes::slice(op, op.get(Field::Result), op.get(Field::Source)),
        Check::Iota => shapes::iota(op),
        Check::Join => memory::join(op),
        Check::MatrixProduct => shapes::matrix_product(op),
        Check::MatrixScales => shapes::matrix_scales(op),
        Check::Multimem => memory::multimem(op),
        Check::Packing => shapes::packing(op),
        Check::Permutation => shapes::permutation(op),
        Check::Reduction => shapes::reduction(op),
        Check::ResultPerDimension => op.one_per_dimension(Field::Results, "results", op.get(Field::Source)),
        Check::TensorView => memory::tensor_view(op),
        Check::ViewIndices => memory::view_indices(op),
        Check::ViewedTensor => memory::viewed_tensor(op),
    }
}

/// Many operations can share one long format, so each is scanned once.
fn format(walk: &mut Walk, op: OpRef) -> Outcome {
    let Arg::String(id) = op.arg(Field::Message) else { return Ok(()) };
    let Some(text) = walk.context.module.string(id) else { return Ok(()) };
    let (expected, found) =
        (*walk.scratch.formats.entry(id).or_insert_with(|| conversions(text)), op.values(Field::Operands).len());
    ensure!(expected.is_some(), OPERAND_FORMAT, "the last conversion of the format is cut short");
    let expected = expected.unwrap_or_default();
    ensure!(expected == found, OPERAND_FORMAT, "the format takes {expected} operands, but there are {found}");
    Ok(())
}

/// How many operands a `printf` format takes, unless its last conversion has no end.
fn conversions(mut text: &[u8]) -> Option<usize> {
    let mut count = 0;
    while let Some(start) = text.iter().position(|&byte| byte == b'%') {
        text = &text[start + 1..];
        if let Some(rest) = text.strip_prefix(b"%") {
            text = rest;
        } else {
            text.iter().find(|byte| b"diuoxXeEfFgGaAcsSpn%\0".contains(byte))?;
            count += 1;
        }
    }
    Some(count)
}
