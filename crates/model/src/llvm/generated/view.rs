// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::View;
use crate::llvm::{self, BlockId, Body, Detail, Instruction, Opcode, ValueId};

/// `ret`. Only 2.x returns several values.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ret<'a> { values: &'a [ValueId] }

impl<'a> View<'a> for Ret<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Ret).then_some(())?;
        let values = body.operands(instruction);
        Some(Self { values })
    }
}

impl<'a> Ret<'a> {
    /// The operands `values`.
    #[inline]
    pub fn values(self) -> &'a [ValueId] { self.values }
}

/// `br`. Without a condition, it has one target.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Br { condition: Option<ValueId>, if_true: BlockId, if_false: Option<BlockId> }

impl<'a> View<'a> for Br {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Br).then_some(())?;
        let condition = body.operands(instruction);
        let [if_true, ref if_false @ ..] = *body.targets.list(instruction.targets) else { return None };
        Some(Self { condition: condition.first().copied(), if_true, if_false: if_false.first().copied() })
    }
}

impl Br {
    /// The operand `condition`, if it has that.
    #[inline]
    pub fn condition(self) -> Option<ValueId> { self.condition }
    /// The block `if_true`.
    #[inline]
    pub fn if_true(self) -> BlockId { self.if_true }
    /// The block `if_false`, if it has that.
    #[inline]
    pub fn if_false(self) -> Option<BlockId> { self.if_false }
}

/// `switch`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Switch<'a> { value: ValueId, cases: &'a [ValueId], default: BlockId, case_targets: &'a [BlockId] }

impl<'a> View<'a> for Switch<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Switch).then_some(())?;
        let [value, ref cases @ ..] = *body.operands(instruction) else { return None };
        let [default, ref case_targets @ ..] = *body.targets.list(instruction.targets) else { return None };
        Some(Self { value, cases, default, case_targets })
    }
}

impl<'a> Switch<'a> {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
    /// The operands `cases`.
    #[inline]
    pub fn cases(self) -> &'a [ValueId] { self.cases }
    /// The block `default`.
    #[inline]
    pub fn default(self) -> BlockId { self.default }
    /// The blocks `case_targets`.
    #[inline]
    pub fn case_targets(self) -> &'a [BlockId] { self.case_targets }
}

/// `indirectbr`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct IndirectBr<'a> { pointer: ValueId, candidates: &'a [BlockId] }

impl<'a> View<'a> for IndirectBr<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::IndirectBr).then_some(())?;
        let [pointer] = *body.operands(instruction) else { return None };
        let candidates = body.targets.list(instruction.targets);
        Some(Self { pointer, candidates })
    }
}

impl<'a> IndirectBr<'a> {
    /// The operand `pointer`.
    #[inline]
    pub fn pointer(self) -> ValueId { self.pointer }
    /// The blocks `candidates`.
    #[inline]
    pub fn candidates(self) -> &'a [BlockId] { self.candidates }
}

/// `invoke`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Invoke<'a> { callee: ValueId, arguments: &'a [ValueId], normal: BlockId, unwind: BlockId, call: llvm::Call }

impl<'a> View<'a> for Invoke<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Invoke).then_some(())?;
        let [callee, ref arguments @ ..] = *body.operands(instruction) else { return None };
        let [normal, unwind] = *body.targets.list(instruction.targets) else { return None };
        let Detail::Call(call) = instruction.detail else { return None };
        Some(Self { callee, arguments, normal, unwind, call })
    }
}

impl<'a> Invoke<'a> {
    /// The operand `callee`.
    #[inline]
    pub fn callee(self) -> ValueId { self.callee }
    /// The operands `arguments`.
    #[inline]
    pub fn arguments(self) -> &'a [ValueId] { self.arguments }
    /// The block `normal`.
    #[inline]
    pub fn normal(self) -> BlockId { self.normal }
    /// The block `unwind`.
    #[inline]
    pub fn unwind(self) -> BlockId { self.unwind }
    /// How it calls.
    #[inline]
    pub fn call(self) -> llvm::Call { self.call }
}

