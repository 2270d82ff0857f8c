//! Allocations, and the making and use of views.

use irkit_model::tile::{Field, PtrAttr, TypeKind, Version};

use super::typed::Typed;
use crate::tile::check::{Check, OLDEST_JUDGE, ensure, rules};

pub fn alignment(typed: &Typed) -> Check {
    let (op, alignment) = (typed.op, typed.op.number(Field::Alignment));
    let is_power = alignment > 0 && alignment.count_ones() == 1;
    ensure!(op, is_power, MEMORY_ALLOCATION, "the alignment {alignment} is not a power of two", alignment)?;
    let Some(element) = typed.get(Field::Result).pointee else { return Ok(()) };
    let bits = i64::from(element.spec().bits);
    let fits = alignment.saturating_mul(8) >= bits;
    let check = ensure!(op, fits, MEMORY_ALLOCATION, "{element} cannot be aligned to {alignment}", element, alignment);
    // Up to 13.4, the size in bytes is rounded down.
    if alignment >= bits / 8 { op.context.since(Version::V13_5, check) } else { check }
}

pub fn view_indices(typed: &Typed) -> Check {
    let (op, view) = (typed.op, typed.get(Field::View).ty);
    let sparse = (view.kind == TypeKind::GatherScatterView).then_some(view.sparse_dim as usize);
    let mut first = None;
    for ((index, ty), &side) in op.types(Field::Indices).enumerate().zip(&view.shape) {
        if Some(index) == sparse {
            let is_row = ty.shape() == [side];
            ensure!(op, is_row, MEMORY_VIEW, "index {index} is {ty}, not a row of {side}", index, ty, side)?;
        } else {
            ensure!(op, ty.rank() == 0, MEMORY_VIEW, "index {index} is {ty}, not a tile of rank 0", index, ty)?;
            let first = *first.get_or_insert(ty);
            ensure!(op, ty.id == first.id, MEMORY_VIEW, "the indices mix {first} and {ty}", first, ty)?;
        }
    }
    Ok(())
}

pub fn unpadded_view(typed: &Typed) -> Check {
    let fits = typed.get(Field::View).ty.padding.is_none() || typed.op.context.module.version > OLDEST_JUDGE;
    ensure!(typed.op, fits, MEMORY_VIEW, "a padded view needs version 13.5")
}

pub fn multimem(typed: &Typed) -> Check {
    let (op, view, tile) = (typed.op, typed.get(Field::View), typed.get(Field::Tile));
    ensure!(op, view.mark == Some(PtrAttr::MULTICAST), MEMORY_VIEW, "{view} is not multicast", view)?;
    let strides = op.context.ty(view.ty.inner).map_or(&[][..], |tensor| &tensor.ty.strides);
    let packs = tile.bits() > 16 || strides.iter().filter(|&&stride| stride == 1).count() == 1;
    let element = tile.element;
    ensure!(op, packs, MEMORY_VIEW, "a tensor of {element} must have exactly one static stride of 1", element)
}
