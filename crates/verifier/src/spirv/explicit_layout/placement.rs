//! Checks each member and element at each position that it can have.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Op};

use super::measure::{self, Matrices, Member, Packing, Ruler};
use crate::spirv::analysis::{Facts, Type};
use crate::spirv::fault::Check;

/// No alignment is larger, so offsets that differ by a multiple of this behave alike.
const PERIOD: u64 = 256;

/// A type at an offset from the start of its block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placed {
    ty: Id,
    offset: u64,
    matrices: Matrices,
}

pub(super) struct Placer<'a> {
    facts: &'a Facts<'a>,
    rulers: [Option<Ruler<'a>>; 3],
    seen: HashSet<(Packing, Placed)>,
}

/// One type under one packing, and the parts of it that are left to check.
struct Step<'a> {
    facts: &'a Facts<'a>,
    ruler: &'a Ruler<'a>,
    packing: Packing,
    pending: &'a mut Vec<Placed>,
}

impl<'a> Placer<'a> {
    pub fn new(facts: &'a Facts<'a>) -> Self {
        Self { facts, rulers: [None, None, None], seen: HashSet::default() }
    }

    pub fn check(&mut self, ty: &Type, packing: Packing) -> Check {
        let facts = self.facts;
        let mut pending = vec![Placed { ty: ty.id, offset: 0, matrices: Matrices::default() }];
        while let Some(placed) = pending.pop() {
            let ty = facts.ty(placed.ty);
            if !self.seen.insert((packing, placed))
                || !facts.work.allows(1 + ty.operands.len(), "the offsets that a type stands at", facts.at(ty.id))
            {
                continue;
            }
            let ruler = self.rulers[packing as usize].get_or_insert_with(|| Ruler::new(facts, packing));
            let mut step = Step { facts, ruler, packing, pending: &mut pending };
            let checked = match ty.op {
                Op::TypeStruct => step.structure(ty, placed.offset),
                Op::TypeArray | Op::TypeRuntimeArray => step.array(ty, placed),
                Op::TypeMatrix if placed.matrices.stride != 0 => step.matrix(ty, placed.matrices),
                _ => Ok(()),
            };
            checked.map_err(|fault| fault.at(facts.at(ty.id)))?;
        }
        Ok(())
    }
}

fn descriptor_vuid(op: Op) -> u16 {
    match op {
        Op::TypeSampler => 11476,
        Op::TypeImage => 11477,
        Op::TypeBufferEXT => 11478,
        Op::TypeAccelerationStructureKHR => 11479,
        Op::TypeTensorARM => 11480,
        _ => 0,
    }
}