/// `callbr`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CallBr<'a> { callee: ValueId, arguments: &'a [ValueId], default: BlockId, indirect: &'a [BlockId], call: llvm::Call }

impl<'a> View<'a> for CallBr<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::CallBr).then_some(())?;
        let [callee, ref arguments @ ..] = *body.operands(instruction) else { return None };
        let [default, ref indirect @ ..] = *body.targets.list(instruction.targets) else { return None };
        let Detail::Call(call) = instruction.detail else { return None };
        Some(Self { callee, arguments, default, indirect, call })
    }
}

impl<'a> CallBr<'a> {
    /// The operand `callee`.
    #[inline]
    pub fn callee(self) -> ValueId { self.callee }
    /// The operands `arguments`.
    #[inline]
    pub fn arguments(self) -> &'a [ValueId] { self.arguments }
    /// The block `default`.
    #[inline]
    pub fn default(self) -> BlockId { self.default }
    /// The blocks `indirect`.
    #[inline]
    pub fn indirect(self) -> &'a [BlockId] { self.indirect }
    /// How it calls.
    #[inline]
    pub fn call(self) -> llvm::Call { self.call }
}

/// `resume`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Resume { exception: ValueId }

impl<'a> View<'a> for Resume {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Resume).then_some(())?;
        let [exception] = *body.operands(instruction) else { return None };
        Some(Self { exception })
    }
}

impl Resume {
    /// The operand `exception`.
    #[inline]
    pub fn exception(self) -> ValueId { self.exception }
}

/// `unreachable`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Unreachable {  }

impl<'a> View<'a> for Unreachable {
    #[inline]
    fn of(_: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Unreachable).then_some(())?;
        Some(Self {  })
    }
}

/// `cleanupret`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CleanupRet { pad: ValueId, unwind: Option<BlockId> }

impl<'a> View<'a> for CleanupRet {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::CleanupRet).then_some(())?;
        let [pad] = *body.operands(instruction) else { return None };
        let unwind = body.targets.list(instruction.targets);
        Some(Self { pad, unwind: unwind.first().copied() })
    }
}

impl CleanupRet {
    /// The operand `pad`.
    #[inline]
    pub fn pad(self) -> ValueId { self.pad }
    /// The block `unwind`, if it has that.
    #[inline]
    pub fn unwind(self) -> Option<BlockId> { self.unwind }
}

/// `catchret`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CatchRet { pad: ValueId, target: BlockId }

impl<'a> View<'a> for CatchRet {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::CatchRet).then_some(())?;
        let [pad] = *body.operands(instruction) else { return None };
        let [target] = *body.targets.list(instruction.targets) else { return None };
        Some(Self { pad, target })
    }
}

impl CatchRet {
    /// The operand `pad`.
    #[inline]
    pub fn pad(self) -> ValueId { self.pad }
    /// The block `target`.
    #[inline]
    pub fn target(self) -> BlockId { self.target }
}

/// `catchswitch`. With `UNWINDS`, the last target is where it unwinds to.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CatchSwitch<'a> { parent: ValueId, handlers: &'a [BlockId] }

impl<'a> View<'a> for CatchSwitch<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::CatchSwitch).then_some(())?;
        let [parent] = *body.operands(instruction) else { return None };
        let handlers = body.targets.list(instruction.targets);
        Some(Self { parent, handlers })
    }
}

impl<'a> CatchSwitch<'a> {
    /// The operand `parent`.
    #[inline]
    pub fn parent(self) -> ValueId { self.parent }
    /// The blocks `handlers`.
    #[inline]
    pub fn handlers(self) -> &'a [BlockId] { self.handlers }
}

/// `unwind`. Only 2.x has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Unwind {  }

impl<'a> View<'a> for Unwind {
    #[inline]
    fn of(_: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Unwind).then_some(())?;
        Some(Self {  })
    }
}

