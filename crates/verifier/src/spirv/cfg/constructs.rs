//! Structured control flow, in one walk down the dominator tree.
//!
//! The structural graph has an extra edge from each header to its merge block and continue target. In its dominator tree
//! each block lies in one innermost construct, which follows from its parent's. An edge is then legal if it stays in that
//! construct or is one of its few exits, so no construct's blocks are ever listed.

use irkit_model::graph::{Dominators, Graph, Node};
use irkit_model::spirv::Op;
use irkit_model::{Table, index_type};

use super::{Flow, selections, switches};
use crate::spirv::analysis::Facts;
use crate::spirv::fault::{Check, Fault};
use crate::spirv::layout::Function;

index_type!(pub(super) ConstructId);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Function,
    Selection,
    Switch,
    Loop,
    Continue,
}

#[derive(Clone, Copy)]
struct Construct {
    kind: Kind,
    /// The block with the merge instruction.
    header: Node,
    /// The merge block of the nearest switch, unless a loop is nearer.
    switch_exit: Option<Node>,
    /// The nearest loop or continue construct.
    in_loop: Option<ConstructId>,
    /// The nearest continue construct.
    in_continue: Option<ConstructId>,
    depth: u32,
}

/// Where one block stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    /// The construct that an edge to the block comes from.
    outer: ConstructId,
    /// The construct that the block's merge block is in. It differs from `outer` at a continue target.
    middle: ConstructId,
    /// The construct that an edge from the block starts in.
    inner: ConstructId,
    /// The first block of the nearest case.
    pub case: Node,
    /// The header that names the block as its merge block.
    merge_of: Option<Node>,
    /// For a loop header, the block that branches back to it.
    latch: Option<Node>,
    visit: Visit,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Visit {
    #[default]
    Unseen,
    Open,
    Done,
}

#[derive(Default)]
pub(super) struct Structure {
    graph: Graph,
    reverse: Graph,
    pub dominators: Dominators,
    pub positions: Table<Node, Position>,
    constructs: Table<ConstructId, Construct>,
    /// Edges between the cases of a switch, as its header, the block that branches, and the target.
    crossings: Vec<[Node; 3]>,
    stack: Vec<(Node, usize)>,
    seen: Vec<bool>,
}

impl Structure {
    /// Each stage relies on those before it, so a fault ends the checks after its own stage.
    pub fn check(&mut self, facts: &Facts, function: &Function, flow: &Flow, report: &mut impl FnMut(Fault)) {
        self.positions.values_mut().clear();
        self.positions.values_mut().resize(flow.blocks.len(), Position::default());
        let mut stage =
            |checks: &mut dyn Iterator<Item = Check>| checks.filter_map(Result::err).map(&mut *report).count() == 0;
        if !stage(&mut flow.graph.nodes().map(|node| self.claim_merge(flow, function, node))) || !facts.shader {
            return;
        }
        self.graph.clear();
        for (block, node) in flow.blocks.iter().zip(0..) {
            self.graph.push(
                block.merge.into_iter().chain(block.continues).chain(flow.graph.successors(Node(node)).iter().copied()),
            );
        }
        self.reverse.reverse_of(&self.graph);
        self.dominators.compute(&self.graph, &self.reverse, Node(0));
        let order = |this: &Self, index: usize| this.dominators.postorder()[index];
        let reached = self.dominators.postorder().len();
        self.crossings.clear();
        let _all_passed = stage(&mut [self.find_back_edges(flow)].into_iter())
            && stage(&mut (0..reached).rev().map(|index| self.check_header(flow, order(self, index))))
            && stage(&mut [self.assign_constructs(facts, flow)].into_iter())
            && stage(&mut (0..reached).rev().map(|index| self.check_edges(flow, order(self, index))))
            && stage(&mut [selections::check(flow, &self.dominators, &mut self.seen)].into_iter())
            && stage(&mut switches::check(flow, &self.positions, &mut self.crossings));
    }

    fn claim_merge(&mut self, flow: &Flow, function: &Function, node: Node) -> Check {
        let block = flow.block(node);
        let Some(merge) = block.merge else { return Ok(()) };
        let (label, at) = (flow.block(merge).label, irkit_model::spirv::InstructionId(block.terminator.0 - 1));
        if let Some(other) = self.positions[merge].merge_of.replace(node) {
            let fault = fault!(CFG_MERGE, "{label} is already the merge block of {}", flow.block(other).label);
            return Err(fault
                .at(at)
                .see(flow.block(other).start, "the other header")
                .see(function.start, "the function"));
        }
        match block.continues {
            Some(_) if merge == node => Err(fault!(CFG_MERGE, "the loop header {label} is its own merge block").at(at)),
            Some(target) if target == merge => {
                Err(fault!(CFG_MERGE, "{label} is both the merge block and the continue target").at(at))
            }
            _ => Ok(()),
        }
    }

