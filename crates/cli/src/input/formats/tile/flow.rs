//! Structured control flow as a graph of basic blocks.

use irkit_model::graph::Node;
use irkit_model::tile::{FunctionId, Module, OpId, OpRef, Opcode};

use crate::views::{Block, FlowGraph};

/// A basic block ends at each terminator, and at each operation that has regions.
pub(super) fn graph(module: &Module, function: FunctionId, name: String) -> FlowGraph {
    let body = &module.functions[function].body;
    let mut starts = vec![OpId(0)];
    for op in body.all_ops().filter(|op| op.spec.exit.is_some() || !op.spec.regions().is_empty()) {
        starts.extend(op.blocks().map(|block| block.ops.start).chain([op.end()]));
    }
    starts.retain(|&start| start < body.ops.next_id());
    starts.sort_unstable();
    starts.dedup();
    let node = |op: OpId| starts.binary_search(&op).ok().map(|index| Node(index as u32));

    let (mut graph, mut parents) = (FlowGraph { name, ..FlowGraph::default() }, Vec::new());
    for (index, &start) in starts.iter().enumerate() {
        let last = body.op(OpId(starts.get(index + 1).map_or(body.ops.next_id(), |&next| next).0 - 1));
        while parents.pop_if(|parent: &mut OpRef| parent.end() <= last.id).is_some() {}
        let successors = match last.spec.exit {
            Some(exit) => {
                let left = parents.iter().rfind(|parent| !exit.through.contains(&parent.opcode));
                left.filter(|left| exit.targets.contains(&left.opcode)).map_or(Vec::new(), |&left| leaving(last, left))
            }
            None => entering(last),
        };
        let merge = node(last.end()).filter(|_| !last.spec.regions().is_empty() && !successors.contains(&last.end()));
        let place = |op| body.place(function, op);
        let line = module
            .source(place(last.id), &Default::default())
            .map_or(String::new(), |source| format!(", line {}", source.line));
        graph.blocks.push(Block {
            label: format!("{}-{}: {}{line}", start.0 + 1, last.id.0 + 1, last.opcode),
            places: place(start)..=place(last.id),
            structure: merge.map(|merge| (merge, "after")).into_iter().collect(),
        });
        graph.successors.push(successors.into_iter().filter_map(node));
        parents.push(last);
    }
    graph
}

/// Where control goes from an operation that is not a terminator.
fn entering(op: OpRef) -> Vec<OpId> {
    let always_enters = op.opcode == Opcode::Loop || (op.opcode == Opcode::If && op.blocks().count() > 1);
    op.blocks().map(|block| block.ops.start).chain((!always_enters).then_some(op.end())).collect()
}

/// Where control goes from a terminator that leaves the region of `left`.
fn leaving(terminator: OpRef, left: OpRef) -> Vec<OpId> {
    let (again, after) = (OpId(left.id.0 + 1), left.end());
    match (terminator.opcode, left.opcode) {
        (Opcode::Break, _) | (_, Opcode::If) => vec![after],
        (_, Opcode::Loop) => vec![again],
        _ => vec![again, after],
    }
}
