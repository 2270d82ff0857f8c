//! Checks each member and element at each position that it can have.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::traits::Content;

use super::measure::{self, Distance, Extent, Field, Layout, Matrices, Packing, Ruler};
use crate::message::{Mentioned, Message};
use crate::spirv::check::{Blame, Check, Member, ensure, fail, rules};
use crate::spirv::facts::{Facts, Type};

/// No alignment is larger, so offsets that differ by a multiple of this behave alike.
const PERIOD: u64 = 256;

/// A struct or an array in a buffer.
#[derive(Clone, Copy)]
struct Placed<'a> {
    ty: &'a Type<'a>,
    /// The bytes from the start of the buffer.
    start: u64,
    matrices: Matrices,
    /// The member that it is, or is an element of.
    member: Option<Member>,
}

/// Checks types under one layout.
pub(super) struct Placer<'a> {
    facts: &'a Facts<'a>,
    ruler: Ruler<'a>,
    /// The types that have been checked, each with its start within the period.
    seen: HashSet<(Id, u64, Matrices)>,
    pending: Vec<Placed<'a>>,
    fields: Vec<Field<'a>>,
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

impl<'a> Placer<'a> {
    pub fn new(facts: &'a Facts<'a>, layout: Layout) -> Self {
        Self {
            facts,
            ruler: Ruler::new(facts, layout),
            seen: HashSet::default(),
            pending: Vec::new(),
            fields: Vec::new(),
        }
    }

    pub fn layout(&self) -> Layout {
        self.ruler.layout
    }

    pub fn check(&mut self, ty: &'a Type<'a>) -> Check {
        let facts = self.facts;
        self.pending.clear();
        self.visit(Placed { ty, start: 0, matrices: Matrices::default(), member: None })?;
        while let Some(placed @ Placed { ty, start, matrices, .. }) = self.pending.pop() {
            let at = facts.at(ty.id);
            let is_new = self.seen.insert((ty.id, start % PERIOD, matrices));
            if is_new && facts.work.allows(1 + ty.operands.len(), "the offsets that a type stands at", at) {
                self.ruler.prepare(ty);
                if ty.is_array() { self.array(placed) } else { self.structure(ty, start) }.at(at)?;
            }
        }
        Ok(())
    }

    fn visit(&mut self, placed: Placed<'a>) -> Check {
        match (placed.ty.op, placed.member) {
            (Op::TypeStruct | Op::TypeArray | Op::TypeRuntimeArray, _) => self.pending.push(placed),
            (Op::TypeMatrix, Some(member)) if placed.matrices.stride != 0 => {
                self.matrix(member, placed.ty, placed.matrices).at(self.facts.at(placed.ty.id))?
            }
            _ => {}
        }
        Ok(())
    }

    fn structure(&mut self, structure: &Type<'a>, start: u64) -> Check {
        let (facts, Layout { packing, relaxed }) = (self.facts, self.layout());
        self.fields.clear();
        self.fields.extend(measure::fields(facts, structure));
        for &Field { member, ty, offset, matrices, ordered } in &self.fields {
            ensure!(facts, offset != Distance::Missing, EXPLICIT_LAYOUT_MISSING, "{member} needs an Offset", member)?;
            if ty.holds(Content::MATRIX) && facts.op(ty.innermost) == Op::TypeMatrix {
                let has_stride = matrices.stride != 0;
                ensure!(
                    facts,
                    ordered,
                    EXPLICIT_LAYOUT_MISSING,
                    "{member} holds a matrix, so it needs RowMajor or ColMajor",
                    member
                )?;
                ensure!(
                    facts,
                    has_stride,
                    EXPLICIT_LAYOUT_MISSING,
                    "{member} holds a matrix, so it needs a MatrixStride",
                    member
                )?;
            }
        }
        if !self.fields.is_sorted_by_key(|field| field.offset) {
            self.fields.sort_by_cached_key(|field| field.offset);
        }

        // The end of the members so far, in the struct.
        let (mut free, is_padded) = (0, packing != Packing::Scalar);
        for position in 0..self.fields.len() {
            let Field { member, ty, offset: Distance::Bytes(own), matrices, .. } = self.fields[position] else { break };
            let (Extent { size, alignment }, offset) = (self.ruler.of_member(ty, matrices), start.wrapping_add(own));
            if ty.op == Op::TypeRuntimeArray && position + 1 != self.fields.len() {
                fail!(
                    facts,
                    EXPLICIT_LAYOUT_OVERLAP[4680],
                    "{member} is a runtime array, so it must have the highest offset",
                    member
                )?;
            }
            if !own.is_multiple_of(alignment) || !offset.is_multiple_of(alignment) && PERIOD.is_multiple_of(alignment) {
                fail!(
                    facts,
                    EXPLICIT_LAYOUT_ALIGNMENT[descriptor_vuid(ty.op)],
                    "{member} is at offset {own} of its struct and {offset} of the buffer, but {ty} must be aligned to {alignment}",
                    member,
                    own,
                    offset,
                    ty,
                    alignment
                )?;
            }
            if own < free {
                let end = start.wrapping_add(free);
                fail!(
                    facts,
                    EXPLICIT_LAYOUT_OVERLAP,
                    "{member} is at offset {offset} of the buffer, but the one before it reaches to {end}",
                    member,
                    offset,
                    end
                )?;
            }
            if is_padded && relaxed && ty.is_vector() && offset % 16 != 0 && offset % 16 + size.min(17) > 16 {
                fail!(
                    facts,
                    EXPLICIT_LAYOUT_ALIGNMENT,
                    "{member}, a vector at offset {offset} of the buffer, straddles a 16-byte boundary",
                    member,
                    offset
                )?;
            }
            self.visit(Placed { ty, start: offset, matrices, member: Some(member) })?;
            free = own.saturating_add(size);
            if is_padded && matches!(ty.op, Op::TypeArray | Op::TypeStruct) {
                free = free.checked_next_multiple_of(alignment).unwrap_or(free);
            }
        }
        Ok(())
    }

