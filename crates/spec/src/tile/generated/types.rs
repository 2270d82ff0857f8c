// Generated from spec/tile/ by `cargo xtask codegen`. Do not edit.
//! Versions, sections, types and attributes.

use std::fmt;

use super::*;

impl Version {
    /// Version 13.1.
    pub const V13_1: Self = Self::new(13, 1);
    /// Version 13.2.
    pub const V13_2: Self = Self::new(13, 2);
    /// Version 13.3.
    pub const V13_3: Self = Self::new(13, 3);
    /// Version 13.4.
    pub const V13_4: Self = Self::new(13, 4);
    /// Version 13.5.
    pub const V13_5: Self = Self::new(13, 5);
    /// Every version, oldest first.
    pub const ALL: &[Self] = &[Version::V13_1, Version::V13_2, Version::V13_3, Version::V13_4, Version::V13_5];
}

/// A value of the enumeration "atomic mode", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AtomicMode(pub u32);

impl AtomicMode {
    /// `and`
    pub const AND: Self = Self(0);
    /// `or`
    pub const OR: Self = Self(1);
    /// `xor`
    pub const XOR: Self = Self(2);
    /// `add`
    pub const ADD: Self = Self(3);
    /// `addf`
    pub const ADDF: Self = Self(4);
    /// `max`
    pub const MAX: Self = Self(5);
    /// `min`
    pub const MIN: Self = Self(6);
    /// `umax`
    pub const UMAX: Self = Self(7);
    /// `umin`
    pub const UMIN: Self = Self(8);
    /// `xchg`
    pub const XCHG: Self = Self(9);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "atomic mode", values: &[("and", Version::FIRST), ("or", Version::FIRST), ("xor", Version::FIRST), ("add", Version::FIRST), ("addf", Version::FIRST), ("max", Version::FIRST), ("min", Version::FIRST), ("umax", Version::FIRST), ("umin", Version::FIRST), ("xchg", Version::FIRST)] };
}

impl From<AtomicMode> for u32 {
    fn from(value: AtomicMode) -> u32 {
        value.0
    }
}

/// A value of the enumeration "comparison", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Comparison(pub u32);

impl Comparison {
    /// `equal`
    pub const EQUAL: Self = Self(0);
    /// `not_equal`
    pub const NOT_EQUAL: Self = Self(1);
    /// `less_than`
    pub const LESS_THAN: Self = Self(2);
    /// `less_than_or_equal`
    pub const LESS_THAN_OR_EQUAL: Self = Self(3);
    /// `greater_than`
    pub const GREATER_THAN: Self = Self(4);
    /// `greater_than_or_equal`
    pub const GREATER_THAN_OR_EQUAL: Self = Self(5);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "comparison", values: &[("equal", Version::FIRST), ("not_equal", Version::FIRST), ("less_than", Version::FIRST), ("less_than_or_equal", Version::FIRST), ("greater_than", Version::FIRST), ("greater_than_or_equal", Version::FIRST)] };
}

impl From<Comparison> for u32 {
    fn from(value: Comparison) -> u32 {
        value.0
    }
}

/// A value of the enumeration "memory order", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MemoryOrder(pub u32);

impl MemoryOrder {
    /// `weak`
    pub const WEAK: Self = Self(0);
    /// `relaxed`
    pub const RELAXED: Self = Self(1);
    /// `acquire`
    pub const ACQUIRE: Self = Self(2);
    /// `release`
    pub const RELEASE: Self = Self(3);
    /// `acq_rel`
    pub const ACQ_REL: Self = Self(4);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "memory order", values: &[("weak", Version::FIRST), ("relaxed", Version::FIRST), ("acquire", Version::FIRST), ("release", Version::FIRST), ("acq_rel", Version::FIRST)] };
}

impl From<MemoryOrder> for u32 {
    fn from(value: MemoryOrder) -> u32 {
        value.0
    }
}

/// A value of the enumeration "memory scope", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MemoryScope(pub u32);

impl MemoryScope {
    /// `tl_blk`
    pub const TL_BLK: Self = Self(0);
    /// `device`
    pub const DEVICE: Self = Self(1);
    /// `sys`
    pub const SYS: Self = Self(2);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "memory scope", values: &[("tl_blk", Version::FIRST), ("device", Version::FIRST), ("sys", Version::FIRST)] };
}

