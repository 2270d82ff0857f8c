//! Rewriting a body, one instruction after another.

use super::converter::Converter;
use crate::Span;
use crate::llvm::*;

/// Where the landing pads of a function leave their values.
#[derive(Clone, Copy)]
pub struct Slots {
    pub exception: ValueId,
    pub selector: ValueId,
}

impl Converter {
    pub fn edit_bodies(&mut self, edit: impl Fn(&mut Rewriter)) {
        for function in self.module.globals.ids() {
            if let Some(mut body) = self.module.globals[function].body.take() {
                edit(&mut Rewriter::new(self, function, &mut body));
                self.module.globals[function].body = Some(body);
            }
        }
    }
}

/// Builds the new instructions of a body. No instruction changes its block, and new blocks go to the end.
pub struct Rewriter<'a> {
    pub converter: &'a mut Converter,
    pub function: GlobalId,
    pub body: &'a mut Body,
    /// The instruction that is being replaced. Those that take its place get its location.
    pub old: Instruction,
    pub slots: Option<Slots>,
}

impl<'a> Rewriter<'a> {
    pub fn new(converter: &'a mut Converter, function: GlobalId, body: &'a mut Body) -> Self {
        let mut old = Instruction::new(Opcode::Ret, Span::EMPTY);
        old.offset = converter.module.globals[function].offset;
        Self { converter, function, body, old, slots: None }
    }

    pub fn scope(&self) -> Scope<'_> {
        self.converter.module.scope_of(self.body)
    }

    pub fn types(&self) -> &Types {
        &self.converter.module.types
    }

    pub fn constant(&mut self, ty: TypeId, constant: Constant) -> ValueId {
        self.body.add_value(ty, ValueKind::Constant(constant))
    }

    pub fn refuse(&mut self, what: impl FnOnce(&Converter) -> String) {
        let function = self.function;
        let source = self.old.location.and_then(|id| self.scope().source_location(self.body.locations[id]));
        let message = |this: &Converter| format!("{} {}", this.module.describe(function), what(this));
        if let Some(fault) = self.converter.refuse(self.old.offset, message) {
            fault.source = source;
        }
    }

    /// Refuses the instruction that is being replaced.
    pub fn refuse_use(&mut self, what: &str) {
        self.refuse(|this| format!("uses {what}, which LLVM {} cannot express", this.target));
    }

    /// An instruction at the place of the old one, which is not in the body yet.
    pub fn instruction_of(&mut self, opcode: Opcode, ty: TypeId, operands: &[ValueId], detail: Detail) -> Instruction {
        let mut new = Instruction::new(opcode, self.body.store.operands.add(operands.iter().copied()));
        (new.ty, new.detail) = (ty, detail);
        (new.location, new.offset) = (self.old.location, self.old.offset);
        new
    }

    /// Appends an instruction without a result.
    pub fn effect(&mut self, opcode: Opcode, operands: &[ValueId], targets: &[BlockId], detail: Detail) {
        let mut new = self.instruction_of(opcode, TypeId::VOID, operands, detail);
        new.targets = self.body.targets.add(targets.iter().copied());
        self.body.push(new);
    }

    /// Appends an instruction with a result of this type.
    pub fn value(&mut self, opcode: Opcode, ty: TypeId, operands: &[ValueId], detail: Detail) -> ValueId {
        let new = self.instruction_of(opcode, ty, operands, detail);
        self.push_new(new)
    }

    /// Appends an instruction with a result of its own, even if it is a copy of the old one.
    pub fn push_new(&mut self, instruction: Instruction) -> ValueId {
        let result = self.body.add_value(instruction.ty, ValueKind::Detached);
        self.body.push_as(instruction, result);
        result
    }

    /// Lets the instruction that was appended last give the result of the old one, unless their types differ.
    pub fn take_over(&mut self) -> Option<()> {
        let ty = self.body.instructions.values().last()?.ty;
        let fits = match (&self.types()[ty], &self.types()[self.old.ty]) {
            (Type::Pointer { space: new, .. }, Type::Pointer { space: old, .. }) => new == old,
            _ => ty == self.old.ty,
        };
        if let Some(result) = self.old.result().filter(|_| fits) {
            let mut last = self.body.pop()?;
            last.ty = self.old.ty;
            self.body.push_as(last, result);
        }
        fits.then_some(())
    }

    pub fn load(&mut self, ty: TypeId, pointer: ValueId, align: Align) -> ValueId {
        self.value(Opcode::Load, ty, &[pointer], Detail::Access(Access { align, ..Access::default() }))
    }

    pub fn store(&mut self, value: ValueId, pointer: ValueId, align: Align) {
        self.effect(Opcode::Store, &[pointer, value], &[], Detail::Access(Access { align, ..Access::default() }));
    }

    pub fn extract(&mut self, ty: TypeId, aggregate: ValueId, index: u32) -> ValueId {
        let indices = self.body.indices.add([index]);
        self.value(Opcode::ExtractValue, ty, &[aggregate], Detail::Indices(indices))
    }

    pub fn pair_type(&self, first: TypeId, second: TypeId) -> TypeId {
        self.types().intern(Type::Struct { name: None, fields: [first, second].into(), packed: false })
    }

    /// The value as one of type `ty`, by a conversion if it has another type.
    pub fn cast(&mut self, opcode: Opcode, value: ValueId, ty: TypeId) -> ValueId {
        if self.scope().type_of(value) == ty { value } else { self.value(opcode, ty, &[value], Detail::None) }
    }

    /// Calls a function by its name, and declares it if the module does not.
    pub fn call(&mut self, name: &[u8], result: TypeId, arguments: &[ValueId]) -> Option<ValueId> {
        let parameters: Vec<_> = arguments.iter().map(|&argument| self.scope().type_of(argument)).collect();
        let ty = self.converter.module.function_type(result, &parameters, false);
        let callee = self.converter.declare(name, ty);
        let convention = self.scope().global(callee).map(|callee| callee.convention).unwrap_or_default();
        let detail = Detail::Call(Call { ty, convention, attributes: None, bundles: Span::EMPTY });
        let operands = [&[callee], arguments].concat();
        if result == TypeId::VOID {
            self.effect(Opcode::Call, &operands, &[], detail);
            return None;
        }
        Some(self.value(Opcode::Call, result, &operands, detail))
    }
}
