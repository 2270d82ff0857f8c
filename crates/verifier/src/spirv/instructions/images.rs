//! Image instructions.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::constraints::limits;
use irkit_spec::spirv::{Capability, Decoration, Dim, ImageFormat, StorageClass};

use super::image_operands;
use super::image_types::Image;
use crate::spirv::analysis::{Facts, Type};
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

pub(super) fn combine(facts: &Facts, site: &Site) -> Check {
    let given = facts.type_of(site.fields());
    let (image, expected) = (Image::of(facts, given), Image::of(facts, site.ty));
    ensure!(
        Image { depth: expected.depth, ..image } == expected,
        INSTRUCTIONS_IMAGE,
        "the image has the type {given}, which differs from the result's in more than `Depth`"
    );
    ensure!(
        image.sampled == 1 || image.sampled == 0 && !facts.vulkan,
        INSTRUCTIONS_IMAGE[6671],
        "an image whose `Sampled` is {} cannot be combined with a sampler",
        image.sampled
    );
    ensure!(image.dim != Dim::SubpassData, INSTRUCTIONS_IMAGE, "a subpass input cannot be combined with a sampler");
    Ok(())
}

/// Every instruction that samples, fetches, gathers, reads or writes.
pub(super) fn access(facts: &Facts, site: &Site) -> Check {
    let (op, [subject, coordinate, third]) = (site.op, site.fields::<[Id; 3]>());
    let image = Image::of(facts, facts.type_of(subject));
    let texel = match op {
        Op::ImageWrite => facts.type_of(third),
        _ if op.is_sparse() => facts.ty(site.ty.member(1)),
        _ => site.ty,
    };
    let storage = matches!(op, Op::ImageRead | Op::ImageSparseRead | Op::ImageWrite);
    check_texel(facts, op, &image, texel, storage)?;
    let dim = image.dim;
    if storage {
        check_storage(facts, site, &image)?;
    } else if matches!(op, Op::ImageFetch | Op::ImageSparseFetch) {
        ensure!(
            dim != Dim::Cube && image.sampled == 1,
            INSTRUCTIONS_IMAGE,
            "{op} needs an image other than a Cube, whose `Sampled` is 1"
        );
    } else {
        ensure!(image.multisampled == 0, INSTRUCTIONS_IMAGE, "{op} cannot sample a multisampled image");
        let flat = matches!(dim, Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Rect) && image.arrayed == 0;
        ensure!(
            flat || !op.is_projective(),
            INSTRUCTIONS_IMAGE,
            "{op} needs a 1D, 2D, 3D or Rect image that is not arrayed"
        );
        ensure!(
            !op.is_gather() || matches!(dim, Dim::Dim2D | Dim::Cube | Dim::Rect),
            INSTRUCTIONS_IMAGE[4777],
            "{op} needs a 2D, Cube or Rect image, not {dim}"
        );
        ensure!(
            !(op.is_depth_compare() && facts.vulkan && dim == Dim::Dim3D),
            INSTRUCTIONS_IMAGE[4777],
            "Vulkan has no depth comparison on 3D images"
        );
    }
    // A storage cube is addressed by face, which takes in the layer.
    let components = if storage && dim == Dim::Cube {
        3
    } else {
        image.plane().saturating_add(image.arrayed).saturating_add(op.is_projective().into())
    };
    check_coordinate(facts, &image, coordinate, components)?;
    if op == Op::ImageGatherQCOM
        && let Some(mode) = facts.int32(Id(site.operands[3]))
    {
        let needed =
            if mode == 0 { Capability::ImageGatherLinearQCOM } else { Capability::ImageGatherExtendedModesQCOM };
        ensure!(facts.has(needed), CAPABILITY_MISSING, "the gather mode {mode} needs the capability {needed}");
    }
    image_operands::check(facts, site, &image)?;
    check_not_processed(facts, site)
}

