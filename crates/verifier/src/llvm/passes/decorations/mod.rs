//! Attributes against what they describe.

mod groups;
mod lists;
mod rows;
mod strings;
mod vector_variant;

use std::sync::atomic::Ordering::Relaxed;

use foldhash::HashSet;
use irkit_model::llvm::{AttributeKind as Kind, *};
use irkit_spec::llvm::check::{AttributeSet, DECLARATION_ONLY_ATTRIBUTES};

use self::lists::{Bearer, List};
use self::rows::name;
use crate::llvm::check::*;
use crate::llvm::facts::CallSite;

/// The lists that were found flawless on a function type.
#[derive(Default)]
pub struct State(HashSet<(AttributeListId, TypeId, Bearer)>);

impl State {
    #[inline]
    fn check(&mut self, cx: &Context, list: List) {
        // The extra arguments of a variadic call are no part of the key.
        let key = list.extra.is_empty().then_some((list.id, list.ty, list.bearer));
        if key.is_none_or(|key| !self.0.contains(&key)) && cx.is_clean(|| list.check(cx)) {
            self.0.extend(key);
        }
    }
}

pub fn module(cx: &Context) {
    let mut state = State::default();
    for FunctionRef { id, global, .. } in cx.module.functions() {
        let Some((list, signature)) = global.attributes.zip(cx.types.signature(global.ty)) else { continue };
        let bearer = match &cx.callees[id] {
            // LLVM replaces these with the attributes of the definition.
            Some(callee) if callee.fits() || callee.intrinsic.is_some() && cx.era < Era::BASELINE => continue,
            Some(_) => Bearer::Intrinsic,
            None => Bearer::Plain,
        };
        cx.look_at(cx.global_place(id));
        state.check(cx, List { id: list, ty: global.ty, signature, extra: &[], bearer });
        cx.report(declaration(cx, global, signature, bearer));
    }
}

/// LLVM reads a group even if nothing uses it.
pub fn unused(cx: &Context, _: &Links) {
    for (id, _) in cx.attributes.groups.iter().filter(|(_, facts)| !facts.is_used.load(Relaxed)) {
        cx.report(groups::readable(cx, &cx.module.attributes.groups[id]));
    }
}

fn declaration(cx: &Context, global: &Global, signature: Signature, bearer: Bearer) -> Check {
    let kinds = cx.attributes.of(global.attributes).function;
    let has = |kind| cx.parameters_with(global.attributes, signature.parameters, kind).next().is_some();
    let fits = signature.result == TypeId::VOID || !has(Kind::SRET);
    ensure!(cx, fits, ATTRIBUTE_CONFLICT, "a function with sret must return void")?;
    ensure!(cx, !kinds.has(Kind::BUILTIN), ATTRIBUTE_POSITION, "builtin can only be on a call")?;
    let is_misplaced = bearer == Bearer::Intrinsic && has(Kind::ELEMENTTYPE);
    ensure!(cx, !is_misplaced, ATTRIBUTE_POSITION, "elementtype can only be on a call")?;
    let is_mergeable = !kinds.has(Kind::JUMPTABLE) || global.unnamed_addr == UnnamedAddr::GLOBAL;
    ensure!(cx, is_mergeable, ATTRIBUTE_CONFLICT, "jumptable needs unnamed_addr")?;
    if kinds.has(Kind::HYBRID_PATCHABLE) && cx.era <= Era::BASELINE {
        fail!(cx, UNCHECKED_ATTRIBUTE, "LLVM 22 writes hybrid_patchable, but cannot load a module that has it")?;
    }
    strings::declaration(cx, global)
}

#[inline]
pub fn call(cx: &Context, call: &CallSite, state: &mut State) {
    let Some(id) = call.detail.attributes else { return };
    let bearer = match cx.value(call.called).map(|callee| &callee.kind) {
        _ if call.callee.is_some() => Bearer::Intrinsic,
        Some(ValueKind::Constant(Constant::InlineAsm(_))) => Bearer::Asm,
        _ => Bearer::Plain,
    };
    let extra = call.arguments.get(call.signature.parameters.len()..).unwrap_or_default();
    state.check(cx, List { id, ty: call.detail.ty, signature: call.signature, extra, bearer });
    const CLAIMS: AttributeSet =
        AttributeSet::of(&[Kind::SPECULATABLE, Kind::PREALLOCATED]).or(DECLARATION_ONLY_ATTRIBUTES);
    let own = cx.attributes.of(Some(id));
    if own.function.intersects(CLAIMS) || own.parameters.has(Kind::IMMARG) {
        cx.report(claims(cx, call, own.function));
    }
}

/// The attributes of a call that say something about its callee.
fn claims(cx: &Context, call: &CallSite, kinds: AttributeSet) -> Check {
    let declared = cx.function_of(cx.without_casts(call.called)).and_then(|(_, it)| it.attributes);
    let is_speculatable =
        call.callee_is(Kind::SPECULATABLE) || cx.attributes.of(declared).function.has(Kind::SPECULATABLE);
    let fits = is_speculatable || !kinds.has(Kind::SPECULATABLE);
    ensure!(cx, fits, ATTRIBUTE_POSITION, "a call is speculatable only if its callee is")?;
    let fits = !kinds.has(Kind::PREALLOCATED) || call.intrinsic() == "call.preallocated.arg";
    ensure!(cx, fits, ATTRIBUTE_POSITION, "only a call of llvm.call.preallocated.arg can be preallocated")?;
    if let Some(kind) = (kinds & DECLARATION_ONLY_ATTRIBUTES).iter().next() {
        fail!(cx, ATTRIBUTE_POSITION, "{name} can only be on a function", name = name(kind))?;
    }
    let Some(callee) = call.callee.filter(|callee| callee.fits() || callee.intrinsic.is_none()) else { return Ok(()) };
    let immediates = |list| cx.parameters_with(list, call.signature.parameters, Kind::IMMARG);
    let declared =
        HashSet::from_iter(immediates(call.declared()).chain(callee.immediates.iter().map(|it| it.position)));
    let Some(position) = immediates(call.detail.attributes).find(|it| !declared.contains(it)) else { return Ok(()) };
    fail!(
        &cx.since_era(call.immediates_since()),
        ATTRIBUTE_POSITION,
        "argument {position} is immarg, but its parameter is not",
        position
    )
}
