//! The one walk over metadata, which hands each node that the module uses to its pass, once.

use irkit_model::Place;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::Kinds;

use super::check::Context;
use super::facts::{CallSite, Purpose, Site, as_metadata};
use super::passes::{debug_info, metadata};
use crate::{Pass, Passes};

const LEAVES: Kinds = Kinds::STRING.or(Kinds::CONSTANT).or(Kinds::VALUE);

/// Whether the way to a node lets it lead to source locations.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Locations {
    Allowed,
    Barred,
}

#[derive(Default)]
pub struct NodeWalk {
    pending: Vec<MetadataId>,
    /// The kind of each operand of the current node.
    kinds: Vec<Kinds>,
}

impl NodeWalk {
    pub fn module(&mut self, cx: &Context, passes: Passes) {
        for global in cx.module.globals.values() {
            self.global(cx, passes, global, &global.attachments);
        }
        for &node in cx.module.named_metadata.iter().flat_map(|named| &named.nodes) {
            self.visit(cx, passes, node, Locations::Allowed);
        }
    }

    pub fn global(&mut self, cx: &Context, passes: Passes, global: &Global, attachments: &[Attachment]) {
        for attachment in attachments {
            let locations = match global.kind {
                _ if attachment.kind == FixedKind::DBG.into() => Locations::Allowed,
                // LLVM does not look into the other attachments of a variable.
                GlobalKind::Variable => continue,
                GlobalKind::Function if !global.has_body => Locations::Allowed,
                _ => Locations::Barred,
            };
            self.visit(cx, passes, attachment.node, locations);
        }
    }

    pub fn attachment(&mut self, cx: &Context, passes: Passes, site: Site, attachment: &Attachment) {
        // LLVM has seen an instruction's own location before it looks at the other attachments.
        let repeats_location = || {
            let pair = cx.scope.location(attachment.node).zip(site.location());
            pair.is_some_and(|(attached, own)| attached.inlined_at == own.inlined_at)
        };
        let locations = match FixedKind(attachment.kind.0) {
            FixedKind::DBG | FixedKind::LLVM_LOOP | FixedKind::LLVM_MEM_PARALLEL_LOOP_ACCESS => Locations::Allowed,
            // A tag that leads to a location is malformed, and so is dropped unseen.
            FixedKind::TBAA => Locations::Allowed,
            _ if repeats_location() => Locations::Allowed,
            _ => Locations::Barred,
        };
        self.visit(cx, passes, attachment.node, locations);
    }

    /// The nodes that an intrinsic is passed.
    #[inline]
    pub fn arguments(&mut self, cx: &Context, passes: Passes, call: &CallSite) {
        let locations = match call.intrinsic() {
            "" | "dbg.label" => return,
            name if !name.starts_with("dbg.") => Locations::Barred,
            _ if cx.era < since::EXPLICIT_TYPES => return,
            _ => Locations::Allowed,
        };
        for node in call.arguments.iter().copied().filter_map(as_metadata) {
            self.visit(cx, passes, node, locations);
        }
    }

    /// The nodes of an instruction's location and debug records.
    #[inline(always)]
    pub fn debug_info(&mut self, cx: &Context, passes: Passes, site: Site) {
        if let Some(&Location { scope, inlined_at, .. }) = site.location() {
            if let Some(scope) = scope {
                self.visit(cx, passes, scope, Locations::Allowed);
            }
            if let Some(call) = inlined_at {
                self.visit(cx, passes, call, Locations::Allowed);
            }
        }
        if !site.instruction.debug_records.is_empty() {
            for record in &site.function.body.debug_records[site.instruction.debug_records] {
                match record.kind {
                    // LLVM does not look into the label of a record.
                    DebugRecordKind::Label => self.visit(cx, passes, record.location, Locations::Allowed),
                    _ => record.metadata().for_each(|node| self.visit(cx, passes, node, Locations::Allowed)),
                }
            }
        }
    }

    /// Checks `root` and all that it leads to.
    #[inline(always)]
    fn visit(&mut self, cx: &Context, passes: Passes, root: MetadataId, locations: Locations) {
        if locations == Locations::Barred && cx.mark(root).visit(Purpose::Locations) {
            self.run(cx, passes, root, Purpose::Locations);
        }
        if cx.mark(root).visit(Purpose::Rules) {
            self.run(cx, passes, root, Purpose::Rules);
        }
    }

    #[inline(never)]
    fn run(&mut self, cx: &Context, passes: Passes, root: MetadataId, purpose: Purpose) {
        let cursor = cx.cursor.get();
        self.pending.push(root);
        while let Some(id) = self.pending.pop() {
            let Some(node) = cx.node(id) else { continue };
            self.kinds.clear();
            self.kinds.extend(node.references.iter().map(|&operand| {
                let kind = cx.kind_of(operand);
                if let Some(inner) = operand.filter(|&it| !kind.intersects(LEAVES) && cx.mark(it).visit(purpose)) {
                    self.pending.push(inner);
                }
                kind
            }));
            let function = cx.body.filter(|_| id.is_local()).map(|(function, _)| function.0);
            cx.look_at(Place { offset: node.node.offset.into(), function, instruction: None });
            match (purpose, node.kind) {
                (Purpose::Locations, _) if passes.contains(Pass::Metadata) => {
                    cx.report(metadata::without_locations(cx, &self.kinds));
                }
                (Purpose::Rules, NodeKind::Tuple) if passes.contains(Pass::Metadata) => {
                    cx.report(metadata::tuple(cx, node, &self.kinds));
                }
                (Purpose::Locations, _) | (_, NodeKind::Tuple | NodeKind::ArgList) => {}
                _ if passes.contains(Pass::DebugInfo) => cx.report(debug_info::node(cx, id, node, &mut self.kinds)),
                _ => {}
            }
        }
        cx.cursor.set(cursor);
    }
}
