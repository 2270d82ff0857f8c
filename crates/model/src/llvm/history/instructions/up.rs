//! Instructions that are gone, or that have changed.

use super::loading::pad_personalities;
use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::*;

impl Rewriter<'_> {
    pub fn replace_instructions(&mut self) {
        let pads = if self.converter.module.era <= since::NAMED_STRUCTS { self.plan_pads() } else { Vec::new() };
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
            (Opcode::Ret, _, [_, ..]) if self.converter.module.era < since::NAMED_STRUCTS => {
                self.gather_results(&mut new)?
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

    /// Gives the function the personality that its landing pads name.
    pub fn hoist_personality(&mut self) {
        let named = Vec::from_iter(pad_personalities(&self.converter.module, self.body));
        let mut hoisted = foldhash::HashSet::default();
        for cast in named {
            let personality = self.scope().without_casts(cast);
            // LLVM still reads the old record, which alone can name a constant of the body.
            if matches!(personality.home(), ValueHome::Module(_)) && hoisted.insert(cast) {
                self.set_personality(personality);
            }
        }
        for pad in self.body.instructions_mut() {
            if matches!(pad.detail, Detail::Personality(named) if hoisted.contains(&named)) {
                pad.detail = Detail::None;
            }
        }
    }
}

/// The width of a pointer: as the data layout states it, or else as the target implies.
fn pointer_bits(module: &Module) -> u32 {
    module.layout().pointer(AddressSpace(0)).bits
}
