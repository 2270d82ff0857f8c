//! The id pass: each id is in bounds, defined once, defined in time, and of the kind that its use needs.

mod restricted;

use irkit_model::spirv::{Id, InstructionId, Lookup, Op, OperandError};
use irkit_spec::spirv::{ExtOp, ExtSet, debug_info};

pub use self::restricted::restricted;
use crate::spirv::check::{Blame, Check, Reporter, Site, ensure, fail, rules};
use crate::spirv::facts::{Def, Facts, NOWHERE, Role};

/// What an opcode takes of its operands as a matter of course. Only other operands need a closer look.
#[derive(Clone, Copy)]
pub struct Expectation {
    /// The roles that an operand cannot have, or can have only in some cases.
    pub watched: Role,
    /// The position from which on a definition is suspect, unless that is the instruction's own.
    pub horizon: InstructionId,
}

impl Expectation {
    pub const fn new(op: Op) -> Self {
        let is_descriptive = op.is_debug() || op.is_annotation();
        let watched = (Role::SAMPLED_IMAGE.or(Role::NON_SEMANTIC))
            .or(Role::TYPE.when(!op.is_type_user()))
            .or(Role::UNTYPED.when(!op.is_label_user()))
            .or(Role::FUNCTION.when(!op.is_function_user()))
            .or(Role::FUNCTION_TYPE.when(!op.is_function_type_user()))
            .or(Role::GROUP.when(!op.is_group_user()))
            .or(Role::SMALL.when(!op.is_small_value_user()))
            .or(Role::POINTER.when(!op.is_pointer_user()))
            .or(Role::ROUNDED.when(!matches!(op, Op::FConvert) && !is_descriptive));
        Self { watched, horizon: if op.is_forward_user() { NOWHERE } else { InstructionId(0) } }
    }

    /// That of the instruction at a position.
    #[inline(always)]
    pub fn at(self, at: InstructionId) -> Self {
        Self { horizon: self.horizon.max(at), ..self }
    }

    /// An extended instruction that only describes the module may name more.
    #[inline]
    pub fn for_set(self, set: ExtSet) -> Self {
        let watched = match set {
            _ if set.is_non_semantic() => self.watched.and(Role::SAMPLED_IMAGE.or(Role::SMALL).or(Role::POINTER)),
            _ if set.is_debug_info() => self.watched.without(Role::TYPE.or(Role::FUNCTION)),
            _ => self.watched,
        };
        Self { watched, ..self }
    }

    #[inline(always)]
    pub fn is_met_by(self, def: &Def) -> bool {
        def.at < self.horizon && !def.role.has(self.watched)
    }
}

pub fn module(facts: &Facts, reporter: &mut Reporter) {
    for &at in &facts.misnumbered {
        let (id, bound) = (facts.instruction(at).result().unwrap_or_default(), facts.module.header.bound);
        let first = facts.at(id);
        let fault = match id {
            Id::NONE => fail!(facts, ID_BOUND, "0 cannot be an id"),
            _ if first != at => {
                fail!(facts, ID_REDEFINED, "{id} is defined a second time", id).see(first, "first defined here")
            }
            _ => fail!(facts, ID_BOUND, "ids must stay below the header's bound of {bound}", bound),
        };
        reporter.report_always(at, fault);
    }
}

pub fn undecodable(facts: &Facts, op: Op, error: OperandError) -> Check {
    fail!(facts, BINARY_OPERANDS, "{op} cannot be decoded: {error}", op, error)
}

/// Checks that the operand at `position` means anything. `roles` are the watched ones that it has.
pub fn usable(facts: &Facts, site: &Site, position: usize, id: Id, roles: Role) -> Check {
    let is_ahead = facts.at(id) >= site.at;
    let check = if is_ahead { check_forward(facts, site, position, id) } else { check_kind(facts, site, id, roles) };
    check.see(facts.at(id), "defined here")
}

