// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::Era;

/// The id of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockCode(pub u32);

impl BlockCode {
    /// `blockinfo`
    pub const BLOCKINFO: Self = Self(0);
    /// `module`
    pub const MODULE: Self = Self(8);
    /// `attribute-lists`
    pub const ATTRIBUTE_LISTS: Self = Self(9);
    /// `attribute-groups`
    pub const ATTRIBUTE_GROUPS: Self = Self(10);
    /// `constants`
    pub const CONSTANTS: Self = Self(11);
    /// `function`
    pub const FUNCTION: Self = Self(12);
    /// `identification`
    pub const IDENTIFICATION: Self = Self(13);
    /// `value-names`
    pub const VALUE_NAMES: Self = Self(14);
    /// `metadata`
    pub const METADATA: Self = Self(15);
    /// `attachments`
    pub const ATTACHMENTS: Self = Self(16);
    /// `types`
    pub const TYPES: Self = Self(17);
    /// `use-lists`
    pub const USE_LISTS: Self = Self(18);
    /// `module-paths`
    pub const MODULE_PATHS: Self = Self(19);
    /// `summary`
    pub const SUMMARY: Self = Self(20);
    /// `bundle-tags`
    pub const BUNDLE_TAGS: Self = Self(21);
    /// `metadata-kinds`
    pub const METADATA_KINDS: Self = Self(22);
    /// `string-table`
    pub const STRING_TABLE: Self = Self(23);
    /// `full-lto-summary`
    pub const FULL_LTO_SUMMARY: Self = Self(24);
    /// `symbol-table`
    pub const SYMBOL_TABLE: Self = Self(25);
    /// `sync-scopes`
    pub const SYNC_SCOPES: Self = Self(26);
    /// `old-types`
    pub const OLD_TYPES: Self = Self(10);
    /// `old-type-names`
    pub const OLD_TYPE_NAMES: Self = Self(13);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::BLOCKINFO, Self::MODULE, Self::ATTRIBUTE_LISTS, Self::ATTRIBUTE_GROUPS, Self::CONSTANTS, Self::FUNCTION, Self::IDENTIFICATION, Self::VALUE_NAMES, Self::METADATA, Self::ATTACHMENTS, Self::TYPES, Self::USE_LISTS, Self::MODULE_PATHS, Self::SUMMARY, Self::BUNDLE_TAGS, Self::METADATA_KINDS, Self::STRING_TABLE, Self::FULL_LTO_SUMMARY, Self::SYMBOL_TABLE, Self::SYNC_SCOPES, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::BLOCKINFO => Some("blockinfo"),
            Self::MODULE => Some("module"),
            Self::ATTRIBUTE_LISTS => Some("attribute-lists"),
            Self::ATTRIBUTE_GROUPS => Some("attribute-groups"),
            Self::CONSTANTS => Some("constants"),
            Self::FUNCTION => Some("function"),
            Self::IDENTIFICATION => Some("identification"),
            Self::VALUE_NAMES => Some("value-names"),
            Self::METADATA => Some("metadata"),
            Self::ATTACHMENTS => Some("attachments"),
            Self::TYPES => Some("types"),
            Self::USE_LISTS => Some("use-lists"),
            Self::MODULE_PATHS => Some("module-paths"),
            Self::SUMMARY => Some("summary"),
            Self::BUNDLE_TAGS => Some("bundle-tags"),
            Self::METADATA_KINDS => Some("metadata-kinds"),
            Self::STRING_TABLE => Some("string-table"),
            Self::FULL_LTO_SUMMARY => Some("full-lto-summary"),
            Self::SYMBOL_TABLE => Some("symbol-table"),
            Self::SYNC_SCOPES => Some("sync-scopes"),
            _ => None,
        }
    }

    /// The name of a record in this block.
    pub fn record_name(self, code: u32) -> Option<&'static str> {
        match self {
            Self::BLOCKINFO => BlockInfoCode(code).name(),
            Self::MODULE => ModuleCode(code).name(),
            Self::ATTRIBUTE_LISTS => AttributeCode(code).name(),
            Self::ATTRIBUTE_GROUPS => AttributeCode(code).name(),
            Self::CONSTANTS => ConstantCode(code).name(),
            Self::FUNCTION => FunctionCode(code).name(),
            Self::IDENTIFICATION => IdentificationCode(code).name(),
            Self::VALUE_NAMES => NameCode(code).name(),
            Self::METADATA => MetadataCode(code).name(),
            Self::ATTACHMENTS => MetadataCode(code).name(),
            Self::TYPES => TypeCode(code).name(),
            Self::USE_LISTS => UseListCode(code).name(),
            Self::MODULE_PATHS => PathCode(code).name(),
            Self::SUMMARY => SummaryCode(code).name(),
            Self::METADATA_KINDS => MetadataCode(code).name(),
            Self::FULL_LTO_SUMMARY => SummaryCode(code).name(),
            _ => None,
        }
    }
}

/// A record of the block that lends abbreviations to other blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockInfoCode(pub u32);

impl BlockInfoCode {
    /// `set-block`
    pub const SET_BLOCK: Self = Self(1);
    /// `block-name`
    pub const BLOCK_NAME: Self = Self(2);
    /// `record-name`
    pub const RECORD_NAME: Self = Self(3);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::SET_BLOCK, Self::BLOCK_NAME, Self::RECORD_NAME, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::SET_BLOCK => Some("set-block"),
            Self::BLOCK_NAME => Some("block-name"),
            Self::RECORD_NAME => Some("record-name"),
            _ => None,
        }
    }
}

/// A record of the identification block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct IdentificationCode(pub u32);

impl IdentificationCode {
    /// `producer`
    pub const PRODUCER: Self = Self(1);
    /// `epoch`
    pub const EPOCH: Self = Self(2);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::PRODUCER, Self::EPOCH, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::PRODUCER => Some("producer"),
            Self::EPOCH => Some("epoch"),
            _ => None,
        }
    }
}

/// A record of the module block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModuleCode(pub u32);

impl ModuleCode {
    /// `version`
    pub const VERSION: Self = Self(1);
    /// `triple`
    pub const TRIPLE: Self = Self(2);
    /// `data-layout`
    pub const DATA_LAYOUT: Self = Self(3);
    /// `asm`
    pub const ASM: Self = Self(4);
    /// `section-name`
    pub const SECTION_NAME: Self = Self(5);
    /// `dependent-library`
    pub const DEPENDENT_LIBRARY: Self = Self(6);
    /// `variable`
    pub const VARIABLE: Self = Self(7);
    /// `function`
    pub const FUNCTION: Self = Self(8);
    /// `old-alias`
    pub const OLD_ALIAS: Self = Self(9);
    /// `gc-name`
    pub const GC_NAME: Self = Self(11);
    /// `comdat`
    pub const COMDAT: Self = Self(12);
    /// `names-offset`
    pub const NAMES_OFFSET: Self = Self(13);
    /// `alias`
    pub const ALIAS: Self = Self(14);
    /// `metadata-count`
    pub const METADATA_COUNT: Self = Self(15);
    /// `source-filename`
    pub const SOURCE_FILENAME: Self = Self(16);
    /// `hash`
    pub const HASH: Self = Self(17);
    /// `ifunc`
    pub const IFUNC: Self = Self(18);
    /// `asm-property`
    pub const ASM_PROPERTY: Self = Self(19);
    /// `guids`
    pub const GUIDS: Self = Self(20);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::VERSION, Self::TRIPLE, Self::DATA_LAYOUT, Self::ASM, Self::SECTION_NAME, Self::DEPENDENT_LIBRARY, Self::VARIABLE, Self::FUNCTION, Self::OLD_ALIAS, Self::GC_NAME, Self::COMDAT, Self::NAMES_OFFSET, Self::ALIAS, Self::METADATA_COUNT, Self::SOURCE_FILENAME, Self::HASH, Self::IFUNC, Self::ASM_PROPERTY, Self::GUIDS, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::VERSION => Some("version"),
            Self::TRIPLE => Some("triple"),
            Self::DATA_LAYOUT => Some("data-layout"),
            Self::ASM => Some("asm"),
            Self::SECTION_NAME => Some("section-name"),
            Self::DEPENDENT_LIBRARY => Some("dependent-library"),
            Self::VARIABLE => Some("variable"),
            Self::FUNCTION => Some("function"),
            Self::OLD_ALIAS => Some("old-alias"),
            Self::GC_NAME => Some("gc-name"),
            Self::COMDAT => Some("comdat"),
            Self::NAMES_OFFSET => Some("names-offset"),
            Self::ALIAS => Some("alias"),
            Self::METADATA_COUNT => Some("metadata-count"),
            Self::SOURCE_FILENAME => Some("source-filename"),
            Self::HASH => Some("hash"),
            Self::IFUNC => Some("ifunc"),
            Self::ASM_PROPERTY => Some("asm-property"),
            Self::GUIDS => Some("guids"),
            _ => None,
        }
    }
}

/// A record of an attribute block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttributeCode(pub u32);

impl AttributeCode {
    /// `mask-list`
    pub const MASK_LIST: Self = Self(1);
    /// `list`
    pub const LIST: Self = Self(2);
    /// `group`
    pub const GROUP: Self = Self(3);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::MASK_LIST, Self::LIST, Self::GROUP, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::MASK_LIST => Some("mask-list"),
            Self::LIST => Some("list"),
            Self::GROUP => Some("group"),
            _ => None,
        }
    }
}

/// What is stored with an attribute of a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttributeForm(pub u64);

impl AttributeForm {
    /// `flag`
    pub const FLAG: Self = Self(0);
    /// `integer`
    pub const INTEGER: Self = Self(1);
    /// `key`
    pub const KEY: Self = Self(3);
    /// `key-and-value`
    pub const KEY_AND_VALUE: Self = Self(4);
    /// `absent-type`
    pub const ABSENT_TYPE: Self = Self(5);
    /// `type`
    pub const TYPE: Self = Self(6);
    /// `range`
    pub const RANGE: Self = Self(7);
    /// `ranges`
    pub const RANGES: Self = Self(8);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::FLAG, Self::INTEGER, Self::KEY, Self::KEY_AND_VALUE, Self::ABSENT_TYPE, Self::TYPE, Self::RANGE, Self::RANGES, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::FLAG => Some("flag"),
            Self::INTEGER => Some("integer"),
            Self::KEY => Some("key"),
            Self::KEY_AND_VALUE => Some("key-and-value"),
            Self::ABSENT_TYPE => Some("absent-type"),
            Self::TYPE => Some("type"),
            Self::RANGE => Some("range"),
            Self::RANGES => Some("ranges"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"flag" => Self::FLAG,
            b"integer" => Self::INTEGER,
            b"key" => Self::KEY,
            b"key-and-value" => Self::KEY_AND_VALUE,
            b"absent-type" => Self::ABSENT_TYPE,
            b"type" => Self::TYPE,
            b"range" => Self::RANGE,
            b"ranges" => Self::RANGES,
            _ => return None,
        })
    }
}

/// A record of the type table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeCode(pub u32);

impl TypeCode {
    /// `count`
    pub const COUNT: Self = Self(1);
    /// `void`
    pub const VOID: Self = Self(2);
    /// `float`
    pub const FLOAT: Self = Self(3);
    /// `double`
    pub const DOUBLE: Self = Self(4);
    /// `label`
    pub const LABEL: Self = Self(5);
    /// `opaque`
    pub const OPAQUE: Self = Self(6);
    /// `integer`
    pub const INTEGER: Self = Self(7);
    /// `typed-pointer`
    pub const TYPED_POINTER: Self = Self(8);
    /// `old-function`
    pub const OLD_FUNCTION: Self = Self(9);
    /// `half`
    pub const HALF: Self = Self(10);
    /// `array`
    pub const ARRAY: Self = Self(11);
    /// `vector`
    pub const VECTOR: Self = Self(12);
    /// `x86_fp80`
    pub const X86_FP80: Self = Self(13);
    /// `fp128`
    pub const FP128: Self = Self(14);
    /// `ppc_fp128`
    pub const PPC_FP128: Self = Self(15);
    /// `metadata`
    pub const METADATA: Self = Self(16);
    /// `x86_mmx`
    pub const X86_MMX: Self = Self(17);
    /// `literal-struct`
    pub const LITERAL_STRUCT: Self = Self(18);
    /// `struct-name`
    pub const STRUCT_NAME: Self = Self(19);
    /// `named-struct`
    pub const NAMED_STRUCT: Self = Self(20);
    /// `function`
    pub const FUNCTION: Self = Self(21);
    /// `token`
    pub const TOKEN: Self = Self(22);
    /// `bfloat`
    pub const BFLOAT: Self = Self(23);
    /// `x86_amx`
    pub const X86_AMX: Self = Self(24);
    /// `pointer`
    pub const POINTER: Self = Self(25);
    /// `target`
    pub const TARGET: Self = Self(26);
    /// `byte`
    pub const BYTE: Self = Self(27);
    /// `old-struct`
    pub const OLD_STRUCT: Self = Self(10);
    /// `old-union`
    pub const OLD_UNION: Self = Self(17);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::COUNT, Self::VOID, Self::FLOAT, Self::DOUBLE, Self::LABEL, Self::OPAQUE, Self::INTEGER, Self::TYPED_POINTER, Self::OLD_FUNCTION, Self::HALF, Self::ARRAY, Self::VECTOR, Self::X86_FP80, Self::FP128, Self::PPC_FP128, Self::METADATA, Self::X86_MMX, Self::LITERAL_STRUCT, Self::STRUCT_NAME, Self::NAMED_STRUCT, Self::FUNCTION, Self::TOKEN, Self::BFLOAT, Self::X86_AMX, Self::POINTER, Self::TARGET, Self::BYTE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::COUNT => Some("count"),
            Self::VOID => Some("void"),
            Self::FLOAT => Some("float"),
            Self::DOUBLE => Some("double"),
            Self::LABEL => Some("label"),
            Self::OPAQUE => Some("opaque"),
            Self::INTEGER => Some("integer"),
            Self::TYPED_POINTER => Some("typed-pointer"),
            Self::OLD_FUNCTION => Some("old-function"),
            Self::HALF => Some("half"),
            Self::ARRAY => Some("array"),
            Self::VECTOR => Some("vector"),
            Self::X86_FP80 => Some("x86_fp80"),
            Self::FP128 => Some("fp128"),
            Self::PPC_FP128 => Some("ppc_fp128"),
            Self::METADATA => Some("metadata"),
            Self::X86_MMX => Some("x86_mmx"),
            Self::LITERAL_STRUCT => Some("literal-struct"),
            Self::STRUCT_NAME => Some("struct-name"),
            Self::NAMED_STRUCT => Some("named-struct"),
            Self::FUNCTION => Some("function"),
            Self::TOKEN => Some("token"),
            Self::BFLOAT => Some("bfloat"),
            Self::X86_AMX => Some("x86_amx"),
            Self::POINTER => Some("pointer"),
            Self::TARGET => Some("target"),
            Self::BYTE => Some("byte"),
            _ => None,
        }
    }

    /// The first release that has the value.
    pub fn since(self) -> Era {
        match self {
            Self::HALF => Era::new(3, 1),
            Self::X86_MMX => Era::new(2, 9),
            Self::FUNCTION => Era::new(3, 2),
            Self::TOKEN => Era::new(3, 8),
            Self::BFLOAT => Era::new(11, 0),
            Self::X86_AMX => Era::new(12, 0),
            Self::POINTER => Era::new(15, 0),
            Self::TARGET => Era::new(16, 0),
            Self::BYTE => Era::new(23, 0),
            _ => Era::OLDEST,
        }
    }
}

/// A record of a constants block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConstantCode(pub u32);

impl ConstantCode {
    /// `set-type`
    pub const SET_TYPE: Self = Self(1);
    /// `null`
    pub const NULL: Self = Self(2);
    /// `undef`
    pub const UNDEF: Self = Self(3);
    /// `integer`
    pub const INTEGER: Self = Self(4);
    /// `wide-integer`
    pub const WIDE_INTEGER: Self = Self(5);
    /// `float`
    pub const FLOAT: Self = Self(6);
    /// `aggregate`
    pub const AGGREGATE: Self = Self(7);
    /// `string`
    pub const STRING: Self = Self(8);
    /// `c-string`
    pub const C_STRING: Self = Self(9);
    /// `binary`
    pub const BINARY: Self = Self(10);
    /// `cast`
    pub const CAST: Self = Self(11);
    /// `old-gep`
    pub const OLD_GEP: Self = Self(12);
    /// `select`
    pub const SELECT: Self = Self(13);
    /// `extractelement`
    pub const EXTRACTELEMENT: Self = Self(14);
    /// `insertelement`
    pub const INSERTELEMENT: Self = Self(15);
    /// `shufflevector`
    pub const SHUFFLEVECTOR: Self = Self(16);
    /// `compare`
    pub const COMPARE: Self = Self(17);
    /// `asm-2`
    pub const ASM_2: Self = Self(18);
    /// `resizing-shufflevector`
    pub const RESIZING_SHUFFLEVECTOR: Self = Self(19);
    /// `old-inbounds-gep`
    pub const OLD_INBOUNDS_GEP: Self = Self(20);
    /// `blockaddress`
    pub const BLOCKADDRESS: Self = Self(21);
    /// `data`
    pub const DATA: Self = Self(22);
    /// `asm-3`
    pub const ASM_3: Self = Self(23);
    /// `old-inrange-gep`
    pub const OLD_INRANGE_GEP: Self = Self(24);
    /// `unary`
    pub const UNARY: Self = Self(25);
    /// `poison`
    pub const POISON: Self = Self(26);
    /// `dso_local_equivalent`
    pub const DSO_LOCAL_EQUIVALENT: Self = Self(27);
    /// `asm-13`
    pub const ASM_13: Self = Self(28);
    /// `no_cfi`
    pub const NO_CFI: Self = Self(29);
    /// `asm`
    pub const ASM: Self = Self(30);
    /// `inrange-gep`
    pub const INRANGE_GEP: Self = Self(31);
    /// `gep`
    pub const GEP: Self = Self(32);
    /// `old-ptrauth`
    pub const OLD_PTRAUTH: Self = Self(33);
    /// `ptrauth`
    pub const PTRAUTH: Self = Self(34);
    /// `byte`
    pub const BYTE: Self = Self(35);
    /// `wide-byte`
    pub const WIDE_BYTE: Self = Self(36);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::SET_TYPE, Self::NULL, Self::UNDEF, Self::INTEGER, Self::WIDE_INTEGER, Self::FLOAT, Self::AGGREGATE, Self::STRING, Self::C_STRING, Self::BINARY, Self::CAST, Self::OLD_GEP, Self::SELECT, Self::EXTRACTELEMENT, Self::INSERTELEMENT, Self::SHUFFLEVECTOR, Self::COMPARE, Self::ASM_2, Self::RESIZING_SHUFFLEVECTOR, Self::OLD_INBOUNDS_GEP, Self::BLOCKADDRESS, Self::DATA, Self::ASM_3, Self::OLD_INRANGE_GEP, Self::UNARY, Self::POISON, Self::DSO_LOCAL_EQUIVALENT, Self::ASM_13, Self::NO_CFI, Self::ASM, Self::INRANGE_GEP, Self::GEP, Self::OLD_PTRAUTH, Self::PTRAUTH, Self::BYTE, Self::WIDE_BYTE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::SET_TYPE => Some("set-type"),
            Self::NULL => Some("null"),
            Self::UNDEF => Some("undef"),
            Self::INTEGER => Some("integer"),
            Self::WIDE_INTEGER => Some("wide-integer"),
            Self::FLOAT => Some("float"),
            Self::AGGREGATE => Some("aggregate"),
            Self::STRING => Some("string"),
            Self::C_STRING => Some("c-string"),
            Self::BINARY => Some("binary"),
            Self::CAST => Some("cast"),
            Self::OLD_GEP => Some("old-gep"),
            Self::SELECT => Some("select"),
            Self::EXTRACTELEMENT => Some("extractelement"),
            Self::INSERTELEMENT => Some("insertelement"),
            Self::SHUFFLEVECTOR => Some("shufflevector"),
            Self::COMPARE => Some("compare"),
            Self::ASM_2 => Some("asm-2"),
            Self::RESIZING_SHUFFLEVECTOR => Some("resizing-shufflevector"),
            Self::OLD_INBOUNDS_GEP => Some("old-inbounds-gep"),
            Self::BLOCKADDRESS => Some("blockaddress"),
            Self::DATA => Some("data"),
            Self::ASM_3 => Some("asm-3"),
            Self::OLD_INRANGE_GEP => Some("old-inrange-gep"),
            Self::UNARY => Some("unary"),
            Self::POISON => Some("poison"),
            Self::DSO_LOCAL_EQUIVALENT => Some("dso_local_equivalent"),
            Self::ASM_13 => Some("asm-13"),
            Self::NO_CFI => Some("no_cfi"),
            Self::ASM => Some("asm"),
            Self::INRANGE_GEP => Some("inrange-gep"),
            Self::GEP => Some("gep"),
            Self::OLD_PTRAUTH => Some("old-ptrauth"),
            Self::PTRAUTH => Some("ptrauth"),
            Self::BYTE => Some("byte"),
            Self::WIDE_BYTE => Some("wide-byte"),
            _ => None,
        }
    }

    /// The first release that has the value.
    pub fn since(self) -> Era {
        match self {
            Self::BLOCKADDRESS => Era::new(2, 7),
            Self::DATA => Era::new(3, 1),
            Self::ASM_3 => Era::new(3, 2),
            Self::OLD_INRANGE_GEP => Era::new(4, 0),
            Self::UNARY => Era::new(8, 0),
            Self::POISON => Era::new(12, 0),
            Self::DSO_LOCAL_EQUIVALENT => Era::new(13, 0),
            Self::ASM_13 => Era::new(13, 0),
            Self::NO_CFI => Era::new(14, 0),
            Self::ASM => Era::new(14, 0),
            Self::INRANGE_GEP => Era::new(19, 0),
            Self::GEP => Era::new(19, 0),
            Self::OLD_PTRAUTH => Era::new(19, 0),
            Self::PTRAUTH => Era::new(22, 0),
            Self::BYTE => Era::new(23, 0),
            Self::WIDE_BYTE => Era::new(23, 0),
            _ => Era::OLDEST,
        }
    }
}

/// A record of a function block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionCode(pub u32);

impl FunctionCode {
    /// `block-count`
    pub const BLOCK_COUNT: Self = Self(1);
    /// `binary`
    pub const BINARY: Self = Self(2);
    /// `cast`
    pub const CAST: Self = Self(3);
    /// `old-gep`
    pub const OLD_GEP: Self = Self(4);
    /// `old-select`
    pub const OLD_SELECT: Self = Self(5);
    /// `extractelement`
    pub const EXTRACTELEMENT: Self = Self(6);
    /// `insertelement`
    pub const INSERTELEMENT: Self = Self(7);
    /// `shufflevector`
    pub const SHUFFLEVECTOR: Self = Self(8);
    /// `old-compare`
    pub const OLD_COMPARE: Self = Self(9);
    /// `ret`
    pub const RET: Self = Self(10);
    /// `br`
    pub const BR: Self = Self(11);
    /// `switch`
    pub const SWITCH: Self = Self(12);
    /// `invoke`
    pub const INVOKE: Self = Self(13);
    /// `unwind`
    pub const UNWIND: Self = Self(14);
    /// `unreachable`
    pub const UNREACHABLE: Self = Self(15);
    /// `phi`
    pub const PHI: Self = Self(16);
    /// `malloc`
    pub const MALLOC: Self = Self(17);
    /// `free`
    pub const FREE: Self = Self(18);
    /// `alloca`
    pub const ALLOCA: Self = Self(19);
    /// `load`
    pub const LOAD: Self = Self(20);
    /// `oldest-store`
    pub const OLDEST_STORE: Self = Self(21);
    /// `old-call`
    pub const OLD_CALL: Self = Self(22);
    /// `va_arg`
    pub const VA_ARG: Self = Self(23);
    /// `old-store`
    pub const OLD_STORE: Self = Self(24);
    /// `getresult`
    pub const GETRESULT: Self = Self(25);
    /// `extractvalue`
    pub const EXTRACTVALUE: Self = Self(26);
    /// `insertvalue`
    pub const INSERTVALUE: Self = Self(27);
    /// `compare`
    pub const COMPARE: Self = Self(28);
    /// `select`
    pub const SELECT: Self = Self(29);
    /// `old-inbounds-gep`
    pub const OLD_INBOUNDS_GEP: Self = Self(30);
    /// `indirectbr`
    pub const INDIRECTBR: Self = Self(31);
    /// `old-location`
    pub const OLD_LOCATION: Self = Self(32);
    /// `location-again`
    pub const LOCATION_AGAIN: Self = Self(33);
    /// `call`
    pub const CALL: Self = Self(34);
    /// `location`
    pub const LOCATION: Self = Self(35);
    /// `fence`
    pub const FENCE: Self = Self(36);
    /// `old-cmpxchg`
    pub const OLD_CMPXCHG: Self = Self(37);
    /// `old-atomicrmw`
    pub const OLD_ATOMICRMW: Self = Self(38);
    /// `resume`
    pub const RESUME: Self = Self(39);
    /// `old-landingpad`
    pub const OLD_LANDINGPAD: Self = Self(40);
    /// `atomic-load`
    pub const ATOMIC_LOAD: Self = Self(41);
    /// `old-atomic-store`
    pub const OLD_ATOMIC_STORE: Self = Self(42);
    /// `gep`
    pub const GEP: Self = Self(43);
    /// `store`
    pub const STORE: Self = Self(44);
    /// `atomic-store`
    pub const ATOMIC_STORE: Self = Self(45);
    /// `cmpxchg`
    pub const CMPXCHG: Self = Self(46);
    /// `landingpad`
    pub const LANDINGPAD: Self = Self(47);
    /// `cleanupret`
    pub const CLEANUPRET: Self = Self(48);
    /// `catchret`
    pub const CATCHRET: Self = Self(49);
    /// `catchpad`
    pub const CATCHPAD: Self = Self(50);
    /// `cleanuppad`
    pub const CLEANUPPAD: Self = Self(51);
    /// `catchswitch`
    pub const CATCHSWITCH: Self = Self(52);
    /// `bundle`
    pub const BUNDLE: Self = Self(55);
    /// `unary`
    pub const UNARY: Self = Self(56);
    /// `callbr`
    pub const CALLBR: Self = Self(57);
    /// `freeze`
    pub const FREEZE: Self = Self(58);
    /// `atomicrmw`
    pub const ATOMICRMW: Self = Self(59);
    /// `blockaddress-users`
    pub const BLOCKADDRESS_USERS: Self = Self(60);
    /// `dbg_value`
    pub const DBG_VALUE: Self = Self(61);
    /// `dbg_declare`
    pub const DBG_DECLARE: Self = Self(62);
    /// `dbg_assign`
    pub const DBG_ASSIGN: Self = Self(63);
    /// `simple-dbg_value`
    pub const SIMPLE_DBG_VALUE: Self = Self(64);
    /// `dbg_label`
    pub const DBG_LABEL: Self = Self(65);
    /// `dbg_declare_value`
    pub const DBG_DECLARE_VALUE: Self = Self(66);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::BLOCK_COUNT, Self::BINARY, Self::CAST, Self::OLD_GEP, Self::OLD_SELECT, Self::EXTRACTELEMENT, Self::INSERTELEMENT, Self::SHUFFLEVECTOR, Self::OLD_COMPARE, Self::RET, Self::BR, Self::SWITCH, Self::INVOKE, Self::UNWIND, Self::UNREACHABLE, Self::PHI, Self::MALLOC, Self::FREE, Self::ALLOCA, Self::LOAD, Self::OLDEST_STORE, Self::OLD_CALL, Self::VA_ARG, Self::OLD_STORE, Self::GETRESULT, Self::EXTRACTVALUE, Self::INSERTVALUE, Self::COMPARE, Self::SELECT, Self::OLD_INBOUNDS_GEP, Self::INDIRECTBR, Self::OLD_LOCATION, Self::LOCATION_AGAIN, Self::CALL, Self::LOCATION, Self::FENCE, Self::OLD_CMPXCHG, Self::OLD_ATOMICRMW, Self::RESUME, Self::OLD_LANDINGPAD, Self::ATOMIC_LOAD, Self::OLD_ATOMIC_STORE, Self::GEP, Self::STORE, Self::ATOMIC_STORE, Self::CMPXCHG, Self::LANDINGPAD, Self::CLEANUPRET, Self::CATCHRET, Self::CATCHPAD, Self::CLEANUPPAD, Self::CATCHSWITCH, Self::BUNDLE, Self::UNARY, Self::CALLBR, Self::FREEZE, Self::ATOMICRMW, Self::BLOCKADDRESS_USERS, Self::DBG_VALUE, Self::DBG_DECLARE, Self::DBG_ASSIGN, Self::SIMPLE_DBG_VALUE, Self::DBG_LABEL, Self::DBG_DECLARE_VALUE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::BLOCK_COUNT => Some("block-count"),
            Self::BINARY => Some("binary"),
            Self::CAST => Some("cast"),
            Self::OLD_GEP => Some("old-gep"),
            Self::OLD_SELECT => Some("old-select"),
            Self::EXTRACTELEMENT => Some("extractelement"),
            Self::INSERTELEMENT => Some("insertelement"),
            Self::SHUFFLEVECTOR => Some("shufflevector"),
            Self::OLD_COMPARE => Some("old-compare"),
            Self::RET => Some("ret"),
            Self::BR => Some("br"),
            Self::SWITCH => Some("switch"),
            Self::INVOKE => Some("invoke"),
            Self::UNWIND => Some("unwind"),
            Self::UNREACHABLE => Some("unreachable"),
            Self::PHI => Some("phi"),
            Self::MALLOC => Some("malloc"),
            Self::FREE => Some("free"),
            Self::ALLOCA => Some("alloca"),
            Self::LOAD => Some("load"),
            Self::OLDEST_STORE => Some("oldest-store"),
            Self::OLD_CALL => Some("old-call"),
            Self::VA_ARG => Some("va_arg"),
            Self::OLD_STORE => Some("old-store"),
            Self::GETRESULT => Some("getresult"),
            Self::EXTRACTVALUE => Some("extractvalue"),
            Self::INSERTVALUE => Some("insertvalue"),
            Self::COMPARE => Some("compare"),
            Self::SELECT => Some("select"),
            Self::OLD_INBOUNDS_GEP => Some("old-inbounds-gep"),
            Self::INDIRECTBR => Some("indirectbr"),
            Self::OLD_LOCATION => Some("old-location"),
            Self::LOCATION_AGAIN => Some("location-again"),
            Self::CALL => Some("call"),
            Self::LOCATION => Some("location"),
            Self::FENCE => Some("fence"),
            Self::OLD_CMPXCHG => Some("old-cmpxchg"),
            Self::OLD_ATOMICRMW => Some("old-atomicrmw"),
            Self::RESUME => Some("resume"),
            Self::OLD_LANDINGPAD => Some("old-landingpad"),
            Self::ATOMIC_LOAD => Some("atomic-load"),
            Self::OLD_ATOMIC_STORE => Some("old-atomic-store"),
            Self::GEP => Some("gep"),
            Self::STORE => Some("store"),
            Self::ATOMIC_STORE => Some("atomic-store"),
            Self::CMPXCHG => Some("cmpxchg"),
            Self::LANDINGPAD => Some("landingpad"),
            Self::CLEANUPRET => Some("cleanupret"),
            Self::CATCHRET => Some("catchret"),
            Self::CATCHPAD => Some("catchpad"),
            Self::CLEANUPPAD => Some("cleanuppad"),
            Self::CATCHSWITCH => Some("catchswitch"),
            Self::BUNDLE => Some("bundle"),
            Self::UNARY => Some("unary"),
            Self::CALLBR => Some("callbr"),
            Self::FREEZE => Some("freeze"),
            Self::ATOMICRMW => Some("atomicrmw"),
            Self::BLOCKADDRESS_USERS => Some("blockaddress-users"),
            Self::DBG_VALUE => Some("dbg_value"),
            Self::DBG_DECLARE => Some("dbg_declare"),
            Self::DBG_ASSIGN => Some("dbg_assign"),
            Self::SIMPLE_DBG_VALUE => Some("simple-dbg_value"),
            Self::DBG_LABEL => Some("dbg_label"),
            Self::DBG_DECLARE_VALUE => Some("dbg_declare_value"),
            _ => None,
        }
    }
}

/// A record of a metadata block that is not a debug-info node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MetadataCode(pub u32);

