//! What a module has outside its bodies.

use irkit_spec::llvm::{GlobalText, rules};

use super::store::{Bounds, StoreLevel, is_range, is_width};
use super::{Check, FOREIGN_VALUE, malformed, nesting, require};
use crate::llvm::*;
use crate::{Diagnostic, Idx, Limit, Limits, Place};

pub fn check(module: &Module, limits: &Limits) -> Result<(), Box<Diagnostic>> {
    let bounds = Bounds::new(module.scope(), StoreLevel::Module);
    let flawed = |part: &'static str| move |flaw| malformed(part, flaw, Place::default());
    types(&bounds).map_err(flawed("a type"))?;
    let depth = type_depth(&module.types).ok_or("contains itself").map_err(flawed("a type without a name"))?;
    if depth - 1 > limits.nesting_depth {
        let message = format!("types nest more than {} deep", limits.nesting_depth);
        let mut diagnostic = Diagnostic::error(&rules::READ_LIMIT, Place::default(), message);
        diagnostic.help = Some(Limit::NestingDepth.help());
        return Err(Box::new(diagnostic));
    }
    lists(&bounds).map_err(flawed("the module"))?;
    attributes(&bounds).map_err(flawed("an attribute"))?;
    for (id, entry) in module.globals.iter() {
        let place = || Place { function: Some(id.0), ..Place::at_offset(entry.offset.into()) };
        global(&bounds, entry).map_err(|flaw| malformed(&module.describe(id), flaw, place()))?;
    }
    module.store.values.iter().try_for_each(|it| value(&bounds, it)).map_err(flawed("a constant of the module"))?;
    require(!module.store.has_circular_constant(StoreLevel::Module), "contains itself")
        .map_err(flawed("a constant"))?;
    module.store.metadata.iter().try_for_each(|it| bounds.metadata_entry(it)).map_err(flawed("metadata of the module"))
}

fn types(bounds: &Bounds) -> Check {
    let module = bounds.scope.module;
    let mut fixed = Types::FIXED.iter().zip((0..TypeId::PTR.0).map(TypeId));
    require(fixed.all(|(ty, id)| module.types[id] == *ty), "that every module has was replaced")?;
    for (_, ty) in module.types.iter() {
        ty.parts().try_for_each(|part| bounds.ty(part))?;
        ty.identity().into_iter().try_for_each(|name| bounds.text(name))?;
        match *ty {
            Type::Integer(bits) | Type::Byte(bits) => require(is_width(bits), "has no bits, or too many")?,
            Type::Pointer { pointee: Some(_), .. } => {
                require(module.has_typed_pointers, "names a pointee, in a module with opaque pointers")?
            }
            _ => {}
        }
    }
    Ok(())
}

/// Names and pointers end the nesting, since the text of a type does not go on behind them.
fn type_depth(types: &Types) -> Option<u32> {
    let parts_of = |index| {
        let ty = &types[TypeId::from_index(index)];
        let is_leaf = ty.identity().is_some() || matches!(ty, Type::Pointer { .. });
        ty.parts().take(if is_leaf { 0 } else { usize::MAX }).map(TypeId::index)
    };
    let count = types.len();
    nesting::depth(count, 0..count, parts_of)
}

fn lists(bounds: &Bounds) -> Check {
    let module = bounds.scope.module;
    let single = [module.producer, module.source_filename, module.triple, module.data_layout, module.string_table];
    let listed = [&single, &module.dependent_libraries[..], &module.custom_kinds];
    let tables = [module.bundle_tags.values(), module.sync_scopes.values()];
    listed.into_iter().chain(tables).flatten().try_for_each(|&text| bounds.text(text))?;
    module.comdats.values().iter().try_for_each(|comdat| bounds.text(comdat.name))?;
    for block in &module.inline_asm {
        let properties = block.properties.iter().flat_map(|&(name, value)| [name, value]);
        properties.chain([block.text]).try_for_each(|text| bounds.text(text))?;
    }
    for &(ty, name) in &module.type_names {
        bounds.ty(ty)?;
        bounds.text(name)?;
    }
    for named in &module.named_metadata {
        bounds.text(named.name)?;
        named.nodes.iter().try_for_each(|&node| bounds.metadata(node))?;
    }
    module.use_list_orders.iter().try_for_each(|order| bounds.value(order.value))
}

fn attributes(bounds: &Bounds) -> Check {
    let module = bounds.scope.module;
    let Attributes { groups, lists } = &module.attributes;
    let has_groups = lists.values().iter().flatten().all(|&group| groups.get(group).is_some());
    require(has_groups, "is in a group that the module does not have")?;
    for attribute in groups.values().iter().flat_map(|group| &group.attributes) {
        match attribute.value {
            AttributeValue::None | AttributeValue::Integer(_) => {}
            AttributeValue::Type(ty) => bounds.ty(ty)?,
            AttributeValue::Range(ref range) => require(is_range(range), "has a malformed range")?,
            AttributeValue::Ranges(ref ranges) => {
                let is_alike = |range: &IntegerRange| is_range(range) && range.bits == ranges[0].bits;
                require(ranges.iter().all(is_alike), "has a malformed range")?
            }
            AttributeValue::String { key, value } => {
                require(attribute.kind == AttributeKind::STRING, "has a string, but is of another kind")?;
                bounds.text(key)?;
                bounds.text(value)?;
                require(!module.str(key).contains(&0) && !module.str(value).contains(&0), "has a zero byte")?
            }
        }
    }
    Ok(())
}

fn global(bounds: &Bounds, global: &Global) -> Check {
    let module = bounds.scope.module;
    require(global.has_only_own_fields(), "has a field that its kind of global lacks")?;
    require(global.has_body || global.body.is_none(), "has a body, but is a declaration")?;
    require(global.align.max(global.preferred_align) <= Align::MAX, "has too large an alignment")?;
    require(global.comdat.is_none_or(|id| module.comdats.get(id).is_some()), "is in a comdat that is not there")?;
    require(!global.has_body || module.types.signature(global.ty).is_some(), "is defined without a function type")?;
    bounds.ty(global.ty)?;
    bounds.text(global.name)?;
    GlobalText::ALL.iter().try_for_each(|&field| bounds.text(global.text(field)))?;
    bounds.attributes(global.attributes)?;
    bounds.attachments(&global.attachments)?;
    global.constants().try_for_each(|value| bounds.value(value))
}

#[inline]
fn value(bounds: &Bounds, value: &Value) -> Check {
    let module = bounds.scope.module;
    bounds.ty(value.ty)?;
    match &value.kind {
        ValueKind::Constant(constant) => bounds.constant(value.ty, constant),
        &ValueKind::Global(id) => {
            let global = module.globals.get(id).ok_or("is the address of a global that is not there")?;
            let pointee = module.has_typed_pointers.then_some(global.ty);
            let has_its_type = module.types[value.ty] == Type::Pointer { pointee, space: global.space };
            require(has_its_type, "is the address of a global whose type or address space has changed since")
        }
        ValueKind::Detached => Ok(()),
        _ => Err(FOREIGN_VALUE),
    }
}
