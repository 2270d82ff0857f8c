//! Allocations, addresses, loads, stores and atomics.

use irkit_model::llvm::*;
use irkit_spec::llvm::check::Traits;
use irkit_spec::llvm::check::traits::*;

use super::operations::pointee;
use crate::llvm::check::*;
use crate::llvm::facts::Site;

fn is_physical(cx: &Context, opcode: Opcode) -> Check {
    let fits = !cx.has_logical_pointers;
    ensure!(&cx.since(23), fits, INSTRUCTION_MEMORY, "\"require-logical-pointer\" forbids {opcode}", opcode)
}

pub fn allocation(cx: &Context, site: Site, Allocation { ty, space, .. }: Allocation) -> Check {
    let (info, ty) = (cx.info(ty), cx.name_of(ty));
    let is_sized = info.is(SIZED) || site.opcode() == Opcode::Malloc;
    ensure!(cx, is_sized, INSTRUCTION_MEMORY, "{ty} has no size, so it cannot be allocated", ty)?;
    ensure!(&cx.since(20), !info.is(NOT_LOCAL), INSTRUCTION_MEMORY, "the target does not allow {ty} on the stack", ty)?;
    if site.has(Flags::SWIFTERROR) {
        let is_one_pointer = info.is(POINTER) && cx.scope.unsigned(site.operands[0]) == Some(1);
        ensure!(&cx.since(15), is_one_pointer, INSTRUCTION_MEMORY, "a swifterror alloca must hold one pointer")?;
    }
    let is_private = space.0 == 5 || !cx.target.is_amdgpu();
    ensure!(&cx.since(21), is_private, INSTRUCTION_MEMORY, "on AMDGPU, an alloca must be in address space 5")?;
    is_physical(cx, site.opcode())
}

/// The rules of `getelementptr` that constant expressions do not have.
#[inline]
pub fn address(cx: &Context, site: Site) -> Check {
    is_physical(cx, site.opcode())?;
    let (Detail::Source(mut whole), [_, _, indices @ ..]) = (site.instruction.detail, site.operands) else {
        return Ok(());
    };
    for &index in indices {
        whole = match cx.types[whole] {
            Type::Vector { element, .. } => {
                let (fits, ty) = (cx.info(element).bits.is_multiple_of(8), cx.name_of(element));
                return ensure!(
                    &cx.since(23),
                    fits,
                    INSTRUCTION_INDEX,
                    "an element {ty} of a vector has no address",
                    ty
                );
            }
            Type::Array { element, .. } => element,
            _ => cx.scope.unsigned(index).and_then(|index| cx.types.member(whole, index)).unwrap_or_default(),
        };
    }
    Ok(())
}

#[inline]
pub fn access(cx: &Context, site: Site, access: Access) -> Check {
    // In early releases, the result of cmpxchg does not tell its type, but its operand does.
    let ty = site.operands.get(1).map_or(site.instruction.ty, |&value| cx.type_of(value));
    if let Some(&pointer) = site.operands.first().filter(|_| cx.module.has_typed_pointers) {
        pointee(cx, cx.type_of(pointer), ty)?;
    }
    ensure!(&cx.since(13), !cx.is(ty, AMX), INSTRUCTION_MEMORY, "only intrinsics can load or store `x86_amx`")?;
    if access.ordering == Ordering::NOT_ATOMIC && matches!(site.opcode(), Opcode::Load | Opcode::Store) {
        return Ok(());
    }
    orderings(cx, site.opcode(), access)?;
    if site.opcode() == Opcode::Fence { Ok(()) } else { atomic_type(cx, site, ty, access) }
}

fn orderings(cx: &Context, opcode: Opcode, access: Access) -> Check {
    let spelling = |ordering: Ordering| ordering.name().unwrap_or_default();
    let is_barred = |opcode, ordering| match ordering {
        Ordering::RELEASE => opcode == Opcode::Load,
        Ordering::ACQUIRE => opcode == Opcode::Store,
        Ordering::ACQ_REL => matches!(opcode, Opcode::Load | Opcode::Store),
        Ordering::MONOTONIC => opcode == Opcode::Fence,
        Ordering::NOT_ATOMIC | Ordering::UNORDERED => !matches!(opcode, Opcode::Load | Opcode::Store),
        _ => false,
    };
    let (fits, ordering) = (!is_barred(opcode, access.ordering), spelling(access.ordering));
    ensure!(cx, fits, INSTRUCTION_ATOMIC, "{opcode} cannot be {ordering}", opcode, ordering)?;
    match opcode {
        Opcode::CmpXchg => {
            // One that fails has only loaded.
            let failure = access.failure_ordering;
            let fits = !is_barred(opcode, failure) && !is_barred(Opcode::Load, failure);
            ensure!(
                cx,
                fits,
                INSTRUCTION_ATOMIC,
                "a cmpxchg that fails cannot be {ordering}",
                ordering = spelling(failure)
            )
        }
        Opcode::AtomicRmw => {
            let (is_known, number) = (access.operation.name().is_some(), access.operation.0);
            ensure!(cx, is_known, INSTRUCTION_ATOMIC, "{number} is no operation of atomicrmw", number)
        }
        Opcode::Fence => Ok(()),
        _ => ensure!(
            cx,
            access.align != Align::NONE,
            INSTRUCTION_ATOMIC,
            "an atomic {opcode} needs an alignment",
            opcode
        ),
    }
}

fn atomic_type(cx: &Context, site: Site, ty: TypeId, access: Access) -> Check {
    use RmwOperation as Rmw;
    const SCALARS: Traits = INTEGER.or(FLOAT).or(POINTER);
    let (opcode, is_elementwise) = (site.opcode(), site.has(Flags::ELEMENTWISE));
    let allowed = match (opcode, access.operation) {
        (Opcode::Load | Opcode::Store, _) => SCALARS | FIXED_VECTOR | BYTES,
        (Opcode::CmpXchg, _) => INTEGER | POINTER,
        (_, Rmw::XCHG) if is_elementwise => INTEGER_VECTOR | FLOAT_VECTOR | POINTER_VECTOR,
        (_, Rmw::XCHG) => SCALARS,
        (_, Rmw::FADD | Rmw::FSUB | Rmw::FMAX | Rmw::FMIN | Rmw::FMAXIMUM | Rmw::FMINIMUM)
        | (_, Rmw::FMAXIMUMNUM | Rmw::FMINIMUMNUM) => FLOAT | FLOAT_VECTOR,
        _ if cx.era >= since::VECTOR_ATOMICS => INTEGER | INTEGER_VECTOR,
        _ => INTEGER,
    };
    let (info, ty) = (cx.info(ty), cx.name_of(ty));
    let fits = info.is(allowed) && !info.is(SCALABLE);
    ensure!(cx, fits, INSTRUCTION_ATOMIC, "this {opcode} cannot access {ty} atomically", opcode, ty)?;
    ensure!(cx, !is_elementwise || info.is(VECTOR), INSTRUCTION_ATOMIC, "only a vector can be accessed elementwise")?;
    let fits = info.total_bits() >= 8 && info.total_bits().is_power_of_two();
    ensure!(cx, fits, INSTRUCTION_ATOMIC, "the size of {ty} is not a power of two bytes", ty)
}
