// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::layout::*;
use super::{Era, FunctionCode};

impl Flags {
    /// `reassoc`
    pub const REASSOC: Self = Self(1 << 0);
    /// `nnan`
    pub const NNAN: Self = Self(1 << 1);
    /// `ninf`
    pub const NINF: Self = Self(1 << 2);
    /// `nsz`
    pub const NSZ: Self = Self(1 << 3);
    /// `arcp`
    pub const ARCP: Self = Self(1 << 4);
    /// `contract`
    pub const CONTRACT: Self = Self(1 << 5);
    /// `afn`
    pub const AFN: Self = Self(1 << 6);
    /// `inbounds`
    pub const INBOUNDS: Self = Self(1 << 7);
    /// `nusw`
    pub const NUSW: Self = Self(1 << 8);
    /// `nuw`
    pub const NUW: Self = Self(1 << 9);
    /// `nsw`
    pub const NSW: Self = Self(1 << 10);
    /// `exact`
    pub const EXACT: Self = Self(1 << 11);
    /// `disjoint`
    pub const DISJOINT: Self = Self(1 << 12);
    /// `nneg`
    pub const NNEG: Self = Self(1 << 13);
    /// `samesign`
    pub const SAMESIGN: Self = Self(1 << 14);
    /// `volatile`
    pub const VOLATILE: Self = Self(1 << 15);
    /// `weak`
    pub const WEAK: Self = Self(1 << 16);
    /// `elementwise`
    pub const ELEMENTWISE: Self = Self(1 << 17);
    /// `tail`
    pub const TAIL: Self = Self(1 << 18);
    /// `musttail`
    pub const MUSTTAIL: Self = Self(1 << 19);
    /// `notail`
    pub const NOTAIL: Self = Self(1 << 20);
    /// `cleanup`
    pub const CLEANUP: Self = Self(1 << 21);
    /// `inalloca`
    pub const INALLOCA: Self = Self(1 << 22);
    /// `swifterror`
    pub const SWIFTERROR: Self = Self(1 << 23);
    /// `unwinds`
    pub const UNWINDS: Self = Self(1 << 24);
    /// The name of each bit, from the lowest up.
    pub const NAMES: &[&str] = &["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "inbounds", "nusw", "nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "volatile", "weak", "elementwise", "tail", "musttail", "notail", "cleanup", "inalloca", "swifterror", "unwinds"];

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"reassoc" => Self::REASSOC,
            b"nnan" => Self::NNAN,
            b"ninf" => Self::NINF,
            b"nsz" => Self::NSZ,
            b"arcp" => Self::ARCP,
            b"contract" => Self::CONTRACT,
            b"afn" => Self::AFN,
            b"inbounds" => Self::INBOUNDS,
            b"nusw" => Self::NUSW,
            b"nuw" => Self::NUW,
            b"nsw" => Self::NSW,
            b"exact" => Self::EXACT,
            b"disjoint" => Self::DISJOINT,
            b"nneg" => Self::NNEG,
            b"samesign" => Self::SAMESIGN,
            b"volatile" => Self::VOLATILE,
            b"weak" => Self::WEAK,
            b"elementwise" => Self::ELEMENTWISE,
            b"tail" => Self::TAIL,
            b"musttail" => Self::MUSTTAIL,
            b"notail" => Self::NOTAIL,
            b"cleanup" => Self::CLEANUP,
            b"inalloca" => Self::INALLOCA,
            b"swifterror" => Self::SWIFTERROR,
            b"unwinds" => Self::UNWINDS,
            b"fast" => Self::FAST,
            _ => return None,
        })
    }
}

const WRAP: &[(Flags, Era)] = &[(Flags::NUW, Era::OLDEST), (Flags::NSW, Era::OLDEST)];
const EXACT: &[(Flags, Era)] = &[(Flags::EXACT, Era::OLDEST)];
const TRUNCATION: &[(Flags, Era)] = &[(Flags::NUW, Era::new(19, 0)), (Flags::NSW, Era::new(19, 0))];
const DISJOINT: &[(Flags, Era)] = &[(Flags::DISJOINT, Era::new(18, 0))];
const ZERO_EXTENSION: &[(Flags, Era)] = &[(Flags::NNEG, Era::new(18, 0))];
const SAMESIGN: &[(Flags, Era)] = &[(Flags::SAMESIGN, Era::new(20, 0))];
const GEP: &[(Flags, Era)] = &[(Flags::INBOUNDS, Era::OLDEST), (Flags::NUSW, Era::new(19, 0)), (Flags::NUW, Era::new(19, 0))];
const MATH: &[(Flags, Era)] = &[(Flags::FAST, Era::new(3, 3)), (Flags::NNAN, Era::new(3, 3)), (Flags::NINF, Era::new(3, 3)), (Flags::NSZ, Era::new(3, 3)), (Flags::ARCP, Era::new(3, 3)), (Flags::CONTRACT, Era::new(5, 0)), (Flags::AFN, Era::new(6, 0)), (Flags::REASSOC, Era::new(6, 0))];
const MERGED_MATH: &[(Flags, Era)] = &[(Flags::FAST, Era::new(9, 0)), (Flags::NNAN, Era::new(9, 0)), (Flags::NINF, Era::new(9, 0)), (Flags::NSZ, Era::new(9, 0)), (Flags::ARCP, Era::new(9, 0)), (Flags::CONTRACT, Era::new(9, 0)), (Flags::AFN, Era::new(9, 0)), (Flags::REASSOC, Era::new(9, 0))];
const PHI_MATH: &[(Flags, Era)] = &[(Flags::FAST, Era::new(10, 0)), (Flags::NNAN, Era::new(10, 0)), (Flags::NINF, Era::new(10, 0)), (Flags::NSZ, Era::new(10, 0)), (Flags::ARCP, Era::new(10, 0)), (Flags::CONTRACT, Era::new(10, 0)), (Flags::AFN, Era::new(10, 0)), (Flags::REASSOC, Era::new(10, 0))];
const RESIZED_MATH: &[(Flags, Era)] = &[(Flags::FAST, Era::new(20, 0)), (Flags::NNAN, Era::new(20, 0)), (Flags::NINF, Era::new(20, 0)), (Flags::NSZ, Era::new(20, 0)), (Flags::ARCP, Era::new(20, 0)), (Flags::CONTRACT, Era::new(20, 0)), (Flags::AFN, Era::new(20, 0)), (Flags::REASSOC, Era::new(20, 0))];
const FROM_SIGNED: &[(Flags, Era)] = &[(Flags::FAST, Era::new(23, 0)), (Flags::NNAN, Era::new(23, 0)), (Flags::NINF, Era::new(23, 0)), (Flags::NSZ, Era::new(23, 0)), (Flags::ARCP, Era::new(23, 0)), (Flags::CONTRACT, Era::new(23, 0)), (Flags::AFN, Era::new(23, 0)), (Flags::REASSOC, Era::new(23, 0))];
const FROM_UNSIGNED: &[(Flags, Era)] = &[(Flags::NNEG, Era::new(19, 0)), (Flags::FAST, Era::new(23, 0)), (Flags::NNAN, Era::new(23, 0)), (Flags::NINF, Era::new(23, 0)), (Flags::NSZ, Era::new(23, 0)), (Flags::ARCP, Era::new(23, 0)), (Flags::CONTRACT, Era::new(23, 0)), (Flags::AFN, Era::new(23, 0)), (Flags::REASSOC, Era::new(23, 0))];

