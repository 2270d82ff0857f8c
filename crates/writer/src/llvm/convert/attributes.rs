//! Today's attributes.

use std::collections::BTreeMap;

use irkit_model::llvm::*;

use super::Converter;

/// The position of a parameter, an attribute of it that has to state a type, and that type.
pub type Pointee = (u32, AttributeKind, TypeId);

impl Converter {
    /// Before 2.4 a function's attributes stood with those of its result.
    pub(super) fn separate_function_attributes(&mut self) {
        let Attributes { groups, lists } = &mut self.module.attributes;
        let is_misplaced = |attribute: &mut Attribute| {
            use AttributeKind as Kind;
            matches!(attribute.kind, Kind::NORETURN | Kind::NOUNWIND | Kind::READNONE | Kind::READONLY)
        };
        for list in lists.values_mut() {
            let mut attributes = Vec::new();
            for &id in list.iter() {
                if groups[id].target == AttributeTarget::Result {
                    attributes.extend(groups[id].attributes.extract_if(.., is_misplaced));
                }
            }
            if !attributes.is_empty() {
                list.push(groups.push(AttributeGroup { target: AttributeTarget::Function, attributes }));
            }
        }
    }

    pub(super) fn respell_attributes(&mut self) {
        for id in self.module.attributes.groups.ids() {
            let group = &self.module.attributes.groups[id];
            let on_function = group.target == AttributeTarget::Function;
            self.module.attributes.groups[id].attributes =
                current_attributes(&self.module, group.attributes.iter(), on_function);
        }
    }

    /// A list for parameters of these types, in which attributes state the pointees that opaque pointers will not.
    /// The parameters at `elements` gain `elementtype`.
    pub(super) fn state_pointees(
        &mut self,
        list: Option<AttributeListId>,
        parameters: &[TypeId],
        elements: impl Iterator<Item = usize>,
        offset: u32,
    ) -> Option<AttributeListId> {
        let Module { attributes, types, .. } = &self.module;
        let untyped = attributes.groups_of(list).flat_map(|group| {
            let lacking = group.attributes.iter().filter(|attribute| lacks_type(attribute));
            lacking.filter_map(|attribute| Some((group.target.to_wire().checked_sub(1)?, attribute.kind)))
        });
        let elements = elements.map(|position| (position as u32, AttributeKind::ELEMENTTYPE));
        let elements = elements
            .filter(|&(position, kind)| attributes.get(list, AttributeTarget::Parameter(position), kind).is_none());
        let pointees: Vec<Pointee> = untyped
            .chain(elements)
            .filter_map(|(position, kind)| Some((position, kind, types.pointee(*parameters.get(position as usize)?)?)))
            .collect();
        if pointees.is_empty() {
            return list;
        }
        let key = (list, pointees);
        if let Some(&known) = self.typed_lists.get(&key) {
            return Some(known);
        }
        let mut sets = BTreeMap::<_, Vec<_>>::new();
        for group in attributes.groups_of(list) {
            let typed = group.attributes.iter().filter(|attribute| !lacks_type(attribute));
            sets.entry(group.target).or_default().extend(typed.cloned());
        }
        for &(position, kind, ty) in &key.1 {
            let attribute = Attribute { kind, value: AttributeValue::Type(ty) };
            sets.entry(AttributeTarget::Parameter(position)).or_default().push(attribute);
        }
        if !self.spend(sets.values().map(Vec::len).sum(), offset) {
            return list;
        }
        let groups = sets.into_iter().map(|(target, attributes)| AttributeGroup { target, attributes });
        let typed = self.module.attributes.add(groups);
        self.typed_lists.insert(key, typed);
        Some(typed)
    }

    /// Empties the attributes that still lack a type, since LLVM would look for it in a pointer.
    pub(super) fn drop_untyped_attributes(&mut self) {
        for group in self.module.attributes.groups.values_mut() {
            group.attributes.retain(|attribute| !lacks_type(attribute));
        }
    }
}
