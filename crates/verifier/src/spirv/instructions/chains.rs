//! Pointers that are derived from other pointers.

use irkit_model::spirv::{Id, IdMap, Op};
use irkit_spec::spirv::terms::Content;
use irkit_spec::spirv::{BuiltIn, Capability, Decoration, RawAccessChainOperands, StorageClass};

use crate::spirv::analysis::{Facts, Type};
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

/// Where each derived pointer leads back to. Few modules need it, so it is built on first use.
pub struct Roots(IdMap<Root>);

/// [`Id::NONE`] stands for the id itself.
#[derive(Clone, Copy, Default)]
struct Root {
    /// Through typed access chains and copies.
    typed: Id,
    /// Through untyped access chains, and loads through untyped pointers.
    untyped: Id,
    /// Through copies.
    copied: Id,
}

fn root(facts: &Facts, id: Id, which: fn(Root) -> Id) -> Id {
    let follow = |roots: &IdMap<Root>, id: Id, which: fn(Root) -> Id| {
        Some(which(roots[id])).filter(|&root| root != Id::NONE).unwrap_or(id)
    };
    let roots = facts.roots.get_or_init(|| {
        let mut roots = IdMap::<Root>::for_module(facts.module);
        let untyped = facts.types.iter().any(|ty| ty.op == Op::TypeUntypedPointerKHR);
        for instruction in facts.module.instructions() {
            let op = instruction.op;
            if op != Op::CopyObject && !op.is_access_chain() && (op != Op::Load || !untyped) {
                continue;
            }
            let [first, second]: [Id; 2] = instruction.fields();
            let root = match op {
                Op::CopyObject => Root {
                    typed: follow(&roots, first, |root| root.typed),
                    copied: follow(&roots, first, |root| root.copied),
                    ..Root::default()
                },
                Op::Load if facts.type_of(first).op == Op::TypeUntypedPointerKHR => {
                    Root { untyped: follow(&roots, first, |root| root.untyped), ..Root::default() }
                }
                _ if op.is_untyped_chain() => {
                    Root { untyped: follow(&roots, second, |root| root.untyped), ..Root::default() }
                }
                _ if op.is_access_chain() => {
                    Root { typed: follow(&roots, first, |root| root.typed), ..Root::default() }
                }
                _ => continue,
            };
            *roots.entry(instruction.result().unwrap_or_default()) = root;
        }
        Roots(roots)
    });
    follow(&roots.0, id, which)
}

pub(super) fn typed_root(facts: &Facts, pointer: Id) -> Id {
    root(facts, pointer, |root| root.typed)
}

pub(super) fn untyped_root(facts: &Facts, pointer: Id) -> Id {
    root(facts, pointer, |root| root.untyped)
}

/// Whether `pointer` leads back to a descriptor heap, or to a buffer from one.
pub fn is_in_descriptor_heap(facts: &Facts, pointer: Id) -> bool {
    facts.has(Capability::DescriptorHeapEXT) && {
        let root = untyped_root(facts, pointer);
        let heap = matches!(facts.decorations.built_in(root), Some(BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT));
        facts.op(root) == Op::BufferPointerEXT || facts.op(root) == Op::UntypedVariableKHR && heap
    }
}

/// The operands of any access chain.
pub(super) struct Chain<'a> {
    pub base: Id,
    /// The type that the indexes start from.
    pub start: &'a Type<'a>,
    pub element: Option<Id>,
    pub indexes: &'a [u32],
}

impl<'a> Chain<'a> {
    #[inline]
    pub fn new(facts: &'a Facts, op: Op, mut indexes: &'a [u32]) -> Self {
        let mut next = || indexes.split_off_first().map_or(Id::NONE, |&id| Id(id));
        let named = op.is_untyped_chain().then(&mut next);
        let base = next();
        let element = op.is_pointer_chain().then(&mut next);
        Self {
            base,
            start: named.map_or_else(|| facts.pointee(facts.type_of(base)), |ty| facts.ty(ty)),
            element,
            indexes,
        }
    }
}

/// The part of `ty` that `index` selects.
#[inline]
pub(super) fn step<'a>(facts: &'a Facts, ty: &Type, index: Id) -> Check<&'a Type<'a>> {
    if ty.op != Op::TypeStruct {
        ensure!(
            ty.op.is_composite_type() || ty.op == Op::TypeNodePayloadArrayAMDX,
            INSTRUCTIONS_POINTER,
            "the index {index} goes into {ty}, which is not a composite"
        );
        return Ok(facts.ty(ty.element));
    }
    let Some(member) = facts.unsigned(index) else {
        return Err(fault!(
            INSTRUCTIONS_POINTER,
            "the index {index} goes into the struct {}, so it must be an OpConstant",
            ty.id
        ));
    };
    ensure!(
        member < ty.operands.len() as u64,
        INSTRUCTIONS_POINTER,
        "the index {index} selects member {member}, but {} has only {}",
        ty.id,
        ty.operands.len()
    );
    Ok(facts.ty(ty.member(member as usize)))
}

