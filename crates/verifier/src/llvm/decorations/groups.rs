//! The rules for a group of attributes that hold whatever it is used on.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{self, AttributeSet, StringForm};
use irkit_spec::llvm::{AllocKind, AttributeKind as Kind, AttributeShape, BOOLEAN_ATTRIBUTES};

use crate::llvm::analysis::{Integer, kinds_of};
use crate::llvm::fault::{Outcome, excerpt};
use crate::message::alternatives;

pub fn name(kind: Kind) -> &'static str {
    kind.definition().map_or("?", |definition| definition.name)
}

pub fn decimal(text: &[u8]) -> Option<u32> {
    str::from_utf8(text).ok().filter(|text| !text.starts_with('+'))?.parse().ok()
}

fn strings(group: &AttributeGroup) -> impl Iterator<Item = (Str, Str)> + Clone {
    group.attributes.iter().filter_map(|attribute| match attribute.value {
        AttributeValue::String { key, value } => Some((key, value)),
        _ => None,
    })
}

/// The string attributes whose rules depend on the function.
pub fn dependent_strings(module: &Module, group: &AttributeGroup) -> impl Iterator<Item = (Str, Str)> {
    strings(group).filter(|&(key, _)| {
        let keys = ["alloc-variant-zeroed", "modular-format", "vector-function-abi-variant", "aarch64_zt0_undef"];
        group.target == AttributeTarget::Function && keys.iter().any(|name| name.as_bytes() == module.str(key))
    })
}

pub fn exclusive(kinds: AttributeSet) -> Outcome {
    for &set in check::EXCLUSIVE {
        let mut common = (kinds & set).iter();
        if let (Some(first), Some(second)) = (common.next(), common.next()) {
            return Err(fault!(ATTRIBUTE_CONFLICT, "{} and {} exclude each other", name(first), name(second)));
        }
    }
    Ok(())
}

pub fn group(module: &Module, group: &AttributeGroup) -> Outcome {
    readable(group)?;
    for attribute in &group.attributes {
        value(module, attribute)?;
    }
    if group.target != AttributeTarget::Function {
        return Ok(());
    }
    let kinds = kinds_of(&group.attributes).without(check::OLD_MEMORY_ATTRIBUTES);
    for kind in kinds.iter() {
        let is_allowed = kind.definition().is_none_or(|definition| definition.on_function);
        ensure!(is_allowed, ATTRIBUTE_POSITION, "{} cannot be on a function", name(kind));
    }
    exclusive(kinds)?;
    ensure!(!kinds.has(Kind::OPTNONE) || kinds.has(Kind::NOINLINE), ATTRIBUTE_CONFLICT, "optnone needs noinline");

    let strings = strings(group).map(|(key, value)| (module.str(key), module.str(value)));
    let has = |name: &str| strings.clone().any(|(key, _)| key == name.as_bytes());
    if strings.clone().any(|(key, _)| key.starts_with(b"aarch64_")) {
        for set in check::EXCLUSIVE_STRINGS {
            let mut present = set.iter().filter(|name| has(name));
            if let (Some(first), Some(second)) = (present.next(), present.next()) {
                return Err(fault!(since 18, ATTRIBUTE_CONFLICT, "\"{first}\" and \"{second}\" exclude each other"));
            }
        }
    }
    strings.clone().try_for_each(|(key, value)| string(key, value))?;
    let is_signed = !has("sign-return-address-key") || has("sign-return-address");
    ensure!(since 19, is_signed, ATTRIBUTE_CONFLICT, "\"sign-return-address-key\" needs \"sign-return-address\"");
    Ok(())
}

/// The rules by which LLVM's reader refuses a group, even one that nothing uses.
pub fn readable(group: &AttributeGroup) -> Outcome {
    let mut retired = (kinds_of(&group.attributes) & check::RETIRED_ATTRIBUTES).iter();
    if let Some(kind) = retired.next().filter(|_| group.target != AttributeTarget::Function) {
        return Err(fault!(ATTRIBUTE_POSITION, "{} can only be on a function", name(kind)));
    }
    group.attributes.iter().try_for_each(stored_form)
}

