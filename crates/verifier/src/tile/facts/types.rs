//! What a check may ask about a type.

use foldhash::HashMap;
use irkit_model::Table;
use irkit_model::tile::{Identities, Module, Type, TypeId};
use irkit_spec::tile::{Aspect, Class, DYNAMIC, PtrAttr, TypeKind};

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
    inner_id: TypeId,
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

    /// A number that two types share if they agree in the aspect.
    #[inline]
    pub fn measure(&self, aspect: Aspect) -> i64 {
        let from_last = |steps| self.shape().iter().nth_back(steps).copied().unwrap_or(1);
        let dynamic = |sizes: &[i64]| sizes.iter().filter(|&&size| size == DYNAMIC).count() as i64;
        match aspect {
            Aspect::Type => self.id.0.into(),
            Aspect::Shape => self.shape_id.into(),
            Aspect::Rank => self.rank() as i64,
            Aspect::Element => self.element_id.0.into(),
            Aspect::ElementKind => self.element as i64,
            Aspect::Pointee => self.pointee.map_or(-1, |kind| kind as i64),
            Aspect::Inner => self.inner_id.0.into(),
            Aspect::Mark => self.mark.map_or(-1, |mark| mark.0.into()),
            Aspect::Count => self.count as i64,
            Aspect::Width => self.bits().into(),
            // A `tf32` has 19 bits and takes 32.
            Aspect::Bits => (self.count as i64).saturating_mul(self.bits().next_power_of_two().into()),
            Aspect::Capacity => 2i64.saturating_pow(self.bits()),
            Aspect::Batch => from_last(2),
            Aspect::Rows => from_last(1),
            Aspect::Columns => from_last(0),
            Aspect::DynamicSizes => dynamic(self.shape()),
            Aspect::DynamicStrides => dynamic(&self.ty.strides),
        }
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
    let (count, inner_id) = (ty.element_count().unwrap_or(0), inner.map_or(id, |inner| inner.id));
    TypeInfo { module, ty, id, class, element, element_id, inner_id, pointee, mark, shape_id, count }
}