/// `fneg`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FNeg { value: ValueId }

impl<'a> View<'a> for FNeg {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FNeg).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl FNeg {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `add`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Add { left: ValueId, right: ValueId }

impl<'a> View<'a> for Add {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Add).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl Add {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `fadd`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FAdd { left: ValueId, right: ValueId }

impl<'a> View<'a> for FAdd {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FAdd).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl FAdd {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `sub`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sub { left: ValueId, right: ValueId }

impl<'a> View<'a> for Sub {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Sub).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl Sub {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `fsub`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FSub { left: ValueId, right: ValueId }

impl<'a> View<'a> for FSub {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FSub).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl FSub {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `mul`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Mul { left: ValueId, right: ValueId }

impl<'a> View<'a> for Mul {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Mul).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl Mul {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `fmul`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FMul { left: ValueId, right: ValueId }

impl<'a> View<'a> for FMul {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FMul).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl FMul {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `udiv`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UDiv { left: ValueId, right: ValueId }

impl<'a> View<'a> for UDiv {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::UDiv).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl UDiv {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `sdiv`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SDiv { left: ValueId, right: ValueId }

impl<'a> View<'a> for SDiv {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::SDiv).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl SDiv {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `fdiv`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FDiv { left: ValueId, right: ValueId }

impl<'a> View<'a> for FDiv {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FDiv).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl FDiv {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `urem`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct URem { left: ValueId, right: ValueId }

impl<'a> View<'a> for URem {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::URem).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl URem {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `srem`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SRem { left: ValueId, right: ValueId }

impl<'a> View<'a> for SRem {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::SRem).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl SRem {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `frem`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FRem { left: ValueId, right: ValueId }

impl<'a> View<'a> for FRem {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FRem).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl FRem {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `shl`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Shl { left: ValueId, right: ValueId }

impl<'a> View<'a> for Shl {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Shl).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl Shl {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `lshr`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LShr { left: ValueId, right: ValueId }

impl<'a> View<'a> for LShr {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::LShr).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl LShr {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `ashr`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AShr { left: ValueId, right: ValueId }

impl<'a> View<'a> for AShr {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::AShr).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl AShr {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `and`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct And { left: ValueId, right: ValueId }

impl<'a> View<'a> for And {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::And).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl And {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `or`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Or { left: ValueId, right: ValueId }

impl<'a> View<'a> for Or {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Or).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl Or {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `xor`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Xor { left: ValueId, right: ValueId }

impl<'a> View<'a> for Xor {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Xor).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        Some(Self { left, right })
    }
}

impl Xor {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
}

/// `trunc`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Trunc { value: ValueId }

impl<'a> View<'a> for Trunc {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Trunc).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl Trunc {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `zext`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ZExt { value: ValueId }

impl<'a> View<'a> for ZExt {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::ZExt).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl ZExt {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `sext`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SExt { value: ValueId }

impl<'a> View<'a> for SExt {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::SExt).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl SExt {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `fptoui`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FpToUi { value: ValueId }

impl<'a> View<'a> for FpToUi {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FpToUi).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl FpToUi {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `fptosi`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FpToSi { value: ValueId }

impl<'a> View<'a> for FpToSi {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FpToSi).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl FpToSi {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `uitofp`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UiToFp { value: ValueId }

impl<'a> View<'a> for UiToFp {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::UiToFp).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl UiToFp {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `sitofp`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SiToFp { value: ValueId }

impl<'a> View<'a> for SiToFp {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::SiToFp).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl SiToFp {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `fptrunc`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FpTrunc { value: ValueId }

impl<'a> View<'a> for FpTrunc {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FpTrunc).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl FpTrunc {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `fpext`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FpExt { value: ValueId }

impl<'a> View<'a> for FpExt {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FpExt).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl FpExt {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `ptrtoint`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PtrToInt { value: ValueId }

impl<'a> View<'a> for PtrToInt {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::PtrToInt).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl PtrToInt {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `inttoptr`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct IntToPtr { value: ValueId }

impl<'a> View<'a> for IntToPtr {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::IntToPtr).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl IntToPtr {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `bitcast`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BitCast { value: ValueId }

impl<'a> View<'a> for BitCast {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::BitCast).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl BitCast {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `addrspacecast`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AddrSpaceCast { value: ValueId }

impl<'a> View<'a> for AddrSpaceCast {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::AddrSpaceCast).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl AddrSpaceCast {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `ptrtoaddr`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PtrToAddr { value: ValueId }

impl<'a> View<'a> for PtrToAddr {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::PtrToAddr).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl PtrToAddr {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}

/// `alloca`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Alloca { count: ValueId, allocation: llvm::Allocation }

impl<'a> View<'a> for Alloca {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Alloca).then_some(())?;
        let [count] = *body.operands(instruction) else { return None };
        let Detail::Allocation(allocation) = instruction.detail else { return None };
        Some(Self { count, allocation })
    }
}

impl Alloca {
    /// The operand `count`.
    #[inline]
    pub fn count(self) -> ValueId { self.count }
    /// What it allocates.
    #[inline]
    pub fn allocation(self) -> llvm::Allocation { self.allocation }
}

/// `malloc`. Only 2.6 has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Malloc { count: ValueId, allocation: llvm::Allocation }

impl<'a> View<'a> for Malloc {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Malloc).then_some(())?;
        let [count] = *body.operands(instruction) else { return None };
        let Detail::Allocation(allocation) = instruction.detail else { return None };
        Some(Self { count, allocation })
    }
}

impl Malloc {
    /// The operand `count`.
    #[inline]
    pub fn count(self) -> ValueId { self.count }
    /// What it allocates.
    #[inline]
    pub fn allocation(self) -> llvm::Allocation { self.allocation }
}

/// `free`. Only 2.6 has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Free { pointer: ValueId }

impl<'a> View<'a> for Free {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Free).then_some(())?;
        let [pointer] = *body.operands(instruction) else { return None };
        Some(Self { pointer })
    }
}

impl Free {
    /// The operand `pointer`.
    #[inline]
    pub fn pointer(self) -> ValueId { self.pointer }
}

/// `load`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Load { pointer: ValueId, access: llvm::Access }

impl<'a> View<'a> for Load {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Load).then_some(())?;
        let [pointer] = *body.operands(instruction) else { return None };
        let Detail::Access(access) = instruction.detail else { return None };
        Some(Self { pointer, access })
    }
}

impl Load {
    /// The operand `pointer`.
    #[inline]
    pub fn pointer(self) -> ValueId { self.pointer }
    /// How it accesses memory.
    #[inline]
    pub fn access(self) -> llvm::Access { self.access }
}

/// `store`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Store { pointer: ValueId, value: ValueId, access: llvm::Access }

impl<'a> View<'a> for Store {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Store).then_some(())?;
        let [pointer, value] = *body.operands(instruction) else { return None };
        let Detail::Access(access) = instruction.detail else { return None };
        Some(Self { pointer, value, access })
    }
}

impl Store {
    /// The operand `pointer`.
    #[inline]
    pub fn pointer(self) -> ValueId { self.pointer }
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
    /// How it accesses memory.
    #[inline]
    pub fn access(self) -> llvm::Access { self.access }
}

/// `getelementptr`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GetElementPtr<'a> { pointer: ValueId, indices: &'a [ValueId], source: llvm::TypeId }

impl<'a> View<'a> for GetElementPtr<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::GetElementPtr).then_some(())?;
        let [pointer, ref indices @ ..] = *body.operands(instruction) else { return None };
        let Detail::Source(source) = instruction.detail else { return None };
        Some(Self { pointer, indices, source })
    }
}

impl<'a> GetElementPtr<'a> {
    /// The operand `pointer`.
    #[inline]
    pub fn pointer(self) -> ValueId { self.pointer }
    /// The operands `indices`.
    #[inline]
    pub fn indices(self) -> &'a [ValueId] { self.indices }
    /// The type that it indexes.
    #[inline]
    pub fn source(self) -> llvm::TypeId { self.source }
}

/// `fence`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fence { access: llvm::Access }

impl<'a> View<'a> for Fence {
    #[inline]
    fn of(_: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Fence).then_some(())?;
        let Detail::Access(access) = instruction.detail else { return None };
        Some(Self { access })
    }
}

impl Fence {
    /// How it accesses memory.
    #[inline]
    pub fn access(self) -> llvm::Access { self.access }
}

/// `cmpxchg`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CmpXchg { pointer: ValueId, expected: ValueId, replacement: ValueId, access: llvm::Access }

impl<'a> View<'a> for CmpXchg {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::CmpXchg).then_some(())?;
        let [pointer, expected, replacement] = *body.operands(instruction) else { return None };
        let Detail::Access(access) = instruction.detail else { return None };
        Some(Self { pointer, expected, replacement, access })
    }
}

impl CmpXchg {
    /// The operand `pointer`.
    #[inline]
    pub fn pointer(self) -> ValueId { self.pointer }
    /// The operand `expected`.
    #[inline]
    pub fn expected(self) -> ValueId { self.expected }
    /// The operand `replacement`.
    #[inline]
    pub fn replacement(self) -> ValueId { self.replacement }
    /// How it accesses memory.
    #[inline]
    pub fn access(self) -> llvm::Access { self.access }
}

/// `atomicrmw`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AtomicRmw { pointer: ValueId, value: ValueId, access: llvm::Access }

impl<'a> View<'a> for AtomicRmw {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::AtomicRmw).then_some(())?;
        let [pointer, value] = *body.operands(instruction) else { return None };
        let Detail::Access(access) = instruction.detail else { return None };
        Some(Self { pointer, value, access })
    }
}

impl AtomicRmw {
    /// The operand `pointer`.
    #[inline]
    pub fn pointer(self) -> ValueId { self.pointer }
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
    /// How it accesses memory.
    #[inline]
    pub fn access(self) -> llvm::Access { self.access }
}

/// `icmp`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ICmp { left: ValueId, right: ValueId, predicate: llvm::Predicate }

impl<'a> View<'a> for ICmp {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::ICmp).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        let Detail::Compare(predicate) = instruction.detail else { return None };
        Some(Self { left, right, predicate })
    }
}

impl ICmp {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
    /// What it tests.
    #[inline]
    pub fn predicate(self) -> llvm::Predicate { self.predicate }
}

/// `fcmp`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FCmp { left: ValueId, right: ValueId, predicate: llvm::Predicate }

impl<'a> View<'a> for FCmp {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::FCmp).then_some(())?;
        let [left, right] = *body.operands(instruction) else { return None };
        let Detail::Compare(predicate) = instruction.detail else { return None };
        Some(Self { left, right, predicate })
    }
}

impl FCmp {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
    /// What it tests.
    #[inline]
    pub fn predicate(self) -> llvm::Predicate { self.predicate }
}

/// `phi`. Each value comes from the block at its position.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Phi<'a> { values: &'a [ValueId], sources: &'a [BlockId] }

impl<'a> View<'a> for Phi<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Phi).then_some(())?;
        let values = body.operands(instruction);
        let sources = body.targets.list(instruction.targets);
        Some(Self { values, sources })
    }
}

impl<'a> Phi<'a> {
    /// The operands `values`.
    #[inline]
    pub fn values(self) -> &'a [ValueId] { self.values }
    /// The blocks `sources`.
    #[inline]
    pub fn sources(self) -> &'a [BlockId] { self.sources }
}

/// `select`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Select { if_true: ValueId, if_false: ValueId, condition: ValueId }

impl<'a> View<'a> for Select {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Select).then_some(())?;
        let [if_true, if_false, condition] = *body.operands(instruction) else { return None };
        Some(Self { if_true, if_false, condition })
    }
}

impl Select {
    /// The operand `if_true`.
    #[inline]
    pub fn if_true(self) -> ValueId { self.if_true }
    /// The operand `if_false`.
    #[inline]
    pub fn if_false(self) -> ValueId { self.if_false }
    /// The operand `condition`.
    #[inline]
    pub fn condition(self) -> ValueId { self.condition }
}

/// `call`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Call<'a> { callee: ValueId, arguments: &'a [ValueId], call: llvm::Call }

impl<'a> View<'a> for Call<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Call).then_some(())?;
        let [callee, ref arguments @ ..] = *body.operands(instruction) else { return None };
        let Detail::Call(call) = instruction.detail else { return None };
        Some(Self { callee, arguments, call })
    }
}

