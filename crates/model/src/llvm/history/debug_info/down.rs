//! The debug-info nodes of older releases.

use foldhash::{HashMap, HashSet};
use irkit_spec::llvm::{
    ChecksumKind, DwarfOperation, DwarfTag, EmissionKind, NEWER_OPERATIONS, NEWER_TAGS, NameTableKind, NodeLayout, Slot,
};

use crate::llvm::bitstream::encode_signed;
use crate::llvm::history::converter::Converter;
use crate::llvm::*;

/// The newest layout of a kind of node that a release has, with its position.
fn layout_in(kind: NodeKind, era: Era) -> Option<(usize, &'static NodeLayout)> {
    kind.definition().layouts.iter().enumerate().find(|(_, layout)| layout.since <= era)
}

fn newer_tag(node: NodeRef, era: Era) -> Option<Option<DwarfTag>> {
    let is_type = matches!(node.kind, NodeKind::DerivedType | NodeKind::CompositeType);
    let mut rows = NEWER_TAGS.iter().filter(|row| is_type && row.since > era);
    rows.find(|row| u64::from(row.what.new.0) == node.number(Number::Tag)).map(|row| row.what.old)
}

/// Whether a node has no older form, and yet others may refer to it.
fn is_foreign(node: NodeRef, era: Era) -> bool {
    match node.kind {
        // Only records, attachments and retained nodes have these, and can do without.
        NodeKind::Tuple | NodeKind::ArgList | NodeKind::Label | NodeKind::AssignID => false,
        NodeKind::Enumerator => era.major < 11 && node.other_numbers().iter().skip(1).any(|&word| word != 0),
        NodeKind::Subrange | NodeKind::GenericSubrange
            if node.node.layout == 0 && era.major < 20 && node.reference(Reference::Count).is_none() =>
        {
            node.reference(Reference::UpperBound).is_none()
                || layout_in(node.kind, era).is_none_or(|(position, _)| position != 0)
        }
        NodeKind::CompositeType if era.major < 9 && node.reference(Reference::File).is_none() => {
            let tag = DwarfTag(node.number(Number::Tag) as u32);
            matches!(tag, DwarfTag::CLASS_TYPE | DwarfTag::UNION_TYPE) || newer_tag(node, era).is_some()
        }
        kind => layout_in(kind, era).is_none() || newer_tag(node, era) == Some(None),
    }
}

/// Whether a store has debug info that the target cannot express.
pub fn has_foreign_node(store: &Store, era: Era) -> bool {
    store.metadata.iter().any(|it| matches!(it, Metadata::Node(node) if is_foreign(store.node(node), era)))
}

/// A change to one node, worked out while its store is only read.
#[derive(Default)]
struct Edit {
    numbers: Vec<(Number, u64)>,
    cleared: Vec<Reference>,
    name: Option<&'static str>,
    retained: Option<Vec<Option<MetadataId>>>,
    /// What is left of an expression.
    elements: Option<Vec<u64>>,
}

impl Converter {
    pub fn lower_debug_info(&mut self) {
        if has_foreign_node(&self.module.store, self.target) {
            self.descent.drop("all debug info");
            self.strip_debug();
            empty_debug_nodes(&mut self.module.store);
        }
        self.unify_sources();
        if self.target < since::LOCAL_RETAINED_NODES {
            return_to_units(&mut self.module, self.target);
        }
        let mut emptied = HashSet::default();
        for id in (0..self.module.store.metadata.len()).map(MetadataId::module) {
            if let Some(edit) = self.module.scope().node(id).map(|node| plan(self.module.scope(), node, self.target)) {
                emptied.extend(edit.elements.is_some().then_some(id));
                apply(&mut self.module.store, id, edit, self.target, MetadataId::module);
            }
        }
        self.descent.emptied_expressions = emptied;
    }

    /// Lowers the nodes of a body, and gives its expressions that have lost an operation.
    pub fn lower_local_nodes(&mut self, body: &mut Body) -> HashSet<MetadataId> {
        if has_foreign_node(&body.store, self.target) {
            self.descent.drop("the debug info of some functions");
            self.module.strip_body_alone(body);
        }
        self.unify_local_sources(&mut body.store);
        let mut emptied = HashSet::default();
        for id in (0..body.store.metadata.len()).map(MetadataId::local) {
            let scope = self.module.scope_of(body);
            if let Some(edit) = scope.node(id).map(|node| plan(scope, node, self.target)) {
                emptied.extend(edit.elements.is_some().then_some(id));
                apply(&mut body.store, id, edit, self.target, MetadataId::local);
            }
        }
        emptied
    }
}

