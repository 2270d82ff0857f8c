//! The size and alignment of types.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::traits::Content;
use irkit_spec::spirv::{AddressingModel, Capability, Decoration};

use crate::spirv::check::Member;
use crate::spirv::facts::{Applied, Facts, Type};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Packing {
    Scalar,
    Base,
    Extended,
}

/// One of Vulkan's sets of layout rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    pub packing: Packing,
    /// Whether a vector needs only the alignment of its components.
    pub relaxed: bool,
}

impl Packing {
    pub fn name(self) -> &'static str {
        ["scalar", "standard storage buffer", "standard uniform buffer"][self as usize]
    }

    fn round(self, alignment: u64) -> u64 {
        if self == Self::Extended { alignment.next_multiple_of(16) } else { alignment }
    }
}

/// How a member's matrices are stored.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Matrices {
    pub stride: u32,
    pub row_major: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub size: u64,
    pub alignment: u64,
}

/// An offset or a stride.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    Bytes(u64),
    /// A specialization constant gives it.
    Open,
    Missing,
}

fn distance(facts: &Facts, target: Id, member: Option<u32>, literal: Decoration, by_id: Decoration) -> Distance {
    let find = |decoration| facts.decorations.on_member(target, member, decoration).map(Applied::value);
    match find(literal) {
        Some(value) => Distance::Bytes(value.into()),
        None => {
            find(by_id).map_or(Distance::Missing, |id| facts.unsigned(Id(id)).map_or(Distance::Open, Distance::Bytes))
        }
    }
}

pub(super) fn stride(facts: &Facts, array: &Type) -> Distance {
    distance(facts, array.id, None, Decoration::ArrayStride, Decoration::ArrayStrideIdEXT)
}

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub member: Member,
    pub ty: &'a Type<'a>,
    pub offset: Distance,
    pub matrices: Matrices,
    /// Whether it says if its matrices are stored by row or by column.
    pub ordered: bool,
}

pub(super) fn fields<'a>(facts: &'a Facts, structure: &Type<'a>) -> impl Iterator<Item = Field<'a>> + use<'a> {
    let of = structure.id;
    structure.members().iter().zip(0..).map(move |(&id, index)| {
        let (ty, offset) =
            (facts.ty(Id(id)), distance(facts, of, Some(index), Decoration::Offset, Decoration::OffsetIdEXT));
        let find =
            |decoration| ty.holds(Content::MATRIX).then(|| facts.decorations.on_member(of, Some(index), decoration))?;
        let (stride, row_major) =
            (find(Decoration::MatrixStride).map_or(0, Applied::value), find(Decoration::RowMajor).is_some());
        let ordered = row_major || find(Decoration::ColMajor).is_some();
        Field { member: Member { of, index }, ty, offset, matrices: Matrices { stride, row_major }, ordered }
    })
}

/// What is known of a type, whichever member has it.
#[derive(Clone, Copy)]
enum Measure {
    Struct(Extent),
    /// The bytes before the last innermost element, and whether every level has a known length.
    Array {
        before: u64,
        is_sized: bool,
    },
    Other,
}

/// Measures types under one layout.
pub(super) struct Ruler<'a> {
    facts: &'a Facts<'a>,
    pub layout: Layout,
    /// By slot, up to the latest type that has been asked for. Each follows from those of earlier types.
    measures: Vec<Measure>,
}

impl<'a> Ruler<'a> {
    pub fn new(facts: &'a Facts<'a>, layout: Layout) -> Self {
        Self { facts, layout, measures: Vec::with_capacity(facts.types.len()) }
    }

    /// Measures every type before `whole`, and so each of its parts. Only an array needs its own measure too.
    pub fn prepare(&mut self, whole: &Type) {
        let facts = self.facts;
        for ty in facts
            .types
            .iter()
            .take(facts.def(whole.id).slot as usize + usize::from(whole.is_array()))
            .skip(self.measures.len())
        {
            let measure = match ty.op {
                Op::TypeStruct => self.measure_struct(ty),
                Op::TypeArray | Op::TypeRuntimeArray => self.measure_array(ty),
                _ => Measure::Other,
            };
            self.measures.push(measure);
        }
    }

