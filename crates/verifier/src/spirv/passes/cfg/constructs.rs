//! Structured control flow. An edge is legal if it stays in its construct, or is one of that construct's few exits.

use irkit_model::Table;
use irkit_model::graph::Node;
use irkit_model::spirv::{InstructionId, Op};

use super::{selections, switches};
use crate::spirv::check::{Blame, Check, Reporter, ensure, fail, rules};
use crate::spirv::facts::{Construct, ConstructKind, Constructs, Facts, Flow, FlowBlock, Function};

/// What the checks have found out about one block.
#[derive(Clone, Copy, Default)]
struct Marks {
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
    marks: Table<Node, Marks>,
    crossings: Vec<switches::Crossing>,
    stack: Vec<(Node, usize)>,
    seen: Vec<bool>,
}

impl Structure {
    /// Each stage relies on those before it, so a fault ends the checks after its own stage.
    pub fn check(&mut self, facts: &Facts, function: &Function, flow: &Flow, reporter: &mut Reporter) {
        self.marks.values_mut().clear();
        self.marks.values_mut().resize(flow.blocks.len(), Marks::default());
        self.crossings.clear();
        let mut passes = |checked: Check| reporter.report(function.start, checked);
        let mut is_sound = true;
        flow.graph.nodes().for_each(|node| is_sound &= passes(self.claim_merge(facts, flow, function, node)));
        if !is_sound || !facts.shader || !passes(self.find_back_edges(facts, flow)) {
            return;
        }
        flow.constructs.in_order().for_each(|node| is_sound &= passes(self.check_header(facts, flow, node)));
        if is_sound {
            flow.constructs.in_order().for_each(|node| is_sound &= passes(self.check_edges(facts, flow, node)));
        }
        if is_sound && passes(selections::check(facts, flow, &mut self.seen)) {
            switches::check(facts, flow, &mut self.crossings).for_each(|checked| _ = passes(checked));
        }
    }

    fn claim_merge(&mut self, facts: &Facts, flow: &Flow, function: &Function, node: Node) -> Check {
        let block = flow.block(node);
        let Some(merge) = block.merge else { return Ok(()) };
        let (label, at) = (flow.block(merge).label, InstructionId(block.terminator.0 - 1));
        if let Some(other) = self.marks[merge].merge_of.replace(node).map(|other| flow.block(other)) {
            fail!(facts, CFG_MERGE, "{label} is already the merge block of {header}", label, header = other.label)
                .at(at)
                .see(other.start, "the other header")
                .see(function.start, "the function")?;
        }
        let Some(target) = block.continues else { return Ok(()) };
        ensure!(facts, merge != node, CFG_MERGE, "the loop header {label} is its own merge block", label).at(at)?;
        ensure!(facts, merge != target, CFG_MERGE, "{label} is both the merge block and the continue target", label)
            .at(at)
    }

