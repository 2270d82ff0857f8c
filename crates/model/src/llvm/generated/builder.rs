// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::BodyBuilder;
use crate::llvm::{self, BlockId, Detail, Opcode, TypeId, ValueId};

impl BodyBuilder<'_> {
    /// `indirectbr`.
    pub fn indirectbr(&mut self, pointer: ValueId, candidates: &[BlockId]) {
        self.push(Opcode::IndirectBr, TypeId::VOID, &[pointer], candidates, Detail::None);
    }
    /// `invoke`.
    pub fn invoke(&mut self, call: llvm::Call, callee: ValueId, arguments: &[ValueId], normal: BlockId, unwind: BlockId) -> Option<ValueId> {
        self.push(Opcode::Invoke, TypeId::VOID, &[&[callee], arguments].concat(), &[normal, unwind], Detail::Call(call))
    }
    /// `callbr`.
    pub fn callbr(&mut self, call: llvm::Call, callee: ValueId, arguments: &[ValueId], default: BlockId, indirect: &[BlockId]) -> Option<ValueId> {
        self.push(Opcode::CallBr, TypeId::VOID, &[&[callee], arguments].concat(), &[&[default], indirect].concat(), Detail::Call(call))
    }
    /// `resume`.
    pub fn resume(&mut self, exception: ValueId) {
        self.push(Opcode::Resume, TypeId::VOID, &[exception], &[], Detail::None);
    }
    /// `unreachable`.
    pub fn unreachable(&mut self) {
        self.push(Opcode::Unreachable, TypeId::VOID, &[], &[], Detail::None);
    }
    /// `cleanupret`.
    pub fn cleanupret(&mut self, pad: ValueId, unwind: Option<BlockId>) {
        self.push(Opcode::CleanupRet, TypeId::VOID, &[pad], unwind.as_slice(), Detail::None);
    }
    /// `catchret`.
    pub fn catchret(&mut self, pad: ValueId, target: BlockId) {
        self.push(Opcode::CatchRet, TypeId::VOID, &[pad], &[target], Detail::None);
    }
    /// `fneg`.
    pub fn fneg(&mut self, value: ValueId) -> ValueId {
        self.value(Opcode::FNeg, TypeId::VOID, &[value], Detail::None)
    }
    /// `add`.
    pub fn add(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::Add, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `fadd`.
    pub fn fadd(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::FAdd, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `sub`.
    pub fn sub(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::Sub, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `fsub`.
    pub fn fsub(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::FSub, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `mul`.
    pub fn mul(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::Mul, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `fmul`.
    pub fn fmul(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::FMul, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `udiv`.
    pub fn udiv(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::UDiv, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `sdiv`.
    pub fn sdiv(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::SDiv, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `fdiv`.
    pub fn fdiv(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::FDiv, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `urem`.
    pub fn urem(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::URem, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `srem`.
    pub fn srem(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::SRem, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `frem`.
    pub fn frem(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::FRem, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `shl`.
    pub fn shl(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::Shl, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `lshr`.
    pub fn lshr(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::LShr, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `ashr`.
    pub fn ashr(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::AShr, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `and`.
    pub fn and(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::And, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `or`.
    pub fn or(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::Or, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `xor`.
    pub fn xor(&mut self, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::Xor, TypeId::VOID, &[left, right], Detail::None)
    }
    /// `trunc`, with a result of type `ty`.
    pub fn trunc(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::Trunc, ty, &[value], Detail::None)
    }
    /// `zext`, with a result of type `ty`.
    pub fn zext(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::ZExt, ty, &[value], Detail::None)
    }
    /// `sext`, with a result of type `ty`.
    pub fn sext(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::SExt, ty, &[value], Detail::None)
    }
    /// `fptoui`, with a result of type `ty`.
    pub fn fptoui(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::FpToUi, ty, &[value], Detail::None)
    }
    /// `fptosi`, with a result of type `ty`.
    pub fn fptosi(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::FpToSi, ty, &[value], Detail::None)
    }
    /// `uitofp`, with a result of type `ty`.
    pub fn uitofp(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::UiToFp, ty, &[value], Detail::None)
    }
    /// `sitofp`, with a result of type `ty`.
    pub fn sitofp(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::SiToFp, ty, &[value], Detail::None)
    }
    /// `fptrunc`, with a result of type `ty`.
    pub fn fptrunc(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::FpTrunc, ty, &[value], Detail::None)
    }
    /// `fpext`, with a result of type `ty`.
    pub fn fpext(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::FpExt, ty, &[value], Detail::None)
    }
    /// `ptrtoint`, with a result of type `ty`.
    pub fn ptrtoint(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::PtrToInt, ty, &[value], Detail::None)
    }
    /// `inttoptr`, with a result of type `ty`.
    pub fn inttoptr(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::IntToPtr, ty, &[value], Detail::None)
    }
    /// `bitcast`, with a result of type `ty`.
    pub fn bitcast(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::BitCast, ty, &[value], Detail::None)
    }
    /// `addrspacecast`, with a result of type `ty`.
    pub fn addrspacecast(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::AddrSpaceCast, ty, &[value], Detail::None)
    }
    /// `ptrtoaddr`, with a result of type `ty`.
    pub fn ptrtoaddr(&mut self, ty: TypeId, value: ValueId) -> ValueId {
        self.value(Opcode::PtrToAddr, ty, &[value], Detail::None)
    }
    /// `load`, with a result of type `ty`.
    pub fn load(&mut self, ty: TypeId, pointer: ValueId) -> ValueId {
        self.value(Opcode::Load, ty, &[pointer], Detail::Access(Default::default()))
    }
    /// `store`.
    pub fn store(&mut self, value: ValueId, pointer: ValueId) {
        self.push(Opcode::Store, TypeId::VOID, &[pointer, value], &[], Detail::Access(Default::default()));
    }
    /// `getelementptr`.
    pub fn element_address(&mut self, source: llvm::TypeId, pointer: ValueId, indices: &[ValueId]) -> ValueId {
        self.value(Opcode::GetElementPtr, TypeId::VOID, &[&[pointer], indices].concat(), Detail::Source(source))
    }
    /// `fence`.
    pub fn fence(&mut self, access: llvm::Access) {
        self.push(Opcode::Fence, TypeId::VOID, &[], &[], Detail::Access(access));
    }
    /// `cmpxchg`.
    pub fn cmpxchg(&mut self, access: llvm::Access, pointer: ValueId, expected: ValueId, replacement: ValueId) -> ValueId {
        self.value(Opcode::CmpXchg, TypeId::VOID, &[pointer, expected, replacement], Detail::Access(access))
    }
    /// `atomicrmw`.
    pub fn atomicrmw(&mut self, access: llvm::Access, pointer: ValueId, value: ValueId) -> ValueId {
        self.value(Opcode::AtomicRmw, TypeId::VOID, &[pointer, value], Detail::Access(access))
    }
    /// `icmp`.
    pub fn icmp(&mut self, predicate: llvm::Predicate, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::ICmp, TypeId::VOID, &[left, right], Detail::Compare(predicate))
    }
    /// `fcmp`.
    pub fn fcmp(&mut self, predicate: llvm::Predicate, left: ValueId, right: ValueId) -> ValueId {
        self.value(Opcode::FCmp, TypeId::VOID, &[left, right], Detail::Compare(predicate))
    }
    /// `select`.
    pub fn select(&mut self, condition: ValueId, if_true: ValueId, if_false: ValueId) -> ValueId {
        self.value(Opcode::Select, TypeId::VOID, &[if_true, if_false, condition], Detail::None)
    }
    /// `call`.
    pub fn call_value(&mut self, call: llvm::Call, callee: ValueId, arguments: &[ValueId]) -> Option<ValueId> {
        self.push(Opcode::Call, TypeId::VOID, &[&[callee], arguments].concat(), &[], Detail::Call(call))
    }
    /// `va_arg`, with a result of type `ty`.
    pub fn va_arg(&mut self, ty: TypeId, list: ValueId) -> ValueId {
        self.value(Opcode::VaArg, ty, &[list], Detail::None)
    }
    /// `extractelement`.
    pub fn extractelement(&mut self, vector: ValueId, index: ValueId) -> ValueId {
        self.value(Opcode::ExtractElement, TypeId::VOID, &[vector, index], Detail::None)
    }
    /// `insertelement`.
    pub fn insertelement(&mut self, vector: ValueId, element: ValueId, index: ValueId) -> ValueId {
        self.value(Opcode::InsertElement, TypeId::VOID, &[vector, element, index], Detail::None)
    }
    /// `shufflevector`.
    pub fn shufflevector(&mut self, left: ValueId, right: ValueId, mask: ValueId) -> ValueId {
        self.value(Opcode::ShuffleVector, TypeId::VOID, &[left, right, mask], Detail::None)
    }
    /// `extractvalue`.
    pub fn extract(&mut self, aggregate: ValueId, indices: &[u32]) -> ValueId {
        let indices = self.draft.body.indices.add(indices.iter().copied());
        self.value(Opcode::ExtractValue, TypeId::VOID, &[aggregate], Detail::Indices(indices))
    }
    /// `insertvalue`.
    pub fn insert(&mut self, aggregate: ValueId, member: ValueId, indices: &[u32]) -> ValueId {
        let indices = self.draft.body.indices.add(indices.iter().copied());
        self.value(Opcode::InsertValue, TypeId::VOID, &[aggregate, member], Detail::Indices(indices))
    }
    /// `landingpad`, with a result of type `ty`. A clause is a filter if it is an array, and otherwise a catch.
    pub fn landingpad(&mut self, ty: TypeId, clauses: &[ValueId]) -> ValueId {
        self.value(Opcode::LandingPad, ty, clauses, Detail::None)
    }
    /// `catchpad`.
    pub fn catchpad(&mut self, parent: ValueId, arguments: &[ValueId]) -> ValueId {
        self.value(Opcode::CatchPad, TypeId::VOID, &[&[parent], arguments].concat(), Detail::None)
    }
    /// `cleanuppad`.
    pub fn cleanuppad(&mut self, parent: ValueId, arguments: &[ValueId]) -> ValueId {
        self.value(Opcode::CleanupPad, TypeId::VOID, &[&[parent], arguments].concat(), Detail::None)
    }
    /// `freeze`.
    pub fn freeze(&mut self, value: ValueId) -> ValueId {
        self.value(Opcode::Freeze, TypeId::VOID, &[value], Detail::None)
    }
}
