//! The operands and the result of each instruction and constant expression.

mod asm;
mod call;
mod convergence;
mod intrinsics;
mod memory;
mod operations;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod rows;
mod state;
mod tail;
mod uses;

use irkit_model::llvm::*;
use irkit_spec::llvm::check::ALWAYS_JUDGED_INTRINSICS;
use irkit_spec::llvm::check::traits::*;

pub use self::call::check as call;
use self::intrinsics::{amdgpu, arguments, collector, frames};
use self::operations::Operation;
use self::rows::{is_value, math_flags};
pub use self::state::State;
use crate::llvm::check::*;
use crate::llvm::facts::{Function, Match, Site, StoredConstant};

pub fn module(cx: &Context) {
    cx.for_each_constant(|stored| cx.report(constant(cx, stored)));
    // Up to LLVM 22, most declarations were judged only by their calls.
    let judges_all = cx.era > Era::BASELINE;
    for (id, callee) in cx.callees.iter().filter_map(|(id, callee)| Some((id, callee.as_deref()?))) {
        if let Match::Wrong(_, since) = callee.signature
            && (judges_all || callee.intrinsic.is_some_and(|intrinsic| ALWAYS_JUDGED_INTRINSICS.contains(intrinsic)))
        {
            let name = cx.global_name(&cx.module.globals[id]);
            cx.look_at(cx.global_place(id));
            cx.report(fail!(&cx.since_era(since), INTRINSIC_SIGNATURE, "{name} is declared with a wrong type", name));
        }
    }
}

pub fn function(cx: &Context, _: &Function) {
    cx.for_each_constant(|stored| cx.report(constant(cx, stored)));
}

pub fn links(cx: &Context, links: &Links) {
    for &Recovery { parent, index, place } in
        links.recoveries.iter().filter(|it| links.outlines.contains_key(&it.parent))
    {
        let count = links.escapes.get(&parent).map_or(0, |&count| count as u64);
        cx.look_at(place);
        cx.report(ensure!(
            cx,
            index < count,
            INTRINSIC_ARGUMENT,
            "value {index} is recovered, but {count} escape",
            index,
            count
        ));
    }
}

#[inline]
fn constant(cx: &Context, StoredConstant { constant, ty, store }: StoredConstant) -> Check {
    match *constant {
        Constant::Expression(id) => operations::expression(cx, &store.expressions[id], ty, store.operands_of(constant)),
        // Earlier releases took these from bitcode unseen.
        Constant::InlineAsm(id) => cx.since(15).excuse(asm::constant(cx, &store.inline_asm[id], store)),
        _ => Ok(()),
    }
}

#[inline(always)]
pub fn instruction(cx: &Context, site: Site, state: &mut State) -> Check {
    let Instruction { opcode, ty, ref detail, .. } = *site.instruction;
    operations::check(cx, Operation { opcode, ty, operands: site.operands, detail })?;
    match (opcode, detail) {
        (_, &Detail::Access(access)) => memory::access(cx, site, access),
        (_, &Detail::Allocation(Allocation { ty, space, .. })) if let &[count] = site.operands => {
            state.has_restricted |= site.has(Flags::SWIFTERROR);
            rows::allocation(cx, site, ty, space, count)?;
            rows::physical(cx, opcode)
        }
        (Opcode::GetElementPtr, _) => memory::address(cx, site),
        (Opcode::Ret, _) => ret(cx, site),
        (Opcode::Switch, _) if let Some(parts) = site.view() => switch(cx, parts),
        (Opcode::Phi, _) => phi(cx, site),
        (Opcode::InsertValue, _) if let Some(parts) = site.view() => insert(cx, parts),
        (Opcode::VaArg | Opcode::LandingPad | Opcode::ExtractValue | Opcode::Freeze, _) => is_value(cx, ty),
        _ => Ok(()),
    }
}

impl State {
    /// The rules about the whole function, of which most functions need none.
    pub fn finish(&mut self, cx: &Context, function: &Function) {
        let (seen, kinds) = (std::mem::take(self), cx.attributes.of(function.global.attributes));
        if seen.has_restricted
            || kinds.function.has(AttributeKind::NAKED)
            || kinds.parameters.has(AttributeKind::SWIFTERROR)
        {
            uses::check(cx, function);
        }
        if seen.has_convergence_token && cx.era >= Era::new(17, 0) {
            convergence::check(cx, function);
        }
    }
}

fn ret(cx: &Context, site: Site) -> Check {
    let (wanted, count) = (site.function.signature.result, site.operands.len());
    let found = site.operands.first().map_or(TypeId::VOID, |&value| cx.type_of(value));
    // Early releases returned the members of an aggregate one by one.
    let is_member = |(&value, index)| cx.types.member(wanted, index) == Some(cx.type_of(value));
    if cx.era < since::NAMED_STRUCTS && count != 0 && site.operands.iter().zip(0..).all(is_member) {
        return Ok(());
    }
    ensure!(cx, count < 2, INSTRUCTION_RETURN, "ret gives {count} values", count)?;
    let (fits, found, wanted) = (found == wanted, cx.name_of(found), cx.name_of(wanted));
    ensure!(cx, fits, INSTRUCTION_RETURN, "ret gives {found}, but the function returns {wanted}", found, wanted)
}

#[inline(never)]
fn switch(cx: &Context, switch: view::Switch) -> Check {
    let ty = cx.type_of(switch.value());
    let mut cases = Vec::with_capacity(switch.cases().len());
    for (position, &case) in switch.cases().iter().enumerate() {
        match cx.exact_integer(case).filter(|_| cx.type_of(case) == ty) {
            Some(value) => cases.push((value, position)),
            None => {
                fail!(cx, INSTRUCTION_SWITCH, "case {position} is no constant {ty}", position, ty = cx.name_of(ty))?
            }
        }
    }
    cases.sort_unstable();
    match cases.array_windows().find(|[first, second]| first.0 == second.0) {
        Some([(_, first), (_, second)]) => {
            fail!(cx, INSTRUCTION_SWITCH, "cases {first} and {second} have one value", first, second)
        }
        None => Ok(()),
    }
}

fn phi(cx: &Context, site: Site) -> Check {
    let (ty, wanted) = (site.instruction.ty, cx.name_of(site.instruction.ty));
    ensure!(cx, !cx.is(ty, TOKEN_LIKE), INSTRUCTION_TYPE, "a phi cannot have the type {wanted}", wanted)?;
    for (position, &value) in site.operands.iter().enumerate() {
        if cx.type_of(value) != ty && !site.is_overridden(cx, position) {
            let found = cx.name_of(cx.type_of(value));
            fail!(cx, INSTRUCTION_TYPE, "incoming value {position} is {found}, not {wanted}", position, found, wanted)?;
        }
    }
    math_flags(cx, site)?;
    is_value(cx, ty)
}

fn insert(cx: &Context, insert: view::InsertValue) -> Check {
    let (whole, found) = (cx.type_of(insert.aggregate()), cx.type_of(insert.member()));
    let Some(wanted) = insert.indices().iter().try_fold(whole, |ty, &index| cx.types.member(ty, index.into())) else {
        return fail!(cx, INSTRUCTION_INDEX, "the indices select nothing in {whole}", whole = cx.name_of(whole));
    };
    let (fits, found, wanted) = (found == wanted, cx.name_of(found), cx.name_of(wanted));
    ensure!(cx, fits, INSTRUCTION_TYPE, "{found} is inserted where {wanted} belongs", found, wanted)
}
