//! Directed graphs, their dominator trees and their paths. Nothing here recurses.

mod dominators;
mod paths;

pub use dominators::Dominators;

use crate::{Idx, index_type};

index_type! {
    /// A node of a [`Graph`], such as a basic block. Nodes are numbered from 0.
    pub Node
}

/// A directed graph, as one list of successors per node.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    ends: Vec<u32>,
    targets: Vec<Node>,
}

impl Graph {
    /// An empty graph with room for so many nodes and edges.
    pub fn with_capacity(nodes: usize, edges: usize) -> Self {
        Self { ends: Vec::with_capacity(nodes), targets: Vec::with_capacity(edges) }
    }

    /// Removes every node and keeps the memory.
    pub fn clear(&mut self) {
        self.ends.clear();
        self.targets.clear();
    }

    /// Makes room for so many more nodes and edges.
    pub fn reserve(&mut self, nodes: usize, edges: usize) {
        self.ends.reserve(nodes);
        self.targets.reserve(edges);
    }

    /// Adds the next node. Each of its successors must exist by the time that the graph is used.
    #[inline]
    pub fn push(&mut self, successors: impl IntoIterator<Item = Node>) -> Node {
        self.targets.extend(successors);
        self.ends.push(self.targets.len() as u32);
        Node::from_index(self.ends.len() - 1)
    }

    /// The number of nodes.
    #[inline]
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there is no node.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// Every node, in order.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> + use<> {
        (0..self.len()).map(Node::from_index)
    }

    /// The targets of a node's edges, in the order given and with any repeats.
    #[inline]
    pub fn successors(&self, node: Node) -> &[Node] {
        let start = node.index().checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.targets[start as usize..self.ends[node.index()] as usize]
    }

    /// Becomes `graph` with every edge turned around. Each list comes out in ascending order.
    pub fn reverse_of(&mut self, graph: &Graph) {
        self.clear();
        self.ends.resize(graph.len(), 0);
        self.targets.resize(graph.targets.len(), Node(0));
        for target in &graph.targets {
            self.ends[target.index()] += 1;
        }
        let mut start = 0;
        for end in &mut self.ends {
            start += std::mem::replace(end, start);
        }
        for source in graph.nodes() {
            for target in graph.successors(source) {
                let end = &mut self.ends[target.index()];
                self.targets[*end as usize] = source;
                *end += 1;
            }
        }
    }
}
