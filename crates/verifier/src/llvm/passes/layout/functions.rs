//! What the declaration of a function says.

use foldhash::HashSet;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use super::rows;
use crate::llvm::check::*;
use crate::llvm::facts::Search;

/// `plain_types` are the function types that have been found to suit a function that is no intrinsic.
pub fn check(cx: &Context, id: GlobalId, global: &Global, plain_types: &mut HashSet<TypeId>) -> Check {
    let Some(signature) = cx.types.signature(global.ty) else {
        return fail!(cx, GLOBAL_FUNCTION, "its type is no function type");
    };
    if cx.callees[id].is_some() {
        cx.report(parts(cx, signature));
    } else if !plain_types.contains(&global.ty) && cx.is_clean(|| plain_parts(cx, signature)) {
        plain_types.insert(global.ty);
    }
    rows::function(cx, global, id)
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

/// The rule of a convention that passes no argument on the stack.
pub fn references(cx: &Context, function: &Global) -> Check {
    let Some(Signature { parameters, .. }) = cx.types.signature(function.ty) else { return Ok(()) };
    let on_stack = |position: usize| cx.space(parameters[position]) == Some(cx.layout.stack_space);
    let is_used = cx.positions_with(function, AttributeKind::BYREF).any(on_stack);
    let name = function.convention.name().unwrap_or_default();
    ensure!(cx, !is_used, GLOBAL_CONVENTION, "{name} passes no argument on the stack", name)
}

pub fn deoptimizers(cx: &Context) -> Check {
    let is_deoptimize = |id| cx.callees[id].as_ref().is_some_and(|it| it.name == Some("experimental.deoptimize"));
    let mut conventions = cx.module.functions().filter(|it| is_deoptimize(it.id)).map(|it| it.global.convention);
    let first = conventions.next();
    let agree = conventions.all(|convention| Some(convention) == first);
    ensure!(cx, agree, GLOBAL_CONVENTION, "the declarations of llvm.experimental.deoptimize differ in their convention")
}
