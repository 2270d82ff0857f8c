//! From an id to the instruction that defines it.

use irkit_spec::spirv::ExtSet;

use super::{Id, IdMap, Instruction, InstructionId, LiteralString, Lookup, Module, Op};

/// Where each id of a module is defined. Of several definitions, the first counts.
#[derive(Clone, Debug)]
pub struct Definitions<'a> {
    module: &'a Module<'a>,
    /// One more than the position, so that 0 means none.
    positions: IdMap<u32>,
    imports: foldhash::HashMap<Id, ExtSet>,
}

impl<'a> Definitions<'a> {
    /// Finds every definition in one sweep.
    pub fn new(module: &'a Module<'a>) -> Self {
        let (mut positions, mut imports) = (IdMap::for_module(module), foldhash::HashMap::default());
        for (instruction, after) in module.instructions().zip(1..) {
            let Some(id) = instruction.result() else { continue };
            let position = positions.entry(id);
            if *position == 0 {
                *position = after;
                if instruction.op == Op::ExtInstImport {
                    imports.extend(ExtSet::named(instruction.fields::<LiteralString>().bytes()).map(|set| (id, set)));
                }
            }
        }
        Self { module, positions, imports }
    }

    /// The position of the instruction that defines `id`.
    #[inline]
    pub fn position(&self, id: Id) -> Option<InstructionId> {
        self.positions[id].checked_sub(1).map(InstructionId)
    }
}

impl Lookup for Definitions<'_> {
    #[inline]
    fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.module.get(self.position(id)?)
    }

    fn ext_set(&self, import: Id) -> Option<ExtSet> {
        self.imports.get(&import).copied()
    }
}
