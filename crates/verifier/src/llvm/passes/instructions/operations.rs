//! The rules that instructions share with constant expressions.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use super::rows;
use crate::llvm::check::*;
use crate::llvm::facts::{Search, TypeInfo};

#[derive(Clone, Copy)]
pub struct Operation<'a> {
    pub opcode: Opcode,
    /// The type of its result.
    pub ty: TypeId,
    pub operands: &'a [ValueId],
    pub detail: &'a Detail,
}

#[inline(never)]
pub fn expression(cx: &Context, expression: &Expression, ty: TypeId, operands: &[ValueId]) -> Check {
    let detail = match expression.opcode {
        Opcode::GetElementPtr => Detail::Source(expression.source),
        Opcode::ICmp | Opcode::FCmp => Detail::Compare(expression.predicate),
        _ => Detail::None,
    };
    check(cx, Operation { opcode: expression.opcode, ty, operands, detail: &detail })
}

#[inline(always)]
pub fn check(cx: &Context, Operation { opcode, ty, operands, detail }: Operation) -> Check {
    rows::operation(cx, opcode, ty, operands)?;
    match *detail {
        Detail::Source(source) => address(cx, source, operands),
        Detail::Compare(predicate) => {
            let fits = predicate.name().is_some() && (predicate < Predicate::EQ) == (opcode == Opcode::FCmp);
            ensure!(cx, fits, INSTRUCTION_TYPE, "{number} is no predicate of {opcode}", number = predicate.0, opcode)
        }
        _ => Ok(()),
    }
}

pub fn cast(cx: &Context, opcode: Opcode, operands: &[ValueId], target: TypeId) -> Check {
    let &[value] = operands else { return Ok(()) };
    let source = cx.type_of(value);
    let (from, to) = (cx.info(source), cx.info(target));
    let reason = match (opcode, cx.space(source), cx.space(target)) {
        (Opcode::AddrSpaceCast, from, to) if from == to => "the address space stays the same",
        (Opcode::PtrToAddr, Some(space), _) if cx.layout.pointer(space).index_bits != to.bits => {
            "the result must be as wide as an address"
        }
        (Opcode::AddrSpaceCast | Opcode::PtrToAddr, ..) => return Ok(()),
        // Between address spaces, LLVM still reads it as a cast through an integer.
        (_, Some(first), Some(second)) if first != second && from.lanes == 0 && to.lanes == 0 => return Ok(()),
        (_, Some(first), Some(second)) if first == second => {
            let is_single = |info: TypeInfo| info.lanes <= 1 && !info.is(SCALABLE);
            if from.shape() == to.shape() || is_single(from) && is_single(to) {
                return Ok(());
            }
            "their lengths differ"
        }
        (_, Some(_), _) | (_, _, Some(_)) if from.is(BYTES) || to.is(BYTES) => return Ok(()),
        (_, Some(_), _) | (_, _, Some(_)) => "a pointer only becomes a pointer of its address space",
        _ if [source, target].iter().any(|&ty| is_opaque_to_casts(&cx.types[ty])) => {
            "only scalars and vectors are cast"
        }
        _ if from.total_bits() != to.total_bits() || from.is(SCALABLE) != to.is(SCALABLE) => "their sizes differ",
        _ => return Ok(()),
    };
    let (source, target) = (cx.name_of(source), cx.name_of(target));
    fail!(cx, INSTRUCTION_CAST, "{opcode} cannot turn {source} into {target}: {reason}", opcode, source, target, reason)
}

fn is_opaque_to_casts(ty: &Type) -> bool {
    matches!(ty, Type::Struct { .. } | Type::Array { .. } | Type::Opaque { .. } | Type::Void | Type::Function { .. })
}

