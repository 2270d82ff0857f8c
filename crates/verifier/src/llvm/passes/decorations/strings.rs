//! The string attributes whose rules depend on the function that they describe.

use irkit_model::llvm::*;
use irkit_spec::llvm::AllocKind;

use super::vector_variant;
use crate::llvm::check::*;
use crate::llvm::facts::{Search, excerpt};

/// The key and the value of each string attribute of a group.
pub fn strings_of<'a>(module: &'a Module, group: &'a AttributeGroup) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
    group.attributes.iter().filter_map(|attribute| match attribute.value {
        AttributeValue::String { key, value } => Some((module.str(key), module.str(value))),
        _ => None,
    })
}

/// Checks a string of a list that is used on a function or a call of the type `ty`.
pub fn check(cx: &Context, list: AttributeListId, ty: TypeId, signature: Signature, key: &[u8], value: &[u8]) -> Check {
    let value = || cx.list(Search::Names, value);
    match key {
        b"alloc-variant-zeroed" => {
            let Some(variant) = function_named(cx, value()) else { return Ok(()) };
            let family = |list| cx.string_attribute(list, "alloc-family");
            let kind = cx.integer_attribute(variant.attributes, AttributeKind::ALLOCKIND).unwrap_or(0);
            let fits = family(Some(list)).is_none_or(|own| Some(own) == family(variant.attributes))
                && kind & u64::from(AllocKind::ZEROED.0) != 0
                && variant.ty == ty;
            let name = cx.global_name(variant);
            ensure!(
                &cx.since(21),
                fits,
                ATTRIBUTE_VALUE,
                "{name} is no zeroing allocator of this family and type",
                name
            )
        }
        b"modular-format" => modular_format(cx, value(), signature),
        b"vector-function-abi-variant" => {
            let Err(reason) = vector_variant::check(cx, value(), signature) else { return Ok(()) };
            fail!(
                &cx.since(19),
                ATTRIBUTE_VALUE,
                "the vector variant \"{name}\" {reason}",
                name = excerpt(value()),
                reason
            )
        }
        _ => Ok(()),
    }
}

/// The rules that hold only on a function itself, and not on a call.
pub fn declaration(cx: &Context, function: &Global) -> Check {
    for attribute in cx.attributes_on(function.attributes, AttributeTarget::Function) {
        let AttributeValue::String { key, value } = attribute.value else { continue };
        match cx.module.str(key) {
            b"aarch64_zt0_undef" if cx.era <= Era::BASELINE => {
                fail!(&cx.since(21), ATTRIBUTE_POSITION, "\"aarch64_zt0_undef\" can only be on a call")?;
            }
            b"alloc-variant-zeroed" => {
                let variant = function_named(cx, cx.list(Search::Names, cx.module.str(value)));
                let fits = variant.is_none_or(|variant| variant.convention == function.convention);
                ensure!(&cx.since(23), fits, ATTRIBUTE_VALUE, "the zeroing allocator has another calling convention")?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn function_named<'a>(cx: &Context<'a>, name: &[u8]) -> Option<&'a Global> {
    let global = &cx.facts.module.globals[*cx.names.get(name)?];
    (global.kind == GlobalKind::Function).then_some(global)
}

fn modular_format(cx: &Context, value: &[u8], signature: Signature) -> Check {
    let parts = Vec::from_iter(value.split(|&byte| byte == b',').take(5));
    let [_, format, first_argument, function, implementation] = parts[..] else {
        return fail!(&cx.since(22), ATTRIBUTE_VALUE, "\"modular-format\" needs five parts");
    };
    let count = signature.parameters.len() + usize::from(signature.variadic);
    let is_position = |text, least: usize| decimal(text).is_some_and(|it| (least..=count).contains(&(it as usize)));
    // From LLVM 23 on, 0 says that the arguments come as a list.
    let fits = is_position(first_argument, usize::from(cx.era <= Era::BASELINE));
    ensure!(&cx.since(22), fits, ATTRIBUTE_VALUE, "the third part of \"modular-format\" is no argument's number")?;
    let fits = is_position(format, 1) && !function.is_empty() && !implementation.is_empty();
    ensure!(&cx.since(23), fits, ATTRIBUTE_VALUE, "\"modular-format\" needs the number of its format, and two names")
}
