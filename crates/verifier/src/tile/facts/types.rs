//! What a check may ask about a type.

use foldhash::HashMap;
use irkit_model::Table;
use irkit_model::tile::{Identities, Module, Type, TypeId};
use irkit_spec::tile::{Class, PtrAttr, TypeKind};

/// For a view, the shape and the element are those of its tiles.
#[derive(Clone, Copy)]
pub struct TypeInfo<'a> {
    pub module: &'a Module,
    pub ty: &'a Type,
    /// The same for all equal types.
    pub id: TypeId,
    pub class: Class,
    /// The element type, or the type itself if it has none.
    pub element: TypeKind,
    pub element_id: TypeId,
    /// What the elements point to.
    pub pointee: Option<TypeKind>,
    /// The mark of the pointers, or of the tensor view.
    pub mark: Option<PtrAttr>,
    /// The same for all equal shapes.
    pub shape_id: u32,
    /// The number of elements of a tile.
    pub count: u64,
}

impl<'a> TypeInfo<'a> {
    pub fn shape(&self) -> &'a [i64] {
        &self.ty.shape
    }

    pub fn rank(&self) -> usize {
        self.ty.shape.len()
    }

    pub fn bits(&self) -> u32 {
        self.element.spec().bits
    }

    pub fn is_tile(&self) -> bool {
        self.ty.kind == TypeKind::Tile
    }
}

pub fn describe_all<'a>(module: &'a Module, identities: &Identities) -> Table<TypeId, Option<TypeInfo<'a>>> {
    let mut infos: Table<TypeId, Option<TypeInfo>> = vec![None; module.types.len()].into();
    let mut shapes = HashMap::with_capacity_and_hasher(module.types.len(), Default::default());
    for &id in identities.types.order() {
        let (Some(ty), Ok(same)) = (module.ty(id), identities.types.get(id)) else { continue };
        let part = |id| infos.get(id).copied().flatten();
        if ty.children().all(|child| part(child).is_some()) {
            let next = shapes.len() as u32;
            let shape_id = *shapes.entry(&ty.shape).or_insert(next);
            infos[id] = Some(describe(module, ty, same, ty.inner().and_then(part), shape_id));
        }
    }
    infos
}

fn describe<'a>(module: &'a Module, ty: &'a Type, id: TypeId, inner: Option<TypeInfo>, shape_id: u32) -> TypeInfo<'a> {
    let (element, element_id, pointee) = match inner {
        Some(inner) if ty.kind != TypeKind::Ptr => (inner.element, inner.element_id, inner.pointee),
        _ => (ty.kind, id, inner.map(|inner| inner.element)),
    };
    let mark = ty.ptr_attr.or(inner.and_then(|inner| inner.mark));
    let class = Class::of(ty.kind, element, ty.shape.is_empty(), mark == Some(PtrAttr::MULTICAST));
    let count = ty.element_count().unwrap_or(0);
    TypeInfo { module, ty, id, class, element, element_id, pointee, mark, shape_id, count }
}