impl From<MemoryScope> for u32 {
    fn from(value: MemoryScope) -> u32 {
        value.0
    }
}

/// A value of the enumeration "nan order", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NanOrder(pub u32);

impl NanOrder {
    /// `unordered`
    pub const UNORDERED: Self = Self(0);
    /// `ordered`
    pub const ORDERED: Self = Self(1);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "nan order", values: &[("unordered", Version::FIRST), ("ordered", Version::FIRST)] };
}

impl From<NanOrder> for u32 {
    fn from(value: NanOrder) -> u32 {
        value.0
    }
}

/// A value of the enumeration "overflow", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Overflow(pub u32);

impl Overflow {
    /// `none`
    pub const NONE: Self = Self(0);
    /// `no_signed_wrap`
    pub const NO_SIGNED_WRAP: Self = Self(1);
    /// `no_unsigned_wrap`
    pub const NO_UNSIGNED_WRAP: Self = Self(2);
    /// `no_wrap`
    pub const NO_WRAP: Self = Self(3);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "overflow", values: &[("none", Version::FIRST), ("no_signed_wrap", Version::FIRST), ("no_unsigned_wrap", Version::FIRST), ("no_wrap", Version::FIRST)] };
}

impl From<Overflow> for u32 {
    fn from(value: Overflow) -> u32 {
        value.0
    }
}

/// A value of the enumeration "padding", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Padding(pub u32);

impl Padding {
    /// `zero`
    pub const ZERO: Self = Self(0);
    /// `neg_zero`
    pub const NEG_ZERO: Self = Self(1);
    /// `nan`
    pub const NAN: Self = Self(2);
    /// `pos_inf`
    pub const POS_INF: Self = Self(3);
    /// `neg_inf`
    pub const NEG_INF: Self = Self(4);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "padding", values: &[("zero", Version::FIRST), ("neg_zero", Version::FIRST), ("nan", Version::FIRST), ("pos_inf", Version::FIRST), ("neg_inf", Version::FIRST)] };
}

impl From<Padding> for u32 {
    fn from(value: Padding) -> u32 {
        value.0
    }
}

/// A value of the enumeration "ptr attr", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PtrAttr(pub u32);

impl PtrAttr {
    /// `none`
    pub const NONE: Self = Self(0);
    /// `unicast`
    pub const UNICAST: Self = Self(1);
    /// `multicast`
    pub const MULTICAST: Self = Self(2);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "ptr attr", values: &[("none", Version::FIRST), ("unicast", Version::V13_5), ("multicast", Version::V13_5)] };
}

impl From<PtrAttr> for u32 {
    fn from(value: PtrAttr) -> u32 {
        value.0
    }
}

/// A value of the enumeration "reduction", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reduction(pub u32);

impl Reduction {
    /// `add`
    pub const ADD: Self = Self(0);
    /// `min`
    pub const MIN: Self = Self(1);
    /// `max`
    pub const MAX: Self = Self(2);
    /// `and`
    pub const AND: Self = Self(3);
    /// `or`
    pub const OR: Self = Self(4);
    /// `xor`
    pub const XOR: Self = Self(5);
    /// `umin`
    pub const UMIN: Self = Self(6);
    /// `umax`
    pub const UMAX: Self = Self(7);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "reduction", values: &[("add", Version::FIRST), ("min", Version::FIRST), ("max", Version::FIRST), ("and", Version::FIRST), ("or", Version::FIRST), ("xor", Version::FIRST), ("umin", Version::FIRST), ("umax", Version::FIRST)] };
}

impl From<Reduction> for u32 {
    fn from(value: Reduction) -> u32 {
        value.0
    }
}

/// A value of the enumeration "rounding", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rounding(pub u32);

