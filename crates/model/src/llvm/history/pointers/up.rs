//! Opaque pointers.

use crate::llvm::*;
use crate::{Idx, Table};

/// Gives the module a new table, in which types that differed only in their pointees are one.
pub fn make_opaque(module: &mut Module) {
    let OpaqueTypes { types, ids } = OpaqueTypes::of(&module.types);
    module.types = types;
    let update = |ty: &mut TypeId| *ty = ids[*ty].unwrap_or(*ty);
    let update_store = |store: &mut Store| {
        store.values.iter_mut().for_each(|value| update(&mut value.ty));
        store.expressions.values_mut().iter_mut().for_each(|expression| update(&mut expression.source));
        store.inline_asm.values_mut().iter_mut().for_each(|asm| update(&mut asm.ty));
    };
    update_store(&mut module.store);
    for attribute in module.attributes.groups.values_mut().iter_mut().flat_map(|group| &mut group.attributes) {
        if let AttributeValue::Type(ty) = &mut attribute.value {
            update(ty);
        }
    }
    for global in module.globals.values_mut() {
        update(&mut global.ty);
        let Some(body) = &mut global.body else { continue };
        update_store(&mut body.store);
        for instruction in body.instructions_mut() {
            update(&mut instruction.ty);
            if let Detail::Source(ty) | Detail::Allocation(Allocation { ty, .. }) | Detail::Call(Call { ty, .. }) =
                &mut instruction.detail
            {
                update(ty);
            }
        }
    }
    module.has_typed_pointers = false;
    module.type_names.clear();
}

/// A table of types with opaque pointers, and the id in it of each type of another table.
#[derive(Debug)]
pub struct OpaqueTypes {
    /// The new table.
    pub types: Types,
    ids: Table<TypeId, Option<TypeId>>,
}

impl OpaqueTypes {
    pub(in crate::llvm::history) fn of(old: &Types) -> Self {
        let mut opaque = Self { types: Types::default(), ids: Table::default() };
        old.iter().for_each(|(id, _)| _ = opaque.map(old, id));
        for (id, ty) in old.iter().filter(|(_, ty)| ty.identity().is_some()) {
            let (id, ty) = (opaque.map(old, id), opaque.with_new_parts(old, ty));
            opaque.types.replace(id, ty);
        }
        opaque
    }

    /// The new id of a type of the converted module's table, which may have gained types since.
    #[inline]
    pub fn map(&mut self, old: &Types, id: TypeId) -> TypeId {
        self.ids.get(id).copied().flatten().unwrap_or_else(|| self.add(old, id))
    }

    /// Pointers and identities end the recursion, so it goes no deeper than the reader lets types nest.
    fn add(&mut self, old: &Types, id: TypeId) -> TypeId {
        let new = match &old[id] {
            ty if ty.identity().is_some() => self.types.reserve(),
            &Type::Pointer { space, .. } => self.types.add(Type::Pointer { pointee: None, space }),
            Type::X86Mmx => self.types.add(MMX),
            ty => {
                let ty = self.with_new_parts(old, ty);
                self.types.add(ty)
            }
        };
        let count = self.ids.len().max(id.index() + 1);
        self.ids.values_mut().resize(count, None);
        *self.ids[id].insert(new)
    }

    fn with_new_parts(&mut self, old: &Types, ty: &Type) -> Type {
        let mut ty = ty.clone();
        ty.parts_mut().for_each(|part| *part = self.map(old, *part));
        ty
    }
}

/// What `x86_mmx` has become.
pub const MMX: Type = Type::Vector { element: TypeId::I64, length: 1, scalable: false };
