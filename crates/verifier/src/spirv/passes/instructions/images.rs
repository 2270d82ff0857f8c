//! Image instructions.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Capability, Decoration, Dim, ImageFormat};

use super::image_operands;
use crate::spirv::check::{Blame, Check, Site, ensure, fail, rules};
use crate::spirv::facts::{Facts, Image, Type};

pub(super) fn combine(facts: &Facts, site: &Site) -> Check {
    let given = facts.type_of(site.fields());
    let (image, expected) = (facts.image(given), facts.image(site.ty));
    ensure!(
        facts,
        Image { depth: expected.depth, ..image } == expected,
        INSTRUCTIONS_IMAGE,
        "the image has the type {given}, which differs from the result's in more than `Depth`",
        given
    )
}

/// Every instruction that samples, fetches, gathers, reads or writes.
pub(super) fn access(facts: &Facts, site: &Site) -> Check {
    let (op, [subject, coordinate, third]) = (site.op, site.fields::<[Id; 3]>());
    let image = facts.image(facts.type_of(subject));
    let texel = match op {
        Op::ImageWrite => facts.type_of(third),
        _ if op.is_sparse() => facts.ty(site.ty.member(1)),
        _ => site.ty,
    };
    let storage = matches!(op, Op::ImageRead | Op::ImageSparseRead | Op::ImageWrite);
    check_texel(facts, op, &image, texel, storage)?;
    // A storage cube is addressed by face, which takes in the layer.
    let components = if storage && image.dim == Dim::Cube {
        3
    } else {
        image.plane().saturating_add(image.arrayed).saturating_add(op.is_projective().into())
    };
    check_coordinate(facts, &image, coordinate, components)?;
    image_operands::check(facts, site, &image)?;
    not_processed(facts, site)
}

fn check_texel(facts: &Facts, op: Op, image: &Image, texel: &Type, storage: bool) -> Check {
    ensure!(
        facts,
        texel.is_ints() || texel.is_floats(),
        INSTRUCTIONS_IMAGE,
        "a texel is made of integers or floats, not {texel}",
        texel
    )?;
    let (components, vuid) = match op {
        Op::ImageWrite => (texel.dim, 0),
        _ if storage && facts.vulkan => (4, 4780),
        _ if storage && facts.opencl && image.depth != 0 => {
            ensure!(
                facts,
                texel.op == Op::TypeFloat,
                INSTRUCTIONS_IMAGE,
                "a depth image gives one float, not {texel}",
                texel
            )?;
            (1, 0)
        }
        _ if storage && !facts.opencl => (texel.dim, 0),
        _ => (if op.is_depth_compare() && !op.is_gather() { 1 } else { 4 }, 0),
    };
    ensure!(
        facts,
        texel.dim == components,
        INSTRUCTIONS_IMAGE[vuid],
        "{op} gives {components} component(s) here, not {texel}",
        op,
        components,
        texel
    )?;
    check_component(facts, image, texel, op.is_depth_compare())
}

fn check_component(facts: &Facts, image: &Image, texel: &Type, exact: bool) -> Check {
    let expected = facts.ty(image.texel);
    ensure!(
        facts,
        texel.component == expected.id || expected.op == Op::TypeVoid && !exact,
        INSTRUCTIONS_IMAGE,
        "the image holds {expected}, but the texel is {texel}",
        expected,
        texel
    )
}

fn check_coordinate(facts: &Facts, image: &Image, coordinate: Id, components: u32) -> Check {
    let ty = facts.type_of(coordinate);
    ensure!(
        facts,
        ty.dim >= components,
        INSTRUCTIONS_IMAGE,
        "this image needs a coordinate of {components} component(s), but {coordinate} has the type {ty}",
        components,
        coordinate,
        ty
    )?;
    if image.dim == Dim::SubpassData {
        let zeros = |parts: &[u32]| parts.len() == 2 && parts.iter().all(|&part| facts.unsigned(Id(part)) == Some(0));
        let origin = facts.op(coordinate) == Op::ConstantNull
            || facts.op(coordinate) == Op::ConstantComposite && zeros(facts.fields(coordinate));
        ensure!(
            facts,
            origin,
            INSTRUCTIONS_IMAGE[4660],
            "a subpass input is read at the constant coordinate (0, 0), not at {coordinate}",
            coordinate
        )?;
    }
    Ok(())
}

