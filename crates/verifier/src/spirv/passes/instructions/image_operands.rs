//! The optional operands of image instructions.

use irkit_model::spirv::{Fields, Id, Op};
use irkit_spec::spirv::{Capability, Dim, ImageFormat, ImageOperands as Bits};

use crate::spirv::check::{Blame, Check, Site, ensure, rules};
use crate::spirv::facts::{Facts, Image, Type};

const OFFSETS: Bits = Bits(Bits::Offset.0 | Bits::ConstOffset.0 | Bits::ConstOffsets.0 | Bits::Offsets.0);

pub(super) fn check(facts: &Facts, site: &Site, image: &Image) -> Check {
    let (op, mut words) = (site.op, site.optional());
    ensure!(
        facts,
        words.is_empty() || op != Op::ImageWrite || !facts.opencl,
        INSTRUCTIONS_IMAGE_OPERANDS,
        "under OpenCL, {op} has no image operands",
        op
    )?;
    let mask = Bits::take(&mut words);
    ensure!(
        facts,
        mask.has(Bits::Sample) == (image.multisampled != 0),
        INSTRUCTIONS_IMAGE_OPERANDS,
        "an access has a Sample operand exactly if its image is multisampled"
    )?;
    check_signedness(facts, site, image, mask)?;
    ensure!(
        facts,
        (mask.0 & OFFSETS.0).count_ones() <= 1,
        INSTRUCTIONS_IMAGE_OPERANDS,
        "{bits} exclude each other",
        bits = Bits(mask.0 & OFFSETS.0)
    )?;
    let with_operand = [
        Bits::Bias,
        Bits::Lod,
        Bits::Grad,
        Bits::Grad,
        Bits::ConstOffset,
        Bits::Offset,
        Bits::ConstOffsets,
        Bits::Sample,
        Bits::MinLod,
        Bits::MakeTexelAvailable,
        Bits::MakeTexelVisible,
    ];
    for bit in with_operand.into_iter().filter(|&bit| mask.has(bit)) {
        check_use(facts, op, image, mask, bit)?;
        check_value(facts, site, image, bit, Id::take(&mut words))?;
    }
    Ok(())
}

fn check_signedness(facts: &Facts, site: &Site, image: &Image, mask: Bits) -> Check {
    let (texel, format, result) = (facts.ty(image.texel), image.format, site.ty);
    if facts.vulkan && format != ImageFormat::Unknown && texel.op == Op::TypeInt {
        let signed = mask.has(Bits::SignExtend) || texel.is_signed() && !mask.has(Bits::ZeroExtend);
        ensure!(
            facts,
            signed == format.is_signed(),
            INSTRUCTIONS_IMAGE_OPERANDS[4965],
            "the access is {which}signed, but the image has the format {format}",
            which = if signed { "" } else { "un" },
            format
        )?;
    }
    if site.op != Op::ImageWrite && !site.op.is_sparse() {
        ensure!(
            facts,
            !mask.has(Bits::SignExtend) || result.is_ints(),
            INSTRUCTIONS_IMAGE_OPERANDS,
            "SignExtend gives integers, not {result}",
            result
        )?;
        ensure!(
            facts,
            !mask.has(Bits::ZeroExtend) || result.is_ints() && !result.is_signed(),
            INSTRUCTIONS_IMAGE_OPERANDS,
            "ZeroExtend gives unsigned integers, not {result}",
            result
        )?;
    }
    Ok(())
}