fn address(cx: &Context, source: TypeId, operands: &[ValueId]) -> Check {
    let &[pointer, ref indices @ ..] = operands else { return Ok(()) };
    let base = cx.type_of(pointer);
    rows::pointee(cx, cx.types.scalar(base), source)?;
    rows::source(cx, source)?;
    let (mut widest, mut current) = (cx.info(base), None);
    for (position, &index) in indices.iter().enumerate() {
        let (info, ty) = (cx.info(cx.type_of(index)), cx.name_of(cx.type_of(index)));
        let is_integer = info.is(INTEGER | INTEGER_VECTOR);
        ensure!(cx, is_integer, INSTRUCTION_INDEX, "index {position} must be an integer, not {ty}", position, ty)?;
        if info.lanes != 0 {
            let (fits, wanted) = (widest.lanes == 0 || info.shape() == widest.shape(), widest.lanes);
            ensure!(cx, fits, INSTRUCTION_INDEX, "index {position} must have {wanted} elements", position, wanted)?;
            widest = info;
        }
        current = match current.map(|whole| (whole, &cx.types[whole])) {
            None => Some(source),
            Some((_, &(Type::Array { element, .. } | Type::Vector { element, .. }))) => Some(element),
            Some((whole, _)) => {
                let number = splat(cx, index).filter(|_| info.bits == 32 && !info.is(SCALABLE));
                let Some(field) = number.and_then(|number| cx.types.member(whole, number)) else {
                    let whole = cx.name_of(whole);
                    return fail!(
                        cx,
                        INSTRUCTION_INDEX,
                        "index {position} is no i32 for a field of {whole}",
                        position,
                        whole
                    );
                };
                Some(field)
            }
        };
    }
    Ok(())
}

/// The value of an `i32` constant, or of every element of a vector of them.
#[inline]
fn splat(cx: &Context, value: ValueId) -> Option<u64> {
    let store = cx.scope.store_of(value);
    match cx.scope.constant(value)? {
        Constant::Null => Some(0),
        Constant::Integer(number) => Some((number as u32).into()),
        Constant::Data(data) => {
            let (&first, rest) = cx.list(Search::Constants, &store.numbers[data]).split_first()?;
            rest.iter().all(|&other| other == first).then_some(first)
        }
        Constant::Aggregate(members) => {
            let mut numbers =
                cx.list(Search::Constants, &store.operands[members]).iter().map(|&it| cx.scope.unsigned(it));
            let first = numbers.next()?;
            first.filter(|_| numbers.all(|other| other == first))
        }
        _ => None,
    }
}

pub fn shuffle(cx: &Context, operands: &[ValueId]) -> Check {
    let &[left, _, mask] = operands else { return Ok(()) };
    let source = cx.type_of(left);
    let (from, info, store) = (cx.info(source), cx.info(cx.type_of(mask)), cx.scope.store_of(mask));
    let fits = info.bits == 32 && from.is(SCALABLE) == info.is(SCALABLE);
    let (ty, source) = (cx.name_of(cx.type_of(mask)), cx.name_of(source));
    ensure!(cx, fits, INSTRUCTION_INDEX, "{ty} is no mask for {source}", ty, source)?;
    let count = if !from.is(SCALABLE) { 2 * u64::from(from.lanes) } else { 1 };
    // LLVM reads -1 as an undefined element.
    let selects = |index: u64| index < count || index as u32 == u32::MAX;
    let member_selects = |&member: &ValueId| cx.is_undefined(member) || cx.scope.unsigned(member).is_some_and(selects);
    let is_in_range = match cx.scope.constant(mask) {
        Some(Constant::Null | Constant::Undef | Constant::Poison) => true,
        Some(Constant::Integer(index)) => selects(index as u64),
        Some(Constant::Data(indices)) => {
            cx.list(Search::Constants, &store.numbers[indices]).iter().copied().all(selects)
        }
        Some(Constant::Aggregate(members)) => {
            cx.list(Search::Constants, &store.operands[members]).iter().all(member_selects)
        }
        _ => false,
    };
    ensure!(cx, is_in_range, INSTRUCTION_INDEX, "each element of the mask must be a constant below {count}", count)
}
