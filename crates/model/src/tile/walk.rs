//! The functions, blocks and operations of a module, and their control flow.

use std::ops::Range;

use super::{Block, Body, Function, FunctionId, Module, OpId, OpRef, Opcode, ValueId};
use crate::graph::{Graph, Node};
use crate::{Limits, SourceLocation};

/// An operation, a value or a block, with the function that it is in. [`FunctionId::key`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key<T> {
    /// The function.
    pub function: FunctionId,
    /// The id within that function.
    pub id: T,
}

impl FunctionId {
    /// An operation, a value or a block of this function.
    pub fn key<T>(self, id: T) -> Key<T> {
        Key { function: self, id }
    }
}

/// A block of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlockId {
    /// The function's own.
    Top,
    /// One of those in the regions of an operation, counted from 0.
    Of(OpId, u32),
}

/// A function of a module.
#[derive(Clone, Copy, Debug)]
pub struct FunctionRef<'a> {
    module: &'a Module,
    id: FunctionId,
    function: &'a Function,
}

/// A block of a function.
#[derive(Clone, Debug)]
pub struct BlockRef<'a> {
    body: &'a Body,
    key: Key<BlockId>,
    block: Block,
}

impl Module {
    /// Every function, in order.
    pub fn functions(&self) -> impl Iterator<Item = FunctionRef<'_>> {
        self.functions.iter().map(|(id, function)| FunctionRef { module: self, id, function })
    }

    /// A function, if the id is in range.
    pub fn function(&self, id: FunctionId) -> Option<FunctionRef<'_>> {
        self.functions.get(id).map(|function| FunctionRef { module: self, id, function })
    }

    /// The line that an operation was compiled from, as [`Self::source`] finds it.
    pub fn source_place(&self, op: Key<OpId>) -> Option<SourceLocation> {
        let body = &self.functions.get(op.function)?.body;
        self.source(body.place(op.function, body.get(op.id)?.id), &Limits::default())
    }

    /// The [control-flow graph](FunctionRef::flow) of a function.
    pub fn flow(&self, function: FunctionId) -> Option<Graph> {
        self.function(function).map(FunctionRef::flow)
    }
}

impl<'a> FunctionRef<'a> {
    /// Its id.
    pub fn id(self) -> FunctionId {
        self.id
    }

    /// Its name, unless that is missing.
    pub fn name(self) -> Option<&'a [u8]> {
        self.module.string(self.function.name)
    }

    /// Its parameters.
    pub fn parameters(self) -> impl Iterator<Item = ValueId> {
        self.function.body.types.ids().take(self.function.body.parameters as usize)
    }

    /// Every operation, each before those in its regions.
    pub fn instructions(self) -> impl Iterator<Item = OpRef<'a>> {
        self.function.body.all_ops()
    }

    /// Its own block, and then those of each operation.
    pub fn blocks(self) -> impl Iterator<Item = BlockRef<'a>> {
        let body = &self.function.body;
        let of =
            |op: OpRef<'a>| op.blocks().zip(0..).map(move |(block, index)| (BlockId::Of(op.id, index), block.clone()));
        let all = [(BlockId::Top, body.top())].into_iter().chain(self.instructions().flat_map(of));
        all.map(move |(id, block)| BlockRef { body, key: self.id.key(id), block })
    }

    /// The operations of each basic block. One ends at each terminator, and at each operation that has regions.
    pub fn basic_blocks(self) -> Vec<Range<OpId>> {
        let end = self.function.body.ops.next_id();
        let mut bounds = vec![OpId(0), end];
        for op in self.instructions().filter(|op| op.spec.exit.is_some() || !op.spec.regions().is_empty()) {
            bounds.extend(op.blocks().map(|block| block.ops.start).chain([op.end()]).filter(|&start| start < end));
        }
        bounds.sort_unstable();
        bounds.dedup();
        bounds.array_windows().map(|&[start, end]| start..end).collect()
    }

    /// Its control-flow graph, whose nodes count its [basic blocks](Self::basic_blocks) from 0.
    pub fn flow(self) -> Graph {
        let blocks = self.basic_blocks();
        let node =
            |op: OpId| blocks.binary_search_by_key(&op, |block| block.start).ok().map(|index| Node(index as u32));
        let (mut graph, mut parents) = (Graph::default(), Vec::new());
        for block in &blocks {
            let last = self.function.body.op(OpId(block.end.0 - 1));
            while parents.pop_if(|parent: &mut OpRef| parent.end() <= last.id).is_some() {}
            let successors = match last.spec.exit {
                Some(exit) => {
                    let left = parents.iter().rfind(|parent| !exit.through.contains(&parent.opcode));
                    left.filter(|left| exit.targets.contains(&left.opcode))
                        .map_or(Vec::new(), |&left| leaving(last, left))
                }
                None => entering(last),
            };
            graph.push(successors.into_iter().filter_map(node));
            parents.push(last);
        }
        graph
    }
}

impl<'a> BlockRef<'a> {
    /// What an editor calls it.
    pub fn key(&self) -> Key<BlockId> {
        self.key
    }

    /// Its arguments. The parameters of a function are not among those of its own block.
    pub fn arguments(&self) -> &'a [ValueId] {
        self.body.arguments(&self.block)
    }

    /// The operations that stand in the block itself.
    pub fn instructions(&self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        self.body.ops_of(&self.block)
    }
}

/// Where control goes from an operation that is not a terminator.
fn entering(op: OpRef) -> Vec<OpId> {
    let always_enters = op.opcode == Opcode::Loop || (op.opcode == Opcode::If && op.blocks().count() > 1);
    op.blocks().map(|block| block.ops.start).chain((!always_enters).then_some(op.end())).collect()
}

/// Where control goes from a terminator that leaves the region of `left`.
fn leaving(terminator: OpRef, left: OpRef) -> Vec<OpId> {
    let (again, after) = (OpId(left.id.0 + 1), left.end());
    match (terminator.opcode, left.opcode) {
        (Opcode::Break, _) | (_, Opcode::If) => vec![after],
        (_, Opcode::Loop) => vec![again],
        _ => vec![again, after],
    }
}