/// Other metadata may still list the nodes of stripped debug info.
fn empty_debug_nodes(store: &mut Store) {
    let empty = Metadata::Node(store.new_tuple([]));
    let is_debug = |it: &&mut Metadata| matches!(it, Metadata::Node(node) if node.kind != NodeKind::Tuple);
    store.metadata.iter_mut().filter(is_debug).for_each(|node| *node = empty);
}

/// Lists in each unit what its subprograms retain, and what only a unit could list in the target.
fn return_to_units(module: &mut Module, era: Era) {
    let (scope, mut moved) = (module.scope(), HashMap::<_, Vec<_>>::default());
    // A unit cannot refer to what only a body has, and the scope of all else is a node of the module.
    let nodes = (0..module.store.metadata.len()).filter_map(|index| scope.node(MetadataId::module(index)));
    for subprogram in nodes.filter(|node| node.kind == NodeKind::Subprogram) {
        let (Some(unit), Some(list)) =
            (subprogram.reference(Reference::Unit), subprogram.reference(Reference::RetainedNodes))
        else {
            continue;
        };
        for &entry in scope.node(list).into_iter().flat_map(|list| list.references).flatten() {
            let field = match scope.node(entry).map(|node| (node.kind, node.number(Number::Tag))) {
                Some((NodeKind::GlobalVariableExpression, _)) => Reference::Globals,
                Some((NodeKind::CompositeType, tag)) if tag == DwarfTag::ENUMERATION_TYPE.0.into() => Reference::Enums,
                Some((NodeKind::ImportedEntity, _)) if era.major < 17 => Reference::Imports,
                _ => continue,
            };
            moved.entry((unit, field)).or_default().push(Some(entry));
        }
    }
    let mut moved = Vec::from_iter(moved);
    moved.sort_by_key(|&((unit, field), _)| (unit, field as usize));
    for ((unit, field), entries) in moved {
        let scope = module.scope();
        let Some(unit) = scope.node(unit) else { continue };
        let listed = unit.reference(field).and_then(|list| scope.node(list)).map_or(&[][..], |list| list.references);
        let (unit, all) = (*unit.node, [listed, &entries].concat());
        let list = module.store.new_tuple(all);
        let list = module.add_metadata(Metadata::Node(list));
        module.store.reference_mut(&unit, field).into_iter().for_each(|reference| *reference = Some(list));
    }
}

