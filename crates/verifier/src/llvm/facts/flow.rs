//! The control flow of one body.

use irkit_model::graph::{Dominators, Graph, Node};
use irkit_model::llvm::{BlockId, Body, InstructionId, Opcode};
use irkit_model::{Idx, Table};

#[derive(Default)]
pub struct Flow {
    graph: Graph,
    reverse: Graph,
    dominators: Dominators,
    blocks: Table<InstructionId, BlockId>,
    /// The first instruction of each block that is no phi.
    heads: Table<BlockId, InstructionId>,
    /// For each block, how many edges come from blocks that it does not dominate. Empty without an invoke.
    entries: Vec<usize>,
}

impl Flow {
    pub fn compute(&mut self, body: &Body) {
        let Self { graph, reverse, dominators, blocks, heads, entries } = self;
        body.fill_flow(graph);
        blocks.values_mut().clear();
        heads.values_mut().clear();
        entries.clear();
        let mut has_invoke = false;
        for block in body.blocks() {
            let range = body.block_range(block);
            blocks.values_mut().resize(range.end, block);
            let instructions = body.block(block);
            let phis = instructions.iter().take_while(|instruction| instruction.opcode == Opcode::Phi).count();
            heads.push(InstructionId::from_index(range.start + phis));
            has_invoke |= instructions.last().is_some_and(|last| last.opcode == Opcode::Invoke);
        }
        reverse.reverse_of(graph);
        dominators.compute(graph, reverse, Node(0));
        if has_invoke {
            entries.extend(graph.nodes().map(|node| {
                let enters = |&&from: &&Node| dominators.is_reachable(from) && !dominators.dominates(node, from);
                reverse.successors(node).iter().filter(enters).count()
            }));
        }
    }

    #[inline]
    pub fn block_of(&self, instruction: InstructionId) -> BlockId {
        self.blocks[instruction]
    }

    #[inline]
    pub fn head(&self, block: BlockId) -> InstructionId {
        self.heads[block]
    }

    /// The source of each edge into a block, in ascending order.
    #[inline]
    pub fn predecessors(&self, block: BlockId) -> impl ExactSizeIterator<Item = BlockId> + Clone {
        self.reverse.successors(Node(block.0)).iter().map(|node| BlockId(node.0))
    }

    /// The block that all edges into this one come from.
    pub fn only_predecessor(&self, block: BlockId) -> Option<BlockId> {
        let all = self.reverse.successors(Node(block.0));
        all.first().filter(|&first| all.last() == Some(first)).map(|node| BlockId(node.0))
    }

    #[inline]
    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.dominators.is_reachable(Node(block.0))
    }

    #[inline]
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        self.dominators.dominates(Node(dominator.0), Node(block.0))
    }

    /// The reachable blocks, each after its dominators.
    pub fn reverse_postorder(&self) -> impl Iterator<Item = BlockId> {
        self.dominators.postorder().iter().rev().map(|node| BlockId(node.0))
    }

    /// Whether every path to `block` takes the edge from an invoke to its normal target.
    pub fn edge_dominates(&self, from: BlockId, to: BlockId, block: BlockId) -> bool {
        self.entries[to.index()] == 1 && self.dominates(to, block) && self.dominates(from, to) && from != to
    }
}
