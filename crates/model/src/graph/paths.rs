//! Which of many sources lead to which of many targets, without a search from each.

use std::collections::BinaryHeap;

use super::{Graph, Node};
use crate::Idx;

/// How many searches one sweep makes at once: one for each bit of a word.
const LANES: usize = u64::BITS as usize;

impl Graph {
    /// For each node, its position in a depth-first postorder of the whole graph.
    ///
    /// An edge leads to a lower position, unless it closes a cycle.
    pub fn postorder_positions(&self) -> Vec<u32> {
        const UNSEEN: u32 = u32::MAX;
        const OPEN: u32 = u32::MAX - 1;
        let mut positions = vec![UNSEEN; self.len()];
        let mut finished = 0;
        let mut stack = Vec::new();
        for root in self.nodes() {
            if positions[root.index()] == UNSEEN {
                positions[root.index()] = OPEN;
                stack.push((root, self.successors(root).iter()));
            }
            while let Some((node, successors)) = stack.last_mut() {
                if let Some(&next) = successors.find(|next| positions[next.index()] == UNSEEN) {
                    positions[next.index()] = OPEN;
                    stack.push((next, self.successors(next).iter()));
                } else {
                    positions[node.index()] = finished;
                    finished += 1;
                    stack.pop();
                }
            }
        }
        positions
    }

    /// The positions in `sources` and in `targets` of each pair that a path joins, in order. The targets are distinct.
    ///
    /// A few sources take one sweep. More of them take one for each 64 targets, over just what leads to those.
    /// `may_take` is told of the steps on the way, and ends the search with `None` if it refuses them.
    pub fn joined(
        &self,
        sources: &[Node],
        targets: &[Node],
        mut may_take: impl FnMut(usize) -> bool,
    ) -> Option<Vec<(u32, u32)>> {
        let mut pairs = Vec::new();
        if sources.len() <= LANES {
            let mut sweep = Sweep::new(self);
            sweep.run(sources);
            for (&target, position) in targets.iter().zip(0..) {
                pairs.extend(sweep.lanes(target).map(|source| (source, position)));
            }
        } else {
            let mut reverse = Graph::default();
            reverse.reverse_of(self);
            let mut sweep = Sweep::new(&reverse);
            // Several sources may be one node.
            let mut by_node = Vec::from_iter(sources.iter().copied().zip(0..));
            by_node.sort_unstable();
            for (batch, first) in targets.chunks(LANES).zip((0..).step_by(LANES)) {
                may_take(sweep.run(batch)).then_some(())?;
                for &node in &sweep.reached {
                    let later = &by_node[by_node.partition_point(|&(other, _)| other < node)..];
                    for &(_, source) in later.iter().take_while(|&&(other, _)| other == node) {
                        may_take(sweep.lanes(node).count()).then_some(())?;
                        pairs.extend(sweep.lanes(node).map(|lane| (source, first + lane)));
                    }
                }
            }
        }
        pairs.sort_unstable();
        Some(pairs)
    }
}

/// Carries one bit from each of some nodes to all that they lead to.
struct Sweep<'a> {
    graph: &'a Graph,
    positions: Vec<u32>,
    bits: Vec<u64>,
    /// The nodes that have a bit.
    reached: Vec<Node>,
}

impl<'a> Sweep<'a> {
    fn new(graph: &'a Graph) -> Self {
        let reached = Vec::with_capacity(graph.len());
        Self { graph, positions: graph.postorder_positions(), bits: vec![0; graph.len()], reached }
    }

    /// Gives the number of steps that it took. Outside cycles, a node has all its bits before it passes them on.
    fn run(&mut self, starts: &[Node]) -> usize {
        self.reached.drain(..).for_each(|node| self.bits[node.index()] = 0);
        let mut pending = BinaryHeap::new();
        for (lane, &start) in starts.iter().enumerate() {
            self.add(start, 1 << lane, &mut pending);
        }
        let mut steps = 0;
        while let Some(next @ (_, node)) = pending.pop() {
            if pending.peek() == Some(&next) {
                continue;
            }
            steps += self.graph.successors(node).len();
            for &successor in self.graph.successors(node) {
                self.add(successor, self.bits[node.index()], &mut pending);
            }
        }
        steps
    }

    #[inline]
    fn add(&mut self, node: Node, bits: u64, pending: &mut BinaryHeap<(u32, Node)>) {
        let before = self.bits[node.index()];
        if before == 0 {
            self.reached.push(node);
        }
        self.bits[node.index()] |= bits;
        if bits & !before != 0 && !self.graph.successors(node).is_empty() {
            pending.push((self.positions[node.index()], node));
        }
    }

    /// The positions of the starts that lead to `node`.
    fn lanes(&self, node: Node) -> impl Iterator<Item = u32> + use<> {
        let rests = std::iter::successors(Some(self.bits[node.index()]), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(u64::trailing_zeros)
    }
}
