//! Rules that span several functions. Each body notes its part, and they are judged once all have been seen.

use std::sync::PoisonError;

use foldhash::{HashMap, HashSet};
use irkit_model::llvm::{BlockId, GlobalId, MetadataId};
use irkit_model::{Diagnostic, Place};

use super::context::Context;
use super::fault::{Outcome, ensure, fault};
use crate::Pass;
use crate::sink::Sink;

pub enum Link {
    /// A function has this many blocks.
    Blocks(GlobalId, usize),
    BlockAddress(GlobalId, BlockId, Place),
    /// A function has a subprogram.
    Described(GlobalId),
    /// A node of the module that only one function may use: a subprogram, or a `DIAssignID` that is attached or not.
    Owned {
        node: MetadataId,
        is_attached: bool,
        place: Place,
    },
    /// The fault, if the callee turns out to have debug info.
    Unlocated(GlobalId, Box<Diagnostic>),
    /// A function passes this many values to `llvm.localescape`.
    Escapes(GlobalId, usize),
    Recovers(GlobalId, u64, Place),
}

pub fn check(mut context: Context, sink: &mut Sink) {
    let links = std::mem::take(context.links.get_mut().unwrap_or_else(PoisonError::into_inner));
    let (mut blocks, mut escapes, mut described) = (HashMap::default(), HashMap::default(), HashSet::default());
    let mut owners = HashMap::<MetadataId, Place>::default();
    for link in &links {
        match *link {
            Link::Blocks(function, count) => _ = blocks.insert(function, count),
            Link::Escapes(function, count) => _ = escapes.insert(function, count),
            Link::Described(function) => _ = described.insert(function),
            Link::Owned { node, is_attached: true, place } => {
                owners.entry(node).and_modify(|first| *first = place.min(*first)).or_insert(place);
            }
            _ => {}
        }
    }
    let block_exists = |function: GlobalId, block: BlockId| -> Outcome {
        let count = blocks.get(&function).copied().unwrap_or(usize::MAX);
        let name = || context.global_name(&context.module.globals[function]);
        ensure!((block.0 as usize) < count, ID_BLOCK_ADDRESS, "{} has no block {}", name(), block.0);
        Ok(())
    };
    let is_escaped = |function: GlobalId, index: u64| -> Outcome {
        let count = escapes.get(&function).copied().unwrap_or(0) as u64;
        ensure!(index < count, INTRINSIC_ARGUMENT, "value {index} is recovered, but the function escapes only {count}");
        Ok(())
    };
    let view = context.view();
    for link in links {
        match link {
            Link::BlockAddress(function, block, place) => view.report(sink, place, block_exists(function, block)),
            Link::Recovers(function, index, place) => view.report(sink, place, is_escaped(function, index)),
            Link::Unlocated(callee, diagnostic) if described.contains(&callee) => sink.push(*diagnostic),
            Link::Owned { node, place, .. } if context.runs(Pass::DebugInfo) => {
                if let Some(&first) = owners.get(&node).filter(|first| first.function != place.function) {
                    let kind = view.scope.node(node).map_or("node", |node| node.kind.definition().name);
                    let fault = fault!(since 5, DEBUG_INFO_ATTACHMENT, "this {kind} belongs to another function");
                    view.report(sink, place, Err(fault.with_related(first, "attached here")));
                }
            }
            _ => {}
        }
    }
}