impl Rounding {
    /// `nearest_even`
    pub const NEAREST_EVEN: Self = Self(0);
    /// `zero`
    pub const ZERO: Self = Self(1);
    /// `negative_inf`
    pub const NEGATIVE_INF: Self = Self(2);
    /// `positive_inf`
    pub const POSITIVE_INF: Self = Self(3);
    /// `approx`
    pub const APPROX: Self = Self(4);
    /// `full`
    pub const FULL: Self = Self(5);
    /// `nearest_int_to_zero`
    pub const NEAREST_INT_TO_ZERO: Self = Self(6);
    /// `nearest_away`
    pub const NEAREST_AWAY: Self = Self(7);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "rounding", values: &[("nearest_even", Version::FIRST), ("zero", Version::FIRST), ("negative_inf", Version::FIRST), ("positive_inf", Version::FIRST), ("approx", Version::FIRST), ("full", Version::FIRST), ("nearest_int_to_zero", Version::FIRST), ("nearest_away", Version::V13_4)] };
}

impl From<Rounding> for u32 {
    fn from(value: Rounding) -> u32 {
        value.0
    }
}

/// A value of the enumeration "signedness", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signedness(pub u32);

impl Signedness {
    /// `unsigned`
    pub const UNSIGNED: Self = Self(0);
    /// `signed`
    pub const SIGNED: Self = Self(1);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "signedness", values: &[("unsigned", Version::FIRST), ("signed", Version::FIRST)] };
}

impl From<Signedness> for u32 {
    fn from(value: Signedness) -> u32 {
        value.0
    }
}

/// A value of the enumeration "visibility", known or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Visibility(pub u32);

impl Visibility {
    /// `public`
    pub const PUBLIC: Self = Self(0);
    /// `private`
    pub const PRIVATE: Self = Self(1);
    /// The known values.
    pub const SPEC: EnumSpec = EnumSpec { name: "visibility", values: &[("public", Version::FIRST), ("private", Version::FIRST)] };
}

impl From<Visibility> for u32 {
    fn from(value: Visibility) -> u32 {
        value.0
    }
}

/// A section. They order as in a canonical file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SectionKind {
    /// `globals`
    Globals,
    /// `functions`
    Functions,
    /// `constants`
    Constants,
    /// `debug`
    Debug,
    /// `types`
    Types,
    /// `producer`
    Producer,
    /// `strings`
    Strings,
}

impl SectionKind {
    /// Every variant, in order.
    pub const ALL: &[Self] = &[Self::Globals, Self::Functions, Self::Constants, Self::Debug, Self::Types, Self::Producer, Self::Strings];

    /// The variant that has this number in the bytes.
    #[inline]
    pub fn from_code(code: u64) -> Option<Self> {
        Some(match code {
            6 => Self::Globals,
            2 => Self::Functions,
            4 => Self::Constants,
            3 => Self::Debug,
            5 => Self::Types,
            7 => Self::Producer,
            1 => Self::Strings,
            _ => return None,
        })
    }

    /// Its row.
    #[inline]
    pub fn spec(self) -> &'static SectionSpec {
        static ROWS: [SectionSpec; 7] = [
            SectionSpec { name: "globals", code: 6, alignment: 1, since: Version::FIRST },
            SectionSpec { name: "functions", code: 2, alignment: 8, since: Version::FIRST },
            SectionSpec { name: "constants", code: 4, alignment: 8, since: Version::FIRST },
            SectionSpec { name: "debug", code: 3, alignment: 8, since: Version::FIRST },
            SectionSpec { name: "types", code: 5, alignment: 4, since: Version::FIRST },
            SectionSpec { name: "producer", code: 7, alignment: 1, since: Version::V13_3 },
            SectionSpec { name: "strings", code: 1, alignment: 4, since: Version::FIRST },
        ];
        &ROWS[self as usize]
    }
}

impl fmt::Display for SectionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spec().name)
    }
}

/// A kind of type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TypeKind {
    /// `i1`
    I1,
    /// `i4`
    I4,
    /// `i8`
    I8,
    /// `i16`
    I16,
    /// `i32`
    I32,
    /// `i64`
    I64,
    /// `f16`
    F16,
    /// `bf16`
    Bf16,
    /// `f32`
    F32,
    /// `tf32`
    Tf32,
    /// `f64`
    F64,
    /// `f8E4M3FN`
    F8E4M3FN,
    /// `f8E5M2`
    F8E5M2,
    /// `f8E8M0FNU`
    F8E8M0FNU,
    /// `f4E2M1FN`
    F4E2M1FN,
    /// `fnv8E5M3FNU`
    Fnv8E5M3FNU,
    /// `token`
    Token,
    /// `ptr`
    Ptr,
    /// `tile`
    Tile,
    /// `tensor_view`
    TensorView,
    /// `partition_view`
    PartitionView,
    /// `gather_scatter_view`
    GatherScatterView,
    /// `strided_view`
    StridedView,
    /// `function`
    Function,
}

