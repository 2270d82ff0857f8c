//! Building modules and bodies.

use super::*;
use crate::{Span, Table};

/// A global that has been added to a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Its entry in the module's `globals`, where every other property can be set.
    pub id: GlobalId,
    /// Its address, as an operand.
    pub address: ValueId,
    /// The type of what it holds, or its function type.
    pub ty: TypeId,
}

impl Module {
    /// An empty module of [`Era::BASELINE`], which is LLVM 22.
    pub fn new(source_filename: &str) -> Self {
        let mut module = Self::default();
        module.source_filename = module.store.add_str(source_filename);
        module
    }

    /// The type of a function.
    pub fn function_type(&self, result: TypeId, parameters: &[TypeId], variadic: bool) -> TypeId {
        self.types.intern(Type::Function { result, parameters: parameters.into(), variadic })
    }

    /// Adds a structure with a name.
    pub fn add_struct(&mut self, name: &str, fields: &[TypeId]) -> TypeId {
        let name = Some(self.store.add_str(name));
        self.types.add(Type::Struct { name, fields: fields.into(), packed: false })
    }

    /// Adds a constant.
    pub fn add_constant(&mut self, ty: TypeId, constant: Constant) -> ValueId {
        self.add_value(ty, ValueKind::Constant(constant))
    }

    /// Adds an integer constant.
    pub fn add_integer(&mut self, ty: TypeId, value: i64) -> ValueId {
        self.add_constant(ty, Constant::Integer(value))
    }

    /// Adds a constant array of bytes.
    pub fn add_bytes(&mut self, bytes: &[u8]) -> ValueId {
        let (ty, bytes) = (
            self.types.add(Type::Array { element: TypeId::I8, length: bytes.len() as u64 }),
            self.store.add_str(bytes),
        );
        self.add_constant(ty, Constant::Bytes(bytes))
    }

    /// Adds a constant structure, array or vector.
    pub fn add_aggregate(&mut self, ty: TypeId, members: &[ValueId]) -> ValueId {
        let members = self.store.operands.add(members.iter().copied());
        self.add_constant(ty, Constant::Aggregate(members))
    }

    fn add_symbol(&mut self, name: &str, global: Global) -> Symbol {
        let (ty, name) = (global.ty, self.store.add_str(name));
        let (id, address) = self.add_global(Global { name, ..global });
        Symbol { id, address, ty }
    }

    /// Adds a variable with external linkage.
    pub fn add_variable(&mut self, name: &str, initializer: ValueId) -> Symbol {
        self.add_symbol(
            name,
            Global { ty: self.scope().type_of(initializer), initializer: Some(initializer), ..Global::default() },
        )
    }

    /// Declares a function with external linkage. [`Self::define`] gives it a body.
    pub fn add_function(&mut self, name: &str, ty: TypeId) -> Symbol {
        self.add_symbol(name, Global { kind: GlobalKind::Function, ty, ..Global::default() })
    }

    /// Starts the body of a function, in its entry block.
    pub fn define(&mut self, function: Symbol) -> BodyBuilder<'_> {
        let mut body = Body { era: self.era, ..Body::default() };
        for (&ty, index) in
            self.types.signature(function.ty).map_or(&[][..], |signature| signature.parameters).iter().zip(0..)
        {
            body.add_value(ty, ValueKind::Argument(index));
        }
        let (blocks, incoming) = (vec![Vec::new()].into(), Default::default());
        let (function, stack_space) = (function.id, self.stated_layout().stack_space);
        BodyBuilder { module: self, function, stack_space, body, blocks, current: BlockId(0), incoming, error: None }
    }
}

/// Why a body could not be built. Whether one that could is valid is for the verifier to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    /// An instruction has no result type with these operands, or no result where one was asked for.
    #[error("the operands of {} give it no result", .0.name())]
    NoResult(Opcode),
    /// A block does not have exactly one terminator, at its end.
    #[error("block {} does not have exactly one terminator, at its end", .0.0)]
    Unterminated(BlockId),
}

