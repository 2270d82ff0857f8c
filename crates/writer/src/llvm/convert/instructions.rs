//! Instructions that are gone, or that have changed.

use irkit_model::llvm::*;

use super::editor::Editor;
use super::{Converter, LLVM_3, SETTLED};

impl Converter {
    pub(super) fn body(&mut self, function: GlobalId, body: &mut Body) {
        let mut editor = Editor::new(self, function, body);
        let is_whole = |body: &Body, block| body.block(block).last().is_some_and(|last| last.opcode.is_terminator());
        if !editor.body.blocks().all(|block| is_whole(editor.body, block)) {
            return editor.refuse(|_| "has a block without a terminator".into());
        }
        editor.local_metadata();
        if editor.converter.module.has_typed_pointers {
            editor.state_pointees();
        }
        if editor.converter.module.era < SETTLED {
            editor.replace_instructions();
        }
        body.era = self.target;
    }
}

impl Editor<'_> {
    fn replace_instructions(&mut self) {
        let pads = if self.converter.module.era <= LLVM_3 { self.plan_pads() } else { Vec::new() };
        let instructions = self.body.take_instructions();
        if !pads.is_empty() {
            self.add_slots();
        }
        for instruction in instructions {
            self.old = instruction;
            if self.instruction().is_none() {
                self.refuse(|_| format!("has a {} whose types do not fit it", instruction.opcode.name()));
            }
        }
        self.add_pads(pads);
    }

    /// Appends what takes the place of the old instruction, unless that is malformed.
    fn instruction(&mut self) -> Option<()> {
        let mut new = self.old;
        let operands = self.body.operands(&new);
        match (new.opcode, new.detail, operands) {
            (Opcode::Malloc, Detail::Allocation(allocation), &[count]) => return self.malloc(allocation.ty, count),
            (Opcode::Free, _, &[pointer]) => {
                self.call(b"free", TypeId::VOID, &[pointer]);
                return Some(());
            }
            (Opcode::Unwind, ..) => {
                self.unwind();
                return Some(());
            }
            (Opcode::GetResult, ..) => new.opcode = Opcode::ExtractValue,
            (Opcode::Ret, _, [_, ..]) if self.converter.module.era < LLVM_3 => self.gather_results(&mut new)?,
            (Opcode::CmpXchg, _, &[_, expected, _]) if self.scope().type_of(expected) == new.ty => {
                return self.exchange(new);
            }
            (_, Detail::Personality(personality), _) => {
                let personality = self.scope().without_casts(personality);
                // LLVM still reads the old record, which alone can name a constant of the body.
                if let ValueHome::Module(_) = personality.home() {
                    self.set_personality(personality);
                    new.detail = Detail::None;
                }
            }
            (_, Detail::Call(_), [_, arguments @ ..]) => {
                if let Some((name, replacement)) = self.retired_callee(&new) {
                    let arguments = arguments.to_vec();
                    return self.replace_intrinsic(name, replacement, &arguments);
                }
            }
            _ => {}
        }
        self.body.push(new);
        Some(())
    }

    /// The size is left for LLVM to work out, since the module need not have a data layout.
    fn malloc(&mut self, element: TypeId, count: ValueId) -> Option<()> {
        let bits = *self.converter.pointer_bits.get_or_insert_with(|| pointer_bits(&self.converter.module));
        let size_type = self.types().intern(Type::Integer(bits));
        let (null, count) = (self.constant(TypeId::PTR, Constant::Null), self.cast(Opcode::ZExt, count, size_type));
        let end = self.value(Opcode::GetElementPtr, TypeId::PTR, &[null, count], Detail::Source(element));
        let size = self.cast(Opcode::PtrToInt, end, size_type);
        self.call(b"malloc", TypeId::PTR, &[size]);
        self.take_over()
    }

    /// Makes a `ret` of the members of an aggregate return the aggregate.
    fn gather_results(&mut self, ret: &mut Instruction) -> Option<()> {
        let ty = self.types().signature(self.converter.module.globals[self.function].ty)?.result;
        let members = self.body.operands(ret).to_vec();
        if matches!(members[..], [only] if self.scope().type_of(only) == ty) {
            return Some(());
        }
        let mut aggregate = self.constant(ty, Constant::Undef);
        for (member, index) in members.into_iter().zip(0u32..) {
            self.types().member(ty, index.into()).filter(|&ty| ty == self.scope().type_of(member))?;
            let indices = self.body.indices.add([index]);
            aggregate = self.value(Opcode::InsertValue, ty, &[aggregate, member], Detail::Indices(indices));
        }
        ret.operands = self.body.store.operands.add([aggregate]);
        Some(())
    }

    /// Appends a `cmpxchg`, and takes from its pair the value that was its whole result before 3.5.
    pub(super) fn exchange(&mut self, mut exchange: Instruction) -> Option<()> {
        let found = self.scope().type_of(*self.body.operands(&exchange).get(1)?);
        exchange.ty = self.pair_type(found, TypeId::I1);
        let pair = self.push_new(exchange);
        self.extract(found, pair, 0);
        self.take_over()
    }
}

/// The width of a pointer: as the data layout states it, or else as the target implies.
fn pointer_bits(module: &Module) -> u32 {
    module.layout().pointer(AddressSpace(0)).bits
}