/// What an instruction or a constant expression does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Opcode {
    /// `ret`. Operands: any `values`. Only 2.x returns several values.
    Ret,
    /// `br`. Operands: perhaps `condition`. Targets: `if_true`, perhaps `if_false`. Without a condition, it has one target.
    Br,
    /// `switch`. Operands: `value`, any `cases`. Targets: `default`, any `case_targets`.
    Switch,
    /// `indirectbr`. Operands: `pointer`. Targets: any `candidates`.
    IndirectBr,
    /// `invoke`. Operands: `callee`, any `arguments`. Targets: `normal`, `unwind`.
    Invoke,
    /// `callbr`. Operands: `callee`, any `arguments`. Targets: `default`, any `indirect`.
    CallBr,
    /// `resume`. Operands: `exception`.
    Resume,
    /// `unreachable`.
    Unreachable,
    /// `cleanupret`. Operands: `pad`. Targets: perhaps `unwind`.
    CleanupRet,
    /// `catchret`. Operands: `pad`. Targets: `target`.
    CatchRet,
    /// `catchswitch`. Operands: `parent`. Targets: any `handlers`. With `UNWINDS`, the last target is where it unwinds to.
    CatchSwitch,
    /// `unwind`. Only 2.x has it.
    Unwind,
    /// `fneg`. Operands: `value`.
    FNeg,
    /// `add`. Operands: `left`, `right`.
    Add,
    /// `fadd`. Operands: `left`, `right`.
    FAdd,
    /// `sub`. Operands: `left`, `right`.
    Sub,
    /// `fsub`. Operands: `left`, `right`.
    FSub,
    /// `mul`. Operands: `left`, `right`.
    Mul,
    /// `fmul`. Operands: `left`, `right`.
    FMul,
    /// `udiv`. Operands: `left`, `right`.
    UDiv,
    /// `sdiv`. Operands: `left`, `right`.
    SDiv,
    /// `fdiv`. Operands: `left`, `right`.
    FDiv,
    /// `urem`. Operands: `left`, `right`.
    URem,
    /// `srem`. Operands: `left`, `right`.
    SRem,
    /// `frem`. Operands: `left`, `right`.
    FRem,
    /// `shl`. Operands: `left`, `right`.
    Shl,
    /// `lshr`. Operands: `left`, `right`.
    LShr,
    /// `ashr`. Operands: `left`, `right`.
    AShr,
    /// `and`. Operands: `left`, `right`.
    And,
    /// `or`. Operands: `left`, `right`.
    Or,
    /// `xor`. Operands: `left`, `right`.
    Xor,
    /// `trunc`. Operands: `value`.
    Trunc,
    /// `zext`. Operands: `value`.
    ZExt,
    /// `sext`. Operands: `value`.
    SExt,
    /// `fptoui`. Operands: `value`.
    FpToUi,
    /// `fptosi`. Operands: `value`.
    FpToSi,
    /// `uitofp`. Operands: `value`.
    UiToFp,
    /// `sitofp`. Operands: `value`.
    SiToFp,
    /// `fptrunc`. Operands: `value`.
    FpTrunc,
    /// `fpext`. Operands: `value`.
    FpExt,
    /// `ptrtoint`. Operands: `value`.
    PtrToInt,
    /// `inttoptr`. Operands: `value`.
    IntToPtr,
    /// `bitcast`. Operands: `value`.
    BitCast,
    /// `addrspacecast`. Operands: `value`.
    AddrSpaceCast,
    /// `ptrtoaddr`. Operands: `value`.
    PtrToAddr,
    /// `alloca`. Operands: `count`.
    Alloca,
    /// `malloc`. Operands: `count`. Only 2.6 has it.
    Malloc,
    /// `free`. Operands: `pointer`. Only 2.6 has it.
    Free,
    /// `load`. Operands: `pointer`.
    Load,
    /// `store`. Operands: `pointer`, `value`.
    Store,
    /// `getelementptr`. Operands: `pointer`, any `indices`.
    GetElementPtr,
    /// `fence`.
    Fence,
    /// `cmpxchg`. Operands: `pointer`, `expected`, `replacement`.
    CmpXchg,
    /// `atomicrmw`. Operands: `pointer`, `value`.
    AtomicRmw,
    /// `icmp`. Operands: `left`, `right`.
    ICmp,
    /// `fcmp`. Operands: `left`, `right`.
    FCmp,
    /// `phi`. Operands: any `values`. Targets: any `sources`. Each value comes from the block at its position.
    Phi,
    /// `select`. Operands: `if_true`, `if_false`, `condition`.
    Select,
    /// `call`. Operands: `callee`, any `arguments`.
    Call,
    /// `va_arg`. Operands: `list`.
    VaArg,
    /// `extractelement`. Operands: `vector`, `index`.
    ExtractElement,
    /// `insertelement`. Operands: `vector`, `element`, `index`.
    InsertElement,
    /// `shufflevector`. Operands: `left`, `right`, `mask`.
    ShuffleVector,
    /// `extractvalue`. Operands: `aggregate`.
    ExtractValue,
    /// `insertvalue`. Operands: `aggregate`, `member`.
    InsertValue,
    /// `getresult`. Operands: `aggregate`. Only 2.x has it.
    GetResult,
    /// `landingpad`. Operands: any `clauses`. A clause is a filter if it is an array, and otherwise a catch.
    LandingPad,
    /// `catchpad`. Operands: `parent`, any `arguments`.
    CatchPad,
    /// `cleanuppad`. Operands: `parent`, any `arguments`.
    CleanupPad,
    /// `freeze`. Operands: `value`.
    Freeze,
}

