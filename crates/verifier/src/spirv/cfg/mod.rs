//! The CFG pass: branch targets, block order, phis, and structured control flow.

mod constructs;
mod selections;
mod switches;

use irkit_model::Idx;
use irkit_model::graph::{Dominators, Graph, Node};
use irkit_model::spirv::{Id, Instruction, InstructionId, Op, Operand};
use irkit_spec::spirv::ExecutionMode;

use self::constructs::Structure;
use super::analysis::{Facts, NOWHERE};
use super::dominance;
use super::fault::{Check, Fault};
use super::layout::Function;
use super::reporter::Reporter;
use super::sweep::Site;
use crate::Pass;

/// One block, as control flow sees it.
#[derive(Clone, Copy)]
struct Block {
    label: Id,
    start: InstructionId,
    terminator: InstructionId,
    op: Op,
    merge: Option<Node>,
    /// The continue target, if the block is a loop header.
    continues: Option<Node>,
}

/// The graph of one function at a time.
#[derive(Default)]
pub(super) struct Flow {
    /// Whether the function has a graph. Without one, every query gives the answer that causes no fault.
    built: bool,
    /// The outline's index of the function's first block.
    first: u32,
    blocks: Vec<Block>,
    graph: Graph,
    reverse: Graph,
    dominators: Dominators,
    structure: Structure,
    targets: Vec<Node>,
    /// The predecessors of the block `parents_of`, each once.
    parents: Vec<Node>,
    parents_of: Option<u32>,
    /// For each block, the last phi that has yet to name it.
    expected_by: Vec<InstructionId>,
}

impl Flow {
    /// Builds and checks the graph. Gives the fault that would count only under maximal reconvergence.
    pub fn check(&mut self, facts: &Facts, function: &Function, reporter: &mut Reporter) -> Option<Fault> {
        let runs = facts.runs(Pass::Cfg);
        let mut report = |fault| {
            if runs {
                reporter.report(fault);
            }
        };
        self.built = function.sound && !function.blocks.is_empty() && self.build(facts, function, &mut report);
        if !self.built || !runs || self.blocks.len() == 1 && self.blocks[0].merge.is_none() {
            return None;
        }
        for node in self.graph.nodes() {
            if let Some(dominator) = self.dominators.immediate(node).filter(|&dominator| dominator > node) {
                let (block, dominator) = (self.block(node), self.block(dominator));
                let fault = fault!(
                    CFG_BLOCK_ORDER,
                    "block {} stands before {}, which dominates it",
                    block.label,
                    dominator.label
                );
                report(fault.at(block.start).see(dominator.start, "the dominator"));
            }
        }
        let mut structure = std::mem::take(&mut self.structure);
        structure.check(facts, function, self, &mut report);
        self.structure = structure;
        let maximal = facts.preamble.uses_mode(ExecutionMode::MaximallyReconvergesKHR);
        maximal.then(|| selections::check_reconvergence(self).err()).flatten()
    }

    fn block(&self, node: Node) -> &Block {
        &self.blocks[node.index()]
    }

    fn build(&mut self, facts: &Facts, function: &Function, report: &mut impl FnMut(Fault)) -> bool {
        self.first = function.blocks.start;
        self.blocks.clear();
        self.blocks.reserve(function.blocks.len());
        self.graph.clear();
        let mut whole = true;
        let mut resolve = |at: InstructionId, id: Id, branch: bool| {
            let def = facts.def(id);
            let own = def.op == Op::Label && function.blocks.contains(&def.block);
            if !own || branch && def.block == function.blocks.start {
                whole = false;
                let fault = match own {
                    true => fault!(CFG_TARGET, "a branch goes to {id}, the first block of its function"),
                    false => fault!(CFG_TARGET, "{id} is not a block of this function"),
                };
                // The id pass reports what is not defined at all.
                if def.at != NOWHERE {
                    report(fault.at(at).see(def.at, "defined here").see(function.start, "the function"));
                }
            }
            Node(def.block.wrapping_sub(function.blocks.start))
        };
        let mut decoded = true;
        for outline in &facts.outline.blocks[function.blocks.start as usize..function.blocks.end as usize] {
            let (terminator, before) = (InstructionId(outline.end.0 - 1), InstructionId(outline.end.0 - 2));
            let (last, merge) = (facts.instruction(terminator), facts.instruction(before));
            let [merges, continues]: [Id; 2] = merge.fields();
            self.blocks.push(Block {
                label: facts.instruction(outline.start).result().unwrap_or_default(),
                start: outline.start,
                terminator,
                op: last.op,
                merge: matches!(merge.op, Op::SelectionMerge | Op::LoopMerge).then(|| resolve(before, merges, false)),
                continues: (merge.op == Op::LoopMerge).then(|| resolve(before, continues, false)),
            });
            decoded &= visit_targets(facts, last, |id| self.targets.push(resolve(terminator, id, true)));
            self.graph.push(self.targets.drain(..));
        }
        if whole && decoded {
            self.reverse.reverse_of(&self.graph);
            self.dominators.compute(&self.graph, &self.reverse, Node(0));
            self.expected_by.clear();
            self.expected_by.resize(self.blocks.len(), NOWHERE);
        }
        whole && decoded
    }

