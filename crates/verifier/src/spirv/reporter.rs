//! Turns faults into a report, leaving out those that only follow from another.

use foldhash::HashSet;
use irkit_model::spirv::{Id, Instruction, InstructionId};
use irkit_model::{Diagnostic, Limit};
use irkit_spec::spirv::rules;

use super::analysis::{Excess, Facts, Role};
use super::fault::{Check, Fault, place};
use crate::Report;
use crate::sink::Sink;

/// The ids that no conclusion can be drawn from.
#[derive(Default)]
pub(super) struct Unsound {
    /// Globals whose declarations are too faulty.
    pub declared: HashSet<Id>,
    /// A use of one of these may mean either definition, so not even its kind is known.
    pub redefined: HashSet<Id>,
}

impl Unsound {
    pub fn is_empty(&self) -> bool {
        self.declared.is_empty() && self.redefined.is_empty()
    }

    fn contains(&self, id: &Id) -> bool {
        self.declared.contains(id) || self.redefined.contains(id)
    }
}

pub(super) struct Reporter<'a, 'b> {
    facts: &'a Facts<'a>,
    unsound: &'a Unsound,
    sink: &'a mut Sink<'b>,
    faults: usize,
}

impl<'a, 'b> Reporter<'a, 'b> {
    pub fn new(facts: &'a Facts<'a>, unsound: &'a Unsound, sink: &'a mut Sink<'b>) -> Self {
        Self { facts, unsound, sink, faults: 0 }
    }

    /// A number that grows with each fault, whether or not it is left out of the report.
    #[inline]
    pub fn faults(&self) -> usize {
        self.faults
    }

    /// Reports the fault, if there is one, at `at` unless it has a place. Tells whether the check passed.
    #[inline]
    pub fn check(&mut self, at: InstructionId, check: Check) -> bool {
        check.map_err(|fault| self.report(fault.at(at))).is_ok()
    }

    /// Reports a fault, unless its instruction depends on an id whose own fault has been reported.
    #[cold]
    pub fn report(&mut self, fault: Fault) {
        self.faults += 1;
        let at = fault.0.place.instruction.map(|number| InstructionId(number.get() - 1));
        if !at.and_then(|at| self.facts.module.get(at)).is_some_and(|instruction| self.is_tainted(instruction)) {
            self.report_always(fault);
        }
    }

    /// Reports a fault that no other can have caused. Tells whether the caller wants to hear of it.
    #[cold]
    pub fn report_always(&mut self, Fault(mut diagnostic): Fault) -> bool {
        self.faults += 1;
        diagnostic.vuid = diagnostic.vuid.filter(|_| self.facts.vulkan);
        let heard = !self.facts.options.settings.allows(&diagnostic);
        self.sink.push(*diagnostic);
        heard
    }

    /// Reports a fault in the operands themselves, which only a second definition of one can have caused.
    #[cold]
    pub fn report_operands(&mut self, instruction: Instruction, fault: Fault) -> bool {
        let mut ambiguous = false;
        self.facts.visit_ids(instruction, |id| ambiguous |= self.unsound.redefined.contains(&id));
        self.faults += 1;
        ambiguous || self.report_always(fault)
    }

    /// Whether `instruction` uses an unsound id, or a value of an unsound or missing type.
    pub fn is_tainted(&self, instruction: Instruction) -> bool {
        let mut tainted = false;
        // An instruction that cannot be decoded has been reported for that.
        let decoded = self.facts.visit_ids(instruction, |id| {
            let ty = self.facts.type_of(id).id;
            tainted |= self.unsound.contains(&id) || self.unsound.contains(&ty);
            tainted |= ty == Id::NONE && self.facts.def(id).role.has(Role::TYPED);
        });
        tainted || !decoded
    }
}

/// Gives each place its offset.
pub(super) fn finish(facts: &Facts, sink: Sink) -> Report {
    let mut report = sink.finish();
    if let Some(Excess { what, at }) = facts.work.excess() {
        // What was found by then depends on the order of the work.
        let message = format!("checking {what} would take far more work than the module's size accounts for");
        let mut refusal = Diagnostic::error(&rules::BINARY_TOO_COMPLEX, place(at), message);
        refusal.help = Some(Limit::ItemsPerByte.help());
        report = refusal.into();
    }
    let mut places: Vec<_> = (report.diagnostics.iter_mut())
        .flat_map(|diagnostic| {
            diagnostic.related.iter_mut().map(|related| &mut related.place).chain([&mut diagnostic.place])
        })
        .collect();
    places.sort_by_key(|place| place.instruction);
    let mut offsets = facts.module.offsets().zip(1..).peekable();
    for place in places {
        let Some(number) = place.instruction else { continue };
        while offsets.next_if(|&(_, next)| next < number.get()).is_some() {}
        place.offset = offsets.peek().map_or(0, |&(offset, _)| offset);
    }
    report
}
