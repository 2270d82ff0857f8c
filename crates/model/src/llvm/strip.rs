//! Taking debug info out of a module.

use super::*;
use crate::{Diagnostic, Limits, Span};

/// The module flags that only say how debug info is to be read or emitted.
const DEBUG_FLAGS: [&[u8]; 6] = [
    b"Debug Info Version",
    b"Dwarf Version",
    b"DWARF64",
    b"CodeView",
    b"CodeViewGHash",
    b"debug-info-assignment-tracking",
];

/// A module whose debug info is [stripped](Module::strip_debug), and so is that of each body as it is read.
#[derive(Debug)]
pub struct Stripped<S> {
    source: S,
    locations: Result<Locations, Box<Diagnostic>>,
}

impl<S: Source + AsMut<Module>> Stripped<S> {
    /// Strips the module, unless it is [malformed](Module::check).
    pub fn new(mut source: S) -> Self {
        let locations = source.as_mut().strip();
        Self { source, locations }
    }
}

impl<S: Source> Source for Stripped<S> {
    fn module(&self) -> &Module {
        self.source.module()
    }

    fn body<'a>(&'a self, function: GlobalId, buffer: &'a mut Body) -> Result<&'a Body, Box<Diagnostic>> {
        let locations = self.locations.as_ref().map_err(Clone::clone)?;
        if self.module().globals.get(function).is_none_or(|global| global.body.is_some()) {
            return self.source.body(function, buffer);
        }
        self.source.body(function, buffer)?;
        self.module().strip_body(buffer, locations);
        Ok(buffer)
    }
}

impl Module {
    /// Removes every reference to debug info from the module and from the bodies that are in memory, and the module
    /// flags that describe it.
    ///
    /// The nodes themselves, and the globals that [serve debug info](Self::serves_debug_info), stay for the writer to
    /// drop as unused.
    ///
    /// A module that is [malformed](Self::check) is left as it is.
    pub fn strip_debug(&mut self) -> Result<(), Box<Diagnostic>> {
        self.strip()?;
        self.mark_summarized();
        Ok(())
    }

    /// Whether a global has no purpose but debug info: an `llvm.dbg` intrinsic or, before 2.7, a descriptor or its text.
    pub fn serves_debug_info(&self, global: &Global) -> bool {
        let is_old_text =
            self.era < since::LOCAL_METADATA && global.is_local() && self.str(global.section) == b"llvm.metadata";
        !global.has_body && (self.str(global.name).starts_with(b"llvm.dbg.") || is_old_text)
    }

    fn strip(&mut self) -> Result<Locations, Box<Diagnostic>> {
        self.check_with_bodies(&Limits::without_depth())?;
        self.trust_summary();
        let bytes = &self.store.bytes;
        // DXC keeps the shader's text and file names under `dx.source`.
        let prefixes = [&b"llvm.dbg."[..], b"llvm.gcov", b"dx.source."];
        let is_debug = |name: Str| prefixes.iter().any(|prefix| bytes[name].starts_with(prefix));
        self.named_metadata.retain(|named| !is_debug(named.name));
        self.type_names.retain(|&(_, name)| !is_debug(name));
        self.hash = None;
        self.strip_flags();
        let locations = Locations::remove_from(&mut self.store, None);
        for named in &mut self.named_metadata {
            named.nodes.retain(|node| !locations.0[node.index()]);
        }
        for id in self.globals.ids() {
            let mut attachments = std::mem::take(&mut self.globals[id].attachments);
            attachments.retain(|attachment| !self.is_debug(attachment) && !locations.0[attachment.node.index()]);
            self.globals[id].attachments = attachments;
            if let Some(mut body) = self.globals[id].body.take() {
                self.strip_body(&mut body, &locations);
                self.globals[id].body = Some(body);
            }
        }
        Ok(locations)
    }

    fn strip_flags(&mut self) {
        let is_flags = |named: &NamedMetadata| self.str(named.name) == b"llvm.module.flags";
        let Some(position) = self.named_metadata.iter().position(is_flags) else { return };
        let scope = self.scope();
        let operand = |node: MetadataId, index: usize| *scope.node(node)?.references.get(index)?;
        let name_of = |flag: MetadataId| scope.string(operand(flag, 1)?);
        // The value of a flag may be a pair that requires another flag, by its name.
        let required_by = |flag: MetadataId| scope.string(operand(operand(flag, 2)?, 0)?);
        let mut flags = self.named_metadata[position].nodes.clone();
        let mut idle = DEBUG_FLAGS.to_vec();
        idle.retain(|&name| !flags.iter().any(|&flag| required_by(flag) == Some(name)));
        let count = flags.len();
        flags.retain(|&flag| name_of(flag).is_none_or(|name| !idle.contains(&name)));
        if flags.is_empty() && count > 0 {
            self.named_metadata.remove(position);
        } else {
            self.named_metadata[position].nodes = flags;
        }
    }

