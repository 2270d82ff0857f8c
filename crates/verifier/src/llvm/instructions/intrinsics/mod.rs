//! Calls of intrinsics. The rows of `spec/llvm/checks/intrinsics.spec` say which of the checks here apply.

mod amdgpu;
mod collector;
mod general;
mod vectors;

use irkit_model::Idx;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;
use irkit_spec::llvm::check::{FormerRule, INVOCABLE_INTRINSICS, IntrinsicCheck as Check};
use irkit_spec::llvm::rules;

use super::State;
use super::call::CallSite;
use super::terms::Operands;
use crate::llvm::analysis::{Callee, Facts, Match, Mismatch};
use crate::llvm::cfg;
use crate::llvm::fault::{Fault, Outcome};

impl CallSite<'_> {
    fn name(&self) -> String {
        self.function.scope.global(self.site.operands[0]).map(|it| self.function.global_name(it)).unwrap_or_default()
    }

    /// The value of an immediate argument.
    fn number(&self, position: usize) -> u64 {
        self.function.scope.unsigned(self.arguments[position]).unwrap_or(0)
    }

    fn type_of(&self, position: usize) -> TypeId {
        self.function.type_of(self.arguments[position])
    }

    fn facts(&self, position: usize) -> Facts {
        self.function.facts(self.type_of(position))
    }

    fn result(&self) -> Facts {
        self.function.facts(self.signature.result)
    }
}

pub fn check(this: &CallSite, callee: &Callee, state: &mut State, report: &mut impl FnMut(Outcome)) {
    let outcome = common(this, callee, state);
    if outcome.is_err() {
        return report(outcome);
    }
    let name = callee.name.unwrap_or_default();
    state.has_convergence_token |= callee.fits() && name.starts_with("experimental.convergence.");
    let naming = |position: Option<usize>| match position {
        Some(position) => format!("argument {position} of {}", this.name()),
        None => format!("the result of {}", this.name()),
    };
    let operands = Operands { result: this.signature.result, values: this.arguments };
    for rule in &callee.rules {
        let outcome = operands.check(this.function, rule.terms, &rules::INTRINSIC_ARGUMENT, &naming);
        let outcome =
            outcome.and_then(|()| rule.checks.iter().try_for_each(|&check| irregular(this, check, name, state)));
        report(outcome.map_err(|fault| fault.since(rule.since)));
    }
}

fn common(this: &CallSite, callee: &Callee, state: &mut State) -> Outcome {
    let (function, opcode) = (this.function, this.site.instruction.opcode);
    ensure!(this.target.is_some(), INTRINSIC_SIGNATURE, "{} is called with a type that is not its own", this.name());
    match callee.signature {
        Match::Wrong(mismatch, since) => return Err(wrong_signature(this, mismatch).since(since)),
        Match::Former(row) => former(this, row)?,
        Match::Fits | Match::Unjudged => {}
    }
    if opcode == Opcode::Invoke {
        let is_invocable = callee.intrinsic.is_some_and(|intrinsic| INVOCABLE_INTRINSICS.contains(intrinsic));
        ensure!(since 4, is_invocable, INTRINSIC_CONTEXT, "{} cannot be invoked", this.name());
    } else if opcode == Opcode::CallBr {
        amdgpu::kill(this)?;
    }
    for &(position, range) in &callee.immediates {
        immediate(this, position, range).map_err(|fault| fault.since(immediate_since(callee, function.era)))?;
    }
    let is_constant_tile = |&it: &ValueId| function.is(function.type_of(it), AMX) && function.is_constant(it);
    let fits = !callee.takes_amx || !this.arguments.iter().any(is_constant_tile);
    ensure!(fits, INTRINSIC_ARGUMENT, "an argument of the type x86_amx cannot be a constant");
    if callee.needs_funclet && this.bundle("funclet").is_none() {
        if state.in_funclet.is_empty() {
            cfg::blocks_in_funclets(function, &mut state.in_funclet);
        }
        let is_inside = state.in_funclet[this.site.block.index()];
        ensure!(since 17, !is_inside, INTRINSIC_CONTEXT, "inside a funclet, {} needs a \"funclet\" bundle", this.name());
    }
    Ok(())
}

#[cold]
fn wrong_signature(this: &CallSite, mismatch: Mismatch) -> Box<Fault> {
    let (name, name_of) = (this.name(), |ty| this.function.name_of(ty));
    match mismatch {
        Mismatch::Result => fault!(INTRINSIC_SIGNATURE, "{name} cannot return {}", name_of(this.signature.result)),
        Mismatch::Parameter(position) => {
            fault!(INTRINSIC_SIGNATURE, "parameter {position} of {name} cannot be {}", name_of(this.type_of(position)))
        }
        Mismatch::Count => {
            fault!(INTRINSIC_SIGNATURE, "{name} has another number of parameters than {}", name_of(this.call.ty))
        }
    }
}

fn former(this: &CallSite, row: &FormerRule) -> Outcome {
    row.constants.iter().try_for_each(|&position| immediate(this, position, None))?;
    // With typed pointers, memory was moved through pointers to scalars.
    let mut pointees = this.signature.parameters.iter().filter_map(|&ty| this.function.types.pointee(ty));
    let fits = !row.names.0[0].starts_with("mem") || pointees.all(|ty| this.function.facts(ty).bits != 0);
    ensure!(fits, INTRINSIC_SIGNATURE, "{} cannot take a pointer to an aggregate", this.name());
    Ok(())
}

