//! The tables of strings, types, constants and debug nodes.

use irkit_model::tile::encoding::{Form, Spelling, TableLayout};
use irkit_model::tile::{DebugId, DebugInfo, DebugNode, Entry, Malformed, Type};
use irkit_spec::tile::{DebugKind, DebugValue, Padding, PtrAttr, TypeField, TypeKind, Version, rules};

use super::Error;
use super::input::{Budget, Input, Result};

/// Reads the table of one section, and records its layout.
pub(super) struct Reader<'a> {
    pub(super) file: &'a [u8],
    pub(super) budget: &'a Budget,
    pub(super) version: Version,
    pub(super) layout: &'a mut TableLayout,
    pub(super) spellings: &'a mut Vec<Spelling>,
}

impl Reader<'_> {
    /// Reads the starts of the entries, which have `N` bytes each, and gives the data that follows them.
    fn starts<'i, const N: usize>(&mut self, input: &mut Input<'i>, what: &str) -> Result<&'i [u8]> {
        let count = input.count(N, what)?;
        if count == 0 {
            return Ok(&[]);
        }
        input.align(N as u64)?;
        let widen = |bytes: &[u8; N]| bytes.iter().rfold(0, |start, &byte| start << 8 | u64::from(byte));
        let starts = Vec::from_iter(input.array(count, "list of offsets")?.iter().map(widen));
        let (offset, data) = (input.offset(), input.rest());
        let in_order = starts[0] == 0 && starts.is_sorted() && starts[count - 1] <= data.len() as u64;
        *self.layout = TableLayout { data: offset..input.offset(), starts, tangled: (!in_order).then(|| data.into()) };
        if !in_order {
            let sizes = (0..count).map(|index| self.layout.string_range_of(index).len());
            self.budget.spend(sizes.fold(0, usize::saturating_add), offset, "overlapping entries")?;
        }
        Ok(data)
    }

    fn entries<T>(&mut self, decode: impl Fn(&mut Input, Version) -> Result<T>) -> Vec<Entry<T>> {
        let entries = (0..self.layout.starts.len()).map(|index| {
            let malformed = |bytes: &[u8], reason| Box::new(Malformed { bytes: bytes.into(), reason });
            let range = self.layout.range_of(index);
            let range = range.ok_or_else(|| malformed(&[], "it ends before its start or after its table".into()))?;
            let part = self.layout.data.start + range.start as u32..self.layout.data.start + range.end as u32;
            let mut input = Input::new(self.file, part.clone());
            let entry = decode(&mut input, self.version);
            let entry = entry.map_err(|error| malformed(Input::new(self.file, part).rest(), error.0.message))?;
            input.finish(index as u64 + 1, self.spellings);
            Ok(entry)
        });
        entries.collect()
    }

    pub(super) fn strings(&mut self, input: &mut Input) -> Result<Vec<Box<[u8]>>> {
        let data = self.starts::<4>(input, "strings")?;
        Ok((0..self.layout.starts.len()).map(|index| data[self.layout.string_range_of(index)].into()).collect())
    }

    pub(super) fn types(&mut self, input: &mut Input) -> Result<Vec<Entry<Type>>> {
        self.starts::<4>(input, "types")?;
        Ok(self.entries(ty))
    }

    pub(super) fn constants(&mut self, input: &mut Input) -> Result<Vec<Entry<Box<[u8]>>>> {
        self.starts::<8>(input, "constants")?;
        if let Some(index) = (0..self.layout.starts.len()).find(|&index| self.layout.range_of(index).is_none()) {
            let message = format!("constant {index} ends before its start or after its table");
            return Err(Error::new(&rules::READ_TRUNCATED, self.layout.offset_of(index), message));
        }
        Ok(self.entries(|input, _| {
            let length = input.count(1, "bytes of elements")?;
            Ok(input.bytes(length, "constant")?.into())
        }))
    }

    pub(super) fn debug(&mut self, input: &mut Input, debug: &mut DebugInfo) -> Result<()> {
        let count = input.count(4, "lists of locations")?;
        input.align(4)?;
        debug.starts = input.array(count, "list of offsets")?.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect();

        let count = input.count(8, "locations")?;
        input.align(8)?;
        let (start, ids) = (input.offset(), input.array(count, "list of locations")?);
        let wide = ids.iter().map(|&bytes| u64::from_le_bytes(bytes));
        debug.locations = wide.clone().map(|id| DebugId(id as u32)).collect();
        if wide.clone().fold(0, |all, id| all | id) > u32::MAX.into() {
            for (index, id) in wide.enumerate().filter(|&(_, id)| id > u32::MAX.into()) {
                let (offset, bytes) = (start + index as u32 * 8, id.to_le_bytes().into());
                self.spellings.push(Spelling { offset, form: Form::WideIndex, value: u32::MAX.into(), bytes });
                debug.locations[index] = DebugId(u32::MAX);
            }
        }

        self.starts::<4>(input, "debug nodes")?;
        // NVIDIA's reader wants a byte where the first offset would be, even if there is no node.
        if self.layout.starts.is_empty() && input.left() <= input.offset().wrapping_neg() as usize % 4 {
            return Err(input.error(&rules::READ_TRUNCATED, "the debug section has no node"));
        }
        debug.nodes = self.entries(debug_node);
        Ok(())
    }
}