impl MetadataCode {
    /// `old-string`
    pub const OLD_STRING: Self = Self(1);
    /// `value`
    pub const VALUE: Self = Self(2);
    /// `tuple`
    pub const TUPLE: Self = Self(3);
    /// `name`
    pub const NAME: Self = Self(4);
    /// `distinct-tuple`
    pub const DISTINCT_TUPLE: Self = Self(5);
    /// `kind`
    pub const KIND: Self = Self(6);
    /// `typed-tuple`
    pub const TYPED_TUPLE: Self = Self(8);
    /// `typed-local-tuple`
    pub const TYPED_LOCAL_TUPLE: Self = Self(9);
    /// `named`
    pub const NAMED: Self = Self(10);
    /// `attachment`
    pub const ATTACHMENT: Self = Self(11);
    /// `strings`
    pub const STRINGS: Self = Self(35);
    /// `global-attachment`
    pub const GLOBAL_ATTACHMENT: Self = Self(36);
    /// `index-offset`
    pub const INDEX_OFFSET: Self = Self(38);
    /// `index`
    pub const INDEX: Self = Self(39);
    /// `argument-list`
    pub const ARGUMENT_LIST: Self = Self(46);
    /// `tuple-2-6`
    pub const TUPLE_2_6: Self = Self(2);
    /// `name-2-6`
    pub const NAME_2_6: Self = Self(3);
    /// `named-2-6`
    pub const NAMED_2_6: Self = Self(4);
    /// `kind-2-6`
    pub const KIND_2_6: Self = Self(5);
    /// `attachment-2-6`
    pub const ATTACHMENT_2_6: Self = Self(6);
    /// `local-tuple-2-7`
    pub const LOCAL_TUPLE_2_7: Self = Self(3);
    /// `named-2-7`
    pub const NAMED_2_7: Self = Self(5);
    /// `attachment-2-7`
    pub const ATTACHMENT_2_7: Self = Self(7);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::OLD_STRING, Self::VALUE, Self::TUPLE, Self::NAME, Self::DISTINCT_TUPLE, Self::KIND, Self::TYPED_TUPLE, Self::TYPED_LOCAL_TUPLE, Self::NAMED, Self::ATTACHMENT, Self::STRINGS, Self::GLOBAL_ATTACHMENT, Self::INDEX_OFFSET, Self::INDEX, Self::ARGUMENT_LIST, Self::ATTACHMENT_2_7, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::OLD_STRING => Some("old-string"),
            Self::VALUE => Some("value"),
            Self::TUPLE => Some("tuple"),
            Self::NAME => Some("name"),
            Self::DISTINCT_TUPLE => Some("distinct-tuple"),
            Self::KIND => Some("kind"),
            Self::TYPED_TUPLE => Some("typed-tuple"),
            Self::TYPED_LOCAL_TUPLE => Some("typed-local-tuple"),
            Self::NAMED => Some("named"),
            Self::ATTACHMENT => Some("attachment"),
            Self::STRINGS => Some("strings"),
            Self::GLOBAL_ATTACHMENT => Some("global-attachment"),
            Self::INDEX_OFFSET => Some("index-offset"),
            Self::INDEX => Some("index"),
            Self::ARGUMENT_LIST => Some("argument-list"),
            Self::ATTACHMENT_2_7 => Some("attachment-2-7"),
            _ => None,
        }
    }
}

/// A record of a table of value names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameCode(pub u32);

impl NameCode {
    /// `value`
    pub const VALUE: Self = Self(1);
    /// `block`
    pub const BLOCK: Self = Self(2);
    /// `function`
    pub const FUNCTION: Self = Self(3);
    /// `combined`
    pub const COMBINED: Self = Self(5);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::VALUE, Self::BLOCK, Self::FUNCTION, Self::COMBINED, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::VALUE => Some("value"),
            Self::BLOCK => Some("block"),
            Self::FUNCTION => Some("function"),
            Self::COMBINED => Some("combined"),
            _ => None,
        }
    }
}

/// A record of a use-list block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UseListCode(pub u32);

impl UseListCode {
    /// `value`
    pub const VALUE: Self = Self(1);
    /// `block`
    pub const BLOCK: Self = Self(2);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::VALUE, Self::BLOCK, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::VALUE => Some("value"),
            Self::BLOCK => Some("block"),
            _ => None,
        }
    }
}

/// A record of a combined summary's table of modules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PathCode(pub u32);

impl PathCode {
    /// `path`
    pub const PATH: Self = Self(1);
    /// `hash`
    pub const HASH: Self = Self(2);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::PATH, Self::HASH, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::PATH => Some("path"),
            Self::HASH => Some("hash"),
            _ => None,
        }
    }
}

/// A record of a link-time summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SummaryCode(pub u32);

impl SummaryCode {
    /// `function`
    pub const FUNCTION: Self = Self(1);
    /// `profiled-function`
    pub const PROFILED_FUNCTION: Self = Self(2);
    /// `variable`
    pub const VARIABLE: Self = Self(3);
    /// `combined-function`
    pub const COMBINED_FUNCTION: Self = Self(4);
    /// `combined-profiled-function`
    pub const COMBINED_PROFILED_FUNCTION: Self = Self(5);
    /// `combined-variable`
    pub const COMBINED_VARIABLE: Self = Self(6);
    /// `alias`
    pub const ALIAS: Self = Self(7);
    /// `combined-alias`
    pub const COMBINED_ALIAS: Self = Self(8);
    /// `original-name`
    pub const ORIGINAL_NAME: Self = Self(9);
    /// `version`
    pub const VERSION: Self = Self(10);
    /// `type-tests`
    pub const TYPE_TESTS: Self = Self(11);
    /// `assume-calls`
    pub const ASSUME_CALLS: Self = Self(12);
    /// `checked-load-calls`
    pub const CHECKED_LOAD_CALLS: Self = Self(13);
    /// `assume-constant-call`
    pub const ASSUME_CONSTANT_CALL: Self = Self(14);
    /// `checked-load-constant-call`
    pub const CHECKED_LOAD_CONSTANT_CALL: Self = Self(15);
    /// `value-guid`
    pub const VALUE_GUID: Self = Self(16);
    /// `cfi-definitions`
    pub const CFI_DEFINITIONS: Self = Self(17);
    /// `cfi-declarations`
    pub const CFI_DECLARATIONS: Self = Self(18);
    /// `frequency-function`
    pub const FREQUENCY_FUNCTION: Self = Self(19);
    /// `flags`
    pub const FLAGS: Self = Self(20);
    /// `type-id`
    pub const TYPE_ID: Self = Self(21);
    /// `type-id-vtables`
    pub const TYPE_ID_VTABLES: Self = Self(22);
    /// `vtable`
    pub const VTABLE: Self = Self(23);
    /// `block-count`
    pub const BLOCK_COUNT: Self = Self(24);
    /// `parameter-access`
    pub const PARAMETER_ACCESS: Self = Self(25);
    /// `call-site`
    pub const CALL_SITE: Self = Self(26);
    /// `allocation`
    pub const ALLOCATION: Self = Self(27);
    /// `combined-call-site`
    pub const COMBINED_CALL_SITE: Self = Self(28);
    /// `combined-allocation`
    pub const COMBINED_ALLOCATION: Self = Self(29);
    /// `stack-ids`
    pub const STACK_IDS: Self = Self(30);
    /// `allocation-context-ids`
    pub const ALLOCATION_CONTEXT_IDS: Self = Self(31);
    /// `context-tree`
    pub const CONTEXT_TREE: Self = Self(32);
    /// `combined-allocation-without-context`
    pub const COMBINED_ALLOCATION_WITHOUT_CONTEXT: Self = Self(33);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::FUNCTION, Self::PROFILED_FUNCTION, Self::VARIABLE, Self::COMBINED_FUNCTION, Self::COMBINED_PROFILED_FUNCTION, Self::COMBINED_VARIABLE, Self::ALIAS, Self::COMBINED_ALIAS, Self::ORIGINAL_NAME, Self::VERSION, Self::TYPE_TESTS, Self::ASSUME_CALLS, Self::CHECKED_LOAD_CALLS, Self::ASSUME_CONSTANT_CALL, Self::CHECKED_LOAD_CONSTANT_CALL, Self::VALUE_GUID, Self::CFI_DEFINITIONS, Self::CFI_DECLARATIONS, Self::FREQUENCY_FUNCTION, Self::FLAGS, Self::TYPE_ID, Self::TYPE_ID_VTABLES, Self::VTABLE, Self::BLOCK_COUNT, Self::PARAMETER_ACCESS, Self::CALL_SITE, Self::ALLOCATION, Self::COMBINED_CALL_SITE, Self::COMBINED_ALLOCATION, Self::STACK_IDS, Self::ALLOCATION_CONTEXT_IDS, Self::CONTEXT_TREE, Self::COMBINED_ALLOCATION_WITHOUT_CONTEXT, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::FUNCTION => Some("function"),
            Self::PROFILED_FUNCTION => Some("profiled-function"),
            Self::VARIABLE => Some("variable"),
            Self::COMBINED_FUNCTION => Some("combined-function"),
            Self::COMBINED_PROFILED_FUNCTION => Some("combined-profiled-function"),
            Self::COMBINED_VARIABLE => Some("combined-variable"),
            Self::ALIAS => Some("alias"),
            Self::COMBINED_ALIAS => Some("combined-alias"),
            Self::ORIGINAL_NAME => Some("original-name"),
            Self::VERSION => Some("version"),
            Self::TYPE_TESTS => Some("type-tests"),
            Self::ASSUME_CALLS => Some("assume-calls"),
            Self::CHECKED_LOAD_CALLS => Some("checked-load-calls"),
            Self::ASSUME_CONSTANT_CALL => Some("assume-constant-call"),
            Self::CHECKED_LOAD_CONSTANT_CALL => Some("checked-load-constant-call"),
            Self::VALUE_GUID => Some("value-guid"),
            Self::CFI_DEFINITIONS => Some("cfi-definitions"),
            Self::CFI_DECLARATIONS => Some("cfi-declarations"),
            Self::FREQUENCY_FUNCTION => Some("frequency-function"),
            Self::FLAGS => Some("flags"),
            Self::TYPE_ID => Some("type-id"),
            Self::TYPE_ID_VTABLES => Some("type-id-vtables"),
            Self::VTABLE => Some("vtable"),
            Self::BLOCK_COUNT => Some("block-count"),
            Self::PARAMETER_ACCESS => Some("parameter-access"),
            Self::CALL_SITE => Some("call-site"),
            Self::ALLOCATION => Some("allocation"),
            Self::COMBINED_CALL_SITE => Some("combined-call-site"),
            Self::COMBINED_ALLOCATION => Some("combined-allocation"),
            Self::STACK_IDS => Some("stack-ids"),
            Self::ALLOCATION_CONTEXT_IDS => Some("allocation-context-ids"),
            Self::CONTEXT_TREE => Some("context-tree"),
            Self::COMBINED_ALLOCATION_WITHOUT_CONTEXT => Some("combined-allocation-without-context"),
            _ => None,
        }
    }
}

/// How a global is linked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Linkage(pub u8);

impl Linkage {
    /// `external`
    pub const EXTERNAL: Self = Self(0);
    /// `appending`
    pub const APPENDING: Self = Self(2);
    /// `internal`
    pub const INTERNAL: Self = Self(3);
    /// `extern_weak`
    pub const EXTERN_WEAK: Self = Self(7);
    /// `common`
    pub const COMMON: Self = Self(8);
    /// `private`
    pub const PRIVATE: Self = Self(9);
    /// `available_externally`
    pub const AVAILABLE_EXTERNALLY: Self = Self(12);
    /// `weak`
    pub const WEAK: Self = Self(16);
    /// `weak_odr`
    pub const WEAK_ODR: Self = Self(17);
    /// `linkonce`
    pub const LINKONCE: Self = Self(18);
    /// `linkonce_odr`
    pub const LINKONCE_ODR: Self = Self(19);
    /// `old-weak`
    pub const OLD_WEAK: Self = Self(1);
    /// `old-linkonce`
    pub const OLD_LINKONCE: Self = Self(4);
    /// `dllimport`
    pub const DLLIMPORT: Self = Self(5);
    /// `dllexport`
    pub const DLLEXPORT: Self = Self(6);
    /// `old-weak_odr`
    pub const OLD_WEAK_ODR: Self = Self(10);
    /// `old-linkonce_odr`
    pub const OLD_LINKONCE_ODR: Self = Self(11);
    /// `linker_private`
    pub const LINKER_PRIVATE: Self = Self(13);
    /// `linker_private_weak`
    pub const LINKER_PRIVATE_WEAK: Self = Self(14);
    /// `linkonce_odr_auto_hide`
    pub const LINKONCE_ODR_AUTO_HIDE: Self = Self(15);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::EXTERNAL, Self::APPENDING, Self::INTERNAL, Self::EXTERN_WEAK, Self::COMMON, Self::PRIVATE, Self::AVAILABLE_EXTERNALLY, Self::WEAK, Self::WEAK_ODR, Self::LINKONCE, Self::LINKONCE_ODR, Self::OLD_WEAK, Self::OLD_LINKONCE, Self::DLLIMPORT, Self::DLLEXPORT, Self::OLD_WEAK_ODR, Self::OLD_LINKONCE_ODR, Self::LINKER_PRIVATE, Self::LINKER_PRIVATE_WEAK, Self::LINKONCE_ODR_AUTO_HIDE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::EXTERNAL => Some("external"),
            Self::APPENDING => Some("appending"),
            Self::INTERNAL => Some("internal"),
            Self::EXTERN_WEAK => Some("extern_weak"),
            Self::COMMON => Some("common"),
            Self::PRIVATE => Some("private"),
            Self::AVAILABLE_EXTERNALLY => Some("available_externally"),
            Self::WEAK => Some("weak"),
            Self::WEAK_ODR => Some("weak_odr"),
            Self::LINKONCE => Some("linkonce"),
            Self::LINKONCE_ODR => Some("linkonce_odr"),
            Self::OLD_WEAK => Some("old-weak"),
            Self::OLD_LINKONCE => Some("old-linkonce"),
            Self::DLLIMPORT => Some("dllimport"),
            Self::DLLEXPORT => Some("dllexport"),
            Self::OLD_WEAK_ODR => Some("old-weak_odr"),
            Self::OLD_LINKONCE_ODR => Some("old-linkonce_odr"),
            Self::LINKER_PRIVATE => Some("linker_private"),
            Self::LINKER_PRIVATE_WEAK => Some("linker_private_weak"),
            Self::LINKONCE_ODR_AUTO_HIDE => Some("linkonce_odr_auto_hide"),
            _ => None,
        }
    }

    /// What the value is read as today.
    pub fn current(self) -> Self {
        match self {
            Self::OLD_WEAK => Self::WEAK,
            Self::OLD_LINKONCE => Self::LINKONCE,
            Self::DLLIMPORT => Self::EXTERNAL,
            Self::DLLEXPORT => Self::EXTERNAL,
            Self::OLD_WEAK_ODR => Self::WEAK_ODR,
            Self::OLD_LINKONCE_ODR => Self::LINKONCE_ODR,
            Self::LINKER_PRIVATE => Self::PRIVATE,
            Self::LINKER_PRIVATE_WEAK => Self::PRIVATE,
            Self::LINKONCE_ODR_AUTO_HIDE => Self::EXTERNAL,
            _ => self,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"external" => Self::EXTERNAL,
            b"appending" => Self::APPENDING,
            b"internal" => Self::INTERNAL,
            b"extern_weak" => Self::EXTERN_WEAK,
            b"common" => Self::COMMON,
            b"private" => Self::PRIVATE,
            b"available_externally" => Self::AVAILABLE_EXTERNALLY,
            b"weak" => Self::WEAK,
            b"weak_odr" => Self::WEAK_ODR,
            b"linkonce" => Self::LINKONCE,
            b"linkonce_odr" => Self::LINKONCE_ODR,
            _ => return None,
        })
    }
}

/// Who outside its shared object sees a global.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Visibility(pub u8);

impl Visibility {
    /// `default`
    pub const DEFAULT: Self = Self(0);
    /// `hidden`
    pub const HIDDEN: Self = Self(1);
    /// `protected`
    pub const PROTECTED: Self = Self(2);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::DEFAULT, Self::HIDDEN, Self::PROTECTED, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::DEFAULT => Some("default"),
            Self::HIDDEN => Some("hidden"),
            Self::PROTECTED => Some("protected"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"default" => Self::DEFAULT,
            b"hidden" => Self::HIDDEN,
            b"protected" => Self::PROTECTED,
            _ => return None,
        })
    }
}

/// Whether a global crosses the edge of a DLL.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DllStorage(pub u8);

impl DllStorage {
    /// `default`
    pub const DEFAULT: Self = Self(0);
    /// `dllimport`
    pub const DLLIMPORT: Self = Self(1);
    /// `dllexport`
    pub const DLLEXPORT: Self = Self(2);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::DEFAULT, Self::DLLIMPORT, Self::DLLEXPORT, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::DEFAULT => Some("default"),
            Self::DLLIMPORT => Some("dllimport"),
            Self::DLLEXPORT => Some("dllexport"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"default" => Self::DEFAULT,
            b"dllimport" => Self::DLLIMPORT,
            b"dllexport" => Self::DLLEXPORT,
            _ => return None,
        })
    }
}

/// The model of thread-local storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThreadLocal(pub u8);

impl ThreadLocal {
    /// `none`
    pub const NONE: Self = Self(0);
    /// `thread_local`
    pub const GENERAL_DYNAMIC: Self = Self(1);
    /// `thread_local(localdynamic)`
    pub const LOCAL_DYNAMIC: Self = Self(2);
    /// `thread_local(initialexec)`
    pub const INITIAL_EXEC: Self = Self(3);
    /// `thread_local(localexec)`
    pub const LOCAL_EXEC: Self = Self(4);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::NONE, Self::GENERAL_DYNAMIC, Self::LOCAL_DYNAMIC, Self::INITIAL_EXEC, Self::LOCAL_EXEC, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NONE => Some("none"),
            Self::GENERAL_DYNAMIC => Some("thread_local"),
            Self::LOCAL_DYNAMIC => Some("thread_local(localdynamic)"),
            Self::INITIAL_EXEC => Some("thread_local(initialexec)"),
            Self::LOCAL_EXEC => Some("thread_local(localexec)"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"none" => Self::NONE,
            b"thread_local" => Self::GENERAL_DYNAMIC,
            b"thread_local(localdynamic)" => Self::LOCAL_DYNAMIC,
            b"thread_local(initialexec)" => Self::INITIAL_EXEC,
            b"thread_local(localexec)" => Self::LOCAL_EXEC,
            _ => return None,
        })
    }
}

/// Where the address of a global does not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnnamedAddr(pub u8);

impl UnnamedAddr {
    /// `none`
    pub const NONE: Self = Self(0);
    /// `unnamed_addr`
    pub const GLOBAL: Self = Self(1);
    /// `local_unnamed_addr`
    pub const LOCAL: Self = Self(2);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::NONE, Self::GLOBAL, Self::LOCAL, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NONE => Some("none"),
            Self::GLOBAL => Some("unnamed_addr"),
            Self::LOCAL => Some("local_unnamed_addr"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"none" => Self::NONE,
            b"unnamed_addr" => Self::GLOBAL,
            b"local_unnamed_addr" => Self::LOCAL,
            _ => return None,
        })
    }
}

/// The code model of one variable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CodeModel(pub u8);

impl CodeModel {
    /// `none`
    pub const NONE: Self = Self(0);
    /// `tiny`
    pub const TINY: Self = Self(1);
    /// `small`
    pub const SMALL: Self = Self(2);
    /// `kernel`
    pub const KERNEL: Self = Self(3);
    /// `medium`
    pub const MEDIUM: Self = Self(4);
    /// `large`
    pub const LARGE: Self = Self(5);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::NONE, Self::TINY, Self::SMALL, Self::KERNEL, Self::MEDIUM, Self::LARGE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NONE => Some("none"),
            Self::TINY => Some("tiny"),
            Self::SMALL => Some("small"),
            Self::KERNEL => Some("kernel"),
            Self::MEDIUM => Some("medium"),
            Self::LARGE => Some("large"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"none" => Self::NONE,
            b"tiny" => Self::TINY,
            b"small" => Self::SMALL,
            b"kernel" => Self::KERNEL,
            b"medium" => Self::MEDIUM,
            b"large" => Self::LARGE,
            _ => return None,
        })
    }
}

/// What a variable asks of the sanitizers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sanitizer(pub u8);

impl Sanitizer {
    /// `no_sanitize_address`
    pub const NO_SANITIZE_ADDRESS: Self = Self(1);
    /// `no_sanitize_hwaddress`
    pub const NO_SANITIZE_HWADDRESS: Self = Self(2);
    /// `sanitize_memtag`
    pub const SANITIZE_MEMTAG: Self = Self(4);
    /// `sanitize_address_dyninit`
    pub const SANITIZE_ADDRESS_DYNINIT: Self = Self(8);

    /// Every set of bits that has a name.
    pub const ALL: &[Self] = &[Self::NO_SANITIZE_ADDRESS, Self::NO_SANITIZE_HWADDRESS, Self::SANITIZE_MEMTAG, Self::SANITIZE_ADDRESS_DYNINIT, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NO_SANITIZE_ADDRESS => Some("no_sanitize_address"),
            Self::NO_SANITIZE_HWADDRESS => Some("no_sanitize_hwaddress"),
            Self::SANITIZE_MEMTAG => Some("sanitize_memtag"),
            Self::SANITIZE_ADDRESS_DYNINIT => Some("sanitize_address_dyninit"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"no_sanitize_address" => Self::NO_SANITIZE_ADDRESS,
            b"no_sanitize_hwaddress" => Self::NO_SANITIZE_HWADDRESS,
            b"sanitize_memtag" => Self::SANITIZE_MEMTAG,
            b"sanitize_address_dyninit" => Self::SANITIZE_ADDRESS_DYNINIT,
            _ => return None,
        })
    }
}

/// How the linker chooses among comdats of one name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Selection(pub u8);

impl Selection {
    /// `any`
    pub const ANY: Self = Self(1);
    /// `exactmatch`
    pub const EXACTMATCH: Self = Self(2);
    /// `largest`
    pub const LARGEST: Self = Self(3);
    /// `nodeduplicate`
    pub const NODEDUPLICATE: Self = Self(4);
    /// `samesize`
    pub const SAMESIZE: Self = Self(5);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::ANY, Self::EXACTMATCH, Self::LARGEST, Self::NODEDUPLICATE, Self::SAMESIZE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ANY => Some("any"),
            Self::EXACTMATCH => Some("exactmatch"),
            Self::LARGEST => Some("largest"),
            Self::NODEDUPLICATE => Some("nodeduplicate"),
            Self::SAMESIZE => Some("samesize"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"any" => Self::ANY,
            b"exactmatch" => Self::EXACTMATCH,
            b"largest" => Self::LARGEST,
            b"nodeduplicate" => Self::NODEDUPLICATE,
            b"samesize" => Self::SAMESIZE,
            _ => return None,
        })
    }
}

/// The ordering of a memory access.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ordering(pub u8);

impl Ordering {
    /// `not-atomic`
    pub const NOT_ATOMIC: Self = Self(0);
    /// `unordered`
    pub const UNORDERED: Self = Self(1);
    /// `monotonic`
    pub const MONOTONIC: Self = Self(2);
    /// `acquire`
    pub const ACQUIRE: Self = Self(3);
    /// `release`
    pub const RELEASE: Self = Self(4);
    /// `acq_rel`
    pub const ACQ_REL: Self = Self(5);
    /// `seq_cst`
    pub const SEQ_CST: Self = Self(6);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::NOT_ATOMIC, Self::UNORDERED, Self::MONOTONIC, Self::ACQUIRE, Self::RELEASE, Self::ACQ_REL, Self::SEQ_CST, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NOT_ATOMIC => Some("not-atomic"),
            Self::UNORDERED => Some("unordered"),
            Self::MONOTONIC => Some("monotonic"),
            Self::ACQUIRE => Some("acquire"),
            Self::RELEASE => Some("release"),
            Self::ACQ_REL => Some("acq_rel"),
            Self::SEQ_CST => Some("seq_cst"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"not-atomic" => Self::NOT_ATOMIC,
            b"unordered" => Self::UNORDERED,
            b"monotonic" => Self::MONOTONIC,
            b"acquire" => Self::ACQUIRE,
            b"release" => Self::RELEASE,
            b"acq_rel" => Self::ACQ_REL,
            b"seq_cst" => Self::SEQ_CST,
            _ => return None,
        })
    }
}

/// What `atomicrmw` computes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RmwOperation(pub u8);

impl RmwOperation {
    /// `xchg`
    pub const XCHG: Self = Self(0);
    /// `add`
    pub const ADD: Self = Self(1);
    /// `sub`
    pub const SUB: Self = Self(2);
    /// `and`
    pub const AND: Self = Self(3);
    /// `nand`
    pub const NAND: Self = Self(4);
    /// `or`
    pub const OR: Self = Self(5);
    /// `xor`
    pub const XOR: Self = Self(6);
    /// `max`
    pub const MAX: Self = Self(7);
    /// `min`
    pub const MIN: Self = Self(8);
    /// `umax`
    pub const UMAX: Self = Self(9);
    /// `umin`
    pub const UMIN: Self = Self(10);
    /// `fadd`
    pub const FADD: Self = Self(11);
    /// `fsub`
    pub const FSUB: Self = Self(12);
    /// `fmax`
    pub const FMAX: Self = Self(13);
    /// `fmin`
    pub const FMIN: Self = Self(14);
    /// `uinc_wrap`
    pub const UINC_WRAP: Self = Self(15);
    /// `udec_wrap`
    pub const UDEC_WRAP: Self = Self(16);
    /// `usub_cond`
    pub const USUB_COND: Self = Self(17);
    /// `usub_sat`
    pub const USUB_SAT: Self = Self(18);
    /// `fmaximum`
    pub const FMAXIMUM: Self = Self(19);
    /// `fminimum`
    pub const FMINIMUM: Self = Self(20);
    /// `fmaximumnum`
    pub const FMAXIMUMNUM: Self = Self(21);
    /// `fminimumnum`
    pub const FMINIMUMNUM: Self = Self(22);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::XCHG, Self::ADD, Self::SUB, Self::AND, Self::NAND, Self::OR, Self::XOR, Self::MAX, Self::MIN, Self::UMAX, Self::UMIN, Self::FADD, Self::FSUB, Self::FMAX, Self::FMIN, Self::UINC_WRAP, Self::UDEC_WRAP, Self::USUB_COND, Self::USUB_SAT, Self::FMAXIMUM, Self::FMINIMUM, Self::FMAXIMUMNUM, Self::FMINIMUMNUM, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::XCHG => Some("xchg"),
            Self::ADD => Some("add"),
            Self::SUB => Some("sub"),
            Self::AND => Some("and"),
            Self::NAND => Some("nand"),
            Self::OR => Some("or"),
            Self::XOR => Some("xor"),
            Self::MAX => Some("max"),
            Self::MIN => Some("min"),
            Self::UMAX => Some("umax"),
            Self::UMIN => Some("umin"),
            Self::FADD => Some("fadd"),
            Self::FSUB => Some("fsub"),
            Self::FMAX => Some("fmax"),
            Self::FMIN => Some("fmin"),
            Self::UINC_WRAP => Some("uinc_wrap"),
            Self::UDEC_WRAP => Some("udec_wrap"),
            Self::USUB_COND => Some("usub_cond"),
            Self::USUB_SAT => Some("usub_sat"),
            Self::FMAXIMUM => Some("fmaximum"),
            Self::FMINIMUM => Some("fminimum"),
            Self::FMAXIMUMNUM => Some("fmaximumnum"),
            Self::FMINIMUMNUM => Some("fminimumnum"),
            _ => None,
        }
    }

    /// The first release that has the value.
    pub fn since(self) -> Era {
        match self {
            Self::FADD => Era::new(9, 0),
            Self::FSUB => Era::new(9, 0),
            Self::FMAX => Era::new(15, 0),
            Self::FMIN => Era::new(15, 0),
            Self::UINC_WRAP => Era::new(16, 0),
            Self::UDEC_WRAP => Era::new(16, 0),
            Self::USUB_COND => Era::new(20, 0),
            Self::USUB_SAT => Era::new(20, 0),
            Self::FMAXIMUM => Era::new(21, 0),
            Self::FMINIMUM => Era::new(21, 0),
            Self::FMAXIMUMNUM => Era::new(23, 0),
            Self::FMINIMUMNUM => Era::new(23, 0),
            _ => Era::OLDEST,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"xchg" => Self::XCHG,
            b"add" => Self::ADD,
            b"sub" => Self::SUB,
            b"and" => Self::AND,
            b"nand" => Self::NAND,
            b"or" => Self::OR,
            b"xor" => Self::XOR,
            b"max" => Self::MAX,
            b"min" => Self::MIN,
            b"umax" => Self::UMAX,
            b"umin" => Self::UMIN,
            b"fadd" => Self::FADD,
            b"fsub" => Self::FSUB,
            b"fmax" => Self::FMAX,
            b"fmin" => Self::FMIN,
            b"uinc_wrap" => Self::UINC_WRAP,
            b"udec_wrap" => Self::UDEC_WRAP,
            b"usub_cond" => Self::USUB_COND,
            b"usub_sat" => Self::USUB_SAT,
            b"fmaximum" => Self::FMAXIMUM,
            b"fminimum" => Self::FMINIMUM,
            b"fmaximumnum" => Self::FMAXIMUMNUM,
            b"fminimumnum" => Self::FMINIMUMNUM,
            _ => return None,
        })
    }
}

/// What `fcmp` (below 16) or `icmp` (from 32) tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Predicate(pub u8);

impl Predicate {
    /// `false`
    pub const FLOAT_FALSE: Self = Self(0);
    /// `oeq`
    pub const FLOAT_OEQ: Self = Self(1);
    /// `ogt`
    pub const FLOAT_OGT: Self = Self(2);
    /// `oge`
    pub const FLOAT_OGE: Self = Self(3);
    /// `olt`
    pub const FLOAT_OLT: Self = Self(4);
    /// `ole`
    pub const FLOAT_OLE: Self = Self(5);
    /// `one`
    pub const FLOAT_ONE: Self = Self(6);
    /// `ord`
    pub const FLOAT_ORD: Self = Self(7);
    /// `uno`
    pub const FLOAT_UNO: Self = Self(8);
    /// `ueq`
    pub const FLOAT_UEQ: Self = Self(9);
    /// `ugt`
    pub const FLOAT_UGT: Self = Self(10);
    /// `uge`
    pub const FLOAT_UGE: Self = Self(11);
    /// `ult`
    pub const FLOAT_ULT: Self = Self(12);
    /// `ule`
    pub const FLOAT_ULE: Self = Self(13);
    /// `une`
    pub const FLOAT_UNE: Self = Self(14);
    /// `true`
    pub const FLOAT_TRUE: Self = Self(15);
    /// `eq`
    pub const EQ: Self = Self(32);
    /// `ne`
    pub const NE: Self = Self(33);
    /// `ugt`
    pub const UGT: Self = Self(34);
    /// `uge`
    pub const UGE: Self = Self(35);
    /// `ult`
    pub const ULT: Self = Self(36);
    /// `ule`
    pub const ULE: Self = Self(37);
    /// `sgt`
    pub const SGT: Self = Self(38);
    /// `sge`
    pub const SGE: Self = Self(39);
    /// `slt`
    pub const SLT: Self = Self(40);
    /// `sle`
    pub const SLE: Self = Self(41);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::FLOAT_FALSE, Self::FLOAT_OEQ, Self::FLOAT_OGT, Self::FLOAT_OGE, Self::FLOAT_OLT, Self::FLOAT_OLE, Self::FLOAT_ONE, Self::FLOAT_ORD, Self::FLOAT_UNO, Self::FLOAT_UEQ, Self::FLOAT_UGT, Self::FLOAT_UGE, Self::FLOAT_ULT, Self::FLOAT_ULE, Self::FLOAT_UNE, Self::FLOAT_TRUE, Self::EQ, Self::NE, Self::UGT, Self::UGE, Self::ULT, Self::ULE, Self::SGT, Self::SGE, Self::SLT, Self::SLE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::FLOAT_FALSE => Some("false"),
            Self::FLOAT_OEQ => Some("oeq"),
            Self::FLOAT_OGT => Some("ogt"),
            Self::FLOAT_OGE => Some("oge"),
            Self::FLOAT_OLT => Some("olt"),
            Self::FLOAT_OLE => Some("ole"),
            Self::FLOAT_ONE => Some("one"),
            Self::FLOAT_ORD => Some("ord"),
            Self::FLOAT_UNO => Some("uno"),
            Self::FLOAT_UEQ => Some("ueq"),
            Self::FLOAT_UGT => Some("ugt"),
            Self::FLOAT_UGE => Some("uge"),
            Self::FLOAT_ULT => Some("ult"),
            Self::FLOAT_ULE => Some("ule"),
            Self::FLOAT_UNE => Some("une"),
            Self::FLOAT_TRUE => Some("true"),
            Self::EQ => Some("eq"),
            Self::NE => Some("ne"),
            Self::UGT => Some("ugt"),
            Self::UGE => Some("uge"),
            Self::ULT => Some("ult"),
            Self::ULE => Some("ule"),
            Self::SGT => Some("sgt"),
            Self::SGE => Some("sge"),
            Self::SLT => Some("slt"),
            Self::SLE => Some("sle"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"false" => Self::FLOAT_FALSE,
            b"oeq" => Self::FLOAT_OEQ,
            b"ogt" => Self::FLOAT_OGT,
            b"oge" => Self::FLOAT_OGE,
            b"olt" => Self::FLOAT_OLT,
            b"ole" => Self::FLOAT_OLE,
            b"one" => Self::FLOAT_ONE,
            b"ord" => Self::FLOAT_ORD,
            b"uno" => Self::FLOAT_UNO,
            b"ueq" => Self::FLOAT_UEQ,
            b"ugt" => Self::FLOAT_UGT,
            b"uge" => Self::FLOAT_UGE,
            b"ult" => Self::FLOAT_ULT,
            b"ule" => Self::FLOAT_ULE,
            b"une" => Self::FLOAT_UNE,
            b"true" => Self::FLOAT_TRUE,
            b"eq" => Self::EQ,
            b"ne" => Self::NE,
            b"sgt" => Self::SGT,
            b"sge" => Self::SGE,
            b"slt" => Self::SLT,
            b"sle" => Self::SLE,
            _ => return None,
        })
    }
}

