//! Pointers that are derived from other pointers.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::traits::Content;
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, RawAccessChainOperands, StorageClass};

use crate::spirv::check::{Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Chain, Facts, Type};

/// The part of `ty` that `index` selects, if it selects one.
#[inline]
pub(super) fn step<'a>(facts: &'a Facts, ty: &Type, index: Id) -> Option<&'a Type<'a>> {
    match ty.op {
        Op::TypeStruct => {
            ty.operands.get(usize::try_from(facts.unsigned(index)?).ok()?).map(|&member| facts.ty(Id(member)))
        }
        op => (op.is_composite_type() || op == Op::TypeNodePayloadArrayAMDX).then(|| facts.ty(ty.element)),
    }
}

#[cold]
fn explain_step(facts: &Facts, ty: &Type, index: Id) -> Check {
    let (id, count) = (ty.id, ty.operands.len());
    match facts.unsigned(index) {
        _ if ty.op != Op::TypeStruct => {
            fail!(facts, INSTRUCTIONS_POINTER, "the index {index} goes into {ty}, which is not a composite", index, ty)
        }
        None => fail!(
            facts,
            INSTRUCTIONS_POINTER,
            "the index {index} goes into the struct {id}, so it must be an OpConstant",
            index,
            id
        ),
        Some(member) => fail!(
            facts,
            INSTRUCTIONS_POINTER,
            "the index {index} selects member {member}, but {id} has only {count}",
            index,
            member,
            id,
            count
        ),
    }
}

pub(super) fn chain(facts: &Facts, site: &Site) -> Check {
    let (chain, storage) = (Chain::new(facts, site.op, site.operands), site.ty.storage);
    let untyped = site.op.is_untyped_chain();
    if untyped {
        check_block_arrays(facts, &chain)?;
    }
    let is_logical = facts.strict_pointers && storage != StorageClass::PhysicalStorageBuffer;
    let mut reached = chain.start;
    for index in chain.indexes.iter().map(|&index| Id(index)) {
        if is_logical && facts.is_negative(index) {
            fail!(facts, INSTRUCTIONS_POINTER, "the index {index} of a logical pointer is negative", index)?;
        }
        let Some(part) = step(facts, reached, index) else { return explain_step(facts, reached, index) };
        reached = part;
    }
    ensure!(
        facts,
        untyped || reached.id == site.ty.element,
        INSTRUCTIONS_POINTER,
        "the indexes lead to {reached}, but the result points to {pointee}",
        reached,
        pointee = facts.pointee(site.ty)
    )?;
    match chain.element {
        Some(element) if site.op != Op::InBoundsPtrAccessChain => check_element(facts, site, &chain, element),
        _ => Ok(()),
    }
}

/// An array of blocks is several buffers, so no other type can be laid over it.
fn check_block_arrays(facts: &Facts, chain: &Chain) -> Check {
    let variable = facts.root(chain.base).copied;
    let declared = facts.variable_type(variable);
    let blocks = |ty: &Type| ty.op == Op::TypeArray && ty.holds(Content::BLOCK);
    ensure!(
        facts,
        !facts.op(variable).is_variable()
            || declared.op == Op::Nop
            || declared.id == chain.start.id
            || !(blocks(declared) || blocks(chain.start)),
        INSTRUCTIONS_POINTER,
        "{variable} holds {declared} and is indexed as {start}, but an array of blocks has only its own type",
        variable,
        declared,
        start = chain.start
    )
}

fn check_element(facts: &Facts, site: &Site, chain: &Chain, element: Id) -> Check {
    let (op, base, decorations) = (site.op, facts.type_of(chain.base), &facts.decorations);
    let (storage, moves) = (base.storage, facts.unsigned(element).is_some_and(|value| value != 0));
    ensure!(
        facts,
        !moves || !decorations.is_block(chain.start.id),
        INSTRUCTIONS_POINTER,
        "the base points to a block, so the element {element} must be 0",
        element
    )?;
    let laid_out = storage.is_laid_out()
        || storage == StorageClass::Workgroup && facts.has(Capability::WorkgroupMemoryExplicitLayoutKHR);
    let strided = decorations.has_stride(base.id);
    ensure!(
        facts,
        !facts.shader || !laid_out || strided,
        INSTRUCTIONS_POINTER,
        "{op} needs an ArrayStride on the type of its base, {base}",
        op,
        base
    )?;
    if facts.vulkan && !op.is_untyped_chain() && storage != StorageClass::PhysicalStorageBuffer {
        let vuid = match storage {
            StorageClass::Workgroup => 7651,
            StorageClass::StorageBuffer => 7652,
            _ => 7650,
        };
        ensure!(
            facts,
            facts.has_variable_pointers(storage),
            INSTRUCTIONS_POINTER[vuid],
            "{op} needs variable pointers, which are not enabled for {storage} storage",
            op,
            storage
        )?;
    }
    Ok(())
}

pub(super) fn raw(facts: &Facts, site: &Site) -> Check {
    let ([_, stride, ..], robustness): ([Id; 4], u32) = site.fields();
    let robustness = RawAccessChainOperands(robustness);
    ensure!(
        facts,
        robustness.0.count_ones() <= 1,
        INSTRUCTIONS_POINTER,
        "robustness is per component or per element, not both"
    )?;
    ensure!(
        facts,
        robustness.0 == 0 || site.ty.storage != StorageClass::PhysicalStorageBuffer,
        INSTRUCTIONS_POINTER,
        "a buffer address has no bounds for {robustness}",
        robustness
    )?;
    let per_element = robustness.has(RawAccessChainOperands::RobustnessPerElementNV);
    ensure!(
        facts,
        !per_element || facts.unsigned(stride) != Some(0),
        INSTRUCTIONS_POINTER,
        "{robustness} needs a stride other than 0",
        robustness
    )
}

pub(super) fn array_length(facts: &Facts, site: &Site) -> Check {
    let (pointer, structure, member): (_, _, u32) = if site.op == Op::ArrayLength {
        let (pointer, member) = site.fields();
        (facts.type_of(pointer), facts.pointee(facts.type_of(pointer)), member)
    } else {
        let (structure, pointer, member) = site.fields();
        (facts.type_of(pointer), facts.ty(structure), member)
    };
    let last = member as usize + 1 == structure.operands.len()
        && facts.op(structure.member(member as usize)) == Op::TypeRuntimeArray;
    ensure!(
        facts,
        last,
        INSTRUCTIONS_POINTER,
        "member {member} of {structure} must be its last, and a runtime array",
        member,
        structure = structure.id
    )?;
    let uniform = facts.vulkan
        && pointer.storage == StorageClass::Uniform
        && facts.decorations.has(structure.id, Decoration::Block);
    ensure!(
        facts,
        !uniform,
        INSTRUCTIONS_POINTER[11805],
        "under Vulkan, the length of an array in a uniform block cannot be asked for"
    )
}

pub(super) fn buffer_pointer(facts: &Facts, site: &Site) -> Check {
    let root = facts.root(site.fields()).untyped;
    ensure!(
        facts,
        facts.decorations.built_in(root) == Some(BuiltIn::ResourceHeapEXT),
        INSTRUCTIONS_POINTER,
        "the buffer must come from the ResourceHeapEXT, not from {root}",
        root
    )
}