#[inline]
pub fn result_type(facts: &Facts, site: &Site, id: Id, expected: Expectation) -> Check {
    let (op, Def { at, op: from, role, .. }) = (site.op, *facts.def(id));
    let check = match at {
        NOWHERE => check_defined(facts, id),
        _ if at >= site.at => fail!(facts, ID_FORWARD_REFERENCE, "the type {id} is used before its definition", id),
        _ if !role.has(Role::TYPE) => {
            fail!(facts, ID_KIND, "the result type of {op} must be a type, but {id} comes from {from}", op, id, from)
        }
        _ if !role.and(expected.watched).has(Role::FUNCTION_TYPE) => Ok(()),
        _ => fail!(facts, ID_KIND, "the result of {op} cannot have the function type {id}", op, id),
    };
    check.see(at, "defined here")
}

fn check_defined(facts: &Facts, id: Id) -> Check {
    ensure!(facts, facts.at(id) != NOWHERE, ID_UNDEFINED, "{id} is used but never defined", id)
}

fn check_kind(facts: &Facts, site: &Site, id: Id, roles: Role) -> Check {
    let op = site.op;
    if roles.has(Role::TYPE) {
        let folded = (op == Op::SpecConstantOp).then(|| site.fields::<Op>());
        ensure!(
            facts,
            folded.is_some_and(Op::is_type_user),
            ID_KIND,
            "{op} needs a value here, but {id} is a type",
            op,
            id
        )?;
    }
    let from = facts.op(id);
    ensure!(
        facts,
        !roles.has(Role::UNTYPED),
        ID_KIND,
        "{op} needs a value here, but {id} comes from {from} and has no type",
        op,
        id,
        from
    )?;
    ensure!(
        facts,
        !roles.has(Role::NON_SEMANTIC),
        ID_KIND,
        "{op} cannot use {id}, which a non-semantic instruction defines",
        op,
        id
    )
}

fn check_forward(facts: &Facts, site: &Site, position: usize, id: Id) -> Check {
    let op = site.op;
    check_defined(facts, id)?;
    let allowed = match op {
        Op::GroupDecorate | Op::GroupMemberDecorate | Op::BranchConditional | Op::Switch => position != 0,
        Op::FunctionCall | Op::ConstantFunctionPointerINTEL | Op::GraphEntryPointARM => position == 0,
        Op::GetKernelWorkGroupSize | Op::GetKernelPreferredWorkGroupSizeMultiple => position == 0,
        Op::GetKernelNDrangeSubGroupCount
        | Op::GetKernelNDrangeMaxSubGroupSize
        | Op::CooperativeMatrixPerElementOpEXT => position == 1,
        Op::CooperativeMatrixReduceEXT => position == 2,
        Op::CooperativeMatrixLoadTensorNV => position > 4,
        Op::EnqueueKernel => position == 6,
        Op::ExtInst => {
            let (import, called): (Id, ExtOp) = site.fields();
            match (facts.ext_set(import), called) {
                (Some(ExtSet::OpenClDebugInfo | ExtSet::DebugInfo), debug_info::DebugFunction) => position == 11,
                (Some(ExtSet::OpenClDebugInfo), debug_info::DebugTypeComposite) => position >= 11,
                (Some(ExtSet::DebugInfo), debug_info::DebugTypeComposite) => position >= 10,
                _ => false,
            }
        }
        _ if op.is_type() => facts.forward_pointers.get(&id).is_some_and(|&(declared, _)| declared < site.at),
        _ => op.is_forward_user(),
    };
    ensure!(facts, allowed, ID_FORWARD_REFERENCE, "{op} uses {id} before its definition", op, id)
}

/// `OpExtInstWithForwardRefsKHR` is only for the cases that need it.
pub fn forward_call(facts: &Facts, site: &Site) -> Check {
    let (op, (import, _, operands)) = (site.op, site.fields::<(Id, ExtOp, &[u32])>());
    ensure!(
        facts,
        facts.ext_set(import).is_some_and(ExtSet::is_non_semantic),
        ID_FORWARD_REFERENCE,
        "{op} is only for non-semantic sets",
        op
    )?;
    let forward = operands.iter().any(|&id| facts.at(Id(id)) >= site.at);
    ensure!(facts, forward, ID_FORWARD_REFERENCE, "{op} has no forward reference, so it must be OpExtInst", op)
}
