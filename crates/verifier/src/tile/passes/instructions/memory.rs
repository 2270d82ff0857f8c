//! Allocations, tokens, and the making and use of views.

use irkit_model::tile::{DYNAMIC, Field, PtrAttr, TypeKind, Version};

use super::typed::Typed;
use crate::tile::check::{Check, OLDEST_JUDGE, Operation, ensure, rules};

pub fn allocation(typed: &Typed) -> Check {
    let op = typed.op;
    let (count, alignment) = (op.number(Field::NumElem), op.number(Field::Alignment));
    ensure!(op, count >= 0, MEMORY_ALLOCATION, "the count {count} is negative", count)?;
    let is_power = alignment > 0 && alignment.count_ones() == 1;
    ensure!(op, is_power, MEMORY_ALLOCATION, "the alignment {alignment} is not a power of two", alignment)?;
    let Some(element) = typed.get(Field::Result).pointee else { return Ok(()) };
    let bits = i64::from(element.spec().bits);
    let fits = alignment.saturating_mul(8) >= bits;
    let check = ensure!(
        op,
        fits,
        MEMORY_ALLOCATION,
        "the alignment {alignment} is less than the size of {element}",
        alignment,
        element
    );
    // Up to 13.4, the size in bytes is rounded down.
    if alignment >= bits / 8 { op.context.since(Version::V13_5, check) } else { check }
}

pub fn join(op: &Operation) -> Check {
    let count = op.count(Field::Operands);
    ensure!(op, count >= 2, OPERAND_COUNT, "it joins {count} tokens, but needs at least 2", count)
}

pub fn tensor_view(typed: &Typed) -> Check {
    let (op, base, view) = (typed.op, typed.get(Field::Base), typed.get(Field::Result));
    ensure!(op, base.mark == view.mark, MEMORY_VIEW, "{base} and {view} must have the same mark", base, view)?;
    let lists = [(Field::Shape, &view.ty.shape, "sizes"), (Field::Strides, &view.ty.strides, "strides")];
    lists.into_iter().try_for_each(|(field, sizes, what)| {
        let (given, open) = (op.count(field), sizes.iter().filter(|&&size| size == DYNAMIC).count());
        let fit = given == open;
        ensure!(
            op,
            fit,
            OPERAND_COUNT,
            "{view} has {open} dynamic {what}, but {given} are given",
            view,
            open,
            what,
            given
        )
    })
}

pub fn viewed_tensor(typed: &Typed) -> Check {
    let (source, view) = (typed.get(Field::Source), typed.get(Field::Result));
    let fits = typed.op.context.ty(view.ty.inner).is_some_and(|tensor| tensor.id == source.id);
    ensure!(typed.op, fits, MEMORY_VIEW, "{view} is not a view of {source}", view, source)
}

fn index_count(typed: &Typed) -> Check {
    typed.one_per_dimension(Field::Indices, "indices", typed.get(Field::View))?;
    let (op, rank) = (typed.op, typed.op.count(Field::Indices));
    let flags = op.numbers(Field::Inbounds).map_or(rank, <[_]>::len);
    ensure!(op, flags == rank, OPERAND_COUNT, "there are {flags} `inbounds` flags for {rank} dimensions", flags, rank)
}

pub fn view_indices(typed: &Typed) -> Check {
    index_count(typed)?;
    let (op, view) = (typed.op, typed.get(Field::View).ty);
    let sparse = (view.kind == TypeKind::GatherScatterView).then_some(view.sparse_dim as usize);
    let mut first = None;
    for ((index, ty), &side) in op.types(Field::Indices).enumerate().zip(&view.shape) {
        if Some(index) == sparse {
            ensure!(
                op,
                ty.shape() == [side],
                MEMORY_VIEW,
                "index {index} is {ty}, not a row of {side}",
                index,
                ty,
                side
            )?;
        } else {
            ensure!(op, ty.rank() == 0, MEMORY_VIEW, "index {index} is {ty}, not a tile of rank 0", index, ty)?;
            let first = *first.get_or_insert(ty);
            ensure!(op, ty.id == first.id, MEMORY_VIEW, "the indices mix {first} and {ty}", first, ty)?;
        }
    }
    Ok(())
}

pub fn atomic_view(typed: &Typed) -> Check {
    index_count(typed)?;
    let fits = typed.get(Field::View).ty.padding.is_none() || typed.op.context.module.version > OLDEST_JUDGE;
    ensure!(typed.op, fits, MEMORY_VIEW, "a padded view needs version 13.5")
}

pub fn multimem(typed: &Typed) -> Check {
    let (op, view, tile) = (typed.op, typed.get(Field::View), typed.get(Field::Tile));
    ensure!(op, view.mark == Some(PtrAttr::MULTICAST), MEMORY_VIEW, "{view} is not multicast", view)?;
    ensure!(
        op,
        tile.count.saturating_mul(tile.bits().into()) >= 32,
        MEMORY_VIEW,
        "{tile} is smaller than 4 bytes",
        tile
    )?;
    let strides = op.context.ty(view.ty.inner).map_or(&[][..], |tensor| &tensor.ty.strides);
    let packs = tile.bits() > 16 || strides.iter().filter(|&&stride| stride == 1).count() == 1;
    let element = tile.element;
    ensure!(op, packs, MEMORY_VIEW, "a tensor of {element} must have exactly one static stride of 1", element)
}
