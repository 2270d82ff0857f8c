//! Atomics, barriers, and their memory semantics.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::constraints::limits;
use irkit_spec::spirv::{Capability, Environment, MemoryModel, MemorySemantics as Semantics, Scope, StorageClass};

use super::scopes;
use crate::spirv::analysis::Facts;
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

const ACQUIRES: Semantics = Semantics(Semantics::Acquire.0 | Semantics::AcquireRelease.0);
const RELEASES: Semantics = Semantics(Semantics::Release.0 | Semantics::AcquireRelease.0);
const ORDERS: Semantics = Semantics(ACQUIRES.0 | RELEASES.0 | Semantics::SequentiallyConsistent.0);
const MEMORIES: Semantics = Semantics(
    Semantics::UniformMemory.0 | Semantics::WorkgroupMemory.0 | Semantics::ImageMemory.0 | Semantics::OutputMemory.0,
);
const VULKAN_MODEL_ONLY: Semantics = Semantics(
    Semantics::OutputMemory.0 | Semantics::MakeAvailable.0 | Semantics::MakeVisible.0 | Semantics::Volatile.0,
);

pub(super) fn atomic(facts: &Facts, site: &Site) -> Check {
    let [pointer, scope, equal, unequal] = site.fields();
    let generic = facts.type_of(pointer).storage == StorageClass::Generic;
    ensure!(
        !generic || facts.options.environment != Environment::OPENCL_1_2,
        INSTRUCTIONS_ATOMIC,
        "OpenCL 1.2 has no atomics on Generic storage"
    );
    scopes::memory_scope(facts, site, scope)?;
    let equal = semantics(facts, site, scope, equal)?;
    if matches!(site.op, Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak)
        && let Some(unequal) = semantics(facts, site, scope, unequal)?
    {
        check_unequal(facts, equal.unwrap_or(Semantics::None), unequal)?;
    }
    Ok(())
}

pub(super) fn control_barrier(facts: &Facts, site: &Site) -> Check {
    let [execution, memory, bits] = site.fields();
    if site.op == Op::ControlBarrier && !facts.since(3) {
        site.require(&limits::OLD_BARRIER);
    }
    scopes::execution_scope(facts, site, execution)?;
    scopes::memory_scope(facts, site, memory)?;
    let (op, bits) = (site.op, semantics(facts, site, memory, bits)?.unwrap_or(Semantics::None));
    if has_vulkan_rules(facts) {
        ensure!(
            op != Op::ControlBarrierArriveEXT || !bits.has(ACQUIRES),
            INSTRUCTIONS_MEMORY_SEMANTICS[13556],
            "{op} can only release, but has {bits}"
        );
        ensure!(
            op != Op::ControlBarrierWaitEXT || !bits.has(RELEASES),
            INSTRUCTIONS_MEMORY_SEMANTICS[13557],
            "{op} can only acquire, but has {bits}"
        );
    }
    Ok(())
}

pub(super) fn memory_barrier(facts: &Facts, site: &Site) -> Check {
    let [scope, bits] = if site.op == Op::MemoryBarrier { site.fields() } else { site.fields::<(Id, [Id; 2])>().1 };
    scopes::memory_scope(facts, site, scope)?;
    semantics(facts, site, scope, bits).map(drop)
}

fn has_vulkan_rules(facts: &Facts) -> bool {
    facts.vulkan || facts.preamble.memory_model == MemoryModel::Vulkan
}

/// Gives the bits, if they are known.
fn semantics(facts: &Facts, site: &Site, scope: Id, id: Id) -> Check<Option<Semantics>> {
    let Some(bits) = scopes::value(facts, id, "memory semantics")?.map(Semantics) else { return Ok(None) };
    let (op, vulkan, ordered) = (site.op, has_vulkan_rules(facts), bits.has(ORDERS));
    let needs = |these: Semantics, capability| {
        ensure!(
            !bits.has(these) || facts.has(capability),
            CAPABILITY_MISSING,
            "the memory semantics {} need the capability {capability}",
            Semantics(bits.0 & these.0)
        );
        Ok(())
    };
    let broken = [
        ((bits.0 & ORDERS.0).count_ones() > 1, 10865, "have at most one memory order"),
        (
            vulkan && bits.has(Semantics::SequentiallyConsistent),
            10866,
            "cannot be SequentiallyConsistent under Vulkan's rules",
        ),
        (
            matches!(op, Op::AtomicStore | Op::AtomicFlagClear) && bits.has(ACQUIRES),
            10867,
            "cannot acquire, since it only writes",
        ),
        (op == Op::AtomicLoad && bits.has(RELEASES), 10868, "cannot release, since it only reads"),
        (vulkan && op == Op::MemoryBarrier && !ordered, 10869, "need a memory order"),
        (vulkan && ordered && !bits.has(MEMORIES), 10870, "need a storage class to go with their memory order"),
        (vulkan && !ordered && bits.has(MEMORIES), 10871, "need a memory order to go with their storage class"),
        (bits.has(Semantics::MakeAvailable) && !bits.has(RELEASES), 10872, "must release to make writes available"),
        (bits.has(Semantics::MakeVisible) && !bits.has(ACQUIRES), 10873, "must acquire to make writes visible"),
        (bits.has(Semantics::Volatile) && !op.is_atomic(), 13551, "cannot be Volatile, since it is not atomic"),
        (
            vulkan && ordered && facts.int32(scope) == Some(Scope::Invocation.0),
            4641,
            "cannot have a memory order within one invocation",
        ),
    ];
    if let Some(&(_, vuid, demand)) = broken.iter().find(|(broken, ..)| *broken) {
        return Err(fault!(
            INSTRUCTIONS_MEMORY_SEMANTICS[vuid],
            "the memory semantics of {op} {demand}; {id} is {bits}"
        ));
    }
    needs(Semantics::UniformMemory, Capability::Shader)?;
    needs(VULKAN_MODEL_ONLY, Capability::VulkanMemoryModel)?;
    Ok(Some(bits))
}

/// A comparison that fails only reads, and does no more than one that succeeds.
fn check_unequal(facts: &Facts, equal: Semantics, unequal: Semantics) -> Check {
    let (vulkan, extra) = (has_vulkan_rules(facts), Semantics(unequal.0 & !equal.0));
    let broken = [
        (unequal.has(RELEASES), 10875, "cannot release"),
        (
            extra.has(Semantics::SequentiallyConsistent) || unequal.has(Semantics::Acquire) && !equal.has(ORDERS),
            10876,
            "cannot have a stronger order",
        ),
        (vulkan && extra.has(MEMORIES), 10877, "cannot have more storage classes"),
        (vulkan && extra.has(Semantics::MakeVisible), 10878, "cannot add MakeVisible"),
        (vulkan && Semantics(equal.0 ^ unequal.0).has(Semantics::Volatile), 10879, "must agree on Volatile"),
    ];
    match broken.iter().find(|(broken, ..)| *broken) {
        Some(&(_, vuid, demand)) => Err(fault!(
            INSTRUCTIONS_MEMORY_SEMANTICS[vuid],
            "the Unequal semantics {demand}; they are {unequal}, and the Equal ones are {equal}"
        )),
        None => Ok(()),
    }
}
