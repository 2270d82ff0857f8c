//! The values, the blocks and the instructions of a body.

use irkit_spec::llvm::{DetailKind, ELEMENTWISE_BIT, Part};

use super::store::{Bounds, StoreLevel};
use super::{Check, FOREIGN_LIST, FOREIGN_VALUE, Flaw, malformed, require};
use crate::llvm::*;
use crate::{Diagnostic, Idx, Place};

const FOREIGN_BLOCK: Flaw = "names a block that the function does not have";

pub fn check(module: &Module, function: GlobalId, body: &Body) -> Result<(), Box<Diagnostic>> {
    let checker = Checker::new(module, body, body.blocks().len());
    let global = module.globals.get(function);
    let place = Place { function: Some(function.0), ..Place::at_offset(global.map_or(0, |it| it.offset.into())) };
    let flawed = |part: &str, flaw| malformed(&format!("{part} of {}", module.describe(function)), flaw, place);
    let signature = global.and_then(|global| module.types.signature(global.ty));
    let parameters = signature.ok_or_else(|| flawed("the type", "is no function type"))?.parameters;
    checker.values(parameters).map_err(|flaw| flawed("a value", flaw))?;
    checker.lists().map_err(|flaw| flawed("the body", flaw))?;
    for block in body.blocks() {
        checker.block(block).map_err(|flaw| flawed(&format!("block {}", block.0), flaw))?;
    }
    for (id, instruction) in body.instructions.iter() {
        let part = || format!("instruction {} ({})", id.0 + 1, instruction.opcode.name());
        checker.placed(id, instruction).map_err(|flaw| flawed(&part(), flaw))?;
    }
    Ok(())
}

impl Module {
    /// What is wrong with an instruction for a body that has so many blocks.
    pub(in crate::llvm) fn flaw_of(&self, body: &Body, blocks: usize, instruction: &Instruction) -> Option<Flaw> {
        Checker::new(self, body, blocks).instruction(instruction).err()
    }
}

struct Checker<'a> {
    bounds: Bounds<'a>,
    module: &'a Module,
    body: &'a Body,
    blocks: usize,
}

impl<'a> Checker<'a> {
    fn new(module: &'a Module, body: &'a Body, blocks: usize) -> Self {
        Self { bounds: Bounds::new(module.scope_of(body), StoreLevel::Body), module, body, blocks }
    }

    fn values(&self, parameters: &[TypeId]) -> Check {
        let values = &self.body.store.values;
        require(values.len() >= parameters.len(), "is missing for a parameter")?;
        for (index, value) in values.iter().enumerate() {
            self.bounds.ty(value.ty)?;
            match (&value.kind, parameters.get(index)) {
                (&ValueKind::Argument(position), Some(&ty)) if position as usize == index && value.ty == ty => {}
                (ValueKind::Argument(_), _) | (_, Some(_)) => return Err("does not match the function's parameters"),
                (&ValueKind::Instruction(id), _) => {
                    let result = self.body.instructions.get(id).and_then(Instruction::result);
                    require(result == Some(ValueId::local(index)), "is the result of an instruction that has moved")?
                }
                (ValueKind::Constant(constant), _) => self.bounds.constant(value.ty, constant)?,
                (ValueKind::Detached, _) => {}
                _ => return Err("is of a kind that no body holds"),
            }
        }
        require(!self.body.store.has_circular_constant(StoreLevel::Body), "contains itself")
    }

    fn lists(&self) -> Check {
        let (bounds, body) = (&self.bounds, self.body);
        let end = body.blocks().next_back().map(|last| body.block_range(last).end);
        require(end == Some(body.instructions.len()), "does not end in a terminator")?;
        body.store.metadata.iter().try_for_each(|metadata| bounds.metadata_entry(metadata))?;
        bounds.attachments(body.attachments.get(body.function_attachments).ok_or(FOREIGN_LIST)?)?;
        body.names.iter().try_for_each(|&(_, name)| bounds.text(name))?;
        // These are left out for a value that has been removed.
        let named = body.names.iter().map(|&(value, _)| value).chain(body.block_address_users.iter().copied());
        named.chain(body.use_list_orders.iter().map(|order| order.value)).try_for_each(|value| match value.home() {
            ValueHome::Block(block) => self.target(block),
            _ => require(bounds.entry(value).is_some(), FOREIGN_VALUE),
        })
    }

