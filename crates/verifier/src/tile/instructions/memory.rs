//! Allocations, tokens, and the making and use of views.

use irkit_model::tile::{DYNAMIC, Field, PtrAttr, TypeKind, Version};

use super::Typed;
use crate::tile::fault::{OLDEST_JUDGE, Outcome};

pub(super) fn allocation(op: &Typed) -> Outcome {
    let [count, alignment] = [Field::NumElem, Field::Alignment].map(|field| op.op.number(field).unwrap_or_default());
    ensure!(count >= 0, MEMORY_ALLOCATION, "the count {count} is negative");
    let is_power = alignment > 0 && alignment.count_ones() == 1;
    ensure!(is_power, MEMORY_ALLOCATION, "the alignment {alignment} is not a power of two");
    let Some(element) = op.get(Field::Result).pointee else { return Ok(()) };
    // Up to 13.4, the size in bytes is rounded down.
    let bits = i64::from(element.spec().bits);
    if alignment.saturating_mul(8) < bits {
        let fault = fault!(MEMORY_ALLOCATION, "the alignment {alignment} is less than the size of {element}");
        return Err(if alignment >= bits / 8 { fault.since(Version::V13_5) } else { fault });
    }
    Ok(())
}

pub(super) fn join(op: &Typed) -> Outcome {
    let count = op.count(Field::Operands);
    ensure!(count >= 2, OPERAND_COUNT, "it joins {count} tokens, but needs at least 2");
    Ok(())
}

pub(super) fn tensor_view(op: &Typed) -> Outcome {
    let (base, view) = (op.get(Field::Base), op.get(Field::Result));
    ensure!(base.mark == view.mark, MEMORY_VIEW, "{} and {} must have the same mark", op.text(base), op.text(view));
    for (field, sizes, what) in [(Field::Shape, &view.ty.shape, "sizes"), (Field::Strides, &view.ty.strides, "strides")]
    {
        let (found, expected) = (op.count(field), sizes.iter().filter(|&&size| size == DYNAMIC).count());
        ensure!(
            found == expected,
            OPERAND_COUNT,
            "{} has {expected} dynamic {what}, but {found} are given",
            op.text(view)
        );
    }
    Ok(())
}

pub(super) fn viewed_tensor(op: &Typed) -> Outcome {
    let (source, view) = (op.get(Field::Source), op.get(Field::Result));
    let fits = op.context.types.get(view.ty.inner).is_some_and(|tensor| tensor.id == source.id);
    ensure!(fits, MEMORY_VIEW, "{} is not a view of {}", op.text(view), op.text(source));
    Ok(())
}

fn index_count(op: &Typed) -> Outcome {
    op.one_per_dimension(Field::Indices, "indices", op.get(Field::View))?;
    let rank = op.count(Field::Indices);
    let flags = op.op.numbers(Field::Inbounds).map_or(rank, <[_]>::len);
    ensure!(flags == rank, OPERAND_COUNT, "there are {flags} `inbounds` flags for {rank} dimensions");
    Ok(())
}

pub(super) fn view_indices(op: &Typed) -> Outcome {
    index_count(op)?;
    let view = op.get(Field::View).ty;
    let sparse = (view.kind == TypeKind::GatherScatterView).then_some(view.sparse_dim as usize);
    let mut first = None;
    for (position, index) in op.all(Field::Indices).enumerate() {
        if Some(position) == sparse {
            let side = view.shape[position];
            ensure!(
                index.shape() == [side],
                MEMORY_VIEW,
                "index {position} is {}, not a row of {side}",
                op.text(index)
            );
        } else {
            ensure!(index.rank() == 0, MEMORY_VIEW, "index {position} is {}, not a tile of rank 0", op.text(index));
            let first = *first.get_or_insert(index);
            ensure!(index.id == first.id, MEMORY_VIEW, "the indices mix {} and {}", op.text(first), op.text(index));
        }
    }
    Ok(())
}

pub(super) fn atomic_view(op: &Typed) -> Outcome {
    index_count(op)?;
    let padded = op.get(Field::View).ty.padding.is_some();
    ensure!(!padded || op.context.module.version > OLDEST_JUDGE, MEMORY_VIEW, "a padded view needs version 13.5");
    Ok(())
}

pub(super) fn multimem(op: &Typed) -> Outcome {
    let (view, tile) = (op.get(Field::View), op.get(Field::Tile));
    ensure!(view.mark == Some(PtrAttr::MULTICAST), MEMORY_VIEW, "{} is not multicast", op.text(view));
    ensure!(tile.count * u64::from(tile.bits()) >= 32, MEMORY_VIEW, "{} is smaller than 4 bytes", op.text(tile));
    let strides = op.context.types.get(view.ty.inner).map_or(&[][..], |tensor| &tensor.ty.strides);
    let packs = tile.bits() > 16 || strides.iter().filter(|&&stride| stride == 1).count() == 1;
    ensure!(packs, MEMORY_VIEW, "a tensor of {} must have exactly one static stride of 1", tile.element);
    Ok(())
}