/// A calling convention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Convention(pub u16);

impl Convention {
    /// `ccc`
    pub const CCC: Self = Self(0);
    /// `fastcc`
    pub const FASTCC: Self = Self(8);
    /// `coldcc`
    pub const COLDCC: Self = Self(9);
    /// `ghccc`
    pub const GHCCC: Self = Self(10);
    /// `cc11`
    pub const HIPE: Self = Self(11);
    /// `anyregcc`
    pub const ANYREGCC: Self = Self(13);
    /// `preserve_mostcc`
    pub const PRESERVE_MOSTCC: Self = Self(14);
    /// `preserve_allcc`
    pub const PRESERVE_ALLCC: Self = Self(15);
    /// `swiftcc`
    pub const SWIFTCC: Self = Self(16);
    /// `cxx_fast_tlscc`
    pub const CXX_FAST_TLSCC: Self = Self(17);
    /// `tailcc`
    pub const TAILCC: Self = Self(18);
    /// `cfguard_checkcc`
    pub const CFGUARD_CHECKCC: Self = Self(19);
    /// `swifttailcc`
    pub const SWIFTTAILCC: Self = Self(20);
    /// `preserve_nonecc`
    pub const PRESERVE_NONECC: Self = Self(21);
    /// `x86_stdcallcc`
    pub const X86_STDCALLCC: Self = Self(64);
    /// `x86_fastcallcc`
    pub const X86_FASTCALLCC: Self = Self(65);
    /// `arm_apcscc`
    pub const ARM_APCSCC: Self = Self(66);
    /// `arm_aapcscc`
    pub const ARM_AAPCSCC: Self = Self(67);
    /// `arm_aapcs_vfpcc`
    pub const ARM_AAPCS_VFPCC: Self = Self(68);
    /// `msp430_intrcc`
    pub const MSP430_INTRCC: Self = Self(69);
    /// `x86_thiscallcc`
    pub const X86_THISCALLCC: Self = Self(70);
    /// `ptx_kernel`
    pub const PTX_KERNEL: Self = Self(71);
    /// `ptx_device`
    pub const PTX_DEVICE: Self = Self(72);
    /// `spir_func`
    pub const SPIR_FUNC: Self = Self(75);
    /// `spir_kernel`
    pub const SPIR_KERNEL: Self = Self(76);
    /// `intel_ocl_bicc`
    pub const INTEL_OCL_BICC: Self = Self(77);
    /// `x86_64_sysvcc`
    pub const X86_64_SYSVCC: Self = Self(78);
    /// `win64cc`
    pub const WIN64CC: Self = Self(79);
    /// `x86_vectorcallcc`
    pub const X86_VECTORCALLCC: Self = Self(80);
    /// `hhvmcc`
    pub const HHVMCC: Self = Self(81);
    /// `hhvm_ccc`
    pub const HHVM_CCC: Self = Self(82);
    /// `x86_intrcc`
    pub const X86_INTRCC: Self = Self(83);
    /// `avr_intrcc `
    pub const AVR_INTRCC: Self = Self(84);
    /// `avr_signalcc `
    pub const AVR_SIGNALCC: Self = Self(85);
    /// `amdgpu_vs`
    pub const AMDGPU_VS: Self = Self(87);
    /// `amdgpu_gs`
    pub const AMDGPU_GS: Self = Self(88);
    /// `amdgpu_ps`
    pub const AMDGPU_PS: Self = Self(89);
    /// `amdgpu_cs`
    pub const AMDGPU_CS: Self = Self(90);
    /// `amdgpu_kernel`
    pub const AMDGPU_KERNEL: Self = Self(91);
    /// `x86_regcallcc`
    pub const X86_REGCALLCC: Self = Self(92);
    /// `amdgpu_hs`
    pub const AMDGPU_HS: Self = Self(93);
    /// `amdgpu_ls`
    pub const AMDGPU_LS: Self = Self(95);
    /// `amdgpu_es`
    pub const AMDGPU_ES: Self = Self(96);
    /// `aarch64_vector_pcs`
    pub const AARCH64_VECTOR_PCS: Self = Self(97);
    /// `aarch64_sve_vector_pcs`
    pub const AARCH64_SVE_VECTOR_PCS: Self = Self(98);
    /// `amdgpu_gfx`
    pub const AMDGPU_GFX: Self = Self(100);
    /// `aarch64_sme_preservemost_from_x0`
    pub const AARCH64_SME_PRESERVEMOST_FROM_X0: Self = Self(102);
    /// `aarch64_sme_preservemost_from_x2`
    pub const AARCH64_SME_PRESERVEMOST_FROM_X2: Self = Self(103);
    /// `amdgpu_cs_chain`
    pub const AMDGPU_CS_CHAIN: Self = Self(104);
    /// `amdgpu_cs_chain_preserve`
    pub const AMDGPU_CS_CHAIN_PRESERVE: Self = Self(105);
    /// `m68k_rtdcc`
    pub const M68K_RTDCC: Self = Self(106);
    /// `graalcc`
    pub const GRAALCC: Self = Self(107);
    /// `riscv_vector_cc`
    pub const RISCV_VECTOR_CC: Self = Self(110);
    /// `aarch64_sme_preservemost_from_x1`
    pub const AARCH64_SME_PRESERVEMOST_FROM_X1: Self = Self(111);
    /// `riscv_vls_cc(32)`
    pub const RISCV_VLS_CC_32: Self = Self(112);
    /// `riscv_vls_cc(64)`
    pub const RISCV_VLS_CC_64: Self = Self(113);
    /// `riscv_vls_cc(128)`
    pub const RISCV_VLS_CC_128: Self = Self(114);
    /// `riscv_vls_cc(256)`
    pub const RISCV_VLS_CC_256: Self = Self(115);
    /// `riscv_vls_cc(512)`
    pub const RISCV_VLS_CC_512: Self = Self(116);
    /// `riscv_vls_cc(1024)`
    pub const RISCV_VLS_CC_1024: Self = Self(117);
    /// `riscv_vls_cc(2048)`
    pub const RISCV_VLS_CC_2048: Self = Self(118);
    /// `riscv_vls_cc(4096)`
    pub const RISCV_VLS_CC_4096: Self = Self(119);
    /// `riscv_vls_cc(8192)`
    pub const RISCV_VLS_CC_8192: Self = Self(120);
    /// `riscv_vls_cc(16384)`
    pub const RISCV_VLS_CC_16384: Self = Self(121);
    /// `riscv_vls_cc(32768)`
    pub const RISCV_VLS_CC_32768: Self = Self(122);
    /// `riscv_vls_cc(65536)`
    pub const RISCV_VLS_CC_65536: Self = Self(123);
    /// `amdgpu_gfx_whole_wave`
    pub const AMDGPU_GFX_WHOLE_WAVE: Self = Self(124);
    /// `cheriot_compartmentcallcc`
    pub const CHERIOT_COMPARTMENTCALLCC: Self = Self(125);
    /// `cheriot_compartmentcalleecc`
    pub const CHERIOT_COMPARTMENTCALLEECC: Self = Self(126);
    /// `cheriot_librarycallcc`
    pub const CHERIOT_LIBRARYCALLCC: Self = Self(127);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::CCC, Self::FASTCC, Self::COLDCC, Self::GHCCC, Self::HIPE, Self::ANYREGCC, Self::PRESERVE_MOSTCC, Self::PRESERVE_ALLCC, Self::SWIFTCC, Self::CXX_FAST_TLSCC, Self::TAILCC, Self::CFGUARD_CHECKCC, Self::SWIFTTAILCC, Self::PRESERVE_NONECC, Self::X86_STDCALLCC, Self::X86_FASTCALLCC, Self::ARM_APCSCC, Self::ARM_AAPCSCC, Self::ARM_AAPCS_VFPCC, Self::MSP430_INTRCC, Self::X86_THISCALLCC, Self::PTX_KERNEL, Self::PTX_DEVICE, Self::SPIR_FUNC, Self::SPIR_KERNEL, Self::INTEL_OCL_BICC, Self::X86_64_SYSVCC, Self::WIN64CC, Self::X86_VECTORCALLCC, Self::HHVMCC, Self::HHVM_CCC, Self::X86_INTRCC, Self::AVR_INTRCC, Self::AVR_SIGNALCC, Self::AMDGPU_VS, Self::AMDGPU_GS, Self::AMDGPU_PS, Self::AMDGPU_CS, Self::AMDGPU_KERNEL, Self::X86_REGCALLCC, Self::AMDGPU_HS, Self::AMDGPU_LS, Self::AMDGPU_ES, Self::AARCH64_VECTOR_PCS, Self::AARCH64_SVE_VECTOR_PCS, Self::AMDGPU_GFX, Self::AARCH64_SME_PRESERVEMOST_FROM_X0, Self::AARCH64_SME_PRESERVEMOST_FROM_X2, Self::AMDGPU_CS_CHAIN, Self::AMDGPU_CS_CHAIN_PRESERVE, Self::M68K_RTDCC, Self::GRAALCC, Self::RISCV_VECTOR_CC, Self::AARCH64_SME_PRESERVEMOST_FROM_X1, Self::RISCV_VLS_CC_32, Self::RISCV_VLS_CC_64, Self::RISCV_VLS_CC_128, Self::RISCV_VLS_CC_256, Self::RISCV_VLS_CC_512, Self::RISCV_VLS_CC_1024, Self::RISCV_VLS_CC_2048, Self::RISCV_VLS_CC_4096, Self::RISCV_VLS_CC_8192, Self::RISCV_VLS_CC_16384, Self::RISCV_VLS_CC_32768, Self::RISCV_VLS_CC_65536, Self::AMDGPU_GFX_WHOLE_WAVE, Self::CHERIOT_COMPARTMENTCALLCC, Self::CHERIOT_COMPARTMENTCALLEECC, Self::CHERIOT_LIBRARYCALLCC, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::CCC => Some("ccc"),
            Self::FASTCC => Some("fastcc"),
            Self::COLDCC => Some("coldcc"),
            Self::GHCCC => Some("ghccc"),
            Self::HIPE => Some("cc11"),
            Self::ANYREGCC => Some("anyregcc"),
            Self::PRESERVE_MOSTCC => Some("preserve_mostcc"),
            Self::PRESERVE_ALLCC => Some("preserve_allcc"),
            Self::SWIFTCC => Some("swiftcc"),
            Self::CXX_FAST_TLSCC => Some("cxx_fast_tlscc"),
            Self::TAILCC => Some("tailcc"),
            Self::CFGUARD_CHECKCC => Some("cfguard_checkcc"),
            Self::SWIFTTAILCC => Some("swifttailcc"),
            Self::PRESERVE_NONECC => Some("preserve_nonecc"),
            Self::X86_STDCALLCC => Some("x86_stdcallcc"),
            Self::X86_FASTCALLCC => Some("x86_fastcallcc"),
            Self::ARM_APCSCC => Some("arm_apcscc"),
            Self::ARM_AAPCSCC => Some("arm_aapcscc"),
            Self::ARM_AAPCS_VFPCC => Some("arm_aapcs_vfpcc"),
            Self::MSP430_INTRCC => Some("msp430_intrcc"),
            Self::X86_THISCALLCC => Some("x86_thiscallcc"),
            Self::PTX_KERNEL => Some("ptx_kernel"),
            Self::PTX_DEVICE => Some("ptx_device"),
            Self::SPIR_FUNC => Some("spir_func"),
            Self::SPIR_KERNEL => Some("spir_kernel"),
            Self::INTEL_OCL_BICC => Some("intel_ocl_bicc"),
            Self::X86_64_SYSVCC => Some("x86_64_sysvcc"),
            Self::WIN64CC => Some("win64cc"),
            Self::X86_VECTORCALLCC => Some("x86_vectorcallcc"),
            Self::HHVMCC => Some("hhvmcc"),
            Self::HHVM_CCC => Some("hhvm_ccc"),
            Self::X86_INTRCC => Some("x86_intrcc"),
            Self::AVR_INTRCC => Some("avr_intrcc "),
            Self::AVR_SIGNALCC => Some("avr_signalcc "),
            Self::AMDGPU_VS => Some("amdgpu_vs"),
            Self::AMDGPU_GS => Some("amdgpu_gs"),
            Self::AMDGPU_PS => Some("amdgpu_ps"),
            Self::AMDGPU_CS => Some("amdgpu_cs"),
            Self::AMDGPU_KERNEL => Some("amdgpu_kernel"),
            Self::X86_REGCALLCC => Some("x86_regcallcc"),
            Self::AMDGPU_HS => Some("amdgpu_hs"),
            Self::AMDGPU_LS => Some("amdgpu_ls"),
            Self::AMDGPU_ES => Some("amdgpu_es"),
            Self::AARCH64_VECTOR_PCS => Some("aarch64_vector_pcs"),
            Self::AARCH64_SVE_VECTOR_PCS => Some("aarch64_sve_vector_pcs"),
            Self::AMDGPU_GFX => Some("amdgpu_gfx"),
            Self::AARCH64_SME_PRESERVEMOST_FROM_X0 => Some("aarch64_sme_preservemost_from_x0"),
            Self::AARCH64_SME_PRESERVEMOST_FROM_X2 => Some("aarch64_sme_preservemost_from_x2"),
            Self::AMDGPU_CS_CHAIN => Some("amdgpu_cs_chain"),
            Self::AMDGPU_CS_CHAIN_PRESERVE => Some("amdgpu_cs_chain_preserve"),
            Self::M68K_RTDCC => Some("m68k_rtdcc"),
            Self::GRAALCC => Some("graalcc"),
            Self::RISCV_VECTOR_CC => Some("riscv_vector_cc"),
            Self::AARCH64_SME_PRESERVEMOST_FROM_X1 => Some("aarch64_sme_preservemost_from_x1"),
            Self::RISCV_VLS_CC_32 => Some("riscv_vls_cc(32)"),
            Self::RISCV_VLS_CC_64 => Some("riscv_vls_cc(64)"),
            Self::RISCV_VLS_CC_128 => Some("riscv_vls_cc(128)"),
            Self::RISCV_VLS_CC_256 => Some("riscv_vls_cc(256)"),
            Self::RISCV_VLS_CC_512 => Some("riscv_vls_cc(512)"),
            Self::RISCV_VLS_CC_1024 => Some("riscv_vls_cc(1024)"),
            Self::RISCV_VLS_CC_2048 => Some("riscv_vls_cc(2048)"),
            Self::RISCV_VLS_CC_4096 => Some("riscv_vls_cc(4096)"),
            Self::RISCV_VLS_CC_8192 => Some("riscv_vls_cc(8192)"),
            Self::RISCV_VLS_CC_16384 => Some("riscv_vls_cc(16384)"),
            Self::RISCV_VLS_CC_32768 => Some("riscv_vls_cc(32768)"),
            Self::RISCV_VLS_CC_65536 => Some("riscv_vls_cc(65536)"),
            Self::AMDGPU_GFX_WHOLE_WAVE => Some("amdgpu_gfx_whole_wave"),
            Self::CHERIOT_COMPARTMENTCALLCC => Some("cheriot_compartmentcallcc"),
            Self::CHERIOT_COMPARTMENTCALLEECC => Some("cheriot_compartmentcalleecc"),
            Self::CHERIOT_LIBRARYCALLCC => Some("cheriot_librarycallcc"),
            _ => None,
        }
    }

    /// The first release that has the value.
    pub fn since(self) -> Era {
        match self {
            Self::TAILCC => Era::new(10, 0),
            Self::CFGUARD_CHECKCC => Era::new(10, 0),
            Self::SWIFTTAILCC => Era::new(13, 0),
            Self::PRESERVE_NONECC => Era::new(19, 0),
            Self::AMDGPU_LS => Era::new(6, 0),
            Self::AMDGPU_ES => Era::new(6, 0),
            Self::AARCH64_VECTOR_PCS => Era::new(8, 0),
            Self::AARCH64_SVE_VECTOR_PCS => Era::new(10, 0),
            Self::AMDGPU_GFX => Era::new(12, 0),
            Self::AARCH64_SME_PRESERVEMOST_FROM_X0 => Era::new(16, 0),
            Self::AARCH64_SME_PRESERVEMOST_FROM_X2 => Era::new(16, 0),
            Self::AMDGPU_CS_CHAIN => Era::new(17, 0),
            Self::AMDGPU_CS_CHAIN_PRESERVE => Era::new(17, 0),
            Self::M68K_RTDCC => Era::new(18, 0),
            Self::GRAALCC => Era::new(18, 0),
            Self::RISCV_VECTOR_CC => Era::new(19, 0),
            Self::AARCH64_SME_PRESERVEMOST_FROM_X1 => Era::new(19, 0),
            Self::RISCV_VLS_CC_32 => Era::new(21, 0),
            Self::RISCV_VLS_CC_64 => Era::new(21, 0),
            Self::RISCV_VLS_CC_128 => Era::new(21, 0),
            Self::RISCV_VLS_CC_256 => Era::new(21, 0),
            Self::RISCV_VLS_CC_512 => Era::new(21, 0),
            Self::RISCV_VLS_CC_1024 => Era::new(21, 0),
            Self::RISCV_VLS_CC_2048 => Era::new(21, 0),
            Self::RISCV_VLS_CC_4096 => Era::new(21, 0),
            Self::RISCV_VLS_CC_8192 => Era::new(21, 0),
            Self::RISCV_VLS_CC_16384 => Era::new(21, 0),
            Self::RISCV_VLS_CC_32768 => Era::new(21, 0),
            Self::RISCV_VLS_CC_65536 => Era::new(21, 0),
            Self::AMDGPU_GFX_WHOLE_WAVE => Era::new(22, 0),
            Self::CHERIOT_COMPARTMENTCALLCC => Era::new(22, 0),
            Self::CHERIOT_COMPARTMENTCALLEECC => Era::new(22, 0),
            Self::CHERIOT_LIBRARYCALLCC => Era::new(22, 0),
            _ => Era::OLDEST,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"ccc" => Self::CCC,
            b"fastcc" => Self::FASTCC,
            b"coldcc" => Self::COLDCC,
            b"ghccc" => Self::GHCCC,
            b"cc11" => Self::HIPE,
            b"anyregcc" => Self::ANYREGCC,
            b"preserve_mostcc" => Self::PRESERVE_MOSTCC,
            b"preserve_allcc" => Self::PRESERVE_ALLCC,
            b"swiftcc" => Self::SWIFTCC,
            b"cxx_fast_tlscc" => Self::CXX_FAST_TLSCC,
            b"tailcc" => Self::TAILCC,
            b"cfguard_checkcc" => Self::CFGUARD_CHECKCC,
            b"swifttailcc" => Self::SWIFTTAILCC,
            b"preserve_nonecc" => Self::PRESERVE_NONECC,
            b"x86_stdcallcc" => Self::X86_STDCALLCC,
            b"x86_fastcallcc" => Self::X86_FASTCALLCC,
            b"arm_apcscc" => Self::ARM_APCSCC,
            b"arm_aapcscc" => Self::ARM_AAPCSCC,
            b"arm_aapcs_vfpcc" => Self::ARM_AAPCS_VFPCC,
            b"msp430_intrcc" => Self::MSP430_INTRCC,
            b"x86_thiscallcc" => Self::X86_THISCALLCC,
            b"ptx_kernel" => Self::PTX_KERNEL,
            b"ptx_device" => Self::PTX_DEVICE,
            b"spir_func" => Self::SPIR_FUNC,
            b"spir_kernel" => Self::SPIR_KERNEL,
            b"intel_ocl_bicc" => Self::INTEL_OCL_BICC,
            b"x86_64_sysvcc" => Self::X86_64_SYSVCC,
            b"win64cc" => Self::WIN64CC,
            b"x86_vectorcallcc" => Self::X86_VECTORCALLCC,
            b"hhvmcc" => Self::HHVMCC,
            b"hhvm_ccc" => Self::HHVM_CCC,
            b"x86_intrcc" => Self::X86_INTRCC,
            b"avr_intrcc" => Self::AVR_INTRCC,
            b"avr_signalcc" => Self::AVR_SIGNALCC,
            b"amdgpu_vs" => Self::AMDGPU_VS,
            b"amdgpu_gs" => Self::AMDGPU_GS,
            b"amdgpu_ps" => Self::AMDGPU_PS,
            b"amdgpu_cs" => Self::AMDGPU_CS,
            b"amdgpu_kernel" => Self::AMDGPU_KERNEL,
            b"x86_regcallcc" => Self::X86_REGCALLCC,
            b"amdgpu_hs" => Self::AMDGPU_HS,
            b"amdgpu_ls" => Self::AMDGPU_LS,
            b"amdgpu_es" => Self::AMDGPU_ES,
            b"aarch64_vector_pcs" => Self::AARCH64_VECTOR_PCS,
            b"aarch64_sve_vector_pcs" => Self::AARCH64_SVE_VECTOR_PCS,
            b"amdgpu_gfx" => Self::AMDGPU_GFX,
            b"aarch64_sme_preservemost_from_x0" => Self::AARCH64_SME_PRESERVEMOST_FROM_X0,
            b"aarch64_sme_preservemost_from_x2" => Self::AARCH64_SME_PRESERVEMOST_FROM_X2,
            b"amdgpu_cs_chain" => Self::AMDGPU_CS_CHAIN,
            b"amdgpu_cs_chain_preserve" => Self::AMDGPU_CS_CHAIN_PRESERVE,
            b"m68k_rtdcc" => Self::M68K_RTDCC,
            b"graalcc" => Self::GRAALCC,
            b"riscv_vector_cc" => Self::RISCV_VECTOR_CC,
            b"aarch64_sme_preservemost_from_x1" => Self::AARCH64_SME_PRESERVEMOST_FROM_X1,
            b"riscv_vls_cc(32)" => Self::RISCV_VLS_CC_32,
            b"riscv_vls_cc(64)" => Self::RISCV_VLS_CC_64,
            b"riscv_vls_cc(128)" => Self::RISCV_VLS_CC_128,
            b"riscv_vls_cc(256)" => Self::RISCV_VLS_CC_256,
            b"riscv_vls_cc(512)" => Self::RISCV_VLS_CC_512,
            b"riscv_vls_cc(1024)" => Self::RISCV_VLS_CC_1024,
            b"riscv_vls_cc(2048)" => Self::RISCV_VLS_CC_2048,
            b"riscv_vls_cc(4096)" => Self::RISCV_VLS_CC_4096,
            b"riscv_vls_cc(8192)" => Self::RISCV_VLS_CC_8192,
            b"riscv_vls_cc(16384)" => Self::RISCV_VLS_CC_16384,
            b"riscv_vls_cc(32768)" => Self::RISCV_VLS_CC_32768,
            b"riscv_vls_cc(65536)" => Self::RISCV_VLS_CC_65536,
            b"amdgpu_gfx_whole_wave" => Self::AMDGPU_GFX_WHOLE_WAVE,
            b"cheriot_compartmentcallcc" => Self::CHERIOT_COMPARTMENTCALLCC,
            b"cheriot_compartmentcalleecc" => Self::CHERIOT_COMPARTMENTCALLEECC,
            b"cheriot_librarycallcc" => Self::CHERIOT_LIBRARYCALLCC,
            _ => return None,
        })
    }
}

/// Bits of `nofpclass`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FloatClass(pub u32);

impl FloatClass {
    /// `all`
    pub const EVERY: Self = Self(0x3ff);
    /// `nan`
    pub const NAN: Self = Self(3);
    /// `snan`
    pub const SNAN: Self = Self(1);
    /// `qnan`
    pub const QNAN: Self = Self(2);
    /// `inf`
    pub const INF: Self = Self(0x204);
    /// `ninf`
    pub const NINF: Self = Self(4);
    /// `pinf`
    pub const PINF: Self = Self(0x200);
    /// `zero`
    pub const ZERO: Self = Self(0x60);
    /// `nzero`
    pub const NZERO: Self = Self(0x20);
    /// `pzero`
    pub const PZERO: Self = Self(0x40);
    /// `sub`
    pub const SUB: Self = Self(0x90);
    /// `nsub`
    pub const NSUB: Self = Self(0x10);
    /// `psub`
    pub const PSUB: Self = Self(0x80);
    /// `norm`
    pub const NORM: Self = Self(0x108);
    /// `nnorm`
    pub const NNORM: Self = Self(8);
    /// `pnorm`
    pub const PNORM: Self = Self(0x100);

    /// Every set of bits that has a name.
    pub const ALL: &[Self] = &[Self::EVERY, Self::NAN, Self::SNAN, Self::QNAN, Self::INF, Self::NINF, Self::PINF, Self::ZERO, Self::NZERO, Self::PZERO, Self::SUB, Self::NSUB, Self::PSUB, Self::NORM, Self::NNORM, Self::PNORM, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::EVERY => Some("all"),
            Self::NAN => Some("nan"),
            Self::SNAN => Some("snan"),
            Self::QNAN => Some("qnan"),
            Self::INF => Some("inf"),
            Self::NINF => Some("ninf"),
            Self::PINF => Some("pinf"),
            Self::ZERO => Some("zero"),
            Self::NZERO => Some("nzero"),
            Self::PZERO => Some("pzero"),
            Self::SUB => Some("sub"),
            Self::NSUB => Some("nsub"),
            Self::PSUB => Some("psub"),
            Self::NORM => Some("norm"),
            Self::NNORM => Some("nnorm"),
            Self::PNORM => Some("pnorm"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"all" => Self::EVERY,
            b"nan" => Self::NAN,
            b"snan" => Self::SNAN,
            b"qnan" => Self::QNAN,
            b"inf" => Self::INF,
            b"ninf" => Self::NINF,
            b"pinf" => Self::PINF,
            b"zero" => Self::ZERO,
            b"nzero" => Self::NZERO,
            b"pzero" => Self::PZERO,
            b"sub" => Self::SUB,
            b"nsub" => Self::NSUB,
            b"psub" => Self::PSUB,
            b"norm" => Self::NORM,
            b"nnorm" => Self::NNORM,
            b"pnorm" => Self::PNORM,
            _ => return None,
        })
    }
}

/// Bits of `allockind`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AllocKind(pub u32);

impl AllocKind {
    /// `alloc`
    pub const ALLOC: Self = Self(1);
    /// `realloc`
    pub const REALLOC: Self = Self(2);
    /// `free`
    pub const FREE: Self = Self(4);
    /// `uninitialized`
    pub const UNINITIALIZED: Self = Self(8);
    /// `zeroed`
    pub const ZEROED: Self = Self(16);
    /// `aligned`
    pub const ALIGNED: Self = Self(32);

    /// Every set of bits that has a name.
    pub const ALL: &[Self] = &[Self::ALLOC, Self::REALLOC, Self::FREE, Self::UNINITIALIZED, Self::ZEROED, Self::ALIGNED, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ALLOC => Some("alloc"),
            Self::REALLOC => Some("realloc"),
            Self::FREE => Some("free"),
            Self::UNINITIALIZED => Some("uninitialized"),
            Self::ZEROED => Some("zeroed"),
            Self::ALIGNED => Some("aligned"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"alloc" => Self::ALLOC,
            b"realloc" => Self::REALLOC,
            b"free" => Self::FREE,
            b"uninitialized" => Self::UNINITIALIZED,
            b"zeroed" => Self::ZEROED,
            b"aligned" => Self::ALIGNED,
            _ => return None,
        })
    }
}

/// Bits of `captures`: the low four for the return value, the next four for all other ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Capture(pub u32);

impl Capture {
    /// `address`
    pub const ADDRESS: Self = Self(3);
    /// `address_is_null`
    pub const ADDRESS_IS_NULL: Self = Self(1);
    /// `provenance`
    pub const PROVENANCE: Self = Self(12);
    /// `read_provenance`
    pub const READ_PROVENANCE: Self = Self(4);

    /// Every set of bits that has a name.
    pub const ALL: &[Self] = &[Self::ADDRESS, Self::ADDRESS_IS_NULL, Self::PROVENANCE, Self::READ_PROVENANCE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ADDRESS => Some("address"),
            Self::ADDRESS_IS_NULL => Some("address_is_null"),
            Self::PROVENANCE => Some("provenance"),
            Self::READ_PROVENANCE => Some("read_provenance"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"address" => Self::ADDRESS,
            b"address_is_null" => Self::ADDRESS_IS_NULL,
            b"provenance" => Self::PROVENANCE,
            b"read_provenance" => Self::READ_PROVENANCE,
            _ => return None,
        })
    }
}

/// Which pair of bits of `memory` describes a kind of memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemoryLocation(pub u32);

impl MemoryLocation {
    /// `argmem`
    pub const ARGMEM: Self = Self(0);
    /// `inaccessiblemem`
    pub const INACCESSIBLEMEM: Self = Self(1);
    /// `errnomem`
    pub const ERRNOMEM: Self = Self(2);
    /// `other`
    pub const OTHER: Self = Self(3);
    /// `target_mem0`
    pub const TARGET_MEM0: Self = Self(4);
    /// `target_mem1`
    pub const TARGET_MEM1: Self = Self(5);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::ARGMEM, Self::INACCESSIBLEMEM, Self::ERRNOMEM, Self::OTHER, Self::TARGET_MEM0, Self::TARGET_MEM1, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ARGMEM => Some("argmem"),
            Self::INACCESSIBLEMEM => Some("inaccessiblemem"),
            Self::ERRNOMEM => Some("errnomem"),
            Self::OTHER => Some("other"),
            Self::TARGET_MEM0 => Some("target_mem0"),
            Self::TARGET_MEM1 => Some("target_mem1"),
            _ => None,
        }
    }

    /// The first release that has the value.
    pub fn since(self) -> Era {
        match self {
            Self::ERRNOMEM => Era::new(21, 0),
            Self::TARGET_MEM0 => Era::new(22, 0),
            Self::TARGET_MEM1 => Era::new(22, 0),
            _ => Era::OLDEST,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"argmem" => Self::ARGMEM,
            b"inaccessiblemem" => Self::INACCESSIBLEMEM,
            b"errnomem" => Self::ERRNOMEM,
            b"other" => Self::OTHER,
            b"target_mem0" => Self::TARGET_MEM0,
            b"target_mem1" => Self::TARGET_MEM1,
            _ => return None,
        })
    }
}

/// A pair of bits of `memory`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemoryAccess(pub u32);

impl MemoryAccess {
    /// `none`
    pub const NONE: Self = Self(0);
    /// `read`
    pub const READ: Self = Self(1);
    /// `write`
    pub const WRITE: Self = Self(2);
    /// `readwrite`
    pub const READWRITE: Self = Self(3);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::NONE, Self::READ, Self::WRITE, Self::READWRITE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NONE => Some("none"),
            Self::READ => Some("read"),
            Self::WRITE => Some("write"),
            Self::READWRITE => Some("readwrite"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"none" => Self::NONE,
            b"read" => Self::READ,
            b"write" => Self::WRITE,
            b"readwrite" => Self::READWRITE,
            _ => return None,
        })
    }
}

/// A pair of bits of `denormal_fpenv`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DenormalMode(pub u8);

impl DenormalMode {
    /// `ieee`
    pub const IEEE: Self = Self(0);
    /// `preservesign`
    pub const PRESERVESIGN: Self = Self(1);
    /// `positivezero`
    pub const POSITIVEZERO: Self = Self(2);
    /// `dynamic`
    pub const DYNAMIC: Self = Self(3);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::IEEE, Self::PRESERVESIGN, Self::POSITIVEZERO, Self::DYNAMIC, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::IEEE => Some("ieee"),
            Self::PRESERVESIGN => Some("preservesign"),
            Self::POSITIVEZERO => Some("positivezero"),
            Self::DYNAMIC => Some("dynamic"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"ieee" => Self::IEEE,
            b"preservesign" => Self::PRESERVESIGN,
            b"positivezero" => Self::POSITIVEZERO,
            b"dynamic" => Self::DYNAMIC,
            _ => return None,
        })
    }
}

/// How much debug info a compile unit asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EmissionKind(pub u32);