impl Step<'_> {
    fn visit(&mut self, ty: &Type, offset: u64, matrices: Matrices) {
        if ty.op == Op::TypeStruct || ty.op == Op::TypeMatrix || ty.is_array() {
            self.pending.push(Placed { ty: ty.id, offset: offset % PERIOD, matrices });
        }
    }

    fn structure(&mut self, ty: &Type, start: u64) -> Check {
        let (id, members) = (ty.id, measure::members(self.facts, ty));
        for &Member { index, ty, offset, matrices, ordered } in &members {
            ensure!(offset.is_some(), EXPLICIT_LAYOUT_MISSING, "member {index} of {id} needs an Offset");
            if self.facts.op(ty.innermost) == Op::TypeMatrix {
                ensure!(
                    ordered,
                    EXPLICIT_LAYOUT_MISSING,
                    "member {index} of {id} holds a matrix, so it needs RowMajor or ColMajor"
                );
                ensure!(
                    matrices.stride != 0,
                    EXPLICIT_LAYOUT_MISSING,
                    "member {index} of {id} holds a matrix, so it needs a MatrixStride"
                );
            }
        }
        let (mut free, count) = (0, members.len());
        for (position, Member { index, ty, offset, matrices, .. }) in members.into_iter().enumerate() {
            let Some(offset) = offset.flatten() else { break };
            ensure!(
                ty.op != Op::TypeRuntimeArray || position + 1 == count,
                EXPLICIT_LAYOUT_OVERLAP[4680],
                "member {index} of {id} is a runtime array, so it must have the highest offset"
            );
            let (measure::Extent { size, alignment }, absolute) =
                (self.ruler.of_member(ty, matrices), start.wrapping_add(offset));
            ensure!(
                offset.is_multiple_of(alignment),
                EXPLICIT_LAYOUT_ALIGNMENT[descriptor_vuid(ty.op)],
                "member {index} of {id} is at offset {offset}, but {ty} must be aligned to {alignment}"
            );
            ensure!(
                absolute.is_multiple_of(alignment) || !PERIOD.is_multiple_of(alignment),
                EXPLICIT_LAYOUT_ALIGNMENT,
                "member {index} of {id} must be aligned to {alignment}, but the struct itself is placed so that it is not"
            );
            ensure!(
                offset >= free,
                EXPLICIT_LAYOUT_OVERLAP,
                "member {index} of {id} is at offset {offset}, but the one before it reaches to {free}"
            );
            let padded = self.packing != Packing::Scalar;
            let straddles = absolute % 16 != 0 && absolute % 16 + size.min(17) > 16;
            ensure!(
                !(padded && self.ruler.relaxed && ty.is_vector() && straddles),
                EXPLICIT_LAYOUT_ALIGNMENT,
                "member {index} of {id}, a vector at offset {offset}, straddles a 16-byte boundary"
            );
            self.visit(ty, absolute, matrices);
            free = offset.saturating_add(size);
            if padded && matches!(ty.op, Op::TypeArray | Op::TypeStruct) {
                free = free.checked_next_multiple_of(alignment).unwrap_or(free);
            }
        }
        Ok(())
    }

    fn array(&mut self, ty: &Type, Placed { offset, matrices, .. }: Placed) -> Check {
        let (id, element) = (ty.id, self.facts.ty(ty.element));
        let stride = measure::stride(self.facts, ty);
        ensure!(
            stride.is_some_and(|stride| stride != Some(0)),
            EXPLICIT_LAYOUT_MISSING,
            "the array {id} needs an ArrayStride above 0"
        );
        let Some(stride) = stride.flatten() else { return Ok(()) };
        let (alignment, size) = (self.ruler.of(ty, matrices).alignment, self.ruler.of(element, matrices).size);
        ensure!(
            stride.is_multiple_of(alignment),
            EXPLICIT_LAYOUT_ALIGNMENT,
            "the array {id} has the stride {stride}, but must be aligned to {alignment}"
        );
        ensure!(
            stride >= size,
            EXPLICIT_LAYOUT_OVERLAP,
            "the array {id} has the stride {stride}, but each element takes {size} bytes"
        );
        // Elements differ only in where they fall within 16 bytes, so however long the array is, a few stand for all.
        let distinct = 16 >> stride.trailing_zeros().min(4);
        for index in 0..self.facts.length(ty).unwrap_or(1).clamp(1, distinct) {
            self.visit(element, offset.wrapping_add(index.wrapping_mul(stride)), matrices);
        }
        Ok(())
    }

    fn matrix(&mut self, ty: &Type, matrices: Matrices) -> Check {
        let (id, stride, alignment) = (ty.id, u64::from(matrices.stride), self.ruler.of(ty, matrices).alignment);
        let line = u64::from(ty.width / 8)
            * u64::from(if matrices.row_major { ty.dim } else { self.facts.ty(ty.element).dim });
        ensure!(
            stride.is_multiple_of(alignment),
            EXPLICIT_LAYOUT_ALIGNMENT,
            "a matrix {id} has the stride {stride}, but must be aligned to {alignment}"
        );
        ensure!(
            stride >= line,
            EXPLICIT_LAYOUT_OVERLAP,
            "a matrix {id} has the stride {stride}, but each row or column takes {line} bytes"
        );
        Ok(())
    }
}