impl<'a> Call<'a> {
    /// The operand `callee`.
    #[inline]
    pub fn callee(self) -> ValueId { self.callee }
    /// The operands `arguments`.
    #[inline]
    pub fn arguments(self) -> &'a [ValueId] { self.arguments }
    /// How it calls.
    #[inline]
    pub fn call(self) -> llvm::Call { self.call }
}

/// `va_arg`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct VaArg { list: ValueId }

impl<'a> View<'a> for VaArg {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::VaArg).then_some(())?;
        let [list] = *body.operands(instruction) else { return None };
        Some(Self { list })
    }
}

impl VaArg {
    /// The operand `list`.
    #[inline]
    pub fn list(self) -> ValueId { self.list }
}

/// `extractelement`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ExtractElement { vector: ValueId, index: ValueId }

impl<'a> View<'a> for ExtractElement {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::ExtractElement).then_some(())?;
        let [vector, index] = *body.operands(instruction) else { return None };
        Some(Self { vector, index })
    }
}

impl ExtractElement {
    /// The operand `vector`.
    #[inline]
    pub fn vector(self) -> ValueId { self.vector }
    /// The operand `index`.
    #[inline]
    pub fn index(self) -> ValueId { self.index }
}

/// `insertelement`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct InsertElement { vector: ValueId, element: ValueId, index: ValueId }

