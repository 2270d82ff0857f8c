//! Calls of the intrinsics that `spec/llvm/retired.spec` lists.

use irkit_spec::llvm::{Argument, Replacement, RetiredIntrinsic};

use crate::llvm::history::converter::Converter;
use crate::llvm::history::pointers::up::MMX;
use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::*;

impl Converter {
    pub fn find_retired_intrinsics(&mut self) {
        let mut has_mmx = foldhash::HashMap::default();
        for id in self.module.globals.ids() {
            let (global, types) = (&self.module.globals[id], &self.module.types);
            let Some(signature) = types.signature(global.ty).filter(|_| global.is_declaration()) else { continue };
            let Some(row) = RetiredIntrinsic::find(self.module.str(global.name), signature.parameters.len()) else {
                continue;
            };
            let is_retired = match row.replacement {
                Replacement::Trampoline => signature.result != TypeId::VOID,
                Replacement::Mmx => *has_mmx
                    .entry(global.ty)
                    .or_insert_with(|| types[global.ty].parts().any(|part| is_old_mmx(types, part))),
                _ => true,
            };
            if is_retired {
                self.retired.insert(id, (std::mem::take(&mut self.module.globals[id].name), row.replacement));
            }
        }
    }
}

/// Whether it is one of the vectors of 64 bits that stood for an MMX register before 2.9.
fn is_old_mmx(types: &Types, ty: TypeId) -> bool {
    let Type::Vector { element, length: length @ 2.., .. } = types[ty] else { return false };
    matches!(types[element], Type::Integer(bits) if bits.checked_mul(length) == Some(64))
}

