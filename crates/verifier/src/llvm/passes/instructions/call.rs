//! `call`, `invoke` and `callbr`.

use foldhash::HashMap;
use irkit_model::llvm::{AttributeKind as Kind, *};
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{AttributeSet, Traits};

use super::state::State;
use super::{asm, intrinsics, rows, tail};
use crate::llvm::check::*;
use crate::llvm::facts::{ATTACHED_CALL, CallSite, Search};

#[inline]
pub fn check(cx: &Context, call: Option<&CallSite>, state: &mut State) -> Check {
    let Some(call) = call else { return fail!(cx, CALL_SIGNATURE, "a call needs a function type") };
    let (site, count, wanted) = (call.site, call.arguments.len(), call.signature.parameters.len());
    if count != wanted && !(call.signature.variadic && count > wanted) {
        return fail!(
            cx,
            CALL_SIGNATURE,
            "{count} arguments are passed to {ty}",
            count,
            ty = cx.name_of(call.detail.ty)
        );
    }
    signature(cx, call)?;
    const PROMISES: AttributeSet =
        AttributeSet::of(&[Kind::INALLOCA, Kind::SWIFTERROR, Kind::IMMARG, Kind::PREALLOCATED]);
    let (own, declared) = (cx.attributes.of(call.detail.attributes), cx.attributes.of(call.declared()));
    if (own.parameters | declared.parameters).intersects(PROMISES) {
        cx.report(promises(cx, call));
    }
    if !call.detail.bundles.is_empty() {
        state.has_convergence_token |= call.bundle("convergencectrl").is_some();
        bundles(cx, call);
    }
    if site.has(Flags::MUSTTAIL) {
        cx.report(tail::check(cx, call));
    }
    match (call.callee, cx.scope.constant(call.called)) {
        (Some(callee), _) => intrinsics::check(cx, call, callee, state),
        (_, Some(Constant::InlineAsm(id))) => asm::call(cx, call, id),
        _ => ensure!(cx, site.opcode() != Opcode::CallBr, CALL_ASM, "callbr must call inline assembly"),
    }
}

#[inline]
fn signature(cx: &Context, call: &CallSite) -> Check {
    let CallSite { site, detail, signature, arguments, .. } = *call;
    rows::pointee(cx, cx.type_of(call.called), detail.ty)?;
    let mut taken = Traits::NONE;
    for (position, (&argument, &ty)) in arguments.iter().zip(signature.parameters).enumerate() {
        if cx.type_of(argument) != ty {
            let (found, wanted) = (cx.name_of(cx.type_of(argument)), cx.name_of(ty));
            fail!(cx, CALL_SIGNATURE, "argument {position} is {found}, not {wanted}", position, found, wanted)?;
        }
        taken |= cx.info(ty).traits;
    }
    rows::signature(cx, call, taken)?;
    if taken.intersects(VALUELESS) || call.result().is(VALUELESS) && signature.result != TypeId::VOID {
        let types = [&signature.result].into_iter().chain(signature.parameters);
        types.filter(|&&ty| ty != TypeId::METADATA).try_for_each(|&ty| rows::is_value(cx, ty))?;
    }
    rows::math_flags(cx, site)
}

fn bundles(cx: &Context, call: &CallSite) {
    let mut counts = HashMap::default();
    for (tag, operands) in call.site.bundles(cx) {
        if operands.is_empty() && tag == ATTACHED_CALL.as_bytes() && cx.era >= Era::new(15, 0) {
            let tag = ATTACHED_CALL;
            cx.report(fail!(cx, REPAIRED_ON_LOAD_BUNDLE, "the \"{tag}\" bundle is empty, so LLVM drops it", tag));
            continue;
        }
        let count = *counts.entry(cx.list(Search::Names, tag)).and_modify(|count| *count += 1).or_insert(1);
        cx.report(rows::bundle(cx, call, tag, operands, count));
    }
}

/// The attributes that say where an argument comes from.
fn promises(cx: &Context, call: &CallSite) -> Check {
    let (site, arguments) = (call.site, call.arguments);
    let alloca = |position: usize| {
        let definition = site.function.definition(cx, cx.without_offsets(arguments[position]));
        definition.filter(|it| it.opcode() == Opcode::Alloca)
    };
    for position in call.with(Kind::INALLOCA).filter(|position| position + 1 == arguments.len()) {
        let fits = alloca(position).is_none_or(|alloca| alloca.has(Flags::INALLOCA));
        ensure!(cx, fits, CALL_ARGUMENT, "argument {position} is inalloca, but its alloca is not", position)?;
    }
    for position in call.with(Kind::SWIFTERROR) {
        let is_passed_on = || site.function.argument_has(cx, arguments[position], Kind::SWIFTERROR) == Some(true);
        let fits = alloca(position).map_or_else(is_passed_on, |alloca| alloca.has(Flags::SWIFTERROR));
        ensure!(cx, fits, CALL_ARGUMENT, "argument {position} must be a swifterror alloca or parameter", position)?;
    }
    if call.with(Kind::PREALLOCATED).next().is_some() {
        let fits = call.bundle("preallocated").is_some() != site.has(Flags::MUSTTAIL);
        ensure!(cx, fits, CALL_ARGUMENT, "a preallocated argument needs either a preallocated bundle or musttail")?;
    }
    if call.callee.is_some_and(|callee| callee.intrinsic.is_none()) {
        call.with(Kind::IMMARG).try_for_each(|position| intrinsics::immediate(cx, call, position, None))?;
    }
    Ok(())
}
