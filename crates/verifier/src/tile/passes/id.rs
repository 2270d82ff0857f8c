//! The id pass: strings, constants, symbols, globals and entries.

use foldhash::HashMap;
use irkit_model::Place;
use irkit_model::tile::{Attribute, ConstantId, Field, Global, SectionKind, StringId, TypeId, TypeKind, Version};

use crate::tile::check::{Blame, Check, Content, Context, Operation, Reporter, Site, Subject, ensure, fail, rules};
use crate::tile::facts::TypeInfo;

fn string(context: &Context, id: StringId) -> Check {
    ensure!(context, context.module.string(id).is_some(), ID_INDEX, "there is no string {index}", index = id.0)
}

fn name(context: &Context, id: StringId) -> Check {
    string(context, id)?;
    ensure!(context, context.module.string(id) != Some(b""), ID_NAME, "the name is empty")
}

fn constant(context: &Context, ConstantId(index): ConstantId) -> Check {
    match context.module.constants.get(ConstantId(index)) {
        Some(Ok(_)) => Ok(()),
        Some(Err(damage)) => fail!(context, ID_INDEX, "in constant {index}, {reason}", index, reason = damage.reason),
        None => fail!(context, ID_INDEX, "there is no constant {index}", index),
    }
}

pub fn ty(context: &Context, id: TypeId) -> Check {
    let ty = match &context.module.types[id] {
        Ok(ty) => ty,
        Err(damage) => return fail!(context, ID_INDEX, "{reason}", reason = damage.reason),
    };
    for part in ty.children() {
        match context.module.types.get(part) {
            None => fail!(context, ID_INDEX, "there is no type {index}", index = part.0)?,
            Some(_) => ensure!(context, context.ty(part).is_some(), ID_INDEX, "the type contains itself")?,
        }
    }
    Ok(())
}

pub fn module(context: &Context, reporter: &mut Reporter) {
    let module = context.module;
    if let Some(producer) = module.producer {
        let offset = module.encoding.section(SectionKind::Producer).map_or(0, |section| section.payload.start);
        reporter.report_on(Subject::Part("producer", Place::at_offset(offset.into())), string(context, producer));
    }
    for global in &module.globals {
        reporter.report_on(Subject::Global(global), check_global(context, global));
    }

    let globals = module.globals.iter().map(|global| (global.name, global.place()));
    let functions = module.functions.iter().map(|(id, function)| (function.name, module.place(id)));
    let mut places = HashMap::default();
    for (name, place) in globals.chain(functions) {
        let Some(&same) = context.facts.identities.strings.get(name) else { continue };
        if let Some(earlier) = places.insert(same, place) {
            let taken = fail!(context, ID_DUPLICATE, "`{name}` is already taken", name = module.excerpt(name));
            reporter.report_on(Subject::Part("symbol", place), taken.see(earlier, "also defined here"));
        }
    }
}

fn check_global(context: &Context, global: &Global) -> Check {
    name(context, global.name)?;
    constant(context, global.value)?;
    let Some(ty) = context.ty(global.ty) else { return Ok(()) };
    let fits = ty.is_tile() && ty.bits() > 0 && ty.rank() == 1;
    ensure!(context, fits, ID_GLOBAL, "its type is {ty}, not a tile of numbers of rank 1", ty)
}

pub fn function(site: &Site, reporter: &mut Reporter) {
    reporter.report(check_entry(site));
    for root in site.function.hints.iter().chain(&site.function.argument_attributes) {
        attribute(site.context, root, reporter);
    }
}

fn check_entry(site: &Site) -> Check {
    let (context, function) = (site.context, site.function);
    name(context, function.name)?;
    ensure!(site, function.entry, ID_ENTRY, "it is not an entry")?;
    let Some(signature) = context.ty(function.signature) else { return Ok(()) };
    ensure!(site, signature.ty.kind == TypeKind::Function, ID_ENTRY, "its type is {signature}", signature)?;
    ensure!(site, signature.ty.results.is_empty(), ID_ENTRY, "an entry cannot have results")?;
    let parameters = || signature.ty.parameters.iter().filter_map(|&id| context.ty(id)).enumerate();
    let check = |(index, ty): (usize, &TypeInfo)| {
        let fits = ty.is_tile() && ty.rank() == 0;
        ensure!(site, fits, ID_ENTRY, "parameter {index} is {ty}, not a tile of rank 0", index, ty)
    };
    parameters().filter(|(_, ty)| ty.is_tile()).try_for_each(check)?;
    context.since(Version::V13_5, parameters().try_for_each(check))?;
    context.since(Version::V13_5, ensure!(site, !function.private, ID_ENTRY, "an entry cannot be private"))
}

#[inline]
pub fn content(op: &Operation, content: Content, reporter: &mut Reporter) {
    match content {
        Content::Symbol(id) => reporter.report(symbol(op, id)),
        Content::String(id) => reporter.report(string(op.context, id)),
        Content::Constant(id) => reporter.report(constant(op.context, id)),
        Content::Nested(root) => attribute(op.context, root, reporter),
        Content::Choice(..) | Content::Predicate(_) => {}
    }
}

fn attribute(context: &Context, root: &Attribute, reporter: &mut Reporter) {
    for attribute in root.nested() {
        match *attribute {
            Attribute::Integer(id, _) | Attribute::Float(id, _) | Attribute::Type(id) => reporter.use_type(id),
            Attribute::String(id) => reporter.report(string(context, id)),
            _ => reporter.report(attribute.entries().iter().try_for_each(|&(key, _)| string(context, key))),
        }
    }
}

fn symbol(op: &Operation, id: StringId) -> Check {
    let (context, module) = (op.context, op.context.module);
    name(context, id)?;
    let Some(global) = context.facts.global(id) else {
        return fail!(op, ID_GLOBAL, "there is no global `{name}`", name = module.excerpt(id));
    };
    let element = context.ty(global.ty).map(|ty| ty.element);
    let pointee = op.types(Field::Result).next().and_then(|result| result.pointee);
    let Some((element, pointee)) = element.zip(pointee).filter(|(held, named)| held != named) else { return Ok(()) };
    let name = module.excerpt(id);
    fail!(op, ID_GLOBAL, "it points to {pointee}, but `{name}` holds {element}", pointee, name, element)
}