impl EmissionKind {
    /// `NoDebug`
    pub const NO_DEBUG: Self = Self(0);
    /// `FullDebug`
    pub const FULL_DEBUG: Self = Self(1);
    /// `LineTablesOnly`
    pub const LINE_TABLES_ONLY: Self = Self(2);
    /// `DebugDirectivesOnly`
    pub const DIRECTIVES_ONLY: Self = Self(3);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::NO_DEBUG, Self::FULL_DEBUG, Self::LINE_TABLES_ONLY, Self::DIRECTIVES_ONLY, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NO_DEBUG => Some("NoDebug"),
            Self::FULL_DEBUG => Some("FullDebug"),
            Self::LINE_TABLES_ONLY => Some("LineTablesOnly"),
            Self::DIRECTIVES_ONLY => Some("DebugDirectivesOnly"),
            _ => None,
        }
    }

    /// The first release that has the value.
    pub fn since(self) -> Era {
        match self {
            Self::DIRECTIVES_ONLY => Era::new(8, 0),
            _ => Era::OLDEST,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"NoDebug" => Self::NO_DEBUG,
            b"FullDebug" => Self::FULL_DEBUG,
            b"LineTablesOnly" => Self::LINE_TABLES_ONLY,
            b"DebugDirectivesOnly" => Self::DIRECTIVES_ONLY,
            _ => return None,
        })
    }
}

/// The index of names that a compile unit asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameTableKind(pub u32);

impl NameTableKind {
    /// `Default`
    pub const DEFAULT: Self = Self(0);
    /// `GNU`
    pub const GNU: Self = Self(1);
    /// `None`
    pub const NONE: Self = Self(2);
    /// `Apple`
    pub const APPLE: Self = Self(3);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::DEFAULT, Self::GNU, Self::NONE, Self::APPLE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::DEFAULT => Some("Default"),
            Self::GNU => Some("GNU"),
            Self::NONE => Some("None"),
            Self::APPLE => Some("Apple"),
            _ => None,
        }
    }

    /// The first release that has the value.
    pub fn since(self) -> Era {
        match self {
            Self::APPLE => Era::new(17, 0),
            _ => Era::OLDEST,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"Default" => Self::DEFAULT,
            b"GNU" => Self::GNU,
            b"None" => Self::NONE,
            b"Apple" => Self::APPLE,
            _ => return None,
        })
    }
}

/// The checksum of a source file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChecksumKind(pub u32);

impl ChecksumKind {
    /// `CSK_MD5`
    pub const MD5: Self = Self(1);
    /// `CSK_SHA1`
    pub const SHA1: Self = Self(2);
    /// `CSK_SHA256`
    pub const SHA256: Self = Self(3);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::MD5, Self::SHA1, Self::SHA256, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::MD5 => Some("CSK_MD5"),
            Self::SHA1 => Some("CSK_SHA1"),
            Self::SHA256 => Some("CSK_SHA256"),
            _ => None,
        }
    }

    /// The first release that has the value.
    pub fn since(self) -> Era {
        match self {
            Self::SHA256 => Era::new(11, 0),
            _ => Era::OLDEST,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"CSK_MD5" => Self::MD5,
            b"CSK_SHA1" => Self::SHA1,
            b"CSK_SHA256" => Self::SHA256,
            _ => return None,
        })
    }
}

/// How a fixed-point type is scaled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FixedPointKind(pub u32);

impl FixedPointKind {
    /// `Binary`
    pub const BINARY: Self = Self(0);
    /// `Decimal`
    pub const DECIMAL: Self = Self(1);
    /// `Rational`
    pub const RATIONAL: Self = Self(2);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::BINARY, Self::DECIMAL, Self::RATIONAL, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::BINARY => Some("Binary"),
            Self::DECIMAL => Some("Decimal"),
            Self::RATIONAL => Some("Rational"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"Binary" => Self::BINARY,
            b"Decimal" => Self::DECIMAL,
            b"Rational" => Self::RATIONAL,
            _ => return None,
        })
    }
}

/// How the linker merges two module flags of one name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FlagBehavior(pub u32);

impl FlagBehavior {
    /// `error`
    pub const ERROR: Self = Self(1);
    /// `warning`
    pub const WARNING: Self = Self(2);
    /// `require`
    pub const REQUIRE: Self = Self(3);
    /// `override`
    pub const OVERRIDE: Self = Self(4);
    /// `append`
    pub const APPEND: Self = Self(5);
    /// `append-unique`
    pub const APPEND_UNIQUE: Self = Self(6);
    /// `max`
    pub const MAX: Self = Self(7);
    /// `min`
    pub const MIN: Self = Self(8);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::ERROR, Self::WARNING, Self::REQUIRE, Self::OVERRIDE, Self::APPEND, Self::APPEND_UNIQUE, Self::MAX, Self::MIN, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ERROR => Some("error"),
            Self::WARNING => Some("warning"),
            Self::REQUIRE => Some("require"),
            Self::OVERRIDE => Some("override"),
            Self::APPEND => Some("append"),
            Self::APPEND_UNIQUE => Some("append-unique"),
            Self::MAX => Some("max"),
            Self::MIN => Some("min"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"error" => Self::ERROR,
            b"warning" => Self::WARNING,
            b"require" => Self::REQUIRE,
            b"override" => Self::OVERRIDE,
            b"append" => Self::APPEND,
            b"append-unique" => Self::APPEND_UNIQUE,
            b"max" => Self::MAX,
            b"min" => Self::MIN,
            _ => return None,
        })
    }
}

/// What a macro node records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MacroKind(pub u32);

impl MacroKind {
    /// `DW_MACINFO_define`
    pub const DEFINE: Self = Self(1);
    /// `DW_MACINFO_undef`
    pub const UNDEF: Self = Self(2);
    /// `DW_MACINFO_start_file`
    pub const START_FILE: Self = Self(3);
    /// `DW_MACINFO_end_file`
    pub const END_FILE: Self = Self(4);
    /// `DW_MACINFO_vendor_ext`
    pub const VENDOR_EXT: Self = Self(0xff);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::DEFINE, Self::UNDEF, Self::START_FILE, Self::END_FILE, Self::VENDOR_EXT, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::DEFINE => Some("DW_MACINFO_define"),
            Self::UNDEF => Some("DW_MACINFO_undef"),
            Self::START_FILE => Some("DW_MACINFO_start_file"),
            Self::END_FILE => Some("DW_MACINFO_end_file"),
            Self::VENDOR_EXT => Some("DW_MACINFO_vendor_ext"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_MACINFO_define" => Self::DEFINE,
            b"DW_MACINFO_undef" => Self::UNDEF,
            b"DW_MACINFO_start_file" => Self::START_FILE,
            b"DW_MACINFO_end_file" => Self::END_FILE,
            b"DW_MACINFO_vendor_ext" => Self::VENDOR_EXT,
            _ => return None,
        })
    }
}

/// The dialect of a compile unit's language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LanguageDialect(pub u32);

impl LanguageDialect {
    /// `DW_LLVM_LANG_DIALECT_simt`
    pub const SIMT: Self = Self(1);
    /// `DW_LLVM_LANG_DIALECT_tile`
    pub const TILE: Self = Self(2);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::SIMT, Self::TILE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::SIMT => Some("DW_LLVM_LANG_DIALECT_simt"),
            Self::TILE => Some("DW_LLVM_LANG_DIALECT_tile"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_LLVM_LANG_DIALECT_simt" => Self::SIMT,
            b"DW_LLVM_LANG_DIALECT_tile" => Self::TILE,
            _ => return None,
        })
    }
}

/// The tag of a debug-info node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DwarfTag(pub u32);

impl DwarfTag {
    /// `DW_TAG_null`
    pub const NULL: Self = Self(0x0000);
    /// `DW_TAG_array_type`
    pub const ARRAY_TYPE: Self = Self(0x0001);
    /// `DW_TAG_class_type`
    pub const CLASS_TYPE: Self = Self(0x0002);
    /// `DW_TAG_entry_point`
    pub const ENTRY_POINT: Self = Self(0x0003);
    /// `DW_TAG_enumeration_type`
    pub const ENUMERATION_TYPE: Self = Self(0x0004);
    /// `DW_TAG_formal_parameter`
    pub const FORMAL_PARAMETER: Self = Self(0x0005);
    /// `DW_TAG_imported_declaration`
    pub const IMPORTED_DECLARATION: Self = Self(0x0008);
    /// `DW_TAG_label`
    pub const LABEL: Self = Self(0x000a);
    /// `DW_TAG_lexical_block`
    pub const LEXICAL_BLOCK: Self = Self(0x000b);
    /// `DW_TAG_member`
    pub const MEMBER: Self = Self(0x000d);
    /// `DW_TAG_pointer_type`
    pub const POINTER_TYPE: Self = Self(0x000f);
    /// `DW_TAG_reference_type`
    pub const REFERENCE_TYPE: Self = Self(0x0010);
    /// `DW_TAG_compile_unit`
    pub const COMPILE_UNIT: Self = Self(0x0011);
    /// `DW_TAG_string_type`
    pub const STRING_TYPE: Self = Self(0x0012);
    /// `DW_TAG_structure_type`
    pub const STRUCTURE_TYPE: Self = Self(0x0013);
    /// `DW_TAG_subroutine_type`
    pub const SUBROUTINE_TYPE: Self = Self(0x0015);
    /// `DW_TAG_typedef`
    pub const TYPEDEF: Self = Self(0x0016);
    /// `DW_TAG_union_type`
    pub const UNION_TYPE: Self = Self(0x0017);
    /// `DW_TAG_unspecified_parameters`
    pub const UNSPECIFIED_PARAMETERS: Self = Self(0x0018);
    /// `DW_TAG_variant`
    pub const VARIANT: Self = Self(0x0019);
    /// `DW_TAG_common_block`
    pub const COMMON_BLOCK: Self = Self(0x001a);
    /// `DW_TAG_common_inclusion`
    pub const COMMON_INCLUSION: Self = Self(0x001b);
    /// `DW_TAG_inheritance`
    pub const INHERITANCE: Self = Self(0x001c);
    /// `DW_TAG_inlined_subroutine`
    pub const INLINED_SUBROUTINE: Self = Self(0x001d);
    /// `DW_TAG_module`
    pub const MODULE: Self = Self(0x001e);
    /// `DW_TAG_ptr_to_member_type`
    pub const PTR_TO_MEMBER_TYPE: Self = Self(0x001f);
    /// `DW_TAG_set_type`
    pub const SET_TYPE: Self = Self(0x0020);
    /// `DW_TAG_subrange_type`
    pub const SUBRANGE_TYPE: Self = Self(0x0021);
    /// `DW_TAG_with_stmt`
    pub const WITH_STMT: Self = Self(0x0022);
    /// `DW_TAG_access_declaration`
    pub const ACCESS_DECLARATION: Self = Self(0x0023);
    /// `DW_TAG_base_type`
    pub const BASE_TYPE: Self = Self(0x0024);
    /// `DW_TAG_catch_block`
    pub const CATCH_BLOCK: Self = Self(0x0025);
    /// `DW_TAG_const_type`
    pub const CONST_TYPE: Self = Self(0x0026);
    /// `DW_TAG_constant`
    pub const CONSTANT: Self = Self(0x0027);
    /// `DW_TAG_enumerator`
    pub const ENUMERATOR: Self = Self(0x0028);
    /// `DW_TAG_file_type`
    pub const FILE_TYPE: Self = Self(0x0029);
    /// `DW_TAG_friend`
    pub const FRIEND: Self = Self(0x002a);
    /// `DW_TAG_namelist`
    pub const NAMELIST: Self = Self(0x002b);
    /// `DW_TAG_namelist_item`
    pub const NAMELIST_ITEM: Self = Self(0x002c);
    /// `DW_TAG_packed_type`
    pub const PACKED_TYPE: Self = Self(0x002d);
    /// `DW_TAG_subprogram`
    pub const SUBPROGRAM: Self = Self(0x002e);
    /// `DW_TAG_template_type_parameter`
    pub const TEMPLATE_TYPE_PARAMETER: Self = Self(0x002f);
    /// `DW_TAG_template_value_parameter`
    pub const TEMPLATE_VALUE_PARAMETER: Self = Self(0x0030);
    /// `DW_TAG_thrown_type`
    pub const THROWN_TYPE: Self = Self(0x0031);
    /// `DW_TAG_try_block`
    pub const TRY_BLOCK: Self = Self(0x0032);
    /// `DW_TAG_variant_part`
    pub const VARIANT_PART: Self = Self(0x0033);
    /// `DW_TAG_variable`
    pub const VARIABLE: Self = Self(0x0034);
    /// `DW_TAG_volatile_type`
    pub const VOLATILE_TYPE: Self = Self(0x0035);
    /// `DW_TAG_dwarf_procedure`
    pub const DWARF_PROCEDURE: Self = Self(0x0036);
    /// `DW_TAG_restrict_type`
    pub const RESTRICT_TYPE: Self = Self(0x0037);
    /// `DW_TAG_interface_type`
    pub const INTERFACE_TYPE: Self = Self(0x0038);
    /// `DW_TAG_namespace`
    pub const NAMESPACE: Self = Self(0x0039);
    /// `DW_TAG_imported_module`
    pub const IMPORTED_MODULE: Self = Self(0x003a);
    /// `DW_TAG_unspecified_type`
    pub const UNSPECIFIED_TYPE: Self = Self(0x003b);
    /// `DW_TAG_partial_unit`
    pub const PARTIAL_UNIT: Self = Self(0x003c);
    /// `DW_TAG_imported_unit`
    pub const IMPORTED_UNIT: Self = Self(0x003d);
    /// `DW_TAG_condition`
    pub const CONDITION: Self = Self(0x003f);
    /// `DW_TAG_shared_type`
    pub const SHARED_TYPE: Self = Self(0x0040);
    /// `DW_TAG_type_unit`
    pub const TYPE_UNIT: Self = Self(0x0041);
    /// `DW_TAG_rvalue_reference_type`
    pub const RVALUE_REFERENCE_TYPE: Self = Self(0x0042);
    /// `DW_TAG_template_alias`
    pub const TEMPLATE_ALIAS: Self = Self(0x0043);
    /// `DW_TAG_coarray_type`
    pub const COARRAY_TYPE: Self = Self(0x0044);
    /// `DW_TAG_generic_subrange`
    pub const GENERIC_SUBRANGE: Self = Self(0x0045);
    /// `DW_TAG_dynamic_type`
    pub const DYNAMIC_TYPE: Self = Self(0x0046);
    /// `DW_TAG_atomic_type`
    pub const ATOMIC_TYPE: Self = Self(0x0047);
    /// `DW_TAG_call_site`
    pub const CALL_SITE: Self = Self(0x0048);
    /// `DW_TAG_call_site_parameter`
    pub const CALL_SITE_PARAMETER: Self = Self(0x0049);
    /// `DW_TAG_skeleton_unit`
    pub const SKELETON_UNIT: Self = Self(0x004a);
    /// `DW_TAG_immutable_type`
    pub const IMMUTABLE_TYPE: Self = Self(0x004b);
    /// `DW_TAG_MIPS_loop`
    pub const MIPS_LOOP: Self = Self(0x4081);
    /// `DW_TAG_format_label`
    pub const FORMAT_LABEL: Self = Self(0x4101);
    /// `DW_TAG_function_template`
    pub const FUNCTION_TEMPLATE: Self = Self(0x4102);
    /// `DW_TAG_class_template`
    pub const CLASS_TEMPLATE: Self = Self(0x4103);
    /// `DW_TAG_GNU_BINCL`
    pub const GNU_BINCL: Self = Self(0x4104);
    /// `DW_TAG_GNU_EINCL`
    pub const GNU_EINCL: Self = Self(0x4105);
    /// `DW_TAG_GNU_template_template_param`
    pub const GNU_TEMPLATE_TEMPLATE_PARAM: Self = Self(0x4106);
    /// `DW_TAG_GNU_template_parameter_pack`
    pub const GNU_TEMPLATE_PARAMETER_PACK: Self = Self(0x4107);
    /// `DW_TAG_GNU_formal_parameter_pack`
    pub const GNU_FORMAL_PARAMETER_PACK: Self = Self(0x4108);
    /// `DW_TAG_GNU_call_site`
    pub const GNU_CALL_SITE: Self = Self(0x4109);
    /// `DW_TAG_GNU_call_site_parameter`
    pub const GNU_CALL_SITE_PARAMETER: Self = Self(0x410a);
    /// `DW_TAG_APPLE_property`
    pub const APPLE_PROPERTY: Self = Self(0x4200);
    /// `DW_TAG_SUN_function_template`
    pub const SUN_FUNCTION_TEMPLATE: Self = Self(0x4201);
    /// `DW_TAG_SUN_class_template`
    pub const SUN_CLASS_TEMPLATE: Self = Self(0x4202);
    /// `DW_TAG_SUN_struct_template`
    pub const SUN_STRUCT_TEMPLATE: Self = Self(0x4203);
    /// `DW_TAG_SUN_union_template`
    pub const SUN_UNION_TEMPLATE: Self = Self(0x4204);
    /// `DW_TAG_SUN_indirect_inheritance`
    pub const SUN_INDIRECT_INHERITANCE: Self = Self(0x4205);
    /// `DW_TAG_SUN_codeflags`
    pub const SUN_CODEFLAGS: Self = Self(0x4206);
    /// `DW_TAG_SUN_memop_info`
    pub const SUN_MEMOP_INFO: Self = Self(0x4207);
    /// `DW_TAG_SUN_omp_child_func`
    pub const SUN_OMP_CHILD_FUNC: Self = Self(0x4208);
    /// `DW_TAG_SUN_rtti_descriptor`
    pub const SUN_RTTI_DESCRIPTOR: Self = Self(0x4209);
    /// `DW_TAG_SUN_dtor_info`
    pub const SUN_DTOR_INFO: Self = Self(0x420a);
    /// `DW_TAG_SUN_dtor`
    pub const SUN_DTOR: Self = Self(0x420b);
    /// `DW_TAG_SUN_f90_interface`
    pub const SUN_F90_INTERFACE: Self = Self(0x420c);
    /// `DW_TAG_SUN_fortran_vax_structure`
    pub const SUN_FORTRAN_VAX_STRUCTURE: Self = Self(0x420d);
    /// `DW_TAG_SUN_hi`
    pub const SUN_HI: Self = Self(0x42ff);
    /// `DW_TAG_LLVM_ptrauth_type`
    pub const LLVM_PTRAUTH_TYPE: Self = Self(0x4300);
    /// `DW_TAG_ALTIUM_circ_type`
    pub const ALTIUM_CIRC_TYPE: Self = Self(0x5101);
    /// `DW_TAG_ALTIUM_mwa_circ_type`
    pub const ALTIUM_MWA_CIRC_TYPE: Self = Self(0x5102);
    /// `DW_TAG_ALTIUM_rev_carry_type`
    pub const ALTIUM_REV_CARRY_TYPE: Self = Self(0x5103);
    /// `DW_TAG_ALTIUM_rom`
    pub const ALTIUM_ROM: Self = Self(0x5111);
    /// `DW_TAG_LLVM_annotation`
    pub const LLVM_ANNOTATION: Self = Self(0x6000);
    /// `DW_TAG_GHS_namespace`
    pub const GHS_NAMESPACE: Self = Self(0x8004);
    /// `DW_TAG_GHS_using_namespace`
    pub const GHS_USING_NAMESPACE: Self = Self(0x8005);
    /// `DW_TAG_GHS_using_declaration`
    pub const GHS_USING_DECLARATION: Self = Self(0x8006);
    /// `DW_TAG_GHS_template_templ_param`
    pub const GHS_TEMPLATE_TEMPL_PARAM: Self = Self(0x8007);
    /// `DW_TAG_UPC_shared_type`
    pub const UPC_SHARED_TYPE: Self = Self(0x8765);
    /// `DW_TAG_UPC_strict_type`
    pub const UPC_STRICT_TYPE: Self = Self(0x8766);
    /// `DW_TAG_UPC_relaxed`
    pub const UPC_RELAXED: Self = Self(0x8767);
    /// `DW_TAG_PGI_kanji_type`
    pub const PGI_KANJI_TYPE: Self = Self(0xa000);
    /// `DW_TAG_PGI_interface_block`
    pub const PGI_INTERFACE_BLOCK: Self = Self(0xa020);
    /// `DW_TAG_BORLAND_property`
    pub const BORLAND_PROPERTY: Self = Self(0xb000);
    /// `DW_TAG_BORLAND_Delphi_string`
    pub const BORLAND_DELPHI_STRING: Self = Self(0xb001);
    /// `DW_TAG_BORLAND_Delphi_dynamic_array`
    pub const BORLAND_DELPHI_DYNAMIC_ARRAY: Self = Self(0xb002);
    /// `DW_TAG_BORLAND_Delphi_set`
    pub const BORLAND_DELPHI_SET: Self = Self(0xb003);
    /// `DW_TAG_BORLAND_Delphi_variant`
    pub const BORLAND_DELPHI_VARIANT: Self = Self(0xb004);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::NULL, Self::ARRAY_TYPE, Self::CLASS_TYPE, Self::ENTRY_POINT, Self::ENUMERATION_TYPE, Self::FORMAL_PARAMETER, Self::IMPORTED_DECLARATION, Self::LABEL, Self::LEXICAL_BLOCK, Self::MEMBER, Self::POINTER_TYPE, Self::REFERENCE_TYPE, Self::COMPILE_UNIT, Self::STRING_TYPE, Self::STRUCTURE_TYPE, Self::SUBROUTINE_TYPE, Self::TYPEDEF, Self::UNION_TYPE, Self::UNSPECIFIED_PARAMETERS, Self::VARIANT, Self::COMMON_BLOCK, Self::COMMON_INCLUSION, Self::INHERITANCE, Self::INLINED_SUBROUTINE, Self::MODULE, Self::PTR_TO_MEMBER_TYPE, Self::SET_TYPE, Self::SUBRANGE_TYPE, Self::WITH_STMT, Self::ACCESS_DECLARATION, Self::BASE_TYPE, Self::CATCH_BLOCK, Self::CONST_TYPE, Self::CONSTANT, Self::ENUMERATOR, Self::FILE_TYPE, Self::FRIEND, Self::NAMELIST, Self::NAMELIST_ITEM, Self::PACKED_TYPE, Self::SUBPROGRAM, Self::TEMPLATE_TYPE_PARAMETER, Self::TEMPLATE_VALUE_PARAMETER, Self::THROWN_TYPE, Self::TRY_BLOCK, Self::VARIANT_PART, Self::VARIABLE, Self::VOLATILE_TYPE, Self::DWARF_PROCEDURE, Self::RESTRICT_TYPE, Self::INTERFACE_TYPE, Self::NAMESPACE, Self::IMPORTED_MODULE, Self::UNSPECIFIED_TYPE, Self::PARTIAL_UNIT, Self::IMPORTED_UNIT, Self::CONDITION, Self::SHARED_TYPE, Self::TYPE_UNIT, Self::RVALUE_REFERENCE_TYPE, Self::TEMPLATE_ALIAS, Self::COARRAY_TYPE, Self::GENERIC_SUBRANGE, Self::DYNAMIC_TYPE, Self::ATOMIC_TYPE, Self::CALL_SITE, Self::CALL_SITE_PARAMETER, Self::SKELETON_UNIT, Self::IMMUTABLE_TYPE, Self::MIPS_LOOP, Self::FORMAT_LABEL, Self::FUNCTION_TEMPLATE, Self::CLASS_TEMPLATE, Self::GNU_BINCL, Self::GNU_EINCL, Self::GNU_TEMPLATE_TEMPLATE_PARAM, Self::GNU_TEMPLATE_PARAMETER_PACK, Self::GNU_FORMAL_PARAMETER_PACK, Self::GNU_CALL_SITE, Self::GNU_CALL_SITE_PARAMETER, Self::APPLE_PROPERTY, Self::SUN_FUNCTION_TEMPLATE, Self::SUN_CLASS_TEMPLATE, Self::SUN_STRUCT_TEMPLATE, Self::SUN_UNION_TEMPLATE, Self::SUN_INDIRECT_INHERITANCE, Self::SUN_CODEFLAGS, Self::SUN_MEMOP_INFO, Self::SUN_OMP_CHILD_FUNC, Self::SUN_RTTI_DESCRIPTOR, Self::SUN_DTOR_INFO, Self::SUN_DTOR, Self::SUN_F90_INTERFACE, Self::SUN_FORTRAN_VAX_STRUCTURE, Self::SUN_HI, Self::LLVM_PTRAUTH_TYPE, Self::ALTIUM_CIRC_TYPE, Self::ALTIUM_MWA_CIRC_TYPE, Self::ALTIUM_REV_CARRY_TYPE, Self::ALTIUM_ROM, Self::LLVM_ANNOTATION, Self::GHS_NAMESPACE, Self::GHS_USING_NAMESPACE, Self::GHS_USING_DECLARATION, Self::GHS_TEMPLATE_TEMPL_PARAM, Self::UPC_SHARED_TYPE, Self::UPC_STRICT_TYPE, Self::UPC_RELAXED, Self::PGI_KANJI_TYPE, Self::PGI_INTERFACE_BLOCK, Self::BORLAND_PROPERTY, Self::BORLAND_DELPHI_STRING, Self::BORLAND_DELPHI_DYNAMIC_ARRAY, Self::BORLAND_DELPHI_SET, Self::BORLAND_DELPHI_VARIANT, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NULL => Some("DW_TAG_null"),
            Self::ARRAY_TYPE => Some("DW_TAG_array_type"),
            Self::CLASS_TYPE => Some("DW_TAG_class_type"),
            Self::ENTRY_POINT => Some("DW_TAG_entry_point"),
            Self::ENUMERATION_TYPE => Some("DW_TAG_enumeration_type"),
            Self::FORMAL_PARAMETER => Some("DW_TAG_formal_parameter"),
            Self::IMPORTED_DECLARATION => Some("DW_TAG_imported_declaration"),
            Self::LABEL => Some("DW_TAG_label"),
            Self::LEXICAL_BLOCK => Some("DW_TAG_lexical_block"),
            Self::MEMBER => Some("DW_TAG_member"),
            Self::POINTER_TYPE => Some("DW_TAG_pointer_type"),
            Self::REFERENCE_TYPE => Some("DW_TAG_reference_type"),
            Self::COMPILE_UNIT => Some("DW_TAG_compile_unit"),
            Self::STRING_TYPE => Some("DW_TAG_string_type"),
            Self::STRUCTURE_TYPE => Some("DW_TAG_structure_type"),
            Self::SUBROUTINE_TYPE => Some("DW_TAG_subroutine_type"),
            Self::TYPEDEF => Some("DW_TAG_typedef"),
            Self::UNION_TYPE => Some("DW_TAG_union_type"),
            Self::UNSPECIFIED_PARAMETERS => Some("DW_TAG_unspecified_parameters"),
            Self::VARIANT => Some("DW_TAG_variant"),
            Self::COMMON_BLOCK => Some("DW_TAG_common_block"),
            Self::COMMON_INCLUSION => Some("DW_TAG_common_inclusion"),
            Self::INHERITANCE => Some("DW_TAG_inheritance"),
            Self::INLINED_SUBROUTINE => Some("DW_TAG_inlined_subroutine"),
            Self::MODULE => Some("DW_TAG_module"),
            Self::PTR_TO_MEMBER_TYPE => Some("DW_TAG_ptr_to_member_type"),
            Self::SET_TYPE => Some("DW_TAG_set_type"),
            Self::SUBRANGE_TYPE => Some("DW_TAG_subrange_type"),
            Self::WITH_STMT => Some("DW_TAG_with_stmt"),
            Self::ACCESS_DECLARATION => Some("DW_TAG_access_declaration"),
            Self::BASE_TYPE => Some("DW_TAG_base_type"),
            Self::CATCH_BLOCK => Some("DW_TAG_catch_block"),
            Self::CONST_TYPE => Some("DW_TAG_const_type"),
            Self::CONSTANT => Some("DW_TAG_constant"),
            Self::ENUMERATOR => Some("DW_TAG_enumerator"),
            Self::FILE_TYPE => Some("DW_TAG_file_type"),
            Self::FRIEND => Some("DW_TAG_friend"),
            Self::NAMELIST => Some("DW_TAG_namelist"),
            Self::NAMELIST_ITEM => Some("DW_TAG_namelist_item"),
            Self::PACKED_TYPE => Some("DW_TAG_packed_type"),
            Self::SUBPROGRAM => Some("DW_TAG_subprogram"),
            Self::TEMPLATE_TYPE_PARAMETER => Some("DW_TAG_template_type_parameter"),
            Self::TEMPLATE_VALUE_PARAMETER => Some("DW_TAG_template_value_parameter"),
            Self::THROWN_TYPE => Some("DW_TAG_thrown_type"),
            Self::TRY_BLOCK => Some("DW_TAG_try_block"),
            Self::VARIANT_PART => Some("DW_TAG_variant_part"),
            Self::VARIABLE => Some("DW_TAG_variable"),
            Self::VOLATILE_TYPE => Some("DW_TAG_volatile_type"),
            Self::DWARF_PROCEDURE => Some("DW_TAG_dwarf_procedure"),
            Self::RESTRICT_TYPE => Some("DW_TAG_restrict_type"),
            Self::INTERFACE_TYPE => Some("DW_TAG_interface_type"),
            Self::NAMESPACE => Some("DW_TAG_namespace"),
            Self::IMPORTED_MODULE => Some("DW_TAG_imported_module"),
            Self::UNSPECIFIED_TYPE => Some("DW_TAG_unspecified_type"),
            Self::PARTIAL_UNIT => Some("DW_TAG_partial_unit"),
            Self::IMPORTED_UNIT => Some("DW_TAG_imported_unit"),
            Self::CONDITION => Some("DW_TAG_condition"),
            Self::SHARED_TYPE => Some("DW_TAG_shared_type"),
            Self::TYPE_UNIT => Some("DW_TAG_type_unit"),
            Self::RVALUE_REFERENCE_TYPE => Some("DW_TAG_rvalue_reference_type"),
            Self::TEMPLATE_ALIAS => Some("DW_TAG_template_alias"),
            Self::COARRAY_TYPE => Some("DW_TAG_coarray_type"),
            Self::GENERIC_SUBRANGE => Some("DW_TAG_generic_subrange"),
            Self::DYNAMIC_TYPE => Some("DW_TAG_dynamic_type"),
            Self::ATOMIC_TYPE => Some("DW_TAG_atomic_type"),
            Self::CALL_SITE => Some("DW_TAG_call_site"),
            Self::CALL_SITE_PARAMETER => Some("DW_TAG_call_site_parameter"),
            Self::SKELETON_UNIT => Some("DW_TAG_skeleton_unit"),
            Self::IMMUTABLE_TYPE => Some("DW_TAG_immutable_type"),
            Self::MIPS_LOOP => Some("DW_TAG_MIPS_loop"),
            Self::FORMAT_LABEL => Some("DW_TAG_format_label"),
            Self::FUNCTION_TEMPLATE => Some("DW_TAG_function_template"),
            Self::CLASS_TEMPLATE => Some("DW_TAG_class_template"),
            Self::GNU_BINCL => Some("DW_TAG_GNU_BINCL"),
            Self::GNU_EINCL => Some("DW_TAG_GNU_EINCL"),
            Self::GNU_TEMPLATE_TEMPLATE_PARAM => Some("DW_TAG_GNU_template_template_param"),
            Self::GNU_TEMPLATE_PARAMETER_PACK => Some("DW_TAG_GNU_template_parameter_pack"),
            Self::GNU_FORMAL_PARAMETER_PACK => Some("DW_TAG_GNU_formal_parameter_pack"),
            Self::GNU_CALL_SITE => Some("DW_TAG_GNU_call_site"),
            Self::GNU_CALL_SITE_PARAMETER => Some("DW_TAG_GNU_call_site_parameter"),
            Self::APPLE_PROPERTY => Some("DW_TAG_APPLE_property"),
            Self::SUN_FUNCTION_TEMPLATE => Some("DW_TAG_SUN_function_template"),
            Self::SUN_CLASS_TEMPLATE => Some("DW_TAG_SUN_class_template"),
            Self::SUN_STRUCT_TEMPLATE => Some("DW_TAG_SUN_struct_template"),
            Self::SUN_UNION_TEMPLATE => Some("DW_TAG_SUN_union_template"),
            Self::SUN_INDIRECT_INHERITANCE => Some("DW_TAG_SUN_indirect_inheritance"),
            Self::SUN_CODEFLAGS => Some("DW_TAG_SUN_codeflags"),
            Self::SUN_MEMOP_INFO => Some("DW_TAG_SUN_memop_info"),
            Self::SUN_OMP_CHILD_FUNC => Some("DW_TAG_SUN_omp_child_func"),
            Self::SUN_RTTI_DESCRIPTOR => Some("DW_TAG_SUN_rtti_descriptor"),
            Self::SUN_DTOR_INFO => Some("DW_TAG_SUN_dtor_info"),
            Self::SUN_DTOR => Some("DW_TAG_SUN_dtor"),
            Self::SUN_F90_INTERFACE => Some("DW_TAG_SUN_f90_interface"),
            Self::SUN_FORTRAN_VAX_STRUCTURE => Some("DW_TAG_SUN_fortran_vax_structure"),
            Self::SUN_HI => Some("DW_TAG_SUN_hi"),
            Self::LLVM_PTRAUTH_TYPE => Some("DW_TAG_LLVM_ptrauth_type"),
            Self::ALTIUM_CIRC_TYPE => Some("DW_TAG_ALTIUM_circ_type"),
            Self::ALTIUM_MWA_CIRC_TYPE => Some("DW_TAG_ALTIUM_mwa_circ_type"),
            Self::ALTIUM_REV_CARRY_TYPE => Some("DW_TAG_ALTIUM_rev_carry_type"),
            Self::ALTIUM_ROM => Some("DW_TAG_ALTIUM_rom"),
            Self::LLVM_ANNOTATION => Some("DW_TAG_LLVM_annotation"),
            Self::GHS_NAMESPACE => Some("DW_TAG_GHS_namespace"),
            Self::GHS_USING_NAMESPACE => Some("DW_TAG_GHS_using_namespace"),
            Self::GHS_USING_DECLARATION => Some("DW_TAG_GHS_using_declaration"),
            Self::GHS_TEMPLATE_TEMPL_PARAM => Some("DW_TAG_GHS_template_templ_param"),
            Self::UPC_SHARED_TYPE => Some("DW_TAG_UPC_shared_type"),
            Self::UPC_STRICT_TYPE => Some("DW_TAG_UPC_strict_type"),
            Self::UPC_RELAXED => Some("DW_TAG_UPC_relaxed"),
            Self::PGI_KANJI_TYPE => Some("DW_TAG_PGI_kanji_type"),
            Self::PGI_INTERFACE_BLOCK => Some("DW_TAG_PGI_interface_block"),
            Self::BORLAND_PROPERTY => Some("DW_TAG_BORLAND_property"),
            Self::BORLAND_DELPHI_STRING => Some("DW_TAG_BORLAND_Delphi_string"),
            Self::BORLAND_DELPHI_DYNAMIC_ARRAY => Some("DW_TAG_BORLAND_Delphi_dynamic_array"),
            Self::BORLAND_DELPHI_SET => Some("DW_TAG_BORLAND_Delphi_set"),
            Self::BORLAND_DELPHI_VARIANT => Some("DW_TAG_BORLAND_Delphi_variant"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_TAG_null" => Self::NULL,
            b"DW_TAG_array_type" => Self::ARRAY_TYPE,
            b"DW_TAG_class_type" => Self::CLASS_TYPE,
            b"DW_TAG_entry_point" => Self::ENTRY_POINT,
            b"DW_TAG_enumeration_type" => Self::ENUMERATION_TYPE,
            b"DW_TAG_formal_parameter" => Self::FORMAL_PARAMETER,
            b"DW_TAG_imported_declaration" => Self::IMPORTED_DECLARATION,
            b"DW_TAG_label" => Self::LABEL,
            b"DW_TAG_lexical_block" => Self::LEXICAL_BLOCK,
            b"DW_TAG_member" => Self::MEMBER,
            b"DW_TAG_pointer_type" => Self::POINTER_TYPE,
            b"DW_TAG_reference_type" => Self::REFERENCE_TYPE,
            b"DW_TAG_compile_unit" => Self::COMPILE_UNIT,
            b"DW_TAG_string_type" => Self::STRING_TYPE,
            b"DW_TAG_structure_type" => Self::STRUCTURE_TYPE,
            b"DW_TAG_subroutine_type" => Self::SUBROUTINE_TYPE,
            b"DW_TAG_typedef" => Self::TYPEDEF,
            b"DW_TAG_union_type" => Self::UNION_TYPE,
            b"DW_TAG_unspecified_parameters" => Self::UNSPECIFIED_PARAMETERS,
            b"DW_TAG_variant" => Self::VARIANT,
            b"DW_TAG_common_block" => Self::COMMON_BLOCK,
            b"DW_TAG_common_inclusion" => Self::COMMON_INCLUSION,
            b"DW_TAG_inheritance" => Self::INHERITANCE,
            b"DW_TAG_inlined_subroutine" => Self::INLINED_SUBROUTINE,
            b"DW_TAG_module" => Self::MODULE,
            b"DW_TAG_ptr_to_member_type" => Self::PTR_TO_MEMBER_TYPE,
            b"DW_TAG_set_type" => Self::SET_TYPE,
            b"DW_TAG_subrange_type" => Self::SUBRANGE_TYPE,
            b"DW_TAG_with_stmt" => Self::WITH_STMT,
            b"DW_TAG_access_declaration" => Self::ACCESS_DECLARATION,
            b"DW_TAG_base_type" => Self::BASE_TYPE,
            b"DW_TAG_catch_block" => Self::CATCH_BLOCK,
            b"DW_TAG_const_type" => Self::CONST_TYPE,
            b"DW_TAG_constant" => Self::CONSTANT,
            b"DW_TAG_enumerator" => Self::ENUMERATOR,
            b"DW_TAG_file_type" => Self::FILE_TYPE,
            b"DW_TAG_friend" => Self::FRIEND,
            b"DW_TAG_namelist" => Self::NAMELIST,
            b"DW_TAG_namelist_item" => Self::NAMELIST_ITEM,
            b"DW_TAG_packed_type" => Self::PACKED_TYPE,
            b"DW_TAG_subprogram" => Self::SUBPROGRAM,
            b"DW_TAG_template_type_parameter" => Self::TEMPLATE_TYPE_PARAMETER,
            b"DW_TAG_template_value_parameter" => Self::TEMPLATE_VALUE_PARAMETER,
            b"DW_TAG_thrown_type" => Self::THROWN_TYPE,
            b"DW_TAG_try_block" => Self::TRY_BLOCK,
            b"DW_TAG_variant_part" => Self::VARIANT_PART,
            b"DW_TAG_variable" => Self::VARIABLE,
            b"DW_TAG_volatile_type" => Self::VOLATILE_TYPE,
            b"DW_TAG_dwarf_procedure" => Self::DWARF_PROCEDURE,
            b"DW_TAG_restrict_type" => Self::RESTRICT_TYPE,
            b"DW_TAG_interface_type" => Self::INTERFACE_TYPE,
            b"DW_TAG_namespace" => Self::NAMESPACE,
            b"DW_TAG_imported_module" => Self::IMPORTED_MODULE,
            b"DW_TAG_unspecified_type" => Self::UNSPECIFIED_TYPE,
            b"DW_TAG_partial_unit" => Self::PARTIAL_UNIT,
            b"DW_TAG_imported_unit" => Self::IMPORTED_UNIT,
            b"DW_TAG_condition" => Self::CONDITION,
            b"DW_TAG_shared_type" => Self::SHARED_TYPE,
            b"DW_TAG_type_unit" => Self::TYPE_UNIT,
            b"DW_TAG_rvalue_reference_type" => Self::RVALUE_REFERENCE_TYPE,
            b"DW_TAG_template_alias" => Self::TEMPLATE_ALIAS,
            b"DW_TAG_coarray_type" => Self::COARRAY_TYPE,
            b"DW_TAG_generic_subrange" => Self::GENERIC_SUBRANGE,
            b"DW_TAG_dynamic_type" => Self::DYNAMIC_TYPE,
            b"DW_TAG_atomic_type" => Self::ATOMIC_TYPE,
            b"DW_TAG_call_site" => Self::CALL_SITE,
            b"DW_TAG_call_site_parameter" => Self::CALL_SITE_PARAMETER,
            b"DW_TAG_skeleton_unit" => Self::SKELETON_UNIT,
            b"DW_TAG_immutable_type" => Self::IMMUTABLE_TYPE,
            b"DW_TAG_MIPS_loop" => Self::MIPS_LOOP,
            b"DW_TAG_format_label" => Self::FORMAT_LABEL,
            b"DW_TAG_function_template" => Self::FUNCTION_TEMPLATE,
            b"DW_TAG_class_template" => Self::CLASS_TEMPLATE,
            b"DW_TAG_GNU_BINCL" => Self::GNU_BINCL,
            b"DW_TAG_GNU_EINCL" => Self::GNU_EINCL,
            b"DW_TAG_GNU_template_template_param" => Self::GNU_TEMPLATE_TEMPLATE_PARAM,
            b"DW_TAG_GNU_template_parameter_pack" => Self::GNU_TEMPLATE_PARAMETER_PACK,
            b"DW_TAG_GNU_formal_parameter_pack" => Self::GNU_FORMAL_PARAMETER_PACK,
            b"DW_TAG_GNU_call_site" => Self::GNU_CALL_SITE,
            b"DW_TAG_GNU_call_site_parameter" => Self::GNU_CALL_SITE_PARAMETER,
            b"DW_TAG_APPLE_property" => Self::APPLE_PROPERTY,
            b"DW_TAG_SUN_function_template" => Self::SUN_FUNCTION_TEMPLATE,
            b"DW_TAG_SUN_class_template" => Self::SUN_CLASS_TEMPLATE,
            b"DW_TAG_SUN_struct_template" => Self::SUN_STRUCT_TEMPLATE,
            b"DW_TAG_SUN_union_template" => Self::SUN_UNION_TEMPLATE,
            b"DW_TAG_SUN_indirect_inheritance" => Self::SUN_INDIRECT_INHERITANCE,
            b"DW_TAG_SUN_codeflags" => Self::SUN_CODEFLAGS,
            b"DW_TAG_SUN_memop_info" => Self::SUN_MEMOP_INFO,
            b"DW_TAG_SUN_omp_child_func" => Self::SUN_OMP_CHILD_FUNC,
            b"DW_TAG_SUN_rtti_descriptor" => Self::SUN_RTTI_DESCRIPTOR,
            b"DW_TAG_SUN_dtor_info" => Self::SUN_DTOR_INFO,
            b"DW_TAG_SUN_dtor" => Self::SUN_DTOR,
            b"DW_TAG_SUN_f90_interface" => Self::SUN_F90_INTERFACE,
            b"DW_TAG_SUN_fortran_vax_structure" => Self::SUN_FORTRAN_VAX_STRUCTURE,
            b"DW_TAG_SUN_hi" => Self::SUN_HI,
            b"DW_TAG_LLVM_ptrauth_type" => Self::LLVM_PTRAUTH_TYPE,
            b"DW_TAG_ALTIUM_circ_type" => Self::ALTIUM_CIRC_TYPE,
            b"DW_TAG_ALTIUM_mwa_circ_type" => Self::ALTIUM_MWA_CIRC_TYPE,
            b"DW_TAG_ALTIUM_rev_carry_type" => Self::ALTIUM_REV_CARRY_TYPE,
            b"DW_TAG_ALTIUM_rom" => Self::ALTIUM_ROM,
            b"DW_TAG_LLVM_annotation" => Self::LLVM_ANNOTATION,
            b"DW_TAG_GHS_namespace" => Self::GHS_NAMESPACE,
            b"DW_TAG_GHS_using_namespace" => Self::GHS_USING_NAMESPACE,
            b"DW_TAG_GHS_using_declaration" => Self::GHS_USING_DECLARATION,
            b"DW_TAG_GHS_template_templ_param" => Self::GHS_TEMPLATE_TEMPL_PARAM,
            b"DW_TAG_UPC_shared_type" => Self::UPC_SHARED_TYPE,
            b"DW_TAG_UPC_strict_type" => Self::UPC_STRICT_TYPE,
            b"DW_TAG_UPC_relaxed" => Self::UPC_RELAXED,
            b"DW_TAG_PGI_kanji_type" => Self::PGI_KANJI_TYPE,
            b"DW_TAG_PGI_interface_block" => Self::PGI_INTERFACE_BLOCK,
            b"DW_TAG_BORLAND_property" => Self::BORLAND_PROPERTY,
            b"DW_TAG_BORLAND_Delphi_string" => Self::BORLAND_DELPHI_STRING,
            b"DW_TAG_BORLAND_Delphi_dynamic_array" => Self::BORLAND_DELPHI_DYNAMIC_ARRAY,
            b"DW_TAG_BORLAND_Delphi_set" => Self::BORLAND_DELPHI_SET,
            b"DW_TAG_BORLAND_Delphi_variant" => Self::BORLAND_DELPHI_VARIANT,
            _ => return None,
        })
    }
}

