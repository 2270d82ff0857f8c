// Generated from spec/tile/ by `cargo xtask codegen`. Do not edit.
//! The fields that may be left out, for the methods of a [`BlockBuilder`] whose names end in `_with`.
#![allow(clippy::too_many_arguments)]

use super::edit::{Element, Outcome, Result, Shape};
use super::*;
impl From<AtomicMode> for Content<'_> { fn from(value: AtomicMode) -> Self { Self::Choice(value.0) } }
impl From<Comparison> for Content<'_> { fn from(value: Comparison) -> Self { Self::Choice(value.0) } }
impl From<MemoryOrder> for Content<'_> { fn from(value: MemoryOrder) -> Self { Self::Choice(value.0) } }
impl From<MemoryScope> for Content<'_> { fn from(value: MemoryScope) -> Self { Self::Choice(value.0) } }
impl From<NanOrder> for Content<'_> { fn from(value: NanOrder) -> Self { Self::Choice(value.0) } }
impl From<Overflow> for Content<'_> { fn from(value: Overflow) -> Self { Self::Choice(value.0) } }
impl From<Padding> for Content<'_> { fn from(value: Padding) -> Self { Self::Choice(value.0) } }
impl From<PtrAttr> for Content<'_> { fn from(value: PtrAttr) -> Self { Self::Choice(value.0) } }
impl From<Reduction> for Content<'_> { fn from(value: Reduction) -> Self { Self::Choice(value.0) } }
impl From<Rounding> for Content<'_> { fn from(value: Rounding) -> Self { Self::Choice(value.0) } }
impl From<Signedness> for Content<'_> { fn from(value: Signedness) -> Self { Self::Choice(value.0) } }
impl From<Visibility> for Content<'_> { fn from(value: Visibility) -> Self { Self::Choice(value.0) } }

