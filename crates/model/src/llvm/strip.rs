//! Taking debug info out of a module.

use super::*;
use crate::{Diagnostic, Span};

/// A module whose debug info is [stripped](Module::strip_debug_info), and so is that of each body as it is read.
#[derive(Debug)]
pub struct Stripped<S>(S);

impl<S: Source + AsMut<Module>> Stripped<S> {
    /// Strips the module.
    pub fn new(mut source: S) -> Self {
        source.as_mut().strip_debug_info();
        Self(source)
    }
}

impl<S: Source> Source for Stripped<S> {
    fn module(&self) -> &Module {
        self.0.module()
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        if let Some(body) = &self.module().globals[function].body {
            return Ok(body);
        }
        self.0.body(function, buffer)?;
        self.module().strip_body(buffer);
        Ok(buffer)
    }
}

impl Module {
    /// Removes every reference to debug info from the module and from the bodies that are in memory.
    ///
    /// The nodes themselves stay in their stores, for the writer to drop as unused.
    pub fn strip_debug_info(&mut self) {
        let bytes = &self.store.bytes;
        self.named_metadata
            .retain(|named| !bytes[named.name].starts_with(b"llvm.dbg.") && &bytes[named.name] != b"llvm.gcov");
        self.hash = None;
        let lists = loops_without_locations(self.scope());
        shorten(&mut self.store, lists);
        for id in self.globals.ids() {
            let attachments = std::mem::take(&mut self.globals[id].attachments);
            self.globals[id].attachments =
                attachments.into_iter().filter(|attachment| !self.is_debug(attachment)).collect();
            if let Some(mut body) = self.globals[id].body.take() {
                self.strip_body(&mut body);
                self.globals[id].body = Some(body);
            }
        }
    }

    fn is_debug(&self, attachment: &Attachment) -> bool {
        matches!(self.kind_name(attachment.kind), b"dbg" | b"DIAssignID" | b"heapallocsite")
    }

    fn strip_body(&self, body: &mut Body) {
        let lists = loops_without_locations(self.scope_of(body));
        shorten(&mut body.store, lists);
        let scope = Scope { module: self, local: &body.store };
        let is_debug_call = |instruction: &Instruction| {
            let callee = body.store.operands[instruction.operands]
                .first()
                .filter(|_| instruction.opcode == Opcode::Call && instruction.result.is_none());
            callee
                .and_then(|&callee| scope.global(callee))
                .is_some_and(|callee| self.str(callee.name).starts_with(b"llvm.dbg."))
        };
        // A loop that had only its locations to say is left naming just itself.
        let is_empty_loop = |attachment: &Attachment| {
            attachment.kind == FixedKind::LLVM_LOOP.into()
                && scope.node(attachment.node).is_some_and(|node| node.references.len() == 1)
        };
        let old = std::mem::take(&mut body.attachments);
        let mut kept = |list: Span<Attachment>| {
            body.attachments.add(
                old[list].iter().copied().filter(|attachment| !self.is_debug(attachment) && !is_empty_loop(attachment)),
            )
        };
        body.function_attachments = kept(body.function_attachments);
        let count = body.instructions.len();
        body.instructions.values_mut().retain_mut(|instruction| {
            (instruction.location, instruction.debug_records) = (None, Span::EMPTY);
            if !instruction.attachments.is_empty() {
                instruction.attachments = kept(instruction.attachments);
            }
            !is_debug_call(instruction)
        });
        if body.instructions.len() < count {
            body.renumber();
        }
    }
}

/// The position of each loop's node in the local store, and its operands other than source locations.
fn loops_without_locations(scope: Scope) -> Vec<(usize, Vec<Option<MetadataId>>)> {
    let is_location = |reference: &Option<MetadataId>| {
        reference.and_then(|id| scope.node(id)).is_some_and(|node| node.kind == NodeKind::Location)
    };
    let tuples = scope.local.metadata.iter().enumerate().filter_map(|(index, metadata)| {
        let Metadata::Node(node @ Node { kind: NodeKind::Tuple, .. }) = metadata else { return None };
        let references = &scope.local.references[node.references];
        let first = (*references.first()?)?;
        let is_loop = std::ptr::eq(scope.metadata(first), metadata)
            || scope.string(first).is_some_and(|name| name.starts_with(b"llvm.loop."));
        is_loop.then(|| (index, references.iter().copied().filter(|reference| !is_location(reference)).collect()))
    });
    tuples.collect()
}

fn shorten(store: &mut Store, lists: Vec<(usize, Vec<Option<MetadataId>>)>) {
    for (index, references) in lists {
        if let Metadata::Node(node) = &mut store.metadata[index] {
            node.references = store.references.add(references);
        }
    }
}
