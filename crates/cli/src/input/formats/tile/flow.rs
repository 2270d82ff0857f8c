//! Structured control flow as a graph of basic blocks.

use std::ops::Range;

use irkit_model::graph::Node;
use irkit_model::tile::{FunctionRef, Module, OpId};

use crate::views::{Block, FlowGraph};

pub(super) fn graph(module: &Module, function: FunctionRef, name: String) -> FlowGraph {
    let (id, ranges, successors) = (function.id(), function.basic_blocks(), function.flow());
    let body = &module.functions[id].body;
    let describe = |(ops, node): (&Range<OpId>, Node)| {
        let last = body.op(OpId(ops.end.0 - 1));
        let after = ranges.binary_search_by_key(&last.end(), |ops| ops.start).ok().map(|index| Node(index as u32));
        let merge =
            after.filter(|after| !last.spec.regions().is_empty() && !successors.successors(node).contains(after));
        let line =
            module.source_place(id.key(last.id)).map_or(String::new(), |source| format!(", line {}", source.line));
        Block {
            label: format!("{}-{}: {}{line}", ops.start.0 + 1, ops.end.0, last.opcode),
            places: body.place(id, ops.start)..=body.place(id, last.id),
            structure: merge.map(|merge| (merge, "after")).into_iter().collect(),
        }
    };
    FlowGraph { name, blocks: ranges.iter().zip(successors.nodes()).map(describe).collect(), successors }
}
