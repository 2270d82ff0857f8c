//! Shape arithmetic. The rows before these checks may be muted, so nothing here relies on a rank or a side.

use irkit_model::tile::{Attribute, Field, Opcode, TypeKind};

use super::typed::Typed;
use super::types::is_permutation;
use crate::tile::check::{Check, Operation, ensure, rules};
use crate::tile::facts::TypeInfo;

/// The result must have the shape that the operands call for.
fn expect_shape(op: &Operation, result: &TypeInfo, sides: impl Iterator<Item = i64> + Clone) -> Check {
    ensure!(
        op,
        result.shape().iter().copied().eq(sides.clone()),
        SHAPE_RESULT,
        "the result is {result}, but its shape must be {shape}",
        result,
        shape = format!("{:?}", Vec::from_iter(sides))
    )
}

pub fn broadcast(typed: &Typed) -> Check {
    let (source, result) = (typed.get(Field::Source), typed.get(Field::Result));
    let fits = source.shape().iter().zip(result.shape()).all(|(from, to)| from == to || *from == 1);
    ensure!(
        typed.op,
        fits,
        SHAPE_RESULT,
        "only sides of 1 can grow, so {source} cannot become {result}",
        source,
        result
    )
}

pub fn concatenation(typed: &Typed) -> Check {
    let (op, lhs, rhs) = (typed.op, typed.get(Field::Lhs), typed.get(Field::Rhs));
    let dim = op.number(Field::Dim);
    ensure!(op, (0..lhs.rank() as i64).contains(&dim), SHAPE_RESULT, "{lhs} has no dimension {dim}", lhs, dim)?;
    let sides = lhs.shape().iter().zip(rhs.shape()).zip(0..);
    let fit = sides.clone().all(|((left, right), index)| index == dim || left == right);
    ensure!(op, fit, SHAPE_RESULT, "{lhs} and {rhs} differ outside dimension {dim}", lhs, rhs, dim)?;
    let joined = sides.map(|((&left, &right), index)| if index == dim { left.saturating_add(right) } else { left });
    expect_shape(op, typed.get(Field::Result), joined)
}

pub fn permutation(typed: &Typed) -> Check {
    let (op, source) = (typed.op, typed.get(Field::Source));
    let (order, rank) = (op.numbers(Field::Permutation).unwrap_or_default(), source.rank());
    let fits = is_permutation(order, rank);
    ensure!(op, fits, SHAPE_RESULT, "the permutation must name each of the {rank} dimensions once", rank)?;
    let permuted = order.iter().filter_map(|&from| source.shape().get(from as usize).copied());
    expect_shape(op, typed.get(Field::Result), permuted)
}

/// `extract` and `insert`.
pub fn slice(typed: &Typed, whole: &TypeInfo, part: &TypeInfo) -> Check {
    let fits = whole.shape().iter().zip(part.shape()).all(|(whole, &part)| whole.checked_rem(part) == Some(0));
    ensure!(typed.op, fits, SHAPE_RESULT, "{whole} cannot be cut into slices of {part}", whole, part)?;
    typed.one_per_dimension(Field::Indices, "indices", whole)
}

pub fn iota(typed: &Typed) -> Check {
    let result = typed.get(Field::Result);
    let (count, element) = (result.count, result.element);
    let fits = u128::from(count) <= 1 << result.bits();
    ensure!(typed.op, fits, SHAPE_RESULT, "{element} does not have {count} different values", element, count)
}

pub fn packing(typed: &Typed) -> Check {
    let stored_bits = |ty: &TypeInfo| if ty.element == TypeKind::Tf32 { 32 } else { u64::from(ty.bits()) };
    let [from, to] =
        [Field::Source, Field::Result].map(|field| typed.get(field)).map(|ty| ty.count.saturating_mul(stored_bits(ty)));
    ensure!(typed.op, from == to, SHAPE_RESULT, "the source has {from} bits, but the result has {to}", from, to)
}

/// The batch size, rows and columns of a tile of rank 2 or 3.
fn matrix(tile: &TypeInfo) -> (Option<i64>, i64, i64) {
    let mut sides = tile.shape().iter().rev().copied();
    let (columns, rows) = (sides.next().unwrap_or(1), sides.next().unwrap_or(1));
    (sides.next(), rows, columns)
}

pub fn matrix_product(typed: &Typed) -> Check {
    let (op, [lhs, rhs, acc]) = (typed.op, [Field::Lhs, Field::Rhs, Field::Acc].map(|field| typed.get(field)));
    let ((batch, m, k), (_, _, n)) = (matrix(lhs), matrix(rhs));
    ensure!(op, matrix(rhs) == (batch, k, n), SHAPE_MATRIX, "{lhs} cannot be multiplied by {rhs}", lhs, rhs)?;
    ensure!(
        op,
        matrix(acc) == (batch, m, n),
        SHAPE_MATRIX,
        "the product of {lhs} and {rhs} is not {acc}",
        lhs,
        rhs,
        acc
    )
}

pub fn matrix_scales(typed: &Typed) -> Check {
    let fields = [Field::Lhs, Field::Rhs, Field::Acc, Field::LhsScale, Field::RhsScale];
    let (op, [lhs, rhs, acc, left, right]) = (typed.op, fields.map(|field| typed.get(field)));
    let ((batch, m, k), (_, _, n), (_, _, blocks)) = (matrix(lhs), matrix(rhs), matrix(left));
    let fit = matrix(left) == (batch, m, blocks) && matrix(right) == (batch, blocks, n);
    ensure!(
        op,
        fit,
        SHAPE_MATRIX,
        "the scales {left} and {right} do not fit a product that is {acc}",
        left,
        right,
        acc
    )?;
    let sizes: &[i64] = match (lhs.element, left.element) {
        (TypeKind::F4E2M1FN, TypeKind::F8E4M3FN) => &[16],
        (TypeKind::F4E2M1FN, _) => &[16, 32],
        _ => &[32],
    };
    ensure!(
        op,
        sizes.iter().any(|size| size.checked_mul(blocks) == Some(k)),
        SHAPE_MATRIX,
        "{blocks} scales cover {k} elements, but each {scale} covers {sizes} of {factor}",
        blocks,
        k,
        scale = left.element,
        sizes = format!("{sizes:?}"),
        factor = lhs.element
    )
}

/// `reduce` and `scan`.
pub fn reduction(op: &Operation) -> Check {
    let identities = op.attribute(Field::Identities).map_or(&[][..], Attribute::items);
    let (count, results, given) = (op.count(Field::Operands), op.count(Field::Results), identities.len());
    ensure!(op, count > 0, OPERAND_COUNT, "it has no operand")?;
    let fit = results == count && given == count;
    ensure!(
        op,
        fit,
        OPERAND_COUNT,
        "it has {count} operands, but {results} results and {given} identities",
        count,
        results,
        given
    )?;
    let dim = op.number(Field::Dim);
    for ((ty, result), identity) in op.types(Field::Operands).zip(op.types(Field::Results)).zip(identities) {
        ensure!(op, (0..ty.rank() as i64).contains(&dim), SHAPE_REDUCTION, "{ty} has no dimension {dim}", ty, dim)?;
        let same = ty.element_id == result.element_id;
        ensure!(op, same, SHAPE_REDUCTION, "{ty} cannot give the elements of {result}", ty, result)?;
        let kept = ty.shape().iter().zip(0..).filter(|&(_, index)| index != dim || op.opcode == Opcode::Scan);
        expect_shape(op, result, kept.map(|(&side, _)| side))?;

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
