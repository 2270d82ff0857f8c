//! The attribute pass: enumerations, constants, arrays, dictionaries and hints.

use irkit_model::tile::{Attribute, ConstantId, Field, Type, TypeId, TypeKind, Version, Visibility};
use irkit_spec::tile::{AttributeKind as Kind, EnumSpec};

use crate::tile::check::*;
use crate::tile::facts::TypeInfo;

fn known_value(context: &Context, values: &EnumSpec, value: u32) -> Check {
    let known = values.name_of(value).is_some();
    ensure!(context, known, ATTRIBUTE_ENUM, "there is no {kind} {value}", kind = values.name, value)
}

pub fn ty(context: &Context, id: TypeId) -> Check {
    let mut choices = context.module.ty(id).into_iter().flat_map(Type::choices);
    choices.try_for_each(|(values, value)| known_value(context, values, value))
}

pub fn module(context: &Context, reporter: &mut Reporter) {
    for global in &context.module.globals {
        reporter.report_on(Subject::Global(global), known_value(context, &Visibility::SPEC, global.visibility.0));
        reporter.report_on(Subject::Global(global), constant(context, global.value, context.ty(global.ty)));
    }
}

pub fn function(site: &Site, reporter: &mut Reporter) {
    let context = site.context;
    if let Some(hints) = &site.function.hints {
        reporter.report(expect(context, hints, &[Kind::Hints], "its hints").and_then(|()| contents(context, hints)));
    }
    if let Some(arguments) = &site.function.argument_attributes {
        reporter.report(contents(context, arguments).and_then(|()| argument_attributes(site, arguments)));
    }
}

fn argument_attributes(site: &Site, arguments: &Attribute) -> Check {
    let context = site.context;
    expect(context, arguments, &[Kind::Array], "the attributes of its arguments")?;
    for (dictionary, index) in arguments.items().iter().zip(0..) {
        expect(context, dictionary, &[Kind::Dictionary], "the attributes of an argument")?;
        let keys = dictionary.entries().iter().filter(|_| index < site.body.parameters).map(|&(key, _)| key);
        for key in keys.filter(|&key| context.facts.string(key).is_some_and(|key| !key.has_dot)) {
            let key = context.module.excerpt(key);
            fail!(site, ATTRIBUTE_KEY, "the key `{key}` of argument {index} names no dialect", key, index)?;
        }
    }
    Ok(())
}

#[inline]
pub fn content(op: &Operation, content: Content) -> Check {
    let context = op.context;
    match content {
        Content::Choice(values, value) => known_value(context, values, value),
        Content::Constant(id) => constant(context, id, op.types(Field::Result).next()),
        Content::Predicate(it) => {
            expect(context, it, &[Kind::DivBy, Kind::SameElements, Kind::Bounded], "its predicate")
        }
        Content::Nested(root) => contents(context, root),
        Content::String(_) | Content::Symbol(_) => Ok(()),
    }
}

fn expect(context: &Context, attribute: &Attribute, kinds: &[Kind], what: &str) -> Check {
    let Some(found) = attribute.kind().filter(|kind| !kinds.contains(kind)) else { return Ok(()) };
    let (expected, found) = (alternatives(kinds), found.spec().name);
    fail!(context, ATTRIBUTE_KIND, "{what} must be of kind {expected}, not {found}", what, expected, found)
}

fn constant(context: &Context, id: ConstantId, ty: Option<&TypeInfo>) -> Check {
    let numbers = ty.filter(|ty| ty.is_tile() && ty.bits() > 0);
    let Some((bytes, ty)) = context.module.constant(id).zip(numbers) else { return Ok(()) };
    let one = u64::from(ty.bits().div_ceil(8));
    let all = if ty.element == TypeKind::I1 { ty.count.div_ceil(8) } else { ty.count.saturating_mul(one) };
    let size = bytes.len() as u64;
    let fits = size == one || size == all;
    ensure!(context, fits, ATTRIBUTE_CONSTANT, "it has {size} bytes, not {one} or {all} for {ty}", size, one, all, ty)
}

fn contents(context: &Context, root: &Attribute) -> Check {
    let module = context.module;
    for attribute in root.nested() {
        for item in attribute.items().iter().filter(|_| module.version < Version::V13_5) {
            expect(context, item, &[Kind::Integer, Kind::Float, Kind::Bool, Kind::String], "an item of an array")?;
        }
        let entries = attribute.entries();
        for (key, value) in entries {
            ensure!(context, module.string(*key) != Some(b""), ATTRIBUTE_KEY, "a key of a dictionary is empty")?;
            if let Attribute::Hints(_) = attribute {
                expect(context, value, &[Kind::Dictionary], "the hints for an architecture")?;
            }
        }
        let mut keys = Vec::from_iter(entries.iter().filter_map(|entry| context.facts.identities.strings.get(entry.0)));
        keys.sort_unstable();
        for &[&key, _] in keys.array_windows().filter(|[key, next]| key == next) {
            fail!(context, ATTRIBUTE_KEY, "a dictionary has the key `{key}` twice", key = module.excerpt(key))?;
        }
    }
    Ok(())
}
