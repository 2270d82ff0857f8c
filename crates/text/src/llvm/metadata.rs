//! The numbers of metadata nodes, references to them, and the list of their definitions.

use foldhash::HashMap;
use irkit_model::Idx;
use irkit_model::llvm::*;

use super::{Printer, Text};

const UNNUMBERED: u32 = u32::MAX;

/// Something that has a number and is still to be defined.
#[derive(Clone, Copy)]
enum Numbered {
    Node(MetadataId),
    Location(Location),
}

/// A run of definitions.
enum Run {
    /// Nodes of the module, which are printed when their turn comes: this many of `Slots::waiting`.
    Waiting(usize),
    /// This many bytes of `Slots::aside`.
    Aside(usize),
}

/// Gives nodes their numbers as LLVM does: on first use, each before the nodes that it refers to.
#[derive(Default)]
pub struct Slots {
    module: Vec<u32>,
    local: Vec<u32>,
    /// By the id of an instruction's location.
    located: Vec<u32>,
    /// Equal locations are one node, be they stored as nodes or not. Those that name only nodes of the module come first.
    locations: [HashMap<Location, u32>; 2],
    count: u32,
    fresh: Vec<Numbered>,
    stack: Vec<MetadataId>,
    runs: Vec<Run>,
    waiting: Vec<MetadataId>,
    /// The definitions of nodes whose body is gone by the time that they are printed.
    aside: Text,
}

impl Slots {
    pub fn new(module: &Module) -> Self {
        Self { module: vec![UNNUMBERED; module.store.metadata.len()], ..Self::default() }
    }

    pub fn enter(&mut self, body: &Body) {
        self.local.clear();
        self.local.resize(body.store.metadata.len(), UNNUMBERED);
        self.located.clear();
        self.located.resize(body.locations.len(), UNNUMBERED);
        // Clearing takes as long as the map has ever been large.
        self.locations[1].clear();
        self.locations[1].shrink_to(1024);
    }

    #[inline]
    fn slot(&mut self, id: MetadataId) -> &mut u32 {
        &mut (if id.is_local() { &mut self.local } else { &mut self.module })[id.index()]
    }

    /// The number of a node, unless it is metadata that is printed in place.
    #[inline]
    pub fn number(&mut self, scope: Scope, id: MetadataId) -> Option<u32> {
        if *self.slot(id) == UNNUMBERED {
            self.stack.push(id);
            self.number_stack(scope);
        }
        Some(*self.slot(id)).filter(|&number| number != UNNUMBERED)
    }

    #[inline]
    pub fn location_number(&mut self, scope: Scope, body: &Body, id: LocationId) -> u32 {
        if self.located[id.index()] == UNNUMBERED {
            let mut location = body.locations[id];
            // LLVM has 16 bits for a column.
            location.column *= u32::from(location.column < 1 << 16);
            self.located[id.index()] = self.number_location(location);
            self.number_stack(scope);
        }
        self.located[id.index()]
    }

    fn number_location(&mut self, location: Location) -> u32 {
        let is_local = location.scope.into_iter().chain(location.inlined_at).any(MetadataId::is_local);
        *self.locations[usize::from(is_local)].entry(location).or_insert_with(|| {
            self.stack.extend(location.inlined_at.into_iter().chain(location.scope));
            self.fresh.push(Numbered::Location(location));
            self.count += 1;
            self.count - 1
        })
    }

    fn number_stack(&mut self, scope: Scope) {
        while let Some(id) = self.stack.pop() {
            if *self.slot(id) != UNNUMBERED {
                continue;
            }
            match scope.node(id) {
                None | Some(NodeRef { kind: NodeKind::Expression | NodeKind::ArgList, .. }) => {}
                Some(node) if let Some(location) = node.as_location().filter(|_| !node.node.distinct) => {
                    *self.slot(id) = self.number_location(location)
                }
                Some(node) => {
                    *self.slot(id) = self.count;
                    self.count += 1;
                    self.fresh.push(Numbered::Node(id));
                    for &inner in node.references.iter().rev().flatten() {
                        if *self.slot(inner) == UNNUMBERED {
                            self.stack.push(inner);
                        }
                    }
                }
            }
        }
    }
}

