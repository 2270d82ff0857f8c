//! The outputs that transform feedback captures.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Decoration, StorageClass};

use crate::spirv::check::{Blame, Check, ensure, rules};
use crate::spirv::facts::{Facts, Type, sort};

/// What a type takes up in a buffer.
#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    /// An array of an unknown length counts with one element.
    bytes: u64,
    has_narrow_scalar: bool,
}

/// A variable or a member of a block that has an `Offset`.
#[derive(Clone, Copy)]
struct Capture {
    variable: Id,
    buffer: u32,
    stride: u32,
    stream: u32,
    offset: u32,
    bytes: u64,
    is_wide: bool,
}

/// The size of each type, by slot. Each follows from those of earlier types.
pub(super) fn sizes(facts: &Facts) -> Vec<Size> {
    let mut sizes: Vec<Size> = Vec::with_capacity(facts.types.len());
    for ty in &facts.types {
        let of = |id: Id| sizes.get(facts.def(id).slot as usize).copied().unwrap_or_default();
        let append = |whole: Size, &member: &u32| {
            let (part, alignment) = (of(Id(member)), facts.ty(Id(member)).largest_scalar.max(1).into());
            let start = whole.bytes.checked_next_multiple_of(alignment).unwrap_or(u64::MAX);
            Size {
                bytes: start.saturating_add(part.bytes),
                has_narrow_scalar: whole.has_narrow_scalar || part.has_narrow_scalar,
            }
        };
        let size = match ty.op {
            Op::TypeInt | Op::TypeFloat => Size { bytes: (ty.width / 8).into(), has_narrow_scalar: ty.width < 32 },
            Op::TypeStruct => ty.operands.iter().fold(Size::default(), append),
            _ => {
                let (part, count) = (of(ty.element), facts.length(ty).unwrap_or(ty.dim.max(1).into()));
                Size { bytes: part.bytes.saturating_mul(count), ..part }
            }
        };
        sizes.push(size);
    }
    sizes
}

pub(super) fn check(facts: &Facts, sizes: &[Size], listed: &[Id]) -> Check {
    let mut captures = Vec::new();
    for &variable in listed.iter().filter(|&&id| facts.type_of(id).storage == StorageClass::Output) {
        let (ty, first) = (facts.variable_type(variable), captures.len());
        let block = facts.without_array(ty);
        if !facts.decorations.has(block.id, Decoration::Block) {
            captures.extend(capture(facts, sizes, variable, None, ty).at(facts.at(variable))?);
        } else if facts.work.allows(block.members().len(), "the members of outputs", facts.at(variable)) {
            for (&member, index) in block.members().iter().zip(0..) {
                let part = capture(facts, sizes, variable, Some((block.id, index)), facts.ty(Id(member)));
                captures.extend(part.at(facts.at(variable))?);
            }
            check_block(facts, &captures[first..]).at(facts.at(variable))?;
        }
    }
    sort(&mut captures, |capture| [capture.buffer, capture.offset]);
    let mut pairs = captures.array_windows().filter(|[before, after]| before.buffer == after.buffer);
    pairs.try_for_each(|&[before, after]| {
        check_pair(facts, before, after).at(facts.at(after.variable)).see(facts.at(before.variable), "the other")
    })
}

/// `member` is the block and the index within it. A member inherits what it does not state, but for the offset.
fn capture(
    facts: &Facts,
    sizes: &[Size],
    variable: Id,
    member: Option<(Id, u32)>,
    ty: &Type,
) -> Check<Option<Capture>> {
    let (target, index) = member.map_or((variable, None), |(block, index)| (block, Some(index)));
    let on = |target, index, decoration| facts.decorations.on_member(target, index, decoration).map(|it| it.value());
    let inherited =
        |decoration| on(target, index, decoration).or(on(target, None, decoration)).or(on(variable, None, decoration));
    let Some(offset) = on(target, index, Decoration::Offset) else { return Ok(None) };
    let (buffer, stride) = (inherited(Decoration::XfbBuffer), inherited(Decoration::XfbStride));
    let is_placed = buffer.is_some() && stride.is_some();
    ensure!(
        facts,
        is_placed,
        INTERFACE_FEEDBACK[4716],
        "{variable} has an Offset, so it needs an XfbBuffer and an XfbStride",
        variable
    )?;
    let (Size { bytes, has_narrow_scalar }, is_wide) = (sizes[facts.def(ty.id).slot as usize], ty.largest_scalar == 8);
    ensure!(
        facts,
        !has_narrow_scalar,
        INTERFACE_FEEDBACK[4692],
        "only numbers of 32 or 64 bits are captured, not those of {ty}",
        ty
    )?;
    let (alignment, vuid) = if is_wide { (8, 4687) } else { (4, 4691) };
    ensure!(
        facts,
        offset % alignment == 0,
        INTERFACE_FEEDBACK[vuid],
        "{ty} is captured at offset {offset}, but must be aligned to {alignment}",
        ty,
        offset,
        alignment
    )?;
    let stream = inherited(Decoration::Stream).unwrap_or(0);
    Ok(buffer.zip(stride).map(|(buffer, stride)| Capture { variable, buffer, stride, stream, offset, bytes, is_wide }))
}

fn check_block(facts: &Facts, members: &[Capture]) -> Check {
    let Some(&Capture { variable, buffer, offset, .. }) = members.first() else { return Ok(()) };
    let is_together = members.iter().all(|member| member.buffer == buffer);
    ensure!(
        facts,
        is_together,
        INTERFACE_FEEDBACK[4697],
        "the members of {variable} must all go to one buffer",
        variable
    )?;
    let is_aligned = offset % 8 == 0 || !members.iter().any(|member| member.is_wide);
    ensure!(
        facts,
        is_aligned,
        INTERFACE_FEEDBACK[4690],
        "{variable} has a 64-bit member, so it cannot start at offset {offset}",
        variable,
        offset
    )
}

/// `after` has the next offset in the buffer of `before`.
fn check_pair(facts: &Facts, before: Capture, after: Capture) -> Check {
    let (Capture { variable, buffer, offset, .. }, other) = (after, before.variable);
    ensure!(
        facts,
        before.stride == after.stride,
        INTERFACE_FEEDBACK[4693],
        "{variable} and {other} give buffer {buffer} different strides",
        variable,
        other,
        buffer
    )?;
    ensure!(
        facts,
        before.stream == after.stream,
        INTERFACE_FEEDBACK[4694],
        "{variable} and {other} give buffer {buffer} different streams",
        variable,
        other,
        buffer
    )?;
    let end = before.bytes.saturating_add(before.offset.into());
    ensure!(
        facts,
        end <= offset.into(),
        INTERFACE_FEEDBACK[4696],
        "{variable} is captured at offset {offset} of buffer {buffer}, but {other} reaches to {end}",
        variable,
        offset,
        buffer,
        other,
        end
    )
}
