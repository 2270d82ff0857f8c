//! Which attributes each list has.

use std::sync::atomic::AtomicBool;

use irkit_model::Table;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::AttributeSet;

use super::{Search, View};

#[derive(Clone, Copy, Default)]
pub struct ListFacts {
    pub function: AttributeSet,
    /// What any parameter has.
    pub parameters: AttributeSet,
    /// How many groups and attributes it has.
    size: usize,
}

pub struct GroupFacts {
    pub kinds: AttributeSet,
    /// Whether a function or a call has been checked with it.
    pub is_used: AtomicBool,
    /// Whether it is known to break none of the rules that hold wherever it is used. That only saves work.
    pub is_sound: AtomicBool,
}

pub struct AttributeFacts {
    pub groups: Table<AttributeGroupId, GroupFacts>,
    lists: Table<AttributeListId, ListFacts>,
}

pub fn kinds_of<'a>(attributes: impl IntoIterator<Item = &'a Attribute>) -> AttributeSet {
    attributes
        .into_iter()
        .filter(|attribute| !attribute.is_absent())
        .fold(AttributeSet::NONE, |set, attribute| set | AttributeSet::of(&[attribute.kind]))
}

impl AttributeFacts {
    pub fn new(module: &Module) -> Self {
        let stored = &module.attributes;
        let group = |group: &AttributeGroup| GroupFacts {
            kinds: kinds_of(&group.attributes),
            is_used: AtomicBool::new(false),
            is_sound: AtomicBool::new(false),
        };
        let groups: Table<_, _> = stored.groups.values().iter().map(group).collect();
        let list = |list: &Vec<AttributeGroupId>| {
            let mut facts = ListFacts::default();
            for &id in list {
                facts.size += 1 + stored.groups[id].attributes.len();
                match stored.groups[id].target {
                    AttributeTarget::Function => facts.function |= groups[id].kinds,
                    AttributeTarget::Parameter(_) => facts.parameters |= groups[id].kinds,
                    AttributeTarget::Result => {}
                }
            }
            facts
        };
        Self { lists: stored.lists.values().iter().map(list).collect(), groups }
    }

    #[inline]
    pub fn of(&self, list: Option<AttributeListId>) -> ListFacts {
        list.map_or_else(ListFacts::default, |list| self.lists[list])
    }
}

impl<'a> View<'a> {
    /// A list that is about to be searched, or none if the budget is spent.
    #[inline]
    pub fn searchable(&self, list: Option<AttributeListId>) -> Option<AttributeListId> {
        list.filter(|_| self.afford(Search::Attributes, self.attributes.of(list).size))
    }

    /// The attributes that a list gives to one target.
    pub fn attributes_on(
        &self,
        list: Option<AttributeListId>,
        target: AttributeTarget,
    ) -> impl Iterator<Item = &'a Attribute> + use<'a> {
        self.facts.module.attributes.on(self.searchable(list), target)
    }

    /// The positions of the parameters that have an attribute which suits them.
    pub fn parameters_with<'p>(
        &self,
        list: Option<AttributeListId>,
        parameters: &'p [TypeId],
        kind: AttributeKind,
    ) -> impl Iterator<Item = usize> + use<'a, 'p> {
        let (module, list) = (self.facts.module, list.filter(|_| self.attributes.of(list).parameters.has(kind)));
        module.attributes.groups_of(self.searchable(list)).filter_map(move |group| {
            let AttributeTarget::Parameter(position) = group.target else { return None };
            let ty = *parameters.get(position as usize)?;
            let has_it = group.attributes.iter().any(|it| it.kind == kind && it.suits(ty, &module.types));
            has_it.then_some(position as usize)
        })
    }

    /// The positions of a function's parameters that have an attribute.
    pub fn positions_with(&self, function: &Global, kind: AttributeKind) -> impl Iterator<Item = usize> {
        let parameters = self.facts.types.signature(function.ty).map_or(&[][..], |it| it.parameters);
        self.parameters_with(function.attributes, parameters, kind)
    }

    /// The value of a string attribute of a function.
    pub fn string_attribute(&self, list: Option<AttributeListId>, name: &str) -> Option<&'a [u8]> {
        let module = self.facts.module;
        self.attributes_on(list, AttributeTarget::Function).find_map(|attribute| match attribute.value {
            AttributeValue::String { key, value } if module.str(key) == name.as_bytes() => Some(module.str(value)),
            _ => None,
        })
    }

    /// The value of an integer attribute of a function.
    pub fn integer_attribute(&self, list: Option<AttributeListId>, kind: AttributeKind) -> Option<u64> {
        let attribute = self.attributes_on(list, AttributeTarget::Function).find(|it| it.kind == kind)?;
        if let AttributeValue::Integer(value) = attribute.value { Some(value) } else { None }
    }

    /// What the function attributes of a list allow to be done to memory.
    pub fn memory(&self, list: Option<AttributeListId>) -> MemoryEffects {
        let effects = self.attributes_on(list, AttributeTarget::Function).filter_map(MemoryEffects::of_attribute);
        effects.fold(MemoryEffects::ANY, |all, one| all & one)
    }
}
