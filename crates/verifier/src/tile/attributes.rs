//! The attribute pass: enumerations, constants, arrays, dictionaries and hints.

use irkit_model::tile::{Arg, Attribute, ConstantId, Field, OpId, OpRef, TypeKind, Version, Visibility};
use irkit_spec::tile::{AttributeKind, FieldKind};

use super::context::Context;
use super::fault::Outcome;
use super::id;
use super::types::{TypeInfo, known_value};
use super::walk::Walk;
use crate::fault::alternatives;
use crate::sink::Sink;

pub(super) fn globals(context: &Context, sink: &mut Sink) {
    for global in &context.module.globals {
        let visibility = known_value(&Visibility::SPEC, global.visibility.0, context.module.version);
        let value = constant(context, global.value, context.types.get(global.ty));
        [visibility, value]
            .into_iter()
            .filter_map(Result::err)
            .for_each(|fault| sink.push(context.at_global(global, &fault)));
    }
}

pub(super) fn function(walk: &mut Walk) {
    if let Some(hints) = &walk.function.hints {
        let outcome = expect(hints, &[AttributeKind::Hints], "its hints").and_then(|()| attribute(walk, None, hints));
        walk.check(None, outcome);
    }
    if let Some(arguments) = &walk.function.argument_attributes {
        let outcome = attribute(walk, None, arguments).and_then(|()| argument_attributes(walk, arguments));
        walk.check(None, outcome);
    }
}

fn argument_attributes(walk: &mut Walk, arguments: &Attribute) -> Outcome {
    let module = walk.context.module;
    expect(arguments, &[AttributeKind::Array], "the attributes of its arguments")?;
    for (dictionary, index) in arguments.items().iter().zip(0..) {
        expect(dictionary, &[AttributeKind::Dictionary], "the attributes of an argument")?;
        for &(key, _) in dictionary.entries().iter().filter(|_| index < walk.body.parameters) {
            let has_dot = || module.string(key).is_some_and(|key| key.contains(&b'.'));
            let dotted = *walk.scratch.dotted.entry(key).or_insert_with(has_dot);
            ensure!(dotted, ATTRIBUTE_KEY, "the key `{}` of argument {index} names no dialect", module.excerpt(key));
        }
    }
    Ok(())
}

#[inline]
pub(super) fn op(walk: &mut Walk, op: OpRef) {
    let context = walk.context;
    for slot in op.spec.attributes() {
        let outcome = match (op.arg_at(slot), op.spec.fields[slot].kind) {
            (Arg::Enum(value), FieldKind::Enum(values, _)) => known_value(values, value, context.module.version),
            (Arg::Constant(id), _) => {
                constant(context, id, op.values(Field::Result).first().and_then(|&result| walk.info(result)))
            }
            (Arg::Attribute(id), FieldKind::Predicate) => {
                use AttributeKind::{Bounded, DivBy, SameElements};
                expect(&op.body.attributes[id], &[DivBy, SameElements, Bounded], "its predicate")
            }
            (Arg::Attribute(id), _) => attribute(walk, Some(op.id), &op.body.attributes[id]),
            _ => continue,
        };
        walk.check(Some(op.id), outcome);
    }
}

fn expect(attribute: &Attribute, kinds: &[AttributeKind], what: &str) -> Outcome {
    let kind = attribute.kind();
    let found = kind.map_or("number", |kind| kind.spec().name);
    let fits = kind.is_some_and(|kind| kinds.contains(&kind));
    ensure!(fits, ATTRIBUTE_KIND, "{what} must be of kind {}, not {found}", alternatives(kinds));
    Ok(())
}

fn constant(context: &Context, id: ConstantId, ty: Option<&TypeInfo>) -> Outcome {
    let numbers = ty.filter(|ty| ty.is_tile() && ty.bits() > 0);
    let Some((bytes, ty)) = context.module.constant(id).zip(numbers) else { return Ok(()) };
    let one = u64::from(ty.bits().div_ceil(8));
    let all = if ty.element == TypeKind::I1 { ty.count.div_ceil(8) } else { ty.count * one };
    let (size, text) = (bytes.len() as u64, || context.module.type_excerpt(ty.id));
    ensure!(
        size == one || size == all,
        ATTRIBUTE_CONSTANT,
        "the constant has {size} bytes, but {} takes {all}, or {one} for one element",
        text()
    );
    Ok(())
}

fn attribute(walk: &mut Walk, op: Option<OpId>, root: &Attribute) -> Outcome {
    let (context, module) = (walk.context, walk.context.module);
    let (mut next, mut pending) = (Some(root), Vec::new());
    while let Some(attribute) = next {
        match *attribute {
            Attribute::Integer(id, _) | Attribute::Float(id, _) | Attribute::Type(id) => walk.use_type(op, id),
            Attribute::String(id) => id::string(module, id)?,
            _ => {}
        }
        for item in attribute.items().iter().filter(|_| module.version < Version::V13_5) {
            use AttributeKind::{Bool, Float, Integer, String};
            expect(item, &[Integer, Float, Bool, String], "an item of an array")?;
        }
        let entries = attribute.entries();
        for (key, value) in entries {
            id::string(module, *key)?;
            ensure!(module.string(*key) != Some(b""), ATTRIBUTE_KEY, "a key of a dictionary is empty");
            if let Attribute::Hints(_) = attribute {
                expect(value, &[AttributeKind::Dictionary], "the hints for an architecture")?;
            }
        }
        if entries.len() > 1 {
            let mut keys = Vec::from_iter(entries.iter().map(|entry| context.identities.strings[entry.0]));
            keys.sort_unstable();
            for [key, following] in keys.array_windows() {
                ensure!(key != following, ATTRIBUTE_KEY, "a dictionary has the key `{}` twice", module.excerpt(*key));
            }
        }
        pending.extend(attribute.items().iter().chain(entries.iter().map(|entry| &entry.1)));
        next = pending.pop();
    }
    Ok(())
}
