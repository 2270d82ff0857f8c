//! The size and the alignment of each type of a module.

use super::{DataLayout, Type, TypeId, Types};
use crate::Idx;

/// The room that a type takes in memory. For a scalable type, it is that for a `vscale` of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The distance between elements of an array of it. It saturates.
    pub bytes: u64,
    /// The alignment in bytes that the ABI demands.
    pub align: u64,
}

impl Size {
    fn padded(bytes: u64, align: u64) -> Self {
        Self { bytes: bytes.checked_next_multiple_of(align).unwrap_or(u64::MAX), align }
    }

    /// A scalar or a vector. Without an alignment in the layout, it is aligned to its size.
    fn of_bits(bits: u64, align_bits: Option<u32>) -> Self {
        let bytes = bits.div_ceil(8);
        Self::padded(bytes, align_bits.map_or(bytes.next_power_of_two(), |bits| u64::from(bits / 8)))
    }
}

/// The [`Size`] of each type that a module had when this was made.
///
/// ```
/// use irkit_model::llvm::{DataLayout, Module, Sizes, TypeId};
///
/// let mut module = Module::new("pair");
/// let pair = module.add_struct("pair", &[TypeId::I8, TypeId::PTR]);
/// let sizes = Sizes::new(&module.types, &DataLayout::parse(b"e-p:32:32")?);
/// assert_eq!(sizes.of(pair).map(|size| size.bytes), Some(8));
/// assert_eq!(sizes.field_offset(pair, 1), Some(4));
/// # Ok::<(), irkit_model::llvm::MalformedLayout>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sizes<'a> {
    types: &'a Types,
    sizes: Vec<Option<Size>>,
}

impl<'a> Sizes<'a> {
    /// Lays out every type.
    pub fn new(types: &'a Types, layout: &DataLayout) -> Self {
        let order = types.parts_first();
        let mut this = Self { types, sizes: vec![None; order.len()] };
        for ty in order {
            this.sizes[ty.index()] = this.lay_out(ty, layout);
        }
        this
    }

    /// The size of a type. There is none for the likes of `void`, opaque structures and the types of targets.
    pub fn of(&self, ty: TypeId) -> Option<Size> {
        *self.sizes.get(ty.index())?
    }

    /// Where a field of a structure or an element of an array starts, in bytes.
    pub fn field_offset(&self, ty: TypeId, index: u64) -> Option<u64> {
        let member = self.of(ty).and(self.types.member(ty, index))?;
        match self.types[ty] {
            Type::Array { .. } => self.of(member)?.bytes.checked_mul(index),
            _ => self.field_offsets(ty).nth(index as usize),
        }
    }

    /// Where each field of a structure starts, in bytes, up to one that has no size.
    pub fn field_offsets(&self, ty: TypeId) -> impl Iterator<Item = u64> {
        self.placed_fields(ty).map(|(offset, _)| offset)
    }

    fn placed_fields(&self, ty: TypeId) -> impl Iterator<Item = (u64, Size)> {
        let (fields, is_packed) = match self.sizes.get(ty.index()).map(|_| &self.types[ty]) {
            Some(Type::Struct { fields, packed, .. }) => (&fields[..], *packed),
            _ => (&[][..], false),
        };
        fields.iter().scan(0, move |end, &field| {
            let size = self.of(field).map(|size| if is_packed { Size { align: 1, ..size } } else { size })?;
            let offset = Size::padded(*end, size.align).bytes;
            *end = offset.saturating_add(size.bytes);
            Some((offset, size))
        })
    }

    fn scalar_bits(&self, ty: TypeId, layout: &DataLayout) -> Option<u32> {
        match self.types[ty] {
            Type::Integer(bits) | Type::Byte(bits) => Some(bits),
            Type::Float(kind) => Some(kind.bits()),
            Type::Pointer { space, .. } => Some(layout.pointer(space).bits),
            _ => None,
        }
    }

    fn lay_out(&self, ty: TypeId, layout: &DataLayout) -> Option<Size> {
        let vector =
            |bits: u64| Size::of_bits(bits, u32::try_from(bits).ok().and_then(|it| layout.vectors.get(&it).copied()));
        Some(match self.types[ty] {
            Type::Integer(bits) | Type::Byte(bits) => Size::of_bits(bits.into(), Some(layout.integer_align_bits(bits))),
            Type::Float(kind) => Size::of_bits(kind.bits().into(), layout.floats.get(&kind.bits()).copied()),
            Type::Pointer { space, .. } => {
                let pointer = layout.pointer(space);
                Size::of_bits(pointer.bits.into(), Some(pointer.align_bits))
            }
            Type::X86Mmx => vector(64),
            Type::X86Amx => Size { bytes: 1024, align: 64 },
            Type::Vector { element, length, .. } => {
                vector(u64::from(self.scalar_bits(element, layout)?) * u64::from(length))
            }
            Type::Array { element, length } => {
                let element = self.of(element)?;
                Size { bytes: element.bytes.saturating_mul(length), ..element }
            }
            Type::Struct { ref fields, packed, .. } => {
                let (mut count, mut end, mut align) = (0, 0, 1);
                for (offset, size) in self.placed_fields(ty) {
                    count += 1;
                    end = offset.saturating_add(size.bytes);
                    align = align.max(size.align);
                }
                let least_align = if packed { 1 } else { u64::from(layout.aggregate_align_bits / 8) };
                (count == fields.len()).then(|| Size::padded(end, align.max(least_align)))?
            }
            _ => return None,
        })
    }
}
