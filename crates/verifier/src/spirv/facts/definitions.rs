//! The table of ids.

use irkit_model::spirv::{Id, Instruction, InstructionId, Lookup, Op};
use irkit_spec::spirv::{Capability, Decoration, StorageClass, constraints};

use super::{Facts, NOWHERE, Outline, Type, sort};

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
    /// A pointer that only some stages may load or store through, or a set with instructions for some stages.
    pub const STAGED: Self = Self(1 << 14);
    /// A pointer into a `Uniform` block under Vulkan.
    pub const READ_ONLY: Self = Self(1 << 13);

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
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

#[derive(Clone, Copy)]
pub struct Def {
    pub at: InstructionId,
    /// The index into the outline's blocks, or for a function into its functions.
    pub block: u32,
    /// The index into [`Facts::types`] of its type, or of itself if it is a type.
    pub slot: u32,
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
        self.types = Vec::with_capacity(self.preamble.type_count + 1);
        self.globals = Vec::with_capacity(self.preamble.variable_count);
        self.types.push(Type::NONE);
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
        sort(&mut self.parts, |(whole, part)| [whole.0, part.0]);
        self.parts.dedup();

        self.outline = self.define_functions();
    }

    #[inline(never)]
    fn define_functions(&mut self) -> Outline {
        let (mut outline, mut block, mut role) = (Outline::default(), Def::NO_BLOCK, Role::NONE);
        for (at, instruction) in self.module.range(self.preamble.end..self.module.end()) {
            let op = instruction.op;
            if !op.is_placed() || op.is_extended() {
                self.define(at, instruction, block, role);
            } else if op.is_variable() {
                self.define(at, instruction, block, role);
                self.locals.extend(instruction.result().filter(|_| role == Role::LOCAL));
            } else {
                outline.step(self.module, at, op);
                block = outline.open_block().unwrap_or(Def::NO_BLOCK);
                role = Role::LOCAL.when(outline.is_in_function());
                match op {
                    Op::Function => self.define(at, instruction, outline.functions.len() as u32 - 1, Role::FUNCTION),
                    _ => self.define(at, instruction, block, role),
                };
            }
        }
        outline.finish(self.module, self.has(Capability::GraphARM));
        outline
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
    fn define(&mut self, at: InstructionId, instruction: Instruction<'a>, block: u32, role: Role) -> Option<Id> {
        let (op, shape) = (instruction.op, instruction.op.shape());
        let (id, (slot, own)) = match *instruction.words {
            [ty, id, ..] if shape.has_type => (Id(id), self.describe_value(Id(ty), op, instruction.words)),
            [id, ..] if shape.has_result && !shape.has_type => {
                (Id(id), self.describe_other(Id(id), op, instruction.words))
            }
            _ => return None,
        };
        let (bound, def) = (self.module.header.bound, self.defs.entry(id));
        let is_new = def.at == NOWHERE;
        if is_new {
            *def = Def { at, slot, block, op, role: def.role.or(role).or(own) };
        }
        if !is_new || id == Id::NONE || id.0 >= bound {
            std::hint::cold_path();
            self.misnumbered.push(at);
        }
        is_new.then_some(id)
    }

    /// The slot and the roles of a result of the type `ty`.
    #[inline(always)]
    fn describe_value(&self, ty: Id, op: Op, words: &[u32]) -> (u32, Role) {
        let def = self.def(ty);
        let slot = if def.role.has(Role::TYPE) { def.slot } else { 0 };
        let ty = &self.types[slot as usize];
        let is_special = matches!(op, Op::ExtInst | Op::ExtInstWithForwardRefsKHR | Op::SampledImage)
            | (ty.storage == StorageClass::Uniform);
        let special = if is_special { self.special_roles(ty, Instruction { op, words }) } else { Role::NONE };
        (slot, Role::TYPED.or(ty.value_role).or(special))
    }

    /// The slot and the roles of a result that has no type.
    #[inline]
    fn describe_other(&mut self, id: Id, op: Op, words: &'a [u32]) -> (u32, Role) {
        if op.is_type() && self.at(id) == NOWHERE {
            self.add_type(id, op, &words[1..]);
            return (self.types.len() as u32 - 1, Role::TYPE.or(Role::FUNCTION_TYPE.when(op == Op::TypeFunction)));
        }
        let is_staged = op == Op::ExtInstImport && self.has(Capability::InterpolationFunction);
        let role = Role::UNTYPED.when(!op.is_label_user()).or(Role::GROUP.when(op == Op::DecorationGroup));
        (0, role.or(Role::STAGED.when(is_staged)))
    }

    #[inline(never)]
    fn special_roles(&self, ty: &Type<'a>, instruction: Instruction) -> Role {
        let op = instruction.op;
        let set = op.is_extended().then(|| self.ext_set(instruction.fields())).flatten();
        let uniform = self.vulkan && ty.storage == StorageClass::Uniform;
        (Role::SAMPLED_IMAGE.when(op == Op::SampledImage))
            .or(Role::NON_SEMANTIC.when(set.is_some_and(|set| set.is_non_semantic())))
            .or(Role::READ_ONLY.when(uniform && self.points_into_block(ty, instruction)))
    }

    /// Whether the result, of type `pointer`, is a variable that holds blocks, or is derived from one.
    fn points_into_block(&self, pointer: &Type<'a>, instruction: Instruction) -> bool {
        match instruction.op {
            Op::Variable => self.decorations.has(self.without_array(self.pointee(pointer)).id, Decoration::Block),
            op if op == Op::CopyObject || op.is_access_chain() && !op.is_untyped_chain() => {
                self.def(instruction.fields()).role.has(Role::READ_ONLY)
            }
            _ => false,
        }
    }

    /// Variables, built-ins, pointers that only some stages have, and whatever is made of them.
    fn track(&mut self, id: Id, instruction: Instruction<'a>) {
        let op = instruction.op;
        if op.is_extended() || op.is_debug() || op == Op::Constant {
            return;
        }
        let before = self.parts.len();
        let is_tracked = |facts: &Self, part: Id| facts.def(part).role.has(Role::TRACKED);
        // Any word may be an id, so an instruction needs no decoding unless one of its words could be a tracked one.
        if let (Op::Variable, &[ty, _, _]) | (Op::TypePointer, &[_, _, ty]) = (op, instruction.words) {
            self.parts.extend(is_tracked(self, Id(ty)).then_some((id, Id(ty))));
        } else if instruction.words.iter().any(|&word| word != id.0 && is_tracked(self, Id(word))) {
            let mut parts = std::mem::take(&mut self.parts);
            self.visit_ids(instruction, |part| parts.extend(is_tracked(self, part).then_some((id, part))));
            self.parts = parts;
        }
        let limited = op == Op::TypePointer && constraints::limit_of_storage(instruction.fields()).is_some();
        if self.parts.len() > before || op.is_variable() || limited {
            self.mark(id, Role::TRACKED);
        }
        if op.is_variable() {
            self.globals.push(id);
        }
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

    /// The `OpTypeFunction` of the function `id`.
    #[inline]
    pub fn signature(&self, id: Id) -> &Type<'a> {
        self.ty(self.fields::<(u32, Id)>(id).1)
    }

    /// The type that a variable holds, which an untyped one need not state.
    #[inline]
    pub fn variable_type(&self, variable: Id) -> &Type<'a> {
        match self.def(variable) {
            Def { op: Op::UntypedVariableKHR, .. } => self.ty(self.fields::<(StorageClass, Id)>(variable).1),
            def if def.role.has(Role::TYPE) => self.no_type(),
            def => self.pointee(&self.types[def.slot as usize]),
        }
    }
}
