//! The one walk over the instructions. It decodes each once, for all passes that look at single instructions.
//!
//! The id pass, and for declarations the instructions pass, tell which results are sound. Every pass needs to know, so
//! they run whichever passes are chosen, as do the checks of opcodes and enumerants. The sink leaves out the
//! faults of a pass that is not.

mod screen;

use std::ops::Range;
use std::sync::OnceLock;

use irkit_model::spirv::{Id, Instruction, InstructionId, Lookup, Op, Operand, OperandError};
use irkit_spec::spirv::PlainForm;

use self::screen::{Screen, is_in};
use super::check::rows::Rows;
use super::check::{About, Reporter, Site, Unsound};
use super::facts::{Def, Facts, Flow, Function, NOWHERE, Recorder, Role, Scopes, Summary, by_opcode};
use super::passes::id::Expectation;
use super::passes::{capabilities, cfg, dominance, id, instructions, limits};
use crate::fault::Fault;
use crate::sink::Sink;
use crate::{Pass, Passes};

/// Where the walk is, and one thread's buffers.
struct Walk<'a> {
    facts: &'a Facts<'a>,
    passes: Passes,
    /// The limits pass must see an instruction with more operands.
    longest_chain: usize,
    function: Option<&'a Function>,
    applies_rows: bool,
    /// The index into the outline's blocks, or [`Def::NO_BLOCK`].
    block: u32,
    /// What is defined from here up to an instruction dominates it.
    nearby: InstructionId,
    /// So do the function's parameters and its first block, for what comes after them.
    prologue: Range<InstructionId>,
    flow: Flow,
    recorder: Recorder,
    cfg: cfg::Scratch,
    verdict: Verdict,
    /// Whether an operand of the instruction calls for more than the instructions pass, or has set the verdict.
    is_special: bool,
}

/// Whether any rule can be applied to the instruction at hand.
enum Verdict {
    Meaningful,
    /// The first fault in its ids.
    Unusable(Fault),
    Undecodable(OperandError),
}

/// What the walk needs to know of an opcode, in one place.
#[derive(Clone, Copy)]
struct Plan {
    form: PlainForm,
    expected: Expectation,
    /// The words of the result type and the result.
    results: u8,
    /// Whether there is more to do than the instructions pass.
    is_special: bool,
    rows: Rows,
}

static PLANS: [Plan; Op::SLOTS] = by_opcode!(Plan::new(Op::Nop), |op| Plan::new(op));

impl Plan {
    const fn new(op: Op) -> Self {
        let is_rare = matches!(op, Op::Phi | Op::Switch | Op::DecorateId | Op::ExtInstWithForwardRefsKHR);
        Self {
            form: op.plain_form(),
            expected: Expectation::new(op),
            results: op.shape().has_type as u8 + op.shape().has_result as u8,
            is_special: is_rare || op.is_scoped() || Recorder::notes(op) || capabilities::looks_at(op),
            rows: instructions::rows_of(op.0 as u32),
        }
    }
}

/// Evaluates `$step` with the plan of `$op`. Each listed opcode gets a copy of it, in which the plan is a constant.
macro_rules! with_plan {
    ($op:expr, [$($common:ident)*], |$plan:ident| $step:expr) => {
        match $op {
            $(Op::$common => {
                let $plan = &const { Plan::new(Op::$common) };
                $step
            })*
            op => {
                let $plan = &PLANS[op.slot()];
                $step
            }
        }
    };
}

/// A result type with any of these but the first needs a closer look.
const RESULT_TYPE_ROLES: Role = Role::TYPE.or(Role::FUNCTION_TYPE).or(Role::TRACKED).or(Role::LOCAL);

