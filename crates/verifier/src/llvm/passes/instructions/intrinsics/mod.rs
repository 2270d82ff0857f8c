//! Calls of intrinsics: what holds for all, and then the rows of `spec/llvm/checks/intrinsics.spec`.

pub mod amdgpu;
pub mod arguments;
pub mod collector;
pub mod frames;

use std::ops::Range;

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{FormerRule, INVOCABLE_INTRINSICS};

use super::rows;
use super::state::State;
use crate::llvm::check::*;
use crate::llvm::facts::{CallSite, Callee, Match};

pub fn check(cx: &Context, call: &CallSite, callee: &Callee, state: &mut State) -> Check {
    signature(cx, call, callee)?;
    match call.site.opcode() {
        Opcode::Invoke => {
            let is_invocable = callee.intrinsic.is_some_and(|intrinsic| INVOCABLE_INTRINSICS.contains(intrinsic));
            ensure!(&cx.since(4), is_invocable, INTRINSIC_CONTEXT, "{name} cannot be invoked", name = call.name())?;
        }
        Opcode::CallBr => amdgpu::kill(cx, call)?,
        _ => {}
    }
    for parameter in &callee.immediates {
        let check = immediate(cx, call, parameter.position, parameter.range.clone());
        check.or_else(|fault| cx.since_era(call.immediates_since().max(callee.since)).excuse(Err(fault)))?;
    }
    let is_constant_tile = |&argument: &ValueId| cx.is(cx.type_of(argument), AMX) && cx.is_constant(argument);
    let fits = !callee.takes_amx || !call.arguments.iter().any(is_constant_tile);
    ensure!(cx, fits, INTRINSIC_ARGUMENT, "an argument of the type x86_amx cannot be a constant")?;
    if callee.needs_funclet {
        frames::runtime_call(cx, call, state)?;
    }
    state.has_convergence_token |= callee.fits() && call.intrinsic().starts_with("experimental.convergence.");
    state.has_restricted |= matches!(call.intrinsic(), "experimental.gc.statepoint" | "call.preallocated.setup");
    for &row in &callee.rules {
        cx.report(cx.since_era(callee.since).excuse(rows::intrinsic(cx, call, call.arguments, row)));
    }
    Ok(())
}

fn signature(cx: &Context, call: &CallSite, callee: &Callee) -> Check {
    let is_own = call.target.is_some();
    ensure!(cx, is_own, INTRINSIC_SIGNATURE, "{name} is called with a type that is not its own", name = call.name())?;
    match callee.signature {
        Match::Wrong(mismatch, since) => cx.since_era(since).excuse(mismatched(cx, call, mismatch)),
        Match::Former(row) => former(cx, call, row),
        Match::Fits | Match::Unjudged => Ok(()),
    }
}

#[cold]
fn mismatched(cx: &Context, call: &CallSite, mismatch: Mismatch) -> Check {
    let name = call.name();
    match mismatch {
        Mismatch::Result => {
            fail!(cx, INTRINSIC_SIGNATURE, "{name} cannot return {ty}", name, ty = cx.name_of(call.signature.result))
        }
        Mismatch::Parameter(position) => {
            let ty = cx.name_of(call.type_of(position));
            fail!(cx, INTRINSIC_SIGNATURE, "parameter {position} of {name} cannot be {ty}", position, name, ty)
        }
        Mismatch::Count => {
            let ty = cx.name_of(call.detail.ty);
            fail!(cx, INTRINSIC_SIGNATURE, "{name} has another number of parameters than {ty}", name, ty)
        }
    }
}

fn former(cx: &Context, call: &CallSite, row: &FormerRule) -> Check {
    row.constants.iter().try_for_each(|&position| immediate(cx, call, position, None))?;
    // With typed pointers, memory was moved through pointers to scalars.
    let mut pointees = call.signature.parameters.iter().filter_map(|&ty| cx.types.pointee(ty));
    let fits = !call.intrinsic().starts_with("mem") || pointees.all(|ty| cx.info(ty).bits != 0);
    ensure!(cx, fits, INTRINSIC_SIGNATURE, "{name} cannot take a pointer to an aggregate", name = call.name())
}

/// `declared` is the range that the definition of the intrinsic gives to the parameter.
pub fn immediate(cx: &Context, call: &CallSite, position: usize, declared: Option<Range<i64>>) -> Check {
    let argument = call.arguments[position];
    let is_literal = matches!(
        cx.scope.constant(argument),
        Some(
            Constant::Null
                | Constant::Integer(_)
                | Constant::WideInteger(_)
                | Constant::Float(_)
                | Constant::WideFloat(_)
        )
    );
    let is_number = is_literal && call.info(position).is(INTEGER | FLOAT);
    ensure!(
        cx,
        is_number,
        INTRINSIC_IMMEDIATE,
        "argument {position} of {name} must be a constant number",
        position,
        name = call.name()
    )?;
    // A range on the call takes the place of the declared one.
    let range = match call.attribute(position, AttributeKind::RANGE) {
        Some(AttributeValue::Range(own)) => {
            own.lower.first().zip(own.upper.first()).map(|(&low, &end)| low as i64..end as i64)
        }
        _ => declared,
    };
    let (Some(Range { start, end }), Some(value)) = (range, cx.scope.integer(argument)) else { return Ok(()) };
    let is_inside = |value| if start < end { start <= value && value < end } else { start <= value || value < end };
    let fits = is_inside(value) || start < end && is_inside(call.number(position) as i64);
    ensure!(
        cx,
        fits,
        INTRINSIC_IMMEDIATE,
        "argument {position} of {name} is {value}, not from {start} to {last}",
        position,
        name = call.name(),
        value,
        start,
        last = end.wrapping_sub(1)
    )
}
