//! The control-flow graph of one function at a time.

use std::ops::Range;

use irkit_model::Idx;
use irkit_model::graph::{Dominators, Graph, Node};
use irkit_model::spirv::{Id, InstructionId, Op, Operand};

use super::{Constructs, Facts, Function};

/// One block, as control flow sees it.
#[derive(Clone, Copy)]
pub struct FlowBlock {
    pub label: Id,
    pub start: InstructionId,
    pub terminator: InstructionId,
    pub op: Op,
    pub merge: Option<Node>,
    /// The continue target, if the block is a loop header.
    pub continues: Option<Node>,
}

/// How a block names another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Merge,
    Continue,
    Branch,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    /// The blocks form no graph. Every query gives the answer that causes no fault.
    #[default]
    Broken,
    /// The function has one block and no branch, so there is nothing to build.
    Straight,
    Graph,
}

#[derive(Default)]
pub struct Flow {
    pub shape: Shape,
    /// The outline's index of the function's first block.
    first: u32,
    pub blocks: Vec<FlowBlock>,
    pub graph: Graph,
    pub reverse: Graph,
    pub dominators: Dominators,
    /// The structured control flow, which only a shader has.
    pub constructs: Constructs,
    targets: Vec<Node>,
}

impl Flow {
    pub fn build(&mut self, facts: &Facts, function: &Function) {
        self.first = function.blocks.start;
        self.blocks.clear();
        self.shape = match facts.outline.blocks_of(function) {
            [] => Shape::Broken,
            _ if !function.sound => Shape::Broken,
            [only] if !facts.instruction(InstructionId(only.end.0 - 1)).op.is_branch() => Shape::Straight,
            blocks if self.add_blocks(facts, function, blocks) => Shape::Graph,
            _ => Shape::Broken,
        };
        if self.shape == Shape::Graph {
            self.reverse.reverse_of(&self.graph);
            self.dominators.compute(&self.graph, &self.reverse, Node(0));
            if facts.shader {
                self.constructs.build(&self.blocks, &self.graph);
            }
        }
    }

    /// Tells whether every block that is named is one that can be.
    fn add_blocks(&mut self, facts: &Facts, function: &Function, blocks: &[Range<InstructionId>]) -> bool {
        self.blocks.reserve(blocks.len());
        self.graph.clear();
        self.graph.reserve(blocks.len(), 2 * blocks.len());
        let mut is_whole = true;
        for Range { start, end } in blocks {
            let terminator = InstructionId(end.0 - 1);
            let (label, op) =
                (facts.instruction(*start).result().unwrap_or_default(), facts.instruction(terminator).op);
            let mut block = FlowBlock { label, start: *start, terminator, op, merge: None, continues: None };
            let is_decoded = facts.visit_named_blocks(terminator, |naming, id| {
                let node = facts.block_of_label(function, id);
                is_whole &= node.is_some_and(|node| node != Node(0) || naming != Naming::Branch);
                match naming {
                    Naming::Merge => block.merge = node,
                    Naming::Continue => block.continues = node,
                    Naming::Branch => self.targets.extend(node),
                }
            });
            is_whole &= is_decoded;
            self.blocks.push(block);
            self.graph.push(self.targets.drain(..));
        }
        is_whole
    }

    pub fn block(&self, node: Node) -> &FlowBlock {
        &self.blocks[node.index()]
    }

    /// The node of the block with this index in the outline.
    #[inline]
    pub fn node(&self, block: u32) -> Option<Node> {
        Some(Node(block.wrapping_sub(self.first)))
            .filter(|node| self.shape == Shape::Graph && node.index() < self.blocks.len())
    }

    /// Whether the entry reaches the block with this index in the outline.
    #[inline]
    pub fn is_reached(&self, block: u32) -> bool {
        let is_only = self.shape == Shape::Straight && block == self.first;
        is_only || self.node(block).is_some_and(|node| self.dominators.is_reachable(node))
    }

    #[inline]
    pub fn dominates_if_reached(&self, dominator: u32, block: u32) -> bool {
        let (Some(dominator), Some(node)) = (self.node(dominator), self.node(block)) else { return true };
        self.dominators.dominates(dominator, node) || !self.dominators.is_reachable(node)
    }
}

impl Facts<'_> {
    /// The node of the block that `id` labels, if that is in `function`.
    #[inline]
    pub fn block_of_label(&self, function: &Function, id: Id) -> Option<Node> {
        let def = self.def(id);
        (def.op == Op::Label && function.blocks.contains(&def.block)).then(|| Node(def.block - function.blocks.start))
    }

    /// Visits the ids that a terminator and its merge instruction name as blocks. Tells whether it could find them all.
    #[inline]
    pub fn visit_named_blocks(&self, terminator: InstructionId, mut visit: impl FnMut(Naming, Id)) -> bool {
        let (last, before) = (self.instruction(terminator), self.instruction(InstructionId(terminator.0 - 1)));
        if let Op::SelectionMerge | Op::LoopMerge = before.op {
            let [merge, continues] = before.fields();
            visit(Naming::Merge, merge);
            if before.op == Op::LoopMerge {
                visit(Naming::Continue, continues);
            }
        }
        let targets = match last.op {
            Op::Branch => last.words.get(..1),
            Op::BranchConditional => last.words.get(1..3),
            Op::Switch => {
                let mut is_selector = true;
                return self.visit_operands(last, &mut |operand| match operand {
                    Operand::Id(id) if !std::mem::take(&mut is_selector) => visit(Naming::Branch, id),
                    _ => {}
                });
            }
            _ => return true,
        };
        targets.map(|targets| targets.iter().for_each(|&id| visit(Naming::Branch, Id(id)))).is_some()
    }
}
