//! Scopes, and the non-uniform operations that mainly differ in theirs.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::constraints::limits;
use irkit_spec::spirv::{Capability, GroupOperation, MemoryModel, Scope, Version};

use crate::spirv::analysis::Facts;
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

/// The value of a scope or of memory semantics, unless a kernel computes it or it is yet to be specialized.
pub(super) fn value(facts: &Facts, id: Id, what: &str) -> Check<Option<u32>> {
    let (ty, from, value) = (facts.type_of(id), facts.op(id), facts.int32(id));
    ensure!(ty.is_int(32), INSTRUCTIONS_SCOPE, "{what} must be a 32-bit integer, but {id} has the type {ty}");
    let specialized = from.is_constant() && facts.has(Capability::CooperativeMatrixNV);
    ensure!(
        value.is_some() || specialized || !facts.shader,
        INSTRUCTIONS_SCOPE,
        "in a shader, {what} must be an OpConstant, but {id} comes from {from}"
    );
    Ok(value)
}

fn scope(facts: &Facts, id: Id) -> Check<Option<Scope>> {
    let scope = value(facts, id, "a scope")?.map(Scope);
    if let Some(scope) = scope {
        ensure!(scope.entry().is_some(), INSTRUCTIONS_SCOPE, "{id} is {scope}, which is not a scope");
    }
    Ok(scope)
}

pub fn execution_scope(facts: &Facts, site: &Site, id: Id) -> Check {
    let (op, Some(scope)) = (site.op, scope(facts, id)?) else { return Ok(()) };
    let near = matches!(scope, Scope::Workgroup | Scope::Subgroup);
    if facts.vulkan {
        let has_subgroups = facts.options.environment.release() > Version::new(1, 0);
        ensure!(
            !has_subgroups || !op.is_subgroup() || scope == Scope::Subgroup,
            INSTRUCTIONS_SCOPE[4642],
            "under Vulkan, {op} has the scope Subgroup, not {scope}"
        );
        let split = matches!(op, Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT);
        ensure!(
            near,
            INSTRUCTIONS_SCOPE[if split { 13553 } else { 4636 }],
            "under Vulkan, an execution scope is Workgroup or Subgroup, not {scope}"
        );
        if scope == Scope::Workgroup {
            site.require(&limits::WORKGROUP_EXECUTION);
            if op == Op::ControlBarrier {
                site.require(&limits::WIDE_BARRIER);
            }
        }
    }
    let fits = !op.is_subgroup() || scope == Scope::Subgroup || near && op == Op::GroupNonUniformRotateKHR;
    ensure!(fits, INSTRUCTIONS_SCOPE, "{op} cannot have the scope {scope}");
    Ok(())
}

pub(super) fn memory_scope(facts: &Facts, site: &Site, id: Id) -> Check {
    let Some(scope) = scope(facts, id)? else { return Ok(()) };
    let needs = |capability| {
        ensure!(
            facts.has(capability),
            CAPABILITY_MISSING,
            "the memory scope {scope} needs the capability {capability} here"
        );
        Ok(())
    };
    match scope {
        Scope::QueueFamily => needs(Capability::VulkanMemoryModel)?,
        Scope::Device if facts.has(Capability::VulkanMemoryModel) => needs(Capability::VulkanMemoryModelDeviceScope)?,
        Scope::CrossDevice => ensure!(!facts.vulkan, INSTRUCTIONS_SCOPE[4638], "Vulkan has no memory scope {scope}"),
        Scope::Subgroup if facts.vulkan && facts.options.environment.release() == Version::new(1, 0) => ensure!(
            facts.has(Capability::SubgroupBallotKHR) || facts.has(Capability::SubgroupVoteKHR),
            INSTRUCTIONS_SCOPE[7951],
            "Vulkan 1.0 has the memory scope {scope} only with SubgroupBallotKHR or SubgroupVoteKHR"
        ),
        Scope::ShaderCallKHR => site.require(&limits::SHADER_CALL_MEMORY),
        Scope::Workgroup => {
            site.require(&limits::WORKGROUP_MEMORY);
            if facts.preamble.memory_model == MemoryModel::GLSL450 {
                site.require(&limits::GLSL_WORKGROUP_MEMORY);
            }
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn clock(facts: &Facts, site: &Site) -> Check {
    let Some(scope) = scope(facts, site.fields())? else { return Ok(()) };
    let has_clock = matches!(scope, Scope::Subgroup | Scope::Device) || scope == Scope::Workgroup && facts.opencl;
    ensure!(
        has_clock || !(facts.vulkan || facts.opencl),
        INSTRUCTIONS_SCOPE[4652],
        "{} has no clock for the scope {scope}",
        facts.options.environment
    );
    Ok(())
}

pub(super) fn subgroup_operation(facts: &Facts, site: &Site) -> Check {
    execution_scope(facts, site, site.fields())?;
    if site.op == Op::GroupNonUniformRotateKHR
        && let Some(size) = facts.unsigned(site.fields::<[Id; 4]>()[3])
    {
        ensure!(size.is_power_of_two(), INSTRUCTIONS_NON_UNIFORM, "a cluster size is a power of two, not {size}");
    }
    if !(Op::GroupNonUniformIAdd..=Op::GroupNonUniformLogicalXor).contains(&site.op) {
        return Ok(());
    }
    let (_, operation, _, extra): (Id, GroupOperation, Id, Option<Id>) = site.fields();
    let partitioned = operation >= GroupOperation::PartitionedReduceEXT;
    let Some(extra) = extra else {
        ensure!(
            operation <= GroupOperation::ExclusiveScan,
            INSTRUCTIONS_NON_UNIFORM,
            "{operation} needs a {}",
            if partitioned { "ballot" } else { "cluster size" }
        );
        return Ok(());
    };
    let ty = facts.type_of(extra);
    if partitioned {
        ensure!(
            ty.is_ints() && ty.dim == 4,
            INSTRUCTIONS_NON_UNIFORM,
            "a ballot is a vector of 4 integers, but {extra} has the type {ty}"
        );
    } else {
        let size = ty.op == Op::TypeInt && !ty.is_signed() && facts.op(extra).is_constant();
        ensure!(size, INSTRUCTIONS_NON_UNIFORM, "the cluster size {extra} must be an unsigned integer constant");
    }
    Ok(())
}
