//! The one walk that decodes each instruction and hands it to the passes that look at single instructions.

use std::ops::Range;
use std::sync::OnceLock;

use irkit_model::spirv::{Fields, Id, Instruction, InstructionId, Lookup, Op, Operand};
use irkit_spec::spirv::stages::Limit;
use irkit_spec::spirv::terms::Constraint;
use irkit_spec::spirv::{ExtSet, constraints, rules};

use super::analysis::{Def, Facts, Needs, Role, Summary, Type};
use super::cfg::Flow;
use super::fault::Check;
use super::layout::Function;
use super::reporter::{Reporter, Unsound};
use super::signatures::{Passed, Signature};
use super::{capabilities, dominance, id, instructions};
use crate::Pass;
use crate::sink::Sink;

/// An instruction that has been decoded, in its surroundings.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub at: InstructionId,
    pub op: Op,
    /// The result, or [`Id::NONE`].
    pub id: Id,
    /// The result type, or [`Type::NONE`].
    pub ty: &'a Type<'a>,
    /// The words after the result.
    pub operands: &'a [u32],
    pub function: Option<&'a Function>,
    /// The index into the outline's blocks, or [`Def::NO_BLOCK`].
    pub block: u32,
    pub needs: &'a Needs,
}

impl<'a> Site<'a> {
    #[inline]
    pub fn fields<F: Fields<'a>>(&self) -> F {
        F::take(&mut { self.operands })
    }

    /// Notes that the function does something that only some entry points may.
    pub fn require(&self, limit: &'static Limit) {
        self.needs.add(limit, self.at);
    }
}

/// What holds for every instruction of one opcode, worked out when the first is seen.
struct Plan {
    /// The roles of an operand that need a closer look.
    watched: Role,
    available: bool,
    constraints: &'static [Constraint],
    /// The constraints that a [`Signature`] does not decide.
    beyond_types: Vec<Constraint>,
    limit: Option<&'static Limit>,
    irregular: Option<instructions::Irregular>,
}

/// One thread's buffers.
struct Sweeper<'a> {
    facts: &'a Facts<'a>,
    /// By opcode slot, then by extended set and opcode: one more than the index into `plans`, or 0.
    plan_of: [u16; Op::SLOTS + 2 * ExtSet::ALL.len()],
    plans: Vec<Plan>,
    passed: Passed,
    flow: Flow,
    needs: Needs,
    summary: Summary,
    function: Option<&'a Function>,
    block: u32,
}