/// Appends instructions to the blocks of a function. The first mistake is reported by [`Self::finish`].
#[derive(Debug)]
pub struct BodyBuilder<'m> {
    /// The module, for adding constants and types on the way.
    pub module: &'m mut Module,
    /// The body so far, for adding the lists that an instruction for [`Self::push`] needs.
    pub body: Body,
    function: GlobalId,
    stack_space: AddressSpace,
    blocks: Table<BlockId, Vec<Instruction>>,
    current: BlockId,
    incoming: foldhash::HashMap<ValueId, Vec<(ValueId, BlockId)>>,
    error: Option<BuildError>,
}

impl BodyBuilder<'_> {
    /// An argument, if the function has that many.
    pub fn argument(&self, position: usize) -> Option<ValueId> {
        matches!(self.body.store.values.get(position)?.kind, ValueKind::Argument(_)).then(|| ValueId::local(position))
    }

    /// Adds an empty block.
    pub fn add_block(&mut self) -> BlockId {
        self.blocks.push(Vec::new())
    }

    /// The block that instructions go to.
    pub fn current_block(&self) -> BlockId {
        self.current
    }

    /// Makes instructions go to the end of another block.
    pub fn switch_to(&mut self, block: BlockId) {
        self.current = block;
    }

    /// Names an argument, a result or a block.
    pub fn name(&mut self, value: impl Into<ValueId>, name: &str) {
        self.body.names.push((value.into(), self.body.store.add_str(name)));
    }

    /// The instruction that was appended last, for setting its flags or its location.
    pub fn last(&mut self) -> Option<&mut Instruction> {
        self.blocks[self.current].last_mut()
    }

    /// Appends any instruction, and returns its result. `ty` is needed only where nothing else gives the result's type.
    pub fn push(
        &mut self,
        opcode: Opcode,
        ty: TypeId,
        operands: &[ValueId],
        targets: &[BlockId],
        detail: Detail,
    ) -> Option<ValueId> {
        let plain = Instruction::new(opcode, self.body.store.operands.add(operands.iter().copied()));
        let mut instruction =
            Instruction { ty, detail, targets: self.body.targets.add(targets.iter().copied()), ..plain };
        let scope = self.module.scope_of(&self.body);
        let inferred =
            scope.result_type(&self.body, &instruction, |position| Some(scope.type_of(*operands.get(position)?)));
        self.error = self.error.or(inferred.is_none().then_some(BuildError::NoResult(opcode)));
        instruction.ty = inferred.unwrap_or(TypeId::VOID);
        instruction.result = (instruction.ty != TypeId::VOID)
            .then(|| self.body.add_value(instruction.ty, ValueKind::Instruction(InstructionId(0))));
        self.blocks[self.current].push(instruction);
        instruction.result
    }

    fn value(&mut self, opcode: Opcode, ty: TypeId, operands: &[ValueId], detail: Detail) -> ValueId {
        self.push(opcode, ty, operands, &[], detail).unwrap_or_else(|| {
            self.error.get_or_insert(BuildError::NoResult(opcode));
            self.body.add_value(TypeId::I32, ValueKind::Constant(Constant::Poison))
        })
    }

    /// An instruction whose operands say everything: arithmetic, `select`, `freeze` or a vector operation.
    pub fn operation(&mut self, opcode: Opcode, operands: &[ValueId]) -> ValueId {
        self.value(opcode, TypeId::VOID, operands, Detail::None)
    }

    /// A conversion.
    pub fn cast(&mut self, opcode: Opcode, value: ValueId, to: TypeId) -> ValueId {
        self.value(opcode, to, &[value], Detail::None)
    }

    /// `icmp` or `fcmp`, as the predicate says.
    pub fn compare(&mut self, predicate: Predicate, left: ValueId, right: ValueId) -> ValueId {
        self.value(
            if predicate < Predicate::EQ { Opcode::FCmp } else { Opcode::ICmp },
            TypeId::VOID,
            &[left, right],
            Detail::Compare(predicate),
        )
    }

    /// Room on the stack for one value.
    pub fn alloca(&mut self, ty: TypeId) -> ValueId {
        let (one, space) =
            (self.body.add_value(TypeId::I32, ValueKind::Constant(Constant::Integer(1))), self.stack_space);
        self.value(
            Opcode::Alloca,
            TypeId::VOID,
            &[one],
            Detail::Allocation(Allocation { ty, align: Align::NONE, space }),
        )
    }

    /// A load with the type's usual alignment.
    pub fn load(&mut self, ty: TypeId, pointer: ValueId) -> ValueId {
        self.value(Opcode::Load, ty, &[pointer], Detail::Access(Access::default()))
    }

    /// A store with the type's usual alignment.
    pub fn store(&mut self, value: ValueId, pointer: ValueId) {
        self.push(Opcode::Store, TypeId::VOID, &[pointer, value], &[], Detail::Access(Access::default()));
    }

    /// `getelementptr`
    pub fn element_address(&mut self, source: TypeId, pointer: ValueId, indices: &[ValueId]) -> ValueId {
        self.value(Opcode::GetElementPtr, TypeId::VOID, &[&[pointer], indices].concat(), Detail::Source(source))
    }

    /// `extractvalue`
    pub fn extract(&mut self, aggregate: ValueId, indices: &[u32]) -> ValueId {
        let indices = self.body.indices.add(indices.iter().copied());
        self.value(Opcode::ExtractValue, TypeId::VOID, &[aggregate], Detail::Indices(indices))
    }

    /// `insertvalue`
    pub fn insert(&mut self, aggregate: ValueId, member: ValueId, indices: &[u32]) -> ValueId {
        let indices = self.body.indices.add(indices.iter().copied());
        self.value(Opcode::InsertValue, TypeId::VOID, &[aggregate, member], Detail::Indices(indices))
    }

    /// A call of a function of the module. It has a result unless the function returns `void`.
    pub fn call(&mut self, function: Symbol, arguments: &[ValueId]) -> Option<ValueId> {
        let call = Call {
            ty: function.ty,
            convention: self.module.globals[function.id].convention,
            attributes: None,
            bundles: Span::EMPTY,
        };
        self.push(Opcode::Call, TypeId::VOID, &[&[function.address], arguments].concat(), &[], Detail::Call(call))
    }

    /// A phi, whose values [`Self::add_incoming`] gives once they exist.
    pub fn phi(&mut self, ty: TypeId) -> ValueId {
        self.value(Opcode::Phi, ty, &[], Detail::None)
    }

    /// Gives a phi its value for the edge from a block.
    pub fn add_incoming(&mut self, phi: ValueId, value: ValueId, from: BlockId) {
        self.incoming.entry(phi).or_default().push((value, from));
    }

    /// `br` to one block.
    pub fn jump(&mut self, target: BlockId) {
        self.push(Opcode::Br, TypeId::VOID, &[], &[target], Detail::None);
    }

    /// `br` on a condition.
    pub fn branch(&mut self, condition: ValueId, then: BlockId, otherwise: BlockId) {
        self.push(Opcode::Br, TypeId::VOID, &[condition], &[then, otherwise], Detail::None);
    }

    /// `switch`
    pub fn switch(&mut self, value: ValueId, default: BlockId, cases: &[(ValueId, BlockId)]) {
        let (operands, targets): (Vec<_>, Vec<_>) =
            std::iter::once((value, default)).chain(cases.iter().copied()).unzip();
        self.push(Opcode::Switch, TypeId::VOID, &operands, &targets, Detail::None);
    }

    /// `ret`
    pub fn ret(&mut self, value: Option<ValueId>) {
        self.push(Opcode::Ret, TypeId::VOID, value.as_slice(), &[], Detail::None);
    }

    /// Gives the body to its function.
    pub fn finish(mut self) -> Result<(), BuildError> {
        self.error.map_or(Ok(()), Err)?;
        for (block, instructions) in self.blocks.iter() {
            if instructions
                .iter()
                .position(|instruction| instruction.opcode.is_terminator())
                .is_none_or(|position| position + 1 < instructions.len())
            {
                return Err(BuildError::Unterminated(block));
            }
            for mut instruction in instructions.iter().copied() {
                if let Some(incoming) = instruction
                    .result
                    .and_then(|result| self.incoming.get(&result))
                    .filter(|_| instruction.opcode == Opcode::Phi)
                {
                    instruction.operands = self.body.store.operands.add(incoming.iter().map(|&(value, _)| value));
                    instruction.targets = self.body.targets.add(incoming.iter().map(|&(_, from)| from));
                }
                self.body.instructions.push(instruction);
            }
        }
        self.body.renumber();
        let function = &mut self.module.globals[self.function];
        (function.has_body, function.body) = (true, Some(Box::new(self.body)));
        Ok(())
    }
}
