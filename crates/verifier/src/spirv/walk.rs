//! The one walk over the instructions. It decodes each once, for all passes that look at single instructions.
//!
//! The id pass, and for declarations the instructions pass, tell which results are sound. Every pass needs to know, so
//! they run whichever passes are chosen. The sink leaves out the faults of a pass that is not.

use std::ops::Range;
use std::sync::OnceLock;

use irkit_model::spirv::{Id, Instruction, InstructionId, Op, Operand};

use super::check::{About, Check, Reporter, Site, Unsound};
use super::facts::{Def, Facts, Flow, Function, Recorder, Role, Scopes, Summary};
use super::passes::id::Expectation;
use super::passes::{capabilities, cfg, dominance, id, instructions, limits};
use crate::sink::Sink;
use crate::{Pass, Passes};

/// Where the walk is, and one thread's buffers.
struct Walk<'a> {
    facts: &'a Facts<'a>,
    passes: Passes,
    function: Option<&'a Function>,
    /// The index into the outline's blocks, or [`Def::NO_BLOCK`].
    block: u32,
    /// What is defined from here up to an instruction dominates it.
    nearby: InstructionId,
    /// So do the function's parameters and its first block, for what comes after them.
    prologue: Range<InstructionId>,
    flow: Flow,
    recorder: Recorder,
    cfg: cfg::Scratch,
}

/// Walks the declarations, adding to `unsound`, and then each function.
pub fn module(facts: &Facts, unsound: &mut Unsound, sink: &mut Sink) -> Vec<Summary> {
    let mut walk = Walk::new(facts);
    for (at, instruction) in facts.declarations() {
        let is_sound = walk.instruction(at, instruction, &mut Reporter::new(facts, unsound, sink));
        if !is_sound || unsound.is_any() && unsound.taints(facts, instruction) {
            unsound.declared.extend(instruction.result().filter(|&id| facts.at(id) == at));
        }
    }

    let functions = &facts.outline.functions;
    let summaries = Vec::from_iter(functions.iter().map(|_| OnceLock::new()));
    let each = |walk: &mut Walk, index: usize, sink: &mut Sink| {
        _ = summaries[index].set(walk.function(index, &mut Reporter::new(facts, unsound, sink)));
    };
    sink.for_each(functions.len(), || Walk::new(facts), each);
    summaries.into_iter().map(|summary| summary.into_inner().unwrap_or_default()).collect()
}