/// The options of `addf`.
#[derive(Clone, Debug, Default)]
pub struct Addf {
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
    /// The attribute `rounding`. Its default is `nearest_even`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `mulf`.
#[derive(Clone, Debug, Default)]
pub struct Mulf {
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
    /// The attribute `rounding`. Its default is `nearest_even`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `subf`.
#[derive(Clone, Debug, Default)]
pub struct Subf {
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
    /// The attribute `rounding`. Its default is `nearest_even`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `divf`.
#[derive(Clone, Debug, Default)]
pub struct Divf {
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
    /// The attribute `rounding`. Its default is `nearest_even`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `fma`.
#[derive(Clone, Debug, Default)]
pub struct Fma {
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
    /// The attribute `rounding`. Its default is `nearest_even`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `sqrt`.
#[derive(Clone, Debug, Default)]
pub struct Sqrt {
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
    /// The attribute `rounding`. Its default is `nearest_even`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `exp2`.
#[derive(Clone, Debug, Default)]
pub struct Exp2 {
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
}

/// The options of `rsqrt`.
#[derive(Clone, Debug, Default)]
pub struct Rsqrt {
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
}

/// The options of `exp`.
#[derive(Clone, Debug, Default)]
pub struct Exp {
    /// The attribute `rounding`. Its default is `full`. It needs version 13.3.
    pub rounding: Option<super::Rounding>,
}

/// The options of `tanh`.
#[derive(Clone, Debug, Default)]
pub struct Tanh {
    /// The attribute `rounding`. Its default is `full`. It needs version 13.2.
    pub rounding: Option<super::Rounding>,
}

/// The options of `maxf`.
#[derive(Clone, Debug, Default)]
pub struct Maxf {
    /// The flag `propagate_nan`.
    pub propagate_nan: bool,
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
}

/// The options of `minf`.
#[derive(Clone, Debug, Default)]
pub struct Minf {
    /// The flag `propagate_nan`.
    pub propagate_nan: bool,
    /// The flag `flush_to_zero`.
    pub flush_to_zero: bool,
}

/// The options of `negi`.
#[derive(Clone, Debug, Default)]
pub struct Negi {
    /// The attribute `overflow`. Its default is `none`. It needs version 13.2.
    pub overflow: Option<super::Overflow>,
}

/// The options of `addi`.
#[derive(Clone, Debug, Default)]
pub struct Addi {
    /// The attribute `overflow`. Its default is `none`.
    pub overflow: Option<super::Overflow>,
}

/// The options of `muli`.
#[derive(Clone, Debug, Default)]
pub struct Muli {
    /// The attribute `overflow`. Its default is `none`.
    pub overflow: Option<super::Overflow>,
}

/// The options of `shli`.
#[derive(Clone, Debug, Default)]
pub struct Shli {
    /// The attribute `overflow`. Its default is `none`.
    pub overflow: Option<super::Overflow>,
}

/// The options of `subi`.
#[derive(Clone, Debug, Default)]
pub struct Subi {
    /// The attribute `overflow`. Its default is `none`.
    pub overflow: Option<super::Overflow>,
}

/// The options of `divi`.
#[derive(Clone, Debug, Default)]
pub struct Divi {
    /// The attribute `rounding`. Its default is `zero`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `mmaf`.
#[derive(Clone, Debug, Default)]
pub struct Mmaf {
    /// The flag `fast_acc`. It needs version 13.3.
    pub fast_acc: bool,
}

/// The options of `trunci`.
#[derive(Clone, Debug, Default)]
pub struct Trunci {
    /// The attribute `overflow`. Its default is `none`.
    pub overflow: Option<super::Overflow>,
}

/// The options of `ftof`.
#[derive(Clone, Debug, Default)]
pub struct Ftof {
    /// The attribute `rounding`. Its default is `nearest_even`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `ftoi`.
#[derive(Clone, Debug, Default)]
pub struct Ftoi {
    /// The flag `saturating`. It needs version 13.4.
    pub saturating: bool,
    /// The attribute `rounding`. Its default is `nearest_int_to_zero`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `itof`.
#[derive(Clone, Debug, Default)]
pub struct Itof {
    /// The attribute `rounding`. Its default is `nearest_even`.
    pub rounding: Option<super::Rounding>,
}

/// The options of `gdc_launch_dependents_tko`.
#[derive(Clone, Debug, Default)]
pub struct GdcLaunchDependentsTko {
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `gdc_wait_tko`.
#[derive(Clone, Debug, Default)]
pub struct GdcWaitTko {
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `alloca`.
#[derive(Clone, Debug, Default)]
pub struct Alloca {
    /// The flag `global`.
    pub global: bool,
}

/// The options of `load_ptr_tko`.
#[derive(Clone, Debug, Default)]
pub struct LoadPtrTko {
    /// The attribute `scope`.
    pub scope: Option<super::MemoryScope>,
    /// The attribute `hints`.
    pub hints: Option<Attribute>,
    /// The operand `mask`, of the class `bool`.
    pub mask: Option<ValueId>,
    /// The operand `padding`, of the class `number`.
    pub padding: Option<ValueId>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `store_ptr_tko`.
#[derive(Clone, Debug, Default)]
pub struct StorePtrTko {
    /// The attribute `scope`.
    pub scope: Option<super::MemoryScope>,
    /// The attribute `hints`.
    pub hints: Option<Attribute>,
    /// The operand `mask`, of the class `bool`.
    pub mask: Option<ValueId>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `atomic_cas_tko`.
#[derive(Clone, Debug, Default)]
pub struct AtomicCasTko {
    /// The operand `mask`, of the class `bool`.
    pub mask: Option<ValueId>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `atomic_rmw_tko`.
#[derive(Clone, Debug, Default)]
pub struct AtomicRmwTko {
    /// The operand `mask`, of the class `bool`.
    pub mask: Option<ValueId>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `load_view_tko`.
#[derive(Clone, Debug, Default)]
pub struct LoadViewTko<'a> {
    /// The attribute `scope`.
    pub scope: Option<super::MemoryScope>,
    /// The attribute `hints`.
    pub hints: Option<Attribute>,
    /// The attribute `inbounds`. It needs version 13.4.
    pub inbounds: Option<&'a [bool]>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `store_view_tko`.
#[derive(Clone, Debug, Default)]
pub struct StoreViewTko<'a> {
    /// The attribute `scope`.
    pub scope: Option<super::MemoryScope>,
    /// The attribute `hints`.
    pub hints: Option<Attribute>,
    /// The attribute `inbounds`. It needs version 13.4.
    pub inbounds: Option<&'a [bool]>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `atomic_red_view_tko`.
#[derive(Clone, Debug, Default)]
pub struct AtomicRedViewTko<'a> {
    /// The attribute `inbounds`. It needs version 13.5.
    pub inbounds: Option<&'a [bool]>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `multimem_load_reduce_view_tko`.
#[derive(Clone, Debug, Default)]
pub struct MultimemLoadReduceViewTko<'a> {
    /// The attribute `scope`.
    pub scope: Option<super::MemoryScope>,
    /// The attribute `reduction`. Its default is `add`.
    pub reduction: Option<super::Reduction>,
    /// The attribute `inbounds`.
    pub inbounds: Option<&'a [bool]>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `multimem_reduce_view_tko`.
#[derive(Clone, Debug, Default)]
pub struct MultimemReduceViewTko<'a> {
    /// The attribute `reduction`. Its default is `add`.
    pub reduction: Option<super::Reduction>,
    /// The attribute `inbounds`.
    pub inbounds: Option<&'a [bool]>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `multimem_store_view_tko`.
#[derive(Clone, Debug, Default)]
pub struct MultimemStoreViewTko<'a> {
    /// The attribute `scope`.
    pub scope: Option<super::MemoryScope>,
    /// The attribute `inbounds`.
    pub inbounds: Option<&'a [bool]>,
    /// The operand `token`, of the class `token`.
    pub token: Option<ValueId>,
}

/// The options of `for`.
#[derive(Clone, Debug, Default)]
pub struct For {
    /// The flag `unsigned`. It needs version 13.2.
    pub unsigned: bool,
}

/// The options of `call`.
#[derive(Clone, Debug, Default)]
pub struct Call<'a> {
    /// The attribute `argument_attributes`.
    pub argument_attributes: Option<&'a [Attribute]>,
    /// The attribute `result_attributes`.
    pub result_attributes: Option<&'a [Attribute]>,
}

/// The options of `print_tko`.
#[derive(Clone, Debug, Default)]
pub struct PrintTko {
    /// The operand `token`, of the class `token`. It needs version 13.2.
    pub token: Option<ValueId>,
}

impl BlockBuilder<'_> {
    /// Adds `absf`.
    #[inline] pub fn absf(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Absf, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `ceil`.
    #[inline] pub fn ceil(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Ceil, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `cos`.
    #[inline] pub fn cos(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Cos, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `cosh`.
    #[inline] pub fn cosh(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Cosh, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `floor`.
    #[inline] pub fn floor(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Floor, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `log`.
    #[inline] pub fn log(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Log, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `log2`.
    #[inline] pub fn log2(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Log2, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `negf`.
    #[inline] pub fn negf(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Negf, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `sin`.
    #[inline] pub fn sin(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Sin, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `sinh`.
    #[inline] pub fn sinh(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Sinh, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `tan`.
    #[inline] pub fn tan(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Tan, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `atan2`. It needs version 13.2.
    #[inline] pub fn atan2(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Atan2, [lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `fpowf`.
    #[inline] pub fn fpowf(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Fpowf, [lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `remf`.
    #[inline] pub fn remf(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Remf, [lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `fpowi`. It needs version 13.4.
    #[inline] pub fn fpowi(&mut self, source: ValueId, exponent: ValueId) -> Result<ValueId> {
        self.make(Opcode::Fpowi, [source.into(), exponent.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `addf`.
    #[inline] pub fn addf(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Addf, [Content::Absent, Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `addf`.
    #[inline] pub fn addf_with(&mut self, lhs: ValueId, rhs: ValueId, options: Addf) -> Result<ValueId> {
        self.make(Opcode::Addf, [options.flush_to_zero.then_some(Content::Set).into(), options.rounding.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `mulf`.
    #[inline] pub fn mulf(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Mulf, [Content::Absent, Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `mulf`.
    #[inline] pub fn mulf_with(&mut self, lhs: ValueId, rhs: ValueId, options: Mulf) -> Result<ValueId> {
        self.make(Opcode::Mulf, [options.flush_to_zero.then_some(Content::Set).into(), options.rounding.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `subf`.
    #[inline] pub fn subf(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Subf, [Content::Absent, Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `subf`.
    #[inline] pub fn subf_with(&mut self, lhs: ValueId, rhs: ValueId, options: Subf) -> Result<ValueId> {
        self.make(Opcode::Subf, [options.flush_to_zero.then_some(Content::Set).into(), options.rounding.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `divf`.
    #[inline] pub fn divf(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Divf, [Content::Absent, Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `divf`.
    #[inline] pub fn divf_with(&mut self, lhs: ValueId, rhs: ValueId, options: Divf) -> Result<ValueId> {
        self.make(Opcode::Divf, [options.flush_to_zero.then_some(Content::Set).into(), options.rounding.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `fma`.
    #[inline] pub fn fma(&mut self, lhs: ValueId, rhs: ValueId, acc: ValueId) -> Result<ValueId> {
        self.make(Opcode::Fma, [Content::Absent, Content::Absent, lhs.into(), rhs.into(), acc.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `fma`.
    #[inline] pub fn fma_with(&mut self, lhs: ValueId, rhs: ValueId, acc: ValueId, options: Fma) -> Result<ValueId> {
        self.make(Opcode::Fma, [options.flush_to_zero.then_some(Content::Set).into(), options.rounding.into(), lhs.into(), rhs.into(), acc.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `sqrt`.
    #[inline] pub fn sqrt(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Sqrt, [Content::Absent, Content::Absent, source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `sqrt`.
    #[inline] pub fn sqrt_with(&mut self, source: ValueId, options: Sqrt) -> Result<ValueId> {
        self.make(Opcode::Sqrt, [options.flush_to_zero.then_some(Content::Set).into(), options.rounding.into(), source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `exp2`.
    #[inline] pub fn exp2(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Exp2, [Content::Absent, source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `exp2`.
    #[inline] pub fn exp2_with(&mut self, source: ValueId, options: Exp2) -> Result<ValueId> {
        self.make(Opcode::Exp2, [options.flush_to_zero.then_some(Content::Set).into(), source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `rsqrt`.
    #[inline] pub fn rsqrt(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Rsqrt, [Content::Absent, source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `rsqrt`.
    #[inline] pub fn rsqrt_with(&mut self, source: ValueId, options: Rsqrt) -> Result<ValueId> {
        self.make(Opcode::Rsqrt, [options.flush_to_zero.then_some(Content::Set).into(), source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `exp`.
    #[inline] pub fn exp(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Exp, [Content::Absent, source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `exp`.
    #[inline] pub fn exp_with(&mut self, source: ValueId, options: Exp) -> Result<ValueId> {
        self.make(Opcode::Exp, [options.rounding.into(), source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `tanh`.
    #[inline] pub fn tanh(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Tanh, [Content::Absent, source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `tanh`.
    #[inline] pub fn tanh_with(&mut self, source: ValueId, options: Tanh) -> Result<ValueId> {
        self.make(Opcode::Tanh, [options.rounding.into(), source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `maxf`.
    #[inline] pub fn maxf(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Maxf, [Content::Absent, Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `maxf`.
    #[inline] pub fn maxf_with(&mut self, lhs: ValueId, rhs: ValueId, options: Maxf) -> Result<ValueId> {
        self.make(Opcode::Maxf, [options.propagate_nan.then_some(Content::Set).into(), options.flush_to_zero.then_some(Content::Set).into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `minf`.
    #[inline] pub fn minf(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Minf, [Content::Absent, Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `minf`.
    #[inline] pub fn minf_with(&mut self, lhs: ValueId, rhs: ValueId, options: Minf) -> Result<ValueId> {
        self.make(Opcode::Minf, [options.propagate_nan.then_some(Content::Set).into(), options.flush_to_zero.then_some(Content::Set).into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `cmpf`.
    #[inline] pub fn cmpf(&mut self, comparison: super::Comparison, nan_order: super::NanOrder, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Cmpf, [comparison.into(), nan_order.into(), lhs.into(), rhs.into()], &[Outcome::Tile(Element::Given(TypeKind::I1), Shape::Of(Field::Lhs))], []).map(|results| results[0])
    }
    /// Adds `absi`.
    #[inline] pub fn absi(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Absi, [source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `negi`.
    #[inline] pub fn negi(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Negi, [Content::Absent, source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `negi`.
    #[inline] pub fn negi_with(&mut self, source: ValueId, options: Negi) -> Result<ValueId> {
        self.make(Opcode::Negi, [options.overflow.into(), source.into()], &[Outcome::Like(Field::Source)], []).map(|results| results[0])
    }
    /// Adds `addi`.
    #[inline] pub fn addi(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Addi, [Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `addi`.
    #[inline] pub fn addi_with(&mut self, lhs: ValueId, rhs: ValueId, options: Addi) -> Result<ValueId> {
        self.make(Opcode::Addi, [options.overflow.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `muli`.
    #[inline] pub fn muli(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Muli, [Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `muli`.
    #[inline] pub fn muli_with(&mut self, lhs: ValueId, rhs: ValueId, options: Muli) -> Result<ValueId> {
        self.make(Opcode::Muli, [options.overflow.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `shli`.
    #[inline] pub fn shli(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Shli, [Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `shli`.
    #[inline] pub fn shli_with(&mut self, lhs: ValueId, rhs: ValueId, options: Shli) -> Result<ValueId> {
        self.make(Opcode::Shli, [options.overflow.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `subi`.
    #[inline] pub fn subi(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Subi, [Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `subi`.
    #[inline] pub fn subi_with(&mut self, lhs: ValueId, rhs: ValueId, options: Subi) -> Result<ValueId> {
        self.make(Opcode::Subi, [options.overflow.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `andi`.
    #[inline] pub fn andi(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Andi, [lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `mulhii`.
    #[inline] pub fn mulhii(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Mulhii, [lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `ori`.
    #[inline] pub fn ori(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Ori, [lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `xori`.
    #[inline] pub fn xori(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Xori, [lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `maxi`.
    #[inline] pub fn maxi(&mut self, signedness: super::Signedness, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Maxi, [signedness.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `mini`.
    #[inline] pub fn mini(&mut self, signedness: super::Signedness, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Mini, [signedness.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `remi`.
    #[inline] pub fn remi(&mut self, signedness: super::Signedness, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Remi, [signedness.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `shri`.
    #[inline] pub fn shri(&mut self, signedness: super::Signedness, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Shri, [signedness.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `divi`.
    #[inline] pub fn divi(&mut self, signedness: super::Signedness, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Divi, [signedness.into(), Content::Absent, lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `divi`.
    #[inline] pub fn divi_with(&mut self, signedness: super::Signedness, lhs: ValueId, rhs: ValueId, options: Divi) -> Result<ValueId> {
        self.make(Opcode::Divi, [signedness.into(), options.rounding.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `cmpi`.
    #[inline] pub fn cmpi(&mut self, comparison: super::Comparison, signedness: super::Signedness, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Cmpi, [comparison.into(), signedness.into(), lhs.into(), rhs.into()], &[Outcome::Tile(Element::Given(TypeKind::I1), Shape::Of(Field::Lhs))], []).map(|results| results[0])
    }
    /// Adds `mmaf`.
    #[inline] pub fn mmaf(&mut self, lhs: ValueId, rhs: ValueId, acc: ValueId) -> Result<ValueId> {
        self.make(Opcode::Mmaf, [Content::Absent, lhs.into(), rhs.into(), acc.into()], &[Outcome::Like(Field::Acc)], []).map(|results| results[0])
    }
    /// Adds `mmaf`.
    #[inline] pub fn mmaf_with(&mut self, lhs: ValueId, rhs: ValueId, acc: ValueId, options: Mmaf) -> Result<ValueId> {
        self.make(Opcode::Mmaf, [options.fast_acc.then_some(Content::Set).into(), lhs.into(), rhs.into(), acc.into()], &[Outcome::Like(Field::Acc)], []).map(|results| results[0])
    }
    /// Adds `mmaf_scaled`. It needs version 13.3.
    #[inline] pub fn mmaf_scaled(&mut self, lhs: ValueId, rhs: ValueId, acc: ValueId, lhs_scale: ValueId, rhs_scale: ValueId) -> Result<ValueId> {
        self.make(Opcode::MmafScaled, [lhs.into(), rhs.into(), acc.into(), lhs_scale.into(), rhs_scale.into()], &[Outcome::Like(Field::Acc)], []).map(|results| results[0])
    }
    /// Adds `mmai`.
    #[inline] pub fn mmai(&mut self, lhs_signedness: super::Signedness, rhs_signedness: super::Signedness, lhs: ValueId, rhs: ValueId, acc: ValueId) -> Result<ValueId> {
        self.make(Opcode::Mmai, [lhs_signedness.into(), rhs_signedness.into(), lhs.into(), rhs.into(), acc.into()], &[Outcome::Like(Field::Acc)], []).map(|results| results[0])
    }
    /// Adds `bitcast`.
    #[inline] pub fn bitcast(&mut self, element: TypeKind, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Bitcast, [source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `exti`.
    #[inline] pub fn exti(&mut self, element: TypeKind, signedness: super::Signedness, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Exti, [signedness.into(), source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `trunci`.
    #[inline] pub fn trunci(&mut self, element: TypeKind, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Trunci, [Content::Absent, source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `trunci`.
    #[inline] pub fn trunci_with(&mut self, element: TypeKind, source: ValueId, options: Trunci) -> Result<ValueId> {
        self.make(Opcode::Trunci, [options.overflow.into(), source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `ftof`.
    #[inline] pub fn ftof(&mut self, element: TypeKind, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Ftof, [Content::Absent, source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `ftof`.
    #[inline] pub fn ftof_with(&mut self, element: TypeKind, source: ValueId, options: Ftof) -> Result<ValueId> {
        self.make(Opcode::Ftof, [options.rounding.into(), source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `ftoi`.
    #[inline] pub fn ftoi(&mut self, element: TypeKind, signedness: super::Signedness, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Ftoi, [Content::Absent, signedness.into(), Content::Absent, source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `ftoi`.
    #[inline] pub fn ftoi_with(&mut self, element: TypeKind, signedness: super::Signedness, source: ValueId, options: Ftoi) -> Result<ValueId> {
        self.make(Opcode::Ftoi, [options.saturating.then_some(Content::Set).into(), signedness.into(), options.rounding.into(), source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `itof`.
    #[inline] pub fn itof(&mut self, element: TypeKind, signedness: super::Signedness, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Itof, [signedness.into(), Content::Absent, source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `itof`.
    #[inline] pub fn itof_with(&mut self, element: TypeKind, signedness: super::Signedness, source: ValueId, options: Itof) -> Result<ValueId> {
        self.make(Opcode::Itof, [signedness.into(), options.rounding.into(), source.into()], &[Outcome::Tile(Element::Given(element), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `int_to_ptr`.
    #[inline] pub fn int_to_ptr(&mut self, result_type: TypeId, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::IntToPtr, [source.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `ptr_to_int`.
    #[inline] pub fn ptr_to_int(&mut self, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::PtrToInt, [source.into()], &[Outcome::Tile(Element::Given(TypeKind::I64), Shape::Of(Field::Source))], []).map(|results| results[0])
    }
    /// Adds `ptr_to_ptr`.
    #[inline] pub fn ptr_to_ptr(&mut self, result_type: TypeId, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::PtrToPtr, [source.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `pack`. It needs version 13.3.
    #[inline] pub fn pack(&mut self, shape: &[i64], source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Pack, [source.into()], &[Outcome::Tile(Element::Given(TypeKind::I8), Shape::Given(shape))], []).map(|results| results[0])
    }
    /// Adds `unpack`. It needs version 13.3.
    #[inline] pub fn unpack(&mut self, result_type: TypeId, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Unpack, [source.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `iota`.
    #[inline] pub fn iota(&mut self, result_type: TypeId) -> Result<ValueId> {
        self.make(Opcode::Iota, [], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `broadcast`.
    #[inline] pub fn broadcast(&mut self, shape: &[i64], source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Broadcast, [source.into()], &[Outcome::Tile(Element::Of(Field::Source), Shape::Given(shape))], []).map(|results| results[0])
    }
    /// Adds `reshape`.
    #[inline] pub fn reshape(&mut self, shape: &[i64], source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Reshape, [source.into()], &[Outcome::Tile(Element::Of(Field::Source), Shape::Given(shape))], []).map(|results| results[0])
    }
    /// Adds `cat`.
    #[inline] pub fn cat(&mut self, dim: i64, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Cat, [dim.into(), lhs.into(), rhs.into()], &[Outcome::Tile(Element::Of(Field::Lhs), Shape::Concatenated)], []).map(|results| results[0])
    }
    /// Adds `permute`.
    #[inline] pub fn permute(&mut self, permutation: &[i64], source: ValueId) -> Result<ValueId> {
        self.make(Opcode::Permute, [permutation.into(), source.into()], &[Outcome::Tile(Element::Of(Field::Source), Shape::Permuted)], []).map(|results| results[0])
    }
    /// Adds `extract`.
    #[inline] pub fn extract(&mut self, shape: &[i64], source: ValueId, indices: &[ValueId]) -> Result<ValueId> {
        self.make(Opcode::Extract, [source.into(), indices.into()], &[Outcome::Tile(Element::Of(Field::Source), Shape::Given(shape))], []).map(|results| results[0])
    }
    /// Adds `insert`. It needs version 13.4.
    #[inline] pub fn insert(&mut self, source: ValueId, destination: ValueId, indices: &[ValueId]) -> Result<ValueId> {
        self.make(Opcode::Insert, [source.into(), destination.into(), indices.into()], &[Outcome::Like(Field::Destination)], []).map(|results| results[0])
    }
    /// Adds `select`.
    #[inline] pub fn select(&mut self, condition: ValueId, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.make(Opcode::Select, [condition.into(), lhs.into(), rhs.into()], &[Outcome::Like(Field::Lhs)], []).map(|results| results[0])
    }
    /// Adds `reduce`.
    #[inline] pub fn reduce(&mut self, dim: i64, identities: &[Attribute], operands: &[ValueId], body: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>) -> Result<Vec<ValueId>> {
        self.make(Opcode::Reduce, [dim.into(), identities.into(), operands.into()], &[Outcome::Reduced], [Box::new(body)])
    }
    /// Adds `scan`.
    #[inline] pub fn scan(&mut self, dim: i64, reverse: bool, identities: &[Attribute], operands: &[ValueId], body: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>) -> Result<Vec<ValueId>> {
        self.make(Opcode::Scan, [dim.into(), Attribute::Bool(reverse).into(), identities.into(), operands.into()], &[Outcome::Like(Field::Operands)], [Box::new(body)])
    }
    /// Adds `get_num_tile_blocks`.
    #[inline] pub fn get_num_tile_blocks(&mut self) -> Result<(ValueId, ValueId, ValueId)> {
        self.make(Opcode::GetNumTileBlocks, [], &[Outcome::Tile(Element::Given(TypeKind::I32), Shape::Given(&[])), Outcome::Tile(Element::Given(TypeKind::I32), Shape::Given(&[])), Outcome::Tile(Element::Given(TypeKind::I32), Shape::Given(&[]))], []).map(|results| (results[0], results[1], results[2]))
    }
    /// Adds `get_tile_block_id`.
    #[inline] pub fn get_tile_block_id(&mut self) -> Result<(ValueId, ValueId, ValueId)> {
        self.make(Opcode::GetTileBlockId, [], &[Outcome::Tile(Element::Given(TypeKind::I32), Shape::Given(&[])), Outcome::Tile(Element::Given(TypeKind::I32), Shape::Given(&[])), Outcome::Tile(Element::Given(TypeKind::I32), Shape::Given(&[]))], []).map(|results| (results[0], results[1], results[2]))
    }
    /// Adds `gdc_launch_dependents_tko`. It needs version 13.4.
    #[inline] pub fn gdc_launch_dependents_tko(&mut self) -> Result<ValueId> {
        self.make(Opcode::GdcLaunchDependentsTko, [Content::Absent], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `gdc_launch_dependents_tko`. It needs version 13.4.
    #[inline] pub fn gdc_launch_dependents_tko_with(&mut self, options: GdcLaunchDependentsTko) -> Result<ValueId> {
        self.make(Opcode::GdcLaunchDependentsTko, [options.token.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `gdc_wait_tko`. It needs version 13.4.
    #[inline] pub fn gdc_wait_tko(&mut self) -> Result<ValueId> {
        self.make(Opcode::GdcWaitTko, [Content::Absent], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `gdc_wait_tko`. It needs version 13.4.
    #[inline] pub fn gdc_wait_tko_with(&mut self, options: GdcWaitTko) -> Result<ValueId> {
        self.make(Opcode::GdcWaitTko, [options.token.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `make_token`.
    #[inline] pub fn make_token(&mut self) -> Result<ValueId> {
        self.make(Opcode::MakeToken, [], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `join_tokens`.
    #[inline] pub fn join_tokens(&mut self, operands: &[ValueId]) -> Result<ValueId> {
        self.make(Opcode::JoinTokens, [operands.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `memory_fence_alias_tko`. It needs version 13.4.
    #[inline] pub fn memory_fence_alias_tko(&mut self, token: ValueId) -> Result<ValueId> {
        self.make(Opcode::MemoryFenceAliasTko, [token.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `alloca`. It needs version 13.3.
    #[inline] pub fn alloca(&mut self, result_type: TypeId, num_elem: i64, alignment: i64) -> Result<ValueId> {
        self.make(Opcode::Alloca, [Content::Absent, num_elem.into(), alignment.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `alloca`. It needs version 13.3.
    #[inline] pub fn alloca_with(&mut self, result_type: TypeId, num_elem: i64, alignment: i64, options: Alloca) -> Result<ValueId> {
        self.make(Opcode::Alloca, [options.global.then_some(Content::Set).into(), num_elem.into(), alignment.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `get_global`.
    #[inline] pub fn get_global(&mut self, result_type: TypeId, name: &str) -> Result<ValueId> {
        self.make(Opcode::GetGlobal, [name.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `offset`.
    #[inline] pub fn offset(&mut self, pointers: ValueId, offset: ValueId) -> Result<ValueId> {
        self.make(Opcode::Offset, [pointers.into(), offset.into()], &[Outcome::Like(Field::Pointers)], []).map(|results| results[0])
    }
    /// Adds `load_ptr_tko`.
    #[inline] pub fn load_ptr_tko(&mut self, order: super::MemoryOrder, pointers: ValueId) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::LoadPtrTko, [order.into(), Content::Absent, Content::Absent, pointers.into(), Content::Absent, Content::Absent, Content::Absent], &[Outcome::Tile(Element::PointeeOf(Field::Pointers), Shape::Of(Field::Pointers)), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `load_ptr_tko`.
    #[inline] pub fn load_ptr_tko_with(&mut self, order: super::MemoryOrder, pointers: ValueId, options: LoadPtrTko) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::LoadPtrTko, [order.into(), options.scope.into(), options.hints.into(), pointers.into(), options.mask.into(), options.padding.into(), options.token.into()], &[Outcome::Tile(Element::PointeeOf(Field::Pointers), Shape::Of(Field::Pointers)), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `store_ptr_tko`.
    #[inline] pub fn store_ptr_tko(&mut self, order: super::MemoryOrder, pointers: ValueId, value: ValueId) -> Result<ValueId> {
        self.make(Opcode::StorePtrTko, [order.into(), Content::Absent, Content::Absent, pointers.into(), value.into(), Content::Absent, Content::Absent], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `store_ptr_tko`.
    #[inline] pub fn store_ptr_tko_with(&mut self, order: super::MemoryOrder, pointers: ValueId, value: ValueId, options: StorePtrTko) -> Result<ValueId> {
        self.make(Opcode::StorePtrTko, [order.into(), options.scope.into(), options.hints.into(), pointers.into(), value.into(), options.mask.into(), options.token.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `atomic_cas_tko`.
    #[inline] pub fn atomic_cas_tko(&mut self, order: super::MemoryOrder, scope: super::MemoryScope, pointers: ValueId, expected: ValueId, value: ValueId) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::AtomicCasTko, [order.into(), scope.into(), pointers.into(), expected.into(), value.into(), Content::Absent, Content::Absent], &[Outcome::Like(Field::Expected), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `atomic_cas_tko`.
    #[inline] pub fn atomic_cas_tko_with(&mut self, order: super::MemoryOrder, scope: super::MemoryScope, pointers: ValueId, expected: ValueId, value: ValueId, options: AtomicCasTko) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::AtomicCasTko, [order.into(), scope.into(), pointers.into(), expected.into(), value.into(), options.mask.into(), options.token.into()], &[Outcome::Like(Field::Expected), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `atomic_rmw_tko`.
    #[inline] pub fn atomic_rmw_tko(&mut self, order: super::MemoryOrder, scope: super::MemoryScope, mode: super::AtomicMode, pointers: ValueId, value: ValueId) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::AtomicRmwTko, [order.into(), scope.into(), mode.into(), pointers.into(), value.into(), Content::Absent, Content::Absent], &[Outcome::Like(Field::Value), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `atomic_rmw_tko`.
    #[inline] pub fn atomic_rmw_tko_with(&mut self, order: super::MemoryOrder, scope: super::MemoryScope, mode: super::AtomicMode, pointers: ValueId, value: ValueId, options: AtomicRmwTko) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::AtomicRmwTko, [order.into(), scope.into(), mode.into(), pointers.into(), value.into(), options.mask.into(), options.token.into()], &[Outcome::Like(Field::Value), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `make_tensor_view`.
    #[inline] pub fn make_tensor_view(&mut self, result_type: TypeId, base: ValueId, shape: &[ValueId], strides: &[ValueId]) -> Result<ValueId> {
        self.make(Opcode::MakeTensorView, [base.into(), shape.into(), strides.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `make_partition_view`.
    #[inline] pub fn make_partition_view(&mut self, result_type: TypeId, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::MakePartitionView, [source.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `make_gather_scatter_view`. It needs version 13.3.
    #[inline] pub fn make_gather_scatter_view(&mut self, result_type: TypeId, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::MakeGatherScatterView, [source.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `make_strided_view`. It needs version 13.3.
    #[inline] pub fn make_strided_view(&mut self, result_type: TypeId, source: ValueId) -> Result<ValueId> {
        self.make(Opcode::MakeStridedView, [source.into()], &[Outcome::Given(&[result_type])], []).map(|results| results[0])
    }
    /// Adds `get_index_space_shape`.
    #[inline] pub fn get_index_space_shape(&mut self, element: TypeKind, source: ValueId) -> Result<Vec<ValueId>> {
        self.make(Opcode::GetIndexSpaceShape, [source.into()], &[Outcome::PerDimension(element, Field::Source)], [])
    }
    /// Adds `get_tensor_shape`.
    #[inline] pub fn get_tensor_shape(&mut self, element: TypeKind, source: ValueId) -> Result<Vec<ValueId>> {
        self.make(Opcode::GetTensorShape, [source.into()], &[Outcome::PerDimension(element, Field::Source)], [])
    }
    /// Adds `load_view_tko`.
    #[inline] pub fn load_view_tko(&mut self, order: super::MemoryOrder, view: ValueId, indices: &[ValueId]) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::LoadViewTko, [order.into(), Content::Absent, Content::Absent, Content::Absent, view.into(), indices.into(), Content::Absent], &[Outcome::Tile(Element::Of(Field::View), Shape::Of(Field::View)), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `load_view_tko`.
    #[inline] pub fn load_view_tko_with(&mut self, order: super::MemoryOrder, view: ValueId, indices: &[ValueId], options: LoadViewTko) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::LoadViewTko, [order.into(), options.scope.into(), options.hints.into(), options.inbounds.into(), view.into(), indices.into(), options.token.into()], &[Outcome::Tile(Element::Of(Field::View), Shape::Of(Field::View)), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `store_view_tko`.
    #[inline] pub fn store_view_tko(&mut self, order: super::MemoryOrder, tile: ValueId, view: ValueId, indices: &[ValueId]) -> Result<ValueId> {
        self.make(Opcode::StoreViewTko, [order.into(), Content::Absent, Content::Absent, Content::Absent, tile.into(), view.into(), indices.into(), Content::Absent], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `store_view_tko`.
    #[inline] pub fn store_view_tko_with(&mut self, order: super::MemoryOrder, tile: ValueId, view: ValueId, indices: &[ValueId], options: StoreViewTko) -> Result<ValueId> {
        self.make(Opcode::StoreViewTko, [order.into(), options.scope.into(), options.hints.into(), options.inbounds.into(), tile.into(), view.into(), indices.into(), options.token.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `atomic_red_view_tko`. It needs version 13.3.
    #[inline] pub fn atomic_red_view_tko(&mut self, order: super::MemoryOrder, scope: super::MemoryScope, mode: super::AtomicMode, view: ValueId, indices: &[ValueId], tile: ValueId) -> Result<ValueId> {
        self.make(Opcode::AtomicRedViewTko, [order.into(), scope.into(), mode.into(), Content::Absent, view.into(), indices.into(), tile.into(), Content::Absent], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `atomic_red_view_tko`. It needs version 13.3.
    #[inline] pub fn atomic_red_view_tko_with(&mut self, order: super::MemoryOrder, scope: super::MemoryScope, mode: super::AtomicMode, view: ValueId, indices: &[ValueId], tile: ValueId, options: AtomicRedViewTko) -> Result<ValueId> {
        self.make(Opcode::AtomicRedViewTko, [order.into(), scope.into(), mode.into(), options.inbounds.into(), view.into(), indices.into(), tile.into(), options.token.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `multimem_load_reduce_view_tko`. It needs version 13.5.
    #[inline] pub fn multimem_load_reduce_view_tko(&mut self, order: super::MemoryOrder, view: ValueId, indices: &[ValueId]) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::MultimemLoadReduceViewTko, [order.into(), Content::Absent, Content::Absent, Content::Absent, view.into(), indices.into(), Content::Absent], &[Outcome::Tile(Element::Of(Field::View), Shape::Of(Field::View)), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `multimem_load_reduce_view_tko`. It needs version 13.5.
    #[inline] pub fn multimem_load_reduce_view_tko_with(&mut self, order: super::MemoryOrder, view: ValueId, indices: &[ValueId], options: MultimemLoadReduceViewTko) -> Result<(ValueId, ValueId)> {
        self.make(Opcode::MultimemLoadReduceViewTko, [order.into(), options.scope.into(), options.reduction.into(), options.inbounds.into(), view.into(), indices.into(), options.token.into()], &[Outcome::Tile(Element::Of(Field::View), Shape::Of(Field::View)), Outcome::Token], []).map(|results| (results[0], results[1]))
    }
    /// Adds `multimem_reduce_view_tko`. It needs version 13.5.
    #[inline] pub fn multimem_reduce_view_tko(&mut self, order: super::MemoryOrder, scope: super::MemoryScope, view: ValueId, tile: ValueId, indices: &[ValueId]) -> Result<ValueId> {
        self.make(Opcode::MultimemReduceViewTko, [order.into(), scope.into(), Content::Absent, Content::Absent, view.into(), tile.into(), indices.into(), Content::Absent], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `multimem_reduce_view_tko`. It needs version 13.5.
    #[inline] pub fn multimem_reduce_view_tko_with(&mut self, order: super::MemoryOrder, scope: super::MemoryScope, view: ValueId, tile: ValueId, indices: &[ValueId], options: MultimemReduceViewTko) -> Result<ValueId> {
        self.make(Opcode::MultimemReduceViewTko, [order.into(), scope.into(), options.reduction.into(), options.inbounds.into(), view.into(), tile.into(), indices.into(), options.token.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `multimem_store_view_tko`. It needs version 13.5.
    #[inline] pub fn multimem_store_view_tko(&mut self, order: super::MemoryOrder, view: ValueId, tile: ValueId, indices: &[ValueId]) -> Result<ValueId> {
        self.make(Opcode::MultimemStoreViewTko, [order.into(), Content::Absent, Content::Absent, view.into(), tile.into(), indices.into(), Content::Absent], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `multimem_store_view_tko`. It needs version 13.5.
    #[inline] pub fn multimem_store_view_tko_with(&mut self, order: super::MemoryOrder, view: ValueId, tile: ValueId, indices: &[ValueId], options: MultimemStoreViewTko) -> Result<ValueId> {
        self.make(Opcode::MultimemStoreViewTko, [order.into(), options.scope.into(), options.inbounds.into(), view.into(), tile.into(), indices.into(), options.token.into()], &[Outcome::Token], []).map(|results| results[0])
    }
    /// Adds `if`.
    #[inline] pub fn if_(&mut self, result_types: &[TypeId], condition: ValueId, then: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>) -> Result<Vec<ValueId>> {
        self.make(Opcode::If, [condition.into()], &[Outcome::Given(result_types)], [Box::new(then)])
    }
    /// Adds `if`.
    #[inline] pub fn if_else(&mut self, result_types: &[TypeId], condition: ValueId, then: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>, else_: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>) -> Result<Vec<ValueId>> {
        self.make(Opcode::If, [condition.into()], &[Outcome::Given(result_types)], [Box::new(then), Box::new(else_)])
    }
    /// Adds `for`.
    #[inline] pub fn for_(&mut self, lower: ValueId, upper: ValueId, step: ValueId, operands: &[ValueId], body: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>) -> Result<Vec<ValueId>> {
        self.make(Opcode::For, [Content::Absent, lower.into(), upper.into(), step.into(), operands.into()], &[Outcome::Like(Field::Operands)], [Box::new(body)])
    }
    /// Adds `for`.
    #[inline] pub fn for_with(&mut self, lower: ValueId, upper: ValueId, step: ValueId, operands: &[ValueId], options: For, body: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>) -> Result<Vec<ValueId>> {
        self.make(Opcode::For, [options.unsigned.then_some(Content::Set).into(), lower.into(), upper.into(), step.into(), operands.into()], &[Outcome::Like(Field::Operands)], [Box::new(body)])
    }
    /// Adds `loop`.
    #[inline] pub fn loop_(&mut self, result_types: &[TypeId], operands: &[ValueId], body: impl FnOnce(&mut BlockBuilder, &[ValueId]) -> Result<()>) -> Result<Vec<ValueId>> {
        self.make(Opcode::Loop, [operands.into()], &[Outcome::Given(result_types)], [Box::new(body)])
    }
    /// Adds `break`.
    #[inline] pub fn break_(&mut self, operands: &[ValueId]) -> Result<()> {
        self.make(Opcode::Break, [operands.into()], &[], []).map(drop)
    }
    /// Adds `continue`.
    #[inline] pub fn continue_(&mut self, operands: &[ValueId]) -> Result<()> {
        self.make(Opcode::Continue, [operands.into()], &[], []).map(drop)
    }
    /// Adds `return`.
    #[inline] pub fn return_(&mut self, operands: &[ValueId]) -> Result<()> {
        self.make(Opcode::Return, [operands.into()], &[], []).map(drop)
    }
    /// Adds `yield`.
    #[inline] pub fn yield_(&mut self, operands: &[ValueId]) -> Result<()> {
        self.make(Opcode::Yield, [operands.into()], &[], []).map(drop)
    }
    /// Adds `call`. It needs version 13.5.
    #[inline] pub fn call(&mut self, result_types: &[TypeId], name: &str, constants: &[Attribute], operands: &[ValueId]) -> Result<Vec<ValueId>> {
        self.make(Opcode::Call, [name.into(), constants.into(), Content::Absent, Content::Absent, operands.into()], &[Outcome::Given(result_types)], [])
    }
    /// Adds `call`. It needs version 13.5.
    #[inline] pub fn call_with(&mut self, result_types: &[TypeId], name: &str, constants: &[Attribute], operands: &[ValueId], options: Call) -> Result<Vec<ValueId>> {
        self.make(Opcode::Call, [name.into(), constants.into(), options.argument_attributes.into(), options.result_attributes.into(), operands.into()], &[Outcome::Given(result_types)], [])
    }
    /// Adds `assume`.
    #[inline] pub fn assume(&mut self, predicate: Attribute, value: ValueId) -> Result<ValueId> {
        self.make(Opcode::Assume, [predicate.into(), value.into()], &[Outcome::Like(Field::Value)], []).map(|results| results[0])
    }
    /// Adds `assert`.
    #[inline] pub fn assert(&mut self, message: &str, condition: ValueId) -> Result<()> {
        self.make(Opcode::Assert, [message.into(), condition.into()], &[], []).map(drop)
    }
    /// Adds `print_tko`.
    #[inline] pub fn print_tko(&mut self, message: &str, operands: &[ValueId]) -> Result<Option<ValueId>> {
        self.make(Opcode::PrintTko, [message.into(), operands.into(), Content::Absent], &[Outcome::Token], []).map(|results| results.first().copied())
    }
    /// Adds `print_tko`.
    #[inline] pub fn print_tko_with(&mut self, message: &str, operands: &[ValueId], options: PrintTko) -> Result<Option<ValueId>> {
        self.make(Opcode::PrintTko, [message.into(), operands.into(), options.token.into()], &[Outcome::Token], []).map(|results| results.first().copied())
    }
}
