// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
//! The verifier's regular rules.
#![allow(missing_docs)]

use super::*;
use crate::llvm::{Convention, rules};

pub static SET_INTEGER: TypeSet = TypeSet { any_of: traits::INTEGER, text: "an integer" };
pub static SET_INTEGERS: TypeSet = TypeSet { any_of: traits::INTEGER | traits::INTEGER_VECTOR, text: "an integer or a vector of them" };
pub static SET_FLOATS: TypeSet = TypeSet { any_of: traits::FLOAT | traits::FLOAT_VECTOR, text: "a float or a vector of them" };
pub static SET_NUMBERS: TypeSet = TypeSet { any_of: traits::INTEGER | traits::INTEGER_VECTOR | traits::FLOAT | traits::FLOAT_VECTOR, text: "an integer, a float or a vector of them" };
pub static SET_POINTER: TypeSet = TypeSet { any_of: traits::POINTER, text: "a pointer" };
pub static SET_POINTERS: TypeSet = TypeSet { any_of: traits::POINTER | traits::POINTER_VECTOR, text: "a pointer or a vector of them" };
pub static SET_COMPARABLE: TypeSet = TypeSet { any_of: traits::INTEGER | traits::INTEGER_VECTOR | traits::POINTER | traits::POINTER_VECTOR, text: "an integer, a pointer or a vector of them" };
pub static SET_BOOL: TypeSet = TypeSet { any_of: traits::BOOL, text: "i1" };
pub static SET_BOOLS: TypeSet = TypeSet { any_of: traits::BOOL | traits::BOOL_VECTOR, text: "i1 or a vector of them" };
pub static SET_MASK: TypeSet = TypeSet { any_of: traits::BOOL_VECTOR, text: "a vector of i1" };
pub static SET_SCALAR: TypeSet = TypeSet { any_of: traits::INTEGER | traits::FLOAT | traits::POINTER, text: "a scalar" };
pub static SET_VECTOR: TypeSet = TypeSet { any_of: traits::VECTOR, text: "a vector" };
pub static SET_FIXED_VECTOR: TypeSet = TypeSet { any_of: traits::FIXED_VECTOR, text: "a vector of fixed length" };
pub static SET_INTEGER_VECTOR: TypeSet = TypeSet { any_of: traits::INTEGER_VECTOR, text: "a vector of integers" };
pub static SET_FLOAT_VECTOR: TypeSet = TypeSet { any_of: traits::FLOAT_VECTOR, text: "a vector of floats" };
pub static SET_SIZED: TypeSet = TypeSet { any_of: traits::SIZED, text: "a type with a size" };
pub static SET_TOKEN: TypeSet = TypeSet { any_of: traits::TOKEN, text: "a token" };
pub static SET_SELECTABLE: TypeSet = TypeSet { any_of: traits::SELECTABLE, text: "a type other than token" };
pub const WORDS_ROUNDING: &[&str] = &["round.dynamic", "round.tonearest", "round.tonearestaway", "round.downward", "round.upward", "round.towardzero"];
pub const WORDS_STATIC_ROUNDING: &[&str] = &["round.tonearest", "round.tonearestaway", "round.downward", "round.upward", "round.towardzero"];
pub const WORDS_EXCEPTION: &[&str] = &["fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"];
pub const WORDS_FLOAT_PREDICATE: &[&str] = &["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"];
pub const WORDS_INTEGER_PREDICATE: &[&str] = &["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"];
pub const WORDS_CAPTURE: &[&str] = &["address", "address_is_null", "provenance", "read_provenance"];
pub const WORDS_ENTRY_COUNT: &[&str] = &["function_entry_count", "synthetic_function_entry_count"];
pub const WORDS_UNKNOWN: &[&str] = &["unknown"];
pub static OPERATIONS: &[OperationRule] = &[
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Operand(1), Test::Same(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOATS)), Term(Subject::Operand(1), Test::Same(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOATS))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_COMPARABLE)), Term(Subject::Operand(1), Test::Same(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_BOOL))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGER))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_SELECTABLE)), Term(Subject::Operand(1), Test::Same(Subject::Operand(0))), Term(Subject::Operand(2), Test::Is(&SET_BOOLS))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_VECTOR)), Term(Subject::Operand(1), Test::Is(&SET_INTEGER))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_VECTOR)), Term(Subject::Operand(1), Test::Member(Subject::Operand(0))), Term(Subject::Operand(2), Test::Is(&SET_INTEGER))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_VECTOR)), Term(Subject::Operand(1), Test::Same(Subject::Operand(0))), Term(Subject::Operand(2), Test::Is(&SET_INTEGER_VECTOR)), Term(Subject::Operand(2), Test::Constant)] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGER))] },
    OperationRule { rule: &rules::INSTRUCTION_TYPE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTERS))] },
    OperationRule { rule: &rules::CALL_SIGNATURE, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER))] },
    OperationRule { rule: &rules::INSTRUCTION_MEMORY, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER)), Term(Subject::Result, Test::Is(&SET_SIZED))] },
    OperationRule { rule: &rules::INSTRUCTION_MEMORY, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER)), Term(Subject::Operand(1), Test::Is(&SET_SIZED))] },
    OperationRule { rule: &rules::INSTRUCTION_ATOMIC, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER)), Term(Subject::Operand(2), Test::Same(Subject::Operand(1)))] },
    OperationRule { rule: &rules::INSTRUCTION_ATOMIC, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER))] },
    OperationRule { rule: &rules::CFG_PAD, terms: &[Term(Subject::Operand(0), Test::From(&[Opcode::CatchPad]))] },
    OperationRule { rule: &rules::CFG_PAD, terms: &[Term(Subject::Operand(0), Test::From(&[Opcode::CleanupPad]))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::Narrower(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::Wider(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::Narrower(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::Wider(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTERS)), Term(Subject::Result, Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Is(&SET_POINTERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))] },
    OperationRule { rule: &rules::INSTRUCTION_CAST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTERS)), Term(Subject::Result, Test::Is(&SET_POINTERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))] },
];
#[inline]
pub fn operation_rule(opcode: Opcode) -> Option<&'static OperationRule> {
    Some(&OPERATIONS[match opcode {
        Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::UDiv | Opcode::SDiv | Opcode::URem | Opcode::SRem | Opcode::Shl | Opcode::LShr | Opcode::AShr | Opcode::And | Opcode::Or | Opcode::Xor => 0,
        Opcode::FAdd | Opcode::FSub | Opcode::FMul | Opcode::FDiv | Opcode::FRem | Opcode::FCmp => 1,
        Opcode::FNeg => 2,
        Opcode::ICmp => 3,
        Opcode::Br => 4,
        Opcode::Switch => 5,
        Opcode::IndirectBr | Opcode::Free => 6,
        Opcode::Select => 7,
        Opcode::ExtractElement => 8,
        Opcode::InsertElement => 9,
        Opcode::ShuffleVector => 10,
        Opcode::Alloca | Opcode::Malloc => 11,
        Opcode::GetElementPtr => 12,
        Opcode::Call | Opcode::Invoke | Opcode::CallBr => 13,
        Opcode::Load => 14,
        Opcode::Store => 15,
        Opcode::CmpXchg => 16,
        Opcode::AtomicRmw => 17,
        Opcode::CatchRet => 18,
        Opcode::CleanupRet => 19,
        Opcode::Trunc => 20,
        Opcode::ZExt | Opcode::SExt => 21,
        Opcode::FpTrunc => 22,
        Opcode::FpExt => 23,
        Opcode::FpToUi | Opcode::FpToSi => 24,
        Opcode::UiToFp | Opcode::SiToFp => 25,
        Opcode::PtrToInt | Opcode::PtrToAddr => 26,
        Opcode::IntToPtr => 27,
        Opcode::AddrSpaceCast => 28,
        _ => return None,
    }])
}
pub static BUNDLES: &[BundleRule] = &[
    BundleRule { tag: "deopt", since: Era::OLDEST, count: None, terms: &[] },
    BundleRule { tag: "gc-transition", since: Era::OLDEST, count: None, terms: &[] },
    BundleRule { tag: "gc-live", since: Era::OLDEST, count: None, terms: &[] },
    BundleRule { tag: "funclet", since: Era::OLDEST, count: Some(1), terms: &[Term(Subject::Operand(0), Test::From(&[Opcode::CatchPad, Opcode::CleanupPad]))] },
    BundleRule { tag: "cfguardtarget", since: Era::OLDEST, count: Some(1), terms: &[] },
    BundleRule { tag: "ptrauth", since: Era::new(15, 0), count: Some(2), terms: &[Term(Subject::Operand(0), Test::Bits(32)), Term(Subject::Operand(0), Test::Within(i64::MIN, i64::MAX)), Term(Subject::Operand(1), Test::Bits(64))] },
    BundleRule { tag: "kcfi", since: Era::new(16, 0), count: Some(1), terms: &[Term(Subject::Operand(0), Test::Bits(32)), Term(Subject::Operand(0), Test::Within(i64::MIN, i64::MAX))] },
    BundleRule { tag: "preallocated", since: Era::OLDEST, count: Some(1), terms: &[Term(Subject::Operand(0), Test::Call("call.preallocated.setup"))] },
    BundleRule { tag: "clang.arc.attachedcall", since: Era::new(14, 0), count: Some(1), terms: &[Term(Subject::Operand(0), Test::Function)] },
    BundleRule { tag: "convergencectrl", since: Era::new(17, 0), count: Some(1), terms: &[Term(Subject::Operand(0), Test::Is(&SET_TOKEN))] },
];
pub const FIXED_CONVENTIONS: &[Convention] = &[Convention::FASTCC, Convention::COLDCC, Convention::INTEL_OCL_BICC, Convention::PTX_KERNEL, Convention::PTX_DEVICE, Convention::SPIR_KERNEL, Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_VS, Convention::AMDGPU_HS, Convention::AMDGPU_GS, Convention::AMDGPU_PS, Convention::AMDGPU_CS, Convention::AMDGPU_GFX_WHOLE_WAVE];
pub const NO_SRET_CONVENTIONS: &[Convention] = &[Convention::SPIR_KERNEL, Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_VS, Convention::AMDGPU_HS, Convention::AMDGPU_GS, Convention::AMDGPU_PS, Convention::AMDGPU_CS];
pub const NO_STACK_CONVENTIONS: &[Convention] = &[Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_VS, Convention::AMDGPU_HS, Convention::AMDGPU_GS, Convention::AMDGPU_PS, Convention::AMDGPU_CS];
pub const UNCALLABLE_CONVENTIONS: &[Convention] = &[Convention::SPIR_KERNEL, Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_VS, Convention::AMDGPU_HS, Convention::AMDGPU_GS, Convention::AMDGPU_PS, Convention::AMDGPU_CS, Convention::AMDGPU_ES, Convention::AMDGPU_LS, Convention::AMDGPU_GFX_WHOLE_WAVE];
pub const VOID_CONVENTIONS: &[Convention] = &[Convention::SPIR_KERNEL, Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE];
pub static ASSUMED_LAYOUTS: &[(&str, &str)] = &[
    ("amdgcn", "p2:32:32-p3:32:32-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-A5-G1"),
    ("r600", "p:32:32-A5-G1"),
    ("avr", "P1-p:16:8"),
    ("msp430", "p:16:16"),
    ("arm64_32,aarch64_32,nvptx-,spir-,spirv32,mips-,mipsel,powerpc-,ppc-,ppc32,sparc-,sparcel", "p:32:32"),
    ("arm64", "p:64:64"),
    ("i386,i486,i586,i686,arm,thumb,riscv32,wasm32,loongarch32,hexagon,lanai,xcore,m68k,xtensa,dxil", "p:32:32"),
];
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntrinsicCheck { AreaOffset, Assume, CallbrPad, Chain, Collector, Coroutine, DeoptBundle, Deoptimize, ElementSize, Escape, EvenBytes, GlobalMemory, InactiveLanes, Lifetime, Matrix, MatrixFormat, PartialReduction, Patchpoint, PointerMask, PreallocatedArgument, PreallocatedSetup, Recover, RegisterInput, Relocate, Root, ScopeDeclaration, SignedScale, Splice, Statepoint, StatepointResult, StepVector, Subvector, ThreadLocal, ThreadPointer, ThreeWay, TypedFirst, TypedSecond, UnsignedScale, Variadic, WholeWave }
pub static INTRINSICS: &[IntrinsicRule] = &[
    IntrinsicRule { names: Names(&["assume"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::Assume] },
    IntrinsicRule { names: Names(&["bswap"]), since: Era::new(9, 0), terms: &[], checks: &[IntrinsicCheck::EvenBytes] },
    IntrinsicRule { names: Names(&["scmp", "ucmp"]), since: Era::OLDEST, terms: &[Term(Subject::Result, Test::Shaped(Subject::Operand(0)))], checks: &[IntrinsicCheck::ThreeWay] },
    IntrinsicRule { names: Names(&["is.fpclass", "vp.is.fpclass"]), since: Era::new(15, 0), terms: &[Term(Subject::Operand(1), Test::Within(0, 1023))], checks: &[] },
    IntrinsicRule { names: Names(&["fptrunc.round"]), since: Era::new(15, 0), terms: &[Term(Subject::Operand(1), Test::Text(WORDS_STATIC_ROUNDING))], checks: &[] },
    IntrinsicRule { names: Names(&["lrint", "llrint", "lround", "llround"]), since: Era::OLDEST, terms: &[Term(Subject::Result, Test::Shaped(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["smul.fix*", "sdiv.fix*"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::SignedScale] },
    IntrinsicRule { names: Names(&["umul.fix*", "udiv.fix*"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::UnsignedScale] },
    IntrinsicRule { names: Names(&["prefetch"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(1), Test::Within(0, 1)), Term(Subject::Operand(2), Test::Within(0, 3))], checks: &[] },
    IntrinsicRule { names: Names(&["prefetch"]), since: Era::new(16, 0), terms: &[Term(Subject::Operand(3), Test::Within(0, 1))], checks: &[] },
    IntrinsicRule { names: Names(&["reloc.none"]), since: Era::new(22, 0), terms: &[Term(Subject::Operand(0), Test::Text(&[]))], checks: &[] },
    IntrinsicRule { names: Names(&["stackprotector"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(1), Test::From(&[Opcode::Alloca]))], checks: &[] },
    IntrinsicRule { names: Names(&["init.trampoline"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(1), Test::Function)], checks: &[] },
    IntrinsicRule { names: Names(&["invariant.start"]), since: Era::new(12, 0), terms: &[Term(Subject::Operand(0), Test::Within(-1, i64::MAX))], checks: &[] },
    IntrinsicRule { names: Names(&["lifetime.start", "lifetime.end"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::Lifetime] },
    IntrinsicRule { names: Names(&["ptrmask"]), since: Era::new(18, 0), terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTERS)), Term(Subject::Operand(1), Test::Shaped(Subject::Operand(0)))], checks: &[IntrinsicCheck::PointerMask] },
    IntrinsicRule { names: Names(&["threadlocal.address"]), since: Era::new(19, 0), terms: &[], checks: &[IntrinsicCheck::ThreadLocal] },
    IntrinsicRule { names: Names(&["thread.pointer"]), since: Era::new(21, 0), terms: &[], checks: &[IntrinsicCheck::ThreadPointer] },
    IntrinsicRule { names: Names(&["get.dynamic.area.offset"]), since: Era::new(21, 0), terms: &[Term(Subject::Result, Test::Is(&SET_INTEGER))], checks: &[IntrinsicCheck::AreaOffset] },
    IntrinsicRule { names: Names(&["va_start"]), since: Era::new(19, 0), terms: &[], checks: &[IntrinsicCheck::Variadic] },
    IntrinsicRule { names: Names(&["experimental.memset.pattern"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(1), Test::Is(&SET_SIZED))], checks: &[] },
    IntrinsicRule { names: Names(&["memcpy.element.unordered.atomic", "memmove.element.unordered.atomic", "memset.element.unordered.atomic"]), since: Era::new(7, 0), terms: &[], checks: &[IntrinsicCheck::ElementSize] },
    IntrinsicRule { names: Names(&["experimental.noalias.scope.decl"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::ScopeDeclaration] },
    IntrinsicRule { names: Names(&["coro.id"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::Coroutine] },
    IntrinsicRule { names: Names(&["eh.exceptioncode", "eh.exceptionpointer"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::From(&[Opcode::CatchPad]))], checks: &[] },
    IntrinsicRule { names: Names(&["callbr.landingpad"]), since: Era::new(17, 0), terms: &[Term(Subject::Operand(0), Test::From(&[Opcode::CallBr]))], checks: &[IntrinsicCheck::CallbrPad] },
    IntrinsicRule { names: Names(&["localescape"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::Escape] },
    IntrinsicRule { names: Names(&["localrecover"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Function)], checks: &[IntrinsicCheck::Recover] },
    IntrinsicRule { names: Names(&["experimental.patchpoint"]), since: Era::new(19, 0), terms: &[], checks: &[IntrinsicCheck::Patchpoint] },
    IntrinsicRule { names: Names(&["experimental.guard"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::DeoptBundle] },
    IntrinsicRule { names: Names(&["experimental.deoptimize"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::DeoptBundle, IntrinsicCheck::Deoptimize] },
    IntrinsicRule { names: Names(&["call.preallocated.setup"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::PreallocatedSetup] },
    IntrinsicRule { names: Names(&["call.preallocated.arg"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Call("call.preallocated.setup"))], checks: &[IntrinsicCheck::PreallocatedArgument] },
    IntrinsicRule { names: Names(&["call.preallocated.teardown"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Call("call.preallocated.setup"))], checks: &[] },
    IntrinsicRule { names: Names(&["preserve.array.access.index", "preserve.struct.access.index", "aarch64.ldaxr", "aarch64.ldxr", "arm.ldaex", "arm.ldrex"]), since: Era::new(15, 0), terms: &[], checks: &[IntrinsicCheck::TypedFirst] },
    IntrinsicRule { names: Names(&["aarch64.stlxr", "aarch64.stxr", "arm.stlex", "arm.strex"]), since: Era::new(15, 0), terms: &[], checks: &[IntrinsicCheck::TypedSecond] },
    IntrinsicRule { names: Names(&["gcroot"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::From(&[Opcode::Alloca])), Term(Subject::Operand(1), Test::Constant)], checks: &[IntrinsicCheck::Root] },
    IntrinsicRule { names: Names(&["gcroot", "gcread", "gcwrite", "experimental.gc.statepoint", "experimental.gc.result"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::Collector] },
    IntrinsicRule { names: Names(&["experimental.gc.statepoint"]), since: Era::new(15, 0), terms: &[Term(Subject::Operand(1), Test::Within(0, 2147483647)), Term(Subject::Operand(3), Test::Within(0, 2147483647)), Term(Subject::Operand(4), Test::Within(0, 3))], checks: &[IntrinsicCheck::Statepoint] },
    IntrinsicRule { names: Names(&["experimental.gc.result"]), since: Era::new(15, 0), terms: &[], checks: &[IntrinsicCheck::StatepointResult] },
    IntrinsicRule { names: Names(&["experimental.gc.relocate"]), since: Era::new(15, 0), terms: &[Term(Subject::Result, Test::Is(&SET_POINTERS))], checks: &[IntrinsicCheck::Relocate] },
    IntrinsicRule { names: Names(&["experimental.gc.get.pointer.base"]), since: Era::OLDEST, terms: &[Term(Subject::Result, Test::Is(&SET_POINTER)), Term(Subject::Operand(0), Test::Same(Subject::Result))], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.gc.get.pointer.offset"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER))], checks: &[] },
    IntrinsicRule { names: Names(&["get.active.lane.mask"]), since: Era::OLDEST, terms: &[Term(Subject::Result, Test::Is(&SET_MASK))], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.get.vector.length"]), since: Era::new(17, 0), terms: &[Term(Subject::Operand(1), Test::Within(1, 2147483647))], checks: &[] },
    IntrinsicRule { names: Names(&["vector.reduce.and", "vector.reduce.or", "vector.reduce.xor", "vector.reduce.add", "vector.reduce.mul"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGER_VECTOR))], checks: &[] },
    IntrinsicRule { names: Names(&["vector.reduce.smax", "vector.reduce.smin", "vector.reduce.umax", "vector.reduce.umin"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGER_VECTOR))], checks: &[] },
    IntrinsicRule { names: Names(&["vector.reduce.fmax", "vector.reduce.fmin"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOAT_VECTOR))], checks: &[] },
    IntrinsicRule { names: Names(&["vector.reduce.fadd", "vector.reduce.fmul"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(1), Test::Is(&SET_FLOAT_VECTOR))], checks: &[] },
    IntrinsicRule { names: Names(&["stepvector"]), since: Era::new(20, 0), terms: &[Term(Subject::Result, Test::Is(&SET_INTEGER_VECTOR))], checks: &[IntrinsicCheck::StepVector] },
    IntrinsicRule { names: Names(&["vector.splice.left", "vector.splice.right", "experimental.vp.splice"]), since: Era::new(17, 0), terms: &[], checks: &[IntrinsicCheck::Splice] },
    IntrinsicRule { names: Names(&["vector.insert"]), since: Era::new(15, 0), terms: &[Term(Subject::Operand(1), Test::Element(Subject::Operand(0)))], checks: &[IntrinsicCheck::Subvector] },
    IntrinsicRule { names: Names(&["vector.extract"]), since: Era::new(15, 0), terms: &[Term(Subject::Result, Test::Element(Subject::Operand(0)))], checks: &[IntrinsicCheck::Subvector] },
    IntrinsicRule { names: Names(&["vector.partial.reduce.add", "vector.partial.reduce.fadd"]), since: Era::new(22, 0), terms: &[], checks: &[IntrinsicCheck::PartialReduction] },
    IntrinsicRule { names: Names(&["experimental.vector.match"]), since: Era::new(20, 0), terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGER_VECTOR)), Term(Subject::Operand(1), Test::Is(&SET_FIXED_VECTOR)), Term(Subject::Operand(1), Test::Element(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["matrix.multiply"]), since: Era::new(17, 0), terms: &[Term(Subject::Result, Test::Is(&SET_NUMBERS)), Term(Subject::Operand(0), Test::Element(Subject::Result)), Term(Subject::Operand(1), Test::Element(Subject::Result))], checks: &[IntrinsicCheck::Matrix] },
    IntrinsicRule { names: Names(&["matrix.transpose", "matrix.column.major.load"]), since: Era::OLDEST, terms: &[Term(Subject::Result, Test::Is(&SET_NUMBERS))], checks: &[IntrinsicCheck::Matrix] },
    IntrinsicRule { names: Names(&["matrix.column.major.store"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_NUMBERS))], checks: &[IntrinsicCheck::Matrix] },
    IntrinsicRule { names: Names(&["vp.trunc"]), since: Era::new(15, 0), terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::Narrower(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.zext", "vp.sext"]), since: Era::new(15, 0), terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::Wider(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.fptrunc", "experimental.constrained.fptrunc"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::Narrower(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.fpext", "experimental.constrained.fpext"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::Wider(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.fptoui", "vp.fptosi", "experimental.constrained.fpto*"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.uitofp", "vp.sitofp", "experimental.constrained.uitofp", "experimental.constrained.sitofp"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Is(&SET_FLOATS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.ptrtoint"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTERS)), Term(Subject::Result, Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.inttoptr"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)), Term(Subject::Result, Test::Is(&SET_POINTERS)), Term(Subject::Result, Test::Shaped(Subject::Operand(0)))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.fcmp", "experimental.constrained.fcmp*"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(2), Test::Text(WORDS_FLOAT_PREDICATE))], checks: &[] },
    IntrinsicRule { names: Names(&["vp.icmp"]), since: Era::new(15, 0), terms: &[Term(Subject::Operand(2), Test::Text(WORDS_INTEGER_PREDICATE))], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.constrained.*"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(-1), Test::Text(WORDS_EXCEPTION))], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.constrained.lr*", "experimental.constrained.llr*"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Is(&SET_SCALAR)), Term(Subject::Result, Test::Is(&SET_SCALAR))], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.constrained.fadd", "experimental.constrained.fsub", "experimental.constrained.fmul", "experimental.constrained.fdiv", "experimental.constrained.frem", "experimental.constrained.sitofp", "experimental.constrained.uitofp", "experimental.constrained.fptrunc", "experimental.constrained.acos", "experimental.constrained.asin", "experimental.constrained.atan", "experimental.constrained.atan2", "experimental.constrained.cos", "experimental.constrained.cosh", "experimental.constrained.exp", "experimental.constrained.exp2"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(-2), Test::Text(WORDS_ROUNDING))], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.constrained.fma", "experimental.constrained.log", "experimental.constrained.log10", "experimental.constrained.log2", "experimental.constrained.lrint", "experimental.constrained.llrint", "experimental.constrained.nearbyint", "experimental.constrained.pow", "experimental.constrained.powi", "experimental.constrained.ldexp", "experimental.constrained.rint", "experimental.constrained.sin", "experimental.constrained.sinh", "experimental.constrained.sqrt", "experimental.constrained.tan", "experimental.constrained.tanh", "experimental.constrained.fmuladd"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(-2), Test::Text(WORDS_ROUNDING))], checks: &[] },
    IntrinsicRule { names: Names(&["aarch64.prefetch"]), since: Era::new(16, 0), terms: &[Term(Subject::Operand(1), Test::Within(0, 1)), Term(Subject::Operand(2), Test::Within(0, 3)), Term(Subject::Operand(3), Test::Within(0, 1)), Term(Subject::Operand(4), Test::Within(0, 1))], checks: &[] },
    IntrinsicRule { names: Names(&["aarch64.range.prefetch"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(1), Test::Within(0, 1)), Term(Subject::Operand(2), Test::Within(0, 1))], checks: &[] },
    IntrinsicRule { names: Names(&["nvvm.setmaxnreg.*"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Multiple(8))], checks: &[] },
    IntrinsicRule { names: Names(&["amdgcn.mfma.scale.f32.*"]), since: Era::new(22, 0), terms: &[Term(Subject::Operand(0), Test::Is(&SET_FIXED_VECTOR)), Term(Subject::Operand(1), Test::Is(&SET_FIXED_VECTOR)), Term(Subject::Operand(3), Test::Within(0, 4)), Term(Subject::Operand(4), Test::Within(0, 4))], checks: &[IntrinsicCheck::MatrixFormat] },
    IntrinsicRule { names: Names(&["amdgcn.wmma.f32.16x16x128.f8f6f4", "amdgcn.wmma.scale.f32.16x16x128.f8f6f4", "amdgcn.wmma.scale16.f32.16x16x128.f8f6f4"]), since: Era::OLDEST, terms: &[Term(Subject::Operand(0), Test::Within(0, 4)), Term(Subject::Operand(2), Test::Within(0, 4))], checks: &[IntrinsicCheck::MatrixFormat] },
    IntrinsicRule { names: Names(&["amdgcn.cs.chain"]), since: Era::new(17, 0), terms: &[], checks: &[IntrinsicCheck::Chain] },
    IntrinsicRule { names: Names(&["amdgcn.set.inactive.chain.arg"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::InactiveLanes] },
    IntrinsicRule { names: Names(&["amdgcn.init.exec.from.input"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::RegisterInput] },
    IntrinsicRule { names: Names(&["amdgcn.call.whole.wave"]), since: Era::new(22, 0), terms: &[Term(Subject::Operand(0), Test::Function)], checks: &[IntrinsicCheck::WholeWave] },
    IntrinsicRule { names: Names(&["amdgcn.s.prefetch.data", "amdgcn.cooperative.atomic.*"]), since: Era::new(20, 0), terms: &[], checks: &[IntrinsicCheck::GlobalMemory] },
];
pub const INVOCABLE_INTRINSICS: Names = Names(&["donothing", "seh.try.*", "seh.scope.*", "coro.resume", "coro.destroy", "coro.await.suspend.*", "experimental.patchpoint*", "fake.use", "experimental.gc.statepoint", "wasm.throw", "wasm.rethrow"]);
pub const RUNTIME_INTRINSICS: Names = Names(&["objc.autorelease*", "objc.copyWeak", "objc.destroyWeak", "objc.initWeak", "objc.loadWeak*", "objc.moveWeak", "objc.release", "objc.retain*", "objc.store*", "objc.unsafeClaimAutoreleasedReturnValue", "objc.unretained*", "objc.sync.*"]);
pub const CHANGED_INTRINSICS: Names = Names(&["ctlz", "cttz", "coro.*", "dbg.*", "lifetime.*", "memcpy*", "memmove*", "memset*", "masked.*", "objectsize", "ptr.annotation", "var.annotation", "experimental.*", "vp.*", "vector.*", "matrix.*", "invariant.*", "instrprof.*", "eh.*", "init.trampoline", "prefetch", "preserve.*", "xray.*", "hwasan.*", "pseudoprobe", "convert.*", "aarch64.*", "amdgcn.*", "arm.*", "bpf.*", "dx.*", "hexagon.*", "loongarch.*", "mips.*", "nvvm.*", "ppc.*", "r600.*", "riscv.*", "s390.*", "spv.*", "ve.*", "wasm.*", "x86.*", "xcore.*"]);
pub static FORMER_INTRINSICS: &[(Names, usize)] = &[
    (Names(&["ctlz", "cttz"]), 1),
    (Names(&["lifetime.start", "lifetime.end", "coro.end", "objectsize"]), 2),
    (Names(&["objectsize"]), 3),
    (Names(&["masked.load", "masked.store", "masked.gather", "masked.scatter", "ptr.annotation", "var.annotation", "dbg.value"]), 4),
    (Names(&["memcpy", "memmove", "memset"]), 5),
];
pub static EXCLUSIVE: &[AttributeSet] = &[
    AttributeSet::of(&[AttributeKind::BYVAL, AttributeKind::INALLOCA, AttributeKind::PREALLOCATED, AttributeKind::NEST, AttributeKind::BYREF, AttributeKind::SRET]),
    AttributeSet::of(&[AttributeKind::BYVAL, AttributeKind::INALLOCA, AttributeKind::PREALLOCATED, AttributeKind::NEST, AttributeKind::BYREF, AttributeKind::INREG]),
    AttributeSet::of(&[AttributeKind::INALLOCA, AttributeKind::READONLY]),
    AttributeSet::of(&[AttributeKind::SRET, AttributeKind::RETURNED]),
    AttributeSet::of(&[AttributeKind::ZEROEXT, AttributeKind::SIGNEXT]),
    AttributeSet::of(&[AttributeKind::READNONE, AttributeKind::READONLY, AttributeKind::WRITEONLY]),
    AttributeSet::of(&[AttributeKind::WRITABLE, AttributeKind::READNONE, AttributeKind::READONLY]),
    AttributeSet::of(&[AttributeKind::NOINLINE, AttributeKind::ALWAYSINLINE]),
    AttributeSet::of(&[AttributeKind::OPTNONE, AttributeKind::OPTDEBUG, AttributeKind::OPTSIZE]),
    AttributeSet::of(&[AttributeKind::OPTNONE, AttributeKind::OPTDEBUG, AttributeKind::MINSIZE]),
    AttributeSet::of(&[AttributeKind::SANITIZE_REALTIME, AttributeKind::SANITIZE_REALTIME_BLOCKING]),
];
pub const UNIQUE_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::NEST, AttributeKind::RETURNED, AttributeKind::SRET, AttributeKind::SWIFTSELF, AttributeKind::SWIFTASYNC, AttributeKind::SWIFTERROR]);
pub const POINTEE_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::BYVAL, AttributeKind::BYREF, AttributeKind::INALLOCA, AttributeKind::PREALLOCATED]);
pub const PASSING_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::SRET, AttributeKind::BYVAL, AttributeKind::INALLOCA, AttributeKind::INREG, AttributeKind::ALIGNSTACK, AttributeKind::SWIFTSELF, AttributeKind::SWIFTASYNC, AttributeKind::SWIFTERROR, AttributeKind::PREALLOCATED, AttributeKind::BYREF]);
pub const NOT_IN_TAILCC_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::INALLOCA, AttributeKind::INREG, AttributeKind::SWIFTERROR, AttributeKind::PREALLOCATED, AttributeKind::BYREF]);
pub const ONCE_ON_RESULT_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::NOUNWIND, AttributeKind::NORETURN, AttributeKind::READNONE, AttributeKind::READONLY]);
pub const OLD_MEMORY_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::READNONE, AttributeKind::READONLY, AttributeKind::WRITEONLY, AttributeKind::ARGMEMONLY, AttributeKind::INACCESSIBLEMEMONLY, AttributeKind::INACCESSIBLEMEM_OR_ARGMEMONLY]);
pub static STRING_ATTRIBUTES: &[(&[&str], Era, StringForm)] = &[
    (&["frame-pointer"], Era::OLDEST, StringForm::OneOf(&["all", "non-leaf", "none", "reserved", "non-leaf-no-reserve"])),
    (&["patchable-function-prefix", "patchable-function-entry", "warn-stack-size"], Era::OLDEST, StringForm::Decimal),
    (&["patchable-function-entry-section", "alloc-variant-zeroed"], Era::new(21, 0), StringForm::Filled),
    (&["sign-return-address"], Era::new(19, 0), StringForm::OneOf(&["none", "all", "non-leaf"])),
    (&["sign-return-address-key"], Era::new(19, 0), StringForm::OneOf(&["a_key", "b_key"])),
    (&["branch-target-enforcement", "branch-protection-pauth-lr", "guarded-control-stack"], Era::new(19, 0), StringForm::OneOf(&["", "true", "false"])),
    (&["denormal-fp-math", "denormal-fp-math-f32"], Era::new(20, 0), StringForm::Denormal),
    (&["target-features"], Era::new(22, 0), StringForm::Features),
];
pub static EXCLUSIVE_STRINGS: &[&[&str]] = &[
    &["aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"],
    &["aarch64_new_za", "aarch64_in_za", "aarch64_inout_za", "aarch64_out_za", "aarch64_preserves_za", "aarch64_za_state_agnostic"],
    &["aarch64_new_zt0", "aarch64_in_zt0", "aarch64_inout_zt0", "aarch64_out_zt0", "aarch64_preserves_zt0", "aarch64_za_state_agnostic"],
];
pub const SHAPE_EMPTY: Shape = Shape { text: "empty", items: &[], required: 0, rest: None };
pub const SHAPE_ONE_I64: Shape = Shape { text: "one i64", items: &[Item::Bits(64)], required: 1, rest: None };
pub const SHAPE_ONE_I32: Shape = Shape { text: "one i32", items: &[Item::Bits(32)], required: 1, rest: None };
pub const SHAPE_ONE_STRING: Shape = Shape { text: "one string", items: &[Item::String], required: 1, rest: None };
pub const SHAPE_ONE_POINTER: Shape = Shape { text: "one pointer", items: &[Item::Pointer], required: 1, rest: None };
pub const SHAPE_DOMAIN: Shape = Shape { text: "itself or a string, then perhaps a string", items: &[Item::Either(&Item::Itself, &Item::String), Item::String], required: 1, rest: None };
pub const SHAPE_SCOPE: Shape = Shape { text: "itself or a string, a domain, then perhaps a string", items: &[Item::Either(&Item::Itself, &Item::String), Item::Tuple(&SHAPE_DOMAIN), Item::String], required: 2, rest: None };
pub const SHAPE_SCOPES: Shape = Shape { text: "a list of alias scopes, each with an identity, a domain and perhaps a name", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_SCOPE)) };
pub const SHAPE_ONE_SCOPE: Shape = Shape { text: "a list of one alias scope", items: &[Item::Tuple(&SHAPE_SCOPE)], required: 1, rest: None };
pub const SHAPE_GROUPS: Shape = Shape { text: "a list of distinct empty nodes", items: &[], required: 0, rest: Some(Item::Group) };
pub const SHAPE_STRINGS: Shape = Shape { text: "strings", items: &[], required: 0, rest: Some(Item::String) };
pub const SHAPE_ANNOTATIONS: Shape = Shape { text: "one or more strings or lists of strings", items: &[Item::Either(&Item::String, &Item::Tuple(&SHAPE_STRINGS))], required: 1, rest: Some(Item::Either(&Item::String, &Item::Tuple(&SHAPE_STRINGS))) };
pub const SHAPE_TAG: Shape = Shape { text: "two strings", items: &[Item::String, Item::String], required: 2, rest: None };
pub const SHAPE_TAGS: Shape = Shape { text: "a list of pairs of strings", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_TAG)) };
pub const SHAPE_STACK: Shape = Shape { text: "one or more integers", items: &[Item::Int], required: 1, rest: Some(Item::Int) };
pub const SHAPE_TWO_INTS: Shape = Shape { text: "two integers", items: &[Item::Int, Item::Int], required: 2, rest: None };
pub const SHAPE_ALLOCATION: Shape = Shape { text: "a call stack, a string, then pairs of integers", items: &[Item::Tuple(&SHAPE_STACK), Item::String], required: 2, rest: Some(Item::Tuple(&SHAPE_TWO_INTS)) };
pub const SHAPE_ALLOCATIONS: Shape = Shape { text: "one or more nodes with a call stack, a string, then pairs of integers", items: &[Item::Tuple(&SHAPE_ALLOCATION)], required: 1, rest: Some(Item::Tuple(&SHAPE_ALLOCATION)) };
pub const SHAPE_GENERALIZED: Shape = Shape { text: "0 and a generalized type", items: &[Item::Zero, Item::Suffix(".generalized")], required: 2, rest: None };
pub const SHAPE_CALLEE_TYPES: Shape = Shape { text: "a list of nodes with 0 and a name that ends in .generalized", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_GENERALIZED)) };
pub const SHAPE_CAPTURES: Shape = Shape { text: "one or more of address, address_is_null, provenance and read_provenance", items: &[Item::Words(WORDS_CAPTURE)], required: 1, rest: Some(Item::Words(WORDS_CAPTURE)) };
pub const SHAPE_TOKEN: Shape = Shape { text: "a string and an integer", items: &[Item::String, Item::Int], required: 2, rest: None };
pub const SHAPE_UNKNOWN_PROFILE: Shape = Shape { text: "\"unknown\" and the name of a pass", items: &[Item::Words(WORDS_UNKNOWN), Item::Name], required: 2, rest: None };
pub const SHAPE_ENTRY_COUNT: Shape = Shape { text: "\"function_entry_count\" or \"synthetic_function_entry_count\", and a constant", items: &[Item::Words(WORDS_ENTRY_COUNT), Item::Constant], required: 2, rest: Some(Item::Any) };
pub const SHAPE_EDGE: Shape = Shape { text: "two functions and a count", items: &[Item::Either(&Item::Function, &Item::Null), Item::Either(&Item::Function, &Item::Null), Item::Int], required: 3, rest: None };
pub const SHAPE_CALL_GRAPH: Shape = Shape { text: "a list of nodes with two functions and a count", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_EDGE)) };
pub const SHAPE_REQUIREMENT: Shape = Shape { text: "a name and a value", items: &[Item::String, Item::Any], required: 2, rest: None };
pub fn attachment_rules(kind: FixedKind) -> &'static [AttachmentRule] {
    match kind {
        FixedKind::ALIAS_SCOPE => const { &[AttachmentRule { since: Era::new(14, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_SCOPES) }] },
        FixedKind::ALIGN => const { &[AttachmentRule { since: Era::OLDEST, on: &[Opcode::Load], result: Some(&SET_POINTER), shape: Item::Tuple(&SHAPE_ONE_I64) }] },
        FixedKind::ALLOC_TOKEN => const { &[AttachmentRule { since: Era::new(22, 0), on: &[Opcode::Call, Opcode::Invoke, Opcode::CallBr], result: None, shape: Item::Tuple(&SHAPE_TOKEN) }] },
        FixedKind::ANNOTATION => const { &[AttachmentRule { since: Era::new(12, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_ANNOTATIONS) }] },
        FixedKind::CALLEE_TYPE => const { &[AttachmentRule { since: Era::new(22, 0), on: &[Opcode::Call, Opcode::Invoke, Opcode::CallBr], result: None, shape: Item::Tuple(&SHAPE_CALLEE_TYPES) }] },
        FixedKind::CALLSITE => const { &[AttachmentRule { since: Era::new(15, 0), on: &[Opcode::Call, Opcode::Invoke, Opcode::CallBr], result: None, shape: Item::Tuple(&SHAPE_STACK) }] },
        FixedKind::CAPTURES => const { &[AttachmentRule { since: Era::new(22, 0), on: &[Opcode::Store], result: None, shape: Item::Tuple(&SHAPE_CAPTURES) }] },
        FixedKind::DEREFERENCEABLE => const { &[AttachmentRule { since: Era::OLDEST, on: &[Opcode::Load, Opcode::IntToPtr], result: Some(&SET_POINTER), shape: Item::Tuple(&SHAPE_ONE_I64) }] },
        FixedKind::DEREFERENCEABLE_OR_NULL => const { &[AttachmentRule { since: Era::OLDEST, on: &[Opcode::Load, Opcode::IntToPtr], result: Some(&SET_POINTER), shape: Item::Tuple(&SHAPE_ONE_I64) }] },
        FixedKind::FPMATH => const { &[AttachmentRule { since: Era::OLDEST, on: &[], result: Some(&SET_FLOATS), shape: Item::Any }] },
        FixedKind::INVARIANT_GROUP => const { &[AttachmentRule { since: Era::new(14, 0), on: &[Opcode::Load, Opcode::Store], result: None, shape: Item::Any }] },
        FixedKind::LLVM_ACCESS_GROUP => const { &[AttachmentRule { since: Era::new(15, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_GROUPS) }] },
        FixedKind::MEMPROF => const { &[AttachmentRule { since: Era::new(20, 0), on: &[Opcode::Call, Opcode::Invoke, Opcode::CallBr], result: None, shape: Item::Tuple(&SHAPE_ALLOCATIONS) }] },
        FixedKind::MMRA => const { &[AttachmentRule { since: Era::new(19, 0), on: &[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::CmpXchg, Opcode::Fence, Opcode::Call, Opcode::Invoke, Opcode::CallBr], result: None, shape: Item::Either(&Item::Tuple(&SHAPE_TAG), &Item::Tuple(&SHAPE_TAGS)) }] },
        FixedKind::NOALIAS => const { &[AttachmentRule { since: Era::new(14, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_SCOPES) }] },
        FixedKind::NOALIAS_ADDRSPACE => const { &[AttachmentRule { since: Era::new(20, 0), on: &[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::CmpXchg, Opcode::Call], result: None, shape: Item::Any }] },
        FixedKind::NOFREE => const { &[AttachmentRule { since: Era::new(22, 0), on: &[Opcode::IntToPtr], result: Some(&SET_POINTER), shape: Item::Tuple(&SHAPE_EMPTY) }] },
        FixedKind::NONNULL => const { &[AttachmentRule { since: Era::OLDEST, on: &[Opcode::Load], result: Some(&SET_POINTER), shape: Item::Any }, AttachmentRule { since: Era::new(16, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_EMPTY) }] },
        FixedKind::RANGE => const { &[AttachmentRule { since: Era::OLDEST, on: &[Opcode::Load, Opcode::Call, Opcode::Invoke], result: None, shape: Item::Any }] },
        _ => &[],
    }
}
pub static GLOBAL_ATTACHMENTS: &[(FixedKind, AttachmentRule)] = &[
    (FixedKind::ASSOCIATED, AttachmentRule { since: Era::new(17, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_ONE_POINTER) }),
    (FixedKind::IMPLICIT_REF, AttachmentRule { since: Era::new(22, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_ONE_POINTER) }),
    (FixedKind::KCFI_TYPE, AttachmentRule { since: Era::new(16, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_ONE_I32) }),
    (FixedKind::PROF, AttachmentRule { since: Era::OLDEST, on: &[], result: None, shape: Item::Either(&Item::Tuple(&SHAPE_ENTRY_COUNT), &Item::Tuple(&SHAPE_UNKNOWN_PROFILE)) }),
];
pub static NAMED_METADATA: &[(&str, Item)] = &[
    ("llvm.ident", Item::Tuple(&SHAPE_ONE_STRING)),
    ("llvm.commandline", Item::Tuple(&SHAPE_ONE_STRING)),
];
pub const KINDS_BASIC: u64 = Kinds::bit(NodeKind::BasicType) | Kinds::bit(NodeKind::FixedPointType);
pub const KINDS_DATA: u64 = KINDS_BASIC | Kinds::bit(NodeKind::StringType) | Kinds::bit(NodeKind::DerivedType) | Kinds::bit(NodeKind::SubrangeType) | Kinds::bit(NodeKind::CompositeType);
pub const KINDS_TYPE: u64 = KINDS_DATA | Kinds::bit(NodeKind::SubroutineType);
pub const KINDS_LOCAL: u64 = Kinds::bit(NodeKind::Subprogram) | Kinds::bit(NodeKind::LexicalBlock) | Kinds::bit(NodeKind::LexicalBlockFile);
pub const KINDS_SCOPE: u64 = KINDS_TYPE | KINDS_LOCAL | Kinds::bit(NodeKind::File) | Kinds::bit(NodeKind::CompileUnit) | Kinds::bit(NodeKind::Namespace) | Kinds::bit(NodeKind::Module) | Kinds::bit(NodeKind::CommonBlock);
pub const KINDS_PARAMETER: u64 = Kinds::bit(NodeKind::TemplateTypeParameter) | Kinds::bit(NodeKind::TemplateValueParameter);
pub const KINDS_COMPUTED: u64 = Kinds::bit(NodeKind::GlobalVariable) | Kinds::bit(NodeKind::LocalVariable) | Kinds::bit(NodeKind::Expression);
pub const KINDS_BOUND: u64 = Kinds::CONSTANT | KINDS_COMPUTED;
pub const KINDS_TYPE_BOUND: u64 = KINDS_BOUND | Kinds::bit(NodeKind::DerivedType);
pub const KINDS_MACRO: u64 = Kinds::bit(NodeKind::Macro) | Kinds::bit(NodeKind::MacroFile);
pub const KINDS_RETAINED_TYPE: u64 = KINDS_TYPE | Kinds::bit(NodeKind::Subprogram);
pub const KINDS_RETAINED_NODE: u64 = Kinds::bit(NodeKind::LocalVariable) | Kinds::bit(NodeKind::Label) | Kinds::bit(NodeKind::ImportedEntity);
pub const KINDS_ENTITY: u64 = KINDS_SCOPE | KINDS_PARAMETER | KINDS_RETAINED_NODE | Kinds::bit(NodeKind::GlobalVariable) | Kinds::bit(NodeKind::Generic) | Kinds::bit(NodeKind::Subrange) | Kinds::bit(NodeKind::GenericSubrange) | Kinds::bit(NodeKind::Enumerator) | Kinds::bit(NodeKind::ObjCProperty);
pub const KINDS_ANYTHING: u64 = KINDS_ENTITY | KINDS_MACRO | KINDS_BOUND | Kinds::STRING | Kinds::VALUE | Kinds::bit(NodeKind::Tuple) | Kinds::bit(NodeKind::Location) | Kinds::bit(NodeKind::GlobalVariableExpression) | Kinds::bit(NodeKind::AssignID) | Kinds::bit(NodeKind::ArgList);
#[inline]
pub fn node_rule(kind: NodeKind) -> &'static NodeRule {
    match kind {
        NodeKind::Location => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_LOCAL, text: "a subprogram or a lexical block" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::InlinedAt, name: "inlinedAt", kinds: Kinds { bits: Kinds::bit(NodeKind::Location) | Kinds::NULL, text: "a DILocation" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::Subrange => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Count, name: "count", kinds: Kinds { bits: KINDS_BOUND | Kinds::NULL, text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::LowerBound, name: "lowerBound", kinds: Kinds { bits: KINDS_BOUND | Kinds::NULL, text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::UpperBound, name: "upperBound", kinds: Kinds { bits: KINDS_BOUND | Kinds::NULL, text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Stride, name: "stride", kinds: Kinds { bits: KINDS_BOUND | Kinds::NULL, text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::GenericSubrange => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Count, name: "count", kinds: Kinds { bits: KINDS_COMPUTED | Kinds::NULL, text: "a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::LowerBound, name: "lowerBound", kinds: Kinds { bits: KINDS_COMPUTED, text: "a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::UpperBound, name: "upperBound", kinds: Kinds { bits: KINDS_COMPUTED | Kinds::NULL, text: "a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Stride, name: "stride", kinds: Kinds { bits: KINDS_COMPUTED, text: "a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::BasicType => const { &NodeRule { tags: &[DwarfTag::BASE_TYPE, DwarfTag::UNSPECIFIED_TYPE, DwarfTag::STRING_TYPE], fields: &[
            FieldRule { field: Reference::Size, name: "size", kinds: Kinds { bits: Kinds::CONSTANT | Kinds::NULL, text: "a constant" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::FixedPointType => const { &NodeRule { tags: &[DwarfTag::BASE_TYPE], fields: &[
            FieldRule { field: Reference::Size, name: "size", kinds: Kinds { bits: Kinds::CONSTANT | Kinds::NULL, text: "a constant" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::StringType => const { &NodeRule { tags: &[DwarfTag::STRING_TYPE], fields: &[
        ] } },
        NodeKind::SubrangeType => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::BaseType, name: "baseType", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::LowerBound, name: "lowerBound", kinds: Kinds { bits: KINDS_TYPE_BOUND | Kinds::NULL, text: "a constant, a variable, an expression or a member" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::UpperBound, name: "upperBound", kinds: Kinds { bits: KINDS_TYPE_BOUND | Kinds::NULL, text: "a constant, a variable, an expression or a member" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Stride, name: "stride", kinds: Kinds { bits: KINDS_BOUND | Kinds::NULL, text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Bias, name: "bias", kinds: Kinds { bits: KINDS_BOUND | Kinds::NULL, text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Size, name: "size", kinds: Kinds { bits: Kinds::CONSTANT | Kinds::NULL, text: "a constant" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::DerivedType => const { &NodeRule { tags: &[DwarfTag::TYPEDEF, DwarfTag::POINTER_TYPE, DwarfTag::PTR_TO_MEMBER_TYPE, DwarfTag::REFERENCE_TYPE, DwarfTag::RVALUE_REFERENCE_TYPE, DwarfTag::CONST_TYPE, DwarfTag::IMMUTABLE_TYPE, DwarfTag::VOLATILE_TYPE, DwarfTag::RESTRICT_TYPE, DwarfTag::ATOMIC_TYPE, DwarfTag::LLVM_PTRAUTH_TYPE, DwarfTag::MEMBER, DwarfTag::VARIABLE, DwarfTag::INHERITANCE, DwarfTag::FRIEND, DwarfTag::SET_TYPE, DwarfTag::TEMPLATE_ALIAS], fields: &[
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File) | Kinds::NULL, text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_SCOPE | Kinds::NULL, text: "a scope" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::BaseType, name: "baseType", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Size, name: "size", kinds: Kinds { bits: KINDS_BOUND | Kinds::NULL, text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::CompositeType => const { &NodeRule { tags: &[DwarfTag::ARRAY_TYPE, DwarfTag::STRUCTURE_TYPE, DwarfTag::UNION_TYPE, DwarfTag::ENUMERATION_TYPE, DwarfTag::CLASS_TYPE, DwarfTag::VARIANT_PART, DwarfTag::VARIANT, DwarfTag::NAMELIST], fields: &[
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File) | Kinds::NULL, text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_SCOPE | Kinds::NULL, text: "a scope" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::BaseType, name: "baseType", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::VtableHolder, name: "vtableHolder", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Elements, name: "elements", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Elements, name: "elements", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_ANYTHING, text: "any metadata" }), only: None, from: Era::OLDEST, since: Era::new(21, 0) },
            FieldRule { field: Reference::TemplateParams, name: "templateParams", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_PARAMETER, text: "a template parameter" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Discriminator, name: "discriminator", kinds: Kinds { bits: Kinds::bit(NodeKind::DerivedType) | Kinds::NULL, text: "a DIDerivedType" }, items: None, only: Some(DwarfTag::VARIANT_PART), from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::DataLocation, name: "dataLocation", kinds: Kinds { bits: KINDS_ANYTHING | Kinds::NULL, text: "any metadata" }, items: None, only: Some(DwarfTag::ARRAY_TYPE), from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Associated, name: "associated", kinds: Kinds { bits: KINDS_ANYTHING | Kinds::NULL, text: "any metadata" }, items: None, only: Some(DwarfTag::ARRAY_TYPE), from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Allocated, name: "allocated", kinds: Kinds { bits: KINDS_ANYTHING | Kinds::NULL, text: "any metadata" }, items: None, only: Some(DwarfTag::ARRAY_TYPE), from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Rank, name: "rank", kinds: Kinds { bits: KINDS_ANYTHING | Kinds::NULL, text: "any metadata" }, items: None, only: Some(DwarfTag::ARRAY_TYPE), from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Size, name: "size", kinds: Kinds { bits: KINDS_BOUND | Kinds::NULL, text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::SubroutineType => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Types, name: "types", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::CompileUnit => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Enums, name: "enums", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: Kinds::bit(NodeKind::CompositeType), text: "a DICompositeType" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::RetainedTypes, name: "retainedTypes", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_RETAINED_TYPE, text: "a type or a subprogram" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Globals, name: "globals", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: Kinds::bit(NodeKind::GlobalVariableExpression), text: "a DIGlobalVariableExpression" }), only: None, from: Era::new(4, 0), since: Era::OLDEST },
            FieldRule { field: Reference::Imports, name: "imports", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: Kinds::bit(NodeKind::ImportedEntity), text: "a DIImportedEntity" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Macros, name: "macros", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_MACRO, text: "a macro or a macro file" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::Subprogram => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_SCOPE | Kinds::NULL, text: "a scope" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File) | Kinds::NULL, text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Type, name: "type", kinds: Kinds { bits: Kinds::bit(NodeKind::SubroutineType) | Kinds::NULL, text: "a DISubroutineType" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::ContainingType, name: "containingType", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::TemplateParams, name: "templateParams", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_PARAMETER, text: "a template parameter" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Declaration, name: "declaration", kinds: Kinds { bits: Kinds::bit(NodeKind::Subprogram) | Kinds::NULL, text: "a DISubprogram" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::RetainedNodes, name: "retainedNodes", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_RETAINED_NODE, text: "a local variable, a label or an import" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::ThrownTypes, name: "thrownTypes", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_TYPE, text: "a type" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Unit, name: "unit", kinds: Kinds { bits: Kinds::bit(NodeKind::CompileUnit) | Kinds::NULL, text: "a DICompileUnit" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::LexicalBlock | NodeKind::LexicalBlockFile => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_LOCAL, text: "a subprogram or a lexical block" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::Namespace => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_SCOPE | Kinds::NULL, text: "a scope" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::CommonBlock => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_SCOPE | Kinds::NULL, text: "a scope" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Declaration, name: "declaration", kinds: Kinds { bits: Kinds::bit(NodeKind::GlobalVariable) | Kinds::NULL, text: "a DIGlobalVariable" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::MacroFile => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File) | Kinds::NULL, text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Nodes, name: "nodes", kinds: Kinds { bits: Kinds::bit(NodeKind::Tuple) | Kinds::NULL, text: "a tuple" }, items: Some(Kinds { bits: KINDS_MACRO, text: "a macro or a macro file" }), only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::TemplateTypeParameter => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Type, name: "type", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::TemplateValueParameter => const { &NodeRule { tags: &[DwarfTag::TEMPLATE_VALUE_PARAMETER, DwarfTag::GNU_TEMPLATE_TEMPLATE_PARAM, DwarfTag::GNU_TEMPLATE_PARAMETER_PACK], fields: &[
            FieldRule { field: Reference::Type, name: "type", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::GlobalVariable => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_SCOPE | Kinds::NULL, text: "a scope" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File) | Kinds::NULL, text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Type, name: "type", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Declaration, name: "declaration", kinds: Kinds { bits: Kinds::bit(NodeKind::DerivedType) | Kinds::NULL, text: "a DIDerivedType" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::LocalVariable => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_LOCAL, text: "a subprogram or a lexical block" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File) | Kinds::NULL, text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Type, name: "type", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Type, name: "type", kinds: Kinds { bits: KINDS_DATA | Kinds::NULL, text: "a type other than a subroutine type" }, items: None, only: None, from: Era::OLDEST, since: Era::new(7, 0) },
        ] } },
        NodeKind::Label => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_LOCAL, text: "a subprogram or a lexical block" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File) | Kinds::NULL, text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::GlobalVariableExpression => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Var, name: "var", kinds: Kinds { bits: Kinds::bit(NodeKind::GlobalVariable), text: "a DIGlobalVariable" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Expr, name: "expr", kinds: Kinds { bits: Kinds::bit(NodeKind::Expression) | Kinds::NULL, text: "a DIExpression" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::ObjCProperty => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Type, name: "type", kinds: Kinds { bits: KINDS_TYPE | Kinds::NULL, text: "a type" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: Kinds { bits: Kinds::bit(NodeKind::File) | Kinds::NULL, text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        NodeKind::ImportedEntity => const { &NodeRule { tags: &[DwarfTag::IMPORTED_MODULE, DwarfTag::IMPORTED_DECLARATION], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: Kinds { bits: KINDS_SCOPE | Kinds::NULL, text: "a scope" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
            FieldRule { field: Reference::Entity, name: "entity", kinds: Kinds { bits: KINDS_ENTITY | Kinds::NULL, text: "a debug-info node with a tag" }, items: None, only: None, from: Era::OLDEST, since: Era::OLDEST },
        ] } },
        _ => &NodeRule { tags: &[], fields: &[] },
    }
}
