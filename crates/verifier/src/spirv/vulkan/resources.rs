//! The variables that descriptors stand behind.

use irkit_model::spirv::{Id, Op};
use irkit_spec::spirv::{Decoration, Dim, ImageFormat, StorageClass};

use super::measure::Measures;
use super::shader::Shader;

/// `VkDescriptorType`. A cast to `i32` gives Vulkan's value.
///
/// A shader cannot tell a dynamic buffer or an inline uniform block from an ordinary buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(i32)]
pub enum DescriptorType {
    /// A sampler.
    Sampler = 0,
    /// An image with its sampler.
    CombinedImageSampler = 1,
    /// An image that is sampled or fetched from.
    SampledImage = 2,
    /// An image that is read and written.
    StorageImage = 3,
    /// A buffer of texels that is fetched from.
    UniformTexelBuffer = 4,
    /// A buffer of texels that is read and written.
    StorageTexelBuffer = 5,
    /// A uniform buffer.
    UniformBuffer = 6,
    /// A storage buffer.
    StorageBuffer = 7,
    /// An input attachment.
    InputAttachment = 10,
    /// An acceleration structure.
    AccelerationStructure = 1_000_150_000,
    /// The weights of `OpImageSampleWeightedQCOM`.
    SampleWeightImage = 1_000_440_000,
    /// An image for block matching.
    BlockMatchImage = 1_000_440_001,
    /// A tensor.
    Tensor = 1_000_460_000,
}

impl DescriptorType {
    /// Vulkan's name, such as `VK_DESCRIPTOR_TYPE_STORAGE_BUFFER`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sampler => "VK_DESCRIPTOR_TYPE_SAMPLER",
            Self::CombinedImageSampler => "VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER",
            Self::SampledImage => "VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE",
            Self::StorageImage => "VK_DESCRIPTOR_TYPE_STORAGE_IMAGE",
            Self::UniformTexelBuffer => "VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER",
            Self::StorageTexelBuffer => "VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER",
            Self::UniformBuffer => "VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER",
            Self::StorageBuffer => "VK_DESCRIPTOR_TYPE_STORAGE_BUFFER",
            Self::InputAttachment => "VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT",
            Self::AccelerationStructure => "VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR",
            Self::SampleWeightImage => "VK_DESCRIPTOR_TYPE_SAMPLE_WEIGHT_IMAGE_QCOM",
            Self::BlockMatchImage => "VK_DESCRIPTOR_TYPE_BLOCK_MATCH_IMAGE_QCOM",
            Self::Tensor => "VK_DESCRIPTOR_TYPE_TENSOR_ARM",
        }
    }

    /// Whether a shader can write through it.
    pub(super) fn is_storage(self) -> bool {
        matches!(self, Self::StorageImage | Self::StorageTexelBuffer | Self::StorageBuffer | Self::Tensor)
    }
}

#[derive(Clone, Copy)]
pub struct Resource {
    pub variable: Id,
    pub set: u32,
    pub binding: u32,
    pub descriptor_type: DescriptorType,
    /// It is 0 for an array without a length.
    pub count: u64,
    /// The type of one descriptor.
    pub ty: Id,
}

impl Resource {
    /// The resource that a variable is, if it is one.
    pub fn of(shader: &Shader, measures: &Measures, variable: Id) -> Option<Self> {
        let storage = shader.storage(variable);
        let measure = measures.of(shader.content(variable));
        let descriptor_type = match storage {
            StorageClass::StorageBuffer => DescriptorType::StorageBuffer,
            StorageClass::Uniform if shader.is(measure.innermost, Decoration::BufferBlock) => {
                DescriptorType::StorageBuffer
            }
            StorageClass::Uniform => DescriptorType::UniformBuffer,
            StorageClass::UniformConstant | StorageClass::TileAttachmentQCOM => {
                of_handle(shader, variable, measure.innermost)?
            }
            _ => return None,
        };
        let binding = shader.decoration(variable, None, Decoration::Binding)?;
        let set = shader.decoration(variable, None, Decoration::DescriptorSet).unwrap_or(0);
        Some(Self { variable, set, binding, descriptor_type, count: measure.count, ty: measure.innermost })
    }

    /// Whether it may be written to: neither it nor all its members are `NonWritable`.
    pub fn is_writable(self, shader: &Shader) -> bool {
        let members = shader.members(self.ty).len();
        let has_only_read_only_members = members > 0 && shader.count(self.ty, Decoration::NonWritable) >= members;
        self.descriptor_type.is_storage()
            && !shader.is(self.variable, Decoration::NonWritable)
            && !has_only_read_only_members
    }

    /// The format that a storage image or texel buffer states, which may be `Unknown`.
    pub fn image_format(self, shader: &Shader) -> Option<ImageFormat> {
        let image = shader.definition(self.ty);
        let (_, format): ([u32; 6], ImageFormat) = image.fields();
        (image.op == Op::TypeImage && self.descriptor_type.is_storage()).then_some(format)
    }
}

fn of_handle(shader: &Shader, variable: Id, ty: Id) -> Option<DescriptorType> {
    let declaration = shader.definition(ty);
    let is_combined = declaration.op == Op::TypeSampledImage;
    let declaration = if is_combined { shader.definition(declaration.fields()) } else { declaration };
    let (_, dim, _, sampled): (Id, Dim, [u32; 3], u32) = declaration.fields();
    let is_storage = sampled == 2;
    Some(match (declaration.op, dim) {
        (Op::TypeSampler, _) => DescriptorType::Sampler,
        (Op::TypeAccelerationStructureKHR, _) => DescriptorType::AccelerationStructure,
        (Op::TypeTensorARM, _) => DescriptorType::Tensor,
        (Op::TypeImage, Dim::SubpassData) => DescriptorType::InputAttachment,
        (Op::TypeImage, Dim::Buffer) if is_storage => DescriptorType::StorageTexelBuffer,
        (Op::TypeImage, Dim::Buffer) => DescriptorType::UniformTexelBuffer,
        (Op::TypeImage, _) if is_combined => DescriptorType::CombinedImageSampler,
        (Op::TypeImage, _) if is_storage => DescriptorType::StorageImage,
        (Op::TypeImage, _) if shader.is(variable, Decoration::WeightTextureQCOM) => DescriptorType::SampleWeightImage,
        (Op::TypeImage, _) if shader.is(variable, Decoration::BlockMatchTextureQCOM) => DescriptorType::BlockMatchImage,
        (Op::TypeImage, _) => DescriptorType::SampledImage,
        _ => return None,
    })
}
