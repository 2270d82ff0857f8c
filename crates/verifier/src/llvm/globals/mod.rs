//! Linkage, comdats, variables, aliases, and the declarations of functions.

mod aliases;
mod attachments;
mod functions;
mod variables;

use irkit_model::Place;
use irkit_model::llvm::*;

pub use self::attachments::attachments;
use super::context::View;
use super::decorations;
use super::fault::{Outcome, excerpt};
use super::metadata::Walk;
use crate::Pass;
use crate::sink::Sink;

pub fn check(view: &View, sink: &mut Sink) {
    let (mut walk, mut aliases, mut passed) = (Walk::default(), aliases::Aliases::default(), Default::default());
    for (id, global) in view.module.globals.iter() {
        let place = view.global_place(id);
        if view.runs(Pass::Layout) {
            view.report(sink, place, name(view, id, global));
            view.report(sink, place, linkage(view, global));
            let outcome = match global.kind {
                GlobalKind::Variable => variables::check(view, id, global),
                GlobalKind::Function => functions::check(view, id, global),
                GlobalKind::Alias => aliases.check(view, id, global),
                GlobalKind::IFunc => aliases::ifunc(view, global),
            };
            view.report(sink, place, outcome);
        }
        if view.runs(Pass::Decorations) && global.kind == GlobalKind::Function {
            decorations::function(view, id, &mut passed, &mut |outcome| view.report(sink, place, outcome));
        }
        attachments(view, id, &global.attachments, &mut walk, sink);
    }
    if view.runs(Pass::Layout) {
        view.report(sink, Place::default(), view.layout.outcome.clone());
        view.report(sink, Place::default(), functions::deoptimizers(view));
        let is_coff = is_coff(view.module.str(view.module.triple));
        for comdat in
            view.module.comdats.values().iter().filter(|comdat| is_coff && view.budget.spend(comdat.name.len()))
        {
            if let Some(&leader) = view.names.get(view.module.str(comdat.name)) {
                view.report(sink, view.global_place(leader), comdat_leader(&view.module.globals[leader]));
            }
        }
    }
}

fn name(view: &View, id: GlobalId, global: &Global) -> Outcome {
    let name = view.module.str(global.name);
    let is_first =
        view.names.len() == view.module.globals.len() || view.names.get(name).is_none_or(|&first| first == id);
    ensure!(is_first, REPAIRED_ON_LOAD_NAME, "an earlier global is named @{}, so LLVM renames this one", excerpt(name));
    Ok(())
}

/// Whether a triple means COFF. LLVM takes its parts by their position.
fn is_coff(triple: &[u8]) -> bool {
    let mut parts = triple.splitn(4, |&byte| byte == b'-').skip(2);
    let (system, environment) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    match ["xcoff", "coff", "elf", "goff", "macho", "wasm"].into_iter().find(|it| environment.ends_with(it.as_bytes()))
    {
        Some(format) => format == "coff",
        None => ["windows", "win32", "uefi"].iter().any(|name| system.starts_with(name.as_bytes())),
    }
}

fn comdat_leader(global: &Global) -> Outcome {
    let is_private = global.linkage.current() == Linkage::PRIVATE;
    ensure!(!is_private, GLOBAL_COMDAT, "in COFF, the global that names a comdat cannot be private");
    Ok(())
}

/// Whether the linker finds its definition elsewhere.
fn is_defined_elsewhere(global: &Global) -> bool {
    global.is_declaration() || global.linkage == Linkage::AVAILABLE_EXTERNALLY
}

fn linkage(view: &View, global: &Global) -> Outcome {
    // LLVM reads a linkage that it does not know as external.
    let linkage = Some(global.linkage.current()).filter(|it| it.name().is_some()).unwrap_or(Linkage::EXTERNAL);
    let name = linkage.name().unwrap_or_default();
    let is_external = matches!(linkage, Linkage::EXTERNAL | Linkage::EXTERN_WEAK);
    ensure!(is_external || !global.is_declaration(), GLOBAL_LINKAGE, "a declaration cannot have {name} linkage");
    let (allowed, kind) = match (global.kind, linkage) {
        (GlobalKind::Variable, Linkage::APPENDING) => {
            (matches!(view.types[global.ty], Type::Array { .. }), "a variable that is no array")
        }
        (GlobalKind::Variable, _) => (true, ""),
        (GlobalKind::Function, _) => (!matches!(linkage, Linkage::APPENDING | Linkage::COMMON), "a function"),
        (GlobalKind::IFunc, Linkage::AVAILABLE_EXTERNALLY) => (false, "an ifunc"),
        _ => (!matches!(linkage, Linkage::APPENDING | Linkage::COMMON | Linkage::EXTERN_WEAK), "an alias or an ifunc"),
    };
    if !allowed {
        let since = if global.kind == GlobalKind::IFunc { Era::new(15, 0) } else { Era::OLDEST };
        return Err(fault!(GLOBAL_LINKAGE, "{kind} cannot have {name} linkage").since(since));
    }
    let is_misplaced = global.comdat.is_some() && is_defined_elsewhere(global);
    ensure!(since 4, !is_misplaced, GLOBAL_COMDAT, "a global that is defined elsewhere cannot be in a comdat");

    // LLVM reads neither the visibility nor the storage class of a local global.
    match global.dll_storage {
        _ if global.is_local() => {}
        DllStorage::DLLEXPORT => {
            ensure!(since 16, global.visibility != Visibility::HIDDEN, GLOBAL_DLL_STORAGE, "dllexport cannot be hidden");
        }
        DllStorage::DLLIMPORT => {
            let is_imported = global.is_declaration() || linkage == Linkage::AVAILABLE_EXTERNALLY;
            ensure!(is_imported, GLOBAL_DLL_STORAGE, "a global that is defined here cannot be dllimport");
            ensure!(!global.dso_local, GLOBAL_DLL_STORAGE, "dllimport cannot be dso_local");
            let is_visible = !matches!(global.visibility, Visibility::HIDDEN | Visibility::PROTECTED);
            ensure!(since 7, is_visible, GLOBAL_DLL_STORAGE, "dllimport needs default visibility");
        }
        _ => {}
    }
    Ok(())
}
