//! The one walk that hands each instruction to the passes that look at single instructions.
//!
//! Most of their checks see only an instruction's [`Signature`], so they run once for each distinct one. A build with
//! debug assertions runs them every time, and asserts that it makes no difference.

mod checks;
mod plan;
mod signature;
mod site;
mod uses;

use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use irkit_model::spirv::{Id, Instruction, InstructionId, Op};
use irkit_spec::spirv::constraints;

use self::plan::{Literals, Plan, Plans};
use self::signature::{Signature, Signatures};
pub(super) use self::site::{Notes, Site};
use self::uses::{Position, Uses};
use super::analysis::{Def, Facts, Role, Summary};
use super::id;
use super::layout::Function;
use super::reporter::{Reporter, Unsound};
use crate::Pass;
use crate::sink::Sink;

/// A longer list of literals is unlikely to come again.
const MOST_LITERALS: usize = 6;

/// One thread's buffers.
struct Sweeper<'a> {
    facts: &'a Facts<'a>,
    plans: Plans,
    signatures: Signatures,
    uses: Uses,
    notes: Notes,
    summary: Summary,
    position: Position<'a>,
}

/// Sweeps the declarations, then each function.
pub(super) fn run(facts: &Facts, sink: &mut Sink) -> (Vec<Summary>, Unsound) {
    let functions = &facts.outline.functions;
    let mut unsound = Unsound::default();
    unsound.redefined = id::check_results(facts, &mut Reporter::new(facts, &unsound, sink));
    let mut sweeper = Sweeper::new(facts);
    for (at, instruction) in facts.declarations() {
        let mut reporter = Reporter::new(facts, &unsound, sink);
        if !sweeper.instruction(at, instruction, &mut reporter)
            || !unsound.is_empty() && reporter.is_tainted(instruction)
        {
            unsound.declared.extend(instruction.result().filter(|&id| facts.at(id) == at));
        }
    }
    let summaries: Vec<_> = functions.iter().map(|_| OnceLock::new()).collect();
    // The first thread goes on with the plans and signatures so far.
    let used = Mutex::new(Some(sweeper));
    sink.for_each(
        functions.len(),
        || used.lock().ok().and_then(|mut used| used.take()).unwrap_or_else(|| Sweeper::new(facts)),
        |sweeper, index, sink| {
            let mut reporter = Reporter::new(facts, &unsound, sink);
            summaries[index].get_or_init(|| sweeper.function(&functions[index], &mut reporter));
            let next = functions.get(index + 1).map_or(facts.module.end(), |next| next.start);
            sweeper.range(functions[index].end..next, &mut reporter);
        },
    );
    (summaries.into_iter().map(|summary| summary.into_inner().unwrap_or_default()).collect(), unsound)
}

impl<'a> Sweeper<'a> {
    fn new(facts: &'a Facts<'a>) -> Self {
        let ((notes, summary), signatures) = (Default::default(), Signatures::new(facts.module.len()));
        Self { facts, plans: Plans::new(), signatures, uses: Uses::new(), notes, summary, position: Position::OUTSIDE }
    }

    fn function(&mut self, function: &'a Function, reporter: &mut Reporter) -> Summary {
        let facts = self.facts;
        self.notes.take_limits();
        self.summary.reconvergence = self.uses.flow.check(facts, function, reporter);
        let first_block = function.blocks.clone().next().map(|first| facts.outline.blocks[first as usize]);
        let prologue = (function.start, first_block.map_or(function.end, |first| first.end).0 - function.start.0);
        for (part, block) in facts.outline.parts(function) {
            let block = block.unwrap_or(Def::NO_BLOCK);
            self.position = Position { function: Some(function), block, nearby: part.start, prologue };
            self.range(part, reporter);
        }
        self.position = Position::OUTSIDE;

        let mut summary = Summary { globals: self.uses.take_globals(), ..std::mem::take(&mut self.summary) };
        for &(id, at) in
            summary.globals.iter().filter(|&&(id, _)| matches!(facts.op(id), Op::TypePointer | Op::Variable))
        {
            if let Some(limit) = constraints::limit_of_storage(facts.ty(id).storage) {
                self.notes.add_limit(limit, at);
            }
        }
        summary.limits = self.notes.take_limits();
        summary.callees.sort_unstable();
        summary.callees.dedup();
        summary
    }

    #[inline(never)]
    fn range(&mut self, range: Range<InstructionId>, reporter: &mut Reporter) {
        for (at, instruction) in self.facts.module.range(range) {
            self.instruction(at, instruction, reporter);
        }
    }

