//! Scopes.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, Scope, Version};

use crate::spirv::check::{Blame, Check, Site, ensure, rules};
use crate::spirv::facts::{Facts, Scopes};

pub fn scopes(facts: &Facts, site: &Site, scopes: &Scopes) -> Check {
    let target = (site.op == Op::DecorateId).then(|| facts.at(site.operand(0)));
    scopes.execution.iter().try_for_each(|&id| execution_scope(facts, site, id)).see(target, "the target")?;
    scopes.memory.iter().try_for_each(|&id| memory_scope(facts, id))?;
    scopes.semantics.iter().flatten().try_for_each(|&id| value(facts, id, "memory semantics").map(drop))
}

/// The value of a scope or of memory semantics, unless a kernel computes it or it is yet to be specialized.
fn value(facts: &Facts, id: Id, what: &str) -> Check<Option<u32>> {
    let (ty, from, value) = (facts.type_of(id), facts.op(id), facts.int32(id));
    ensure!(
        facts,
        ty.is_int(32),
        INSTRUCTIONS_SCOPE,
        "{what} must be a 32-bit integer, but {id} has the type {ty}",
        what,
        id,
        ty
    )?;
    let specialized = from.is_constant() && facts.has(Capability::CooperativeMatrixNV);
    ensure!(
        facts,
        value.is_some() || specialized || !facts.shader,
        INSTRUCTIONS_SCOPE,
        "in a shader, {what} must be an OpConstant, but {id} comes from {from}",
        what,
        id,
        from
    )?;
    Ok(value)
}

fn scope(facts: &Facts, id: Id) -> Check<Option<Scope>> {
    let scope = value(facts, id, "a scope")?.map(Scope);
    if let Some(scope) = scope {
        ensure!(
            facts,
            scope.entry().is_some(),
            INSTRUCTIONS_SCOPE,
            "{id} is {scope}, which is not a scope",
            id,
            scope
        )?;
    }
    Ok(scope)
}

fn execution_scope(facts: &Facts, site: &Site, id: Id) -> Check {
    let (op, Some(scope)) = (site.op, scope(facts, id)?) else { return Ok(()) };
    let near = matches!(scope, Scope::Workgroup | Scope::Subgroup);
    if facts.vulkan {
        let has_subgroups = facts.options.environment.release() > Version::new(1, 0);
        ensure!(
            facts,
            !has_subgroups || !op.is_subgroup() || scope == Scope::Subgroup,
            INSTRUCTIONS_SCOPE[4642],
            "under Vulkan, {op} has the scope Subgroup, not {scope}",
            op,
            scope
        )?;
        let split = matches!(op, Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT);
        ensure!(
            facts,
            near,
            INSTRUCTIONS_SCOPE[if split { 13553 } else { 4636 }],
            "under Vulkan, an execution scope is Workgroup or Subgroup, not {scope}",
            scope
        )?;
    }
    let fits = !op.is_subgroup() || scope == Scope::Subgroup || near && op == Op::GroupNonUniformRotateKHR;
    ensure!(facts, fits, INSTRUCTIONS_SCOPE, "{op} cannot have the scope {scope}", op, scope)
}

fn memory_scope(facts: &Facts, id: Id) -> Check {
    let Some(scope) = scope(facts, id)?.filter(|_| facts.vulkan) else { return Ok(()) };
    ensure!(facts, scope != Scope::CrossDevice, INSTRUCTIONS_SCOPE[4638], "Vulkan has no memory scope {scope}", scope)?;
    let has_subgroups = facts.options.environment.release() > Version::new(1, 0)
        || facts.has(Capability::SubgroupBallotKHR)
        || facts.has(Capability::SubgroupVoteKHR);
    ensure!(
        facts,
        has_subgroups || scope != Scope::Subgroup,
        INSTRUCTIONS_SCOPE[7951],
        "Vulkan 1.0 has the memory scope {scope} only with SubgroupBallotKHR or SubgroupVoteKHR",
        scope
    )
}

pub(super) fn clock(facts: &Facts, site: &Site) -> Check {
    scope(facts, site.fields()).map(drop)
}
