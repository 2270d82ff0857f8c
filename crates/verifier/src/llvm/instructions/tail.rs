//! `musttail` calls.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::POINTER;
use irkit_spec::llvm::check::{NOT_IN_TAILCC_ATTRIBUTES, PASSING_ATTRIBUTES};

use super::call::CallSite;
use crate::llvm::context::View;
use crate::llvm::fault::Outcome;

pub fn check(this: &CallSite) -> Outcome {
    let CallSite { function, site, call, signature, .. } = *this;
    let (caller, convention) = (function.signature, call.convention);
    let are_alike =
        |a, b| a == b || function.is(a, POINTER) && function.is(b, POINTER) && function.space(a) == function.space(b);
    let is_asm = matches!(function.scope.constant(site.operands[0]), Some(Constant::InlineAsm(_)));
    ensure!(!is_asm, CALL_MUSTTAIL, "inline assembly cannot be a musttail call");
    ensure!(
        caller.variadic == signature.variadic,
        CALL_MUSTTAIL,
        "caller and callee must both be variadic, or neither"
    );
    ensure!(are_alike(caller.result, signature.result), CALL_MUSTTAIL, "caller and callee must return the same type");
    ensure!(function.global.convention == convention, CALL_MUSTTAIL, "the call must have its caller's convention");

    let (mut last, mut next) = (site, function.next(site));
    if let Some(cast) =
        next.filter(|it| it.instruction.opcode == Opcode::BitCast && Some(it.operands[0]) == site.instruction.result)
    {
        (last, next) = (cast, function.next(cast));
    }
    let ret = next.filter(|next| next.instruction.opcode == Opcode::Ret);
    let ret = require!(ret, CALL_MUSTTAIL, "only a bitcast of its result can stand between a musttail call and ret");
    let is_returned = ret.operands.iter().all(|&it| Some(it) == last.instruction.result || function.is_undefined(it));
    ensure!(is_returned, CALL_MUSTTAIL, "the result of a musttail call must be returned");

    let mut ours = passing(function, function.global.attributes, caller.parameters);
    let mut theirs = passing(function, call.attributes, signature.parameters);
    if matches!(convention, Convention::TAILCC | Convention::SWIFTTAILCC) {
        let name = convention.name().unwrap_or_default();
        let barred = ours.iter().chain(&theirs).find(|(_, it)| NOT_IN_TAILCC_ATTRIBUTES.has(it.kind));
        if let Some(definition) = barred.and_then(|(_, attribute)| attribute.kind.definition()) {
            return Err(fault!(CALL_MUSTTAIL, "a musttail call with {name} does not allow {}", definition.name));
        }
        ensure!(!caller.variadic, CALL_MUSTTAIL, "a musttail call with {name} cannot be variadic");
        return Ok(());
    }
    let is_same = caller.parameters.len() == signature.parameters.len()
        && caller.parameters.iter().zip(signature.parameters).all(|(&a, &b)| are_alike(a, b));
    ensure!(is_same || this.callee.is_some(), CALL_MUSTTAIL, "caller and callee must have the same parameters");
    theirs.retain(|&(position, _)| (position as usize) < caller.parameters.len());
    [&mut ours, &mut theirs].into_iter().for_each(|list| list.sort_by_key(|(position, it)| (*position, it.kind)));
    ensure!(
        ours == theirs,
        CALL_MUSTTAIL,
        "the call must pass each argument with the attributes that its caller got it with"
    );
    Ok(())
}

/// The attributes that decide how arguments are passed, with their positions.
fn passing<'a>(view: &View<'a>, list: Option<AttributeListId>, parameters: &[TypeId]) -> Vec<(u32, &'a Attribute)> {
    let mut found = Vec::new();
    for group in view.context.module.attributes.groups_of(view.afford(list)) {
        let AttributeTarget::Parameter(position) = group.target else { continue };
        let Some(&ty) = parameters.get(position as usize) else { continue };
        let suited = group.attributes.iter().filter(|attribute| attribute.suits(ty, view.types));
        let is_copied = suited.clone().any(|it| matches!(it.kind, AttributeKind::BYVAL | AttributeKind::BYREF));
        let decides = |it: &&Attribute| PASSING_ATTRIBUTES.has(it.kind) || is_copied && it.kind == AttributeKind::ALIGN;
        found.extend(suited.filter(decides).map(|attribute| (position, attribute)));
    }
    found
}
