// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::Era;
use super::attribute::*;

impl AttributeKind {
    /// `allocalign`
    pub const ALLOCALIGN: Self = Self(80);
    /// `allocptr`
    pub const ALLOCPTR: Self = Self(81);
    /// `alwaysinline`
    pub const ALWAYSINLINE: Self = Self(2);
    /// `builtin`
    pub const BUILTIN: Self = Self(35);
    /// `cold`
    pub const COLD: Self = Self(36);
    /// `convergent`
    pub const CONVERGENT: Self = Self(43);
    /// `coro_only_destroy_when_complete`
    pub const CORO_ONLY_DESTROY_WHEN_COMPLETE: Self = Self(90);
    /// `coro_elide_safe`
    pub const CORO_ELIDE_SAFE: Self = Self(98);
    /// `dead_on_unwind`
    pub const DEAD_ON_UNWIND: Self = Self(91);
    /// `disable_sanitizer_instrumentation`
    pub const DISABLE_SANITIZER_INSTRUMENTATION: Self = Self(78);
    /// `flatten`
    pub const FLATTEN: Self = Self(108);
    /// `fn_ret_thunk_extern`
    pub const FN_RET_THUNK_EXTERN: Self = Self(84);
    /// `hot`
    pub const HOT: Self = Self(72);
    /// `hybrid_patchable`
    pub const HYBRID_PATCHABLE: Self = Self(95);
    /// `immarg`
    pub const IMMARG: Self = Self(60);
    /// `inreg`
    pub const INREG: Self = Self(5);
    /// `inlinehint`
    pub const INLINEHINT: Self = Self(4);
    /// `jumptable`
    pub const JUMPTABLE: Self = Self(40);
    /// `minsize`
    pub const MINSIZE: Self = Self(6);
    /// `mustprogress`
    pub const MUSTPROGRESS: Self = Self(70);
    /// `naked`
    pub const NAKED: Self = Self(7);
    /// `nest`
    pub const NEST: Self = Self(8);
    /// `noalias`
    pub const NOALIAS: Self = Self(9);
    /// `nobuiltin`
    pub const NOBUILTIN: Self = Self(10);
    /// `nocallback`
    pub const NOCALLBACK: Self = Self(71);
    /// `nocf_check`
    pub const NOCF_CHECK: Self = Self(56);
    /// `nocreateundeforpoison`
    pub const NOCREATEUNDEFORPOISON: Self = Self(105);
    /// `nodivergencesource`
    pub const NODIVERGENCESOURCE: Self = Self(100);
    /// `noduplicate`
    pub const NODUPLICATE: Self = Self(12);
    /// `noext`
    pub const NOEXT: Self = Self(99);
    /// `nofree`
    pub const NOFREE: Self = Self(62);
    /// `noipa`
    pub const NOIPA: Self = Self(109);
    /// `noimplicitfloat`
    pub const NOIMPLICITFLOAT: Self = Self(13);
    /// `noinline`
    pub const NOINLINE: Self = Self(14);
    /// `nomerge`
    pub const NOMERGE: Self = Self(66);
    /// `nooutline`
    pub const NOOUTLINE: Self = Self(107);
    /// `noprofile`
    pub const NOPROFILE: Self = Self(73);
    /// `norecurse`
    pub const NORECURSE: Self = Self(48);
    /// `noredzone`
    pub const NOREDZONE: Self = Self(16);
    /// `noreturn`
    pub const NORETURN: Self = Self(17);
    /// `nosanitize_bounds`
    pub const NOSANITIZE_BOUNDS: Self = Self(79);
    /// `nosanitize_coverage`
    pub const NOSANITIZE_COVERAGE: Self = Self(76);
    /// `nosync`
    pub const NOSYNC: Self = Self(63);
    /// `noundef`
    pub const NOUNDEF: Self = Self(68);
    /// `nounwind`
    pub const NOUNWIND: Self = Self(18);
    /// `nonlazybind`
    pub const NONLAZYBIND: Self = Self(15);
    /// `nonnull`
    pub const NONNULL: Self = Self(39);
    /// `null_pointer_is_valid`
    pub const NULL_POINTER_IS_VALID: Self = Self(67);
    /// `optforfuzzing`
    pub const OPTFORFUZZING: Self = Self(57);
    /// `optdebug`
    pub const OPTDEBUG: Self = Self(88);
    /// `optsize`
    pub const OPTSIZE: Self = Self(19);
    /// `optnone`
    pub const OPTNONE: Self = Self(37);
    /// `presplitcoroutine`
    pub const PRESPLITCOROUTINE: Self = Self(83);
    /// `readnone`
    pub const READNONE: Self = Self(20);
    /// `readonly`
    pub const READONLY: Self = Self(21);
    /// `returned`
    pub const RETURNED: Self = Self(22);
    /// `returns_twice`
    pub const RETURNS_TWICE: Self = Self(23);
    /// `signext`
    pub const SIGNEXT: Self = Self(24);
    /// `safestack`
    pub const SAFESTACK: Self = Self(44);
    /// `sanitize_address`
    pub const SANITIZE_ADDRESS: Self = Self(30);
    /// `sanitize_alloc_token`
    pub const SANITIZE_ALLOC_TOKEN: Self = Self(104);
    /// `sanitize_hwaddress`
    pub const SANITIZE_HWADDRESS: Self = Self(55);
    /// `sanitize_memtag`
    pub const SANITIZE_MEMTAG: Self = Self(64);
    /// `sanitize_memory`
    pub const SANITIZE_MEMORY: Self = Self(32);
    /// `sanitize_numerical_stability`
    pub const SANITIZE_NUMERICAL_STABILITY: Self = Self(93);
    /// `sanitize_realtime`
    pub const SANITIZE_REALTIME: Self = Self(96);
    /// `sanitize_realtime_blocking`
    pub const SANITIZE_REALTIME_BLOCKING: Self = Self(97);
    /// `sanitize_thread`
    pub const SANITIZE_THREAD: Self = Self(31);
    /// `sanitize_type`
    pub const SANITIZE_TYPE: Self = Self(101);
    /// `shadowcallstack`
    pub const SHADOWCALLSTACK: Self = Self(58);
    /// `skipprofile`
    pub const SKIPPROFILE: Self = Self(85);
    /// `speculatable`
    pub const SPECULATABLE: Self = Self(53);
    /// `speculative_load_hardening`
    pub const SPECULATIVE_LOAD_HARDENING: Self = Self(59);
    /// `ssp`
    pub const SSP: Self = Self(26);
    /// `sspreq`
    pub const SSPREQ: Self = Self(27);
    /// `sspstrong`
    pub const SSPSTRONG: Self = Self(28);
    /// `strictfp`
    pub const STRICTFP: Self = Self(54);
    /// `swiftasync`
    pub const SWIFTASYNC: Self = Self(75);
    /// `swifterror`
    pub const SWIFTERROR: Self = Self(47);
    /// `swiftself`
    pub const SWIFTSELF: Self = Self(46);
    /// `willreturn`
    pub const WILLRETURN: Self = Self(61);
    /// `writable`
    pub const WRITABLE: Self = Self(89);
    /// `writeonly`
    pub const WRITEONLY: Self = Self(52);
    /// `zeroext`
    pub const ZEROEXT: Self = Self(34);
    /// `byref`
    pub const BYREF: Self = Self(69);
    /// `byval`
    pub const BYVAL: Self = Self(3);
    /// `elementtype`
    pub const ELEMENTTYPE: Self = Self(77);
    /// `inalloca`
    pub const INALLOCA: Self = Self(38);
    /// `preallocated`
    pub const PREALLOCATED: Self = Self(65);
    /// `sret`
    pub const SRET: Self = Self(29);
    /// `align`
    pub const ALIGN: Self = Self(1);
    /// `allockind`
    pub const ALLOCKIND: Self = Self(82);
    /// `allocsize`
    pub const ALLOCSIZE: Self = Self(51);
    /// `captures`
    pub const CAPTURES: Self = Self(102);
    /// `dead_on_return`
    pub const DEAD_ON_RETURN: Self = Self(103);
    /// `denormal_fpenv`
    pub const DENORMAL_FPENV: Self = Self(106);
    /// `dereferenceable`
    pub const DEREFERENCEABLE: Self = Self(41);
    /// `dereferenceable_or_null`
    pub const DEREFERENCEABLE_OR_NULL: Self = Self(42);
    /// `memory`
    pub const MEMORY: Self = Self(86);
    /// `nofpclass`
    pub const NOFPCLASS: Self = Self(87);
    /// `alignstack`
    pub const ALIGNSTACK: Self = Self(25);
    /// `uwtable`
    pub const UWTABLE: Self = Self(33);
    /// `vscale_range`
    pub const VSCALE_RANGE: Self = Self(74);
    /// `range`
    pub const RANGE: Self = Self(92);
    /// `initializes`
    pub const INITIALIZES: Self = Self(94);
    /// `nocapture`
    pub const NOCAPTURE: Self = Self(11);
    /// `argmemonly`
    pub const ARGMEMONLY: Self = Self(45);
    /// `inaccessiblememonly`
    pub const INACCESSIBLEMEMONLY: Self = Self(49);
    /// `inaccessiblemem_or_argmemonly`
    pub const INACCESSIBLEMEM_OR_ARGMEMONLY: Self = Self(50);

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"allocalign" => Self::ALLOCALIGN,
            b"allocptr" => Self::ALLOCPTR,
            b"alwaysinline" => Self::ALWAYSINLINE,
            b"builtin" => Self::BUILTIN,
            b"cold" => Self::COLD,
            b"convergent" => Self::CONVERGENT,
            b"coro_only_destroy_when_complete" => Self::CORO_ONLY_DESTROY_WHEN_COMPLETE,
            b"coro_elide_safe" => Self::CORO_ELIDE_SAFE,
            b"dead_on_unwind" => Self::DEAD_ON_UNWIND,
            b"disable_sanitizer_instrumentation" => Self::DISABLE_SANITIZER_INSTRUMENTATION,
            b"flatten" => Self::FLATTEN,
            b"fn_ret_thunk_extern" => Self::FN_RET_THUNK_EXTERN,
            b"hot" => Self::HOT,
            b"hybrid_patchable" => Self::HYBRID_PATCHABLE,
            b"immarg" => Self::IMMARG,
            b"inreg" => Self::INREG,
            b"inlinehint" => Self::INLINEHINT,
            b"jumptable" => Self::JUMPTABLE,
            b"minsize" => Self::MINSIZE,
            b"mustprogress" => Self::MUSTPROGRESS,
            b"naked" => Self::NAKED,
            b"nest" => Self::NEST,
            b"noalias" => Self::NOALIAS,
            b"nobuiltin" => Self::NOBUILTIN,
            b"nocallback" => Self::NOCALLBACK,
            b"nocf_check" => Self::NOCF_CHECK,
            b"nocreateundeforpoison" => Self::NOCREATEUNDEFORPOISON,
            b"nodivergencesource" => Self::NODIVERGENCESOURCE,
            b"noduplicate" => Self::NODUPLICATE,
            b"noext" => Self::NOEXT,
            b"nofree" => Self::NOFREE,
            b"noipa" => Self::NOIPA,
            b"noimplicitfloat" => Self::NOIMPLICITFLOAT,
            b"noinline" => Self::NOINLINE,
            b"nomerge" => Self::NOMERGE,
            b"nooutline" => Self::NOOUTLINE,
            b"noprofile" => Self::NOPROFILE,
            b"norecurse" => Self::NORECURSE,
            b"noredzone" => Self::NOREDZONE,
            b"noreturn" => Self::NORETURN,
            b"nosanitize_bounds" => Self::NOSANITIZE_BOUNDS,
            b"nosanitize_coverage" => Self::NOSANITIZE_COVERAGE,
            b"nosync" => Self::NOSYNC,
            b"noundef" => Self::NOUNDEF,
            b"nounwind" => Self::NOUNWIND,
            b"nonlazybind" => Self::NONLAZYBIND,
            b"nonnull" => Self::NONNULL,
            b"null_pointer_is_valid" => Self::NULL_POINTER_IS_VALID,
            b"optforfuzzing" => Self::OPTFORFUZZING,
            b"optdebug" => Self::OPTDEBUG,
            b"optsize" => Self::OPTSIZE,
            b"optnone" => Self::OPTNONE,
            b"presplitcoroutine" => Self::PRESPLITCOROUTINE,
            b"readnone" => Self::READNONE,
            b"readonly" => Self::READONLY,
            b"returned" => Self::RETURNED,
            b"returns_twice" => Self::RETURNS_TWICE,
            b"signext" => Self::SIGNEXT,
            b"safestack" => Self::SAFESTACK,
            b"sanitize_address" => Self::SANITIZE_ADDRESS,
            b"sanitize_alloc_token" => Self::SANITIZE_ALLOC_TOKEN,
            b"sanitize_hwaddress" => Self::SANITIZE_HWADDRESS,
            b"sanitize_memtag" => Self::SANITIZE_MEMTAG,
            b"sanitize_memory" => Self::SANITIZE_MEMORY,
            b"sanitize_numerical_stability" => Self::SANITIZE_NUMERICAL_STABILITY,
            b"sanitize_realtime" => Self::SANITIZE_REALTIME,
            b"sanitize_realtime_blocking" => Self::SANITIZE_REALTIME_BLOCKING,
            b"sanitize_thread" => Self::SANITIZE_THREAD,
            b"sanitize_type" => Self::SANITIZE_TYPE,
            b"shadowcallstack" => Self::SHADOWCALLSTACK,
            b"skipprofile" => Self::SKIPPROFILE,
            b"speculatable" => Self::SPECULATABLE,
            b"speculative_load_hardening" => Self::SPECULATIVE_LOAD_HARDENING,
            b"ssp" => Self::SSP,
            b"sspreq" => Self::SSPREQ,
            b"sspstrong" => Self::SSPSTRONG,
            b"strictfp" => Self::STRICTFP,
            b"swiftasync" => Self::SWIFTASYNC,
            b"swifterror" => Self::SWIFTERROR,
            b"swiftself" => Self::SWIFTSELF,
            b"willreturn" => Self::WILLRETURN,
            b"writable" => Self::WRITABLE,
            b"writeonly" => Self::WRITEONLY,
            b"zeroext" => Self::ZEROEXT,
            b"byref" => Self::BYREF,
            b"byval" => Self::BYVAL,
            b"elementtype" => Self::ELEMENTTYPE,
            b"inalloca" => Self::INALLOCA,
            b"preallocated" => Self::PREALLOCATED,
            b"sret" => Self::SRET,
            b"align" => Self::ALIGN,
            b"allockind" => Self::ALLOCKIND,
            b"allocsize" => Self::ALLOCSIZE,
            b"captures" => Self::CAPTURES,
            b"dead_on_return" => Self::DEAD_ON_RETURN,
            b"denormal_fpenv" => Self::DENORMAL_FPENV,
            b"dereferenceable" => Self::DEREFERENCEABLE,
            b"dereferenceable_or_null" => Self::DEREFERENCEABLE_OR_NULL,
            b"memory" => Self::MEMORY,
            b"nofpclass" => Self::NOFPCLASS,
            b"alignstack" => Self::ALIGNSTACK,
            b"uwtable" => Self::UWTABLE,
            b"vscale_range" => Self::VSCALE_RANGE,
            b"range" => Self::RANGE,
            b"initializes" => Self::INITIALIZES,
            b"nocapture" => Self::NOCAPTURE,
            b"argmemonly" => Self::ARGMEMONLY,
            b"inaccessiblememonly" => Self::INACCESSIBLEMEMONLY,
            b"inaccessiblemem_or_argmemonly" => Self::INACCESSIBLEMEM_OR_ARGMEMONLY,
            _ => return None,
        })
    }
}

