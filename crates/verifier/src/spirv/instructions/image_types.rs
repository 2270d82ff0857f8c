//! Image types.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{AccessQualifier, Capability, Dim, ImageFormat};

use crate::spirv::analysis::{Facts, Type};
use crate::spirv::fault::Check;
use crate::spirv::sweep::Site;

/// The operands of an `OpTypeImage`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Image {
    pub texel: Id,
    pub dim: Dim,
    pub depth: u32,
    pub arrayed: u32,
    pub multisampled: u32,
    /// 1 with a sampler, 2 without, 0 if only known at run time.
    pub sampled: u32,
    pub format: ImageFormat,
    pub access: Option<AccessQualifier>,
}

impl Image {
    /// Of an image or sampled image type.
    pub fn of(facts: &Facts, ty: &Type) -> Self {
        let image = if ty.op == Op::TypeSampledImage { facts.ty(ty.element) } else { ty };
        let (texel, dim, depth, arrayed, multisampled, sampled, format, access) = image.fields();
        Self { texel, dim, depth, arrayed, multisampled, sampled, format, access }
    }

    /// The components of a coordinate within one layer.
    pub fn plane(&self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::Buffer => 1,
            Dim::Dim3D | Dim::Cube => 3,
            _ => 2,
        }
    }

    pub fn has_levels(&self) -> bool {
        matches!(self.dim, Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Cube)
    }
}

pub(super) fn image(facts: &Facts, site: &Site) -> Check {
    let Image { texel, dim, depth, arrayed, multisampled, sampled, format, access } =
        Image::of(facts, facts.ty(site.id));
    for (name, value, most) in
        [("Depth", depth, 2), ("Arrayed", arrayed, 1), ("MS", multisampled, 1), ("Sampled", sampled, 2)]
    {
        ensure!(value <= most, INSTRUCTIONS_TYPE, "`{name}` of an image is at most {most}, not {value}");
    }
    let texel = facts.ty(texel);
    if matches!(dim, Dim::SubpassData | Dim::TileImageDataEXT) {
        let vuid = if dim == Dim::SubpassData { 6214 } else { 0 };
        ensure!(
            sampled == 2,
            INSTRUCTIONS_TYPE[vuid],
            "a {dim} image is read without a sampler, so `Sampled` must be 2"
        );
        ensure!(
            format == ImageFormat::Unknown,
            INSTRUCTIONS_TYPE,
            "a {dim} image has the format Unknown, not {format}"
        );
        ensure!(
            arrayed == 0 || dim == Dim::SubpassData && !facts.vulkan,
            INSTRUCTIONS_TYPE[vuid],
            "a {dim} image cannot be arrayed"
        );
        ensure!(
            dim == Dim::SubpassData || depth == 0 && texel.op != Op::TypeVoid,
            INSTRUCTIONS_TYPE,
            "a {dim} image has a numeric texel type and no depth"
        );
    } else if multisampled == 1 && sampled == 2 {
        ensure!(
            facts.has(Capability::StorageImageMultisample),
            CAPABILITY_MISSING,
            "a multisampled storage image needs the capability StorageImageMultisample"
        );
    }
    if facts.opencl {
        ensure!(
            arrayed == 0 || matches!(dim, Dim::Dim1D | Dim::Dim2D),
            INSTRUCTIONS_TYPE,
            "OpenCL has no arrayed {dim} images"
        );
        ensure!(
            multisampled == 0 && sampled == 0,
            INSTRUCTIONS_TYPE,
            "under OpenCL, `MS` and `Sampled` of an image are 0"
        );
        ensure!(access.is_some(), INSTRUCTIONS_TYPE, "under OpenCL, an image needs an access qualifier");
    } else if facts.vulkan {
        ensure!(sampled != 0, INSTRUCTIONS_TYPE[4657], "under Vulkan, `Sampled` of an image is 1 or 2");
        ensure!(dim != Dim::Rect, INSTRUCTIONS_TYPE[9638], "Vulkan has no {dim} images");
        let fits = (format.is_signed() || format.is_unsigned()) == (texel.op == Op::TypeInt)
            && format.is_wide() == (texel.width == 64);
        ensure!(
            fits || format == ImageFormat::Unknown,
            INSTRUCTIONS_TYPE[4965],
            "the format {format} does not hold texels of the type {texel}"
        );
    }
    Ok(())
}

pub(super) fn sampled_image(facts: &Facts, site: &Site) -> Check {
    let image = Image::of(facts, facts.ty(site.fields()));
    ensure!(image.sampled <= 1, INSTRUCTIONS_TYPE[4657], "a storage image cannot be combined with a sampler");
    ensure!(
        image.dim != Dim::Buffer || !facts.since(6),
        INSTRUCTIONS_TYPE,
        "from SPIR-V 1.6 on, a Buffer image cannot be combined with a sampler"
    );
    Ok(())
}
