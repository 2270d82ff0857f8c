//! Debug info, on the way up.

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

use crate::llvm::history::converter::Converter;
use crate::llvm::history::converter::spend;
use crate::llvm::*;

impl Converter {
    /// Drops the debug info of 2.x. Its variables and declarations go once nothing uses them.
    pub fn drop_debug_info(&mut self) {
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
}

impl Module {
    /// Before LLVM 17, a compile unit listed the imports of its functions too.
    pub(in crate::llvm::history) fn move_local_imports(&mut self, budget: &mut u64) {
        let units = self
            .named_metadata
            .iter()
            .filter(|named| self.str(named.name) == b"llvm.dbg.cu")
            .flat_map(|named| named.nodes.clone());
        // Equal tuples are one node, and only the empty one is likely to be there already.
        let mut empty = None;
        let (mut owners, mut seen_lists) = (HashMap::default(), HashSet::default());
        for unit in units.collect::<Vec<_>>() {
            let scope = self.scope();
            let Some(list) = scope
                .node(unit)
                .and_then(|unit| unit.reference(Reference::Imports))
                .filter(|&list| seen_lists.insert(list))
            else {
                continue;
            };
            let (mut kept, mut moved) = (Vec::new(), IndexMap::<_, Vec<_>, foldhash::fast::RandomState>::default());
            for &import in scope.node(list).map_or(&[][..], |list| list.references) {
                match import.and_then(|import| {
                    subprogram_of(scope, scope.node(import)?.reference(Reference::Scope)?, &mut owners)
                }) {
                    Some(subprogram) => moved.entry(subprogram).or_default().push(import),
                    None => kept.push(import),
                }
            }
            if !moved.is_empty() {
                let list = if kept.is_empty() {
                    *empty.get_or_insert_with(|| self.empty_tuple())
                } else {
                    self.add_tuple(kept)
                };
                _ = self.set_reference(unit, Reference::Imports, list);
            }
            for (subprogram, imports) in moved {
                let retained = self
                    .scope()
                    .node(subprogram)
                    .and_then(|node| self.scope().node(node.reference(Reference::RetainedNodes)?));
                let items = [retained.map_or(&[][..], |list| list.references), &imports].concat();
                let is_affordable = spend(budget, items.len());
                let list = self.add_tuple(items);
                _ = self.set_reference(subprogram, Reference::RetainedNodes, list);
                if !is_affordable {
                    return;
                }
            }
        }
    }

    fn empty_tuple(&mut self) -> MetadataId {
        let is_empty = |metadata: &Metadata| match metadata {
            Metadata::Node(node) => node.kind == NodeKind::Tuple && !node.distinct && node.references.is_empty(),
            _ => false,
        };
        self.store.metadata.iter().position(is_empty).map_or_else(|| self.add_tuple(Vec::new()), MetadataId::module)
    }
}

/// The subprogram that a local scope is in. `known` remembers each block's, and so also ends a cycle.
fn subprogram_of(
    scope: Scope,
    start: MetadataId,
    known: &mut HashMap<MetadataId, Option<MetadataId>>,
) -> Option<MetadataId> {
    let (mut path, mut current) = (Vec::new(), Some(start));
    let found = loop {
        match current.and_then(|id| Some((id, scope.node(id)?))) {
            Some((id, node)) if node.kind == NodeKind::Subprogram => break Some(id),
            Some((id, _)) if known.contains_key(&id) => break known[&id],
            Some((id, node)) if matches!(node.kind, NodeKind::LexicalBlock | NodeKind::LexicalBlockFile) => {
                known.insert(id, None);
                path.push(id);
                current = node.reference(Reference::Scope);
            }
            _ => break None,
        }
    };
    known.extend(path.into_iter().map(|id| (id, found)));
    found
}