pub(super) static ATTRIBUTES: &[Option<AttributeDef>] = &[
    None,
    Some(AttributeDef { name: "align", shape: AttributeShape::Integer, order: 91, flag_order: 91, needs: TypeClass::Pointers, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: true, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "alwaysinline", shape: AttributeShape::Flag, order: 2, flag_order: 2, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "byval", shape: AttributeShape::Type, order: 86, flag_order: 86, needs: TypeClass::Pointer, since: Era::OLDEST, valued_since: Era::new(9, 0), zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "inlinehint", shape: AttributeShape::Flag, order: 17, flag_order: 17, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "inreg", shape: AttributeShape::Flag, order: 16, flag_order: 16, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "minsize", shape: AttributeShape::Flag, order: 19, flag_order: 19, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "naked", shape: AttributeShape::Flag, order: 21, flag_order: 21, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nest", shape: AttributeShape::Flag, order: 22, flag_order: 22, needs: TypeClass::Pointer, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "noalias", shape: AttributeShape::Flag, order: 23, flag_order: 23, needs: TypeClass::Pointer, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "nobuiltin", shape: AttributeShape::Flag, order: 24, flag_order: 24, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nocapture", shape: AttributeShape::Flag, order: 106, flag_order: 106, needs: TypeClass::Pointer, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "noduplicate", shape: AttributeShape::Flag, order: 29, flag_order: 29, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "noimplicitfloat", shape: AttributeShape::Flag, order: 33, flag_order: 33, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "noinline", shape: AttributeShape::Flag, order: 34, flag_order: 34, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nonlazybind", shape: AttributeShape::Flag, order: 46, flag_order: 46, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "noredzone", shape: AttributeShape::Flag, order: 39, flag_order: 39, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "noreturn", shape: AttributeShape::Flag, order: 40, flag_order: 40, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nounwind", shape: AttributeShape::Flag, order: 45, flag_order: 45, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "optsize", shape: AttributeShape::Flag, order: 51, flag_order: 51, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "readnone", shape: AttributeShape::Flag, order: 54, flag_order: 54, needs: TypeClass::Pointer, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "readonly", shape: AttributeShape::Flag, order: 55, flag_order: 55, needs: TypeClass::Pointer, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "returned", shape: AttributeShape::Flag, order: 56, flag_order: 56, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "returns_twice", shape: AttributeShape::Flag, order: 57, flag_order: 57, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "signext", shape: AttributeShape::Flag, order: 58, flag_order: 58, needs: TypeClass::Integer, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "alignstack", shape: AttributeShape::Integer, order: 101, flag_order: 101, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: true, on_function: true, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "ssp", shape: AttributeShape::Flag, order: 74, flag_order: 74, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sspreq", shape: AttributeShape::Flag, order: 75, flag_order: 75, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sspstrong", shape: AttributeShape::Flag, order: 76, flag_order: 76, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sret", shape: AttributeShape::Type, order: 90, flag_order: 90, needs: TypeClass::Pointer, since: Era::OLDEST, valued_since: Era::new(12, 0), zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "sanitize_address", shape: AttributeShape::Flag, order: 60, flag_order: 60, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sanitize_thread", shape: AttributeShape::Flag, order: 68, flag_order: 68, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sanitize_memory", shape: AttributeShape::Flag, order: 64, flag_order: 64, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "uwtable", shape: AttributeShape::Integer, order: 102, flag_order: 102, needs: TypeClass::Any, since: Era::OLDEST, valued_since: Era::new(15, 0), zero_is_absent: true, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "zeroext", shape: AttributeShape::Flag, order: 84, flag_order: 84, needs: TypeClass::Integer, since: Era::OLDEST, valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "builtin", shape: AttributeShape::Flag, order: 3, flag_order: 3, needs: TypeClass::Any, since: Era::new(3, 4), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "cold", shape: AttributeShape::Flag, order: 4, flag_order: 4, needs: TypeClass::Any, since: Era::new(3, 4), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "optnone", shape: AttributeShape::Flag, order: 52, flag_order: 52, needs: TypeClass::Any, since: Era::new(3, 4), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "inalloca", shape: AttributeShape::Type, order: 88, flag_order: 88, needs: TypeClass::Pointer, since: Era::new(3, 5), valued_since: Era::new(13, 0), zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "nonnull", shape: AttributeShape::Flag, order: 47, flag_order: 47, needs: TypeClass::Pointer, since: Era::new(3, 5), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "jumptable", shape: AttributeShape::Flag, order: 18, flag_order: 18, needs: TypeClass::Any, since: Era::new(3, 5), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "dereferenceable", shape: AttributeShape::Integer, order: 97, flag_order: 97, needs: TypeClass::Pointer, since: Era::new(3, 5), valued_since: Era::OLDEST, zero_is_absent: true, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "dereferenceable_or_null", shape: AttributeShape::Integer, order: 98, flag_order: 98, needs: TypeClass::Pointer, since: Era::new(3, 7), valued_since: Era::OLDEST, zero_is_absent: true, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "convergent", shape: AttributeShape::Flag, order: 5, flag_order: 5, needs: TypeClass::Any, since: Era::new(3, 7), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "safestack", shape: AttributeShape::Flag, order: 59, flag_order: 59, needs: TypeClass::Any, since: Era::new(3, 7), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "argmemonly", shape: AttributeShape::Flag, order: 107, flag_order: 107, needs: TypeClass::Any, since: Era::new(3, 7), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "swiftself", shape: AttributeShape::Flag, order: 80, flag_order: 80, needs: TypeClass::Any, since: Era::new(3, 8), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "swifterror", shape: AttributeShape::Flag, order: 79, flag_order: 79, needs: TypeClass::Pointer, since: Era::new(3, 8), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "norecurse", shape: AttributeShape::Flag, order: 38, flag_order: 38, needs: TypeClass::Any, since: Era::new(3, 8), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "inaccessiblememonly", shape: AttributeShape::Flag, order: 108, flag_order: 108, needs: TypeClass::Any, since: Era::new(3, 8), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "inaccessiblemem_or_argmemonly", shape: AttributeShape::Flag, order: 109, flag_order: 109, needs: TypeClass::Any, since: Era::new(3, 8), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "allocsize", shape: AttributeShape::Integer, order: 93, flag_order: 93, needs: TypeClass::Any, since: Era::new(3, 9), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "writeonly", shape: AttributeShape::Flag, order: 83, flag_order: 83, needs: TypeClass::Any, since: Era::new(3, 9), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "speculatable", shape: AttributeShape::Flag, order: 72, flag_order: 72, needs: TypeClass::Any, since: Era::new(5, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "strictfp", shape: AttributeShape::Flag, order: 77, flag_order: 77, needs: TypeClass::Any, since: Era::new(6, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sanitize_hwaddress", shape: AttributeShape::Flag, order: 62, flag_order: 62, needs: TypeClass::Any, since: Era::new(6, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nocf_check", shape: AttributeShape::Flag, order: 26, flag_order: 26, needs: TypeClass::Any, since: Era::new(7, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "optforfuzzing", shape: AttributeShape::Flag, order: 49, flag_order: 49, needs: TypeClass::Any, since: Era::new(7, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "shadowcallstack", shape: AttributeShape::Flag, order: 70, flag_order: 70, needs: TypeClass::Any, since: Era::new(7, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "speculative_load_hardening", shape: AttributeShape::Flag, order: 73, flag_order: 73, needs: TypeClass::Any, since: Era::new(8, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "immarg", shape: AttributeShape::Flag, order: 15, flag_order: 15, needs: TypeClass::Any, since: Era::new(9, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "willreturn", shape: AttributeShape::Flag, order: 81, flag_order: 81, needs: TypeClass::Any, since: Era::new(9, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nofree", shape: AttributeShape::Flag, order: 31, flag_order: 31, needs: TypeClass::Any, since: Era::new(9, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "nosync", shape: AttributeShape::Flag, order: 43, flag_order: 43, needs: TypeClass::Any, since: Era::new(9, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sanitize_memtag", shape: AttributeShape::Flag, order: 63, flag_order: 63, needs: TypeClass::Any, since: Era::new(9, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "preallocated", shape: AttributeShape::Type, order: 89, flag_order: 89, needs: TypeClass::Pointer, since: Era::new(11, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "nomerge", shape: AttributeShape::Flag, order: 35, flag_order: 35, needs: TypeClass::Any, since: Era::new(11, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "null_pointer_is_valid", shape: AttributeShape::Flag, order: 48, flag_order: 48, needs: TypeClass::Any, since: Era::new(11, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "noundef", shape: AttributeShape::Flag, order: 44, flag_order: 44, needs: TypeClass::Value, since: Era::new(11, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "byref", shape: AttributeShape::Type, order: 85, flag_order: 85, needs: TypeClass::Pointer, since: Era::new(12, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "mustprogress", shape: AttributeShape::Flag, order: 20, flag_order: 20, needs: TypeClass::Any, since: Era::new(12, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nocallback", shape: AttributeShape::Flag, order: 25, flag_order: 25, needs: TypeClass::Any, since: Era::new(12, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "hot", shape: AttributeShape::Flag, order: 13, flag_order: 13, needs: TypeClass::Any, since: Era::new(12, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "noprofile", shape: AttributeShape::Flag, order: 37, flag_order: 37, needs: TypeClass::Any, since: Era::new(12, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "vscale_range", shape: AttributeShape::Integer, order: 103, flag_order: 103, needs: TypeClass::Any, since: Era::new(13, 0), valued_since: Era::OLDEST, zero_is_absent: true, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "swiftasync", shape: AttributeShape::Flag, order: 78, flag_order: 78, needs: TypeClass::Any, since: Era::new(13, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "nosanitize_coverage", shape: AttributeShape::Flag, order: 42, flag_order: 42, needs: TypeClass::Any, since: Era::new(13, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "elementtype", shape: AttributeShape::Type, order: 87, flag_order: 87, needs: TypeClass::Pointer, since: Era::new(13, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "disable_sanitizer_instrumentation", shape: AttributeShape::Flag, order: 10, flag_order: 10, needs: TypeClass::Any, since: Era::new(14, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nosanitize_bounds", shape: AttributeShape::Flag, order: 41, flag_order: 41, needs: TypeClass::Any, since: Era::new(15, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "allocalign", shape: AttributeShape::Flag, order: 0, flag_order: 0, needs: TypeClass::Integer, since: Era::new(15, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "allocptr", shape: AttributeShape::Flag, order: 1, flag_order: 1, needs: TypeClass::Pointer, since: Era::new(15, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "allockind", shape: AttributeShape::Integer, order: 92, flag_order: 92, needs: TypeClass::Any, since: Era::new(15, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "presplitcoroutine", shape: AttributeShape::Flag, order: 53, flag_order: 53, needs: TypeClass::Any, since: Era::new(15, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "fn_ret_thunk_extern", shape: AttributeShape::Flag, order: 12, flag_order: 12, needs: TypeClass::Any, since: Era::new(15, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "skipprofile", shape: AttributeShape::Flag, order: 71, flag_order: 71, needs: TypeClass::Any, since: Era::new(16, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "memory", shape: AttributeShape::Integer, order: 99, flag_order: 99, needs: TypeClass::Any, since: Era::new(16, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nofpclass", shape: AttributeShape::Integer, order: 100, flag_order: 100, needs: TypeClass::Floats, since: Era::new(17, 0), valued_since: Era::OLDEST, zero_is_absent: true, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "optdebug", shape: AttributeShape::Flag, order: 50, flag_order: 50, needs: TypeClass::Any, since: Era::new(18, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "writable", shape: AttributeShape::Flag, order: 82, flag_order: 82, needs: TypeClass::Pointer, since: Era::new(18, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "coro_only_destroy_when_complete", shape: AttributeShape::Flag, order: 6, flag_order: 6, needs: TypeClass::Any, since: Era::new(18, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "dead_on_unwind", shape: AttributeShape::Flag, order: 9, flag_order: 9, needs: TypeClass::Pointer, since: Era::new(18, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "range", shape: AttributeShape::Range, order: 104, flag_order: 104, needs: TypeClass::Integers, since: Era::new(19, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "sanitize_numerical_stability", shape: AttributeShape::Flag, order: 65, flag_order: 65, needs: TypeClass::Any, since: Era::new(19, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "initializes", shape: AttributeShape::Ranges, order: 105, flag_order: 105, needs: TypeClass::Pointer, since: Era::new(19, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "hybrid_patchable", shape: AttributeShape::Flag, order: 14, flag_order: 14, needs: TypeClass::Any, since: Era::new(19, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sanitize_realtime", shape: AttributeShape::Flag, order: 66, flag_order: 66, needs: TypeClass::Any, since: Era::new(20, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sanitize_realtime_blocking", shape: AttributeShape::Flag, order: 67, flag_order: 67, needs: TypeClass::Any, since: Era::new(20, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "coro_elide_safe", shape: AttributeShape::Flag, order: 7, flag_order: 7, needs: TypeClass::Any, since: Era::new(20, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "noext", shape: AttributeShape::Flag, order: 30, flag_order: 30, needs: TypeClass::Any, since: Era::new(20, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: true }),
    Some(AttributeDef { name: "nodivergencesource", shape: AttributeShape::Flag, order: 28, flag_order: 28, needs: TypeClass::Any, since: Era::new(20, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "sanitize_type", shape: AttributeShape::Flag, order: 69, flag_order: 69, needs: TypeClass::Any, since: Era::new(20, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "captures", shape: AttributeShape::Integer, order: 94, flag_order: 94, needs: TypeClass::Pointer, since: Era::new(20, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "dead_on_return", shape: AttributeShape::Integer, order: 95, flag_order: 8, needs: TypeClass::Pointer, since: Era::new(21, 0), valued_since: Era::new(23, 0), zero_is_absent: false, on_function: false, on_parameter: true, on_result: false }),
    Some(AttributeDef { name: "sanitize_alloc_token", shape: AttributeShape::Flag, order: 61, flag_order: 61, needs: TypeClass::Any, since: Era::new(22, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nocreateundeforpoison", shape: AttributeShape::Flag, order: 27, flag_order: 27, needs: TypeClass::Any, since: Era::new(22, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "denormal_fpenv", shape: AttributeShape::Integer, order: 96, flag_order: 96, needs: TypeClass::Any, since: Era::new(23, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "nooutline", shape: AttributeShape::Flag, order: 36, flag_order: 36, needs: TypeClass::Any, since: Era::new(23, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "flatten", shape: AttributeShape::Flag, order: 11, flag_order: 11, needs: TypeClass::Any, since: Era::new(23, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
    Some(AttributeDef { name: "noipa", shape: AttributeShape::Flag, order: 32, flag_order: 32, needs: TypeClass::Any, since: Era::new(23, 0), valued_since: Era::OLDEST, zero_is_absent: false, on_function: true, on_parameter: false, on_result: false }),
];

/// The bit of each attribute in the masks of files before 3.3.
pub static ATTRIBUTE_MASK_BITS: &[(u8, AttributeKind)] = &[
    (0, AttributeKind::ZEROEXT),
    (1, AttributeKind::SIGNEXT),
    (2, AttributeKind::NORETURN),
    (3, AttributeKind::INREG),
    (4, AttributeKind::SRET),
    (5, AttributeKind::NOUNWIND),
    (6, AttributeKind::NOALIAS),
    (7, AttributeKind::BYVAL),
    (8, AttributeKind::NEST),
    (9, AttributeKind::READNONE),
    (10, AttributeKind::READONLY),
    (11, AttributeKind::NOINLINE),
    (12, AttributeKind::ALWAYSINLINE),
    (13, AttributeKind::OPTSIZE),
    (14, AttributeKind::SSP),
    (15, AttributeKind::SSPREQ),
    (32, AttributeKind::NOCAPTURE),
    (33, AttributeKind::NOREDZONE),
    (34, AttributeKind::NOIMPLICITFLOAT),
    (35, AttributeKind::NAKED),
    (36, AttributeKind::INLINEHINT),
    (40, AttributeKind::RETURNS_TWICE),
    (41, AttributeKind::UWTABLE),
    (42, AttributeKind::NONLAZYBIND),
    (43, AttributeKind::SANITIZE_ADDRESS),
    (44, AttributeKind::MINSIZE),
    (45, AttributeKind::NODUPLICATE),
    (46, AttributeKind::SSPSTRONG),
    (47, AttributeKind::SANITIZE_THREAD),
    (48, AttributeKind::SANITIZE_MEMORY),
    (49, AttributeKind::NOBUILTIN),
    (50, AttributeKind::RETURNED),
    (51, AttributeKind::COLD),
];

/// The string attributes whose value is `true`, `false` or empty.
pub static BOOLEAN_ATTRIBUTES: &[&str] = &["marked_for_windows_hot_patching", "allow_direct_access_in_hot_patch_function", "less-precise-fpmad", "no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math", "no-jump-tables", "no-inline-line-tables", "profile-sample-accurate", "use-sample-profile", "loader-replaceable"];
