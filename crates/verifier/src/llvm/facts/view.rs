//! The module as it is seen from outside any function, or from inside one.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::ops::Deref;

use irkit_model::llvm::*;
use irkit_model::{Idx, Place};
use irkit_spec::llvm::check::Traits;

use super::module::MetadataKey;
use super::{Facts, Mark, TypeInfo};

/// What is being looked at.
#[derive(Clone, Copy)]
pub enum Cursor {
    Place(Place),
    Instruction(InstructionId),
    /// The debug record at this position among those that stand before the instruction.
    Record(InstructionId, usize),
}

pub struct View<'a> {
    pub facts: &'a Facts<'a>,
    pub scope: Scope<'a>,
    pub era: Era,
    pub body: Option<(GlobalId, &'a Body)>,
    pub cursor: Cell<Cursor>,
    /// The position after the last constant of the local store. Bitcode has them before all results.
    pub(super) constants_end: usize,
    // Nearly every rule reads these, so the pointers that lead to them are followed only once.
    module_values: &'a [Value],
    local_values: &'a [Value],
    listed_types: &'a [TypeInfo],
    module_marks: &'a [Mark],
    local_marks: &'a [Mark],
}

impl<'a> Deref for View<'a> {
    type Target = Facts<'a>;

    #[inline]
    fn deref(&self) -> &Facts<'a> {
        self.facts
    }
}

impl<'a> View<'a> {
    pub fn new(facts: &'a Facts<'a>, body: Option<(GlobalId, &'a Body)>, local_marks: &'a [Mark]) -> Self {
        let module = facts.module;
        let scope = body.map_or(module.scope(), |(_, body)| module.scope_of(body));
        let last_constant = scope.local.values.iter().rposition(|value| matches!(value.kind, ValueKind::Constant(_)));
        Self {
            facts,
            scope,
            era: body.map_or(module.era, |(_, body)| body.era),
            body,
            cursor: Cell::new(Cursor::Place(Place::default())),
            module_marks: &facts.marks,
            local_marks,
            constants_end: last_constant.map_or(0, |last| last + 1),
            module_values: &module.store.values,
            local_values: &scope.local.values,
            listed_types: facts.type_infos.listed(),
        }
    }

    /// Moves the cursor to something that is no instruction.
    #[inline]
    pub fn look_at(&self, place: Place) {
        self.cursor.set(Cursor::Place(place));
    }

    pub fn place_of(&self, id: InstructionId) -> Place {
        let place = |(function, body): (GlobalId, &Body)| Place {
            offset: body.instructions[id].offset.into(),
            function: Some(function.0),
            instruction: NonZeroU32::new(id.0 + 1),
        };
        self.body.map(place).unwrap_or_default()
    }

    /// The place of the cursor.
    pub fn place(&self) -> Place {
        match self.cursor.get() {
            Cursor::Place(place) => place,
            Cursor::Instruction(id) => self.place_of(id),
            Cursor::Record(id, position) => {
                Place { offset: self.record(id, position).map_or(0, |it| it.offset.into()), ..self.place_of(id) }
            }
        }
    }

    pub(super) fn record(&self, id: InstructionId, position: usize) -> Option<&'a DebugRecord> {
        let (_, body) = self.body?;
        body.debug_records[body.instructions[id].debug_records].get(position)
    }

    /// What an operand is, unless it is a block or metadata.
    #[inline(always)]
    pub fn value(&self, id: ValueId) -> Option<&'a Value> {
        id.entry(self.module_values, self.local_values)
    }

    #[inline(always)]
    pub fn type_of(&self, value: ValueId) -> TypeId {
        self.value(value).map_or_else(|| self.unstored_type(value), |value| value.ty)
    }

    #[cold]
    fn unstored_type(&self, value: ValueId) -> TypeId {
        self.scope.type_of(value)
    }

    #[inline(always)]
    pub fn info(&self, ty: TypeId) -> TypeInfo {
        self.listed_types.get(ty.index()).copied().unwrap_or_else(|| self.type_infos.late(ty, self.types, &self.layout))
    }

    /// Whether a type has any of some traits.
    #[inline(always)]
    pub fn is(&self, ty: TypeId, traits: Traits) -> bool {
        self.info(ty).is(traits)
    }

    #[inline]
    pub fn mark(&self, id: MetadataId) -> &'a Mark {
        &std::hint::select_unpredictable(id.is_local(), self.local_marks, self.module_marks)[id.index()]
    }

    pub(super) fn key(&self, id: MetadataId) -> MetadataKey {
        (self.body.filter(|_| id.is_local()).map(|(function, _)| function), id)
    }
}
