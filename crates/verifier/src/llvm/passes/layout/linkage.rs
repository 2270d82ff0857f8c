//! The linkage of a global, and what must agree with it.

use irkit_model::llvm::*;

use crate::llvm::check::*;

/// Whether the linker finds its definition elsewhere.
pub fn is_defined_elsewhere(global: &Global) -> bool {
    global.is_declaration() || global.linkage == Linkage::AVAILABLE_EXTERNALLY
}

pub fn check(cx: &Context, global: &Global) -> Check {
    // LLVM reads a linkage that it does not know as external.
    let known = Some(global.linkage.current()).filter(|it| it.name().is_some()).unwrap_or(Linkage::EXTERNAL);
    let linkage = known.name().unwrap_or_default();
    let fits = matches!(known, Linkage::EXTERNAL | Linkage::EXTERN_WEAK) || !global.is_declaration();
    ensure!(cx, fits, GLOBAL_LINKAGE, "a declaration cannot have {linkage} linkage", linkage)?;
    let barred = match (global.kind, known) {
        (GlobalKind::Variable, Linkage::APPENDING) if !matches!(cx.types[global.ty], Type::Array { .. }) => {
            Some("a variable that is no array")
        }
        (GlobalKind::Function, Linkage::APPENDING | Linkage::COMMON) => Some("a function"),
        (GlobalKind::IFunc, Linkage::AVAILABLE_EXTERNALLY) => Some("an ifunc"),
        (GlobalKind::Alias | GlobalKind::IFunc, Linkage::APPENDING | Linkage::COMMON | Linkage::EXTERN_WEAK) => {
            Some("an alias or an ifunc")
        }
        _ => None,
    };
    if let Some(kind) = barred {
        let since = if global.kind == GlobalKind::IFunc { 15 } else { 0 };
        fail!(&cx.since(since), GLOBAL_LINKAGE, "{kind} cannot have {linkage} linkage", kind, linkage)?;
    }
    let fits = global.comdat.is_none() || !is_defined_elsewhere(global);
    ensure!(&cx.since(4), fits, GLOBAL_COMDAT, "a global that is defined elsewhere cannot be in a comdat")?;

    // LLVM reads neither the visibility nor the storage class of a local global.
    match global.dll_storage {
        _ if global.is_local() => Ok(()),
        DllStorage::DLLEXPORT => {
            let is_hidden = global.visibility == Visibility::HIDDEN;
            ensure!(&cx.since(16), !is_hidden, GLOBAL_DLL_STORAGE, "dllexport cannot be hidden")
        }
        DllStorage::DLLIMPORT => {
            let is_imported = is_defined_elsewhere(global);
            ensure!(cx, is_imported, GLOBAL_DLL_STORAGE, "a global that is defined here cannot be dllimport")?;
            ensure!(cx, !global.dso_local, GLOBAL_DLL_STORAGE, "dllimport cannot be dso_local")?;
            let is_visible = !matches!(global.visibility, Visibility::HIDDEN | Visibility::PROTECTED);
            ensure!(&cx.since(7), is_visible, GLOBAL_DLL_STORAGE, "dllimport needs default visibility")
        }
        _ => Ok(()),
    }
}
