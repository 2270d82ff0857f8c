//! Adding instructions to a body.

#[rustfmt::skip]
#[path = "../generated/builder.rs"]
mod generated;

use std::ops::{Deref, DerefMut};

use super::draft::{Cursor, Draft};
use crate::llvm::*;
use crate::{EditError, EditErrorKind, Idx, Literal, Span};

/// Adds instructions to a function, with a method for each. [`Module::define`] and [`Editor::at`] give one.
///
/// The first mistake is reported by [`Self::finish`]. The faulty instruction stays, so the module is refused later too.
#[derive(Debug)]
pub struct BodyBuilder<'a> {
    /// The module, for adding constants and types on the way.
    pub module: &'a mut Module,
    pub(super) function: GlobalId,
    pub(super) draft: Held<'a>,
    pub(super) cursor: Cursor,
    /// What new instructions get as their location.
    pub(super) location: Option<LocationId>,
    /// The address space of allocas, once one has been made.
    stack_space: Option<AddressSpace>,
}

/// The body of a new definition, or one that an editor lends.
#[derive(Debug)]
pub(super) enum Held<'a> {
    Own(Box<Draft>),
    Lent(&'a mut Draft),
}

impl Deref for Held<'_> {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        match self {
            Self::Own(draft) => draft,
            Self::Lent(draft) => draft,
        }
    }
}

impl DerefMut for Held<'_> {
    fn deref_mut(&mut self) -> &mut Draft {
        match self {
            Self::Own(draft) => draft,
            Self::Lent(draft) => draft,
        }
    }
}

impl Module {
    /// Starts a new body for a function, in its entry block.
    pub fn define(&mut self, function: Symbol) -> BodyBuilder<'_> {
        let draft = Held::Own(Box::new(Draft::open(self.empty_body(function.id))));
        BodyBuilder::new(self, function.id, draft, Cursor { block: BlockId(0), next: None })
    }

    /// A body that has nothing but its arguments.
    pub(super) fn empty_body(&self, function: GlobalId) -> Body {
        let mut body = Body { era: self.era, ..Body::default() };
        let signature = self.function(function).and_then(|function| self.types.signature(function.global.ty));
        for (&ty, index) in signature.map_or(&[][..], |signature| signature.parameters).iter().zip(0..) {
            body.add_value(ty, ValueKind::Argument(index));
        }
        body
    }
}

impl<'a> BodyBuilder<'a> {
    pub(super) fn new(module: &'a mut Module, function: GlobalId, draft: Held<'a>, cursor: Cursor) -> Self {
        Self { module, function, draft, cursor, location: None, stack_space: None }
    }

    pub(super) fn fail(&mut self, kind: EditErrorKind, message: impl Into<String>) {
        self.draft.error.get_or_insert_with(|| EditError::new(kind, message));
    }