impl<'a> Walk<'a> {
    fn new(facts: &'a Facts<'a>) -> Self {
        Self {
            facts,
            passes: facts.options.settings.passes,
            function: None,
            block: Def::NO_BLOCK,
            nearby: InstructionId(0),
            prologue: InstructionId(0)..InstructionId(0),
            flow: Flow::default(),
            recorder: Recorder::default(),
            cfg: cfg::Scratch::default(),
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

    fn range(&mut self, range: Range<InstructionId>, reporter: &mut Reporter) {
        for (at, instruction) in self.facts.module.range(range) {
            self.instruction(at, instruction, reporter);
        }
    }

    /// Tells whether other instructions can be judged by the result of this one.
    #[inline(never)]
    fn instruction(&mut self, at: InstructionId, instruction: Instruction<'a>, reporter: &mut Reporter) -> bool {
        let (facts, op, passes) = (self.facts, instruction.op, self.passes);
        let site = &Site {
            at,
            op,
            id: instruction.result().unwrap_or_default(),
            ty: instruction.result_type().map_or(facts.no_type(), |ty| facts.ty(ty)),
            operands: instruction.arguments(),
            function: self.function,
            block: self.block,
            about: About::Instruction,
        };
        let (expected, results) = (Expectation::of(facts, site), instruction.words.len() - site.operands.len());
        let (mut ids, mut may_have_scopes) = (Check::Ok(()), op.is_scoped() || op == Op::DecorateId);
        let decoded = instruction.visit_operands(
            facts,
            #[inline(always)]
            |word, operand| match operand {
                Operand::Id(id) => {
                    let def = self.follow(site, id, reporter);
                    if !expected.is_met_by(def) {
                        unusual_use(facts, site, word - results, id, expected, &mut ids, reporter);
                    }
                }
                Operand::ResultType(id) => {
                    let def = self.follow(site, id, reporter);
                    if def.at >= at || def.role.and(Role::TYPE.or(Role::FUNCTION_TYPE)) != Role::TYPE {
                        ids = id::result_type(facts, site, id, expected);
                    }
                }
                Operand::Enumerant(kind, entry) if passes.contains(Pass::Capabilities) => {
                    reporter.report_always(at, capabilities::enumerant(facts, op, kind, entry));
                }
                Operand::Mask(kind, mask @ 1..) => {
                    may_have_scopes |= Scopes::follow(kind, mask);
                    if passes.contains(Pass::Capabilities) {
                        reporter.report_always(at, capabilities::mask(facts, op, kind, mask));
                    }
                }
                _ => {}
            },
        );
        if let Err(error) = decoded {
            reporter.report_operands(at, id::undecodable(facts, op, error));
            return false;
        }
        if passes.contains(Pass::Capabilities) && !op.shape().is_always_there {
            reporter.report_always(at, capabilities::opcode(facts, op));
        }
        if ids.is_err() {
            reporter.report_operands(at, ids);
            return false;
        }

        if self.function.is_some() {
            self.recorder.instruction(facts, at, op, site.operands);
        }
        if may_have_scopes || matches!(op, Op::Phi | Op::ExtInstWithForwardRefsKHR) {
            self.rare_instruction(site, reporter);
        }
        if passes.contains(Pass::Limits) {
            reporter.report(at, limits::instruction(facts, site));
        }
        if passes.contains(Pass::Capabilities) {
            reporter.report(at, capabilities::instruction(facts, site));
        }
        if !passes.contains(Pass::Instructions) && self.function.is_some() {
            return true;
        }
        let checked = instructions::instruction(facts, site);
        let is_sound = !instructions::spoils_result(&checked);
        reporter.report(at, checked);
        is_sound
    }

    /// Records a use of an id, and checks it unless its definition plainly dominates it.
    #[inline(always)]
    fn follow(&mut self, site: &Site, id: Id, reporter: &mut Reporter) -> &'a Def {
        let def = self.facts.def(id);
        if def.role.has(Role::TRACKED) && self.function.is_some() {
            self.recorder.global(id, site.at);
        }
        let is_near = def.at.0.wrapping_sub(self.nearby.0) < site.at.0.wrapping_sub(self.nearby.0);
        if def.role.has(Role::LOCAL) & !is_near && !self.prologue.contains(&def.at) {
            self.far_use(site, id, reporter);
        }
        def
    }

    #[inline(never)]
    fn far_use(&self, site: &Site, id: Id, reporter: &mut Reporter) {
        if self.passes.contains(Pass::Dominance) {
            reporter.report(site.at, dominance::operand(self.facts, &self.flow, site, id));
        }
    }

    #[inline(never)]
    fn rare_instruction(&mut self, site: &Site, reporter: &mut Reporter) {
        let (facts, passes, at) = (self.facts, self.passes, site.at);
        if site.op == Op::Phi {
            if passes.contains(Pass::Cfg) {
                reporter.report(at, cfg::phi(facts, site, &self.flow, &mut self.cfg));
            }
            if passes.contains(Pass::Dominance) {
                reporter.report(at, dominance::phi(facts, &self.flow, site));
            }
            return;
        } else if site.op == Op::ExtInstWithForwardRefsKHR {
            reporter.report(at, id::forward_call(facts, site));
        }
        let scopes = facts.scopes(facts.instruction(at));
        if self.function.is_some() {
            self.recorder.scopes(facts, at, site.op, &scopes);
        }
        if passes.contains(Pass::Capabilities) {
            reporter.report(at, capabilities::scopes(facts, &scopes));
        }
        if passes.contains(Pass::Instructions) {
            reporter.report(at, instructions::scopes(facts, site, &scopes));
        }
    }
}

/// The first fault that leaves the instruction meaningless goes to `verdict`. Others are reported at once.
#[inline(never)]
fn unusual_use(
    facts: &Facts,
    site: &Site,
    position: usize,
    id: Id,
    expected: Expectation,
    verdict: &mut Check,
    reporter: &mut Reporter,
) {
    let roles = facts.def(id).role.and(expected.watched);
    match id::usable(facts, site, position, id, roles) {
        Ok(()) if roles != Role::NONE => {
            reporter.report(site.at, id::restricted(facts, site, position, id, roles));
            if roles.has(Role::POINTER) {
                reporter.report(site.at, instructions::pointer_use(facts, site, id));
            }
        }
        unusable @ Err(_) if verdict.is_ok() => *verdict = unusable,
        _ => {}
    }
}
