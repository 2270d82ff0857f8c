//! What the declaration of a function says.

use foldhash::HashSet;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{FIXED_CONVENTIONS, NO_SRET_CONVENTIONS, NO_STACK_CONVENTIONS, VOID_CONVENTIONS};

use crate::llvm::check::*;
use crate::llvm::facts::Search;

/// `plain_types` are the function types that have been found to suit a function that is no intrinsic.
pub fn check(cx: &Context, id: GlobalId, global: &Global, plain_types: &mut HashSet<TypeId>) -> Check {
    let Some(signature) = cx.types.signature(global.ty) else {
        return fail!(cx, GLOBAL_FUNCTION, "its type is no function type");
    };
    if cx.callees[id].is_some() {
        ensure!(
            cx,
            !global.has_body,
            GLOBAL_FUNCTION,
            "names that start with llvm. are for intrinsics, without a body"
        )?;
        cx.report(parts(cx, signature));
    } else if !plain_types.contains(&global.ty) && cx.is_clean(|| plain_parts(cx, signature)) {
        plain_types.insert(global.ty);
    }
    let fits = global.has_body || global.personality.is_none();
    ensure!(cx, fits, GLOBAL_FUNCTION, "a declaration cannot have a personality")?;
    if global.convention == Convention::CCC { Ok(()) } else { convention(cx, global, signature) }
}

fn parts(cx: &Context, signature: Signature) -> Check {
    let is_function = matches!(cx.types[signature.result], Type::Function { .. });
    ensure!(cx, !is_function, GLOBAL_FUNCTION, "a function cannot return a function")?;
    let valueless = cx.list(Search::Parameters, signature.parameters).iter().find(|&&ty| cx.is(ty, VALUELESS));
    let Some(&ty) = valueless else { return Ok(()) };
    fail!(&cx.since(3), GLOBAL_FUNCTION, "no argument can have the type {ty}", ty = cx.name_of(ty))
}

fn plain_parts(cx: &Context, signature: Signature) -> Check {
    let (is_special, ty) = (cx.is(signature.result, TOKEN_LIKE | AMX), cx.name_of(signature.result));
    ensure!(cx, !is_special, GLOBAL_FUNCTION, "only an intrinsic can return {ty}", ty)?;
    let mut parameters = cx.list(Search::Parameters, signature.parameters).iter();
    if let Some(&ty) = parameters.find(|&&ty| cx.is(ty, METADATA | TOKEN_LIKE | AMX)) {
        fail!(cx, GLOBAL_FUNCTION, "only an intrinsic can take {ty}", ty = cx.name_of(ty))?;
    }
    parts(cx, signature)
}

fn convention(cx: &Context, global: &Global, signature: Signature) -> Check {
    let (convention, number) = (global.convention, u64::from(global.convention.0));
    ensure!(cx, number < 1024, GLOBAL_CONVENTION, "{number} is too large for a calling convention", number)?;
    let name = convention.name().unwrap_or_default();
    let with = |kind| cx.parameters_with(global.attributes, signature.parameters, kind);
    let fits = !signature.variadic || !FIXED_CONVENTIONS.contains(&convention);
    ensure!(cx, fits, GLOBAL_CONVENTION, "{name} takes no variable arguments", name)?;
    let fits = signature.result == TypeId::VOID || !VOID_CONVENTIONS.contains(&convention);
    ensure!(&cx.since(5), fits, GLOBAL_CONVENTION, "a function with {name} must return void", name)?;
    let has_sret = NO_SRET_CONVENTIONS.contains(&convention) && with(AttributeKind::SRET).next().is_some();
    ensure!(&cx.since(5), !has_sret, GLOBAL_CONVENTION, "{name} does not allow sret", name)?;
    if NO_STACK_CONVENTIONS.contains(&convention) {
        let copied = [AttributeKind::BYVAL, AttributeKind::PREALLOCATED, AttributeKind::INALLOCA];
        let on_stack = |position: usize| cx.space(signature.parameters[position]) == Some(cx.layout.stack_space);
        let is_used = copied.into_iter().flat_map(with).next().is_some() || with(AttributeKind::BYREF).any(on_stack);
        ensure!(&cx.since(12), !is_used, GLOBAL_CONVENTION, "{name} passes no argument on the stack", name)?;
    }
    let first_has = |kind| with(kind).any(|position| position == 0);
    match convention {
        Convention::X86_INTRCC if !cx.module.has_typed_pointers => {
            let is_frame = signature.parameters.is_empty() || first_has(AttributeKind::BYVAL);
            ensure!(cx, is_frame, GLOBAL_CONVENTION, "the first parameter of {name} must be byval", name)
        }
        Convention::AMDGPU_GFX_WHOLE_WAVE => {
            let is_mask = signature.parameters.first() == Some(&TypeId::I1) && !first_has(AttributeKind::INREG);
            ensure!(cx, is_mask, GLOBAL_CONVENTION, "the first parameter of {name} must be an i1 without inreg", name)
        }
        _ => Ok(()),
    }
}

pub fn deoptimizers(cx: &Context) -> Check {
    let is_deoptimize = |id| cx.callees[id].as_ref().is_some_and(|it| it.name == Some("experimental.deoptimize"));
    let mut conventions = cx.module.functions().filter(|&(id, _)| is_deoptimize(id)).map(|(_, it)| it.convention);
    let first = conventions.next();
    let agree = conventions.all(|convention| Some(convention) == first);
    ensure!(cx, agree, GLOBAL_CONVENTION, "the declarations of llvm.experimental.deoptimize differ in their convention")
}
