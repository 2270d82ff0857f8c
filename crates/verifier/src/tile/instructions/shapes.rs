//! Shape arithmetic. The rows before each of these rules have made sure of the ranks.

use irkit_model::tile::{Attribute, Field, Opcode, TypeKind};

use super::Typed;
use crate::tile::fault::Outcome;
use crate::tile::types::{TypeInfo, is_permutation};

/// The result must have the shape that the operands call for.
fn expect_shape(op: &Typed, result: &TypeInfo, expected: impl Iterator<Item = i64> + Clone) -> Outcome {
    let fits = result.shape().iter().copied().eq(expected.clone());
    ensure!(
        fits,
        SHAPE_RESULT,
        "the result is {}, but its shape must be {:?}",
        op.text(result),
        Vec::from_iter(expected)
    );
    Ok(())
}

pub(super) fn broadcast(op: &Typed) -> Outcome {
    let (source, result) = (op.get(Field::Source), op.get(Field::Result));
    let fits = source.shape().iter().zip(result.shape()).all(|(from, to)| from == to || *from == 1);
    ensure!(fits, SHAPE_RESULT, "only sides of 1 can grow, so {} cannot become {}", op.text(source), op.text(result));
    Ok(())
}

pub(super) fn concatenation(op: &Typed) -> Outcome {
    let (lhs, rhs, dim) = (op.get(Field::Lhs), op.get(Field::Rhs), op.op.number(Field::Dim).unwrap_or_default());
    ensure!((0..lhs.rank() as i64).contains(&dim), SHAPE_RESULT, "{} has no dimension {dim}", op.text(lhs));
    let sides = lhs.shape().iter().zip(rhs.shape()).zip(0..);
    let fit = sides.clone().all(|((left, right), index)| index == dim || left == right);
    ensure!(fit, SHAPE_RESULT, "{} and {} differ outside dimension {dim}", op.text(lhs), op.text(rhs));
    expect_shape(
        op,
        op.get(Field::Result),
        sides.map(|((left, right), index)| left + if index == dim { *right } else { 0 }),
    )
}

pub(super) fn permutation(op: &Typed) -> Outcome {
    let (source, order) = (op.get(Field::Source), op.op.numbers(Field::Permutation).unwrap_or_default());
    let rank = source.rank();
    ensure!(is_permutation(order, rank), SHAPE_RESULT, "the permutation must name each of the {rank} dimensions once");
    expect_shape(op, op.get(Field::Result), order.iter().map(|&from| source.shape()[from as usize]))
}

/// `extract` and `insert`.
pub(super) fn slice(op: &Typed, whole: &TypeInfo, part: &TypeInfo) -> Outcome {
    let fits = whole.shape().iter().zip(part.shape()).all(|(whole, part)| whole % part == 0);
    ensure!(fits, SHAPE_RESULT, "{} cannot be cut into slices of {}", op.text(whole), op.text(part));
    op.one_per_dimension(Field::Indices, "indices", whole)
}

pub(super) fn iota(op: &Typed) -> Outcome {
    let result = op.get(Field::Result);
    let (count, element) = (result.count, result.element);
    ensure!(u128::from(count) <= 1 << result.bits(), SHAPE_RESULT, "{element} does not have {count} different values");
    Ok(())
}

pub(super) fn packing(op: &Typed) -> Outcome {
    let size = |info: &TypeInfo| info.count * if info.element == TypeKind::Tf32 { 32 } else { u64::from(info.bits()) };
    let (from, to) = (size(op.get(Field::Source)), size(op.get(Field::Result)));
    ensure!(from == to, SHAPE_RESULT, "the source has {from} bits, but the result has {to}");
    Ok(())
}

/// The batch size, rows and columns of a tile of rank 2 or 3.
fn matrix(op: &Typed, field: Field) -> (Option<i64>, i64, i64) {
    let mut sides = op.get(field).shape().iter().rev().copied();
    let (columns, rows) = (sides.next().unwrap_or(1), sides.next().unwrap_or(1));
    (sides.next(), rows, columns)
}