/// The intrinsics of targets gain immediate arguments from release to release.
fn immediate_since(callee: &Callee, era: Era) -> Era {
    let is_settled = |name: &str| name.starts_with("mem") || !name.contains('.');
    if callee.name.is_some_and(is_settled) { Era::new(9, 0) } else { era.reference() }
}

pub fn immediate(this: &CallSite, position: usize, range: Option<(i64, i64)>) -> Outcome {
    let (function, argument) = (this.function, this.arguments[position]);
    let is_number = match function.scope.constant(argument) {
        Some(Constant::Null) => function.is(function.type_of(argument), INTEGER | FLOAT),
        Some(Constant::Integer(_) | Constant::WideInteger(_) | Constant::Float(_) | Constant::WideFloat(_)) => true,
        _ => false,
    };
    ensure!(is_number, INTRINSIC_IMMEDIATE, "argument {position} of {} must be a constant number", this.name());
    if let (Some((low, end)), Some(value)) = (range, function.scope.integer(argument)) {
        let fits = (low..end).contains(&value) || (low..end).contains(&(this.number(position) as i64));
        ensure!(
            fits,
            INTRINSIC_IMMEDIATE,
            "argument {position} of {} is {value}, not from {low} to {}",
            this.name(),
            end - 1
        );
    }
    Ok(())
}

fn irregular(this: &CallSite, check: Check, name: &str, state: &mut State) -> Outcome {
    let (function, layout) = (this.function, &this.function.layout);
    let argument = |holds: bool, need: &str| -> Outcome {
        ensure!(holds, INTRINSIC_ARGUMENT, "{} needs {need}", this.name());
        Ok(())
    };
    let context = |holds: bool, need: &str| -> Outcome {
        ensure!(holds, INTRINSIC_CONTEXT, "{} needs {need}", this.name());
        Ok(())
    };
    match check {
        Check::Assume => general::assume(this),
        Check::Lifetime => general::lifetime(this),
        Check::ElementSize => general::element_size(this, name),
        Check::ScopeDeclaration => general::scope_declaration(this),
        Check::Coroutine => general::coroutine(this),
        Check::CallbrPad => general::callbr_pad(this),
        Check::Escape => general::escape(this, state.escapes.replace(this.arguments.len()).is_some()),
        Check::Recover => general::recover(this),
        Check::Deoptimize => general::deoptimize(this),
        Check::Root => collector::root(this),
        Check::Statepoint => {
            state.has_restricted = true;
            collector::statepoint(this)
        }
        Check::StatepointResult => collector::result(this),
        Check::Relocate => collector::relocate(this),
        Check::PreallocatedSetup => {
            state.has_restricted = true;
            Ok(())
        }
        Check::Splice => vectors::splice(this, name),
        Check::Subvector => vectors::subvector(this),
        Check::Matrix => vectors::matrix(this, name),
        Check::MatrixFormat => amdgpu::matrix_format(this, name),
        Check::Chain => amdgpu::chain(this),
        Check::InactiveLanes => amdgpu::inactive_lanes(this),
        Check::RegisterInput => amdgpu::register_input(this),
        Check::WholeWave => amdgpu::whole_wave(this),
        Check::GlobalMemory => amdgpu::global_memory(this, name),

        Check::EvenBytes => argument(this.result().bits.is_multiple_of(16), "an even number of bytes"),
        Check::SignedScale => argument(this.number(2) < this.facts(0).bits.into(), "a scale below the width"),
        Check::UnsignedScale => argument(this.number(2) <= this.facts(0).bits.into(), "a scale of at most the width"),
        Check::PartialReduction => argument(
            this.facts(1).lanes.is_multiple_of(this.facts(0).lanes),
            "an input whose length is a multiple of the sum's",
        ),
        Check::PointerMask => {
            let space = function.space(this.type_of(0)).unwrap_or_default();
            argument(layout.pointer(space).index_bits == this.facts(1).bits, "a mask as wide as the pointer's index")
        }
        Check::AreaOffset => {
            argument(layout.pointer(layout.stack).bits == this.result().bits, "a result as wide as a stack pointer")
        }
        Check::ThreadPointer => argument(
            function.space(this.signature.result) == Some(layout.globals),
            "a result in the address space of globals",
        ),
        Check::ThreadLocal => {
            let global = function.scope.global(this.arguments[0]);
            argument(global.is_some_and(|global| global.thread_local != ThreadLocal::NONE), "a thread-local global")
        }
        Check::Patchpoint => {
            let is_single = this.result().is(INTEGER | FLOAT | POINTER | VECTOR | AMX);
            argument(
                is_single || this.call.convention != Convention::ANYREGCC,
                "a scalar or vector result under anyregcc",
            )
        }
        Check::TypedFirst => argument(this.element_type(0).is_some(), "elementtype on argument 0"),
        Check::TypedSecond => argument(this.element_type(1).is_some(), "elementtype on argument 1"),
        Check::Variadic => context(function.signature.variadic, "a variadic function"),
        Check::Collector => context(!function.global.gc.is_empty(), "a function that names its gc"),
        Check::DeoptBundle => context(this.bundle("deopt").is_some(), "a \"deopt\" bundle"),
        Check::PreallocatedArgument => context(this.is(AttributeKind::PREALLOCATED), "preallocated on the call"),
    }
}