    /// Bitcode ends a block at its terminator, so it can hold one without only if no instruction follows.
    #[inline]
    fn block(&self, block: BlockId) -> Check {
        let instructions = self.body.block(block);
        match instructions.iter().position(|instruction| instruction.opcode.is_terminator()) {
            Some(position) => require(position + 1 == instructions.len(), "goes on after its terminator"),
            None => {
                let is_last = self.body.block_range(block).end == self.body.instructions.len();
                require(is_last, "does not end in a terminator")
            }
        }
    }

    #[inline]
    fn target(&self, block: BlockId) -> Check {
        require(block.index() < self.blocks, FOREIGN_BLOCK)
    }

    #[inline]
    fn placed(&self, id: InstructionId, instruction: &Instruction) -> Check {
        let own = Value { ty: instruction.ty, kind: ValueKind::Instruction(id) };
        let has_result = match instruction.result() {
            Some(result) => instruction.ty != TypeId::VOID && self.body.local(result) == Some(&own),
            None => instruction.ty == TypeId::VOID,
        };
        require(has_result, "has another type than its result")?;
        self.instruction(instruction)
    }

    #[inline]
    fn instruction(&self, instruction: &Instruction) -> Check {
        let (body, scope) = (self.body, self.bounds.scope);
        let operands = body.store.operands.get(instruction.operands).ok_or(FOREIGN_LIST)?;
        let targets = body.targets.get(instruction.targets).ok_or(FOREIGN_LIST)?;
        shape(instruction, operands.len(), targets.len())?;
        // The release of an earlier module is only a guess.
        let is_gone = instruction.opcode.definition().is_retired && self.module.era >= since::IDENTIFICATION;
        require(!is_gone, "is no instruction of the module's release")?;
        targets.iter().try_for_each(|&target| self.target(target))?;
        match instruction.detail {
            Detail::Call(call) => self.call(call, operands)?,
            _ => operands.iter().try_for_each(|&operand| self.bounds.value(operand))?,
        }
        self.detail(&instruction.detail)?;
        self.bounds.ty(instruction.ty)?;
        let type_of = |position: usize| Some(scope.type_of(*operands.get(position)?));
        let is_old_exchange = || scope.is_old_exchange(body, instruction) && self.module.era < since::IDENTIFICATION;
        let has_type = scope.result_type(body, instruction, type_of) == Some(instruction.ty) || is_old_exchange();
        require(has_type, "has operands from which the type of its result does not follow")?;
        self.annotations(instruction)
    }

    #[inline]
    fn detail(&self, detail: &Detail) -> Check {
        let aligned = |align| require(align <= Align::MAX, "has too large an alignment");
        match *detail {
            Detail::None | Detail::Compare(_) | Detail::Call(_) => Ok(()),
            Detail::Access(access) => {
                let scopes = self.module.sync_scopes.len().max(SyncScope::SYSTEM.index() + 1);
                require(access.scope.index() < scopes, "has a scope that the module does not have")?;
                require(u64::from(access.operation.0) & ELEMENTWISE_BIT == 0, "has an unknown operation")?;
                aligned(access.align)
            }
            Detail::Allocation(allocation) => self.bounds.ty(allocation.ty).and(aligned(allocation.align)),
            Detail::Source(ty) => self.bounds.ty(ty),
            Detail::Indices(indices) => require(!self.body.indices.list(indices).is_empty(), "has no index"),
            Detail::Personality(personality) => self.bounds.value(personality),
        }
    }

