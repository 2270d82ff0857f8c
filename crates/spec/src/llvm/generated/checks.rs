// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
//! The verifier's regular rules.

use super::*;
use crate::Rule;
use crate::llvm::*;

const SET_INTEGER: AnyOf<Traits> = AnyOf { set: traits::INTEGER, text: "an integer" };
const SET_INTEGERS: AnyOf<Traits> = AnyOf { set: traits::INTEGER.or(traits::INTEGER_VECTOR), text: "an integer or a vector of them" };
const SET_FLOATS: AnyOf<Traits> = AnyOf { set: traits::FLOAT.or(traits::FLOAT_VECTOR), text: "a float or a vector of them" };
const SET_FLOAT_HOLDER: AnyOf<Traits> = AnyOf { set: traits::FLOAT.or(traits::FLOAT_VECTOR).or(traits::FLOAT_ARRAY).or(traits::FLOAT_STRUCT), text: "made of floats" };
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
    TargetType { names: Names(&["wasm.externref", "wasm.funcref"]), traits: traits::SIZED, parameters: None },
    TargetType { names: Names(&["llvm.test.vectorelement"]), traits: traits::SIZED.or(traits::NOT_GLOBAL).or(traits::LANE).or(traits::NO_ZERO), parameters: None },
    TargetType { names: Names(&["*"]), traits: traits::NOT_LOCAL.or(traits::NOT_GLOBAL).or(traits::NO_ZERO), parameters: None },
];
/// Shows `check` each condition on the operands of an opcode, with its rule. Each call has constant
/// arguments, so that an inlined `check` shrinks to the one test.
#[inline(always)]
pub fn for_each_operation_term<E>(opcode: Opcode, check: impl Fn(&'static Rule, &'static Term) -> Result<(), E>) -> Result<(), E> {
    match opcode {
        Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::UDiv | Opcode::SDiv | Opcode::URem | Opcode::SRem | Opcode::Shl | Opcode::LShr | Opcode::AShr | Opcode::And | Opcode::Or | Opcode::Xor => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 38), subject: Subject::Operand(0), name: "left", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 38), subject: Subject::Operand(1), name: "right", test: Test::Same(Subject::Operand(0)) } })?;
        }
        Opcode::FAdd | Opcode::FSub | Opcode::FMul | Opcode::FDiv | Opcode::FRem | Opcode::FCmp => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 40), subject: Subject::Operand(0), name: "left", test: Test::Is(&SET_FLOATS) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 40), subject: Subject::Operand(1), name: "right", test: Test::Same(Subject::Operand(0)) } })?;
        }
        Opcode::FNeg => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 42), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_FLOATS) } })?;
        }
        Opcode::ICmp => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 44), subject: Subject::Operand(0), name: "left", test: Test::Is(&SET_COMPARABLE) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 44), subject: Subject::Operand(1), name: "right", test: Test::Same(Subject::Operand(0)) } })?;
        }
        Opcode::Br => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 46), subject: Subject::Operand(0), name: "condition", test: Test::Is(&SET_BOOL) } })?;
        }
        Opcode::Switch => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 48), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGER) } })?;
        }
        Opcode::IndirectBr | Opcode::Free => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 50), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) } })?;
        }
        Opcode::Select => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 52), subject: Subject::Operand(0), name: "if_true", test: Test::Is(&SET_SELECTABLE) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 52), subject: Subject::Operand(1), name: "if_false", test: Test::Same(Subject::Operand(0)) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 52), subject: Subject::Operand(2), name: "condition", test: Test::Is(&SET_BOOLS) } })?;
        }
        Opcode::ExtractElement => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 54), subject: Subject::Operand(0), name: "vector", test: Test::Is(&SET_VECTOR) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 54), subject: Subject::Operand(1), name: "index", test: Test::Is(&SET_INTEGER) } })?;
        }
        Opcode::InsertElement => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 56), subject: Subject::Operand(0), name: "vector", test: Test::Is(&SET_VECTOR) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 56), subject: Subject::Operand(1), name: "element", test: Test::Member(Subject::Operand(0)) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 56), subject: Subject::Operand(2), name: "index", test: Test::Is(&SET_INTEGER) } })?;
        }
        Opcode::ShuffleVector => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 58), subject: Subject::Operand(0), name: "left", test: Test::Is(&SET_VECTOR) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 58), subject: Subject::Operand(1), name: "right", test: Test::Same(Subject::Operand(0)) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 58), subject: Subject::Operand(2), name: "mask", test: Test::Is(&SET_INTEGER_VECTOR) } })?;
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 58), subject: Subject::Operand(2), name: "mask", test: Test::Constant } })?;
        }
        Opcode::Alloca | Opcode::Malloc => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 60), subject: Subject::Operand(0), name: "count", test: Test::Is(&SET_INTEGER) } })?;
        }
        Opcode::GetElementPtr => {
            check(&rules::INSTRUCTION_TYPE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 62), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTERS) } })?;
        }
        Opcode::Call | Opcode::Invoke | Opcode::CallBr => {
            check(&rules::CALL_SIGNATURE, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 64), subject: Subject::Operand(0), name: "callee", test: Test::Is(&SET_POINTER) } })?;
        }
        Opcode::Load => {
            check(&rules::INSTRUCTION_MEMORY, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 66), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) } })?;
            check(&rules::INSTRUCTION_MEMORY, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 66), subject: Subject::Result, name: "result", test: Test::Is(&SET_SIZED) } })?;
        }
        Opcode::Store => {
            check(&rules::INSTRUCTION_MEMORY, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 68), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) } })?;
            check(&rules::INSTRUCTION_MEMORY, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 68), subject: Subject::Operand(1), name: "value", test: Test::Is(&SET_SIZED) } })?;
        }
        Opcode::CmpXchg => {
            check(&rules::INSTRUCTION_ATOMIC, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 70), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) } })?;
            check(&rules::INSTRUCTION_ATOMIC, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 70), subject: Subject::Operand(2), name: "replacement", test: Test::Same(Subject::Operand(1)) } })?;
        }
        Opcode::AtomicRmw => {
            check(&rules::INSTRUCTION_ATOMIC, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 72), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) } })?;
        }
        Opcode::Trunc => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 75), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 75), subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 75), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 75), subject: Subject::Result, name: "result", test: Test::Narrower(Subject::Operand(0)) } })?;
        }
        Opcode::ZExt | Opcode::SExt => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 77), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 77), subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 77), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 77), subject: Subject::Result, name: "result", test: Test::Wider(Subject::Operand(0)) } })?;
        }
        Opcode::FpTrunc => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 79), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_FLOATS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 79), subject: Subject::Result, name: "result", test: Test::Is(&SET_FLOATS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 79), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 79), subject: Subject::Result, name: "result", test: Test::Narrower(Subject::Operand(0)) } })?;
        }
        Opcode::FpExt => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 81), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_FLOATS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 81), subject: Subject::Result, name: "result", test: Test::Is(&SET_FLOATS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 81), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 81), subject: Subject::Result, name: "result", test: Test::Wider(Subject::Operand(0)) } })?;
        }
        Opcode::FpToUi | Opcode::FpToSi => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 83), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_FLOATS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 83), subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 83), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
        }
        Opcode::UiToFp | Opcode::SiToFp => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 85), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 85), subject: Subject::Result, name: "result", test: Test::Is(&SET_FLOATS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 85), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
        }
        Opcode::PtrToInt | Opcode::PtrToAddr => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 87), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_POINTERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 87), subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 87), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
        }
        Opcode::IntToPtr => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 89), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 89), subject: Subject::Result, name: "result", test: Test::Is(&SET_POINTERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 89), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
        }
        Opcode::AddrSpaceCast => {
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 91), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_POINTERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 91), subject: Subject::Result, name: "result", test: Test::Is(&SET_POINTERS) } })?;
            check(&rules::INSTRUCTION_CAST, const { &Term { row: Row::at("spec/llvm/checks/operations.spec", 91), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) } })?;
        }
        _ => {}
    }
    Ok(())
}
/// See `bundle` in `spec/llvm/checks/`.
pub static BUNDLES: &[BundleRule] = &[
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 94), tag: "deopt", count: 0..=usize::MAX, terms: &[] },
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 95), tag: "gc-transition", count: 0..=usize::MAX, terms: &[] },
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 96), tag: "gc-live", count: 0..=usize::MAX, terms: &[] },
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 97), tag: "funclet", count: 1..=1, terms: &[Term { row: Row::at("spec/llvm/checks/operations.spec", 98), subject: Subject::Operand(0), name: "pad", test: Test::From(&[Opcode::CatchPad, Opcode::CleanupPad]) }] },
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 99), tag: "cfguardtarget", count: 1..=1, terms: &[] },
    BundleRule { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 100) }, tag: "ptrauth", count: 2..=2, terms: &[Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 101) }, subject: Subject::Operand(0), name: "key", test: Test::Bits(32) }, Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 101) }, subject: Subject::Operand(0), name: "key", test: Test::Within(i64::MIN, i64::MAX) }, Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/operations.spec", 101) }, subject: Subject::Operand(1), name: "discriminator", test: Test::Bits(64) }] },
    BundleRule { row: Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/operations.spec", 102) }, tag: "kcfi", count: 1..=1, terms: &[Term { row: Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/operations.spec", 103) }, subject: Subject::Operand(0), name: "type", test: Test::Bits(32) }, Term { row: Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/operations.spec", 103) }, subject: Subject::Operand(0), name: "type", test: Test::Within(i64::MIN, i64::MAX) }] },
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 104), tag: "preallocated", count: 1..=1, terms: &[Term { row: Row::at("spec/llvm/checks/operations.spec", 105), subject: Subject::Operand(0), name: "token", test: Test::Call(&["call.preallocated.setup"]) }] },
    BundleRule { row: Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/operations.spec", 106) }, tag: "clang.arc.attachedcall", count: 1..=1, terms: &[Term { row: Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/operations.spec", 107) }, subject: Subject::Operand(0), name: "function", test: Test::Function }] },
    BundleRule { row: Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/operations.spec", 108) }, tag: "convergencectrl", count: 1..=1, terms: &[Term { row: Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/operations.spec", 109) }, subject: Subject::Operand(0), name: "token", test: Test::Is(&SET_TOKEN) }] },
];
/// See `assumption` in `spec/llvm/checks/`.
pub static ASSUMPTIONS: &[BundleRule] = &[
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 112), tag: "separate_storage", count: 2..=2, terms: &[Term { row: Row::at("spec/llvm/checks/operations.spec", 113), subject: Subject::Operand(0), name: "first", test: Test::Is(&SET_POINTER) }, Term { row: Row::at("spec/llvm/checks/operations.spec", 113), subject: Subject::Operand(1), name: "second", test: Test::Is(&SET_POINTER) }] },
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 114), tag: "align", count: 2..=3, terms: &[Term { row: Row::at("spec/llvm/checks/operations.spec", 115), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) }, Term { row: Row::at("spec/llvm/checks/operations.spec", 115), subject: Subject::Operand(1), name: "alignment", test: Test::Is(&SET_INTEGER) }, Term { row: Row::at("spec/llvm/checks/operations.spec", 115), subject: Subject::Operand(2), name: "offset", test: Test::Is(&SET_INTEGER) }, Term { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 116) }, subject: Subject::Operand(1), name: "alignment", test: Test::MostBits(64) }, Term { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 116) }, subject: Subject::Operand(2), name: "offset", test: Test::MostBits(64) }] },
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 117), tag: "dereferenceable", count: 2..=2, terms: &[Term { row: Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/operations.spec", 118) }, subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) }, Term { row: Row::at("spec/llvm/checks/operations.spec", 119), subject: Subject::Operand(1), name: "size", test: Test::Is(&SET_INTEGER) }, Term { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 120) }, subject: Subject::Operand(1), name: "size", test: Test::MostBits(64) }] },
    BundleRule { row: Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 121) }, tag: "dereferenceable_or_null", count: 2..=2, terms: &[Term { row: Row::at("spec/llvm/checks/operations.spec", 122), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) }, Term { row: Row::at("spec/llvm/checks/operations.spec", 122), subject: Subject::Operand(1), name: "size", test: Test::Is(&SET_INTEGER) }, Term { row: Row::at("spec/llvm/checks/operations.spec", 122), subject: Subject::Operand(1), name: "size", test: Test::MostBits(64) }] },
    BundleRule { row: Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 123) }, tag: "nonnull", count: 1..=1, terms: &[Term { row: Row::at("spec/llvm/checks/operations.spec", 124), subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTER) }] },
    BundleRule { row: Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 125) }, tag: "noundef", count: 1..=1, terms: &[] },
    BundleRule { row: Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/operations.spec", 126) }, tag: "cold", count: 0..=0, terms: &[] },
    BundleRule { row: Row { before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/operations.spec", 127) }, tag: "ignore", count: 0..=2, terms: &[] },
    BundleRule { row: Row::at("spec/llvm/checks/operations.spec", 128), tag: "ignore", count: 0..=usize::MAX, terms: &[] },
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
/// See `intrinsic` in `spec/llvm/checks/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntrinsicCheck {
    /// `check area-offset`
    AreaOffset,
    /// `check assume`
    Assume,
    /// `check callbr-pad`
    CallbrPad,
    /// `check chain`
    Chain,
    /// `check collector`
    Collector,
    /// `check coroutine-parts`
    CoroutineParts,
    /// `check coroutine-table`
    CoroutineTable,
    /// `check deopt-bundle`
    DeoptBundle,
    /// `check deoptimize`
    Deoptimize,
    /// `check element-size`
    ElementSize,
    /// `check escape`
    Escape,
    /// `check even-bytes`
    EvenBytes,
    /// `check global-memory`
    GlobalMemory,
    /// `check inactive-lanes`
    InactiveLanes,
    /// `check lifetime`
    Lifetime,
    /// `check matrix`
    Matrix,
    /// `check matrix-format`
    MatrixFormat,
    /// `check partial-reduction`
    PartialReduction,
    /// `check patchpoint`
    Patchpoint,
    /// `check pointer-mask`
    PointerMask,
    /// `check preallocated-argument`
    PreallocatedArgument,
    /// `check recover`
    Recover,
    /// `check register-input`
    RegisterInput,
    /// `check relocate`
    Relocate,
    /// `check restricted-token`
    RestrictedToken,
    /// `check root`
    Root,
    /// `check signed-scale`
    SignedScale,
    /// `check small-float`
    SmallFloat,
    /// `check splice`
    Splice,
    /// `check stack-pointer`
    StackPointer,
    /// `check statepoint`
    Statepoint,
    /// `check statepoint-result`
    StatepointResult,
    /// `check structured-address`
    StructuredAddress,
    /// `check subvector`
    Subvector,
    /// `check thread-local`
    ThreadLocal,
    /// `check thread-pointer`
    ThreadPointer,
    /// `check typed-first`
    TypedFirst,
    /// `check typed-result`
    TypedResult,
    /// `check typed-second`
    TypedSecond,
    /// `check unsigned-scale`
    UnsignedScale,
    /// `check variadic`
    Variadic,
    /// `check whole-wave`
    WholeWave,
}
/// See `intrinsic` in `spec/llvm/checks/`.
pub static INTRINSICS: &[IntrinsicRule] = &[
    IntrinsicRule { names: Names(&["assume"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 14), IntrinsicCheck::Assume)] },
    IntrinsicRule { names: Names(&["bswap"]), terms: &[], checks: &[(Row { since: Era::new(9, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 16) }, IntrinsicCheck::EvenBytes)] },
    IntrinsicRule { names: Names(&["scmp", "ucmp"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 18), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 18), subject: Subject::Result, name: "result", test: Test::LeastBits(2) }], checks: &[] },
    IntrinsicRule { names: Names(&["is.fpclass", "vp.is.fpclass"]), terms: &[Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 20) }, subject: Subject::Operand(1), name: "classes", test: Test::Within(0, 1023) }], checks: &[] },
    IntrinsicRule { names: Names(&["fptrunc.round"]), terms: &[Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 22) }, subject: Subject::Operand(1), name: "rounding", test: Test::Text(WORDS_STATIC_ROUNDING.0) }], checks: &[] },
    IntrinsicRule { names: Names(&["convert.to.arbitrary.fp"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 24), subject: Subject::Operand(1), name: "format", test: Test::Text(WORDS_SMALL_FLOAT.0) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 24), subject: Subject::Operand(2), name: "rounding", test: Test::Text(WORDS_STATIC_ROUNDING.0) }], checks: &[] },
    IntrinsicRule { names: Names(&["convert.from.arbitrary.fp"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 26), subject: Subject::Operand(1), name: "format", test: Test::Text(WORDS_SMALL_FLOAT.0) }], checks: &[] },
    IntrinsicRule { names: Names(&["convert.to.arbitrary.fp", "convert.from.arbitrary.fp"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 28), IntrinsicCheck::SmallFloat)] },
    IntrinsicRule { names: Names(&["lrint", "llrint", "lround", "llround"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 30), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["smul.fix*", "sdiv.fix*"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 32), IntrinsicCheck::SignedScale)] },
    IntrinsicRule { names: Names(&["umul.fix*", "udiv.fix*"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 34), IntrinsicCheck::UnsignedScale)] },
    IntrinsicRule { names: Names(&["prefetch"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 36), subject: Subject::Operand(1), name: "access", test: Test::Among(&[0, 1]) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 36), subject: Subject::Operand(2), name: "locality", test: Test::Within(0, 3) }, Term { row: Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 37) }, subject: Subject::Operand(3), name: "cache", test: Test::Among(&[0, 1]) }], checks: &[] },
    IntrinsicRule { names: Names(&["reloc.none"]), terms: &[Term { row: Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 39) }, subject: Subject::Operand(0), name: "symbol", test: Test::Text(&[]) }], checks: &[] },
    IntrinsicRule { names: Names(&["stackprotector"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 41), subject: Subject::Operand(1), name: "slot", test: Test::From(&[Opcode::Alloca]) }], checks: &[] },
    IntrinsicRule { names: Names(&["init.trampoline"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 43), subject: Subject::Operand(1), name: "function", test: Test::Function }], checks: &[] },
    IntrinsicRule { names: Names(&["invariant.start"]), terms: &[Term { row: Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 45) }, subject: Subject::Operand(0), name: "size", test: Test::Within(-1, i64::MAX) }], checks: &[] },
    IntrinsicRule { names: Names(&["lifetime.start", "lifetime.end"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 47), IntrinsicCheck::Lifetime)] },
    IntrinsicRule { names: Names(&["ptrmask"]), terms: &[Term { row: Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 49) }, subject: Subject::Operand(0), name: "pointer", test: Test::Is(&SET_POINTERS) }, Term { row: Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 49) }, subject: Subject::Operand(1), name: "mask", test: Test::Shaped(Subject::Operand(0)) }], checks: &[(Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 50) }, IntrinsicCheck::PointerMask)] },
    IntrinsicRule { names: Names(&["threadlocal.address"]), terms: &[], checks: &[(Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 52) }, IntrinsicCheck::ThreadLocal)] },
    IntrinsicRule { names: Names(&["thread.pointer"]), terms: &[], checks: &[(Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 54) }, IntrinsicCheck::ThreadPointer)] },
    IntrinsicRule { names: Names(&["sponentry"]), terms: &[], checks: &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 56) }, IntrinsicCheck::StackPointer)] },
    IntrinsicRule { names: Names(&["get.dynamic.area.offset"]), terms: &[Term { row: Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 58) }, subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGER) }], checks: &[(Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 59) }, IntrinsicCheck::AreaOffset)] },
    IntrinsicRule { names: Names(&["va_start"]), terms: &[], checks: &[(Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 61) }, IntrinsicCheck::Variadic)] },
    IntrinsicRule { names: Names(&["write_volatile_register"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 63), subject: Subject::Operand(0), name: "register", test: Test::Node(&Item::Tuple(&SHAPE_ONE_STRING)) }], checks: &[] },
    IntrinsicRule { names: Names(&["ptrauth.auth.with.pc.and.resign"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 65), subject: Subject::Operand(1), name: "key", test: Test::Among(&[0, 1]) }], checks: &[] },
    IntrinsicRule { names: Names(&["structured.gep"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 67), IntrinsicCheck::StructuredAddress)] },
    IntrinsicRule { names: Names(&["structured.alloca"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 69), IntrinsicCheck::TypedResult)] },
    IntrinsicRule { names: Names(&["experimental.memset.pattern"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 71), subject: Subject::Operand(1), name: "pattern", test: Test::Is(&SET_SIZED) }], checks: &[] },
    IntrinsicRule { names: Names(&["memcpy.element.unordered.atomic", "memmove.element.unordered.atomic", "memset.element.unordered.atomic"]), terms: &[], checks: &[(Row { since: Era::new(7, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 73) }, IntrinsicCheck::ElementSize)] },
    IntrinsicRule { names: Names(&["experimental.noalias.scope.decl"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 75), subject: Subject::Operand(0), name: "scope", test: Test::Node(&Item::Tuple(&SHAPE_ONE_SCOPE)) }], checks: &[] },
    IntrinsicRule { names: Names(&["coro.id"]), terms: &[Term { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 78) }, subject: Subject::Operand(0), name: "alignment", test: Test::Within(i64::MIN, i64::MAX) }], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 77), IntrinsicCheck::CoroutineTable), (Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 79) }, IntrinsicCheck::CoroutineParts)] },
    IntrinsicRule { names: Names(&["coro.begin", "coro.begin.custom.abi"]), terms: &[Term { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 81) }, subject: Subject::Operand(0), name: "id", test: Test::Call(&["coro.id", "coro.id.retcon", "coro.id.retcon.once", "coro.id.async"]) }], checks: &[] },
    IntrinsicRule { names: Names(&["eh.exceptioncode", "eh.exceptionpointer"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 83), subject: Subject::Operand(0), name: "pad", test: Test::From(&[Opcode::CatchPad]) }], checks: &[] },
    IntrinsicRule { names: Names(&["callbr.landingpad"]), terms: &[Term { row: Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 85) }, subject: Subject::Operand(0), name: "value", test: Test::From(&[Opcode::CallBr]) }], checks: &[(Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 86) }, IntrinsicCheck::CallbrPad)] },
    IntrinsicRule { names: Names(&["localescape"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 88), IntrinsicCheck::Escape)] },
    IntrinsicRule { names: Names(&["localrecover"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 90), IntrinsicCheck::Recover)] },
    IntrinsicRule { names: Names(&["experimental.patchpoint"]), terms: &[], checks: &[(Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 92) }, IntrinsicCheck::Patchpoint)] },
    IntrinsicRule { names: Names(&["experimental.guard", "experimental.deoptimize"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 94), IntrinsicCheck::DeoptBundle)] },
    IntrinsicRule { names: Names(&["experimental.deoptimize"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 96), IntrinsicCheck::Deoptimize)] },
    IntrinsicRule { names: Names(&["call.preallocated.setup"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 98), IntrinsicCheck::RestrictedToken)] },
    IntrinsicRule { names: Names(&["call.preallocated.arg", "call.preallocated.teardown"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 100), subject: Subject::Operand(0), name: "token", test: Test::Call(&["call.preallocated.setup"]) }], checks: &[] },
    IntrinsicRule { names: Names(&["call.preallocated.arg"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 102), IntrinsicCheck::PreallocatedArgument)] },
    IntrinsicRule { names: Names(&["preserve.array.access.index", "preserve.struct.access.index", "aarch64.ldaxr", "aarch64.ldxr", "arm.ldaex", "arm.ldrex"]), terms: &[], checks: &[(Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 104) }, IntrinsicCheck::TypedFirst)] },
    IntrinsicRule { names: Names(&["aarch64.stlxr", "aarch64.stxr", "arm.stlex", "arm.strex"]), terms: &[], checks: &[(Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 106) }, IntrinsicCheck::TypedSecond)] },
    IntrinsicRule { names: Names(&["gcroot"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 109), subject: Subject::Operand(0), name: "slot", test: Test::From(&[Opcode::Alloca]) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 109), subject: Subject::Operand(1), name: "description", test: Test::Constant }], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 110), IntrinsicCheck::Root)] },
    IntrinsicRule { names: Names(&["gcroot", "gcread", "gcwrite", "experimental.gc.statepoint", "experimental.gc.result"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 112), IntrinsicCheck::Collector)] },
    IntrinsicRule { names: Names(&["experimental.gc.statepoint"]), terms: &[Term { row: Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 114) }, subject: Subject::Operand(1), name: "patch_bytes", test: Test::Within(0, 2147483647) }, Term { row: Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 114) }, subject: Subject::Operand(4), name: "flags", test: Test::Within(0, 3) }], checks: &[(Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 115) }, IntrinsicCheck::Statepoint), (Row::at("spec/llvm/checks/intrinsics.spec", 116), IntrinsicCheck::RestrictedToken)] },
    IntrinsicRule { names: Names(&["experimental.gc.result"]), terms: &[], checks: &[(Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 118) }, IntrinsicCheck::StatepointResult)] },
    IntrinsicRule { names: Names(&["experimental.gc.relocate"]), terms: &[Term { row: Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 120) }, subject: Subject::Result, name: "result", test: Test::Is(&SET_POINTERS) }], checks: &[(Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 121) }, IntrinsicCheck::Relocate)] },
    IntrinsicRule { names: Names(&["experimental.gc.get.pointer.base"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 123), subject: Subject::Result, name: "result", test: Test::Is(&SET_POINTER) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 123), subject: Subject::Operand(0), name: "pointer", test: Test::Same(Subject::Result) }], checks: &[] },
    IntrinsicRule { names: Names(&["get.active.lane.mask"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 126), subject: Subject::Result, name: "result", test: Test::Is(&SET_MASK) }], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.get.vector.length"]), terms: &[Term { row: Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 128) }, subject: Subject::Operand(1), name: "factor", test: Test::Within(1, 2147483647) }], checks: &[] },
    IntrinsicRule { names: Names(&["vector.reduce.and", "vector.reduce.or", "vector.reduce.xor", "vector.reduce.add", "vector.reduce.mul", "vector.reduce.smax", "vector.reduce.smin", "vector.reduce.umax", "vector.reduce.umin"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 130), subject: Subject::Operand(0), name: "vector", test: Test::Is(&SET_INTEGER_VECTOR) }], checks: &[] },
    IntrinsicRule { names: Names(&["vector.reduce.fmax", "vector.reduce.fmin"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 132), subject: Subject::Operand(0), name: "vector", test: Test::Is(&SET_FLOAT_VECTOR) }], checks: &[] },
    IntrinsicRule { names: Names(&["vector.reduce.fadd", "vector.reduce.fmul"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 134), subject: Subject::Operand(1), name: "vector", test: Test::Is(&SET_FLOAT_VECTOR) }], checks: &[] },
    IntrinsicRule { names: Names(&["stepvector"]), terms: &[Term { row: Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 136) }, subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGER_VECTOR) }, Term { row: Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 136) }, subject: Subject::Result, name: "result", test: Test::LeastBits(8) }], checks: &[] },
    IntrinsicRule { names: Names(&["vector.splice.left", "vector.splice.right", "experimental.vp.splice"]), terms: &[], checks: &[(Row { since: Era::new(17, 0), before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/intrinsics.spec", 138) }, IntrinsicCheck::Splice)] },
    IntrinsicRule { names: Names(&["vector.splice", "experimental.vector.splice"]), terms: &[], checks: &[(Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 140) }, IntrinsicCheck::Splice)] },
    IntrinsicRule { names: Names(&["vector.insert"]), terms: &[Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 142) }, subject: Subject::Operand(1), name: "part", test: Test::Element(Subject::Operand(0)) }], checks: &[(Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 143) }, IntrinsicCheck::Subvector)] },
    IntrinsicRule { names: Names(&["vector.extract"]), terms: &[Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 145) }, subject: Subject::Result, name: "result", test: Test::Element(Subject::Operand(0)) }], checks: &[(Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 146) }, IntrinsicCheck::Subvector)] },
    IntrinsicRule { names: Names(&["vector.partial.reduce.add", "vector.partial.reduce.fadd"]), terms: &[Term { row: Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 148) }, subject: Subject::Operand(0), name: "sum", test: Test::Is(&SET_VECTOR) }, Term { row: Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 148) }, subject: Subject::Operand(1), name: "input", test: Test::Is(&SET_VECTOR) }], checks: &[(Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 149) }, IntrinsicCheck::PartialReduction)] },
    IntrinsicRule { names: Names(&["experimental.vector.match"]), terms: &[Term { row: Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 151) }, subject: Subject::Operand(0), name: "vector", test: Test::Is(&SET_INTEGER_VECTOR) }, Term { row: Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 151) }, subject: Subject::Operand(1), name: "needles", test: Test::Is(&SET_FIXED_VECTOR) }, Term { row: Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 151) }, subject: Subject::Operand(1), name: "needles", test: Test::Element(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["matrix.multiply"]), terms: &[Term { row: Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 153) }, subject: Subject::Result, name: "result", test: Test::Is(&SET_NUMBERS) }, Term { row: Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 153) }, subject: Subject::Operand(0), name: "left", test: Test::Element(Subject::Result) }, Term { row: Row { since: Era::new(11, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 153) }, subject: Subject::Operand(1), name: "right", test: Test::Element(Subject::Result) }], checks: &[(Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 154) }, IntrinsicCheck::Matrix)] },
    IntrinsicRule { names: Names(&["matrix.transpose", "matrix.column.major.load"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 156), subject: Subject::Result, name: "result", test: Test::Is(&SET_NUMBERS) }], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 157), IntrinsicCheck::Matrix)] },
    IntrinsicRule { names: Names(&["matrix.column.major.store"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 159), subject: Subject::Operand(0), name: "matrix", test: Test::Is(&SET_NUMBERS) }], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 160), IntrinsicCheck::Matrix)] },
    IntrinsicRule { names: Names(&["vp.trunc"]), terms: &[Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 163) }, subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGERS) }, Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 163) }, subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGERS) }, Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 163) }, subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }, Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 163) }, subject: Subject::Result, name: "result", test: Test::Narrower(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.zext", "vp.sext"]), terms: &[Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 165) }, subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGERS) }, Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 165) }, subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGERS) }, Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 165) }, subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }, Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 165) }, subject: Subject::Result, name: "result", test: Test::Wider(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.fptrunc", "experimental.constrained.fptrunc"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 167), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_FLOATS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 167), subject: Subject::Result, name: "result", test: Test::Is(&SET_FLOATS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 167), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 167), subject: Subject::Result, name: "result", test: Test::Narrower(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.fpext", "experimental.constrained.fpext"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 169), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_FLOATS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 169), subject: Subject::Result, name: "result", test: Test::Is(&SET_FLOATS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 169), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 169), subject: Subject::Result, name: "result", test: Test::Wider(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.fptoui", "vp.fptosi", "experimental.constrained.fpto*"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 171), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_FLOATS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 171), subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGERS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 171), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.uitofp", "vp.sitofp", "experimental.constrained.uitofp", "experimental.constrained.sitofp"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 173), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGERS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 173), subject: Subject::Result, name: "result", test: Test::Is(&SET_FLOATS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 173), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.ptrtoint"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 175), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_POINTERS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 175), subject: Subject::Result, name: "result", test: Test::Is(&SET_INTEGERS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 175), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.inttoptr"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 177), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_INTEGERS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 177), subject: Subject::Result, name: "result", test: Test::Is(&SET_POINTERS) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 177), subject: Subject::Result, name: "result", test: Test::Shaped(Subject::Operand(0)) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.fcmp", "experimental.constrained.fcmp*"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 179), subject: Subject::Operand(2), name: "predicate", test: Test::Text(WORDS_FLOAT_PREDICATE.0) }], checks: &[] },
    IntrinsicRule { names: Names(&["vp.icmp"]), terms: &[Term { row: Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 181) }, subject: Subject::Operand(2), name: "predicate", test: Test::Text(WORDS_INTEGER_PREDICATE.0) }], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.constrained.*"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 183), subject: Subject::FromEnd(0), name: "exceptions", test: Test::Text(WORDS_EXCEPTION.0) }], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.constrained.lr*", "experimental.constrained.llr*"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 185), subject: Subject::Operand(0), name: "value", test: Test::Is(&SET_SCALAR) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 185), subject: Subject::Result, name: "result", test: Test::Is(&SET_SCALAR) }], checks: &[] },
    IntrinsicRule { names: Names(&["experimental.constrained.fadd", "experimental.constrained.fsub", "experimental.constrained.fmul", "experimental.constrained.fdiv", "experimental.constrained.frem", "experimental.constrained.sitofp", "experimental.constrained.uitofp", "experimental.constrained.fptrunc", "experimental.constrained.acos", "experimental.constrained.asin", "experimental.constrained.atan", "experimental.constrained.atan2", "experimental.constrained.cos", "experimental.constrained.cosh", "experimental.constrained.exp", "experimental.constrained.exp2", "experimental.constrained.fma", "experimental.constrained.log", "experimental.constrained.log10", "experimental.constrained.log2", "experimental.constrained.lrint", "experimental.constrained.llrint", "experimental.constrained.nearbyint", "experimental.constrained.pow", "experimental.constrained.powi", "experimental.constrained.ldexp", "experimental.constrained.rint", "experimental.constrained.sin", "experimental.constrained.sinh", "experimental.constrained.sqrt", "experimental.constrained.tan", "experimental.constrained.tanh", "experimental.constrained.fmuladd"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 189), subject: Subject::FromEnd(1), name: "rounding", test: Test::Text(WORDS_ROUNDING.0) }], checks: &[] },
    IntrinsicRule { names: Names(&["aarch64.prefetch"]), terms: &[Term { row: Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 192) }, subject: Subject::Operand(1), name: "access", test: Test::Among(&[0, 1]) }, Term { row: Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 192) }, subject: Subject::Operand(2), name: "target", test: Test::Among(&[0, 1, 2, 3]) }, Term { row: Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 192) }, subject: Subject::Operand(3), name: "stream", test: Test::Among(&[0, 1]) }, Term { row: Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 192) }, subject: Subject::Operand(4), name: "cache", test: Test::Among(&[0, 1]) }], checks: &[] },
    IntrinsicRule { names: Names(&["aarch64.range.prefetch"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 194), subject: Subject::Operand(1), name: "access", test: Test::Among(&[0, 1]) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 194), subject: Subject::Operand(2), name: "stream", test: Test::Among(&[0, 1]) }], checks: &[] },
    IntrinsicRule { names: Names(&["nvvm.setmaxnreg.*"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 196), subject: Subject::Operand(0), name: "count", test: Test::Multiple(8) }, Term { row: Row { before: Some(Era::new(22, 0)), ..Row::at("spec/llvm/checks/intrinsics.spec", 197) }, subject: Subject::Operand(0), name: "count", test: Test::Within(24, 256) }], checks: &[] },
    IntrinsicRule { names: Names(&["amdgcn.mfma.scale.f32.*"]), terms: &[Term { row: Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 199) }, subject: Subject::Operand(3), name: "a_format", test: Test::Within(0, 4) }, Term { row: Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 199) }, subject: Subject::Operand(4), name: "b_format", test: Test::Within(0, 4) }], checks: &[(Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 200) }, IntrinsicCheck::MatrixFormat)] },
    IntrinsicRule { names: Names(&["amdgcn.wmma.f32.16x16x128.f8f6f4", "amdgcn.wmma.scale.f32.16x16x128.f8f6f4", "amdgcn.wmma.scale16.f32.16x16x128.f8f6f4"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 203), subject: Subject::Operand(0), name: "a_format", test: Test::Within(0, 4) }, Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 203), subject: Subject::Operand(2), name: "b_format", test: Test::Within(0, 4) }], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 204), IntrinsicCheck::MatrixFormat)] },
    IntrinsicRule { names: Names(&["amdgcn.cs.chain"]), terms: &[Term { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 207) }, subject: Subject::Operand(4), name: "flags", test: Test::Among(&[0, 1]) }], checks: &[(Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 206) }, IntrinsicCheck::Chain)] },
    IntrinsicRule { names: Names(&["amdgcn.set.inactive.chain.arg"]), terms: &[], checks: &[(Row::at("spec/llvm/checks/intrinsics.spec", 209), IntrinsicCheck::InactiveLanes)] },
    IntrinsicRule { names: Names(&["amdgcn.init.exec.from.input"]), terms: &[], checks: &[(Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 211) }, IntrinsicCheck::RegisterInput)] },
    IntrinsicRule { names: Names(&["amdgcn.call.whole.wave"]), terms: &[], checks: &[(Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 213) }, IntrinsicCheck::WholeWave)] },
    IntrinsicRule { names: Names(&["amdgcn.s.prefetch.data", "amdgcn.cooperative.atomic.*"]), terms: &[], checks: &[(Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 215) }, IntrinsicCheck::GlobalMemory)] },
    IntrinsicRule { names: Names(&["amdgcn.cooperative.atomic.*", "amdgcn.av.load.b128", "amdgcn.av.store.b128"]), terms: &[Term { row: Row::at("spec/llvm/checks/intrinsics.spec", 217), subject: Subject::FromEnd(0), name: "scope", test: Test::Node(&Item::Tuple(&SHAPE_ONE_STRING)) }], checks: &[] },
    IntrinsicRule { names: Names(&["amdgcn.load.to.lds", "amdgcn.load.async.to.lds", "amdgcn.global.load.lds", "amdgcn.global.load.async.lds", "amdgcn.raw.buffer.load.lds", "amdgcn.raw.buffer.load.async.lds", "amdgcn.raw.ptr.buffer.load.lds", "amdgcn.raw.ptr.buffer.load.async.lds", "amdgcn.struct.buffer.load.lds", "amdgcn.struct.buffer.load.async.lds", "amdgcn.struct.ptr.buffer.load.lds", "amdgcn.struct.ptr.buffer.load.async.lds"]), terms: &[Term { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/intrinsics.spec", 222) }, subject: Subject::Operand(2), name: "size", test: Test::Among(&[1, 2, 4, 12, 16]) }], checks: &[] },
];
/// See `names invocable` in `spec/llvm/checks/`.
pub const INVOCABLE_INTRINSICS: Names = Names(&["donothing", "seh.try.*", "seh.scope.*", "coro.resume", "coro.destroy", "coro.await.suspend.*", "experimental.patchpoint*", "fake.use", "experimental.gc.statepoint", "wasm.throw", "wasm.rethrow"]);
/// See `names runtime` in `spec/llvm/checks/`.
pub const RUNTIME_INTRINSICS: Names = Names(&["objc.autorelease*", "objc.copyWeak", "objc.destroyWeak", "objc.initWeak", "objc.loadWeak*", "objc.moveWeak", "objc.release", "objc.retain*", "objc.store*", "objc.unsafeClaimAutoreleasedReturnValue", "objc.unretained*", "objc.sync.*"]);
/// See `names always-judged` in `spec/llvm/checks/`.
pub const ALWAYS_JUDGED_INTRINSICS: Names = Names(&["experimental.gc.get.pointer.*"]);
/// See `names backported` in `spec/llvm/checks/`.
pub const BACKPORTED_INTRINSICS: Names = Names(&["amdgcn.*", "nvvm.*"]);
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
pub static EXCLUSIVE: &[Exclusive<AttributeSet>] = &[
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 4), members: AttributeSet::of(&[AttributeKind::BYVAL, AttributeKind::INALLOCA, AttributeKind::PREALLOCATED, AttributeKind::NEST, AttributeKind::BYREF, AttributeKind::SRET]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 5), members: AttributeSet::of(&[AttributeKind::BYVAL, AttributeKind::INALLOCA, AttributeKind::PREALLOCATED, AttributeKind::NEST, AttributeKind::BYREF, AttributeKind::INREG]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 6), members: AttributeSet::of(&[AttributeKind::INALLOCA, AttributeKind::READONLY]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 7), members: AttributeSet::of(&[AttributeKind::SRET, AttributeKind::RETURNED]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 8), members: AttributeSet::of(&[AttributeKind::ZEROEXT, AttributeKind::SIGNEXT]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 9), members: AttributeSet::of(&[AttributeKind::READNONE, AttributeKind::READONLY, AttributeKind::WRITEONLY]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 10), members: AttributeSet::of(&[AttributeKind::WRITABLE, AttributeKind::READNONE, AttributeKind::READONLY]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 11), members: AttributeSet::of(&[AttributeKind::NOINLINE, AttributeKind::ALWAYSINLINE]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 12), members: AttributeSet::of(&[AttributeKind::OPTNONE, AttributeKind::OPTDEBUG, AttributeKind::OPTSIZE]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 13), members: AttributeSet::of(&[AttributeKind::OPTNONE, AttributeKind::OPTDEBUG, AttributeKind::MINSIZE]) },
    Exclusive { row: Row::at("spec/llvm/checks/attributes.spec", 14), members: AttributeSet::of(&[AttributeKind::SANITIZE_REALTIME, AttributeKind::SANITIZE_REALTIME_BLOCKING]) },
];
/// See `exclusive-strings` in `spec/llvm/checks/`.
pub static EXCLUSIVE_STRINGS: &[Exclusive<Names>] = &[
    Exclusive { row: Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/attributes.spec", 17) }, members: Names(&["aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"]) },
    Exclusive { row: Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/attributes.spec", 18) }, members: Names(&["aarch64_new_za", "aarch64_in_za", "aarch64_inout_za", "aarch64_out_za", "aarch64_preserves_za", "aarch64_za_state_agnostic"]) },
    Exclusive { row: Row { since: Era::new(18, 0), ..Row::at("spec/llvm/checks/attributes.spec", 20) }, members: Names(&["aarch64_new_zt0", "aarch64_in_zt0", "aarch64_inout_zt0", "aarch64_out_zt0", "aarch64_preserves_zt0", "aarch64_za_state_agnostic"]) },
];
/// See `mask unique` in `spec/llvm/checks/`.
pub const UNIQUE_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::NEST, AttributeKind::RETURNED, AttributeKind::SRET, AttributeKind::SWIFTSELF, AttributeKind::SWIFTASYNC, AttributeKind::SWIFTERROR]);
/// See `mask unique-argument` in `spec/llvm/checks/`.
pub const UNIQUE_ARGUMENT_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::NEST, AttributeKind::RETURNED]);
/// See `mask pointee` in `spec/llvm/checks/`.
pub const POINTEE_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::BYVAL, AttributeKind::BYREF, AttributeKind::INALLOCA, AttributeKind::PREALLOCATED]);
/// See `mask passing` in `spec/llvm/checks/`.
pub const PASSING_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::SRET, AttributeKind::BYVAL, AttributeKind::INALLOCA, AttributeKind::INREG, AttributeKind::ALIGNSTACK, AttributeKind::SWIFTSELF, AttributeKind::SWIFTASYNC, AttributeKind::SWIFTERROR, AttributeKind::PREALLOCATED, AttributeKind::BYREF]);
/// See `mask not-in-tailcc` in `spec/llvm/checks/`.
pub const NOT_IN_TAILCC_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::INALLOCA, AttributeKind::INREG, AttributeKind::SWIFTERROR, AttributeKind::PREALLOCATED, AttributeKind::BYREF]);
/// See `mask declaration-only` in `spec/llvm/checks/`.
pub const DECLARATION_ONLY_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::JUMPTABLE, AttributeKind::DENORMAL_FPENV]);
/// See `mask once-on-result` in `spec/llvm/checks/`.
pub const ONCE_ON_RESULT_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::NOUNWIND, AttributeKind::NORETURN, AttributeKind::READNONE, AttributeKind::READONLY]);
/// See `mask old-memory` in `spec/llvm/checks/`.
pub const OLD_MEMORY_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::READNONE, AttributeKind::READONLY, AttributeKind::WRITEONLY, AttributeKind::ARGMEMONLY, AttributeKind::INACCESSIBLEMEMONLY, AttributeKind::INACCESSIBLEMEM_OR_ARGMEMONLY]);
/// See `mask retired` in `spec/llvm/checks/`.
pub const RETIRED_ATTRIBUTES: AttributeSet = AttributeSet::of(&[AttributeKind::ARGMEMONLY, AttributeKind::INACCESSIBLEMEMONLY, AttributeKind::INACCESSIBLEMEM_OR_ARGMEMONLY]);
/// See `string` in `spec/llvm/checks/`.
pub static STRING_ATTRIBUTES: &[StringRule] = &[
    StringRule { row: Row::at("spec/llvm/checks/attributes.spec", 43), keys: Names(&["frame-pointer"]), form: StringForm::OneOf(&["all", "non-leaf", "none", "reserved", "non-leaf-no-reserve"]) },
    StringRule { row: Row::at("spec/llvm/checks/attributes.spec", 45), keys: Names(&["patchable-function-prefix", "patchable-function-entry", "warn-stack-size"]), form: StringForm::Decimal },
    StringRule { row: Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/attributes.spec", 47) }, keys: Names(&["patchable-function-entry-section", "alloc-variant-zeroed"]), form: StringForm::Filled },
    StringRule { row: Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/attributes.spec", 49) }, keys: Names(&["sign-return-address"]), form: StringForm::OneOf(&["none", "all", "non-leaf"]) },
    StringRule { row: Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/attributes.spec", 51) }, keys: Names(&["sign-return-address-key"]), form: StringForm::OneOf(&["a_key", "b_key"]) },
    StringRule { row: Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/attributes.spec", 53) }, keys: Names(&["branch-target-enforcement", "branch-protection-pauth-lr", "guarded-control-stack"]), form: StringForm::OneOf(&["", "true", "false"]) },
    StringRule { row: Row { since: Era::new(20, 0), before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/attributes.spec", 55) }, keys: Names(&["denormal-fp-math", "denormal-fp-math-f32"]), form: StringForm::Denormal },
    StringRule { row: Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/attributes.spec", 57) }, keys: Names(&["target-features"]), form: StringForm::Features },
];
/// See `words rounding` in `spec/llvm/checks/`.
pub const WORDS_ROUNDING: Names = Names(&["round.dynamic", "round.tonearest", "round.tonearestaway", "round.downward", "round.upward", "round.towardzero"]);
/// See `words static-rounding` in `spec/llvm/checks/`.
pub const WORDS_STATIC_ROUNDING: Names = Names(&["round.tonearest", "round.tonearestaway", "round.downward", "round.upward", "round.towardzero"]);
/// See `words exception` in `spec/llvm/checks/`.
pub const WORDS_EXCEPTION: Names = Names(&["fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"]);
/// See `words float-predicate` in `spec/llvm/checks/`.
pub const WORDS_FLOAT_PREDICATE: Names = Names(&["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"]);
/// See `words integer-predicate` in `spec/llvm/checks/`.
pub const WORDS_INTEGER_PREDICATE: Names = Names(&["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"]);
/// See `words small-float` in `spec/llvm/checks/`.
pub const WORDS_SMALL_FLOAT: Names = Names(&["Float8E5M2", "Float8E5M2FNUZ", "Float8E4M3", "Float8E4M3FN", "Float8E4M3FNUZ", "Float8E4M3B11FNUZ", "Float8E3M4", "Float8E8M0FNU", "Float6E3M2FN", "Float6E2M3FN", "Float4E2M1FN"]);
/// See `words funclet-personalities` in `spec/llvm/checks/`.
pub const WORDS_FUNCLET_PERSONALITIES: Names = Names(&["__CxxFrameHandler3", "_except_handler3", "_except_handler4", "__C_specific_handler", "ProcessCLRException", "__gxx_wasm_personality_v0"]);
/// See `words capture` in `spec/llvm/checks/`.
pub const WORDS_CAPTURE: Names = Names(&["address", "address_is_null", "provenance", "read_provenance"]);
/// See `words count-label` in `spec/llvm/checks/`.
pub const WORDS_COUNT_LABEL: Names = Names(&["function_entry_count", "synthetic_function_entry_count"]);
/// See `words unknown` in `spec/llvm/checks/`.
pub const WORDS_UNKNOWN: Names = Names(&["unknown"]);
/// See `words generalized-name` in `spec/llvm/checks/`.
pub const WORDS_GENERALIZED_NAME: Names = Names(&["*.generalized"]);
const RANGE_ZERO: Item = Item::Within(0, 0, "0");
const RANGE_BIT: Item = Item::Within(0, 1, "0 or 1");
const RANGE_FLOAT_CLASSES: Item = Item::Within(1, 1023, "a mask of the ten classes of floats");
const RANGE_MAX_BEHAVIOUR: Item = Item::Within(7, 7, "7, which takes the greater value");
const RANGE_BOUNDS_MODE: Item = Item::Within(0, 2, "0, 1 or 2");
/// See `shape empty` in `spec/llvm/checks/`.
pub const SHAPE_EMPTY: Shape = Shape { position: 0, text: "empty", items: &[], required: 0, rest: None };
/// See `shape one-i64` in `spec/llvm/checks/`.
pub const SHAPE_ONE_I64: Shape = Shape { position: 1, text: "one i64", items: &[Item::Bits(64)], required: 1, rest: None };
/// See `shape one-i32` in `spec/llvm/checks/`.
pub const SHAPE_ONE_I32: Shape = Shape { position: 2, text: "one i32", items: &[Item::Bits(32)], required: 1, rest: None };
/// See `shape one-string` in `spec/llvm/checks/`.
pub const SHAPE_ONE_STRING: Shape = Shape { position: 3, text: "a node with one string", items: &[Item::String], required: 1, rest: None };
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
/// See `shape three-ints` in `spec/llvm/checks/`.
pub const SHAPE_THREE_INTS: Shape = Shape { position: 16, text: "three integers", items: &[Item::Int, Item::Int, Item::Int], required: 3, rest: None };
/// See `shape allocation` in `spec/llvm/checks/`.
pub const SHAPE_ALLOCATION: Shape = Shape { position: 17, text: "a call stack, a string, then pairs of integers", items: &[Item::Tuple(&SHAPE_STACK), Item::String], required: 2, rest: Some(Item::Tuple(&SHAPE_TWO_INTS)) };
/// See `shape allocations` in `spec/llvm/checks/`.
pub const SHAPE_ALLOCATIONS: Shape = Shape { position: 18, text: "one or more nodes with a call stack, a string, then pairs of integers", items: &[Item::Tuple(&SHAPE_ALLOCATION)], required: 1, rest: Some(Item::Tuple(&SHAPE_ALLOCATION)) };
/// See `shape early-allocation` in `spec/llvm/checks/`.
pub const SHAPE_EARLY_ALLOCATION: Shape = Shape { position: 19, text: "a call stack, then strings or integers", items: &[Item::Tuple(&SHAPE_STACK), Item::String], required: 2, rest: Some(Item::Either(&Item::String, &Item::Int)) };
/// See `shape early-allocations` in `spec/llvm/checks/`.
pub const SHAPE_EARLY_ALLOCATIONS: Shape = Shape { position: 20, text: "one or more nodes with a call stack, then strings or integers", items: &[Item::Tuple(&SHAPE_EARLY_ALLOCATION)], required: 1, rest: Some(Item::Tuple(&SHAPE_EARLY_ALLOCATION)) };
/// See `shape offset-type` in `spec/llvm/checks/`.
pub const SHAPE_OFFSET_TYPE: Shape = Shape { position: 21, text: "0 and a generalized type", items: &[RANGE_ZERO, Item::Words(WORDS_GENERALIZED_NAME)], required: 2, rest: None };
/// See `shape offset-types` in `spec/llvm/checks/`.
pub const SHAPE_OFFSET_TYPES: Shape = Shape { position: 22, text: "a list of nodes with 0 and a name that ends in .generalized", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_OFFSET_TYPE)) };
/// See `shape callee-type` in `spec/llvm/checks/`.
pub const SHAPE_CALLEE_TYPE: Shape = Shape { position: 23, text: "a generalized type", items: &[Item::Words(WORDS_GENERALIZED_NAME)], required: 1, rest: None };
/// See `shape callee-types` in `spec/llvm/checks/`.
pub const SHAPE_CALLEE_TYPES: Shape = Shape { position: 24, text: "a list of nodes with a name that ends in .generalized", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_CALLEE_TYPE)) };
/// See `shape captures` in `spec/llvm/checks/`.
pub const SHAPE_CAPTURES: Shape = Shape { position: 25, text: "one or more of address, address_is_null, provenance and read_provenance", items: &[Item::Words(WORDS_CAPTURE)], required: 1, rest: Some(Item::Words(WORDS_CAPTURE)) };
/// See `shape token` in `spec/llvm/checks/`.
pub const SHAPE_TOKEN: Shape = Shape { position: 26, text: "a string and an integer", items: &[Item::String, Item::Int], required: 2, rest: None };
/// See `shape class-mask` in `spec/llvm/checks/`.
pub const SHAPE_CLASS_MASK: Shape = Shape { position: 27, text: "one i32 from 1 to 1023", items: &[Item::Both(&Item::Bits(32), &RANGE_FLOAT_CLASSES)], required: 1, rest: None };
/// See `shape functions` in `spec/llvm/checks/`.
pub const SHAPE_FUNCTIONS: Shape = Shape { position: 28, text: "a list of functions or nulls", items: &[], required: 0, rest: Some(Item::Either(&Item::Function, &Item::Null)) };
/// See `shape unknown-profile` in `spec/llvm/checks/`.
pub const SHAPE_UNKNOWN_PROFILE: Shape = Shape { position: 29, text: "\"unknown\" and the name of a pass", items: &[Item::Words(WORDS_UNKNOWN), Item::Name], required: 2, rest: None };
/// See `shape entry-count` in `spec/llvm/checks/`.
pub const SHAPE_ENTRY_COUNT: Shape = Shape { position: 30, text: "\"function_entry_count\" or \"synthetic_function_entry_count\", and a constant", items: &[Item::Words(WORDS_COUNT_LABEL), Item::Constant], required: 2, rest: Some(Item::Any) };
/// See `shape edge` in `spec/llvm/checks/`.
pub const SHAPE_EDGE: Shape = Shape { position: 31, text: "two functions and a count", items: &[Item::Either(&Item::Function, &Item::Null), Item::Either(&Item::Function, &Item::Null), Item::Int], required: 3, rest: None };
/// See `shape call-graph` in `spec/llvm/checks/`.
pub const SHAPE_CALL_GRAPH: Shape = Shape { position: 32, text: "a list of nodes with two functions and a count", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_EDGE)) };
/// See `shape requirement` in `spec/llvm/checks/`.
pub const SHAPE_REQUIREMENT: Shape = Shape { position: 33, text: "a name and a value", items: &[Item::String, Item::Any], required: 2, rest: None };
/// See `attachment` in `spec/llvm/checks/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttachmentCheck {
    /// `check accuracy`
    Accuracy,
    /// `check alignment`
    Alignment,
    /// `check cache-hints`
    CacheHints,
    /// `check call-site`
    CallSite,
    /// `check only-reads`
    OnlyReads,
    /// `check profile`
    Profile,
    /// `check ranges`
    Ranges,
    /// `check relaxation`
    Relaxation,
    /// `check space-ranges`
    SpaceRanges,
    /// `check stored-pointer`
    StoredPointer,
    /// `check tbaa`
    Tbaa,
}
/// See `global` in `spec/llvm/checks/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalCheck {
    /// `check address-ranges`
    AddressRanges,
    /// `check definition`
    Definition,
    /// `check other-global`
    OtherGlobal,
    /// `check single`
    Single,
    /// `check work-group-size`
    WorkGroupSize,
}
/// See `attachment` in `spec/llvm/checks/`.
pub fn attachment_rules(kind: &[u8]) -> &'static [(Row, AttachmentDemand)] {
    match kind {
        b"tbaa" => const { &[(Row::at("spec/llvm/checks/metadata.spec", 109), AttachmentDemand::Check(AttachmentCheck::Tbaa))] },
        b"prof" => const { &[(Row { since: Era::new(10, 0), ..Row::at("spec/llvm/checks/metadata.spec", 111) }, AttachmentDemand::Check(AttachmentCheck::Profile))] },
        b"fpmath" => const { &[(Row { before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/metadata.spec", 113) }, AttachmentDemand::Result(&SET_FLOATS)), (Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 114) }, AttachmentDemand::Result(&SET_FLOAT_HOLDER)), (Row::at("spec/llvm/checks/metadata.spec", 115), AttachmentDemand::Check(AttachmentCheck::Accuracy))] },
        b"range" => const { &[(Row::at("spec/llvm/checks/metadata.spec", 117), AttachmentDemand::Instruction(&[Opcode::Load, Opcode::Call, Opcode::Invoke])), (Row::at("spec/llvm/checks/metadata.spec", 118), AttachmentDemand::Check(AttachmentCheck::Ranges))] },
        b"nofpclass" => const { &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 120) }, AttachmentDemand::Instruction(&[Opcode::Load])), (Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 120) }, AttachmentDemand::Result(&SET_FLOAT_HOLDER)), (Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 120) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_CLASS_MASK)))] },
        b"noalias.addrspace" => const { &[(Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/metadata.spec", 122) }, AttachmentDemand::Instruction(&[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::CmpXchg, Opcode::Call])), (Row { since: Era::new(20, 0), ..Row::at("spec/llvm/checks/metadata.spec", 123) }, AttachmentDemand::Check(AttachmentCheck::SpaceRanges))] },
        b"invariant.group" => const { &[(Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/metadata.spec", 125) }, AttachmentDemand::Instruction(&[Opcode::Load, Opcode::Store]))] },
        b"invariant.load" => const { &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 127) }, AttachmentDemand::Check(AttachmentCheck::OnlyReads))] },
        b"nonnull" => const { &[(Row::at("spec/llvm/checks/metadata.spec", 129), AttachmentDemand::Instruction(&[Opcode::Load])), (Row::at("spec/llvm/checks/metadata.spec", 129), AttachmentDemand::Result(&SET_POINTER)), (Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/metadata.spec", 130) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_EMPTY)))] },
        b"noundef" => const { &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 132) }, AttachmentDemand::Instruction(&[Opcode::Load])), (Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 132) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_EMPTY)))] },
        b"dereferenceable" | b"dereferenceable_or_null" => const { &[(Row::at("spec/llvm/checks/metadata.spec", 134), AttachmentDemand::Instruction(&[Opcode::Load, Opcode::IntToPtr])), (Row::at("spec/llvm/checks/metadata.spec", 134), AttachmentDemand::Result(&SET_POINTER)), (Row::at("spec/llvm/checks/metadata.spec", 134), AttachmentDemand::Node(Item::Tuple(&SHAPE_ONE_I64)))] },
        b"align" => const { &[(Row::at("spec/llvm/checks/metadata.spec", 136), AttachmentDemand::Instruction(&[Opcode::Load])), (Row::at("spec/llvm/checks/metadata.spec", 136), AttachmentDemand::Result(&SET_POINTER)), (Row::at("spec/llvm/checks/metadata.spec", 136), AttachmentDemand::Node(Item::Tuple(&SHAPE_ONE_I64))), (Row::at("spec/llvm/checks/metadata.spec", 137), AttachmentDemand::Check(AttachmentCheck::Alignment))] },
        b"nofree" => const { &[(Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 139) }, AttachmentDemand::Instruction(&[Opcode::IntToPtr])), (Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 139) }, AttachmentDemand::Result(&SET_POINTER)), (Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 139) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_EMPTY)))] },
        b"noalias" | b"alias.scope" => const { &[(Row { since: Era::new(14, 0), ..Row::at("spec/llvm/checks/metadata.spec", 141) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_SCOPES)))] },
        b"llvm.access.group" => const { &[(Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/metadata.spec", 143) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_GROUPS)))] },
        b"memprof" => const { &[(Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/metadata.spec", 145) }, AttachmentDemand::Instruction(&[Opcode::Call, Opcode::Invoke, Opcode::CallBr])), (Row { since: Era::new(15, 0), before: Some(Era::new(20, 0)), ..Row::at("spec/llvm/checks/metadata.spec", 146) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_EARLY_ALLOCATIONS))), (Row { from: Era::new(20, 0), ..Row::at("spec/llvm/checks/metadata.spec", 147) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_ALLOCATIONS))), (Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 148) }, AttachmentDemand::Check(AttachmentCheck::CallSite))] },
        b"callsite" => const { &[(Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/metadata.spec", 150) }, AttachmentDemand::Instruction(&[Opcode::Call, Opcode::Invoke, Opcode::CallBr])), (Row { since: Era::new(15, 0), ..Row::at("spec/llvm/checks/metadata.spec", 150) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_STACK)))] },
        b"callee_type" => const { &[(Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 152) }, AttachmentDemand::Instruction(&[Opcode::Call, Opcode::Invoke, Opcode::CallBr])), (Row { since: Era::new(22, 0), before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/metadata.spec", 153) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_OFFSET_TYPES))), (Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 154) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_CALLEE_TYPES)))] },
        b"mmra" => const { &[(Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/metadata.spec", 156) }, AttachmentDemand::Instruction(&[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::CmpXchg, Opcode::Fence, Opcode::Call, Opcode::Invoke, Opcode::CallBr])), (Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/metadata.spec", 156) }, AttachmentDemand::Node(Item::Either(&Item::Tuple(&SHAPE_TAG), &Item::Tuple(&SHAPE_TAGS)))), (Row { since: Era::new(19, 0), ..Row::at("spec/llvm/checks/metadata.spec", 157) }, AttachmentDemand::Check(AttachmentCheck::Relaxation))] },
        b"annotation" => const { &[(Row { since: Era::new(12, 0), ..Row::at("spec/llvm/checks/metadata.spec", 159) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_ANNOTATIONS))), (Row { since: Era::new(12, 0), before: Some(Era::new(17, 0)), ..Row::at("spec/llvm/checks/metadata.spec", 160) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_STRINGS)))] },
        b"captures" => const { &[(Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 162) }, AttachmentDemand::Instruction(&[Opcode::Store])), (Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 162) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_CAPTURES))), (Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 163) }, AttachmentDemand::Check(AttachmentCheck::StoredPointer))] },
        b"alloc_token" => const { &[(Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 165) }, AttachmentDemand::Instruction(&[Opcode::Call, Opcode::Invoke, Opcode::CallBr])), (Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 165) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_TOKEN)))] },
        b"inline_history" => const { &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 167) }, AttachmentDemand::Instruction(&[Opcode::Call, Opcode::Invoke, Opcode::CallBr])), (Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 167) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_FUNCTIONS)))] },
        b"mem.cache_hint" => const { &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 169) }, AttachmentDemand::Check(AttachmentCheck::CacheHints))] },
        b"amdgpu.expected.active.lanes" => const { &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 171) }, AttachmentDemand::Node(Item::Tuple(&SHAPE_ONE_I32)))] },
        _ => &[],
    }
}
/// See `global` in `spec/llvm/checks/`.
pub static GLOBAL_ATTACHMENTS: &[GlobalRule] = &[
    GlobalRule { kind: "associated", reach: Reach::First, demands: &[(Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/metadata.spec", 175) }, GlobalDemand::Node(Item::Tuple(&SHAPE_ONE_POINTER))), (Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/metadata.spec", 176) }, GlobalDemand::Check(GlobalCheck::OtherGlobal))] },
    GlobalRule { kind: "implicit.ref", reach: Reach::All, demands: &[(Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 178) }, GlobalDemand::Node(Item::Tuple(&SHAPE_ONE_POINTER))), (Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 179) }, GlobalDemand::Check(GlobalCheck::OtherGlobal)), (Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/metadata.spec", 180) }, GlobalDemand::Check(GlobalCheck::Definition))] },
    GlobalRule { kind: "absolute_symbol", reach: Reach::First, demands: &[(Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/metadata.spec", 182) }, GlobalDemand::Check(GlobalCheck::AddressRanges))] },
    GlobalRule { kind: "elf_section_properties", reach: Reach::First, demands: &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 184) }, GlobalDemand::Node(Item::Tuple(&SHAPE_TWO_INTS)))] },
    GlobalRule { kind: "kcfi_type", reach: Reach::Functions, demands: &[(Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/metadata.spec", 186) }, GlobalDemand::Node(Item::Tuple(&SHAPE_ONE_I32))), (Row { since: Era::new(16, 0), ..Row::at("spec/llvm/checks/metadata.spec", 187) }, GlobalDemand::Check(GlobalCheck::Single))] },
    GlobalRule { kind: "prof", reach: Reach::Functions, demands: &[(Row::at("spec/llvm/checks/metadata.spec", 189), GlobalDemand::Node(Item::Either(&Item::Tuple(&SHAPE_ENTRY_COUNT), &Item::Tuple(&SHAPE_UNKNOWN_PROFILE)))), (Row::at("spec/llvm/checks/metadata.spec", 190), GlobalDemand::Check(GlobalCheck::Single)), (Row::at("spec/llvm/checks/metadata.spec", 191), GlobalDemand::Check(GlobalCheck::Definition))] },
    GlobalRule { kind: "reqd_work_group_size", reach: Reach::Functions, demands: &[(Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 193) }, GlobalDemand::Node(Item::Tuple(&SHAPE_THREE_INTS))), (Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 194) }, GlobalDemand::Check(GlobalCheck::WorkGroupSize))] },
];
/// See `named` in `spec/llvm/checks/`.
pub static NAMED_METADATA: &[NamedRule] = &[
    NamedRule { row: Row::at("spec/llvm/checks/metadata.spec", 197), names: Names(&["llvm.ident", "llvm.commandline"]), item: Item::Tuple(&SHAPE_ONE_STRING) },
];
/// See `flag` in `spec/llvm/checks/`.
pub static MODULE_FLAGS: &[FlagRule] = &[
    FlagRule { row: Row::at("spec/llvm/checks/metadata.spec", 200), names: Names(&["wchar_size", "SemanticInterposition"]), item: Item::Int, part: FlagPart::Value },
    FlagRule { row: Row::at("spec/llvm/checks/metadata.spec", 202), names: Names(&["CG Profile"]), item: Item::Tuple(&SHAPE_CALL_GRAPH), part: FlagPart::Value },
    FlagRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 204) }, names: Names(&["aarch64-elf-pauthabi-platform", "aarch64-elf-pauthabi-version"]), item: Item::Int, part: FlagPart::Value },
    FlagRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 206) }, names: Names(&["ptrauth-init-fini", "ptrauth-init-fini-address-discrimination"]), item: RANGE_BIT, part: FlagPart::Value },
    FlagRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 208) }, names: Names(&["amdgpu.buffer.oob.mode", "amdgpu.tbuffer.oob.mode"]), item: RANGE_MAX_BEHAVIOUR, part: FlagPart::Behaviour },
    FlagRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/metadata.spec", 208) }, names: Names(&["amdgpu.buffer.oob.mode", "amdgpu.tbuffer.oob.mode"]), item: RANGE_BOUNDS_MODE, part: FlagPart::Value },
];
/// See `kinds basic` in `spec/llvm/checks/`.
pub const KINDS_BASIC: Kinds = Kinds::node(NodeKind::BasicType).or(Kinds::node(NodeKind::FixedPointType));
/// See `kinds type` in `spec/llvm/checks/`.
pub const KINDS_TYPE: Kinds = KINDS_BASIC.or(Kinds::node(NodeKind::StringType)).or(Kinds::node(NodeKind::DerivedType)).or(Kinds::node(NodeKind::SubrangeType)).or(Kinds::node(NodeKind::CompositeType)).or(Kinds::node(NodeKind::SubroutineType));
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
/// Shows `check` each condition on a kind of debug-info node. Each call has a constant argument, so that an
/// inlined `check` shrinks to the one test.
#[inline(always)]
pub fn for_each_node_rule<E>(kind: NodeKind, check: impl Fn(&'static NodeRule) -> Result<(), E>) -> Result<(), E> {
    match kind {
        NodeKind::BasicType => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 31), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::BasicType, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 32), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::BasicType, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 33) }, premise: Some((NodeTest::Set(NodeField::number(NodeKind::BasicType, Number::Line, "line")), "with a line needs a file")), demand: NodeTest::Holds(NodeField::reference(NodeKind::BasicType, Reference::File, "file"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 35), premise: None, demand: NodeTest::Tag(NodeField::number(NodeKind::BasicType, Number::Tag, "tag"), &[DwarfTag::BASE_TYPE, DwarfTag::UNSPECIFIED_TYPE, DwarfTag::STRING_TYPE]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 39), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::BasicType, Reference::Size, "size"), AnyOf { set: Kinds::CONSTANT.or(Kinds::NULL), text: "a constant" }) } })?;
        }
        NodeKind::CommonBlock => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 98), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CommonBlock, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 104), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CommonBlock, Reference::Declaration, "declaration"), AnyOf { set: Kinds::node(NodeKind::GlobalVariable).or(Kinds::NULL), text: "a DIGlobalVariable" }) } })?;
        }
        NodeKind::CompileUnit => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 80), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompileUnit, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 81), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompileUnit, Reference::Enums, "enums"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 81), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::CompileUnit, Reference::Enums, "enums"), AnyOf { set: Kinds::node(NodeKind::CompositeType), text: "a DICompositeType" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 82), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompileUnit, Reference::RetainedTypes, "retainedTypes"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 82), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::CompileUnit, Reference::RetainedTypes, "retainedTypes"), AnyOf { set: KINDS_RETAINED_TYPE, text: "a type or a subprogram" }) } })?;
            check(const { &NodeRule { row: Row { from: Era::new(4, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 83) }, premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompileUnit, Reference::Globals, "globals"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row { from: Era::new(4, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 83) }, premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::CompileUnit, Reference::Globals, "globals"), AnyOf { set: Kinds::node(NodeKind::GlobalVariableExpression), text: "a DIGlobalVariableExpression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 84), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompileUnit, Reference::Imports, "imports"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 84), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::CompileUnit, Reference::Imports, "imports"), AnyOf { set: Kinds::node(NodeKind::ImportedEntity), text: "a DIImportedEntity" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 85), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompileUnit, Reference::Macros, "macros"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 85), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::CompileUnit, Reference::Macros, "macros"), AnyOf { set: KINDS_MACRO, text: "a macro or a macro file" }) } })?;
        }
        NodeKind::CompositeType => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 31), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 32), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 33) }, premise: Some((NodeTest::Set(NodeField::number(NodeKind::CompositeType, Number::Line, "line")), "with a line needs a file")), demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::File, "file"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 43), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::BaseType, "baseType"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 48), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::Size, "size"), AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 59), premise: None, demand: NodeTest::Tag(NodeField::number(NodeKind::CompositeType, Number::Tag, "tag"), &[DwarfTag::ARRAY_TYPE, DwarfTag::STRUCTURE_TYPE, DwarfTag::UNION_TYPE, DwarfTag::ENUMERATION_TYPE, DwarfTag::CLASS_TYPE, DwarfTag::VARIANT_PART, DwarfTag::VARIANT, DwarfTag::NAMELIST]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 60), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::VtableHolder, "vtableHolder"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 61), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::Elements, "elements"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(21, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 62) }, premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::CompositeType, Reference::Elements, "elements"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 63), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::Discriminator, "discriminator"), AnyOf { set: Kinds::node(NodeKind::DerivedType).or(Kinds::NULL), text: "a DIDerivedType" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 64), premise: Some((NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::Discriminator, "discriminator"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }), "with a `discriminator` must be a variant part")), demand: NodeTest::Tag(NodeField::number(NodeKind::CompositeType, Number::Tag, "tag"), &[DwarfTag::VARIANT_PART]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 65), premise: Some((NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::DataLocation, "dataLocation"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }), "with a `dataLocation` must be an array")), demand: NodeTest::Tag(NodeField::number(NodeKind::CompositeType, Number::Tag, "tag"), &[DwarfTag::ARRAY_TYPE]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 66), premise: Some((NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::Associated, "associated"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }), "with `associated` must be an array")), demand: NodeTest::Tag(NodeField::number(NodeKind::CompositeType, Number::Tag, "tag"), &[DwarfTag::ARRAY_TYPE]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 67), premise: Some((NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::Allocated, "allocated"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }), "with `allocated` must be an array")), demand: NodeTest::Tag(NodeField::number(NodeKind::CompositeType, Number::Tag, "tag"), &[DwarfTag::ARRAY_TYPE]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 68), premise: Some((NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::Rank, "rank"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }), "with a `rank` must be an array")), demand: NodeTest::Tag(NodeField::number(NodeKind::CompositeType, Number::Tag, "tag"), &[DwarfTag::ARRAY_TYPE]) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(17, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 69) }, premise: Some((NodeTest::Tag(NodeField::number(NodeKind::CompositeType, Number::Tag, "tag"), &[DwarfTag::ARRAY_TYPE]), "that is an array needs a base type")), demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::BaseType, "baseType"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(10, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 70) }, premise: None, demand: NodeTest::NoFlag(NodeField::number(NodeKind::CompositeType, Number::Flags, "flags"), DebugFlag::RESERVED_BIT4) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 74), premise: Some((NodeTest::Flag(NodeField::number(NodeKind::CompositeType, Number::Flags, "flags"), DebugFlag::LVALUE_REFERENCE), "cannot be both kinds of reference")), demand: NodeTest::NoFlag(NodeField::number(NodeKind::CompositeType, Number::Flags, "flags"), DebugFlag::RVALUE_REFERENCE) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 75), premise: Some((NodeTest::Flag(NodeField::number(NodeKind::CompositeType, Number::Flags, "flags"), DebugFlag::TYPE_PASS_BY_VALUE), "cannot be passed both by value and by reference")), demand: NodeTest::NoFlag(NodeField::number(NodeKind::CompositeType, Number::Flags, "flags"), DebugFlag::TYPE_PASS_BY_REFERENCE) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 77), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::CompositeType, Reference::TemplateParams, "templateParams"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 77), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::CompositeType, Reference::TemplateParams, "templateParams"), AnyOf { set: KINDS_PARAMETER, text: "a template parameter" }) } })?;
        }
        NodeKind::DerivedType => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 31), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::DerivedType, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 32), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::DerivedType, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 33) }, premise: Some((NodeTest::Set(NodeField::number(NodeKind::DerivedType, Number::Line, "line")), "with a line needs a file")), demand: NodeTest::Holds(NodeField::reference(NodeKind::DerivedType, Reference::File, "file"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 43), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::DerivedType, Reference::BaseType, "baseType"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 48), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::DerivedType, Reference::Size, "size"), AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 50), premise: None, demand: NodeTest::Tag(NodeField::number(NodeKind::DerivedType, Number::Tag, "tag"), &[DwarfTag::TYPEDEF, DwarfTag::POINTER_TYPE, DwarfTag::PTR_TO_MEMBER_TYPE, DwarfTag::REFERENCE_TYPE, DwarfTag::RVALUE_REFERENCE_TYPE, DwarfTag::CONST_TYPE, DwarfTag::IMMUTABLE_TYPE, DwarfTag::VOLATILE_TYPE, DwarfTag::RESTRICT_TYPE, DwarfTag::ATOMIC_TYPE, DwarfTag::LLVM_PTRAUTH_TYPE, DwarfTag::MEMBER, DwarfTag::VARIABLE, DwarfTag::INHERITANCE, DwarfTag::FRIEND, DwarfTag::SET_TYPE, DwarfTag::TEMPLATE_ALIAS]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 53), premise: Some((NodeTest::Tag(NodeField::number(NodeKind::DerivedType, Number::Tag, "tag"), &[DwarfTag::VARIABLE]), "with DW_TAG_variable must be a static member")), demand: NodeTest::Flag(NodeField::number(NodeKind::DerivedType, Number::Flags, "flags"), DebugFlag::STATIC_MEMBER) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 54), premise: Some((NodeTest::Set(NodeField::number(NodeKind::DerivedType, Number::AddressSpacePlusOne, "addressSpacePlusOne")), "with an address space must be a pointer or a reference")), demand: NodeTest::Tag(NodeField::number(NodeKind::DerivedType, Number::Tag, "tag"), &[DwarfTag::POINTER_TYPE, DwarfTag::REFERENCE_TYPE, DwarfTag::RVALUE_REFERENCE_TYPE]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 56), premise: Some((NodeTest::Tag(NodeField::number(NodeKind::DerivedType, Number::Tag, "tag"), &[DwarfTag::PTR_TO_MEMBER_TYPE]), "that points to a member needs a type as `extraData`")), demand: NodeTest::Holds(NodeField::reference(NodeKind::DerivedType, Reference::ExtraData, "extraData"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(22, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 57) }, premise: Some((NodeTest::Tag(NodeField::number(NodeKind::DerivedType, Number::Tag, "tag"), &[DwarfTag::TEMPLATE_ALIAS]), "that is an alias needs a tuple as `extraData`")), demand: NodeTest::Holds(NodeField::reference(NodeKind::DerivedType, Reference::ExtraData, "extraData"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
        }
        NodeKind::FixedPointType => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 31), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::FixedPointType, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 32), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::FixedPointType, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 33) }, premise: Some((NodeTest::Set(NodeField::number(NodeKind::FixedPointType, Number::Line, "line")), "with a line needs a file")), demand: NodeTest::Holds(NodeField::reference(NodeKind::FixedPointType, Reference::File, "file"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 37), premise: None, demand: NodeTest::Tag(NodeField::number(NodeKind::FixedPointType, Number::Tag, "tag"), &[DwarfTag::BASE_TYPE]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 39), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::FixedPointType, Reference::Size, "size"), AnyOf { set: Kinds::CONSTANT.or(Kinds::NULL), text: "a constant" }) } })?;
        }
        NodeKind::GenericSubrange => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 25), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GenericSubrange, Reference::Count, "count"), AnyOf { set: KINDS_COMPUTED.or(Kinds::NULL), text: "a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 25), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GenericSubrange, Reference::UpperBound, "upperBound"), AnyOf { set: KINDS_COMPUTED.or(Kinds::NULL), text: "a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 26), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GenericSubrange, Reference::LowerBound, "lowerBound"), AnyOf { set: KINDS_COMPUTED, text: "a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 26), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GenericSubrange, Reference::Stride, "stride"), AnyOf { set: KINDS_COMPUTED, text: "a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 28), premise: Some((NodeTest::Holds(NodeField::reference(NodeKind::GenericSubrange, Reference::Count, "count"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }), "has a count or an upper bound, but not both")), demand: NodeTest::Holds(NodeField::reference(NodeKind::GenericSubrange, Reference::UpperBound, "upperBound"), AnyOf { set: Kinds::NULL, text: "null" }) } })?;
        }
        NodeKind::GlobalVariable => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 98), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GlobalVariable, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 100), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GlobalVariable, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 108), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GlobalVariable, Reference::Type, "type"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 112), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GlobalVariable, Reference::Declaration, "declaration"), AnyOf { set: Kinds::node(NodeKind::DerivedType).or(Kinds::NULL), text: "a DIDerivedType" }) } })?;
            check(const { &NodeRule { row: Row { from: Era::new(5, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 113) }, premise: Some((NodeTest::Set(NodeField::number(NodeKind::GlobalVariable, Number::IsDefinition, "isDefinition")), "that is a definition needs a type")), demand: NodeTest::Holds(NodeField::reference(NodeKind::GlobalVariable, Reference::Type, "type"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
        }
        NodeKind::GlobalVariableExpression => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 117), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GlobalVariableExpression, Reference::Var, "var"), AnyOf { set: Kinds::node(NodeKind::GlobalVariable), text: "a DIGlobalVariable" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 118), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::GlobalVariableExpression, Reference::Expr, "expr"), AnyOf { set: Kinds::node(NodeKind::Expression).or(Kinds::NULL), text: "a DIExpression" }) } })?;
        }
        NodeKind::ImportedEntity => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 98), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::ImportedEntity, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 120), premise: None, demand: NodeTest::Tag(NodeField::number(NodeKind::ImportedEntity, Number::Tag, "tag"), &[DwarfTag::IMPORTED_MODULE, DwarfTag::IMPORTED_DECLARATION]) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 121), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::ImportedEntity, Reference::Entity, "entity"), AnyOf { set: KINDS_ENTITY.or(Kinds::NULL), text: "a debug-info node with a tag" }) } })?;
        }
        NodeKind::Label => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 100), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Label, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 102), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Label, Reference::Scope, "scope"), AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }) } })?;
        }
        NodeKind::LexicalBlock => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 102), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::LexicalBlock, Reference::Scope, "scope"), AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }) } })?;
        }
        NodeKind::LexicalBlockFile => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 102), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::LexicalBlockFile, Reference::Scope, "scope"), AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }) } })?;
        }
        NodeKind::LocalVariable => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 100), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::LocalVariable, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 102), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::LocalVariable, Reference::Scope, "scope"), AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 108), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::LocalVariable, Reference::Type, "type"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(7, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 115) }, premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::LocalVariable, Reference::Type, "type"), AnyOf { set: Kinds::ALL.without(Kinds::node(NodeKind::SubroutineType)), text: "something other than a DISubroutineType" }) } })?;
        }
        NodeKind::Location => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 19), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Location, Reference::Scope, "scope"), AnyOf { set: KINDS_LOCAL, text: "a subprogram or a lexical block" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 20), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Location, Reference::InlinedAt, "inlinedAt"), AnyOf { set: Kinds::node(NodeKind::Location).or(Kinds::NULL), text: "a DILocation" }) } })?;
        }
        NodeKind::MacroFile => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 100), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::MacroFile, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 106), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::MacroFile, Reference::Nodes, "nodes"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 106), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::MacroFile, Reference::Nodes, "nodes"), AnyOf { set: KINDS_MACRO, text: "a macro or a macro file" }) } })?;
        }
        NodeKind::Namespace => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 98), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Namespace, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
        }
        NodeKind::ObjCProperty => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 100), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::ObjCProperty, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 108), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::ObjCProperty, Reference::Type, "type"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
        }
        NodeKind::StringType => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 41), premise: None, demand: NodeTest::Tag(NodeField::number(NodeKind::StringType, Number::Tag, "tag"), &[DwarfTag::STRING_TYPE]) } })?;
        }
        NodeKind::Subprogram => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 74), premise: Some((NodeTest::Flag(NodeField::number(NodeKind::Subprogram, Number::Flags, "flags"), DebugFlag::LVALUE_REFERENCE), "cannot be both kinds of reference")), demand: NodeTest::NoFlag(NodeField::number(NodeKind::Subprogram, Number::Flags, "flags"), DebugFlag::RVALUE_REFERENCE) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 75), premise: Some((NodeTest::Flag(NodeField::number(NodeKind::Subprogram, Number::Flags, "flags"), DebugFlag::TYPE_PASS_BY_VALUE), "cannot be passed both by value and by reference")), demand: NodeTest::NoFlag(NodeField::number(NodeKind::Subprogram, Number::Flags, "flags"), DebugFlag::TYPE_PASS_BY_REFERENCE) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 77), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::TemplateParams, "templateParams"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 77), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::Subprogram, Reference::TemplateParams, "templateParams"), AnyOf { set: KINDS_PARAMETER, text: "a template parameter" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 87), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::Type, "type"), AnyOf { set: Kinds::node(NodeKind::SubroutineType).or(Kinds::NULL), text: "a DISubroutineType" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 88) }, premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::Type, "type"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 89), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::ContainingType, "containingType"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 90), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::Declaration, "declaration"), AnyOf { set: Kinds::node(NodeKind::Subprogram).or(Kinds::NULL), text: "a DISubprogram" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 91), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::RetainedNodes, "retainedNodes"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row { before: Some(Era::new(23, 0)), ..Row::at("spec/llvm/checks/debug-info.spec", 92) }, premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::Subprogram, Reference::RetainedNodes, "retainedNodes"), AnyOf { set: KINDS_RETAINED_NODE, text: "a local variable, a label or an import" }) } })?;
            check(const { &NodeRule { row: Row { from: Era::new(23, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 93) }, premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::Subprogram, Reference::RetainedNodes, "retainedNodes"), AnyOf { set: KINDS_LOCAL_ENTITY, text: "a variable, a label, an import or a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 94), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::ThrownTypes, "thrownTypes"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 94), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::Subprogram, Reference::ThrownTypes, "thrownTypes"), AnyOf { set: KINDS_TYPE, text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 95), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::Unit, "unit"), AnyOf { set: Kinds::node(NodeKind::CompileUnit).or(Kinds::NULL), text: "a DICompileUnit" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(5, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 96) }, premise: Some((NodeTest::Set(NodeField::number(NodeKind::Subprogram, Number::Line, "line")), "with a line needs a file")), demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::File, "file"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 98), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 100), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subprogram, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
        }
        NodeKind::Subrange => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 22), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subrange, Reference::Count, "count"), AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 23), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subrange, Reference::LowerBound, "lowerBound"), AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 23), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subrange, Reference::UpperBound, "upperBound"), AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 23), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::Subrange, Reference::Stride, "stride"), AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 28), premise: Some((NodeTest::Holds(NodeField::reference(NodeKind::Subrange, Reference::Count, "count"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }), "has a count or an upper bound, but not both")), demand: NodeTest::Holds(NodeField::reference(NodeKind::Subrange, Reference::UpperBound, "upperBound"), AnyOf { set: Kinds::NULL, text: "null" }) } })?;
        }
        NodeKind::SubrangeType => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 31), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::File, "file"), AnyOf { set: Kinds::node(NodeKind::File).or(Kinds::NULL), text: "a DIFile" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 32), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::Scope, "scope"), AnyOf { set: KINDS_SCOPE.or(Kinds::NULL), text: "a scope" }) } })?;
            check(const { &NodeRule { row: Row { since: Era::new(23, 0), ..Row::at("spec/llvm/checks/debug-info.spec", 33) }, premise: Some((NodeTest::Set(NodeField::number(NodeKind::SubrangeType, Number::Line, "line")), "with a line needs a file")), demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::File, "file"), AnyOf { set: Kinds::ALL.without(Kinds::NULL), text: "something other than null" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 39), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::Size, "size"), AnyOf { set: Kinds::CONSTANT.or(Kinds::NULL), text: "a constant" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 43), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::BaseType, "baseType"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 45), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::LowerBound, "lowerBound"), AnyOf { set: KINDS_TYPE_BOUND.or(Kinds::NULL), text: "a constant, a variable, an expression or a member" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 45), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::UpperBound, "upperBound"), AnyOf { set: KINDS_TYPE_BOUND.or(Kinds::NULL), text: "a constant, a variable, an expression or a member" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 46), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::Stride, "stride"), AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 46), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubrangeType, Reference::Bias, "bias"), AnyOf { set: KINDS_BOUND.or(Kinds::NULL), text: "a constant, a variable or an expression" }) } })?;
        }
        NodeKind::SubroutineType => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 72), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::SubroutineType, Reference::Types, "types"), AnyOf { set: Kinds::node(NodeKind::Tuple).or(Kinds::NULL), text: "a tuple" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 72), premise: None, demand: NodeTest::Items(NodeField::reference(NodeKind::SubroutineType, Reference::Types, "types"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 74), premise: Some((NodeTest::Flag(NodeField::number(NodeKind::SubroutineType, Number::Flags, "flags"), DebugFlag::LVALUE_REFERENCE), "cannot be both kinds of reference")), demand: NodeTest::NoFlag(NodeField::number(NodeKind::SubroutineType, Number::Flags, "flags"), DebugFlag::RVALUE_REFERENCE) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 75), premise: Some((NodeTest::Flag(NodeField::number(NodeKind::SubroutineType, Number::Flags, "flags"), DebugFlag::TYPE_PASS_BY_VALUE), "cannot be passed both by value and by reference")), demand: NodeTest::NoFlag(NodeField::number(NodeKind::SubroutineType, Number::Flags, "flags"), DebugFlag::TYPE_PASS_BY_REFERENCE) } })?;
        }
        NodeKind::TemplateTypeParameter => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 108), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::TemplateTypeParameter, Reference::Type, "type"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
        }
        NodeKind::TemplateValueParameter => {
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 108), premise: None, demand: NodeTest::Holds(NodeField::reference(NodeKind::TemplateValueParameter, Reference::Type, "type"), AnyOf { set: KINDS_TYPE.or(Kinds::NULL), text: "a type" }) } })?;
            check(const { &NodeRule { row: Row::at("spec/llvm/checks/debug-info.spec", 110), premise: None, demand: NodeTest::Tag(NodeField::number(NodeKind::TemplateValueParameter, Number::Tag, "tag"), &[DwarfTag::TEMPLATE_VALUE_PARAMETER, DwarfTag::GNU_TEMPLATE_TEMPLATE_PARAM, DwarfTag::GNU_TEMPLATE_PARAMETER_PACK]) } })?;
        }
        _ => {}
    }
    Ok(())
}
