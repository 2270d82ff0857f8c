//! The raw structure of a file, with offsets.

use std::fmt::{self, Debug, Display};
use std::io::{self, Write};

use irkit_model::tile::encoding::Section;
use irkit_model::tile::{Arg, DebugNode, Entry, Function, Module, OpRef, SectionKind, StringId, TypeId, ValueId};
use irkit_spec::tile::{FieldKind, Slot};

/// Lists the sections of a module that was read, in the order of the file, with each entry and operation in them.
///
/// The module may be one that was only partly read. Values have the ids of the model.
pub fn dump(module: &Module, out: &mut impl Write) -> io::Result<()> {
    let mut line =
        |offset: u32, depth: usize, text: fmt::Arguments| writeln!(out, "{offset:8}  {:1$}{text}", "", depth * 2);
    line(0, 0, format_args!("header: version {}, tag {}", module.version, module.tag))?;
    for section in &module.encoding.sections {
        let Section { kind, payload, offset, .. } = section;
        let (size, start, alignment) = (payload.len(), payload.start, section.alignment.unwrap_or(1));
        let hidden = if section.hidden.is_some() { ", hidden by a later one" } else { "" };
        line(*offset, 0, format_args!("{kind} section: {size} bytes at {start}, aligned to {alignment}{hidden}"))?;
        if section.hidden.is_none() {
            contents(module, section, &mut line)?;
        }
    }
    Ok(())
}

/// Writes one line, given its offset and its depth.
type Line<'a> = dyn FnMut(u32, usize, fmt::Arguments) -> io::Result<()> + 'a;

fn contents(module: &Module, section: &Section, line: &mut Line) -> io::Result<()> {
    let (start, at) =
        (section.payload.start, |index: u32| module.encoding.tables[section.kind as usize].offset_of(index as usize));
    match section.kind {
        SectionKind::Strings => module
            .strings
            .ids()
            .try_for_each(|id| line(at(id.0), 1, format_args!("string {}: {}", id.0, quoted(module, id)))),
        SectionKind::Types => module.types.iter().try_for_each(|(id, ty)| {
            line(at(id.0), 1, format_args!("type {}: {}", id.0, entry(ty, |_| module.type_excerpt(id))))
        }),
        SectionKind::Constants => module.constants.iter().try_for_each(|(id, constant)| {
            let text = entry(constant, |bytes| format!("{} bytes {:02x?}", bytes.len(), &bytes[..bytes.len().min(16)]));
            line(at(id.0), 1, format_args!("constant {}: {text}", id.0))
        }),
        SectionKind::Producer => {
            module.producer.iter().try_for_each(|id| line(start, 1, format_args!("string {}", id.0)))
        }
        SectionKind::Globals => module.globals.iter().try_for_each(|global| {
            let (name, ty, value, alignment) =
                (quoted(module, global.name), global.ty.0, global.value.0, global.alignment);
            line(global.offset, 1, format_args!("global {name}: type {ty}, constant {value}, alignment {alignment}"))
        }),
        SectionKind::Debug => {
            let (lists, locations) = (module.debug.starts.len(), module.debug.locations.len());
            line(start, 1, format_args!("{lists} lists of {locations} locations in all"))?;
            module.debug.nodes.iter().zip(0..).try_for_each(|(node, index)| {
                line(at(index), 1, format_args!("node {}: {}", index + 1, entry(node, debug_node)))
            })
        }
        SectionKind::Functions => module.functions.values().iter().try_for_each(|each| function(module, each, line)),
    }
}

fn quoted(module: &Module, id: StringId) -> String {
    module.string(id).map_or_else(|| module.excerpt(id), |_| format!("\"{}\"", module.excerpt(id).escape_default()))
}

fn entry<T>(entry: &Entry<T>, text: impl Fn(&T) -> String) -> String {
    entry.as_ref().map_or_else(|malformed| format!("malformed: {}", malformed.reason), text)
}

fn debug_node(node: &DebugNode) -> String {
    let fields = node.kind.spec().fields.iter().zip(node.fields);
    fields.fold(node.kind.to_string(), |text, (row, value)| format!("{text} {:?}={value}", row.field))
}

fn function(module: &Module, function: &Function, line: &mut Line) -> io::Result<()> {
    let (name, ty, size) = (quoted(module, function.name), function.signature.0, function.extent.len());
    line(function.offset, 1, format_args!("function {name}: type {ty}, {size} bytes of operations"))?;
    let (body, mut ends) = (&function.body, Vec::new());
    for op in body.all_ops() {
        while ends.pop_if(|end| *end <= op.id).is_some() {}
        let fields = fmt::from_fn(|f| {
            let mut slots = (0..op.spec.regions().start).filter(|&slot| op.has(slot));
            slots.try_for_each(|slot| write!(f, " {}={}", op.spec.fields[slot].name, field(op, slot)))
        });
        line(body.ops[op.id].offset, ends.len() + 2, format_args!("{}{fields}", op.opcode))?;
        ends.push(op.end());
    }
    Ok(())
}

fn field(op: OpRef, slot: Slot) -> impl Display {
    let kind = op.spec.fields[slot].kind;
    let value = move |&value: &ValueId| {
        fmt::from_fn(move |f| match (op.body.type_of(value), kind) {
            (Some(TypeId(ty)), FieldKind::Result(..)) => write!(f, "%{}:type{ty}", value.0),
            (Some(_), _) => write!(f, "%{}", value.0),
            (None, _) => write!(f, "undefined{}", value.undefined_number().unwrap_or(value.0)),
        })
    };
    fmt::from_fn(move |f| match (op.arg_at(slot), kind) {
        (Arg::Value(one), _) => write!(f, "{}", value(&one)),
        (Arg::Values(_), _) => f.debug_list().entries(op.values_at(slot).iter().map(value)).finish(),
        (Arg::Enum(number), FieldKind::Enum(values, _)) => match values.name_of(number) {
            Some(name) => f.write_str(name),
            None => write!(f, "{number}"),
        },
        (Arg::String(id), _) => write!(f, "string{}", id.0),
        (Arg::Constant(id), _) => write!(f, "constant{}", id.0),
        (Arg::Attribute(id), _) => op.body.attributes[id].fmt(f),
        _ => f.write_str("set"),
    })
}
