// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
#![allow(unused, unused_comparisons, clippy::all)]

use irkit_model::llvm::*;
use irkit_spec::llvm::check::*;
use irkit_spec::llvm::{ChecksumKind, DebugFlag, DwarfEncoding, DwarfTag, EmissionKind, LanguageDialect, MacroKind};

use crate::llvm::check::{Check, Context, describe, fits, rules};
use crate::llvm::facts::{CallSite, Site, as_metadata, excerpt, is_defined_elsewhere, is_definition};

#[inline]
pub fn is_value(cx: &Context, ty: TypeId) -> Check {
    if !(((ty == TypeId::VOID)) || !((cx.info(ty).traits.intersects(traits::VALUELESS)) || (cx.info(ty).traits.intersects(traits::METADATA)))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row { since: Era::new(3, 0), ..Row::at("spec/llvm/checks/operations.spec", 98) } }, "no value can have the type {}", &[("type", &cx.name_of(ty))])?; }
    Ok(())
}

#[inline]
pub fn math_flags(cx: &Context, instruction: Site) -> Check {
    if !(!((instruction.has(Flags::REASSOC)) || (instruction.has(Flags::NNAN)) || (instruction.has(Flags::NINF)) || (instruction.has(Flags::NSZ)) || (instruction.has(Flags::ARCP)) || (instruction.has(Flags::CONTRACT)) || (instruction.has(Flags::AFN))) || ((cx.is(instruction.instruction.ty, SET_FLOAT_HOLDER)))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 100) }, "fast-math flags do not apply to {}", &[("result", &cx.name_of(instruction.instruction.ty))])?; }
    Ok(())
}

#[inline]
pub fn pointee(cx: &Context, pointer: TypeId, stated: TypeId) -> Check {
    if !(!(((cx.module.has_typed_pointers)) && (cx.types.pointee(pointer).is_some())) || cx.types.pointee(pointer).is_some_and(|own| own == stated)) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 104) }, "{} does not point to {}", &[("pointer", &cx.name_of(pointer)), ("stated", &cx.name_of(stated))])?; }
    Ok(())
}

#[inline]
pub fn source(cx: &Context, ty: TypeId) -> Check {
    if !((cx.info(ty).traits.intersects(traits::SIZED))) { cx.breach(&rules::INSTRUCTION_INDEX, const { &Row { since: Era::new(4, 0), ..Row::at("spec/llvm/checks/operations.spec", 107) } }, "getelementptr cannot step over {}, which has no size", &[("type", &cx.name_of(ty))])?; }
    if !(!((cx.info(ty).traits.intersects(traits::SCALABLE))) || !((matches!(cx.types[ty], Type::Struct { .. })))) { cx.breach(&rules::INSTRUCTION_INDEX, const { &Row::at("spec/llvm/checks/operations.spec", 108) }, "getelementptr cannot index the scalable structure {}", &[("type", &cx.name_of(ty))])?; }
    Ok(())
}

#[inline]
pub fn physical(cx: &Context, opcode: Opcode) -> Check {
    if !!((cx.has_logical_pointers)) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 110) } }, "\"require-logical-pointer\" forbids {}", &[("opcode", &opcode)])?; }
    Ok(())
}

#[inline]
pub fn allocation(cx: &Context, instruction: Site, ty: TypeId, space: AddressSpace, count: ValueId) -> Check {
    if !(((cx.info(ty).traits.intersects(traits::SIZED))) || ((instruction.opcode() == Opcode::Malloc))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row::at("spec/llvm/checks/operations.spec", 113) }, "{} has no size, so it cannot be allocated", &[("type", &cx.name_of(ty))])?; }
    if !!((cx.info(ty).traits.intersects(traits::NOT_LOCAL))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/operations.spec", 114) } }, "the target does not allow {} on the stack", &[("type", &cx.name_of(ty))])?; }
    if !(!((instruction.has(Flags::SWIFTERROR))) || (((cx.is(ty, SET_POINTER))) && cx.scope.unsigned(count).is_some_and(|own| own == 1))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 115) } }, "a swifterror alloca must hold one pointer", &[])?; }
    if !(!(u64::from(space.0) != 5) || !((cx.target.is_amdgpu()))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/operations.spec", 116) } }, "on AMDGPU, an alloca must be in address space 5", &[])?; }
    Ok(())
}

#[inline]
pub fn access(cx: &Context, instruction: Site, access: Access, ty: TypeId) -> Check {
    if !!((cx.info(ty).traits.intersects(traits::AMX))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row { since: Era::new(13, 0), ..Row::at("spec/llvm/checks/operations.spec", 120) } }, "only intrinsics can load or store `x86_amx`", &[])?; }
    if (!((access.ordering == Ordering::NOT_ATOMIC)) || !((instruction.opcode() == Opcode::Load) || (instruction.opcode() == Opcode::Store))) {
        if !(!((instruction.opcode() == Opcode::Load)) || !((access.ordering == Ordering::RELEASE) || (access.ordering == Ordering::ACQ_REL))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 122) }, "{} cannot be {}", &[("opcode", &instruction.opcode()), ("ordering", &access.ordering.name().map_or_else(|| access.ordering.0.to_string(), String::from))])?; }
        if !(!((instruction.opcode() == Opcode::Store)) || !((access.ordering == Ordering::ACQUIRE) || (access.ordering == Ordering::ACQ_REL))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 123) }, "{} cannot be {}", &[("opcode", &instruction.opcode()), ("ordering", &access.ordering.name().map_or_else(|| access.ordering.0.to_string(), String::from))])?; }
        if !(!((instruction.opcode() == Opcode::Fence)) || !((access.ordering == Ordering::MONOTONIC))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 124) }, "{} cannot be {}", &[("opcode", &instruction.opcode()), ("ordering", &access.ordering.name().map_or_else(|| access.ordering.0.to_string(), String::from))])?; }
        if !(!!((instruction.opcode() == Opcode::Load) || (instruction.opcode() == Opcode::Store)) || !((access.ordering == Ordering::NOT_ATOMIC) || (access.ordering == Ordering::UNORDERED))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 125) }, "{} cannot be {}", &[("opcode", &instruction.opcode()), ("ordering", &access.ordering.name().map_or_else(|| access.ordering.0.to_string(), String::from))])?; }
        if ((instruction.opcode() == Opcode::Load) || (instruction.opcode() == Opcode::Store)) {
            if !((access.align != Align::NONE)) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 127) }, "an atomic {} needs an alignment", &[("opcode", &instruction.opcode())])?; }
            if !((cx.info(ty).traits.intersects(traits::INTEGER)) || (cx.info(ty).traits.intersects(traits::FLOAT)) || (cx.info(ty).traits.intersects(traits::POINTER)) || (cx.info(ty).traits.intersects(traits::FIXED_VECTOR)) || (cx.info(ty).traits.intersects(traits::BYTES))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 128) }, "this {} cannot access {} atomically", &[("opcode", &instruction.opcode()), ("type", &cx.name_of(ty))])?; }
        }
        if ((instruction.opcode() == Opcode::CmpXchg)) {
            if !!((access.failure_ordering == Ordering::NOT_ATOMIC) || (access.failure_ordering == Ordering::UNORDERED) || (access.failure_ordering == Ordering::RELEASE) || (access.failure_ordering == Ordering::ACQ_REL)) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 131) }, "a cmpxchg that fails cannot be {}", &[("failure_ordering", &access.failure_ordering.name().map_or_else(|| access.failure_ordering.0.to_string(), String::from))])?; }
            if !((cx.info(ty).traits.intersects(traits::INTEGER)) || (cx.info(ty).traits.intersects(traits::POINTER))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 133) }, "this {} cannot access {} atomically", &[("opcode", &instruction.opcode()), ("type", &cx.name_of(ty))])?; }
        }
        if ((instruction.opcode() == Opcode::AtomicRmw)) {
            if !((access.operation.name().is_some())) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 135) }, "{} is no operation of atomicrmw", &[("operation", &access.operation.name().map_or_else(|| access.operation.0.to_string(), String::from))])?; }
            if !(!((access.operation == RmwOperation::XCHG)) || (((cx.is(ty, SET_SCALAR))) || (((instruction.has(Flags::ELEMENTWISE))) && ((cx.info(ty).traits.intersects(traits::INTEGER_VECTOR)) || (cx.info(ty).traits.intersects(traits::FLOAT_VECTOR)) || (cx.info(ty).traits.intersects(traits::POINTER_VECTOR)))))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 136) }, "this {} cannot access {} atomically", &[("opcode", &instruction.opcode()), ("type", &cx.name_of(ty))])?; }
            if !(!((access.operation == RmwOperation::FADD) || (access.operation == RmwOperation::FSUB) || (access.operation == RmwOperation::FMAX) || (access.operation == RmwOperation::FMIN) || (access.operation == RmwOperation::FMAXIMUM) || (access.operation == RmwOperation::FMINIMUM) || (access.operation == RmwOperation::FMAXIMUMNUM) || (access.operation == RmwOperation::FMINIMUMNUM)) || ((cx.is(ty, SET_FLOATS)))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 138) }, "this {} cannot access {} atomically", &[("opcode", &instruction.opcode()), ("type", &cx.name_of(ty))])?; }
            if !((access.operation == RmwOperation::XCHG) || (access.operation == RmwOperation::FADD) || (access.operation == RmwOperation::FSUB) || (access.operation == RmwOperation::FMAX) || (access.operation == RmwOperation::FMIN) || (access.operation == RmwOperation::FMAXIMUM) || (access.operation == RmwOperation::FMINIMUM) || (access.operation == RmwOperation::FMAXIMUMNUM) || (access.operation == RmwOperation::FMINIMUMNUM)) {
                if !((cx.is(ty, SET_INTEGER))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row { before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/operations.spec", 141) } }, "this {} cannot access {} atomically", &[("opcode", &instruction.opcode()), ("type", &cx.name_of(ty))])?; }
                if !((cx.is(ty, SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 142) } }, "this {} cannot access {} atomically", &[("opcode", &instruction.opcode()), ("type", &cx.name_of(ty))])?; }
            }
        }
        if !((instruction.opcode() == Opcode::Fence)) {
            if !!((cx.info(ty).traits.intersects(traits::SCALABLE))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 144) }, "this {} cannot access {} atomically", &[("opcode", &instruction.opcode()), ("type", &cx.name_of(ty))])?; }
            if !(!((instruction.has(Flags::ELEMENTWISE))) || ((cx.is(ty, SET_VECTOR)))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 145) }, "only a vector can be accessed elementwise", &[])?; }
            if !((cx.info(ty).total_bits() >= 8) && ((cx.info(ty).total_bits().is_power_of_two()))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 146) }, "the size of {} is not a power of two bytes", &[("type", &cx.name_of(ty))])?; }
        }
    }
    Ok(())
}