impl TypeKind {
    /// Every variant, in order.
    pub const ALL: &[Self] = &[Self::I1, Self::I4, Self::I8, Self::I16, Self::I32, Self::I64, Self::F16, Self::Bf16, Self::F32, Self::Tf32, Self::F64, Self::F8E4M3FN, Self::F8E5M2, Self::F8E8M0FNU, Self::F4E2M1FN, Self::Fnv8E5M3FNU, Self::Token, Self::Ptr, Self::Tile, Self::TensorView, Self::PartitionView, Self::GatherScatterView, Self::StridedView, Self::Function];

    /// The variant that has this number in the bytes.
    #[inline]
    pub fn from_code(code: u64) -> Option<Self> {
        Some(match code {
            0 => Self::I1,
            22 => Self::I4,
            1 => Self::I8,
            2 => Self::I16,
            3 => Self::I32,
            4 => Self::I64,
            5 => Self::F16,
            6 => Self::Bf16,
            7 => Self::F32,
            8 => Self::Tf32,
            9 => Self::F64,
            10 => Self::F8E4M3FN,
            11 => Self::F8E5M2,
            18 => Self::F8E8M0FNU,
            19 => Self::F4E2M1FN,
            130 => Self::Fnv8E5M3FNU,
            17 => Self::Token,
            12 => Self::Ptr,
            13 => Self::Tile,
            14 => Self::TensorView,
            15 => Self::PartitionView,
            20 => Self::GatherScatterView,
            21 => Self::StridedView,
            16 => Self::Function,
            _ => return None,
        })
    }