pub(super) fn texel_pointer(facts: &Facts, site: &Site) -> Check {
    let (op, typed) = (site.op, site.op == Op::ImageTexelPointer);
    let (first, rest): (Id, &[u32]) = site.fields();
    let image = facts.image(if typed { facts.pointee(facts.type_of(first)) } else { facts.ty(first) });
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
        facts,
        site.ty.op != Op::TypePointer || texel.id == image.texel || packed,
        INSTRUCTIONS_IMAGE,
        "the image holds {expected}, but the result points to {texel}",
        expected = facts.ty(image.texel),
        texel
    )?;
    ensure!(
        facts,
        !matches!(image.dim, Dim::SubpassData | Dim::TileImageDataEXT),
        INSTRUCTIONS_IMAGE,
        "{op} cannot point into a {dim} image",
        op,
        dim = image.dim
    )?;
    let components = if image.dim == Dim::Cube && typed { 3 } else { image.plane().saturating_add(image.arrayed) };
    check_coordinate(facts, &image, coordinate, components)?;
    ensure!(
        facts,
        !typed || facts.type_of(coordinate).dim == components,
        INSTRUCTIONS_IMAGE,
        "{op} needs a coordinate of exactly {components} component(s)",
        op,
        components
    )?;
    ensure!(
        facts,
        image.multisampled != 0 || facts.unsigned(sample) == Some(0),
        INSTRUCTIONS_IMAGE,
        "the image is not multisampled, so the sample {sample} must be the constant 0",
        sample
    )?;
    let atomic = format.is_wide()
        || matches!(format, ImageFormat::R32f | ImageFormat::R32i | ImageFormat::R32ui)
        || half_vectors;
    ensure!(
        facts,
        atomic || !facts.vulkan,
        INSTRUCTIONS_IMAGE[if typed { 4658 } else { 11416 }],
        "Vulkan has no atomics on images of the format {format}",
        format
    )
}

pub(super) fn query(facts: &Facts, site: &Site) -> Check {
    let (op, [subject, coordinate]) = (site.op, site.fields::<[Id; 2]>());
    let image = facts.image(facts.type_of(subject));
    if matches!(op, Op::ImageQuerySize | Op::ImageQuerySizeLod) {
        let components = if image.dim == Dim::Cube { 2 } else { image.plane() }.saturating_add(image.arrayed);
        ensure!(
            facts,
            site.ty.dim == components,
            INSTRUCTIONS_IMAGE,
            "the size of this image has {components} component(s), but the result is {result}",
            components,
            result = site.ty
        )?;
    } else if op == Op::ImageQueryLod {
        check_coordinate(facts, &image, coordinate, image.plane())?;
    }
    not_processed(facts, site)
}

pub(super) fn attachment_read(facts: &Facts, site: &Site) -> Check {
    check_component(facts, &facts.image(facts.type_of(site.fields())), site.ty, false)
}

/// The loaded image and sampler that a sampled image is made of. A combined one is both.
fn halves(facts: &Facts, sampled: Id) -> [Id; 2] {
    if facts.op(sampled) == Op::SampledImage { facts.fields(sampled) } else { [sampled; 2] }
}

pub(super) fn processing(facts: &Facts, site: &Site) -> Check {
    let [first, _, third] = site.fields();
    let (images, decoration) = match site.op {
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
            if !facts.decorations.has(facts.loaded_from(value), decoration) {
                let fault = fail!(
                    facts,
                    INSTRUCTIONS_IMAGE,
                    "{op} needs {value} to be loaded from a variable that is decorated {decoration}",
                    op = site.op,
                    value,
                    decoration
                );
                fault.see(facts.at(value), "defined here").see(facts.at(sampled), "the sampled image")?;
            }
        }
    }
    Ok(())
}

/// An image that is set up for image processing is for nothing else.
pub(super) fn not_processed(facts: &Facts, site: &Site) -> Check {
    let capabilities =
        [Capability::TextureSampleWeightedQCOM, Capability::TextureBlockMatchQCOM, Capability::TextureBlockMatch2QCOM];
    if capabilities.iter().any(|&capability| facts.has(capability)) {
        let variable = facts.loaded_from(halves(facts, site.fields())[0]);
        for decoration in
            [Decoration::WeightTextureQCOM, Decoration::BlockMatchTextureQCOM, Decoration::BlockMatchSamplerQCOM]
        {
            ensure!(
                facts,
                !facts.decorations.has(variable, decoration),
                INSTRUCTIONS_IMAGE,
                "{variable} is decorated {decoration}, so {op} cannot use it",
                variable,
                decoration,
                op = site.op
            )?;
        }
    }
    Ok(())
}