impl Printer<'_> {
    /// Metadata where it is used.
    #[inline]
    pub(super) fn metadata(&mut self, scope: Scope, id: MetadataId) -> &mut Text {
        match *self.slots.slot(id) {
            UNNUMBERED => self.unnumbered(scope, id),
            number => self.out.number_after(b"!", number),
        }
    }

    #[inline(never)]
    fn unnumbered(&mut self, scope: Scope, id: MetadataId) -> &mut Text {
        let store = scope.metadata_store(id);
        match scope.metadata(id) {
            &Metadata::String(text) => self.out.put("!").quoted(&store.bytes[text]),
            &Metadata::Value(value) => self.typed(scope, value),
            Metadata::Node(node @ Node { kind: NodeKind::Expression, .. }) => {
                super::debug_info::expression(&mut self.out, store.node(node))
            }
            Metadata::Node(node @ Node { kind: NodeKind::ArgList, .. }) => {
                let values: Vec<_> =
                    store.references[node.references].iter().filter_map(|&argument| scope.wrapped(argument?)).collect();
                self.out.put("!DIArgList(");
                self.typed_list(scope, &values).put(")")
            }
            Metadata::Node(_) => {
                let number = self.slots.number(scope, id).unwrap_or(UNNUMBERED);
                self.out.number_after(b"!", number)
            }
        }
    }

    #[inline]
    pub(super) fn nullable(&mut self, scope: Scope, id: Option<MetadataId>) -> &mut Text {
        match id {
            Some(id) => self.metadata(scope, id),
            None => self.out.put("null"),
        }
    }

    pub(super) fn metadata_list(
        &mut self,
        scope: Scope,
        items: impl IntoIterator<Item = Option<MetadataId>>,
    ) -> &mut Text {
        self.out.put("{");
        for (position, item) in items.into_iter().enumerate() {
            self.out.comma(position);
            self.nullable(scope, item);
            if !self.proceed() {
                break;
            }
        }
        self.out.put("}")
    }

    pub(super) fn attachments(&mut self, scope: Scope, attachments: &[Attachment], before: &str) {
        if !attachments.is_sorted_by_key(|attachment| attachment.kind) {
            let mut sorted = attachments.to_vec();
            sorted.sort_by_key(|attachment| attachment.kind);
            return self.attachments(scope, &sorted, before);
        }
        // Before 3.6 a local value could be attached, which LLVM now drops.
        for attachment in attachments.iter().filter(|attachment| scope.wrapped(attachment.node).is_none()) {
            self.out.put(before).put("!");
            match FixedKind(attachment.kind.0).name() {
                Some(name) => self.out.put(name),
                None => self.out.metadata_name(self.module.kind_name(attachment.kind)),
            }
            .put(" ");
            self.metadata(scope, attachment.node);
            if !self.proceed() {
                break;
            }
        }
    }

    /// Prints, for later, each node that got its number since the last call and needs the current body.
    pub(super) fn set_aside_nodes(&mut self, scope: Scope) {
        let mut fresh = std::mem::take(&mut self.slots.fresh);
        let first = self.slots.count - fresh.len() as u32;
        std::mem::swap(&mut self.out.text, &mut self.slots.aside);
        let outer = self.held.replace(self.out.len());
        for (numbered, number) in fresh.drain(..).zip(first..) {
            let start = self.out.len();
            match numbered {
                Numbered::Node(id) if !id.is_local() => self.slots.waiting.push(id),
                Numbered::Node(id) => self.definition(scope, id),
                Numbered::Location(location) => self.location_definition(scope, number, &location),
            }
            match (self.slots.runs.last_mut(), self.out.len() - start) {
                (Some(Run::Waiting(count)), 0) => *count += 1,
                (_, 0) => self.slots.runs.push(Run::Waiting(1)),
                (Some(Run::Aside(size)), added) => *size += added,
                (_, added) => self.slots.runs.push(Run::Aside(added)),
            }
            if !self.proceed() {
                break;
            }
        }
        self.flush();
        self.held = outer;
        std::mem::swap(&mut self.out.text, &mut self.slots.aside);
        self.slots.fresh = fresh;
    }

    fn location_definition(&mut self, scope: Scope, number: u32, location: &Location) {
        self.out.number_after(b"!", number).put(" = !DILocation(line: ").number(location.line);
        if location.column != 0 {
            self.out.put(", column: ").number(location.column);
        }
        self.out.put(", scope: ");
        self.nullable(scope, location.scope);
        if let Some(call) = location.inlined_at {
            self.out.put(", inlinedAt: ");
            self.metadata(scope, call);
        }
        self.out.put_if(location.is_implicit, ", isImplicitCode: true");
        for (label, value) in [(", atomGroup: ", location.atom_group), (", atomRank: ", location.atom_rank.into())] {
            if value != 0 {
                self.out.put(label).number(value);
            }
        }
        self.out.put(")\n");
    }

    pub(super) fn definition(&mut self, scope: Scope, id: MetadataId) {
        let Some(node) = scope.node(id) else { return };
        self.metadata(scope, id).put(" = ");
        self.node(scope, node).put("\n");
    }

    pub(super) fn metadata_definitions(&mut self) {
        let (module, scope) = (self.module, self.module.scope());
        self.out.put_if(!module.named_metadata.is_empty(), "\n");
        for named in &module.named_metadata {
            self.out.put("!").metadata_name(module.str(named.name)).put(" = !");
            self.metadata_list(scope, named.nodes.iter().copied().map(Some)).put("\n");
        }
        self.out.put_if(self.slots.count > 0, "\n");
        let (aside, waiting) = (std::mem::take(&mut self.slots.aside), std::mem::take(&mut self.slots.waiting));
        let (mut aside, mut waiting) = (&aside[..], &waiting[..]);
        for run in std::mem::take(&mut self.slots.runs) {
            match run {
                Run::Aside(size) => self.release(aside.split_off(..size).unwrap_or_default()),
                Run::Waiting(count) => {
                    for &id in waiting.split_off(..count).unwrap_or_default() {
                        if self.proceed() {
                            self.definition(scope, id);
                        }
                    }
                }
            }
            self.proceed();
        }
    }
}
