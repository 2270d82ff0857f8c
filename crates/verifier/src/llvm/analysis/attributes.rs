//! Which attributes each list has.

use std::sync::atomic::AtomicBool;

use irkit_model::Table;
use irkit_model::llvm::*;
use irkit_spec::llvm::check::AttributeSet;

use crate::llvm::decorations;
use crate::llvm::fault::Outcome;

#[derive(Clone, Copy, Default)]
pub struct ListFacts {
    pub function: AttributeSet,
    /// What any parameter has.
    pub parameters: AttributeSet,
    /// How many groups and attributes it has.
    pub size: usize,
}

pub struct GroupFacts {
    pub kinds: AttributeSet,
    /// What is wrong with it, whatever it is used on.
    pub outcome: Outcome,
    /// Whether that has been reported where the group is used.
    pub is_reported: AtomicBool,
    /// Its string attributes whose rules depend on the function.
    pub dependent: Vec<(Str, Str)>,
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
        let facts = |group: &AttributeGroup| GroupFacts {
            kinds: kinds_of(&group.attributes),
            outcome: decorations::group(module, group),
            is_reported: AtomicBool::new(false),
            dependent: decorations::dependent_strings(module, group).collect(),
        };
        let groups: Table<_, _> = module.attributes.groups.values().iter().map(facts).collect();
        let list = |list: &Vec<AttributeGroupId>| {
            list.iter().fold(ListFacts::default(), |mut facts, &id| {
                facts.size += 1 + module.attributes.groups[id].attributes.len();
                match module.attributes.groups[id].target {
                    AttributeTarget::Function => facts.function |= groups[id].kinds,
                    AttributeTarget::Parameter(_) => facts.parameters |= groups[id].kinds,
                    AttributeTarget::Result => {}
                }
                facts
            })
        };
        Self { lists: module.attributes.lists.values().iter().map(list).collect(), groups }
    }

    #[inline]
    pub fn of(&self, list: Option<AttributeListId>) -> ListFacts {
        list.map_or_else(ListFacts::default, |list| self.lists[list])
    }
}