/// The encoding of a basic type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DwarfEncoding(pub u32);

impl DwarfEncoding {
    /// `DW_ATE_address`
    pub const ADDRESS: Self = Self(0x01);
    /// `DW_ATE_boolean`
    pub const BOOLEAN: Self = Self(0x02);
    /// `DW_ATE_complex_float`
    pub const COMPLEX_FLOAT: Self = Self(0x03);
    /// `DW_ATE_float`
    pub const FLOAT: Self = Self(0x04);
    /// `DW_ATE_signed`
    pub const SIGNED: Self = Self(0x05);
    /// `DW_ATE_signed_char`
    pub const SIGNED_CHAR: Self = Self(0x06);
    /// `DW_ATE_unsigned`
    pub const UNSIGNED: Self = Self(0x07);
    /// `DW_ATE_unsigned_char`
    pub const UNSIGNED_CHAR: Self = Self(0x08);
    /// `DW_ATE_imaginary_float`
    pub const IMAGINARY_FLOAT: Self = Self(0x09);
    /// `DW_ATE_packed_decimal`
    pub const PACKED_DECIMAL: Self = Self(0x0a);
    /// `DW_ATE_numeric_string`
    pub const NUMERIC_STRING: Self = Self(0x0b);
    /// `DW_ATE_edited`
    pub const EDITED: Self = Self(0x0c);
    /// `DW_ATE_signed_fixed`
    pub const SIGNED_FIXED: Self = Self(0x0d);
    /// `DW_ATE_unsigned_fixed`
    pub const UNSIGNED_FIXED: Self = Self(0x0e);
    /// `DW_ATE_decimal_float`
    pub const DECIMAL_FLOAT: Self = Self(0x0f);
    /// `DW_ATE_UTF`
    pub const UTF: Self = Self(0x10);
    /// `DW_ATE_UCS`
    pub const UCS: Self = Self(0x11);
    /// `DW_ATE_ASCII`
    pub const ASCII: Self = Self(0x12);
    /// `DW_ATE_HP_complex_float`
    pub const HP_COMPLEX_FLOAT: Self = Self(0x81);
    /// `DW_ATE_HP_float128`
    pub const HP_FLOAT128: Self = Self(0x82);
    /// `DW_ATE_HP_complex_float128`
    pub const HP_COMPLEX_FLOAT128: Self = Self(0x83);
    /// `DW_ATE_HP_floathpintel`
    pub const HP_FLOATHPINTEL: Self = Self(0x84);
    /// `DW_ATE_HP_imaginary_float90`
    pub const HP_IMAGINARY_FLOAT90: Self = Self(0x85);
    /// `DW_ATE_HP_imaginary_float128`
    pub const HP_IMAGINARY_FLOAT128: Self = Self(0x86);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::ADDRESS, Self::BOOLEAN, Self::COMPLEX_FLOAT, Self::FLOAT, Self::SIGNED, Self::SIGNED_CHAR, Self::UNSIGNED, Self::UNSIGNED_CHAR, Self::IMAGINARY_FLOAT, Self::PACKED_DECIMAL, Self::NUMERIC_STRING, Self::EDITED, Self::SIGNED_FIXED, Self::UNSIGNED_FIXED, Self::DECIMAL_FLOAT, Self::UTF, Self::UCS, Self::ASCII, Self::HP_COMPLEX_FLOAT, Self::HP_FLOAT128, Self::HP_COMPLEX_FLOAT128, Self::HP_FLOATHPINTEL, Self::HP_IMAGINARY_FLOAT90, Self::HP_IMAGINARY_FLOAT128, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ADDRESS => Some("DW_ATE_address"),
            Self::BOOLEAN => Some("DW_ATE_boolean"),
            Self::COMPLEX_FLOAT => Some("DW_ATE_complex_float"),
            Self::FLOAT => Some("DW_ATE_float"),
            Self::SIGNED => Some("DW_ATE_signed"),
            Self::SIGNED_CHAR => Some("DW_ATE_signed_char"),
            Self::UNSIGNED => Some("DW_ATE_unsigned"),
            Self::UNSIGNED_CHAR => Some("DW_ATE_unsigned_char"),
            Self::IMAGINARY_FLOAT => Some("DW_ATE_imaginary_float"),
            Self::PACKED_DECIMAL => Some("DW_ATE_packed_decimal"),
            Self::NUMERIC_STRING => Some("DW_ATE_numeric_string"),
            Self::EDITED => Some("DW_ATE_edited"),
            Self::SIGNED_FIXED => Some("DW_ATE_signed_fixed"),
            Self::UNSIGNED_FIXED => Some("DW_ATE_unsigned_fixed"),
            Self::DECIMAL_FLOAT => Some("DW_ATE_decimal_float"),
            Self::UTF => Some("DW_ATE_UTF"),
            Self::UCS => Some("DW_ATE_UCS"),
            Self::ASCII => Some("DW_ATE_ASCII"),
            Self::HP_COMPLEX_FLOAT => Some("DW_ATE_HP_complex_float"),
            Self::HP_FLOAT128 => Some("DW_ATE_HP_float128"),
            Self::HP_COMPLEX_FLOAT128 => Some("DW_ATE_HP_complex_float128"),
            Self::HP_FLOATHPINTEL => Some("DW_ATE_HP_floathpintel"),
            Self::HP_IMAGINARY_FLOAT90 => Some("DW_ATE_HP_imaginary_float90"),
            Self::HP_IMAGINARY_FLOAT128 => Some("DW_ATE_HP_imaginary_float128"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_ATE_address" => Self::ADDRESS,
            b"DW_ATE_boolean" => Self::BOOLEAN,
            b"DW_ATE_complex_float" => Self::COMPLEX_FLOAT,
            b"DW_ATE_float" => Self::FLOAT,
            b"DW_ATE_signed" => Self::SIGNED,
            b"DW_ATE_signed_char" => Self::SIGNED_CHAR,
            b"DW_ATE_unsigned" => Self::UNSIGNED,
            b"DW_ATE_unsigned_char" => Self::UNSIGNED_CHAR,
            b"DW_ATE_imaginary_float" => Self::IMAGINARY_FLOAT,
            b"DW_ATE_packed_decimal" => Self::PACKED_DECIMAL,
            b"DW_ATE_numeric_string" => Self::NUMERIC_STRING,
            b"DW_ATE_edited" => Self::EDITED,
            b"DW_ATE_signed_fixed" => Self::SIGNED_FIXED,
            b"DW_ATE_unsigned_fixed" => Self::UNSIGNED_FIXED,
            b"DW_ATE_decimal_float" => Self::DECIMAL_FLOAT,
            b"DW_ATE_UTF" => Self::UTF,
            b"DW_ATE_UCS" => Self::UCS,
            b"DW_ATE_ASCII" => Self::ASCII,
            b"DW_ATE_HP_complex_float" => Self::HP_COMPLEX_FLOAT,
            b"DW_ATE_HP_float128" => Self::HP_FLOAT128,
            b"DW_ATE_HP_complex_float128" => Self::HP_COMPLEX_FLOAT128,
            b"DW_ATE_HP_floathpintel" => Self::HP_FLOATHPINTEL,
            b"DW_ATE_HP_imaginary_float90" => Self::HP_IMAGINARY_FLOAT90,
            b"DW_ATE_HP_imaginary_float128" => Self::HP_IMAGINARY_FLOAT128,
            _ => return None,
        })
    }
}

/// A source language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DwarfLanguage(pub u32);

impl DwarfLanguage {
    /// `DW_LANG_C89`
    pub const C89: Self = Self(0x0001);
    /// `DW_LANG_C`
    pub const C: Self = Self(0x0002);
    /// `DW_LANG_Ada83`
    pub const ADA83: Self = Self(0x0003);
    /// `DW_LANG_C_plus_plus`
    pub const C_PLUS_PLUS: Self = Self(0x0004);
    /// `DW_LANG_Cobol74`
    pub const COBOL74: Self = Self(0x0005);
    /// `DW_LANG_Cobol85`
    pub const COBOL85: Self = Self(0x0006);
    /// `DW_LANG_Fortran77`
    pub const FORTRAN77: Self = Self(0x0007);
    /// `DW_LANG_Fortran90`
    pub const FORTRAN90: Self = Self(0x0008);
    /// `DW_LANG_Pascal83`
    pub const PASCAL83: Self = Self(0x0009);
    /// `DW_LANG_Modula2`
    pub const MODULA2: Self = Self(0x000a);
    /// `DW_LANG_Java`
    pub const JAVA: Self = Self(0x000b);
    /// `DW_LANG_C99`
    pub const C99: Self = Self(0x000c);
    /// `DW_LANG_Ada95`
    pub const ADA95: Self = Self(0x000d);
    /// `DW_LANG_Fortran95`
    pub const FORTRAN95: Self = Self(0x000e);
    /// `DW_LANG_PLI`
    pub const PLI: Self = Self(0x000f);
    /// `DW_LANG_ObjC`
    pub const OBJ_C: Self = Self(0x0010);
    /// `DW_LANG_ObjC_plus_plus`
    pub const OBJ_C_PLUS_PLUS: Self = Self(0x0011);
    /// `DW_LANG_UPC`
    pub const UPC: Self = Self(0x0012);
    /// `DW_LANG_D`
    pub const D: Self = Self(0x0013);
    /// `DW_LANG_Python`
    pub const PYTHON: Self = Self(0x0014);
    /// `DW_LANG_OpenCL`
    pub const OPEN_CL: Self = Self(0x0015);
    /// `DW_LANG_Go`
    pub const GO: Self = Self(0x0016);
    /// `DW_LANG_Modula3`
    pub const MODULA3: Self = Self(0x0017);
    /// `DW_LANG_Haskell`
    pub const HASKELL: Self = Self(0x0018);
    /// `DW_LANG_C_plus_plus_03`
    pub const C_PLUS_PLUS_03: Self = Self(0x0019);
    /// `DW_LANG_C_plus_plus_11`
    pub const C_PLUS_PLUS_11: Self = Self(0x001a);
    /// `DW_LANG_OCaml`
    pub const OCAML: Self = Self(0x001b);
    /// `DW_LANG_Rust`
    pub const RUST: Self = Self(0x001c);
    /// `DW_LANG_C11`
    pub const C11: Self = Self(0x001d);
    /// `DW_LANG_Swift`
    pub const SWIFT: Self = Self(0x001e);
    /// `DW_LANG_Julia`
    pub const JULIA: Self = Self(0x001f);
    /// `DW_LANG_Dylan`
    pub const DYLAN: Self = Self(0x0020);
    /// `DW_LANG_C_plus_plus_14`
    pub const C_PLUS_PLUS_14: Self = Self(0x0021);
    /// `DW_LANG_Fortran03`
    pub const FORTRAN03: Self = Self(0x0022);
    /// `DW_LANG_Fortran08`
    pub const FORTRAN08: Self = Self(0x0023);
    /// `DW_LANG_RenderScript`
    pub const RENDER_SCRIPT: Self = Self(0x0024);
    /// `DW_LANG_BLISS`
    pub const BLISS: Self = Self(0x0025);
    /// `DW_LANG_Kotlin`
    pub const KOTLIN: Self = Self(0x0026);
    /// `DW_LANG_Zig`
    pub const ZIG: Self = Self(0x0027);
    /// `DW_LANG_Crystal`
    pub const CRYSTAL: Self = Self(0x0028);
    /// `DW_LANG_C_plus_plus_17`
    pub const C_PLUS_PLUS_17: Self = Self(0x002a);
    /// `DW_LANG_C_plus_plus_20`
    pub const C_PLUS_PLUS_20: Self = Self(0x002b);
    /// `DW_LANG_C17`
    pub const C17: Self = Self(0x002c);
    /// `DW_LANG_Fortran18`
    pub const FORTRAN18: Self = Self(0x002d);
    /// `DW_LANG_Ada2005`
    pub const ADA2005: Self = Self(0x002e);
    /// `DW_LANG_Ada2012`
    pub const ADA2012: Self = Self(0x002f);
    /// `DW_LANG_HIP`
    pub const HIP: Self = Self(0x0030);
    /// `DW_LANG_Assembly`
    pub const ASSEMBLY: Self = Self(0x0031);
    /// `DW_LANG_C_sharp`
    pub const C_SHARP: Self = Self(0x0032);
    /// `DW_LANG_Mojo`
    pub const MOJO: Self = Self(0x0033);
    /// `DW_LANG_GLSL`
    pub const GLSL: Self = Self(0x0034);
    /// `DW_LANG_GLSL_ES`
    pub const GLSL_ES: Self = Self(0x0035);
    /// `DW_LANG_HLSL`
    pub const HLSL: Self = Self(0x0036);
    /// `DW_LANG_OpenCL_CPP`
    pub const OPEN_CL_CPP: Self = Self(0x0037);
    /// `DW_LANG_CPP_for_OpenCL`
    pub const CPP_FOR_OPEN_CL: Self = Self(0x0038);
    /// `DW_LANG_SYCL`
    pub const SYCL: Self = Self(0x0039);
    /// `DW_LANG_Metal`
    pub const METAL: Self = Self(0x003d);
    /// `DW_LANG_Ruby`
    pub const RUBY: Self = Self(0x0040);
    /// `DW_LANG_Move`
    pub const MOVE: Self = Self(0x0041);
    /// `DW_LANG_Hylo`
    pub const HYLO: Self = Self(0x0042);
    /// `DW_LANG_Mips_Assembler`
    pub const MIPS_ASSEMBLER: Self = Self(0x8001);
    /// `DW_LANG_GOOGLE_RenderScript`
    pub const GOOGLE_RENDER_SCRIPT: Self = Self(0x8e57);
    /// `DW_LANG_BORLAND_Delphi`
    pub const BORLAND_DELPHI: Self = Self(0xb000);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::C89, Self::C, Self::ADA83, Self::C_PLUS_PLUS, Self::COBOL74, Self::COBOL85, Self::FORTRAN77, Self::FORTRAN90, Self::PASCAL83, Self::MODULA2, Self::JAVA, Self::C99, Self::ADA95, Self::FORTRAN95, Self::PLI, Self::OBJ_C, Self::OBJ_C_PLUS_PLUS, Self::UPC, Self::D, Self::PYTHON, Self::OPEN_CL, Self::GO, Self::MODULA3, Self::HASKELL, Self::C_PLUS_PLUS_03, Self::C_PLUS_PLUS_11, Self::OCAML, Self::RUST, Self::C11, Self::SWIFT, Self::JULIA, Self::DYLAN, Self::C_PLUS_PLUS_14, Self::FORTRAN03, Self::FORTRAN08, Self::RENDER_SCRIPT, Self::BLISS, Self::KOTLIN, Self::ZIG, Self::CRYSTAL, Self::C_PLUS_PLUS_17, Self::C_PLUS_PLUS_20, Self::C17, Self::FORTRAN18, Self::ADA2005, Self::ADA2012, Self::HIP, Self::ASSEMBLY, Self::C_SHARP, Self::MOJO, Self::GLSL, Self::GLSL_ES, Self::HLSL, Self::OPEN_CL_CPP, Self::CPP_FOR_OPEN_CL, Self::SYCL, Self::METAL, Self::RUBY, Self::MOVE, Self::HYLO, Self::MIPS_ASSEMBLER, Self::GOOGLE_RENDER_SCRIPT, Self::BORLAND_DELPHI, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::C89 => Some("DW_LANG_C89"),
            Self::C => Some("DW_LANG_C"),
            Self::ADA83 => Some("DW_LANG_Ada83"),
            Self::C_PLUS_PLUS => Some("DW_LANG_C_plus_plus"),
            Self::COBOL74 => Some("DW_LANG_Cobol74"),
            Self::COBOL85 => Some("DW_LANG_Cobol85"),
            Self::FORTRAN77 => Some("DW_LANG_Fortran77"),
            Self::FORTRAN90 => Some("DW_LANG_Fortran90"),
            Self::PASCAL83 => Some("DW_LANG_Pascal83"),
            Self::MODULA2 => Some("DW_LANG_Modula2"),
            Self::JAVA => Some("DW_LANG_Java"),
            Self::C99 => Some("DW_LANG_C99"),
            Self::ADA95 => Some("DW_LANG_Ada95"),
            Self::FORTRAN95 => Some("DW_LANG_Fortran95"),
            Self::PLI => Some("DW_LANG_PLI"),
            Self::OBJ_C => Some("DW_LANG_ObjC"),
            Self::OBJ_C_PLUS_PLUS => Some("DW_LANG_ObjC_plus_plus"),
            Self::UPC => Some("DW_LANG_UPC"),
            Self::D => Some("DW_LANG_D"),
            Self::PYTHON => Some("DW_LANG_Python"),
            Self::OPEN_CL => Some("DW_LANG_OpenCL"),
            Self::GO => Some("DW_LANG_Go"),
            Self::MODULA3 => Some("DW_LANG_Modula3"),
            Self::HASKELL => Some("DW_LANG_Haskell"),
            Self::C_PLUS_PLUS_03 => Some("DW_LANG_C_plus_plus_03"),
            Self::C_PLUS_PLUS_11 => Some("DW_LANG_C_plus_plus_11"),
            Self::OCAML => Some("DW_LANG_OCaml"),
            Self::RUST => Some("DW_LANG_Rust"),
            Self::C11 => Some("DW_LANG_C11"),
            Self::SWIFT => Some("DW_LANG_Swift"),
            Self::JULIA => Some("DW_LANG_Julia"),
            Self::DYLAN => Some("DW_LANG_Dylan"),
            Self::C_PLUS_PLUS_14 => Some("DW_LANG_C_plus_plus_14"),
            Self::FORTRAN03 => Some("DW_LANG_Fortran03"),
            Self::FORTRAN08 => Some("DW_LANG_Fortran08"),
            Self::RENDER_SCRIPT => Some("DW_LANG_RenderScript"),
            Self::BLISS => Some("DW_LANG_BLISS"),
            Self::KOTLIN => Some("DW_LANG_Kotlin"),
            Self::ZIG => Some("DW_LANG_Zig"),
            Self::CRYSTAL => Some("DW_LANG_Crystal"),
            Self::C_PLUS_PLUS_17 => Some("DW_LANG_C_plus_plus_17"),
            Self::C_PLUS_PLUS_20 => Some("DW_LANG_C_plus_plus_20"),
            Self::C17 => Some("DW_LANG_C17"),
            Self::FORTRAN18 => Some("DW_LANG_Fortran18"),
            Self::ADA2005 => Some("DW_LANG_Ada2005"),
            Self::ADA2012 => Some("DW_LANG_Ada2012"),
            Self::HIP => Some("DW_LANG_HIP"),
            Self::ASSEMBLY => Some("DW_LANG_Assembly"),
            Self::C_SHARP => Some("DW_LANG_C_sharp"),
            Self::MOJO => Some("DW_LANG_Mojo"),
            Self::GLSL => Some("DW_LANG_GLSL"),
            Self::GLSL_ES => Some("DW_LANG_GLSL_ES"),
            Self::HLSL => Some("DW_LANG_HLSL"),
            Self::OPEN_CL_CPP => Some("DW_LANG_OpenCL_CPP"),
            Self::CPP_FOR_OPEN_CL => Some("DW_LANG_CPP_for_OpenCL"),
            Self::SYCL => Some("DW_LANG_SYCL"),
            Self::METAL => Some("DW_LANG_Metal"),
            Self::RUBY => Some("DW_LANG_Ruby"),
            Self::MOVE => Some("DW_LANG_Move"),
            Self::HYLO => Some("DW_LANG_Hylo"),
            Self::MIPS_ASSEMBLER => Some("DW_LANG_Mips_Assembler"),
            Self::GOOGLE_RENDER_SCRIPT => Some("DW_LANG_GOOGLE_RenderScript"),
            Self::BORLAND_DELPHI => Some("DW_LANG_BORLAND_Delphi"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_LANG_C89" => Self::C89,
            b"DW_LANG_C" => Self::C,
            b"DW_LANG_Ada83" => Self::ADA83,
            b"DW_LANG_C_plus_plus" => Self::C_PLUS_PLUS,
            b"DW_LANG_Cobol74" => Self::COBOL74,
            b"DW_LANG_Cobol85" => Self::COBOL85,
            b"DW_LANG_Fortran77" => Self::FORTRAN77,
            b"DW_LANG_Fortran90" => Self::FORTRAN90,
            b"DW_LANG_Pascal83" => Self::PASCAL83,
            b"DW_LANG_Modula2" => Self::MODULA2,
            b"DW_LANG_Java" => Self::JAVA,
            b"DW_LANG_C99" => Self::C99,
            b"DW_LANG_Ada95" => Self::ADA95,
            b"DW_LANG_Fortran95" => Self::FORTRAN95,
            b"DW_LANG_PLI" => Self::PLI,
            b"DW_LANG_ObjC" => Self::OBJ_C,
            b"DW_LANG_ObjC_plus_plus" => Self::OBJ_C_PLUS_PLUS,
            b"DW_LANG_UPC" => Self::UPC,
            b"DW_LANG_D" => Self::D,
            b"DW_LANG_Python" => Self::PYTHON,
            b"DW_LANG_OpenCL" => Self::OPEN_CL,
            b"DW_LANG_Go" => Self::GO,
            b"DW_LANG_Modula3" => Self::MODULA3,
            b"DW_LANG_Haskell" => Self::HASKELL,
            b"DW_LANG_C_plus_plus_03" => Self::C_PLUS_PLUS_03,
            b"DW_LANG_C_plus_plus_11" => Self::C_PLUS_PLUS_11,
            b"DW_LANG_OCaml" => Self::OCAML,
            b"DW_LANG_Rust" => Self::RUST,
            b"DW_LANG_C11" => Self::C11,
            b"DW_LANG_Swift" => Self::SWIFT,
            b"DW_LANG_Julia" => Self::JULIA,
            b"DW_LANG_Dylan" => Self::DYLAN,
            b"DW_LANG_C_plus_plus_14" => Self::C_PLUS_PLUS_14,
            b"DW_LANG_Fortran03" => Self::FORTRAN03,
            b"DW_LANG_Fortran08" => Self::FORTRAN08,
            b"DW_LANG_RenderScript" => Self::RENDER_SCRIPT,
            b"DW_LANG_BLISS" => Self::BLISS,
            b"DW_LANG_Kotlin" => Self::KOTLIN,
            b"DW_LANG_Zig" => Self::ZIG,
            b"DW_LANG_Crystal" => Self::CRYSTAL,
            b"DW_LANG_C_plus_plus_17" => Self::C_PLUS_PLUS_17,
            b"DW_LANG_C_plus_plus_20" => Self::C_PLUS_PLUS_20,
            b"DW_LANG_C17" => Self::C17,
            b"DW_LANG_Fortran18" => Self::FORTRAN18,
            b"DW_LANG_Ada2005" => Self::ADA2005,
            b"DW_LANG_Ada2012" => Self::ADA2012,
            b"DW_LANG_HIP" => Self::HIP,
            b"DW_LANG_Assembly" => Self::ASSEMBLY,
            b"DW_LANG_C_sharp" => Self::C_SHARP,
            b"DW_LANG_Mojo" => Self::MOJO,
            b"DW_LANG_GLSL" => Self::GLSL,
            b"DW_LANG_GLSL_ES" => Self::GLSL_ES,
            b"DW_LANG_HLSL" => Self::HLSL,
            b"DW_LANG_OpenCL_CPP" => Self::OPEN_CL_CPP,
            b"DW_LANG_CPP_for_OpenCL" => Self::CPP_FOR_OPEN_CL,
            b"DW_LANG_SYCL" => Self::SYCL,
            b"DW_LANG_Metal" => Self::METAL,
            b"DW_LANG_Ruby" => Self::RUBY,
            b"DW_LANG_Move" => Self::MOVE,
            b"DW_LANG_Hylo" => Self::HYLO,
            b"DW_LANG_Mips_Assembler" => Self::MIPS_ASSEMBLER,
            b"DW_LANG_GOOGLE_RenderScript" => Self::GOOGLE_RENDER_SCRIPT,
            b"DW_LANG_BORLAND_Delphi" => Self::BORLAND_DELPHI,
            _ => return None,
        })
    }
}

