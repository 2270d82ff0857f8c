//! The irregular rules about the arguments of intrinsics that belong to no family.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::ASSUMPTIONS;
use irkit_spec::llvm::{AttributeShape, BOOLEAN_ATTRIBUTES};

use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, as_metadata, excerpt};

pub fn assume(cx: &Context, call: &CallSite) -> Check {
    for (tag, operands) in call.site.bundles(cx) {
        match ASSUMPTIONS.iter().find(|bundle| bundle.tag.as_bytes() == tag && bundle.row.applies(cx.era)) {
            Some(bundle) => Terms::check_bundle(cx, &rules::INTRINSIC_ARGUMENT, bundle, operands)?,
            None if cx.era <= Era::BASELINE => assumed_attribute(cx, tag, operands)?,
            None => fail!(cx, INTRINSIC_ARGUMENT, "\"{tag}\" is no assumption", tag = excerpt(tag))?,
        }
    }
    let fits = call.detail.bundles.is_empty() || call.number(0) == 1;
    ensure!(&cx.since(22), fits, INTRINSIC_ARGUMENT, "with bundles, the condition of llvm.assume must be true")
}

fn assumed_attribute(cx: &Context, tag: &[u8], operands: &[ValueId]) -> Check {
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

#[inline]
pub fn lifetime(cx: &Context, call: &CallSite) -> Check {
    let object = call.arguments[0];
    let fits = cx.is_from(object, &[Opcode::Alloca])
        || cx.scope.constant(object) == Some(Constant::Poison)
        || cx.call_of(object, "structured.alloca").is_some();
    ensure!(
        cx,
        fits,
        INTRINSIC_ARGUMENT,
        "the argument of {name} must be an alloca itself, or poison",
        name = call.name()
    )
}

pub fn element_size(cx: &Context, call: &CallSite) -> Check {
    let size = call.number(3);
    ensure!(cx, size.is_power_of_two(), INTRINSIC_ARGUMENT, "the element size {size} is no power of two", size)?;
    let pointers = if call.intrinsic().starts_with("memset") { 1 } else { 2 };
    for position in 0..pointers {
        let fits = matches!(call.attribute(position, AttributeKind::ALIGN), Some(&AttributeValue::Integer(align)) if align >= size);
        ensure!(
            cx,
            fits,
            INTRINSIC_ARGUMENT,
            "argument {position} must be aligned to the element size {size}",
            position,
            size
        )?;
    }
    Ok(())
}

pub fn coroutine_table(cx: &Context, call: &CallSite) -> Check {
    let info = cx.without_casts(call.arguments[3]);
    let is_settled = |it: &&Global| it.is_constant && !cx.is_interposable(it) && !it.is_externally_initialized;
    let table = cx.scope.global(info).filter(is_settled).and_then(|global| cx.scope.constant(global.initializer?));
    let fits = matches!(table, Some(Constant::Aggregate(_))) || cx.is_zero(info);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "argument 3 must be null, or a constant array or structure")
}

pub fn coroutine_parts(cx: &Context, call: &CallSite) -> Check {
    let (promise, coroutine) = (call.arguments[1], cx.without_aliases(call.arguments[2]));
    let fits = cx.is_zero(promise) || cx.is_from(promise, &[Opcode::Alloca]);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "the promise of a coroutine must be null or an alloca")?;
    let fits = cx.is_zero(coroutine) || cx.function_of(coroutine).is_some();
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "argument 2 must be null or the coroutine's function")
}

/// A conversion between a float and the bits of a format whose name starts with its width, as `Float8E5M2` does.
pub fn small_float(cx: &Context, call: &CallSite) -> Check {
    let (source, result) = (call.info(0), call.result());
    ensure!(
        cx,
        source.is_shaped_like(result),
        INTRINSIC_ARGUMENT,
        "the result must have as many elements as argument 0"
    )?;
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