/// Sweeps the declarations, then each function.
pub(super) fn run(facts: &Facts, sink: &mut Sink) -> (Vec<Summary>, Unsound) {
    let functions = &facts.outline.functions;
    let mut unsound = Unsound::default();
    let mut sweeper = Sweeper::new(facts);
    for (at, instruction) in facts.declarations() {
        let mut reporter = Reporter::new(facts, &unsound, sink);
        if !sweeper.instruction(at, instruction, &mut reporter)
            || !unsound.is_empty() && reporter.is_tainted(instruction)
        {
            unsound.extend(instruction.result().filter(|&id| facts.at(id) == at));
        }
    }
    let summaries: Vec<_> = functions.iter().map(|_| OnceLock::new()).collect();
    sink.for_each(
        functions.len(),
        || Sweeper::new(facts),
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
        let (plans, passed, flow, needs, summary) = Default::default();
        Self { facts, plan_of: [0; _], plans, passed, flow, needs, summary, function: None, block: Def::NO_BLOCK }
    }

    fn function(&mut self, function: &'a Function, reporter: &mut Reporter) -> Summary {
        self.needs.take();
        self.summary.globals.clear();
        self.summary.reconvergence = self.flow.check(self.facts, function, reporter);
        self.function = Some(function);
        let mut next = function.start;
        for index in function.blocks.clone() {
            let block = self.facts.outline.blocks[index as usize];
            self.range(next..block.start, reporter);
            self.block = index;
            self.range(block.start..block.end, reporter);
            (self.block, next) = (Def::NO_BLOCK, block.end);
        }
        self.range(next..function.end, reporter);
        self.function = None;

        // The list of uses keeps its room for the next function.
        let mut globals = std::mem::take(&mut self.summary.globals);
        globals.sort_unstable_by_key(|&(id, at)| u64::from(id.0) << 32 | u64::from(at.0));
        globals.dedup_by_key(|&mut (id, _)| id);
        let mut summary = Summary { globals: globals.clone(), ..std::mem::take(&mut self.summary) };
        self.summary.globals = globals;
        for &(id, at) in &summary.globals {
            let pointer =
                Some(self.facts.ty(id)).filter(|_| matches!(self.facts.op(id), Op::TypePointer | Op::Variable));
            pointer
                .and_then(|pointer| constraints::limit_of_storage(pointer.storage))
                .into_iter()
                .for_each(|limit| self.needs.add(limit, at));
        }
        summary.limits = self.needs.take();
        summary.callees.sort_unstable();
        summary.callees.dedup();
        summary
    }

    #[inline]
    fn range(&mut self, range: Range<InstructionId>, reporter: &mut Reporter) {
        for (at, instruction) in self.facts.module.range(range) {
            self.instruction(at, instruction, reporter);
        }
    }

    /// The index into `plans`.
    #[inline]
    fn plan(&mut self, instruction: Instruction) -> usize {
        let op = instruction.op;
        let set = op.is_extended().then(|| self.facts.ext_set(instruction.fields())).flatten();
        let key = set.map_or(op.slot(), |set| Op::SLOTS + 2 * set as usize + usize::from(op == Op::ExtInst));
        usize::from(self.plan_of[key]).checked_sub(1).unwrap_or_else(|| self.make_plan(key, op, set))
    }

    #[cold]
    fn make_plan(&mut self, key: usize, op: Op, set: Option<ExtSet>) -> usize {
        let (facts, typed) = (self.facts, self.facts.runs(Pass::Instructions));
        let constraints = if typed { constraints::of_op(op) } else { &[] };
        let about_types = |constraint: &Constraint| constraint.clause.any.iter().all(|atom| atom.test.is_about_types());
        let plan = Plan {
            watched: id::watched_roles(op, set).or(Role::TRACKED),
            available: !facts.runs(Pass::Capabilities) || capabilities::check_opcode(facts, op).is_ok(),
            constraints,
            beyond_types: constraints.iter().copied().filter(|constraint| !about_types(constraint)).collect(),
            limit: constraints::limit_of_op(op),
            irregular: instructions::irregular(op).filter(|_| typed),
        };
        self.plans.push(plan);
        self.plan_of[key] = self.plans.len() as u16;
        self.plans.len() - 1
    }

    /// Tells whether the instruction is sound enough for other instructions to be judged by its result.
    fn instruction(&mut self, at: InstructionId, instruction: Instruction<'a>, reporter: &mut Reporter) -> bool {
        let (facts, op, plan) = (self.facts, instruction.op, self.plan(instruction));
        let (plan, shape, mut signature) = (&self.plans[plan], op.shape(), Signature::default());
        let mut site = Site {
            at,
            op,
            id: Id::NONE,
            ty: &facts.types[0],
            operands: instruction.arguments(),
            function: self.function,
            block: self.block,
            needs: &self.needs,
        };
        // What is defined from here up to the instruction dominates it.
        let nearby = facts.outline.blocks.get(self.block as usize).map_or(at, |block| block.start);
        let (mut ids, mut role, globals) = (Check::Ok(()), Role::NONE, &mut self.summary.globals);
        let decoded = instruction.visit_operands(
            facts,
            #[inline(always)]
            |word, operand| match operand {
                Operand::Id(id) => {
                    let def = facts.def(id);
                    signature.add(def);
                    if def.at >= at || def.role.has(plan.watched) {
                        if def.role.has(Role::TRACKED) && site.function.is_some() {
                            globals.push((id, at));
                        }
                        if def.at >= at || def.role.and(plan.watched) != Role::TRACKED {
                            let position = word - usize::from(shape.has_type) - usize::from(shape.has_result);
                            id::check_use(facts, &site, position, id, plan.watched, &mut ids, reporter);
                        }
                    }
                    if def.role.has(Role::LOCAL) && (def.at < nearby || def.at > at) {
                        reporter.check(at, dominance::check_use(facts, &self.flow, &site, id));
                    }
                }
                Operand::ResultType(id) => {
                    let def = facts.def(id);
                    signature.add(def);
                    if def.at >= at || def.role.and(Role::TYPE.or(Role::FUNCTION_TYPE)) != Role::TYPE {
                        id::check_result_type(facts, &site, id, &mut ids);
                    } else if def.role.has(Role::TRACKED) && site.function.is_some() {
                        globals.push((id, at));
                    }
                    site.ty = &facts.types[def.slot as usize];
                }
                Operand::Result(id) => {
                    let def = facts.def(id);
                    (site.id, role) = (id, def.role);
                    if def.at != at || id.0.wrapping_sub(1) >= facts.module.header.bound.saturating_sub(1) {
                        id::report_result(facts, at, id, reporter);
                    }
                }
                Operand::Mask(_, 0)
                | Operand::Integer(_)
                | Operand::Float(_)
                | Operand::String(_)
                | Operand::SpecOp(_) => {}
                Operand::Number(..) | Operand::ExtOp(..) => {}
                Operand::Enumerant(..) | Operand::Mask(..) => {
                    capabilities::report_operand(facts, at, op, operand, reporter)
                }
            },
        );
        if let Err(error) = decoded {
            return !reporter.report_always(fault!(BINARY_OPERANDS, "{op} cannot be decoded: {error}").at(at));
        }
        if !plan.available
            && let Err(fault) = capabilities::check_opcode(facts, op)
        {
            reporter.report_always(fault.at(at));
        }
        if let Err(fault) = ids {
            return !(facts.runs(Pass::Id) && reporter.report_always(fault.at(at)));
        }
        match op {
            Op::FunctionCall if site.function.is_some() => {
                self.summary.callees.extend(facts.function_index(site.fields()).map(|index| index as u32));
            }
            Op::SetMeshOutputsEXT if site.function.is_some() => self.summary.mesh_outputs.push(at),
            Op::Variable | Op::UntypedVariableKHR if site.function.is_some() => self.summary.variables.push(site.id),
            Op::Phi => self.flow.check_phi(facts, &site, reporter),
            Op::ExtInstWithForwardRefsKHR if facts.runs(Pass::Id) => {
                reporter.check(at, id::check_forward_call(facts, &site));
            }
            _ => {}
        }
        if let Some(limit) = plan.limit {
            site.require(limit);
        }
        let words = instruction.words.len() - usize::from(shape.has_result);
        let signature = signature.finish(op.0, words);
        let known = self.passed.entry(signature);
        let constraints = if *known == signature { &plan.beyond_types } else { plan.constraints };
        let checked = instructions::check(facts, &site, constraints, plan.irregular);
        if checked.is_ok() && !plan.constraints.is_empty() && Signature::fits(words, facts.types.len()) {
            *known = signature;
        }
        if let Err(fault) = checked {
            let malformed =
                fault.0.rule == &rules::INSTRUCTIONS_TYPE_OPERAND && !facts.options.settings.allows(&fault.0);
            reporter.report(fault.at(at));
            return !malformed;
        }
        if role.has(Role::POINTER) && facts.runs(Pass::Instructions) {
            reporter.check(at, instructions::check_pointer_result(facts, &site));
        }
        true
    }
}