#[inline]
pub fn signature(cx: &Context, call: &CallSite, taken: Traits) -> Check {
    if (!((call.detail.convention == Convention::CCC)) && !((call.site.opcode() == Opcode::CallBr))) {
        if !!((call.detail.convention == Convention::SPIR_KERNEL) || (call.detail.convention == Convention::AMDGPU_KERNEL) || (call.detail.convention == Convention::AMDGPU_CS_CHAIN) || (call.detail.convention == Convention::AMDGPU_CS_CHAIN_PRESERVE) || (call.detail.convention == Convention::AMDGPU_VS) || (call.detail.convention == Convention::AMDGPU_HS) || (call.detail.convention == Convention::AMDGPU_GS) || (call.detail.convention == Convention::AMDGPU_PS) || (call.detail.convention == Convention::AMDGPU_CS) || (call.detail.convention == Convention::AMDGPU_ES) || (call.detail.convention == Convention::AMDGPU_LS) || (call.detail.convention == Convention::AMDGPU_GFX_WHOLE_WAVE)) { cx.breach(&rules::CALL_CONVENTION, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/operations.spec", 151) } }, "no call can have {}", &[("convention", &call.detail.convention.name().map_or_else(|| call.detail.convention.0.to_string(), String::from))])?; }
    }
    if !((call.callee.is_some())) {
        if !!((taken.intersects(traits::METADATA)) || (taken.intersects(traits::TOKEN_LIKE))) { cx.breach(&rules::CALL_SIGNATURE, const { &Row::at("spec/llvm/checks/operations.spec", 154) }, "only an intrinsic can take metadata or a token", &[])?; }
        if !(!((taken.intersects(traits::OVERALIGNED))) && !((cx.info(call.signature.result).traits.intersects(traits::OVERALIGNED)))) { cx.breach(&rules::CALL_SIGNATURE, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 155) } }, "a call cannot pass a type that is aligned to more than 4 GiB", &[])?; }
        if !(!!((call.target.is_some())) || !((cx.info(call.signature.result).traits.intersects(traits::TOKEN_LIKE)) || (cx.info(call.signature.result).traits.intersects(traits::AMX)))) { cx.breach(&rules::CALL_SIGNATURE, const { &Row::at("spec/llvm/checks/operations.spec", 157) }, "an indirect call cannot return {}", &[("result", &cx.name_of(call.signature.result))])?; }
    }
    Ok(())
}

#[inline]
pub fn subvector(cx: &Context, whole: TypeId, part: TypeId, index: u64) -> Check {
    if !((index.is_multiple_of(u64::from(cx.info(part).lanes)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 157) }, "the index {} is no multiple of the subvector's length", &[("index", &index)])?; }
    if !(!((((cx.info(whole).traits.intersects(traits::SCALABLE))) && ((cx.info(part).traits.intersects(traits::SCALABLE)))) || (!((cx.info(whole).traits.intersects(traits::SCALABLE))) && !((cx.info(part).traits.intersects(traits::SCALABLE))))) || Some(index).zip(Some(u64::from(cx.info(part).lanes))).map(|(left, right)| left.saturating_add(right)).is_some_and(|own| own <= u64::from(cx.info(whole).lanes))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 158) }, "{} elements from {} on overrun a vector of {}", &[("part.length", &u64::from(cx.info(part).lanes)), ("index", &index), ("whole.length", &u64::from(cx.info(whole).lanes))])?; }
    Ok(())
}

