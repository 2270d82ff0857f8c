//! Structured control flow, in one walk down the dominator tree.
//!
//! The structural graph has an extra edge from each header to its merge block and continue target. In its dominator tree
//! each block lies in one innermost construct, which follows from its parent's. So no construct's blocks are ever listed.

use irkit_model::graph::{Dominators, Graph, Node};
use irkit_model::spirv::Op;
use irkit_model::{Idx, Table, index_type};

use super::FlowBlock;

index_type! {
    /// A construct of one function.
    pub ConstructId
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ConstructKind {
    #[default]
    Function,
    Selection,
    Switch,
    Loop,
    Continue,
}

#[derive(Clone, Copy, Default)]
pub struct Construct {
    pub kind: ConstructKind,
    /// The block with the merge instruction.
    pub header: Node,
    /// The merge block of the nearest switch, unless a loop is nearer.
    pub switch_exit: Option<Node>,
    /// The nearest loop or continue construct.
    pub in_loop: Option<ConstructId>,
    /// The nearest continue construct.
    pub in_continue: Option<ConstructId>,
    pub depth: u32,
}

/// Where one block stands.
#[derive(Clone, Copy, Default)]
pub struct Position {
    /// The construct that an edge to the block comes from.
    pub outer: ConstructId,
    /// The construct that the block's merge block is in. It differs from `outer` at a continue target.
    pub middle: ConstructId,
    /// The construct that an edge from the block starts in.
    pub inner: ConstructId,
    /// The first block of the nearest case.
    pub case: Node,
}

#[derive(Default)]
pub struct Constructs {
    /// The structural graph. A block's own branches come last among its edges.
    pub graph: Graph,
    pub reverse: Graph,
    pub dominators: Dominators,
    pub positions: Table<Node, Position>,
    pub all: Table<ConstructId, Construct>,
}

impl Constructs {
    pub(super) fn build(&mut self, blocks: &[FlowBlock], branches: &Graph) {
        self.graph.clear();
        self.graph.reserve(blocks.len(), 3 * blocks.len());
        for (block, node) in blocks.iter().zip(branches.nodes()) {
            self.graph
                .push(block.merge.into_iter().chain(block.continues).chain(branches.successors(node).iter().copied()));
        }
        self.reverse.reverse_of(&self.graph);
        self.dominators.compute(&self.graph, &self.reverse, Node(0));

        self.positions.values_mut().clear();
        self.positions.values_mut().resize(blocks.len(), Position::default());
        self.all.values_mut().clear();
        self.all.values_mut().reserve(blocks.len());
        self.all.push(Construct::default());
        for index in (0..self.dominators.postorder().len()).rev() {
            let node = self.dominators.postorder()[index];
            self.positions[node] = self.position(blocks, node);
        }
    }

    /// The blocks that the entry reaches, each after its dominators.
    pub fn in_order(&self) -> impl Iterator<Item = Node> {
        self.dominators.postorder().iter().rev().copied()
    }

    fn position(&mut self, blocks: &[FlowBlock], node: Node) -> Position {
        let (block, mut position) = (&blocks[node.index()], Position::default());
        if let Some(parent) = self.dominators.immediate(node) {
            let (above, header) = (self.positions[parent], &blocks[parent.index()]);
            let merges = header.merge == Some(node);
            position.outer = if merges { above.middle } else { above.inner };
            position.case = if header.op == Op::Switch && !merges { node } else { above.case };
            position.middle = match header.continues == Some(node) {
                true => self.open(above.middle, ConstructKind::Continue, parent, header),
                false => position.outer,
            };
        }
        let kind = match (block.merge, block.continues) {
            (None, _) => return Position { inner: position.middle, ..position },
            (_, None) if block.op == Op::Switch => ConstructKind::Switch,
            (_, None) => ConstructKind::Selection,
            (_, Some(target)) if target == node => ConstructKind::Continue,
            (_, Some(_)) => ConstructKind::Loop,
        };
        Position { inner: self.open(position.middle, kind, node, block), ..position }
    }

    fn open(&mut self, outer: ConstructId, kind: ConstructKind, header: Node, block: &FlowBlock) -> ConstructId {
        let (id, parent) = (Some(self.all.next_id()), self.all[outer]);
        let inner = Construct { kind, header, depth: parent.depth + 1, ..parent };
        self.all.push(match kind {
            ConstructKind::Switch => Construct { switch_exit: block.merge, ..inner },
            ConstructKind::Loop => Construct { switch_exit: None, in_loop: id, ..inner },
            ConstructKind::Continue => Construct { switch_exit: None, in_loop: id, in_continue: id, ..inner },
            ConstructKind::Selection | ConstructKind::Function => inner,
        })
    }
}