/// A source language, without its version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DwarfLanguageName(pub u32);

impl DwarfLanguageName {
    /// `DW_LNAME_Ada`
    pub const ADA: Self = Self(0x0001);
    /// `DW_LNAME_BLISS`
    pub const BLISS: Self = Self(0x0002);
    /// `DW_LNAME_C`
    pub const C: Self = Self(0x0003);
    /// `DW_LNAME_C_plus_plus`
    pub const C_PLUS_PLUS: Self = Self(0x0004);
    /// `DW_LNAME_Cobol`
    pub const COBOL: Self = Self(0x0005);
    /// `DW_LNAME_Crystal`
    pub const CRYSTAL: Self = Self(0x0006);
    /// `DW_LNAME_D`
    pub const D: Self = Self(0x0007);
    /// `DW_LNAME_Dylan`
    pub const DYLAN: Self = Self(0x0008);
    /// `DW_LNAME_Fortran`
    pub const FORTRAN: Self = Self(0x0009);
    /// `DW_LNAME_Go`
    pub const GO: Self = Self(0x000a);
    /// `DW_LNAME_Haskell`
    pub const HASKELL: Self = Self(0x000b);
    /// `DW_LNAME_Java`
    pub const JAVA: Self = Self(0x000c);
    /// `DW_LNAME_Julia`
    pub const JULIA: Self = Self(0x000d);
    /// `DW_LNAME_Kotlin`
    pub const KOTLIN: Self = Self(0x000e);
    /// `DW_LNAME_Modula2`
    pub const MODULA2: Self = Self(0x000f);
    /// `DW_LNAME_Modula3`
    pub const MODULA3: Self = Self(0x0010);
    /// `DW_LNAME_ObjC`
    pub const OBJ_C: Self = Self(0x0011);
    /// `DW_LNAME_ObjC_plus_plus`
    pub const OBJ_C_PLUS_PLUS: Self = Self(0x0012);
    /// `DW_LNAME_OCaml`
    pub const OCAML: Self = Self(0x0013);
    /// `DW_LNAME_OpenCL_C`
    pub const OPEN_CL_C: Self = Self(0x0014);
    /// `DW_LNAME_Pascal`
    pub const PASCAL: Self = Self(0x0015);
    /// `DW_LNAME_PLI`
    pub const PLI: Self = Self(0x0016);
    /// `DW_LNAME_Python`
    pub const PYTHON: Self = Self(0x0017);
    /// `DW_LNAME_RenderScript`
    pub const RENDER_SCRIPT: Self = Self(0x0018);
    /// `DW_LNAME_Rust`
    pub const RUST: Self = Self(0x0019);
    /// `DW_LNAME_Swift`
    pub const SWIFT: Self = Self(0x001a);
    /// `DW_LNAME_UPC`
    pub const UPC: Self = Self(0x001b);
    /// `DW_LNAME_Zig`
    pub const ZIG: Self = Self(0x001c);
    /// `DW_LNAME_Assembly`
    pub const ASSEMBLY: Self = Self(0x001d);
    /// `DW_LNAME_C_sharp`
    pub const C_SHARP: Self = Self(0x001e);
    /// `DW_LNAME_Mojo`
    pub const MOJO: Self = Self(0x001f);
    /// `DW_LNAME_GLSL`
    pub const GLSL: Self = Self(0x0020);
    /// `DW_LNAME_GLSL_ES`
    pub const GLSL_ES: Self = Self(0x0021);
    /// `DW_LNAME_HLSL`
    pub const HLSL: Self = Self(0x0022);
    /// `DW_LNAME_OpenCL_CPP`
    pub const OPEN_CL_CPP: Self = Self(0x0023);
    /// `DW_LNAME_CPP_for_OpenCL`
    pub const CPP_FOR_OPEN_CL: Self = Self(0x0024);
    /// `DW_LNAME_SYCL`
    pub const SYCL: Self = Self(0x0025);
    /// `DW_LNAME_Ruby`
    pub const RUBY: Self = Self(0x0026);
    /// `DW_LNAME_Move`
    pub const MOVE: Self = Self(0x0027);
    /// `DW_LNAME_Hylo`
    pub const HYLO: Self = Self(0x0028);
    /// `DW_LNAME_Metal`
    pub const METAL: Self = Self(0x002c);
    /// `DW_LNAME_HIP`
    pub const HIP: Self = Self(0x0029);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::ADA, Self::BLISS, Self::C, Self::C_PLUS_PLUS, Self::COBOL, Self::CRYSTAL, Self::D, Self::DYLAN, Self::FORTRAN, Self::GO, Self::HASKELL, Self::JAVA, Self::JULIA, Self::KOTLIN, Self::MODULA2, Self::MODULA3, Self::OBJ_C, Self::OBJ_C_PLUS_PLUS, Self::OCAML, Self::OPEN_CL_C, Self::PASCAL, Self::PLI, Self::PYTHON, Self::RENDER_SCRIPT, Self::RUST, Self::SWIFT, Self::UPC, Self::ZIG, Self::ASSEMBLY, Self::C_SHARP, Self::MOJO, Self::GLSL, Self::GLSL_ES, Self::HLSL, Self::OPEN_CL_CPP, Self::CPP_FOR_OPEN_CL, Self::SYCL, Self::RUBY, Self::MOVE, Self::HYLO, Self::METAL, Self::HIP, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ADA => Some("DW_LNAME_Ada"),
            Self::BLISS => Some("DW_LNAME_BLISS"),
            Self::C => Some("DW_LNAME_C"),
            Self::C_PLUS_PLUS => Some("DW_LNAME_C_plus_plus"),
            Self::COBOL => Some("DW_LNAME_Cobol"),
            Self::CRYSTAL => Some("DW_LNAME_Crystal"),
            Self::D => Some("DW_LNAME_D"),
            Self::DYLAN => Some("DW_LNAME_Dylan"),
            Self::FORTRAN => Some("DW_LNAME_Fortran"),
            Self::GO => Some("DW_LNAME_Go"),
            Self::HASKELL => Some("DW_LNAME_Haskell"),
            Self::JAVA => Some("DW_LNAME_Java"),
            Self::JULIA => Some("DW_LNAME_Julia"),
            Self::KOTLIN => Some("DW_LNAME_Kotlin"),
            Self::MODULA2 => Some("DW_LNAME_Modula2"),
            Self::MODULA3 => Some("DW_LNAME_Modula3"),
            Self::OBJ_C => Some("DW_LNAME_ObjC"),
            Self::OBJ_C_PLUS_PLUS => Some("DW_LNAME_ObjC_plus_plus"),
            Self::OCAML => Some("DW_LNAME_OCaml"),
            Self::OPEN_CL_C => Some("DW_LNAME_OpenCL_C"),
            Self::PASCAL => Some("DW_LNAME_Pascal"),
            Self::PLI => Some("DW_LNAME_PLI"),
            Self::PYTHON => Some("DW_LNAME_Python"),
            Self::RENDER_SCRIPT => Some("DW_LNAME_RenderScript"),
            Self::RUST => Some("DW_LNAME_Rust"),
            Self::SWIFT => Some("DW_LNAME_Swift"),
            Self::UPC => Some("DW_LNAME_UPC"),
            Self::ZIG => Some("DW_LNAME_Zig"),
            Self::ASSEMBLY => Some("DW_LNAME_Assembly"),
            Self::C_SHARP => Some("DW_LNAME_C_sharp"),
            Self::MOJO => Some("DW_LNAME_Mojo"),
            Self::GLSL => Some("DW_LNAME_GLSL"),
            Self::GLSL_ES => Some("DW_LNAME_GLSL_ES"),
            Self::HLSL => Some("DW_LNAME_HLSL"),
            Self::OPEN_CL_CPP => Some("DW_LNAME_OpenCL_CPP"),
            Self::CPP_FOR_OPEN_CL => Some("DW_LNAME_CPP_for_OpenCL"),
            Self::SYCL => Some("DW_LNAME_SYCL"),
            Self::RUBY => Some("DW_LNAME_Ruby"),
            Self::MOVE => Some("DW_LNAME_Move"),
            Self::HYLO => Some("DW_LNAME_Hylo"),
            Self::METAL => Some("DW_LNAME_Metal"),
            Self::HIP => Some("DW_LNAME_HIP"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_LNAME_Ada" => Self::ADA,
            b"DW_LNAME_BLISS" => Self::BLISS,
            b"DW_LNAME_C" => Self::C,
            b"DW_LNAME_C_plus_plus" => Self::C_PLUS_PLUS,
            b"DW_LNAME_Cobol" => Self::COBOL,
            b"DW_LNAME_Crystal" => Self::CRYSTAL,
            b"DW_LNAME_D" => Self::D,
            b"DW_LNAME_Dylan" => Self::DYLAN,
            b"DW_LNAME_Fortran" => Self::FORTRAN,
            b"DW_LNAME_Go" => Self::GO,
            b"DW_LNAME_Haskell" => Self::HASKELL,
            b"DW_LNAME_Java" => Self::JAVA,
            b"DW_LNAME_Julia" => Self::JULIA,
            b"DW_LNAME_Kotlin" => Self::KOTLIN,
            b"DW_LNAME_Modula2" => Self::MODULA2,
            b"DW_LNAME_Modula3" => Self::MODULA3,
            b"DW_LNAME_ObjC" => Self::OBJ_C,
            b"DW_LNAME_ObjC_plus_plus" => Self::OBJ_C_PLUS_PLUS,
            b"DW_LNAME_OCaml" => Self::OCAML,
            b"DW_LNAME_OpenCL_C" => Self::OPEN_CL_C,
            b"DW_LNAME_Pascal" => Self::PASCAL,
            b"DW_LNAME_PLI" => Self::PLI,
            b"DW_LNAME_Python" => Self::PYTHON,
            b"DW_LNAME_RenderScript" => Self::RENDER_SCRIPT,
            b"DW_LNAME_Rust" => Self::RUST,
            b"DW_LNAME_Swift" => Self::SWIFT,
            b"DW_LNAME_UPC" => Self::UPC,
            b"DW_LNAME_Zig" => Self::ZIG,
            b"DW_LNAME_Assembly" => Self::ASSEMBLY,
            b"DW_LNAME_C_sharp" => Self::C_SHARP,
            b"DW_LNAME_Mojo" => Self::MOJO,
            b"DW_LNAME_GLSL" => Self::GLSL,
            b"DW_LNAME_GLSL_ES" => Self::GLSL_ES,
            b"DW_LNAME_HLSL" => Self::HLSL,
            b"DW_LNAME_OpenCL_CPP" => Self::OPEN_CL_CPP,
            b"DW_LNAME_CPP_for_OpenCL" => Self::CPP_FOR_OPEN_CL,
            b"DW_LNAME_SYCL" => Self::SYCL,
            b"DW_LNAME_Ruby" => Self::RUBY,
            b"DW_LNAME_Move" => Self::MOVE,
            b"DW_LNAME_Hylo" => Self::HYLO,
            b"DW_LNAME_Metal" => Self::METAL,
            b"DW_LNAME_HIP" => Self::HIP,
            _ => return None,
        })
    }
}

/// The calling convention of a subroutine type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DwarfConvention(pub u32);

impl DwarfConvention {
    /// `DW_CC_normal`
    pub const NORMAL: Self = Self(0x01);
    /// `DW_CC_program`
    pub const PROGRAM: Self = Self(0x02);
    /// `DW_CC_nocall`
    pub const NOCALL: Self = Self(0x03);
    /// `DW_CC_pass_by_reference`
    pub const PASS_BY_REFERENCE: Self = Self(0x04);
    /// `DW_CC_pass_by_value`
    pub const PASS_BY_VALUE: Self = Self(0x05);
    /// `DW_CC_GNU_renesas_sh`
    pub const GNU_RENESAS_SH: Self = Self(0x40);
    /// `DW_CC_GNU_borland_fastcall_i386`
    pub const GNU_BORLAND_FASTCALL_I386: Self = Self(0x41);
    /// `DW_CC_BORLAND_safecall`
    pub const BORLAND_SAFECALL: Self = Self(0xb0);
    /// `DW_CC_BORLAND_stdcall`
    pub const BORLAND_STDCALL: Self = Self(0xb1);
    /// `DW_CC_BORLAND_pascal`
    pub const BORLAND_PASCAL: Self = Self(0xb2);
    /// `DW_CC_BORLAND_msfastcall`
    pub const BORLAND_MSFASTCALL: Self = Self(0xb3);
    /// `DW_CC_BORLAND_msreturn`
    pub const BORLAND_MSRETURN: Self = Self(0xb4);
    /// `DW_CC_BORLAND_thiscall`
    pub const BORLAND_THISCALL: Self = Self(0xb5);
    /// `DW_CC_BORLAND_fastcall`
    pub const BORLAND_FASTCALL: Self = Self(0xb6);
    /// `DW_CC_LLVM_vectorcall`
    pub const LLVM_VECTORCALL: Self = Self(0xc0);
    /// `DW_CC_LLVM_Win64`
    pub const LLVM_WIN64: Self = Self(0xc1);
    /// `DW_CC_LLVM_X86_64SysV`
    pub const LLVM_X86_64SYS_V: Self = Self(0xc2);
    /// `DW_CC_LLVM_AAPCS`
    pub const LLVM_AAPCS: Self = Self(0xc3);
    /// `DW_CC_LLVM_AAPCS_VFP`
    pub const LLVM_AAPCS_VFP: Self = Self(0xc4);
    /// `DW_CC_LLVM_IntelOclBicc`
    pub const LLVM_INTEL_OCL_BICC: Self = Self(0xc5);
    /// `DW_CC_LLVM_SpirFunction`
    pub const LLVM_SPIR_FUNCTION: Self = Self(0xc6);
    /// `DW_CC_LLVM_DeviceKernel`
    pub const LLVM_DEVICE_KERNEL: Self = Self(0xc7);
    /// `DW_CC_LLVM_Swift`
    pub const LLVM_SWIFT: Self = Self(0xc8);
    /// `DW_CC_LLVM_PreserveMost`
    pub const LLVM_PRESERVE_MOST: Self = Self(0xc9);
    /// `DW_CC_LLVM_PreserveAll`
    pub const LLVM_PRESERVE_ALL: Self = Self(0xca);
    /// `DW_CC_LLVM_X86RegCall`
    pub const LLVM_X86REG_CALL: Self = Self(0xcb);
    /// `DW_CC_LLVM_M68kRTD`
    pub const LLVM_M68K_RTD: Self = Self(0xcc);
    /// `DW_CC_LLVM_PreserveNone`
    pub const LLVM_PRESERVE_NONE: Self = Self(0xcd);
    /// `DW_CC_LLVM_RISCVVectorCall`
    pub const LLVM_RISCVVECTOR_CALL: Self = Self(0xce);
    /// `DW_CC_LLVM_SwiftTail`
    pub const LLVM_SWIFT_TAIL: Self = Self(0xcf);
    /// `DW_CC_LLVM_RISCVVLSCall`
    pub const LLVM_RISCVVLSCALL: Self = Self(0xd0);
    /// `DW_CC_GDB_IBM_OpenCL`
    pub const GDB_IBM_OPEN_CL: Self = Self(0xff);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::NORMAL, Self::PROGRAM, Self::NOCALL, Self::PASS_BY_REFERENCE, Self::PASS_BY_VALUE, Self::GNU_RENESAS_SH, Self::GNU_BORLAND_FASTCALL_I386, Self::BORLAND_SAFECALL, Self::BORLAND_STDCALL, Self::BORLAND_PASCAL, Self::BORLAND_MSFASTCALL, Self::BORLAND_MSRETURN, Self::BORLAND_THISCALL, Self::BORLAND_FASTCALL, Self::LLVM_VECTORCALL, Self::LLVM_WIN64, Self::LLVM_X86_64SYS_V, Self::LLVM_AAPCS, Self::LLVM_AAPCS_VFP, Self::LLVM_INTEL_OCL_BICC, Self::LLVM_SPIR_FUNCTION, Self::LLVM_DEVICE_KERNEL, Self::LLVM_SWIFT, Self::LLVM_PRESERVE_MOST, Self::LLVM_PRESERVE_ALL, Self::LLVM_X86REG_CALL, Self::LLVM_M68K_RTD, Self::LLVM_PRESERVE_NONE, Self::LLVM_RISCVVECTOR_CALL, Self::LLVM_SWIFT_TAIL, Self::LLVM_RISCVVLSCALL, Self::GDB_IBM_OPEN_CL, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::NORMAL => Some("DW_CC_normal"),
            Self::PROGRAM => Some("DW_CC_program"),
            Self::NOCALL => Some("DW_CC_nocall"),
            Self::PASS_BY_REFERENCE => Some("DW_CC_pass_by_reference"),
            Self::PASS_BY_VALUE => Some("DW_CC_pass_by_value"),
            Self::GNU_RENESAS_SH => Some("DW_CC_GNU_renesas_sh"),
            Self::GNU_BORLAND_FASTCALL_I386 => Some("DW_CC_GNU_borland_fastcall_i386"),
            Self::BORLAND_SAFECALL => Some("DW_CC_BORLAND_safecall"),
            Self::BORLAND_STDCALL => Some("DW_CC_BORLAND_stdcall"),
            Self::BORLAND_PASCAL => Some("DW_CC_BORLAND_pascal"),
            Self::BORLAND_MSFASTCALL => Some("DW_CC_BORLAND_msfastcall"),
            Self::BORLAND_MSRETURN => Some("DW_CC_BORLAND_msreturn"),
            Self::BORLAND_THISCALL => Some("DW_CC_BORLAND_thiscall"),
            Self::BORLAND_FASTCALL => Some("DW_CC_BORLAND_fastcall"),
            Self::LLVM_VECTORCALL => Some("DW_CC_LLVM_vectorcall"),
            Self::LLVM_WIN64 => Some("DW_CC_LLVM_Win64"),
            Self::LLVM_X86_64SYS_V => Some("DW_CC_LLVM_X86_64SysV"),
            Self::LLVM_AAPCS => Some("DW_CC_LLVM_AAPCS"),
            Self::LLVM_AAPCS_VFP => Some("DW_CC_LLVM_AAPCS_VFP"),
            Self::LLVM_INTEL_OCL_BICC => Some("DW_CC_LLVM_IntelOclBicc"),
            Self::LLVM_SPIR_FUNCTION => Some("DW_CC_LLVM_SpirFunction"),
            Self::LLVM_DEVICE_KERNEL => Some("DW_CC_LLVM_DeviceKernel"),
            Self::LLVM_SWIFT => Some("DW_CC_LLVM_Swift"),
            Self::LLVM_PRESERVE_MOST => Some("DW_CC_LLVM_PreserveMost"),
            Self::LLVM_PRESERVE_ALL => Some("DW_CC_LLVM_PreserveAll"),
            Self::LLVM_X86REG_CALL => Some("DW_CC_LLVM_X86RegCall"),
            Self::LLVM_M68K_RTD => Some("DW_CC_LLVM_M68kRTD"),
            Self::LLVM_PRESERVE_NONE => Some("DW_CC_LLVM_PreserveNone"),
            Self::LLVM_RISCVVECTOR_CALL => Some("DW_CC_LLVM_RISCVVectorCall"),
            Self::LLVM_SWIFT_TAIL => Some("DW_CC_LLVM_SwiftTail"),
            Self::LLVM_RISCVVLSCALL => Some("DW_CC_LLVM_RISCVVLSCall"),
            Self::GDB_IBM_OPEN_CL => Some("DW_CC_GDB_IBM_OpenCL"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_CC_normal" => Self::NORMAL,
            b"DW_CC_program" => Self::PROGRAM,
            b"DW_CC_nocall" => Self::NOCALL,
            b"DW_CC_pass_by_reference" => Self::PASS_BY_REFERENCE,
            b"DW_CC_pass_by_value" => Self::PASS_BY_VALUE,
            b"DW_CC_GNU_renesas_sh" => Self::GNU_RENESAS_SH,
            b"DW_CC_GNU_borland_fastcall_i386" => Self::GNU_BORLAND_FASTCALL_I386,
            b"DW_CC_BORLAND_safecall" => Self::BORLAND_SAFECALL,
            b"DW_CC_BORLAND_stdcall" => Self::BORLAND_STDCALL,
            b"DW_CC_BORLAND_pascal" => Self::BORLAND_PASCAL,
            b"DW_CC_BORLAND_msfastcall" => Self::BORLAND_MSFASTCALL,
            b"DW_CC_BORLAND_msreturn" => Self::BORLAND_MSRETURN,
            b"DW_CC_BORLAND_thiscall" => Self::BORLAND_THISCALL,
            b"DW_CC_BORLAND_fastcall" => Self::BORLAND_FASTCALL,
            b"DW_CC_LLVM_vectorcall" => Self::LLVM_VECTORCALL,
            b"DW_CC_LLVM_Win64" => Self::LLVM_WIN64,
            b"DW_CC_LLVM_X86_64SysV" => Self::LLVM_X86_64SYS_V,
            b"DW_CC_LLVM_AAPCS" => Self::LLVM_AAPCS,
            b"DW_CC_LLVM_AAPCS_VFP" => Self::LLVM_AAPCS_VFP,
            b"DW_CC_LLVM_IntelOclBicc" => Self::LLVM_INTEL_OCL_BICC,
            b"DW_CC_LLVM_SpirFunction" => Self::LLVM_SPIR_FUNCTION,
            b"DW_CC_LLVM_DeviceKernel" => Self::LLVM_DEVICE_KERNEL,
            b"DW_CC_LLVM_Swift" => Self::LLVM_SWIFT,
            b"DW_CC_LLVM_PreserveMost" => Self::LLVM_PRESERVE_MOST,
            b"DW_CC_LLVM_PreserveAll" => Self::LLVM_PRESERVE_ALL,
            b"DW_CC_LLVM_X86RegCall" => Self::LLVM_X86REG_CALL,
            b"DW_CC_LLVM_M68kRTD" => Self::LLVM_M68K_RTD,
            b"DW_CC_LLVM_PreserveNone" => Self::LLVM_PRESERVE_NONE,
            b"DW_CC_LLVM_RISCVVectorCall" => Self::LLVM_RISCVVECTOR_CALL,
            b"DW_CC_LLVM_SwiftTail" => Self::LLVM_SWIFT_TAIL,
            b"DW_CC_LLVM_RISCVVLSCall" => Self::LLVM_RISCVVLSCALL,
            b"DW_CC_GDB_IBM_OpenCL" => Self::GDB_IBM_OPEN_CL,
            _ => return None,
        })
    }
}

/// Whether an enumeration is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DwarfEnumKind(pub u32);

impl DwarfEnumKind {
    /// `DW_APPLE_ENUM_KIND_Closed`
    pub const CLOSED: Self = Self(0x00);
    /// `DW_APPLE_ENUM_KIND_Open`
    pub const OPEN: Self = Self(0x01);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::CLOSED, Self::OPEN, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::CLOSED => Some("DW_APPLE_ENUM_KIND_Closed"),
            Self::OPEN => Some("DW_APPLE_ENUM_KIND_Open"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_APPLE_ENUM_KIND_Closed" => Self::CLOSED,
            b"DW_APPLE_ENUM_KIND_Open" => Self::OPEN,
            _ => return None,
        })
    }
}

/// An operation of a debug-info expression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DwarfOperation(pub u32);

