//! What the descriptors of an entry point need.

use irkit_spec::vulkan::occasions;

use super::occasion::{Note, Occasion};
use crate::spirv::vulkan::resources::{DescriptorType as Type, Resource};
use crate::spirv::vulkan::shader::Shader;

/// `color_outputs` is how many attachments the entry point writes to.
pub fn of_resources(shader: &Shader, mut resources: Vec<Resource>, color_outputs: u64, occasion: Occasion, note: Note) {
    let at = |resource: &Resource| occasion.moved(shader.at(resource.variable));
    let writable = resources.iter().filter(|resource| resource.is_writable(shader));
    writable.for_each(|resource| at(resource).meet(occasions::WRITABLE_RESOURCE, note));
    // Variables may share a binding, whose descriptors then count once.
    resources.sort_by_key(|it| (it.set, it.binding, it.descriptor_type as i32, u64::MAX - it.count));
    resources.dedup_by_key(|it| (it.set, it.binding, it.descriptor_type));
    let Some(last) = resources.last() else { return };
    at(last).amounting_to(u64::from(last.set) + 1).meet(occasions::DESCRIPTOR_SETS, note);

    // An array without a length needs at least one.
    let count = |types: &[Type]| {
        let counted = resources.iter().filter(|resource| types.contains(&resource.descriptor_type));
        let total = counted.clone().fold(0u64, |sum, resource| sum.saturating_add(resource.count.max(1)));
        Some((at(counted.max_by_key(|resource| resource.count)?), total))
    };
    let kinds = [
        (occasions::SAMPLERS, &[Type::Sampler, Type::CombinedImageSampler][..]),
        (occasions::UNIFORM_BUFFERS, &[Type::UniformBuffer]),
        (occasions::STORAGE_BUFFERS, &[Type::StorageBuffer]),
        (
            occasions::SAMPLED_IMAGES,
            &[
                Type::CombinedImageSampler,
                Type::SampledImage,
                Type::UniformTexelBuffer,
                Type::SampleWeightImage,
                Type::BlockMatchImage,
            ],
        ),
        (occasions::STORAGE_IMAGES, &[Type::StorageImage, Type::StorageTexelBuffer]),
        (occasions::INPUT_ATTACHMENTS, &[Type::InputAttachment]),
        (occasions::ACCELERATION_STRUCTURES, &[Type::AccelerationStructure]),
    ];
    for (requirements, types) in kinds {
        count(types).into_iter().for_each(|(largest, total)| largest.amounting_to(total).meet(requirements, note));
    }
    // Only what is written to counts here, and of an array that need not be more than one.
    let targets = resources.iter().filter(|resource| resource.is_writable(shader)).count() as u64;
    occasion.amounting_to(color_outputs.saturating_add(targets)).meet(occasions::FRAGMENT_TARGETS, note);
}
