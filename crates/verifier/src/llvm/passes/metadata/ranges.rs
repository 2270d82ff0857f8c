//! Lists of ranges, as `!range` has them.

use irkit_model::llvm::*;

use crate::llvm::check::*;
use crate::llvm::facts::{Form, Integer};

/// Whether a range from -1 to -1 may stand for all values.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coverage {
    Partial,
    MayBeFull,
}

/// One that does not ascend wraps around.
#[derive(Clone, Copy)]
struct Range<'a> {
    low: Integer<'a>,
    high: Integer<'a>,
}

impl Range<'_> {
    fn reaches(self, point: Integer) -> bool {
        let Self { low, high } = self;
        if low < high { low <= point && point <= high } else { low <= point || point <= high }
    }

    /// Whether they overlap or adjoin.
    fn touches(self, other: Self) -> bool {
        self.reaches(other.low) || other.reaches(self.low)
    }
}

pub fn of_values(cx: &Context, node: MetadataId, ty: TypeId) -> Check {
    check(cx, node, ty, Coverage::Partial)
}

pub fn of_spaces(cx: &Context, node: MetadataId) -> Check {
    check(cx, node, TypeId::I32, Coverage::Partial)
}

pub fn of_addresses(cx: &Context, node: MetadataId, space: AddressSpace) -> Check {
    check(cx, node, cx.types.intern(Type::Integer(cx.layout.pointer(space).bits)), Coverage::MayBeFull)
}

/// Checks pairs of bounds of the type `ty`.
fn check(cx: &Context, node: MetadataId, ty: TypeId, coverage: Coverage) -> Check {
    let bound = |id| cx.exact_integer(cx.constant(id).filter(|&value| cx.type_of(value) == ty)?);
    if cx.mark(node).has(Form::Ranges) && cx.operands(node).is_some_and(|bounds| bound(bounds[0]).is_some()) {
        return Ok(());
    }
    let (pairs @ [_, ..], []) = cx.items(node).as_chunks::<2>() else {
        return fail!(cx, METADATA_RANGE, "ranges must be pairs of bounds");
    };
    let (mut first, mut previous) = (None::<Range>, None::<Range>);
    for (position, &[low, high]) in pairs.iter().enumerate() {
        let (Some(low), Some(high)) = (bound(low), bound(high)) else {
            return fail!(
                cx,
                METADATA_RANGE,
                "the bounds of range {position} must be constants of {ty}",
                position,
                ty = cx.name_of(ty)
            );
        };
        let (range, is_full) = (Range { low, high }, coverage == Coverage::MayBeFull && low == Integer::from(-1));
        // Before LLVM 17, only the bounds that stand for no value and for all were refused.
        let since = if low == Integer::from(0) || low == Integer::from(-1) { 0 } else { 17 };
        ensure!(
            &cx.since(since),
            low != high || is_full,
            METADATA_RANGE,
            "the bounds of range {position} are equal",
            position
        )?;
        if let Some(previous) = previous.replace(range) {
            let wraps_around = position + 1 == pairs.len() && first.is_some_and(|first| first.touches(range));
            let is_apart = !previous.touches(range) && !wraps_around;
            ensure!(cx, is_apart, METADATA_RANGE, "range {position} overlaps or adjoins another", position)?;
            ensure!(
                cx,
                low > previous.low,
                METADATA_RANGE,
                "range {position} starts before the one before it",
                position
            )?;
        }
        first.get_or_insert(range);
    }
    if first.is_some_and(|first| first.low != first.high) {
        cx.mark(node).set(Form::Ranges);
    }
    Ok(())
}