impl<'a> View<'a> for InsertElement {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::InsertElement).then_some(())?;
        let [vector, element, index] = *body.operands(instruction) else { return None };
        Some(Self { vector, element, index })
    }
}

impl InsertElement {
    /// The operand `vector`.
    #[inline]
    pub fn vector(self) -> ValueId { self.vector }
    /// The operand `element`.
    #[inline]
    pub fn element(self) -> ValueId { self.element }
    /// The operand `index`.
    #[inline]
    pub fn index(self) -> ValueId { self.index }
}

/// `shufflevector`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ShuffleVector { left: ValueId, right: ValueId, mask: ValueId }

impl<'a> View<'a> for ShuffleVector {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::ShuffleVector).then_some(())?;
        let [left, right, mask] = *body.operands(instruction) else { return None };
        Some(Self { left, right, mask })
    }
}

impl ShuffleVector {
    /// The operand `left`.
    #[inline]
    pub fn left(self) -> ValueId { self.left }
    /// The operand `right`.
    #[inline]
    pub fn right(self) -> ValueId { self.right }
    /// The operand `mask`.
    #[inline]
    pub fn mask(self) -> ValueId { self.mask }
}

/// `extractvalue`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ExtractValue<'a> { aggregate: ValueId, indices: &'a [u32] }