pub(super) fn chain(facts: &Facts, site: &Site) -> Check {
    let (chain, storage) = (Chain::new(facts, site.op, site.operands), site.ty.storage);
    let untyped = site.op.is_untyped_chain();
    if untyped {
        check_block_arrays(facts, &chain)?;
    }
    let (count, limit) = (chain.indexes.len(), facts.options.limits.access_chain_indexes);
    ensure!(
        count <= limit as usize,
        LIMIT_UNIVERSAL,
        "an access chain has {count} indexes, but at most {limit} are allowed"
    );
    let logical = facts.strict_pointers && storage != StorageClass::PhysicalStorageBuffer;
    let reached = chain.indexes.iter().map(|&index| Id(index)).try_fold(chain.start, |ty, index| {
        ensure!(
            !logical || !facts.is_negative(index),
            INSTRUCTIONS_POINTER,
            "the index {index} of a logical pointer is negative"
        );
        step(facts, ty, index)
    })?;
    ensure!(
        untyped || reached.id == site.ty.element,
        INSTRUCTIONS_POINTER,
        "the indexes lead to {reached}, but the result points to {}",
        facts.pointee(site.ty)
    );
    match chain.element {
        Some(element) if site.op != Op::InBoundsPtrAccessChain => check_element(facts, site, &chain, element),
        _ => Ok(()),
    }
}

/// An array of blocks is several buffers, so no other type can be laid over it.
fn check_block_arrays(facts: &Facts, chain: &Chain) -> Check {
    let variable = root(facts, chain.base, |root| root.copied);
    let declared = facts.variable_type(variable);
    let blocks = |ty: &Type| ty.op == Op::TypeArray && ty.holds(Content::BLOCK);
    ensure!(
        !facts.op(variable).is_variable()
            || declared.op == Op::Nop
            || declared.id == chain.start.id
            || !(blocks(declared) || blocks(chain.start)),
        INSTRUCTIONS_POINTER,
        "{variable} holds {declared} and is indexed as {}, but an array of blocks has only its own type",
        chain.start
    );
    Ok(())
}

fn check_element(facts: &Facts, site: &Site, chain: &Chain, element: Id) -> Check {
    let (op, base, decorations) = (site.op, facts.type_of(chain.base), &facts.decorations);
    let (storage, moves) = (base.storage, facts.unsigned(element).is_some_and(|value| value != 0));
    ensure!(
        !moves || !decorations.is_block(chain.start.id),
        INSTRUCTIONS_POINTER,
        "the base points to a block, so the element {element} must be 0"
    );
    let laid_out = storage.is_laid_out()
        || storage == StorageClass::Workgroup && facts.has(Capability::WorkgroupMemoryExplicitLayoutKHR);
    let strided =
        decorations.has(base.id, Decoration::ArrayStride) || decorations.has(base.id, Decoration::ArrayStrideIdEXT);
    ensure!(
        !facts.shader || !laid_out || strided,
        INSTRUCTIONS_POINTER,
        "{op} needs an ArrayStride on the type of its base, {base}"
    );
    if facts.vulkan && !op.is_untyped_chain() && storage != StorageClass::PhysicalStorageBuffer {
        let vuid = match storage {
            StorageClass::Workgroup => 7651,
            StorageClass::StorageBuffer => 7652,
            _ => 7650,
        };
        ensure!(
            facts.has_variable_pointers(storage),
            INSTRUCTIONS_POINTER[vuid],
            "{op} needs variable pointers, which are not enabled for {storage} storage"
        );
    }
    Ok(())
}

pub(super) fn raw(facts: &Facts, site: &Site) -> Check {
    let ([_, stride, ..], robustness): ([Id; 4], u32) = site.fields();
    let robustness = RawAccessChainOperands(robustness);
    ensure!(
        robustness.0.count_ones() <= 1,
        INSTRUCTIONS_POINTER,
        "robustness is per component or per element, not both"
    );
    ensure!(
        robustness.0 == 0 || site.ty.storage != StorageClass::PhysicalStorageBuffer,
        INSTRUCTIONS_POINTER,
        "a buffer address has no bounds for {robustness}"
    );
    let per_element = robustness.has(RawAccessChainOperands::RobustnessPerElementNV);
    ensure!(
        !per_element || facts.unsigned(stride) != Some(0),
        INSTRUCTIONS_POINTER,
        "{robustness} needs a stride other than 0"
    );
    Ok(())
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
    ensure!(last, INSTRUCTIONS_POINTER, "member {member} of {} must be its last, and a runtime array", structure.id);
    let uniform = facts.vulkan
        && pointer.storage == StorageClass::Uniform
        && facts.decorations.has(structure.id, Decoration::Block);
    ensure!(
        !uniform,
        INSTRUCTIONS_POINTER[11805],
        "under Vulkan, the length of an array in a uniform block cannot be asked for"
    );
    Ok(())
}

pub(super) fn buffer_pointer(facts: &Facts, site: &Site) -> Check {
    let root = untyped_root(facts, site.fields());
    ensure!(
        facts.decorations.built_in(root) == Some(BuiltIn::ResourceHeapEXT),
        INSTRUCTIONS_POINTER,
        "the buffer must come from the ResourceHeapEXT, not from {root}"
    );
    Ok(())
}