impl DwarfOperation {
    /// `DW_OP_addr`
    pub const ADDR: Self = Self(0x03);
    /// `DW_OP_deref`
    pub const DEREF: Self = Self(0x06);
    /// `DW_OP_const1u`
    pub const CONST1U: Self = Self(0x08);
    /// `DW_OP_const1s`
    pub const CONST1S: Self = Self(0x09);
    /// `DW_OP_const2u`
    pub const CONST2U: Self = Self(0x0a);
    /// `DW_OP_const2s`
    pub const CONST2S: Self = Self(0x0b);
    /// `DW_OP_const4u`
    pub const CONST4U: Self = Self(0x0c);
    /// `DW_OP_const4s`
    pub const CONST4S: Self = Self(0x0d);
    /// `DW_OP_const8u`
    pub const CONST8U: Self = Self(0x0e);
    /// `DW_OP_const8s`
    pub const CONST8S: Self = Self(0x0f);
    /// `DW_OP_constu`
    pub const CONSTU: Self = Self(0x10);
    /// `DW_OP_consts`
    pub const CONSTS: Self = Self(0x11);
    /// `DW_OP_dup`
    pub const DUP: Self = Self(0x12);
    /// `DW_OP_drop`
    pub const DROP: Self = Self(0x13);
    /// `DW_OP_over`
    pub const OVER: Self = Self(0x14);
    /// `DW_OP_pick`
    pub const PICK: Self = Self(0x15);
    /// `DW_OP_swap`
    pub const SWAP: Self = Self(0x16);
    /// `DW_OP_rot`
    pub const ROT: Self = Self(0x17);
    /// `DW_OP_xderef`
    pub const XDEREF: Self = Self(0x18);
    /// `DW_OP_abs`
    pub const ABS: Self = Self(0x19);
    /// `DW_OP_and`
    pub const AND: Self = Self(0x1a);
    /// `DW_OP_div`
    pub const DIV: Self = Self(0x1b);
    /// `DW_OP_minus`
    pub const MINUS: Self = Self(0x1c);
    /// `DW_OP_mod`
    pub const MOD: Self = Self(0x1d);
    /// `DW_OP_mul`
    pub const MUL: Self = Self(0x1e);
    /// `DW_OP_neg`
    pub const NEG: Self = Self(0x1f);
    /// `DW_OP_not`
    pub const NOT: Self = Self(0x20);
    /// `DW_OP_or`
    pub const OR: Self = Self(0x21);
    /// `DW_OP_plus`
    pub const PLUS: Self = Self(0x22);
    /// `DW_OP_plus_uconst`
    pub const PLUS_UCONST: Self = Self(0x23);
    /// `DW_OP_shl`
    pub const SHL: Self = Self(0x24);
    /// `DW_OP_shr`
    pub const SHR: Self = Self(0x25);
    /// `DW_OP_shra`
    pub const SHRA: Self = Self(0x26);
    /// `DW_OP_xor`
    pub const XOR: Self = Self(0x27);
    /// `DW_OP_bra`
    pub const BRA: Self = Self(0x28);
    /// `DW_OP_eq`
    pub const EQ: Self = Self(0x29);
    /// `DW_OP_ge`
    pub const GE: Self = Self(0x2a);
    /// `DW_OP_gt`
    pub const GT: Self = Self(0x2b);
    /// `DW_OP_le`
    pub const LE: Self = Self(0x2c);
    /// `DW_OP_lt`
    pub const LT: Self = Self(0x2d);
    /// `DW_OP_ne`
    pub const NE: Self = Self(0x2e);
    /// `DW_OP_skip`
    pub const SKIP: Self = Self(0x2f);
    /// `DW_OP_lit0`
    pub const LIT0: Self = Self(0x30);
    /// `DW_OP_lit1`
    pub const LIT1: Self = Self(0x31);
    /// `DW_OP_lit2`
    pub const LIT2: Self = Self(0x32);
    /// `DW_OP_lit3`
    pub const LIT3: Self = Self(0x33);
    /// `DW_OP_lit4`
    pub const LIT4: Self = Self(0x34);
    /// `DW_OP_lit5`
    pub const LIT5: Self = Self(0x35);
    /// `DW_OP_lit6`
    pub const LIT6: Self = Self(0x36);
    /// `DW_OP_lit7`
    pub const LIT7: Self = Self(0x37);
    /// `DW_OP_lit8`
    pub const LIT8: Self = Self(0x38);
    /// `DW_OP_lit9`
    pub const LIT9: Self = Self(0x39);
    /// `DW_OP_lit10`
    pub const LIT10: Self = Self(0x3a);
    /// `DW_OP_lit11`
    pub const LIT11: Self = Self(0x3b);
    /// `DW_OP_lit12`
    pub const LIT12: Self = Self(0x3c);
    /// `DW_OP_lit13`
    pub const LIT13: Self = Self(0x3d);
    /// `DW_OP_lit14`
    pub const LIT14: Self = Self(0x3e);
    /// `DW_OP_lit15`
    pub const LIT15: Self = Self(0x3f);
    /// `DW_OP_lit16`
    pub const LIT16: Self = Self(0x40);
    /// `DW_OP_lit17`
    pub const LIT17: Self = Self(0x41);
    /// `DW_OP_lit18`
    pub const LIT18: Self = Self(0x42);
    /// `DW_OP_lit19`
    pub const LIT19: Self = Self(0x43);
    /// `DW_OP_lit20`
    pub const LIT20: Self = Self(0x44);
    /// `DW_OP_lit21`
    pub const LIT21: Self = Self(0x45);
    /// `DW_OP_lit22`
    pub const LIT22: Self = Self(0x46);
    /// `DW_OP_lit23`
    pub const LIT23: Self = Self(0x47);
    /// `DW_OP_lit24`
    pub const LIT24: Self = Self(0x48);
    /// `DW_OP_lit25`
    pub const LIT25: Self = Self(0x49);
    /// `DW_OP_lit26`
    pub const LIT26: Self = Self(0x4a);
    /// `DW_OP_lit27`
    pub const LIT27: Self = Self(0x4b);
    /// `DW_OP_lit28`
    pub const LIT28: Self = Self(0x4c);
    /// `DW_OP_lit29`
    pub const LIT29: Self = Self(0x4d);
    /// `DW_OP_lit30`
    pub const LIT30: Self = Self(0x4e);
    /// `DW_OP_lit31`
    pub const LIT31: Self = Self(0x4f);
    /// `DW_OP_reg0`
    pub const REG0: Self = Self(0x50);
    /// `DW_OP_reg1`
    pub const REG1: Self = Self(0x51);
    /// `DW_OP_reg2`
    pub const REG2: Self = Self(0x52);
    /// `DW_OP_reg3`
    pub const REG3: Self = Self(0x53);
    /// `DW_OP_reg4`
    pub const REG4: Self = Self(0x54);
    /// `DW_OP_reg5`
    pub const REG5: Self = Self(0x55);
    /// `DW_OP_reg6`
    pub const REG6: Self = Self(0x56);
    /// `DW_OP_reg7`
    pub const REG7: Self = Self(0x57);
    /// `DW_OP_reg8`
    pub const REG8: Self = Self(0x58);
    /// `DW_OP_reg9`
    pub const REG9: Self = Self(0x59);
    /// `DW_OP_reg10`
    pub const REG10: Self = Self(0x5a);
    /// `DW_OP_reg11`
    pub const REG11: Self = Self(0x5b);
    /// `DW_OP_reg12`
    pub const REG12: Self = Self(0x5c);
    /// `DW_OP_reg13`
    pub const REG13: Self = Self(0x5d);
    /// `DW_OP_reg14`
    pub const REG14: Self = Self(0x5e);
    /// `DW_OP_reg15`
    pub const REG15: Self = Self(0x5f);
    /// `DW_OP_reg16`
    pub const REG16: Self = Self(0x60);
    /// `DW_OP_reg17`
    pub const REG17: Self = Self(0x61);
    /// `DW_OP_reg18`
    pub const REG18: Self = Self(0x62);
    /// `DW_OP_reg19`
    pub const REG19: Self = Self(0x63);
    /// `DW_OP_reg20`
    pub const REG20: Self = Self(0x64);
    /// `DW_OP_reg21`
    pub const REG21: Self = Self(0x65);
    /// `DW_OP_reg22`
    pub const REG22: Self = Self(0x66);
    /// `DW_OP_reg23`
    pub const REG23: Self = Self(0x67);
    /// `DW_OP_reg24`
    pub const REG24: Self = Self(0x68);
    /// `DW_OP_reg25`
    pub const REG25: Self = Self(0x69);
    /// `DW_OP_reg26`
    pub const REG26: Self = Self(0x6a);
    /// `DW_OP_reg27`
    pub const REG27: Self = Self(0x6b);
    /// `DW_OP_reg28`
    pub const REG28: Self = Self(0x6c);
    /// `DW_OP_reg29`
    pub const REG29: Self = Self(0x6d);
    /// `DW_OP_reg30`
    pub const REG30: Self = Self(0x6e);
    /// `DW_OP_reg31`
    pub const REG31: Self = Self(0x6f);
    /// `DW_OP_breg0`
    pub const BREG0: Self = Self(0x70);
    /// `DW_OP_breg1`
    pub const BREG1: Self = Self(0x71);
    /// `DW_OP_breg2`
    pub const BREG2: Self = Self(0x72);
    /// `DW_OP_breg3`
    pub const BREG3: Self = Self(0x73);
    /// `DW_OP_breg4`
    pub const BREG4: Self = Self(0x74);
    /// `DW_OP_breg5`
    pub const BREG5: Self = Self(0x75);
    /// `DW_OP_breg6`
    pub const BREG6: Self = Self(0x76);
    /// `DW_OP_breg7`
    pub const BREG7: Self = Self(0x77);
    /// `DW_OP_breg8`
    pub const BREG8: Self = Self(0x78);
    /// `DW_OP_breg9`
    pub const BREG9: Self = Self(0x79);
    /// `DW_OP_breg10`
    pub const BREG10: Self = Self(0x7a);
    /// `DW_OP_breg11`
    pub const BREG11: Self = Self(0x7b);
    /// `DW_OP_breg12`
    pub const BREG12: Self = Self(0x7c);
    /// `DW_OP_breg13`
    pub const BREG13: Self = Self(0x7d);
    /// `DW_OP_breg14`
    pub const BREG14: Self = Self(0x7e);
    /// `DW_OP_breg15`
    pub const BREG15: Self = Self(0x7f);
    /// `DW_OP_breg16`
    pub const BREG16: Self = Self(0x80);
    /// `DW_OP_breg17`
    pub const BREG17: Self = Self(0x81);
    /// `DW_OP_breg18`
    pub const BREG18: Self = Self(0x82);
    /// `DW_OP_breg19`
    pub const BREG19: Self = Self(0x83);
    /// `DW_OP_breg20`
    pub const BREG20: Self = Self(0x84);
    /// `DW_OP_breg21`
    pub const BREG21: Self = Self(0x85);
    /// `DW_OP_breg22`
    pub const BREG22: Self = Self(0x86);
    /// `DW_OP_breg23`
    pub const BREG23: Self = Self(0x87);
    /// `DW_OP_breg24`
    pub const BREG24: Self = Self(0x88);
    /// `DW_OP_breg25`
    pub const BREG25: Self = Self(0x89);
    /// `DW_OP_breg26`
    pub const BREG26: Self = Self(0x8a);
    /// `DW_OP_breg27`
    pub const BREG27: Self = Self(0x8b);
    /// `DW_OP_breg28`
    pub const BREG28: Self = Self(0x8c);
    /// `DW_OP_breg29`
    pub const BREG29: Self = Self(0x8d);
    /// `DW_OP_breg30`
    pub const BREG30: Self = Self(0x8e);
    /// `DW_OP_breg31`
    pub const BREG31: Self = Self(0x8f);
    /// `DW_OP_regx`
    pub const REGX: Self = Self(0x90);
    /// `DW_OP_fbreg`
    pub const FBREG: Self = Self(0x91);
    /// `DW_OP_bregx`
    pub const BREGX: Self = Self(0x92);
    /// `DW_OP_piece`
    pub const PIECE: Self = Self(0x93);
    /// `DW_OP_deref_size`
    pub const DEREF_SIZE: Self = Self(0x94);
    /// `DW_OP_xderef_size`
    pub const XDEREF_SIZE: Self = Self(0x95);
    /// `DW_OP_nop`
    pub const NOP: Self = Self(0x96);
    /// `DW_OP_push_object_address`
    pub const PUSH_OBJECT_ADDRESS: Self = Self(0x97);
    /// `DW_OP_call2`
    pub const CALL2: Self = Self(0x98);
    /// `DW_OP_call4`
    pub const CALL4: Self = Self(0x99);
    /// `DW_OP_call_ref`
    pub const CALL_REF: Self = Self(0x9a);
    /// `DW_OP_form_tls_address`
    pub const FORM_TLS_ADDRESS: Self = Self(0x9b);
    /// `DW_OP_call_frame_cfa`
    pub const CALL_FRAME_CFA: Self = Self(0x9c);
    /// `DW_OP_bit_piece`
    pub const BIT_PIECE: Self = Self(0x9d);
    /// `DW_OP_implicit_value`
    pub const IMPLICIT_VALUE: Self = Self(0x9e);
    /// `DW_OP_stack_value`
    pub const STACK_VALUE: Self = Self(0x9f);
    /// `DW_OP_implicit_pointer`
    pub const IMPLICIT_POINTER: Self = Self(0xa0);
    /// `DW_OP_addrx`
    pub const ADDRX: Self = Self(0xa1);
    /// `DW_OP_constx`
    pub const CONSTX: Self = Self(0xa2);
    /// `DW_OP_entry_value`
    pub const ENTRY_VALUE: Self = Self(0xa3);
    /// `DW_OP_const_type`
    pub const CONST_TYPE: Self = Self(0xa4);
    /// `DW_OP_regval_type`
    pub const REGVAL_TYPE: Self = Self(0xa5);
    /// `DW_OP_deref_type`
    pub const DEREF_TYPE: Self = Self(0xa6);
    /// `DW_OP_xderef_type`
    pub const XDEREF_TYPE: Self = Self(0xa7);
    /// `DW_OP_convert`
    pub const CONVERT: Self = Self(0xa8);
    /// `DW_OP_reinterpret`
    pub const REINTERPRET: Self = Self(0xa9);
    /// `DW_OP_GNU_push_tls_address`
    pub const GNU_PUSH_TLS_ADDRESS: Self = Self(0xe0);
    /// `DW_OP_HP_is_value`
    pub const HP_IS_VALUE: Self = Self(0xe1);
    /// `DW_OP_HP_fltconst4`
    pub const HP_FLTCONST4: Self = Self(0xe2);
    /// `DW_OP_HP_fltconst8`
    pub const HP_FLTCONST8: Self = Self(0xe3);
    /// `DW_OP_HP_mod_range`
    pub const HP_MOD_RANGE: Self = Self(0xe4);
    /// `DW_OP_HP_unmod_range`
    pub const HP_UNMOD_RANGE: Self = Self(0xe5);
    /// `DW_OP_HP_tls`
    pub const HP_TLS: Self = Self(0xe6);
    /// `DW_OP_INTEL_bit_piece`
    pub const INTEL_BIT_PIECE: Self = Self(0xe8);
    /// `DW_OP_WASM_location`
    pub const WASM_LOCATION: Self = Self(0xed);
    /// `DW_OP_WASM_location_int`
    pub const WASM_LOCATION_INT: Self = Self(0xee);
    /// `DW_OP_APPLE_uninit`
    pub const APPLE_UNINIT: Self = Self(0xf0);
    /// `DW_OP_GNU_implicit_pointer`
    pub const GNU_IMPLICIT_POINTER: Self = Self(0xf2);
    /// `DW_OP_GNU_entry_value`
    pub const GNU_ENTRY_VALUE: Self = Self(0xf3);
    /// `DW_OP_PGI_omp_thread_num`
    pub const PGI_OMP_THREAD_NUM: Self = Self(0xf8);
    /// `DW_OP_GNU_addr_index`
    pub const GNU_ADDR_INDEX: Self = Self(0xfb);
    /// `DW_OP_GNU_const_index`
    pub const GNU_CONST_INDEX: Self = Self(0xfc);
    /// `DW_OP_LLVM_user`
    pub const LLVM_USER: Self = Self(0xe9);
    /// `DW_OP_LLVM_fragment`
    pub const LLVM_FRAGMENT: Self = Self(0x1000);
    /// `DW_OP_LLVM_convert`
    pub const LLVM_CONVERT: Self = Self(0x1001);
    /// `DW_OP_LLVM_tag_offset`
    pub const LLVM_TAG_OFFSET: Self = Self(0x1002);
    /// `DW_OP_LLVM_entry_value`
    pub const LLVM_ENTRY_VALUE: Self = Self(0x1003);
    /// `DW_OP_LLVM_implicit_pointer`
    pub const LLVM_IMPLICIT_POINTER: Self = Self(0x1004);
    /// `DW_OP_LLVM_arg`
    pub const LLVM_ARG: Self = Self(0x1005);
    /// `DW_OP_LLVM_extract_bits_sext`
    pub const LLVM_EXTRACT_BITS_SEXT: Self = Self(0x1006);
    /// `DW_OP_LLVM_extract_bits_zext`
    pub const LLVM_EXTRACT_BITS_ZEXT: Self = Self(0x1007);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::ADDR, Self::DEREF, Self::CONST1U, Self::CONST1S, Self::CONST2U, Self::CONST2S, Self::CONST4U, Self::CONST4S, Self::CONST8U, Self::CONST8S, Self::CONSTU, Self::CONSTS, Self::DUP, Self::DROP, Self::OVER, Self::PICK, Self::SWAP, Self::ROT, Self::XDEREF, Self::ABS, Self::AND, Self::DIV, Self::MINUS, Self::MOD, Self::MUL, Self::NEG, Self::NOT, Self::OR, Self::PLUS, Self::PLUS_UCONST, Self::SHL, Self::SHR, Self::SHRA, Self::XOR, Self::BRA, Self::EQ, Self::GE, Self::GT, Self::LE, Self::LT, Self::NE, Self::SKIP, Self::LIT0, Self::LIT1, Self::LIT2, Self::LIT3, Self::LIT4, Self::LIT5, Self::LIT6, Self::LIT7, Self::LIT8, Self::LIT9, Self::LIT10, Self::LIT11, Self::LIT12, Self::LIT13, Self::LIT14, Self::LIT15, Self::LIT16, Self::LIT17, Self::LIT18, Self::LIT19, Self::LIT20, Self::LIT21, Self::LIT22, Self::LIT23, Self::LIT24, Self::LIT25, Self::LIT26, Self::LIT27, Self::LIT28, Self::LIT29, Self::LIT30, Self::LIT31, Self::REG0, Self::REG1, Self::REG2, Self::REG3, Self::REG4, Self::REG5, Self::REG6, Self::REG7, Self::REG8, Self::REG9, Self::REG10, Self::REG11, Self::REG12, Self::REG13, Self::REG14, Self::REG15, Self::REG16, Self::REG17, Self::REG18, Self::REG19, Self::REG20, Self::REG21, Self::REG22, Self::REG23, Self::REG24, Self::REG25, Self::REG26, Self::REG27, Self::REG28, Self::REG29, Self::REG30, Self::REG31, Self::BREG0, Self::BREG1, Self::BREG2, Self::BREG3, Self::BREG4, Self::BREG5, Self::BREG6, Self::BREG7, Self::BREG8, Self::BREG9, Self::BREG10, Self::BREG11, Self::BREG12, Self::BREG13, Self::BREG14, Self::BREG15, Self::BREG16, Self::BREG17, Self::BREG18, Self::BREG19, Self::BREG20, Self::BREG21, Self::BREG22, Self::BREG23, Self::BREG24, Self::BREG25, Self::BREG26, Self::BREG27, Self::BREG28, Self::BREG29, Self::BREG30, Self::BREG31, Self::REGX, Self::FBREG, Self::BREGX, Self::PIECE, Self::DEREF_SIZE, Self::XDEREF_SIZE, Self::NOP, Self::PUSH_OBJECT_ADDRESS, Self::CALL2, Self::CALL4, Self::CALL_REF, Self::FORM_TLS_ADDRESS, Self::CALL_FRAME_CFA, Self::BIT_PIECE, Self::IMPLICIT_VALUE, Self::STACK_VALUE, Self::IMPLICIT_POINTER, Self::ADDRX, Self::CONSTX, Self::ENTRY_VALUE, Self::CONST_TYPE, Self::REGVAL_TYPE, Self::DEREF_TYPE, Self::XDEREF_TYPE, Self::CONVERT, Self::REINTERPRET, Self::GNU_PUSH_TLS_ADDRESS, Self::HP_IS_VALUE, Self::HP_FLTCONST4, Self::HP_FLTCONST8, Self::HP_MOD_RANGE, Self::HP_UNMOD_RANGE, Self::HP_TLS, Self::INTEL_BIT_PIECE, Self::WASM_LOCATION, Self::WASM_LOCATION_INT, Self::APPLE_UNINIT, Self::GNU_IMPLICIT_POINTER, Self::GNU_ENTRY_VALUE, Self::PGI_OMP_THREAD_NUM, Self::GNU_ADDR_INDEX, Self::GNU_CONST_INDEX, Self::LLVM_USER, Self::LLVM_FRAGMENT, Self::LLVM_CONVERT, Self::LLVM_TAG_OFFSET, Self::LLVM_ENTRY_VALUE, Self::LLVM_IMPLICIT_POINTER, Self::LLVM_ARG, Self::LLVM_EXTRACT_BITS_SEXT, Self::LLVM_EXTRACT_BITS_ZEXT, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ADDR => Some("DW_OP_addr"),
            Self::DEREF => Some("DW_OP_deref"),
            Self::CONST1U => Some("DW_OP_const1u"),
            Self::CONST1S => Some("DW_OP_const1s"),
            Self::CONST2U => Some("DW_OP_const2u"),
            Self::CONST2S => Some("DW_OP_const2s"),
            Self::CONST4U => Some("DW_OP_const4u"),
            Self::CONST4S => Some("DW_OP_const4s"),
            Self::CONST8U => Some("DW_OP_const8u"),
            Self::CONST8S => Some("DW_OP_const8s"),
            Self::CONSTU => Some("DW_OP_constu"),
            Self::CONSTS => Some("DW_OP_consts"),
            Self::DUP => Some("DW_OP_dup"),
            Self::DROP => Some("DW_OP_drop"),
            Self::OVER => Some("DW_OP_over"),
            Self::PICK => Some("DW_OP_pick"),
            Self::SWAP => Some("DW_OP_swap"),
            Self::ROT => Some("DW_OP_rot"),
            Self::XDEREF => Some("DW_OP_xderef"),
            Self::ABS => Some("DW_OP_abs"),
            Self::AND => Some("DW_OP_and"),
            Self::DIV => Some("DW_OP_div"),
            Self::MINUS => Some("DW_OP_minus"),
            Self::MOD => Some("DW_OP_mod"),
            Self::MUL => Some("DW_OP_mul"),
            Self::NEG => Some("DW_OP_neg"),
            Self::NOT => Some("DW_OP_not"),
            Self::OR => Some("DW_OP_or"),
            Self::PLUS => Some("DW_OP_plus"),
            Self::PLUS_UCONST => Some("DW_OP_plus_uconst"),
            Self::SHL => Some("DW_OP_shl"),
            Self::SHR => Some("DW_OP_shr"),
            Self::SHRA => Some("DW_OP_shra"),
            Self::XOR => Some("DW_OP_xor"),
            Self::BRA => Some("DW_OP_bra"),
            Self::EQ => Some("DW_OP_eq"),
            Self::GE => Some("DW_OP_ge"),
            Self::GT => Some("DW_OP_gt"),
            Self::LE => Some("DW_OP_le"),
            Self::LT => Some("DW_OP_lt"),
            Self::NE => Some("DW_OP_ne"),
            Self::SKIP => Some("DW_OP_skip"),
            Self::LIT0 => Some("DW_OP_lit0"),
            Self::LIT1 => Some("DW_OP_lit1"),
            Self::LIT2 => Some("DW_OP_lit2"),
            Self::LIT3 => Some("DW_OP_lit3"),
            Self::LIT4 => Some("DW_OP_lit4"),
            Self::LIT5 => Some("DW_OP_lit5"),
            Self::LIT6 => Some("DW_OP_lit6"),
            Self::LIT7 => Some("DW_OP_lit7"),
            Self::LIT8 => Some("DW_OP_lit8"),
            Self::LIT9 => Some("DW_OP_lit9"),
            Self::LIT10 => Some("DW_OP_lit10"),
            Self::LIT11 => Some("DW_OP_lit11"),
            Self::LIT12 => Some("DW_OP_lit12"),
            Self::LIT13 => Some("DW_OP_lit13"),
            Self::LIT14 => Some("DW_OP_lit14"),
            Self::LIT15 => Some("DW_OP_lit15"),
            Self::LIT16 => Some("DW_OP_lit16"),
            Self::LIT17 => Some("DW_OP_lit17"),
            Self::LIT18 => Some("DW_OP_lit18"),
            Self::LIT19 => Some("DW_OP_lit19"),
            Self::LIT20 => Some("DW_OP_lit20"),
            Self::LIT21 => Some("DW_OP_lit21"),
            Self::LIT22 => Some("DW_OP_lit22"),
            Self::LIT23 => Some("DW_OP_lit23"),
            Self::LIT24 => Some("DW_OP_lit24"),
            Self::LIT25 => Some("DW_OP_lit25"),
            Self::LIT26 => Some("DW_OP_lit26"),
            Self::LIT27 => Some("DW_OP_lit27"),
            Self::LIT28 => Some("DW_OP_lit28"),
            Self::LIT29 => Some("DW_OP_lit29"),
            Self::LIT30 => Some("DW_OP_lit30"),
            Self::LIT31 => Some("DW_OP_lit31"),
            Self::REG0 => Some("DW_OP_reg0"),
            Self::REG1 => Some("DW_OP_reg1"),
            Self::REG2 => Some("DW_OP_reg2"),
            Self::REG3 => Some("DW_OP_reg3"),
            Self::REG4 => Some("DW_OP_reg4"),
            Self::REG5 => Some("DW_OP_reg5"),
            Self::REG6 => Some("DW_OP_reg6"),
            Self::REG7 => Some("DW_OP_reg7"),
            Self::REG8 => Some("DW_OP_reg8"),
            Self::REG9 => Some("DW_OP_reg9"),
            Self::REG10 => Some("DW_OP_reg10"),
            Self::REG11 => Some("DW_OP_reg11"),
            Self::REG12 => Some("DW_OP_reg12"),
            Self::REG13 => Some("DW_OP_reg13"),
            Self::REG14 => Some("DW_OP_reg14"),
            Self::REG15 => Some("DW_OP_reg15"),
            Self::REG16 => Some("DW_OP_reg16"),
            Self::REG17 => Some("DW_OP_reg17"),
            Self::REG18 => Some("DW_OP_reg18"),
            Self::REG19 => Some("DW_OP_reg19"),
            Self::REG20 => Some("DW_OP_reg20"),
            Self::REG21 => Some("DW_OP_reg21"),
            Self::REG22 => Some("DW_OP_reg22"),
            Self::REG23 => Some("DW_OP_reg23"),
            Self::REG24 => Some("DW_OP_reg24"),
            Self::REG25 => Some("DW_OP_reg25"),
            Self::REG26 => Some("DW_OP_reg26"),
            Self::REG27 => Some("DW_OP_reg27"),
            Self::REG28 => Some("DW_OP_reg28"),
            Self::REG29 => Some("DW_OP_reg29"),
            Self::REG30 => Some("DW_OP_reg30"),
            Self::REG31 => Some("DW_OP_reg31"),
            Self::BREG0 => Some("DW_OP_breg0"),
            Self::BREG1 => Some("DW_OP_breg1"),
            Self::BREG2 => Some("DW_OP_breg2"),
            Self::BREG3 => Some("DW_OP_breg3"),
            Self::BREG4 => Some("DW_OP_breg4"),
            Self::BREG5 => Some("DW_OP_breg5"),
            Self::BREG6 => Some("DW_OP_breg6"),
            Self::BREG7 => Some("DW_OP_breg7"),
            Self::BREG8 => Some("DW_OP_breg8"),
            Self::BREG9 => Some("DW_OP_breg9"),
            Self::BREG10 => Some("DW_OP_breg10"),
            Self::BREG11 => Some("DW_OP_breg11"),
            Self::BREG12 => Some("DW_OP_breg12"),
            Self::BREG13 => Some("DW_OP_breg13"),
            Self::BREG14 => Some("DW_OP_breg14"),
            Self::BREG15 => Some("DW_OP_breg15"),
            Self::BREG16 => Some("DW_OP_breg16"),
            Self::BREG17 => Some("DW_OP_breg17"),
            Self::BREG18 => Some("DW_OP_breg18"),
            Self::BREG19 => Some("DW_OP_breg19"),
            Self::BREG20 => Some("DW_OP_breg20"),
            Self::BREG21 => Some("DW_OP_breg21"),
            Self::BREG22 => Some("DW_OP_breg22"),
            Self::BREG23 => Some("DW_OP_breg23"),
            Self::BREG24 => Some("DW_OP_breg24"),
            Self::BREG25 => Some("DW_OP_breg25"),
            Self::BREG26 => Some("DW_OP_breg26"),
            Self::BREG27 => Some("DW_OP_breg27"),
            Self::BREG28 => Some("DW_OP_breg28"),
            Self::BREG29 => Some("DW_OP_breg29"),
            Self::BREG30 => Some("DW_OP_breg30"),
            Self::BREG31 => Some("DW_OP_breg31"),
            Self::REGX => Some("DW_OP_regx"),
            Self::FBREG => Some("DW_OP_fbreg"),
            Self::BREGX => Some("DW_OP_bregx"),
            Self::PIECE => Some("DW_OP_piece"),
            Self::DEREF_SIZE => Some("DW_OP_deref_size"),
            Self::XDEREF_SIZE => Some("DW_OP_xderef_size"),
            Self::NOP => Some("DW_OP_nop"),
            Self::PUSH_OBJECT_ADDRESS => Some("DW_OP_push_object_address"),
            Self::CALL2 => Some("DW_OP_call2"),
            Self::CALL4 => Some("DW_OP_call4"),
            Self::CALL_REF => Some("DW_OP_call_ref"),
            Self::FORM_TLS_ADDRESS => Some("DW_OP_form_tls_address"),
            Self::CALL_FRAME_CFA => Some("DW_OP_call_frame_cfa"),
            Self::BIT_PIECE => Some("DW_OP_bit_piece"),
            Self::IMPLICIT_VALUE => Some("DW_OP_implicit_value"),
            Self::STACK_VALUE => Some("DW_OP_stack_value"),
            Self::IMPLICIT_POINTER => Some("DW_OP_implicit_pointer"),
            Self::ADDRX => Some("DW_OP_addrx"),
            Self::CONSTX => Some("DW_OP_constx"),
            Self::ENTRY_VALUE => Some("DW_OP_entry_value"),
            Self::CONST_TYPE => Some("DW_OP_const_type"),
            Self::REGVAL_TYPE => Some("DW_OP_regval_type"),
            Self::DEREF_TYPE => Some("DW_OP_deref_type"),
            Self::XDEREF_TYPE => Some("DW_OP_xderef_type"),
            Self::CONVERT => Some("DW_OP_convert"),
            Self::REINTERPRET => Some("DW_OP_reinterpret"),
            Self::GNU_PUSH_TLS_ADDRESS => Some("DW_OP_GNU_push_tls_address"),
            Self::HP_IS_VALUE => Some("DW_OP_HP_is_value"),
            Self::HP_FLTCONST4 => Some("DW_OP_HP_fltconst4"),
            Self::HP_FLTCONST8 => Some("DW_OP_HP_fltconst8"),
            Self::HP_MOD_RANGE => Some("DW_OP_HP_mod_range"),
            Self::HP_UNMOD_RANGE => Some("DW_OP_HP_unmod_range"),
            Self::HP_TLS => Some("DW_OP_HP_tls"),
            Self::INTEL_BIT_PIECE => Some("DW_OP_INTEL_bit_piece"),
            Self::WASM_LOCATION => Some("DW_OP_WASM_location"),
            Self::WASM_LOCATION_INT => Some("DW_OP_WASM_location_int"),
            Self::APPLE_UNINIT => Some("DW_OP_APPLE_uninit"),
            Self::GNU_IMPLICIT_POINTER => Some("DW_OP_GNU_implicit_pointer"),
            Self::GNU_ENTRY_VALUE => Some("DW_OP_GNU_entry_value"),
            Self::PGI_OMP_THREAD_NUM => Some("DW_OP_PGI_omp_thread_num"),
            Self::GNU_ADDR_INDEX => Some("DW_OP_GNU_addr_index"),
            Self::GNU_CONST_INDEX => Some("DW_OP_GNU_const_index"),
            Self::LLVM_USER => Some("DW_OP_LLVM_user"),
            Self::LLVM_FRAGMENT => Some("DW_OP_LLVM_fragment"),
            Self::LLVM_CONVERT => Some("DW_OP_LLVM_convert"),
            Self::LLVM_TAG_OFFSET => Some("DW_OP_LLVM_tag_offset"),
            Self::LLVM_ENTRY_VALUE => Some("DW_OP_LLVM_entry_value"),
            Self::LLVM_IMPLICIT_POINTER => Some("DW_OP_LLVM_implicit_pointer"),
            Self::LLVM_ARG => Some("DW_OP_LLVM_arg"),
            Self::LLVM_EXTRACT_BITS_SEXT => Some("DW_OP_LLVM_extract_bits_sext"),
            Self::LLVM_EXTRACT_BITS_ZEXT => Some("DW_OP_LLVM_extract_bits_zext"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DW_OP_addr" => Self::ADDR,
            b"DW_OP_deref" => Self::DEREF,
            b"DW_OP_const1u" => Self::CONST1U,
            b"DW_OP_const1s" => Self::CONST1S,
            b"DW_OP_const2u" => Self::CONST2U,
            b"DW_OP_const2s" => Self::CONST2S,
            b"DW_OP_const4u" => Self::CONST4U,
            b"DW_OP_const4s" => Self::CONST4S,
            b"DW_OP_const8u" => Self::CONST8U,
            b"DW_OP_const8s" => Self::CONST8S,
            b"DW_OP_constu" => Self::CONSTU,
            b"DW_OP_consts" => Self::CONSTS,
            b"DW_OP_dup" => Self::DUP,
            b"DW_OP_drop" => Self::DROP,
            b"DW_OP_over" => Self::OVER,
            b"DW_OP_pick" => Self::PICK,
            b"DW_OP_swap" => Self::SWAP,
            b"DW_OP_rot" => Self::ROT,
            b"DW_OP_xderef" => Self::XDEREF,
            b"DW_OP_abs" => Self::ABS,
            b"DW_OP_and" => Self::AND,
            b"DW_OP_div" => Self::DIV,
            b"DW_OP_minus" => Self::MINUS,
            b"DW_OP_mod" => Self::MOD,
            b"DW_OP_mul" => Self::MUL,
            b"DW_OP_neg" => Self::NEG,
            b"DW_OP_not" => Self::NOT,
            b"DW_OP_or" => Self::OR,
            b"DW_OP_plus" => Self::PLUS,
            b"DW_OP_plus_uconst" => Self::PLUS_UCONST,
            b"DW_OP_shl" => Self::SHL,
            b"DW_OP_shr" => Self::SHR,
            b"DW_OP_shra" => Self::SHRA,
            b"DW_OP_xor" => Self::XOR,
            b"DW_OP_bra" => Self::BRA,
            b"DW_OP_eq" => Self::EQ,
            b"DW_OP_ge" => Self::GE,
            b"DW_OP_gt" => Self::GT,
            b"DW_OP_le" => Self::LE,
            b"DW_OP_lt" => Self::LT,
            b"DW_OP_ne" => Self::NE,
            b"DW_OP_skip" => Self::SKIP,
            b"DW_OP_lit0" => Self::LIT0,
            b"DW_OP_lit1" => Self::LIT1,
            b"DW_OP_lit2" => Self::LIT2,
            b"DW_OP_lit3" => Self::LIT3,
            b"DW_OP_lit4" => Self::LIT4,
            b"DW_OP_lit5" => Self::LIT5,
            b"DW_OP_lit6" => Self::LIT6,
            b"DW_OP_lit7" => Self::LIT7,
            b"DW_OP_lit8" => Self::LIT8,
            b"DW_OP_lit9" => Self::LIT9,
            b"DW_OP_lit10" => Self::LIT10,
            b"DW_OP_lit11" => Self::LIT11,
            b"DW_OP_lit12" => Self::LIT12,
            b"DW_OP_lit13" => Self::LIT13,
            b"DW_OP_lit14" => Self::LIT14,
            b"DW_OP_lit15" => Self::LIT15,
            b"DW_OP_lit16" => Self::LIT16,
            b"DW_OP_lit17" => Self::LIT17,
            b"DW_OP_lit18" => Self::LIT18,
            b"DW_OP_lit19" => Self::LIT19,
            b"DW_OP_lit20" => Self::LIT20,
            b"DW_OP_lit21" => Self::LIT21,
            b"DW_OP_lit22" => Self::LIT22,
            b"DW_OP_lit23" => Self::LIT23,
            b"DW_OP_lit24" => Self::LIT24,
            b"DW_OP_lit25" => Self::LIT25,
            b"DW_OP_lit26" => Self::LIT26,
            b"DW_OP_lit27" => Self::LIT27,
            b"DW_OP_lit28" => Self::LIT28,
            b"DW_OP_lit29" => Self::LIT29,
            b"DW_OP_lit30" => Self::LIT30,
            b"DW_OP_lit31" => Self::LIT31,
            b"DW_OP_reg0" => Self::REG0,
            b"DW_OP_reg1" => Self::REG1,
            b"DW_OP_reg2" => Self::REG2,
            b"DW_OP_reg3" => Self::REG3,
            b"DW_OP_reg4" => Self::REG4,
            b"DW_OP_reg5" => Self::REG5,
            b"DW_OP_reg6" => Self::REG6,
            b"DW_OP_reg7" => Self::REG7,
            b"DW_OP_reg8" => Self::REG8,
            b"DW_OP_reg9" => Self::REG9,
            b"DW_OP_reg10" => Self::REG10,
            b"DW_OP_reg11" => Self::REG11,
            b"DW_OP_reg12" => Self::REG12,
            b"DW_OP_reg13" => Self::REG13,
            b"DW_OP_reg14" => Self::REG14,
            b"DW_OP_reg15" => Self::REG15,
            b"DW_OP_reg16" => Self::REG16,
            b"DW_OP_reg17" => Self::REG17,
            b"DW_OP_reg18" => Self::REG18,
            b"DW_OP_reg19" => Self::REG19,
            b"DW_OP_reg20" => Self::REG20,
            b"DW_OP_reg21" => Self::REG21,
            b"DW_OP_reg22" => Self::REG22,
            b"DW_OP_reg23" => Self::REG23,
            b"DW_OP_reg24" => Self::REG24,
            b"DW_OP_reg25" => Self::REG25,
            b"DW_OP_reg26" => Self::REG26,
            b"DW_OP_reg27" => Self::REG27,
            b"DW_OP_reg28" => Self::REG28,
            b"DW_OP_reg29" => Self::REG29,
            b"DW_OP_reg30" => Self::REG30,
            b"DW_OP_reg31" => Self::REG31,
            b"DW_OP_breg0" => Self::BREG0,
            b"DW_OP_breg1" => Self::BREG1,
            b"DW_OP_breg2" => Self::BREG2,
            b"DW_OP_breg3" => Self::BREG3,
            b"DW_OP_breg4" => Self::BREG4,
            b"DW_OP_breg5" => Self::BREG5,
            b"DW_OP_breg6" => Self::BREG6,
            b"DW_OP_breg7" => Self::BREG7,
            b"DW_OP_breg8" => Self::BREG8,
            b"DW_OP_breg9" => Self::BREG9,
            b"DW_OP_breg10" => Self::BREG10,
            b"DW_OP_breg11" => Self::BREG11,
            b"DW_OP_breg12" => Self::BREG12,
            b"DW_OP_breg13" => Self::BREG13,
            b"DW_OP_breg14" => Self::BREG14,
            b"DW_OP_breg15" => Self::BREG15,
            b"DW_OP_breg16" => Self::BREG16,
            b"DW_OP_breg17" => Self::BREG17,
            b"DW_OP_breg18" => Self::BREG18,
            b"DW_OP_breg19" => Self::BREG19,
            b"DW_OP_breg20" => Self::BREG20,
            b"DW_OP_breg21" => Self::BREG21,
            b"DW_OP_breg22" => Self::BREG22,
            b"DW_OP_breg23" => Self::BREG23,
            b"DW_OP_breg24" => Self::BREG24,
            b"DW_OP_breg25" => Self::BREG25,
            b"DW_OP_breg26" => Self::BREG26,
            b"DW_OP_breg27" => Self::BREG27,
            b"DW_OP_breg28" => Self::BREG28,
            b"DW_OP_breg29" => Self::BREG29,
            b"DW_OP_breg30" => Self::BREG30,
            b"DW_OP_breg31" => Self::BREG31,
            b"DW_OP_regx" => Self::REGX,
            b"DW_OP_fbreg" => Self::FBREG,
            b"DW_OP_bregx" => Self::BREGX,
            b"DW_OP_piece" => Self::PIECE,
            b"DW_OP_deref_size" => Self::DEREF_SIZE,
            b"DW_OP_xderef_size" => Self::XDEREF_SIZE,
            b"DW_OP_nop" => Self::NOP,
            b"DW_OP_push_object_address" => Self::PUSH_OBJECT_ADDRESS,
            b"DW_OP_call2" => Self::CALL2,
            b"DW_OP_call4" => Self::CALL4,
            b"DW_OP_call_ref" => Self::CALL_REF,
            b"DW_OP_form_tls_address" => Self::FORM_TLS_ADDRESS,
            b"DW_OP_call_frame_cfa" => Self::CALL_FRAME_CFA,
            b"DW_OP_bit_piece" => Self::BIT_PIECE,
            b"DW_OP_implicit_value" => Self::IMPLICIT_VALUE,
            b"DW_OP_stack_value" => Self::STACK_VALUE,
            b"DW_OP_implicit_pointer" => Self::IMPLICIT_POINTER,
            b"DW_OP_addrx" => Self::ADDRX,
            b"DW_OP_constx" => Self::CONSTX,
            b"DW_OP_entry_value" => Self::ENTRY_VALUE,
            b"DW_OP_const_type" => Self::CONST_TYPE,
            b"DW_OP_regval_type" => Self::REGVAL_TYPE,
            b"DW_OP_deref_type" => Self::DEREF_TYPE,
            b"DW_OP_xderef_type" => Self::XDEREF_TYPE,
            b"DW_OP_convert" => Self::CONVERT,
            b"DW_OP_reinterpret" => Self::REINTERPRET,
            b"DW_OP_GNU_push_tls_address" => Self::GNU_PUSH_TLS_ADDRESS,
            b"DW_OP_HP_is_value" => Self::HP_IS_VALUE,
            b"DW_OP_HP_fltconst4" => Self::HP_FLTCONST4,
            b"DW_OP_HP_fltconst8" => Self::HP_FLTCONST8,
            b"DW_OP_HP_mod_range" => Self::HP_MOD_RANGE,
            b"DW_OP_HP_unmod_range" => Self::HP_UNMOD_RANGE,
            b"DW_OP_HP_tls" => Self::HP_TLS,
            b"DW_OP_INTEL_bit_piece" => Self::INTEL_BIT_PIECE,
            b"DW_OP_WASM_location" => Self::WASM_LOCATION,
            b"DW_OP_WASM_location_int" => Self::WASM_LOCATION_INT,
            b"DW_OP_APPLE_uninit" => Self::APPLE_UNINIT,
            b"DW_OP_GNU_implicit_pointer" => Self::GNU_IMPLICIT_POINTER,
            b"DW_OP_GNU_entry_value" => Self::GNU_ENTRY_VALUE,
            b"DW_OP_PGI_omp_thread_num" => Self::PGI_OMP_THREAD_NUM,
            b"DW_OP_GNU_addr_index" => Self::GNU_ADDR_INDEX,
            b"DW_OP_GNU_const_index" => Self::GNU_CONST_INDEX,
            b"DW_OP_LLVM_user" => Self::LLVM_USER,
            b"DW_OP_LLVM_fragment" => Self::LLVM_FRAGMENT,
            b"DW_OP_LLVM_convert" => Self::LLVM_CONVERT,
            b"DW_OP_LLVM_tag_offset" => Self::LLVM_TAG_OFFSET,
            b"DW_OP_LLVM_entry_value" => Self::LLVM_ENTRY_VALUE,
            b"DW_OP_LLVM_implicit_pointer" => Self::LLVM_IMPLICIT_POINTER,
            b"DW_OP_LLVM_arg" => Self::LLVM_ARG,
            b"DW_OP_LLVM_extract_bits_sext" => Self::LLVM_EXTRACT_BITS_SEXT,
            b"DW_OP_LLVM_extract_bits_zext" => Self::LLVM_EXTRACT_BITS_ZEXT,
            _ => return None,
        })
    }
}

