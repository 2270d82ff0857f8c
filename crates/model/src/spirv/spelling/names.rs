//! Friendly names for ids, from debug names, built-ins, and what types and constants are.

use std::io::Write;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use irkit_spec::spirv::BuiltIn as B;

use super::number;
use crate::spirv::{Id, IdMap, Instruction, Lookup, Module, Op, typed, view};

/// `spirv-dis` replaces a longer name by the id's number.
const LONGEST_FRIENDLY_NAME: usize = 256;
/// In [`Names::by_id`]: the id has claimed its own number as its name.
const NUMBER: u32 = u32::MAX;

/// The built-ins that are called `gl_` and their name, with GLSL's spelling of `ID` and `WorkGroup`.
#[rustfmt::skip]
const GLSL_BUILT_INS: &[B] = &[
    B::Position, B::PointSize, B::ClipDistance, B::CullDistance, B::VertexId, B::InstanceId, B::PrimitiveId,
    B::InvocationId, B::Layer, B::ViewportIndex, B::TessLevelOuter, B::TessLevelInner, B::TessCoord, B::PatchVertices,
    B::FragCoord, B::PointCoord, B::FrontFacing, B::SampleId, B::SamplePosition, B::SampleMask, B::FragDepth,
    B::HelperInvocation, B::NumWorkgroups, B::WorkgroupSize, B::WorkgroupId, B::LocalInvocationId,
    B::GlobalInvocationId, B::LocalInvocationIndex, B::VertexIndex, B::InstanceIndex, B::BaseInstance,
];

/// A distinct name for every id. Most ids keep their number, and cost no string.
pub struct Names {
    /// 0 before an id has a name, [`NUMBER`], or one more than the index into `taken`.
    by_id: IdMap<u32>,
    /// Every name, with the next suffix to try when it is asked for again.
    taken: IndexMap<Box<[u8]>, u32, RandomState>,
    /// Whether `taken` has a name that is a number, which another id may then not use.
    has_numbers: bool,
}

impl Names {
    /// Every id is called by its number.
    pub fn raw(module: &Module) -> Self {
        Self { by_id: IdMap::for_module(module), taken: IndexMap::default(), has_numbers: false }
    }

    /// Names are given in file order, and the first for an id counts.
    pub fn friendly(module: &Module, lookup: &impl Lookup) -> Self {
        let (mut names, mut name) = (Self::raw(module), Vec::new());
        for instruction in module.instructions() {
            let target = matches!(instruction.op, Op::Name | Op::Decorate).then(|| view::Name(instruction).target());
            let Some(id) = target.or(instruction.result()).filter(|&id| names.by_id[id] == 0) else { continue };
            name.clear();
            if names.suggest(instruction, lookup, &mut name).is_some() {
                names.give(id, &mut name);
            } else if target.is_none() && names.has_numbers {
                put_number(id.0, &mut name);
                names.give(id, &mut name);
            } else if target.is_none() {
                *names.by_id.entry(id) = NUMBER;
            }
        }
        names
    }

    /// The length of the name, without its `%`.
    #[inline]
    pub fn length(&self, id: Id) -> usize {
        self.get(id).map_or_else(|| id.0.checked_ilog10().unwrap_or(0) as usize + 1, <[u8]>::len)
    }

    /// The name without its `%`, unless it is the number of the id.
    #[inline]
    pub fn get(&self, id: Id) -> Option<&[u8]> {
        self.taken.get_index(self.by_id[id].wrapping_sub(1) as usize).map(|(name, _)| &**name)
    }

    /// Appends the name, without its `%`.
    pub fn print(&self, id: Id, out: &mut Vec<u8>) {
        match self.get(id) {
            Some(name) => out.extend_from_slice(name),
            None => put_number(id.0, out),
        }
    }

    fn give(&mut self, id: Id, name: &mut Vec<u8>) {
        match name.len() {
            0 => name.push(b'_'),
            1..=LONGEST_FRIENDLY_NAME => {
                name.iter_mut().filter(|byte| !byte.is_ascii_alphanumeric()).for_each(|byte| *byte = b'_')
            }
            _ => {
                name.clear();
                put_number(id.0, name);
            }
        }
        let number = name[0].is_ascii_digit().then(|| str::from_utf8(name).ok()?.parse::<u32>().ok()).flatten();
        let number = number.filter(|number| number.to_string().as_bytes() == &name[..]).map(Id);
        self.has_numbers |= number.is_some();
        let (base, length) = (self.taken.entry(name[..].into()), name.len());
        let mut index = base.index();
        let mut is_free =
            matches!(base, indexmap::map::Entry::Vacant(_)) && number.is_none_or(|it| self.by_id[it] != NUMBER);
        let (base, mut suffix) = (index, *base.or_insert(0));
        while !is_free {
            name.truncate(length);
            name.push(b'_');
            put_number(suffix, name);
            suffix += 1;
            index = self.taken.len();
            self.taken.entry(name[..].into()).or_insert(0);
            is_free = self.taken.len() > index;
        }
        self.taken[base] = suffix;
        *self.by_id.entry(id) = index as u32 + 1;
    }