    /// Its row.
    #[inline]
    pub fn spec(self) -> &'static TypeSpec {
        static ROWS: [TypeSpec; 24] = [
            TypeSpec { name: "i1", code: 0, since: Version::FIRST, bits: 1, float: None, inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "i4", code: 22, since: Version::V13_3, bits: 4, float: None, inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "i8", code: 1, since: Version::FIRST, bits: 8, float: None, inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "i16", code: 2, since: Version::FIRST, bits: 16, float: None, inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "i32", code: 3, since: Version::FIRST, bits: 32, float: None, inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "i64", code: 4, since: Version::FIRST, bits: 64, float: None, inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "f16", code: 5, since: Version::FIRST, bits: 16, float: Some(FloatFormat { exponent: 5, signed: true, special: Special::Ieee }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "bf16", code: 6, since: Version::FIRST, bits: 16, float: Some(FloatFormat { exponent: 8, signed: true, special: Special::Ieee }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "f32", code: 7, since: Version::FIRST, bits: 32, float: Some(FloatFormat { exponent: 8, signed: true, special: Special::Ieee }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "tf32", code: 8, since: Version::FIRST, bits: 19, float: Some(FloatFormat { exponent: 8, signed: true, special: Special::Ieee }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "f64", code: 9, since: Version::FIRST, bits: 64, float: Some(FloatFormat { exponent: 11, signed: true, special: Special::Ieee }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "f8E4M3FN", code: 10, since: Version::FIRST, bits: 8, float: Some(FloatFormat { exponent: 4, signed: true, special: Special::AllOnes }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "f8E5M2", code: 11, since: Version::FIRST, bits: 8, float: Some(FloatFormat { exponent: 5, signed: true, special: Special::Ieee }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "f8E8M0FNU", code: 18, since: Version::V13_2, bits: 8, float: Some(FloatFormat { exponent: 8, signed: false, special: Special::AllOnes }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "f4E2M1FN", code: 19, since: Version::V13_3, bits: 4, float: Some(FloatFormat { exponent: 2, signed: true, special: Special::Nothing }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "fnv8E5M3FNU", code: 130, since: Version::V13_4, bits: 8, float: Some(FloatFormat { exponent: 5, signed: false, special: Special::AllOnes }), inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "token", code: 17, since: Version::FIRST, bits: 0, float: None, inner: TypeSet(0), fields: &[] },
            TypeSpec { name: "ptr", code: 12, since: Version::FIRST, bits: 0, float: None, inner: TypeSet(0xfffd), fields: &[(TypeField::Flags, Version::V13_4), (TypeField::Inner, Version::FIRST), (TypeField::PtrAttr, Version::V13_4)] },
            TypeSpec { name: "tile", code: 13, since: Version::FIRST, bits: 0, float: None, inner: TypeSet(0x2ffff), fields: &[(TypeField::Inner, Version::FIRST), (TypeField::Shape, Version::FIRST)] },
            TypeSpec { name: "tensor_view", code: 14, since: Version::FIRST, bits: 0, float: None, inner: TypeSet(0xfffd), fields: &[(TypeField::Flags, Version::V13_4), (TypeField::Inner, Version::FIRST), (TypeField::Shape, Version::FIRST), (TypeField::Strides, Version::FIRST), (TypeField::PtrAttr, Version::V13_4)] },
            TypeSpec { name: "partition_view", code: 15, since: Version::FIRST, bits: 0, float: None, inner: TypeSet(0x80000), fields: &[(TypeField::Flags, Version::V13_3), (TypeField::TileShape, Version::FIRST), (TypeField::Inner, Version::FIRST), (TypeField::DimMap, Version::FIRST), (TypeField::Padding, Version::FIRST)] },
            TypeSpec { name: "gather_scatter_view", code: 20, since: Version::V13_3, bits: 0, float: None, inner: TypeSet(0x80000), fields: &[(TypeField::Flags, Version::FIRST), (TypeField::TileShape, Version::FIRST), (TypeField::Inner, Version::FIRST), (TypeField::SparseDim, Version::FIRST), (TypeField::Padding, Version::FIRST)] },
            TypeSpec { name: "strided_view", code: 21, since: Version::V13_3, bits: 0, float: None, inner: TypeSet(0x80000), fields: &[(TypeField::Flags, Version::FIRST), (TypeField::TileShape, Version::FIRST), (TypeField::TraversalStrides, Version::FIRST), (TypeField::Inner, Version::FIRST), (TypeField::DimMap, Version::FIRST), (TypeField::Padding, Version::FIRST)] },
            TypeSpec { name: "function", code: 16, since: Version::FIRST, bits: 0, float: None, inner: TypeSet(0), fields: &[(TypeField::Parameters, Version::FIRST), (TypeField::Results, Version::FIRST)] },
        ];
        &ROWS[self as usize]
    }
}

impl fmt::Display for TypeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spec().name)
    }
}

/// A field of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TypeField {
    /// `flags`
    Flags,
    /// `inner`
    Inner,
    /// `ptr_attr`
    PtrAttr,
    /// `shape`
    Shape,
    /// `strides`
    Strides,
    /// `tile_shape`
    TileShape,
    /// `dim_map`
    DimMap,
    /// `padding`
    Padding,
    /// `sparse_dim`
    SparseDim,
    /// `traversal_strides`
    TraversalStrides,
    /// `parameters`
    Parameters,
    /// `results`
    Results,
}

/// A kind of attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AttributeKind {
    /// `integer`
    Integer,
    /// `float`
    Float,
    /// `bool`
    Bool,
    /// `type`
    Type,
    /// `string`
    String,
    /// `array`
    Array,
    /// `dense`
    Dense,
    /// `div_by`
    DivBy,
    /// `same_elements`
    SameElements,
    /// `dictionary`
    Dictionary,
    /// `hints`
    Hints,
    /// `bounded`
    Bounded,
}

impl AttributeKind {
    /// Every variant, in order.
    pub const ALL: &[Self] = &[Self::Integer, Self::Float, Self::Bool, Self::Type, Self::String, Self::Array, Self::Dense, Self::DivBy, Self::SameElements, Self::Dictionary, Self::Hints, Self::Bounded];

    /// The variant that has this number in the bytes.
    #[inline]
    pub fn from_code(code: u64) -> Option<Self> {
        Some(match code {
            1 => Self::Integer,
            2 => Self::Float,
            3 => Self::Bool,
            4 => Self::Type,
            5 => Self::String,
            6 => Self::Array,
            7 => Self::Dense,
            8 => Self::DivBy,
            9 => Self::SameElements,
            10 => Self::Dictionary,
            11 => Self::Hints,
            12 => Self::Bounded,
            _ => return None,
        })
    }

    /// Its row.
    #[inline]
    pub fn spec(self) -> &'static AttributeSpec {
        static ROWS: [AttributeSpec; 12] = [
            AttributeSpec { name: "integer", code: 1, since: Version::FIRST },
            AttributeSpec { name: "float", code: 2, since: Version::FIRST },
            AttributeSpec { name: "bool", code: 3, since: Version::FIRST },
            AttributeSpec { name: "type", code: 4, since: Version::FIRST },
            AttributeSpec { name: "string", code: 5, since: Version::FIRST },
            AttributeSpec { name: "array", code: 6, since: Version::FIRST },
            AttributeSpec { name: "dense", code: 7, since: Version::FIRST },
            AttributeSpec { name: "div_by", code: 8, since: Version::FIRST },
            AttributeSpec { name: "same_elements", code: 9, since: Version::FIRST },
            AttributeSpec { name: "dictionary", code: 10, since: Version::FIRST },
            AttributeSpec { name: "hints", code: 11, since: Version::FIRST },
            AttributeSpec { name: "bounded", code: 12, since: Version::FIRST },
        ];
        &ROWS[self as usize]
    }
}

impl fmt::Display for AttributeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spec().name)
    }
}

