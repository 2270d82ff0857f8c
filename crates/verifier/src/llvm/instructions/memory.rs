//! Allocations, loads, stores and atomics.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::Traits;
use irkit_spec::llvm::check::traits::*;

use crate::llvm::context::View;
use crate::llvm::fault::Outcome;
use crate::llvm::function::{Function, Site};

/// A typed pointer points to the type that an instruction states.
#[inline]
pub fn pointee(view: &View, pointer: TypeId, stated: TypeId) -> Outcome {
    let fits = !view.module.has_typed_pointers || view.types.pointee(pointer).is_none_or(|pointee| pointee == stated);
    ensure!(fits, INSTRUCTION_TYPE, "{} does not point to {}", view.name_of(pointer), view.name_of(stated));
    Ok(())
}

pub fn allocation(function: &Function, site: Site, Allocation { ty, space, .. }: Allocation) -> Outcome {
    let (traits, name) = (function.facts(ty).traits, function.name_of(ty));
    let is_sized = traits.intersects(SIZED) || site.instruction.opcode == Opcode::Malloc;
    ensure!(is_sized, INSTRUCTION_MEMORY, "{name} has no size, so it cannot be allocated");
    ensure!(since 20, !traits.intersects(NOT_LOCAL), INSTRUCTION_MEMORY, "the target does not allow {name} on the stack");
    if site.instruction.flags.contains(Flags::SWIFTERROR) {
        let is_one_pointer = traits.intersects(POINTER) && function.scope.unsigned(site.operands[0]) == Some(1);
        ensure!(since 15, is_one_pointer, INSTRUCTION_MEMORY, "a swifterror alloca must hold one pointer");
    }
    let triple = function.module.str(function.module.triple);
    let is_private = space.0 == 5 || !(triple.starts_with(b"amdgcn") || triple.starts_with(b"r600"));
    ensure!(since 21, is_private, INSTRUCTION_MEMORY, "on AMDGPU, an alloca must be in address space 5");
    Ok(())
}

#[inline]
pub fn access(function: &Function, site: Site, access: Access) -> Outcome {
    let opcode = site.instruction.opcode;
    let ty = site.operands.get(1).map_or(site.instruction.ty, |&value| function.type_of(value));
    if let Some(&pointer) = site.operands.first().filter(|_| function.module.has_typed_pointers) {
        // Before 3.5, the result of cmpxchg does not tell its type, but its operand does.
        pointee(function, function.type_of(pointer), ty)?;
    }
    ensure!(since 15, !function.is(ty, AMX), INSTRUCTION_MEMORY, "only intrinsics can load or store `x86_amx`");
    if access.ordering == Ordering::NOT_ATOMIC && matches!(opcode, Opcode::Load | Opcode::Store) {
        return Ok(());
    }
    atomic(function, site.instruction, ty, access)
}

fn atomic(view: &View, instruction: &Instruction, ty: TypeId, access: Access) -> Outcome {
    const SCALARS: Traits = INTEGER.or(FLOAT).or(POINTER);
    let opcode = instruction.opcode;
    let weak = [Ordering::NOT_ATOMIC, Ordering::UNORDERED];
    let is_float = |operation: RmwOperation| operation.name().is_some_and(|name| name.starts_with('f'));
    let is_elementwise = instruction.flags.contains(Flags::ELEMENTWISE);
    let (barred, types): (&[Ordering], _) = match opcode {
        Opcode::Load => (&[Ordering::RELEASE, Ordering::ACQ_REL], SCALARS | FIXED_VECTOR | BYTES),
        Opcode::Store => (&[Ordering::ACQUIRE, Ordering::ACQ_REL], SCALARS | FIXED_VECTOR | BYTES),
        Opcode::Fence => (&[Ordering::NOT_ATOMIC, Ordering::UNORDERED, Ordering::MONOTONIC], Traits::NONE),
        Opcode::CmpXchg => (&weak, INTEGER | POINTER),
        _ if access.operation == RmwOperation::XCHG && is_elementwise => {
            (&weak, INTEGER_VECTOR | FLOAT_VECTOR | POINTER_VECTOR)
        }
        _ if access.operation == RmwOperation::XCHG => (&weak, SCALARS),
        _ if is_float(access.operation) => (&weak, FLOAT | FLOAT_VECTOR),
        _ if view.era >= since::VECTOR_ATOMICS => (&weak, INTEGER | INTEGER_VECTOR),
        _ => (&weak, INTEGER),
    };
    let (name, spelling) = (opcode.name(), |ordering: Ordering| ordering.name().unwrap_or_default());
    ensure!(!barred.contains(&access.ordering), INSTRUCTION_ATOMIC, "{name} cannot be {}", spelling(access.ordering));
    match opcode {
        Opcode::Fence => return Ok(()),
        Opcode::CmpXchg => {
            let failure = access.failure_ordering;
            let fits = !weak.contains(&failure) && !matches!(failure, Ordering::RELEASE | Ordering::ACQ_REL);
            ensure!(fits, INSTRUCTION_ATOMIC, "a cmpxchg that fails cannot be {}", spelling(failure));
        }
        Opcode::AtomicRmw => {
            _ = require!(
                access.operation.name(),
                INSTRUCTION_ATOMIC,
                "{} is no operation of atomicrmw",
                access.operation.0
            );
        }
        _ => ensure!(access.align != Align::NONE, INSTRUCTION_ATOMIC, "an atomic {name} needs an alignment"),
    }
    let (facts, ty) = (view.facts(ty), view.name_of(ty));
    let fits = facts.is(types) && !facts.is(SCALABLE);
    ensure!(fits, INSTRUCTION_ATOMIC, "this {name} cannot access {ty} atomically");
    ensure!(!is_elementwise || facts.is(VECTOR), INSTRUCTION_ATOMIC, "only a vector can be accessed elementwise");
    let bits = facts.total_bits();
    ensure!(bits >= 8 && bits.is_power_of_two(), INSTRUCTION_ATOMIC, "the size of {ty} is not a power of two bytes");
    Ok(())
}
