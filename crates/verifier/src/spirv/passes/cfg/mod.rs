//! The CFG pass: branch targets, block order, phis, and structured control flow.

mod constructs;
mod selections;
mod switches;

use irkit_model::Idx;
use irkit_model::graph::Node;
use irkit_model::spirv::{Id, InstructionId};
use irkit_spec::spirv::ExecutionMode;

use self::constructs::Structure;
use crate::spirv::check::{Blame, Check, Reporter, Site, ensure, fail, rules};
use crate::spirv::facts::{Facts, Flow, FlowBlock, Function, NOWHERE, Naming, Shape, Usage};

/// The buffers for one function at a time.
#[derive(Default)]
pub struct Scratch {
    structure: Structure,
    /// The predecessors of the block `parents_of`, each once.
    parents: Vec<Node>,
    parents_of: Option<u32>,
    /// For each block, the last phi that has yet to name it.
    expected_by: Vec<InstructionId>,
}

pub fn module(facts: &Facts, usage: &Usage, reporter: &mut Reporter) {
    let maximal = ExecutionMode::MaximallyReconvergesKHR;
    if !facts.preamble.uses_mode(maximal) {
        return;
    }
    let mut flow = Flow::default();
    for (index, function) in facts.outline.functions.iter().enumerate() {
        let mut entries = usage.entry_points(facts, index);
        let Some(entry) = entries.find(|entry| facts.preamble.has_mode(entry.function, maximal)) else { continue };
        flow.build(facts, function);
        if flow.shape == Shape::Graph {
            let checked = selections::check_reconvergence(facts, &flow).see(function.start, "in this function");
            reporter.report(function.start, checked.see(entry.at, "reached from this entry point"));
        }
    }
}

pub fn function(facts: &Facts, function: &Function, flow: &Flow, scratch: &mut Scratch, reporter: &mut Reporter) {
    match flow.shape {
        Shape::Broken if function.sound => return check_targets(facts, function, reporter),
        Shape::Broken | Shape::Straight => return,
        Shape::Graph => {}
    }
    for node in flow.graph.nodes() {
        if let Some(dominator) = flow.dominators.immediate(node).filter(|&dominator| dominator > node) {
            let (FlowBlock { label: block, start, .. }, dominator) = (*flow.block(node), flow.block(dominator));
            let fault = fail!(
                facts,
                CFG_BLOCK_ORDER,
                "block {block} stands before {other}, which dominates it",
                block,
                other = dominator.label
            );
            reporter.report(start, fault.see(dominator.start, "the dominator"));
        }
    }
    scratch.structure.check(facts, function, flow, reporter);
    if !facts.shader {
        flow.graph.nodes().for_each(|node| _ = reporter.report(function.start, check_optional_loop(facts, flow, node)));
    }
}

/// A kernel need not mark its loops, but what it marks as one must be one.
fn check_optional_loop(facts: &Facts, flow: &Flow, node: Node) -> Check {
    let (FlowBlock { label, start, continues, .. }, dominators) = (*flow.block(node), &flow.dominators);
    let is_back_edge = |&from: &Node| dominators.dominates(node, from) || !dominators.is_reachable(from);
    let is_fine =
        continues.is_none() || !dominators.is_reachable(node) || flow.reverse.successors(node).iter().any(is_back_edge);
    ensure!(facts, is_fine, CFG_OPTIONAL_LOOP, "nothing branches back to the loop header {label}", label).at(start)
}

fn check_targets(facts: &Facts, function: &Function, reporter: &mut Reporter) {
    for terminator in facts.outline.blocks_of(function).iter().map(|block| InstructionId(block.end.0 - 1)) {
        facts.visit_named_blocks(terminator, |naming, id| {
            let fault = match facts.block_of_label(function, id) {
                // The id pass reports what is not defined at all.
                None if facts.at(id) == NOWHERE => return,
                None => fail!(facts, CFG_TARGET, "{id} is not a block of this function", id),
                Some(Node(0)) if naming == Naming::Branch => {
                    fail!(facts, CFG_TARGET, "a branch goes to {id}, the first block of its function", id)
                }
                Some(_) => return,
            };
            let at = InstructionId(terminator.0 - u32::from(naming != Naming::Branch));
            reporter.report_operands(at, fault.see(facts.at(id), "defined here").see(function.start, "the function"));
        });
    }
}

pub fn phi(facts: &Facts, site: &Site, flow: &Flow, scratch: &mut Scratch) -> Check {
    let (Some(node), Some(function)) = (flow.node(site.block), site.function) else { return Ok(()) };
    let Scratch { parents, parents_of, expected_by, .. } = scratch;
    // A switch can give a block far more edges than predecessors, and all phis of the block share them.
    if parents_of.replace(site.block) != Some(site.block) {
        flow.reverse.successors(node).clone_into(parents);
        parents.dedup();
        expected_by.resize(flow.blocks.len(), NOWHERE);
    }
    if !facts.work.allows(parents.len(), "phis that lack most of their operands", site.at) {
        return Ok(());
    }
    parents.iter().for_each(|parent| expected_by[parent.index()] = site.at);
    for [value, parent] in site.operands.as_chunks().0.iter().map(|pair: &[u32; 2]| pair.map(Id)) {
        let (ty, result) = (facts.type_of(value), site.ty);
        ensure!(
            facts,
            ty.id == result.id,
            CFG_PHI,
            "the phi has the type {result}, but {value} has {ty}",
            result,
            value,
            ty
        )?;
        let mark = facts.block_of_label(function, parent).map(|from| &mut expected_by[from.index()]);
        let is_expected = mark.is_some_and(|mark| std::mem::replace(mark, NOWHERE) == site.at);
        ensure!(
            facts,
            is_expected,
            CFG_PHI,
            "{parent} is not a predecessor of the phi's block, or is named twice",
            parent
        )?;
    }
    let Some(&missing) = parents.iter().find(|parent| expected_by[parent.index()] == site.at) else { return Ok(()) };
    let FlowBlock { label, terminator, .. } = *flow.block(missing);
    fail!(facts, CFG_PHI, "the phi has no value for the predecessor {label}", label).see(terminator, "it branches here")
}
