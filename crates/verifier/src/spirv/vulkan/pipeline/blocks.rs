//! Whether stages agree on the descriptors and the push constants that they share.

use std::collections::BTreeMap;
use std::fmt;

use irkit_spec::vulkan::{rules, vuid};

use super::stage::{Faults, Stage, quoted};
use crate::spirv::vulkan::reflection::Binding;
use crate::spirv::vulkan::resources::DescriptorType as Type;
use crate::spirv::vulkan::types::{DataType, Member, Scalar, Struct};

/// A binding is compared with its uses in this many earlier stages, which is all that a graphics pipeline can have.
const COMPARED_STAGES: usize = 5;

pub fn check_descriptors(stages: &[Stage], faults: &mut Faults) {
    let mut earlier = BTreeMap::<(u32, u32), Vec<(Stage, &Binding)>>::new();
    for &stage in stages {
        for aliases in stage.entry.bindings.chunk_by(|a, b| (a.set, a.binding) == (b.set, b.binding)) {
            let users = earlier.entry((aliases[0].set, aliases[0].binding)).or_default();
            // Several variables at one binding are views of the same bytes on purpose, so only their kind counts.
            let has_one_view = aliases.len() == 1;
            for &(first, theirs) in users.iter() {
                compare((first, theirs), (stage, &aliases[0]), has_one_view, faults);
            }
            if users.len() < COMPARED_STAGES && has_one_view {
                users.push((stage, &aliases[0]));
            }
        }
    }
}

fn compare(
    (first, one): (Stage, &Binding),
    (second, other): (Stage, &Binding),
    compares_blocks: bool,
    faults: &mut Faults,
) {
    let sides = [first.at(one.declaration), second.at(other.declaration)];
    let message = |theirs: &dyn fmt::Display, ours: &dyn fmt::Display| {
        format!("binding {} of set {} has {theirs} in {first}, but {ours} in {second}", one.binding, one.set)
    };
    // A combined descriptor can serve as either of its halves.
    let is_half =
        |it: &Binding| matches!(it.descriptor_type, Type::Sampler | Type::SampledImage | Type::CombinedImageSampler);
    if one.descriptor_type != other.descriptor_type && !(is_half(one) && is_half(other)) {
        let message = message(&one.descriptor_type.name(), &other.descriptor_type.name());
        return faults.both(&rules::PIPELINE_DESCRIPTOR, Some(vuid::OTHER_DESCRIPTOR), &message, sides);
    }
    if let Some((theirs, ours)) = one.count.zip(other.count).filter(|(theirs, ours)| theirs != ours) {
        faults.both(
            &rules::PIPELINE_DESCRIPTOR_COUNT,
            None,
            &message(&format_args!("a count of {theirs}"), &ours),
            sides,
        );
    }
    if let (Some(theirs), Some(ours), true) = (&one.block, &other.block, compares_blocks)
        && let Some([theirs, ours]) = disagreement(theirs, ours)
    {
        faults.both(&rules::PIPELINE_DESCRIPTOR, None, &message(&theirs, &ours), sides);
    }
}

pub fn check_push_constants(stages: &[Stage], faults: &mut Faults) {
    let users = Vec::from_iter(stages.iter().filter_map(|&stage| Some((stage, stage.entry.push_constants.as_ref()?))));
    for (position, &(second, other)) in users.iter().enumerate() {
        for &(first, one) in &users[..position.min(COMPARED_STAGES)] {
            if let Some([theirs, ours]) = disagreement(&one.block, &other.block) {
                let message = format!("the push constants have {theirs} in {first}, but {ours} in {second}");
                faults.both(
                    &rules::PIPELINE_PUSH_CONSTANT,
                    None,
                    &message,
                    [first.at(one.declaration), second.at(other.declaration)],
                );
            }
        }
    }
}

/// A member that is no struct, at its offset in the whole block.
#[derive(Clone, Copy)]
struct Field<'a> {
    member: &'a Member,
    offset: u64,
}

impl Field<'_> {
    fn end(self) -> u64 {
        let is_unbounded = matches!(self.member.ty, DataType::Array { length: None, .. });
        if is_unbounded { u64::MAX } else { self.offset.saturating_add(self.member.size) }
    }
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Member { name, ty, is_row_major, .. } = self.member;
        let order = if *is_row_major { "row-major " } else { "" };
        write!(f, "{order}{ty}{} at offset {}", quoted(name), self.offset)?;
        if let DataType::Array { stride: Some(stride), .. } = ty {
            write!(f, " with a stride of {stride}")
        } else {
            Ok(())
        }
    }
}

/// In order of offset.
fn fields(block: &Struct) -> Vec<Field<'_>> {
    let (mut fields, mut pending) = (Vec::new(), vec![(block, 0u64)]);
    while let Some((parent, start)) = pending.pop() {
        for member in &parent.members {
            let offset = start + u64::from(member.offset.unwrap_or(0));
            match &member.ty {
                DataType::Struct(inner) => pending.push((inner, offset)),
                _ => fields.push(Field { member, offset }),
            }
        }
    }
    fields.sort_by_key(|field| field.offset);
    fields
}

/// The first two fields that share bytes and hold different things. A stage may leave out what it does not read.
fn disagreement<'a>(one: &'a Struct, other: &'a Struct) -> Option<[Field<'a>; 2]> {
    let (mut ones, mut others) = (fields(one).into_iter().peekable(), fields(other).into_iter().peekable());
    while let (Some(&one), Some(&other)) = (ones.peek(), others.peek()) {
        let overlap = one.offset < other.end() && other.offset < one.end();
        let is_same = one.offset == other.offset && agree(one.member, other.member);
        if overlap && !is_same && !spans(&one.member.ty, &other.member.ty) && !spans(&other.member.ty, &one.member.ty) {
            return Some([one, other]);
        }
        if one.end() <= other.end() {
            ones.next()
        } else {
            others.next()
        };
    }
    None
}

/// Whether a packed array of numbers covers vectors or matrices of the same, as a stage writes padding.
fn spans(array: &DataType, covered: &DataType) -> bool {
    let (DataType::Vector { scalar, .. } | DataType::Matrix { scalar, .. }) = *covered else { return false };
    let (Scalar::Int(bits) | Scalar::Uint(bits) | Scalar::Float(bits)) = scalar else { return false };
    matches!(array, DataType::Array { element, stride, .. } if **element == DataType::Scalar(scalar) && *stride == Some(bits / 8))
}

fn agree(one: &Member, other: &Member) -> bool {
    let mut types = (&one.ty, &other.ty);
    // One stage may use only the first elements of an array.
    while let (
        DataType::Array { element, stride, .. },
        DataType::Array { element: its_element, stride: its_stride, .. },
    ) = types
    {
        if stride != its_stride {
            return false;
        }
        types = (element, its_element);
    }
    match types {
        (DataType::Struct(one), DataType::Struct(other)) => disagreement(one, other).is_none(),
        // HLSL states the same matrix as the row-major transpose of GLSL's.
        (
            &DataType::Matrix { scalar, columns, rows },
            &DataType::Matrix { scalar: its_scalar, columns: its_columns, rows: its_rows },
        ) => {
            let stored =
                |member: &Member, columns, rows| if member.is_row_major { (rows, columns) } else { (columns, rows) };
            scalar == its_scalar
                && one.matrix_stride == other.matrix_stride
                && stored(one, columns, rows) == stored(other, its_columns, its_rows)
        }
        (one, other) => one == other,
    }
}
