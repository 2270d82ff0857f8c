//! Types and constants are well formed, and nothing uses what can only be called.

mod constants;

use irkit_model::Place;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::TargetType;
use irkit_spec::llvm::check::traits::*;

pub use self::constants::constants;
use super::context::View;
use super::fault::{Outcome, excerpt};
use super::function::{Function, Site};
use super::instructions::ATTACHED_CALL;
use crate::sink::Sink;

pub fn module(view: &View, sink: &mut Sink) {
    for (id, ty) in view.types.iter() {
        view.report(sink, Place::default(), check_type(view, id, ty));
    }
    constants(view, Place::default(), sink);
    let mut seen = Default::default();
    for (id, global) in view.module.globals.iter() {
        let mut used = [global.initializer, global.prefix, global.prologue, global.personality].into_iter().flatten();
        view.report(
            sink,
            view.global_place(id),
            used.try_for_each(|value| constants::initializer(view, value, &mut seen)),
        );
    }
}

fn check_type(view: &View, id: TypeId, ty: &Type) -> Outcome {
    let is_function = |part| matches!(view.types[part], Type::Function { .. });
    let is_storable = |part| !matches!(part, TypeId::VOID | TypeId::LABEL | TypeId::METADATA | TypeId::TOKEN);
    let fits = |position, part| match ty {
        Type::Vector { .. } => view.is(part, LANE),
        Type::Array { .. } => is_storable(part) && !is_function(part) && !view.is(part, AMX),
        Type::Struct { .. } | Type::Union(_) => is_storable(part) && !is_function(part),
        Type::Pointer { .. } => is_storable(part),
        Type::Function { .. } => position == 0 || part != TypeId::VOID && !is_function(part),
        _ => true,
    };
    let name = view.name_of(id);
    if let Some((_, part)) = ty.parts().enumerate().find(|&(position, part)| !fits(position, part)) {
        return Err(fault!(since 3, ID_TYPE, "{} cannot be a part of {name}", view.name_of(part)));
    }
    ensure!(!matches!(ty, Type::Vector { length: 0, .. }), ID_TYPE, "the vector {name} has no element");
    let is_endless = ty.identity().is_some() && view.facts(id).is_endless;
    ensure!(since 20, !is_endless, ID_TYPE, "{name} is or holds a structure that holds itself");
    if let Type::Target { name: target, types, integers } = ty
        && let Some(wanted) = TargetType::named(target).parameters
    {
        let (types, integers, target) = (types.len(), integers.len(), excerpt(target));
        ensure!((types, integers) == wanted, ID_TYPE, "{target} cannot have {types} types and {integers} integers");
    }
    Ok(())
}

/// An operand that is an intrinsic, or one of the lists that LLVM reserves.
pub fn reserved_operand(function: &Function, site: Site, position: usize, global: GlobalId) -> Outcome {
    let global = &function.module.globals[global];
    let is_attached = || {
        let attached = function.bundle(site.instruction, ATTACHED_CALL);
        position >= site.operands.len()
            && attached.is_some_and(|it| matches!(*it, [only] if function.function_of(only).is_some()))
    };
    if global.kind == GlobalKind::Function && (is_callee(site, position) || is_attached()) {
        return Ok(());
    }
    misused(function, global)
}

fn misused(view: &View, global: &Global) -> Outcome {
    let name = view.global_name(global);
    Err(match global.kind {
        GlobalKind::Function => fault!(ID_ADDRESS_TAKEN, "{name} is an intrinsic, which can only be called"),
        _ => fault!(since 17, ID_ADDRESS_TAKEN, "{name} is read only by LLVM, and cannot be used"),
    })
}

pub fn asm_operand(site: Site, position: usize) -> Outcome {
    ensure!(is_callee(site, position), ID_ADDRESS_TAKEN, "inline assembly can only be called");
    Ok(())
}

fn is_callee(site: Site, position: usize) -> bool {
    position == 0 && matches!(site.instruction.detail, Detail::Call(_))
}
