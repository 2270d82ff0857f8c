//! Rewriting a body, one instruction after another.

use irkit_model::Span;
use irkit_model::llvm::*;

use super::Converter;
use super::exceptions::Slots;

/// Builds the new instructions of a body. No instruction changes its block, and new blocks go to the end.
pub struct Editor<'a> {
    pub converter: &'a mut Converter,
    pub function: GlobalId,
    pub body: &'a mut Body,
    /// The instruction that is being replaced. Those that take its place get its location.
    pub old: Instruction,
    pub slots: Option<Slots>,
}

impl<'a> Editor<'a> {
    pub fn new(converter: &'a mut Converter, function: GlobalId, body: &'a mut Body) -> Self {
        let offset = converter.module.globals[function].offset;
        let old = Instruction { offset, ..Instruction::new(Opcode::Ret, Span::EMPTY) };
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
        let message = |this: &Converter| format!("{} {}", this.global_name(function), what(this));
        if let Some(fault) = self.converter.refuse(self.old.offset, message) {
            fault.source = source;
        }
    }

    /// Appends an instruction without a result.
    pub fn effect(&mut self, opcode: Opcode, operands: &[ValueId], detail: Detail) -> &mut Instruction {
        let plain = Instruction::new(opcode, self.body.store.operands.add(operands.iter().copied()));
        let Instruction { location, offset, .. } = self.old;
        let id = self.body.instructions.push(Instruction { detail, location, offset, ..plain });
        &mut self.body.instructions[id]
    }

    /// Appends an instruction with a result of this type.
    pub fn value(&mut self, opcode: Opcode, ty: TypeId, operands: &[ValueId], detail: Detail) -> ValueId {
        let result = self.body.add_value(ty, ValueKind::Instruction(self.body.instructions.next_id()));
        let instruction = self.effect(opcode, operands, detail);
        (instruction.ty, instruction.result) = (ty, Some(result));
        result
    }

    /// Lets the instruction that was appended last give the result of the old one, unless their types differ.
    pub fn take_over(&mut self) -> Option<()> {
        let last = *self.body.instructions.values().last()?;
        let fits = match (&self.types()[last.ty], &self.types()[self.old.ty]) {
            (Type::Pointer { space: new, .. }, Type::Pointer { space: old, .. }) => new == old,
            _ => last.ty == self.old.ty,
        };
        let last = self.body.instructions.values_mut().last_mut().filter(|_| fits)?;
        (last.ty, last.result) = (self.old.ty, self.old.result);
        Some(())
    }

    pub fn load(&mut self, ty: TypeId, pointer: ValueId, align: Align) -> ValueId {
        self.value(Opcode::Load, ty, &[pointer], Detail::Access(Access { align, ..Access::default() }))
    }

    pub fn store(&mut self, value: ValueId, pointer: ValueId, align: Align) {
        self.effect(Opcode::Store, &[pointer, value], Detail::Access(Access { align, ..Access::default() }));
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
            self.effect(Opcode::Call, &operands, detail);
            return None;
        }
        Some(self.value(Opcode::Call, result, &operands, detail))
    }
}

/// A constant without the casts between pointers around it.
pub fn without_casts(scope: Scope, mut value: ValueId) -> ValueId {
    while let Some((Expression { opcode: Opcode::BitCast, .. }, &[inner])) = scope.expression(value) {
        value = inner;
    }
    value
}
