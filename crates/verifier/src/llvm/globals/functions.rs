//! What the declaration of a function says.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{FIXED_CONVENTIONS, NO_SRET_CONVENTIONS, NO_STACK_CONVENTIONS, VOID_CONVENTIONS};

use crate::llvm::context::View;
use crate::llvm::decorations::parameters_with;
use crate::llvm::fault::Outcome;

pub fn check(view: &View, id: GlobalId, global: &Global) -> Outcome {
    let signature = require!(view.types.signature(global.ty), GLOBAL_FUNCTION, "its type is no function type");
    let result = signature.result;
    let is_function = matches!(view.types[result], Type::Function { .. });
    ensure!(!is_function, GLOBAL_FUNCTION, "a function cannot return a function");
    if view.callees[id].is_some() {
        ensure!(
            !global.has_body,
            GLOBAL_FUNCTION,
            "names that start with llvm. are for intrinsics, which have no body"
        );
    } else {
        ensure!(
            !view.is(result, TOKEN_LIKE | AMX),
            GLOBAL_FUNCTION,
            "only an intrinsic can return {}",
            view.name_of(result)
        );
    }
    for &ty in view.budget.list(signature.parameters) {
        let is_allowed = view.callees[id].is_some() || !view.is(ty, METADATA | TOKEN_LIKE | AMX);
        ensure!(is_allowed, GLOBAL_FUNCTION, "only an intrinsic can take {}", view.name_of(ty));
        ensure!(since 3, !view.is(ty, VALUELESS), GLOBAL_FUNCTION, "no argument can have the type {}", view.name_of(ty));
    }
    ensure!(
        global.has_body || global.personality.is_none(),
        GLOBAL_FUNCTION,
        "a declaration cannot have a personality"
    );
    convention(view, global, signature)
}

fn convention(view: &View, global: &Global, signature: Signature) -> Outcome {
    let convention = global.convention;
    if convention == Convention::CCC {
        return Ok(());
    }
    ensure!(convention.0 < 1024, GLOBAL_CONVENTION, "{} is too large for a calling convention", convention.0);
    let name = convention.name().unwrap_or_default();
    let with = |kind| parameters_with(view, global.attributes, signature.parameters, kind);
    let is_fixed = !signature.variadic || !FIXED_CONVENTIONS.contains(&convention);
    ensure!(is_fixed, GLOBAL_CONVENTION, "{name} takes no variable arguments");
    let is_void = signature.result == TypeId::VOID || !VOID_CONVENTIONS.contains(&convention);
    ensure!(since 5, is_void, GLOBAL_CONVENTION, "a function with {name} must return void");
    let has_sret = NO_SRET_CONVENTIONS.contains(&convention) && with(AttributeKind::SRET).next().is_some();
    ensure!(since 5, !has_sret, GLOBAL_CONVENTION, "{name} does not allow sret");
    if NO_STACK_CONVENTIONS.contains(&convention) {
        let copied = [AttributeKind::BYVAL, AttributeKind::PREALLOCATED, AttributeKind::INALLOCA];
        let on_stack = |position: usize| view.space(signature.parameters[position]) == Some(view.layout.stack);
        let is_used = copied.into_iter().flat_map(with).next().is_some() || with(AttributeKind::BYREF).any(on_stack);
        ensure!(since 12, !is_used, GLOBAL_CONVENTION, "{name} passes no argument on the stack");
    }
    if convention == Convention::X86_INTRCC && !view.module.has_typed_pointers {
        let is_frame = signature.parameters.is_empty() || with(AttributeKind::BYVAL).any(|position| position == 0);
        ensure!(is_frame, GLOBAL_CONVENTION, "the first parameter of {name} must be byval");
    } else if convention == Convention::AMDGPU_GFX_WHOLE_WAVE {
        let is_mask = signature.parameters.first() == Some(&TypeId::I1) && with(AttributeKind::INREG).all(|it| it != 0);
        ensure!(is_mask, GLOBAL_CONVENTION, "the first parameter of {name} must be an i1 without inreg");
    }
    Ok(())
}

pub fn deoptimizers(view: &View) -> Outcome {
    let is_deoptimize = |id| view.callees[id].as_ref().is_some_and(|it| it.name == Some("experimental.deoptimize"));
    let mut conventions = view.module.functions().filter(|&(id, _)| is_deoptimize(id)).map(|(_, it)| it.convention);
    let first = conventions.next();
    let agree = conventions.all(|convention| Some(convention) == first);
    ensure!(agree, GLOBAL_CONVENTION, "the declarations of llvm.experimental.deoptimize differ in their convention");
    Ok(())
}
