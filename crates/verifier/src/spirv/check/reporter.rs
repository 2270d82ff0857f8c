//! Passes faults on to the report, but for those that only follow from another.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Instruction, InstructionId};

use super::rows::Rows;
use super::{Blame, Check, Site, is_minor, rules};
use crate::fault::Fault;
use crate::sink::Sink;
use crate::spirv::facts::{Facts, NOWHERE, Role};

/// The ids that no conclusion can be drawn from.
pub struct Unsound {
    /// Globals whose declarations are too faulty.
    pub declared: HashSet<Id>,
    /// A use of one of these may mean either definition, so not even its kind is known.
    redefined: HashSet<Id>,
}

impl Unsound {
    pub fn new(facts: &Facts) -> Self {
        let is_heard = |_: &_| !facts.options.settings.mutes(&rules::ID_REDEFINED, None);
        let again = |&at: &InstructionId| facts.instruction(at).result().filter(|&id| facts.at(id) != at);
        Self {
            declared: HashSet::default(),
            redefined: facts.misnumbered.iter().filter_map(again).filter(is_heard).collect(),
        }
    }

    #[inline]
    pub fn is_any(&self) -> bool {
        !self.declared.is_empty() || !self.redefined.is_empty()
    }

    /// Whether `instruction` cannot be decoded, or uses an id that is undefined, unsound, or of such a type.
    pub fn taints(&self, facts: &Facts, instruction: Instruction) -> bool {
        let is_unsound = |id| self.declared.contains(&id) || self.redefined.contains(&id);
        let mut is_tainted = false;
        let is_decoded = facts.visit_ids(instruction, |id| {
            let (def, ty) = (facts.def(id), facts.type_of(id).id);
            is_tainted |= is_unsound(id) || is_unsound(ty) || def.at == NOWHERE;
            is_tainted |= ty == Id::NONE && def.role.has(Role::TYPED);
        });
        is_tainted || !is_decoded
    }
}

pub struct Reporter<'a, 'b> {
    facts: &'a Facts<'a>,
    unsound: &'a Unsound,
    sink: &'a mut Sink<'b>,
}

impl<'a, 'b> Reporter<'a, 'b> {
    #[inline]
    pub fn new(facts: &'a Facts<'a>, unsound: &'a Unsound, sink: &'a mut Sink<'b>) -> Self {
        Self { facts, unsound, sink }
    }

    /// Reports the fault, if there is one, at `at` unless it has a place. Tells whether the check found no
    /// breach of the rules that every verdict depends on.
    ///
    /// A fault is left out if its instruction depends on an id that has a fault of its own.
    #[inline(always)]
    pub fn report(&mut self, at: InstructionId, check: Check) -> bool {
        let Err(fault) = check else { return true };
        self.push_unless_tainted(at, fault)
    }

    /// Like [`Self::report`], for the rows that `table` has for an instruction outside functions.
    #[inline]
    pub fn report_rows(&mut self, at: InstructionId, table: impl Fn(u32) -> Rows) -> bool {
        let site = Site::of(self.facts, at);
        self.report(at, table(site.op.0.into())(self.facts, &site))
    }

    /// Reports a fault that no other can have caused.
    #[inline(always)]
    pub fn report_always(&mut self, at: InstructionId, check: Check) {
        let Err(fault) = check else { return };
        self.push(at, fault);
    }

    /// Reports a fault in the operands themselves, which only a second definition of one can have caused.
    #[cold]
    pub fn report_operands(&mut self, at: InstructionId, check: Check) {
        let mut is_ambiguous = false;
        self.facts.visit_ids(self.facts.instruction(at), |id| is_ambiguous |= self.unsound.redefined.contains(&id));
        if !is_ambiguous {
            self.report_always(at, check);
        }
    }

    #[cold]
    #[inline(never)]
    fn push_unless_tainted(&mut self, at: InstructionId, fault: Fault) -> bool {
        let is_minor = is_minor(&fault);
        let at = fault.diagnostic().place.instruction.map_or(at, |number| InstructionId(number.get() - 1));
        if !self.facts.module.get(at).is_some_and(|instruction| self.unsound.taints(self.facts, instruction)) {
            self.push(at, fault);
        }
        is_minor
    }

    #[cold]
    #[inline(never)]
    fn push(&mut self, at: InstructionId, fault: Fault) {
        if let Err(fault) = Check::<()>::Err(fault).at(at) {
            self.sink.push(fault.into_diagnostic());
        }
    }
}
