//! Attributes.

use irkit_model::tile::encoding::Form;
use irkit_model::tile::{Attribute, Module, StringId};

use super::output::Output;

pub(super) fn tagged(out: &mut Output, module: &Module, attribute: &Attribute) {
    tag(out, attribute);
    untagged(out, module, attribute);
}

pub(super) fn untagged(out: &mut Output, module: &Module, root: &Attribute) {
    let mut pending = Vec::new();
    own_bytes(out, module, root, &mut pending);
    while let Some((key, attribute)) = pending.pop() {
        key.into_iter().for_each(|key| out.id(key));
        tag(out, attribute);
        own_bytes(out, module, attribute, &mut pending);
    }
}

fn tag(out: &mut Output, attribute: &Attribute) {
    attribute.kind().into_iter().for_each(|kind| out.varint(kind.spec().code));
}

/// What the attribute holds is left to the caller, in `pending`, each with its key and the first last.
fn own_bytes<'a>(
    out: &mut Output,
    module: &Module,
    attribute: &'a Attribute,
    pending: &mut Vec<(Option<StringId>, &'a Attribute)>,
) {
    match *attribute {
        Attribute::Integer(id, bits) | Attribute::Float(id, bits) => {
            out.id(id);
            match (attribute, module.ty(id).map_or(0, |ty| ty.kind.spec().bits)) {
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
            pending.extend(items.iter().rev().map(|item| (None, item)));
        }
        Attribute::Dictionary(ref entries) | Attribute::Hints(ref entries) => {
            out.count(entries.len());
            pending.extend(entries.iter().rev().map(|(key, value)| (Some(*key), value)));
        }
        Attribute::DivBy { divisor, every, along } => {
            out.varint(divisor);
            optional_pair(out, every, along);
        }
        Attribute::Bounded { lower, upper } => optional_pair(out, lower, upper),
        Attribute::SameElements(ref numbers) => out.i64s(numbers),
        Attribute::Number(number) => out.varint(number as u64),
        Attribute::Numbers(ref numbers) => out.i32s(numbers),
    }
}

fn optional_pair(out: &mut Output, first: Option<i64>, second: Option<i64>) {
    out.number(Form::Predicate, u8::from(first.is_some()) | u8::from(second.is_some()) << 1);
    first.into_iter().chain(second).for_each(|number| out.signed(number));
}