/// Walks the declarations, adding to `unsound`, and then each function.
pub fn module(facts: &Facts, unsound: &mut Unsound, sink: &mut Sink) -> Vec<Summary> {
    let mut walk = Walk::new(facts);
    let (mut next, end) = (InstructionId(0), facts.preamble.end);
    while next < end {
        // Once anything is unsound, each declaration must be looked at for whether it depends on that.
        let until = if unsound.is_any() { InstructionId(next.0 + 1) } else { end };
        let stop = walk.until_unsound(next..until, &mut Reporter::new(facts, unsound, sink));
        let at = stop.unwrap_or(InstructionId(until.0 - 1));
        if stop.is_some() || unsound.is_any() && unsound.taints(facts, facts.instruction(at)) {
            unsound.declared.extend(facts.instruction(at).result().filter(|&id| facts.at(id) == at));
        }
        next = InstructionId(at.0 + 1);
    }

    let functions = &facts.outline.functions;
    let mut summaries = Vec::from_iter(functions.iter().map(|_| OnceLock::new()));
    let each = |walk: &mut Walk, index: usize, sink: &mut Sink| {
        _ = summaries[index].set(walk.function(index, &mut Reporter::new(facts, unsound, sink)));
    };
    sink.for_each(functions.len(), || Walk::new(facts), each);
    summaries.iter_mut().map(|summary| summary.take().unwrap_or_default()).collect()
}

impl<'a> Walk<'a> {
    fn new(facts: &'a Facts<'a>) -> Self {
        Self {
            facts,
            passes: facts.options.settings.passes,
            longest_chain: facts.options.limits.access_chain_indexes as usize,
            function: None,
            applies_rows: true,
            block: Def::NO_BLOCK,
            nearby: InstructionId(0),
            prologue: InstructionId(0)..InstructionId(0),
            flow: Flow::default(),
            recorder: Recorder::default(),
            cfg: cfg::Scratch::default(),
            verdict: Verdict::Meaningful,
            is_special: false,
        }
    }

    /// Walks the function with this index, and whatever stands between it and the next.
    fn function(&mut self, index: usize, reporter: &mut Reporter) -> Summary {
        let (facts, outline) = (self.facts, &self.facts.outline);
        let function = &outline.functions[index];
        self.flow.build(facts, function);
        if self.passes.contains(Pass::Cfg) {
            cfg::function(facts, function, &self.flow, &mut self.cfg, reporter);
        }
        if self.passes.contains(Pass::Limits) {
            limits::function(facts, &self.flow, reporter);
        }

        self.function = Some(function);
        self.prologue = function.start..outline.blocks_of(function).first().map_or(function.end, |first| first.end);
        for (part, block) in outline.parts(function) {
            (self.block, self.nearby) = (block.unwrap_or(Def::NO_BLOCK), part.start);
            self.range(part, reporter);
        }
        (self.function, self.block) = (None, Def::NO_BLOCK);
        let next = outline.functions.get(index + 1).map_or(facts.module.end(), |next| next.start);
        self.range(function.end..next, reporter);
        self.recorder.finish(facts)
    }

    fn range(&mut self, mut range: Range<InstructionId>, reporter: &mut Reporter) {
        while !range.is_empty()
            && let Some(at) = self.until_unsound(range.clone(), reporter)
        {
            range.start = InstructionId(at.0 + 1);
        }
    }

    /// Walks `range` up to the first instruction whose result is unsound, and gives its position.
    #[inline(never)]
    fn until_unsound(&mut self, range: Range<InstructionId>, reporter: &mut Reporter) -> Option<InstructionId> {
        let (facts, function, block) = (self.facts, self.function, self.block);
        let (at, ty) = (range.start, facts.no_type());
        let mut site = Site { function, block, ..Site::about(facts, About::Instruction, at, &[]) };
        let screen = Screen {
            facts,
            defs: facts.defs.lowest(),
            elsewhere: function.map_or(at..at, |function| facts.preamble.end..function.start),
            between: self.prologue.end..self.nearby.max(self.prologue.end),
            end: function.map_or(NOWHERE, |function| function.end),
            noted: Role::STAGED.or(Role::TRACKED).when(function.is_some()),
        };
        self.applies_rows = function.is_none() || self.passes.contains(Pass::Instructions);
        for (at, instruction) in facts.module.range(range) {
            (site.at, site.op, site.ty) = (at, instruction.op, ty);
            let is_sound = with_plan!(
                instruction.op,
                [Name MemberName Line ExtInst TypeVector TypePointer Constant Variable Load Store AccessChain Decorate
                    MemberDecorate VectorShuffle CompositeConstruct CompositeExtract IAdd FAdd FMul Label Branch],
                |plan| self.step(&mut site, instruction.words, plan, &screen, reporter)
            );
            if !is_sound {
                return Some(at);
            }
        }
        None
    }