    fn measure(&self, id: Id) -> Measure {
        self.measures.get(self.facts.def(id).slot as usize).copied().unwrap_or(Measure::Other)
    }

    fn measure_struct(&self, ty: &Type<'a>) -> Measure {
        let (mut whole, mut last) = (Extent { size: 0, alignment: 1 }, Distance::Bytes(0));
        for Field { ty, offset, matrices, .. } in fields(self.facts, ty) {
            let part = self.of_member(ty, matrices);
            whole.alignment = self.layout.packing.round(whole.alignment.max(part.alignment));
            if offset >= last {
                last = offset;
                whole.size = if let Distance::Bytes(offset) = offset { offset.saturating_add(part.size) } else { 0 };
            }
        }
        Measure::Struct(whole)
    }

    fn measure_array(&self, ty: &Type) -> Measure {
        let Some(length) = self.facts.length(ty) else { return Measure::Array { before: 0, is_sized: false } };
        let stride = if let Distance::Bytes(stride) = stride(self.facts, ty) { stride } else { 0 };
        let own = length.saturating_sub(1).saturating_mul(stride);
        match self.measure(ty.element) {
            Measure::Array { before, is_sized } => Measure::Array { before: own.saturating_add(before), is_sized },
            _ => Measure::Array { before: own, is_sized: true },
        }
    }

    pub fn of_member(&self, ty: &Type, matrices: Matrices) -> Extent {
        let extent = self.of(ty, matrices);
        if ty.is_vector() && self.layout.relaxed {
            Extent { alignment: u64::from(ty.width / 8), ..extent }
        } else {
            extent
        }
    }

    pub fn of(&self, ty: &Type, matrices: Matrices) -> Extent {
        let Some(Measure::Array { before, is_sized }) = ty.is_array().then(|| self.measure(ty.id)) else {
            return self.of_element(ty, matrices);
        };
        let inner = self.of_element(self.facts.ty(ty.innermost), matrices);
        let size = before.saturating_add(if is_sized { inner.size } else { 0 });
        Extent { size, alignment: self.layout.packing.round(inner.alignment) }
    }

    fn of_element(&self, ty: &Type, matrices: Matrices) -> Extent {
        let (facts, packing, scalar) = (self.facts, self.layout.packing, u64::from(ty.width / 8));
        let uniform = |size| Extent { size, alignment: size };
        let vector = |count: u32| {
            let aligned = if count > 2 { 4 } else { count.into() };
            Extent {
                size: scalar * u64::from(count),
                alignment: if packing == Packing::Scalar { scalar } else { scalar * aligned },
            }
        };
        match ty.op {
            Op::TypeInt | Op::TypeFloat => uniform(scalar),
            Op::TypeVector | Op::TypeVectorIdEXT => vector(ty.dim),
            Op::TypeMatrix => {
                let (stride, rows) = (u64::from(matrices.stride), facts.ty(ty.element).dim);
                let line = vector(if matrices.row_major { ty.dim } else { rows });
                let size = match matrices.row_major {
                    true => (u64::from(rows.saturating_sub(1)) * stride).saturating_add(line.size),
                    false => u64::from(ty.dim) * stride,
                };
                Extent { size, alignment: packing.round(line.alignment) }
            }
            Op::TypeStruct if let Measure::Struct(extent) = self.measure(ty.id) => extent,
            Op::TypePointer | Op::TypeUntypedPointerKHR => {
                uniform(if facts.preamble.addressing == AddressingModel::Physical32 { 4 } else { 8 })
            }
            Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage if facts.has(Capability::BindlessTextureNV) => {
                uniform((facts.preamble.handle_width / 8).into())
            }
            op => facts.descriptor_layout(op).map_or(Extent { size: 0, alignment: 1 }, |layout| Extent {
                size: layout.size.into(),
                alignment: layout.alignment.into(),
            }),
        }
    }
}
