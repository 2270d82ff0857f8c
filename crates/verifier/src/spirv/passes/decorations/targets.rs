//! Whether one decoration suits its target. The regular part is in `spec/spirv/decorations.spec`.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, Decoration, ExtSet, FPRoundingMode, MemoryModel, StorageClass, opencl};

use crate::spirv::check::{About, Check, Site, ensure, rules};
use crate::spirv::facts::{Applied, Facts, Type};

pub(super) fn check(facts: &Facts, applied: &Applied) -> Check {
    let Applied { target, decoration, member, .. } = *applied;
    let whole = member.is_none() && (!applied.by_group || decoration.is_checked_in_groups());
    if whole {
        super::rows::of(decoration.0)(
            facts,
            &Site::about(facts, About::Decoration(decoration), applied.at, &[target.0]),
        )?;
    }
    match decoration {
        Decoration::Component if facts.vulkan => check_component(facts, applied),
        Decoration::Coherent | Decoration::Volatile => {
            ensure!(
                facts,
                facts.preamble.memory_model != MemoryModel::Vulkan,
                DECORATION_TARGET,
                "the Vulkan memory model has no {decoration} decoration",
                decoration
            )
        }
        _ if !whole => Ok(()),
        Decoration::FPRoundingMode => check_rounding(facts, target, FPRoundingMode(applied.value())),
        Decoration::NonReadable | Decoration::NonWritable => check_access(facts, target, decoration),
        _ => Ok(()),
    }
}

fn check_rounding(facts: &Facts, target: Id, mode: FPRoundingMode) -> Check {
    ensure!(
        facts,
        !facts.vulkan || matches!(mode, FPRoundingMode::RTE | FPRoundingMode::RTZ),
        DECORATION_VALUE[4675],
        "Vulkan rounds with RTE or RTZ, not {mode}",
        mode
    )?;
    let from = facts.op(target);
    let converts = from.is_numeric_conversion() && !matches!(from, Op::UConvert | Op::SConvert);
    let divides = from == Op::FDiv || matches!(facts.extended(target), Some((ExtSet::OpenCl, opencl::sqrt, _)));
    let rounds = converts || divides && facts.has(Capability::RoundedDivideSqrtINTEL);
    ensure!(
        facts,
        rounds || !facts.has(Capability::Kernel),
        DECORATION_TARGET,
        "a kernel gives rounding modes to conversions of floats, but {target} comes from {from}",
        target,
        from
    )
}

fn check_access(facts: &Facts, target: Id, decoration: Decoration) -> Check {
    let pointer = facts.type_of(target);
    let (held, read_only) = (facts.without_array(facts.pointee(pointer)), decoration == Decoration::NonWritable);
    let has = |decoration| facts.decorations.has(held.id, decoration);
    let storage_image = |ty: &Type| ty.op == Op::TypeImage && ty.operands.get(5) == Some(&2);
    let fits = match (facts.op(target), pointer.storage) {
        (Op::RawAccessChainNV, _) | (_, StorageClass::TileAttachmentQCOM) => true,
        (Op::BufferPointerEXT, storage) => !(read_only && storage == StorageClass::Uniform),
        (Op::UntypedVariableKHR, StorageClass::Uniform | StorageClass::StorageBuffer) => true,
        (Op::Variable, StorageClass::Function | StorageClass::Private) => read_only && facts.since(4),
        (_, StorageClass::Uniform) => has(Decoration::Block) || has(Decoration::BufferBlock),
        (_, StorageClass::StorageBuffer) => has(Decoration::Block),
        (_, StorageClass::UniformConstant) => storage_image(held) || held.op == Op::TypeTensorARM,
        _ => false,
    };
    ensure!(
        facts,
        fits,
        DECORATION_TARGET,
        "{decoration} is for buffers, storage images and tensors, but {target} has the type {pointer}",
        decoration,
        target,
        pointer
    )
}

fn check_component(facts: &Facts, applied: &Applied) -> Check {
    let own = facts.ty(applied.target);
    let declared = applied.member.map_or(facts.pointee(own), |member| facts.ty(own.member(member as usize)));
    let ty = facts.ty(declared.innermost);
    let (first, wide) = (applied.value(), ty.width == 64);
    ensure!(
        facts,
        ty.is_ints() || ty.is_floats(),
        DECORATION_TARGET[10583],
        "Component is for scalars and vectors of numbers, not {ty}",
        ty
    )?;
    ensure!(facts, first <= 3, DECORATION_VALUE[4920], "a location has the components 0 to 3, not {first}", first)?;
    ensure!(
        facts,
        !wide || ty.dim <= 2,
        DECORATION_TARGET[7703],
        "Component is for at most two 64-bit numbers, not {ty}",
        ty
    )?;
    ensure!(
        facts,
        !wide || first % 2 == 0,
        DECORATION_VALUE[4923],
        "a 64-bit number starts at component 0 or 2, not {first}",
        first
    )?;
    let end = u64::from(first) + (u64::from(ty.dim) << u32::from(wide));
    ensure!(
        facts,
        end <= 4 || ty.width < 16,
        DECORATION_VALUE[if wide { 4922 } else { 4921 }],
        "{ty} does not fit into a location from component {first} on",
        ty,
        first
    )
}