    fn is_debug(&self, attachment: &Attachment) -> bool {
        matches!(self.kind_name(attachment.kind), b"dbg" | b"DIAssignID" | b"heapallocsite")
    }

    /// Strips one body of a module that keeps its debug info.
    pub(super) fn strip_body_alone(&self, body: &mut Body) {
        self.strip_body(body, &Locations(Vec::new()));
    }

    fn strip_body(&self, body: &mut Body, shared: &Locations) {
        let own = Locations::remove_from(&mut body.store, Some(shared));
        let is_location = |id: MetadataId| if id.is_local() { &own } else { shared }.has(id);
        let is_debug_call = |body: &Body, instruction: &Instruction| {
            let call = body.view::<view::Call>(instruction).filter(|_| instruction.ty == TypeId::VOID);
            let callee = call.and_then(|call| self.scope_of(body).global(call.callee()));
            callee.is_some_and(|callee| self.str(callee.name).starts_with(b"llvm.dbg."))
        };
        let old = std::mem::take(&mut body.attachments);
        let is_kept = |attachment: &Attachment| !self.is_debug(attachment) && !is_location(attachment.node);
        let mut kept = |list: Span<Attachment>| body.attachments.add(old[list].iter().copied().filter(is_kept));
        body.function_attachments = kept(body.function_attachments);
        for instruction in body.instructions.list.values_mut() {
            (instruction.location, instruction.debug_records) = (None, Span::EMPTY);
            if !instruction.attachments.is_empty() {
                instruction.attachments = kept(instruction.attachments);
            }
        }
        if body.instructions.values().iter().any(|instruction| is_debug_call(body, instruction)) {
            body.retain(|body, instruction| !is_debug_call(body, instruction));
        }
    }
}

/// For each piece of metadata in a store, whether it is a source location or a tuple of nothing else.
#[derive(Debug)]
struct Locations(Vec<bool>);

impl Locations {
    fn has(&self, id: MetadataId) -> bool {
        self.0.get(id.index()) == Some(&true)
    }

    /// Takes the locations out of each tuple of a store, however deep. A body's store comes with those of its module.
    fn remove_from(store: &mut Store, of_module: Option<&Self>) -> Self {
        let is_own = |id: MetadataId| id.is_local() == of_module.is_some();
        let is_location = |own: &[bool], id: MetadataId| match of_module {
            Some(shared) if !id.is_local() => shared.has(id),
            _ => own[id.index()],
        };
        let is_plain_location = |it: &Metadata| matches!(it, Metadata::Node(node) if node.kind == NodeKind::Location);
        let mut found = Vec::from_iter(store.metadata.iter().map(is_plain_location));

        // Each tuple counts its other operands, and waits for those that are tuples to turn out to be locations.
        let (mut others, mut holders) = (vec![0u32; found.len()], Vec::new());
        let (mut pending, mut shortened) = (Vec::new(), Vec::new());
        for (index, metadata) in store.metadata.iter().enumerate() {
            let Some(tuple) = as_tuple(metadata) else { continue };
            let mut has_location = false;
            for &operand in &store.references[tuple.references] {
                match operand {
                    Some(id) if is_location(&found, id) => has_location = true,
                    // A loop names itself, only to stay apart from others.
                    Some(id) if is_own(id) && id.index() == index => {}
                    _ => {
                        others[index] += 1;
                        let inner = operand.filter(|&id| is_own(id) && as_tuple(&store.metadata[id.index()]).is_some());
                        holders.extend(inner.map(|inner| (inner.index(), index)));
                    }
                }
            }
            if has_location {
                if others[index] == 0 { pending.push(index) } else { shortened.push(index) }
            }
        }
        if !pending.is_empty() {
            holders.sort_unstable();
        }
        while let Some(index) = pending.pop() {
            found[index] = true;
            let first = holders.partition_point(|&(inner, _)| inner < index);
            for &(_, holder) in holders[first..].iter().take_while(|&&(inner, _)| inner == index) {
                others[holder] -= 1;
                if others[holder] == 0 { pending.push(holder) } else { shortened.push(holder) }
            }
        }

        shortened.sort_unstable();
        shortened.dedup();
        for index in shortened {
            if let Metadata::Node(tuple) = &mut store.metadata[index] {
                let mut operands = store.references[tuple.references].to_vec();
                operands.retain(|operand| operand.is_none_or(|id| !is_location(&found, id)));
                tuple.references = store.references.add(operands);
            }
        }
        Self(found)
    }
}

fn as_tuple(metadata: &Metadata) -> Option<&Node> {
    if let Metadata::Node(node @ Node { kind: NodeKind::Tuple, .. }) = metadata { Some(node) } else { None }
}
