//! Shape arithmetic. The rows before these checks may be muted, so nothing here relies on a rank or a side.

use irkit_model::tile::{Attribute, Field, Opcode, TypeKind, sides};
use irkit_spec::tile::Aspect;

use super::typed::Typed;
use super::types::is_permutation;
use crate::tile::check::{Check, Operation, ensure, rules};
use crate::tile::facts::TypeInfo;

/// The result must have the shape that the operands call for.
fn expect_shape(op: &Operation, result: &TypeInfo, sides: impl Iterator<Item = i64> + Clone) -> Check {
    let fits = result.shape().iter().copied().eq(sides.clone());
    let shape = format_args!("{:?}", std::fmt::from_fn(|f| f.debug_list().entries(sides.clone()).finish()));
    ensure!(op, fits, SHAPE_RESULT, "the result is {result}, but its shape must be {shape}", result, shape)
}

pub fn broadcast(typed: &Typed) -> Check {
    let (op, source, result) = (typed.op, typed.get(Field::Source), typed.get(Field::Result));
    let fits = source.shape().iter().zip(result.shape()).all(|(from, to)| from == to || *from == 1);
    ensure!(op, fits, SHAPE_RESULT, "only sides of 1 can grow, so {source} cannot become {result}", source, result)
}

pub fn concatenation(typed: &Typed) -> Check {
    let (op, lhs, rhs) = (typed.op, typed.get(Field::Lhs), typed.get(Field::Rhs));
    let dim = op.number(Field::Dim);
    let fit = sides::reduced(lhs.shape(), dim).eq(sides::reduced(rhs.shape(), dim));
    ensure!(op, fit, SHAPE_RESULT, "{lhs} and {rhs} differ outside dimension {dim}", lhs, rhs, dim)?;
    expect_shape(op, typed.get(Field::Result), sides::concatenated(lhs.shape(), rhs.shape(), dim))
}

pub fn permutation(typed: &Typed) -> Check {
    let (op, source) = (typed.op, typed.get(Field::Source));
    let Some(Attribute::Numbers(order)) = op.attribute(Field::Permutation) else { return Ok(()) };
    let (rank, fits) = (source.rank(), is_permutation(order, source.rank()));
    ensure!(op, fits, SHAPE_RESULT, "the permutation must name each of the {rank} dimensions once", rank)?;
    expect_shape(op, typed.get(Field::Result), sides::permuted(source.shape(), order))
}

/// `extract` and `insert`.
pub fn slice(typed: &Typed, whole: &TypeInfo, part: &TypeInfo) -> Check {
    let fits = whole.shape().iter().zip(part.shape()).all(|(whole, &part)| whole.checked_rem(part) == Some(0));
    ensure!(typed.op, fits, SHAPE_RESULT, "{whole} cannot be cut into slices of {part}", whole, part)
}

pub fn matrix_scales(typed: &Typed) -> Check {
    let (factor, scale) = (typed.get(Field::Lhs), typed.get(Field::LhsScale));
    let (sizes, covered): (&[i64], _) = match (factor.element, scale.element) {
        (TypeKind::F4E2M1FN, TypeKind::F8E4M3FN) => (&[16], "16"),
        (TypeKind::F4E2M1FN, _) => (&[16, 32], "16 or 32"),
        _ => (&[32], "32"),
    };
    let (scales, columns) = (scale.measure(Aspect::Columns), factor.measure(Aspect::Columns));
    let fits = sizes.iter().any(|size| size.checked_mul(scales) == Some(columns));
    ensure!(typed.op, fits, SHAPE_MATRIX, "each of {scale} must cover {covered} of {factor}", scale, covered, factor)
}

/// `reduce` and `scan`.
pub fn reduction(op: &Operation) -> Check {
    let identities = op.attribute(Field::Identities).map_or(&[][..], Attribute::items);
    for ((ty, result), identity) in op.types(Field::Operands).zip(op.types(Field::Results)).zip(identities) {
        let same = ty.element_id == result.element_id;
        ensure!(op, same, SHAPE_REDUCTION, "{ty} cannot give the elements of {result}", ty, result)?;
        match op.opcode {
            Opcode::Scan => expect_shape(op, result, ty.shape().iter().copied())?,
            _ => expect_shape(op, result, sides::reduced(ty.shape(), op.number(Field::Dim)))?,
        }
        let kind = match *identity {
            Attribute::Integer(id, _) | Attribute::Float(id, _) => op.context.module.ty(id).map(|ty| ty.kind),
            Attribute::Bool(_) => Some(TypeKind::I1),
            _ => None,
        };
        let is_half = |kind| matches!(kind, TypeKind::F16 | TypeKind::Bf16);
        let fits = kind.is_some_and(|kind| kind == ty.element || (is_half(kind) && is_half(ty.element)));
        let found = kind.map_or("not a number", |kind| kind.spec().name);
        ensure!(op, fits, SHAPE_REDUCTION, "the identity for {ty} is {found}", ty, found)?;
    }
    Ok(())
}
