//! Where paths may part, and where they may meet.

use irkit_model::Idx;
use irkit_model::graph::Dominators;
use irkit_model::spirv::Op;

use super::Flow;
use crate::spirv::fault::Check;

/// A branch without a merge instruction may open only one new path: the others go where an earlier header has led.
pub(super) fn check(flow: &Flow, structural: &Dominators, seen: &mut Vec<bool>) -> Check {
    seen.clear();
    seen.resize(flow.blocks.len(), false);
    for &node in structural.postorder().iter().rev() {
        let block = flow.block(node);
        block.merge.into_iter().chain(block.continues).for_each(|named| seen[named.index()] = true);
        if block.op == Op::Branch {
            continue;
        }
        let new = flow
            .graph
            .successors(node)
            .iter()
            .filter(|target| !std::mem::replace(&mut seen[target.index()], true))
            .count();
        let selects = block.merge.is_some() && block.continues.is_none();
        if !selects && (new > 1 || block.op == Op::Switch) {
            return Err(fault!(CFG_SELECTION, "{} starts a selection, so it needs an OpSelectionMerge", block.op)
                .at(block.terminator));
        }
    }
    Ok(())
}

pub(super) fn check_reconvergence(flow: &Flow) -> Check {
    let mut may_join = vec![false; flow.blocks.len()];
    for node in flow.graph.nodes() {
        let (block, successors) = (flow.block(node), flow.graph.successors(node));
        if block.op == Op::BranchConditional && successors[0] == successors[1] {
            return Err(fault!(
                CFG_RECONVERGENCE,
                "under maximal reconvergence, the two targets of a branch must differ"
            )
            .at(block.terminator));
        }
        let cases = successors.iter().copied().filter(|_| block.op == Op::Switch);
        let named = block.merge.into_iter().chain(block.continues).chain(block.continues.map(|_| node));
        named.chain(cases).for_each(|target| may_join[target.index()] = true);
    }
    let joins = |node| flow.reverse.successors(node).windows(2).any(|pair| pair[0] != pair[1]);
    match flow.graph.nodes().find(|&node| !may_join[node.index()] && joins(node)).map(|node| flow.block(node)) {
        Some(block) => Err(fault!(
            CFG_RECONVERGENCE,
            "under maximal reconvergence, {} cannot have several predecessors",
            block.label
        )
        .at(block.start)),
        None => Ok(()),
    }
}
