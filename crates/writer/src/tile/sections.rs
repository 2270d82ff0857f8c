//! The header, the sections, and the lists of globals and functions.

use irkit_model::tile::encoding::{Form, Section};
use irkit_model::tile::{Attribute, Function, Global, Module};
use irkit_spec::tile::{ALIGNED, MAGIC, SectionKind, Version, function_flags};

use super::output::Output;
use super::{Error, Result, attributes, body, tables, within};

pub(super) fn write(module: &Module) -> Result<Vec<u8>> {
    let encoding = &module.encoding;
    let mut file = Output::new(0, &encoding.spellings);
    file.bytes.reserve(encoding.size as usize);
    file.bytes.extend(MAGIC.into_iter().chain(module.version.to_bytes()).chain(module.tag.to_le_bytes()));

    let is_new = |&kind: &SectionKind| encoding.section(kind).is_none() && is_needed(module, kind);
    let new = Vec::from_iter(SectionKind::ALL.iter().copied().filter(is_new).map(Section::new));
    for section in encoding.sections.iter().chain(&new) {
        if section.kind == SectionKind::Producer && module.producer.is_none() {
            continue;
        }
        let payload = payload(module, section)?;
        file.bytes.push(section.kind.spec().code | section.alignment.map_or(0, |_| ALIGNED));
        file.count(payload.len());
        if let Some(alignment) = section.alignment {
            file.varint(alignment);
            file.align(alignment);
        }
        file.bytes.extend(payload);
    }
    file.bytes.push(0);
    u32::try_from(file.bytes.len()).map_err(|_| Error::Malformed("the module is larger than 4 GiB".into()))?;
    Ok(file.bytes)
}

fn is_needed(module: &Module, kind: SectionKind) -> bool {
    match kind {
        SectionKind::Strings | SectionKind::Functions => true,
        SectionKind::Globals => !module.globals.is_empty(),
        SectionKind::Constants => !module.constants.is_empty(),
        SectionKind::Types => !module.types.is_empty(),
        SectionKind::Debug => module.debug != Default::default(),
        SectionKind::Producer => module.producer.is_some(),
    }
}

fn payload(module: &Module, section: &Section) -> Result<Vec<u8>> {
    if let Some(hidden) = &section.hidden {
        return Ok(hidden.to_vec());
    }
    // A section that was not in the file has no spellings.
    let spellings = if section.payload.is_empty() { &[][..] } else { &module.encoding.spellings };
    let mut out = Output::new(section.payload.start, spellings);
    let table = tables::Writer { module, layout: &module.encoding.tables[section.kind as usize], spellings };
    match section.kind {
        SectionKind::Strings => table.strings(&mut out),
        SectionKind::Types => table.types(&mut out),
        SectionKind::Constants => table.constants(&mut out),
        SectionKind::Debug => table.debug(&mut out),
        SectionKind::Producer => module.producer.into_iter().for_each(|name| out.id(name)),
        SectionKind::Globals => {
            out.count(module.globals.len());
            module.globals.iter().for_each(|each| global(&mut out, module, each));
        }
        SectionKind::Functions => {
            out.count(module.functions.len());
            let mut bodies = body::Writer::new(module);
            for (id, each) in module.functions.iter() {
                module.checked_body(id).map_err(Error::Source)?;
                function(&mut out, module, each);
                let named = |error| within(format_args!("function `{}`", module.excerpt(each.name)), error);
                out.sized(bodies.write(each).map_err(named)?);
            }
        }
    }
    if matches!(section.kind, SectionKind::Producer | SectionKind::Globals | SectionKind::Functions) {
        out.spell(Form::Spare, 0);
    }
    Ok(out.bytes)
}

fn global(out: &mut Output, module: &Module, global: &Global) {
    out.id(global.name);
    out.id(global.ty);
    out.id(global.value);
    out.varint(global.alignment);
    if module.version >= Version::V13_3 {
        out.number(Form::Low32, global.visibility.0);
        out.number(Form::VarintBool, global.constant);
    }
}

fn function(out: &mut Output, module: &Module, function: &Function) {
    use function_flags::{ENTRY, HINTS, PRIVATE};
    let modern = module.version >= Version::V13_5;
    let hinted = function.entry && function.hints.is_some();
    out.id(function.name);
    out.id(function.signature);
    let flags = [(function.private, PRIVATE), (function.entry, ENTRY), (hinted && !modern, HINTS)];
    out.bytes.push(flags.iter().fold(function.reserved_flags, |flags, &(set, bit)| flags | (u8::from(set) * bit)));
    out.number(Form::Index, function.debug_list.map_or(0, u32::from));
    if hinted || (function.entry && modern) {
        attributes::tagged(out, module, function.hints.as_ref().unwrap_or(&Attribute::Hints(Vec::new())));
    }
    if modern {
        attributes::tagged(out, module, function.argument_attributes.as_ref().unwrap_or(&Attribute::Array(Vec::new())));
    }
}
