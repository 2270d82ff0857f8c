//! Rules that span several functions. Each body notes its part, and they are judged once all have been seen.

use std::sync::{Mutex, OnceLock, PoisonError};

use foldhash::HashMap;
use irkit_model::llvm::{BlockId, GlobalId, MetadataId, Module};
use irkit_model::{Diagnostic, Place, Table};

use super::context::View;
use super::fault::Outcome;
use crate::Pass;
use crate::sink::Sink;

/// What the rest of the module may need to know of a body.
#[derive(Clone, Copy)]
pub struct Summary {
    pub blocks: usize,
    /// How many values it passes to `llvm.localescape`.
    pub escapes: usize,
    pub has_subprogram: bool,
    pub has_debug_record: bool,
    pub has_debug_call: bool,
}

/// Something that only other bodies can show to be right.
pub enum Link {
    BlockAddress(GlobalId, BlockId, Place),
    /// A node of the module that only one function may use: a subprogram, or a `DIAssignID` that is attached or not.
    Owned {
        node: MetadataId,
        is_attached: bool,
        place: Place,
    },
    /// The fault, if the callee turns out to have debug info.
    Unlocated(GlobalId, Box<Diagnostic>),
    /// A call of `llvm.localrecover`, with its function and index.
    Recovers(GlobalId, u64, Place),
}

pub struct Links {
    summaries: Table<GlobalId, OnceLock<Summary>>,
    links: Mutex<Vec<Link>>,
}

impl Links {
    pub fn new(module: &Module) -> Self {
        Self { summaries: vec![OnceLock::new(); module.globals.len()].into(), links: Mutex::default() }
    }

    pub fn add(&self, link: Link) {
        self.links.lock().unwrap_or_else(PoisonError::into_inner).push(link);
    }

    pub fn summarize(&self, function: GlobalId, summary: Summary) {
        self.summaries[function].get_or_init(|| summary);
    }
}

/// A body that has no summary has a fault of its own, and is taken to suit every link.
pub fn check(view: &View, sink: &mut Sink) {
    let links = std::mem::take(&mut *view.links.links.lock().unwrap_or_else(PoisonError::into_inner));
    let summary = |function: GlobalId| view.links.summaries[function].get();
    let mut owners = HashMap::<MetadataId, Place>::default();
    for link in &links {
        if let Link::Owned { node, is_attached: true, place } = *link {
            owners.entry(node).and_modify(|first| *first = place.min(*first)).or_insert(place);
        }
    }
    let block_exists = |function: GlobalId, block: BlockId| -> Outcome {
        let fits = summary(function).is_none_or(|it| (block.0 as usize) < it.blocks);
        ensure!(
            fits,
            ID_BLOCK_ADDRESS,
            "{} has no block {}",
            view.global_name(&view.module.globals[function]),
            block.0
        );
        Ok(())
    };
    let is_escaped = |function: GlobalId, index: u64| -> Outcome {
        let count = summary(function).map_or(u64::MAX, |it| it.escapes as u64);
        ensure!(index < count, INTRINSIC_ARGUMENT, "value {index} is recovered, but the function escapes only {count}");
        Ok(())
    };
    for link in links {
        match link {
            Link::BlockAddress(function, block, place) => view.report(sink, place, block_exists(function, block)),
            Link::Recovers(function, index, place) => view.report(sink, place, is_escaped(function, index)),
            Link::Unlocated(callee, fault) if summary(callee).is_some_and(|it| it.has_subprogram) => sink.push(*fault),
            Link::Unlocated(..) => {}
            Link::Owned { node, place, .. } => {
                if let Some(&first) = owners.get(&node).filter(|first| first.function != place.function) {
                    let kind = view.node(node).map_or("node", |node| node.kind.definition().name);
                    let fault = fault!(since 5, DEBUG_INFO_ATTACHMENT, "this {kind} belongs to another function");
                    view.report(sink, place, Err(fault.with_related(first, "attached here")));
                }
            }
        }
    }
    let first = |has: fn(&Summary) -> bool| view.module.globals.ids().find(|&id| summary(id).is_some_and(has));
    if view.runs(Pass::DebugInfo)
        && let Some(caller) = first(|it| it.has_debug_call)
        && let Some(other) = first(|it| it.has_debug_record)
    {
        let fault = fault!(DEBUG_INFO_RECORD, "a module with debug records cannot also call llvm.dbg.*");
        let fault = fault.with_related(view.global_place(other), "this function has a record");
        view.report(sink, view.global_place(caller), Err(fault));
    }
}