impl Rewriter<'_> {
    /// The name of the retired intrinsic that an instruction calls, and what replaces it.
    pub fn retired_callee(&self, instruction: &Instruction) -> Option<(Str, Replacement)> {
        let call: view::Call = self.body.view(instruction)?;
        let ValueKind::Global(callee) = self.scope().value(call.callee()).kind else { return None };
        self.converter.retired.get(&callee).copied()
    }

    pub fn replace_intrinsic(&mut self, name: Str, replacement: Replacement, old: &[ValueId]) -> Option<()> {
        let (ty, unaligned) = (self.old.ty, Align::of_bytes(1));
        // These ordered nothing but their own address. `llvm.memory.barrier` did the rest.
        let atomic = Access { ordering: Ordering::MONOTONIC, ..Access::default() };
        match (replacement, old) {
            // These keep their name, which is looked up for each call.
            (Replacement::Aligned | Replacement::Mmx, _) if !self.converter.spend(name.len(), self.old.offset) => {
                return Some(());
            }
            (Replacement::Call { name, arguments, align, result }, _) => {
                self.call_successor(name, arguments, align, result, old)?
            }
            (Replacement::Compare(predicate), _) => {
                self.value(Opcode::FCmp, TypeId::I1, old, Detail::Compare(predicate));
            }
            (Replacement::Multiply, &[left, _]) => {
                self.value(Opcode::Mul, self.scope().type_of(left), old, Detail::None);
            }
            (Replacement::Load, &[pointer]) if ty != TypeId::VOID => _ = self.load(ty, pointer, unaligned),
            (Replacement::Store, &[pointer, value]) => self.store(value, pointer, unaligned),
            (Replacement::Fence, _) => {
                self.effect(Opcode::Fence, &[], &[], Detail::Access(Access { ordering: Ordering::SEQ_CST, ..atomic }));
            }
            (Replacement::Exchange, _) => {
                let detail = Detail::Access(Access { failure_ordering: Ordering::MONOTONIC, ..atomic });
                // A later step gives it its pair.
                let &[_, expected, _] = old else { return None };
                self.value(Opcode::CmpXchg, self.scope().type_of(expected), old, detail);
                return self.take_over();
            }
            (Replacement::Modify(operation), &[_, value]) => {
                let detail = Detail::Access(Access { operation, ..atomic });
                self.value(Opcode::AtomicRmw, self.scope().type_of(value), old, detail);
            }
            (Replacement::Exception, _) => self.received(|slots| slots.exception, TypeId::PTR),
            (Replacement::Selector, _) => {
                self.received(|slots| slots.selector, TypeId::I32);
                self.widen_result()?;
            }
            (Replacement::Resume, &[exception, _]) => self.raise(exception),
            (Replacement::Trampoline, &[memory, ..]) => {
                self.call(b"llvm.init.trampoline", TypeId::VOID, old);
                self.call(b"llvm.adjust.trampoline", TypeId::PTR, &[memory]);
            }
            (Replacement::Aligned, _) => {
                let (name, one) =
                    (self.converter.module.str(name).to_vec(), self.constant(TypeId::I32, Constant::Integer(1)));
                self.call(&name, ty, &[old, &[one]].concat());
            }
            (Replacement::Mmx, _) => self.call_on_mmx(name, old),
            _ => {
                self.refuse(|this| format!("calls @{}, which LLVM now has no form for", this.module.excerpt(name)));
                return Some(());
            }
        }
        if ty == TypeId::VOID { Some(()) } else { self.take_over() }
    }

    fn call_successor(
        &mut self,
        name: &str,
        arguments: &[Argument],
        align: Option<usize>,
        result: Option<u32>,
        old: &[ValueId],
    ) -> Option<()> {
        let (mut name, mut new, mut pointers) = (format!("llvm.{name}"), Vec::new(), Vec::new());
        for (&argument, position) in arguments.iter().zip(0..) {
            let value = match argument {
                Argument::Old(position) => *old.get(position)?,
                Argument::Integer(bits, value) => {
                    self.constant(self.types().intern(Type::Integer(bits)), Constant::Integer(value))
                }
            };
            let suffix = match self.types()[self.scope().type_of(value)] {
                Type::Integer(bits) => format!("i{bits}"),
                Type::Pointer { space, .. } => {
                    pointers.push(AttributeTarget::Parameter(position));
                    format!("p{}", space.0)
                }
                _ => return None,
            };
            name = name.replace(&format!("{{{position}}}"), &suffix);
            new.push(value);
        }
        let ty = result.map_or(self.old.ty, |bits| self.types().intern(Type::Integer(bits)));
        self.call(name.as_bytes(), ty, &new);
        let bytes = align.and_then(|position| self.scope().unsigned(*old.get(position)?));
        if let Some(bytes) = bytes.filter(|&bytes| bytes > 1 && bytes.is_power_of_two())
            && let Detail::Call(call) = &mut self.body.instructions_mut().last_mut()?.detail
        {
            let attributes = vec![Attribute { kind: AttributeKind::ALIGN, value: AttributeValue::Integer(bytes) }];
            let groups = pointers.into_iter().map(|target| AttributeGroup { target, attributes: attributes.clone() });
            call.attributes = Some(self.converter.module.attributes.add(groups));
        }
        if result.is_some() { self.widen_result() } else { Some(()) }
    }

    /// Extends the last result to the type of the old one.
    fn widen_result(&mut self) -> Option<()> {
        let narrow = self.body.instructions.values().last()?.result()?;
        matches!(self.old.ty, TypeId::I32 | TypeId::I64).then(|| _ = self.cast(Opcode::SExt, narrow, self.old.ty))
    }

    fn call_on_mmx(&mut self, name: Str, old: &[ValueId]) {
        let today = |types: &Types, ty| if is_old_mmx(types, ty) { types.intern(MMX) } else { ty };
        let mut recast = |&value| self.cast(Opcode::BitCast, value, today(self.types(), self.scope().type_of(value)));
        let arguments: Vec<_> = old.iter().map(&mut recast).collect();
        let name = self.converter.module.str(name).to_vec();
        if let Some(result) = self.call(&name, today(self.types(), self.old.ty), &arguments) {
            self.cast(Opcode::BitCast, result, self.old.ty);
        }
    }
}