pub(super) fn matrix_product(op: &Typed) -> Outcome {
    let ((batch, m, k), rhs @ (_, _, n)) = (matrix(op, Field::Lhs), matrix(op, Field::Rhs));
    let text = |field| op.text(op.get(field));
    ensure!(rhs == (batch, k, n), SHAPE_MATRIX, "{} cannot be multiplied by {}", text(Field::Lhs), text(Field::Rhs));
    let fits = matrix(op, Field::Acc) == (batch, m, n);
    ensure!(
        fits,
        SHAPE_MATRIX,
        "the product of {} and {} is not {}",
        text(Field::Lhs),
        text(Field::Rhs),
        text(Field::Acc)
    );
    Ok(())
}

pub(super) fn matrix_scales(op: &Typed) -> Outcome {
    let ((batch, m, k), (_, _, n)) = (matrix(op, Field::Lhs), matrix(op, Field::Rhs));
    let (left @ (_, _, blocks), right) = (matrix(op, Field::LhsScale), matrix(op, Field::RhsScale));
    let text = |field| op.text(op.get(field));
    ensure!(
        left == (batch, m, blocks) && right == (batch, blocks, n),
        SHAPE_MATRIX,
        "the scales {} and {} do not fit a product that is {}",
        text(Field::LhsScale),
        text(Field::RhsScale),
        text(Field::Acc)
    );
    let (factor, scale) = (op.get(Field::Lhs).element, op.get(Field::LhsScale).element);
    let sizes: &[i64] = match (factor, scale) {
        (TypeKind::F4E2M1FN, TypeKind::F8E4M3FN) => &[16],
        (TypeKind::F4E2M1FN, _) => &[16, 32],
        _ => &[32],
    };
    let fits = sizes.iter().any(|size| size * blocks == k);
    ensure!(fits, SHAPE_MATRIX, "{blocks} scales cover {k} elements, but each {scale} covers {sizes:?} of {factor}");
    Ok(())
}

/// `reduce` and `scan`.
pub(super) fn reduction(op: &Typed) -> Outcome {
    let identities = op.op.attribute(Field::Identities).map_or(&[][..], Attribute::items);
    let (count, results, given) = (op.count(Field::Operands), op.count(Field::Results), identities.len());
    ensure!(count > 0, OPERAND_COUNT, "it has no operand");
    let fit = results == count && given == count;
    ensure!(fit, OPERAND_COUNT, "it has {count} operands, but {results} results and {given} identities");
    let dim = op.op.number(Field::Dim).unwrap_or_default();
    for ((operand, result), identity) in op.all(Field::Operands).zip(op.all(Field::Results)).zip(identities) {
        ensure!(
            (0..operand.rank() as i64).contains(&dim),
            SHAPE_REDUCTION,
            "{} has no dimension {dim}",
            op.text(operand)
        );
        let same = operand.element_id == result.element_id;
        ensure!(same, SHAPE_REDUCTION, "{} cannot give the elements of {}", op.text(operand), op.text(result));
        let kept = operand.shape().iter().zip(0..).filter(|&(_, index)| index != dim || op.op.opcode == Opcode::Scan);
        expect_shape(op, result, kept.map(|(&side, _)| side))?;

        let kind = match *identity {
            Attribute::Integer(id, _) | Attribute::Float(id, _) => op.context.module.ty(id).map(|ty| ty.kind),
            Attribute::Bool(_) => Some(TypeKind::I1),
            _ => None,
        };
        let is_half = |kind| matches!(kind, TypeKind::F16 | TypeKind::Bf16);
        let fits = kind.is_some_and(|kind| kind == operand.element || (is_half(kind) && is_half(operand.element)));
        let found = kind.map_or("not a number", |kind| kind.spec().name);
        ensure!(fits, SHAPE_REDUCTION, "the identity for {} is {found}", op.text(operand));
    }
    Ok(())
}
