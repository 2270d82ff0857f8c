//! The size and alignment of types.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{AddressingModel, Capability, Decoration, Version};

use crate::spirv::analysis::{Applied, Facts, Type};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Packing {
    Scalar,
    Base,
    Extended,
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

/// An offset or a stride, which a specialization constant leaves open.
pub(super) type Distance = Option<u64>;

fn distance(
    facts: &Facts,
    target: Id,
    member: Option<u32>,
    literal: Decoration,
    by_id: Decoration,
) -> Option<Distance> {
    let find = |decoration| facts.decorations.on_member(target, member, decoration).map(Applied::value);
    find(literal).map(|value| Some(value.into())).or_else(|| find(by_id).map(|id| facts.unsigned(Id(id))))
}

pub(super) fn stride(facts: &Facts, array: &Type) -> Option<Distance> {
    distance(facts, array.id, None, Decoration::ArrayStride, Decoration::ArrayStrideIdEXT)
}

#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub index: u32,
    pub ty: &'a Type<'a>,
    pub offset: Option<Distance>,
    pub matrices: Matrices,
    /// Whether it says if its matrices are stored by row or by column.
    pub ordered: bool,
}

/// The members of a struct, in order of offset.
pub(super) fn members<'a>(facts: &'a Facts, ty: &Type) -> Vec<Member<'a>> {
    let member = |(&id, index): (&u32, u32)| {
        let (own, offset) =
            (facts.ty(Id(id)), distance(facts, ty.id, Some(index), Decoration::Offset, Decoration::OffsetIdEXT));
        let has_matrices = own.holds(irkit_spec::spirv::terms::Content::MATRIX);
        let find =
            |decoration| has_matrices.then(|| facts.decorations.on_member(ty.id, Some(index), decoration)).flatten();
        let matrices = Matrices {
            stride: find(Decoration::MatrixStride).map_or(0, Applied::value),
            row_major: find(Decoration::RowMajor).is_some(),
        };
        Member { index, ty: own, offset, matrices, ordered: matrices.row_major || find(Decoration::ColMajor).is_some() }
    };
    let mut members: Vec<_> = ty.members().iter().zip(0..).map(member).collect();
    members.sort_by_key(|member| member.offset.flatten().unwrap_or(u64::MAX));
    members
}

/// Measures types under one packing.
pub(super) struct Ruler<'a> {
    facts: &'a Facts<'a>,
    packing: Packing,
    /// Whether a vector needs only the alignment of its components.
    pub relaxed: bool,
    /// The extent of each struct, by slot. Each follows from those of earlier types.
    structs: Vec<Extent>,
}

impl<'a> Ruler<'a> {
    pub fn new(facts: &'a Facts<'a>, packing: Packing) -> Self {
        let relaxed = facts.options.relax_block_layout || facts.options.environment.release() > Version::new(1, 0);
        let mut ruler = Self { facts, packing, relaxed, structs: Vec::with_capacity(facts.types.len()) };
        for ty in &facts.types {
            let members = if ty.op == Op::TypeStruct { members(facts, ty) } else { Vec::new() };
            let mut whole = Extent { size: 0, alignment: 1 };
            for member in members {
                let part = ruler.of_member(member.ty, member.matrices);
                whole.alignment = packing.round(whole.alignment.max(part.alignment));
                whole.size = member.offset.flatten().map_or(0, |offset| offset.saturating_add(part.size));
            }
            ruler.structs.push(whole);
        }
        ruler
    }

    pub fn of_member(&self, ty: &Type, matrices: Matrices) -> Extent {
        let extent = self.of(ty, matrices);
        if ty.is_vector() && self.relaxed { Extent { alignment: u64::from(ty.width / 8), ..extent } } else { extent }
    }

    pub fn of(&self, outer: &Type, matrices: Matrices) -> Extent {
        // The bytes before the last element, through all levels of arrays. An array of unknown length has no size.
        let (facts, mut ty, mut before, mut sized) = (self.facts, outer, 0u64, true);
        while ty.is_array() && facts.work.allows(1, "nested arrays", facts.at(outer.id)) {
            match (facts.length(ty), sized) {
                (Some(length), true) => {
                    before = before.saturating_add(
                        length.saturating_sub(1).saturating_mul(stride(facts, ty).flatten().unwrap_or(0)),
                    )
                }
                _ => sized = false,
            }
            ty = facts.ty(ty.element);
        }
        let inner = self.of_element(ty, matrices);
        let alignment = if outer.is_array() { self.packing.round(inner.alignment) } else { inner.alignment };
        Extent { size: before.saturating_add(if sized { inner.size } else { 0 }), alignment }
    }

    fn of_element(&self, ty: &Type, matrices: Matrices) -> Extent {
        let (facts, scalar) = (self.facts, u64::from(ty.width / 8));
        let uniform = |size| Extent { size, alignment: size };
        let vector = |count: u32| Extent {
            size: scalar * u64::from(count),
            alignment: scalar
                * if self.packing == Packing::Scalar {
                    1
                } else if count > 2 {
                    4
                } else {
                    count.into()
                },
        };
        match ty.op {
            Op::TypeInt | Op::TypeFloat => uniform(scalar),
            Op::TypeVector | Op::TypeVectorIdEXT => vector(ty.dim),
            Op::TypeMatrix => {
                let (stride, rows) = (u64::from(matrices.stride), facts.ty(ty.element).dim);
                let line = vector(if matrices.row_major { ty.dim } else { rows });
                let size = if matrices.row_major {
                    (u64::from(rows.saturating_sub(1)) * stride).saturating_add(line.size)
                } else {
                    u64::from(ty.dim) * stride
                };
                Extent { size, alignment: self.packing.round(line.alignment) }
            }
            Op::TypeStruct => self.structs.get(facts.def(ty.id).slot as usize).copied().unwrap_or_default(),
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