    /// Tells whether the instruction is sound enough for other instructions to be judged by its result.
    #[inline(always)]
    fn instruction(&mut self, at: InstructionId, instruction: Instruction<'a>, reporter: &mut Reporter) -> bool {
        let Self { facts, plans, signatures, uses, position, .. } = self;
        let (facts, op) = (*facts, instruction.op);
        let brief = plans.of(facts, instruction, signatures);
        let (plan, mut signature) = (brief.plan, brief.signature);
        let Some((results, operands)) = instruction.words.split_at_checked(brief.first_operand.into()) else {
            return self.examine(plan, at, None, false, reporter);
        };
        if let (true, Some(&ty)) = (brief.typed, results.first()) {
            let def = facts.def(Id(ty));
            if def.role.has(Role::TYPE) {
                uses.track(position, at, Id(ty), def);
            }
            signature = signatures.with_id(signature, def, at, Role::NONE);
        }
        let (ids, literals) = operands.split_at(operands.len().min(brief.ids.into()));
        for &id in ids {
            let def = uses.follow(facts, position, (at, op), Id(id), reporter);
            signature = signatures.with_id(signature, def, at, brief.by_identity);
        }
        if !literals.is_empty() {
            signature = match brief.literals {
                Literals::Values if literals.len() <= MOST_LITERALS => {
                    literals.iter().fold(signature, |signature, &word| signatures.with(signature, word.into()))
                }
                Literals::Count => signatures.with(signature, literals.len() as u64),
                _ => return self.examine(plan, at, None, false, reporter),
            };
        }
        let known = signatures.has_passed(signature, position.function.is_some());
        known && brief.settled && !cfg!(debug_assertions) || self.examine(plan, at, Some(signature), known, reporter)
    }

    #[inline(never)]
    fn examine(
        &mut self,
        plan: u32,
        at: InstructionId,
        signature: Option<Signature>,
        known: bool,
        reporter: &mut Reporter,
    ) -> bool {
        let Self { facts, plans, signatures, uses, notes, summary, position } = self;
        let (plan, instruction, faults) = (&plans.all[plan as usize], facts.instruction(at), reporter.faults());
        let site = Site {
            at,
            op: instruction.op,
            id: instruction.result().unwrap_or_default(),
            ty: instruction.result_type().map_or(&facts.types[0], |ty| facts.ty(ty)),
            operands: instruction.arguments(),
            function: position.function,
            block: position.block,
            notes,
        };
        notes.beyond_signature.set(false);
        if !known && let Err(sound) = checks::operands(facts, plan, &site, instruction, (uses, position), reporter) {
            return sound;
        }
        let beyond_operands = notes.beyond_signature.get();
        note(facts, plan, &site, uses, summary, reporter);
        let sound = checks::rules(facts, plan, &site, known, reporter);
        // A check that runs every time may look where it likes.
        let is_beyond =
            || if plan.undecided.irregular.is_some() { beyond_operands } else { notes.beyond_signature.get() };
        if reporter.faults() != faults {
            return sound;
        } else if !known && !is_beyond() {
            signature.into_iter().for_each(|signature| signatures.pass(signature, site.function.is_some()));
        } else if known && cfg!(debug_assertions) {
            notes.beyond_signature.set(false);
            _ = checks::operands(facts, plan, &site, instruction, (uses, position), reporter);
            assert!(!notes.beyond_signature.get(), "the signature does not decide the operands of {}", site.op);
            checks::rules(facts, plan, &site, false, reporter);
            let same = reporter.faults() == faults && !is_beyond();
            assert!(same || facts.work.excess().is_some(), "the signature does not decide {}", site.op);
        }
        true
    }
}

/// Whether [`note`] has something to do for the opcode, besides its limit.
fn is_noted(op: Op) -> bool {
    op.is_variable() || matches!(op, Op::FunctionCall | Op::SetMeshOutputsEXT | Op::Phi | Op::ExtInstWithForwardRefsKHR)
}

/// Records what later passes need to know of the instruction, and checks what depends on its place.
#[inline(always)]
fn note(facts: &Facts, plan: &Plan, site: &Site, uses: &mut Uses, summary: &mut Summary, reporter: &mut Reporter) {
    match site.op {
        Op::FunctionCall if site.function.is_some() => {
            summary.callees.extend(facts.function_index(site.fields()).map(|index| index as u32));
        }
        Op::SetMeshOutputsEXT if site.function.is_some() => summary.mesh_outputs.push(site.at),
        Op::Variable | Op::UntypedVariableKHR if site.function.is_some() => summary.variables.push(site.id),
        Op::Phi => uses.flow.check_phi(facts, site, reporter),
        Op::ExtInstWithForwardRefsKHR if facts.runs(Pass::Id) => {
            reporter.check(site.at, id::check_forward_call(facts, site));
        }
        _ => {}
    }
    if let Some(limit) = plan.limit {
        site.notes.add_limit(limit, site.at);
    }
}