fn check_texel(facts: &Facts, op: Op, image: &Image, texel: &Type, storage: bool) -> Check {
    ensure!(
        texel.is_ints() || texel.is_floats(),
        INSTRUCTIONS_IMAGE,
        "a texel is made of integers or floats, not {texel}"
    );
    let (components, vuid) = match op {
        Op::ImageWrite => (texel.dim, 0),
        _ if storage && facts.vulkan => (4, 4780),
        _ if storage && facts.opencl && image.depth != 0 => {
            ensure!(texel.op == Op::TypeFloat, INSTRUCTIONS_IMAGE, "a depth image gives one float, not {texel}");
            (1, 0)
        }
        _ if storage && !facts.opencl => (texel.dim, 0),
        _ => (if op.is_depth_compare() && !op.is_gather() { 1 } else { 4 }, 0),
    };
    ensure!(
        texel.dim == components,
        INSTRUCTIONS_IMAGE[vuid],
        "{op} gives {components} component(s) here, not {texel}"
    );
    check_component(facts, image, texel, op.is_depth_compare())
}

fn check_component(facts: &Facts, image: &Image, texel: &Type, exact: bool) -> Check {
    let expected = facts.ty(image.texel);
    ensure!(
        texel.component == expected.id || expected.op == Op::TypeVoid && !exact,
        INSTRUCTIONS_IMAGE,
        "the image holds {expected}, but the texel is {texel}"
    );
    Ok(())
}

fn check_storage(facts: &Facts, site: &Site, image: &Image) -> Check {
    let (op, dim) = (site.op, image.dim);
    ensure!(
        dim != Dim::TileImageDataEXT && (dim != Dim::SubpassData || op == Op::ImageRead),
        INSTRUCTIONS_IMAGE,
        "{op} cannot access a {dim} image"
    );
    ensure!(image.sampled != 1, INSTRUCTIONS_IMAGE, "{op} needs a storage image, whose `Sampled` is 0 or 2");
    if dim == Dim::SubpassData {
        site.require(&limits::SUBPASS);
    }
    let (storage, arrayed) = (image.sampled == 2, image.arrayed == 1);
    let formatless = facts.vulkan && image.format == ImageFormat::Unknown && dim != Dim::SubpassData;
    let needs = [
        (storage && dim == Dim::Dim1D, Capability::Image1D),
        (storage && dim == Dim::Rect, Capability::ImageRect),
        (storage && dim == Dim::Buffer, Capability::ImageBuffer),
        (storage && arrayed && dim == Dim::Cube, Capability::ImageCubeArray),
        (storage && arrayed && image.multisampled == 1, Capability::ImageMSArray),
        (formatless && op == Op::ImageWrite, Capability::StorageImageWriteWithoutFormat),
        (formatless && op != Op::ImageWrite, Capability::StorageImageReadWithoutFormat),
    ];
    for (applies, capability) in needs {
        ensure!(
            !applies || facts.has(capability),
            CAPABILITY_MISSING,
            "{op} needs the capability {capability} for this image"
        );
    }
    Ok(())
}

fn check_coordinate(facts: &Facts, image: &Image, coordinate: Id, components: u32) -> Check {
    let ty = facts.type_of(coordinate);
    ensure!(
        ty.dim >= components,
        INSTRUCTIONS_IMAGE,
        "this image needs a coordinate of {components} component(s), but {coordinate} has the type {ty}"
    );
    if image.dim == Dim::SubpassData {
        let zeros = |parts: &[u32]| parts.len() == 2 && parts.iter().all(|&part| facts.unsigned(Id(part)) == Some(0));
        let origin = facts.op(coordinate) == Op::ConstantNull
            || facts.op(coordinate) == Op::ConstantComposite && zeros(facts.fields(coordinate));
        ensure!(
            origin,
            INSTRUCTIONS_IMAGE[4660],
            "a subpass input is read at the constant coordinate (0, 0), not at {coordinate}"
        );
    }
    Ok(())
}