    fn call(&self, call: Call, operands: &[ValueId]) -> Check {
        let signature = self.module.types.signature(call.ty).ok_or("has no function type")?;
        let (&callee, arguments) = operands.split_first().ok_or("has no callee")?;
        let (fixed, further) = arguments.split_at_checked(signature.parameters.len()).ok_or("has too few arguments")?;
        require(signature.variadic || further.is_empty(), "has too many arguments")?;
        require(call.convention.0 < 1 << 10, "has a calling convention that bitcode cannot hold")?;
        self.bounds.attributes(call.attributes)?;
        self.bounds.value(callee)?;
        // Only the type of the parameter says what the number of an argument means.
        for (&argument, &ty) in fixed.iter().zip(signature.parameters) {
            match (argument.home(), ty) {
                (ValueHome::Block(block), TypeId::LABEL) => self.target(block)?,
                (ValueHome::Metadata(metadata), TypeId::METADATA) => self.bounds.metadata(metadata)?,
                (ValueHome::Block(_) | ValueHome::Metadata(_), _) | (_, TypeId::LABEL | TypeId::METADATA) => {
                    return Err("has an argument of another type than its parameter");
                }
                _ => self.bounds.value(argument)?,
            }
        }
        further.iter().try_for_each(|&argument| self.bounds.value(argument))?;
        self.body.bundles.get(call.bundles).ok_or(FOREIGN_LIST)?.iter().try_for_each(|bundle| self.bundle(bundle))
    }

    fn bundle(&self, bundle: &Bundle) -> Check {
        require(self.module.bundle_tags.get(bundle.tag).is_some(), "has a bundle whose tag the module does not have")?;
        let operands = self.body.store.operands.get(bundle.operands).ok_or(FOREIGN_LIST)?;
        operands.iter().try_for_each(|&operand| match operand.home() {
            ValueHome::Metadata(metadata) => self.bounds.metadata(metadata),
            _ => self.bounds.value(operand),
        })
    }

    #[inline]
    fn annotations(&self, instruction: &Instruction) -> Check {
        let (bounds, body) = (&self.bounds, self.body);
        if let Some(id) = instruction.location {
            let location = body.locations.get(id).ok_or("has a location that the body does not have")?;
            [location.scope, location.inlined_at].into_iter().flatten().try_for_each(|node| bounds.metadata(node))?;
        }
        bounds.attachments(body.attachments.get(instruction.attachments).ok_or(FOREIGN_LIST)?)?;
        let records = body.debug_records.get(instruction.debug_records).ok_or(FOREIGN_LIST)?;
        records.iter().flat_map(DebugRecord::metadata).try_for_each(|node| bounds.metadata(node))
    }
}

#[inline]
fn shape(instruction: &Instruction, operands: usize, targets: usize) -> Check {
    let (opcode, flags) = (instruction.opcode, instruction.flags);
    let definition = opcode.definition();
    require(Part::allow(definition.operands, operands), "does not have the operands of its opcode")?;
    let has_targets = match opcode {
        Opcode::Br => targets == operands + 1,
        Opcode::Switch | Opcode::Phi => targets == operands,
        Opcode::CleanupRet => targets == usize::from(flags.contains(Flags::UNWINDS)),
        Opcode::CatchSwitch => targets >= usize::from(flags.contains(Flags::UNWINDS)),
        _ => Part::allow(definition.targets, targets),
    };
    require(has_targets, "does not have the targets of its opcode")?;
    let kind = instruction.detail.kind();
    let is_old_pad = opcode == Opcode::LandingPad && kind == DetailKind::Personality;
    require(kind == definition.detail || is_old_pad, "does not have the detail of its opcode")?;
    let is_aligned = matches!(instruction.detail, Detail::Access(access) if access.align != Align::NONE);
    require(opcode != Opcode::Fence || !is_aligned, "has an alignment")?;
    require(definition.flags.contains(flags), "has a flag that its opcode lacks")?;
    require(!flags.contains(Flags::TAIL | Flags::MUSTTAIL), "is both tail and musttail")
}