    /// Completes `site` from the words of its instruction, and checks it. Tells whether its result is sound.
    #[inline(always)]
    fn step(
        &mut self,
        site: &mut Site<'a>,
        words: &'a [u32],
        plan: &Plan,
        screen: &Screen<'a>,
        reporter: &mut Reporter,
    ) -> bool {
        let (facts, at) = (screen.facts, site.at);
        let (results, operands) = words.split_at_checked(plan.results.into()).unwrap_or_default();
        (site.id, site.operands) = (results.last().map_or(Id::NONE, |&id| Id(id)), operands);
        if let &[ty, _] = results {
            let def = facts.def(Id(ty));
            site.ty = &facts.types[def.slot as usize];
            if def.at >= at || def.role.and(RESULT_TYPE_ROLES) != Role::TYPE {
                self.unusual_result_type(site, Id(ty), reporter);
            }
        }
        let expected = plan.expected.at(at);
        match screen.ids(site, words, &plan.form, expected) {
            Some(ids) if screen.passes(&words[ids.clone()], expected) => {}
            Some(ids) => self.operands(site, ids.start - results.len(), &words[ids], expected, reporter),
            None => self.decode(site, words, reporter),
        }
        let is_special = plan.is_special | self.is_special | (operands.len() > self.longest_chain);
        if is_special && !self.special_instruction(site, reporter) {
            return false;
        }
        if self.applies_rows
            && let Err(fault) = instructions::instruction(facts, site, plan.rows)
        {
            let spoils_result = instructions::spoils_result(fault.diagnostic());
            reporter.report(at, Err(fault));
            return !spoils_result;
        }
        true
    }

    fn expectation(&self, site: &Site) -> Expectation {
        let expected = PLANS[site.op.slot()].expected.at(site.at);
        let set = site.op.is_extended().then(|| self.facts.ext_set(site.operand(0))).flatten();
        set.map_or(expected, |set| expected.for_set(set))
    }

    /// Looks at each operand of an instruction that is not plain.
    #[inline(never)]
    fn decode(&mut self, site: &Site, words: &'a [u32], reporter: &mut Reporter) {
        let (facts, expected, results) = (self.facts, self.expectation(site), words.len() - site.operands.len());
        let decoded = Instruction { op: site.op, words }.visit_operands(
            facts,
            #[inline(always)]
            |word, operand| match operand {
                Operand::Id(id) => self.operand(site, word - results, id, expected, reporter),
                Operand::Enumerant(kind, entry) => {
                    reporter.report_always(site.at, capabilities::enumerant(self.facts, site.op, kind, entry))
                }
                Operand::Mask(kind, mask @ 1..) => {
                    self.is_special |= Scopes::follow(kind, mask);
                    reporter.report_always(site.at, capabilities::mask(self.facts, site.op, kind, mask));
                }
                _ => {}
            },
        );
        if let Err(error) = decoded {
            (self.verdict, self.is_special) = (Verdict::Undecodable(error), true);
        }
    }

    /// Looks at the `ids` that stand from the position `first` on.
    #[inline(never)]
    fn operands(&mut self, site: &Site, first: usize, ids: &[u32], expected: Expectation, reporter: &mut Reporter) {
        (first..).zip(ids).for_each(|(position, &id)| self.operand(site, position, Id(id), expected, reporter));
    }