impl<'a> View<'a> for ExtractValue<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::ExtractValue).then_some(())?;
        let [aggregate] = *body.operands(instruction) else { return None };
        let Detail::Indices(indices) = instruction.detail else { return None };
        Some(Self { aggregate, indices: body.indices.list(indices) })
    }
}

impl<'a> ExtractValue<'a> {
    /// The operand `aggregate`.
    #[inline]
    pub fn aggregate(self) -> ValueId { self.aggregate }
    /// The way to the member.
    #[inline]
    pub fn indices(self) -> &'a [u32] { self.indices }
}

/// `insertvalue`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct InsertValue<'a> { aggregate: ValueId, member: ValueId, indices: &'a [u32] }

impl<'a> View<'a> for InsertValue<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::InsertValue).then_some(())?;
        let [aggregate, member] = *body.operands(instruction) else { return None };
        let Detail::Indices(indices) = instruction.detail else { return None };
        Some(Self { aggregate, member, indices: body.indices.list(indices) })
    }
}

impl<'a> InsertValue<'a> {
    /// The operand `aggregate`.
    #[inline]
    pub fn aggregate(self) -> ValueId { self.aggregate }
    /// The operand `member`.
    #[inline]
    pub fn member(self) -> ValueId { self.member }
    /// The way to the member.
    #[inline]
    pub fn indices(self) -> &'a [u32] { self.indices }
}

