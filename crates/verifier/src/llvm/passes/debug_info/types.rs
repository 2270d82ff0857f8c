//! The irregular rules for the nodes of types.

use irkit_model::llvm::*;
use irkit_spec::llvm::{DwarfEncoding, FixedPointKind};

use crate::llvm::check::*;

pub fn subrange(cx: &Context, node: NodeRef) -> Check {
    let count =
        cx.integer(node.reference(Reference::Count)).map_or(node.number(Number::Count) as i64, |(count, _)| count);
    ensure!(cx, count >= -1, DEBUG_INFO_FIELD, "the count of a {kind} cannot be {count}", kind = node.kind, count)
}

pub fn fixed_point(cx: &Context, node: NodeRef) -> Check {
    let encoding = DwarfEncoding(node.number(Number::Encoding) as u32);
    let is_fixed = matches!(encoding, DwarfEncoding::SIGNED_FIXED | DwarfEncoding::UNSIGNED_FIXED);
    let is_scaled = match FixedPointKind(node.number(Number::Kind) as u32) {
        FixedPointKind::RATIONAL => node.number(Number::Factor) as u32 == 0,
        kind => kind.name().is_some() && are_zero(node.other_numbers()),
    };
    ensure!(
        cx,
        is_fixed && is_scaled,
        DEBUG_INFO_FIELD,
        "a DIFixedPointType needs a fixed-point encoding, and one way to scale"
    )
}

/// Whether wide integers are all zero. Each has the count of its words in the upper half of a word before them.
fn are_zero(mut words: &[u64]) -> bool {
    let mut integers = std::iter::from_fn(|| {
        let count = *words.split_off_first()? >> 32;
        words.split_off(..words.len().min(count as usize))
    });
    integers.all(|words| words.iter().all(|&word| word == 0))
}
