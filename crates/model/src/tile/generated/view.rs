// Generated from spec/tile/ by `cargo xtask codegen`. Do not edit.
//! A view of each operation, with a method for each field. [`OpRef::view`] gives one.
//!
//! No method panics: a field that is missing reads as 0, as empty, or as [`ValueId::MISSING`].

use super::*;

/// `absf`.
#[derive(Clone, Copy, Debug)]
pub struct Absf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Absf<'a> { const OPCODE: Opcode = Opcode::Absf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Absf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `ceil`.
#[derive(Clone, Copy, Debug)]
pub struct Ceil<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Ceil<'a> { const OPCODE: Opcode = Opcode::Ceil; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Ceil<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `cos`.
#[derive(Clone, Copy, Debug)]
pub struct Cos<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Cos<'a> { const OPCODE: Opcode = Opcode::Cos; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Cos<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `cosh`.
#[derive(Clone, Copy, Debug)]
pub struct Cosh<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Cosh<'a> { const OPCODE: Opcode = Opcode::Cosh; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Cosh<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `floor`.
#[derive(Clone, Copy, Debug)]
pub struct Floor<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Floor<'a> { const OPCODE: Opcode = Opcode::Floor; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Floor<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `log`.
#[derive(Clone, Copy, Debug)]
pub struct Log<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Log<'a> { const OPCODE: Opcode = Opcode::Log; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Log<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `log2`.
#[derive(Clone, Copy, Debug)]
pub struct Log2<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Log2<'a> { const OPCODE: Opcode = Opcode::Log2; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Log2<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `negf`.
#[derive(Clone, Copy, Debug)]
pub struct Negf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Negf<'a> { const OPCODE: Opcode = Opcode::Negf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Negf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `sin`.
#[derive(Clone, Copy, Debug)]
pub struct Sin<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Sin<'a> { const OPCODE: Opcode = Opcode::Sin; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Sin<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `sinh`.
#[derive(Clone, Copy, Debug)]
pub struct Sinh<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Sinh<'a> { const OPCODE: Opcode = Opcode::Sinh; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Sinh<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `tan`.
#[derive(Clone, Copy, Debug)]
pub struct Tan<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Tan<'a> { const OPCODE: Opcode = Opcode::Tan; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Tan<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `atan2`. It needs version 13.2.
#[derive(Clone, Copy, Debug)]
pub struct Atan2<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Atan2<'a> { const OPCODE: Opcode = Opcode::Atan2; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Atan2<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `fpowf`.
#[derive(Clone, Copy, Debug)]
pub struct Fpowf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Fpowf<'a> { const OPCODE: Opcode = Opcode::Fpowf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Fpowf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `remf`.
#[derive(Clone, Copy, Debug)]
pub struct Remf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Remf<'a> { const OPCODE: Opcode = Opcode::Remf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Remf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `fpowi`. It needs version 13.4.
#[derive(Clone, Copy, Debug)]
pub struct Fpowi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Fpowi<'a> { const OPCODE: Opcode = Opcode::Fpowi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Fpowi<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `exponent`, of the class `exponent`.
    #[inline] pub fn exponent(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `addf`.
#[derive(Clone, Copy, Debug)]
pub struct Addf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Addf<'a> { const OPCODE: Opcode = Opcode::Addf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Addf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(1) }
    /// The attribute `rounding`. Its default is `nearest_even`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `mulf`.
#[derive(Clone, Copy, Debug)]
pub struct Mulf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Mulf<'a> { const OPCODE: Opcode = Opcode::Mulf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Mulf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(1) }
    /// The attribute `rounding`. Its default is `nearest_even`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `subf`.
#[derive(Clone, Copy, Debug)]
pub struct Subf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Subf<'a> { const OPCODE: Opcode = Opcode::Subf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Subf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(1) }
    /// The attribute `rounding`. Its default is `nearest_even`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `divf`.
#[derive(Clone, Copy, Debug)]
pub struct Divf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Divf<'a> { const OPCODE: Opcode = Opcode::Divf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Divf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(1) }
    /// The attribute `rounding`. Its default is `nearest_even`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `fma`.
#[derive(Clone, Copy, Debug)]
pub struct Fma<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Fma<'a> { const OPCODE: Opcode = Opcode::Fma; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Fma<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(1) }
    /// The attribute `rounding`. Its default is `nearest_even`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
    /// The operand `acc`, of the class `float`.
    #[inline] pub fn acc(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
}

/// `sqrt`.
#[derive(Clone, Copy, Debug)]
pub struct Sqrt<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Sqrt<'a> { const OPCODE: Opcode = Opcode::Sqrt; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Sqrt<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(1) }
    /// The attribute `rounding`. Its default is `nearest_even`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `exp2`.
#[derive(Clone, Copy, Debug)]
pub struct Exp2<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Exp2<'a> { const OPCODE: Opcode = Opcode::Exp2; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Exp2<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(1) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `rsqrt`.
#[derive(Clone, Copy, Debug)]
pub struct Rsqrt<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Rsqrt<'a> { const OPCODE: Opcode = Opcode::Rsqrt; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Rsqrt<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(1) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `exp`.
#[derive(Clone, Copy, Debug)]
pub struct Exp<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Exp<'a> { const OPCODE: Opcode = Opcode::Exp; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Exp<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `rounding`. Its default is `full`. It needs version 13.3.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `tanh`.
#[derive(Clone, Copy, Debug)]
pub struct Tanh<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Tanh<'a> { const OPCODE: Opcode = Opcode::Tanh; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Tanh<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `rounding`. Its default is `full`. It needs version 13.2.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `source`, of the class `float`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `maxf`.
#[derive(Clone, Copy, Debug)]
pub struct Maxf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Maxf<'a> { const OPCODE: Opcode = Opcode::Maxf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Maxf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `propagate_nan`.
    #[inline] pub fn propagate_nan(self) -> bool { self.0.has(1) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(2) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `minf`.
