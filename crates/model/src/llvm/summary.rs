//! The link-time summary and the hash of a module, which hold only while the module stays as it is.
//!
//! A linker trusts both. Fields can be set without any call, so the module keeps digests by which it notices that.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::bitstream::{BlockCode, RawBlock};
use super::{Body, GlobalId, Module, TypeId};
use crate::{Idx, Table};

/// What a module was when its summary and its hash described it.
#[derive(Clone, Debug)]
pub struct Summarized {
    /// Reading a body may add types, so only so many count.
    type_count: usize,
    digest: u64,
    globals: Table<GlobalId, GlobalDigests>,
}

/// A body may be loaded and dropped again without a change to the module.
#[derive(Clone, Copy, Debug)]
struct GlobalDigests {
    as_marked: u64,
    with_loaded_body: Option<u64>,
}

impl RawBlock {
    /// Whether it is a link-time summary.
    pub fn is_summary(&self) -> bool {
        matches!(self.code, BlockCode::SUMMARY | BlockCode::FULL_LTO_SUMMARY)
    }
}

impl Module {
    /// Notes that the summary and the hash, if there are any, describe the module as it is now. Readers call this.
    pub fn mark_summarized(&mut self) {
        let has_any = self.hash.is_some() || self.kept.iter().any(RawBlock::is_summary);
        self.summarized = has_any.then(|| {
            let type_count = self.types.len();
            let digests = |id| GlobalDigests { as_marked: self.global_digest(id), with_loaded_body: None };
            Summarized {
                type_count,
                digest: self.digest(type_count),
                globals: self.globals.ids().map(digests).collect(),
            }
        });
    }

    /// Gives a function the body that was read for it, which is no change to the module.
    pub fn set_loaded_body(&mut self, function: GlobalId, body: Box<Body>) {
        let was_unchanged = self.summarized.is_some() && self.is_global_unchanged(function);
        let Some(global) = self.globals.get_mut(function) else { return };
        global.body = Some(body);
        let digest = was_unchanged.then(|| self.global_digest(function));
        if let Some(digests) = self.summarized.as_mut().and_then(|it| it.globals.get_mut(function)) {
            digests.with_loaded_body = digest;
        }
    }

    /// Whether the module has changed since its summary and its hash were made. They are then not printed or written.
    pub fn has_outdated_summary(&self) -> bool {
        self.summarized.as_ref().is_some_and(|summarized| {
            summarized.globals.len() != self.globals.len()
                || summarized.digest != self.digest(summarized.type_count)
                || !self.globals.ids().all(|id| self.is_global_unchanged(id))
        })
    }

    /// Drops the summary and the hash.
    pub(super) fn forget_summary(&mut self) {
        self.hash = None;
        self.summarized = None;
        self.kept.retain(|block| !block.is_summary());
    }

    /// Prepares for a change under which a summary that still holds goes on to hold.
    pub(super) fn trust_summary(&mut self) {
        if self.has_outdated_summary() {
            self.forget_summary();
        }
        self.summarized = None;
    }

    fn is_global_unchanged(&self, id: GlobalId) -> bool {
        let known = self.summarized.as_ref().and_then(|summarized| summarized.globals.get(id));
        let digest = self.global_digest(id);
        known.is_some_and(|known| known.as_marked == digest || known.with_loaded_body == Some(digest))
    }

    fn global_digest(&self, id: GlobalId) -> u64 {
        FixedState::default().hash_one(self.globals.get(id))
    }

    /// The digest of all that has a meaning, but for the globals.
    fn digest(&self, type_count: usize) -> u64 {
        let type_ids = (0..type_count.min(self.types.len())).map(TypeId::from_index);
        let types = Vec::from_iter(type_ids.map(|id| &self.types[id]));
        let target = (self.source_filename, self.triple, self.data_layout, &self.inline_asm);
        let tables = (types, &self.attributes, &self.comdats, &self.store, &self.named_metadata);
        FixedState::default().hash_one((target, tables))
    }
}