/// `getresult`. Only 2.x has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GetResult<'a> { aggregate: ValueId, indices: &'a [u32] }

impl<'a> View<'a> for GetResult<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::GetResult).then_some(())?;
        let [aggregate] = *body.operands(instruction) else { return None };
        let Detail::Indices(indices) = instruction.detail else { return None };
        Some(Self { aggregate, indices: body.indices.list(indices) })
    }
}

impl<'a> GetResult<'a> {
    /// The operand `aggregate`.
    #[inline]
    pub fn aggregate(self) -> ValueId { self.aggregate }
    /// The way to the member.
    #[inline]
    pub fn indices(self) -> &'a [u32] { self.indices }
}

/// `landingpad`. A clause is a filter if it is an array, and otherwise a catch.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct LandingPad<'a> { clauses: &'a [ValueId] }

impl<'a> View<'a> for LandingPad<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::LandingPad).then_some(())?;
        let clauses = body.operands(instruction);
        Some(Self { clauses })
    }
}

impl<'a> LandingPad<'a> {
    /// The operands `clauses`.
    #[inline]
    pub fn clauses(self) -> &'a [ValueId] { self.clauses }
}

/// `catchpad`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CatchPad<'a> { parent: ValueId, arguments: &'a [ValueId] }

impl<'a> View<'a> for CatchPad<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::CatchPad).then_some(())?;
        let [parent, ref arguments @ ..] = *body.operands(instruction) else { return None };
        Some(Self { parent, arguments })
    }
}

impl<'a> CatchPad<'a> {
    /// The operand `parent`.
    #[inline]
    pub fn parent(self) -> ValueId { self.parent }
    /// The operands `arguments`.
    #[inline]
    pub fn arguments(self) -> &'a [ValueId] { self.arguments }
}

/// `cleanuppad`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CleanupPad<'a> { parent: ValueId, arguments: &'a [ValueId] }

impl<'a> View<'a> for CleanupPad<'a> {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::CleanupPad).then_some(())?;
        let [parent, ref arguments @ ..] = *body.operands(instruction) else { return None };
        Some(Self { parent, arguments })
    }
}

impl<'a> CleanupPad<'a> {
    /// The operand `parent`.
    #[inline]
    pub fn parent(self) -> ValueId { self.parent }
    /// The operands `arguments`.
    #[inline]
    pub fn arguments(self) -> &'a [ValueId] { self.arguments }
}

/// `freeze`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Freeze { value: ValueId }

impl<'a> View<'a> for Freeze {
    #[inline]
    fn of(body: &'a Body, instruction: &Instruction) -> Option<Self> {
        (instruction.opcode == Opcode::Freeze).then_some(())?;
        let [value] = *body.operands(instruction) else { return None };
        Some(Self { value })
    }
}

impl Freeze {
    /// The operand `value`.
    #[inline]
    pub fn value(self) -> ValueId { self.value }
}
