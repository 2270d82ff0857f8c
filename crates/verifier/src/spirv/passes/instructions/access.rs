//! Loads, stores and copies, and their memory operands.

use irkit_model::spirv::{Fields, Id, Op};
use irkit_spec::spirv::{Capability, MemoryAccess, StorageClass};

use crate::spirv::check::{Blame, Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Facts, Likeness, Type};

#[inline]
pub(super) fn read(facts: &Facts, site: &Site) -> Check {
    access(facts, site, 1, Direction::Read)
}

/// Checks the memory operands of a load or a store, which has at least `plain` other operands.
#[inline(always)]
fn access(facts: &Facts, site: &Site, plain: usize, direction: Direction) -> Check {
    let pointer = facts.ty(site.operand(0));
    if site.operands.len() == plain && pointer.storage != StorageClass::PhysicalStorageBuffer {
        return Ok(());
    }
    memory_operands(facts, site, &[pointer], direction, &mut site.optional())
}

pub(super) fn store(facts: &Facts, site: &Site) -> Check {
    let (pointer, object) = (site.operand(0), site.operand(1));
    let (ty, stored) = (facts.type_of(pointer), facts.type_of(object));
    let is_alike = || facts.types_match(ty.element, stored.id, Likeness::Offsets);
    let fits = stored.id == ty.element || ty.op != Op::TypePointer || facts.options.relax_struct_store && is_alike();
    if !fits || stored.op == Op::Nop {
        let pointee = facts.pointee(ty);
        let fault = fail!(
            facts,
            INSTRUCTIONS_LOAD_STORE,
            "{pointer} points to {pointee}, but the object {object} has the type {stored}",
            pointer,
            pointee,
            object,
            stored
        );
        let help = is_alike().then_some("--relax-struct-store allows this");
        fault.see(facts.at(object), "defined here").amend(|fault| fault.help = help.map(Into::into))?;
    }
    write(facts, site)
}

#[inline]
pub(super) fn write(facts: &Facts, site: &Site) -> Check {
    access(facts, site, 2, Direction::Write)
}

pub(super) fn copy(facts: &Facts, site: &Site) -> Check {
    let (pointers, mut rest): ([Id; 2], &[u32]) = site.fields();
    let types = pointers.map(|id| facts.type_of(id));
    if site.op == Op::CopyMemorySized
        && let Some(size) = facts.int32(Id::take(&mut rest)).filter(|size| facts.shader && size % 4 != 0)
    {
        let width = if size % 2 == 0 { 16 } else { 8 };
        let narrow = |ty: &&Type| can_store(facts, ty.storage, width) || can_store(facts, ty.storage, 8);
        let arithmetic = facts.has(Capability::Int8) || width == 16 && facts.has(Capability::Int16);
        ensure!(
            facts,
            arithmetic || types.iter().all(narrow),
            INSTRUCTIONS_LOAD_STORE[11165],
            "copying {size} bytes needs {width}-bit access to both storage classes",
            size,
            width
        )?;
    }
    let target = MemoryAccess::take(&mut { rest });
    memory_operands(facts, site, &types, Direction::Both, &mut rest)?;
    if !rest.is_empty() {
        ensure!(
            facts,
            facts.since(4),
            INSTRUCTIONS_MEMORY_OPERANDS,
            "a copy has separate memory operands for its source only from SPIR-V 1.4 on"
        )?;
        ensure!(
            facts,
            !target.has(MemoryAccess::MakePointerVisible),
            INSTRUCTIONS_MEMORY_OPERANDS,
            "the target of a copy cannot have MakePointerVisible"
        )?;
        memory_operands(facts, site, &types, Direction::Read, &mut rest)?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Read,
    Write,
    Both,
}

/// Checks and takes one set of memory operands, which may be absent, for an access through `pointers`.
#[inline(never)]
pub(super) fn memory_operands(
    facts: &Facts,
    site: &Site,
    pointers: &[&Type],
    direction: Direction,
    words: &mut &[u32],
) -> Check {
    let mask = MemoryAccess::take(words);
    let addresses = pointers.iter().filter(|pointer| pointer.storage == StorageClass::PhysicalStorageBuffer);
    let alignment = mask.has(MemoryAccess::Aligned).then(|| u32::take(words));
    if mask.0 > MemoryAccess::Aligned.0 {
        check_coherence(facts, pointers, direction, mask, words)?;
    }
    let Some(alignment) = alignment else {
        ensure!(
            facts,
            addresses.count() == 0,
            INSTRUCTIONS_MEMORY_OPERANDS[4708],
            "an access to PhysicalStorageBuffer storage must be Aligned"
        )?;
        return Ok(());
    };
    ensure!(
        facts,
        alignment.is_power_of_two(),
        INSTRUCTIONS_MEMORY_OPERANDS,
        "an alignment is a power of two, not {alignment}",
        alignment
    )?;
    for pointer in addresses {
        let scalar = if pointer.op == Op::TypePointer { facts.pointee(pointer) } else { site.ty }.largest_scalar;
        ensure!(
            facts,
            alignment >= scalar,
            INSTRUCTIONS_MEMORY_OPERANDS[6314],
            "the alignment is {alignment}, but the access has a scalar of {scalar} bytes",
            alignment,
            scalar
        )?;
    }
    Ok(())
}

fn check_coherence(
    facts: &Facts,
    pointers: &[&Type],
    direction: Direction,
    mask: MemoryAccess,
    words: &mut &[u32],
) -> Check {
    let shared = mask.has(MemoryAccess::NonPrivatePointer);
    for (bit, wrong, access) in [
        (MemoryAccess::MakePointerAvailable, Direction::Read, "read"),
        (MemoryAccess::MakePointerVisible, Direction::Write, "write"),
    ] {
        if mask.has(bit) {
            ensure!(
                facts,
                direction != wrong,
                INSTRUCTIONS_MEMORY_OPERANDS,
                "a {access} cannot have {bit}",
                access,
                bit
            )?;
            ensure!(facts, shared, INSTRUCTIONS_MEMORY_OPERANDS, "{bit} needs NonPrivatePointer", bit)?;
            Id::take(words);
        }
    }
    for Type { storage, .. } in pointers {
        ensure!(
            facts,
            !shared || storage.is_shareable(),
            INSTRUCTIONS_MEMORY_OPERANDS,
            "{storage} storage cannot be accessed with NonPrivatePointer",
            storage
        )?;
    }
    let lists = (mask.0 & (MemoryAccess::AliasScopeINTELMask | MemoryAccess::NoAliasINTELMask).0).count_ones();
    *words = words.get(lists as usize..).unwrap_or_default();
    Ok(())
}

/// Whether the module has the capability to keep `width`-bit values, 8 or 16, in `storage`.
pub(super) fn can_store(facts: &Facts, storage: StorageClass, width: u32) -> bool {
    facts.has(match (storage, width) {
        (StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer, 8) => Capability::StorageBuffer8BitAccess,
        (StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer, _) => Capability::StorageBuffer16BitAccess,
        (StorageClass::Uniform, 8) => Capability::UniformAndStorageBuffer8BitAccess,
        (StorageClass::Uniform, _) => Capability::UniformAndStorageBuffer16BitAccess,
        (StorageClass::PushConstant, 8) => Capability::StoragePushConstant8,
        (StorageClass::PushConstant, _) => Capability::StoragePushConstant16,
        (StorageClass::Workgroup, 8) => Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR,
        (StorageClass::Workgroup, _) => Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR,
        (StorageClass::Input | StorageClass::Output, 16) => Capability::StorageInputOutput16,
        _ => return false,
    })
}
