//! The memory semantics of atomics and barriers.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{MemoryModel, MemorySemantics as Semantics, Scope};

use super::scopes;
use crate::spirv::check::{Check, Site, fail, rules};
use crate::spirv::facts::{Facts, Scopes};

const ACQUIRES: Semantics = Semantics(Semantics::Acquire.0 | Semantics::AcquireRelease.0);
const RELEASES: Semantics = Semantics(Semantics::Release.0 | Semantics::AcquireRelease.0);
const ORDERS: Semantics = Semantics(ACQUIRES.0 | RELEASES.0 | Semantics::SequentiallyConsistent.0);
const MEMORIES: Semantics = Semantics(
    Semantics::UniformMemory.0 | Semantics::WorkgroupMemory.0 | Semantics::ImageMemory.0 | Semantics::OutputMemory.0,
);

pub(super) fn check(facts: &Facts, site: &Site, scopes: &Scopes) -> Check {
    let (&[scope], [Some(equal), unequal]) = (&scopes.memory[..], scopes.semantics) else { return Ok(()) };
    let equal = semantics(facts, site, scope, equal)?;
    match unequal.map(|id| semantics(facts, site, scope, id)).transpose()?.flatten() {
        Some(unequal) => check_unequal(facts, equal.unwrap_or(Semantics::None), unequal),
        None => Ok(()),
    }
}

fn has_vulkan_rules(facts: &Facts) -> bool {
    facts.vulkan || facts.preamble.memory_model == MemoryModel::Vulkan
}

/// Gives the bits, if they are known.
fn semantics(facts: &Facts, site: &Site, scope: Id, id: Id) -> Check<Option<Semantics>> {
    let Some(bits) = scopes::value(facts, id, "memory semantics")?.map(Semantics) else { return Ok(None) };
    let (op, vulkan, ordered) = (site.op, has_vulkan_rules(facts), bits.has(ORDERS));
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
        (vulkan && op == Op::ControlBarrierArriveEXT && bits.has(ACQUIRES), 13556, "can only release"),
        (vulkan && op == Op::ControlBarrierWaitEXT && bits.has(RELEASES), 13557, "can only acquire"),
    ];
    for (_, vuid, demand) in broken.into_iter().filter(|(is_broken, ..)| *is_broken) {
        fail!(
            facts,
            INSTRUCTIONS_MEMORY_SEMANTICS[vuid],
            "the memory semantics of {op} {demand}; {id} is {bits}",
            op,
            demand,
            id,
            bits
        )?;
    }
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
    broken.into_iter().filter(|(is_broken, ..)| *is_broken).try_for_each(|(_, vuid, demand)| {
        fail!(
            facts,
            INSTRUCTIONS_MEMORY_SEMANTICS[vuid],
            "the Unequal semantics {demand}; they are {unequal}, and the Equal ones are {equal}",
            demand,
            unequal,
            equal
        )
    })
}
