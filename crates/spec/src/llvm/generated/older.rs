// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::check::Names;
use super::*;

/// The attributes that cannot be dropped.
pub static MEANINGFUL_ATTRIBUTES: &[AttributeKind] = &[
    AttributeKind::BYREF, AttributeKind::PREALLOCATED, AttributeKind::SWIFTASYNC, AttributeKind::STRICTFP, AttributeKind::HYBRID_PATCHABLE, AttributeKind::NOCF_CHECK, AttributeKind::SHADOWCALLSTACK, AttributeKind::FN_RET_THUNK_EXTERN, AttributeKind::SPECULATIVE_LOAD_HARDENING, AttributeKind::SANITIZE_MEMTAG,
];

/// String attributes, the newest first.
pub static NEWER_STRINGS: &[Introduced<Respelling>] = &[
    Introduced { what: Respelling { new: ["frame-pointer", "non-leaf-no-reserve"], old: Some(["frame-pointer", "non-leaf"]) }, since: Era::new(22, 0) },
    Introduced { what: Respelling { new: ["frame-pointer", "reserved"], old: Some(["frame-pointer", "non-leaf"]) }, since: Era::new(19, 0) },
    Introduced { what: Respelling { new: ["frame-pointer", "all"], old: Some(["no-frame-pointer-elim", "true"]) }, since: Era::new(8, 0) },
    Introduced { what: Respelling { new: ["frame-pointer", "non-leaf"], old: Some(["no-frame-pointer-elim-non-leaf", "true"]) }, since: Era::new(8, 0) },
    Introduced { what: Respelling { new: ["probe-stack", "inline-asm"], old: None }, since: Era::new(11, 0) },
];

/// The tags of bundles that change what a call means.
pub static NEWER_BUNDLES: &[Introduced<&str>] = &[
    Introduced { what: "cfguardtarget", since: Era::new(10, 0) },
    Introduced { what: "preallocated", since: Era::new(11, 0) },
    Introduced { what: "gc-live", since: Era::new(11, 0) },
    Introduced { what: "clang.arc.attachedcall", since: Era::new(14, 0) },
    Introduced { what: "ptrauth", since: Era::new(15, 0) },
    Introduced { what: "kcfi", since: Era::new(16, 0) },
    Introduced { what: "convergencectrl", since: Era::new(17, 0) },
    Introduced { what: "deactivation-symbol", since: Era::new(22, 0) },
];

/// The kinds of attachments whose rules changed.
pub static NEWER_ATTACHMENTS: &[Introduced<&str>] = &[
    Introduced { what: "annotation", since: Era::new(17, 0) },
    Introduced { what: "DIAssignID", since: Era::new(19, 0) },
    Introduced { what: "memprof", since: Era::new(21, 0) },
    Introduced { what: "callsite", since: Era::new(21, 0) },
    Introduced { what: "callee_type", since: Era::new(23, 0) },
];

/// What targets added to their layouts.
pub static NEWER_LAYOUT_ENTRIES: &[Introduced<LayoutEntry>] = &[
    Introduced { what: LayoutEntry { processors: Names(&["x86_64"]), entry: Names(&["i128:128"]) }, since: Era::new(18, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["i386", "i586", "i686"]), entry: Names(&["i128:128"]) }, since: Era::new(18, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["x86_64", "i386", "i586", "i686"]), entry: Names(&["p27*"]) }, since: Era::new(10, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["aarch64", "arm64"]), entry: Names(&["p27*"]) }, since: Era::new(20, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["aarch64", "arm64"]), entry: Names(&["Fn32"]) }, since: Era::new(19, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["nvptx", "nvptx64"]), entry: Names(&["i256:256"]) }, since: Era::new(22, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["nvptx", "nvptx64"]), entry: Names(&["p6:*"]) }, since: Era::new(21, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["wasm32", "wasm64", "powerpc64*", "sparc*", "mips64*"]), entry: Names(&["i128:128"]) }, since: Era::new(20, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["wasm32", "wasm64"]), entry: Names(&["p10:*"]) }, since: Era::new(13, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["wasm32", "wasm64"]), entry: Names(&["p20:*"]) }, since: Era::new(13, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["*"]), entry: Names(&["G*"]) }, since: Era::new(12, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["*"]), entry: Names(&["F*"]) }, since: Era::new(9, 0) },
    Introduced { what: LayoutEntry { processors: Names(&["*"]), entry: Names(&["P*"]) }, since: Era::new(7, 0) },
];

