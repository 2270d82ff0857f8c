//! Loads, stores and copies, and their memory operands.

use irkit_model::spirv::{Fields, Id, Op};
use irkit_spec::spirv::constraints::limits;
use irkit_spec::spirv::terms::Content;
use irkit_spec::spirv::{AddressingModel, BuiltIn, Capability, Decoration, MemoryAccess, StorageClass};

use super::{Likeness, chains, composites, scopes, variables};
use crate::spirv::analysis::{Facts, Role, Type};
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

/// Under logical addressing, only some instructions give a pointer that can be followed.
#[inline]
pub(super) fn check_origin(facts: &Facts, pointer: Id) -> Check {
    let from = facts.op(pointer);
    ensure!(
        from.is_pointer_source()
            || facts.preamble.addressing != AddressingModel::Logical
            || from.is_variable_pointer_source() && facts.has(Capability::VariablePointersStorageBuffer),
        INSTRUCTIONS_LOGICAL_POINTER,
        "{pointer} comes from {from}, which does not give a logical pointer that can be followed"
    );
    Ok(())
}

pub(super) fn load(facts: &Facts, site: &Site) -> Check {
    let (pointer, mut rest): (Id, &[u32]) = site.fields();
    let ty = facts.type_of(pointer);
    check_origin(facts, pointer)?;
    if site.op == Op::PredicatedLoadINTEL {
        rest = check_predicated(&rest[2..])?;
    }
    memory_operands(facts, site, &[ty], Direction::Read, &mut rest)?;
    if ty.storage == StorageClass::Output {
        site.require(&limits::OUTPUT_READ);
    }
    if facts.vulkan && site.ty.holds(Content::RESOURCE) && facts.has(Capability::DescriptorHeapEXT) {
        check_heap(facts, site, pointer)?;
    }
    Ok(())
}

fn check_predicated(operands: &[u32]) -> Check<&[u32]> {
    ensure!(
        !MemoryAccess::take(&mut { operands }).has(MemoryAccess::Volatile),
        INSTRUCTIONS_MEMORY_OPERANDS,
        "a predicated access cannot be Volatile"
    );
    Ok(operands)
}

fn check_heap(facts: &Facts, site: &Site, pointer: Id) -> Check {
    let (heap, vuid) = match site.ty.op {
        Op::TypeSampler => (BuiltIn::SamplerHeapEXT, 11336),
        Op::TypeImage => (BuiltIn::ResourceHeapEXT, 11337),
        Op::TypeAccelerationStructureKHR => (BuiltIn::ResourceHeapEXT, 11339),
        _ => return Ok(()),
    };
    site.look_beyond_signature();
    let root = chains::untyped_root(facts, pointer);
    let bound =
        facts.decorations.has(root, Decoration::DescriptorSet) || facts.decorations.has(root, Decoration::Binding);
    ensure!(
        bound || !chains::is_in_descriptor_heap(facts, root) || facts.decorations.built_in(root) == Some(heap),
        INSTRUCTIONS_LOAD_STORE[vuid],
        "{} is loaded from {root}, but belongs in the {heap}",
        site.ty
    );
    Ok(())
}

pub(super) fn store(facts: &Facts, site: &Site) -> Check {
    let (pointer, object, mut rest): (Id, Id, &[u32]) = site.fields();
    let (ty, stored) = (facts.type_of(pointer), facts.type_of(object));
    check_origin(facts, pointer)?;
    if site.op == Op::PredicatedStoreINTEL {
        return memory_operands(facts, site, &[ty], Direction::Write, &mut check_predicated(&rest[1..])?);
    }
    ensure!(
        !ty.storage.is_read_only(),
        INSTRUCTIONS_LOAD_STORE,
        "{pointer} points into {} storage, which is read-only",
        ty.storage
    );
    if ty.storage == StorageClass::HitAttributeKHR {
        site.require(&limits::HIT_ATTRIBUTE_WRITE);
    }
    ensure!(
        !facts.def(pointer).role.has(Role::READ_ONLY),
        INSTRUCTIONS_LOAD_STORE[6925],
        "{pointer} points into the uniform block {}, which is read-only",
        chains::typed_root(facts, pointer)
    );
    if facts.options.relax_struct_store && stored.id != ty.element {
        site.look_beyond_signature();
    }
    let fits = stored.id == ty.element
        || ty.op != Op::TypePointer
        || facts.options.relax_struct_store && composites::types_match(facts, ty.element, stored.id, Likeness::Offsets);
    if !fits || stored.op == Op::Nop {
        let fault = fault!(
            INSTRUCTIONS_LOAD_STORE,
            "{pointer} points to {}, but the object {object} has the type {stored}",
            facts.pointee(ty)
        );
        return Err(fault.see(facts.at(object), "defined here"));
    }
    memory_operands(facts, site, &[ty], Direction::Write, &mut rest)?;
    let resource = stored.holds(Content::RESOURCE) && facts.vulkan && !facts.options.before_hlsl_legalization;
    ensure!(
        !resource,
        INSTRUCTIONS_LOAD_STORE[6924],
        "under Vulkan, an image, a sampler or an acceleration structure cannot be stored"
    );
    Ok(())
}

