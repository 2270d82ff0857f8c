//! The irregular rules for the nodes of types.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{KINDS_BASIC, Kinds};
use irkit_spec::llvm::{DebugFlag, DwarfEncoding as Encoding, DwarfTag, FixedPointKind};

use crate::llvm::check::*;

fn tag(node: NodeRef) -> DwarfTag {
    DwarfTag(node.number(Number::Tag) as u32 & 0xffff)
}

fn encoding(node: NodeRef) -> Encoding {
    Encoding(node.number(Number::Encoding) as u32)
}

pub fn is_enumeration(node: NodeRef) -> bool {
    node.kind == NodeKind::CompositeType && tag(node) == DwarfTag::ENUMERATION_TYPE
}

#[inline]
pub fn derived(cx: &Context, node: NodeRef) -> Check {
    match tag(node) {
        DwarfTag::INHERITANCE | DwarfTag::MEMBER | DwarfTag::VARIABLE => {
            member_data(cx, node.reference(Reference::ExtraData))
        }
        DwarfTag::SET_TYPE => cx.node(node.reference(Reference::BaseType)).map_or(Ok(()), |base| set_of(cx, base)),
        _ => Ok(()),
    }
}

fn member_data(cx: &Context, data: Option<MetadataId>) -> Check {
    let wraps_constant = || matches!(cx.node_of(data, NodeKind::Tuple).map(|it| it.references), Some(&[it]) if cx.constant(it).is_some());
    let plain = Kinds::NULL | Kinds::CONSTANT | Kinds::STRING | Kinds::node(NodeKind::ObjCProperty);
    let fits = cx.kind_of(data).intersects(plain) || wraps_constant() || cx.era < Era::new(3, 9);
    ensure!(
        &cx.since(22),
        fits,
        DEBUG_INFO_FIELD,
        "`extraData` of a member cannot be {found}",
        found = cx.describe(data)
    )
}

fn set_of(cx: &Context, base: NodeRef) -> Check {
    let is_discrete = matches!(
        encoding(base),
        Encoding::UNSIGNED | Encoding::SIGNED | Encoding::UNSIGNED_CHAR | Encoding::SIGNED_CHAR | Encoding::BOOLEAN
    );
    let is_basic = KINDS_BASIC.intersects(Kinds::node(base.kind));
    let fits = base.kind == NodeKind::SubrangeType || is_enumeration(base) || is_basic && is_discrete;
    ensure!(cx, fits, DEBUG_INFO_FIELD, "a set must be of an enumeration, a subrange, or a discrete basic type")
}

pub fn composite(cx: &Context, node: NodeRef) -> Check {
    let is_vector = node.number(Number::Flags) & u64::from(DebugFlag::VECTOR.0) != 0;
    let is_subrange =
        |id| cx.kind_of(id).intersects(Kinds::node(NodeKind::Subrange) | Kinds::node(NodeKind::SubrangeType));
    let fits =
        !is_vector || matches!(cx.operands(node.reference(Reference::Elements)), Some(&[only]) if is_subrange(only));
    ensure!(&cx.since(7), fits, DEBUG_INFO_FIELD, "the elements of a vector type must be one subrange")
}

pub fn subrange(cx: &Context, node: NodeRef) -> Check {
    let count =
        cx.integer(node.reference(Reference::Count)).map_or(node.number(Number::Count) as i64, |(count, _)| count);
    ensure!(cx, count >= -1, DEBUG_INFO_FIELD, "the count of a {kind} cannot be {count}", kind = node.kind, count)
}

pub fn fixed_point(cx: &Context, node: NodeRef) -> Check {
    let is_fixed = matches!(encoding(node), Encoding::SIGNED_FIXED | Encoding::UNSIGNED_FIXED);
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