fn plan(scope: Scope, node: NodeRef, era: Era) -> Edit {
    let mut edit = Edit::default();
    let Some((_, layout)) = layout_in(node.kind, era) else { return edit };
    for (reference, number) in Node::ONCE_NUMBERS {
        let is_number =
            node.kind.number_slot(number).is_some_and(|slot| layout.slots.contains(&Slot::Number(slot as u8)));
        if let Some(id) = node.reference(reference).filter(|_| is_number) {
            let value = scope.wrapped(id).and_then(|value| scope.integer(value));
            edit.numbers.push((
                number,
                match number {
                    Number::Count => value.unwrap_or(-1) as u64,
                    Number::LowerBound => encode_signed(value.unwrap_or(0)),
                    _ => value.unwrap_or(0) as u64,
                },
            ));
        } else if is_number && number == Number::Count && node.node.layout < 2 {
            edit.numbers.push((number, u64::MAX));
        }
    }
    if let Some(Some(tag)) = newer_tag(node, era) {
        edit.numbers.push((Number::Tag, tag.0.into()));
        edit.cleared.push(Reference::Discriminator);
    }
    let number = |field| node.number(field) as u32;
    match node.kind {
        NodeKind::Enumerator if era.major < 11 && node.node.layout == 0 => {
            edit.numbers.push((Number::Value, node.other_numbers().first().copied().unwrap_or(0)));
        }
        NodeKind::File if era.major < 12 && ChecksumKind(number(Number::ChecksumKind)) == ChecksumKind::SHA256 => {
            edit.numbers.push((Number::ChecksumKind, 0));
            edit.cleared.push(Reference::Checksum);
        }
        // A string literal has no name, but each variable needed one.
        NodeKind::GlobalVariable if era.major < 9 && node.reference(Reference::Name).is_none() => {
            edit.name = Some(".str")
        }
        NodeKind::DerivedType if era.major < 9 && DwarfTag(number(Number::Tag)) == DwarfTag::RVALUE_REFERENCE_TYPE => {
            edit.numbers.push((Number::AddressSpacePlusOne, 0))
        }
        NodeKind::CompileUnit => {
            if era.major < 8 || era.major < 17 && NameTableKind(number(Number::NameTableKind)) == NameTableKind::APPLE {
                edit.numbers.push((Number::NameTableKind, 0));
            }
            if era.major < 8 && number(Number::EmissionKind) > EmissionKind::LINE_TABLES_ONLY.0 {
                edit.numbers.push((Number::EmissionKind, EmissionKind::LINE_TABLES_ONLY.0.into()));
            }
        }
        NodeKind::Subprogram => {
            let can_stay = |entry: &Option<MetadataId>| match entry.and_then(|id| scope.node(id)).map(|it| it.kind) {
                Some(NodeKind::LocalVariable) => true,
                Some(NodeKind::Label) => era.major >= 7,
                Some(NodeKind::ImportedEntity) => era.major >= 17,
                _ => era >= since::LOCAL_RETAINED_NODES,
            };
            let retained = node
                .reference(Reference::RetainedNodes)
                .and_then(|id| scope.node(id))
                .map_or(&[][..], |it| it.references);
            edit.retained =
                (!retained.iter().all(can_stay)).then(|| retained.iter().copied().filter(can_stay).collect());
        }
        NodeKind::Expression if node.node.layout == 0 => {
            let operations = || expression_operations(node.other_numbers());
            let is_newer =
                |operation| NEWER_OPERATIONS.iter().any(|row| row.since > era && row.what.contains(&operation));
            if operations().any(|(operation, _)| is_newer(operation)) {
                let fragment = operations().find(|&(operation, _)| operation == DwarfOperation::LLVM_FRAGMENT);
                edit.elements =
                    Some(fragment.map_or(Vec::new(), |(operation, rest)| [&[operation.0.into()], rest].concat()));
            }
        }
        _ => {}
    }
    edit
}

/// `id_of` gives the id of an entry of the store.
fn apply(store: &mut Store, id: MetadataId, edit: Edit, era: Era, id_of: fn(usize) -> MetadataId) {
    let Metadata::Node(mut node) = store.metadata[id.index()] else { return };
    let Some((position, layout)) = layout_in(node.kind, era) else {
        if node.kind.definition().layouts.is_empty() {
            return;
        }
        // Nothing refers to it any more.
        store.metadata[id.index()] = Metadata::Node(store.new_tuple([]));
        return;
    };
    // A node that was read in an older layout stays in it.
    if usize::from(node.layout) > position {
        return;
    }
    node.layout = position as u8;
    for (field, value) in edit.numbers {
        store.number_mut(&node, field).into_iter().for_each(|number| *number = value);
    }
    for field in edit.cleared {
        store.reference_mut(&node, field).into_iter().for_each(|reference| *reference = None);
    }
    let retained = edit.retained.map(|list| (Reference::RetainedNodes, Metadata::Node(store.new_tuple(list))));
    let name = edit.name.map(|name| (Reference::Name, Metadata::String(store.add_str(name))));
    for (field, metadata) in retained.into_iter().chain(name) {
        let added = id_of(store.metadata.len());
        store.metadata.push(metadata);
        store.reference_mut(&node, field).into_iter().for_each(|reference| *reference = Some(added));
    }
    if let Some(elements) = edit.elements {
        node.numbers = store.numbers.add(elements);
    }
    let definition = node.kind.definition();
    let mut kept_references = 0u64;
    for (&slot, &since) in layout.slots.iter().chain(layout.last_slots).zip(layout.slots_since) {
        match slot {
            Slot::Number(slot) if since > era => {
                store.numbers[node.numbers][usize::from(slot)] = definition.defaults[usize::from(slot)];
            }
            Slot::Reference(slot) | Slot::Required(slot) if since <= era => kept_references |= 1 << slot,
            _ => {}
        }
    }
    for &slot in layout.absent_numbers {
        store.numbers[node.numbers][usize::from(slot)] = definition.defaults[usize::from(slot)];
    }
    // What only a field that the layout lacks refers to is not written.
    if layout.rest != irkit_spec::llvm::Rest::References {
        for (reference, slot) in store.references[node.references].iter_mut().zip(0..) {
            if kept_references.unbounded_shr(slot) & 1 == 0 {
                *reference = None;
            }
        }
    }
    store.metadata[id.index()] = Metadata::Node(node);
}
