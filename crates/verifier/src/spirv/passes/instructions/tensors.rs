//! Tensors, tensor layouts and tensor views.

use irkit_model::spirv::{Id, Op};

use crate::spirv::check::{Check, Site, ensure, rules};
use crate::spirv::facts::{Facts, Type};

fn rank(facts: &Facts, tensor: &Type) -> Option<u64> {
    facts.unsigned(tensor.operand(1))
}

/// The size of each dimension, if the shape is a plain composite.
fn shape<'a>(facts: &'a Facts, tensor: &Type) -> &'a [u32] {
    let shape = tensor.operand(2);
    if matches!(facts.op(shape), Op::ConstantComposite | Op::SpecConstantComposite) { facts.fields(shape) } else { &[] }
}

pub(super) fn tensor_type(facts: &Facts, site: &Site) -> Check {
    let ty = facts.ty(site.id);
    let empty = shape(facts, ty)
        .iter()
        .take_while(|_| facts.work.allows(1, "the shape of a tensor", site.at))
        .any(|&size| facts.unsigned(Id(size)) == Some(0));
    ensure!(facts, !empty, INSTRUCTIONS_TENSOR, "no dimension of a tensor can have the size 0")
}

/// A constant tensor lists its slices along the first dimension.
pub(super) fn constant(facts: &Facts, site: &Site) -> Check {
    let (ty, sizes, count) = (site.ty, shape(facts, site.ty), site.operands.len() as u64);
    let slices = sizes.first().and_then(|&size| facts.unsigned(Id(size))).unwrap_or(count);
    ensure!(
        facts,
        slices == count,
        INSTRUCTIONS_CONSTANT,
        "the tensor has {slices} slice(s), but {count} are given",
        slices,
        count
    )?;
    let Some(dimensions) = rank(facts, ty) else { return Ok(()) };
    for slice in site
        .operands
        .iter()
        .map(|&id| facts.type_of(Id(id)))
        .take_while(|_| facts.work.allows(sizes.len(), "the shape of a tensor", site.at))
    {
        let fits = if dimensions <= 1 {
            slice.id == ty.element
        } else {
            let mut pairs = shape(facts, slice)
                .iter()
                .zip(sizes.iter().skip(1))
                .map(|(&a, &b)| facts.unsigned(Id(a)).zip(facts.unsigned(Id(b))));
            (slice.op, slice.element, slice.operands.len()) == (ty.op, ty.element, 3)
                && rank(facts, slice).is_none_or(|rank| rank == dimensions - 1)
                && pairs.all(|pair| pair.is_none_or(|(a, b)| a == b))
        };
        ensure!(facts, fits, INSTRUCTIONS_CONSTANT, "{slice} is not a slice of {ty}", slice, ty)?;
    }
    Ok(())
}

pub(super) fn view_type(facts: &Facts, site: &Site) -> Check {
    let ([dimensions, _], order): ([Id; 2], &[u32]) = site.fields();
    let count = order.len() as u64;
    let mut known: Vec<_> = order.iter().filter_map(|&id| facts.unsigned(Id(id))).collect();
    known.sort_unstable();
    let permutes = known.last().is_none_or(|&last| last < count) && known.windows(2).all(|pair| pair[0] != pair[1]);
    ensure!(
        facts,
        permutes && facts.unsigned(dimensions).is_none_or(|dimensions| dimensions == count),
        INSTRUCTIONS_TENSOR,
        "a tensor view must list each of its dimensions once"
    )
}

pub(super) fn per_dimension(facts: &Facts, site: &Site) -> Check {
    let (each, found) = (if site.op == Op::TensorLayoutSliceNV { 2 } else { 1 }, site.operands.len() as u64 - 1);
    let expected = facts.unsigned(site.ty.fields()).map_or(found, |dimensions| dimensions.saturating_mul(each));
    ensure!(
        facts,
        found == expected,
        INSTRUCTIONS_TENSOR,
        "{op} needs {expected} value(s) for this type, not {found}",
        op = site.op,
        expected,
        found
    )
}