/// Bits of a debug-info node's flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DebugFlag(pub u32);

impl DebugFlag {
    /// `DIFlagZero`
    pub const ZERO: Self = Self(0x0);
    /// `DIFlagPrivate`
    pub const PRIVATE: Self = Self(0x1);
    /// `DIFlagProtected`
    pub const PROTECTED: Self = Self(0x2);
    /// `DIFlagPublic`
    pub const PUBLIC: Self = Self(0x3);
    /// `DIFlagFwdDecl`
    pub const FWD_DECL: Self = Self(0x4);
    /// `DIFlagAppleBlock`
    pub const APPLE_BLOCK: Self = Self(0x8);
    /// `DIFlagReservedBit4`
    pub const RESERVED_BIT4: Self = Self(0x10);
    /// `DIFlagVirtual`
    pub const VIRTUAL: Self = Self(0x20);
    /// `DIFlagArtificial`
    pub const ARTIFICIAL: Self = Self(0x40);
    /// `DIFlagExplicit`
    pub const EXPLICIT: Self = Self(0x80);
    /// `DIFlagPrototyped`
    pub const PROTOTYPED: Self = Self(0x100);
    /// `DIFlagObjcClassComplete`
    pub const OBJC_CLASS_COMPLETE: Self = Self(0x200);
    /// `DIFlagObjectPointer`
    pub const OBJECT_POINTER: Self = Self(0x400);
    /// `DIFlagVector`
    pub const VECTOR: Self = Self(0x800);
    /// `DIFlagStaticMember`
    pub const STATIC_MEMBER: Self = Self(0x1000);
    /// `DIFlagLValueReference`
    pub const LVALUE_REFERENCE: Self = Self(0x2000);
    /// `DIFlagRValueReference`
    pub const RVALUE_REFERENCE: Self = Self(0x4000);
    /// `DIFlagExportSymbols`
    pub const EXPORT_SYMBOLS: Self = Self(0x8000);
    /// `DIFlagSingleInheritance`
    pub const SINGLE_INHERITANCE: Self = Self(0x10000);
    /// `DIFlagMultipleInheritance`
    pub const MULTIPLE_INHERITANCE: Self = Self(0x20000);
    /// `DIFlagVirtualInheritance`
    pub const VIRTUAL_INHERITANCE: Self = Self(0x30000);
    /// `DIFlagIntroducedVirtual`
    pub const INTRODUCED_VIRTUAL: Self = Self(0x40000);
    /// `DIFlagBitField`
    pub const BIT_FIELD: Self = Self(0x80000);
    /// `DIFlagNoReturn`
    pub const NO_RETURN: Self = Self(0x100000);
    /// `DIFlagTypePassByValue`
    pub const TYPE_PASS_BY_VALUE: Self = Self(0x400000);
    /// `DIFlagTypePassByReference`
    pub const TYPE_PASS_BY_REFERENCE: Self = Self(0x800000);
    /// `DIFlagEnumClass`
    pub const ENUM_CLASS: Self = Self(0x1000000);
    /// `DIFlagThunk`
    pub const THUNK: Self = Self(0x2000000);
    /// `DIFlagNonTrivial`
    pub const NON_TRIVIAL: Self = Self(0x4000000);
    /// `DIFlagBigEndian`
    pub const BIG_ENDIAN: Self = Self(0x8000000);
    /// `DIFlagLittleEndian`
    pub const LITTLE_ENDIAN: Self = Self(0x10000000);
    /// `DIFlagAllCallsDescribed`
    pub const ALL_CALLS_DESCRIBED: Self = Self(0x20000000);
    /// `DIFlagNameIsSimplified`
    pub const NAME_IS_SIMPLIFIED: Self = Self(0x40000000);
    /// `DIFlagIndirectVirtualBase`
    pub const INDIRECT_VIRTUAL_BASE: Self = Self(0x24);

    /// Every set of bits that has a name.
    pub const ALL: &[Self] = &[Self::ZERO, Self::PRIVATE, Self::PROTECTED, Self::PUBLIC, Self::FWD_DECL, Self::APPLE_BLOCK, Self::RESERVED_BIT4, Self::VIRTUAL, Self::ARTIFICIAL, Self::EXPLICIT, Self::PROTOTYPED, Self::OBJC_CLASS_COMPLETE, Self::OBJECT_POINTER, Self::VECTOR, Self::STATIC_MEMBER, Self::LVALUE_REFERENCE, Self::RVALUE_REFERENCE, Self::EXPORT_SYMBOLS, Self::SINGLE_INHERITANCE, Self::MULTIPLE_INHERITANCE, Self::VIRTUAL_INHERITANCE, Self::INTRODUCED_VIRTUAL, Self::BIT_FIELD, Self::NO_RETURN, Self::TYPE_PASS_BY_VALUE, Self::TYPE_PASS_BY_REFERENCE, Self::ENUM_CLASS, Self::THUNK, Self::NON_TRIVIAL, Self::BIG_ENDIAN, Self::LITTLE_ENDIAN, Self::ALL_CALLS_DESCRIBED, Self::NAME_IS_SIMPLIFIED, Self::INDIRECT_VIRTUAL_BASE, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ZERO => Some("DIFlagZero"),
            Self::PRIVATE => Some("DIFlagPrivate"),
            Self::PROTECTED => Some("DIFlagProtected"),
            Self::PUBLIC => Some("DIFlagPublic"),
            Self::FWD_DECL => Some("DIFlagFwdDecl"),
            Self::APPLE_BLOCK => Some("DIFlagAppleBlock"),
            Self::RESERVED_BIT4 => Some("DIFlagReservedBit4"),
            Self::VIRTUAL => Some("DIFlagVirtual"),
            Self::ARTIFICIAL => Some("DIFlagArtificial"),
            Self::EXPLICIT => Some("DIFlagExplicit"),
            Self::PROTOTYPED => Some("DIFlagPrototyped"),
            Self::OBJC_CLASS_COMPLETE => Some("DIFlagObjcClassComplete"),
            Self::OBJECT_POINTER => Some("DIFlagObjectPointer"),
            Self::VECTOR => Some("DIFlagVector"),
            Self::STATIC_MEMBER => Some("DIFlagStaticMember"),
            Self::LVALUE_REFERENCE => Some("DIFlagLValueReference"),
            Self::RVALUE_REFERENCE => Some("DIFlagRValueReference"),
            Self::EXPORT_SYMBOLS => Some("DIFlagExportSymbols"),
            Self::SINGLE_INHERITANCE => Some("DIFlagSingleInheritance"),
            Self::MULTIPLE_INHERITANCE => Some("DIFlagMultipleInheritance"),
            Self::VIRTUAL_INHERITANCE => Some("DIFlagVirtualInheritance"),
            Self::INTRODUCED_VIRTUAL => Some("DIFlagIntroducedVirtual"),
            Self::BIT_FIELD => Some("DIFlagBitField"),
            Self::NO_RETURN => Some("DIFlagNoReturn"),
            Self::TYPE_PASS_BY_VALUE => Some("DIFlagTypePassByValue"),
            Self::TYPE_PASS_BY_REFERENCE => Some("DIFlagTypePassByReference"),
            Self::ENUM_CLASS => Some("DIFlagEnumClass"),
            Self::THUNK => Some("DIFlagThunk"),
            Self::NON_TRIVIAL => Some("DIFlagNonTrivial"),
            Self::BIG_ENDIAN => Some("DIFlagBigEndian"),
            Self::LITTLE_ENDIAN => Some("DIFlagLittleEndian"),
            Self::ALL_CALLS_DESCRIBED => Some("DIFlagAllCallsDescribed"),
            Self::NAME_IS_SIMPLIFIED => Some("DIFlagNameIsSimplified"),
            Self::INDIRECT_VIRTUAL_BASE => Some("DIFlagIndirectVirtualBase"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DIFlagZero" => Self::ZERO,
            b"DIFlagPrivate" => Self::PRIVATE,
            b"DIFlagProtected" => Self::PROTECTED,
            b"DIFlagPublic" => Self::PUBLIC,
            b"DIFlagFwdDecl" => Self::FWD_DECL,
            b"DIFlagAppleBlock" => Self::APPLE_BLOCK,
            b"DIFlagReservedBit4" => Self::RESERVED_BIT4,
            b"DIFlagVirtual" => Self::VIRTUAL,
            b"DIFlagArtificial" => Self::ARTIFICIAL,
            b"DIFlagExplicit" => Self::EXPLICIT,
            b"DIFlagPrototyped" => Self::PROTOTYPED,
            b"DIFlagObjcClassComplete" => Self::OBJC_CLASS_COMPLETE,
            b"DIFlagObjectPointer" => Self::OBJECT_POINTER,
            b"DIFlagVector" => Self::VECTOR,
            b"DIFlagStaticMember" => Self::STATIC_MEMBER,
            b"DIFlagLValueReference" => Self::LVALUE_REFERENCE,
            b"DIFlagRValueReference" => Self::RVALUE_REFERENCE,
            b"DIFlagExportSymbols" => Self::EXPORT_SYMBOLS,
            b"DIFlagSingleInheritance" => Self::SINGLE_INHERITANCE,
            b"DIFlagMultipleInheritance" => Self::MULTIPLE_INHERITANCE,
            b"DIFlagVirtualInheritance" => Self::VIRTUAL_INHERITANCE,
            b"DIFlagIntroducedVirtual" => Self::INTRODUCED_VIRTUAL,
            b"DIFlagBitField" => Self::BIT_FIELD,
            b"DIFlagNoReturn" => Self::NO_RETURN,
            b"DIFlagTypePassByValue" => Self::TYPE_PASS_BY_VALUE,
            b"DIFlagTypePassByReference" => Self::TYPE_PASS_BY_REFERENCE,
            b"DIFlagEnumClass" => Self::ENUM_CLASS,
            b"DIFlagThunk" => Self::THUNK,
            b"DIFlagNonTrivial" => Self::NON_TRIVIAL,
            b"DIFlagBigEndian" => Self::BIG_ENDIAN,
            b"DIFlagLittleEndian" => Self::LITTLE_ENDIAN,
            b"DIFlagAllCallsDescribed" => Self::ALL_CALLS_DESCRIBED,
            b"DIFlagNameIsSimplified" => Self::NAME_IS_SIMPLIFIED,
            b"DIFlagIndirectVirtualBase" => Self::INDIRECT_VIRTUAL_BASE,
            _ => return None,
        })
    }
}

/// Bits of a debug-info node's flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SubprogramFlag(pub u32);

impl SubprogramFlag {
    /// `DISPFlagZero`
    pub const ZERO: Self = Self(0x0);
    /// `DISPFlagVirtual`
    pub const VIRTUAL: Self = Self(0x1);
    /// `DISPFlagPureVirtual`
    pub const PURE_VIRTUAL: Self = Self(0x2);
    /// `DISPFlagLocalToUnit`
    pub const LOCAL_TO_UNIT: Self = Self(0x4);
    /// `DISPFlagDefinition`
    pub const DEFINITION: Self = Self(0x8);
    /// `DISPFlagOptimized`
    pub const OPTIMIZED: Self = Self(0x10);
    /// `DISPFlagPure`
    pub const PURE: Self = Self(0x20);
    /// `DISPFlagElemental`
    pub const ELEMENTAL: Self = Self(0x40);
    /// `DISPFlagRecursive`
    pub const RECURSIVE: Self = Self(0x80);
    /// `DISPFlagMainSubprogram`
    pub const MAIN_SUBPROGRAM: Self = Self(0x100);
    /// `DISPFlagDeleted`
    pub const DELETED: Self = Self(0x200);
    /// `DISPFlagObjCDirect`
    pub const OBJ_CDIRECT: Self = Self(0x800);

    /// Every set of bits that has a name.
    pub const ALL: &[Self] = &[Self::ZERO, Self::VIRTUAL, Self::PURE_VIRTUAL, Self::LOCAL_TO_UNIT, Self::DEFINITION, Self::OPTIMIZED, Self::PURE, Self::ELEMENTAL, Self::RECURSIVE, Self::MAIN_SUBPROGRAM, Self::DELETED, Self::OBJ_CDIRECT, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::ZERO => Some("DISPFlagZero"),
            Self::VIRTUAL => Some("DISPFlagVirtual"),
            Self::PURE_VIRTUAL => Some("DISPFlagPureVirtual"),
            Self::LOCAL_TO_UNIT => Some("DISPFlagLocalToUnit"),
            Self::DEFINITION => Some("DISPFlagDefinition"),
            Self::OPTIMIZED => Some("DISPFlagOptimized"),
            Self::PURE => Some("DISPFlagPure"),
            Self::ELEMENTAL => Some("DISPFlagElemental"),
            Self::RECURSIVE => Some("DISPFlagRecursive"),
            Self::MAIN_SUBPROGRAM => Some("DISPFlagMainSubprogram"),
            Self::DELETED => Some("DISPFlagDeleted"),
            Self::OBJ_CDIRECT => Some("DISPFlagObjCDirect"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DISPFlagZero" => Self::ZERO,
            b"DISPFlagVirtual" => Self::VIRTUAL,
            b"DISPFlagPureVirtual" => Self::PURE_VIRTUAL,
            b"DISPFlagLocalToUnit" => Self::LOCAL_TO_UNIT,
            b"DISPFlagDefinition" => Self::DEFINITION,
            b"DISPFlagOptimized" => Self::OPTIMIZED,
            b"DISPFlagPure" => Self::PURE,
            b"DISPFlagElemental" => Self::ELEMENTAL,
            b"DISPFlagRecursive" => Self::RECURSIVE,
            b"DISPFlagMainSubprogram" => Self::MAIN_SUBPROGRAM,
            b"DISPFlagDeleted" => Self::DELETED,
            b"DISPFlagObjCDirect" => Self::OBJ_CDIRECT,
            _ => return None,
        })
    }
}

/// A kind of metadata attachment that LLVM knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FixedKind(pub u32);

impl FixedKind {
    /// `dbg`
    pub const DBG: Self = Self(0);
    /// `tbaa`
    pub const TBAA: Self = Self(1);
    /// `prof`
    pub const PROF: Self = Self(2);
    /// `fpmath`
    pub const FPMATH: Self = Self(3);
    /// `range`
    pub const RANGE: Self = Self(4);
    /// `tbaa.struct`
    pub const TBAA_STRUCT: Self = Self(5);
    /// `invariant.load`
    pub const INVARIANT_LOAD: Self = Self(6);
    /// `alias.scope`
    pub const ALIAS_SCOPE: Self = Self(7);
    /// `noalias`
    pub const NOALIAS: Self = Self(8);
    /// `nontemporal`
    pub const NONTEMPORAL: Self = Self(9);
    /// `llvm.mem.parallel_loop_access`
    pub const LLVM_MEM_PARALLEL_LOOP_ACCESS: Self = Self(10);
    /// `nonnull`
    pub const NONNULL: Self = Self(11);
    /// `dereferenceable`
    pub const DEREFERENCEABLE: Self = Self(12);
    /// `dereferenceable_or_null`
    pub const DEREFERENCEABLE_OR_NULL: Self = Self(13);
    /// `make.implicit`
    pub const MAKE_IMPLICIT: Self = Self(14);
    /// `unpredictable`
    pub const UNPREDICTABLE: Self = Self(15);
    /// `invariant.group`
    pub const INVARIANT_GROUP: Self = Self(16);
    /// `align`
    pub const ALIGN: Self = Self(17);
    /// `llvm.loop`
    pub const LLVM_LOOP: Self = Self(18);
    /// `type`
    pub const TYPE: Self = Self(19);
    /// `section_prefix`
    pub const SECTION_PREFIX: Self = Self(20);
    /// `absolute_symbol`
    pub const ABSOLUTE_SYMBOL: Self = Self(21);
    /// `associated`
    pub const ASSOCIATED: Self = Self(22);
    /// `callees`
    pub const CALLEES: Self = Self(23);
    /// `irr_loop`
    pub const IRR_LOOP: Self = Self(24);
    /// `llvm.access.group`
    pub const LLVM_ACCESS_GROUP: Self = Self(25);
    /// `callback`
    pub const CALLBACK: Self = Self(26);
    /// `llvm.preserve.access.index`
    pub const LLVM_PRESERVE_ACCESS_INDEX: Self = Self(27);
    /// `vcall_visibility`
    pub const VCALL_VISIBILITY: Self = Self(28);
    /// `noundef`
    pub const NOUNDEF: Self = Self(29);
    /// `annotation`
    pub const ANNOTATION: Self = Self(30);
    /// `nosanitize`
    pub const NOSANITIZE: Self = Self(31);
    /// `func_sanitize`
    pub const FUNC_SANITIZE: Self = Self(32);
    /// `exclude`
    pub const EXCLUDE: Self = Self(33);
    /// `memprof`
    pub const MEMPROF: Self = Self(34);
    /// `callsite`
    pub const CALLSITE: Self = Self(35);
    /// `kcfi_type`
    pub const KCFI_TYPE: Self = Self(36);
    /// `pcsections`
    pub const PCSECTIONS: Self = Self(37);
    /// `DIAssignID`
    pub const DIASSIGN_ID: Self = Self(38);
    /// `coro.outside.frame`
    pub const CORO_OUTSIDE_FRAME: Self = Self(39);
    /// `mmra`
    pub const MMRA: Self = Self(40);
    /// `noalias.addrspace`
    pub const NOALIAS_ADDRSPACE: Self = Self(41);
    /// `callee_type`
    pub const CALLEE_TYPE: Self = Self(42);
    /// `nofree`
    pub const NOFREE: Self = Self(43);
    /// `captures`
    pub const CAPTURES: Self = Self(44);
    /// `alloc_token`
    pub const ALLOC_TOKEN: Self = Self(45);
    /// `implicit.ref`
    pub const IMPLICIT_REF: Self = Self(46);
    /// `nofpclass`
    pub const NOFPCLASS: Self = Self(47);
    /// `call_target`
    pub const CALL_TARGET: Self = Self(48);
    /// `inline_history`
    pub const INLINE_HISTORY: Self = Self(49);
    /// `elf_section_properties`
    pub const ELF_SECTION_PROPERTIES: Self = Self(50);
    /// `guid`
    pub const GUID: Self = Self(51);
    /// `mem.cache_hint`
    pub const MEM_CACHE_HINT: Self = Self(52);
    /// `block.uniformity.profile`
    pub const BLOCK_UNIFORMITY_PROFILE: Self = Self(53);
    /// `callgraph`
    pub const CALLGRAPH: Self = Self(54);

    /// Every known value.
    pub const ALL: &[Self] = &[Self::DBG, Self::TBAA, Self::PROF, Self::FPMATH, Self::RANGE, Self::TBAA_STRUCT, Self::INVARIANT_LOAD, Self::ALIAS_SCOPE, Self::NOALIAS, Self::NONTEMPORAL, Self::LLVM_MEM_PARALLEL_LOOP_ACCESS, Self::NONNULL, Self::DEREFERENCEABLE, Self::DEREFERENCEABLE_OR_NULL, Self::MAKE_IMPLICIT, Self::UNPREDICTABLE, Self::INVARIANT_GROUP, Self::ALIGN, Self::LLVM_LOOP, Self::TYPE, Self::SECTION_PREFIX, Self::ABSOLUTE_SYMBOL, Self::ASSOCIATED, Self::CALLEES, Self::IRR_LOOP, Self::LLVM_ACCESS_GROUP, Self::CALLBACK, Self::LLVM_PRESERVE_ACCESS_INDEX, Self::VCALL_VISIBILITY, Self::NOUNDEF, Self::ANNOTATION, Self::NOSANITIZE, Self::FUNC_SANITIZE, Self::EXCLUDE, Self::MEMPROF, Self::CALLSITE, Self::KCFI_TYPE, Self::PCSECTIONS, Self::DIASSIGN_ID, Self::CORO_OUTSIDE_FRAME, Self::MMRA, Self::NOALIAS_ADDRSPACE, Self::CALLEE_TYPE, Self::NOFREE, Self::CAPTURES, Self::ALLOC_TOKEN, Self::IMPLICIT_REF, Self::NOFPCLASS, Self::CALL_TARGET, Self::INLINE_HISTORY, Self::ELF_SECTION_PROPERTIES, Self::GUID, Self::MEM_CACHE_HINT, Self::BLOCK_UNIFORMITY_PROFILE, Self::CALLGRAPH, ];

    /// The spelling, if the value is known.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::DBG => Some("dbg"),
            Self::TBAA => Some("tbaa"),
            Self::PROF => Some("prof"),
            Self::FPMATH => Some("fpmath"),
            Self::RANGE => Some("range"),
            Self::TBAA_STRUCT => Some("tbaa.struct"),
            Self::INVARIANT_LOAD => Some("invariant.load"),
            Self::ALIAS_SCOPE => Some("alias.scope"),
            Self::NOALIAS => Some("noalias"),
            Self::NONTEMPORAL => Some("nontemporal"),
            Self::LLVM_MEM_PARALLEL_LOOP_ACCESS => Some("llvm.mem.parallel_loop_access"),
            Self::NONNULL => Some("nonnull"),
            Self::DEREFERENCEABLE => Some("dereferenceable"),
            Self::DEREFERENCEABLE_OR_NULL => Some("dereferenceable_or_null"),
            Self::MAKE_IMPLICIT => Some("make.implicit"),
            Self::UNPREDICTABLE => Some("unpredictable"),
            Self::INVARIANT_GROUP => Some("invariant.group"),
            Self::ALIGN => Some("align"),
            Self::LLVM_LOOP => Some("llvm.loop"),
            Self::TYPE => Some("type"),
            Self::SECTION_PREFIX => Some("section_prefix"),
            Self::ABSOLUTE_SYMBOL => Some("absolute_symbol"),
            Self::ASSOCIATED => Some("associated"),
            Self::CALLEES => Some("callees"),
            Self::IRR_LOOP => Some("irr_loop"),
            Self::LLVM_ACCESS_GROUP => Some("llvm.access.group"),
            Self::CALLBACK => Some("callback"),
            Self::LLVM_PRESERVE_ACCESS_INDEX => Some("llvm.preserve.access.index"),
            Self::VCALL_VISIBILITY => Some("vcall_visibility"),
            Self::NOUNDEF => Some("noundef"),
            Self::ANNOTATION => Some("annotation"),
            Self::NOSANITIZE => Some("nosanitize"),
            Self::FUNC_SANITIZE => Some("func_sanitize"),
            Self::EXCLUDE => Some("exclude"),
            Self::MEMPROF => Some("memprof"),
            Self::CALLSITE => Some("callsite"),
            Self::KCFI_TYPE => Some("kcfi_type"),
            Self::PCSECTIONS => Some("pcsections"),
            Self::DIASSIGN_ID => Some("DIAssignID"),
            Self::CORO_OUTSIDE_FRAME => Some("coro.outside.frame"),
            Self::MMRA => Some("mmra"),
            Self::NOALIAS_ADDRSPACE => Some("noalias.addrspace"),
            Self::CALLEE_TYPE => Some("callee_type"),
            Self::NOFREE => Some("nofree"),
            Self::CAPTURES => Some("captures"),
            Self::ALLOC_TOKEN => Some("alloc_token"),
            Self::IMPLICIT_REF => Some("implicit.ref"),
            Self::NOFPCLASS => Some("nofpclass"),
            Self::CALL_TARGET => Some("call_target"),
            Self::INLINE_HISTORY => Some("inline_history"),
            Self::ELF_SECTION_PROPERTIES => Some("elf_section_properties"),
            Self::GUID => Some("guid"),
            Self::MEM_CACHE_HINT => Some("mem.cache_hint"),
            Self::BLOCK_UNIFORMITY_PROFILE => Some("block.uniformity.profile"),
            Self::CALLGRAPH => Some("callgraph"),
            _ => None,
        }
    }

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"dbg" => Self::DBG,
            b"tbaa" => Self::TBAA,
            b"prof" => Self::PROF,
            b"fpmath" => Self::FPMATH,
            b"range" => Self::RANGE,
            b"tbaa.struct" => Self::TBAA_STRUCT,
            b"invariant.load" => Self::INVARIANT_LOAD,
            b"alias.scope" => Self::ALIAS_SCOPE,
            b"noalias" => Self::NOALIAS,
            b"nontemporal" => Self::NONTEMPORAL,
            b"llvm.mem.parallel_loop_access" => Self::LLVM_MEM_PARALLEL_LOOP_ACCESS,
            b"nonnull" => Self::NONNULL,
            b"dereferenceable" => Self::DEREFERENCEABLE,
            b"dereferenceable_or_null" => Self::DEREFERENCEABLE_OR_NULL,
            b"make.implicit" => Self::MAKE_IMPLICIT,
            b"unpredictable" => Self::UNPREDICTABLE,
            b"invariant.group" => Self::INVARIANT_GROUP,
            b"align" => Self::ALIGN,
            b"llvm.loop" => Self::LLVM_LOOP,
            b"type" => Self::TYPE,
            b"section_prefix" => Self::SECTION_PREFIX,
            b"absolute_symbol" => Self::ABSOLUTE_SYMBOL,
            b"associated" => Self::ASSOCIATED,
            b"callees" => Self::CALLEES,
            b"irr_loop" => Self::IRR_LOOP,
            b"llvm.access.group" => Self::LLVM_ACCESS_GROUP,
            b"callback" => Self::CALLBACK,
            b"llvm.preserve.access.index" => Self::LLVM_PRESERVE_ACCESS_INDEX,
            b"vcall_visibility" => Self::VCALL_VISIBILITY,
            b"noundef" => Self::NOUNDEF,
            b"annotation" => Self::ANNOTATION,
            b"nosanitize" => Self::NOSANITIZE,
            b"func_sanitize" => Self::FUNC_SANITIZE,
            b"exclude" => Self::EXCLUDE,
            b"memprof" => Self::MEMPROF,
            b"callsite" => Self::CALLSITE,
            b"kcfi_type" => Self::KCFI_TYPE,
            b"pcsections" => Self::PCSECTIONS,
            b"DIAssignID" => Self::DIASSIGN_ID,
            b"coro.outside.frame" => Self::CORO_OUTSIDE_FRAME,
            b"mmra" => Self::MMRA,
            b"noalias.addrspace" => Self::NOALIAS_ADDRSPACE,
            b"callee_type" => Self::CALLEE_TYPE,
            b"nofree" => Self::NOFREE,
            b"captures" => Self::CAPTURES,
            b"alloc_token" => Self::ALLOC_TOKEN,
            b"implicit.ref" => Self::IMPLICIT_REF,
            b"nofpclass" => Self::NOFPCLASS,
            b"call_target" => Self::CALL_TARGET,
            b"inline_history" => Self::INLINE_HISTORY,
            b"elf_section_properties" => Self::ELF_SECTION_PROPERTIES,
            b"guid" => Self::GUID,
            b"mem.cache_hint" => Self::MEM_CACHE_HINT,
            b"block.uniformity.profile" => Self::BLOCK_UNIFORMITY_PROFILE,
            b"callgraph" => Self::CALLGRAPH,
            _ => return None,
        })
    }
}