#[derive(Clone, Copy, Debug)]
pub struct Minf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Minf<'a> { const OPCODE: Opcode = Opcode::Minf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Minf<'_> {
    /// The result `result`, of the class `float`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `propagate_nan`.
    #[inline] pub fn propagate_nan(self) -> bool { self.0.has(1) }
    /// The flag `flush_to_zero`.
    #[inline] pub fn flush_to_zero(self) -> bool { self.0.has(2) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `cmpf`.
#[derive(Clone, Copy, Debug)]
pub struct Cmpf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Cmpf<'a> { const OPCODE: Opcode = Opcode::Cmpf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Cmpf<'_> {
    /// The result `result`, of the class `bool`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `comparison`.
    #[inline] pub fn comparison(self) -> super::Comparison { super::Comparison(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `nan_order`.
    #[inline] pub fn nan_order(self) -> super::NanOrder { super::NanOrder(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `float`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `float`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `absi`.
#[derive(Clone, Copy, Debug)]
pub struct Absi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Absi<'a> { const OPCODE: Opcode = Opcode::Absi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Absi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `int`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `negi`.
#[derive(Clone, Copy, Debug)]
pub struct Negi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Negi<'a> { const OPCODE: Opcode = Opcode::Negi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Negi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `overflow`. Its default is `none`. It needs version 13.2.
    #[inline] pub fn overflow(self) -> super::Overflow { super::Overflow(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `source`, of the class `int`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `addi`.
#[derive(Clone, Copy, Debug)]
pub struct Addi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Addi<'a> { const OPCODE: Opcode = Opcode::Addi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Addi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `overflow`. Its default is `none`.
    #[inline] pub fn overflow(self) -> super::Overflow { super::Overflow(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `muli`.
#[derive(Clone, Copy, Debug)]
pub struct Muli<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Muli<'a> { const OPCODE: Opcode = Opcode::Muli; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Muli<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `overflow`. Its default is `none`.
    #[inline] pub fn overflow(self) -> super::Overflow { super::Overflow(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `shli`.
#[derive(Clone, Copy, Debug)]
pub struct Shli<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Shli<'a> { const OPCODE: Opcode = Opcode::Shli; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Shli<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `overflow`. Its default is `none`.
    #[inline] pub fn overflow(self) -> super::Overflow { super::Overflow(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `subi`.
#[derive(Clone, Copy, Debug)]
pub struct Subi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Subi<'a> { const OPCODE: Opcode = Opcode::Subi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Subi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `overflow`. Its default is `none`.
    #[inline] pub fn overflow(self) -> super::Overflow { super::Overflow(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `andi`.
#[derive(Clone, Copy, Debug)]
pub struct Andi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Andi<'a> { const OPCODE: Opcode = Opcode::Andi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Andi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `mulhii`.
#[derive(Clone, Copy, Debug)]
pub struct Mulhii<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Mulhii<'a> { const OPCODE: Opcode = Opcode::Mulhii; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Mulhii<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `ori`.
#[derive(Clone, Copy, Debug)]
pub struct Ori<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Ori<'a> { const OPCODE: Opcode = Opcode::Ori; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Ori<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `xori`.
#[derive(Clone, Copy, Debug)]
pub struct Xori<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Xori<'a> { const OPCODE: Opcode = Opcode::Xori; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Xori<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `maxi`.
#[derive(Clone, Copy, Debug)]
pub struct Maxi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Maxi<'a> { const OPCODE: Opcode = Opcode::Maxi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Maxi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `mini`.
#[derive(Clone, Copy, Debug)]
pub struct Mini<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Mini<'a> { const OPCODE: Opcode = Opcode::Mini; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Mini<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `remi`.
#[derive(Clone, Copy, Debug)]
pub struct Remi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Remi<'a> { const OPCODE: Opcode = Opcode::Remi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Remi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `shri`.
#[derive(Clone, Copy, Debug)]
pub struct Shri<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Shri<'a> { const OPCODE: Opcode = Opcode::Shri; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Shri<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `divi`.
#[derive(Clone, Copy, Debug)]
pub struct Divi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Divi<'a> { const OPCODE: Opcode = Opcode::Divi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Divi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `rounding`. Its default is `zero`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `cmpi`.
#[derive(Clone, Copy, Debug)]
pub struct Cmpi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Cmpi<'a> { const OPCODE: Opcode = Opcode::Cmpi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Cmpi<'_> {
    /// The result `result`, of the class `bool`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `comparison`.
    #[inline] pub fn comparison(self) -> super::Comparison { super::Comparison(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `int`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `int`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `mmaf`.
#[derive(Clone, Copy, Debug)]
pub struct Mmaf<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Mmaf<'a> { const OPCODE: Opcode = Opcode::Mmaf; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Mmaf<'_> {
    /// The result `result`, of the class `accumulator`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `fast_acc`. It needs version 13.3.
    #[inline] pub fn fast_acc(self) -> bool { self.0.has(1) }
    /// The operand `lhs`, of the class `factor`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `factor`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `acc`, of the class `accumulator`.
    #[inline] pub fn acc(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `mmaf_scaled`. It needs version 13.3.
#[derive(Clone, Copy, Debug)]
pub struct MmafScaled<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MmafScaled<'a> { const OPCODE: Opcode = Opcode::MmafScaled; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl MmafScaled<'_> {
    /// The result `result`, of the class `scaled_accumulator`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `scaled_factor`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `scaled_factor`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `acc`, of the class `scaled_accumulator`.
    #[inline] pub fn acc(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs_scale`, of the class `scale`.
    #[inline] pub fn lhs_scale(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs_scale`, of the class `scale`.
    #[inline] pub fn rhs_scale(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
}

/// `mmai`.
#[derive(Clone, Copy, Debug)]
pub struct Mmai<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Mmai<'a> { const OPCODE: Opcode = Opcode::Mmai; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Mmai<'_> {
    /// The result `result`, of the class `i32`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `lhs_signedness`.
    #[inline] pub fn lhs_signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `rhs_signedness`.
    #[inline] pub fn rhs_signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `lhs`, of the class `byte`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `byte`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
    /// The operand `acc`, of the class `i32`.
    #[inline] pub fn acc(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
}

/// `bitcast`.
#[derive(Clone, Copy, Debug)]
pub struct Bitcast<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Bitcast<'a> { const OPCODE: Opcode = Opcode::Bitcast; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Bitcast<'_> {
    /// The result `result`, of the class `number`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `number`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `exti`.
#[derive(Clone, Copy, Debug)]
pub struct Exti<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Exti<'a> { const OPCODE: Opcode = Opcode::Exti; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Exti<'_> {
    /// The result `result`, of the class `int_or_i4`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `source`, of the class `int_or_i4`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `trunci`.
#[derive(Clone, Copy, Debug)]
pub struct Trunci<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Trunci<'a> { const OPCODE: Opcode = Opcode::Trunci; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Trunci<'_> {
    /// The result `result`, of the class `int_or_i4`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `overflow`. Its default is `none`.
    #[inline] pub fn overflow(self) -> super::Overflow { super::Overflow(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `source`, of the class `int_or_i4`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `ftof`.
#[derive(Clone, Copy, Debug)]
pub struct Ftof<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Ftof<'a> { const OPCODE: Opcode = Opcode::Ftof; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Ftof<'_> {
    /// The result `result`, of the class `anyfloat`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `rounding`. Its default is `nearest_even`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(1).unwrap_or_default()) }
    /// The operand `source`, of the class `anyfloat`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `ftoi`.
#[derive(Clone, Copy, Debug)]
pub struct Ftoi<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Ftoi<'a> { const OPCODE: Opcode = Opcode::Ftoi; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Ftoi<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `saturating`. It needs version 13.4.
    #[inline] pub fn saturating(self) -> bool { self.0.has(1) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(2).unwrap_or_default()) }
    /// The attribute `rounding`. Its default is `nearest_int_to_zero`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(3).unwrap_or_default()) }
    /// The operand `source`, of the class `anyfloat`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
}

/// `itof`.
#[derive(Clone, Copy, Debug)]
pub struct Itof<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Itof<'a> { const OPCODE: Opcode = Opcode::Itof; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Itof<'_> {
    /// The result `result`, of the class `anyfloat`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `signedness`.
    #[inline] pub fn signedness(self) -> super::Signedness { super::Signedness(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `rounding`. Its default is `nearest_even`.
    #[inline] pub fn rounding(self) -> super::Rounding { super::Rounding(self.0.choice_at(2).unwrap_or_default()) }
    /// The operand `source`, of the class `int`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `int_to_ptr`.
#[derive(Clone, Copy, Debug)]
pub struct IntToPtr<'a>(pub OpRef<'a>);
impl<'a> View<'a> for IntToPtr<'a> { const OPCODE: Opcode = Opcode::IntToPtr; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl IntToPtr<'_> {
    /// The result `result`, of the class `pointer`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `i64`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `ptr_to_int`.
#[derive(Clone, Copy, Debug)]
pub struct PtrToInt<'a>(pub OpRef<'a>);
impl<'a> View<'a> for PtrToInt<'a> { const OPCODE: Opcode = Opcode::PtrToInt; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl PtrToInt<'_> {
    /// The result `result`, of the class `i64`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `pointer`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `ptr_to_ptr`.
#[derive(Clone, Copy, Debug)]
pub struct PtrToPtr<'a>(pub OpRef<'a>);
impl<'a> View<'a> for PtrToPtr<'a> { const OPCODE: Opcode = Opcode::PtrToPtr; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl PtrToPtr<'_> {
    /// The result `result`, of the class `pointer`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `pointer`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `pack`. It needs version 13.3.
#[derive(Clone, Copy, Debug)]
pub struct Pack<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Pack<'a> { const OPCODE: Opcode = Opcode::Pack; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Pack<'_> {
    /// The result `result`, of the class `byte`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `number_or_i4`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `unpack`. It needs version 13.3.
#[derive(Clone, Copy, Debug)]
pub struct Unpack<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Unpack<'a> { const OPCODE: Opcode = Opcode::Unpack; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Unpack<'_> {
    /// The result `result`, of the class `number_or_i4`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `byte`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `constant`.
#[derive(Clone, Copy, Debug)]
pub struct Constant<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Constant<'a> { const OPCODE: Opcode = Opcode::Constant; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Constant<'_> {
    /// The result `result`, of the class `number`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `data`.
    #[inline] pub fn data(self) -> Option<ConstantId> { self.0.constant_at(1) }
}

/// `iota`.
#[derive(Clone, Copy, Debug)]
pub struct Iota<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Iota<'a> { const OPCODE: Opcode = Opcode::Iota; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Iota<'_> {
    /// The result `result`, of the class `int`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
}

/// `broadcast`.
#[derive(Clone, Copy, Debug)]
pub struct Broadcast<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Broadcast<'a> { const OPCODE: Opcode = Opcode::Broadcast; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Broadcast<'_> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `tile`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `reshape`.
#[derive(Clone, Copy, Debug)]
pub struct Reshape<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Reshape<'a> { const OPCODE: Opcode = Opcode::Reshape; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Reshape<'_> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `tile`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `cat`.
#[derive(Clone, Copy, Debug)]
pub struct Cat<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Cat<'a> { const OPCODE: Opcode = Opcode::Cat; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Cat<'_> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `dim`.
    #[inline] pub fn dim(self) -> i64 { self.0.number(Field::Dim).unwrap_or_default() }
    /// The operand `lhs`, of the class `tile`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `tile`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `permute`.
#[derive(Clone, Copy, Debug)]
pub struct Permute<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Permute<'a> { const OPCODE: Opcode = Opcode::Permute; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Permute<'a> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `permutation`.
    #[inline] pub fn permutation(self) -> &'a [i64] { self.0.numbers(Field::Permutation).unwrap_or_default() }
    /// The operand `source`, of the class `tile`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `extract`.
#[derive(Clone, Copy, Debug)]
pub struct Extract<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Extract<'a> { const OPCODE: Opcode = Opcode::Extract; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Extract<'a> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `tile`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `indices`, of the class `scalar_i32`.
    #[inline] pub fn indices(self) -> &'a [ValueId] { self.0.values_at(2) }
}

/// `insert`. It needs version 13.4.
#[derive(Clone, Copy, Debug)]
pub struct Insert<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Insert<'a> { const OPCODE: Opcode = Opcode::Insert; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Insert<'a> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `tile`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `destination`, of the class `tile`.
    #[inline] pub fn destination(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `indices`, of the class `scalar_i32`.
    #[inline] pub fn indices(self) -> &'a [ValueId] { self.0.values_at(3) }
}

/// `select`.
#[derive(Clone, Copy, Debug)]
pub struct Select<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Select<'a> { const OPCODE: Opcode = Opcode::Select; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Select<'_> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `condition`, of the class `bool`.
    #[inline] pub fn condition(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `lhs`, of the class `tile`.
    #[inline] pub fn lhs(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `rhs`, of the class `tile`.
    #[inline] pub fn rhs(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
}

/// `reduce`.
#[derive(Clone, Copy, Debug)]
pub struct Reduce<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Reduce<'a> { const OPCODE: Opcode = Opcode::Reduce; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Reduce<'a> {
    /// The result `results`, of the class `tile`.
    #[inline] pub fn results(self) -> &'a [ValueId] { self.0.values_at(0) }
    /// The attribute `dim`.
    #[inline] pub fn dim(self) -> i64 { self.0.number(Field::Dim).unwrap_or_default() }
    /// The attribute `identities`.
    #[inline] pub fn identities(self) -> &'a [Attribute] { self.0.attribute_at(2).map_or(&[], Attribute::items) }
    /// The operand `operands`, of the class `tile`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(3) }
    /// The region `body`.
    #[inline] pub fn body(self) -> Option<&'a Block> { self.0.blocks_at(4).first() }
}

/// `scan`.
#[derive(Clone, Copy, Debug)]
pub struct Scan<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Scan<'a> { const OPCODE: Opcode = Opcode::Scan; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Scan<'a> {
    /// The result `results`, of the class `tile`.
    #[inline] pub fn results(self) -> &'a [ValueId] { self.0.values_at(0) }
    /// The attribute `dim`.
    #[inline] pub fn dim(self) -> i64 { self.0.number(Field::Dim).unwrap_or_default() }
    /// The attribute `reverse`.
    #[inline] pub fn reverse(self) -> bool { self.0.attribute_at(2) == Some(&Attribute::Bool(true)) }
    /// The attribute `identities`.
    #[inline] pub fn identities(self) -> &'a [Attribute] { self.0.attribute_at(3).map_or(&[], Attribute::items) }
    /// The operand `operands`, of the class `tile`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(4) }
    /// The region `body`.
    #[inline] pub fn body(self) -> Option<&'a Block> { self.0.blocks_at(5).first() }
}

/// `get_num_tile_blocks`.
#[derive(Clone, Copy, Debug)]
pub struct GetNumTileBlocks<'a>(pub OpRef<'a>);
impl<'a> View<'a> for GetNumTileBlocks<'a> { const OPCODE: Opcode = Opcode::GetNumTileBlocks; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl GetNumTileBlocks<'_> {
    /// The result `x`, of the class `scalar_i32`.
    #[inline] pub fn x(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The result `y`, of the class `scalar_i32`.
    #[inline] pub fn y(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The result `z`, of the class `scalar_i32`.
    #[inline] pub fn z(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `get_tile_block_id`.
#[derive(Clone, Copy, Debug)]
pub struct GetTileBlockId<'a>(pub OpRef<'a>);
impl<'a> View<'a> for GetTileBlockId<'a> { const OPCODE: Opcode = Opcode::GetTileBlockId; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl GetTileBlockId<'_> {
    /// The result `x`, of the class `scalar_i32`.
    #[inline] pub fn x(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The result `y`, of the class `scalar_i32`.
    #[inline] pub fn y(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The result `z`, of the class `scalar_i32`.
    #[inline] pub fn z(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `gdc_launch_dependents_tko`. It needs version 13.4.
#[derive(Clone, Copy, Debug)]
pub struct GdcLaunchDependentsTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for GdcLaunchDependentsTko<'a> { const OPCODE: Opcode = Opcode::GdcLaunchDependentsTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl GdcLaunchDependentsTko<'_> {
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(1) }
}

/// `gdc_wait_tko`. It needs version 13.4.
#[derive(Clone, Copy, Debug)]
pub struct GdcWaitTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for GdcWaitTko<'a> { const OPCODE: Opcode = Opcode::GdcWaitTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl GdcWaitTko<'_> {
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(1) }
}

/// `make_token`.
#[derive(Clone, Copy, Debug)]
pub struct MakeToken<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MakeToken<'a> { const OPCODE: Opcode = Opcode::MakeToken; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl MakeToken<'_> {
    /// The result `result`, of the class `token`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
}

/// `join_tokens`.
#[derive(Clone, Copy, Debug)]
pub struct JoinTokens<'a>(pub OpRef<'a>);
impl<'a> View<'a> for JoinTokens<'a> { const OPCODE: Opcode = Opcode::JoinTokens; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> JoinTokens<'a> {
    /// The result `result`, of the class `token`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `operands`, of the class `token`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(1) }
}

/// `memory_fence_alias_tko`. It needs version 13.4.
#[derive(Clone, Copy, Debug)]
pub struct MemoryFenceAliasTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MemoryFenceAliasTko<'a> { const OPCODE: Opcode = Opcode::MemoryFenceAliasTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl MemoryFenceAliasTko<'_> {
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `alloca`. It needs version 13.3.
#[derive(Clone, Copy, Debug)]
pub struct Alloca<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Alloca<'a> { const OPCODE: Opcode = Opcode::Alloca; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Alloca<'_> {
    /// The result `result`, of the class `scalar_pointer`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The flag `global`.
    #[inline] pub fn global(self) -> bool { self.0.has(1) }
    /// The attribute `num_elem`.
    #[inline] pub fn num_elem(self) -> i64 { self.0.number(Field::NumElem).unwrap_or_default() }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self) -> i64 { self.0.number(Field::Alignment).unwrap_or_default() }
}

/// `get_global`.
#[derive(Clone, Copy, Debug)]
pub struct GetGlobal<'a>(pub OpRef<'a>);
impl<'a> View<'a> for GetGlobal<'a> { const OPCODE: Opcode = Opcode::GetGlobal; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl GetGlobal<'_> {
    /// The result `result`, of the class `scalar_pointer`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `name`.
    #[inline] pub fn name(self) -> Option<StringId> { self.0.string_at(1) }
}

/// `offset`.
#[derive(Clone, Copy, Debug)]
pub struct Offset<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Offset<'a> { const OPCODE: Opcode = Opcode::Offset; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Offset<'_> {
    /// The result `result`, of the class `pointer`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `pointers`, of the class `pointer`.
    #[inline] pub fn pointers(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `offset`, of the class `int`.
    #[inline] pub fn offset(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `load_ptr_tko`.
#[derive(Clone, Copy, Debug)]
pub struct LoadPtrTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for LoadPtrTko<'a> { const OPCODE: Opcode = Opcode::LoadPtrTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> LoadPtrTko<'a> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(2).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> Option<super::MemoryScope> { self.0.choice_at(3).map(super::MemoryScope) }
    /// The attribute `hints`.
    #[inline] pub fn hints(self) -> Option<&'a Attribute> { self.0.attribute_at(4) }
    /// The operand `pointers`, of the class `address`.
    #[inline] pub fn pointers(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
    /// The operand `mask`, of the class `bool`.
    #[inline] pub fn mask(self) -> Option<ValueId> { self.0.value_at(6) }
    /// The operand `padding`, of the class `number`.
    #[inline] pub fn padding(self) -> Option<ValueId> { self.0.value_at(7) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(8) }
}

/// `store_ptr_tko`.
#[derive(Clone, Copy, Debug)]
pub struct StorePtrTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for StorePtrTko<'a> { const OPCODE: Opcode = Opcode::StorePtrTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> StorePtrTko<'a> {
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> Option<super::MemoryScope> { self.0.choice_at(2).map(super::MemoryScope) }
    /// The attribute `hints`.
    #[inline] pub fn hints(self) -> Option<&'a Attribute> { self.0.attribute_at(3) }
    /// The operand `pointers`, of the class `address`.
    #[inline] pub fn pointers(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
    /// The operand `value`, of the class `tile`.
    #[inline] pub fn value(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
    /// The operand `mask`, of the class `bool`.
    #[inline] pub fn mask(self) -> Option<ValueId> { self.0.value_at(6) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(7) }
}

/// `atomic_cas_tko`.
#[derive(Clone, Copy, Debug)]
pub struct AtomicCasTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for AtomicCasTko<'a> { const OPCODE: Opcode = Opcode::AtomicCasTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl AtomicCasTko<'_> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(2).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> super::MemoryScope { super::MemoryScope(self.0.choice_at(3).unwrap_or_default()) }
    /// The operand `pointers`, of the class `address`.
    #[inline] pub fn pointers(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
    /// The operand `expected`, of the class `tile`.
    #[inline] pub fn expected(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
    /// The operand `value`, of the class `tile`.
    #[inline] pub fn value(self) -> ValueId { self.0.value_at(6).unwrap_or(ValueId::MISSING) }
    /// The operand `mask`, of the class `bool`.
    #[inline] pub fn mask(self) -> Option<ValueId> { self.0.value_at(7) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(8) }
}

/// `atomic_rmw_tko`.
#[derive(Clone, Copy, Debug)]
pub struct AtomicRmwTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for AtomicRmwTko<'a> { const OPCODE: Opcode = Opcode::AtomicRmwTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl AtomicRmwTko<'_> {
    /// The result `result`, of the class `tile`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(2).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> super::MemoryScope { super::MemoryScope(self.0.choice_at(3).unwrap_or_default()) }
    /// The attribute `mode`.
    #[inline] pub fn mode(self) -> super::AtomicMode { super::AtomicMode(self.0.choice_at(4).unwrap_or_default()) }
    /// The operand `pointers`, of the class `address`.
    #[inline] pub fn pointers(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
    /// The operand `value`, of the class `tile`.
    #[inline] pub fn value(self) -> ValueId { self.0.value_at(6).unwrap_or(ValueId::MISSING) }
    /// The operand `mask`, of the class `bool`.
    #[inline] pub fn mask(self) -> Option<ValueId> { self.0.value_at(7) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(8) }
}

/// `make_tensor_view`.
#[derive(Clone, Copy, Debug)]
pub struct MakeTensorView<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MakeTensorView<'a> { const OPCODE: Opcode = Opcode::MakeTensorView; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> MakeTensorView<'a> {
    /// The result `result`, of the class `tensor_view`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `base`, of the class `scalar_pointer`.
    #[inline] pub fn base(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The operand `shape`, of the class `scalar_int`.
    #[inline] pub fn shape(self) -> &'a [ValueId] { self.0.values_at(2) }
    /// The operand `strides`, of the class `scalar_int`.
    #[inline] pub fn strides(self) -> &'a [ValueId] { self.0.values_at(3) }
}

/// `make_partition_view`.
#[derive(Clone, Copy, Debug)]
pub struct MakePartitionView<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MakePartitionView<'a> { const OPCODE: Opcode = Opcode::MakePartitionView; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl MakePartitionView<'_> {
    /// The result `result`, of the class `partition_view`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `tensor_view`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `make_gather_scatter_view`. It needs version 13.3.
#[derive(Clone, Copy, Debug)]
pub struct MakeGatherScatterView<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MakeGatherScatterView<'a> { const OPCODE: Opcode = Opcode::MakeGatherScatterView; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl MakeGatherScatterView<'_> {
    /// The result `result`, of the class `gather_scatter_view`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `tensor_view`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `make_strided_view`. It needs version 13.3.
#[derive(Clone, Copy, Debug)]
pub struct MakeStridedView<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MakeStridedView<'a> { const OPCODE: Opcode = Opcode::MakeStridedView; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl MakeStridedView<'_> {
    /// The result `result`, of the class `strided_view`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The operand `source`, of the class `tensor_view`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `get_index_space_shape`.
#[derive(Clone, Copy, Debug)]
pub struct GetIndexSpaceShape<'a>(pub OpRef<'a>);
impl<'a> View<'a> for GetIndexSpaceShape<'a> { const OPCODE: Opcode = Opcode::GetIndexSpaceShape; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> GetIndexSpaceShape<'a> {
    /// The result `results`, of the class `scalar_int`.
    #[inline] pub fn results(self) -> &'a [ValueId] { self.0.values_at(0) }
    /// The operand `source`, of the class `anyview`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `get_tensor_shape`.
#[derive(Clone, Copy, Debug)]
pub struct GetTensorShape<'a>(pub OpRef<'a>);
impl<'a> View<'a> for GetTensorShape<'a> { const OPCODE: Opcode = Opcode::GetTensorShape; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> GetTensorShape<'a> {
    /// The result `results`, of the class `scalar_int`.
    #[inline] pub fn results(self) -> &'a [ValueId] { self.0.values_at(0) }
    /// The operand `source`, of the class `tensor_view`.
    #[inline] pub fn source(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `load_view_tko`.
#[derive(Clone, Copy, Debug)]
pub struct LoadViewTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for LoadViewTko<'a> { const OPCODE: Opcode = Opcode::LoadViewTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> LoadViewTko<'a> {
    /// The result `tile`, of the class `tile`.
    #[inline] pub fn tile(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(2).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> Option<super::MemoryScope> { self.0.choice_at(3).map(super::MemoryScope) }
    /// The attribute `hints`.
    #[inline] pub fn hints(self) -> Option<&'a Attribute> { self.0.attribute_at(4) }
    /// The attribute `inbounds`. It needs version 13.4.
    #[inline] pub fn inbounds(self) -> &'a [i64] { self.0.numbers(Field::Inbounds).unwrap_or_default() }
    /// The operand `view`, of the class `view`.
    #[inline] pub fn view(self) -> ValueId { self.0.value_at(6).unwrap_or(ValueId::MISSING) }
    /// The operand `indices`, of the class `int`.
    #[inline] pub fn indices(self) -> &'a [ValueId] { self.0.values_at(7) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(8) }
}

/// `store_view_tko`.
#[derive(Clone, Copy, Debug)]
pub struct StoreViewTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for StoreViewTko<'a> { const OPCODE: Opcode = Opcode::StoreViewTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> StoreViewTko<'a> {
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> Option<super::MemoryScope> { self.0.choice_at(2).map(super::MemoryScope) }
    /// The attribute `hints`.
    #[inline] pub fn hints(self) -> Option<&'a Attribute> { self.0.attribute_at(3) }
    /// The attribute `inbounds`. It needs version 13.4.
    #[inline] pub fn inbounds(self) -> &'a [i64] { self.0.numbers(Field::Inbounds).unwrap_or_default() }
    /// The operand `tile`, of the class `tile`.
    #[inline] pub fn tile(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
    /// The operand `view`, of the class `view`.
    #[inline] pub fn view(self) -> ValueId { self.0.value_at(6).unwrap_or(ValueId::MISSING) }
    /// The operand `indices`, of the class `int`.
    #[inline] pub fn indices(self) -> &'a [ValueId] { self.0.values_at(7) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(8) }
}

/// `atomic_red_view_tko`. It needs version 13.3.
#[derive(Clone, Copy, Debug)]
pub struct AtomicRedViewTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for AtomicRedViewTko<'a> { const OPCODE: Opcode = Opcode::AtomicRedViewTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> AtomicRedViewTko<'a> {
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> super::MemoryScope { super::MemoryScope(self.0.choice_at(2).unwrap_or_default()) }
    /// The attribute `mode`.
    #[inline] pub fn mode(self) -> super::AtomicMode { super::AtomicMode(self.0.choice_at(3).unwrap_or_default()) }
    /// The attribute `inbounds`. It needs version 13.5.
    #[inline] pub fn inbounds(self) -> &'a [i64] { self.0.numbers(Field::Inbounds).unwrap_or_default() }
    /// The operand `view`, of the class `dense_view`.
    #[inline] pub fn view(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
    /// The operand `indices`, of the class `scalar_int`.
    #[inline] pub fn indices(self) -> &'a [ValueId] { self.0.values_at(6) }
    /// The operand `tile`, of the class `tile`.
    #[inline] pub fn tile(self) -> ValueId { self.0.value_at(7).unwrap_or(ValueId::MISSING) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(8) }
}

/// `multimem_load_reduce_view_tko`. It needs version 13.5.
#[derive(Clone, Copy, Debug)]
pub struct MultimemLoadReduceViewTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MultimemLoadReduceViewTko<'a> { const OPCODE: Opcode = Opcode::MultimemLoadReduceViewTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> MultimemLoadReduceViewTko<'a> {
    /// The result `tile`, of the class `tile`.
    #[inline] pub fn tile(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(2).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> Option<super::MemoryScope> { self.0.choice_at(3).map(super::MemoryScope) }
    /// The attribute `reduction`. Its default is `add`.
    #[inline] pub fn reduction(self) -> super::Reduction { super::Reduction(self.0.choice_at(4).unwrap_or_default()) }
    /// The attribute `inbounds`.
    #[inline] pub fn inbounds(self) -> &'a [i64] { self.0.numbers(Field::Inbounds).unwrap_or_default() }
    /// The operand `view`, of the class `partition_view`.
    #[inline] pub fn view(self) -> ValueId { self.0.value_at(6).unwrap_or(ValueId::MISSING) }
    /// The operand `indices`, of the class `int`.
    #[inline] pub fn indices(self) -> &'a [ValueId] { self.0.values_at(7) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(8) }
}

/// `multimem_reduce_view_tko`. It needs version 13.5.
#[derive(Clone, Copy, Debug)]
pub struct MultimemReduceViewTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MultimemReduceViewTko<'a> { const OPCODE: Opcode = Opcode::MultimemReduceViewTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> MultimemReduceViewTko<'a> {
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> super::MemoryScope { super::MemoryScope(self.0.choice_at(2).unwrap_or_default()) }
    /// The attribute `reduction`. Its default is `add`.
    #[inline] pub fn reduction(self) -> super::Reduction { super::Reduction(self.0.choice_at(3).unwrap_or_default()) }
    /// The attribute `inbounds`.
    #[inline] pub fn inbounds(self) -> &'a [i64] { self.0.numbers(Field::Inbounds).unwrap_or_default() }
    /// The operand `view`, of the class `partition_view`.
    #[inline] pub fn view(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
    /// The operand `tile`, of the class `tile`.
    #[inline] pub fn tile(self) -> ValueId { self.0.value_at(6).unwrap_or(ValueId::MISSING) }
    /// The operand `indices`, of the class `int`.
    #[inline] pub fn indices(self) -> &'a [ValueId] { self.0.values_at(7) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(8) }
}

/// `multimem_store_view_tko`. It needs version 13.5.
#[derive(Clone, Copy, Debug)]
pub struct MultimemStoreViewTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for MultimemStoreViewTko<'a> { const OPCODE: Opcode = Opcode::MultimemStoreViewTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> MultimemStoreViewTko<'a> {
    /// The result `result_token`, of the class `token`.
    #[inline] pub fn result_token(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `order`.
    #[inline] pub fn order(self) -> super::MemoryOrder { super::MemoryOrder(self.0.choice_at(1).unwrap_or_default()) }
    /// The attribute `scope`.
    #[inline] pub fn scope(self) -> Option<super::MemoryScope> { self.0.choice_at(2).map(super::MemoryScope) }
    /// The attribute `inbounds`.
    #[inline] pub fn inbounds(self) -> &'a [i64] { self.0.numbers(Field::Inbounds).unwrap_or_default() }
    /// The operand `view`, of the class `partition_view`.
    #[inline] pub fn view(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
    /// The operand `tile`, of the class `tile`.
    #[inline] pub fn tile(self) -> ValueId { self.0.value_at(5).unwrap_or(ValueId::MISSING) }
    /// The operand `indices`, of the class `int`.
    #[inline] pub fn indices(self) -> &'a [ValueId] { self.0.values_at(6) }
    /// The operand `token`, of the class `token`.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(7) }
}

/// `if`.
#[derive(Clone, Copy, Debug)]
pub struct If<'a>(pub OpRef<'a>);
impl<'a> View<'a> for If<'a> { const OPCODE: Opcode = Opcode::If; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> If<'a> {
    /// The result `results`, of the class `any`.
    #[inline] pub fn results(self) -> &'a [ValueId] { self.0.values_at(0) }
    /// The operand `condition`, of the class `scalar_bool`.
    #[inline] pub fn condition(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
    /// The region `then`.
    #[inline] pub fn then(self) -> Option<&'a Block> { self.0.blocks_at(2).first() }
    /// The region `else`.
    #[inline] pub fn else_(self) -> Option<&'a Block> { self.0.blocks_at(3).first() }
}

/// `for`.
#[derive(Clone, Copy, Debug)]
pub struct For<'a>(pub OpRef<'a>);
impl<'a> View<'a> for For<'a> { const OPCODE: Opcode = Opcode::For; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> For<'a> {
    /// The result `results`, of the class `any`.
    #[inline] pub fn results(self) -> &'a [ValueId] { self.0.values_at(0) }
    /// The flag `unsigned`. It needs version 13.2.
    #[inline] pub fn unsigned(self) -> bool { self.0.has(1) }
    /// The operand `lower`, of the class `scalar_int`.
    #[inline] pub fn lower(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
    /// The operand `upper`, of the class `scalar_int`.
    #[inline] pub fn upper(self) -> ValueId { self.0.value_at(3).unwrap_or(ValueId::MISSING) }
    /// The operand `step`, of the class `scalar_int`.
    #[inline] pub fn step(self) -> ValueId { self.0.value_at(4).unwrap_or(ValueId::MISSING) }
    /// The operand `operands`, of the class `any`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(5) }
    /// The region `body`.
    #[inline] pub fn body(self) -> Option<&'a Block> { self.0.blocks_at(6).first() }
}

/// `loop`.
#[derive(Clone, Copy, Debug)]
pub struct Loop<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Loop<'a> { const OPCODE: Opcode = Opcode::Loop; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Loop<'a> {
    /// The result `results`, of the class `any`.
    #[inline] pub fn results(self) -> &'a [ValueId] { self.0.values_at(0) }
    /// The operand `operands`, of the class `any`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(1) }
    /// The region `body`.
    #[inline] pub fn body(self) -> Option<&'a Block> { self.0.blocks_at(2).first() }
}

/// `break`.
#[derive(Clone, Copy, Debug)]
pub struct Break<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Break<'a> { const OPCODE: Opcode = Opcode::Break; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Break<'a> {
    /// The operand `operands`, of the class `any`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(0) }
}

/// `continue`.
#[derive(Clone, Copy, Debug)]
pub struct Continue<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Continue<'a> { const OPCODE: Opcode = Opcode::Continue; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Continue<'a> {
    /// The operand `operands`, of the class `any`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(0) }
}

/// `return`.
#[derive(Clone, Copy, Debug)]
pub struct Return<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Return<'a> { const OPCODE: Opcode = Opcode::Return; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Return<'a> {
    /// The operand `operands`, of the class `any`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(0) }
}

/// `yield`.
#[derive(Clone, Copy, Debug)]
pub struct Yield<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Yield<'a> { const OPCODE: Opcode = Opcode::Yield; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Yield<'a> {
    /// The operand `operands`, of the class `any`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(0) }
}

/// `call`. It needs version 13.5.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Call<'a> { const OPCODE: Opcode = Opcode::Call; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Call<'a> {
    /// The result `results`, of the class `any`.
    #[inline] pub fn results(self) -> &'a [ValueId] { self.0.values_at(0) }
    /// The attribute `name`.
    #[inline] pub fn name(self) -> Option<StringId> { self.0.string_at(1) }
    /// The attribute `constants`.
    #[inline] pub fn constants(self) -> &'a [Attribute] { self.0.attribute_at(2).map_or(&[], Attribute::items) }
    /// The attribute `argument_attributes`.
    #[inline] pub fn argument_attributes(self) -> &'a [Attribute] { self.0.attribute_at(3).map_or(&[], Attribute::items) }
    /// The attribute `result_attributes`.
    #[inline] pub fn result_attributes(self) -> &'a [Attribute] { self.0.attribute_at(4).map_or(&[], Attribute::items) }
    /// The operand `operands`, of the class `any`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(5) }
}

/// `assume`.
#[derive(Clone, Copy, Debug)]
pub struct Assume<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Assume<'a> { const OPCODE: Opcode = Opcode::Assume; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> Assume<'a> {
    /// The result `result`, of the class `any`.
    #[inline] pub fn result(self) -> ValueId { self.0.value_at(0).unwrap_or(ValueId::MISSING) }
    /// The attribute `predicate`.
    #[inline] pub fn predicate(self) -> Option<&'a Attribute> { self.0.attribute_at(1) }
    /// The operand `value`, of the class `any`.
    #[inline] pub fn value(self) -> ValueId { self.0.value_at(2).unwrap_or(ValueId::MISSING) }
}

/// `assert`.
#[derive(Clone, Copy, Debug)]
pub struct Assert<'a>(pub OpRef<'a>);
impl<'a> View<'a> for Assert<'a> { const OPCODE: Opcode = Opcode::Assert; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl Assert<'_> {
    /// The attribute `message`.
    #[inline] pub fn message(self) -> Option<StringId> { self.0.string_at(0) }
    /// The operand `condition`, of the class `bool`.
    #[inline] pub fn condition(self) -> ValueId { self.0.value_at(1).unwrap_or(ValueId::MISSING) }
}

/// `print_tko`.
#[derive(Clone, Copy, Debug)]
pub struct PrintTko<'a>(pub OpRef<'a>);
impl<'a> View<'a> for PrintTko<'a> { const OPCODE: Opcode = Opcode::PrintTko; #[inline] fn of(op: OpRef<'a>) -> Self { Self(op) } }
impl<'a> PrintTko<'a> {
    /// The result `result_token`, of the class `token`. It needs version 13.2.
    #[inline] pub fn result_token(self) -> Option<ValueId> { self.0.value_at(0) }
    /// The attribute `message`.
    #[inline] pub fn message(self) -> Option<StringId> { self.0.string_at(1) }
    /// The operand `operands`, of the class `tile`.
    #[inline] pub fn operands(self) -> &'a [ValueId] { self.0.values_at(2) }
    /// The operand `token`, of the class `token`. It needs version 13.2.
    #[inline] pub fn token(self) -> Option<ValueId> { self.0.value_at(3) }
}