impl Opcode {
    /// Every opcode.
    pub const ALL: &[Self] = &[Self::Ret, Self::Br, Self::Switch, Self::IndirectBr, Self::Invoke, Self::CallBr, Self::Resume, Self::Unreachable, Self::CleanupRet, Self::CatchRet, Self::CatchSwitch, Self::Unwind, Self::FNeg, Self::Add, Self::FAdd, Self::Sub, Self::FSub, Self::Mul, Self::FMul, Self::UDiv, Self::SDiv, Self::FDiv, Self::URem, Self::SRem, Self::FRem, Self::Shl, Self::LShr, Self::AShr, Self::And, Self::Or, Self::Xor, Self::Trunc, Self::ZExt, Self::SExt, Self::FpToUi, Self::FpToSi, Self::UiToFp, Self::SiToFp, Self::FpTrunc, Self::FpExt, Self::PtrToInt, Self::IntToPtr, Self::BitCast, Self::AddrSpaceCast, Self::PtrToAddr, Self::Alloca, Self::Malloc, Self::Free, Self::Load, Self::Store, Self::GetElementPtr, Self::Fence, Self::CmpXchg, Self::AtomicRmw, Self::ICmp, Self::FCmp, Self::Phi, Self::Select, Self::Call, Self::VaArg, Self::ExtractElement, Self::InsertElement, Self::ShuffleVector, Self::ExtractValue, Self::InsertValue, Self::GetResult, Self::LandingPad, Self::CatchPad, Self::CleanupPad, Self::Freeze, ];

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"ret" => Self::Ret,
            b"br" => Self::Br,
            b"switch" => Self::Switch,
            b"indirectbr" => Self::IndirectBr,
            b"invoke" => Self::Invoke,
            b"callbr" => Self::CallBr,
            b"resume" => Self::Resume,
            b"unreachable" => Self::Unreachable,
            b"cleanupret" => Self::CleanupRet,
            b"catchret" => Self::CatchRet,
            b"catchswitch" => Self::CatchSwitch,
            b"unwind" => Self::Unwind,
            b"fneg" => Self::FNeg,
            b"add" => Self::Add,
            b"fadd" => Self::FAdd,
            b"sub" => Self::Sub,
            b"fsub" => Self::FSub,
            b"mul" => Self::Mul,
            b"fmul" => Self::FMul,
            b"udiv" => Self::UDiv,
            b"sdiv" => Self::SDiv,
            b"fdiv" => Self::FDiv,
            b"urem" => Self::URem,
            b"srem" => Self::SRem,
            b"frem" => Self::FRem,
            b"shl" => Self::Shl,
            b"lshr" => Self::LShr,
            b"ashr" => Self::AShr,
            b"and" => Self::And,
            b"or" => Self::Or,
            b"xor" => Self::Xor,
            b"trunc" => Self::Trunc,
            b"zext" => Self::ZExt,
            b"sext" => Self::SExt,
            b"fptoui" => Self::FpToUi,
            b"fptosi" => Self::FpToSi,
            b"uitofp" => Self::UiToFp,
            b"sitofp" => Self::SiToFp,
            b"fptrunc" => Self::FpTrunc,
            b"fpext" => Self::FpExt,
            b"ptrtoint" => Self::PtrToInt,
            b"inttoptr" => Self::IntToPtr,
            b"bitcast" => Self::BitCast,
            b"addrspacecast" => Self::AddrSpaceCast,
            b"ptrtoaddr" => Self::PtrToAddr,
            b"alloca" => Self::Alloca,
            b"malloc" => Self::Malloc,
            b"free" => Self::Free,
            b"load" => Self::Load,
            b"store" => Self::Store,
            b"getelementptr" => Self::GetElementPtr,
            b"fence" => Self::Fence,
            b"cmpxchg" => Self::CmpXchg,
            b"atomicrmw" => Self::AtomicRmw,
            b"icmp" => Self::ICmp,
            b"fcmp" => Self::FCmp,
            b"phi" => Self::Phi,
            b"select" => Self::Select,
            b"call" => Self::Call,
            b"va_arg" => Self::VaArg,
            b"extractelement" => Self::ExtractElement,
            b"insertelement" => Self::InsertElement,
            b"shufflevector" => Self::ShuffleVector,
            b"extractvalue" => Self::ExtractValue,
            b"insertvalue" => Self::InsertValue,
            b"getresult" => Self::GetResult,
            b"landingpad" => Self::LandingPad,
            b"catchpad" => Self::CatchPad,
            b"cleanuppad" => Self::CleanupPad,
            b"freeze" => Self::Freeze,
            _ => return None,
        })
    }

    /// The member of a family that has this number, for operands that are floats or are not.
    #[inline]
    pub fn of_family(family: Family, number: u64, float: bool) -> Option<Self> {
        Some(match (family, number, float) {
            (Family::Unary, 0, _) => Self::FNeg,
            (Family::Binary, 0, false) => Self::Add,
            (Family::Binary, 0, true) => Self::FAdd,
            (Family::Binary, 1, false) => Self::Sub,
            (Family::Binary, 1, true) => Self::FSub,
            (Family::Binary, 2, false) => Self::Mul,
            (Family::Binary, 2, true) => Self::FMul,
            (Family::Binary, 3, _) => Self::UDiv,
            (Family::Binary, 4, false) => Self::SDiv,
            (Family::Binary, 4, true) => Self::FDiv,
            (Family::Binary, 5, _) => Self::URem,
            (Family::Binary, 6, false) => Self::SRem,
            (Family::Binary, 6, true) => Self::FRem,
            (Family::Binary, 7, _) => Self::Shl,
            (Family::Binary, 8, _) => Self::LShr,
            (Family::Binary, 9, _) => Self::AShr,
            (Family::Binary, 10, _) => Self::And,
            (Family::Binary, 11, _) => Self::Or,
            (Family::Binary, 12, _) => Self::Xor,
            (Family::Cast, 0, _) => Self::Trunc,
            (Family::Cast, 1, _) => Self::ZExt,
            (Family::Cast, 2, _) => Self::SExt,
            (Family::Cast, 3, _) => Self::FpToUi,
            (Family::Cast, 4, _) => Self::FpToSi,
            (Family::Cast, 5, _) => Self::UiToFp,
            (Family::Cast, 6, _) => Self::SiToFp,
            (Family::Cast, 7, _) => Self::FpTrunc,
            (Family::Cast, 8, _) => Self::FpExt,
            (Family::Cast, 9, _) => Self::PtrToInt,
            (Family::Cast, 10, _) => Self::IntToPtr,
            (Family::Cast, 11, _) => Self::BitCast,
            (Family::Cast, 12, _) => Self::AddrSpaceCast,
            (Family::Cast, 13, _) => Self::PtrToAddr,
            _ => return None,
        })
    }
}

