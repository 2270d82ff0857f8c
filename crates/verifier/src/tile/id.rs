//! The id pass: strings, constants, symbols, globals and entries.

use foldhash::HashMap;
use irkit_model::Place;
use irkit_model::tile::{Arg, ConstantId, Field, Global, Module, OpRef, SectionKind, StringId, TypeKind};
use irkit_spec::tile::FieldKind;

use super::context::Context;
use super::fault::Outcome;
use super::walk::Walk;
use crate::sink::Sink;

pub(super) fn string(module: &Module, id: StringId) -> Outcome {
    ensure!(module.string(id).is_some(), ID_INDEX, "there is no string {}", id.0);
    Ok(())
}

fn name(module: &Module, id: StringId) -> Outcome {
    string(module, id)?;
    ensure!(module.string(id) != Some(b""), ID_NAME, "the name is empty");
    Ok(())
}

fn constant(module: &Module, id: ConstantId) -> Outcome {
    match module.constants.get(id) {
        Some(Ok(_)) => Ok(()),
        Some(Err(malformed)) => Err(fault!(ID_INDEX, "in constant {}, {}", id.0, malformed.reason)),
        None => Err(fault!(ID_INDEX, "there is no constant {}", id.0)),
    }
}

pub(super) fn module(context: &Context, sink: &mut Sink) {
    let module = context.module;
    if let Some(Err(fault)) = module.producer.map(|id| string(module, id)) {
        let offset = module.encoding.section(SectionKind::Producer).map_or(0, |section| section.payload.start);
        sink.push(fault.at(module.version, Place::at_offset(offset.into()), "producer"));
    }
    for each in &module.globals {
        global(context, each).unwrap_or_else(|fault| sink.push(context.at_global(each, &fault)));
    }

    let globals = module.globals.iter().map(|global| (global.name, Place::at_offset(global.offset.into())));
    let functions = module.functions.iter().map(|(id, function)| (function.name, module.place(id)));
    let mut places = HashMap::default();
    for (name, place) in globals.chain(functions) {
        let Some(&same) = context.identities.strings.get(name) else { continue };
        if let Some(earlier) = places.insert(same, place) {
            let fault = fault!(ID_DUPLICATE, "the name is already taken");
            let diagnostic = fault.at(module.version, place, format_args!("`{}`", module.excerpt(name)));
            sink.push(diagnostic.with_related(earlier, "also defined here"));
        }
    }
}

fn global(context: &Context, global: &Global) -> Outcome {
    let module = context.module;
    name(module, global.name)?;
    constant(module, global.value)?;
    let fits = context.types.get(global.ty).is_none_or(|info| info.is_tile() && info.bits() > 0 && info.rank() == 1);
    ensure!(fits, ID_GLOBAL, "its type is {}, not a tile of numbers of rank 1", module.type_excerpt(global.ty));
    Ok(())
}

pub(super) fn function(walk: &Walk) -> Outcome {
    let (function, types) = (walk.function, &walk.context.types);
    name(walk.context.module, function.name)?;
    ensure!(function.entry, ID_ENTRY, "it is not an entry");
    let Some(signature) = types.get(function.signature) else { return Ok(()) };
    ensure!(signature.ty.kind == TypeKind::Function, ID_ENTRY, "its type is {}", walk.text(signature));
    ensure!(signature.ty.results.is_empty(), ID_ENTRY, "an entry cannot have results");
    let parameters = || signature.ty.parameters.iter().filter_map(|&id| types.get(id)).enumerate();
    for (index, info) in parameters().filter(|(_, info)| info.is_tile()) {
        ensure!(info.rank() == 0, ID_ENTRY, "parameter {index} is {}, not a tile of rank 0", walk.text(info));
    }
    for (index, info) in parameters() {
        ensure!(since V13_5, info.is_tile(), ID_ENTRY, "parameter {index} is {}, not a tile of rank 0", walk.text(info));
    }
    ensure!(since V13_5, !function.private, ID_ENTRY, "an entry cannot be private");
    Ok(())
}

#[inline]
pub(super) fn op(walk: &Walk, op: OpRef) -> Outcome {
    let module = walk.context.module;
    op.spec.attributes().try_for_each(|slot| match (op.arg_at(slot), op.spec.fields[slot].kind) {
        (Arg::String(id), FieldKind::Symbol) => symbol(walk, op, id),
        (Arg::String(id), _) => string(module, id),
        (Arg::Constant(id), _) => constant(module, id),
        _ => Ok(()),
    })
}

fn symbol(walk: &Walk, op: OpRef, id: StringId) -> Outcome {
    let (context, module) = (walk.context, walk.context.module);
    name(module, id)?;
    let global = context.global(id);
    ensure!(global.is_some(), ID_GLOBAL, "there is no global `{}`", module.excerpt(id));
    let element = global.and_then(|global| context.types.get(global.ty)).map(|info| info.element);
    let pointee = op.values(Field::Result).first().and_then(|&result| walk.info(result)?.pointee);
    if let Some((element, pointee)) = element.zip(pointee) {
        ensure!(element == pointee, ID_GLOBAL, "it points to {pointee}, but `{}` holds {element}", module.excerpt(id));
    }
    Ok(())
}