    /// Whether the entry reaches the block with this index in the outline.
    #[inline]
    pub fn is_reached(&self, block: u32) -> bool {
        self.node(block).is_some_and(|node| self.dominators.is_reachable(node))
    }

    #[inline]
    pub fn dominates_if_reached(&self, dominator: u32, block: u32) -> bool {
        let (Some(dominator), Some(node)) = (self.node(dominator), self.node(block)) else { return true };
        self.dominators.dominates(dominator, node) || !self.dominators.is_reachable(node)
    }

    #[inline]
    fn node(&self, block: u32) -> Option<Node> {
        Some(Node(block.wrapping_sub(self.first))).filter(|node| self.built && node.index() < self.blocks.len())
    }

    pub fn check_phi(&mut self, facts: &Facts, site: &Site, reporter: &mut Reporter) {
        let Some(node) = self.node(site.block) else { return };
        let pairs = site.operands.as_chunks::<2>().0.iter().map(|&[value, parent]| (Id(value), Id(parent)));
        let matched =
            !facts.runs(Pass::Cfg) || reporter.check(site.at, self.match_parents(facts, site, node, pairs.clone()));
        if matched && facts.runs(Pass::Dominance) {
            reporter.check(
                site.at,
                pairs
                    .into_iter()
                    .try_for_each(|(value, parent)| dominance::check_incoming(facts, self, site, value, parent)),
            );
        }
    }

    fn match_parents(
        &mut self,
        facts: &Facts,
        site: &Site,
        node: Node,
        pairs: impl Iterator<Item = (Id, Id)>,
    ) -> Check {
        // A switch can give a block far more edges than predecessors, and all phis of the block share them.
        if self.parents_of.replace(site.block) != Some(site.block) {
            self.parents.clear();
            self.parents.extend_from_slice(self.reverse.successors(node));
            self.parents.dedup();
        }
        let predecessors = &self.parents;
        if !facts.work.allows(predecessors.len(), "phis that lack most of their operands", site.at) {
            return Ok(());
        }
        predecessors.iter().for_each(|parent| self.expected_by[parent.index()] = site.at);
        for (value, parent) in pairs {
            let ty = facts.type_of(value);
            ensure!(ty.id == site.ty.id, CFG_PHI, "the phi has the type {}, but {value} has {ty}", site.ty);
            let from = Some(facts.def(parent)).filter(|def| def.op == Op::Label).and_then(|def| self.node(def.block));
            let Some(from) = from.filter(|from| self.expected_by[from.index()] == site.at) else {
                return Err(fault!(CFG_PHI, "{parent} is not a predecessor of the phi's block, or is named twice"));
            };
            self.expected_by[from.index()] = NOWHERE;
        }
        match predecessors
            .iter()
            .find(|parent| self.expected_by[parent.index()] == site.at)
            .map(|&parent| self.block(parent))
        {
            Some(parent) => Err(fault!(CFG_PHI, "the phi has no value for the predecessor {}", parent.label)
                .see(parent.terminator, "it branches here")),
            None => Ok(()),
        }
    }
}

/// Tells whether all targets could be found.
#[inline]
fn visit_targets(facts: &Facts, terminator: Instruction, mut visit: impl FnMut(Id)) -> bool {
    let targets = match terminator.op {
        Op::Branch => terminator.words.get(..1),
        Op::BranchConditional => terminator.words.get(1..3),
        Op::Switch => {
            let mut selector = true;
            return facts.visit_operands(terminator, &mut |operand| match operand {
                Operand::Id(id) if !std::mem::take(&mut selector) => visit(id),
                _ => {}
            });
        }
        _ => return true,
    };
    targets.map(|targets| targets.iter().for_each(|&id| visit(Id(id)))).is_some()
}
