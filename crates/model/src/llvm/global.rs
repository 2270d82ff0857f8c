//! Variables, functions, aliases and ifuncs. Their fields are rows of `spec/llvm/globals.spec`.

#[rustfmt::skip]
#[path = "generated/global.rs"]
mod fields;

pub use self::fields::Global;
use super::*;
use crate::index_type;

index_type! {
    /// A variable, function, alias or ifunc. Ids follow the order of the file.
    pub GlobalId
}

index_type! {
    /// A comdat of the module.
    pub ComdatId
}

/// A group of globals that the linker keeps or drops together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comdat {
    /// Its name.
    pub name: Str,
    /// How the linker chooses.
    pub selection: Selection,
}

/// The hash by which ThinLTO knows a global across modules, or 0 if none is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Guid(pub u64);

impl Global {
    /// Whether it is defined in another module.
    #[inline]
    pub fn is_declaration(&self) -> bool {
        !self.has_body && self.initializer.is_none()
    }

    /// Its initializer, prefix data, prologue data and personality, as far as it has them.
    pub fn constants(&self) -> impl Iterator<Item = ValueId> + use<> {
        [self.initializer, self.prefix, self.prologue, self.personality].into_iter().flatten()
    }

    /// Whether its linkage is `internal` or `private`.
    #[inline]
    pub fn is_local(&self) -> bool {
        matches!(self.linkage.current(), Linkage::INTERNAL | Linkage::PRIVATE)
    }

    /// Whether its linkage is one of the weak ones that stood for a comdat too, in a record without that field.
    pub fn has_comdat_linkage(&self) -> bool {
        matches!(
            self.linkage,
            Linkage::OLD_WEAK | Linkage::OLD_WEAK_ODR | Linkage::OLD_LINKONCE | Linkage::OLD_LINKONCE_ODR
        )
    }

    /// Its DLL storage class, which before 3.5 was a linkage.
    pub fn current_dll_storage(&self) -> DllStorage {
        match self.linkage {
            Linkage::DLLIMPORT => DllStorage::DLLIMPORT,
            Linkage::DLLEXPORT => DllStorage::DLLEXPORT,
            _ => self.dll_storage,
        }
    }
}
