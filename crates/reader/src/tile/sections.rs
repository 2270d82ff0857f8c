//! The header, the sections, and the lists of globals and functions.

use std::num::NonZeroU32;

use irkit_model::tile::encoding::{Form, Section};
use irkit_model::tile::{Function, Global, Module};
use irkit_spec::tile::{ALIGNED, MAGIC, SectionKind, Version, Visibility, function_flags, rules};
use nom::number::complete::{le_u16, u8 as byte};

use super::attributes::Context;
use super::input::{Budget, Input, Result};
use super::{Error, tables};

/// Each section comes after those that it needs.
const READING_ORDER: [SectionKind; 7] = {
    use SectionKind::*;
    [Strings, Types, Constants, Producer, Globals, Debug, Functions]
};

/// Reads everything but the function bodies. On damage, it still reads what lies before it.
pub(super) fn read(file: &[u8], budget: &Budget, module: &mut Module) -> Result<()> {
    let Ok(size) = u32::try_from(file.len()) else {
        return Err(Error::new(&rules::LIMIT_EXCEEDED, 0u32, "the file is larger than 4 GiB"));
    };
    module.encoding.size = size;
    let mut input = Input::new(file, 0..size);
    header(&mut input, module)?;
    let mut outcome = frames(&mut input, &mut module.encoding.sections);
    module.encoding.spellings = input.spellings;

    let mut last = [None; SectionKind::ALL.len()];
    for (index, section) in module.encoding.sections.iter_mut().enumerate().rev() {
        if *last[section.kind as usize].get_or_insert(index) != index {
            section.hidden = Some(Input::new(file, section.payload.clone()).rest().into());
        }
    }
    for kind in READING_ORDER {
        outcome = outcome.and(match last[kind as usize] {
            Some(index) => payload(file, budget, module, index),
            None if matches!(kind, SectionKind::Strings | SectionKind::Functions) => {
                Err(Error::new(&rules::READ_SECTION, size - 1, format!("the {kind} section is missing")))
            }
            None => Ok(()),
        });
    }
    module.encoding.spellings.sort_unstable();
    outcome
}

fn header(input: &mut Input, module: &mut Module) -> Result<()> {
    if input.bytes(MAGIC.len(), "magic number").ok() != Some(&MAGIC) {
        return Err(Error::new(&rules::READ_HEADER, 0u32, "the file does not start with the magic number of Tile IR"));
    }
    let (major, minor, tag) = input.parse("version", (byte, byte, le_u16))?;
    module.tag = tag;
    module.version = Version::from_bytes([major, minor]).ok_or_else(|| {
        let message = format!("version {major}.{minor} is not one of {} to {}", Version::FIRST, Version::LATEST);
        Error::new(&rules::READ_HEADER, MAGIC.len() as u32, message)
    })?;
    Ok(())
}

fn frames(input: &mut Input, sections: &mut Vec<Section>) -> Result<()> {
    loop {
        let offset = input.offset();
        let error = |message: String| Error::new(&rules::READ_SECTION, offset, message);
        let id = input.parse("next section or the end mark", byte)?;
        if id == 0 {
            let left = input.left();
            return if left == 0 { Ok(()) } else { Err(error(format!("{left} bytes follow the end mark"))) };
        }
        let kind = SectionKind::from_code((id & !ALIGNED).into());
        let kind = kind.ok_or_else(|| error(format!("there is no section with id {}", id & !ALIGNED)))?;
        let length = input.varint("length of the section")?;
        let alignment = (id & ALIGNED != 0).then(|| input.varint("alignment of the section")).transpose()?;
        let (stated, needed) = (alignment.unwrap_or(1), kind.spec().alignment);
        if !stated.is_power_of_two() || stated < needed {
            let message = format!("the {kind} section is aligned to {stated}, not to a power of two from {needed}");
            return Err(error(message));
        }
        input.align(stated)?;
        let (start, left) = (input.offset(), input.left() as u64);
        input.bytes(length.min(left) as usize, "section")?;
        sections.push(Section { alignment, offset, payload: start..input.offset(), ..Section::new(kind) });
        if length > left {
            return Err(error(format!("the {kind} section has {length} bytes, but only {left} are left")));
        }
    }
}

fn payload(file: &[u8], budget: &Budget, module: &mut Module, index: usize) -> Result<()> {
    let Module { version, strings, types, constants, debug, encoding, .. } = module;
    let Section { kind, payload, .. } = &encoding.sections[index];
    let layout = &mut encoding.tables[*kind as usize];
    let mut input = Input::new(file, payload.clone());
    let mut table = tables::Reader { file, budget, version: *version, layout, spellings: &mut encoding.spellings };
    match kind {
        SectionKind::Strings => *strings = table.strings(&mut input)?.into(),
        SectionKind::Types => *types = table.types(&mut input)?.into(),
        SectionKind::Constants => *constants = table.constants(&mut input)?.into(),
        SectionKind::Debug => table.debug(&mut input, debug)?,
        SectionKind::Producer => module.producer = Some(input.id("name of the producer")?),
        SectionKind::Globals => module.globals = input.list("globals", |input| global(input, module.version))?,
        SectionKind::Functions => {
            for _ in 0..input.count(1, "functions")? {
                function(&mut input, budget, module)?;
            }
        }
    }
    input.finish(0, &mut module.encoding.spellings);
    Ok(())
}

fn global(input: &mut Input, version: Version) -> Result<Global> {
    let mut global = Global {
        offset: input.offset(),
        name: input.id("name of the global")?,
        ty: input.id("type of the global")?,
        value: input.id("value of the global")?,
        alignment: input.varint("alignment of the global")?,
        ..Global::default()
    };
    if version >= Version::V13_3 {
        global.visibility = Visibility(input.low32("visibility of the global")?);
        global.constant = input.number(Form::VarintBool, "constant flag of the global", |flag| flag.min(1))? == 1;
    }
    Ok(global)
}

fn function(input: &mut Input, budget: &Budget, module: &mut Module) -> Result<()> {
    use function_flags::{ENTRY, HINTS, PRIVATE};
    let (offset, context) = (input.offset(), Context { module, depth: budget.depth });
    let (name, signature) = (input.id("name of the function")?, input.id("type of the function")?);
    let flags = input.parse("flags field of the function", byte)?;
    let (entry, modern) = (flags & ENTRY != 0, module.version >= Version::V13_5);
    let known = PRIVATE | ENTRY | if entry && !modern { HINTS } else { 0 };
    let mut function = Function {
        name,
        signature,
        entry,
        private: flags & PRIVATE != 0,
        reserved_flags: flags & !known,
        debug_list: NonZeroU32::new(input.index("debug list of the function")?),
        hints: (entry && (modern || flags & HINTS != 0)).then(|| context.tagged(input)).transpose()?,
        argument_attributes: modern.then(|| context.tagged(input)).transpose()?,
        offset,
        ..Function::default()
    };
    let length = input.varint("length of the function's body")?;
    let (start, left) = (input.offset(), input.left() as u64);
    input.bytes(length.min(left) as usize, "body")?;
    function.extent = start..input.offset();
    let parameters = module.ty(signature).map_or(0, |ty| ty.parameters.len());
    budget.spend(parameters, offset, "the parameters of the functions")?;
    module.functions.push(function);
    if length > left {
        let message = format!("the body of `{}` has {length} bytes, but only {left} are left", module.excerpt(name));
        return Err(Error::new(&rules::READ_TRUNCATED, start, message));
    }
    Ok(())
}