    /// Unreachable cycles need loop headers too, so the search starts from every block that is left.
    fn find_back_edges(&mut self, facts: &Facts, flow: &Flow) -> Check {
        let Constructs { graph, reverse, .. } = &flow.constructs;
        for root in graph.nodes().filter(|&node| reverse.successors(node).is_empty()).chain(graph.nodes()) {
            self.stack.clear();
            self.stack.extend((self.marks[root].visit == Visit::Unseen).then_some((root, 0)));
            while let Some((node, edge)) = self.stack.pop() {
                let successors = graph.successors(node);
                let Some(&target) = successors.get(edge) else {
                    self.marks[node].visit = Visit::Done;
                    continue;
                };
                self.marks[node].visit = Visit::Open;
                self.stack.push((node, edge + 1));
                match self.marks[target].visit {
                    Visit::Unseen => self.stack.push((target, 0)),
                    Visit::Open if edge >= successors.len() - flow.graph.successors(node).len() => {
                        self.add_back_edge(facts, flow, node, target)?
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn add_back_edge(&mut self, facts: &Facts, flow: &Flow, node: Node, target: Node) -> Check {
        let (from, to) = (flow.block(node), flow.block(target));
        let (block, header) = (from.label, to.label);
        ensure!(
            facts,
            to.continues.is_some(),
            CFG_BACK_EDGE,
            "{block} branches back to {header}, which is not a loop header",
            block,
            header
        )
        .at(from.terminator)
        .see(from.start, "the block")
        .see(to.start, "the target")?;
        match self.marks[target].latch.replace(node) {
            Some(other) if other != node && flow.constructs.dominators.is_reachable(target) => {
                fail!(facts, CFG_BACK_EDGE, "the loop header {header} has more than one back edge", header)
                    .at(to.start)
                    .see(flow.block(other).terminator, "one")
                    .see(from.terminator, "another")
            }
            _ => Ok(()),
        }
    }

    fn check_header(&self, facts: &Facts, flow: &Flow, node: Node) -> Check {
        let (own, dominators) = (flow.block(node), &flow.constructs.dominators);
        let (header, Some(merge)) = (own.label, own.merge) else { return Ok(()) };
        let must_dominate = |part: Node, what: &str| {
            if dominators.immediate(part) == Some(node) {
                return Ok(());
            }
            let is_outside = |&&from: &&Node| dominators.is_reachable(from) && !dominators.dominates(node, from);
            let entry = flow.reverse.successors(part).iter().find(is_outside).map(|&from| flow.block(from).terminator);
            let FlowBlock { label, start, .. } = *flow.block(part);
            fail!(
                facts,
                CFG_MERGE,
                "{label} is the {what} of {header}, but can be reached without passing it first",
                label,
                what,
                header
            )
            .at(start)
            .see(own.start, "the header")
            .see(entry, "this branch comes from outside")
        };
        must_dominate(merge, "merge block")?;
        if own.op == Op::Switch {
            flow.graph.successors(node).iter().try_for_each(|&case| must_dominate(case, "target"))?;
        }
        let Some(target) = own.continues else { return Ok(()) };
        let Some(latch) = self.marks[node].latch else {
            return fail!(facts, CFG_BACK_EDGE, "nothing branches back to the loop header {header}", header)
                .at(own.start);
        };
        if target != node {
            must_dominate(target, "continue target")?;
        }
        let is_at_end = dominators.dominates(target, latch) && (target != node || latch == node);
        let (from, to) = (flow.block(latch), flow.block(target));
        let (block, target) = (from.label, to.label);
        ensure!(
            facts,
            is_at_end,
            CFG_BACK_EDGE,
            "the back edge from {block} does not end the continue construct at {target}",
            block,
            target
        )
        .at(from.start)
        .see(to.start, "the continue target")
    }

    fn check_edges(&mut self, facts: &Facts, flow: &Flow, node: Node) -> Check {
        let Constructs { positions, all, .. } = &flow.constructs;
        let (position, successors) = (positions[node], flow.graph.successors(node));
        let construct = all[position.inner];
        if let Some(id) = construct.in_continue.filter(|_| successors.is_empty()) {
            self.illegal_exit(facts, flow, node, all[id], None)?;
        }
        let is_latch = construct.kind == ConstructKind::Continue && self.marks[construct.header].latch == Some(node);
        let own_merge = flow.block(construct.header).merge;
        let is_loop_exit = |target| {
            let around = construct.in_loop.map(|id| all[id]).filter(|around| around.kind == ConstructKind::Loop);
            around
                .map(|around| flow.block(around.header))
                .is_some_and(|it| [it.merge, it.continues].contains(&Some(target)))
        };
        for &target in successors {
            let stays = positions[target].outer == position.inner;
            let is_legal = match construct.kind {
                ConstructKind::Continue if is_latch => target == construct.header || own_merge == Some(target),
                ConstructKind::Continue | ConstructKind::Function => stays,
                _ => stays || [own_merge, construct.switch_exit].contains(&Some(target)) || is_loop_exit(target),
            };
            if !is_legal {
                self.illegal_exit(facts, flow, node, construct, Some(flow.block(target)))?;
            }
            let is_in_case = construct.kind == ConstructKind::Switch && node != construct.header;
            if stays && is_in_case && positions[target].case != position.case {
                self.crossings.push(switches::Crossing { header: construct.header, source: node, target });
            }
        }
        Ok(())
    }

    #[cold]
    fn illegal_exit(
        &self,
        facts: &Facts,
        flow: &Flow,
        node: Node,
        construct: Construct,
        to: Option<&FlowBlock>,
    ) -> Check {
        let kind = match construct.kind {
            ConstructKind::Function => "function body",
            ConstructKind::Selection => "selection",
            ConstructKind::Switch => "switch",
            ConstructKind::Loop => "loop",
            ConstructKind::Continue => "continue construct of the loop",
        };
        let (from, own) = (flow.block(node), flow.block(construct.header));
        let (block, header) = (from.label, own.label);
        let fault = match to.map(|to| to.label) {
            None => fail!(
                facts,
                CFG_EXIT,
                "{block} in the {kind} at {header} ends without reaching the back edge",
                block,
                kind,
                header
            ),
            Some(target) => {
                fail!(
                    facts,
                    CFG_EXIT,
                    "{block} in the {kind} at {header} branches to {target}, which is neither inside it nor one of its exits",
                    block,
                    kind,
                    header,
                    target
                )
            }
        };
        let latch = self.marks[construct.header].latch.filter(|_| construct.kind == ConstructKind::Continue);
        (fault.at(from.terminator).see(from.start, "the block").see(own.start, "the header"))
            .see(latch.map(|latch| flow.block(latch).start), "the back-edge block")
            .see(to.map(|to| to.start), "the target")
    }
}
