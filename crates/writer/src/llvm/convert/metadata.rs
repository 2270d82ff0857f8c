//! Metadata that LLVM now has no form for.

use irkit_model::Span;
use irkit_model::llvm::*;

use super::Converter;
use super::editor::Editor;

impl Converter {
    /// Drops the debug info of 2.x. Its variables and declarations go once nothing uses them.
    pub(super) fn drop_debug_info(&mut self) {
        let module = &self.module;
        let is_debug = |name| module.str(name).starts_with(b"llvm.dbg.");
        let is_located = |body: &Body| {
            !body.locations.is_empty()
                || body.attachments[body.attachments.since(0)].iter().any(|it| it.kind == FixedKind::DBG.into())
        };
        let has_some = |global: &&Global| is_debug(global.name) || global.body.as_deref().is_some_and(is_located);
        let named = module.named_metadata.iter().find(|named| is_debug(named.name)).map(|named| named.offset);
        if let Some(offset) = named.or(module.globals.values().iter().find(has_some).map(|global| global.offset)) {
            self.warn(offset, "debug info from LLVM 2.x is dropped");
            self.strip_debug();
        }
    }

    pub(super) fn module_metadata(&mut self) {
        if self.module.era < since::STRING_BLOB {
            rename_loop_hints(&mut self.module.store);
        }
        // In 2.6, named metadata could list strings too.
        let Module { named_metadata, store, .. } = &mut self.module;
        for member in named_metadata.iter_mut().flat_map(|named| &mut named.nodes) {
            if !matches!(store.metadata[member.index()], Metadata::Node(_)) {
                let tuple = store.new_tuple([Some(*member)]);
                *member = MetadataId::module(store.metadata.len());
                store.metadata.push(Metadata::Node(tuple));
            }
        }
    }
}

impl Editor<'_> {
    /// Before 3.6 a node could hold arguments and results. LLVM now reads such a node as empty.
    pub(super) fn local_metadata(&mut self) {
        for index in 0..self.body.store.metadata.len() {
            let tuple = self.scope().node(MetadataId::local(index)).filter(|node| node.kind == NodeKind::Tuple);
            if tuple.is_some_and(|tuple| holds_local_value(self.scope(), tuple))
                && let Metadata::Node(node) = &mut self.body.store.metadata[index]
            {
                node.references = Span::EMPTY;
                self.converter.warn(node.offset, "metadata nodes that hold arguments or results are emptied");
            }
        }
    }
}

fn rename_loop_hints(store: &mut Store) {
    for index in 0..store.metadata.len() {
        let Metadata::String(text) = store.metadata[index] else { continue };
        let name = match store.bytes[text].strip_prefix(OLD_LOOP_HINT) {
            Some(b"unroll") => b"llvm.loop.interleave.count".to_vec(),
            Some(rest) => [b"llvm.loop.vectorize.", rest].concat(),
            None => continue,
        };
        store.metadata[index] = Metadata::String(store.add_str(name));
    }
}
