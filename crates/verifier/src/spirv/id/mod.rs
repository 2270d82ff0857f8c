//! The id pass: each id is in bounds, defined once, defined in time, and of the kind that its use needs.

mod restricted;

use foldhash::HashSet;
use irkit_model::spirv::{Id, Lookup, Op};
use irkit_spec::spirv::{ExtOp, ExtSet, debug_info};

use super::analysis::{Facts, NOWHERE, Role};
use super::fault::Check;
use super::reporter::Reporter;
use super::sweep::Site;
use crate::Pass;

/// The roles that an operand of `op` cannot have, or can have only in some cases.
pub(super) fn watched_roles(op: Op, set: Option<ExtSet>) -> Role {
    let non_semantic = set.is_some_and(ExtSet::is_non_semantic);
    let descriptive = non_semantic || set.is_some_and(ExtSet::is_debug_info);
    [
        (Role::TYPE, op.is_type_user() || descriptive),
        (Role::UNTYPED, op.is_label_user()),
        (Role::NON_SEMANTIC, non_semantic),
        (Role::FUNCTION, op.is_function_user() || descriptive),
        (Role::FUNCTION_TYPE, op.is_function_type_user() || non_semantic),
        (Role::GROUP, op.is_group_user() || non_semantic),
        (Role::SAMPLED_IMAGE, false),
        (Role::SMALL, op.is_small_value_user()),
        (Role::POINTER, op.is_pointer_user()),
        (Role::ROUNDED, op == Op::FConvert || op.is_debug() || op.is_annotation() || non_semantic),
    ]
    .into_iter()
    .fold(Role::NONE, |watched, (role, free)| watched.or(role.when(!free)))
}

/// Checks the operand at `position`, which is not yet defined or has a `watched` role.
///
/// The first fault that leaves the instruction meaningless goes to `verdict`. Others are reported at once.
#[inline(never)]
pub(super) fn check_use(
    facts: &Facts,
    site: &Site,
    position: usize,
    id: Id,
    watched: Role,
    verdict: &mut Check,
    reporter: &mut Reporter,
) {
    let roles = facts.def(id).role.and(watched);
    let usable = if facts.at(id) >= site.at {
        check_forward(facts, site, position, id)
    } else {
        check_kind(facts, site, id, roles)
    };
    match usable {
        Ok(()) if roles != Role::NONE && facts.runs(Pass::Id) => {
            let allowed = restricted::check(facts, site, position, id, roles);
            reporter.check(site.at, allowed.map_err(|fault| fault.see(facts.at(id), "defined here")));
        }
        Err(fault) if verdict.is_ok() => *verdict = Err(fault.see(facts.at(id), "defined here")),
        _ => {}
    }
}

#[cold]
pub(super) fn check_result_type(facts: &Facts, site: &Site, id: Id, watched: Role, verdict: &mut Check) {
    let (op, def) = (site.op, facts.def(id));
    let fault = match def.at {
        NOWHERE => fault!(ID_UNDEFINED, "{id} is used but never defined"),
        at if at >= site.at => fault!(ID_FORWARD_REFERENCE, "the type {id} is used before its definition"),
        _ if !def.role.has(Role::TYPE) => {
            fault!(ID_KIND, "the result type of {op} must be a type, but {id} comes from {}", def.op)
        }
        _ if !watched.has(Role::FUNCTION_TYPE) => return,
        _ => fault!(ID_KIND, "the result of {op} cannot have the function type {id}"),
    };
    *verdict = Err(fault.see(def.at, "defined here"));
}

/// Gives the ids that it has reported as defined twice.
pub(super) fn check_results(facts: &Facts, reporter: &mut Reporter) -> HashSet<Id> {
    let mut redefined = HashSet::default();
    for &at in facts.misnumbered.iter().filter(|_| facts.runs(Pass::Id)) {
        let id = facts.instruction(at).result().unwrap_or_default();
        let fault = match facts.at(id) {
            _ if id == Id::NONE => fault!(ID_BOUND, "0 cannot be an id"),
            first if first != at => {
                fault!(ID_REDEFINED, "{id} is defined a second time").see(first, "first defined here")
            }
            _ => fault!(ID_BOUND, "ids must stay below the header's bound of {}", facts.module.header.bound),
        };
        if reporter.report_always(fault.at(at)) && facts.at(id) != at {
            redefined.insert(id);
        }
    }
    redefined
}

fn check_kind(facts: &Facts, site: &Site, id: Id, roles: Role) -> Check {
    let op = site.op;
    if roles.has(Role::TYPE) {
        let folded = (op == Op::SpecConstantOp).then(|| site.fields::<Op>());
        ensure!(folded.is_some_and(Op::is_type_user), ID_KIND, "{op} needs a value here, but {id} is a type");
    }
    ensure!(
        !roles.has(Role::UNTYPED),
        ID_KIND,
        "{op} needs a value here, but {id} comes from {} and has no type",
        facts.op(id)
    );
    ensure!(!roles.has(Role::NON_SEMANTIC), ID_KIND, "{op} cannot use {id}, which a non-semantic instruction defines");
    Ok(())
}

fn check_forward(facts: &Facts, site: &Site, position: usize, id: Id) -> Check {
    let op = site.op;
    ensure!(facts.at(id) != NOWHERE, ID_UNDEFINED, "{id} is used but never defined");
    let allowed = match op {
        Op::Name
        | Op::MemberName
        | Op::ExecutionMode
        | Op::ExecutionModeId
        | Op::EntryPoint
        | Op::TypeForwardPointer => true,
        Op::ConditionalEntryPointINTEL | Op::ConditionalCapabilityINTEL | Op::ConditionalExtensionINTEL => true,
        Op::Branch | Op::SelectionMerge | Op::LoopMerge | Op::Phi | Op::ExtInstWithForwardRefsKHR => true,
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
        _ if op.is_type() => {
            site.look_beyond_signature();
            facts.forward_pointers.get(&id).is_some_and(|&(declared, _)| declared < site.at)
        }
        _ => op.is_annotation(),
    };
    ensure!(allowed, ID_FORWARD_REFERENCE, "{op} uses {id} before its definition");
    Ok(())
}

/// `OpExtInstWithForwardRefsKHR` is only for the cases that need it.
pub(super) fn check_forward_call(facts: &Facts, site: &Site) -> Check {
    let (op, (import, _, operands)) = (site.op, site.fields::<(Id, ExtOp, &[u32])>());
    ensure!(
        facts.ext_set(import).is_some_and(ExtSet::is_non_semantic),
        ID_FORWARD_REFERENCE,
        "{op} is only for non-semantic sets"
    );
    let forward = operands.iter().any(|&id| facts.at(Id(id)) >= site.at);
    ensure!(forward, ID_FORWARD_REFERENCE, "{op} has no forward reference, so it must be OpExtInst");
    Ok(())
}
