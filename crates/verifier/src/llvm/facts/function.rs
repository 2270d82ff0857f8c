//! A defined function, and each of its instructions where it stands.

use irkit_model::llvm::*;

use super::{Flow, Search, View};

/// The instructions whose result is the token of a funclet.
pub const FUNCLET_PADS: [Opcode; 3] = [Opcode::CatchSwitch, Opcode::CatchPad, Opcode::CleanupPad];

pub struct Function<'a> {
    pub id: GlobalId,
    pub global: &'a Global,
    pub signature: Signature<'a>,
    pub body: &'a Body,
    pub flow: &'a Flow,
    /// Its `!dbg` attachment, if that is a subprogram.
    pub subprogram: Option<MetadataId>,
}

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub function: &'a Function<'a>,
    pub id: InstructionId,
    pub block: BlockId,
    pub instruction: &'a Instruction,
    pub operands: &'a [ValueId],
}

impl<'a> Function<'a> {
    #[inline]
    pub fn site(&'a self, id: InstructionId) -> Site<'a> {
        let (block, instruction) = (self.flow.block_of(id), &self.body.instructions[id]);
        Site { function: self, id, block, instruction, operands: self.body.operands(instruction) }
    }

    #[inline]
    pub fn sites(&'a self) -> impl Iterator<Item = Site<'a>> {
        self.body.instructions.ids().map(|id| self.site(id))
    }

    pub fn terminator(&'a self, block: BlockId) -> Site<'a> {
        self.site(InstructionId(self.body.block_range(block).end as u32 - 1))
    }

    /// The first instruction of a block that is no phi.
    pub fn head(&'a self, block: BlockId) -> Site<'a> {
        self.site(self.flow.head(block))
    }

    /// The instruction whose result a value is.
    pub fn definition(&'a self, view: &View, value: ValueId) -> Option<Site<'a>> {
        if let ValueKind::Instruction(id) = view.value(value)?.kind { Some(self.site(id)) } else { None }
    }

    /// Whether an argument of the function has an attribute, if the value is an argument.
    pub fn argument_has(&self, view: &View, value: ValueId, kind: AttributeKind) -> Option<bool> {
        let ValueKind::Argument(index) = view.value(value)?.kind else { return None };
        let mut positions = view.parameters_with(self.global.attributes, self.signature.parameters, kind);
        Some(positions.any(|position| position == index as usize))
    }

    pub fn attachments(&self) -> &'a [Attachment] {
        &self.body.attachments[self.body.function_attachments]
    }
}

impl<'a> Site<'a> {
    #[inline]
    pub fn opcode(self) -> Opcode {
        self.instruction.opcode
    }

    #[inline]
    pub fn has(self, flag: Flags) -> bool {
        self.instruction.flags.contains(flag)
    }

    /// The instruction with its operands by name, if it is of that kind.
    #[inline]
    pub fn view<V: view::View<'a>>(self) -> Option<V> {
        self.function.body.view(self.instruction)
    }

    /// The instruction after one that is no terminator.
    pub fn next(self) -> Option<Self> {
        (!self.opcode().is_terminator()).then(|| self.function.site(InstructionId(self.id.0 + 1)))
    }

    #[inline]
    pub fn targets(self) -> &'a [BlockId] {
        &self.function.body.targets[self.instruction.targets]
    }

    #[inline]
    pub fn attachments(self) -> &'a [Attachment] {
        &self.function.body.attachments[self.instruction.attachments]
    }

    #[inline]
    pub fn location(self) -> Option<&'a Location> {
        Some(&self.function.body.locations[self.instruction.location?])
    }

    /// The block that a terminator unwinds to.
    pub fn unwind_target(self) -> Option<BlockId> {
        self.targets().last().copied().filter(|_| self.opcode() == Opcode::Invoke || self.has(Flags::UNWINDS))
    }

    /// The tag and the operands of each bundle.
    #[inline]
    pub fn bundles(self, view: &View<'a>) -> impl Iterator<Item = (&'a [u8], &'a [ValueId])> + use<'a> {
        let (module, body) = (view.facts.module, self.function.body);
        let bundles = view.list(Search::Bundles, body.bundles_of(self.instruction));
        bundles.iter().map(|it| (module.str(module.bundle_tags[it.tag]), &body.store.operands[it.operands]))
    }

    /// The operands of the first bundle with this tag.
    pub fn bundle(self, view: &View<'a>, tag: &str) -> Option<&'a [ValueId]> {
        self.bundles(view).find(|(own, _)| *own == tag.as_bytes()).map(|(_, operands)| operands)
    }

    /// Whether LLVM replaces an entry of this phi, because an earlier one is for the same block.
    #[cold]
    pub fn is_overridden(self, view: &View, position: usize) -> bool {
        let blocks = self.targets();
        view.list(Search::Targets, &blocks[..position]).contains(&blocks[position])
    }
}