fn stored_form(attribute: &Attribute) -> Outcome {
    if let AttributeValue::String { .. } = attribute.value {
        return Ok(());
    }
    let definition =
        require!(attribute.kind.definition(), ATTRIBUTE_VALUE, "{} is no known attribute", attribute.kind.0);
    match (definition.shape, &attribute.value) {
        (AttributeShape::Ranges, AttributeValue::Ranges(ranges)) => {
            let bounds =
                ranges.iter().flat_map(|it| [&it.lower, &it.upper].map(|end| Integer::from_words(end, it.bits)));
            let is_ascending = !ranges.is_empty() && bounds.is_sorted_by(|low, high| low < high);
            ensure!(is_ascending, ATTRIBUTE_VALUE, "initializes needs ranges that ascend and do not touch");
            Ok(())
        }
        (AttributeShape::Flag | AttributeShape::Type, AttributeValue::None)
        | (AttributeShape::Integer, AttributeValue::Integer(_))
        | (AttributeShape::Type, AttributeValue::Type(_))
        | (AttributeShape::Range, AttributeValue::Range(_)) => Ok(()),
        // Earlier releases store these without a value.
        (_, AttributeValue::None) if definition.valued_since > definition.since => Ok(()),
        _ => Err(fault!(ATTRIBUTE_VALUE, "{} is stored with the wrong kind of value", definition.name)),
    }
}

fn value(module: &Module, attribute: &Attribute) -> Outcome {
    match attribute.value {
        AttributeValue::Integer(value) => integer(attribute.kind, value)?,
        AttributeValue::String { key, value } => {
            let (key, value) = (module.str(key), module.str(value));
            let fits =
                matches!(value, b"" | b"true" | b"false") || BOOLEAN_ATTRIBUTES.iter().all(|it| it.as_bytes() != key);
            let (key, value) = (|| excerpt(key), || excerpt(value));
            ensure!(since 13, fits, ATTRIBUTE_VALUE, "\"{}\" must be true or false, not \"{}\"", key(), value());
        }
        _ => {}
    }
    Ok(())
}

fn integer(kind: Kind, value: u64) -> Outcome {
    match kind {
        Kind::ALLOCKIND => {
            let count = |kinds: &[AllocKind]| kinds.iter().filter(|kind| value & u64::from(kind.0) != 0).count();
            let actions = count(&[AllocKind::ALLOC, AllocKind::REALLOC, AllocKind::FREE]);
            ensure!(actions == 1, ATTRIBUTE_VALUE, "allockind needs exactly one of alloc, realloc and free");
            let contents = count(&[AllocKind::FREE, AllocKind::UNINITIALIZED, AllocKind::ZEROED]);
            let fits = contents < 2 && count(&[AllocKind::FREE, AllocKind::ALIGNED]) < 2;
            ensure!(fits, ATTRIBUTE_VALUE, "the words of allockind contradict each other");
        }
        Kind::VSCALE_RANGE if value != 0 => {
            let (least, most) = ((value >> 32) as u32, value as u32);
            ensure!(
                most == 0 || least <= most,
                ATTRIBUTE_VALUE,
                "vscale_range starts at {least}, after its end {most}"
            );
            ensure!(since 14, least != 0, ATTRIBUTE_VALUE, "vscale_range cannot start at 0");
            let are_powers = least.is_power_of_two() && (most == 0 || most.is_power_of_two());
            ensure!(since 17, are_powers, ATTRIBUTE_VALUE, "the bounds of vscale_range must be powers of two");
        }
        _ => {}
    }
    Ok(())
}

fn string(key: &[u8], value: &[u8]) -> Outcome {
    let is_among = |words: &[&str], text: &[u8]| words.iter().any(|word| word.as_bytes() == text);
    let Some(&(_, since, form)) = check::STRING_ATTRIBUTES.iter().find(|row| is_among(row.0, key)) else {
        return Ok(());
    };
    let is_comma = |&byte: &u8| byte == b',';
    let wanted = match form {
        StringForm::OneOf(words) if !is_among(words, value) => {
            alternatives(words.iter().copied().filter(|it| !it.is_empty()))
        }
        StringForm::Decimal if decimal(value).is_none() => "an unsigned number".into(),
        StringForm::Filled if value.is_empty() => "a name".into(),
        StringForm::Features
            if !value.is_empty() && !value.split(is_comma).all(|it| matches!(it, [b'+' | b'-', ..])) =>
        {
            "features that each start with + or -".into()
        }
        StringForm::Denormal if !value.splitn(2, is_comma).all(|it| is_among(DENORMAL_MODES, it)) => {
            format!("one or two of {}", alternatives(DENORMAL_MODES[1..].iter().copied()))
        }
        _ => return Ok(()),
    };
    Err(fault!(ATTRIBUTE_VALUE, "\"{}\" must be {wanted}, not \"{}\"", excerpt(key), excerpt(value)).since(since))
}

const DENORMAL_MODES: &[&str] = &["", "ieee", "preserve-sign", "positive-zero", "dynamic"];