pub(super) static OPCODES: [OpcodeDef; Opcode::ALL.len()] = [
    OpcodeDef { name: "ret", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "values", count: Count::Any }], targets: &[] },
    OpcodeDef { name: "br", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "condition", count: Count::Optional }], targets: &[Part { name: "if_true", count: Count::One }, Part { name: "if_false", count: Count::Optional }] },
    OpcodeDef { name: "switch", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }, Part { name: "cases", count: Count::Any }], targets: &[Part { name: "default", count: Count::One }, Part { name: "case_targets", count: Count::Any }] },
    OpcodeDef { name: "indirectbr", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "pointer", count: Count::One }], targets: &[Part { name: "candidates", count: Count::Any }] },
    OpcodeDef { name: "invoke", result: ResultRule::Returned, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::Call, operands: &[Part { name: "callee", count: Count::One }, Part { name: "arguments", count: Count::Any }], targets: &[Part { name: "normal", count: Count::One }, Part { name: "unwind", count: Count::One }] },
    OpcodeDef { name: "callbr", result: ResultRule::Returned, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::Call, operands: &[Part { name: "callee", count: Count::One }, Part { name: "arguments", count: Count::Any }], targets: &[Part { name: "default", count: Count::One }, Part { name: "indirect", count: Count::Any }] },
    OpcodeDef { name: "resume", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "exception", count: Count::One }], targets: &[] },
    OpcodeDef { name: "unreachable", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[], targets: &[] },
    OpcodeDef { name: "cleanupret", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], Flags::UNWINDS.0), detail: DetailKind::None, operands: &[Part { name: "pad", count: Count::One }], targets: &[Part { name: "unwind", count: Count::Optional }] },
    OpcodeDef { name: "catchret", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "pad", count: Count::One }], targets: &[Part { name: "target", count: Count::One }] },
    OpcodeDef { name: "catchswitch", result: ResultRule::Token, is_terminator: true, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], Flags::UNWINDS.0), detail: DetailKind::None, operands: &[Part { name: "parent", count: Count::One }], targets: &[Part { name: "handlers", count: Count::Any }] },
    OpcodeDef { name: "unwind", result: ResultRule::Void, is_terminator: true, is_constant: false, is_retired: true, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[], targets: &[] },
    OpcodeDef { name: "fneg", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Unary, number: 0, flag_bits: MATH, flags: Flags::all_of(MATH, 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "add", result: ResultRule::First, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 0, flag_bits: WRAP, flags: Flags::all_of(WRAP, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fadd", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 0, flag_bits: MATH, flags: Flags::all_of(MATH, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "sub", result: ResultRule::First, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 1, flag_bits: WRAP, flags: Flags::all_of(WRAP, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fsub", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 1, flag_bits: MATH, flags: Flags::all_of(MATH, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "mul", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 2, flag_bits: WRAP, flags: Flags::all_of(WRAP, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fmul", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 2, flag_bits: MATH, flags: Flags::all_of(MATH, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "udiv", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 3, flag_bits: EXACT, flags: Flags::all_of(EXACT, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "sdiv", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 4, flag_bits: EXACT, flags: Flags::all_of(EXACT, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fdiv", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 4, flag_bits: MATH, flags: Flags::all_of(MATH, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "urem", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 5, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "srem", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 6, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "frem", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 6, flag_bits: MATH, flags: Flags::all_of(MATH, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "shl", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 7, flag_bits: WRAP, flags: Flags::all_of(WRAP, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "lshr", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 8, flag_bits: EXACT, flags: Flags::all_of(EXACT, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "ashr", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 9, flag_bits: EXACT, flags: Flags::all_of(EXACT, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "and", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 10, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "or", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 11, flag_bits: DISJOINT, flags: Flags::all_of(DISJOINT, 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "xor", result: ResultRule::First, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Binary, number: 12, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "trunc", result: ResultRule::Stated, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 0, flag_bits: TRUNCATION, flags: Flags::all_of(TRUNCATION, 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "zext", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 1, flag_bits: ZERO_EXTENSION, flags: Flags::all_of(ZERO_EXTENSION, 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "sext", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 2, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fptoui", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 3, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fptosi", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 4, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "uitofp", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 5, flag_bits: FROM_UNSIGNED, flags: Flags::all_of(FROM_UNSIGNED, 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "sitofp", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 6, flag_bits: FROM_SIGNED, flags: Flags::all_of(FROM_SIGNED, 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fptrunc", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 7, flag_bits: RESIZED_MATH, flags: Flags::all_of(RESIZED_MATH, 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fpext", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 8, flag_bits: RESIZED_MATH, flags: Flags::all_of(RESIZED_MATH, 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "ptrtoint", result: ResultRule::Stated, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 9, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "inttoptr", result: ResultRule::Stated, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 10, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "bitcast", result: ResultRule::Stated, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Cast, number: 11, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "addrspacecast", result: ResultRule::Stated, is_terminator: false, is_constant: true, is_retired: false, since: Era::new(3, 4), family: Family::Cast, number: 12, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "ptrtoaddr", result: ResultRule::Stated, is_terminator: false, is_constant: true, is_retired: false, since: Era::new(22, 0), family: Family::Cast, number: 13, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "alloca", result: ResultRule::Allocated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], Flags::INALLOCA.0 | Flags::SWIFTERROR.0), detail: DetailKind::Allocation, operands: &[Part { name: "count", count: Count::One }], targets: &[] },
    OpcodeDef { name: "malloc", result: ResultRule::Allocated, is_terminator: false, is_constant: false, is_retired: true, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::Allocation, operands: &[Part { name: "count", count: Count::One }], targets: &[] },
    OpcodeDef { name: "free", result: ResultRule::Void, is_terminator: false, is_constant: false, is_retired: true, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "pointer", count: Count::One }], targets: &[] },
    OpcodeDef { name: "load", result: ResultRule::Loaded, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], Flags::VOLATILE.0), detail: DetailKind::Access, operands: &[Part { name: "pointer", count: Count::One }], targets: &[] },
    OpcodeDef { name: "store", result: ResultRule::Void, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], Flags::VOLATILE.0), detail: DetailKind::Access, operands: &[Part { name: "pointer", count: Count::One }, Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "getelementptr", result: ResultRule::Address, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: GEP, flags: Flags::all_of(GEP, 0), detail: DetailKind::Source, operands: &[Part { name: "pointer", count: Count::One }, Part { name: "indices", count: Count::Any }], targets: &[] },
    OpcodeDef { name: "fence", result: ResultRule::Void, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::Access, operands: &[], targets: &[] },
    OpcodeDef { name: "cmpxchg", result: ResultRule::Exchanged, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], Flags::VOLATILE.0 | Flags::WEAK.0), detail: DetailKind::Access, operands: &[Part { name: "pointer", count: Count::One }, Part { name: "expected", count: Count::One }, Part { name: "replacement", count: Count::One }], targets: &[] },
    OpcodeDef { name: "atomicrmw", result: ResultRule::Second, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], Flags::VOLATILE.0 | Flags::ELEMENTWISE.0), detail: DetailKind::Access, operands: &[Part { name: "pointer", count: Count::One }, Part { name: "value", count: Count::One }], targets: &[] },
    OpcodeDef { name: "icmp", result: ResultRule::Truth, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: SAMESIGN, flags: Flags::all_of(SAMESIGN, 0), detail: DetailKind::Compare, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "fcmp", result: ResultRule::Truth, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: MATH, flags: Flags::all_of(MATH, 0), detail: DetailKind::Compare, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }], targets: &[] },
    OpcodeDef { name: "phi", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: PHI_MATH, flags: Flags::all_of(PHI_MATH, 0), detail: DetailKind::None, operands: &[Part { name: "values", count: Count::Any }], targets: &[Part { name: "sources", count: Count::Any }] },
    OpcodeDef { name: "select", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: MERGED_MATH, flags: Flags::all_of(MERGED_MATH, 0), detail: DetailKind::None, operands: &[Part { name: "if_true", count: Count::One }, Part { name: "if_false", count: Count::One }, Part { name: "condition", count: Count::One }], targets: &[] },
    OpcodeDef { name: "call", result: ResultRule::Returned, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: MATH, flags: Flags::all_of(MATH, Flags::TAIL.0 | Flags::MUSTTAIL.0 | Flags::NOTAIL.0), detail: DetailKind::Call, operands: &[Part { name: "callee", count: Count::One }, Part { name: "arguments", count: Count::Any }], targets: &[] },
    OpcodeDef { name: "va_arg", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "list", count: Count::One }], targets: &[] },
    OpcodeDef { name: "extractelement", result: ResultRule::Element, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "vector", count: Count::One }, Part { name: "index", count: Count::One }], targets: &[] },
    OpcodeDef { name: "insertelement", result: ResultRule::First, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "vector", count: Count::One }, Part { name: "element", count: Count::One }, Part { name: "index", count: Count::One }], targets: &[] },
    OpcodeDef { name: "shufflevector", result: ResultRule::Shuffled, is_terminator: false, is_constant: true, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "left", count: Count::One }, Part { name: "right", count: Count::One }, Part { name: "mask", count: Count::One }], targets: &[] },
    OpcodeDef { name: "extractvalue", result: ResultRule::Member, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::Indices, operands: &[Part { name: "aggregate", count: Count::One }], targets: &[] },
    OpcodeDef { name: "insertvalue", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::Indices, operands: &[Part { name: "aggregate", count: Count::One }, Part { name: "member", count: Count::One }], targets: &[] },
    OpcodeDef { name: "getresult", result: ResultRule::Member, is_terminator: false, is_constant: false, is_retired: true, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::Indices, operands: &[Part { name: "aggregate", count: Count::One }], targets: &[] },
    OpcodeDef { name: "landingpad", result: ResultRule::Stated, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], Flags::CLEANUP.0), detail: DetailKind::None, operands: &[Part { name: "clauses", count: Count::Any }], targets: &[] },
    OpcodeDef { name: "catchpad", result: ResultRule::Token, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "parent", count: Count::One }, Part { name: "arguments", count: Count::Any }], targets: &[] },
    OpcodeDef { name: "cleanuppad", result: ResultRule::Token, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "parent", count: Count::One }, Part { name: "arguments", count: Count::Any }], targets: &[] },
    OpcodeDef { name: "freeze", result: ResultRule::First, is_terminator: false, is_constant: false, is_retired: false, since: Era::OLDEST, family: Family::Other, number: 0, flag_bits: &[], flags: Flags::all_of(&[], 0), detail: DetailKind::None, operands: &[Part { name: "value", count: Count::One }], targets: &[] },
];

