// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
//! The verifier's regular rules.

use super::*;
use crate::llvm::{Choice, Convention, rules};

const SET_INTEGER: AnyOf<Traits> = AnyOf { set: traits::INTEGER, text: "an integer" };
const SET_INTEGERS: AnyOf<Traits> = AnyOf { set: traits::INTEGER.or(traits::INTEGER_VECTOR), text: "an integer or a vector of them" };
const SET_FLOATS: AnyOf<Traits> = AnyOf { set: traits::FLOAT.or(traits::FLOAT_VECTOR), text: "a float or a vector of them" };
const SET_NUMBERS: AnyOf<Traits> = AnyOf { set: traits::INTEGER.or(traits::INTEGER_VECTOR).or(traits::FLOAT).or(traits::FLOAT_VECTOR), text: "an integer, a float or a vector of them" };
const SET_POINTER: AnyOf<Traits> = AnyOf { set: traits::POINTER, text: "a pointer" };
const SET_POINTERS: AnyOf<Traits> = AnyOf { set: traits::POINTER.or(traits::POINTER_VECTOR), text: "a pointer or a vector of them" };
const SET_COMPARABLE: AnyOf<Traits> = AnyOf { set: traits::INTEGER.or(traits::INTEGER_VECTOR).or(traits::POINTER).or(traits::POINTER_VECTOR), text: "an integer, a pointer or a vector of them" };
const SET_BOOL: AnyOf<Traits> = AnyOf { set: traits::BOOL, text: "i1" };
const SET_BOOLS: AnyOf<Traits> = AnyOf { set: traits::BOOL.or(traits::BOOL_VECTOR), text: "i1 or a vector of them" };
const SET_MASK: AnyOf<Traits> = AnyOf { set: traits::BOOL_VECTOR, text: "a vector of i1" };
const SET_SCALAR: AnyOf<Traits> = AnyOf { set: traits::INTEGER.or(traits::FLOAT).or(traits::POINTER), text: "a scalar" };
const SET_VECTOR: AnyOf<Traits> = AnyOf { set: traits::VECTOR, text: "a vector" };
const SET_FIXED_VECTOR: AnyOf<Traits> = AnyOf { set: traits::FIXED_VECTOR, text: "a vector of fixed length" };
const SET_INTEGER_VECTOR: AnyOf<Traits> = AnyOf { set: traits::INTEGER_VECTOR, text: "a vector of integers" };
const SET_FLOAT_VECTOR: AnyOf<Traits> = AnyOf { set: traits::FLOAT_VECTOR, text: "a vector of floats" };
const SET_SIZED: AnyOf<Traits> = AnyOf { set: traits::SIZED, text: "a type with a size" };
const SET_TOKEN: AnyOf<Traits> = AnyOf { set: traits::TOKEN, text: "a token" };
const SET_SELECTABLE: AnyOf<Traits> = AnyOf { set: traits::SELECTABLE, text: "a type other than token" };
/// See `target` in `spec/llvm/checks/`.
pub(super) static TARGET_TYPES: &[TargetType] = &[
    TargetType { names: Names(&["spirv.IntegralConstant", "spirv.Literal"]), traits: traits::NOT_LOCAL.or(traits::NOT_GLOBAL).or(traits::NO_ZERO), parameters: None },
    TargetType { names: Names(&["spirv.Image", "spirv.SignedImage"]), traits: traits::SIZED.or(traits::NO_ZERO), parameters: None },
    TargetType { names: Names(&["spirv.Padding", "dx.Padding"]), traits: traits::SIZED.or(traits::NOT_LOCAL).or(traits::NO_ZERO), parameters: None },
    TargetType { names: Names(&["spirv.*"]), traits: traits::SIZED, parameters: None },
    TargetType { names: Names(&["dx.*"]), traits: traits::SIZED.or(traits::TOKEN_LIKE).or(traits::NO_ZERO), parameters: None },
    TargetType { names: Names(&["amdgcn.named.barrier"]), traits: traits::SIZED.or(traits::NOT_LOCAL).or(traits::NO_ZERO), parameters: Some((0,1)) },
    TargetType { names: Names(&["aarch64.svcount"]), traits: traits::SIZED.or(traits::SCALABLE).or(traits::NOT_GLOBAL), parameters: Some((0,0)) },
    TargetType { names: Names(&["riscv.vector.tuple"]), traits: traits::SIZED.or(traits::SCALABLE).or(traits::NOT_GLOBAL), parameters: Some((1,1)) },
    TargetType { names: Names(&["llvm.test.vectorelement"]), traits: traits::SIZED.or(traits::NOT_GLOBAL).or(traits::LANE).or(traits::NO_ZERO), parameters: None },
    TargetType { names: Names(&["*"]), traits: traits::NOT_LOCAL.or(traits::NOT_GLOBAL).or(traits::NO_ZERO), parameters: None },
];
/// See `words rounding` in `spec/llvm/checks/`.
pub const WORDS_ROUNDING: &[&str] = &["round.dynamic", "round.tonearest", "round.tonearestaway", "round.downward", "round.upward", "round.towardzero"];
/// See `words static-rounding` in `spec/llvm/checks/`.
pub const WORDS_STATIC_ROUNDING: &[&str] = &["round.tonearest", "round.tonearestaway", "round.downward", "round.upward", "round.towardzero"];
/// See `words exception` in `spec/llvm/checks/`.
pub const WORDS_EXCEPTION: &[&str] = &["fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"];
/// See `words float-predicate` in `spec/llvm/checks/`.
pub const WORDS_FLOAT_PREDICATE: &[&str] = &["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"];
/// See `words integer-predicate` in `spec/llvm/checks/`.
pub const WORDS_INTEGER_PREDICATE: &[&str] = &["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"];
/// See `words funclet-personalities` in `spec/llvm/checks/`.
pub const WORDS_FUNCLET_PERSONALITIES: &[&str] = &["__CxxFrameHandler3", "_except_handler3", "_except_handler4", "__C_specific_handler", "ProcessCLRException", "__gxx_wasm_personality_v0"];
/// See `words capture` in `spec/llvm/checks/`.
pub const WORDS_CAPTURE: &[&str] = &["address", "address_is_null", "provenance", "read_provenance"];
/// See `words entry-count` in `spec/llvm/checks/`.
pub const WORDS_ENTRY_COUNT: &[&str] = &["function_entry_count", "synthetic_function_entry_count"];
/// See `words unknown` in `spec/llvm/checks/`.
pub const WORDS_UNKNOWN: &[&str] = &["unknown"];
/// Shows `check` each condition on the operands of an opcode, with its rule. Each call has constant
/// arguments, so that an inlined `check` shrinks to the one test.
#[inline(always)]
pub fn for_each_operation_term<E>(opcode: Opcode, check: impl Fn(&'static Rule, &'static Term) -> Result<(), E>) -> Result<(), E> {
    match opcode {
        Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::UDiv | Opcode::SDiv | Opcode::URem | Opcode::SRem | Opcode::Shl | Opcode::LShr | Opcode::AShr | Opcode::And | Opcode::Or | Opcode::Xor => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(1), Test::Same(Subject::Operand(0))) })?; }
        Opcode::FAdd | Opcode::FSub | Opcode::FMul | Opcode::FDiv | Opcode::FRem | Opcode::FCmp => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_FLOATS)) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(1), Test::Same(Subject::Operand(0))) })?; }
        Opcode::FNeg => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_FLOATS)) })?; }
        Opcode::ICmp => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_COMPARABLE)) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(1), Test::Same(Subject::Operand(0))) })?; }
        Opcode::Br => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_BOOL)) })?; }
        Opcode::Switch => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_INTEGER)) })?; }
        Opcode::IndirectBr | Opcode::Free => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTER)) })?; }
        Opcode::Select => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_SELECTABLE)) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(1), Test::Same(Subject::Operand(0))) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(2), Test::Is(&SET_BOOLS)) })?; }
        Opcode::ExtractElement => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_VECTOR)) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(1), Test::Is(&SET_INTEGER)) })?; }
        Opcode::InsertElement => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_VECTOR)) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(1), Test::Member(Subject::Operand(0))) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(2), Test::Is(&SET_INTEGER)) })?; }
        Opcode::ShuffleVector => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_VECTOR)) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(1), Test::Same(Subject::Operand(0))) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(2), Test::Is(&SET_INTEGER_VECTOR)) })?; check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(2), Test::Constant) })?; }
        Opcode::Alloca | Opcode::Malloc => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_INTEGER)) })?; }
        Opcode::GetElementPtr => { check(&rules::INSTRUCTION_TYPE, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTERS)) })?; }
        Opcode::Call | Opcode::Invoke | Opcode::CallBr => { check(&rules::CALL_SIGNATURE, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTER)) })?; }
        Opcode::Load => { check(&rules::INSTRUCTION_MEMORY, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTER)) })?; check(&rules::INSTRUCTION_MEMORY, const { &Term(Subject::Result, Test::Is(&SET_SIZED)) })?; }
        Opcode::Store => { check(&rules::INSTRUCTION_MEMORY, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTER)) })?; check(&rules::INSTRUCTION_MEMORY, const { &Term(Subject::Operand(1), Test::Is(&SET_SIZED)) })?; }
        Opcode::CmpXchg => { check(&rules::INSTRUCTION_ATOMIC, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTER)) })?; check(&rules::INSTRUCTION_ATOMIC, const { &Term(Subject::Operand(2), Test::Same(Subject::Operand(1))) })?; }
        Opcode::AtomicRmw => { check(&rules::INSTRUCTION_ATOMIC, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTER)) })?; }
        Opcode::CatchRet => { check(&rules::CFG_PAD, const { &Term(Subject::Operand(0), Test::From(&[Opcode::CatchPad])) })?; }
        Opcode::CleanupRet => { check(&rules::CFG_PAD, const { &Term(Subject::Operand(0), Test::From(&[Opcode::CleanupPad])) })?; }
        Opcode::Trunc => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Narrower(Subject::Operand(0))) })?; }
        Opcode::ZExt | Opcode::SExt => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Wider(Subject::Operand(0))) })?; }
        Opcode::FpTrunc => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_FLOATS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_FLOATS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Narrower(Subject::Operand(0))) })?; }
        Opcode::FpExt => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_FLOATS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_FLOATS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Wider(Subject::Operand(0))) })?; }
        Opcode::FpToUi | Opcode::FpToSi => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_FLOATS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; }
        Opcode::UiToFp | Opcode::SiToFp => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_FLOATS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; }
        Opcode::PtrToInt | Opcode::PtrToAddr => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; }
        Opcode::IntToPtr => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_INTEGERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_POINTERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; }
        Opcode::AddrSpaceCast => { check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Operand(0), Test::Is(&SET_POINTERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Is(&SET_POINTERS)) })?; check(&rules::INSTRUCTION_CAST, const { &Term(Subject::Result, Test::Shaped(Subject::Operand(0))) })?; }
        _ => {}
    }
    Ok(())
}
/// See `bundle` in `spec/llvm/checks/`.
pub static BUNDLES: &[BundleRule] = &[
    BundleRule { tag: "deopt", since: Era::OLDEST, count: 0..=usize::MAX, terms: &[] },
    BundleRule { tag: "gc-transition", since: Era::OLDEST, count: 0..=usize::MAX, terms: &[] },
    BundleRule { tag: "gc-live", since: Era::OLDEST, count: 0..=usize::MAX, terms: &[] },
    BundleRule { tag: "funclet", since: Era::OLDEST, count: 1..=1, terms: &[Term(Subject::Operand(0), Test::From(&[Opcode::CatchPad, Opcode::CleanupPad]))] },
    BundleRule { tag: "cfguardtarget", since: Era::OLDEST, count: 1..=1, terms: &[] },
    BundleRule { tag: "ptrauth", since: Era::new(15, 0), count: 2..=2, terms: &[Term(Subject::Operand(0), Test::Bits(32)), Term(Subject::Operand(0), Test::Within(i64::MIN, i64::MAX)), Term(Subject::Operand(1), Test::Bits(64))] },
    BundleRule { tag: "kcfi", since: Era::new(16, 0), count: 1..=1, terms: &[Term(Subject::Operand(0), Test::Bits(32)), Term(Subject::Operand(0), Test::Within(i64::MIN, i64::MAX))] },
    BundleRule { tag: "preallocated", since: Era::OLDEST, count: 1..=1, terms: &[Term(Subject::Operand(0), Test::Call("call.preallocated.setup"))] },
    BundleRule { tag: "clang.arc.attachedcall", since: Era::new(14, 0), count: 1..=1, terms: &[Term(Subject::Operand(0), Test::Function)] },
    BundleRule { tag: "convergencectrl", since: Era::new(17, 0), count: 1..=1, terms: &[Term(Subject::Operand(0), Test::Is(&SET_TOKEN))] },
];
/// See `assumption` in `spec/llvm/checks/`.
pub static ASSUMPTIONS: &[BundleRule] = &[
    BundleRule { tag: "separate_storage", since: Era::OLDEST, count: 2..=2, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER)), Term(Subject::Operand(1), Test::Is(&SET_POINTER))] },
    BundleRule { tag: "align", since: Era::OLDEST, count: 2..=3, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER)), Term(Subject::Operand(1), Test::Is(&SET_INTEGER)), Term(Subject::Operand(2), Test::Is(&SET_INTEGER))] },
    BundleRule { tag: "dereferenceable", since: Era::OLDEST, count: 2..=2, terms: &[Term(Subject::Operand(0), Test::Is(&SET_POINTER)), Term(Subject::Operand(1), Test::Is(&SET_INTEGER))] },
    BundleRule { tag: "ignore", since: Era::OLDEST, count: 0..=2, terms: &[] },
];
/// See `convention ... chained` in `spec/llvm/checks/`.
pub const CHAINED_CONVENTIONS: &[Convention] = &[Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE];
/// See `convention ... chaining` in `spec/llvm/checks/`.
pub const CHAINING_CONVENTIONS: &[Convention] = &[Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_CS, Convention::AMDGPU_ES, Convention::AMDGPU_GS, Convention::AMDGPU_HS, Convention::AMDGPU_LS, Convention::AMDGPU_VS];
/// See `convention ... fixed` in `spec/llvm/checks/`.
pub const FIXED_CONVENTIONS: &[Convention] = &[Convention::FASTCC, Convention::COLDCC, Convention::INTEL_OCL_BICC, Convention::PTX_KERNEL, Convention::PTX_DEVICE, Convention::SPIR_KERNEL, Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_VS, Convention::AMDGPU_HS, Convention::AMDGPU_GS, Convention::AMDGPU_PS, Convention::AMDGPU_CS, Convention::AMDGPU_GFX_WHOLE_WAVE];
/// See `convention ... no-sret` in `spec/llvm/checks/`.
pub const NO_SRET_CONVENTIONS: &[Convention] = &[Convention::SPIR_KERNEL, Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_VS, Convention::AMDGPU_HS, Convention::AMDGPU_GS, Convention::AMDGPU_PS, Convention::AMDGPU_CS];
/// See `convention ... no-stack` in `spec/llvm/checks/`.
pub const NO_STACK_CONVENTIONS: &[Convention] = &[Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_VS, Convention::AMDGPU_HS, Convention::AMDGPU_GS, Convention::AMDGPU_PS, Convention::AMDGPU_CS];
/// See `convention ... uncallable` in `spec/llvm/checks/`.
pub const UNCALLABLE_CONVENTIONS: &[Convention] = &[Convention::SPIR_KERNEL, Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE, Convention::AMDGPU_VS, Convention::AMDGPU_HS, Convention::AMDGPU_GS, Convention::AMDGPU_PS, Convention::AMDGPU_CS, Convention::AMDGPU_ES, Convention::AMDGPU_LS, Convention::AMDGPU_GFX_WHOLE_WAVE];
/// See `convention ... void` in `spec/llvm/checks/`.
pub const VOID_CONVENTIONS: &[Convention] = &[Convention::SPIR_KERNEL, Convention::AMDGPU_KERNEL, Convention::AMDGPU_CS_CHAIN, Convention::AMDGPU_CS_CHAIN_PRESERVE];
/// See `layout` in `spec/llvm/checks/`.
pub static ASSUMED_LAYOUTS: &[(&str, &str)] = &[
    ("amdgcn", "p2:32:32-p3:32:32-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-A5-G1"),
    ("r600", "p:32:32-A5-G1"),
    ("avr", "P1-p:16:8"),
    ("msp430", "p:16:16"),
    ("arm64_32,aarch64_32,nvptx-,spir-,spirv32,mips-,mipsel,powerpc-,ppc-,ppc32,sparc-,sparcel", "p:32:32"),
    ("arm64", "p:64:64"),
    ("i386,i486,i586,i686,arm,thumb,riscv32,wasm32,loongarch32,hexagon,lanai,xcore,m68k,xtensa,dxil", "p:32:32"),
];
/// An irregular rule of some intrinsics, which is a function of the verifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntrinsicCheck {
    /// `check=area-offset`
    AreaOffset,
    /// `check=assume`
    Assume,
    /// `check=callbr-pad`
    CallbrPad,
    /// `check=chain`
    Chain,
    /// `check=collector`
    Collector,
    /// `check=coroutine`
    Coroutine,
    /// `check=deopt-bundle`
    DeoptBundle,
    /// `check=deoptimize`
    Deoptimize,
    /// `check=element-size`
    ElementSize,
    /// `check=escape`
    Escape,
    /// `check=even-bytes`
    EvenBytes,
    /// `check=global-memory`
    GlobalMemory,
    /// `check=inactive-lanes`
    InactiveLanes,
    /// `check=lifetime`
    Lifetime,
    /// `check=matrix`
    Matrix,
    /// `check=matrix-format`
    MatrixFormat,
    /// `check=partial-reduction`
    PartialReduction,
    /// `check=patchpoint`
    Patchpoint,
    /// `check=pointer-mask`
    PointerMask,
    /// `check=preallocated-argument`
    PreallocatedArgument,
    /// `check=preallocated-setup`
    PreallocatedSetup,
    /// `check=recover`
    Recover,
    /// `check=register-input`
    RegisterInput,
    /// `check=relocate`
    Relocate,
    /// `check=root`
    Root,
    /// `check=scope-declaration`
    ScopeDeclaration,
    /// `check=signed-scale`
    SignedScale,
    /// `check=splice`
    Splice,
    /// `check=statepoint`
    Statepoint,
    /// `check=statepoint-result`
    StatepointResult,
    /// `check=subvector`
    Subvector,
    /// `check=thread-local`
    ThreadLocal,
    /// `check=thread-pointer`
    ThreadPointer,
    /// `check=typed-first`
    TypedFirst,
    /// `check=typed-second`
    TypedSecond,
    /// `check=unsigned-scale`
    UnsignedScale,
    /// `check=variadic`
    Variadic,
    /// `check=whole-wave`
    WholeWave,
}
/// See `intrinsic` in `spec/llvm/checks/`.
pub static INTRINSICS: &[IntrinsicRule] = &[
    IntrinsicRule { names: Names(&["assume"]), since: Era::OLDEST, terms: &[], checks: &[IntrinsicCheck::Assume] },
    IntrinsicRule { names: Names(&["bswap"]), since: Era::new(9, 0), terms: &[], checks: &[IntrinsicCheck::EvenBytes] },
    IntrinsicRule { names: Names(&["scmp", "ucmp"]), since: Era::OLDEST, terms: &[Term(Subject::Result, Test::Shaped(Subject::Operand(0))), Term(Subject::Result, Test::LeastBits(2))], checks: &[] },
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
    IntrinsicRule { names: Names(&["stepvector"]), since: Era::new(20, 0), terms: &[Term(Subject::Result, Test::Is(&SET_INTEGER_VECTOR)), Term(Subject::Result, Test::LeastBits(8))], checks: &[] },
    IntrinsicRule { names: Names(&["vector.splice.left", "vector.splice.right", "experimental.vp.splice"]), since: Era::new(17, 0), terms: &[], checks: &[IntrinsicCheck::Splice] },
    IntrinsicRule { names: Names(&["vector.insert"]), since: Era::new(15, 0), terms: &[Term(Subject::Operand(1), Test::Element(Subject::Operand(0)))], checks: &[IntrinsicCheck::Subvector] },
    IntrinsicRule { names: Names(&["vector.extract"]), since: Era::new(15, 0), terms: &[Term(Subject::Result, Test::Element(Subject::Operand(0)))], checks: &[IntrinsicCheck::Subvector] },
    IntrinsicRule { names: Names(&["vector.partial.reduce.add", "vector.partial.reduce.fadd"]), since: Era::new(22, 0), terms: &[Term(Subject::Operand(0), Test::Is(&SET_VECTOR)), Term(Subject::Operand(1), Test::Is(&SET_VECTOR))], checks: &[IntrinsicCheck::PartialReduction] },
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
/// See `names invocable` in `spec/llvm/checks/`.
pub const INVOCABLE_INTRINSICS: Names = Names(&["donothing", "seh.try.*", "seh.scope.*", "coro.resume", "coro.destroy", "coro.await.suspend.*", "experimental.patchpoint*", "fake.use", "experimental.gc.statepoint", "wasm.throw", "wasm.rethrow"]);
/// See `names runtime` in `spec/llvm/checks/`.
pub const RUNTIME_INTRINSICS: Names = Names(&["objc.autorelease*", "objc.copyWeak", "objc.destroyWeak", "objc.initWeak", "objc.loadWeak*", "objc.moveWeak", "objc.release", "objc.retain*", "objc.store*", "objc.unsafeClaimAutoreleasedReturnValue", "objc.unretained*", "objc.sync.*"]);
/// See `names changed-early` in `spec/llvm/checks/`.
pub const CHANGED_EARLY_INTRINSICS: Names = Names(&["eh.*", "init.trampoline", "invariant.*", "masked.*", "memcpy*", "memmove*", "memset*", "objectsize", "prefetch", "ctlz", "ctpop", "cttz", "va_copy", "annotation", "ptr.annotation", "var.annotation", "coro.*", "dbg.*", "experimental.*", "instrprof.*", "xray.*", "convert.*", "aarch64.*", "amdgcn.*", "arm.*", "bpf.*", "hexagon.*", "mips.*", "nvvm.*", "ppc.*", "r600.*", "s390.*", "wasm.*", "x86.*", "xcore.*"]);
/// See `renamed` in `spec/llvm/checks/`.
pub static RENAMED_INTRINSICS: &[(&str, &str)] = &[
    ("experimental.stepvector", "stepvector"),
    ("experimental.vector.insert.", "vector.insert"),
    ("experimental.vector.extract.", "vector.extract"),
    ("experimental.vector.reverse", "vector.reverse"),
    ("experimental.vector.interleave2", "vector.interleave2"),
    ("experimental.vector.deinterleave2", "vector.deinterleave2"),
    ("experimental.vector.partial.reduce.add", "vector.partial.reduce.add"),
    ("flt.rounds", "get.rounding"),
    ("invariant.group.barrier", "launder.invariant.group"),
];
/// See `former` in `spec/llvm/checks/`.
pub static FORMER_INTRINSICS: &[FormerRule] = &[
    FormerRule { names: Names(&["ctlz", "cttz"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Same(0), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["lifetime.start", "lifetime.end"]), signature: &[Pattern::Void, Pattern::Int(64), Pattern::Any(0, Choice::Pointer), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["coro.end"]), signature: &[Pattern::Any(0, Choice::Type), Pattern::Ptr(0), Pattern::Int(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["objectsize"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Any(1, Choice::Pointer), Pattern::Int(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["objectsize"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Any(1, Choice::Pointer), Pattern::Int(1), Pattern::Int(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["masked.load"]), signature: &[Pattern::Any(0, Choice::Vector), Pattern::Any(1, Choice::Pointer), Pattern::Int(32), Pattern::Shaped(0), Pattern::Int(1), Pattern::Same(0), Pattern::End], constants: &[1], before: None },
    FormerRule { names: Names(&["masked.store"]), signature: &[Pattern::Void, Pattern::Any(0, Choice::Vector), Pattern::Any(1, Choice::Pointer), Pattern::Int(32), Pattern::Shaped(0), Pattern::Int(1), Pattern::End], constants: &[2], before: None },
    FormerRule { names: Names(&["masked.gather"]), signature: &[Pattern::Any(0, Choice::Vector), Pattern::ElementPointers(1, 0), Pattern::Int(32), Pattern::Shaped(0), Pattern::Int(1), Pattern::Same(0), Pattern::End], constants: &[1], before: None },
    FormerRule { names: Names(&["masked.scatter"]), signature: &[Pattern::Void, Pattern::Any(0, Choice::Vector), Pattern::ElementPointers(1, 0), Pattern::Int(32), Pattern::Shaped(0), Pattern::Int(1), Pattern::End], constants: &[2], before: None },
    FormerRule { names: Names(&["ptr.annotation"]), signature: &[Pattern::Any(0, Choice::Pointer), Pattern::Same(0), Pattern::Any(1, Choice::Pointer), Pattern::Same(1), Pattern::Int(32), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["var.annotation"]), signature: &[Pattern::Void, Pattern::Any(0, Choice::Pointer), Pattern::Any(1, Choice::Pointer), Pattern::Same(1), Pattern::Int(32), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["dbg.value"]), signature: &[Pattern::Void, Pattern::Metadata, Pattern::Int(64), Pattern::Metadata, Pattern::Metadata, Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["memcpy", "memmove"]), signature: &[Pattern::Void, Pattern::Any(0, Choice::Pointer), Pattern::Any(1, Choice::Pointer), Pattern::Any(2, Choice::Integers), Pattern::Int(32), Pattern::Int(1), Pattern::End], constants: &[3,4], before: None },
    FormerRule { names: Names(&["memset"]), signature: &[Pattern::Void, Pattern::Any(0, Choice::Pointer), Pattern::Int(8), Pattern::Any(1, Choice::Integers), Pattern::Int(32), Pattern::Int(1), Pattern::End], constants: &[3,4], before: None },
    FormerRule { names: Names(&["memcpy", "memmove"]), signature: &[Pattern::Void, Pattern::Any(0, Choice::Pointer), Pattern::Any(1, Choice::Pointer), Pattern::Any(2, Choice::Integers), Pattern::Int(32), Pattern::End], constants: &[3], before: Some(Era::new(3, 0)) },
    FormerRule { names: Names(&["memset"]), signature: &[Pattern::Void, Pattern::Any(0, Choice::Pointer), Pattern::Int(8), Pattern::Any(1, Choice::Integers), Pattern::Int(32), Pattern::End], constants: &[3], before: Some(Era::new(3, 0)) },
    FormerRule { names: Names(&["x86.avx10.vpdp*", "x86.avx2.vpdp*", "x86.avx512.vpdp*"]), signature: &[Pattern::Any(0, Choice::Vector), Pattern::Same(0), Pattern::Same(0), Pattern::Same(0), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["x86.avx512bf16.cvtne2ps2bf16.*"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Any(1, Choice::Floats), Pattern::Same(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["x86.avx512bf16.cvtneps2bf16.*"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Any(1, Choice::Floats), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["x86.avx512bf16.mask.cvtneps2bf16.128"]), signature: &[Pattern::Vector(8), Pattern::Int(16), Pattern::Vector(4), Pattern::Float, Pattern::Vector(8), Pattern::Int(16), Pattern::Vector(4), Pattern::Int(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["x86.avx512bf16.dpbf16ps.*"]), signature: &[Pattern::Any(0, Choice::Floats), Pattern::Same(0), Pattern::Integers(0), Pattern::Integers(0), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["x86.sse41.ptestc", "x86.sse41.ptestz", "x86.sse41.ptestnzc"]), signature: &[Pattern::Int(32), Pattern::Vector(4), Pattern::Float, Pattern::Vector(4), Pattern::Float, Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["x86.sse41.insertps", "x86.sse41.dppd", "x86.sse41.dpps", "x86.avx.dp.ps.256"]), signature: &[Pattern::Any(0, Choice::Floats), Pattern::Same(0), Pattern::Same(0), Pattern::Int(32), Pattern::End], constants: &[2], before: None },
    FormerRule { names: Names(&["x86.sse41.mpsadbw", "x86.avx2.mpsadbw"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Any(1, Choice::Integers), Pattern::Same(1), Pattern::Int(32), Pattern::End], constants: &[2], before: None },
    FormerRule { names: Names(&["x86.avx512.mask.cmp.p*"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Any(1, Choice::Floats), Pattern::Same(1), Pattern::Int(32), Pattern::Same(0), Pattern::End], constants: &[2], before: None },
    FormerRule { names: Names(&["x86.avx512.mask.cmp.p*"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Any(1, Choice::Floats), Pattern::Same(1), Pattern::Int(32), Pattern::Same(0), Pattern::Int(32), Pattern::End], constants: &[2,4], before: None },
    FormerRule { names: Names(&["x86.xop.vfrcz.ss", "x86.xop.vfrcz.sd"]), signature: &[Pattern::Any(0, Choice::Floats), Pattern::Same(0), Pattern::Same(0), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["x86.xop.vpermil2*"]), signature: &[Pattern::Any(0, Choice::Floats), Pattern::Same(0), Pattern::Same(0), Pattern::Same(0), Pattern::Int(8), Pattern::End], constants: &[3], before: None },
    FormerRule { names: Names(&["x86.rdtscp"]), signature: &[Pattern::Int(64), Pattern::Ptr(0), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["arm.mve.vctp64"]), signature: &[Pattern::Vector(4), Pattern::Int(1), Pattern::Int(32), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["aarch64.neon.bfdot", "arm.neon.bfdot"]), signature: &[Pattern::Any(0, Choice::Floats), Pattern::Same(0), Pattern::Any(1, Choice::Integers), Pattern::Same(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["aarch64.neon.bfm*", "arm.neon.bfm*"]), signature: &[Pattern::Vector(4), Pattern::Float, Pattern::Vector(4), Pattern::Float, Pattern::Vector(16), Pattern::Int(8), Pattern::Vector(16), Pattern::Int(8), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["amdgcn.wmma.i32.16x16x64.iu8"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Int(1), Pattern::Any(1, Choice::Integers), Pattern::Int(1), Pattern::Same(1), Pattern::Same(0), Pattern::Int(1), Pattern::Int(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["amdgcn.swmmac.i32.16x16x128.iu8"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Int(1), Pattern::Any(1, Choice::Integers), Pattern::Int(1), Pattern::Any(2, Choice::Integers), Pattern::Same(0), Pattern::Any(3, Choice::Integers), Pattern::Int(1), Pattern::Int(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["nvvm.neg.bf16*"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Same(0), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["nvvm.fmax.*", "nvvm.fmin.*"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Same(0), Pattern::Same(0), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["nvvm.fma.rn.*"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Same(0), Pattern::Same(0), Pattern::Same(0), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["nvvm.cp.async.bulk.global.to.shared.cluster"]), signature: &[Pattern::Void, Pattern::Ptr(3), Pattern::Ptr(3), Pattern::Ptr(1), Pattern::Int(32), Pattern::Int(16), Pattern::Int(64), Pattern::Int(1), Pattern::Int(1), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["nvvm.mapa.shared.cluster"]), signature: &[Pattern::Ptr(3), Pattern::Ptr(3), Pattern::Int(32), Pattern::End], constants: &[], before: None },
    FormerRule { names: Names(&["riscv.aes32*"]), signature: &[Pattern::Int(32), Pattern::Int(32), Pattern::Int(32), Pattern::Int(8), Pattern::End], constants: &[2], before: None },
    FormerRule { names: Names(&["riscv.sm4ed", "riscv.sm4ks"]), signature: &[Pattern::Any(0, Choice::Integers), Pattern::Same(0), Pattern::Same(0), Pattern::Any(1, Choice::Integers), Pattern::End], constants: &[2], before: None },
    FormerRule { names: Names(&["riscv.sha256s*", "riscv.sm3p*"]), signature: &[Pattern::Int(64), Pattern::Int(64), Pattern::End], constants: &[], before: None },
];
/// See `exclusive` in `spec/llvm/checks/`.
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
/// See `mask unique` in `spec/llvm/checks/`.
pub const UNIQUE_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::NEST, AttributeKind::RETURNED, AttributeKind::SRET, AttributeKind::SWIFTSELF, AttributeKind::SWIFTASYNC, AttributeKind::SWIFTERROR]);
/// See `mask pointee` in `spec/llvm/checks/`.
pub const POINTEE_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::BYVAL, AttributeKind::BYREF, AttributeKind::INALLOCA, AttributeKind::PREALLOCATED]);
/// See `mask passing` in `spec/llvm/checks/`.
pub const PASSING_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::SRET, AttributeKind::BYVAL, AttributeKind::INALLOCA, AttributeKind::INREG, AttributeKind::ALIGNSTACK, AttributeKind::SWIFTSELF, AttributeKind::SWIFTASYNC, AttributeKind::SWIFTERROR, AttributeKind::PREALLOCATED, AttributeKind::BYREF]);
/// See `mask not-in-tailcc` in `spec/llvm/checks/`.
pub const NOT_IN_TAILCC_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::INALLOCA, AttributeKind::INREG, AttributeKind::SWIFTERROR, AttributeKind::PREALLOCATED, AttributeKind::BYREF]);
/// See `mask once-on-result` in `spec/llvm/checks/`.
pub const ONCE_ON_RESULT_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::NOUNWIND, AttributeKind::NORETURN, AttributeKind::READNONE, AttributeKind::READONLY]);
/// See `mask old-memory` in `spec/llvm/checks/`.
pub const OLD_MEMORY_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::READNONE, AttributeKind::READONLY, AttributeKind::WRITEONLY, AttributeKind::ARGMEMONLY, AttributeKind::INACCESSIBLEMEMONLY, AttributeKind::INACCESSIBLEMEM_OR_ARGMEMONLY]);
/// See `mask retired` in `spec/llvm/checks/`.
pub const RETIRED_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::ARGMEMONLY, AttributeKind::INACCESSIBLEMEMONLY, AttributeKind::INACCESSIBLEMEM_OR_ARGMEMONLY]);
/// See `string` in `spec/llvm/checks/`.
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
/// See `exclusive-strings` in `spec/llvm/checks/`.
pub static EXCLUSIVE_STRINGS: &[&[&str]] = &[
    &["aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"],
    &["aarch64_new_za", "aarch64_in_za", "aarch64_inout_za", "aarch64_out_za", "aarch64_preserves_za", "aarch64_za_state_agnostic"],
    &["aarch64_new_zt0", "aarch64_in_zt0", "aarch64_inout_zt0", "aarch64_out_zt0", "aarch64_preserves_zt0", "aarch64_za_state_agnostic"],
];
/// See `shape empty` in `spec/llvm/checks/`.
pub const SHAPE_EMPTY: Shape = Shape { position: 0, text: "empty", items: &[], required: 0, rest: None };
/// See `shape one-i64` in `spec/llvm/checks/`.
pub const SHAPE_ONE_I64: Shape = Shape { position: 1, text: "one i64", items: &[Item::Bits(64)], required: 1, rest: None };
/// See `shape one-i32` in `spec/llvm/checks/`.
pub const SHAPE_ONE_I32: Shape = Shape { position: 2, text: "one i32", items: &[Item::Bits(32)], required: 1, rest: None };
/// See `shape one-string` in `spec/llvm/checks/`.
pub const SHAPE_ONE_STRING: Shape = Shape { position: 3, text: "one string", items: &[Item::String], required: 1, rest: None };
/// See `shape one-pointer` in `spec/llvm/checks/`.
pub const SHAPE_ONE_POINTER: Shape = Shape { position: 4, text: "one pointer", items: &[Item::Pointer], required: 1, rest: None };
/// See `shape domain` in `spec/llvm/checks/`.
pub const SHAPE_DOMAIN: Shape = Shape { position: 5, text: "itself or a string, then perhaps a string", items: &[Item::Either(&Item::Itself, &Item::String), Item::String], required: 1, rest: None };
/// See `shape scope` in `spec/llvm/checks/`.
pub const SHAPE_SCOPE: Shape = Shape { position: 6, text: "itself or a string, a domain, then perhaps a string", items: &[Item::Either(&Item::Itself, &Item::String), Item::Tuple(&SHAPE_DOMAIN), Item::String], required: 2, rest: None };
/// See `shape scopes` in `spec/llvm/checks/`.
pub const SHAPE_SCOPES: Shape = Shape { position: 7, text: "a list of alias scopes, each with an identity, a domain and perhaps a name", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_SCOPE)) };
/// See `shape one-scope` in `spec/llvm/checks/`.
pub const SHAPE_ONE_SCOPE: Shape = Shape { position: 8, text: "a list of one alias scope", items: &[Item::Tuple(&SHAPE_SCOPE)], required: 1, rest: None };
/// See `shape groups` in `spec/llvm/checks/`.
pub const SHAPE_GROUPS: Shape = Shape { position: 9, text: "a list of distinct empty nodes", items: &[], required: 0, rest: Some(Item::Group) };
/// See `shape strings` in `spec/llvm/checks/`.
pub const SHAPE_STRINGS: Shape = Shape { position: 10, text: "strings", items: &[], required: 0, rest: Some(Item::String) };
/// See `shape annotations` in `spec/llvm/checks/`.
pub const SHAPE_ANNOTATIONS: Shape = Shape { position: 11, text: "one or more strings or lists of strings", items: &[Item::Either(&Item::String, &Item::Tuple(&SHAPE_STRINGS))], required: 1, rest: Some(Item::Either(&Item::String, &Item::Tuple(&SHAPE_STRINGS))) };
/// See `shape tag` in `spec/llvm/checks/`.
pub const SHAPE_TAG: Shape = Shape { position: 12, text: "two strings", items: &[Item::String, Item::String], required: 2, rest: None };
/// See `shape tags` in `spec/llvm/checks/`.
pub const SHAPE_TAGS: Shape = Shape { position: 13, text: "a list of pairs of strings", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_TAG)) };
/// See `shape stack` in `spec/llvm/checks/`.
pub const SHAPE_STACK: Shape = Shape { position: 14, text: "one or more integers", items: &[Item::Int], required: 1, rest: Some(Item::Int) };
/// See `shape two-ints` in `spec/llvm/checks/`.
pub const SHAPE_TWO_INTS: Shape = Shape { position: 15, text: "two integers", items: &[Item::Int, Item::Int], required: 2, rest: None };
/// See `shape allocation` in `spec/llvm/checks/`.
pub const SHAPE_ALLOCATION: Shape = Shape { position: 16, text: "a call stack, a string, then pairs of integers", items: &[Item::Tuple(&SHAPE_STACK), Item::String], required: 2, rest: Some(Item::Tuple(&SHAPE_TWO_INTS)) };
/// See `shape allocations` in `spec/llvm/checks/`.
pub const SHAPE_ALLOCATIONS: Shape = Shape { position: 17, text: "one or more nodes with a call stack, a string, then pairs of integers", items: &[Item::Tuple(&SHAPE_ALLOCATION)], required: 1, rest: Some(Item::Tuple(&SHAPE_ALLOCATION)) };
/// See `shape generalized` in `spec/llvm/checks/`.
pub const SHAPE_GENERALIZED: Shape = Shape { position: 18, text: "0 and a generalized type", items: &[Item::Zero, Item::Suffix(".generalized")], required: 2, rest: None };
/// See `shape callee-types` in `spec/llvm/checks/`.
pub const SHAPE_CALLEE_TYPES: Shape = Shape { position: 19, text: "a list of nodes with 0 and a name that ends in .generalized", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_GENERALIZED)) };
/// See `shape captures` in `spec/llvm/checks/`.
pub const SHAPE_CAPTURES: Shape = Shape { position: 20, text: "one or more of address, address_is_null, provenance and read_provenance", items: &[Item::Words(WORDS_CAPTURE)], required: 1, rest: Some(Item::Words(WORDS_CAPTURE)) };
/// See `shape token` in `spec/llvm/checks/`.
pub const SHAPE_TOKEN: Shape = Shape { position: 21, text: "a string and an integer", items: &[Item::String, Item::Int], required: 2, rest: None };
/// See `shape unknown-profile` in `spec/llvm/checks/`.
pub const SHAPE_UNKNOWN_PROFILE: Shape = Shape { position: 22, text: "\"unknown\" and the name of a pass", items: &[Item::Words(WORDS_UNKNOWN), Item::Name], required: 2, rest: None };
/// See `shape entry-count` in `spec/llvm/checks/`.
pub const SHAPE_ENTRY_COUNT: Shape = Shape { position: 23, text: "\"function_entry_count\" or \"synthetic_function_entry_count\", and a constant", items: &[Item::Words(WORDS_ENTRY_COUNT), Item::Constant], required: 2, rest: Some(Item::Any) };
/// See `shape edge` in `spec/llvm/checks/`.
pub const SHAPE_EDGE: Shape = Shape { position: 24, text: "two functions and a count", items: &[Item::Either(&Item::Function, &Item::Null), Item::Either(&Item::Function, &Item::Null), Item::Int], required: 3, rest: None };
/// See `shape call-graph` in `spec/llvm/checks/`.
pub const SHAPE_CALL_GRAPH: Shape = Shape { position: 25, text: "a list of nodes with two functions and a count", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_EDGE)) };
/// See `shape requirement` in `spec/llvm/checks/`.
pub const SHAPE_REQUIREMENT: Shape = Shape { position: 26, text: "a name and a value", items: &[Item::String, Item::Any], required: 2, rest: None };
/// The conditions on an attachment of an instruction.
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
/// See `global` in `spec/llvm/checks/`.
pub(super) static GLOBAL_ATTACHMENTS: &[(FixedKind, AttachmentRule)] = &[
    (FixedKind::ASSOCIATED, AttachmentRule { since: Era::new(17, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_ONE_POINTER) }),
    (FixedKind::IMPLICIT_REF, AttachmentRule { since: Era::new(22, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_ONE_POINTER) }),
    (FixedKind::KCFI_TYPE, AttachmentRule { since: Era::new(16, 0), on: &[], result: None, shape: Item::Tuple(&SHAPE_ONE_I32) }),
    (FixedKind::PROF, AttachmentRule { since: Era::OLDEST, on: &[], result: None, shape: Item::Either(&Item::Tuple(&SHAPE_ENTRY_COUNT), &Item::Tuple(&SHAPE_UNKNOWN_PROFILE)) }),
];
/// See `named` in `spec/llvm/checks/`.
pub static NAMED_METADATA: &[(&str, Item)] = &[
    ("llvm.ident", Item::Tuple(&SHAPE_ONE_STRING)),
    ("llvm.commandline", Item::Tuple(&SHAPE_ONE_STRING)),
];
/// See `flag` in `spec/llvm/checks/`.
pub static MODULE_FLAGS: &[(&str, Item)] = &[
    ("wchar_size", Item::Int),
    ("SemanticInterposition", Item::Int),
    ("CG Profile", Item::Tuple(&SHAPE_CALL_GRAPH)),
];
/// See `kinds basic` in `spec/llvm/checks/`.
pub const KINDS_BASIC: Kinds = Kinds::node(NodeKind::BasicType).or(Kinds::node(NodeKind::FixedPointType));
/// See `kinds data` in `spec/llvm/checks/`.
pub const KINDS_DATA: Kinds = KINDS_BASIC.or(Kinds::node(NodeKind::StringType)).or(Kinds::node(NodeKind::DerivedType)).or(Kinds::node(NodeKind::SubrangeType)).or(Kinds::node(NodeKind::CompositeType));
/// See `kinds type` in `spec/llvm/checks/`.
pub const KINDS_TYPE: Kinds = KINDS_DATA.or(Kinds::node(NodeKind::SubroutineType));
/// See `kinds local` in `spec/llvm/checks/`.
pub const KINDS_LOCAL: Kinds = Kinds::node(NodeKind::Subprogram).or(Kinds::node(NodeKind::LexicalBlock)).or(Kinds::node(NodeKind::LexicalBlockFile));
/// See `kinds scope` in `spec/llvm/checks/`.
pub const KINDS_SCOPE: Kinds = KINDS_TYPE.or(KINDS_LOCAL).or(Kinds::node(NodeKind::File)).or(Kinds::node(NodeKind::CompileUnit)).or(Kinds::node(NodeKind::Namespace)).or(Kinds::node(NodeKind::Module)).or(Kinds::node(NodeKind::CommonBlock));
/// See `kinds parameter` in `spec/llvm/checks/`.
pub const KINDS_PARAMETER: Kinds = Kinds::node(NodeKind::TemplateTypeParameter).or(Kinds::node(NodeKind::TemplateValueParameter));
/// See `kinds computed` in `spec/llvm/checks/`.
pub const KINDS_COMPUTED: Kinds = Kinds::node(NodeKind::GlobalVariable).or(Kinds::node(NodeKind::LocalVariable)).or(Kinds::node(NodeKind::Expression));
/// See `kinds bound` in `spec/llvm/checks/`.
pub const KINDS_BOUND: Kinds = Kinds::CONSTANT.or(KINDS_COMPUTED);
/// See `kinds type-bound` in `spec/llvm/checks/`.
pub const KINDS_TYPE_BOUND: Kinds = KINDS_BOUND.or(Kinds::node(NodeKind::DerivedType));
/// See `kinds macro` in `spec/llvm/checks/`.
pub const KINDS_MACRO: Kinds = Kinds::node(NodeKind::Macro).or(Kinds::node(NodeKind::MacroFile));
/// See `kinds retained-type` in `spec/llvm/checks/`.
pub const KINDS_RETAINED_TYPE: Kinds = KINDS_TYPE.or(Kinds::node(NodeKind::Subprogram));
/// See `kinds retained-node` in `spec/llvm/checks/`.
pub const KINDS_RETAINED_NODE: Kinds = Kinds::node(NodeKind::LocalVariable).or(Kinds::node(NodeKind::Label)).or(Kinds::node(NodeKind::ImportedEntity));
/// See `kinds local-entity` in `spec/llvm/checks/`.
pub const KINDS_LOCAL_ENTITY: Kinds = KINDS_RETAINED_NODE.or(KINDS_TYPE).or(Kinds::node(NodeKind::GlobalVariableExpression));
/// See `kinds entity` in `spec/llvm/checks/`.
pub const KINDS_ENTITY: Kinds = KINDS_SCOPE.or(KINDS_PARAMETER).or(KINDS_RETAINED_NODE).or(Kinds::node(NodeKind::GlobalVariable)).or(Kinds::node(NodeKind::Generic)).or(Kinds::node(NodeKind::Subrange)).or(Kinds::node(NodeKind::GenericSubrange)).or(Kinds::node(NodeKind::Enumerator)).or(Kinds::node(NodeKind::ObjCProperty));
/// See `kinds anything` in `spec/llvm/checks/`.
pub const KINDS_ANYTHING: Kinds = KINDS_ENTITY.or(KINDS_MACRO).or(KINDS_BOUND).or(Kinds::STRING).or(Kinds::VALUE).or(Kinds::node(NodeKind::Tuple)).or(Kinds::node(NodeKind::Location)).or(Kinds::node(NodeKind::GlobalVariableExpression)).or(Kinds::node(NodeKind::AssignID)).or(Kinds::node(NodeKind::ArgList));
/// The conditions on a debug-info node.
#[inline]
pub fn node_rule(kind: NodeKind) -> &'static NodeRule {
    match kind {
        NodeKind::Location => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::InlinedAt, name: "inlinedAt", kinds: AnyOf { set: Kinds::node(NodeKind::Location).or(Kinds::NULL), text: "a DILocation" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::Subrange => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Count, name: "count", kinds: AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::LowerBound, name: "lowerBound", kinds: AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::UpperBound, name: "upperBound", kinds: AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Stride, name: "stride", kinds: AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::GenericSubrange => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Count, name: "count", kinds: AnyOf { set: KINDS_COMPUTED.or(Kinds::NULL), text: "a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::LowerBound, name: "lowerBound", kinds: AnyOf { set: KINDS_COMPUTED, text: "a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::UpperBound, name: "upperBound", kinds: AnyOf { set: KINDS_COMPUTED.or(Kinds::NULL), text: "a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Stride, name: "stride", kinds: AnyOf { set: KINDS_COMPUTED, text: "a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::BasicType => const { &NodeRule { tags: &[DwarfTag::BASE_TYPE, DwarfTag::UNSPECIFIED_TYPE, DwarfTag::STRING_TYPE], fields: &[
            FieldRule { field: Reference::Size, name: "size", kinds: AnyOf { set: Kinds::CONSTANT.or(Kinds::NULL), text: "a constant" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::FixedPointType => const { &NodeRule { tags: &[DwarfTag::BASE_TYPE], fields: &[
            FieldRule { field: Reference::Size, name: "size", kinds: AnyOf { set: Kinds::CONSTANT.or(Kinds::NULL), text: "a constant" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::StringType => const { &NodeRule { tags: &[DwarfTag::STRING_TYPE], fields: &[
        ] } },
        NodeKind::SubrangeType => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::BaseType, name: "baseType", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::LowerBound, name: "lowerBound", kinds: AnyOf { set: KINDS_TYPE_BOUND.or(Kinds::NULL), text: "a constant, a variable, an expression or a member" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::UpperBound, name: "upperBound", kinds: AnyOf { set: KINDS_TYPE_BOUND.or(Kinds::NULL), text: "a constant, a variable, an expression or a member" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Stride, name: "stride", kinds: AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Bias, name: "bias", kinds: AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Size, name: "size", kinds: AnyOf { set: Kinds::CONSTANT.or(Kinds::NULL), text: "a constant" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::DerivedType => const { &NodeRule { tags: &[DwarfTag::TYPEDEF, DwarfTag::POINTER_TYPE, DwarfTag::PTR_TO_MEMBER_TYPE, DwarfTag::REFERENCE_TYPE, DwarfTag::RVALUE_REFERENCE_TYPE, DwarfTag::CONST_TYPE, DwarfTag::IMMUTABLE_TYPE, DwarfTag::VOLATILE_TYPE, DwarfTag::RESTRICT_TYPE, DwarfTag::ATOMIC_TYPE, DwarfTag::LLVM_PTRAUTH_TYPE, DwarfTag::MEMBER, DwarfTag::VARIABLE, DwarfTag::INHERITANCE, DwarfTag::FRIEND, DwarfTag::SET_TYPE, DwarfTag::TEMPLATE_ALIAS], fields: &[
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::BaseType, name: "baseType", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Size, name: "size", kinds: AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::CompositeType => const { &NodeRule { tags: &[DwarfTag::ARRAY_TYPE, DwarfTag::STRUCTURE_TYPE, DwarfTag::UNION_TYPE, DwarfTag::ENUMERATION_TYPE, DwarfTag::CLASS_TYPE, DwarfTag::VARIANT_PART, DwarfTag::VARIANT, DwarfTag::NAMELIST], fields: &[
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::BaseType, name: "baseType", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::VtableHolder, name: "vtableHolder", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Elements, name: "elements", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Elements, name: "elements", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_ANYTHING, text: "any metadata" }), only: None, from: Era::OLDEST, before: None, since: Era::new(21, 0) },
            FieldRule { field: Reference::TemplateParams, name: "templateParams", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_PARAMETER, text: "a template parameter" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Discriminator, name: "discriminator", kinds: AnyOf { set: Kinds::node(NodeKind::DerivedType).or(Kinds::NULL), text: "a DIDerivedType" }, items: None, only: Some(DwarfTag::VARIANT_PART), from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::DataLocation, name: "dataLocation", kinds: AnyOf { set: KINDS_ANYTHING.or(Kinds::NULL), text: "any metadata" }, items: None, only: Some(DwarfTag::ARRAY_TYPE), from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Associated, name: "associated", kinds: AnyOf { set: KINDS_ANYTHING.or(Kinds::NULL), text: "any metadata" }, items: None, only: Some(DwarfTag::ARRAY_TYPE), from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Allocated, name: "allocated", kinds: AnyOf { set: KINDS_ANYTHING.or(Kinds::NULL), text: "any metadata" }, items: None, only: Some(DwarfTag::ARRAY_TYPE), from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Rank, name: "rank", kinds: AnyOf { set: KINDS_ANYTHING.or(Kinds::NULL), text: "any metadata" }, items: None, only: Some(DwarfTag::ARRAY_TYPE), from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Size, name: "size", kinds: AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::SubroutineType => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Types, name: "types", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::CompileUnit => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Enums, name: "enums", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: Kinds::node(NodeKind::CompositeType), text: "a DICompositeType" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::RetainedTypes, name: "retainedTypes", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_RETAINED_TYPE, text: "a type or a subprogram" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Globals, name: "globals", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: Kinds::node(NodeKind::GlobalVariableExpression), text: "a DIGlobalVariableExpression" }), only: None, from: Era::new(4, 0), before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Imports, name: "imports", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: Kinds::node(NodeKind::ImportedEntity), text: "a DIImportedEntity" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Macros, name: "macros", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_MACRO, text: "a macro or a macro file" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::Subprogram => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Type, name: "type", kinds: AnyOf { set: Kinds::node(NodeKind::SubroutineType).or(Kinds::NULL), text: "a DISubroutineType" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::ContainingType, name: "containingType", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::TemplateParams, name: "templateParams", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_PARAMETER, text: "a template parameter" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Declaration, name: "declaration", kinds: AnyOf { set: Kinds::node(NodeKind::Subprogram).or(Kinds::NULL), text: "a DISubprogram" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::RetainedNodes, name: "retainedNodes", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_RETAINED_NODE, text: "a local variable, a label or an import" }), only: None, from: Era::OLDEST, before: Some(Era::new(23, 0)), since: Era::OLDEST },
            FieldRule { field: Reference::RetainedNodes, name: "retainedNodes", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_LOCAL_ENTITY, text: "a variable, a label, an import or a type" }), only: None, from: Era::new(23, 0), before: None, since: Era::OLDEST },
            FieldRule { field: Reference::ThrownTypes, name: "thrownTypes", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_TYPE, text: "a type" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Unit, name: "unit", kinds: AnyOf { set: Kinds::node(NodeKind::CompileUnit).or(Kinds::NULL), text: "a DICompileUnit" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::LexicalBlock | NodeKind::LexicalBlockFile => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::Namespace => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::CommonBlock => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Declaration, name: "declaration", kinds: AnyOf { set: Kinds::node(NodeKind::GlobalVariable).or(Kinds::NULL), text: "a DIGlobalVariable" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::MacroFile => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Nodes, name: "nodes", kinds: AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }, items: Some(AnyOf { set: KINDS_MACRO, text: "a macro or a macro file" }), only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::TemplateTypeParameter => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Type, name: "type", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::TemplateValueParameter => const { &NodeRule { tags: &[DwarfTag::TEMPLATE_VALUE_PARAMETER, DwarfTag::GNU_TEMPLATE_TEMPLATE_PARAM, DwarfTag::GNU_TEMPLATE_PARAMETER_PACK], fields: &[
            FieldRule { field: Reference::Type, name: "type", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::GlobalVariable => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Type, name: "type", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Declaration, name: "declaration", kinds: AnyOf { set: Kinds::node(NodeKind::DerivedType).or(Kinds::NULL), text: "a DIDerivedType" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::LocalVariable => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Type, name: "type", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Type, name: "type", kinds: AnyOf { set: KINDS_DATA.or(Kinds::NULL), text: "a type other than a subroutine type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::new(7, 0) },
        ] } },
        NodeKind::Label => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::GlobalVariableExpression => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Var, name: "var", kinds: AnyOf { set: Kinds::node(NodeKind::GlobalVariable), text: "a DIGlobalVariable" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Expr, name: "expr", kinds: AnyOf { set: Kinds::node(NodeKind::Expression).or(Kinds::NULL), text: "a DIExpression" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::ObjCProperty => const { &NodeRule { tags: &[], fields: &[
            FieldRule { field: Reference::Type, name: "type", kinds: AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::File, name: "file", kinds: AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        NodeKind::ImportedEntity => const { &NodeRule { tags: &[DwarfTag::IMPORTED_MODULE, DwarfTag::IMPORTED_DECLARATION], fields: &[
            FieldRule { field: Reference::Scope, name: "scope", kinds: AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
            FieldRule { field: Reference::Entity, name: "entity", kinds: AnyOf { set: KINDS_ENTITY.or(Kinds::NULL), text: "a debug-info node with a tag" }, items: None, only: None, from: Era::OLDEST, before: None, since: Era::OLDEST },
        ] } },
        _ => &NodeRule { tags: &[], fields: &[] },
    }
}