pub(super) fn texel_pointer(facts: &Facts, site: &Site) -> Check {
    let (op, typed) = (site.op, site.op == Op::ImageTexelPointer);
    let (first, rest): (Id, &[u32]) = site.fields();
    let image = Image::of(facts, if typed { facts.pointee(facts.type_of(first)) } else { facts.ty(first) });
    let &[.., coordinate, sample] = rest else { return Ok(()) };
    let (coordinate, sample, format, texel) = (Id(coordinate), Id(sample), image.format, facts.pointee(site.ty));
    let half_vectors =
        facts.has(Capability::AtomicFloat16VectorNV) && matches!(format, ImageFormat::Rg16f | ImageFormat::Rgba16f);
    let packed = half_vectors
        && facts.op(image.texel) == Op::TypeFloat
        && texel.is_floats()
        && texel.width == 16
        && texel.dim == if format == ImageFormat::Rg16f { 2 } else { 4 };
    ensure!(
        site.ty.op != Op::TypePointer || texel.id == image.texel || packed,
        INSTRUCTIONS_IMAGE,
        "the image holds {}, but the result points to {texel}",
        facts.ty(image.texel)
    );
    ensure!(
        !matches!(image.dim, Dim::SubpassData | Dim::TileImageDataEXT),
        INSTRUCTIONS_IMAGE,
        "{op} cannot point into a {} image",
        image.dim
    );
    let components = if image.dim == Dim::Cube && typed { 3 } else { image.plane().saturating_add(image.arrayed) };
    check_coordinate(facts, &image, coordinate, components)?;
    ensure!(
        !typed || facts.type_of(coordinate).dim == components,
        INSTRUCTIONS_IMAGE,
        "{op} needs a coordinate of exactly {components} component(s)"
    );
    ensure!(
        image.multisampled != 0 || facts.unsigned(sample) == Some(0),
        INSTRUCTIONS_IMAGE,
        "the image is not multisampled, so the sample {sample} must be the constant 0"
    );
    let atomic = format.is_wide()
        || matches!(format, ImageFormat::R32f | ImageFormat::R32i | ImageFormat::R32ui)
        || half_vectors;
    ensure!(
        atomic || !facts.vulkan,
        INSTRUCTIONS_IMAGE[if typed { 4658 } else { 11416 }],
        "Vulkan has no atomics on images of the format {format}"
    );
    Ok(())
}

pub(super) fn query(facts: &Facts, site: &Site) -> Check {
    let (op, [subject, coordinate]) = (site.op, site.fields::<[Id; 2]>());
    let image = Image::of(facts, facts.type_of(subject));
    let tile = |&variable: &Id| {
        facts.op(variable) == Op::Variable && facts.type_of(variable).storage == StorageClass::TileAttachmentQCOM
    };
    if let Some(variable) = loaded_from(facts, subject).filter(tile) {
        return Err(fault!(INSTRUCTIONS_IMAGE[10697], "{op} cannot ask about a tile attachment")
            .see(facts.at(variable), "the attachment"));
    }
    let (dim, levels) = (image.dim, image.has_levels());
    let (fits, demand) = match op {
        Op::ImageQuerySizeLod => {
            (levels && image.multisampled == 0, "a 1D, 2D, 3D or Cube image that is not multisampled")
        }
        Op::ImageQueryLevels | Op::ImageQueryLod => (levels, "a 1D, 2D, 3D or Cube image"),
        Op::ImageQuerySize if levels => {
            (image.multisampled == 1 || image.sampled != 1, "an image without levels of detail")
        }
        Op::ImageQuerySize => (matches!(dim, Dim::Buffer | Dim::Rect), "an image with a size"),
        Op::ImageQuerySamples => (dim == Dim::Dim2D && image.multisampled == 1, "a multisampled 2D image"),
        _ => (dim != Dim::TileImageDataEXT, "an image other than a tile image"),
    };
    ensure!(fits, INSTRUCTIONS_IMAGE, "{op} needs {demand}, but {subject} is not one");
    let by_level = matches!(op, Op::ImageQuerySizeLod | Op::ImageQueryLevels);
    ensure!(
        !by_level || !facts.vulkan || image.sampled == 1,
        INSTRUCTIONS_IMAGE[4659],
        "under Vulkan, {op} needs an image whose `Sampled` is 1"
    );
    if matches!(op, Op::ImageQuerySize | Op::ImageQuerySizeLod) {
        let components = if dim == Dim::Cube { 2 } else { image.plane() }.saturating_add(image.arrayed);
        ensure!(
            site.ty.dim == components,
            INSTRUCTIONS_IMAGE,
            "the size of this image has {components} component(s), but the result is {}",
            site.ty
        );
    } else if op == Op::ImageQueryLod {
        check_coordinate(facts, &image, coordinate, image.plane())?;
    }
    check_not_processed(facts, site)
}

