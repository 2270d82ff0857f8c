//! What LLVM changes in a module as it loads it, even in one that it wrote itself.

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use irkit_spec::llvm::{Intrinsic, IntrinsicAttribute, IntrinsicDef};

use super::*;
use crate::Limits;

impl Module {
    /// Makes the changes that the module's [reference](Era::reference) makes outside function bodies as it loads it.
    ///
    /// The data layout gains what the target has since come to state, retired string attributes are respelled, and
    /// local imports move from the compile unit to their subprogram. In a module of that very release, each intrinsic
    /// gets the attributes of its definition. Those of other releases stay as they are.
    ///
    /// Once the lists that this has to search and copy exceed [`Limits::item_budget`], the rest stays as stored.
    pub fn upgrade_as_on_load(&mut self, limits: &Limits) {
        let text = |text| String::from_utf8_lossy(self.str(text));
        let (stored, triple) = (text(self.data_layout), text(self.triple));
        let layout = super::layout_upgrade::upgrade(&stored, &triple);
        if layout != stored {
            self.data_layout = self.store.add_str(layout);
        }
        for group in self.attributes.groups.values_mut() {
            respell(&mut group.attributes, &mut self.store);
            // LLVM reads this attribute into 32 bits, and so loses the largest alignment.
            group.attributes.retain(|attribute| {
                *attribute != Attribute { kind: AttributeKind::ALIGN, value: AttributeValue::Integer(1 << 32) }
            });
        }
        let mut budget = limits.item_budget(self.input_size);
        for id in self.globals.ids() {
            self.upgrade_declaration(id, &mut budget);
        }
        self.move_local_imports(&mut budget);
    }

    fn upgrade_declaration(&mut self, id: GlobalId, budget: &mut u64) {
        if self.globals[id].kind != GlobalKind::Function
            || self.globals[id].has_body
            || self.era != self.era.reference()
        {
            return;
        }
        let is_renamed = self.str(self.globals[id].name) == b"clang.arc.use";
        if is_renamed {
            let name = self.store.add_str("llvm.objc.clang.arc.use");
            let Global { kind, ty, space, .. } = self.globals[id];
            self.globals[id] = Global { name, kind, ty, space, ..Global::default() };
        }
        let intrinsic = Intrinsic::find(self.str(self.globals[id].name), self.era);
        let Some(defined) = intrinsic.and_then(|it| it.definition(self.era)).map(IntrinsicDef::attributes) else {
            return;
        };
        if !self
            .attributes
            .groups_of(self.globals[id].attributes)
            .all(|group| spend(budget, 1 + group.attributes.len()))
        {
            return;
        }
        // LLVM gives an intrinsic its attributes as it creates it, and both then and now only if its type is right.
        let is_stored = |entry: &IntrinsicAttribute| {
            // Sanitizers take this one away again.
            entry.kind == AttributeKind::MEMORY
                || self.attributes.get(self.globals[id].attributes, AttributeTarget::Function, entry.kind).is_some()
        };
        if !is_renamed && !defined.iter().filter(|it| it.target == AttributeTarget::Function).all(is_stored) {
            return;
        }
        let (types, ty, era) = (&self.types, self.globals[id].ty, self.era);
        let mut attribute = |&IntrinsicAttribute { target, kind, values }: &IntrinsicAttribute| {
            let described = types[ty].parts().nth(target.to_wire() as usize).map(|part| &types[types.scalar(part)]);
            let value = match (values, described) {
                (&[], _) => AttributeValue::None,
                (&[bits], _) if kind == AttributeKind::MEMORY => {
                    return Some(MemoryEffects::from_bits(bits).to_attribute(era));
                }
                (&[value], _) => AttributeValue::Integer(value as u64),
                (&[lower, upper], Some(&Type::Integer(bits))) if spend(budget, bits as usize / 64) => {
                    let (lower, upper) = (words(lower, bits), words(upper, bits));
                    AttributeValue::Range(Box::new(IntegerRange { bits, lower, upper }))
                }
                _ => return None,
            };
            Some(Attribute { kind, value })
        };
        let groups = defined.chunk_by(|first, second| first.target == second.target).map(|set| AttributeGroup {
            target: set[0].target,
            attributes: set.iter().filter_map(&mut attribute).collect(),
        });
        self.globals[id].attributes = Some(self.attributes.add(groups));
    }

    /// Before LLVM 17, a compile unit listed the imports of its functions too.
    fn move_local_imports(&mut self, budget: &mut u64) {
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

fn spend(budget: &mut u64, items: usize) -> bool {
    *budget = budget.saturating_sub(items as u64);
    *budget > 0
}

fn words(value: i64, bits: u32) -> Box<[u64]> {
    std::iter::once(value as u64)
        .chain(std::iter::repeat_n(u64::MAX, if value < 0 { (bits as usize - 1) / 64 } else { 0 }))
        .collect()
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

/// Gives three string attributes of old releases today's spelling.
fn respell(attributes: &mut Vec<Attribute>, store: &mut Store) {
    let is_named = |attribute: &Attribute, name: &str| match attribute.value {
        AttributeValue::String { key, .. } => store.bytes.list(key) == name.as_bytes(),
        _ => false,
    };
    let mut take = |name: &str| {
        let taken = attributes.extract_if(.., |attribute| is_named(attribute, name)).last()?;
        Some(matches!(taken.value, AttributeValue::String { value, .. } if store.bytes.list(value) == b"true"))
    };
    let (everywhere, outside_leaves, is_null_valid) =
        (take("no-frame-pointer-elim"), take("no-frame-pointer-elim-non-leaf"), take("null-pointer-is-valid"));
    attributes.extend(
        (is_null_valid == Some(true))
            .then_some(Attribute { kind: AttributeKind::NULL_POINTER_IS_VALID, value: AttributeValue::None }),
    );
    let frame_pointer = match (everywhere, outside_leaves) {
        (Some(true), _) => "all",
        (_, Some(_)) => "non-leaf",
        (Some(false), None) => "none",
        (None, None) => return,
    };
    attributes.retain(|attribute| !is_named(attribute, "frame-pointer"));
    let value = AttributeValue::String { key: store.add_str("frame-pointer"), value: store.add_str(frame_pointer) };
    attributes.push(Attribute { kind: AttributeKind::STRING, value });
}