/// The tags of derived and composite types.
pub static NEWER_TAGS: &[Introduced<TypeTag>] = &[
    Introduced { what: TypeTag { new: DwarfTag::LLVM_PTRAUTH_TYPE, old: None }, since: Era::new(19, 0) },
    Introduced { what: TypeTag { new: DwarfTag::TEMPLATE_ALIAS, old: Some(DwarfTag::TYPEDEF) }, since: Era::new(19, 0) },
    Introduced { what: TypeTag { new: DwarfTag::VARIABLE, old: Some(DwarfTag::MEMBER) }, since: Era::new(18, 0) },
    Introduced { what: TypeTag { new: DwarfTag::VARIANT, old: None }, since: Era::new(21, 0) },
    Introduced { what: TypeTag { new: DwarfTag::IMMUTABLE_TYPE, old: Some(DwarfTag::CONST_TYPE) }, since: Era::new(14, 0) },
    Introduced { what: TypeTag { new: DwarfTag::NAMELIST, old: None }, since: Era::new(14, 0) },
    Introduced { what: TypeTag { new: DwarfTag::SET_TYPE, old: None }, since: Era::new(13, 0) },
    Introduced { what: TypeTag { new: DwarfTag::VARIANT_PART, old: Some(DwarfTag::UNION_TYPE) }, since: Era::new(8, 0) },
];

/// The operations of expressions.
pub static NEWER_OPERATIONS: &[Introduced<&[DwarfOperation]>] = &[
    Introduced { what: &[DwarfOperation::MUL, DwarfOperation::DIV, DwarfOperation::MOD, DwarfOperation::OR, DwarfOperation::AND, DwarfOperation::XOR, DwarfOperation::SHL, DwarfOperation::SHR, DwarfOperation::SHRA, DwarfOperation::LIT0, DwarfOperation::NOT, DwarfOperation::DUP], since: Era::new(7, 0) },
    Introduced { what: &[DwarfOperation::LLVM_CONVERT, DwarfOperation::LLVM_TAG_OFFSET, DwarfOperation::DEREF_SIZE, DwarfOperation::REGX, DwarfOperation::BREGX], since: Era::new(10, 0) },
    Introduced { what: &[DwarfOperation::CONSTS, DwarfOperation::PUSH_OBJECT_ADDRESS, DwarfOperation::OVER, DwarfOperation::LLVM_IMPLICIT_POINTER], since: Era::new(12, 0) },
    Introduced { what: &[DwarfOperation::LLVM_ARG], since: Era::new(13, 0) },
    Introduced { what: &[DwarfOperation::LLVM_ENTRY_VALUE, DwarfOperation::EQ, DwarfOperation::NE, DwarfOperation::GT, DwarfOperation::GE, DwarfOperation::LT, DwarfOperation::LE], since: Era::new(18, 0) },
    Introduced { what: &[DwarfOperation::LLVM_EXTRACT_BITS_SEXT, DwarfOperation::LLVM_EXTRACT_BITS_ZEXT], since: Era::new(19, 0) },
    Introduced { what: &[DwarfOperation::ROT, DwarfOperation::NEG, DwarfOperation::ABS], since: Era::new(22, 0) },
];