pub(super) fn copy(facts: &Facts, site: &Site) -> Check {
    let (pointers, mut rest): ([Id; 2], &[u32]) = site.fields();
    let types = pointers.map(|id| facts.type_of(id));
    if site.op == Op::CopyMemorySized
        && let Some(size) = facts.int32(Id::take(&mut rest)).filter(|size| facts.shader && size % 4 != 0)
    {
        let width = if size % 2 == 0 { 16 } else { 8 };
        let narrow =
            |ty: &&Type| variables::can_store(facts, ty.storage, width) || variables::can_store(facts, ty.storage, 8);
        let arithmetic = facts.has(Capability::Int8) || width == 16 && facts.has(Capability::Int16);
        ensure!(
            arithmetic || types.iter().all(narrow),
            INSTRUCTIONS_LOAD_STORE[11165],
            "copying {size} bytes needs {width}-bit access to both storage classes"
        );
    }
    let target = MemoryAccess::take(&mut { rest });
    memory_operands(facts, site, &types, Direction::Both, &mut rest)?;
    if !rest.is_empty() {
        ensure!(
            facts.since(4),
            INSTRUCTIONS_MEMORY_OPERANDS,
            "a copy has separate memory operands for its source only from SPIR-V 1.4 on"
        );
        ensure!(
            !target.has(MemoryAccess::MakePointerVisible),
            INSTRUCTIONS_MEMORY_OPERANDS,
            "the target of a copy cannot have MakePointerVisible"
        );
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
#[inline]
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
        check_coherence(facts, site, pointers, direction, mask, words)?;
    }
    let Some(alignment) = alignment else {
        ensure!(
            addresses.count() == 0,
            INSTRUCTIONS_MEMORY_OPERANDS[4708],
            "an access to PhysicalStorageBuffer storage must be Aligned"
        );
        return Ok(());
    };
    ensure!(
        alignment.is_power_of_two(),
        INSTRUCTIONS_MEMORY_OPERANDS,
        "an alignment is a power of two, not {alignment}"
    );
    for pointer in addresses {
        let scalar = if pointer.op == Op::TypePointer { facts.pointee(pointer) } else { site.ty }.largest_scalar;
        ensure!(
            alignment >= scalar,
            INSTRUCTIONS_MEMORY_OPERANDS[6314],
            "the alignment is {alignment}, but the access has a scalar of {scalar} bytes"
        );
    }
    Ok(())
}

fn check_coherence(
    facts: &Facts,
    site: &Site,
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
            ensure!(direction != wrong, INSTRUCTIONS_MEMORY_OPERANDS, "a {access} cannot have {bit}");
            ensure!(shared, INSTRUCTIONS_MEMORY_OPERANDS, "{bit} needs NonPrivatePointer");
            scopes::memory_scope(facts, site, Id::take(words))?;
        }
    }
    for Type { storage, .. } in pointers {
        ensure!(
            !shared || storage.is_shareable(),
            INSTRUCTIONS_MEMORY_OPERANDS,
            "{storage} storage cannot be accessed with NonPrivatePointer"
        );
    }
    let lists = (mask.0 & (MemoryAccess::AliasScopeINTELMask | MemoryAccess::NoAliasINTELMask).0).count_ones();
    *words = words.get(lists as usize..).unwrap_or_default();
    Ok(())
}