    /// Records a use of an id, and checks it unless it is plainly fine.
    #[inline(always)]
    fn operand(&mut self, site: &Site, position: usize, id: Id, expected: Expectation, reporter: &mut Reporter) {
        let def = self.facts.def(id);
        if def.role.has(Role::TRACKED) && site.function.is_some() {
            self.recorder.global(id, site.at);
        }
        let is_near = is_in(def.at, &(self.nearby..site.at)) | is_in(def.at, &self.prologue);
        if def.role.has(Role::LOCAL) & !is_near {
            self.far_operand(site, id, reporter);
        }
        if !expected.is_met_by(def) {
            self.unusual_operand(site, position, id, expected, reporter);
        }
        self.is_special |= def.role.has(Role::STAGED);
    }

    #[inline(never)]
    fn far_operand(&self, site: &Site, id: Id, reporter: &mut Reporter) {
        if self.passes.contains(Pass::Dominance) {
            reporter.report(site.at, dominance::operand(self.facts, &self.flow, site, id));
        }
    }

    #[inline(never)]
    fn unusual_operand(
        &mut self,
        site: &Site,
        position: usize,
        id: Id,
        expected: Expectation,
        reporter: &mut Reporter,
    ) {
        let (facts, roles) = (self.facts, self.facts.def(id).role.and(expected.watched));
        if let Err(fault) = id::usable(facts, site, position, id, roles) {
            self.reject(fault);
        } else if roles != Role::NONE {
            reporter.report(site.at, id::restricted(facts, site, position, id, roles));
            if roles.has(Role::POINTER) {
                reporter.report(site.at, instructions::pointer_use(facts, site, id));
            }
        }
    }

    #[inline(never)]
    fn unusual_result_type(&mut self, site: &Site, id: Id, reporter: &mut Reporter) {
        let role = self.facts.def(id).role;
        if role.has(Role::TRACKED) && self.function.is_some() {
            self.recorder.global(id, site.at);
        }
        if role.has(Role::LOCAL) {
            self.far_operand(site, id, reporter);
        }
        if let Err(fault) = id::result_type(self.facts, site, id, self.expectation(site)) {
            self.reject(fault);
        }
    }

    #[cold]
    fn reject(&mut self, fault: Fault) {
        if let Verdict::Meaningful = self.verdict {
            (self.verdict, self.is_special) = (Verdict::Unusable(fault), true);
        }
    }

    /// Does what few instructions need, and tells whether rows can be applied to this one.
    #[inline(never)]
    fn special_instruction(&mut self, site: &Site, reporter: &mut Reporter) -> bool {
        let (facts, passes, Site { at, op, .. }) = (self.facts, self.passes, *site);
        let may_have_scopes = std::mem::take(&mut self.is_special) || op.is_scoped() || op == Op::DecorateId;
        reporter.report_always(at, capabilities::opcode(facts, op));
        if !matches!(self.verdict, Verdict::Meaningful) {
            match std::mem::replace(&mut self.verdict, Verdict::Meaningful) {
                Verdict::Undecodable(error) => reporter.report_operands(at, id::undecodable(facts, op, error)),
                Verdict::Unusable(fault) => reporter.report_operands(at, Err(fault)),
                Verdict::Meaningful => {}
            }
            return false;
        }
        let scopes = may_have_scopes.then(|| facts.scopes(facts.instruction(at)));
        if self.function.is_some() {
            self.recorder.instruction(facts, at, op, site.operands, scopes.as_ref());
        }
        if op == Op::ExtInstWithForwardRefsKHR {
            reporter.report(at, id::forward_call(facts, site));
        }
        if passes.contains(Pass::Limits) {
            reporter.report(at, limits::instruction(facts, site));
        }
        if passes.contains(Pass::Capabilities) {
            reporter.report(at, capabilities::instruction(facts, site, scopes.as_ref()));
        }
        if let Some(scopes) = scopes.filter(|_| passes.contains(Pass::Instructions)) {
            reporter.report(at, instructions::scopes(facts, site, &scopes));
        }
        if op == Op::Phi && passes.contains(Pass::Cfg) {
            reporter.report(at, cfg::phi(facts, site, &self.flow, &mut self.cfg));
        }
        if op == Op::Phi && passes.contains(Pass::Dominance) {
            reporter.report(at, dominance::phi(facts, &self.flow, site));
        }
        true
    }
}
