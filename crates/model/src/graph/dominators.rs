//! Lengauer and Tarjan's algorithm, then an interval per node, so that a query is one comparison.

use super::{Graph, Node};
use crate::Idx;

const NONE: u32 = u32::MAX;

/// A node's part of the tree: its subtree holds the preorder positions `first..first + size`.
#[derive(Clone, Copy, Debug)]
struct Subtree {
    first: u32,
    size: u32,
    parent: u32,
}

/// A reached node during construction. Links are depth-first numbers.
#[derive(Clone, Copy, Debug)]
struct Vertex {
    node: Node,
    parent: u32,
    ancestor: u32,
    semi: u32,
    best: u32,
    dominator: u32,
    bucket: u32,
    next_in_bucket: u32,
}

/// The dominator tree of a [`Graph`], built in near-linear time.
///
/// For post-dominators, swap the graph and its reverse.
#[derive(Clone, Debug, Default)]
pub struct Dominators {
    subtrees: Vec<Subtree>,
    postorder: Vec<Node>,
    numbers: Vec<u32>,
    vertices: Vec<Vertex>,
    stack: Vec<(u32, u32)>,
}

impl Dominators {
    /// The tree of what the first node of `graph` reaches.
    pub fn of(graph: &Graph) -> Self {
        let (mut dominators, mut reverse) = (Self::default(), Graph::default());
        if !graph.is_empty() {
            reverse.reverse_of(graph);
            dominators.compute(graph, &reverse, Node(0));
        }
        dominators
    }

    /// Builds the tree of what `root` reaches, replacing any earlier one. `reverse` is the reverse of `graph`.
    pub fn compute(&mut self, graph: &Graph, reverse: &Graph, root: Node) {
        self.search(graph, root);
        self.find_dominators(reverse);
        self.number_tree(graph.len());
    }

    /// Whether the root reaches `node`.
    #[inline]
    pub fn is_reachable(&self, node: Node) -> bool {
        self.subtrees.get(node.index()).is_some_and(|subtree| subtree.size != 0)
    }

    /// Whether every path from the root to `node` passes `dominator`. False if either is unreachable.
    #[inline]
    pub fn dominates(&self, dominator: Node, node: Node) -> bool {
        let subtrees = self.subtrees.get(dominator.index()).zip(self.subtrees.get(node.index()));
        subtrees.is_some_and(|(outer, inner)| inner.first.wrapping_sub(outer.first) < outer.size)
    }

    /// The closest strict dominator. The root and unreachable nodes have none.
    #[inline]
    pub fn immediate(&self, node: Node) -> Option<Node> {
        let parent = self.subtrees.get(node.index())?.parent;
        (parent != NONE).then_some(Node(parent))
    }

    /// The reachable nodes in depth-first postorder: each comes before its dominators.
    pub fn postorder(&self) -> &[Node] {
        &self.postorder
    }

    fn search(&mut self, graph: &Graph, root: Node) {
        self.numbers.clear();
        self.numbers.resize(graph.len(), NONE);
        self.vertices.clear();
        self.vertices.reserve(graph.len());
        self.postorder.clear();
        self.postorder.reserve(graph.len());
        self.enter(root, 0);
        while let Some((number, edge)) = self.stack.last_mut() {
            let (number, node) = (*number, self.vertices[*number as usize].node);
            let successor = graph.successors(node).get(*edge as usize);
            *edge += 1;
            match successor {
                Some(&next) if self.numbers[next.index()] == NONE => self.enter(next, number),
                Some(_) => {}
                None => {
                    self.postorder.push(node);
                    self.stack.pop();
                }
            }
        }
    }

    #[inline]
    fn enter(&mut self, node: Node, parent: u32) {
        let number = self.vertices.len() as u32;
        self.numbers[node.index()] = number;
        self.vertices.push(Vertex {
            node,
            parent,
            ancestor: parent,
            semi: number,
            best: number,
            dominator: parent,
            bucket: NONE,
            next_in_bucket: NONE,
        });
        self.stack.push((number, 0));
    }

    fn find_dominators(&mut self, reverse: &Graph) {
        for current in (1..self.vertices.len()).rev() {
            let number = current as u32;
            let mut waiting = self.vertices[current].bucket;
            while waiting != NONE {
                let best = self.best_on_path(waiting, number);
                let dominator = if self.vertices[best as usize].semi < number { best } else { number };
                self.vertices[waiting as usize].dominator = dominator;
                waiting = self.vertices[waiting as usize].next_in_bucket;
            }
            let Vertex { node, parent, .. } = self.vertices[current];
            let mut semi = parent;
            for predecessor in reverse.successors(node) {
                let from = self.numbers[predecessor.index()];
                if from < number {
                    semi = semi.min(from);
                } else if from != NONE {
                    let best = self.best_on_path(from, number);
                    semi = semi.min(self.vertices[best as usize].semi);
                }
            }
            self.vertices[current].semi = semi;
            self.vertices[current].dominator = semi;
            if semi != parent {
                self.vertices[current].next_in_bucket =
                    std::mem::replace(&mut self.vertices[semi as usize].bucket, number);
            }
        }
        for current in 1..self.vertices.len() {
            let Vertex { dominator, semi, .. } = self.vertices[current];
            if dominator != semi {
                self.vertices[current].dominator = self.vertices[dominator as usize].dominator;
            }
        }
    }

    /// The vertex with the lowest semidominator among `start` and its ancestors numbered above `floor`.
    fn best_on_path(&mut self, start: u32, floor: u32) -> u32 {
        let mut top = start;
        while self.vertices[top as usize].ancestor > floor {
            self.stack.push((top, 0));
            top = self.vertices[top as usize].ancestor;
        }
        let Vertex { ancestor, mut best, .. } = self.vertices[top as usize];
        while let Some((below, _)) = self.stack.pop() {
            let own = self.vertices[below as usize].best;
            if self.vertices[own as usize].semi <= self.vertices[best as usize].semi {
                best = own;
            }
            self.vertices[below as usize].ancestor = ancestor;
            self.vertices[below as usize].best = best;
        }
        best
    }

    fn number_tree(&mut self, nodes: usize) {
        self.subtrees.clear();
        self.subtrees.resize(nodes, Subtree { first: NONE, size: 0, parent: NONE });
        for (number, vertex) in self.vertices.iter().enumerate().rev() {
            let subtree = &mut self.subtrees[vertex.node.index()];
            subtree.size += 1;
            if number != 0 {
                let (parent, size) = (self.vertices[vertex.dominator as usize].node, subtree.size);
                subtree.parent = parent.0;
                self.subtrees[parent.index()].size += size;
            }
        }
        // From here on, `numbers` holds the first position in each subtree that no child has taken.
        for vertex in &self.vertices {
            let subtree = &mut self.subtrees[vertex.node.index()];
            subtree.first = self.numbers.get_mut(subtree.parent as usize).map_or(0, |free| {
                *free += subtree.size;
                *free - subtree.size
            });
            self.numbers[vertex.node.index()] = subtree.first + 1;
        }
    }
}
