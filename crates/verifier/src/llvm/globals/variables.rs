//! Global variables, with the lists that LLVM reserves.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::context::View;
use crate::llvm::fault::Outcome;

pub fn check(view: &View, id: GlobalId, global: &Global) -> Outcome {
    let name = view.name_of(global.ty);
    if let Some(initializer) = global.initializer {
        let found = view.type_of(initializer);
        ensure!(found == global.ty, GLOBAL_VARIABLE, "the initializer is {}, not {name}", view.name_of(found));
        if global.linkage == Linkage::COMMON {
            ensure!(view.is_zero(initializer), GLOBAL_LINKAGE, "a common variable must start as zero");
            ensure!(!global.is_constant, GLOBAL_LINKAGE, "a common variable cannot be constant");
            ensure!(global.comdat.is_none(), GLOBAL_COMDAT, "a common variable cannot be in a comdat");
        }
        ensure!(since 21, view.is(found, SIZED), GLOBAL_VARIABLE, "{name} has no size, so it cannot be initialized");
    }
    ensure!(global.code_model.name().is_some(), GLOBAL_VARIABLE, "{} is no code model", global.code_model.0);
    ensure!(since 17, !view.is(global.ty, SCALABLE), GLOBAL_VARIABLE, "a variable cannot have the scalable type {name}");
    ensure!(!view.is(global.ty, NOT_GLOBAL), GLOBAL_VARIABLE, "the target does not allow {name} in a variable");
    if view.callees[id].is_some() {
        reserved(view, global).map_err(|fault| fault.since(Era::new(3, 0)))
    } else {
        Ok(())
    }
}

fn reserved(view: &View, global: &Global) -> Outcome {
    let is_appended = global.initializer.is_none() || global.linkage == Linkage::APPENDING;
    ensure!(is_appended, GLOBAL_RESERVED, "{} must have appending linkage", view.global_name(global));
    let Type::Array { element, .. } = view.types[global.ty] else { return Ok(()) };
    let name = view.name_of(element);
    if view.module.str(global.name).ends_with(b"tors") {
        let is_code = |ty| view.is(ty, POINTER) && view.space(ty) == Some(view.layout.programs);
        let fits = match &view.types[element] {
            Type::Struct { fields, .. } => match **fields {
                [TypeId::I32, code] => is_code(code) && (global.initializer.is_some() || view.era < Era::new(9, 0)),
                [TypeId::I32, code, data] => is_code(code) && view.is(data, POINTER),
                _ => false,
            },
            _ => false,
        };
        ensure!(fits, GLOBAL_RESERVED, "each entry must be a priority, a function and a pointer, not {name}");
        return Ok(());
    }
    ensure!(view.is(element, POINTER), GLOBAL_RESERVED, "each entry must be a pointer, not {name}");
    let Some(list) = global.initializer else { return Ok(()) };
    let members = if let Some(Constant::Aggregate(members)) = view.scope.constant(list) { Some(members) } else { None };
    let members = require!(members, since 4, GLOBAL_RESERVED, "the initializer must list globals");
    for (position, &member) in view.budget.list(&view.module.store.operands[members]).iter().enumerate() {
        let member = view.scope.global(view.without_casts(member));
        let is_kept = member.is_some_and(|global| global.kind != GlobalKind::IFunc && !global.name.is_empty());
        ensure!(is_kept, GLOBAL_RESERVED, "entry {position} is no named variable, function or alias");
    }
    Ok(())
}
