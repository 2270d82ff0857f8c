//! Attributes.

use irkit_model::tile::encoding::Form;
use irkit_model::tile::{Attribute, Module};

use super::output::Output;
use super::{Error, Result};

pub(super) fn tagged(out: &mut Output, module: &Module, attribute: &Attribute) -> Result {
    let kind = attribute.kind().ok_or_else(|| Error("a number without a type cannot stand here".into()))?;
    out.varint(kind.spec().code);
    untagged(out, module, attribute)
}

pub(super) fn untagged(out: &mut Output, module: &Module, attribute: &Attribute) -> Result {
    match *attribute {
        Attribute::Integer(id, bits) | Attribute::Float(id, bits) => {
            let width = module.ty(id).map_or(0, |ty| ty.kind.spec().bits);
            if width < (u64::BITS - bits.leading_zeros()).max(1) {
                return Err(Error(format!("{bits:#x} does not fit in {}", module.type_excerpt(id))));
            }
            out.id(id);
            match (attribute, width) {
                (Attribute::Integer(..), 1) => out.bool(bits == 1),
                (Attribute::Integer(..), _) => out.varint(bits),
                (_, ..=8) => out.bytes.push(bits as u8),
                _ => out.signed(bits as i64),
            }
        }
        Attribute::Bool(value) => out.bool(value),
        Attribute::Type(id) => out.id(id),
        Attribute::String(id) => out.id(id),
        Attribute::Array(ref items) => {
            out.count(items.len());
            items.iter().try_for_each(|item| tagged(out, module, item))?;
        }
        Attribute::Dictionary(ref entries) | Attribute::Hints(ref entries) => {
            out.count(entries.len());
            for (key, value) in entries {
                out.id(*key);
                tagged(out, module, value)?;
            }
        }
        Attribute::DivBy { divisor, every, along } => {
            out.varint(divisor);
            optional_pair(out, every, along);
        }
        Attribute::Bounded { lower, upper } => optional_pair(out, lower, upper),
        Attribute::SameElements(ref numbers) => out.i64s(numbers),
        Attribute::Number(number) => out.varint(number as u64),
        Attribute::Numbers(ref numbers) => out.i32s(numbers)?,
    }
    Ok(())
}

fn optional_pair(out: &mut Output, first: Option<i64>, second: Option<i64>) {
    out.number(Form::Predicate, u8::from(first.is_some()) | u8::from(second.is_some()) << 1);
    first.into_iter().chain(second).for_each(|number| out.signed(number));
}