/// A view of each kind of debug node. [`DebugInfo::view`] gives one.
pub mod debug {
use super::*;

/// `compile_unit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompileUnit {
    /// `file`.
    pub file: DebugId,
}
impl DebugView for CompileUnit {
    const KIND: DebugKind = DebugKind::CompileUnit;
    #[inline] fn of(DebugNode { fields, .. }: DebugNode) -> Self { Self { file: DebugId(fields[0]) } }
}

/// `file`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct File {
    /// `name`.
    pub name: StringId,
    /// `directory`.
    pub directory: StringId,
}
impl DebugView for File {
    const KIND: DebugKind = DebugKind::File;
    #[inline] fn of(DebugNode { fields, .. }: DebugNode) -> Self { Self { name: StringId(fields[0]), directory: StringId(fields[1]) } }
}

/// `lexical_block`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LexicalBlock {
    /// `scope`.
    pub scope: DebugId,
    /// `file`.
    pub file: DebugId,
    /// `line`.
    pub line: u32,
    /// `column`.
    pub column: u32,
}
impl DebugView for LexicalBlock {
    const KIND: DebugKind = DebugKind::LexicalBlock;
    #[inline] fn of(DebugNode { fields, .. }: DebugNode) -> Self { Self { scope: DebugId(fields[0]), file: DebugId(fields[1]), line: fields[2], column: fields[3] } }
}

