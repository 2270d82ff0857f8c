//! Metadata that LLVM now has no form for.

use crate::Span;
use crate::llvm::history::converter::Converter;
use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::*;

impl Converter {
    pub fn wrap_listed_strings(&mut self) {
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

/// How the names of loop hints began before 3.5.
pub const OLD_LOOP_HINT: &[u8] = b"llvm.vectorizer.";

/// Whether a node has an argument or a result among its operands, as it could before 3.6. LLVM now empties it.
pub fn holds_local_value(scope: Scope, node: NodeRef) -> bool {
    let mut values = node.references.iter().filter_map(|&reference| scope.wrapped(reference?));
    values.any(|value| matches!(scope.value(value).kind, ValueKind::Argument(_) | ValueKind::Instruction(_)))
}

/// The positions of the nodes of a body that hold its arguments or results.
fn local_holders<'a>(module: &'a Module, body: &'a Body) -> impl Iterator<Item = (usize, &'a Node)> {
    let scope = module.scope_of(body);
    let holder = move |index| {
        Some((
            index,
            scope
                .node(MetadataId::local(index))
                .filter(|&it| it.kind == NodeKind::Tuple && holds_local_value(scope, it))?
                .node,
        ))
    };
    (0..body.store.metadata.len()).filter_map(holder)
}

pub fn warn_of_local_nodes(rewriter: &mut Rewriter) {
    let first = local_holders(&rewriter.converter.module, rewriter.body).next().map(|(_, node)| node.offset);
    if let Some(offset) = first {
        rewriter.converter.warn(offset, "metadata nodes that hold arguments or results are emptied");
    }
}

pub fn empty_local_nodes(module: &Module, body: &mut Body) {
    let emptied = local_holders(module, body).map(|(index, &node)| (index, Node { references: Span::EMPTY, ..node }));
    for (index, node) in Vec::from_iter(emptied) {
        body.store.metadata[index] = Metadata::Node(node);
    }
}

pub fn rename_loop_hints(converter: &mut Converter) {
    let store = &mut converter.module.store;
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