    fn suggest(&self, instruction: Instruction, lookup: &impl Lookup, name: &mut Vec<u8>) -> Option<()> {
        // Writes some text, then the name of each id with `_` between them.
        let mut spell = |text: std::fmt::Arguments, ids: &[Id]| {
            _ = name.write_fmt(text);
            for (index, &id) in ids.iter().enumerate() {
                name.extend((index > 0).then_some(b'_'));
                self.print(id, name);
            }
        };
        match instruction.op {
            Op::Name => name.extend_from_slice(&view::Name(instruction).name().bytes()),
            Op::Decorate if let typed::Decoration::BuiltIn(built_in) = view::Decorate(instruction).decoration() => {
                name.extend(built_in_name(built_in)?.bytes());
            }
            Op::TypeVoid => name.extend(b"void"),
            Op::TypeBool => name.extend(b"bool"),
            Op::ConstantTrue => name.extend(b"true"),
            Op::ConstantFalse => name.extend(b"false"),
            Op::TypeInt => {
                let (width, is_signed) =
                    (view::TypeInt(instruction).width(), view::TypeInt(instruction).signedness() != 0);
                match [(8, "char"), (16, "short"), (32, "int"), (64, "long")].iter().find(|row| row.0 == width) {
                    Some((_, word)) => spell(format_args!("{}{word}", if is_signed { "" } else { "u" }), &[]),
                    None => spell(format_args!("{}{width}", if is_signed { 'i' } else { 'u' }), &[]),
                }
            }
            Op::TypeFloat => {
                let float = view::TypeFloat(instruction);
                match number::float_type(float.width(), float.floating_point_encoding()) {
                    Some((word, _)) => name.extend(word.bytes()),
                    None => spell(format_args!("fp{}", float.width()), &[]),
                }
            }
            Op::TypeVector => {
                let vector = view::TypeVector(instruction);
                spell(format_args!("v{}", vector.component_count()), &[vector.component_type()])
            }
            Op::TypeMatrix => {
                let matrix = view::TypeMatrix(instruction);
                spell(format_args!("mat{}", matrix.column_count()), &[matrix.column_type()])
            }
            Op::TypeArray => {
                let array = view::TypeArray(instruction);
                spell(format_args!("_arr_"), &[array.element_type(), array.length()])
            }
            Op::TypeRuntimeArray => {
                spell(format_args!("_runtimearr_"), &[view::TypeRuntimeArray(instruction).element_type()])
            }
            Op::TypeNodePayloadArrayAMDX => {
                spell(format_args!("_payloadarr_"), &[view::TypeNodePayloadArrayAMDX(instruction).payload_type()])
            }
            Op::TypePointer => {
                let pointer = view::TypePointer(instruction);
                spell(format_args!("_ptr_{}_", pointer.storage_class()), &[pointer.ty()])
            }
            Op::TypeUntypedPointerKHR => {
                spell(format_args!("_ptr_{}", view::TypeUntypedPointerKHR(instruction).storage_class()), &[])
            }
            Op::TypePipe => spell(format_args!("Pipe{}", view::TypePipe(instruction).qualifier()), &[]),
            Op::TypeStruct => spell(format_args!("_struct_{}", instruction.result()?.0), &[]),
            Op::TypeOpaque => match &*view::TypeOpaque(instruction).name().bytes() {
                [] => name.extend(b"Opaque__"),
                text => name.extend(b"Opaque_".iter().chain(text)),
            },
            Op::TypeEvent
            | Op::TypeDeviceEvent
            | Op::TypeReserveId
            | Op::TypeQueue
            | Op::TypePipeStorage
            | Op::TypeNamedBarrier => {
                name.extend(instruction.op.entry()?.name().strip_prefix("Type")?.bytes());
            }
            Op::Constant => {
                let ty = instruction.result_type()?;
                self.print(ty, name);
                name.push(b'_');
                number::print_value(lookup.number_type(ty)?, instruction.arguments(), name);
                name.iter_mut().filter(|byte| **byte == b'-').for_each(|byte| *byte = b'n');
            }
            _ => return None,
        }
        Some(())
    }
}

fn put_number(value: u32, out: &mut Vec<u8>) {
    number::print(number::U32, &[value], out);
}

fn built_in_name(built_in: B) -> Option<String> {
    let name = built_in.entry()?.name();
    if GLSL_BUILT_INS.contains(&built_in) {
        Some(format!("gl_{}", name.replace("Id", "ID").replace("Workgroup", "WorkGroup")))
    } else if (B::SubgroupEqMask..=B::SubgroupLtMask).contains(&built_in) {
        Some(format!("{name}KHR"))
    } else {
        (B::WorkDim..=B::SubgroupLocalInvocationId).contains(&built_in).then(|| name.into())
    }
}
