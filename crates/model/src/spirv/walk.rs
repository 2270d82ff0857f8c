//! The functions and blocks of a module, and their control flow.

use std::ops::Range;

use foldhash::HashMap;

use super::{Id, Instruction, InstructionId, Module, Op, view};
use crate::graph::{Graph, Node};

/// A function, from its `OpFunction` to its `OpFunctionEnd`.
#[derive(Clone, Copy, Debug)]
pub struct FunctionRef<'a>(Extent<'a>);

/// A block, from its `OpLabel` to its terminator.
#[derive(Clone, Copy, Debug)]
pub struct BlockRef<'a>(Extent<'a>);

#[derive(Clone, Copy, Debug)]
struct Extent<'a> {
    module: &'a Module<'a>,
    start: InstructionId,
    end: InstructionId,
}

impl Extent<'_> {
    fn id(self) -> Id {
        self.module.get(self.start).and_then(Instruction::result).unwrap_or_default()
    }
}

impl Module<'_> {
    /// Every function, in order. One that lacks its `OpFunctionEnd` reaches to the next.
    pub fn functions(&self) -> impl Iterator<Item = FunctionRef<'_>> {
        let from = |start| self.function_at(self.find(start, |op| op == Op::Function));
        std::iter::successors(from(InstructionId(0)), move |function| from(function.0.end))
    }

    /// The function with this result.
    pub fn function(&self, id: Id) -> Option<FunctionRef<'_>> {
        self.function_at(self.position(id)?)
    }

    /// The [control-flow graph](FunctionRef::flow) of the function with this result.
    pub fn flow(&self, function: Id) -> Option<Graph> {
        self.function(function).map(FunctionRef::flow)
    }

    fn function_at(&self, start: InstructionId) -> Option<FunctionRef<'_>> {
        self.get(start)?.view::<view::Function>()?;
        let next = self.find(InstructionId(start.0 + 1), |op| matches!(op, Op::Function | Op::FunctionEnd));
        let is_closed = self.get(next).is_some_and(|it| it.op == Op::FunctionEnd);
        Some(FunctionRef(Extent { module: self, start, end: InstructionId(next.0 + u32::from(is_closed)) }))
    }

    /// The first position from `start` on with a wanted opcode, or else the end.
    fn find(&self, start: InstructionId, is_wanted: impl Fn(Op) -> bool) -> InstructionId {
        self.opcodes_from(start).position(is_wanted).map_or(self.end(), |steps| InstructionId(start.0 + steps as u32))
    }
}

impl<'a> FunctionRef<'a> {
    /// The result of its `OpFunction`.
    pub fn id(self) -> Id {
        self.0.id()
    }

    /// The positions of its instructions.
    pub fn range(self) -> Range<InstructionId> {
        self.0.start..self.0.end
    }

    /// Its instructions with their positions.
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = (InstructionId, Instruction<'a>)> + Clone {
        self.0.module.range(self.range())
    }

    /// Its control-flow graph, whose nodes count its [blocks](Self::blocks) from 0.
    ///
    /// A branch to something that is not a block of the function is left out.
    pub fn flow(self) -> Graph {
        let nodes: HashMap<Id, Node> = self.blocks().map(BlockRef::id).zip((0..).map(Node)).collect();
        let mut graph = Graph::default();
        for block in self.blocks() {
            graph.push(block.successors().filter_map(|label| nodes.get(&label).copied()));
        }
        graph
    }

    /// Its parameters.
    pub fn parameters(self) -> impl Iterator<Item = view::FunctionParameter<'a>> {
        self.instructions().take_while(|(_, it)| it.op != Op::Label).filter_map(|(_, it)| it.view())
    }

    /// Its blocks, the entry first. A declaration has none.
    pub fn blocks(self) -> impl Iterator<Item = BlockRef<'a>> {
        let module = self.0.module;
        let boundary = move |after: InstructionId| {
            module.find(InstructionId(after.0 + 1), |op| matches!(op, Op::Label | Op::Function | Op::FunctionEnd))
        };
        let block_at = move |start| {
            module.get(start)?.view::<view::Label>()?;
            Some(BlockRef(Extent { module, start, end: boundary(start) }))
        };
        std::iter::successors(block_at(boundary(self.0.start)), move |block| block_at(block.0.end))
    }
}

impl<'a> BlockRef<'a> {
    /// The result of its `OpLabel`.
    pub fn id(self) -> Id {
        self.0.id()
    }

    /// The positions of its instructions.
    pub fn range(self) -> Range<InstructionId> {
        self.0.start..self.0.end
    }

    /// Its instructions with their positions, the label first.
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = (InstructionId, Instruction<'a>)> + Clone {
        self.0.module.range(self.range())
    }

    /// The labels that it may branch to.
    pub fn successors(self) -> impl Iterator<Item = Id> {
        self.instructions().flat_map(move |(_, instruction)| instruction.successors(self.0.module))
    }
}