/// The records that hold instructions, the newest of each opcode first.
pub static INSTRUCTION_LAYOUTS: &[InstructionLayout] = &[
    InstructionLayout { code: FunctionCode::BINARY, opcode: None, fields: &[Field::TypedValue, Field::Value, Field::Binary, Field::Flags], required: 3, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: true, row: 0 },
    InstructionLayout { code: FunctionCode::CAST, opcode: None, fields: &[Field::TypedValue, Field::Type, Field::Cast, Field::Flags], required: 3, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: true, row: 1 },
    InstructionLayout { code: FunctionCode::UNARY, opcode: None, fields: &[Field::TypedValue, Field::Unary, Field::Flags], required: 2, since: Era::new(8, 0), is_atomic: false, is_open: true, is_written: true, row: 2 },
    InstructionLayout { code: FunctionCode::COMPARE, opcode: None, fields: &[Field::TypedValue, Field::Value, Field::Predicate, Field::Flags], required: 3, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 3 },
    InstructionLayout { code: FunctionCode::RET, opcode: Some(Opcode::Ret), fields: &[Field::TypedValues], required: 1, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 4 },
    InstructionLayout { code: FunctionCode::BR, opcode: Some(Opcode::Br), fields: &[Field::Block, Field::Block, Field::Value], required: 1, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 5 },
    InstructionLayout { code: FunctionCode::SWITCH, opcode: Some(Opcode::Switch), fields: &[Field::OperandType, Field::Value, Field::Block, Field::Cases], required: 4, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 6 },
    InstructionLayout { code: FunctionCode::INDIRECTBR, opcode: Some(Opcode::IndirectBr), fields: &[Field::OperandType, Field::Value, Field::Blocks], required: 3, since: Era::new(2, 7), is_atomic: false, is_open: false, is_written: true, row: 7 },
    InstructionLayout { code: FunctionCode::INVOKE, opcode: Some(Opcode::Invoke), fields: &[Field::Attributes, Field::InvokeBits, Field::Block, Field::Block, Field::Callee, Field::Arguments], required: 6, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 8 },
    InstructionLayout { code: FunctionCode::CALLBR, opcode: Some(Opcode::CallBr), fields: &[Field::Attributes, Field::CallBits, Field::Block, Field::CountedBlocks, Field::Callee, Field::Arguments], required: 6, since: Era::new(9, 0), is_atomic: false, is_open: false, is_written: true, row: 9 },
    InstructionLayout { code: FunctionCode::CALL, opcode: Some(Opcode::Call), fields: &[Field::Attributes, Field::CallBits, Field::Callee, Field::Arguments], required: 4, since: Era::new(2, 8), is_atomic: false, is_open: false, is_written: true, row: 10 },
    InstructionLayout { code: FunctionCode::OLD_CALL, opcode: Some(Opcode::Call), fields: &[Field::Attributes, Field::CallBits, Field::Callee, Field::Arguments], required: 4, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 11 },
    InstructionLayout { code: FunctionCode::RESUME, opcode: Some(Opcode::Resume), fields: &[Field::TypedValue], required: 1, since: Era::new(3, 0), is_atomic: false, is_open: true, is_written: true, row: 12 },
    InstructionLayout { code: FunctionCode::UNREACHABLE, opcode: Some(Opcode::Unreachable), fields: &[], required: 0, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: true, row: 13 },
    InstructionLayout { code: FunctionCode::CLEANUPRET, opcode: Some(Opcode::CleanupRet), fields: &[Field::Value, Field::Unwind], required: 1, since: Era::new(3, 8), is_atomic: false, is_open: false, is_written: true, row: 14 },
    InstructionLayout { code: FunctionCode::CATCHRET, opcode: Some(Opcode::CatchRet), fields: &[Field::Value, Field::Block], required: 2, since: Era::new(3, 8), is_atomic: false, is_open: false, is_written: true, row: 15 },
    InstructionLayout { code: FunctionCode::CATCHSWITCH, opcode: Some(Opcode::CatchSwitch), fields: &[Field::Value, Field::CountedBlocks, Field::Unwind], required: 2, since: Era::new(3, 8), is_atomic: false, is_open: false, is_written: true, row: 16 },
    InstructionLayout { code: FunctionCode::CATCHPAD, opcode: Some(Opcode::CatchPad), fields: &[Field::Value, Field::CountedValues], required: 2, since: Era::new(3, 8), is_atomic: false, is_open: false, is_written: true, row: 17 },
    InstructionLayout { code: FunctionCode::CLEANUPPAD, opcode: Some(Opcode::CleanupPad), fields: &[Field::Value, Field::CountedValues], required: 2, since: Era::new(3, 8), is_atomic: false, is_open: false, is_written: true, row: 18 },
    InstructionLayout { code: FunctionCode::LANDINGPAD, opcode: Some(Opcode::LandingPad), fields: &[Field::Type, Field::Cleanup, Field::Clauses], required: 3, since: Era::new(3, 7), is_atomic: false, is_open: true, is_written: true, row: 19 },
    InstructionLayout { code: FunctionCode::OLD_LANDINGPAD, opcode: Some(Opcode::LandingPad), fields: &[Field::Type, Field::Personality, Field::Cleanup, Field::Clauses], required: 4, since: Era::new(3, 0), is_atomic: false, is_open: false, is_written: true, row: 20 },
    InstructionLayout { code: FunctionCode::ALLOCA, opcode: Some(Opcode::Alloca), fields: &[Field::Type, Field::OperandType, Field::AbsoluteValue, Field::AllocaBits, Field::AddressSpace], required: 4, since: Era::new(2, 7), is_atomic: false, is_open: false, is_written: true, row: 21 },
    InstructionLayout { code: FunctionCode::ALLOCA, opcode: Some(Opcode::Alloca), fields: &[Field::PointerType, Field::AbsoluteValue, Field::Align], required: 3, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 22 },
    InstructionLayout { code: FunctionCode::LOAD, opcode: Some(Opcode::Load), fields: &[Field::TypedValue, Field::LoadType, Field::Align, Field::Volatile], required: 4, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 23 },
    InstructionLayout { code: FunctionCode::ATOMIC_LOAD, opcode: Some(Opcode::Load), fields: &[Field::TypedValue, Field::AtomicLoadType, Field::Align, Field::Volatile, Field::Ordering, Field::Scope], required: 6, since: Era::new(3, 0), is_atomic: true, is_open: false, is_written: true, row: 24 },
    InstructionLayout { code: FunctionCode::STORE, opcode: Some(Opcode::Store), fields: &[Field::TypedValue, Field::TypedValue, Field::Align, Field::Volatile], required: 4, since: Era::new(3, 7), is_atomic: false, is_open: false, is_written: true, row: 25 },
    InstructionLayout { code: FunctionCode::OLD_STORE, opcode: Some(Opcode::Store), fields: &[Field::TypedValue, Field::Value, Field::Align, Field::Volatile], required: 4, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 26 },
    InstructionLayout { code: FunctionCode::ATOMIC_STORE, opcode: Some(Opcode::Store), fields: &[Field::TypedValue, Field::TypedValue, Field::Align, Field::Volatile, Field::Ordering, Field::Scope], required: 6, since: Era::new(3, 7), is_atomic: true, is_open: false, is_written: true, row: 27 },
    InstructionLayout { code: FunctionCode::OLD_ATOMIC_STORE, opcode: Some(Opcode::Store), fields: &[Field::TypedValue, Field::Value, Field::Align, Field::Volatile, Field::Ordering, Field::Scope], required: 6, since: Era::new(3, 0), is_atomic: true, is_open: false, is_written: true, row: 28 },
    InstructionLayout { code: FunctionCode::GEP, opcode: Some(Opcode::GetElementPtr), fields: &[Field::Flags, Field::Type, Field::TypedValue, Field::TypedValues], required: 4, since: Era::new(3, 7), is_atomic: false, is_open: false, is_written: true, row: 29 },
    InstructionLayout { code: FunctionCode::OLD_GEP, opcode: Some(Opcode::GetElementPtr), fields: &[Field::TypedValue, Field::TypedValues], required: 2, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 30 },
    InstructionLayout { code: FunctionCode::OLD_INBOUNDS_GEP, opcode: Some(Opcode::GetElementPtr), fields: &[Field::Inbounds, Field::TypedValue, Field::TypedValues], required: 3, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 31 },
    InstructionLayout { code: FunctionCode::FENCE, opcode: Some(Opcode::Fence), fields: &[Field::Ordering, Field::Scope], required: 2, since: Era::new(3, 0), is_atomic: false, is_open: false, is_written: true, row: 32 },
    InstructionLayout { code: FunctionCode::CMPXCHG, opcode: Some(Opcode::CmpXchg), fields: &[Field::TypedValue, Field::TypedValue, Field::Value, Field::Volatile, Field::Ordering, Field::Scope, Field::FailureOrdering, Field::Weak, Field::Align], required: 7, since: Era::new(3, 7), is_atomic: false, is_open: false, is_written: true, row: 33 },
    InstructionLayout { code: FunctionCode::OLD_CMPXCHG, opcode: Some(Opcode::CmpXchg), fields: &[Field::TypedValue, Field::Value, Field::Value, Field::Volatile, Field::Ordering, Field::Scope, Field::FailureOrdering, Field::Weak], required: 6, since: Era::new(3, 0), is_atomic: false, is_open: false, is_written: true, row: 34 },
    InstructionLayout { code: FunctionCode::ATOMICRMW, opcode: Some(Opcode::AtomicRmw), fields: &[Field::TypedValue, Field::TypedValue, Field::Rmw, Field::Volatile, Field::Ordering, Field::Scope, Field::Align], required: 6, since: Era::new(13, 0), is_atomic: false, is_open: false, is_written: true, row: 35 },
    InstructionLayout { code: FunctionCode::OLD_ATOMICRMW, opcode: Some(Opcode::AtomicRmw), fields: &[Field::TypedValue, Field::Value, Field::Rmw, Field::Volatile, Field::Ordering, Field::Scope, Field::Align], required: 6, since: Era::new(3, 0), is_atomic: false, is_open: false, is_written: true, row: 36 },
    InstructionLayout { code: FunctionCode::PHI, opcode: Some(Opcode::Phi), fields: &[Field::Type, Field::Incoming, Field::Flags], required: 2, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 37 },
    InstructionLayout { code: FunctionCode::SELECT, opcode: Some(Opcode::Select), fields: &[Field::TypedValue, Field::Value, Field::TypedValue, Field::Flags], required: 3, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: true, row: 38 },
    InstructionLayout { code: FunctionCode::VA_ARG, opcode: Some(Opcode::VaArg), fields: &[Field::OperandType, Field::Value, Field::Type], required: 3, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: true, row: 39 },
    InstructionLayout { code: FunctionCode::EXTRACTELEMENT, opcode: Some(Opcode::ExtractElement), fields: &[Field::TypedValue, Field::VectorIndex], required: 2, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: true, row: 40 },
    InstructionLayout { code: FunctionCode::INSERTELEMENT, opcode: Some(Opcode::InsertElement), fields: &[Field::TypedValue, Field::Value, Field::VectorIndex], required: 3, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: true, row: 41 },
    InstructionLayout { code: FunctionCode::SHUFFLEVECTOR, opcode: Some(Opcode::ShuffleVector), fields: &[Field::TypedValue, Field::Value, Field::TypedValue], required: 3, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: true, row: 42 },
    InstructionLayout { code: FunctionCode::EXTRACTVALUE, opcode: Some(Opcode::ExtractValue), fields: &[Field::TypedValue, Field::Indices], required: 2, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 43 },
    InstructionLayout { code: FunctionCode::INSERTVALUE, opcode: Some(Opcode::InsertValue), fields: &[Field::TypedValue, Field::TypedValue, Field::Indices], required: 3, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 44 },
    InstructionLayout { code: FunctionCode::FREEZE, opcode: Some(Opcode::Freeze), fields: &[Field::TypedValue], required: 1, since: Era::new(10, 0), is_atomic: false, is_open: false, is_written: true, row: 45 },
    InstructionLayout { code: FunctionCode::UNWIND, opcode: Some(Opcode::Unwind), fields: &[], required: 0, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 46 },
    InstructionLayout { code: FunctionCode::MALLOC, opcode: Some(Opcode::Malloc), fields: &[Field::PointerType, Field::AbsoluteValue, Field::Align], required: 3, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 47 },
    InstructionLayout { code: FunctionCode::FREE, opcode: Some(Opcode::Free), fields: &[Field::TypedValue], required: 1, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 48 },
    InstructionLayout { code: FunctionCode::GETRESULT, opcode: Some(Opcode::GetResult), fields: &[Field::TypedValue, Field::Indices], required: 2, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: true, row: 49 },
    InstructionLayout { code: FunctionCode::OLD_COMPARE, opcode: None, fields: &[Field::TypedValue, Field::Value, Field::Predicate, Field::Flags], required: 3, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: false, row: 50 },
    InstructionLayout { code: FunctionCode::OLD_SELECT, opcode: Some(Opcode::Select), fields: &[Field::TypedValue, Field::Value, Field::Value], required: 3, since: Era::OLDEST, is_atomic: false, is_open: true, is_written: false, row: 51 },
    InstructionLayout { code: FunctionCode::OLDEST_STORE, opcode: Some(Opcode::Store), fields: &[Field::TypedValue, Field::Value, Field::Swap, Field::Align, Field::Volatile], required: 5, since: Era::OLDEST, is_atomic: false, is_open: false, is_written: false, row: 52 },
];

