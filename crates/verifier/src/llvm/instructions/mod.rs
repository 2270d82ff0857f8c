//! The operands and the result of each instruction.

pub mod asm;
mod call;
mod convergence;
mod intrinsics;
mod memory;
mod operations;
mod tail;
mod terms;
mod uses;

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

pub use self::call::{ATTACHED_CALL, CallSite, attributes as call_attributes};
pub use self::operations::{Operation, operation};
use super::decorations::Passed;
use super::fault::Outcome;
use super::function::{Function, Site};
use crate::sink::Sink;

/// What a thread remembers between instructions.
#[derive(Default)]
pub struct State {
    passed: Passed,
    /// Whether a value of the function may be used only in certain ways.
    has_restricted: bool,
    has_convergence_token: bool,
    /// How many values the function has passed to `llvm.localescape`.
    pub escapes: Option<usize>,
    /// Whether each block is in a funclet, once that has been asked.
    in_funclet: Vec<bool>,
}

impl State {
    pub fn enter(&mut self, function: &Function) {
        let kinds = function.attributes.of(function.global.attributes);
        self.has_restricted =
            kinds.function.has(AttributeKind::NAKED) || kinds.parameters.has(AttributeKind::SWIFTERROR);
        (self.has_convergence_token, self.escapes) = (false, None);
        self.in_funclet.clear();
    }
}

#[inline(always)]
pub fn check(function: &Function, site: Site, state: &mut State, sink: &mut Sink) {
    let Instruction { opcode, ty, ref detail, .. } = *site.instruction;
    let outcome =
        operation(function, Operation { opcode, ty, operands: site.operands, detail }).and_then(|()| {
            match (opcode, detail) {
                (_, &Detail::Access(access)) => memory::access(function, site, access),
                (_, &Detail::Call(call)) => call::check(function, site, call, state, sink),
                (_, &Detail::Allocation(allocation)) => {
                    state.has_restricted |= site.instruction.flags.contains(Flags::SWIFTERROR);
                    memory::allocation(function, site, allocation)
                }
                (Opcode::Ret, _) => ret(function, site),
                (Opcode::Switch, _) => switch(function, site),
                (Opcode::Phi, _) => phi(function, site),
                (Opcode::InsertValue, &Detail::Indices(indices)) => {
                    insert(function, site, &function.body.indices[indices])
                }
                (Opcode::VaArg | Opcode::LandingPad | Opcode::ExtractValue | Opcode::Freeze, _) => {
                    is_value(function, ty)
                }
                _ => Ok(()),
            }
        });
    function.blame(sink, site.id, outcome);
}

/// The rules about the whole function, of which most functions need none.
pub fn finish(function: &Function, state: &State, sink: &mut Sink) {
    if state.has_restricted {
        uses::check(function, sink);
    }
    if state.has_convergence_token && function.era >= Era::new(17, 0) {
        convergence::check(function, sink);
    }
}

fn is_value(function: &Function, ty: TypeId) -> Outcome {
    let fits = ty == TypeId::VOID || !function.is(ty, VALUELESS | METADATA);
    ensure!(since 3, fits, INSTRUCTION_TYPE, "no value can have the type {}", function.name_of(ty));
    Ok(())
}

fn ret(function: &Function, site: Site) -> Outcome {
    let wanted = function.signature.result;
    let found = site.operands.first().map_or(TypeId::VOID, |&value| function.type_of(value));
    // Early releases returned the members of an aggregate one by one.
    let is_member = |(&value, index)| function.types.member(wanted, index) == Some(function.type_of(value));
    if function.era < Era::new(3, 0) && !site.operands.is_empty() && site.operands.iter().zip(0..).all(is_member) {
        return Ok(());
    }
    ensure!(site.operands.len() < 2, INSTRUCTION_RETURN, "ret gives {} values", site.operands.len());
    let (name, wanted_name) = (function.name_of(found), function.name_of(wanted));
    ensure!(found == wanted, INSTRUCTION_RETURN, "ret gives {name}, but the function returns {wanted_name}");
    Ok(())
}

#[inline(never)]
fn switch(function: &Function, site: Site) -> Outcome {
    let ty = function.type_of(site.operands[0]);
    let mut cases = Vec::with_capacity(site.operands.len());
    for (position, &case) in site.operands[1..].iter().enumerate() {
        let value = function.exact_integer(case).filter(|_| function.type_of(case) == ty);
        let value = require!(value, INSTRUCTION_SWITCH, "case {position} is no constant {}", function.name_of(ty));
        cases.push((value, position));
    }
    cases.sort_unstable();
    match cases.array_windows().find(|[first, second]| first.0 == second.0) {
        Some([first, second]) => Err(fault!(INSTRUCTION_SWITCH, "cases {} and {} have one value", first.1, second.1)),
        None => Ok(()),
    }
}

fn phi(function: &Function, site: Site) -> Outcome {
    let (ty, name) = (site.instruction.ty, function.name_of(site.instruction.ty));
    ensure!(!function.is(ty, TOKEN_LIKE), INSTRUCTION_TYPE, "a phi cannot have the type {name}");
    for (position, &value) in site.operands.iter().enumerate() {
        let found = function.type_of(value);
        let fits = found == ty || super::cfg::is_overridden(function, site, position);
        ensure!(fits, INSTRUCTION_TYPE, "incoming value {position} is {}, not {name}", function.name_of(found));
    }
    math_flags(function, site.instruction)?;
    is_value(function, ty)
}

fn math_flags(function: &Function, instruction: &Instruction) -> Outcome {
    let fits = !instruction.flags.intersects(Flags::FAST)
        || function.is(instruction.ty, FLOAT | FLOAT_VECTOR | FLOAT_ARRAY | FLOAT_STRUCT);
    ensure!(fits, INSTRUCTION_TYPE, "fast-math flags do not apply to {}", function.name_of(instruction.ty));
    Ok(())
}

fn insert(function: &Function, site: Site, indices: &[u32]) -> Outcome {
    let (whole, found) = (function.type_of(site.operands[0]), function.type_of(site.operands[1]));
    let member = indices.iter().try_fold(whole, |ty, &index| function.types.member(ty, index.into()));
    let member = require!(member, INSTRUCTION_INDEX, "the indices select nothing in {}", function.name_of(whole));
    let (name, wanted) = (function.name_of(found), function.name_of(member));
    ensure!(found == member, INSTRUCTION_TYPE, "{name} is inserted where {wanted} belongs");
    Ok(())
}
