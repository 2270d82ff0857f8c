//! The statepoints of garbage collection.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Site};

/// The type of the call that a statepoint wraps.
fn wrapped<'a>(cx: &Context<'a>, statepoint: &CallSite) -> Option<Signature<'a>> {
    cx.facts.types.signature(statepoint.element_type(2)?)
}

pub fn statepoint(cx: &Context, call: &CallSite) -> Check {
    let mut beyond_arguments = MemoryLocation::ALL.iter().filter(|&&location| location != MemoryLocation::ARGMEM);
    let is_barrier =
        call.may_write_memory() && beyond_arguments.any(|&it| call.memory().access(it) != MemoryAccess::NONE);
    ensure!(cx, is_barrier, INTRINSIC_STATEPOINT, "a statepoint must be allowed to read and write all memory")?;
    let Some(Signature { result, parameters, variadic }) = wrapped(cx, call) else {
        return fail!(cx, INTRINSIC_STATEPOINT, "argument 2 needs a function type as its elementtype");
    };
    let (count, rest) = (call.number(3) as usize, &call.arguments[5..]);
    let fits = if variadic { count >= parameters.len() && result == TypeId::VOID } else { count == parameters.len() };
    ensure!(cx, fits, INTRINSIC_STATEPOINT, "the wrapped function cannot be called with {count} arguments", count)?;
    let fits =
        matches!(rest.get(count..), Some(ends @ [_, _]) if ends.iter().all(|&it| cx.scope.integer(it) == Some(0)));
    ensure!(cx, fits, INTRINSIC_STATEPOINT, "a statepoint ends in its {count} wrapped arguments and two zeros", count)?;
    let fits = rest.iter().zip(parameters).all(|(&argument, &ty)| cx.type_of(argument) == ty);
    ensure!(cx, fits, INTRINSIC_STATEPOINT, "the wrapped arguments do not have the types of the parameters")?;
    let has_sret =
        variadic && (5..call.arguments.len()).take(parameters.len()).any(|it| call.has(it, AttributeKind::SRET));
    ensure!(cx, !has_sret, INTRINSIC_STATEPOINT, "a wrapped variadic call cannot have sret")
}

fn as_statepoint<'a>(cx: &'a Context, site: Site<'a>) -> Option<CallSite<'a>> {
    CallSite::of(cx, site).filter(|call| call.intrinsic() == "experimental.gc.statepoint")
}

pub fn result(cx: &Context, call: &CallSite) -> Check {
    let token = call.arguments[0];
    let Some(statepoint) = call.site.function.definition(cx, token).and_then(|site| as_statepoint(cx, site)) else {
        return ensure!(
            cx,
            cx.is_undefined(token),
            INTRINSIC_STATEPOINT,
            "the token of gc.result does not come from a statepoint"
        );
    };
    let fits = wrapped(cx, &statepoint).is_none_or(|signature| signature.result == call.signature.result);
    ensure!(cx, fits, INTRINSIC_STATEPOINT, "gc.result must have the type that the wrapped call returns")
}

pub fn relocate(cx: &Context, call: &CallSite) -> Check {
    let (function, token, result) = (call.site.function, call.arguments[0], call.signature.result);
    // A landing pad stands for the invoke that unwinds to it.
    let source = function.definition(cx, token).and_then(|site| match site.opcode() {
        Opcode::LandingPad => Some(function.terminator(function.flow.only_predecessor(site.block)?)),
        _ => Some(site),
    });
    let Some(statepoint) = source.and_then(|site| as_statepoint(cx, site)) else {
        return ensure!(
            cx,
            cx.is_undefined(token),
            INTRINSIC_STATEPOINT,
            "the token of gc.relocate does not come from a statepoint"
        );
    };
    let live = statepoint.bundle("gc-live").unwrap_or(statepoint.arguments);
    let pointer = |position| {
        let ty = cx.type_of(*live.get(call.number(position) as usize)?);
        cx.is(ty, POINTER | POINTER_VECTOR).then_some(ty)
    };
    let (Some(base), Some(derived)) = (pointer(1), pointer(2)) else {
        return fail!(cx, INTRINSIC_STATEPOINT, "both indices must select pointers that are live there");
    };
    let fits = cx.is(result, VECTOR) == cx.is(derived, VECTOR) && cx.space(result) == cx.space(derived);
    ensure!(
        cx,
        fits,
        INTRINSIC_STATEPOINT,
        "{from} cannot be relocated as {to}",
        from = cx.name_of(derived),
        to = cx.name_of(result)
    )?;
    let has_one_heap = matches!(cx.module.str(function.global.gc), b"statepoint-example" | b"coreclr");
    let fits = !has_one_heap || [base, derived].iter().all(|&ty| cx.space(ty) == Some(AddressSpace(1)));
    ensure!(&cx.since(16), fits, INTRINSIC_STATEPOINT, "this collector manages only address space 1")
}