    /// Where the values of the body and of the module are looked up.
    pub fn scope(&self) -> Scope<'_> {
        self.module.scope_of(&self.draft.body)
    }

    /// An argument, if the function has that many.
    pub fn argument(&self, position: usize) -> Option<ValueId> {
        let value = self.draft.body.store.values.get(position)?;
        matches!(value.kind, ValueKind::Argument(_)).then(|| ValueId::local(position))
    }

    /// A number in the encoding of an integer or float type, or of each element of a vector of one.
    pub fn constant(&mut self, ty: TypeId, number: impl Into<Literal>) -> ValueId {
        self.module.add_number(ty, number).unwrap_or_else(|error| {
            self.draft.error.get_or_insert(error);
            ValueId::MISSING
        })
    }

    /// Adds an empty block.
    pub fn add_block(&mut self) -> BlockId {
        self.draft.add_block()
    }

    /// The block that instructions go to.
    pub fn current_block(&self) -> BlockId {
        self.cursor.block
    }

    /// Makes instructions go to the very end of another block.
    pub fn switch_to(&mut self, block: BlockId) {
        if block.index() < self.draft.block_count() {
            self.cursor = Cursor { block, next: None };
        } else {
            self.fail(EditErrorKind::NotFound, format!("the function has no block {}", block.0));
        }
    }

    /// Names an argument, a result or a block.
    pub fn name(&mut self, value: impl Into<ValueId>, name: &str) {
        let body = &mut self.draft.body;
        body.names.push((value.into(), body.store.add_str(name)));
    }

    /// The instruction before the place where the next will go, for setting its flags or its detail.
    pub fn last(&mut self) -> Option<&mut Instruction> {
        let id = self.draft.preceding(self.cursor)?;
        self.draft.get_mut(id)
    }

    /// The key of that instruction, for an [`Editor`].
    pub fn last_key(&self) -> Option<InstructionKey> {
        Some(InstructionKey { function: self.function, id: self.draft.preceding(self.cursor)? })
    }

    /// Adds any instruction, and returns its result. `ty` is needed only where nothing else gives the result's type.
    pub fn push(
        &mut self,
        opcode: Opcode,
        ty: TypeId,
        operands: &[ValueId],
        targets: &[BlockId],
        detail: Detail,
    ) -> Option<ValueId> {
        let flags = Flags::UNWINDS.when(opcode == Opcode::CleanupRet && !targets.is_empty());
        let (blocks, body) = (self.draft.block_count(), &mut self.draft.body);
        let plain = Instruction::new(opcode, body.store.operands.add(operands.iter().copied()));
        let targets = body.targets.add(targets.iter().copied());
        let mut instruction = Instruction { ty, flags, detail, targets, location: self.location, ..plain };
        let scope = self.module.scope_of(body);
        let type_of = |position: usize| Some(scope.type_of(*operands.get(position)?));
        instruction.ty = scope.result_type(body, &instruction, type_of).unwrap_or(TypeId::VOID);
        if let Some(flaw) = self.module.flaw_of(body, blocks, &instruction) {
            self.fail(EditErrorKind::Operands, format!("{} {flaw}", opcode.name()));
        }
        self.draft.insert(self.cursor, instruction)
    }

    fn value(&mut self, opcode: Opcode, ty: TypeId, operands: &[ValueId], detail: Detail) -> ValueId {
        let result = self.push(opcode, ty, operands, &[], detail);
        self.required(opcode, result)
    }

    fn required(&mut self, opcode: Opcode, result: Option<ValueId>) -> ValueId {
        result.unwrap_or_else(|| {
            self.fail(EditErrorKind::Type, format!("the operands of {} give it no result", opcode.name()));
            ValueId::MISSING
        })
    }

    /// An instruction whose operands say everything: arithmetic, `select`, `freeze` or a vector operation.
    pub fn operation(&mut self, opcode: Opcode, operands: &[ValueId]) -> ValueId {
        self.value(opcode, TypeId::VOID, operands, Detail::None)
    }

    /// Any conversion.
    pub fn cast(&mut self, opcode: Opcode, value: ValueId, to: TypeId) -> ValueId {
        self.value(opcode, to, &[value], Detail::None)
    }

    /// `icmp` or `fcmp`, as the predicate says.
    pub fn compare(&mut self, predicate: Predicate, left: ValueId, right: ValueId) -> ValueId {
        if predicate < Predicate::EQ { self.fcmp(predicate, left, right) } else { self.icmp(predicate, left, right) }
    }

    /// Room on the stack for one value.
    pub fn alloca(&mut self, ty: TypeId) -> ValueId {
        let one = self.draft.body.add_value(TypeId::I32, ValueKind::Constant(Constant::Integer(1)));
        self.alloca_array(ty, one)
    }

    /// Room on the stack for `count` values.
    pub fn alloca_array(&mut self, ty: TypeId, count: ValueId) -> ValueId {
        let space = *self.stack_space.get_or_insert_with(|| self.module.stated_layout().stack_space);
        let allocation = Allocation { ty, align: Align::NONE, space };
        self.value(Opcode::Alloca, TypeId::VOID, &[count], Detail::Allocation(allocation))
    }

    /// The address of a field of the structure of type `ty` that `pointer` points to.
    pub fn field_address(&mut self, ty: TypeId, pointer: ValueId, field: u32) -> ValueId {
        let indices = [0, field].map(|index| self.constant(TypeId::I32, index));
        self.element_address(ty, pointer, &indices)
    }

    /// A call of a function of the module. It has a result unless the function returns `void`.
    pub fn call(&mut self, function: Symbol, arguments: &[ValueId]) -> Option<ValueId> {
        let convention = self.module.globals.get(function.id).map(|global| global.convention).unwrap_or_default();
        let call = Call { ty: function.ty, convention, attributes: None, bundles: Span::EMPTY };
        self.call_value(call, function.address, arguments)
    }

    /// An operand bundle for the `bundles` of a [`Call`]. Those of one call are made together.
    pub fn bundles(&mut self, bundles: &[(&str, &[ValueId])]) -> Span<Bundle> {
        let body = &mut self.draft.body;
        let start = body.bundles.len();
        for &(name, operands) in bundles {
            let known = self.module.bundle_tags.iter().find(|&(_, &tag)| self.module.str(tag) == name.as_bytes());
            let known = known.map(|(tag, _)| tag);
            let tag = known.unwrap_or_else(|| self.module.bundle_tags.push(self.module.store.add_str(name)));
            body.bundles.push(Bundle { tag, operands: body.store.operands.add(operands.iter().copied()) });
        }
        body.bundles.since(start)
    }

    /// A phi, whose values [`Self::add_incoming`] gives once they exist.
    pub fn phi(&mut self, ty: TypeId) -> ValueId {
        self.value(Opcode::Phi, ty, &[], Detail::None)
    }

    /// Gives a phi its value for the edge from a block.
    pub fn add_incoming(&mut self, phi: ValueId, value: ValueId, from: BlockId) {
        match self.scope().value(phi).kind {
            ValueKind::Instruction(id) if self.draft.get(id).is_some_and(|it| it.opcode == Opcode::Phi) => {
                self.draft.add_incoming(id, value, from)
            }
            _ => self.fail(EditErrorKind::NotFound, "only a phi has incoming values"),
        }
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

    /// `catchswitch`, which without a block to unwind to unwinds to the caller.
    pub fn catchswitch(&mut self, parent: ValueId, handlers: &[BlockId], unwind: Option<BlockId>) -> ValueId {
        let targets = [handlers, unwind.as_slice()].concat();
        let result = self.push(Opcode::CatchSwitch, TypeId::VOID, &[parent], &targets, Detail::None);
        self.last().into_iter().for_each(|last| last.flags = Flags::UNWINDS.when(unwind.is_some()));
        self.required(Opcode::CatchSwitch, result)
    }

    /// `ret`
    pub fn ret(&mut self, value: Option<ValueId>) {
        self.push(Opcode::Ret, TypeId::VOID, value.as_slice(), &[], Detail::None);
    }

    /// Reports the first mistake. Without one, a new body goes to its function.
    pub fn finish(self) -> Result<(), EditError> {
        let Self { module, function, mut draft, .. } = self;
        draft.error.take().map_or(Ok(()), Err)?;
        let Held::Own(draft) = draft else { return Ok(()) };
        let closed = draft.close();
        closed.check(module, function)?;
        closed.install(module, function);
        Ok(())
    }
}
