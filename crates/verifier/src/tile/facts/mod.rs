//! What the passes know about a module. None of it depends on whether the module is valid.

mod scope;
mod strings;
mod types;

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use irkit_model::Table;
use irkit_model::tile::encoding::Form;
use irkit_model::tile::{Global, Identities, Module, SectionKind, StringId, Subprograms, TypeId};

pub use self::scope::Scope;
use self::strings::StringInfo;
pub use self::types::TypeInfo;

pub struct Facts<'a> {
    pub module: &'a Module,
    pub identities: Identities,
    /// `None` for a type that cannot be decoded, or that has such a part.
    pub types: Table<TypeId, Option<TypeInfo<'a>>>,
    /// The types whose entries have spare bytes.
    pub extended_types: HashSet<TypeId>,
    /// The position of the first global of each name.
    globals: HashMap<StringId, usize>,
    subprograms: OnceLock<Subprograms>,
    strings: OnceLock<Table<StringId, StringInfo>>,
}

impl<'a> Facts<'a> {
    pub fn new(module: &'a Module) -> Self {
        let identities = Identities::of(module);
        let types = types::describe_all(module, &identities);
        let last_to_first = module.globals.iter().enumerate().rev();
        let names = last_to_first.filter_map(|(index, global)| Some((*identities.strings.get(global.name)?, index)));
        let globals = names.collect();
        let data = &module.encoding.tables[SectionKind::Types as usize].data;
        let spare = module.encoding.spellings.iter().filter(|it| it.form == Form::Spare && data.contains(&it.offset));
        let extended_types = spare.map(|it| TypeId((it.value as u32).wrapping_sub(1))).collect();
        let (subprograms, strings) = Default::default();
        Self { module, identities, types, extended_types, globals, subprograms, strings }
    }

    pub fn global(&self, name: StringId) -> Option<&'a Global> {
        Some(&self.module.globals[*self.globals.get(self.identities.strings.get(name)?)?])
    }

    pub fn subprograms(&self) -> &Subprograms {
        self.subprograms.get_or_init(|| Subprograms::new(self.module, &self.identities))
    }

    /// Many operations can share one long string, so each is scanned once.
    pub fn string(&self, id: StringId) -> Option<&StringInfo> {
        self.strings
            .get_or_init(|| self.module.strings.values().iter().map(|text| StringInfo::of(text)).collect())
            .get(id)
    }
}