/// `location`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// `scope`.
    pub scope: DebugId,
    /// `name`.
    pub name: StringId,
    /// `line`.
    pub line: u32,
    /// `column`.
    pub column: u32,
}
impl DebugView for Location {
    const KIND: DebugKind = DebugKind::Location;
    #[inline] fn of(DebugNode { fields, .. }: DebugNode) -> Self { Self { scope: DebugId(fields[0]), name: StringId(fields[1]), line: fields[2], column: fields[3] } }
}

/// `subprogram`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subprogram {
    /// `file`.
    pub file: DebugId,
    /// `line`.
    pub line: u32,
    /// `name`.
    pub name: StringId,
    /// `linkage_name`.
    pub linkage_name: StringId,
    /// `compile_unit`.
    pub compile_unit: DebugId,
    /// `scope_line`.
    pub scope_line: u32,
    /// `flags`. It needs version 13.5.
    pub flags: u32,
}
impl DebugView for Subprogram {
    const KIND: DebugKind = DebugKind::Subprogram;
    #[inline] fn of(DebugNode { fields, .. }: DebugNode) -> Self { Self { file: DebugId(fields[0]), line: fields[1], name: StringId(fields[2]), linkage_name: StringId(fields[3]), compile_unit: DebugId(fields[4]), scope_line: fields[5], flags: fields[6] } }
}

/// `call_site`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallSite {
    /// `callee`.
    pub callee: DebugId,
    /// `caller`.
    pub caller: DebugId,
}
impl DebugView for CallSite {
    const KIND: DebugKind = DebugKind::CallSite;
    #[inline] fn of(DebugNode { fields, .. }: DebugNode) -> Self { Self { callee: DebugId(fields[0]), caller: DebugId(fields[1]) } }
}
}