pub(super) fn attachment_read(facts: &Facts, site: &Site) -> Check {
    let image = Image::of(facts, facts.type_of(site.fields()));
    ensure!(
        image.dim == Dim::TileImageDataEXT,
        INSTRUCTIONS_IMAGE,
        "{} needs a TileImageDataEXT image, not {}",
        site.op,
        image.dim
    );
    check_component(facts, &image, site.ty, false)
}

fn loaded_from(facts: &Facts, value: Id) -> Option<Id> {
    (facts.op(value) == Op::Load).then(|| facts.fields(value))
}

/// The loaded image and sampler that a sampled image is made of. A combined one is both.
fn halves(facts: &Facts, sampled: Id) -> [Id; 2] {
    if facts.op(sampled) == Op::SampledImage { facts.fields(sampled) } else { [sampled; 2] }
}

pub(super) fn processing(facts: &Facts, site: &Site) -> Check {
    let [first, _, third] = site.fields();
    let (images, decoration) = match site.op {
        Op::ImageBoxFilterQCOM => return Ok(()),
        Op::ImageSampleWeightedQCOM => (&[third][..], Decoration::WeightTextureQCOM),
        _ => (&[first, third][..], Decoration::BlockMatchTextureQCOM),
    };
    let window = matches!(site.op, Op::ImageBlockMatchWindowSSDQCOM | Op::ImageBlockMatchWindowSADQCOM);
    for &sampled in images {
        for (value, decoration) in halves(facts, sampled)
            .into_iter()
            .zip([decoration, Decoration::BlockMatchSamplerQCOM])
            .take(1 + usize::from(window))
        {
            if !loaded_from(facts, value).is_some_and(|variable| facts.decorations.has(variable, decoration)) {
                let fault = fault!(
                    INSTRUCTIONS_IMAGE,
                    "{} needs {value} to be loaded from a variable that is decorated {decoration}",
                    site.op
                );
                return Err(fault.see(facts.at(value), "defined here").see(facts.at(sampled), "the sampled image"));
            }
        }
    }
    Ok(())
}

/// An image that is set up for image processing is for nothing else.
pub(super) fn check_not_processed(facts: &Facts, site: &Site) -> Check {
    let capabilities =
        [Capability::TextureSampleWeightedQCOM, Capability::TextureBlockMatchQCOM, Capability::TextureBlockMatch2QCOM];
    if capabilities.iter().any(|&capability| facts.has(capability))
        && let Some(variable) = loaded_from(facts, halves(facts, site.fields())[0])
    {
        for decoration in
            [Decoration::WeightTextureQCOM, Decoration::BlockMatchTextureQCOM, Decoration::BlockMatchSamplerQCOM]
        {
            ensure!(
                !facts.decorations.has(variable, decoration),
                INSTRUCTIONS_IMAGE,
                "{variable} is decorated {decoration}, so {} cannot use it",
                site.op
            );
        }
    }
    Ok(())
}
