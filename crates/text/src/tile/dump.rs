//! The raw structure of a file, with offsets.

use std::io::Write;

use irkit_model::tile::encoding::Section;
use irkit_model::tile::{Arg, Entry, Function, Module, OpRef, SectionKind, StringId, TypeId, ValueId};
use irkit_model::{Limits, excerpt};
use irkit_spec::tile::{FieldKind, Slot};

use super::{Error, Result};
use crate::buffer::{Output, Text};

/// How many bytes of a constant are shown.
const PREVIEW: usize = 16;

/// Lists the sections of a module that was read, in the order of the file, with each entry and operation in them.
///
/// The module may be one that was only partly read. Values have the ids of the model.
pub fn dump(module: &Module, limits: &Limits, out: &mut dyn Write) -> Result<(), Error> {
    Output::with(out, limits.text_budget(module.encoding.size as usize), |out| {
        line(out, 0, 0, |text| write!(text, "header: version {}, tag {}", module.version, module.tag))?;
        for section in &module.encoding.sections {
            let Section { kind, payload, offset, .. } = section;
            let (size, start, alignment) = (payload.len(), payload.start, section.alignment.unwrap_or(1));
            line(out, *offset, 0, |text| {
                write!(text, "{kind} section: {size} bytes at {start}, aligned to {alignment}")
                    .put_if(section.hidden.is_some(), ", hidden by a later one")
            })?;
            if section.hidden.is_none() {
                contents(module, section, out)?;
            }
        }
        Ok(())
    })
}

#[inline]
fn line(out: &mut Output, offset: u32, depth: usize, fill: impl FnOnce(&mut Text) -> &mut Text) -> Result {
    fill(out.padded(offset.into(), 8).spaces(2 + 2 * depth)).put("\n");
    out.spill()
}

fn contents(module: &Module, section: &Section, out: &mut Output) -> Result {
    let start = section.payload.start;
    let at = |index: u32| module.encoding.tables[section.kind as usize].offset_of(index as usize);
    match section.kind {
        SectionKind::Strings => module.strings.ids().try_for_each(|id| {
            line(out, at(id.0), 1, |text| string(text.put("string ").number(id.0).put(": "), module, id))
        }),
        SectionKind::Types => module.types.iter().try_for_each(|(id, ty)| {
            line(out, at(id.0), 1, |text| {
                entry(text.put("type ").number(id.0), ty, |text, _| text.put(module.type_excerpt(id)))
            })
        }),
        SectionKind::Constants => module.constants.iter().try_for_each(|(id, constant)| {
            line(out, at(id.0), 1, |text| {
                entry(text.put("constant ").number(id.0), constant, |text, bytes| {
                    write!(text, "{} bytes {:02x?}", bytes.len(), &bytes[..bytes.len().min(PREVIEW)])
                })
            })
        }),
        SectionKind::Producer => {
            module.producer.iter().try_for_each(|id| line(out, start, 1, |text| text.put("string ").number(id.0)))
        }
        SectionKind::Globals => module.globals.iter().try_for_each(|global| {
            line(out, global.offset, 1, |text| {
                let (ty, value, alignment) = (global.ty.0, global.value.0, global.alignment);
                string(text.put("global "), module, global.name);
                write!(text, ": type {ty}, constant {value}, alignment {alignment}")
            })
        }),
        SectionKind::Debug => {
            let (lists, locations) = (module.debug.starts.len(), module.debug.locations.len());
            line(out, start, 1, |text| write!(text, "{lists} lists of {locations} locations in all"))?;
            module.debug.nodes.iter().zip(0..).try_for_each(|(node, index)| {
                line(out, at(index), 1, |text| {
                    entry(text.put("node ").number(index + 1), node, |text, node| {
                        let fields = node.kind.spec().fields.iter().zip(node.fields);
                        fields.fold(write!(text, "{}", node.kind), |text, (row, value)| {
                            write!(text, " {:?}=", row.field).number(value)
                        })
                    })
                })
            })
        }
        SectionKind::Functions => module.functions.values().iter().try_for_each(|each| function(module, each, out)),
    }
}

fn string<'t>(text: &'t mut Text, module: &Module, id: StringId) -> &'t mut Text {
    match module.string(id) {
        Some(bytes) => write!(text, "\"{}\"", excerpt(bytes, Limits::QUOTED_LINE).escape_default()),
        None => text.put(module.excerpt(id)),
    }
}

fn entry<'t, T>(
    text: &'t mut Text,
    entry: &Entry<T>,
    show: impl FnOnce(&'t mut Text, &T) -> &'t mut Text,
) -> &'t mut Text {
    match entry {
        Ok(entry) => show(text.put(": "), entry),
        Err(malformed) => write!(text, ": malformed: {}", malformed.reason),
    }
}

fn function(module: &Module, function: &Function, out: &mut Output) -> Result {
    function.body.check()?;
    line(out, function.offset, 1, |text| {
        string(text.put("function "), module, function.name);
        write!(text, ": type {}, {} bytes of operations", function.signature.0, function.extent.len())
    })?;
    let (body, mut ends) = (&function.body, Vec::new());
    for op in body.all_ops() {
        while ends.pop_if(|end| *end <= op.id).is_some() {}
        line(out, body.ops[op.id].offset, ends.len() + 2, |text| {
            let slots = (0..op.spec.regions().start).filter(|&slot| op.has(slot));
            slots.fold(text.put(op.spec.name), |text, slot| field(text, op, slot))
        })?;
        ends.push(op.end());
    }
    Ok(())
}

#[inline]
fn field<'t>(text: &'t mut Text, op: OpRef, slot: Slot) -> &'t mut Text {
    let row = &op.spec.fields[slot];
    let value = |text: &'t mut Text, value: ValueId| match (op.body.type_of(value), row.kind) {
        (Some(TypeId(ty)), FieldKind::Result(..)) => text.put("%").number(value.0).put(":type").number(ty),
        (Some(_), _) => text.put("%").number(value.0),
        (None, _) => text.put("undefined").number(value.undefined_number().unwrap_or(value.0)),
    };
    text.put(" ").put(row.name).put("=");
    match (op.arg_at(slot), row.kind) {
        (Arg::Value(one), _) => value(text, one),
        (Arg::Values(_), _) => {
            let values = op.values_at(slot).iter().enumerate();
            values.fold(text.put("["), |text, (position, &each)| value(text.comma(position), each)).put("]")
        }
        (Arg::Enum(number), FieldKind::Enum(values, _)) => text.named(values.name_of(number), number),
        (Arg::String(id), _) => text.put("string").number(id.0),
        (Arg::Constant(id), _) => text.put("constant").number(id.0),
        (Arg::Attribute(id), _) => write!(text, "{:?}", op.body.attributes[id]),
        _ => text.put("set"),
    }
}
