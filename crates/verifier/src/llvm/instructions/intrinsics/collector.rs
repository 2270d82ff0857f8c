//! Roots and statepoints of garbage collection.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::traits::*;

use super::CallSite;
use crate::llvm::fault::Outcome;

const STATEPOINT: &str = "experimental.gc.statepoint";

pub fn root(this: &CallSite) -> Outcome {
    let function = this.function;
    let slot = function.definition(function.without_casts(this.arguments[0])).map(|alloca| alloca.detail);
    let holds_pointer = matches!(slot, Some(Detail::Allocation(allocation)) if function.is(allocation.ty, POINTER));
    let is_described = function.era >= Era::new(2, 8) && !function.is_zero(this.arguments[1]);
    ensure!(
        holds_pointer || is_described,
        INTRINSIC_ARGUMENT,
        "a root that holds no pointer needs metadata that is not null"
    );
    Ok(())
}

/// The type of the call that a statepoint wraps.
fn wrapped<'a>(statepoint: &CallSite<'a>) -> Option<Signature<'a>> {
    statepoint.function.context.types.signature(statepoint.element_type(2)?)
}

pub fn statepoint(this: &CallSite) -> Outcome {
    let function = this.function;
    let memory = this.memory();
    let writes = MemoryLocation::ALL.iter().any(|&location| memory.may_write(location));
    let mut beyond_arguments = MemoryLocation::ALL.iter().filter(|&&location| location != MemoryLocation::ARGMEM);
    let is_barrier = writes && beyond_arguments.any(|&location| memory.access(location) != MemoryAccess::NONE);
    ensure!(is_barrier, INTRINSIC_STATEPOINT, "a statepoint must be allowed to read and write all memory");
    let signature =
        require!(wrapped(this), INTRINSIC_STATEPOINT, "argument 2 needs a function type as its elementtype");
    let (count, wanted) = (this.number(3) as usize, signature.parameters.len());
    let fits = if signature.variadic { count >= wanted && signature.result == TypeId::VOID } else { count == wanted };
    ensure!(fits, INTRINSIC_STATEPOINT, "the wrapped function cannot be called with {count} arguments");
    let rest = &this.arguments[5..];
    let fits = rest.len() == count + 2 && rest[count..].iter().all(|&it| function.scope.integer(it) == Some(0));
    ensure!(fits, INTRINSIC_STATEPOINT, "a statepoint ends in its {count} wrapped arguments and two zeros");
    let fits = rest.iter().zip(signature.parameters).all(|(&argument, &ty)| function.type_of(argument) == ty);
    ensure!(fits, INTRINSIC_STATEPOINT, "the wrapped arguments do not have the types of the parameters");
    let has_sret = signature.variadic && (5..5 + wanted).any(|position| this.has(position, AttributeKind::SRET));
    ensure!(!has_sret, INTRINSIC_STATEPOINT, "a wrapped variadic call cannot have sret");
    Ok(())
}

/// The statepoint whose token a value is.
fn source<'a>(this: &CallSite<'a>, token: ValueId) -> Option<CallSite<'a>> {
    let function = this.function;
    let ValueKind::Instruction(id) = function.scope.value(token).kind else { return None };
    let mut site = function.site(id);
    if site.instruction.opcode == Opcode::LandingPad {
        site = function.terminator(function.flow.only_predecessor(site.block)?);
    }
    CallSite::of(function, site).filter(|_| function.intrinsic_name(site.instruction) == Some(STATEPOINT))
}

pub fn result(this: &CallSite) -> Outcome {
    let token = this.arguments[0];
    if this.function.is_undefined(token) {
        return Ok(());
    }
    let statepoint = this.function.call_of(token, STATEPOINT).and_then(|_| source(this, token));
    let statepoint = require!(statepoint, INTRINSIC_STATEPOINT, "the token does not come from a statepoint");
    let fits = wrapped(&statepoint).is_none_or(|signature| signature.result == this.signature.result);
    ensure!(fits, INTRINSIC_STATEPOINT, "gc.result must have the type that the wrapped call returns");
    Ok(())
}

pub fn relocate(this: &CallSite) -> Outcome {
    let (function, result) = (this.function, this.signature.result);
    if function.is_undefined(this.arguments[0]) {
        return Ok(());
    }
    let statepoint =
        require!(source(this, this.arguments[0]), INTRINSIC_STATEPOINT, "the token does not come from a statepoint");
    let live = statepoint.bundle("gc-live").unwrap_or(statepoint.arguments);
    let pointer = |position| {
        let ty = live.get(this.number(position) as usize).map(|&value| function.type_of(value));
        ty.filter(|&ty| function.is(ty, POINTER | POINTER_VECTOR))
    };
    let pointers = pointer(1).zip(pointer(2));
    let (base, derived) =
        require!(pointers, INTRINSIC_STATEPOINT, "both indices must select pointers that are live there");
    let fits = function.is(result, VECTOR) == function.is(derived, VECTOR)
        && function.space(result) == function.space(derived);
    ensure!(
        fits,
        INTRINSIC_STATEPOINT,
        "{} cannot be relocated as {}",
        function.name_of(derived),
        function.name_of(result)
    );
    if matches!(function.module.str(function.global.gc), b"statepoint-example" | b"coreclr") {
        let is_managed = [base, derived].iter().all(|&ty| function.space(ty) == Some(AddressSpace(1)));
        ensure!(since 16, is_managed, INTRINSIC_STATEPOINT, "this collector manages only address space 1");
    }
    Ok(())
}
