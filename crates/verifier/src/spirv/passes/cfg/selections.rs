//! Where paths may part, and where they may meet.

use irkit_model::Idx;
use irkit_model::spirv::Op;

use crate::spirv::check::{Blame, Check, ensure, fail, rules};
use crate::spirv::facts::{Facts, Flow, FlowBlock};

/// A branch without a merge instruction may open only one new path: the others go where an earlier header has led.
pub(super) fn check(facts: &Facts, flow: &Flow, seen: &mut Vec<bool>) -> Check {
    seen.clear();
    seen.resize(flow.blocks.len(), false);
    for node in flow.constructs.in_order() {
        let FlowBlock { op, merge, continues, terminator, .. } = *flow.block(node);
        merge.into_iter().chain(continues).for_each(|named| seen[named.index()] = true);
        if op == Op::Branch {
            continue;
        }
        let targets = flow.graph.successors(node).iter();
        let new = targets.filter(|target| !std::mem::replace(&mut seen[target.index()], true)).count();
        let is_fine = merge.is_some() && continues.is_none() || new <= 1 && op != Op::Switch;
        ensure!(facts, is_fine, CFG_SELECTION, "{op} starts a selection, so it needs an OpSelectionMerge", op)
            .at(terminator)?;
    }
    Ok(())
}

pub(super) fn check_reconvergence(facts: &Facts, flow: &Flow) -> Check {
    let mut may_join = vec![false; flow.blocks.len()];
    for node in flow.graph.nodes() {
        let (block, successors) = (flow.block(node), flow.graph.successors(node));
        if block.op == Op::BranchConditional && successors[0] == successors[1] {
            fail!(facts, CFG_RECONVERGENCE, "under maximal reconvergence, the two targets of a branch must differ")
                .at(block.terminator)?;
        }
        let cases = successors.iter().copied().filter(|_| block.op == Op::Switch);
        let named = block.merge.into_iter().chain(block.continues).chain(block.continues.map(|_| node));
        named.chain(cases).for_each(|target| may_join[target.index()] = true);
    }
    let joins = |node| flow.reverse.successors(node).windows(2).any(|pair| pair[0] != pair[1]);
    let Some(node) = flow.graph.nodes().find(|&node| !may_join[node.index()] && joins(node)) else { return Ok(()) };
    let FlowBlock { label, start, .. } = *flow.block(node);
    fail!(facts, CFG_RECONVERGENCE, "under maximal reconvergence, {label} cannot have several predecessors", label)
        .at(start)
}