/// A kind of debug node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DebugKind {
    /// `unknown`
    Unknown,
    /// `compile_unit`
    CompileUnit,
    /// `file`
    File,
    /// `lexical_block`
    LexicalBlock,
    /// `location`
    Location,
    /// `subprogram`
    Subprogram,
    /// `call_site`
    CallSite,
}

impl DebugKind {
    /// Every variant, in order.
    pub const ALL: &[Self] = &[Self::Unknown, Self::CompileUnit, Self::File, Self::LexicalBlock, Self::Location, Self::Subprogram, Self::CallSite];

    /// The variant that has this number in the bytes.
    #[inline]
    pub fn from_code(code: u64) -> Option<Self> {
        Some(match code {
            0 => Self::Unknown,
            1 => Self::CompileUnit,
            2 => Self::File,
            3 => Self::LexicalBlock,
            4 => Self::Location,
            5 => Self::Subprogram,
            6 => Self::CallSite,
            _ => return None,
        })
    }

    /// Its row.
    #[inline]
    pub fn spec(self) -> &'static DebugSpec {
        static ROWS: [DebugSpec; 7] = [
            DebugSpec { name: "unknown", code: 0, alias: "loc", fields: &[], text: &[Piece::Text("loc(unknown)")] },
            DebugSpec { name: "compile_unit", code: 1, alias: "di_compile_unit", fields: &[DebugFieldSpec { field: DebugField::File, kind: DebugValue::Node(&[DebugKind::File]), since: Version::FIRST }], text: &[Piece::Text("#cuda_tile.di_compile_unit<file = "), Piece::Field(0), Piece::Text(">")] },
            DebugSpec { name: "file", code: 2, alias: "di_file", fields: &[DebugFieldSpec { field: DebugField::Name, kind: DebugValue::String, since: Version::FIRST }, DebugFieldSpec { field: DebugField::Directory, kind: DebugValue::String, since: Version::FIRST }], text: &[Piece::Text("#cuda_tile.di_file<"), Piece::Field(0), Piece::Text(" in "), Piece::Field(1), Piece::Text(">")] },
            DebugSpec { name: "lexical_block", code: 3, alias: "di_lexical_block", fields: &[DebugFieldSpec { field: DebugField::Scope, kind: DebugValue::Node(&[DebugKind::LexicalBlock, DebugKind::Subprogram]), since: Version::FIRST }, DebugFieldSpec { field: DebugField::File, kind: DebugValue::Node(&[DebugKind::File]), since: Version::FIRST }, DebugFieldSpec { field: DebugField::Line, kind: DebugValue::Number, since: Version::FIRST }, DebugFieldSpec { field: DebugField::Column, kind: DebugValue::Number, since: Version::FIRST }], text: &[Piece::Text("#cuda_tile.di_lexical_block<scope = "), Piece::Field(0), Piece::Text(", file = "), Piece::Field(1), Piece::Text(", line = "), Piece::Field(2), Piece::Group { field: 3, present: true, len: 2 }, Piece::Text(", column = "), Piece::Field(3), Piece::Text(">")] },
            DebugSpec { name: "location", code: 4, alias: "loc", fields: &[DebugFieldSpec { field: DebugField::Scope, kind: DebugValue::Node(&[DebugKind::LexicalBlock, DebugKind::Subprogram]), since: Version::FIRST }, DebugFieldSpec { field: DebugField::Name, kind: DebugValue::String, since: Version::FIRST }, DebugFieldSpec { field: DebugField::Line, kind: DebugValue::Number, since: Version::FIRST }, DebugFieldSpec { field: DebugField::Column, kind: DebugValue::Number, since: Version::FIRST }], text: &[Piece::Text("#cuda_tile.di_loc<"), Piece::Custom(Custom::Position), Piece::Text(" in "), Piece::Field(0), Piece::Text(">")] },
            DebugSpec { name: "subprogram", code: 5, alias: "di_subprogram", fields: &[DebugFieldSpec { field: DebugField::File, kind: DebugValue::Node(&[DebugKind::File]), since: Version::FIRST }, DebugFieldSpec { field: DebugField::Line, kind: DebugValue::Number, since: Version::FIRST }, DebugFieldSpec { field: DebugField::Name, kind: DebugValue::String, since: Version::FIRST }, DebugFieldSpec { field: DebugField::LinkageName, kind: DebugValue::String, since: Version::FIRST }, DebugFieldSpec { field: DebugField::CompileUnit, kind: DebugValue::Node(&[DebugKind::CompileUnit]), since: Version::FIRST }, DebugFieldSpec { field: DebugField::ScopeLine, kind: DebugValue::Number, since: Version::FIRST }, DebugFieldSpec { field: DebugField::Flags, kind: DebugValue::Number, since: Version::V13_5 }], text: &[Piece::Text("#cuda_tile.di_subprogram<file = "), Piece::Field(0), Piece::Text(", line = "), Piece::Field(1), Piece::Text(", name = "), Piece::Field(2), Piece::Text(", linkageName = "), Piece::Field(3), Piece::Text(", compileUnit = "), Piece::Field(4), Piece::Group { field: 5, present: true, len: 2 }, Piece::Text(", scopeLine = "), Piece::Field(5), Piece::Group { field: 6, present: true, len: 1 }, Piece::Text(", flags = declaration"), Piece::Text(">")] },
            DebugSpec { name: "call_site", code: 6, alias: "loc", fields: &[DebugFieldSpec { field: DebugField::Callee, kind: DebugValue::Node(&[DebugKind::Unknown, DebugKind::Location, DebugKind::CallSite]), since: Version::FIRST }, DebugFieldSpec { field: DebugField::Caller, kind: DebugValue::Node(&[DebugKind::Unknown, DebugKind::Location, DebugKind::CallSite]), since: Version::FIRST }], text: &[Piece::Text("loc(callsite("), Piece::Field(0), Piece::Text(" at "), Piece::Field(1), Piece::Text("))")] },
        ];
        &ROWS[self as usize]
    }
}

impl fmt::Display for DebugKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spec().name)
    }
}

/// A field of a debug node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DebugField {
    /// `file`
    File,
    /// `name`
    Name,
    /// `directory`
    Directory,
    /// `scope`
    Scope,
    /// `line`
    Line,
    /// `column`
    Column,
    /// `linkage_name`
    LinkageName,
    /// `compile_unit`
    CompileUnit,
    /// `scope_line`
    ScopeLine,
    /// `flags`
    Flags,
    /// `callee`
    Callee,
    /// `caller`
    Caller,
}
