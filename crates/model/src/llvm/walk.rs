//! Walking the functions, blocks and instructions of a module.

use std::borrow::Cow;

use super::view::View;
use super::*;
use crate::graph::Graph;
use crate::{Idx, SourceLocation};

/// Names a block of a function without borrowing the module, and so can be given to an [`Editor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockKey {
    /// The function.
    pub function: GlobalId,
    /// The block in its body.
    pub id: BlockId,
}

/// Names an instruction without borrowing the module. It holds until an [`Editor`] that changes its function is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InstructionKey {
    /// The function.
    pub function: GlobalId,
    /// The instruction in its body.
    pub id: InstructionId,
}

/// A function of a module.
#[derive(Clone, Copy, Debug)]
pub struct FunctionRef<'a> {
    /// Its entry in the module's `globals`.
    pub id: GlobalId,
    /// Its properties.
    pub global: &'a Global,
    /// Its body, if that is in memory. To walk a body that was read on its own, set it here.
    pub body: Option<&'a Body>,
    /// The module.
    pub module: &'a Module,
}

/// A block of a function.
#[derive(Clone, Copy, Debug)]
pub struct BlockRef<'a> {
    /// Which it is.
    pub key: BlockKey,
    body: &'a Body,
    module: &'a Module,
}

/// An instruction of a function. It derefs to the [`Instruction`] itself.
#[derive(Clone, Copy, Debug)]
pub struct InstructionRef<'a> {
    /// Which it is.
    pub key: InstructionKey,
    instruction: &'a Instruction,
    body: &'a Body,
    module: &'a Module,
}

impl Module {
    /// Every function, in order.
    pub fn functions(&self) -> impl Iterator<Item = FunctionRef<'_>> + Clone {
        (0..self.globals.len()).filter_map(|index| self.function(GlobalId::from_index(index)))
    }

    /// The function that a global is.
    #[inline]
    pub fn function(&self, id: GlobalId) -> Option<FunctionRef<'_>> {
        let global = self.globals.get(id).filter(|global| global.kind == GlobalKind::Function)?;
        Some(FunctionRef { id, global, body: global.body.as_deref(), module: self })
    }

    /// The instruction that a key names.
    pub fn instruction(&self, key: InstructionKey) -> Option<InstructionRef<'_>> {
        InstructionRef::new(self, self.function(key.function)?.body?, key)
    }

    /// The file, line and column of an instruction, if it has debug info.
    pub fn source_place(&self, instruction: InstructionKey) -> Option<SourceLocation> {
        self.instruction(instruction)?.source_place()
    }

    /// The control flow of a function, as [`FunctionRef::flow`] gives it.
    pub fn flow(&self, function: GlobalId) -> Option<Graph> {
        self.function(function)?.flow()
    }
}

impl<'a> FunctionRef<'a> {
    /// Its name as text.
    pub fn name(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.module.str(self.global.name))
    }

    /// Its blocks, in order. There are none while its body is not in memory.
    pub fn blocks(self) -> impl DoubleEndedIterator<Item = BlockRef<'a>> {
        let Self { id: function, module, .. } = self;
        let blocks_of = move |body: &'a Body| {
            body.blocks().map(move |id| BlockRef { key: BlockKey { function, id }, body, module })
        };
        self.body.into_iter().flat_map(blocks_of)
    }

    /// The block in which it starts.
    pub fn entry(self) -> Option<BlockRef<'a>> {
        self.blocks().next()
    }

    /// The instructions of all its blocks, in order.
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = InstructionRef<'a>> {
        self.blocks().flat_map(BlockRef::instructions)
    }

    /// Its control flow, if its body is in memory. Each node has the number of its block, and the entry is node 0.
    pub fn flow(self) -> Option<Graph> {
        let mut graph = Graph::default();
        self.body?.fill_flow(&mut graph);
        Some(graph)
    }

    /// What the debug info says of it.
    pub fn subprogram(self) -> Option<debug::Subprogram<'a>> {
        let (scope, attachments) = match self.body {
            Some(body) => (self.module.scope_of(body), body.attachments.list(body.function_attachments)),
            None => (self.module.scope(), &self.global.attachments[..]),
        };
        let attached = attachments.iter().find(|attachment| attachment.kind == FixedKind::DBG.into())?;
        scope.debug(attached.node)?.view()
    }
}

impl<'a> BlockRef<'a> {
    /// Its instructions, in order.
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = InstructionRef<'a>> {
        let key = move |index| InstructionKey { function: self.key.function, id: InstructionId::from_index(index) };
        self.body
            .block_range(self.key.id)
            .filter_map(move |index| InstructionRef::new(self.module, self.body, key(index)))
    }

    /// The targets of its terminator, with any repeats.
    pub fn successors(self) -> &'a [BlockId] {
        self.body.successors(self.key.id)
    }
}

impl<'a> InstructionRef<'a> {
    #[inline]
    pub(super) fn new(module: &'a Module, body: &'a Body, key: InstructionKey) -> Option<Self> {
        Some(Self { key, instruction: body.instructions.get(key.id)?, body, module })
    }

    /// The instruction with its operands by name, if it is of that kind.
    #[inline]
    pub fn view<V: View<'a>>(self) -> Option<V> {
        self.body.view(self.instruction)
    }

    /// All its operands.
    pub fn operands(self) -> &'a [ValueId] {
        self.body.operands(self.instruction)
    }

    /// Where its operands and its metadata are looked up.
    pub fn scope(self) -> Scope<'a> {
        self.module.scope_of(self.body)
    }

    /// The function that it calls, if it is a direct call of any kind.
    pub fn callee(self) -> Option<FunctionRef<'a>> {
        let scope = self.scope();
        let callee = scope.without_casts(self.view::<view::AnyCall>()?.callee());
        let ValueKind::Global(id) = scope.value(callee).kind else { return None };
        self.module.function(id)
    }

    /// Its file, line and column, if it has debug info.
    pub fn source_place(self) -> Option<SourceLocation> {
        self.scope().source_location(*self.body.locations.get(self.instruction.location?)?)
    }

    /// The debug records that stand before it.
    pub fn debug_records(self) -> &'a [DebugRecord] {
        self.body.debug_records.list(self.instruction.debug_records)
    }
}

impl std::ops::Deref for InstructionRef<'_> {
    type Target = Instruction;

    fn deref(&self) -> &Instruction {
        self.instruction
    }
}
