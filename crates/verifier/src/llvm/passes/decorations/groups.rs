//! The rules for a group of attributes that hold whatever it is used on.

use irkit_model::llvm::{AttributeKind as Kind, *};
use irkit_spec::llvm::{AllocKind, AttributeShape, BOOLEAN_ATTRIBUTES, check};

use super::rows::{self, name};
use super::strings::strings_of;
use crate::llvm::check::*;
use crate::llvm::facts::{Integer, excerpt, kinds_of};

pub fn check(cx: &Context, group: &AttributeGroup) -> Check {
    readable(cx, group)?;
    group.attributes.iter().try_for_each(|attribute| value(cx, attribute))?;
    if group.target != AttributeTarget::Function {
        return Ok(());
    }
    let kinds = kinds_of(&group.attributes).without(check::OLD_MEMORY_ATTRIBUTES);
    for definition in kinds.iter().filter_map(Kind::definition) {
        ensure!(
            cx,
            definition.on_function,
            ATTRIBUTE_POSITION,
            "{name} cannot be on a function",
            name = definition.name
        )?;
    }
    rows::exclusive(cx, kinds)?;
    ensure!(cx, !kinds.has(Kind::OPTNONE) || kinds.has(Kind::NOINLINE), ATTRIBUTE_CONFLICT, "optnone needs noinline")?;

    let has = |name: &str| strings_of(cx.module, group).any(|(key, _)| key == name.as_bytes());
    if strings_of(cx.module, group).any(|(key, _)| key.starts_with(b"aarch64_")) {
        rows::exclusive_strings(cx, has)?;
    }
    // LLVM makes "frame-pointer" anew from the attributes that came before it.
    let is_replaced = has("no-frame-pointer-elim") || has("no-frame-pointer-elim-non-leaf");
    for (key, value) in strings_of(cx.module, group).filter(|&(key, _)| !is_replaced || key != b"frame-pointer") {
        rows::string(cx, key, value)?;
    }
    let fits = !has("sign-return-address-key") || has("sign-return-address");
    ensure!(&cx.since(19), fits, ATTRIBUTE_CONFLICT, "\"sign-return-address-key\" needs \"sign-return-address\"")
}

/// The rules by which LLVM's reader refuses a group.
pub fn readable(cx: &Context, group: &AttributeGroup) -> Check {
    let mut retired = (kinds_of(&group.attributes) & check::RETIRED_ATTRIBUTES).iter();
    if let Some(kind) = retired.next().filter(|_| group.target != AttributeTarget::Function) {
        fail!(cx, ATTRIBUTE_POSITION, "{name} can only be on a function", name = name(kind))?;
    }
    group.attributes.iter().try_for_each(|attribute| stored_form(cx, attribute))
}

fn stored_form(cx: &Context, attribute: &Attribute) -> Check {
    if let AttributeValue::String { .. } = attribute.value {
        return Ok(());
    }
    let Some(definition) = attribute.kind.definition() else {
        return fail!(cx, ATTRIBUTE_VALUE, "{number} is no known attribute", number = attribute.kind.0);
    };
    match (definition.shape, &attribute.value) {
        (AttributeShape::Ranges, AttributeValue::Ranges(ranges)) => {
            let bounds =
                ranges.iter().flat_map(|it| [&it.lower, &it.upper].map(|end| Integer::from_words(end, it.bits)));
            let is_ascending = !ranges.is_empty() && bounds.is_sorted_by(|low, high| low < high);
            ensure!(cx, is_ascending, ATTRIBUTE_VALUE, "initializes needs ranges that ascend and do not touch")
        }
        (AttributeShape::Flag | AttributeShape::Type, AttributeValue::None)
        | (AttributeShape::Integer, AttributeValue::Integer(_))
        | (AttributeShape::Type, AttributeValue::Type(_))
        | (AttributeShape::Range, AttributeValue::Range(_)) => Ok(()),
        // Earlier releases store these without a value.
        (_, AttributeValue::None) if definition.valued_since > definition.since => Ok(()),
        _ => fail!(cx, ATTRIBUTE_VALUE, "{name} is stored with the wrong kind of value", name = definition.name),
    }
}

fn value(cx: &Context, attribute: &Attribute) -> Check {
    match (attribute.kind, &attribute.value) {
        (Kind::ALLOCKIND, &AttributeValue::Integer(bits)) => {
            let count = |kinds: &[AllocKind]| kinds.iter().filter(|kind| bits & u64::from(kind.0) != 0).count();
            let actions = count(&[AllocKind::ALLOC, AllocKind::REALLOC, AllocKind::FREE]);
            ensure!(cx, actions == 1, ATTRIBUTE_VALUE, "allockind needs exactly one of alloc, realloc and free")?;
            let contents = count(&[AllocKind::FREE, AllocKind::UNINITIALIZED, AllocKind::ZEROED]);
            let fits = contents < 2 && count(&[AllocKind::FREE, AllocKind::ALIGNED]) < 2;
            ensure!(cx, fits, ATTRIBUTE_VALUE, "the words of allockind contradict each other")
        }
        (Kind::VSCALE_RANGE, &AttributeValue::Integer(bounds @ 1..)) => {
            let (least, most) = ((bounds >> 32) as u32, bounds as u32);
            let fits = most == 0 || least <= most;
            ensure!(cx, fits, ATTRIBUTE_VALUE, "vscale_range starts at {least}, after its end {most}", least, most)?;
            ensure!(&cx.since(14), least != 0, ATTRIBUTE_VALUE, "vscale_range cannot start at 0")?;
            let are_powers = [least, most].into_iter().all(|bound| bound == 0 || bound.is_power_of_two());
            ensure!(&cx.since(17), are_powers, ATTRIBUTE_VALUE, "the bounds of vscale_range must be powers of two")
        }
        (_, &AttributeValue::String { key, value }) => {
            let (key, value) = (cx.module.str(key), cx.module.str(value));
            if matches!(value, b"" | b"true" | b"false") || BOOLEAN_ATTRIBUTES.iter().all(|it| it.as_bytes() != key) {
                return Ok(());
            }
            let (key, value) = (excerpt(key), excerpt(value));
            fail!(&cx.since(13), ATTRIBUTE_VALUE, "\"{key}\" must be true or false, not \"{value}\"", key, value)
        }
        _ => Ok(()),
    }
}
