//! From an id to the instruction that defines it.

use irkit_spec::spirv::ExtSet;

use super::{Id, IdMap, Instruction, InstructionId, Lookup, Module, view};

/// Where each id of a module is defined. Of several definitions, the first counts.
#[derive(Clone, Debug)]
pub(super) struct Index {
    /// One more than the position, so that 0 means none.
    positions: IdMap<u32>,
    imports: foldhash::HashMap<Id, ExtSet>,
}

impl Index {
    fn new(module: &Module) -> Self {
        let (mut positions, mut imports) = (IdMap::for_module(module), foldhash::HashMap::default());
        for (instruction, after) in module.instructions().zip(1..) {
            let Some(id) = instruction.result() else { continue };
            let position = positions.entry(id);
            if *position == 0 {
                *position = after;
                if let Some(import) = instruction.view::<view::ExtInstImport>() {
                    imports.extend(ExtSet::named(import.name().bytes()).map(|set| (id, set)));
                }
            }
        }
        Self { positions, imports }
    }
}

/// The definitions of a module. The module is a [`Lookup`] too; this one is quicker in a loop.
#[derive(Clone, Debug)]
pub struct Definitions<'a> {
    module: &'a Module<'a>,
    index: &'a Index,
}

impl<'a> Definitions<'a> {
    /// Finds every definition in one sweep, unless that was done since the module last changed.
    pub fn new(module: &'a Module<'a>) -> Self {
        Self { module, index: module.derived().definitions.get_or_init(|| Index::new(module)) }
    }

    /// The position of the instruction that defines `id`.
    #[inline]
    pub fn position(&self, id: Id) -> Option<InstructionId> {
        self.index.positions[id].checked_sub(1).map(InstructionId)
    }
}

impl Lookup for Definitions<'_> {
    #[inline]
    fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.module.get(self.position(id)?)
    }

    fn ext_set(&self, import: Id) -> Option<ExtSet> {
        self.index.imports.get(&import).copied()
    }
}

impl Module<'_> {
    /// The position of the instruction that defines `id`. The first call after a change sweeps the module.
    pub fn position(&self, id: Id) -> Option<InstructionId> {
        Definitions::new(self).position(id)
    }
}

impl Lookup for Module<'_> {
    fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.get(self.position(id)?)
    }

    fn ext_set(&self, import: Id) -> Option<ExtSet> {
        Definitions::new(self).ext_set(import)
    }
}
