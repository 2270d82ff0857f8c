//! Cases that fall through.

use foldhash::HashMap;
use irkit_model::graph::Node;

use crate::spirv::check::{Blame, Check, fail, rules};
use crate::spirv::facts::{Facts, Flow, sort};

/// An edge from one case of a switch to another.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub header: Node,
    pub source: Node,
    pub target: Node,
}

pub(super) fn check(facts: &Facts, flow: &Flow, crossings: &mut [Crossing]) -> impl Iterator<Item = Check> {
    sort(crossings, |it| [it.header.0, it.source.0, it.target.0]);
    crossings.chunk_by(|a, b| a.header == b.header).map(|crossings| check_switch(facts, flow, crossings))
}

fn check_switch(facts: &Facts, flow: &Flow, crossings: &[Crossing]) -> Check {
    let (targets, label) = (flow.graph.successors(crossings[0].header), |node| flow.block(node).label);
    let mut falls_to: HashMap<_, Option<Node>> = targets.iter().map(|&target| (target, None)).collect();
    let mut falls_from = HashMap::default();
    for &Crossing { source, target, .. } in crossings {
        let own = flow.constructs.positions[source].case;
        let (case, next) = (label(own), label(target));
        let fault = if !flow.dominators.is_reachable(source) && flow.dominators.is_reachable(own) {
            continue;
        } else if !falls_to.contains_key(&target) {
            fail!(
                facts,
                CFG_FALLTHROUGH,
                "the case {case} branches to {next}, which another case reaches too",
                case,
                next
            )
        } else if let Some(other) = falls_to.get_mut(&own).and_then(|it| it.replace(target)).map(label)
            && other != next
        {
            fail!(facts, CFG_FALLTHROUGH, "the case {case} falls through to both {other} and {next}", case, other, next)
        } else if let Some(other) = falls_from.insert(target, case).filter(|&other| other != case) {
            fail!(facts, CFG_FALLTHROUGH, "both {other} and {case} fall through to the case {next}", other, case, next)
        } else {
            continue;
        };
        let fault = fault.at(flow.block(source).terminator).see(flow.block(own).start, "the case");
        fault.see(flow.block(target).start, "the target")?;
    }

    // The default has no place in the list unless a case shares its block, so a chain passes through it.
    let (default, cases) = (targets[0], &targets[1..]);
    let unlisted = Some(default).filter(|default| !cases.contains(default));
    let mut runs = cases.chunk_by(|a, b| a == b).map(|run| run[0]).peekable();
    while let Some(own) = runs.next() {
        let next = falls_to[&own].and_then(|next| if Some(next) == unlisted { falls_to[&next] } else { Some(next) });
        if let (case, Some(next)) = (label(own), next.filter(|next| runs.peek() != Some(next)).map(label)) {
            fail!(
                facts,
                CFG_FALLTHROUGH,
                "the case {case} falls through to {next}, which must then directly follow it in the OpSwitch",
                case,
                next
            )
            .at(flow.block(crossings[0].header).terminator)
            .see(flow.block(own).start, "the case")?;
        }
    }
    Ok(())
}
