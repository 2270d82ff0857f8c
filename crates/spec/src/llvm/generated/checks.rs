// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
//! The verifier's regular rules.

use super::*;
use crate::llvm::*;

/// See `set integer` in `spec/llvm/checks/`.
pub const SET_INTEGER: Traits = traits::INTEGER;
/// See `set integers` in `spec/llvm/checks/`.
pub const SET_INTEGERS: Traits = traits::INTEGER.or(traits::INTEGER_VECTOR);
/// See `set floats` in `spec/llvm/checks/`.
pub const SET_FLOATS: Traits = traits::FLOAT.or(traits::FLOAT_VECTOR);
/// See `set float-holder` in `spec/llvm/checks/`.
pub const SET_FLOAT_HOLDER: Traits = traits::FLOAT.or(traits::FLOAT_VECTOR).or(traits::FLOAT_ARRAY).or(traits::FLOAT_STRUCT);
/// See `set numbers` in `spec/llvm/checks/`.
pub const SET_NUMBERS: Traits = traits::INTEGER.or(traits::INTEGER_VECTOR).or(traits::FLOAT).or(traits::FLOAT_VECTOR);
/// See `set pointer` in `spec/llvm/checks/`.
pub const SET_POINTER: Traits = traits::POINTER;
/// See `set pointers` in `spec/llvm/checks/`.
pub const SET_POINTERS: Traits = traits::POINTER.or(traits::POINTER_VECTOR);
/// See `set comparable` in `spec/llvm/checks/`.
pub const SET_COMPARABLE: Traits = traits::INTEGER.or(traits::INTEGER_VECTOR).or(traits::POINTER).or(traits::POINTER_VECTOR);
/// See `set bool` in `spec/llvm/checks/`.
pub const SET_BOOL: Traits = traits::BOOL;
/// See `set bools` in `spec/llvm/checks/`.
pub const SET_BOOLS: Traits = traits::BOOL.or(traits::BOOL_VECTOR);
/// See `set mask` in `spec/llvm/checks/`.
pub const SET_MASK: Traits = traits::BOOL_VECTOR;
/// See `set scalar` in `spec/llvm/checks/`.
pub const SET_SCALAR: Traits = traits::INTEGER.or(traits::FLOAT).or(traits::POINTER);
/// See `set vector` in `spec/llvm/checks/`.
pub const SET_VECTOR: Traits = traits::VECTOR;
/// See `set fixed-vector` in `spec/llvm/checks/`.
pub const SET_FIXED_VECTOR: Traits = traits::FIXED_VECTOR;
/// See `set integer-vector` in `spec/llvm/checks/`.
pub const SET_INTEGER_VECTOR: Traits = traits::INTEGER_VECTOR;
/// See `set float-vector` in `spec/llvm/checks/`.
pub const SET_FLOAT_VECTOR: Traits = traits::FLOAT_VECTOR;
/// See `set sized` in `spec/llvm/checks/`.
pub const SET_SIZED: Traits = traits::SIZED;
/// See `set token` in `spec/llvm/checks/`.
pub const SET_TOKEN: Traits = traits::TOKEN;
/// See `set selectable` in `spec/llvm/checks/`.
pub const SET_SELECTABLE: Traits = traits::SELECTABLE;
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
/// See `intrinsic` in `spec/llvm/checks/`.
pub static INTRINSICS: &[Names] = &[
    Names(&["assume"]),
    Names(&["bswap"]),
    Names(&["scmp", "ucmp"]),
    Names(&["is.fpclass", "vp.is.fpclass"]),
    Names(&["fptrunc.round"]),
    Names(&["convert.to.arbitrary.fp"]),
    Names(&["convert.from.arbitrary.fp"]),
    Names(&["convert.to.arbitrary.fp", "convert.from.arbitrary.fp"]),
    Names(&["lrint", "llrint", "lround", "llround"]),
    Names(&["smul.fix*", "sdiv.fix*"]),
    Names(&["umul.fix*", "udiv.fix*"]),
    Names(&["prefetch"]),
    Names(&["reloc.none"]),
    Names(&["stackprotector"]),
    Names(&["init.trampoline"]),
    Names(&["invariant.start"]),
    Names(&["lifetime.start", "lifetime.end"]),
    Names(&["ptrmask"]),
    Names(&["threadlocal.address"]),
    Names(&["thread.pointer"]),
    Names(&["sponentry"]),
    Names(&["get.dynamic.area.offset"]),
    Names(&["va_start"]),
    Names(&["write_volatile_register"]),
    Names(&["ptrauth.auth.with.pc.and.resign"]),
    Names(&["structured.gep"]),
    Names(&["structured.alloca"]),
    Names(&["experimental.memset.pattern"]),
    Names(&["memcpy.element.unordered.atomic", "memmove.element.unordered.atomic", "memset.element.unordered.atomic"]),
    Names(&["experimental.noalias.scope.decl"]),
    Names(&["coro.id"]),
    Names(&["coro.begin", "coro.begin.custom.abi"]),
    Names(&["eh.exceptioncode", "eh.exceptionpointer"]),
    Names(&["callbr.landingpad"]),
    Names(&["localescape"]),
    Names(&["localrecover"]),
    Names(&["experimental.patchpoint"]),
    Names(&["experimental.guard", "experimental.deoptimize"]),
    Names(&["experimental.deoptimize"]),
    Names(&["call.preallocated.arg", "call.preallocated.teardown"]),
    Names(&["call.preallocated.arg"]),
    Names(&["preserve.array.access.index", "preserve.struct.access.index", "aarch64.ldaxr", "aarch64.ldxr", "arm.ldaex", "arm.ldrex"]),
    Names(&["aarch64.stlxr", "aarch64.stxr", "arm.stlex", "arm.strex"]),
    Names(&["gcroot"]),
    Names(&["gcroot", "gcread", "gcwrite", "experimental.gc.statepoint", "experimental.gc.result"]),
    Names(&["experimental.gc.statepoint"]),
    Names(&["experimental.gc.result"]),
    Names(&["experimental.gc.relocate"]),
    Names(&["experimental.gc.get.pointer.base"]),
    Names(&["get.active.lane.mask"]),
    Names(&["experimental.get.vector.length"]),
    Names(&["vector.reduce.and", "vector.reduce.or", "vector.reduce.xor", "vector.reduce.add", "vector.reduce.mul", "vector.reduce.smax", "vector.reduce.smin", "vector.reduce.umax", "vector.reduce.umin"]),
    Names(&["vector.reduce.fmax", "vector.reduce.fmin"]),
    Names(&["vector.reduce.fadd", "vector.reduce.fmul"]),
    Names(&["stepvector"]),
    Names(&["vector.splice.left", "vector.splice.right", "experimental.vp.splice"]),
    Names(&["vector.splice", "experimental.vector.splice"]),
    Names(&["vector.insert"]),
    Names(&["vector.extract"]),
    Names(&["vector.partial.reduce.add", "vector.partial.reduce.fadd"]),
    Names(&["experimental.vector.match"]),
    Names(&["matrix.multiply"]),
    Names(&["matrix.transpose", "matrix.column.major.load"]),
    Names(&["matrix.column.major.store"]),
    Names(&["matrix.column.major.load", "matrix.column.major.store"]),
    Names(&["vp.trunc"]),
    Names(&["vp.zext", "vp.sext"]),
    Names(&["vp.fptrunc", "experimental.constrained.fptrunc"]),
    Names(&["vp.fpext", "experimental.constrained.fpext"]),
    Names(&["vp.fptoui", "vp.fptosi", "experimental.constrained.fpto*"]),
    Names(&["vp.uitofp", "vp.sitofp", "experimental.constrained.uitofp", "experimental.constrained.sitofp"]),
    Names(&["vp.ptrtoint"]),
    Names(&["vp.inttoptr"]),
    Names(&["vp.fcmp", "experimental.constrained.fcmp*"]),
    Names(&["vp.icmp"]),
    Names(&["experimental.constrained.*"]),
    Names(&["experimental.constrained.lr*", "experimental.constrained.llr*"]),
    Names(&["experimental.constrained.fadd", "experimental.constrained.fsub", "experimental.constrained.fmul", "experimental.constrained.fdiv", "experimental.constrained.frem", "experimental.constrained.sitofp", "experimental.constrained.uitofp", "experimental.constrained.fptrunc", "experimental.constrained.acos", "experimental.constrained.asin", "experimental.constrained.atan", "experimental.constrained.atan2", "experimental.constrained.cos", "experimental.constrained.cosh", "experimental.constrained.exp", "experimental.constrained.exp2", "experimental.constrained.fma", "experimental.constrained.log", "experimental.constrained.log10", "experimental.constrained.log2", "experimental.constrained.lrint", "experimental.constrained.llrint", "experimental.constrained.nearbyint", "experimental.constrained.pow", "experimental.constrained.powi", "experimental.constrained.ldexp", "experimental.constrained.rint", "experimental.constrained.sin", "experimental.constrained.sinh", "experimental.constrained.sqrt", "experimental.constrained.tan", "experimental.constrained.tanh", "experimental.constrained.fmuladd"]),
    Names(&["aarch64.prefetch"]),
    Names(&["aarch64.range.prefetch"]),
    Names(&["nvvm.setmaxnreg.*"]),
    Names(&["amdgcn.mfma.scale.f32.*"]),
    Names(&["amdgcn.wmma.f32.16x16x128.f8f6f4", "amdgcn.wmma.scale.f32.16x16x128.f8f6f4", "amdgcn.wmma.scale16.f32.16x16x128.f8f6f4"]),
    Names(&["amdgcn.cs.chain"]),
    Names(&["amdgcn.set.inactive.chain.arg"]),
    Names(&["amdgcn.init.exec.from.input"]),
    Names(&["amdgcn.call.whole.wave"]),
    Names(&["amdgcn.s.prefetch.data"]),
    Names(&["amdgcn.cooperative.atomic.*"]),
    Names(&["amdgcn.cooperative.atomic.*", "amdgcn.av.load.b128", "amdgcn.av.store.b128"]),
    Names(&["amdgcn.load.to.lds", "amdgcn.load.async.to.lds", "amdgcn.global.load.lds", "amdgcn.global.load.async.lds", "amdgcn.raw.buffer.load.lds", "amdgcn.raw.buffer.load.async.lds", "amdgcn.raw.ptr.buffer.load.lds", "amdgcn.raw.ptr.buffer.load.async.lds", "amdgcn.struct.buffer.load.lds", "amdgcn.struct.buffer.load.async.lds", "amdgcn.struct.ptr.buffer.load.lds", "amdgcn.struct.ptr.buffer.load.async.lds"]),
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
/// See `words attached-calls` in `spec/llvm/checks/`.
pub const WORDS_ATTACHED_CALLS: Names = Names(&["objc_retainAutoreleasedReturnValue", "objc_claimAutoreleasedReturnValue", "objc_unsafeClaimAutoreleasedReturnValue", "llvm.objc.retainAutoreleasedReturnValue", "llvm.objc.claimAutoreleasedReturnValue", "llvm.objc.unsafeClaimAutoreleasedReturnValue"]);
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
/// See `range` in `spec/llvm/checks/`.
pub const RANGE_ZERO: Item = Item::Within(0, 0, "0");
/// See `range` in `spec/llvm/checks/`.
pub const RANGE_BIT: Item = Item::Within(0, 1, "0 or 1");
/// See `range` in `spec/llvm/checks/`.
pub const RANGE_FLOAT_CLASSES: Item = Item::Within(1, 1023, "a mask of the ten classes of floats");
/// See `range` in `spec/llvm/checks/`.
pub const RANGE_MAX_BEHAVIOUR: Item = Item::Within(7, 7, "7, which takes the greater value");
/// See `range` in `spec/llvm/checks/`.
pub const RANGE_BOUNDS_MODE: Item = Item::Within(0, 2, "0, 1 or 2");
/// See `shape empty` in `spec/llvm/checks/`.
pub const SHAPE_EMPTY: Shape = Shape { position: 0, text: "empty", items: &[], required: 0, rest: None };
/// See `shape one-i64` in `spec/llvm/checks/`.
pub const SHAPE_ONE_I64: Shape = Shape { position: 1, text: "one i64", items: &[Item::Bits(64)], required: 1, rest: None };
/// See `shape one-i32` in `spec/llvm/checks/`.
pub const SHAPE_ONE_I32: Shape = Shape { position: 2, text: "one i32", items: &[Item::Bits(32)], required: 1, rest: None };
/// See `shape one-string` in `spec/llvm/checks/`.
pub const SHAPE_ONE_STRING: Shape = Shape { position: 3, text: "a node with one string", items: &[Item::String], required: 1, rest: None };
/// See `shape one-constant` in `spec/llvm/checks/`.
pub const SHAPE_ONE_CONSTANT: Shape = Shape { position: 4, text: "one constant", items: &[Item::Constant], required: 1, rest: None };
/// See `shape one-pointer` in `spec/llvm/checks/`.
pub const SHAPE_ONE_POINTER: Shape = Shape { position: 5, text: "one pointer", items: &[Item::Pointer], required: 1, rest: None };
/// See `shape domain` in `spec/llvm/checks/`.
pub const SHAPE_DOMAIN: Shape = Shape { position: 6, text: "itself or a string, then perhaps a string", items: &[Item::Either(&Item::Itself, &Item::String), Item::String], required: 1, rest: None };
/// See `shape scope` in `spec/llvm/checks/`.
pub const SHAPE_SCOPE: Shape = Shape { position: 7, text: "itself or a string, a domain, then perhaps a string", items: &[Item::Either(&Item::Itself, &Item::String), Item::Tuple(&SHAPE_DOMAIN), Item::String], required: 2, rest: None };
/// See `shape scopes` in `spec/llvm/checks/`.
pub const SHAPE_SCOPES: Shape = Shape { position: 8, text: "a list of alias scopes, each with an identity, a domain and perhaps a name", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_SCOPE)) };
/// See `shape one-scope` in `spec/llvm/checks/`.
pub const SHAPE_ONE_SCOPE: Shape = Shape { position: 9, text: "a list of one alias scope", items: &[Item::Tuple(&SHAPE_SCOPE)], required: 1, rest: None };
/// See `shape groups` in `spec/llvm/checks/`.
pub const SHAPE_GROUPS: Shape = Shape { position: 10, text: "a list of distinct empty nodes", items: &[], required: 0, rest: Some(Item::Group) };
/// See `shape strings` in `spec/llvm/checks/`.
pub const SHAPE_STRINGS: Shape = Shape { position: 11, text: "strings", items: &[], required: 0, rest: Some(Item::String) };
/// See `shape annotations` in `spec/llvm/checks/`.
pub const SHAPE_ANNOTATIONS: Shape = Shape { position: 12, text: "one or more strings or lists of strings", items: &[Item::Either(&Item::String, &Item::Tuple(&SHAPE_STRINGS))], required: 1, rest: Some(Item::Either(&Item::String, &Item::Tuple(&SHAPE_STRINGS))) };
/// See `shape tag` in `spec/llvm/checks/`.
pub const SHAPE_TAG: Shape = Shape { position: 13, text: "two strings", items: &[Item::String, Item::String], required: 2, rest: None };
/// See `shape tags` in `spec/llvm/checks/`.
pub const SHAPE_TAGS: Shape = Shape { position: 14, text: "a list of pairs of strings", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_TAG)) };
/// See `shape stack` in `spec/llvm/checks/`.
pub const SHAPE_STACK: Shape = Shape { position: 15, text: "one or more integers", items: &[Item::Int], required: 1, rest: Some(Item::Int) };
/// See `shape two-ints` in `spec/llvm/checks/`.
pub const SHAPE_TWO_INTS: Shape = Shape { position: 16, text: "two integers", items: &[Item::Int, Item::Int], required: 2, rest: None };
/// See `shape three-ints` in `spec/llvm/checks/`.
pub const SHAPE_THREE_INTS: Shape = Shape { position: 17, text: "three integers", items: &[Item::Int, Item::Int, Item::Int], required: 3, rest: None };
/// See `shape allocation` in `spec/llvm/checks/`.
pub const SHAPE_ALLOCATION: Shape = Shape { position: 18, text: "a call stack, a string, then pairs of integers", items: &[Item::Tuple(&SHAPE_STACK), Item::String], required: 2, rest: Some(Item::Tuple(&SHAPE_TWO_INTS)) };
/// See `shape allocations` in `spec/llvm/checks/`.
pub const SHAPE_ALLOCATIONS: Shape = Shape { position: 19, text: "one or more nodes with a call stack, a string, then pairs of integers", items: &[Item::Tuple(&SHAPE_ALLOCATION)], required: 1, rest: Some(Item::Tuple(&SHAPE_ALLOCATION)) };
/// See `shape early-allocation` in `spec/llvm/checks/`.
pub const SHAPE_EARLY_ALLOCATION: Shape = Shape { position: 20, text: "a call stack, then strings or integers", items: &[Item::Tuple(&SHAPE_STACK), Item::String], required: 2, rest: Some(Item::Either(&Item::String, &Item::Int)) };
/// See `shape early-allocations` in `spec/llvm/checks/`.
pub const SHAPE_EARLY_ALLOCATIONS: Shape = Shape { position: 21, text: "one or more nodes with a call stack, then strings or integers", items: &[Item::Tuple(&SHAPE_EARLY_ALLOCATION)], required: 1, rest: Some(Item::Tuple(&SHAPE_EARLY_ALLOCATION)) };
/// See `shape offset-type` in `spec/llvm/checks/`.
pub const SHAPE_OFFSET_TYPE: Shape = Shape { position: 22, text: "0 and a generalized type", items: &[RANGE_ZERO, Item::Words(WORDS_GENERALIZED_NAME)], required: 2, rest: None };
/// See `shape offset-types` in `spec/llvm/checks/`.
pub const SHAPE_OFFSET_TYPES: Shape = Shape { position: 23, text: "a list of nodes with 0 and a name that ends in .generalized", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_OFFSET_TYPE)) };
/// See `shape callee-type` in `spec/llvm/checks/`.
pub const SHAPE_CALLEE_TYPE: Shape = Shape { position: 24, text: "a generalized type", items: &[Item::Words(WORDS_GENERALIZED_NAME)], required: 1, rest: None };
/// See `shape callee-types` in `spec/llvm/checks/`.
pub const SHAPE_CALLEE_TYPES: Shape = Shape { position: 25, text: "a list of nodes with a name that ends in .generalized", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_CALLEE_TYPE)) };
/// See `shape captures` in `spec/llvm/checks/`.
pub const SHAPE_CAPTURES: Shape = Shape { position: 26, text: "one or more of address, address_is_null, provenance and read_provenance", items: &[Item::Words(WORDS_CAPTURE)], required: 1, rest: Some(Item::Words(WORDS_CAPTURE)) };
/// See `shape token` in `spec/llvm/checks/`.
pub const SHAPE_TOKEN: Shape = Shape { position: 27, text: "a string and an integer", items: &[Item::String, Item::Int], required: 2, rest: None };
/// See `shape class-mask` in `spec/llvm/checks/`.
pub const SHAPE_CLASS_MASK: Shape = Shape { position: 28, text: "one i32 from 1 to 1023", items: &[Item::Both(&Item::Bits(32), &RANGE_FLOAT_CLASSES)], required: 1, rest: None };
/// See `shape functions` in `spec/llvm/checks/`.
pub const SHAPE_FUNCTIONS: Shape = Shape { position: 29, text: "a list of functions or nulls", items: &[], required: 0, rest: Some(Item::Either(&Item::Function, &Item::Null)) };
/// See `shape unknown-profile` in `spec/llvm/checks/`.
pub const SHAPE_UNKNOWN_PROFILE: Shape = Shape { position: 30, text: "\"unknown\" and the name of a pass", items: &[Item::Words(WORDS_UNKNOWN), Item::Name], required: 2, rest: None };
/// See `shape entry-count` in `spec/llvm/checks/`.
pub const SHAPE_ENTRY_COUNT: Shape = Shape { position: 31, text: "\"function_entry_count\" or \"synthetic_function_entry_count\", and a constant", items: &[Item::Words(WORDS_COUNT_LABEL), Item::Constant], required: 2, rest: Some(Item::Any) };
/// See `shape edge` in `spec/llvm/checks/`.
pub const SHAPE_EDGE: Shape = Shape { position: 32, text: "two functions and a count", items: &[Item::Either(&Item::Function, &Item::Null), Item::Either(&Item::Function, &Item::Null), Item::Int], required: 3, rest: None };
/// See `shape call-graph` in `spec/llvm/checks/`.
pub const SHAPE_CALL_GRAPH: Shape = Shape { position: 33, text: "a list of nodes with two functions and a count", items: &[], required: 0, rest: Some(Item::Tuple(&SHAPE_EDGE)) };
/// See `shape requirement` in `spec/llvm/checks/`.
pub const SHAPE_REQUIREMENT: Shape = Shape { position: 34, text: "a name and a value", items: &[Item::String, Item::Any], required: 2, rest: None };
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
