//! Cases that fall through.

use foldhash::HashMap;
use irkit_model::Table;
use irkit_model::graph::Node;

use super::Flow;
use super::constructs::Position;
use crate::spirv::fault::Check;

/// Checks each switch that has an edge from one case to another. A crossing is the header, the source and the target.
pub(super) fn check(
    flow: &Flow,
    positions: &Table<Node, Position>,
    crossings: &mut [[Node; 3]],
) -> impl Iterator<Item = Check> {
    crossings.sort_unstable();
    crossings.chunk_by(|a, b| a[0] == b[0]).map(|crossings| check_switch(flow, positions, crossings))
}

fn check_switch(flow: &Flow, positions: &Table<Node, Position>, crossings: &[[Node; 3]]) -> Check {
    let (header, label) = (flow.block(crossings[0][0]), |node| flow.block(node).label);
    let targets = flow.graph.successors(crossings[0][0]);
    let mut falls_to: HashMap<_, Option<Node>> = targets.iter().map(|&target| (target, None)).collect();
    let mut falls_from = HashMap::default();
    for &[_, source, target] in crossings {
        let case = positions[source].case;
        let fault = if !flow.dominators.is_reachable(source) && flow.dominators.is_reachable(case) {
            continue;
        } else if !falls_to.contains_key(&target) {
            fault!(
                CFG_FALLTHROUGH,
                "the case {} branches to {}, which another case reaches too",
                label(case),
                label(target)
            )
        } else if let Some(other) =
            falls_to.get_mut(&case).and_then(|next| next.replace(target)).filter(|&other| other != target)
        {
            fault!(
                CFG_FALLTHROUGH,
                "the case {} falls through to both {} and {}",
                label(case),
                label(other),
                label(target)
            )
        } else if let Some(other) = falls_from.insert(target, case).filter(|&other| other != case) {
            fault!(
                CFG_FALLTHROUGH,
                "both {} and {} fall through to the case {}",
                label(other),
                label(case),
                label(target)
            )
        } else {
            continue;
        };
        return Err(fault
            .at(flow.block(source).terminator)
            .see(flow.block(case).start, "the case")
            .see(flow.block(target).start, "the target"));
    }

    // The default has no place in the list unless a case shares its block, so a chain passes through it.
    let (default, cases) = (targets[0], &targets[1..]);
    let unlisted = Some(default).filter(|default| !cases.contains(default));
    let mut runs = cases.chunk_by(|a, b| a == b).map(|run| run[0]).peekable();
    while let Some(case) = runs.next() {
        let next = falls_to[&case].and_then(|next| if Some(next) == unlisted { falls_to[&next] } else { Some(next) });
        if let Some(next) = next.filter(|next| runs.peek() != Some(next)) {
            let fault = fault!(
                CFG_FALLTHROUGH,
                "the case {} falls through to {}, which must then directly follow it in the OpSwitch",
                label(case),
                label(next)
            );
            return Err(fault.at(header.terminator).see(flow.block(case).start, "the case"));
        }
    }
    Ok(())
}