impl InstructionLayout {
    /// The layout of a record with this code and this many operands.
    #[inline]
    pub fn of_record(code: FunctionCode, length: usize) -> Option<&'static Self> {
        Some(&INSTRUCTION_LAYOUTS[match (code, length) {
            (FunctionCode::ALLOCA, 3) => 22,
            (FunctionCode::BINARY, _) => 0,
            (FunctionCode::CAST, _) => 1,
            (FunctionCode::UNARY, _) => 2,
            (FunctionCode::COMPARE, _) => 3,
            (FunctionCode::RET, _) => 4,
            (FunctionCode::BR, _) => 5,
            (FunctionCode::SWITCH, _) => 6,
            (FunctionCode::INDIRECTBR, _) => 7,
            (FunctionCode::INVOKE, _) => 8,
            (FunctionCode::CALLBR, _) => 9,
            (FunctionCode::CALL, _) => 10,
            (FunctionCode::OLD_CALL, _) => 11,
            (FunctionCode::RESUME, _) => 12,
            (FunctionCode::UNREACHABLE, _) => 13,
            (FunctionCode::CLEANUPRET, _) => 14,
            (FunctionCode::CATCHRET, _) => 15,
            (FunctionCode::CATCHSWITCH, _) => 16,
            (FunctionCode::CATCHPAD, _) => 17,
            (FunctionCode::CLEANUPPAD, _) => 18,
            (FunctionCode::LANDINGPAD, _) => 19,
            (FunctionCode::OLD_LANDINGPAD, _) => 20,
            (FunctionCode::ALLOCA, _) => 21,
            (FunctionCode::LOAD, _) => 23,
            (FunctionCode::ATOMIC_LOAD, _) => 24,
            (FunctionCode::STORE, _) => 25,
            (FunctionCode::OLD_STORE, _) => 26,
            (FunctionCode::ATOMIC_STORE, _) => 27,
            (FunctionCode::OLD_ATOMIC_STORE, _) => 28,
            (FunctionCode::GEP, _) => 29,
            (FunctionCode::OLD_GEP, _) => 30,
            (FunctionCode::OLD_INBOUNDS_GEP, _) => 31,
            (FunctionCode::FENCE, _) => 32,
            (FunctionCode::CMPXCHG, _) => 33,
            (FunctionCode::OLD_CMPXCHG, _) => 34,
            (FunctionCode::ATOMICRMW, _) => 35,
            (FunctionCode::OLD_ATOMICRMW, _) => 36,
            (FunctionCode::PHI, _) => 37,
            (FunctionCode::SELECT, _) => 38,
            (FunctionCode::VA_ARG, _) => 39,
            (FunctionCode::EXTRACTELEMENT, _) => 40,
            (FunctionCode::INSERTELEMENT, _) => 41,
            (FunctionCode::SHUFFLEVECTOR, _) => 42,
            (FunctionCode::EXTRACTVALUE, _) => 43,
            (FunctionCode::INSERTVALUE, _) => 44,
            (FunctionCode::FREEZE, _) => 45,
            (FunctionCode::UNWIND, _) => 46,
            (FunctionCode::MALLOC, _) => 47,
            (FunctionCode::FREE, _) => 48,
            (FunctionCode::GETRESULT, _) => 49,
            (FunctionCode::OLD_COMPARE, _) => 50,
            (FunctionCode::OLD_SELECT, _) => 51,
            (FunctionCode::OLDEST_STORE, _) => 52,

            _ => return None,
        }])
    }

    /// Runs a task with this layout's row of [`INSTRUCTION_LAYOUTS`] as a constant.
    #[inline(always)]
    pub fn run<T: LayoutTask>(&self, task: T) -> T::Output {
        match self.row {
            0 => task.run::<0>(),
            1 => task.run::<1>(),
            2 => task.run::<2>(),
            3 => task.run::<3>(),
            4 => task.run::<4>(),
            5 => task.run::<5>(),
            6 => task.run::<6>(),
            7 => task.run::<7>(),
            8 => task.run::<8>(),
            9 => task.run::<9>(),
            10 => task.run::<10>(),
            11 => task.run::<11>(),
            12 => task.run::<12>(),
            13 => task.run::<13>(),
            14 => task.run::<14>(),
            15 => task.run::<15>(),
            16 => task.run::<16>(),
            17 => task.run::<17>(),
            18 => task.run::<18>(),
            19 => task.run::<19>(),
            20 => task.run::<20>(),
            21 => task.run::<21>(),
            22 => task.run::<22>(),
            23 => task.run::<23>(),
            24 => task.run::<24>(),
            25 => task.run::<25>(),
            26 => task.run::<26>(),
            27 => task.run::<27>(),
            28 => task.run::<28>(),
            29 => task.run::<29>(),
            30 => task.run::<30>(),
            31 => task.run::<31>(),
            32 => task.run::<32>(),
            33 => task.run::<33>(),
            34 => task.run::<34>(),
            35 => task.run::<35>(),
            36 => task.run::<36>(),
            37 => task.run::<37>(),
            38 => task.run::<38>(),
            39 => task.run::<39>(),
            40 => task.run::<40>(),
            41 => task.run::<41>(),
            42 => task.run::<42>(),
            43 => task.run::<43>(),
            44 => task.run::<44>(),
            45 => task.run::<45>(),
            46 => task.run::<46>(),
            47 => task.run::<47>(),
            48 => task.run::<48>(),
            49 => task.run::<49>(),
            50 => task.run::<50>(),
            51 => task.run::<51>(),
            _ => task.run::<52>(),
        }
    }
}