/// What stands for intrinsics in older releases.
pub static OLDER_INTRINSICS: &[OlderIntrinsic] = &[
    OlderIntrinsic { names: Names(&["lifetime.start", "lifetime.end"]), before: Some(Era::new(22, 0)), form: OlderForm::Call { name: None, arguments: Some(&[OlderArgument::Integer(64, -1), OlderArgument::Kept(0)]) } },
    OlderIntrinsic { names: Names(&["masked.load", "masked.gather"]), before: Some(Era::new(22, 0)), form: OlderForm::Call { name: None, arguments: Some(&[OlderArgument::Kept(0), OlderArgument::Alignment(&[0]), OlderArgument::Kept(1), OlderArgument::Kept(2)]) } },
    OlderIntrinsic { names: Names(&["masked.store", "masked.scatter"]), before: Some(Era::new(22, 0)), form: OlderForm::Call { name: None, arguments: Some(&[OlderArgument::Kept(0), OlderArgument::Kept(1), OlderArgument::Alignment(&[1]), OlderArgument::Kept(2)]) } },
    OlderIntrinsic { names: Names(&["memcpy", "memmove"]), before: Some(Era::new(7, 0)), form: OlderForm::Call { name: None, arguments: Some(&[OlderArgument::Kept(0), OlderArgument::Kept(1), OlderArgument::Kept(2), OlderArgument::Alignment(&[0,1]), OlderArgument::Kept(3)]) } },
    OlderIntrinsic { names: Names(&["memset"]), before: Some(Era::new(7, 0)), form: OlderForm::Call { name: None, arguments: Some(&[OlderArgument::Kept(0), OlderArgument::Kept(1), OlderArgument::Kept(2), OlderArgument::Alignment(&[0]), OlderArgument::Kept(3)]) } },
    OlderIntrinsic { names: Names(&["memcpy.inline"]), before: None, form: OlderForm::Call { name: Some("memcpy"), arguments: None } },
    OlderIntrinsic { names: Names(&["memset.inline"]), before: None, form: OlderForm::Call { name: Some("memset"), arguments: None } },
    OlderIntrinsic { names: Names(&["objectsize"]), before: Some(Era::new(9, 0)), form: OlderForm::Call { name: None, arguments: Some(&[OlderArgument::Kept(0), OlderArgument::Kept(1), OlderArgument::Kept(2)]) } },
    OlderIntrinsic { names: Names(&["dbg.value"]), before: Some(Era::new(6, 0)), form: OlderForm::Call { name: None, arguments: Some(&[OlderArgument::Kept(0), OlderArgument::Integer(64, 0), OlderArgument::Kept(1), OlderArgument::Kept(2)]) } },
    OlderIntrinsic { names: Names(&["ubsantrap"]), before: None, form: OlderForm::Call { name: Some("trap"), arguments: Some(&[]) } },
    OlderIntrinsic { names: Names(&["public.type.test"]), before: None, form: OlderForm::Call { name: Some("type.test"), arguments: None } },
    OlderIntrinsic { names: Names(&["get.rounding"]), before: None, form: OlderForm::Call { name: Some("flt.rounds"), arguments: None } },
    OlderIntrinsic { names: Names(&["minimumnum"]), before: None, form: OlderForm::Call { name: Some("minnum"), arguments: None } },
    OlderIntrinsic { names: Names(&["maximumnum"]), before: None, form: OlderForm::Call { name: Some("maxnum"), arguments: None } },
    OlderIntrinsic { names: Names(&["stepvector"]), before: None, form: OlderForm::Call { name: Some("experimental.stepvector"), arguments: None } },
    OlderIntrinsic { names: Names(&["vector.insert"]), before: None, form: OlderForm::Call { name: Some("experimental.vector.insert"), arguments: None } },
    OlderIntrinsic { names: Names(&["vector.extract"]), before: None, form: OlderForm::Call { name: Some("experimental.vector.extract"), arguments: None } },
    OlderIntrinsic { names: Names(&["vector.reverse"]), before: None, form: OlderForm::Call { name: Some("experimental.vector.reverse"), arguments: None } },
    OlderIntrinsic { names: Names(&["nvvm.barrier.cta.sync.aligned.all"]), before: None, form: OlderForm::Call { name: Some("nvvm.bar.sync"), arguments: None } },
    OlderIntrinsic { names: Names(&["invariant.start", "invariant.end"]), before: Some(Era::new(15, 0)), form: OlderForm::Dropped },
    OlderIntrinsic { names: Names(&["dbg.label"]), before: Some(Era::new(8, 0)), form: OlderForm::Dropped },
    OlderIntrinsic { names: Names(&["experimental.noalias.scope.decl", "sideeffect", "fake.use", "pseudoprobe", "codeview.annotation"]), before: None, form: OlderForm::Dropped },
    OlderIntrinsic { names: Names(&["threadlocal.address", "expect.with.probability", "arithmetic.fence"]), before: None, form: OlderForm::Formula(&[Step::Argument(0)]) },
    OlderIntrinsic { names: Names(&["launder.invariant.group", "strip.invariant.group"]), before: None, form: OlderForm::Formula(&[Step::Argument(0)]) },
    OlderIntrinsic { names: Names(&["is.constant"]), before: None, form: OlderForm::Formula(&[Step::Number(0)]) },
    OlderIntrinsic { names: Names(&["allow.runtime.check", "allow.ubsan.check"]), before: None, form: OlderForm::Formula(&[Step::Number(-1)]) },
    OlderIntrinsic { names: Names(&["smax"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::SGT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["smin"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::SLT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["umax"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::UGT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["umin"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::ULT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["abs"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Number(0), Step::Compare(Opcode::ICmp, Predicate::SLT), Step::Number(0), Step::Argument(0), Step::Operation(Opcode::Sub), Step::Argument(0), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["scmp"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::SGT), Step::Operation(Opcode::ZExt), Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::SLT), Step::Operation(Opcode::ZExt), Step::Operation(Opcode::Sub)]) },
    OlderIntrinsic { names: Names(&["ucmp"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::UGT), Step::Operation(Opcode::ZExt), Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::ULT), Step::Operation(Opcode::ZExt), Step::Operation(Opcode::Sub)]) },
    OlderIntrinsic { names: Names(&["fshl"]), before: Some(Era::new(8, 0)), form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(2), Step::Bits, Step::Operation(Opcode::URem), Step::Operation(Opcode::Shl), Step::Argument(1), Step::Number(1), Step::Operation(Opcode::LShr), Step::Bits, Step::Number(1), Step::Operation(Opcode::Sub), Step::Argument(2), Step::Bits, Step::Operation(Opcode::URem), Step::Operation(Opcode::Sub), Step::Operation(Opcode::LShr), Step::Operation(Opcode::Or)]) },
    OlderIntrinsic { names: Names(&["fshr"]), before: Some(Era::new(8, 0)), form: OlderForm::Formula(&[Step::Argument(0), Step::Number(1), Step::Operation(Opcode::Shl), Step::Bits, Step::Number(1), Step::Operation(Opcode::Sub), Step::Argument(2), Step::Bits, Step::Operation(Opcode::URem), Step::Operation(Opcode::Sub), Step::Operation(Opcode::Shl), Step::Argument(1), Step::Argument(2), Step::Bits, Step::Operation(Opcode::URem), Step::Operation(Opcode::LShr), Step::Operation(Opcode::Or)]) },
    OlderIntrinsic { names: Names(&["uadd.sat"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Add), Step::Argument(0), Step::Compare(Opcode::ICmp, Predicate::ULT), Step::Number(-1), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Add), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["usub.sat"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::UGT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Sub), Step::Number(0), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["sadd.sat"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Add), Step::Argument(0), Step::Operation(Opcode::Xor), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Add), Step::Argument(1), Step::Operation(Opcode::Xor), Step::Operation(Opcode::And), Step::Number(0), Step::Compare(Opcode::ICmp, Predicate::SLT), Step::Argument(0), Step::Bits, Step::Number(1), Step::Operation(Opcode::Sub), Step::Operation(Opcode::AShr), Step::Number(-1), Step::Number(1), Step::Operation(Opcode::LShr), Step::Operation(Opcode::Xor), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Add), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["ssub.sat"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Xor), Step::Argument(0), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Sub), Step::Operation(Opcode::Xor), Step::Operation(Opcode::And), Step::Number(0), Step::Compare(Opcode::ICmp, Predicate::SLT), Step::Argument(0), Step::Bits, Step::Number(1), Step::Operation(Opcode::Sub), Step::Operation(Opcode::AShr), Step::Number(-1), Step::Number(1), Step::Operation(Opcode::LShr), Step::Operation(Opcode::Xor), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Sub), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["fptoui.sat"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Number(0), Step::Operation(Opcode::UiToFp), Step::Compare(Opcode::FCmp, Predicate::FLOAT_ULE), Step::Number(0), Step::Argument(0), Step::Number(-1), Step::Operation(Opcode::UiToFp), Step::Compare(Opcode::FCmp, Predicate::FLOAT_OGE), Step::Number(-1), Step::Argument(0), Step::Operation(Opcode::FpToUi), Step::Operation(Opcode::Select), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["fptosi.sat"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(0), Step::Compare(Opcode::FCmp, Predicate::FLOAT_UNO), Step::Number(0), Step::Argument(0), Step::Number(1), Step::Bits, Step::Number(1), Step::Operation(Opcode::Sub), Step::Operation(Opcode::Shl), Step::Operation(Opcode::SiToFp), Step::Compare(Opcode::FCmp, Predicate::FLOAT_OLE), Step::Number(1), Step::Bits, Step::Number(1), Step::Operation(Opcode::Sub), Step::Operation(Opcode::Shl), Step::Argument(0), Step::Number(-1), Step::Number(1), Step::Operation(Opcode::LShr), Step::Operation(Opcode::SiToFp), Step::Compare(Opcode::FCmp, Predicate::FLOAT_OGE), Step::Number(-1), Step::Number(1), Step::Operation(Opcode::LShr), Step::Argument(0), Step::Operation(Opcode::FpToSi), Step::Operation(Opcode::Select), Step::Operation(Opcode::Select), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["modf"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Argument(0), Step::Call("trunc", 1), Step::Compare(Opcode::FCmp, Predicate::FLOAT_OEQ), Step::Number(0), Step::Argument(0), Step::Argument(0), Step::Call("trunc", 1), Step::Operation(Opcode::FSub), Step::Operation(Opcode::Select), Step::Argument(0), Step::Call("copysign", 2), Step::Argument(0), Step::Call("trunc", 1)]) },
    OlderIntrinsic { names: Names(&["sincos"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Call("sin", 1), Step::Argument(0), Step::Call("cos", 1)]) },
    OlderIntrinsic { names: Names(&["ptrmask"]), before: None, form: OlderForm::Formula(&[Step::Argument(0), Step::Operation(Opcode::PtrToInt), Step::Argument(1), Step::Operation(Opcode::And), Step::Operation(Opcode::IntToPtr)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.add"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Add)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.mul"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Mul)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.and"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::And)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.or"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Or)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.xor"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Xor)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.smax"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::SGT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.smin"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::SLT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.umax"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::UGT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.umin"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Compare(Opcode::ICmp, Predicate::ULT), Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::Select)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.fadd"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::FAdd)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.fmul"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Operation(Opcode::FMul)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.fmax"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Call("maxnum", 2)]) },
    OlderIntrinsic { names: Names(&["vector.reduce.fmin"]), before: None, form: OlderForm::Reduce(&[Step::Argument(0), Step::Argument(1), Step::Call("minnum", 2)]) },
    OlderIntrinsic { names: Names(&["is.fpclass"]), before: None, form: OlderForm::Classes },
    OlderIntrinsic { names: Names(&["tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp10", "ldexp", "roundeven", "lround", "llround", "lrint", "llrint"]), before: None, form: OlderForm::Library },
];