#[inline(always)]
pub fn operation(cx: &Context, opcode: Opcode, result: TypeId, operands: &[ValueId]) -> Check {
    match opcode {
        Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::UDiv | Opcode::SDiv | Opcode::URem | Opcode::SRem | Opcode::Shl | Opcode::LShr | Opcode::AShr | Opcode::And | Opcode::Or | Opcode::Xor => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 38) }, "`left` of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !(cx.type_of(operands[1]) == cx.type_of(operands[0])) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 38) }, "`right` of {} is {}, but must be {}", &[("opcode", &opcode), ("right", &cx.name_of(cx.type_of(operands[1]))), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::FAdd | Opcode::FSub | Opcode::FMul | Opcode::FDiv | Opcode::FRem | Opcode::FCmp => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOATS))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 40) }, "`left` of {} is {}, but must be a float or a vector of them", &[("opcode", &opcode), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !(cx.type_of(operands[1]) == cx.type_of(operands[0])) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 40) }, "`right` of {} is {}, but must be {}", &[("opcode", &opcode), ("right", &cx.name_of(cx.type_of(operands[1]))), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::FNeg => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOATS))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 42) }, "`value` of {} is {}, but must be a float or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::ICmp => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_COMPARABLE))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 44) }, "`left` of {} is {}, but must be an integer, a pointer or a vector of them", &[("opcode", &opcode), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !(cx.type_of(operands[1]) == cx.type_of(operands[0])) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 44) }, "`right` of {} is {}, but must be {}", &[("opcode", &opcode), ("right", &cx.name_of(cx.type_of(operands[1]))), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::Br => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_BOOL))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 46) }, "`condition` of {} is {}, but must be i1", &[("opcode", &opcode), ("condition", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::Switch => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGER))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 48) }, "`value` of {} is {}, but must be an integer", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::IndirectBr | Opcode::Free => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 50) }, "`pointer` of {} is {}, but must be a pointer", &[("opcode", &opcode), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::Select => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_SELECTABLE))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 52) }, "`if_true` of {} is {}, but must be a type other than token", &[("opcode", &opcode), ("if_true", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !(cx.type_of(operands[1]) == cx.type_of(operands[0])) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 52) }, "`if_false` of {} is {}, but must be {}", &[("opcode", &opcode), ("if_false", &cx.name_of(cx.type_of(operands[1]))), ("if_true", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 3 && !((cx.is(cx.type_of(operands[2]), SET_BOOLS))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 52) }, "`condition` of {} is {}, but must be i1 or a vector of them", &[("opcode", &opcode), ("condition", &cx.name_of(cx.type_of(operands[2])))])?; }
            if operands.len() >= 3 && !(((cx.is(cx.type_of(operands[2]), SET_BOOL))) || (cx.info(cx.type_of(operands[2])).shape() == cx.info(cx.type_of(operands[0])).shape())) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 53) }, "{} cannot choose between {}", &[("condition", &cx.name_of(cx.type_of(operands[2]))), ("if_true", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::ExtractElement => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_VECTOR))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 55) }, "`vector` of {} is {}, but must be a vector", &[("opcode", &opcode), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_INTEGER))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 55) }, "`index` of {} is {}, but must be an integer", &[("opcode", &opcode), ("index", &cx.name_of(cx.type_of(operands[1])))])?; }
        }
        Opcode::InsertElement => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_VECTOR))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 57) }, "`vector` of {} is {}, but must be a vector", &[("opcode", &opcode), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !(cx.type_of(operands[1]) == cx.types.scalar(cx.type_of(operands[0]))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 57) }, "`element` of {} is {}, but must be an element of {}", &[("opcode", &opcode), ("element", &cx.name_of(cx.type_of(operands[1]))), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 3 && !((cx.is(cx.type_of(operands[2]), SET_INTEGER))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 57) }, "`index` of {} is {}, but must be an integer", &[("opcode", &opcode), ("index", &cx.name_of(cx.type_of(operands[2])))])?; }
        }
        Opcode::ShuffleVector => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_VECTOR))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 59) }, "`left` of {} is {}, but must be a vector", &[("opcode", &opcode), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !(cx.type_of(operands[1]) == cx.type_of(operands[0])) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 59) }, "`right` of {} is {}, but must be {}", &[("opcode", &opcode), ("right", &cx.name_of(cx.type_of(operands[1]))), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 3 && !((cx.is(cx.type_of(operands[2]), SET_INTEGER_VECTOR))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 59) }, "`mask` of {} is {}, but must be a vector of integers", &[("opcode", &opcode), ("mask", &cx.name_of(cx.type_of(operands[2])))])?; }
            if operands.len() >= 3 && !((cx.is_constant(operands[2]))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 59) }, "`mask` of {} must be a constant", &[("opcode", &opcode)])?; }
            if const { Row::at("spec/llvm/checks/operations.spec", 60) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/operations.spec", 60) }).excuse(super::operations::shuffle(cx, operands))?; }
        }
        Opcode::Alloca | Opcode::Malloc => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGER))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 62) }, "`count` of {} is {}, but must be an integer", &[("opcode", &opcode), ("count", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::GetElementPtr => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTERS))) { cx.breach(&rules::INSTRUCTION_TYPE, const { &Row::at("spec/llvm/checks/operations.spec", 64) }, "`pointer` of {} is {}, but must be a pointer or a vector of them", &[("opcode", &opcode), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::Call | Opcode::Invoke | Opcode::CallBr => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::CALL_SIGNATURE, const { &Row::at("spec/llvm/checks/operations.spec", 66) }, "`callee` of {} is {}, but must be a pointer", &[("opcode", &opcode), ("callee", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::Load => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row::at("spec/llvm/checks/operations.spec", 68) }, "`pointer` of {} is {}, but must be a pointer", &[("opcode", &opcode), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_SIZED))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row::at("spec/llvm/checks/operations.spec", 68) }, "the result of {} is {}, but must be a type with a size", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
        }
        Opcode::Store => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row::at("spec/llvm/checks/operations.spec", 70) }, "`pointer` of {} is {}, but must be a pointer", &[("opcode", &opcode), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_SIZED))) { cx.breach(&rules::INSTRUCTION_MEMORY, const { &Row::at("spec/llvm/checks/operations.spec", 70) }, "`value` of {} is {}, but must be a type with a size", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[1])))])?; }
        }
        Opcode::CmpXchg => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 72) }, "`pointer` of {} is {}, but must be a pointer", &[("opcode", &opcode), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 3 && !(cx.type_of(operands[2]) == cx.type_of(operands[1])) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 72) }, "`replacement` of {} is {}, but must be {}", &[("opcode", &opcode), ("replacement", &cx.name_of(cx.type_of(operands[2]))), ("expected", &cx.name_of(cx.type_of(operands[1])))])?; }
        }
        Opcode::AtomicRmw => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INSTRUCTION_ATOMIC, const { &Row::at("spec/llvm/checks/operations.spec", 74) }, "`pointer` of {} is {}, but must be a pointer", &[("opcode", &opcode), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::Trunc => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 77) }, "`value` of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 77) }, "the result of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 77) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !(u64::from(cx.info(result).bits) < u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 77) }, "the result of {} is {}, but must be narrower than {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::ZExt | Opcode::SExt => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 79) }, "`value` of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 79) }, "the result of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 79) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !(u64::from(cx.info(result).bits) > u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 79) }, "the result of {} is {}, but must be wider than {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::FpTrunc => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOATS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 81) }, "`value` of {} is {}, but must be a float or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_FLOATS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 81) }, "the result of {} is {}, but must be a float or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 81) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !(u64::from(cx.info(result).bits) < u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 81) }, "the result of {} is {}, but must be narrower than {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::FpExt => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOATS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 83) }, "`value` of {} is {}, but must be a float or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_FLOATS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 83) }, "the result of {} is {}, but must be a float or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 83) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !(u64::from(cx.info(result).bits) > u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 83) }, "the result of {} is {}, but must be wider than {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::FpToUi | Opcode::FpToSi => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOATS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 85) }, "`value` of {} is {}, but must be a float or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 85) }, "the result of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 85) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::UiToFp | Opcode::SiToFp => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 87) }, "`value` of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_FLOATS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 87) }, "the result of {} is {}, but must be a float or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 87) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::PtrToInt => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 89) }, "`value` of {} is {}, but must be a pointer or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 89) }, "the result of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 89) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::PtrToAddr => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 89) }, "`value` of {} is {}, but must be a pointer or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 89) }, "the result of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 89) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if const { Row::at("spec/llvm/checks/operations.spec", 95) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/operations.spec", 95) }).excuse(super::operations::cast(cx, opcode, operands, result))?; }
        }
        Opcode::IntToPtr => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 91) }, "`value` of {} is {}, but must be an integer or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_POINTERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 91) }, "the result of {} is {}, but must be a pointer or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 91) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        Opcode::AddrSpaceCast => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 93) }, "`value` of {} is {}, but must be a pointer or a vector of them", &[("opcode", &opcode), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(result, SET_POINTERS))) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 93) }, "the result of {} is {}, but must be a pointer or a vector of them", &[("opcode", &opcode), ("result", &cx.name_of(result))])?; }
            if operands.len() >= 1 && !(cx.info(result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INSTRUCTION_CAST, const { &Row::at("spec/llvm/checks/operations.spec", 93) }, "the result of {} is {}, but must have as many elements as {}", &[("opcode", &opcode), ("result", &cx.name_of(result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if const { Row::at("spec/llvm/checks/operations.spec", 95) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/operations.spec", 95) }).excuse(super::operations::cast(cx, opcode, operands, result))?; }
        }
        Opcode::BitCast => {
            if const { Row::at("spec/llvm/checks/operations.spec", 95) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/operations.spec", 95) }).excuse(super::operations::cast(cx, opcode, operands, result))?; }
        }
        _ => {}
    }
    Ok(())
}

#[inline]
pub fn intrinsic(cx: &Context, call: &CallSite, operands: &[ValueId], row: u64) -> Check {
    match row {
        0 => {
            if const { Row::at("spec/llvm/checks/intrinsics.spec", 14) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/intrinsics.spec", 14) }).excuse(super::arguments::assume(cx, call))?; }
        }
        1 => {
            if !((u64::from(cx.info(call.signature.result).bits).is_multiple_of(16))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(9, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 16) } }, "{} needs an even number of bytes", &[("call", &call.name())])?; }
        }
        2 => {
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 18) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("left", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !(u64::from(cx.info(call.signature.result).bits) >= 2) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 18) }, "the result of {} is {}, but needs at least 2 bits", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
        }
        3 => {
            if operands.len() >= 2 && !(cx.scope.unsigned(operands[1]).is_some_and(|own| own >= 0) && cx.scope.unsigned(operands[1]).is_some_and(|own| own <= 1023)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 20) } }, "argument 1 (`classes`) of {} must be a constant from 0 to 1023", &[("call", &call.name())])?; }
        }
        4 => {
            if operands.len() >= 2 && !(cx.string(as_metadata(operands[1])).is_some_and(|own| WORDS_STATIC_ROUNDING.matches(own))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 22) } }, "argument 1 (`rounding`) of {} must be the string round.tonearest, round.tonearestaway, round.downward, round.upward or round.towardzero", &[("call", &call.name())])?; }
        }
        5 => {
            if operands.len() >= 2 && !(cx.string(as_metadata(operands[1])).is_some_and(|own| WORDS_SMALL_FLOAT.matches(own))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 24) }, "argument 1 (`format`) of {} must be the string Float8E5M2, Float8E5M2FNUZ, Float8E4M3, Float8E4M3FN, Float8E4M3FNUZ, Float8E4M3B11FNUZ, Float8E3M4, Float8E8M0FNU, Float6E3M2FN, Float6E2M3FN or Float4E2M1FN", &[("call", &call.name())])?; }
            if operands.len() >= 3 && !(cx.string(as_metadata(operands[2])).is_some_and(|own| WORDS_STATIC_ROUNDING.matches(own))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 24) }, "argument 2 (`rounding`) of {} must be the string round.tonearest, round.tonearestaway, round.downward, round.upward or round.towardzero", &[("call", &call.name())])?; }
        }
        6 => {
            if operands.len() >= 2 && !(cx.string(as_metadata(operands[1])).is_some_and(|own| WORDS_SMALL_FLOAT.matches(own))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 26) }, "argument 1 (`format`) of {} must be the string Float8E5M2, Float8E5M2FNUZ, Float8E4M3, Float8E4M3FN, Float8E4M3FNUZ, Float8E4M3B11FNUZ, Float8E3M4, Float8E8M0FNU, Float6E3M2FN, Float6E2M3FN or Float4E2M1FN", &[("call", &call.name())])?; }
        }
        7 => {
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 28) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if const { Row::at("spec/llvm/checks/intrinsics.spec", 29) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/intrinsics.spec", 29) }).excuse(super::arguments::small_float(cx, call))?; }
        }
        8 => {
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 31) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        9 => {
            if operands.len() >= 3 && !!cx.scope.unsigned(operands[2]).is_some_and(|own| own >= u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 33) }, "{} needs a scale below the width", &[("call", &call.name())])?; }
        }
        10 => {
            if operands.len() >= 3 && !!cx.scope.unsigned(operands[2]).is_some_and(|own| own > u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 35) }, "{} needs a scale of at most the width", &[("call", &call.name())])?; }
        }
        11 => {
            if operands.len() >= 2 && !(cx.scope.unsigned(operands[1]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[1]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 37) }, "argument 1 (`access`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
            if operands.len() >= 3 && !(cx.scope.unsigned(operands[2]).is_some_and(|own| own >= 0) && cx.scope.unsigned(operands[2]).is_some_and(|own| own <= 3)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 37) }, "argument 2 (`locality`) of {} must be a constant from 0 to 3", &[("call", &call.name())])?; }
            if operands.len() >= 4 && !(cx.scope.unsigned(operands[3]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[3]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 38) } }, "argument 3 (`cache`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
        }
        12 => {
            if operands.len() >= 1 && !((cx.string(as_metadata(operands[0])).is_some())) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 40) } }, "argument 0 (`symbol`) of {} must be a metadata string", &[("call", &call.name())])?; }
        }
        13 => {
            if operands.len() >= 2 && !(cx.definition(cx.without_casts(operands[1])).map(|it| it.opcode).is_some_and(|own| own == Opcode::Alloca)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 42) }, "argument 1 (`slot`) of {} must come from alloca", &[("call", &call.name())])?; }
        }
        14 => {
            if operands.len() >= 2 && !((cx.function_of(cx.without_casts(operands[1])).is_some())) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 44) }, "argument 1 (`function`) of {} must be a function", &[("call", &call.name())])?; }
        }
        15 => {
            if operands.len() >= 1 && !cx.scope.integer(operands[0]).is_some_and(|own| own >= -1) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 46) } }, "argument 0 (`size`) of {} must be a constant of at least -1", &[("call", &call.name())])?; }
        }
        16 => {
            if operands.len() >= 1 && !((cx.definition(operands[0]).map(|it| it.opcode).is_some_and(|own| own == Opcode::Alloca)) || ((cx.scope.constant(operands[0]) == Some(Constant::Poison))) || (cx.definition(operands[0]).and_then(|it| cx.intrinsic_name(it)).is_some_and(|own| own == "structured.alloca"))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 48) }, "the argument of {} must be an alloca itself, or poison", &[("call", &call.name())])?; }
        }
        17 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 51) } }, "argument 0 (`pointer`) of {} is {}, but must be a pointer or a vector of them", &[("call", &call.name()), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !(cx.info(cx.type_of(operands[1])).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 51) } }, "argument 1 (`mask`) of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("mask", &cx.name_of(cx.type_of(operands[1]))), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !Some(u64::from(cx.info(cx.type_of(operands[1])).bits)).zip(cx.space(cx.type_of(operands[0])).map(|own| u64::from(cx.layout.pointer(own).index_bits))).is_some_and(|(left, right)| left == right) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 52) } }, "{} needs a mask as wide as the pointer's index", &[("call", &call.name())])?; }
        }
        18 => {
            if operands.len() >= 1 && !(cx.scope.global(operands[0]).is_some_and(|own| own.thread_local != Default::default())) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 54) } }, "{} needs a thread-local global", &[("call", &call.name())])?; }
        }
        19 => {
            if !cx.space(call.signature.result).is_some_and(|own| own == cx.layout.global_space) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 56) } }, "{} needs a result in the address space of globals", &[("call", &call.name())])?; }
        }
        20 => {
            if !cx.space(call.signature.result).is_some_and(|own| own == cx.layout.stack_space) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 58) } }, "{} needs a result in the address space of the stack", &[("call", &call.name())])?; }
        }
        21 => {
            if !((cx.is(call.signature.result, SET_INTEGER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 60) } }, "the result of {} is {}, but must be an integer", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if !(u64::from(cx.info(call.signature.result).bits) == u64::from(cx.layout.pointer(cx.layout.stack_space).bits)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 61) } }, "{} needs a result as wide as a stack pointer", &[("call", &call.name())])?; }
        }
        22 => {
            if !(cx.types.signature(call.site.function.global.ty).is_some_and(|own| own.variadic)) { cx.breach(&rules::INTRINSIC_CONTEXT, const { &Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 63) } }, "{} needs a variadic function", &[("call", &call.name())])?; }
        }
        23 => {
            if operands.len() >= 1 && !((fits(cx, as_metadata(operands[0]), &Item::Tuple(&SHAPE_ONE_STRING)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 65) }, "argument 0 (`register`) of {} must be {}", &[("call", &call.name()), ("form", &describe(&Item::Tuple(&SHAPE_ONE_STRING)))])?; }
        }
        24 => {
            if operands.len() >= 2 && !(cx.scope.unsigned(operands[1]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[1]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 67) }, "argument 1 (`key`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
        }
        25 => {
            if const { Row::at("spec/llvm/checks/intrinsics.spec", 69) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/intrinsics.spec", 69) }).excuse(super::arguments::structured_address(cx, call))?; }
        }
        26 => {
            if !((call.result_has(AttributeKind::ELEMENTTYPE))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 71) }, "{} needs elementtype on its result", &[("call", &call.name())])?; }
        }
        27 => {
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_SIZED))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 73) }, "argument 1 (`pattern`) of {} is {}, but must be a type with a size", &[("call", &call.name()), ("pattern", &cx.name_of(cx.type_of(operands[1])))])?; }
        }
        28 => {
            if operands.len() >= 4 && !(cx.scope.unsigned(operands[3]).is_some_and(|own| own.is_power_of_two())) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(7, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 76) } }, "the element size {} is no power of two", &[("size.value", &cx.scope.unsigned(operands[3]).map(|own| own).unwrap_or_default())])?; }
            if operands.len() >= 4 && !call.alignment(0).zip(cx.scope.unsigned(operands[3])).is_some_and(|(left, right)| left >= right) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(7, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 77) } }, "argument 0 must be aligned to the element size {}", &[("size.value", &cx.scope.unsigned(operands[3]).map(|own| own).unwrap_or_default())])?; }
            if operands.len() >= 4 && !(!((cx.is(cx.type_of(operands[1]), SET_POINTER))) || call.alignment(1).zip(cx.scope.unsigned(operands[3])).is_some_and(|(left, right)| left >= right)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(7, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 78) } }, "argument 1 must be aligned to the element size {}", &[("size.value", &cx.scope.unsigned(operands[3]).map(|own| own).unwrap_or_default())])?; }
        }
        29 => {
            if operands.len() >= 1 && !((fits(cx, as_metadata(operands[0]), &Item::Tuple(&SHAPE_ONE_SCOPE)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 80) }, "argument 0 (`scope`) of {} must be {}", &[("call", &call.name()), ("form", &describe(&Item::Tuple(&SHAPE_ONE_SCOPE)))])?; }
        }
        30 => {
            if operands.len() >= 4 && !(((cx.is_zero(cx.without_casts(operands[3])))) || ((cx.scope.global(cx.without_casts(operands[3])).is_some_and(|own| own.is_constant)) && (cx.scope.global(cx.without_casts(operands[3])).and_then(|own| own.initializer).is_some_and(|own| matches!(cx.scope.constant(own), Some(Constant::Aggregate(_))))) && !(cx.scope.global(cx.without_casts(operands[3])).is_some_and(|own| cx.is_interposable(own)) || cx.scope.global(cx.without_casts(operands[3])).is_some_and(|own| own.is_externally_initialized)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 82) }, "argument 3 must be null, or a constant array or structure", &[])?; }
            if operands.len() >= 1 && !((cx.scope.integer(operands[0]).is_some())) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 85) } }, "argument 0 (`alignment`) of {} must be a constant", &[("call", &call.name())])?; }
            if operands.len() >= 2 && !(((cx.is_zero(operands[1]))) || (cx.definition(operands[1]).map(|it| it.opcode).is_some_and(|own| own == Opcode::Alloca))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 86) } }, "the promise of a coroutine must be null or an alloca", &[])?; }
            if operands.len() >= 3 && !((cx.is_zero(cx.without_aliases(operands[2]))) || (cx.function_of(cx.without_aliases(operands[2])).is_some())) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 87) } }, "argument 2 must be null or the coroutine's function", &[])?; }
        }
        31 => {
            if operands.len() >= 1 && !(cx.definition(operands[0]).and_then(|it| cx.intrinsic_name(it)).is_some_and(|own| own == "coro.id") || cx.definition(operands[0]).and_then(|it| cx.intrinsic_name(it)).is_some_and(|own| own == "coro.id.retcon") || cx.definition(operands[0]).and_then(|it| cx.intrinsic_name(it)).is_some_and(|own| own == "coro.id.retcon.once") || cx.definition(operands[0]).and_then(|it| cx.intrinsic_name(it)).is_some_and(|own| own == "coro.id.async")) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 89) } }, "argument 0 (`id`) of {} must come from a call of llvm.coro.id, coro.id.retcon, coro.id.retcon.once or coro.id.async", &[("call", &call.name())])?; }
        }
        32 => {
            if operands.len() >= 1 && !(cx.definition(operands[0]).map(|it| it.opcode).is_some_and(|own| own == Opcode::CatchPad)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 91) }, "argument 0 (`pad`) of {} must come from catchpad", &[("call", &call.name())])?; }
        }
        33 => {
            if operands.len() >= 1 && !(cx.definition(operands[0]).map(|it| it.opcode).is_some_and(|own| own == Opcode::CallBr)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 93) } }, "argument 0 (`value`) of {} must come from callbr", &[("call", &call.name())])?; }
            if const { Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 94) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 94) } }).excuse(super::frames::callbr_pad(cx, call))?; }
        }
        34 => {
            if const { Row::at("spec/llvm/checks/intrinsics.spec", 96) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/intrinsics.spec", 96) }).excuse(super::frames::escape(cx, call))?; }
        }
        35 => {
            if const { Row::at("spec/llvm/checks/intrinsics.spec", 98) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/intrinsics.spec", 98) }).excuse(super::frames::recover(cx, call))?; }
        }
        36 => {
            if !(!((call.detail.convention == Convention::ANYREGCC)) || ((cx.info(call.signature.result).traits.intersects(traits::INTEGER)) || (cx.info(call.signature.result).traits.intersects(traits::FLOAT)) || (cx.info(call.signature.result).traits.intersects(traits::POINTER)) || (cx.info(call.signature.result).traits.intersects(traits::VECTOR)) || (cx.info(call.signature.result).traits.intersects(traits::AMX)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 100) } }, "{} needs a scalar or vector result under anyregcc", &[("call", &call.name())])?; }
        }
        37 => {
            if !((call.bundle("deopt").is_some())) { cx.breach(&rules::INTRINSIC_CONTEXT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 103) }, "{} needs a \"deopt\" bundle", &[("call", &call.name())])?; }
        }
        38 => {
            if const { Row::at("spec/llvm/checks/intrinsics.spec", 105) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/intrinsics.spec", 105) }).excuse(super::frames::deoptimize(cx, call))?; }
        }
        39 => {
            if operands.len() >= 1 && !(cx.definition(operands[0]).and_then(|it| cx.intrinsic_name(it)).is_some_and(|own| own == "call.preallocated.setup")) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 107) }, "argument 0 (`token`) of {} must come from a call of llvm.call.preallocated.setup", &[("call", &call.name())])?; }
        }
        40 => {
            if !((call.is(AttributeKind::PREALLOCATED))) { cx.breach(&rules::INTRINSIC_CONTEXT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 109) }, "{} needs preallocated on the call", &[("call", &call.name())])?; }
        }
        41 => {
            if operands.len() >= 1 && !(call.element_type(0).is_some()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 112) } }, "argument 0 (`pointer`) of {} needs elementtype", &[("call", &call.name())])?; }
        }
        42 => {
            if operands.len() >= 2 && !(call.element_type(1).is_some()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 114) } }, "argument 1 (`pointer`) of {} needs elementtype", &[("call", &call.name())])?; }
        }
        43 => {
            if operands.len() >= 1 && !(cx.definition(cx.without_casts(operands[0])).map(|it| it.opcode).is_some_and(|own| own == Opcode::Alloca)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 117) }, "argument 0 (`slot`) of {} must come from alloca", &[("call", &call.name())])?; }
            if operands.len() >= 2 && !((cx.is_constant(operands[1]))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 117) }, "argument 1 (`description`) of {} must be a constant", &[("call", &call.name())])?; }
            if operands.len() >= 1 && !(cx.allocated_type(cx.without_casts(operands[0])).is_some_and(|own| cx.is(own, SET_POINTER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { before: Some(Era::new(2, 8)), ..Row::at("spec/llvm/checks/intrinsics.spec", 118) } }, "a root must hold a pointer", &[])?; }
            if operands.len() >= 2 && !((cx.allocated_type(cx.without_casts(operands[0])).is_some_and(|own| cx.is(own, SET_POINTER))) || !((cx.is_zero(operands[1])))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { from: Era::new(2, 8), ..Row::at("spec/llvm/checks/intrinsics.spec", 119) } }, "a root that holds no pointer needs metadata that is not null", &[])?; }
        }
        44 => {
            if !((!call.site.function.global.gc.is_empty())) { cx.breach(&rules::INTRINSIC_CONTEXT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 122) }, "{} needs a function that names its gc", &[("call", &call.name())])?; }
        }
        45 => {
            if operands.len() >= 2 && !(cx.scope.unsigned(operands[1]).is_some_and(|own| own >= 0) && cx.scope.unsigned(operands[1]).is_some_and(|own| own <= 2147483647)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 124) } }, "argument 1 (`patch_bytes`) of {} must be a constant from 0 to 2147483647", &[("call", &call.name())])?; }
            if operands.len() >= 5 && !(cx.scope.unsigned(operands[4]).is_some_and(|own| own >= 0) && cx.scope.unsigned(operands[4]).is_some_and(|own| own <= 3)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 124) } }, "argument 4 (`flags`) of {} must be a constant from 0 to 3", &[("call", &call.name())])?; }
            if const { Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 125) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 125) } }).excuse(super::collector::statepoint(cx, call))?; }
        }
        46 => {
            if const { Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 127) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 127) } }).excuse(super::collector::result(cx, call))?; }
        }
        47 => {
            if !((cx.is(call.signature.result, SET_POINTERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 129) } }, "the result of {} is {}, but must be a pointer or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if const { Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 130) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 130) } }).excuse(super::collector::relocate(cx, call))?; }
        }
        48 => {
            if !((cx.is(call.signature.result, SET_POINTER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 132) }, "the result of {} is {}, but must be a pointer", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.type_of(operands[0]) == call.signature.result) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 132) }, "argument 0 (`pointer`) of {} is {}, but must be {}", &[("call", &call.name()), ("pointer", &cx.name_of(cx.type_of(operands[0]))), ("result", &cx.name_of(call.signature.result))])?; }
        }
        49 => {
            if !((cx.is(call.signature.result, SET_MASK))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 135) }, "the result of {} is {}, but must be a vector of i1", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
        }
        50 => {
            if operands.len() >= 2 && !(cx.scope.unsigned(operands[1]).is_some_and(|own| own >= 1) && cx.scope.unsigned(operands[1]).is_some_and(|own| own <= 2147483647)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 137) } }, "argument 1 (`factor`) of {} must be a constant from 1 to 2147483647", &[("call", &call.name())])?; }
        }
        51 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGER_VECTOR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 139) }, "argument 0 (`vector`) of {} is {}, but must be a vector of integers", &[("call", &call.name()), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        52 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOAT_VECTOR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 141) }, "argument 0 (`vector`) of {} is {}, but must be a vector of floats", &[("call", &call.name()), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        53 => {
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_FLOAT_VECTOR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 143) }, "argument 1 (`vector`) of {} is {}, but must be a vector of floats", &[("call", &call.name()), ("vector", &cx.name_of(cx.type_of(operands[1])))])?; }
        }
        54 => {
            if !((cx.is(call.signature.result, SET_INTEGER_VECTOR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 145) } }, "the result of {} is {}, but must be a vector of integers", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if !(u64::from(cx.info(call.signature.result).bits) >= 8) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 145) } }, "the result of {} is {}, but needs at least 8 bits", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
        }
        55 => {
            if const { Row { since: Era::new(17, 0), before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/intrinsics.spec", 147) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(17, 0), before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/intrinsics.spec", 147) } }).excuse(super::arguments::splice(cx, call))?; }
        }
        56 => {
            if const { Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 149) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 149) } }).excuse(super::arguments::splice(cx, call))?; }
        }
        57 => {
            if operands.len() >= 2 && !(cx.types.scalar(cx.type_of(operands[1])) == cx.types.scalar(cx.type_of(operands[0]))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 151) } }, "argument 1 (`part`) of {} is {}, but must have the elements of {}", &[("call", &call.name()), ("part", &cx.name_of(cx.type_of(operands[1]))), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 3 && const { Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 152) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 152) } }).excuse(super::arguments::subvector(cx, cx.type_of(operands[0]), cx.type_of(operands[1]), cx.scope.unsigned(operands[2])))?; }
        }
        58 => {
            if operands.len() >= 1 && !(cx.types.scalar(call.signature.result) == cx.types.scalar(cx.type_of(operands[0]))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 154) } }, "the result of {} is {}, but must have the elements of {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && const { Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 155) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 155) } }).excuse(super::arguments::subvector(cx, cx.type_of(operands[0]), call.signature.result, cx.scope.unsigned(operands[1])))?; }
        }
        59 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_VECTOR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 161) } }, "argument 0 (`sum`) of {} is {}, but must be a vector", &[("call", &call.name()), ("sum", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_VECTOR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 161) } }, "argument 1 (`input`) of {} is {}, but must be a vector", &[("call", &call.name()), ("input", &cx.name_of(cx.type_of(operands[1])))])?; }
            if operands.len() >= 2 && !((u64::from(cx.info(cx.type_of(operands[1])).lanes).is_multiple_of(u64::from(cx.info(cx.type_of(operands[0])).lanes)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 162) } }, "{} needs an input whose length is a multiple of the sum's", &[("call", &call.name())])?; }
        }
        60 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGER_VECTOR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 164) } }, "argument 0 (`vector`) of {} is {}, but must be a vector of integers", &[("call", &call.name()), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_FIXED_VECTOR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 164) } }, "argument 1 (`needles`) of {} is {}, but must be a vector of fixed length", &[("call", &call.name()), ("needles", &cx.name_of(cx.type_of(operands[1])))])?; }
            if operands.len() >= 2 && !(cx.types.scalar(cx.type_of(operands[1])) == cx.types.scalar(cx.type_of(operands[0]))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 164) } }, "argument 1 (`needles`) of {} is {}, but must have the elements of {}", &[("call", &call.name()), ("needles", &cx.name_of(cx.type_of(operands[1]))), ("vector", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        61 => {
            if !((cx.is(call.signature.result, SET_NUMBERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 166) } }, "the result of {} is {}, but must be an integer, a float or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.types.scalar(cx.type_of(operands[0])) == cx.types.scalar(call.signature.result)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 166) } }, "argument 0 (`left`) of {} is {}, but must have the elements of {}", &[("call", &call.name()), ("left", &cx.name_of(cx.type_of(operands[0]))), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 2 && !(cx.types.scalar(cx.type_of(operands[1])) == cx.types.scalar(call.signature.result)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 166) } }, "argument 1 (`right`) of {} is {}, but must have the elements of {}", &[("call", &call.name()), ("right", &cx.name_of(cx.type_of(operands[1]))), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 4 && !Some(u64::from(cx.info(cx.type_of(operands[0])).lanes)).zip(cx.scope.unsigned(operands[2]).zip(cx.scope.unsigned(operands[3])).map(|(left, right)| left.saturating_mul(right))).is_some_and(|(left, right)| left == right) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 167) } }, "a vector of {} is no {} by {} matrix", &[("left.length", &u64::from(cx.info(cx.type_of(operands[0])).lanes)), ("rows.value", &cx.scope.unsigned(operands[2]).map(|own| own).unwrap_or_default()), ("inner.value", &cx.scope.unsigned(operands[3]).map(|own| own).unwrap_or_default())])?; }
            if operands.len() >= 5 && !Some(u64::from(cx.info(cx.type_of(operands[1])).lanes)).zip(cx.scope.unsigned(operands[3]).zip(cx.scope.unsigned(operands[4])).map(|(left, right)| left.saturating_mul(right))).is_some_and(|(left, right)| left == right) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 169) } }, "a vector of {} is no {} by {} matrix", &[("right.length", &u64::from(cx.info(cx.type_of(operands[1])).lanes)), ("inner.value", &cx.scope.unsigned(operands[3]).map(|own| own).unwrap_or_default()), ("columns.value", &cx.scope.unsigned(operands[4]).map(|own| own).unwrap_or_default())])?; }
            if operands.len() >= 5 && !Some(u64::from(cx.info(call.signature.result).lanes)).zip(cx.scope.unsigned(operands[2]).zip(cx.scope.unsigned(operands[4])).map(|(left, right)| left.saturating_mul(right))).is_some_and(|(left, right)| left == right) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 171) } }, "a vector of {} is no {} by {} matrix", &[("result.length", &u64::from(cx.info(call.signature.result).lanes)), ("rows.value", &cx.scope.unsigned(operands[2]).map(|own| own).unwrap_or_default()), ("columns.value", &cx.scope.unsigned(operands[4]).map(|own| own).unwrap_or_default())])?; }
        }
        62 => {
            if !((cx.is(call.signature.result, SET_NUMBERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 174) }, "the result of {} is {}, but must be an integer, a float or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 2 && !Some(u64::from(cx.info(call.signature.result).lanes)).zip(cx.scope.unsigned(operands[operands.len() - 2]).zip(cx.scope.unsigned(operands[operands.len() - 1])).map(|(left, right)| left.saturating_mul(right))).is_some_and(|(left, right)| left == right) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 175) }, "a vector of {} is no {} by {} matrix", &[("result.length", &u64::from(cx.info(call.signature.result).lanes)), ("rows.value", &cx.scope.unsigned(operands[operands.len() - 2]).map(|own| own).unwrap_or_default()), ("columns.value", &cx.scope.unsigned(operands[operands.len() - 1]).map(|own| own).unwrap_or_default())])?; }
        }
        63 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_NUMBERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 177) }, "argument 0 (`matrix`) of {} is {}, but must be an integer, a float or a vector of them", &[("call", &call.name()), ("matrix", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !Some(u64::from(cx.info(cx.type_of(operands[0])).lanes)).zip(cx.scope.unsigned(operands[operands.len() - 2]).zip(cx.scope.unsigned(operands[operands.len() - 1])).map(|(left, right)| left.saturating_mul(right))).is_some_and(|(left, right)| left == right) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 178) }, "a vector of {} is no {} by {} matrix", &[("matrix.length", &u64::from(cx.info(cx.type_of(operands[0])).lanes)), ("rows.value", &cx.scope.unsigned(operands[operands.len() - 2]).map(|own| own).unwrap_or_default()), ("columns.value", &cx.scope.unsigned(operands[operands.len() - 1]).map(|own| own).unwrap_or_default())])?; }
        }
        64 => {
            if operands.len() >= 4 && !(!(cx.scope.unsigned(operands[operands.len() - 4]).is_some()) || (cx.scope.unsigned(operands[operands.len() - 4]).zip(cx.scope.unsigned(operands[operands.len() - 2])).is_some_and(|(left, right)| left >= right) && (u64::from(cx.info(cx.type_of(operands[operands.len() - 4])).bits) <= 64))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 180) }, "the stride must have at most 64 bits, and be at least the number of rows", &[])?; }
        }
        65 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 184) } }, "argument 0 (`value`) of {} is {}, but must be an integer or a vector of them", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_INTEGERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 184) } }, "the result of {} is {}, but must be an integer or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 184) } }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !(u64::from(cx.info(call.signature.result).bits) < u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 184) } }, "the result of {} is {}, but must be narrower than {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        66 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 186) } }, "argument 0 (`value`) of {} is {}, but must be an integer or a vector of them", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_INTEGERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 186) } }, "the result of {} is {}, but must be an integer or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 186) } }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !(u64::from(cx.info(call.signature.result).bits) > u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 186) } }, "the result of {} is {}, but must be wider than {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        67 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOATS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 188) }, "argument 0 (`value`) of {} is {}, but must be a float or a vector of them", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_FLOATS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 188) }, "the result of {} is {}, but must be a float or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 188) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !(u64::from(cx.info(call.signature.result).bits) < u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 188) }, "the result of {} is {}, but must be narrower than {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        68 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOATS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 190) }, "argument 0 (`value`) of {} is {}, but must be a float or a vector of them", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_FLOATS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 190) }, "the result of {} is {}, but must be a float or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 190) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !(u64::from(cx.info(call.signature.result).bits) > u64::from(cx.info(cx.type_of(operands[0])).bits)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 190) }, "the result of {} is {}, but must be wider than {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        69 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_FLOATS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 192) }, "argument 0 (`value`) of {} is {}, but must be a float or a vector of them", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_INTEGERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 192) }, "the result of {} is {}, but must be an integer or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 192) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        70 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 194) }, "argument 0 (`value`) of {} is {}, but must be an integer or a vector of them", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_FLOATS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 194) }, "the result of {} is {}, but must be a float or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 194) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        71 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 196) }, "argument 0 (`value`) of {} is {}, but must be a pointer or a vector of them", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_INTEGERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 196) }, "the result of {} is {}, but must be an integer or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 196) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        72 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_INTEGERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 198) }, "argument 0 (`value`) of {} is {}, but must be an integer or a vector of them", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_POINTERS))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 198) }, "the result of {} is {}, but must be a pointer or a vector of them", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
            if operands.len() >= 1 && !(cx.info(call.signature.result).shape() == cx.info(cx.type_of(operands[0])).shape()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 198) }, "the result of {} is {}, but must have as many elements as {}", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result)), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        73 => {
            if operands.len() >= 3 && !(cx.string(as_metadata(operands[2])).is_some_and(|own| WORDS_FLOAT_PREDICATE.matches(own))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 200) }, "argument 2 (`predicate`) of {} must be the string oeq, ogt, oge, olt, ole, one, ord, uno, ueq, ugt, uge, ult, ule or une", &[("call", &call.name())])?; }
        }
        74 => {
            if operands.len() >= 3 && !(cx.string(as_metadata(operands[2])).is_some_and(|own| WORDS_INTEGER_PREDICATE.matches(own))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 202) } }, "argument 2 (`predicate`) of {} must be the string eq, ne, ugt, uge, ult, ule, sgt, sge, slt or sle", &[("call", &call.name())])?; }
        }
        75 => {
            if operands.len() >= 1 && !(cx.string(as_metadata(operands[operands.len() - 1])).is_some_and(|own| WORDS_EXCEPTION.matches(own))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 204) }, "`exceptions` of {} must be the string fpexcept.ignore, fpexcept.maytrap or fpexcept.strict", &[("call", &call.name())])?; }
        }
        76 => {
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_SCALAR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 206) }, "argument 0 (`value`) of {} is {}, but must be a scalar", &[("call", &call.name()), ("value", &cx.name_of(cx.type_of(operands[0])))])?; }
            if !((cx.is(call.signature.result, SET_SCALAR))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 206) }, "the result of {} is {}, but must be a scalar", &[("call", &call.name()), ("result", &cx.name_of(call.signature.result))])?; }
        }
        77 => {
            if operands.len() >= 2 && !(cx.string(as_metadata(operands[operands.len() - 2])).is_some_and(|own| WORDS_ROUNDING.matches(own))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 210) }, "`rounding` of {} must be the string round.dynamic, round.tonearest, round.tonearestaway, round.downward, round.upward or round.towardzero", &[("call", &call.name())])?; }
        }
        78 => {
            if operands.len() >= 2 && !(cx.scope.unsigned(operands[1]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[1]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 213) } }, "argument 1 (`access`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
            if operands.len() >= 3 && !(cx.scope.unsigned(operands[2]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[2]).is_some_and(|own| own == 1) || cx.scope.unsigned(operands[2]).is_some_and(|own| own == 2) || cx.scope.unsigned(operands[2]).is_some_and(|own| own == 3)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 213) } }, "argument 2 (`target`) of {} must be the constant 0, 1, 2 or 3", &[("call", &call.name())])?; }
            if operands.len() >= 4 && !(cx.scope.unsigned(operands[3]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[3]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 213) } }, "argument 3 (`stream`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
            if operands.len() >= 5 && !(cx.scope.unsigned(operands[4]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[4]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 213) } }, "argument 4 (`cache`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
        }
        79 => {
            if operands.len() >= 2 && !(cx.scope.unsigned(operands[1]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[1]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 215) }, "argument 1 (`access`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
            if operands.len() >= 3 && !(cx.scope.unsigned(operands[2]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[2]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 215) }, "argument 2 (`stream`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
        }
        80 => {
            if operands.len() >= 1 && !(cx.scope.unsigned(operands[0]).map(|own| own).is_some_and(|own| own.is_multiple_of(8))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 217) }, "argument 0 (`count`) of {} must be a multiple of 8", &[("call", &call.name())])?; }
            if operands.len() >= 1 && !(cx.scope.unsigned(operands[0]).is_some_and(|own| own >= 24) && cx.scope.unsigned(operands[0]).is_some_and(|own| own <= 256)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { before: Some(Era::new(22, 0)), ..Row::at("spec/llvm/checks/intrinsics.spec", 218) } }, "argument 0 (`count`) of {} must be a constant from 24 to 256", &[("call", &call.name())])?; }
        }
        81 => {
            if operands.len() >= 4 && !(cx.scope.unsigned(operands[3]).is_some_and(|own| own >= 0) && cx.scope.unsigned(operands[3]).is_some_and(|own| own <= 4)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 220) } }, "argument 3 (`a_format`) of {} must be a constant from 0 to 4", &[("call", &call.name())])?; }
            if operands.len() >= 5 && !(cx.scope.unsigned(operands[4]).is_some_and(|own| own >= 0) && cx.scope.unsigned(operands[4]).is_some_and(|own| own <= 4)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 220) } }, "argument 4 (`b_format`) of {} must be a constant from 0 to 4", &[("call", &call.name())])?; }
            if const { Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 221) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 221) } }).excuse(super::amdgpu::matrix_format(cx, call))?; }
        }
        82 => {
            if operands.len() >= 1 && !(cx.scope.unsigned(operands[0]).is_some_and(|own| own >= 0) && cx.scope.unsigned(operands[0]).is_some_and(|own| own <= 4)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 224) }, "argument 0 (`a_format`) of {} must be a constant from 0 to 4", &[("call", &call.name())])?; }
            if operands.len() >= 3 && !(cx.scope.unsigned(operands[2]).is_some_and(|own| own >= 0) && cx.scope.unsigned(operands[2]).is_some_and(|own| own <= 4)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 224) }, "argument 2 (`b_format`) of {} must be a constant from 0 to 4", &[("call", &call.name())])?; }
            if const { Row::at("spec/llvm/checks/intrinsics.spec", 225) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/intrinsics.spec", 225) }).excuse(super::amdgpu::matrix_format(cx, call))?; }
        }
        83 => {
            if !((call.site.function.global.convention == Convention::AMDGPU_CS_CHAIN) || (call.site.function.global.convention == Convention::AMDGPU_CS_CHAIN_PRESERVE) || (call.site.function.global.convention == Convention::AMDGPU_CS) || (call.site.function.global.convention == Convention::AMDGPU_ES) || (call.site.function.global.convention == Convention::AMDGPU_GS) || (call.site.function.global.convention == Convention::AMDGPU_HS) || (call.site.function.global.convention == Convention::AMDGPU_LS) || (call.site.function.global.convention == Convention::AMDGPU_VS)) { cx.breach(&rules::INTRINSIC_CONTEXT, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 227) } }, "a function with this convention cannot chain", &[])?; }
            if operands.len() >= 4 && !(((call.has(2, AttributeKind::INREG))) && !((call.has(3, AttributeKind::INREG)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 229) } }, "argument 2 must be inreg, and argument 3 must not", &[])?; }
            if !((call.site.next().map(|own| own.opcode()).is_some_and(|own| own == Opcode::Unreachable)) || (call.site.next().and_then(|own| cx.intrinsic_name(own.instruction)).is_some_and(|own| own == "amdgcn.unreachable"))) { cx.breach(&rules::INTRINSIC_CONTEXT, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 230) } }, "{} must be followed by unreachable", &[("call", &call.name())])?; }
            if operands.len() >= 5 && !(cx.scope.unsigned(operands[4]).is_some_and(|own| own == 0) || cx.scope.unsigned(operands[4]).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 232) } }, "argument 4 (`flags`) of {} must be the constant 0 or 1", &[("call", &call.name())])?; }
        }
        84 => {
            if !((call.site.function.global.convention == Convention::AMDGPU_CS_CHAIN) || (call.site.function.global.convention == Convention::AMDGPU_CS_CHAIN_PRESERVE)) { cx.breach(&rules::INTRINSIC_CONTEXT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 234) }, "{} needs a chain function", &[("call", &call.name())])?; }
            if operands.len() >= 2 && !(((matches!(cx.scope.value(operands[1]).kind, ValueKind::Argument(_)))) && !((call.site.function.argument_has(cx, operands[1], AttributeKind::INREG) == Some(true))) && !((call.has(1, AttributeKind::INREG)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 236) }, "argument 1 must be a parameter of the function, without inreg", &[])?; }
        }
        85 => {
            if operands.len() >= 1 && !((call.site.function.argument_has(cx, operands[0], AttributeKind::INREG) == Some(true))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 239) } }, "argument 0 must be an inreg parameter of the function", &[])?; }
        }
        86 => {
            if const { Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 241) } }.applies(cx.era) { cx.row(const { &Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 241) } }).excuse(super::amdgpu::whole_wave(cx, call))?; }
        }
        87 => {
            if operands.len() >= 1 && !((cx.space(cx.type_of(operands[0])).map(|own| u64::from(own.0)).is_some_and(|own| own == 0) || cx.space(cx.type_of(operands[0])).map(|own| u64::from(own.0)).is_some_and(|own| own == 1) || cx.space(cx.type_of(operands[0])).map(|own| u64::from(own.0)).is_some_and(|own| own == 4)) || cx.space(cx.type_of(operands[0])).map(|own| u64::from(own.0)).is_some_and(|own| own >= 10)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 243) } }, "{} cannot reach address space {}", &[("call", &call.name()), ("pointer.space", &cx.space(cx.type_of(operands[0])).map(|own| u64::from(own.0)).map(|own| own).unwrap_or_default())])?; }
        }
        88 => {
            if operands.len() >= 1 && !(cx.space(cx.type_of(operands[0])).map(|own| u64::from(own.0)).is_some_and(|own| own == 0) || cx.space(cx.type_of(operands[0])).map(|own| u64::from(own.0)).is_some_and(|own| own == 1)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 245) } }, "{} cannot reach address space {}", &[("call", &call.name()), ("pointer.space", &cx.space(cx.type_of(operands[0])).map(|own| u64::from(own.0)).map(|own| own).unwrap_or_default())])?; }
        }
        89 => {
            if operands.len() >= 1 && !((fits(cx, as_metadata(operands[operands.len() - 1]), &Item::Tuple(&SHAPE_ONE_STRING)))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/intrinsics.spec", 247) }, "`scope` of {} must be {}", &[("call", &call.name()), ("form", &describe(&Item::Tuple(&SHAPE_ONE_STRING)))])?; }
        }
        90 => {
            if operands.len() >= 3 && !(cx.scope.unsigned(operands[2]).is_some_and(|own| own == 1) || cx.scope.unsigned(operands[2]).is_some_and(|own| own == 2) || cx.scope.unsigned(operands[2]).is_some_and(|own| own == 4) || cx.scope.unsigned(operands[2]).is_some_and(|own| own == 12) || cx.scope.unsigned(operands[2]).is_some_and(|own| own == 16)) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 252) } }, "argument 2 (`size`) of {} must be the constant 1, 2, 4, 12 or 16", &[("call", &call.name())])?; }
        }
        _ => {}
    }
    Ok(())
}

