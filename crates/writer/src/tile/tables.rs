//! The tables of strings, types, constants and debug nodes.

use irkit_model::tile::encoding::{Form, Spelling, TableLayout};
use irkit_model::tile::{DebugNode, Entry, Module, Type};
use irkit_spec::tile::{DebugValue, PADDING, TypeField, Version};

use super::output::Output;

/// Writes the table of one section.
pub(super) struct Writer<'a> {
    pub(super) module: &'a Module,
    pub(super) layout: &'a TableLayout,
    pub(super) spellings: &'a [Spelling],
}

impl Writer<'_> {
    /// Writes the count, the starts in `width` bytes each, and the data. `old` finds an entry in the recorded layout.
    fn table<T>(
        &self,
        out: &mut Output,
        width: usize,
        entries: &[T],
        old: impl Fn(usize) -> std::ops::Range<usize>,
        encode: impl Fn(&mut Output, usize, &T),
    ) {
        out.count(entries.len());
        if entries.is_empty() {
            out.spell(Form::Spare, 0);
            return;
        }
        let mut tangled = self.layout.tangled.as_deref().filter(|_| self.layout.starts.len() == entries.len());
        let (mut starts, mut data, mut part) = (Vec::with_capacity(entries.len()), Vec::new(), Output::new(0, &[]));
        for (index, entry) in entries.iter().enumerate() {
            let spellings = if index < self.layout.starts.len() { self.spellings } else { &[] };
            part.restart(self.layout.offset_of(index), spellings);
            encode(&mut part, index, entry);
            tangled = tangled.filter(|tangled| tangled.get(old(index)) == Some(&part.bytes));
            starts.push(data.len() as u64);
            data.extend(&part.bytes);
        }
        let (starts, data) = tangled.map_or((&starts, &data[..]), |tangled| (&self.layout.starts, tangled));
        out.align(width as u64);
        starts.iter().for_each(|start| out.bytes.extend(&start.to_le_bytes()[..width]));
        out.bytes.extend(data);
    }

    fn entries<T>(
        &self,
        out: &mut Output,
        width: usize,
        entries: &[Entry<T>],
        encode: impl Fn(&mut Output, &T, Version),
    ) {
        let old = |index| self.layout.range_of(index).unwrap_or_default();
        self.table(out, width, entries, old, |out, index, entry| match entry {
            Ok(entry) => {
                encode(out, entry, self.module.version);
                out.spell(Form::Spare, index as u64 + 1);
            }
            Err(malformed) => out.bytes.extend(&malformed.bytes),
        })
    }

    pub(super) fn strings(&self, out: &mut Output) {
        let old = |index| self.layout.string_range_of(index);
        self.table(out, 4, self.module.strings.values(), old, |out, _, string| {
            out.bytes.extend(string);
        })
    }

    pub(super) fn types(&self, out: &mut Output) {
        self.entries(out, 4, self.module.types.values(), ty)
    }

    pub(super) fn constants(&self, out: &mut Output) {
        self.entries(out, 8, self.module.constants.values(), |out, elements, _| {
            out.sized(elements);
        })
    }

    pub(super) fn debug(&self, out: &mut Output) {
        let debug = &self.module.debug;
        out.count(debug.starts.len());
        out.align(4);
        out.bytes.extend(debug.starts.iter().flat_map(|start| start.to_le_bytes()));
        out.count(debug.locations.len());
        out.align(8);
        out.bytes.reserve(debug.locations.len() * 8);
        for location in &debug.locations {
            if location.0 < u32::MAX || !out.spell(Form::WideIndex, location.0.into()) {
                out.bytes.extend(u64::from(location.0).to_le_bytes());
            }
        }
        let table = out.bytes.len();
        self.entries(out, 4, &debug.nodes, debug_node);
        // NVIDIA's reader refuses the section unless bytes follow even an empty table.
        if out.bytes.len() == table + 1 {
            out.bytes.extend([PADDING; 4]);
        }
    }
}

fn ty(out: &mut Output, ty: &Type, version: Version) {
    let spec = ty.kind.spec();
    let optional = ty.padding.map(u32::from).or(ty.ptr_attr.map(u32::from));
    let mut flagged = false;
    out.number(Form::Tag, spec.code);
    for &(field, since) in spec.fields {
        match field {
            _ if since > version => {}
            TypeField::Flags => {
                out.number(Form::Flags(1), optional.is_some());
                flagged = true;
            }
            TypeField::Inner => out.id(ty.inner),
            TypeField::Shape => out.i64s(&ty.shape),
            TypeField::Strides => out.i64s(&ty.strides),
            TypeField::TileShape => out.i32s(&ty.shape),
            TypeField::TraversalStrides => out.i32s(&ty.strides),
            TypeField::DimMap => out.i32s(&ty.dim_map),
            TypeField::SparseDim => out.number(Form::Index, ty.sparse_dim),
            TypeField::Parameters | TypeField::Results => {
                let list = if field == TypeField::Results { &ty.results } else { &ty.parameters };
                out.count(list.len());
                list.iter().for_each(|&id| out.id(id));
            }
            TypeField::Padding | TypeField::PtrAttr => {
                if !flagged {
                    out.bool(optional.is_some());
                }
                optional.into_iter().for_each(|value| out.number(Form::Low32, value));
            }
        }
    }
}

fn debug_node(out: &mut Output, node: &DebugNode, version: Version) {
    out.number(Form::Tag, node.kind.spec().code);
    for (row, field) in node.kind.spec().fields.iter().zip(node.fields) {
        if row.since <= version {
            out.number(if let DebugValue::Number = row.kind { Form::Low32 } else { Form::Index }, field);
        }
    }
}
