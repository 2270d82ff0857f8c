//! Each debug-info node: its rows, and then its names.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::{Kinds, STRING_SLOTS};

use super::rows;
use crate::llvm::check::*;

/// `kinds` has the kind of each reference of the node.
#[inline]
pub fn check(cx: &Context, id: MetadataId, node: NodeRef, kinds: &mut [Kinds]) -> Check {
    if cx.era < since::STRING_BLOB {
        kinds.iter_mut().for_each(|kind| *kind = cx.in_debug_info(*kind));
    }
    rows::node(cx, node, id, kinds)?;
    names(cx, node, kinds)
}

/// LLVM takes what stands for a name without a look at it.
#[inline]
fn names(cx: &Context, node: NodeRef, kinds: &[Kinds]) -> Check {
    let mut slots = STRING_SLOTS[node.kind as usize];
    while let Some(slot) = slots.lowest_one().map(|slot| slot as usize) {
        slots &= slots - 1;
        if kinds.get(slot).is_some_and(|kind| !kind.intersects(Kinds::STRING | Kinds::NULL)) {
            let field = node.kind.definition().text.iter().find(|field| field.reference == Some(slot as u8));
            let (label, found) =
                (field.map_or("", |it| it.label.trim_end_matches(": ")), cx.describe(node.references[slot]));
            fail!(
                cx,
                UNCHECKED_NAME,
                "`{label}` of a {kind} is {found}, which LLVM will read as a string",
                label,
                kind = node.kind,
                found
            )?;
        }
    }
    Ok(())
}
