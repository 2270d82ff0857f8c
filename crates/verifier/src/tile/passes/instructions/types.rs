//! The shapes and elements of types.

use irkit_model::tile::{Type, TypeId};
use irkit_spec::tile::{DYNAMIC, MAX_TILE_ELEMENTS, Padding, TypeKind, Version};

use crate::tile::check::{Check, Context, alternatives, ensure, fail, rules};
use crate::tile::facts::TypeInfo;

pub fn ty(context: &Context, id: TypeId) -> Check {
    let Some(ty) = context.module.ty(id) else { return Ok(()) };
    let Some(inner) = ty.inner().and_then(|inner| context.ty(inner)) else { return Ok(()) };
    let (kind, allowed) = (ty.kind, ty.kind.spec().inner);
    if !allowed.contains(inner.ty.kind) {
        fail!(context, TYPE_ELEMENT, "a {kind} must be of {allowed}", kind, allowed = alternatives(allowed.iter()))?;
    }
    match kind {
        TypeKind::Ptr => {}
        TypeKind::Tile => tile(context, ty, inner.element)?,
        TypeKind::TensorView => tensor_view(context, ty)?,
        _ => view(context, ty, inner)?,
    }
    let many = kind == TypeKind::Tile && !ty.shape.is_empty() && inner.pointee == Some(TypeKind::F4E2M1FN);
    let single = ensure!(context, !many, TYPE_ELEMENT, "a tile of pointers to f4E2M1FN must have rank 0");
    context.since(Version::V13_5, single)
}

fn tile(context: &Context, ty: &Type, element: TypeKind) -> Check {
    for &side in &ty.shape {
        ensure!(context, side > 0 && side.count_ones() == 1, TYPE_TILE, "the side {side} is not a power of two", side)?;
    }
    let (count, most) = (ty.element_count().unwrap_or(u64::MAX), MAX_TILE_ELEMENTS);
    ensure!(context, count <= most, TYPE_TILE, "a tile has more than {most} elements", most)?;
    let fills_bytes = element != TypeKind::F4E2M1FN || count > 1;
    ensure!(context, fills_bytes, TYPE_TILE, "a tile of {element} has an odd number of elements", element)
}

fn tensor_view(context: &Context, ty: &Type) -> Check {
    let (rank, strides) = (ty.shape.len(), ty.strides.len());
    ensure!(context, rank == strides, TYPE_TENSOR_VIEW, "there are {rank} sizes but {strides} strides", rank, strides)?;
    ty.shape.iter().chain(&ty.strides).try_for_each(|&size| {
        let fits = size > 0 || size == DYNAMIC;
        ensure!(context, fits, TYPE_TENSOR_VIEW, "the size or stride {size} is not positive", size)
    })
}

fn view(context: &Context, ty: &Type, tensor: &TypeInfo) -> Check {
    let (rank, whole) = (ty.shape.len(), tensor.rank());
    ensure!(context, rank > 0, TYPE_VIEW, "the tiles of a view cannot have rank 0")?;
    ensure!(context, rank == whole, TYPE_VIEW, "the tiles have rank {rank}, but the tensor {whole}", rank, whole)?;
    tile(context, ty, tensor.element)?;
    if ty.kind == TypeKind::GatherScatterView {
        let dimension = ty.sparse_dim as usize;
        ensure!(context, dimension < rank, TYPE_VIEW, "there is no dimension {dimension}", dimension)?;
    } else {
        let fits = is_permutation(&ty.dim_map, rank);
        ensure!(context, fits, TYPE_VIEW, "the map must name each of the {rank} dimensions once", rank)?;
    }
    if ty.kind == TypeKind::StridedView {
        let fit = ty.strides.len() == rank && ty.strides.iter().all(|&stride| stride > 0);
        ensure!(context, fit, TYPE_VIEW, "there must be {rank} positive traversal strides", rank)?;
    }
    let fits = tensor.element.is_float() || ty.padding.is_none_or(|padding| padding == Padding::ZERO);
    ensure!(context, fits, TYPE_VIEW, "integers can only be padded with zero")
}

/// Whether the list holds each of `0..rank` once.
pub fn is_permutation(list: &[i64], rank: usize) -> bool {
    let mut seen = vec![false; rank];
    let mut is_new = |index| seen.get_mut(index).is_some_and(|seen: &mut bool| !std::mem::replace(seen, true));
    list.len() == rank && list.iter().all(|&index| usize::try_from(index).is_ok_and(&mut is_new))
}