/// Whether the instruction and its image can have the operand at all.
fn check_use(facts: &Facts, op: Op, image: &Image, mask: Bits, bit: Bits) -> Check {
    let (reads, fetches) =
        (matches!(op, Op::ImageRead | Op::ImageSparseRead), matches!(op, Op::ImageFetch | Op::ImageSparseFetch));
    let storage = reads || op == Op::ImageWrite;
    let biased_gather =
        matches!(op, Op::ImageGather | Op::ImageSparseGather) && facts.has(Capability::ImageGatherBiasLodAMD);
    let allowed = match bit {
        Bits::Bias => op.is_implicit_lod() || biased_gather,
        Bits::Lod => {
            op.is_explicit_lod() || fetches || biased_gather || storage && facts.has(Capability::ImageReadWriteLodAMD)
        }
        Bits::Grad => op.is_explicit_lod(),
        Bits::ConstOffset => !(facts.opencl && (reads || op == Op::ImageSampleExplicitLod)),
        Bits::ConstOffsets => op.is_gather(),
        Bits::Sample => storage || fetches,
        Bits::MinLod => op.is_implicit_lod() || mask.has(Bits::Grad),
        Bits::MakeTexelAvailable => op == Op::ImageWrite,
        Bits::MakeTexelVisible => reads,
        _ => true,
    };
    ensure!(facts, allowed, INSTRUCTIONS_IMAGE_OPERANDS, "{op} cannot have the operand {bit} here", op, bit)?;
    ensure!(
        facts,
        bit != Bits::Lod || !mask.has(Bits::Grad),
        INSTRUCTIONS_IMAGE_OPERANDS,
        "Lod and Grad exclude each other"
    )?;
    let has_levels = matches!(image.dim, Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Cube) && image.multisampled == 0;
    ensure!(
        facts,
        has_levels || !bit.has(Bits::Bias | Bits::Lod | Bits::MinLod),
        INSTRUCTIONS_IMAGE_OPERANDS,
        "{bit} needs a 1D, 2D, 3D or Cube image that is not multisampled",
        bit
    )?;
    ensure!(
        facts,
        image.dim != Dim::Cube || !bit.has(OFFSETS),
        INSTRUCTIONS_IMAGE_OPERANDS,
        "a Cube image cannot be accessed with {bit}",
        bit
    )?;
    let coherent = bit.has(Bits::MakeTexelAvailable | Bits::MakeTexelVisible);
    ensure!(
        facts,
        !coherent || mask.has(Bits::NonPrivateTexel),
        INSTRUCTIONS_IMAGE_OPERANDS,
        "{bit} needs NonPrivateTexel",
        bit
    )
}

fn check_value(facts: &Facts, site: &Site, image: &Image, bit: Bits, id: Id) -> Check {
    let (op, ty) = (site.op, facts.type_of(id));
    let numbers = |ty: &Type, float: bool, count: u32| {
        let fits = ty.width == 32 && ty.dim == count && if float { ty.is_floats() } else { ty.is_ints() };
        let kind = if float { "float" } else { "integer" };
        ensure!(
            facts,
            fits,
            INSTRUCTIONS_IMAGE_OPERANDS,
            "{bit} needs {count} 32-bit {kind}(s) here, but {id} gives {ty}",
            bit,
            count,
            kind,
            id,
            ty
        )
    };
    match bit {
        Bits::Bias | Bits::MinLod => numbers(ty, true, 1),
        Bits::Lod => numbers(ty, op.is_explicit_lod() || op.is_gather(), 1),
        Bits::Grad => numbers(ty, true, image.plane()),
        Bits::ConstOffset | Bits::Offset => numbers(ty, false, image.plane()),
        Bits::ConstOffsets => {
            ensure!(
                facts,
                facts.length(ty) == Some(4),
                INSTRUCTIONS_IMAGE_OPERANDS,
                "{bit} needs an array of 4 offsets, but {id} has the type {ty}",
                bit,
                id,
                ty
            )?;
            numbers(facts.ty(ty.element), false, 2)
        }
        Bits::Sample => numbers(ty, false, 1),
        _ => Ok(()),
    }?;
    ensure!(
        facts,
        !bit.has(Bits::ConstOffset | Bits::ConstOffsets) || facts.op(id).is_constant(),
        INSTRUCTIONS_IMAGE_OPERANDS,
        "{bit} needs a constant, but {id} comes from {from}",
        bit,
        id,
        from = facts.op(id)
    )?;
    let any_offset =
        !facts.vulkan || facts.options.before_hlsl_legalization || facts.options.allow_offset_texture_operand;
    let is_allowed = bit != Bits::Offset || op.is_gather() || any_offset;
    ensure!(facts, is_allowed, INSTRUCTIONS_IMAGE_OPERANDS[10213], "under Vulkan, only gathers have {bit}", bit)
        .help("--allow-offset-texture-operand allows this, for a device with the feature maintenance8")
}