fn ty(input: &mut Input, version: Version) -> Result<Type> {
    let tag = input.number(Form::Tag, "tag", |tag| tag & 0xFF)?;
    let unknown = || input.error(&rules::ID_INDEX, format!("there is no type with tag {tag}"));
    let mut ty = Type::new(TypeKind::from_code(tag).ok_or_else(unknown)?);
    let mut present = None;
    for &(field, _) in ty.kind.spec().fields.iter().filter(|row| row.1 <= version) {
        match field {
            TypeField::Flags => present = Some(input.flags(1)? == 1),
            TypeField::Inner => ty.inner = input.id("inner type")?,
            TypeField::Shape => ty.shape = input.i64s()?,
            TypeField::Strides => ty.strides = input.i64s()?,
            TypeField::TileShape => ty.shape = input.i32s()?,
            TypeField::TraversalStrides => ty.strides = input.i32s()?,
            TypeField::DimMap => ty.dim_map = input.i32s()?,
            TypeField::SparseDim => ty.sparse_dim = input.index("sparse dimension")?,
            TypeField::Parameters => ty.parameters = input.list("parameters", |input| input.id("parameter"))?,
            TypeField::Results => ty.results = input.list("results", |input| input.id("result"))?,
            TypeField::Padding => ty.padding = optional(input, present, "padding value")?.map(Padding),
            TypeField::PtrAttr => ty.ptr_attr = optional(input, present, "pointer mark")?.map(PtrAttr),
        }
    }
    Ok(ty)
}

/// An enumeration that the type's flags announce, or else a byte of its own, which may be left off if it is 0.
fn optional(input: &mut Input, present: Option<bool>, what: &str) -> Result<Option<u32>> {
    let present = match present {
        Some(present) => present,
        None if input.left() > 0 => input.bool(what)?,
        None => {
            input.note(Form::Bool, 0, &[]);
            false
        }
    };
    present.then(|| input.low32(what)).transpose()
}

fn debug_node(input: &mut Input, version: Version) -> Result<DebugNode> {
    let kind = |tag: u64| DebugKind::from_code(tag & 0xFF).unwrap_or(DebugKind::Unknown);
    let tag = input.number(Form::Tag, "tag", |tag| kind(tag).spec().code.into())?;
    let mut node = DebugNode { kind: kind(tag), ..DebugNode::UNKNOWN };
    for (row, field) in node.kind.spec().fields.iter().zip(&mut node.fields).filter(|(row, _)| row.since <= version) {
        *field = if let DebugValue::Number = row.kind { input.low32("number") } else { input.index("reference") }?;
    }
    Ok(node)
}
