//! The irregular rules about the arguments of intrinsics that belong to no family.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::SCALABLE;
use irkit_spec::llvm::{AttributeShape, BOOLEAN_ATTRIBUTES};

use super::super::rows;
use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, as_metadata, excerpt};

pub fn assume(cx: &Context, call: &CallSite) -> Check {
    call.site.bundles(cx).try_for_each(|(tag, operands)| rows::assumption(cx, tag, operands))?;
    let fits = call.detail.bundles.is_empty() || call.number(0) == 1;
    ensure!(&cx.since(22), fits, INTRINSIC_ARGUMENT, "with bundles, the condition of llvm.assume must be true")
}

/// An assumption that has no row. Before LLVM 23, the name of any attribute is one.
pub fn assumed_attribute(cx: &Context, tag: &[u8], operands: &[ValueId]) -> Check {
    if cx.era > Era::BASELINE {
        return fail!(cx, INTRINSIC_ARGUMENT, "\"{tag}\" is no assumption", tag = excerpt(tag));
    }
    let demand = |holds, need: &str| {
        ensure!(cx, holds, INTRINSIC_ARGUMENT, "the assumption \"{tag}\" needs {need}", tag = excerpt(tag), need)
    };
    let kinds = AttributeKind::all().filter(|&kind| kind != AttributeKind::NOCAPTURE);
    match kinds.filter_map(AttributeKind::definition).find(|definition| definition.name.as_bytes() == tag) {
        None if BOOLEAN_ATTRIBUTES.iter().any(|name| name.as_bytes() == tag) => {
            demand(operands.len() <= 2, "at most two operands")
        }
        None => demand(false, "the name of an attribute as its tag"),
        Some(definition) if definition.shape == AttributeShape::Integer => {
            let fits = matches!(*operands, [_, number] if cx.scope.integer(number).is_some());
            demand(fits, "a value and a constant integer")
        }
        Some(definition) if definition.on_parameter => demand(operands.len() == 1, "one operand"),
        Some(_) => demand(operands.is_empty(), "to be empty"),
    }
}

/// A conversion between a float and the bits of a format whose name starts with its width, as `Float8E5M2` does.
pub fn small_float(cx: &Context, call: &CallSite) -> Check {
    let (source, result) = (call.info(0), call.result());
    let format = cx.string(as_metadata(call.arguments[1])).unwrap_or_default();
    let wanted = format.get(5..6).and_then(decimal).unwrap_or(0);
    let found = if call.intrinsic().starts_with("convert.to") { result.bits } else { source.bits };
    ensure!(
        cx,
        found == wanted,
        INTRINSIC_ARGUMENT,
        "the format has {wanted} bits, but the integer has {found}",
        wanted,
        found
    )
}

pub fn structured_address(cx: &Context, call: &CallSite) -> Check {
    let Some(mut ty) = call.element_type(0) else {
        return fail!(cx, INTRINSIC_ARGUMENT, "{name} needs elementtype on argument 0", name = call.name());
    };
    for (position, &index) in call.arguments.iter().enumerate().skip(1) {
        let is_integer = matches!(cx.types[cx.type_of(index)], Type::Integer(_));
        let member = match cx.types[ty] {
            Type::Array { element, .. } | Type::Vector { element, .. } => Some(element),
            _ => cx.scope.unsigned(index).and_then(|index| cx.types.member(ty, index)),
        };
        let Some(member) = member.filter(|_| is_integer) else {
            return fail!(
                cx,
                INTRINSIC_ARGUMENT,
                "argument {position} selects nothing in {ty}",
                position,
                ty = cx.name_of(ty)
            );
        };
        ty = member;
    }
    Ok(())
}

pub fn splice(cx: &Context, call: &CallSite) -> Check {
    let (vector, is_predicated) = (call.result(), call.intrinsic().contains("vp."));
    let scales = cx.integer_attribute(call.site.function.global.attributes, AttributeKind::VSCALE_RANGE);
    let least_scale = scales.filter(|_| is_predicated || vector.is(SCALABLE)).map_or(1, |range| range >> 32);
    let length = i128::from(vector.lanes) * i128::from(least_scale);
    let (offset, allowed) = match call.intrinsic() {
        "vector.splice.left" => (call.number(2).into(), 0..length),
        "vector.splice.right" => (call.number(2).into(), 0..length + 1),
        _ => (cx.scope.integer(call.arguments[2]).unwrap_or(0).into(), -length..length),
    };
    let (fits, offset, length) = (allowed.contains(&offset), offset as i64, length as u64);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "the offset {offset} lies outside a vector of {length}", offset, length)
}

pub fn subvector(cx: &Context, whole: TypeId, part: TypeId, index: Option<u64>) -> Check {
    // LLVM looks only at the low half of the index.
    rows::subvector(cx, whole, part, (index.unwrap_or(0) as u32).into())
}