#[inline]
pub fn bundle(cx: &Context, call: &CallSite, tag: &[u8], operands: &[ValueId], count: u64) -> Check {
    match tag {
        b"deopt" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 164) }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
        }
        b"gc-transition" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 165) }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
        }
        b"gc-live" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 166) }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
        }
        b"funclet" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 167) }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
            if !(1..=1).contains(&operands.len()) { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 167) }, "the \"{}\" bundle has {} operands, not 1", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !(cx.definition(operands[0]).map(|it| it.opcode).is_some_and(|own| own == Opcode::CatchPad) || cx.definition(operands[0]).map(|it| it.opcode).is_some_and(|own| own == Opcode::CleanupPad)) { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 168) }, "`pad` of the \"{}\" bundle must come from catchpad or cleanuppad", &[("tag", &excerpt(tag))])?; }
        }
        b"cfguardtarget" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 169) }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
            if !(1..=1).contains(&operands.len()) { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 169) }, "the \"{}\" bundle has {} operands, not 1", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
        }
        b"ptrauth" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 170) } }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
            if !(2..=2).contains(&operands.len()) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 170) } }, "the \"{}\" bundle has {} operands, not 2", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.types[cx.type_of(operands[0])] == Type::Integer(32))) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 171) } }, "`key` of the \"{}\" bundle is {}, but must be `i32`", &[("tag", &excerpt(tag)), ("key", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !((cx.scope.integer(operands[0]).is_some())) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 171) } }, "`key` of the \"{}\" bundle must be a constant", &[("tag", &excerpt(tag))])?; }
            if operands.len() >= 2 && !((cx.types[cx.type_of(operands[1])] == Type::Integer(64))) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 171) } }, "`discriminator` of the \"{}\" bundle is {}, but must be `i64`", &[("tag", &excerpt(tag)), ("discriminator", &cx.name_of(cx.type_of(operands[1])))])?; }
            if !!((call.target.is_some())) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 172) } }, "a direct call cannot have a \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
        }
        b"kcfi" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/operations.spec", 173) } }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
            if !(1..=1).contains(&operands.len()) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/operations.spec", 173) } }, "the \"{}\" bundle has {} operands, not 1", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.types[cx.type_of(operands[0])] == Type::Integer(32))) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/operations.spec", 174) } }, "`type` of the \"{}\" bundle is {}, but must be `i32`", &[("tag", &excerpt(tag)), ("type", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 1 && !((cx.scope.integer(operands[0]).is_some())) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/operations.spec", 174) } }, "`type` of the \"{}\" bundle must be a constant", &[("tag", &excerpt(tag))])?; }
        }
        b"preallocated" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 175) }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
            if !(1..=1).contains(&operands.len()) { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 175) }, "the \"{}\" bundle has {} operands, not 1", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !(cx.definition(operands[0]).and_then(|it| cx.intrinsic_name(it)).is_some_and(|own| own == "call.preallocated.setup")) { cx.breach(&rules::CALL_BUNDLE, const { &Row::at("spec/llvm/checks/operations.spec", 176) }, "`token` of the \"{}\" bundle must come from a call of llvm.call.preallocated.setup", &[("tag", &excerpt(tag))])?; }
        }
        b"clang.arc.attachedcall" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/operations.spec", 177) } }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
            if !(1..=1).contains(&operands.len()) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/operations.spec", 177) } }, "the \"{}\" bundle has {} operands, not 1", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.function_of(cx.without_casts(operands[0])).is_some())) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/operations.spec", 178) } }, "`function` of the \"{}\" bundle must be a function", &[("tag", &excerpt(tag))])?; }
            if !(((cx.is(call.signature.result, SET_POINTER))) || (((call.signature.result == TypeId::VOID)) && ((call.is(AttributeKind::NORETURN))))) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/operations.spec", 179) } }, "a call with an attached call must return a pointer, or never return", &[])?; }
            if operands.len() >= 1 && !(cx.scope.global(operands[0]).map(|own| cx.module.str(own.name)).is_some_and(|own| WORDS_ATTACHED_CALLS.matches(own))) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/operations.spec", 181) } }, "the attached call must retain or claim an autoreleased return value", &[])?; }
        }
        b"convergencectrl" => {
            if count > 1 { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/operations.spec", 183) } }, "a call has at most one \"{}\" bundle", &[("tag", &excerpt(tag))])?; }
            if !(1..=1).contains(&operands.len()) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/operations.spec", 183) } }, "the \"{}\" bundle has {} operands, not 1", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_TOKEN))) { cx.breach(&rules::CALL_BUNDLE, const { &Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/operations.spec", 184) } }, "`token` of the \"{}\" bundle is {}, but must be a token", &[("tag", &excerpt(tag)), ("token", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        _ => {}
    }
    Ok(())
}

#[inline]
pub fn assumption(cx: &Context, tag: &[u8], operands: &[ValueId]) -> Check {
    match tag {
        b"separate_storage" => {
            if !(2..=2).contains(&operands.len()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 187) }, "the \"{}\" bundle has {} operands, not 2", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 188) }, "`first` of the \"{}\" bundle is {}, but must be a pointer", &[("tag", &excerpt(tag)), ("first", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_POINTER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 188) }, "`second` of the \"{}\" bundle is {}, but must be a pointer", &[("tag", &excerpt(tag)), ("second", &cx.name_of(cx.type_of(operands[1])))])?; }
        }
        b"align" => {
            if !(2..=3).contains(&operands.len()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 189) }, "the \"{}\" bundle has {} operands, not 2 to 3", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 190) }, "`pointer` of the \"{}\" bundle is {}, but must be a pointer", &[("tag", &excerpt(tag)), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_INTEGER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 190) }, "`alignment` of the \"{}\" bundle is {}, but must be an integer", &[("tag", &excerpt(tag)), ("alignment", &cx.name_of(cx.type_of(operands[1])))])?; }
            if operands.len() >= 3 && !((cx.is(cx.type_of(operands[2]), SET_INTEGER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 190) }, "`offset` of the \"{}\" bundle is {}, but must be an integer", &[("tag", &excerpt(tag)), ("offset", &cx.name_of(cx.type_of(operands[2])))])?; }
            if operands.len() >= 2 && !(u64::from(cx.info(cx.type_of(operands[1])).bits) <= 64) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 191) } }, "`alignment` of the \"{}\" bundle is {}, but can have at most 64 bits", &[("tag", &excerpt(tag)), ("alignment", &cx.name_of(cx.type_of(operands[1])))])?; }
            if operands.len() >= 3 && !(u64::from(cx.info(cx.type_of(operands[2])).bits) <= 64) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 191) } }, "`offset` of the \"{}\" bundle is {}, but can have at most 64 bits", &[("tag", &excerpt(tag)), ("offset", &cx.name_of(cx.type_of(operands[2])))])?; }
        }
        b"dereferenceable" => {
            if !(2..=2).contains(&operands.len()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 192) }, "the \"{}\" bundle has {} operands, not 2", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/operations.spec", 193) } }, "`pointer` of the \"{}\" bundle is {}, but must be a pointer", &[("tag", &excerpt(tag)), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_INTEGER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 194) }, "`size` of the \"{}\" bundle is {}, but must be an integer", &[("tag", &excerpt(tag)), ("size", &cx.name_of(cx.type_of(operands[1])))])?; }
            if operands.len() >= 2 && !(u64::from(cx.info(cx.type_of(operands[1])).bits) <= 64) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 195) } }, "`size` of the \"{}\" bundle is {}, but can have at most 64 bits", &[("tag", &excerpt(tag)), ("size", &cx.name_of(cx.type_of(operands[1])))])?; }
        }
        b"dereferenceable_or_null" if const { Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 196) } }.applies(cx.era) => {
            if !(2..=2).contains(&operands.len()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 196) } }, "the \"{}\" bundle has {} operands, not 2", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 197) }, "`pointer` of the \"{}\" bundle is {}, but must be a pointer", &[("tag", &excerpt(tag)), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
            if operands.len() >= 2 && !((cx.is(cx.type_of(operands[1]), SET_INTEGER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 197) }, "`size` of the \"{}\" bundle is {}, but must be an integer", &[("tag", &excerpt(tag)), ("size", &cx.name_of(cx.type_of(operands[1])))])?; }
            if operands.len() >= 2 && !(u64::from(cx.info(cx.type_of(operands[1])).bits) <= 64) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 197) }, "`size` of the \"{}\" bundle is {}, but can have at most 64 bits", &[("tag", &excerpt(tag)), ("size", &cx.name_of(cx.type_of(operands[1])))])?; }
        }
        b"nonnull" if const { Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 198) } }.applies(cx.era) => {
            if !(1..=1).contains(&operands.len()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 198) } }, "the \"{}\" bundle has {} operands, not 1", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
            if operands.len() >= 1 && !((cx.is(cx.type_of(operands[0]), SET_POINTER))) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row::at("spec/llvm/checks/operations.spec", 199) }, "`pointer` of the \"{}\" bundle is {}, but must be a pointer", &[("tag", &excerpt(tag)), ("pointer", &cx.name_of(cx.type_of(operands[0])))])?; }
        }
        b"noundef" if const { Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 200) } }.applies(cx.era) => {
            if !(1..=1).contains(&operands.len()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 200) } }, "the \"{}\" bundle has {} operands, not 1", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
        }
        b"cold" if const { Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 201) } }.applies(cx.era) => {
            if !(0..=0).contains(&operands.len()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 201) } }, "the \"{}\" bundle has {} operands, not 0", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
        }
        b"ignore" if const { Row { before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/operations.spec", 202) } }.applies(cx.era) => {
            if !(0..=2).contains(&operands.len()) { cx.breach(&rules::INTRINSIC_ARGUMENT, const { &Row { before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/operations.spec", 202) } }, "the \"{}\" bundle has {} operands, not 0 to 2", &[("tag", &excerpt(tag)), ("found", &operands.len())])?; }
        }
        b"ignore" => {
        }
        _ => {
            if const { Row::at("spec/llvm/checks/operations.spec", 205) }.applies(cx.era) { cx.row(const { &Row::at("spec/llvm/checks/operations.spec", 205) }).excuse(super::arguments::assumed_attribute(cx, tag, operands))?; }
        }
        _ => {}
    }
    Ok(())
}
