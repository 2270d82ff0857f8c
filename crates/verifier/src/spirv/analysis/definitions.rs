//! The table of ids.

use irkit_model::spirv::{Id, Instruction, InstructionId, Lookup, Op};
use irkit_spec::spirv::{Capability, Decoration, StorageClass, constraints};

use super::{Facts, NOWHERE};

/// What is special about an id, as bits. Each opcode has a mask of those that it must look into.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Role(u16);

impl Role {
    pub const NONE: Self = Self(0);
    pub const TYPE: Self = Self(1);
    /// Its instruction has a result type, even if that operand is faulty.
    pub const TYPED: Self = Self(1 << 1);
    /// Neither a type nor a value, such as a label.
    pub const UNTYPED: Self = Self(1 << 2);
    pub const NON_SEMANTIC: Self = Self(1 << 3);
    pub const FUNCTION: Self = Self(1 << 4);
    pub const FUNCTION_TYPE: Self = Self(1 << 5);
    pub const GROUP: Self = Self(1 << 6);
    pub const SAMPLED_IMAGE: Self = Self(1 << 7);
    /// An 8- or 16-bit value that a shader can only move and convert.
    pub const SMALL: Self = Self(1 << 8);
    /// A pointer under the rules for logical pointers.
    pub const POINTER: Self = Self(1 << 9);
    /// A conversion with a rounding mode in a shader.
    pub const ROUNDED: Self = Self(1 << 10);
    /// A global id for which it matters which functions use it.
    pub const TRACKED: Self = Self(1 << 11);
    /// Defined inside a function.
    pub const LOCAL: Self = Self(1 << 12);

    #[inline]
    pub const fn has(self, roles: Self) -> bool {
        self.0 & roles.0 != 0
    }

    #[inline]
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

#[derive(Clone, Copy)]
pub struct Def {
    pub at: InstructionId,
    /// The index into [`Facts::types`] of its type, or of itself if it is a type.
    pub slot: u32,
    /// The index into the outline's blocks, or for a function into its functions.
    pub block: u32,
    pub op: Op,
    pub role: Role,
}

impl Def {
    pub const NO_BLOCK: u32 = u32::MAX;
}

impl Default for Def {
    fn default() -> Self {
        Self { at: NOWHERE, slot: 0, block: Self::NO_BLOCK, op: Op::Nop, role: Role::NONE }
    }
}

impl<'a> Facts<'a> {
    pub(super) fn define_all(&mut self) {
        self.mark_decorated();
        for (at, instruction) in self.declarations() {
            if instruction.op == Op::TypeForwardPointer {
                let (pointer, storage): (Id, StorageClass) = instruction.fields();
                self.forward_pointers.entry(pointer).or_insert((at, storage));
            }
            if let Some(id) = self.define(at, instruction, Def::NO_BLOCK, Role::NONE) {
                self.track(id, instruction);
            }
        }
        self.parts.sort_unstable();
        self.parts.dedup();

        let (mut next_function, mut next_block) = (0, 0);
        let (mut function_end, mut block_end) = (InstructionId(0), InstructionId(0));
        for (at, instruction) in self.module.range(self.preamble.end..self.module.end()) {
            let mut block = if at < block_end { next_block - 1 } else { Def::NO_BLOCK };
            let mut role = Role::LOCAL.when(at < function_end);
            if instruction.op == Op::Label {
                if let Some(started) = self.outline.blocks.get(next_block as usize).filter(|block| block.start == at) {
                    (block, block_end, next_block) = (next_block, started.end, next_block + 1);
                }
            } else if instruction.op == Op::Function {
                // The outline starts a function at every `OpFunction`.
                function_end = self.outline.functions[next_function as usize].end;
                (block, role, next_function) = (next_function, Role::FUNCTION, next_function + 1);
            }
            self.define(at, instruction, block, role);
        }
    }

    fn mark(&mut self, id: Id, role: Role) {
        let def = self.defs.entry(id);
        def.role = def.role.or(role);
    }

    fn mark_decorated(&mut self) {
        for index in 0..self.decorations.all.len() {
            let applied = self.decorations.all[index];
            match applied.decoration {
                Decoration::BuiltIn => self.mark(applied.target, Role::TRACKED),
                Decoration::NoContraction | Decoration::FPFastMathMode if self.has(Capability::FloatControls2) => {
                    self.mark(applied.target, Role::TRACKED)
                }
                Decoration::FPRoundingMode if self.shader => self.mark(applied.target, Role::ROUNDED),
                _ => {}
            }
        }
    }

    /// Gives the id, unless the instruction has none or it is taken.
    #[inline(always)]
    fn define(&mut self, at: InstructionId, instruction: Instruction<'a>, block: u32, mut role: Role) -> Option<Id> {
        let (op, id) = (instruction.op, instruction.result().filter(|&id| self.at(id) == NOWHERE)?);
        let mut slot = 0;
        if let Some(ty) = instruction.result_type() {
            let ty = self.def(ty);
            slot = if ty.role.has(Role::TYPE) { ty.slot } else { 0 };
            role = role.or(Role::TYPED).or(self.types[slot as usize].value_role);
            if op == Op::SampledImage {
                role = role.or(Role::SAMPLED_IMAGE);
            } else if op.is_extended() && self.ext_set(instruction.fields()).is_some_and(|set| set.is_non_semantic()) {
                role = role.or(Role::NON_SEMANTIC);
            }
        } else if op.is_type() {
            slot = self.types.len() as u32;
            self.types.push(self.analyze_type(id, instruction));
            role = role.or(Role::TYPE).or(Role::FUNCTION_TYPE.when(op == Op::TypeFunction));
        } else {
            role = role.or(Role::UNTYPED.when(!op.is_label_user())).or(Role::GROUP.when(op == Op::DecorationGroup));
        }
        let def = self.defs.entry(id);
        *def = Def { at, slot, block, op, role: def.role.or(role) };
        Some(id)
    }

    /// Variables, built-ins, pointers that only some stages have, and whatever is made of them.
    fn track(&mut self, id: Id, instruction: Instruction<'a>) {
        let op = instruction.op;
        if op.is_extended() || op == Op::Constant {
            return;
        }
        let mut parts = std::mem::take(&mut self.parts);
        let before = parts.len();
        self.visit_ids(instruction, |part| parts.extend(self.def(part).role.has(Role::TRACKED).then_some((id, part))));
        let limited = op == Op::TypePointer && constraints::limit_of_storage(self.ty(id).storage).is_some();
        self.mark(id, Role::TRACKED.when(parts.len() > before || op.is_variable() || limited));
        self.parts = parts;
        self.globals.extend(op.is_variable().then_some(id));
    }

    /// The tracked ids that the global `id` is made of.
    pub fn parts_of(&self, id: Id) -> impl Iterator<Item = Id> {
        let first = self.parts.partition_point(|&(whole, _)| whole < id);
        self.parts[first..].iter().take_while(move |&&(whole, _)| whole == id).map(|&(_, part)| part)
    }

    /// The index in the outline of the function `id`.
    pub fn function_index(&self, id: Id) -> Option<usize> {
        let def = self.def(id);
        def.role.has(Role::FUNCTION).then_some(def.block as usize)
    }

    /// The type that a variable holds, which an untyped one need not state.
    pub fn variable_type(&self, variable: Id) -> &super::Type<'a> {
        match self.op(variable) {
            Op::UntypedVariableKHR => self.ty(self.fields::<(StorageClass, Id)>(variable).1),
            _ => self.pointee(self.type_of(variable)),
        }
    }
}
