//! `musttail` calls.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;
use irkit_spec::llvm::check::{NOT_IN_TAILCC_ATTRIBUTES, PASSING_ATTRIBUTES};

use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Site, View};

pub fn check(cx: &Context, call: &CallSite) -> Check {
    let (site, callee, convention) = (call.site, call.signature, call.detail.convention);
    let (function, caller) = (site.function.global, site.function.signature);
    let are_alike = |a, b| a == b || cx.is(a, POINTER) && cx.is(b, POINTER) && cx.space(a) == cx.space(b);
    let is_asm = matches!(cx.scope.constant(call.called), Some(Constant::InlineAsm(_)));
    ensure!(cx, !is_asm, CALL_MUSTTAIL, "inline assembly cannot be a musttail call")?;
    ensure!(
        cx,
        caller.variadic == callee.variadic,
        CALL_MUSTTAIL,
        "caller and callee must both be variadic, or neither"
    )?;
    ensure!(cx, are_alike(caller.result, callee.result), CALL_MUSTTAIL, "caller and callee must return the same type")?;
    ensure!(cx, function.convention == convention, CALL_MUSTTAIL, "the call must have its caller's convention")?;
    is_returned(cx, site)?;

    let mut ours = passing(cx, function.attributes, caller.parameters);
    let mut theirs = passing(cx, call.detail.attributes, callee.parameters);
    if matches!(convention, Convention::TAILCC | Convention::SWIFTTAILCC) {
        let convention = convention.name().unwrap_or_default();
        let barred = ours.iter().chain(&theirs).find(|(_, it)| NOT_IN_TAILCC_ATTRIBUTES.has(it.kind));
        if let Some(name) = barred.and_then(|(_, attribute)| Some(attribute.kind.definition()?.name)) {
            fail!(cx, CALL_MUSTTAIL, "a musttail call with {convention} does not allow {name}", convention, name)?;
        }
        return ensure!(
            cx,
            !caller.variadic,
            CALL_MUSTTAIL,
            "a musttail call with {convention} cannot be variadic",
            convention
        );
    }
    let is_same = caller.parameters.len() == callee.parameters.len()
        && caller.parameters.iter().zip(callee.parameters).all(|(&a, &b)| are_alike(a, b));
    ensure!(cx, is_same || call.callee.is_some(), CALL_MUSTTAIL, "caller and callee must have the same parameters")?;
    theirs.retain(|&(position, _)| (position as usize) < caller.parameters.len());
    [&mut ours, &mut theirs].into_iter().for_each(|list| list.sort_by_key(|(position, it)| (*position, it.kind)));
    ensure!(cx, ours == theirs, CALL_MUSTTAIL, "each argument must be passed with the attributes that it came with")
}

fn is_returned(cx: &Context, call: Site) -> Check {
    let is_cast =
        |next: &Site| next.view().is_some_and(|cast: view::BitCast| Some(cast.value()) == call.instruction.result());
    // LLVM takes such a cast out as it loads the module.
    let last = call.next().filter(is_cast).unwrap_or(call);
    let Some(ret) = last.next().filter(|next| next.opcode() == Opcode::Ret) else {
        return fail!(cx, CALL_MUSTTAIL, "only a bitcast of its result can stand between a musttail call and ret");
    };
    let fits = ret.operands.iter().all(|&value| Some(value) == last.instruction.result() || cx.is_undefined(value));
    ensure!(cx, fits, CALL_MUSTTAIL, "the result of a musttail call must be returned")
}

/// The attributes that decide how arguments are passed, with their positions.
fn passing<'a>(view: &View<'a>, list: Option<AttributeListId>, parameters: &[TypeId]) -> Vec<(u32, &'a Attribute)> {
    let mut found = Vec::new();
    for group in view.facts.module.attributes.groups_of(view.searchable(list)) {
        let AttributeTarget::Parameter(position) = group.target else { continue };
        let Some(&ty) = parameters.get(position as usize) else { continue };
        let suited = group.attributes.iter().filter(|attribute| attribute.suits(ty, view.types));
        let is_copied = suited.clone().any(|it| matches!(it.kind, AttributeKind::BYVAL | AttributeKind::BYREF));
        let decides = |it: &&Attribute| PASSING_ATTRIBUTES.has(it.kind) || is_copied && it.kind == AttributeKind::ALIGN;
        found.extend(suited.filter(decides).map(|attribute| (position, attribute)));
    }
    found
}