    /// Unreachable cycles need loop headers too, so the search starts from every block that is left.
    fn find_back_edges(&mut self, flow: &Flow) -> Check {
        let roots = self.graph.nodes().filter(|&node| self.reverse.successors(node).is_empty());
        for root in roots.chain(self.graph.nodes()) {
            self.stack.clear();
            self.stack.extend((self.positions[root].visit == Visit::Unseen).then_some((root, 0)));
            while let Some((node, edge)) = self.stack.pop() {
                let successors = self.graph.successors(node);
                let Some(&target) = successors.get(edge) else {
                    self.positions[node].visit = Visit::Done;
                    continue;
                };
                self.positions[node].visit = Visit::Open;
                self.stack.push((node, edge + 1));
                let is_branch = edge >= successors.len() - flow.graph.successors(node).len();
                match self.positions[target].visit {
                    Visit::Unseen => self.stack.push((target, 0)),
                    Visit::Open if is_branch => {
                        let (from, to) = (flow.block(node), flow.block(target));
                        if to.continues.is_none() {
                            let fault = fault!(
                                CFG_BACK_EDGE,
                                "{} branches back to {}, which is not a loop header",
                                from.label,
                                to.label
                            );
                            return Err(fault
                                .at(from.terminator)
                                .see(from.start, "the block")
                                .see(to.start, "the target"));
                        }
                        let other = self.positions[target].latch.replace(node).filter(|&other| other != node);
                        if let Some(other) = other.filter(|_| self.dominators.is_reachable(target)) {
                            let fault =
                                fault!(CFG_BACK_EDGE, "the loop header {} has more than one back edge", to.label);
                            return Err(fault
                                .at(to.start)
                                .see(flow.block(other).terminator, "one")
                                .see(from.terminator, "another"));
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn check_header(&self, flow: &Flow, node: Node) -> Check {
        let header = flow.block(node);
        let must_dominate = |part: Node, what: &str| {
            if self.dominators.immediate(part) == Some(node) {
                return Ok(());
            }
            let fault = fault!(
                CFG_MERGE,
                "{} is the {what} of {}, but can be reached without passing it first",
                flow.block(part).label,
                header.label
            );
            let entries = flow
                .reverse
                .successors(part)
                .iter()
                .filter(|&&from| self.dominators.is_reachable(from) && !self.dominators.dominates(node, from));
            Err(entries
                .take(1)
                .fold(fault.at(flow.block(part).start).see(header.start, "the header"), |fault, &from| {
                    fault.see(flow.block(from).terminator, "this branch comes from outside")
                }))
        };
        header.merge.map_or(Ok(()), |merge| must_dominate(merge, "merge block"))?;
        if header.op == Op::Switch && header.merge.is_some() {
            flow.graph.successors(node).iter().try_for_each(|&case| must_dominate(case, "target"))?;
        }
        let Some(target) = header.continues else { return Ok(()) };
        let Some(latch) = self.positions[node].latch else {
            return Err(
                fault!(CFG_BACK_EDGE, "nothing branches back to the loop header {}", header.label).at(header.start)
            );
        };
        if target != node {
            must_dominate(target, "continue target")?;
        }
        if !self.dominators.dominates(target, latch) || target == node && latch != node {
            let (latch, target) = (flow.block(latch), flow.block(target));
            let fault = fault!(
                CFG_BACK_EDGE,
                "the back edge from {} does not end the continue construct at {}",
                latch.label,
                target.label
            );
            return Err(fault.at(latch.start).see(target.start, "the continue target"));
        }
        Ok(())
    }

    fn open(&mut self, flow: &Flow, outer: ConstructId, kind: Kind, header: Node) -> ConstructId {
        let (id, parent) = (self.constructs.next_id(), self.constructs[outer]);
        let mut construct = Construct { kind, header, depth: parent.depth + 1, ..parent };
        match kind {
            Kind::Switch => construct.switch_exit = flow.block(header).merge,
            Kind::Loop => (construct.switch_exit, construct.in_loop) = (None, Some(id)),
            Kind::Continue => {
                (construct.switch_exit, construct.in_loop, construct.in_continue) = (None, Some(id), Some(id))
            }
            Kind::Selection | Kind::Function => {}
        }
        self.constructs.push(construct)
    }

    fn assign_constructs(&mut self, facts: &Facts, flow: &Flow) -> Check {
        self.constructs.values_mut().clear();
        let whole = Construct {
            kind: Kind::Function,
            header: Node(0),
            switch_exit: None,
            in_loop: None,
            in_continue: None,
            depth: 0,
        };
        self.constructs.push(whole);
        for index in (0..self.dominators.postorder().len()).rev() {
            let node = self.dominators.postorder()[index];
            let (block, mut position) = (flow.block(node), self.positions[node]);
            if let Some(parent) = self.dominators.immediate(node) {
                let (above, header) = (self.positions[parent], flow.block(parent));
                let merges = header.merge == Some(node);
                position.outer = if merges { above.middle } else { above.inner };
                position.case = if header.op == Op::Switch && !merges { node } else { above.case };
                let continues = header.continues == Some(node);
                position.middle =
                    if continues { self.open(flow, above.middle, Kind::Continue, parent) } else { position.outer };
            }
            position.inner = match (block.merge, block.continues) {
                (None, _) => position.middle,
                (_, None) => self.open(
                    flow,
                    position.middle,
                    if block.op == Op::Switch { Kind::Switch } else { Kind::Selection },
                    node,
                ),
                (_, Some(target)) => {
                    self.open(flow, position.middle, if target == node { Kind::Continue } else { Kind::Loop }, node)
                }
            };
            self.positions[node] = position;
            let limit = facts.options.limits.control_flow_nesting_depth;
            if self.constructs[position.middle].depth > limit {
                return Err(fault!(LIMIT_UNIVERSAL, "control flow nests more than {limit} deep").at(block.start));
            }
        }
        Ok(())
    }

    fn check_edges(&mut self, flow: &Flow, node: Node) -> Check {
        let (block, position) = (flow.block(node), self.positions[node]);
        let construct = self.constructs[position.inner];
        let leaves = |construct: Construct, how: std::fmt::Arguments| {
            let name = match construct.kind {
                Kind::Function => "function body",
                Kind::Selection => "selection",
                Kind::Switch => "switch",
                Kind::Loop => "loop",
                Kind::Continue => "continue construct of the loop",
            };
            let header = flow.block(construct.header);
            let fault =
                fault!(CFG_EXIT, "{} in the {name} at {} {how}", block.label, header.label).at(block.terminator);
            let latch = self.positions[construct.header].latch.filter(|_| construct.kind == Kind::Continue);
            let fault = fault.see(block.start, "the block").see(header.start, "the header");
            latch.into_iter().fold(fault, |fault, latch| fault.see(flow.block(latch).start, "the back-edge block"))
        };
        let successors = flow.graph.successors(node);
        if let Some(id) = construct.in_continue.filter(|_| successors.is_empty()) {
            return Err(leaves(self.constructs[id], format_args!("ends without reaching the back edge")));
        }
        let is_latch = construct.kind == Kind::Continue && self.positions[construct.header].latch == Some(node);
        let own = flow.block(construct.header);
        let around = construct
            .in_loop
            .map(|id| self.constructs[id])
            .filter(|around| around.kind == Kind::Loop)
            .map(|around| flow.block(around.header));
        for &target in successors {
            let stays = self.positions[target].outer == position.inner;
            let legal = match construct.kind {
                Kind::Continue if is_latch => target == construct.header || own.merge == Some(target),
                Kind::Continue | Kind::Function => stays,
                _ => {
                    let exits = [
                        own.merge,
                        construct.switch_exit,
                        around.and_then(|header| header.merge),
                        around.and_then(|header| header.continues),
                    ];
                    stays || exits.contains(&Some(target))
                }
            };
            if !legal {
                let target = flow.block(target);
                return Err(leaves(
                    construct,
                    format_args!("branches to {}, which is neither inside it nor one of its exits", target.label),
                )
                .see(target.start, "the target"));
            }
            if stays
                && construct.kind == Kind::Switch
                && node != construct.header
                && self.positions[target].case != position.case
            {
                self.crossings.push([construct.header, node, target]);
            }
        }
        Ok(())
    }
}