    fn array(&mut self, placed @ Placed { ty, start, matrices, member }: Placed<'a>) -> Check {
        let (facts, element) = (self.facts, self.facts.ty(ty.element));
        let array = &Array { id: ty.id, member, start };
        let stride = match measure::stride(facts, ty) {
            Distance::Missing | Distance::Bytes(0) => {
                return fail!(facts, EXPLICIT_LAYOUT_MISSING, "{array} needs an ArrayStride above 0", array);
            }
            Distance::Open => return Ok(()),
            Distance::Bytes(stride) => stride,
        };
        let (alignment, size) = (self.ruler.of(ty, matrices).alignment, self.ruler.of(element, matrices).size);
        if !stride.is_multiple_of(alignment) {
            fail!(
                facts,
                EXPLICIT_LAYOUT_ALIGNMENT,
                "{array} has the stride {stride}, but must be aligned to {alignment}",
                array,
                stride,
                alignment
            )?;
        }
        if stride < size {
            fail!(
                facts,
                EXPLICIT_LAYOUT_OVERLAP,
                "{array} has the stride {stride}, but each element takes {size} bytes",
                array,
                stride,
                size
            )?;
        }
        // Elements differ only in where they fall within 16 bytes, so however long the array is, a few stand for all.
        let distinct = 16 >> stride.trailing_zeros().min(4);
        for index in (0..facts.length(ty).unwrap_or(1).clamp(1, distinct)).rev() {
            self.visit(Placed { ty: element, start: start.wrapping_add(index.wrapping_mul(stride)), ..placed })?;
        }
        Ok(())
    }

    fn matrix(&self, member: Member, ty: &Type, matrices: Matrices) -> Check {
        let (facts, stride, alignment) =
            (self.facts, u64::from(matrices.stride), self.ruler.of(ty, matrices).alignment);
        let size =
            u64::from(ty.width / 8) * u64::from(if matrices.row_major { ty.dim } else { facts.ty(ty.element).dim });
        if !stride.is_multiple_of(alignment) {
            fail!(
                facts,
                EXPLICIT_LAYOUT_ALIGNMENT,
                "{member} has the matrix stride {stride}, but must be aligned to {alignment}",
                member,
                stride,
                alignment
            )?;
        }
        ensure!(
            facts,
            stride >= size,
            EXPLICIT_LAYOUT_OVERLAP,
            "{member} has the matrix stride {stride}, but each row or column takes {size} bytes",
            member,
            stride,
            size
        )
    }
}

/// An array, as a message names it.
struct Array {
    id: Id,
    member: Option<Member>,
    start: u64,
}

impl Mentioned for Array {
    fn add_to(&self, message: &Message, name: &'static str) {
        message.write(format_args!("the array {}", message.mention(name, &self.id)));
        if let Some(member) = &self.member {
            let (member, offset) = (message.mention("member", member), message.mention("offset", &self.start));
            message.write(format_args!(" in {member}, at offset {offset} of the buffer,"));
        }
    }
}
